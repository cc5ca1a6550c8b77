//! What the VM offers the MPI layer.

use ranklab_trace::Value;
use ranklab_vm::{Access, Config, Data, Hold, How, Problem, Stop, Storage};

use crate::rank::{CONFIG, Rank, link, program};

/// Runs on to the end or the next pause, and lists each touch by kind, line and distance from `base`.
fn touches(rank: &mut Rank, base: u64) -> Vec<(How, u32, u64)> {
    let next = || match rank.advance() {
        Stop::Touched(touch) => Some((touch.how, touch.place.line - 1, touch.address - base)),
        _ => None,
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn a_host_call_shows_its_arguments_and_place() {
    let mut rank = Rank::new("void f(void) { int unset;\npause_here(0, -3, 0.5, unset); }\nmain: f();");
    assert_eq!(rank.advance(), Stop::Host(7));
    assert_eq!(rank.vm.arguments(), [0, -3i64 as u64, 0.5f64.to_bits(), 0]);
    assert_eq!([2, 3].map(|index| rank.vm.argument_is_uninitialized(index)), [false, true]);
    assert_eq!((rank.vm.place().line, rank.vm.callers()[0].line), (3, 4));
}

#[test]
fn operations_are_exact_at_each_call() {
    let mut rank = Rank::new(
        "int sum = 0; pause_here(0); for (int i = 0; i < 10; i++) if (i % 2) sum += i; pause_here(0);",
    );
    rank.pause();
    let before = rank.operations;
    rank.pause();
    assert_eq!(rank.operations - before, 1 + 11 + 10 + 10 + 5 + 1);
}

#[test]
fn the_host_can_call_the_guest_and_be_called_again() {
    let mut rank =
        Rank::new("int twice(int n) { return 2 * pause_here(0, n); } main: return pause_here(twice, 1);");
    rank.advance();
    let outer = rank.vm.arguments().to_vec();
    assert_eq!(rank.vm.call_guest(12, &[]).unwrap_err().problem, Problem::NotAFunction);
    rank.vm.call_guest(outer[0], &[9]).unwrap();
    assert_eq!((rank.advance(), rank.vm.arguments()), (Stop::Host(7), &[0, 9][..]));
    rank.vm.finish_call(21);
    assert_eq!(
        (rank.advance(), rank.vm.arguments(), rank.vm.guest_result()),
        (Stop::Returned, &outer[..], 42)
    );
    rank.vm.finish_call(5);
    assert_eq!(rank.advance(), Stop::Exited(5));
}

#[test]
fn only_held_bytes_are_touched_and_once_per_place() {
    let text = "int *a = calloc(9000, 4), x = 0; pause_here(a);
        for (int i = 0; i < 9; i++) x += a[i];
        for (int i = 0; i < 9; i++) a[i] = x;
        memset(a, 0, 36);
        free(a);";
    for (hold, first) in [(Hold::Writing, 0), (Hold::Reading, 1)] {
        let mut rank = Rank::new(text);
        let base = rank.pause()[0];
        assert_eq!(rank.vm.memory_mut().own(base + 8, 8, hold), None);
        let all = [(How::Read, 2, 8), (How::Write, 3, 8), (How::Write, 4, 8), (How::Free, 5, 8)];
        assert_eq!(touches(&mut rank, base), all[first..]);
        rank.vm.memory_mut().release(base + 8, 8, hold);
    }
    let mut rank = Rank::new("{ int x; pause_here(&x);\n}");
    let base = rank.pause()[0];
    rank.vm.memory_mut().own(base, 4, Hold::Reading);
    assert_eq!(touches(&mut rank, base), [(How::OutOfScope, 2, 0)]);
}

#[test]
fn reading_holds_nest_without_limit() {
    let mut rank = Rank::new("int a[4]; pause_here(a);");
    let base = rank.pause()[0];
    let memory = rank.vm.memory_mut();
    (0..100).for_each(|_| assert_eq!(memory.own(base + 4, 8, Hold::Reading), None));
    for _ in 0..100 {
        assert_eq!(memory.conflict(base, 16, Access::Write), Some(base + 4));
        memory.release(base + 4, 8, Hold::Reading);
    }
    assert_eq!(memory.own(base, 16, Hold::Writing), None);
    assert_eq!(memory.own(base + 12, 4, Hold::Reading), Some(base + 12));
    memory.release_all();
    assert_eq!(memory.conflict(base, 16, Access::Write), None);
}

#[test]
fn watched_accesses_are_merged() {
    let mut rank =
        Rank::new("int a[8] = {0}; pause_here(a); for (int i = 1; i < 8; i++) a[i] = a[0]; pause_here(0);");
    let base = rank.pause()[0];
    let mut unwatched = rank.clone();
    rank.vm.memory_mut().watch(base, 16);
    assert_eq!(rank.pause(), unwatched.pause());
    assert!(rank.fuel_used > unwatched.fuel_used + 100 && rank.operations == unwatched.operations);
    let seen = rank
        .vm
        .memory_mut()
        .take_watched()
        .into_iter()
        .map(|touch| (touch.how, touch.address - base, touch.length));
    assert_eq!(seen.collect::<Vec<_>>(), [(How::Read, 0, 4), (How::Write, 4, 12)]);
}

#[test]
fn data_carries_what_is_unset_across_pages() {
    let mut rank = Rank::new("char from[9000], to[9000] = {0}; memset(from, 7, 5000); pause_here(from, to);");
    let [from, to] = rank.pause()[..] else { panic!() };
    let (memory, mut data, mut message) = (rank.vm.memory_mut(), Data::default(), Data::from_bytes(b"ab"));
    memory.read_into(from + 4000, 2000, &mut data).unwrap();
    message.extend_from(&data, 900..1100);
    assert_eq!(message.first_uninitialized(1..202), Some(102));
    memory.write_from(to + 4000, &message, 2..202).unwrap();
    assert_eq!(memory.first_uninitialized(to, 9000), Some(to + 4100));
    assert_eq!(memory.first_uninitialized(to + 4200, 4800), None);
    assert_eq!(memory.read_string(to + 4098, 99).unwrap(), [7, 7]);
    message.set_initialized(0..202);
    assert_eq!(message.first_uninitialized(0..202), None);
}

#[test]
fn origins_follow_copies_and_not_computation() {
    let text = "int same(int n) { return n; }
        main: int *in = malloc(9000), out[6]; pause_here(in); in = realloc(in, 20000);
        for (int turn = 0; turn < 3; turn++) {
            int held = in[0]; out[0] = held; out[1] = same(in[1]); out[2] = in[0] + 0;
            memcpy(out + 3, in, 8); out[4] = 1; held *= 2; out[5] = held;
        }
        pause_here(out);";
    let mut rank = Rank::of(link(&program(text)), &Config { track_origins: true, ..CONFIG });
    let (input, mut data) = (rank.pause()[0], Data::from_bytes(&[1; 8]));
    data.set_origin(0..4, 11);
    data.set_origin(4..8, 22);
    rank.vm.memory_mut().write_from(input, &data, 0..8).unwrap();
    let output = rank.pause()[0];
    data.clear();
    rank.vm.memory().read_into(output, 24, &mut data).unwrap();
    assert_eq!([0, 1, 2, 3, 4, 5].map(|index| data.origin(4 * index)), [11, 22, 0, 11, 0, 0]);
}

#[test]
fn a_fingerprint_repeats_only_when_nothing_changes() {
    let repeats = |body: &str| {
        let mut rank = Rank::new(&format!(
            "static int big[99999]; for (;;) {{ int flag = 0; {body}; pause_here(&flag); }}"
        ));
        let [_, second, third] = [(); 3].map(|()| (rank.pause(), rank.vm.fingerprint().unwrap()).1);
        second == third
    };
    assert_eq!(
        ["", "big[7777] = 1", "argc++", "big[7777]++", "rand()"].map(repeats),
        [true, true, false, false, false]
    );
}

#[test]
fn a_clone_is_not_changed_by_its_original() {
    let mut rank = Rank::new("static int big[9999]; big[5000] = 1; pause_here(0); return ++big[5000];");
    rank.pause();
    let mut checkpoint = rank.clone();
    assert_eq!([rank.advance(), checkpoint.advance()], [Stop::Exited(2), Stop::Exited(2)]);
}

#[test]
fn addresses_have_names() {
    let mut rank = Rank::new(
        "struct { int id; double at[3]; } p[2]; double *halo = malloc(80); pause_here(&p[1].at[2], halo + 3);",
    );
    let [member, element] = rank.pause()[..] else { panic!() };
    assert_eq!(
        [member, element].map(|address| rank.vm.describe(address)),
        ["p[1].at[2]", "halo[3]"].map(Value::code)
    );
    let block = rank.vm.object_at(element).unwrap();
    assert_eq!(
        (block.base, block.size, block.storage, block.base % 16),
        (element - 24, 80, Storage::Heap, 0)
    );
}
