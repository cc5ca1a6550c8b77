//! Help, and wrong calls.

use crate::support::Desk;

#[test]
fn a_wrong_call_names_its_cause_and_exits_with_2() {
    let desk = Desk::with("").and("bad.toml", "L = \"fast\"").and("big.bin", [0; 2000]).and("a.h", "");
    let table = [
        ("chek a.c", "Did you mean `check`?"),
        ("a.c", "no command `a.c`"),
        ("run", "Name a C file"),
        ("run a.out", "`a.out` is not a C program"),
        ("run a.h", "`a.h` is not a C program"),
        ("run b.c", "Cannot read `b.c`: there is no such file"),
        ("run a.c .", "it is a folder"),
        ("run a.c --mashine x", "Did you mean `--machine`?"),
        ("run a.c -n", "needs a value"),
        ("run a.c --time=yes", "takes no value"),
        ("run a.c -n 0", "from 1 to 65,536"),
        ("run a.c -np -3", "it is `-3`"),
        ("run a.c -n 99999999999", "from 1 to 65,536"),
        ("run a.c -n 65537", "65,536"),
        ("run a.c --seed x", "seed must be"),
        ("run a.c --format xml", "`text` and `json`"),
        ("run a.c --machine cray", "The machines are `cluster`, `ethernet`"),
        ("run a.c --machine bad.toml", "In `bad.toml`: `L` must be a number"),
        ("run a.c --set L", "something like `L=2500`"),
        ("run a.c --set L=-1", "cannot be negative"),
        ("run a.c -D 1=2", "something like `N=100`"),
        ("run a.c --limit time=1", "no limit called `time`"),
        ("run a.c --limit call-depth=5G", "from 1 to 4,294,967,295"),
        ("run a.c big.bin --limit memory=1KiB", "larger than the memory limit of 1024 bytes"),
        ("run a.c --choose 0=1", "something like `0:1=2`"),
        ("run a.c -n 2 --choose 2:0=1", "are only 2"),
        ("run a.c --output-dir a.c", "Cannot write `a.c`"),
    ];
    for (words, cause) in table {
        let outcome = desk.call(words);
        assert!(outcome.status == 2 && outcome.stdout.is_empty(), "{words}: {outcome:?}");
        assert!(
            outcome.stderr.starts_with("error") && outcome.stderr.contains(cause),
            "{words}: {outcome:?}"
        );
    }
}

#[test]
fn help_is_an_answer_only_when_asked_for() {
    let desk = Desk::empty();
    let (asked, bare) = (desk.call("--help"), desk.call(""));
    assert_eq!((asked.status, bare.status), (0, 2));
    assert!(asked.stdout.contains("check") && asked.stdout.trim() == bare.stderr.trim());
    assert_eq!(desk.call("help run"), desk.call("run -h"));
    assert_eq!(desk.call("--version").stdout, format!("ranklab {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_manual_names_every_option() {
    let manual = include_str!("../../../../docs/command.md");
    let help = Desk::empty().call("check --help").stdout;
    let words = help.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-');
    let mut options: Vec<_> = words.filter(|word| word.starts_with("--")).collect();
    assert!(options.contains(&"--keep-going"));
    options.retain(|option| !manual.contains(option));
    assert_eq!(options, [""; 0]);
}
