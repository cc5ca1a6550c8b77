use ranklab_trace::{Job, Owner};
use ranklab_view::inside::tile::{Source, Tile};
use ranklab_view::inside::variables::{Row, Shown, sections};

use crate::Replayed;

fn row(run: &Replayed, time: u64, name: &str, opened: bool) -> Row {
    let opened = if opened { vec![name.into()] } else { Vec::new() };
    let all = sections(&run.snapshot(time), 160.0, &opened, &run.catalogue);
    all.into_iter().flat_map(|section| section.rows).rfind(|row| row.name == name).expect("a row")
}

fn tiles(shown: &Shown) -> Vec<&Tile> {
    match shown {
        Shown::Tile(tile) => vec![tile],
        Shown::Line { tiles, .. } => tiles.iter().collect(),
        Shown::Stack { items, .. } => items.iter().flat_map(tiles).collect(),
        Shown::Members(members) => members.iter().flat_map(|(_, member)| tiles(member)).collect(),
    }
}

fn of_rank(row: &Row, rank: usize) -> Vec<&Tile> {
    tiles(row.values[rank].as_ref().expect("the rank has it"))
}

#[test]
fn a_receive_buffer_is_unset_then_owned_then_the_senders() {
    let body = "int mine[2] = {10 * rank, 10 * rank + 1}, got[2]; MPI_Request request;
        MPI_Irecv(got, 2, MPI_INT, (rank + 3) % 4, 0, MPI_COMM_WORLD, &request);
        MPI_Send(mine, 2, MPI_INT, (rank + 1) % 4, 0, MPI_COMM_WORLD);
        MPI_Wait(&request, MPI_STATUS_IGNORE);";
    let run = Replayed::body(body, 4);
    let message = run.trace().messages.iter().find(|message| message.to == 0).unwrap();
    let waiting = row(&run, message.send.started, "got", false);
    assert_eq!(of_rank(&waiting, 0)[0].source, Source::Uninitialized);
    assert_eq!(of_rank(&waiting, 0)[0].owned, Some(Owner::Receive));
    let done = row(&run, run.recording.end(), "got", false);
    let tile = of_rank(&done, 0)[1];
    assert_eq!((&tile.source, tile.note.as_str()), (&Source::Received(3), "got[1] is 31, from rank 3."));
}

#[test]
fn a_reduction_names_its_terms() {
    let run = Replayed::body("int sum; MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);", 4);
    let sum = row(&run, run.recording.end(), "sum", false);
    assert_eq!(of_rank(&sum, 2)[0].note, "sum is 6: MPI_SUM over ranks 0, 1, 2 and 3.");
}

#[test]
fn long_arrays_fold_strings_join_and_a_block_belongs_to_its_rank() {
    let body = r#"int a[40] = {0}; char s[20] = "hi\n"; int *p = rank ? calloc(2, 4) : NULL;"#;
    let run = Replayed::body(body, 2);
    let end = run.recording.end();
    assert!(matches!(row(&run, end, "a", false).values[0], Some(Shown::Line { more: 29, .. })));
    assert_eq!(of_rank(&row(&run, end, "a", true), 0).len(), 40);
    assert_eq!(of_rank(&row(&run, end, "s", false), 0)[0].label, r#""hi\n""#);
    let block = row(&run, end, "p", false);
    assert_eq!((block.c_type.as_str(), &block.values[0], of_rank(&block, 1).len()), ("int[2]", &None, 2));
}

#[test]
fn every_sample_program_has_variables_all_the_way_through() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/programs");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "c")) {
        let source = std::fs::read_to_string(&file).unwrap();
        let ranks = source.split_whitespace().nth(3).unwrap().parse().unwrap();
        let run = Replayed::new(&Job::new(&source, ranks));
        for eighths in 1..=8 {
            let snapshot = run.snapshot(run.recording.end() / 8 * eighths);
            let all = sections(&snapshot, 160.0, &[], &run.catalogue);
            let main = all.iter().find(|section| run.words(&section.title) == "In main");
            assert!(main.is_some_and(|main| main.rows[0].values.iter().all(Option::is_some)), "{file:?}");
        }
    }
}
