//! Seeded nested datatypes have the same size, bounds and packed bytes as on MPICH.
//!
//! The generator keeps clear of the two kinds of struct for which MPICH departs from the standard: one
//! whose members all have one type, and one with a resized member. It also leaves out `long double`, of
//! which MPICH copies only ten bytes.

use std::ops::RangeInclusive;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::mpich;
use crate::support::Desk;

const CASES: usize = 400;
const LEAVES: [&str; 7] =
    ["MPI_CHAR", "MPI_SHORT", "MPI_INT", "MPI_FLOAT", "MPI_DOUBLE", "MPI_C_FLOAT_COMPLEX", "MPI_DOUBLE_INT"];

/// Each case is printed with the calls that made it, so that a difference can be read at once.
const HELPERS: &str = r#"#include "common.h"
static MPI_Datatype t[200];

static void show(const char *calls, int made) {
    MPI_Datatype type = t[made - 1];
    MPI_Aint lower, extent, first, length;
    int bytes, position = 0;
    MPI_Type_commit(&type);
    show_type(calls, type);
    MPI_Type_size(type, &bytes);
    MPI_Type_get_extent(type, &lower, &extent);
    MPI_Type_get_true_extent(type, &first, &length);
    long margin = labs(first) + labs(extent) + length;
    unsigned char *source = malloc(2 * margin + 1), *packed = malloc(2 * bytes + 1);
    for (long i = 0; i < 2 * margin; i++) source[i] = i * 7 + i / 251;
    void *middle = source + margin;
    MPI_Pack(middle, 2, type, packed, 2 * bytes, &position, WORLD);
    unsigned digest = 0;
    for (int i = 0; i < position; i++) digest = digest * 31 + packed[i];
    printf("%s: packs %d bytes, digest %u\n", calls, position, digest);
    free(source);
    free(packed);
    for (int i = 0; i < made; i++) MPI_Type_free(&t[i]);
}
"#;

struct Generator {
    random: TestRng,
    /// Call i makes `t[i]`.
    calls: Vec<String>,
    inside_struct: bool,
}

impl Generator {
    fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        *range.start() + (self.random.next_u32() % range.count() as u32) as i32
    }

    fn numbers(&mut self, of: &str, count: i32, range: RangeInclusive<i32>) -> String {
        let numbers: Vec<_> = (0..count).map(|_| self.number(range.clone()).to_string()).collect();
        format!("({of}[]){{{}}}", numbers.join(", "))
    }

    fn member(&mut self, depth: i32) -> String {
        if depth == 0 || self.number(0..=4) == 0 {
            return LEAVES[self.number(0..=LEAVES.len() as i32 - 1) as usize].into();
        }
        self.derived(depth)
    }

    fn derived(&mut self, depth: i32) -> String {
        let (count, length) = (self.number(1..=3), self.number(1..=3));
        let lengths = self.numbers("int", count, 1..=3);
        let (places, bytes) = (self.numbers("int", count, -3..=6), self.numbers("MPI_Aint", count, -20..=60));
        let call = match self.number(0..=11) {
            0 => format!("contiguous({count}"),
            1 => format!("vector({count}, {length}, {}", self.number(-3..=5)),
            2 => format!("create_hvector({count}, {length}, {}", self.number(-20..=60)),
            3 => format!("indexed({count}, {lengths}, {places}"),
            4 => format!("create_hindexed({count}, {lengths}, {bytes}"),
            5 => format!("create_indexed_block({count}, {length}, {places}"),
            6 => format!("create_hindexed_block({count}, {length}, {bytes}"),
            7 if !self.inside_struct => {
                let [sizes, parts, starts] =
                    [3..=4, 1..=2, 0..=1].map(|range| self.numbers("int", count.min(2), range));
                let order = if length == 1 { "FORTRAN" } else { "C" };
                format!("create_subarray({}, {sizes}, {parts}, {starts}, MPI_ORDER_{order}", count.min(2))
            }
            8 if !self.inside_struct => {
                let (inner, lower, extent) =
                    (self.member(depth - 1), self.number(-8..=8), self.number(0..=40));
                return self.record(format!("create_resized({inner}, {lower}, {extent}"));
            }
            9 => {
                let inner = self.member(depth - 1);
                return self.record(format!("dup({inner}"));
            }
            _ => {
                let outer = std::mem::replace(&mut self.inside_struct, true);
                let mut members: Vec<_> = (0..count).map(|_| self.member(depth - 1)).collect();
                members.insert(length as usize % members.len(), "MPI_BYTE".into());
                self.inside_struct = outer;
                let lengths = self.numbers("int", count + 1, 1..=3);
                let bytes = self.numbers("MPI_Aint", count + 1, -20..=60);
                let members = format!("(MPI_Datatype[]){{{}}}", members.join(", "));
                return self.record(format!("create_struct({}, {lengths}, {bytes}, {members}", count + 1));
            }
        };
        let inner = self.member(depth - 1);
        self.record(format!("{call}, {inner}"))
    }

    fn record(&mut self, start_of_call: String) -> String {
        let name = format!("t[{}]", self.calls.len());
        self.calls.push(format!("MPI_Type_{start_of_call}, &{name});"));
        name
    }
}

#[test]
fn nested_datatypes_agree_with_mpich() {
    let mut generator = Generator {
        random: TestRng::from_seed(RngAlgorithm::XorShift, &[3; 16]),
        calls: Vec::new(),
        inside_struct: false,
    };
    let mut source = format!("{HELPERS}int main(void) {{\nstart();\n");
    for case in 0..CASES {
        generator.derived(1 + 3 * case as i32 / CASES as i32);
        let calls = std::mem::take(&mut generator.calls);
        source += &format!("{0} show(\"{0}\", {1});\n", calls.join(" "), calls.len());
    }
    let desk = Desk::empty().and("generated.c", source + "MPI_Finalize();\n}\n");
    mpich::compare(&desk.path("generated.c"), 1).unwrap_or_else(|difference| panic!("{difference}"));
}
