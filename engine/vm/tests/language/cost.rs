//! Time counts the operators of the source, whatever instructions they become.

use ranklab_trace::SourceFile;

use crate::run::with_ranklab;

fn operations(statements: &str) -> u64 {
    let run = |statements: &str| {
        let text = format!(
            "struct P {{ int x; unsigned bits : 3; }} s, *p = &s;  int a[4][4], i = 1, n = 3;  double _Complex z;
             int same(int x) {{ return x; }}
             int main(void) {{ int k = 0; {statements} }}"
        );
        with_ranklab(&[SourceFile { name: "cost.c".into(), text }]).operations
    };
    run(statements) - run("")
}

#[test]
fn each_operator_assignment_and_call_costs_one() {
    for (statements, expected) in [
        ("k = i;", 1),
        ("k = k;", 1),
        ("k += i * 2 + n;", 3),
        ("k = a[i][i + 1];", 4),
        ("k = *&a[0][0];", 5),
        ("p->x = s.x;", 3),
        ("s.bits++;", 2),
        ("k = same(-i);", 3),
        ("k = (long) i;", 2),
        ("z = z * z + 1;", 3),
        ("int copy = i, unset; int list[3] = {i, i + 1};", 3),
    ] {
        assert_eq!(operations(statements), expected, "{statements}");
    }
}

#[test]
fn constant_expressions_and_implicit_conversions_are_free() {
    assert_eq!(operations("k = (int) (2 * 3.5) + sizeof(int) - 1;"), 1);
    assert_eq!(operations("double x = i; k = x;"), 2);
}

#[test]
fn only_what_is_evaluated_is_charged() {
    assert_eq!(operations("if (k && a[i][i] + 1) k++;"), 1);
    assert_eq!(operations("if (!k || a[i][i] + 1) k++;"), 3);
    assert_eq!(operations("k = k ? a[i][i] : i + 1;"), 3);
    assert_eq!(operations("for (k = 0; k < n; k++) i += 2;"), 1 + 4 + 3 + 3);
    assert_eq!(operations("do { if (k == 1) continue; i++; } while (++k < n);"), 3 + 2 + 6);
}
