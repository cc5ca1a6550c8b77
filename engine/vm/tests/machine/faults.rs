//! What is said about each mistake in C.

use ranklab_trace::Kind::*;
use ranklab_trace::Severity;
use ranklab_vm::Config;

use crate::rank::{CONFIG, Rank, assert_finds, link, program, run, words};

#[test]
fn an_index_out_of_bounds_is_named_with_the_array() {
    assert_finds(
        "int a[10];\nfor (int i = 0; i <= 10; i++) a[i] = i;",
        OutOfBounds,
        &[
            "`a[10]` is past the end of `a`",
            "write",
            "10 elements (40 bytes), `a[0]` to `a[9]`",
            "[1: made here",
        ],
    );
    assert_finds(
        "double g[4][3]; main: int i = -1; return g[i][2];",
        OutOfBounds,
        &["`g[-1][2]` is before the start"],
    );
    assert_finds(
        "int n = 3; int v[n][n]; v[n][1] = 0;",
        OutOfBounds,
        &["`v[3][1]`", "3 elements (36 bytes)"],
    );
    assert_finds(
        "struct { int id; double mass; } p[2]; p[argc + 2].mass = 1;",
        OutOfBounds,
        &["`p[2].mass`"],
    );
    assert_finds(
        "static char big[5000]; int i = 5000; big[i - 1] = 1; big[i] = 1;",
        OutOfBounds,
        &["`big[5000]`"],
    );
}

#[test]
fn a_heap_block_is_named_by_the_pointer_to_it() {
    assert_finds(
        "double *v = malloc(10);\nv[0] = 1; v[1] = 2;",
        OutOfBounds,
        &["`v[1]` is past the end of `v`", "`sizeof`", "[1: allocated here, with 10 bytes]"],
    );
    assert_finds(
        "int **rows = malloc(24); for (int i = 0; i < 3; i++) rows[i] = malloc(8); rows[2][2] = 0;",
        OutOfBounds,
        &["`rows[2][2]` is past the end of `rows[2]`"],
    );
    assert_finds(
        "struct m { int n; int *cells; } *m = malloc(16); m->cells = malloc(4); m->cells[1] = 0;",
        OutOfBounds,
        &["`m->cells[1]`"],
    );
    assert_finds("((char *)malloc(2))[2] = 0;", OutOfBounds, &["the block allocated on line"]);
}

#[test]
fn the_library_checks_memory_too() {
    let overflows = [
        (r#"char s[5]; strcpy(s, "hello");"#, "`strcpy` ran past the end of `s`"),
        (r#"char s[5] = "hello"; puts(s);"#, "`puts` ran past the end of `s`"),
        (r#"char s[3] = "123"; atoi(s);"#, "`atoi` ran past the end of `s`"),
        (r#"char s[4]; sprintf(s, "%d", 1234);"#, "write 5 bytes"),
        (r#"char s[4] = "ab"; strcat(s, "cd");"#, "starting at byte 2"),
        ("int a[4], b[8] = {0}; memcpy(a, b, sizeof b);", "write 32 bytes"),
        ("int a[4]; memset(a, 0, -1);", "`memset` ran past"),
        (r#"float x; sscanf("1", "%lf", &x);"#, "`sscanf` ran past the end of `x`"),
        ("int a[4] = {0}; qsort(a, 5, 4, (void *)strcmp);", "`qsort` ran past"),
        ("int f(int n, ...) { va_list l; va_start(l, n); return va_arg(l, int); } main: f(1);", "`va_arg`"),
    ];
    overflows.into_iter().for_each(|(text, phrase)| assert_finds(text, OutOfBounds, &[phrase]));
}

#[test]
fn memory_is_not_used_after_its_life() {
    assert_finds(
        "int *p = calloc(4, 4);\nfree(p);\nreturn p[1];",
        UseAfterFree,
        &["`p` was used after it was freed", "[2: freed here]", "[1: allocated here"],
    );
    assert_finds("char *p = malloc(4), *q = realloc(p, 8); *p = 0;", UseAfterFree, &["`realloc`"]);
    assert_finds(
        "char *p = malloc(4); free(p); for (int i = 0; i < 999; i++) free(malloc(4)); *p = 0;",
        UseAfterFree,
        &["A block"],
    );
    assert_finds(
        "int *p; {\nint x = 1; p = &x;\n}\nreturn *p;",
        UseAfterFree,
        &["`x` was used", "[3: its life ended"],
    );
    assert_finds(
        "int *f() { int a[2] = {0}, *p = a; return p; } main: return *f();",
        UseAfterFree,
        &["`a` was used"],
    );
    assert_finds("char *f() { return alloca(4); } main: *f() = 0;", UseAfterFree, &["The block allocated"]);
}

#[test]
fn free_takes_only_the_start_of_a_live_block() {
    assert_finds(
        "char *p = malloc(4);\nfree(p);\nfree(p);",
        UseAfterFree,
        &["`p` was freed twice", "[2: freed here]"],
    );
    assert_finds(
        "int *p = malloc(40); free(p + 2);",
        InvalidArgument,
        &["8 bytes away from the start of `p`"],
    );
    assert_finds("int a[4]; free(a);", InvalidArgument, &["did not come from `malloc`", "`a`"]);
    assert_finds(r#"realloc("text", 9);"#, InvalidArgument, &["`realloc`", "the literal on line"]);
}

#[test]
fn bad_pointers_are_told_apart() {
    assert_finds("int *buffer = NULL; buffer[3] = 1;", NullPointer, &["write 4 bytes through `buffer`"]);
    assert_finds("char *name = NULL; return strlen(name);", NullPointer, &["`strlen`", "through `name`"]);
    assert_finds("return *(int *)0x123456789;", OutOfBounds, &["`0x123456789`"]);
    assert_finds(r#"char *s = "text"; s[0] = 'T';"#, OutOfBounds, &["string literal is read-only"]);
    assert_finds(r#"strtok("a b", " ");"#, OutOfBounds, &["`strtok`", "read-only"]);
    assert_finds("void (*f)(void) = 0; f();", NullPointer, &["called as a function", "`f`"]);
    assert_finds("int x; ((void (*)(void))&x)();", OutOfBounds, &["not a function"]);
}

#[test]
fn a_file_must_be_open() {
    assert_finds(
        r#"int n; fscanf(fopen("data.txt", "r"), "%d", &n);"#,
        NullPointer,
        &["`fscanf`", "`data.txt`"],
    );
    assert_finds(r#"FILE *f = fopen("a", "w"); fclose(f); fclose(f);"#, UseAfterFree, &["already closed"]);
    assert_finds(r#"fputs("a", (FILE *)"b");"#, InvalidArgument, &["not a file"]);
}

#[test]
fn a_division_that_would_trap_shows_its_values() {
    assert_finds("int n = 7, share = argc; return n % share;", DivisionByZero, &["`7 % 0`", "`share` was 0"]);
    assert_finds("int n = -2147483647 - 1, m = -1; return n / m;", DivisionByZero, &["`-2147483648 / -1`"]);
    assert_finds("div(1, argc);", DivisionByZero, &["`div` could not divide 1 by 0"]);
    assert_eq!(run(r#"double zero = argc; printf("%f", 1 / zero);"#).stdout, "inf");
}

#[test]
fn an_abort_tells_how_it_was_reached() {
    assert_finds(
        "int size = 4; void split(int n) { double x = 0.5; assert(n % size == 0 && x > n); }\nmain: split(10);",
        Abort,
        &[
            "`n % size == 0 && x > n` failed",
            "`n` was 10. `size` was 4. `x` was 0.5.",
            "[2: `split` was called here]",
        ],
    );
    assert_finds("abort();", Abort, &["`abort`"]);
}

#[test]
fn a_format_made_at_run_time_is_checked() {
    assert_finds(
        r#"char f[] = "%d"; double x = 1; printf(f, x);"#,
        TypeMismatch,
        &["`%d` does not fit `x`", "`double`"],
    );
    assert_finds(r#"char f[] = "100%s"; printf(f);"#, TypeMismatch, &["no argument for `%s`"]);
    assert_finds(
        r#"char f[] = "%f"; double x; sscanf("1", f, &x);"#,
        TypeMismatch,
        &["`%f` does not fit `&x`"],
    );
}

#[test]
fn what_is_not_supported_is_only_a_fault_when_called() {
    assert_finds("if (argc) pipe(0); fork();", Unsupported, &["does not support `fork`"]);
    assert_finds(r#"system("clear"); system("ls");"#, Unsupported, &["`ls`"]);
}

#[test]
fn keeping_going_drops_what_is_outside() {
    let text = r#"int a[2] = {1, 2}, sum = 0; for (int i = -2; i < 9; i++) sum += a[i];
        char *s = malloc(5); strcpy(s, "hello");
        printf("%d %s", sum, s);"#;
    let rank = Rank::of(link(&program(text)), &Config { keep_going: true, ..CONFIG }).finished();
    assert_eq!(rank.stdout, "3 hello");
    let found: Vec<_> =
        rank.findings.iter().map(|found| (found.kind, found.severity, found.labels[0].place.line)).collect();
    assert_eq!(found, [2, 3, 4].map(|line| (OutOfBounds, Severity::Warning, line)));
}

#[test]
fn leaks_are_summed_by_place() {
    let rank = run("for (int i = 0; i < 3; i++) malloc(10);\nfree(malloc(5));\nstrdup(\"a\");");
    let leaks = words(&rank.vm.leaks());
    assert_eq!(leaks.lines().count(), 2);
    assert!(leaks.contains("3 blocks with 30 bytes") && leaks.contains("1 block of 2 bytes"), "{leaks}");
}
