//! Sources, headers, input files and the files a program writes.

use std::fs;

use crate::support::{Desk, Outcome, program};

#[test]
fn headers_are_found_beside_their_includer_and_in_include_folders() {
    let main = format!("#include \"sum.h\"\n#include <far.h>\n{}", program(r#"printf("%d\n", sum(FAR));"#));
    let desk = Desk::empty()
        .and("src/a.c", main)
        .and("src/sum.c", "\u{feff} # include \"sum.h\"\r\nint sum(int x) { return x + BASE; }")
        .and("src/sum.h", "#pragma once\n#include \"../base.h\"\nint sum(int);")
        .and("base.h", "#include \"src/sum.h\"\n#define BASE 40")
        .and("include/far.h", "#define FAR 2");
    assert_eq!(desk.call("run -n 1 -I include src/a.c src/sum.c ./src/sum.c"), Outcome::clean("42\n"));
}

#[test]
fn an_included_c_file_is_compiled_once() {
    let main = format!("#include \"seven.c\"\n{}", program(r#"printf("%d\n", seven());"#));
    let desk = Desk::empty().and("a.c", main).and("seven.c", "int seven(void) { return 7; }");
    assert_eq!(desk.call("run -n 1 a.c"), Outcome::clean("7\n"));
}

#[test]
fn a_program_can_open_only_the_files_that_were_named() {
    let body = r#"for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "r");
        putchar(file ? fgetc(file) : '-');
        if (file) fclose(file);
    }"#;
    let desk = Desk::with(body).and("data/x.txt", "x").and("y.c", "y").and("z.txt", "z");
    let outcome = desk.call("run -n 1 a.c data/x.txt --input y.c -- data/x.txt x.txt y.c z.txt a.c");
    assert_eq!(outcome, Outcome::clean("xxy--"));
}

#[test]
fn written_files_reach_the_disk_only_inside_the_output_folder() {
    let body = r#"for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "w");
        fprintf(file, "%d", i);
        fclose(file);
    }"#;
    let desk = Desk::with(body);
    assert!(desk.call("run -n 1 a.c -- r.txt").stderr.contains("wrote `r.txt`"));
    assert_eq!(desk.call("run -n 1 a.c --output-dir out -- r.txt ../up.txt"), Outcome::clean(""));
    let saved =
        ["out/r.txt", "out/up.txt", "r.txt", "up.txt"].map(|name| fs::read_to_string(desk.path(name)).ok());
    assert_eq!(saved, [Some("1".into()), Some("2".into()), None, None]);
}

#[test]
fn a_source_past_the_limit_is_refused() {
    let outcome = Desk::with(&" ".repeat(3 << 20)).call("run a.c");
    assert!(outcome.status == 2 && outcome.stderr.starts_with("error[limit]"), "{outcome:?}");
}
