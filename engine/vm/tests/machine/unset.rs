//! Values that were never set: copied silently, and reported where they matter.

use ranklab_trace::Kind::Uninitialized;

use crate::rank::{assert_finds, run, words};

#[test]
fn a_use_is_reported_with_the_name() {
    let cases: &[(&str, &[&str])] = &[
        (
            "int sum;\nfor (int i = 0; i < 9; i++) sum += i;",
            &["`sum` was used", "calculation", "[1: declared here"],
        ),
        ("int flag; if (argc) flag = 1; if (flag) return 1;", &["`flag`", "which way"]),
        ("int i, a[2] = {0}; a[i] = 1;", &["`i`", "an index"]),
        (r#"double x; printf("%f", x);"#, &["`x`", "passed to `printf`"]),
        ("int a[4]; a[0] = 1; for (int i = 0; i < 4; i++) argc += a[i];", &["`a[1]`"]),
        ("double *v = malloc(80000); v[0] = 1; return v[9000] > 0;", &["`v[9000]`", "`calloc`"]),
        ("struct { int a; double mass; } p; p.a = 1; return p.mass * 2;", &["`p.mass`"]),
        ("char s[8]; s[0] = 'a'; puts(s);", &["`s[1]`", "`strlen(s) + 1`"]),
        ("int f(int n) { if (n) return 1; } main: return f(0) + 1;", &["result of `f`"]),
        ("for (int i = 0; i < 2; i++) { int x; if (i == 0) x = 1; argc += x; }", &["`x`"]),
        ("for (int i = 0; i < 2; i++) { int x[1]; if (i == 0) x[0] = 1; argc += x[0]; }", &["`x[0]`"]),
        ("int *p = calloc(1, 4); p = realloc(p, 8); return p[0] + p[1];", &["`p[1]`"]),
    ];
    cases.iter().for_each(|(text, phrases)| assert_finds(text, Uninitialized, phrases));
}

#[test]
fn copies_carry_it_along() {
    assert_finds("int x, y = x, z = y; if (z) return 1;", Uninitialized, &["`z` holds a copy of `x`"]);
    assert_finds("int same(int n) { return n; } main: int x; return same(x) + 1;", Uninitialized, &["`x`"]);
    assert_finds("int a[2], b[2] = {1, 2}; memcpy(b, a, 8); return b[1] + 1;", Uninitialized, &["`b[1]`"]);
    assert_finds(
        "struct { int a, b; } s, t = {1, 2}; s.a = 1; t = s; return t.a + t.b;",
        Uninitialized,
        &["`t.b`"],
    );
    assert_finds("int x, a[1] = {5}; a[0] = x; return a[0] + 1;", Uninitialized, &["`a[0]`"]);
}

#[test]
fn it_reads_as_zero() {
    let rank = run(r#"int sum, a[1] = {7}, x; a[0] = x; sum += 5; printf("%d %d", sum, a[0]);"#);
    assert_eq!((&*rank.stdout, rank.findings.len()), ("5 0", 2));
}

#[test]
fn correct_programs_get_no_warning() {
    let programs = [
        "struct { char c; double d; } a, b; a.c = 1; a.d = 2; b = a; memcmp(&a, &b, sizeof a); fwrite(&b, 16, 1, tmpfile());",
        "struct { unsigned a : 3, b : 5; } s; s.b = 2; if (s.b != 2) abort();",
        "union { char c; long l; } u, v; u.c = 1; v.l = u.l; if (v.c != 1) abort();",
        "int a[100], b[100]; a[0] = 1; for (int i = 0; i < 100; i++) b[i] = a[i]; if (b[0] != 1) abort();",
        "void f(int *p, int use) { if (use) *p = 1; } main: int *p; f(p, 0);",
        "double start; if (argc) start = 1; for (int i = 0; i < 9; i++) argc *= 2; if (argc) return start;",
        r#"char s[99], t[99]; strcpy(s, "12 a"); strncpy(t, s, 9); strcat(s, t); atoi(s); strchr(s, 'z'); strtok(s, " ");"#,
        "int f(int n) { if (n) return 1; } main: f(0);",
        "int x; x = 1; { int y; y = x + 1; x = y; } { int z; z = x; if (z != 2) abort(); }",
    ];
    for text in programs {
        assert_eq!(words(&run(text).findings), "", "{text}");
    }
}
