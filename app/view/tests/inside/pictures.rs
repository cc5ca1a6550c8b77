use ranklab_trace::{Job, Numbers, Query, Reply};
use ranklab_view::inside::pictures::{Mosaic, Particles, Settings, Style, arrays, moments_to_search};

use crate::Replayed;

/// The first array that the view would find, late in the run.
fn first_array(run: &Replayed) -> (Vec<Numbers>, Settings) {
    let time = moments_to_search(run.trace())[2];
    let name = arrays(&run.snapshot(time)).remove(0);
    let query = Query::Array { time, ranks: 0..run.recording.rank_count(), name };
    let Reply::Array(numbers) = run.inspector.answer(&query) else { panic!("an array") };
    let settings = Settings::guess(run.trace(), &numbers[0], None);
    (numbers, settings)
}

#[test]
fn flat_strips_with_halos_join_into_the_whole_plate() {
    let source = include_str!("../../../../tests/bench/jacobi.c").replace("N 512", "N 48");
    let run = Replayed::new(&Job { arguments: vec!["2".into()], ..Job::new(&source, 4) });
    let (numbers, settings) = first_array(&run);
    let mosaic = Mosaic::new(&numbers, &settings);
    assert_eq!((mosaic.rows, mosaic.columns, mosaic.bounds), (48, 48, Some((0.0, 100.0))));
    let spot = mosaic.spot(1.5 / 48.0, 24.5 / 48.0).unwrap();
    assert_eq!((spot.rank, spot.row, spot.column, spot.value), (2, 1, 1, 37.5));
    let (width, pixels) = mosaic.pixels();
    assert_eq!(
        (width, &pixels[..4], &pixels[pixels.len() - 4..]),
        (48, &mosaic.colour(1.0)[..], &mosaic.colour(0.0)[..])
    );
}

#[test]
fn rows_of_pointers_lie_as_their_ranks_do_in_a_grid() {
    let body = "MPI_Comm grid; MPI_Cart_create(MPI_COMM_WORLD, 2, (int[]){2, 3}, (int[]){0, 0}, 0, &grid);
        float **m = malloc(4 * sizeof *m);
        for (int i = 0; i < 4; i++) { m[i] = malloc(5 * 4); for (int j = 1; j < 5; j++) m[i][j] = rank; }
        MPI_Barrier(grid);";
    let (numbers, settings) = first_array(&Replayed::body(body, 6));
    let mosaic = Mosaic::new(&numbers, &settings);
    assert_eq!((mosaic.rows, mosaic.columns, mosaic.spot(0.5, 0.9).unwrap().value), (8, 15, 4.0));
    assert_eq!(mosaic.pixels().1[..4], [0; 4], "what has no value is transparent");
}

#[test]
fn a_struct_of_coordinates_is_particles() {
    let (numbers, settings) = first_array(&Replayed::example("orbits", 4));
    let particles = Particles::new(&numbers, &settings);
    assert_eq!((settings.style, particles.count()), (Style::Particles, 240));
    assert_eq!((particles.x, particles.y), ((-10.0, 10.0), (-10.0, 10.0)));
}

#[test]
fn no_setting_breaks_a_picture() {
    let (_, guess) = first_array(&Replayed::example("orbits", 1));
    let shapes: [&[u64]; 6] = [&[0], &[7], &[3, 0], &[2, 3], &[2, 3, 2], &[2, 2, 5]];
    for (dimensions, size) in shapes.into_iter().flat_map(|shape| [1, 2, 65_535].map(|size| (shape, size))) {
        let count = dimensions.iter().product::<u64>() as usize;
        let values =
            [1.0, f32::NAN, f32::INFINITY, -f32::MAX, f32::MAX].into_iter().cycle().take(count).collect();
        let numbers =
            vec![Numbers { rank: 0, dimensions: dimensions.to_vec(), members: Vec::new(), values }; 3];
        for style in [Style::Heat, Style::Particles] {
            let settings = Settings {
                style,
                width: size,
                layer: size,
                across: size,
                halo: size,
                logarithmic: true,
                ..guess
            };
            let mosaic = Mosaic::new(&numbers, &settings);
            assert_eq!(mosaic.pixels().1.len(), 4 * mosaic.rows * mosaic.columns);
            assert_eq!(Particles::new(&numbers, &settings).paths(100.0, 100.0).len(), 3);
        }
    }
}
