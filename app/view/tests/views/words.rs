use ranklab_catalogue::Catalogue;
use ranklab_mpi::{Check, Status};
use ranklab_trace::{Job, Severity};
use ranklab_view::Recording;
use ranklab_view::caption::caption;
use ranklab_view::examples::EXAMPLES;
use ranklab_view::output::Rows;

use crate::{example, record, step_times};

fn story(recording: &Recording) -> Vec<String> {
    let catalogue = Catalogue::english();
    let sentences =
        |time| caption(recording, time, &catalogue).iter().map(ToString::to_string).collect::<Vec<_>>();
    step_times(recording).into_iter().map(|time| sentences(time).join(" ")).collect()
}

#[test]
fn every_example_shows_what_it_is_there_for() {
    let catalogue = Catalogue::english();
    for example in EXAMPLES {
        let job = Job { stdin: Some(Vec::new()), ..example.draft(&catalogue).job().unwrap() };
        let run = ranklab_mpi::run(&job);
        let mut check = Check::new(&job, &run);
        while check.advance(1_000_000) == Status::Running {}
        let findings = [run.findings.clone(), check.finish().findings].concat();
        let first = findings.iter().find(|finding| finding.severity > Severity::Note);
        assert_eq!(first.map(|finding| finding.kind), example.mistake, "{}: {findings:?}", example.name);
        assert!(catalogue.attribute(&example.text(), "summary").is_some(), "{}", example.name);
        assert!(story(&Recording::new(run)).iter().all(|told| !told.is_empty()), "{}", example.name);
    }
}

#[test]
fn captions_tell_a_ring() {
    let story = story(&example("ring", 4));
    let has = |start: &str| story.iter().any(|told| told.starts_with(start));
    assert_eq!(story[0], "4 ranks start the same program, each with its own memory.");
    assert!(has("Rank 0 sends 3 ints from `mine` to rank 1, with tag 0."), "{story:#?}");
    assert!(has("Rank 2 receives 3 ints from rank 1 into `got`."), "{story:#?}");
    assert!(has("Rank 2 prints `2 got 10 from 1`"), "{story:#?}");
    assert!(story.last().unwrap().starts_with("All 4 ranks have finished"), "{story:#?}");
}

#[test]
fn captions_tell_a_handshake() {
    let story = story(&example("ping-pong", 2));
    let position = |sentence: &str| story.iter().position(|told| told == sentence).expect(sentence);
    let asks = position("Rank 0 asks rank 1 whether it may send 20,000 ints.");
    assert!(asks < position("Rank 1 has a matching receive, and tells rank 0 to go ahead."));
}

#[test]
fn a_line_printed_in_pieces_is_one_row() {
    let source = r#"#include <stdio.h>
        int main() { printf("a\xc3"); fflush(stdout); printf("\xa9\n\nb"); }"#;
    let rows = Rows::new(&record(source, 1).run.output).rows;
    assert_eq!(rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>(), ["aé", "", "b"]);
}

#[test]
fn long_output_is_cut() {
    let source = "#include <stdio.h>\nint main() { for (int i = 0; i < 3000; i++) puts(\"x\"); }";
    let rows = Rows::new(&record(source, 1).run.output);
    assert_eq!((rows.rows.len(), rows.is_cut), (2000, true));
}
