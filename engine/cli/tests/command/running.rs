//! Options, streams and exit statuses.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::support::{Desk, Outcome, samples};

const ONE_MESSAGE: &str = "char byte = 1;
    if (rank == 0) MPI_Send(&byte, 1, MPI_CHAR, 1, 0, MPI_COMM_WORLD);
    else MPI_Recv(&byte, 1, MPI_CHAR, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);";

#[test]
fn the_sample_programs_print_what_mpich_prints() {
    for (path, ranks) in samples("programs") {
        let desk = Desk::empty().and("a.c", fs::read(&path).unwrap());
        let outcome = desk.call(&format!("check -n {ranks} --format json a.c"));
        let report = outcome.json();
        let mut lines: Vec<_> = report["stdout"].as_str().unwrap().split_inclusive('\n').collect();
        lines.sort();
        let mut findings = report["findings"].as_array().unwrap().iter();
        assert_eq!(findings.find(|finding| finding["severity"] != "note"), None, "{path:?}");
        assert_eq!(lines.concat(), fs::read_to_string(path.with_extension("out")).unwrap(), "{path:?}");
        assert_eq!(outcome.status, 0);
    }
}

#[test]
fn ranks_macros_and_arguments_reach_the_program() {
    let desk = Desk::with(
        r#"if (rank == 0) printf("%d: %d %d %d %s %s\n", size, A, B, TWICE(C), argv[1], argv[2]);"#,
    );
    let outcome = desk.call("run -np 3 -DA -DB=7 a.c -D C=2+3 -D TWICE(x)=2*(x) -- -np --seed");
    assert_eq!(outcome, Outcome::clean("3: 1 7 10 -np --seed\n"));
}

#[test]
fn the_machine_decides_the_time() {
    let desk = Desk::with(ONE_MESSAGE).and("m.toml", "\u{feff}version = 1\r\nL = 100\r\no = 10\r\n");
    let time = |options| {
        desk.call(&format!("run -n 2 --set op=0 --format json {options} a.c")).json()["time_ns"].to_string()
    };
    assert_eq!(time(""), "5500");
    assert_eq!(time("--machine ethernet"), "70000");
    assert_eq!(time("--set o=0.25 --machine m.toml"), "100.5");
    let told = desk.call("run -n 2 --set op=0 --time a.c");
    assert_eq!(told.stderr, "2 ranks finished in 5.5 µs of simulated time.\n");
}

#[test]
fn an_algorithm_can_be_chosen() {
    let desk = Desk::with("char byte = 1; MPI_Bcast(&byte, 1, MPI_CHAR, 0, MPI_COMM_WORLD);");
    let time = |name| {
        desk.call(&format!("run -n 8 --set op=0 --set bcast={name} --format json a.c")).json()["time_ns"]
            .clone()
    };
    assert_eq!([time("binomial"), time("linear")], [3 * 5500, 6 * 1500 + 5500]);
}

#[test]
fn the_seed_decides_the_calendar() {
    let desk = Desk::empty()
        .and("a.c", "#include <stdio.h>\n#include <time.h>\nint main() { printf(\"%ld\", time(0)); }");
    let [first, again, other] =
        [1, 1, 2].map(|seed| desk.call(&format!("run -n 1 --seed {seed} a.c")).stdout);
    assert!(first == again && first != other, "{first} {other}");
}

#[test]
fn input_is_read_when_the_program_asks_and_output_comes_before_that() {
    let desk = Desk::with(r#"int n; puts("ready"); while (scanf("%d", &n) == 1) printf("%d\n", 2 * n);"#);
    let mut child = desk.command("run -n 1 a.c").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "ready");
    for number in [4, 21] {
        writeln!(input, "{number}").unwrap();
        assert_eq!(lines.next().unwrap(), (2 * number).to_string());
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_program_that_reads_nothing_does_not_wait_for_input() {
    let desk = Desk::with("");
    let mut child = desk.command("check a.c").spawn().unwrap();
    let _held_open = child.stdin.take();
    assert!(child.wait().unwrap().success());
}

#[test]
fn only_rank_0_gets_the_input() {
    let desk = Desk::with(r#"int n = -1; scanf("%d", &n); if (n > 0) printf("%d has %d\n", rank, n);"#);
    assert_eq!(desk.call_with_input("run a.c", "5 6 7"), Outcome::clean("0 has 5\n"));
}

#[test]
fn output_is_passed_on_byte_for_byte() {
    let desk = Desk::with(r#"printf("\xc4\xe3\x1b[1m"); fprintf(stderr, "aside\n");"#);
    let output = desk.command("run -n 1 a.c").output().unwrap();
    assert_eq!((&output.stdout[..], &output.stderr[..]), (&b"\xc4\xe3\x1b[1m"[..], &b"aside\n"[..]));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let desk = Desk::with(r#"for (int i = 0; i < 30000; i++) printf("line %d\n", i);"#);
    let mut child = desk.command("run -n 1 a.c").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(Outcome::from(child.wait_with_output().unwrap()), Outcome::clean(""));
}

#[test]
fn a_ranks_exit_status_fails_the_run() {
    let desk = Desk::with("if (rank % 2) { MPI_Finalize(); return 3; }");
    let outcome = desk.call("run a.c");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (1, "Ranks 1 and 3 exited with status 3.\n"));
    assert_eq!(desk.call("run a.c --format json").json()["exit_codes"].to_string(), "[0,3,0,3]");
}

#[test]
fn a_limit_ends_the_run_and_keeps_its_output() {
    let desk = Desk::with(r#"puts("start"); for (long i = 0; i < 1000000; i++) size += i % 2;"#);
    let outcome = desk.call("run -n 1 --limit steps=100k a.c");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, "start\n"));
    assert!(outcome.stderr.starts_with("error[limit]"), "{outcome:?}");
}

#[test]
fn keep_going_carries_on_past_a_bad_index() {
    let desk = Desk::with(r#"int a[2] = {1, 2}; printf("%d\n", a[size + 1]);"#);
    assert_eq!(desk.call("run -n 1 a.c").stdout, "");
    let outcome = desk.call("run -n 1 --keep-going a.c");
    assert!(outcome.stdout == "0\n" && outcome.stderr.contains("[out-of-bounds]"), "{outcome:?}");
}
