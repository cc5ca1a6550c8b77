//! Seeded random programs full of expressions over every arithmetic type, which must agree with gcc.

use std::fmt::Write;

use ranklab_trace::SourceFile;

use crate::run;

const INTEGERS: [&str; 11] = [
    "_Bool",
    "char",
    "signed char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
];
const CONSTANTS: [&str; 20] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "31",
    "100",
    "255",
    "'a'",
    "'\\377'",
    "32768",
    "65535u",
    "2147483647",
    "0x80000000",
    "4294967295u",
    "4294967296",
    "1L",
    "9223372036854775807",
    "0xfedcba9876543210",
    "12345678901ull",
];
const REALS: [&str; 6] = ["0.5", "0.1f", "3.0", "1e-3", "1234.5678f", "1e9"];
const FUNCTIONS: u64 = 12;
const STATEMENTS: u64 = 40;

struct Writer {
    state: u64,
    /// Leaves out the variables, so that the compiler must fold the expression.
    only_constants: bool,
}

impl Writer {
    /// SplitMix64.
    fn below(&mut self, end: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % end as u64) as usize
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    /// An integer in a register, in a global, behind a pointer, in an array or in a bit-field.
    fn variable(&mut self, depth: u32) -> String {
        let index = self.below(INTEGERS.len());
        match self.below(8) {
            0 => format!("g{index}"),
            1 => format!("p->m{index}"),
            2 => format!("s.b{}", self.below(4)),
            3 if depth > 0 => {
                format!("a[{} & 1][({} & 1) + 1]", self.integer(depth - 1), self.integer(depth - 1))
            }
            _ => format!("r{index}"),
        }
    }

    /// No expression divides by zero, shifts too far or converts a real that is out of range.
    fn integer(&mut self, depth: u32) -> String {
        if depth == 0 || self.below(8) == 0 {
            return if self.only_constants || self.below(4) == 0 {
                self.pick(&CONSTANTS).into()
            } else {
                self.variable(depth)
            };
        }
        let (a, b) = (self.integer(depth - 1), self.integer(depth - 1));
        match self.below(12) {
            0 => format!("({} {a})", self.pick(&["-", "~", "!", "+"])),
            1 => format!("(({}) {a})", self.pick(&INTEGERS)),
            2 => format!("({a} {} ({b} & 15))", self.pick(&["<<", ">>"])),
            3 => format!("({a} {} ((({b} & 62) - 31) * 2))", self.pick(&["/", "%"])),
            4 => format!("({a} ? {b} : {})", self.integer(depth - 1)),
            5 => format!(
                "({} {} {})",
                self.real(depth - 1),
                self.pick(&["<", ">=", "==", "&&"]),
                self.real(depth - 1)
            ),
            6 => format!("(({}) (({a} & 127) * 0.75f))", self.pick(&INTEGERS)),
            7 if !self.only_constants => format!("mix({a}, {b})"),
            8 => format!("({a} {} {b})", self.pick(&["<", "<=", ">", ">=", "==", "!=", "&&", "||"])),
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "&", "|", "^"])),
        }
    }

    fn real(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self
                .pick(if self.only_constants { &REALS } else { &["f", "d", "0.25f", "p->x", "7.3"] })
                .into();
        }
        let (a, integer) = (self.real(depth - 1), self.integer(depth - 1));
        match self.below(6) {
            0 => format!("(({}) {integer})", self.pick(&["float", "double"])),
            1 => format!("({a} / {})", self.pick(&REALS)),
            2 => format!("({integer} ? {a} : (float) {})", self.real(depth - 1)),
            3 => format!("({a} {} (short) {integer})", self.pick(&["+", "-", "*"])),
            _ => format!("({a} {} {})", self.pick(&["+", "-"]), self.real(depth - 1)),
        }
    }

    fn statement(&mut self) -> String {
        self.only_constants = self.below(5) == 0;
        let (target, value) = (self.variable(0), self.integer(3));
        match self.below(8) {
            _ if self.only_constants => {
                format!("static long long k = {value}; SHOW(k); SHOW(sizeof {value});")
            }
            0 => format!("printf(\"%d: %a\\n\", __LINE__, {} + 0.0);", self.real(3)),
            1 => format!("SHOW({target}{});", self.pick(&["++", "--"])),
            2 => format!("SHOW({}{target});", self.pick(&["++", "--"])),
            3 => format!("if ({value}) SHOW(1); else SHOW({target});"),
            4 => format!("{target} {}= {value} & 7; SHOW({target});", self.pick(&["<<", ">>"])),
            _ => format!("SHOW({target} {}= {value});", self.pick(&["", "", "+", "-", "*", "&", "|", "^"])),
        }
    }

    fn declarations(&mut self, prefix: &str, initialized: bool) -> String {
        let mut text = String::new();
        for (index, ty) in INTEGERS.iter().enumerate() {
            let value =
                if initialized { format!(" = ({ty}) -{}", self.pick(&CONSTANTS)) } else { String::new() };
            write!(text, "{ty} {prefix}{index}{value}; ").unwrap();
        }
        text
    }

    fn program(&mut self) -> String {
        let mut text = format!(
            "#include <stdio.h>
#define SHOW(x) printf(\"%d: %llx\\n\", __LINE__, (unsigned long long) (x))
{}
struct S {{ int b0 : 5; unsigned b1 : 11; unsigned b2 : 32; short b3 : 9; float x; {} }} s = {{-3, 9, 77, 100, 2.5f}}, *p = &s;
long mix(short a, unsigned b) {{ return a * 3L + b; }}\n",
            self.declarations("g", true),
            self.declarations("m", false)
        );
        for function in 0..FUNCTIONS {
            let locals = self.declarations("r", true);
            writeln!(
                text,
                "void f{function}(float f, double d) {{ {locals} short a[2][3] = {{1, -2, 3, -4, 5}};"
            )
            .unwrap();
            for _ in 0..STATEMENTS {
                writeln!(text, "{{ {} }}", self.statement()).unwrap();
            }
            text += "}\n";
        }
        let calls: String = (0..FUNCTIONS)
            .map(|function| format!("f{function}({function} - 2.3, 0.7 * {function}); "))
            .collect();
        text + &format!("int main(void) {{ {calls}}}\n")
    }
}

/// `RANKLAB_SEEDS=500` makes it a longer search.
#[test]
fn random_expressions_agree_with_gcc() {
    for seed in 0..std::env::var("RANKLAB_SEEDS").map_or(4, |count| count.parse().unwrap()) {
        let sources = [SourceFile {
            name: "random.c".into(),
            text: Writer { state: seed << 32, only_constants: false }.program(),
        }];
        let expected = run::with_gcc("generated", &sources);
        run::assert_same_lines(&run::with_ranklab(&sources).output, &expected);
    }
}
