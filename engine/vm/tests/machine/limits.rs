//! Programs that would take everything end quickly, with a `limit` finding or as C defines.

use ranklab_trace::Kind::Limit;
use ranklab_vm::Stop;

use crate::rank::{Rank, assert_finds, run};

#[test]
fn floods_reach_a_limit() {
    let floods = [
        ("int f(int n) { return f(n + 1) + 1; } main: f(0);", "more than 100,000 deep"),
        ("void f(void) { char a[4000]; a[0] = 1; f(); } main: f();", "more memory"),
        (
            "int c(const void *a, const void *b) { int v[2] = {0}; qsort(v, 2, 4, c); return 0; } main: c(0, 0);",
            "deep",
        ),
        ("for (;;) malloc(0);", "more memory"),
        ("for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "more memory"),
        ("for (;;) alloca(100);", "more memory"),
        ("static char a[1L << 31]; memset(a, 1, sizeof a);", "more memory"),
        ("long n = 1L << 40; char a[n]; a[0] = 1;", "too large"),
        ("int n = -5; int a[n]; a[0] = 1;", "-20 bytes"),
        (r#"printf("%2000000000d", 1);"#, "`printf` would produce"),
        (r#"printf("%.*f", 2000000000, 1.0);"#, "`printf` would produce"),
        ("FILE *f = tmpfile(); fseek(f, 1L << 62, SEEK_SET); fputc(1, f);", "files grew"),
    ];
    floods.into_iter().for_each(|(text, phrase)| assert_finds(text, Limit, &[phrase]));
}

#[test]
fn an_impossible_allocation_gives_null() {
    let rank = run(
        r#"char *p = malloc(4); printf("%p %p %p %m", malloc(-1), calloc(1L << 40, 1L << 40), realloc(p, -1)); *p = 1;"#,
    );
    assert_eq!((&*rank.stdout, &*rank.findings), ("(nil) (nil) (nil) Cannot allocate memory", &[][..]));
}

#[test]
fn large_arrays_cost_only_what_is_touched() {
    let rank = run(r#"double grid[10000][10000];
        main: char *zeros = calloc(1, 1 << 30), *more = realloc(malloc(1 << 29), 1 << 30); int local[1 << 24] = {0};
        grid[9][9] = zeros[99] = more[5] = 2; printf("%g", grid[9][9] + grid[9999][9999] + zeros[1 << 29] + local[1 << 20]);"#);
    assert_eq!((&*rank.stdout, &*rank.findings), ("2", &[][..]));
    assert!(rank.vm.memory_in_use() < 1 << 16, "{}", rank.vm.memory_in_use());
}

#[test]
fn freed_memory_is_given_back() {
    let mut rank = Rank::new(
        "void churn(void) { char *p = 0; char local[9000]; local[8999] = 1;
             for (int n = 1; n < 99999; n += 317) { p = realloc(p, n); p[n - 1] = 1; } free(p); }
         main: for (;;) { churn(); pause_here(0); }",
    );
    let [first, second] = [(); 2].map(|()| (rank.pause(), rank.vm.memory_in_use()).1);
    assert_eq!(first, second);
}

#[test]
fn every_endless_loop_spends_fuel() {
    let loops = [
        "for (;;);",
        "a: goto b; b: goto a;",
        "while (!argc) switch (argc) { default: continue; }",
        "void again(void) { atexit(again); } main: again();",
        "static struct { char a[1 << 20]; } x, y; for (;;) x = y;",
    ];
    for text in loops {
        assert_eq!(
            Rank::new(text).advance_with(|vm, fuel| vm.run(fuel), 1_000_000),
            Stop::OutOfFuel,
            "{text}"
        );
    }
}

#[test]
fn long_code_without_operations_spends_fuel() {
    let casts = "(void)(int)(double)argc;".repeat(3000);
    let variables: String = (0..3000).map(|index| format!("int a{index}[1]; a{index}[0] = 1;")).collect();
    for body in [casts, format!("if (argc) {{ {variables} }}")] {
        assert!(run(&format!("for (int i = 0; i < 100; i++) {{ {body} }}")).fuel_used > 5000);
    }
}

/// Every library function, called with hostile arguments, must end in a result or a finding.
#[test]
fn no_arguments_make_the_library_panic() {
    let prototypes =
        ranklab_vm::HEADERS.iter().flat_map(|(_, text)| text.lines()).filter(|line| line.ends_with(';'));
    let names = prototypes
        .filter(|line| !line.starts_with([' ', '#']) && !line.starts_with("typedef"))
        .flat_map(|line| {
            let declarations = line.split(" __attribute__").next().unwrap_or(line);
            declarations
                .split_inclusive('(')
                .filter_map(|part| part.strip_suffix('(')?.rsplit([' ', '*', ')']).next())
        });
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    assert!(names.len() > 500);
    let includes: String =
        ranklab_vm::HEADERS.iter().map(|(name, _)| format!("#include <{name}>\n")).collect();
    let text = format!(
        r#"{includes} void *functions[] = {{ {} }};
        main: char text[] = "%s%n%9$*d%[^]%5c -1e999", *list[] = {{text, "--x", "-s", 0}}; long huge[8];
        for (int i = 0; i < 8; i++) huge[i] = LONG_MAX - i % 2 * (1L << 31);
        long values[] = {{0, 1, 3, -1, INT_MIN, INT_MAX, LONG_MIN, LONG_MAX, (long)text, (long)text, (long)"w+",
            (long)list, (long)huge, (long)malloc(5000), (long)tmpfile(), (long)stdin, (long)strcmp}};
        int choice[7]; pause_here(choice);
        #define V(i) values[choice[i] % 17]
        ((long (*)())functions[choice[0]])(V(1), V(2), V(3), V(4), V(5), V(6));"#,
        names.join(", ")
    );
    let image = crate::rank::link(&crate::rank::program(&text));
    let mut seed = 1u64;
    for keep_going in [false, true] {
        let mut start = Rank::of(image.clone(), &ranklab_vm::Config { keep_going, ..crate::rank::CONFIG });
        let choice = start.pause()[0];
        for function in (0..names.len() as u32).flat_map(|function| [function; 40]) {
            let picks = [(); 6].map(|()| {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (seed >> 40) as u32
            });
            let mut rank = start.clone();
            let bytes: Vec<u8> = [function].into_iter().chain(picks).flat_map(u32::to_le_bytes).collect();
            rank.vm.memory_mut().write_bytes(choice, &bytes).unwrap();
            let stop = rank.advance_with(|vm, fuel| vm.run(fuel), i64::MAX);
            assert!(
                matches!(stop, Stop::Exited(_) | Stop::Fault(_)),
                "{}: {stop:?}",
                names[function as usize]
            );
        }
    }
}
