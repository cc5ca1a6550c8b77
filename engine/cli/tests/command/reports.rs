//! Findings as text and as JSON, and replaying what `check` finds.

use serde_json::json;

use crate::support::{Desk, program};

const RECEIVE: &str = "MPI_Recv(&size, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);";

#[test]
fn a_finding_shows_its_line_however_the_file_was_saved() {
    let source = program(&format!("/* é */ {RECEIVE}"));
    let report = |source: String| Desk::empty().and("a.c", source).call("run -n 2 a.c");
    let outcome = report(source.clone());
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""));
    assert!(outcome.stderr.starts_with("error[deadlock]: "), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("--> a.c:9:13\n"), "{}", outcome.stderr);
    assert!(outcome.stderr.contains(&format!("{RECEIVE}\n  |             ^^^^^^^^")), "{}", outcome.stderr);
    assert!(!outcome.stderr.contains('\x1b'), "colour in a pipe");
    assert_eq!(report(format!("\u{feff}{}", source.replace('\n', "\r\n"))), outcome);
}

#[test]
fn json_has_the_output_and_the_findings() {
    let outcome = Desk::with(&format!("puts(\"in\");\n{RECEIVE}")).call("run -n 2 --format json a.c");
    let report = outcome.json();
    assert_eq!(outcome.status, 1);
    assert_eq!([&report["stdout"], &report["ending"]], ["in\nin\n", "failed"]);
    let finding = &report["findings"][0];
    let place = &finding["places"][0];
    assert_eq!(
        json!([finding["kind"], finding["severity"], finding["ranks"]]),
        json!(["deadlock", "error", [0, 1]])
    );
    assert_eq!(json!([place["file"], place["line"], place["column"]]), json!(["a.c", 10, 1]));
    assert!(finding["message"].as_str().unwrap().ends_with('.') && place["label"].is_string());
}

#[test]
fn a_program_that_does_not_compile_still_gets_json() {
    let outcome = Desk::with("int x = 1").call("check --format json a.c");
    let report = outcome.json();
    assert_eq!(outcome.status, 2);
    assert_eq!(
        json!([report["stdout"], report["time_ns"], report["findings"][0]["kind"]]),
        json!(["", 0, "compile"])
    );
    assert_eq!(report["findings"][0]["places"][0]["line"], 9);
}

#[test]
fn check_finds_reliance_on_buffering_and_says_how_to_see_it() {
    let desk = Desk::with(&format!("MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);\n{RECEIVE}"));
    assert_eq!(desk.call("run -n 2 a.c").stderr, "");
    let outcome = desk.call("check -n 2 a.c");
    assert_eq!(outcome.status, 0);
    for words in ["warning[unsafe-buffering]", "`--no-buffering`", "1 new finding. The search was complete."]
    {
        assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
    }
    assert_eq!(desk.call("run -n 2 --no-buffering a.c").status, 1);
}

#[test]
fn a_failure_in_another_match_order_is_replayed_with_the_same_input() {
    let desk = Desk::with(
        r#"int fatal, first, second;
        if (rank > 0) MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        else if (scanf("%d", &fatal) == 1) {
            MPI_Recv(&first, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Recv(&second, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            size /= first - fatal;
        }"#,
    );
    assert_eq!(desk.call_with_input("run -n 3 a.c", "2").status, 0);
    let outcome = desk.call_with_input("check -n 3 --format json a.c", "2");
    let report = outcome.json();
    assert_eq!((outcome.status, &report["findings"][0]["kind"]), (1, &json!("division-by-zero")));
    assert_eq!(report["search"]["complete"], true);
    let options: Vec<String> = serde_json::from_value(report["findings"][0]["replay"].clone()).unwrap();
    let replay = desk.call_with_input(&format!("run -n 3 {} a.c", options.join(" ")), "2");
    assert!(replay.stderr.starts_with("error[division-by-zero]"), "{replay:?}");
}
