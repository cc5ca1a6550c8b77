//! The C library. Each of `programs/*.c` must print its `.out`, which is what it prints with glibc.

use std::fs;
use std::path::{Path, PathBuf};

use ranklab_trace::{DataFile, MILLISECOND, SECOND};
use ranklab_vm::{Config, HEADERS, Stop, System};

use crate::rank::{CONFIG, Rank, link, program, run, words};

pub fn programs() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/machine/programs")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "c"));
    paths.sort();
    assert!(paths.len() > 5);
    paths
}

fn differences(path: &Path, output: &str) -> String {
    let expected = fs::read_to_string(path.with_extension("out")).unwrap();
    let pairs = expected.lines().chain(["(end)"]).zip(output.lines().chain(["(end)"]));
    let different = pairs.filter(|(expected, got)| expected != got).take(8);
    different
        .map(|(expected, got)| format!("{}\n  expected {expected}\n  got      {got}\n", path.display()))
        .collect()
}

#[test]
fn programs_print_what_they_print_with_glibc() {
    let mut report = String::new();
    for path in programs() {
        let rank = Rank::of(link(&fs::read_to_string(&path).unwrap()), &CONFIG).finished();
        report += &(words(&rank.findings) + &differences(&path, &rank.stdout));
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64", target_env = "gnu"))]
fn the_expected_outputs_are_those_of_gcc_and_glibc() {
    use std::process::Command;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("glibc-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    for path in programs() {
        let compiled = Command::new("gcc").arg("-w").arg(&path).arg("-lm").current_dir(&folder).status();
        assert!(compiled.expect("gcc is installed").success());
        let output =
            Command::new(folder.join("a.out")).current_dir(&folder).env("TZ", "UTC").output().unwrap();
        assert_eq!(differences(&path, &String::from_utf8_lossy(&output.stdout)), "");
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn every_header_compiles_alone_and_with_all_others() {
    let includes: Vec<_> = HEADERS.iter().map(|(name, _)| format!("#include <{name}>\n")).collect();
    for include in includes.iter().cloned().chain([includes.concat().repeat(2)]) {
        let mut rank = Rank::of(link(&(include + "int main(void) { return 3; }")), &CONFIG);
        assert_eq!(rank.advance(), Stop::Exited(3));
    }
}

#[test]
fn a_read_waits_for_input_and_shows_its_prompt() {
    let mut rank = Rank::new(
        r#"int a, b; printf("Two? "); int n = scanf("%d %d", &a, &b); printf("%d %d %d", n, a + b, getchar());"#,
    );
    rank.system = System::new(&[], None, 0);
    for typed in ["12\n", "3"] {
        assert_eq!((rank.advance(), &*rank.stdout), (Stop::System, "Two? "));
        rank.system.feed_stdin(typed.as_bytes());
    }
    assert_eq!(rank.advance(), Stop::System, "more digits may follow");
    rank.system.feed_stdin(b"");
    assert_eq!(rank.finished().stdout, "Two? 2 15 -1");
}

#[test]
fn only_rank_0_has_input_and_each_has_its_own_name() {
    let text = r#"char name[16]; gethostname(name, 16); printf("%s %d %s %s", name, getchar(), getenv("PMI_SIZE"), argv[1]);"#;
    let arguments = ["a.out".into(), "two words".into()];
    for (rank, expected) in [(0, "node0 120 4 two words"), (3, "node3 -1 4 two words")] {
        let mut rank =
            Rank::of(link(&program(text)), &Config { rank, ranks: 4, arguments: &arguments, ..CONFIG });
        rank.system = System::new(&[], Some(b"x".to_vec()), 0);
        assert_eq!(rank.finished().stdout, expected);
    }
}

#[test]
fn output_leaves_in_whole_lines_until_it_is_flushed() {
    let mut rank = Rank::new(
        r#"printf("a\nb"); fprintf(stderr, "c"); pause_here(0); fflush(stdout); pause_here(0); putchar('d');"#,
    );
    rank.pause();
    assert_eq!((&*rank.stdout, &*rank.stderr), ("a\n", ""));
    rank.pause();
    assert_eq!((&*rank.stdout, &*rank.stderr), ("a\nb", "c"));
    assert_eq!(rank.finished().stdout, "a\nbd");
}

#[test]
fn only_changed_files_are_handed_back() {
    let file = |name: &str, text: &str| DataFile { name: name.into(), bytes: text.into() };
    let mut rank = Rank::new(
        r#"int a, b; fscanf(fopen("./in.txt", "r"), "%d%d", &a, &b);
           fputs("x", tmpfile()); fprintf(fopen("out/sum.txt", "w"), "%d", a + b);"#,
    );
    rank.system = System::new(&[file("in.txt", "20\r\n22\r\n")], None, 0);
    assert_eq!(rank.finished().system.changed_files(), [file("out/sum.txt", "42")]);
}

#[test]
fn clocks_follow_simulated_time() {
    let rank = run(r#"
        #include <sys/time.h>
        #include <time.h>
        main: sleep(2); usleep(1500); struct timespec nap = {0, 500000}; nanosleep(&nap, 0);
        struct timeval now; gettimeofday(&now, 0); time_t seconds = time(0);
        printf("%ld %ld %s", clock(), now.tv_usec, ctime(&seconds));"#);
    assert_eq!(rank.stdout, "2002000 2000 Wed Jan  1 00:00:02 2025\n");
    assert_eq!(rank.now, 2 * SECOND + 2 * MILLISECOND);
}

#[test]
fn library_calls_cost_what_the_manual_says() {
    let cost = |call: &str| {
        let with =
            |call: &str| run(&format!("static char a[800], b[800]; double x = argc + 2; {call};")).operations;
        with(call) - with("")
    };
    let calls = [
        "fabs(x)",
        "x = sqrt(x)",
        "sin(x)",
        "rand()",
        "malloc(8)",
        "memcpy(a, b, 800)",
        r#"puts("fifteen letters")"#,
    ];
    assert_eq!(calls.map(cost), [1, 7, 21, 6, 21, 106, 53]);
}
