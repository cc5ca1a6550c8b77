use ranklab_catalogue::Catalogue;
use ranklab_trace::{Ending, Job, Kind, Query, Reply, Time, Transfer};
use ranklab_view::Recording;
use ranklab_view::labs::datatypes::*;
use ranklab_view::transfer::{self, Journey, Picture, Progress, Style};

use crate::{ROOMS, assert_legible, clean_run, labels, replayed, words};

fn preset(name: &str) -> Setup {
    (PRESETS.iter().find(|preset| preset.name == name).unwrap().setup)()
}

fn transfers(job: &Job, recording: &Recording) -> Vec<(u32, Transfer)> {
    let ask = replayed(job);
    let answer = |id| match ask(&Query::transfer(recording.trace(), id)) {
        Reply::Transfer(Some(transfer)) => (id, *transfer),
        other => panic!("{other:?}"),
    };
    transfer::episodes(recording).all.iter().map(|episode| answer(episode.id)).collect()
}

fn picture(
    recording: &Recording,
    (id, transfer): &(u32, Transfer),
    style: Style,
    room: (f64, f64),
) -> Picture {
    Picture::new(transfer, &recording.trace().messages[*id as usize], style, room, &Catalogue::english())
}

fn assert_all_legible(job: &Job, recording: &Recording, case: &str) {
    for found in transfers(job, recording) {
        for (room, style) in
            ROOMS.into_iter().flat_map(|room| [(room, Style::Declared), (room, Style::Bytes)])
        {
            let picture = picture(recording, &found, style, room);
            for time in [0, Time::MAX] {
                let shapes =
                    [picture.still.clone(), picture.moving(Journey::new(recording, found.0).at(time))];
                assert_legible(
                    &shapes.concat(),
                    room.0,
                    picture.height,
                    &format!("{case} {} {style:?}", found.0),
                );
            }
        }
    }
}

#[test]
fn every_preset_delivers_what_its_name_says() {
    let received = [
        ("column", "2 8 14 20 -1"),
        ("block", "8 9 10 14 15 16"),
        ("triangle", "0 1 2 3 -1 5 6 7 -1 -1 10 11 -1 -1 -1 15"),
        ("transpose", "0 4 8 1 5 9 2 6 10 3 7 11"),
        ("reverse", "7 6 5 4 3 2 1 0"),
        ("lattice", "0 2 4 12 14 16 24 26 28 -1"),
        ("particles", "a 0.25 0.5 100 b 1.25 1.5 101 c 2.25 2.5 102 - -1"),
        ("positions", "- 0.25 0.5 -1 - 2.25 2.5 -1 - -1"),
        ("extent", "0 6 7 13 -1"),
    ];
    for (preset, (name, expected)) in PRESETS.iter().zip(received) {
        assert_eq!(preset.name, name);
        assert!(Catalogue::english().attribute(&preset.title(), "about").is_some());
        let job = (preset.setup)().job().unwrap();
        let recording = clean_run(&job);
        let output = recording.run.stdout().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(output.starts_with(expected), "{name}: {output}");
        assert_all_legible(&job, &recording, name);
    }
}

#[test]
fn any_two_constructors_nest_in_the_largest_buffers() {
    for (inner, outer) in
        Constructor::ALL.into_iter().flat_map(|inner| Constructor::ALL.map(|outer| (inner, outer)))
    {
        let mut setup = Setup::default();
        let layers = vec![Layer::new(inner), Layer::new(outer)];
        setup.sender =
            Side { rows: "16".into(), columns: "32".into(), start: "0".into(), layers, ..setup.sender };
        let job = setup.job().unwrap();
        assert_all_legible(&job, &clean_run(&job), &format!("{inner:?} in {outer:?}"));
    }
}

#[test]
fn an_impossible_type_is_the_engines_to_explain() {
    let finding = |change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        change(&mut setup);
        let run = ranklab_mpi::run(&setup.job().unwrap());
        assert_eq!(run.ending, Ending::Failed);
        run.findings[0].kind
    };
    assert_eq!(finding(|setup| setup.sender.count = "2".into()), Kind::OutOfBounds);
    assert_eq!(
        finding(|setup| setup.sender.layers[0].arguments = ["30", "1", "0"].map(Into::into).into()),
        Kind::Truncation
    );
    let vast = finding(|setup| {
        let layer =
            Layer { constructor: Constructor::Vector, arguments: ["256", "1", "0"].map(Into::into).into() };
        setup.sender.layers = vec![layer; MOST_LAYERS];
    });
    assert_eq!(vast, Kind::Limit);
}

#[test]
fn bad_input_is_named() {
    let refusal = |name, change: fn(&mut Setup)| {
        let mut setup = preset(name);
        change(&mut setup);
        words(&setup.job().unwrap_err())
    };
    assert_eq!(
        refusal("column", |setup| setup.sender.layers[0].arguments[2] = "six".into()),
        "Sender: `stride` of `MPI_Type_vector` must be a whole number from -256 to 256, but it is `six`."
    );
    assert_eq!(
        refusal("block", |setup| setup.receiver.rows = " ".into()),
        "Receiver: Rows must be a whole number from 1 to 16, but it is empty."
    );
    assert!(
        refusal("triangle", |setup| setup.sender.layers[0].arguments[0] = "{1 2}".into())
            .ends_with("have 2 and 4.")
    );
    assert!(refusal("particles", |setup| setup.members = [false; 3]).starts_with("Tick"));
}

#[test]
fn values_land_only_once_they_are_unpacked() {
    let job = preset("transpose").job().unwrap();
    let recording = clean_run(&job);
    let found = &transfers(&job, &recording)[0];
    let (picture, journey) =
        (picture(&recording, found, Style::Declared, ROOMS[2]), Journey::new(&recording, 0));
    assert_eq!(labels(&picture.still, "facts")[0], "size 12 B  ·  extent 4 B  ·  lb 0  ·  ub 4");
    assert_eq!(journey.at(0), Progress::default());
    let arrival = recording.trace().packets[0].delivered;
    let arrived = picture.moving(journey.at(arrival));
    assert_eq!(labels(&arrived, "value").join(" "), "0 4 8 1 5 9 2 6 10 3 7 11");
    assert_eq!(labels(&arrived, "landed"), [""; 0]);
    assert_eq!(labels(&picture.moving(journey.at(recording.end())), "landed"), labels(&arrived, "value"));
    assert_eq!(
        transfer::tables(&found.1)[1].rows[1],
        ["2", "4", "MPI_INT", "16", "a[1][0]", "MPI_INT", "4", "b[0][1]"]
    );
}

#[test]
fn any_programs_messages_are_legible() {
    let halo = "#include <mpi.h>
        #include <stdlib.h>
        double u[300][300];
        int main(void) {
          int rank, n = 3, cube[4][5][6] = {0}; double x = 1e-9; char *text = calloc(5000, 1);
          MPI_Datatype column, apart, types[] = {MPI_INT, MPI_DOUBLE}; MPI_Aint at[2];
          MPI_Init(0, 0); MPI_Comm_rank(MPI_COMM_WORLD, &rank);
          MPI_Type_vector(298, 1, 300, MPI_DOUBLE, &column); MPI_Type_commit(&column);
          MPI_Get_address(&n, at); MPI_Get_address(&x, at + 1);
          MPI_Type_create_struct(2, (int[]){1, 1}, at, types, &apart); MPI_Type_commit(&apart);
        #define SWAP(...) MPI_Sendrecv_replace(__VA_ARGS__, 1 - rank, 0, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
          SWAP(&u[1][298], 1, column); SWAP(&u[298][1], 298, MPI_DOUBLE); SWAP(MPI_BOTTOM, 1, apart);
          SWAP(cube[2], 40, MPI_INT); SWAP(text, 5000, MPI_CHAR); SWAP(&n, 1, MPI_INT);
          MPI_Type_free(&column); MPI_Type_free(&apart); free(text); MPI_Finalize();
        }";
    for (name, source) in
        [("halo", halo), ("datatypes.c", include_str!("../../../../tests/programs/datatypes.c"))]
    {
        let job = Job::new(source, 2);
        assert_all_legible(&job, &clean_run(&job), name);
    }
}
