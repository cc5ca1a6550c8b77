//! A run is the same however it is sliced, stepped, cloned or tracked. Stepping uses only the exact
//! interpreter, so this also holds the quick loop to it.

use std::fs;

use ranklab_vm::{Config, Stop, Vm};

use crate::library::programs;
use crate::rank::{CONFIG, Rank, link, program, words};

/// Unset values come and go in loops, so functions are translated again as they run.
const SLOPPY: &str = r#"
    int pick(int a, int b, int first) { return first ? a : b; }
    main: int a[40], total = 0, late, copy; double x, *big = malloc(9000);
    for (int i = 0; i < 40; i += 2) a[i] = i;
    for (int i = 0; i < 40; i++) {
        int fresh; copy = a[i]; big[i * 28] = sqrt(i - 5.0);
        if (i % 3) fresh = copy; if (i == 30) late = 4;
        switch (pick(i, late, i < 28) % 4) { case 0: total += fresh; break; case 1 ... 2: x = big[i]; default: total++; }
    }
    printf("%d %f\n", total, x);"#;

/// More variables than the quick loop has registers for, and more unset ones than it translates again for.
fn crowded() -> String {
    let each = |line: fn(u32) -> String| (0..300).map(line).collect::<String>();
    let declarations = each(|n| format!("int v{n}, m{n}[2];"));
    let turn = each(|n| format!("if (i == {n} % 3) v{n} = m{n}[1] = {n}; sum += v{n} * {n} + m{n}[1];"));
    format!(r#"long sum = 0; {declarations} for (int i = 0; i < 4; i++) {{ {turn} }} printf("%ld", sum);"#)
}

fn outcome(
    mut rank: Rank,
    run: impl Fn(&mut Vm, &mut i64) -> Stop + Copy,
    slice: i64,
    clone: bool,
) -> String {
    let mut checkpoint;
    while rank.advance_with(run, slice) == Stop::OutOfFuel {
        if clone {
            checkpoint = rank.vm.clone();
            std::mem::swap(&mut rank.vm, &mut checkpoint);
        }
    }
    assert!(!rank.stdout.is_empty());
    format!(
        "{} {} {} {}\n{}",
        rank.operations,
        rank.fuel_used,
        rank.vm.memory_in_use(),
        words(&rank.findings),
        rank.stdout
    )
}

fn picker(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |count| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % count
    }
}

fn step(vm: &mut Vm, fuel: &mut i64) -> Stop {
    std::iter::repeat_with(|| vm.run_to_statement(fuel)).flatten().next().unwrap()
}

#[test]
fn operations_fuel_findings_and_output_never_differ() {
    let sources = programs().into_iter().map(|path| fs::read_to_string(path).unwrap());
    for source in sources.chain([program(SLOPPY), program(&crowded())]) {
        let image = link(&source);
        let rank = |track_origins| Rank::of(image.clone(), &Config { track_origins, ..CONFIG });
        let whole = outcome(rank(false), Vm::run, i64::MAX, false);
        assert_eq!(outcome(rank(false), Vm::run, 1, false), whole);
        assert_eq!(outcome(rank(false), Vm::run, 997, true), whole);
        assert_eq!(outcome(rank(false), step, i64::MAX, false), whole);
        assert_eq!(outcome(rank(true), Vm::run, 50, false), whole);
    }
}

/// With so few variables, targets and operands of fused instructions coincide in every way.
#[test]
fn fused_instructions_do_what_their_parts_do() {
    const SHAPES: &[&str] = &[
        "I = I + 1; I = I * I;",
        "I = I * I; I = I - 2; I = I + I;",
        "I = I * I; I = I + I; D = p[I];",
        "I = (I - 1) * I + (I + 1);",
        "D = D + p[(I + 1) * I + I];",
        "D = p[I * I + (I - 1)]; D = D + D;",
        "I = I * I; I = I + I; q[I] = I;",
        "p[I * I + I] = D * D + D;",
        "D = grid[I + 99][I + 99] * p[I];",
        "for (I = 0; turns++ % 4 && I < I; I++) D += 1;",
    ];
    let mut pick = picker(7);
    for _ in 0..12 {
        let mut body = String::new();
        for _ in 0..60 {
            for letter in SHAPES[pick(SHAPES.len())].chars() {
                body.push(match letter {
                    'I' => ['a', 'b', 'c'][pick(3)],
                    'D' => ['x', 'y'][pick(2)],
                    other => other,
                });
            }
            body +=
                r#"printf("%d %d %d %g %g\n", a, b, c, x, y); a = a % 3 + 1, b = b % 4 - 1, c = c % 2 + 2;"#;
        }
        // A short loop gives its constants registers, which fusing needs.
        let image = link(&program(&format!(
            "static double cells[9000], grid[200][200]; static long words[9000];
            int a = 1, b = 2, c = 3, turns = 0; double x = 0.5, y = 0.25, *p = cells + 4500; long *q = words + 4500;
            for (int i = -99; i < 99; i++) p[i] = grid[i + 99][100] = 1.0 / (i * 2 - 1) + 2;
            {body} for (int i = -99; i < 99; i++) printf(\"%g %ld\", p[i], q[i]);"
        )));
        let quick = Rank::of(image.clone(), &CONFIG);
        assert_eq!(words(&quick.clone().finished().findings), "");
        assert_eq!(
            outcome(quick, Vm::run, i64::MAX, false),
            outcome(Rank::of(image, &CONFIG), step, i64::MAX, false)
        );
    }
}

/// The arrays overlap in every way, cross pages, have unset holes and end within reach of the loops.
#[test]
fn strips_of_turns_do_what_single_turns_do() {
    const HEADS: &[&str] = &[
        "for (i = 3; i < n; i++)",
        "for (i = n; i >= 3; i -= 2)",
        "for (i = 3, k = 2147483600; i <= n - 1; i += 3, k++)",
        "for (u = 3, i = 3; u < n; u++, i++)",
        "for (i = 3, walk = x; walk < x + n; walk++, i++)",
    ];
    const LINES: &[&str] = &[
        "A[X] = A[X] * 0.5 + A[X];",
        "A[X] = i * 3 - k;",
        "sum += A[X] / 3;",
        "sum = sum * 0.5 + A[X];",
        "k += A[X] > 4;",
        "{ double t = A[X]; A[X] = A[X]; A[X] = t; }",
        "A[X] = sqrt(A[X] * A[X]) + fabs(A[X]) + 1000 / (i + k % 2 + 1);",
        "A[X] = ~(int)A[X] >> 1;",
        "{ pair[i].left = pair[X].right + 1; pair[X].right = pair[i].left * 0.5; }",
        "last = holes[X] * 0;",
    ];
    const ARRAYS: &[&str] = &["x", "x", "y", "(x + 1)", "whole", "singles", "bytes", "((float *)y)"];
    const INDICES: &[&str] =
        &["i", "i", "i", "i - 1", "i + 2", "2 * i", "n - i", "7", "i * i % 97", "order[i]"];
    let mut pick = picker(11);
    for round in 0..12 {
        let mut body = String::new();
        for _ in 0..40 {
            let lines: String = (0..=pick(2)).map(|_| LINES[pick(LINES.len())]).collect();
            let fill = |letter| match letter {
                'A' => ARRAYS[pick(ARRAYS.len())].to_string(),
                'X' => INDICES[pick(INDICES.len())].to_string(),
                other => other.into(),
            };
            let lines: String = lines.chars().map(fill).collect();
            body += &format!("reset(); {} {{ {lines} }} show(i, k, sum, last);", HEADS[pick(HEADS.len())]);
        }
        let ending =
            ["for (i = 0; i < 999; i++) x[i + 9] = i;", "for (i = 0; i < 99; i++) k += 9 / (i - 50);"]
                [round % 2];
        let image = link(&program(&format!(
            r#"double space[1000], *x = space + 200, y[700]; int whole[700], order[700]; float singles[700];
            unsigned char bytes[700]; struct {{ float left; double right; }} pair[700];
            void reset(void) {{ for (int i = 0; i < 700; i++) {{
                x[i] = y[i] = pair[i].left = whole[i] = i % 11; singles[i] = bytes[i] = pair[i].right = i % 7; order[i] = i * 5 % 300; }} }}
            void show(int i, int k, double sum, double last) {{
                double digest = 0; for (int j = 0; j < 700; j++)
                    digest += (j + 1) * (x[j] + y[j] + whole[j] + singles[j] + bytes[j] + pair[j].left + pair[j].right);
                printf("%d %d %.17g %g %.17g\n", i, k, sum, last, fabs(digest)); }}
            main: int i, k = 0, n = {}; unsigned long u; double sum = 0, last = 0, *walk, *holes = malloc(5600);
            for (i = 0; i < 700; i++) if (i != 150) holes[i] = i;
            {body} {ending}"#,
            [20, 140, 330][round % 3]
        )));
        let rank = |track_origins| Rank::of(image.clone(), &Config { track_origins, ..CONFIG });
        let exact = outcome(rank(false), step, i64::MAX, false);
        assert_eq!(outcome(rank(false), Vm::run, i64::MAX, false), exact);
        assert_eq!(outcome(rank(true), Vm::run, 997, true), exact);
    }
}

#[test]
fn calls_of_the_host_and_variables_in_memory_are_the_same_when_stepped() {
    let image = link(&program(
        "for (int i = 0; i < 6; i++) {
            int n, fresh, *pn = &n; unsigned u = -i, *pu = &u; long l, *pl = &l; double d = i, *pd = &d;
            if (i % 2) n = -i, l = n, fresh = u; if (i == 4) *pn = 7, *pl = *pu, *pd = 0.5;
            pause_here(0, n, (long) u, l, d); pause_here(&n, fresh, (unsigned long) n);
            pause_here(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, i); pause_here(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, i);
        }",
    ));
    let calls = |run: fn(&mut Vm, &mut i64) -> Stop, slice| {
        let (mut rank, mut calls) = (Rank::of(image.clone(), &CONFIG), Vec::new());
        loop {
            match rank.advance_with(run, slice) {
                Stop::OutOfFuel => {}
                Stop::Host(_) => {
                    let unset = [1, 3].map(|index| rank.vm.argument_is_uninitialized(index));
                    calls.push((rank.vm.arguments().to_vec(), unset, rank.operations, rank.fuel_used));
                    rank.vm.finish_call(0);
                }
                _ => return (calls, words(&rank.findings)),
            }
        }
    };
    let exact = calls(step, i64::MAX);
    assert_eq!(exact.0.len(), 24);
    assert_eq!(exact.0[4].0, [0, u64::MAX, u32::MAX.into(), u64::MAX, 1f64.to_bits()]);
    for slice in [i64::MAX, 1, 7] {
        assert_eq!(calls(Vm::run, slice), exact);
    }
}
