//! `ranklab schedule`.

use serde_json::json;

use crate::mpich;
use crate::support::{Desk, Outcome};

#[test]
fn the_table_sets_the_cost_beside_the_bounds() {
    let desk = Desk::empty();
    let says = |words: &str, parts: &[&str]| {
        let outcome = desk.call(&format!("schedule {words}"));
        assert!(
            outcome.status == 0 && parts.iter().all(|part| outcome.stdout.contains(part)),
            "{}",
            outcome.stdout
        );
    };
    says(
        "torus 8x8",
        &["Start-ups: 6, which meets", "192, against a lower bound of 64", "no link is shared"],
    );
    says("torus 48x48 --algorithm partition", &["Start-ups: 26", "18,432", "too long to list"]);
    says("tree 4x8 --algorithm pairwise", &["199, against a lower bound of 192", "messages share links"]);
}

#[test]
fn json_lists_routes_and_blocks() {
    let desk = Desk::empty();
    let ring = desk.call("schedule torus 4 --algorithm all-port --format json").json();
    assert_eq!(ring["steps"][1][0], json!({ "route": [0, 1, 2], "blocks": [[0, 2]] }));
    assert_eq!([&ring["transmission"], &ring["bounds"]["transmission"]], [2, 2]);
    let tree = desk.call("schedule tree 2x1 --format json").json();
    assert_eq!(
        tree["steps"],
        json!([[{ "route": [0, 1], "blocks": [[0, 1]] }, { "route": [1, 0], "blocks": [[1, 0]] }]])
    );
}

#[test]
fn the_c_program_delivers_every_block() {
    let table = [
        ("torus 4x4", 16, 4),
        ("torus 4x3 --algorithm all-port", 12, 4),
        ("tree 3x2 --algorithm combining", 6, 4),
    ];
    for (words, ranks, steps) in table {
        let desk = Desk::empty();
        let program = desk.call(&format!("schedule {words} --format c")).stdout;
        let desk =
            desk.and("a.c", &program).and("cut.c", program.replace("step < STEPS", "step < STEPS - 1"));
        let verdict = format!("OK: all {} blocks arrived in {steps} steps\n", ranks * ranks);
        assert_eq!(desk.call(&format!("run -n {ranks} -DWORDS=3 -DBARRIER a.c")), Outcome::clean(&verdict));
        assert!(desk.call(&format!("run -n {ranks} cut.c")).stdout.starts_with("FAILED"));
        if ranks <= 6 {
            assert_eq!(mpich::compare(&desk.path("a.c"), ranks), Ok(()));
        }
    }
}

#[test]
fn a_wrong_request_names_its_cause() {
    let table = [
        ("", "Name a network"),
        ("cube 8", "Name a network"),
        ("torus 8xx8", "is not a shape"),
        ("torus 8x1", "at least 2"),
        ("torus 1000x1000", "at most 65,536"),
        ("torus 6x6 --algorithm gather", "`4x4` and `8x8`"),
        ("torus 8 --algorithm ring", "`all-port` and `direct`"),
        ("torus 64x64 --format json", "too long to list"),
        ("torus 8 --format csv", "`json` or `c`"),
        ("tree 4", "two numbers"),
        ("tree 0x4", "at least one machine"),
        ("tree 100x100", "at most 512"),
        ("tree 2x2 --algorithm combining", "`2x3` and `3x2`"),
    ];
    for (words, cause) in table {
        let outcome = Desk::empty().call(&format!("schedule {words}"));
        assert!(
            outcome.status == 2 && outcome.stdout.is_empty() && outcome.stderr.contains(cause),
            "{words}: {outcome:?}"
        );
    }
}
