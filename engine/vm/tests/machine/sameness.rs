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
