//! The inner loop.

use std::ops::{Index, IndexMut};

use ranklab_cc::bytecode::{Binary, Number, Scalar};

use super::op::{At, Code, Fast, Jump, NO_ENTRY, Three};
use crate::arithmetic::{self, from_memory, to_memory};
use crate::memory::{Memory, shadow};

/// How many registers of a frame the compact instructions reach.
pub const WINDOW: usize = 256;

const NOT_PLAIN: u8 = shadow::UNSET | shadow::WATCHED | shadow::HELD_WRITING;
/// More fuel than this is handed over in portions, so that counting cannot overflow.
const MOST_FUEL: i64 = 1 << 60;

/// Runs from the bytecode instruction `pc` until fuel is out or the exact interpreter is needed.
/// Updates `pc` and `fuel`, and returns the operations done.
pub fn execute(
    code: &Code,
    registers: &mut [u64; WINDOW],
    marks: &[u32],
    memory: &mut Memory,
    pc: &mut usize,
    fuel: &mut i64,
) -> u64 {
    let entry = code.entry[*pc];
    if entry == NO_ENTRY {
        return 0;
    }
    let start = (*fuel).min(MOST_FUEL);
    let (next, budget, jumps) =
        spin(code, Registers(registers), marks, memory, entry as usize, start + code.charged[*pc]);
    *pc = code.source[next] as usize;
    let spent = start - (budget - code.charged[*pc]);
    *fuel -= spent;
    (spent - jumps) as u64
}

/// Returns the first instruction that was not done, what is left of the budget, and the jumps taken.
#[inline(never)]
fn spin(
    code: &Code,
    mut r: Registers,
    marks: &[u32],
    memory: &mut Memory,
    mut next: usize,
    mut budget: i64,
) -> (usize, i64, i64) {
    let ops = &code.ops[..];
    let mut jumps = 0;

    macro_rules! or_leave {
        ($attempt:expr) => {
            match $attempt {
                Some(value) => value,
                None => break,
            }
        };
    }
    macro_rules! compute {
        ($op:expr, $ty:expr, $three:expr) => {
            r[$three.to] = or_leave!(arithmetic::binary($op, $ty, r[$three.left], r[$three.right]))
        };
    }
    macro_rules! jump_if {
        ($condition:expr, $jump:expr) => {
            if $condition {
                let Jump { target, cost } = $jump;
                (next, budget, jumps) = (target as usize, budget - i64::from(cost), jumps + 1);
                if budget < 0 {
                    break;
                }
                continue;
            }
        };
    }

    use {Binary::*, Number::*};
    while let Some(op) = ops.get(next) {
        match *op {
            Fast::Exact => break,
            Fast::Guard(register, least) => or_leave!((marks[usize::from(register)] < least).then_some(())),
            Fast::NeedObject(register) => or_leave!((r[register] != 0).then_some(())),
            Fast::NeedNoObject(register) => or_leave!((r[register] == 0).then_some(())),
            Fast::Constant(to, value) => r[to] = value,
            Fast::Move(to, from) => r[to] = r[from],

            Fast::AddInt(ref three) => compute!(Add, I32, three),
            Fast::SubtractInt(ref three) => compute!(Subtract, I32, three),
            Fast::MultiplyInt(ref three) => compute!(Multiply, I32, three),
            Fast::DivideInt(ref three) => compute!(Divide, I32, three),
            Fast::RemainderInt(ref three) => compute!(Remainder, I32, three),
            Fast::AddLong(ref three) => compute!(Add, I64, three),
            Fast::SubtractLong(ref three) => compute!(Subtract, I64, three),
            Fast::MultiplyLong(ref three) => compute!(Multiply, I64, three),
            Fast::And(ref three) => compute!(And, I64, three),
            Fast::AddDouble(ref three) => compute!(Add, F64, three),
            Fast::SubtractDouble(ref three) => compute!(Subtract, F64, three),
            Fast::MultiplyDouble(ref three) => compute!(Multiply, F64, three),
            Fast::DivideDouble(ref three) => compute!(Divide, F64, three),
            Fast::Binary(op, ty, ref three) => compute!(op, ty, three),
            Fast::Unary(op, ty, to, from) => r[to] = arithmetic::unary(op, ty, r[from]),
            Fast::Compare(relation, ty, Three { to, left, right }) => {
                r[to] = arithmetic::compare(relation, ty, r[left], r[right]).into();
            }
            Fast::IntegerToDouble(to, from) => r[to] = arithmetic::convert(Scalar::F64, Scalar::I64, r[from]),
            Fast::Convert { to_type, from_type, to, from } => {
                r[to] = arithmetic::convert(to_type, from_type, r[from])
            }
            Fast::Math(Three { to, left, right }, function) => {
                let result = function(f64::from_bits(r[left]), f64::from_bits(r[right]));
                r[to] = or_leave!(result.is_finite().then_some(result.to_bits()));
            }

            Fast::AddressOf(to, ref at) => r[to] = r.address(at),
            Fast::LoadWord(to, ref at) => r[to] = or_leave!(memory.peek::<8>(r.address(at), NOT_PLAIN)),
            Fast::LoadInt(to, ref at) => {
                r[to] = from_memory(Scalar::I32, or_leave!(memory.peek::<4>(r.address(at), NOT_PLAIN)));
            }
            Fast::Load(ty, bits, to, ref at) => {
                r[to] = or_leave!(load(memory, ty, r.address(at), NOT_PLAIN | bits))
            }
            Fast::StoreWord(from, ref at) => or_leave!(memory.poke::<8>(r.address(at), r[from])),
            Fast::StoreInt(from, ref at) => or_leave!(memory.poke::<4>(r.address(at), r[from])),
            Fast::Store(ty, from, ref at) => or_leave!(store(memory, ty, r.address(at), r[from])),

            Fast::Jump(jump) => jump_if!(true, jump),
            Fast::JumpIfLess(left, right, jump) => jump_if!(r.less(left, right), jump),
            Fast::JumpIfNotLess(left, right, jump) => jump_if!(!r.less(left, right), jump),
            Fast::JumpIfEqual(left, right, jump) => jump_if!(r[left] == r[right], jump),
            Fast::JumpIfNotEqual(left, right, jump) => jump_if!(r[left] != r[right], jump),
            Fast::JumpIf { relation, ty, when, left, right, jump } => {
                jump_if!(arithmetic::compare(relation, ty, r[left], r[right]) == when, jump);
            }
            Fast::Switch(value, table) => jump_if!(true, choose(code, table, r[value] as i64)),

            Fast::MultiplyAddInt(ref first, ref second) => {
                compute!(Multiply, I32, first);
                compute!(Add, I32, second);
            }
            Fast::AddMultiplyInt(ref first, ref second) => {
                compute!(Add, I32, first);
                compute!(Multiply, I32, second);
            }
            Fast::SubtractMultiplyInt(ref first, ref second) => {
                compute!(Subtract, I32, first);
                compute!(Multiply, I32, second);
            }
            Fast::MultiplyAddDouble(ref first, ref second) => {
                compute!(Multiply, F64, first);
                compute!(Add, F64, second);
            }
            Fast::AddIntLoadWord(ref sum, to, ref at) => {
                let index = r.int_sum(sum);
                let value = or_leave!(memory.peek::<8>(r.indexed(at, index), NOT_PLAIN));
                r[sum.to] = index;
                r[to] = value;
            }
            Fast::AddIntStoreWord(ref sum, from, ref at) => {
                let index = r.int_sum(sum);
                or_leave!(memory.poke::<8>(r.indexed(at, index), r[from]));
                r[sum.to] = index;
            }
            Fast::LoadAddDouble(to, ref at, ref second) => {
                r[to] = or_leave!(memory.peek::<8>(r.address(at), NOT_PLAIN));
                compute!(Add, F64, second);
            }
            Fast::LoadMultiplyDouble(to, ref at, ref second) => {
                r[to] = or_leave!(memory.peek::<8>(r.address(at), NOT_PLAIN));
                compute!(Multiply, F64, second);
            }
            Fast::AddIntJumpIfLess(ref sum, left, right, jump) => {
                compute!(Add, I32, sum);
                jump_if!(r.less(left, right), jump);
            }
            Fast::AddIntJumpIfNotLess(ref sum, left, right, jump) => {
                compute!(Add, I32, sum);
                jump_if!(!r.less(left, right), jump);
            }
        }
        next += 1;
    }
    (next, budget, jumps)
}

#[inline(never)]
fn load(memory: &Memory, ty: Scalar, address: u64, forbidden: u8) -> Option<u64> {
    let bits = match ty.size() {
        1 => memory.peek::<1>(address, forbidden),
        2 => memory.peek::<2>(address, forbidden),
        4 => memory.peek::<4>(address, forbidden),
        _ => memory.peek::<8>(address, forbidden),
    };
    Some(from_memory(ty, bits?))
}

#[inline(never)]
fn store(memory: &mut Memory, ty: Scalar, address: u64, value: u64) -> Option<()> {
    match ty.size() {
        1 => memory.poke::<1>(address, value),
        2 => memory.poke::<2>(address, value),
        _ => memory.poke::<4>(address, to_memory(ty, value)),
    }
}

#[inline(never)]
fn choose(code: &Code, table: u32, value: i64) -> Jump {
    let switch = &code.switches[table as usize];
    let candidate = switch.cases.get(switch.cases.partition_point(|(_, last, _)| *last < value));
    candidate.filter(|(first, ..)| *first <= value).map_or(switch.default, |(.., jump)| *jump)
}

struct Registers<'a>(&'a mut [u64; WINDOW]);

impl Registers<'_> {
    #[inline(always)]
    fn address(&self, at: &At) -> u64 {
        self.indexed(at, self[at.index])
    }

    #[inline(always)]
    fn indexed(&self, at: &At, index: u64) -> u64 {
        self[at.base].wrapping_add(index.wrapping_mul(at.scale as u64)).wrapping_add(at.offset as u64)
    }

    #[inline(always)]
    fn int_sum(&self, sum: &Three) -> u64 {
        self[sum.left].wrapping_add(self[sum.right]) as i32 as u64
    }

    #[inline(always)]
    fn less(&self, left: u8, right: u8) -> bool {
        (self[left] as i64) < self[right] as i64
    }
}

impl Index<u8> for Registers<'_> {
    type Output = u64;

    #[inline(always)]
    fn index(&self, register: u8) -> &u64 {
        &self.0[usize::from(register)]
    }
}

impl IndexMut<u8> for Registers<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: u8) -> &mut u64 {
        &mut self.0[usize::from(register)]
    }
}
