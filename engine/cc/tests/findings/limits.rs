//! Input past a limit is refused, input within it compiles, and neither overflows a small stack.

use ranklab_catalogue::Catalogue;
use ranklab_trace::{Kind, Limits};

use crate::{compile_text, on_small_stack};

fn in_main(body: &str) -> String {
    format!(
        "int x, a[1], f(int); void *p; struct S {{ struct S *next; }} *s; int main(void) {{ {body} }} int f(int n) {{ return n; }}"
    )
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(line).collect()
}

/// Programs that nest one construct `depth` times.
fn nested(depth: usize) -> Vec<String> {
    let around = |open: &str, middle: &str, close: &str| {
        format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
    };
    let statements = [
        around("(", "x", ")") + ";",
        around("{", "", "}"),
        around("- ", "x;", ""),
        around("(char) ", "x;", ""),
        around("x = ", "1;", ""),
        around("x += ", "1;", ""),
        around("x ? 1 : ", "0;", ""),
        around("x + (", "1", ")") + ";",
        around("x && (", "1", ")") + ";",
        around("f(", "1", ")") + ";",
        around("a[", "0", "]") + ";",
        around("({", "1;", "});"),
        around("(int){", "1", "}") + ";",
        around("sizeof ", "x;", ""),
        around("if (x) ", ";", ""),
        around("for (;;) ", ";", ""),
        around("switch (x) { case 1: ", ";", "}"),
        around("void g(void) {", "", "}"),
        around("struct {", "int n;", "} m;"),
        around("typeof(", "int", ")") + " y;",
        format!("s{};", "->next".repeat(depth)),
        format!("int {}y;", "*".repeat(depth)),
        format!("int y{};", "[1]".repeat(depth)),
        format!("int {};", around("(", "y", ")")),
        format!("int y = {};", around("{", "1", "}")),
        format!("int {};", around("g(int ", "", ")")),
        format!("\n#if {}\n#endif\n", around("(", "1", ")")),
        format!("\n#define F(x) x\n{};", around("F(", "1", ")")),
        format!("typedef int T0; {}", numbered(depth.min(20_000), |n| format!("typedef T{} *T{n};", n - 1))),
        format!(
            "struct T0 {{ int n; }}; {}",
            numbered(depth.min(20_000), |n| format!("struct T{n} {{ struct T{} m; }};", n - 1))
        ),
    ];
    statements.iter().map(|body| in_main(body)).collect()
}

fn assert_compiles(source: &str) {
    assert_eq!(on_small_stack(|| compile_text(source).findings), [], "{source:.150}");
}

fn assert_limited(source: &str, phrase: &str) {
    let findings = on_small_stack(|| compile_text(source).findings);
    let last = findings.last().unwrap_or_else(|| panic!("this compiled: {source:.150}"));
    let words = Catalogue::english().wording(last).paragraph();
    assert!(last.kind == Kind::Limit && words.contains(phrase), "{words}\n{source:.150}");
}

#[test]
fn nesting_as_deep_as_the_standard_asks_compiles() {
    nested(63).iter().for_each(|source| assert_compiles(source));
    assert_compiles(&in_main(&("if (x) {".repeat(127) + &"}".repeat(127))));
}

#[test]
fn nesting_near_the_limit_fits_the_stack() {
    for source in [85, 127, 165, 250, 295].into_iter().flat_map(nested) {
        let findings = on_small_stack(|| compile_text(&source).findings);
        assert!(findings.iter().all(|finding| finding.kind == Kind::Limit), "{findings:?}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    nested(80_000).iter().for_each(|source| assert_limited(source, "Ranklab's limit"));
    assert_limited(&in_main(&"(".repeat(100_000)), "nested more deeply");
    assert_limited(&in_main(&format!("p{};", " + 1".repeat(100_000))), "nested more deeply");
}

#[test]
fn long_chains_compile() {
    const LENGTH: usize = 20_000;
    for link in [" + x", " * 2.5", " && x", ", x", " == 1"] {
        assert_compiles(&in_main(&format!("return x{};", link.repeat(LENGTH))));
    }
    assert_compiles(&in_main(&("if (x) x++; else ".repeat(LENGTH) + ";")));
    assert_compiles(&in_main(&format!("switch (x) {{ {} ; }}", numbered(LENGTH, |n| format!("case {n}: ")))));
    assert_compiles(&in_main(&format!("static int t[] = {{{}}};", "1,".repeat(LENGTH))));
    assert_compiles(&(numbered(LENGTH, |n| format!("#define M{} M{n}\n", n - 1)) + &in_main("int M0;")));
    assert_compiles(&("#if 1\n".repeat(LENGTH) + &"#endif\n".repeat(LENGTH) + &in_main("")));
    assert_compiles(
        &(numbered(LENGTH, |n| format!("struct T{n} {{ struct T{} *m; }};", n - 1))
            + &in_main("struct T20000 t;")),
    );
    assert_compiles(&in_main("static double big[100000000] = {1}; double other[100000000] = {0};"));
}

#[test]
fn each_limit_names_itself() {
    let doubling = numbered(40, |n| format!("#define M{n} M{0} M{0}\n", n - 1));
    assert_limited(&" ".repeat(Limits::SOURCE_BYTES + 1), "limit of 2 MiB");
    assert_limited("#include \"main.c\"\n", "include each other");
    assert_limited(&format!("#define M0\n{doubling}M40"), "tokens");
    assert_limited(
        &format!("#define J(x) x##x\n#define E(x) J(x)\n{}a{}", "E(".repeat(40), ")".repeat(40)),
        "MiB of text",
    );
    assert_limited(&in_main(&format!("f({}1);", "1,".repeat(5000))), "1024 entries");
    assert_limited(&format!("int {};", "n".repeat(300)), "255 bytes");
    assert_limited(
        &in_main(&format!("{}1;{}", "({ __auto_type y = ".repeat(40), "y; });".repeat(40))),
        "expressions",
    );
    assert_limited(&format!("#define M0 {{ unknown; }}\n{doubling}{}", in_main("M16")), "stopped after");
    assert_limited("char t[] = {[0 ... 1000000000] = 1};", "2,000,000 values");
    assert_limited("char t[] = {[1000000000] = 1};", "64 MiB");
    assert_limited("char t[1L << 40][1L << 40];", "TiB");
    assert_limited(&in_main("double t[100000][100000];"), "one object");
    assert_limited(&in_main(&numbered(40_000, |n| format!("int v{n};"))), "variables");
    assert_limited(&in_main(&numbered(100, |n| format!("unknown{n}++;"))), "stopped after 20 errors");
}
