//! The inner loop.

use std::ops::{Index, IndexMut};

use ranklab_cc::bytecode::{Binary, Number, Scalar};

use super::op::{At, Cell, Code, Fast, HostCall, Jump, NO_ENTRY, Row, Three};
use crate::arithmetic::{self, from_memory, to_memory};
use crate::library::MathFunction;
use crate::memory::Memory;
use crate::memory::shadow::NOT_PLAIN;

/// How many registers of a frame the compact instructions reach.
pub const WINDOW: usize = 256;

/// More fuel than this is handed over in portions, so that counting cannot overflow.
const MOST_FUEL: i64 = 1 << 60;

/// Runs from the bytecode instruction `pc` until fuel is out or the exact interpreter is needed.
/// Updates `pc` and `fuel`, and returns the operations done and the call of the host that it stands at, if any.
#[inline(always)]
pub fn execute<'c>(
    code: &'c Code,
    registers: &mut [u64; WINDOW],
    marks: &[u32],
    memory: &mut Memory,
    pc: &mut usize,
    fuel: &mut i64,
) -> (u64, Option<&'c HostCall>) {
    let entry = code.entry[*pc];
    if entry == NO_ENTRY {
        return (0, None);
    }
    let start = (*fuel).min(MOST_FUEL);
    let (next, budget, jumps) =
        spin(code, Registers(registers), marks, memory, entry as usize, start + code.charged[*pc]);
    *pc = code.source[next] as usize;
    let spent = start - (budget - code.charged[*pc]);
    *fuel -= spent;
    let call =
        if let Fast::CallHost(index) = code.ops[next] { code.host_calls.get(index as usize) } else { None };
    ((spent - jumps) as u64, call)
}

/// Returns the first instruction that was not done, what is left of the budget, and the jumps taken.
#[inline(never)]
fn spin(
    code: &Code,
    mut r: Registers,
    marks: &[u32],
    memory: &mut Memory,
    start: usize,
    mut budget: i64,
) -> (usize, i64, i64) {
    let ops = &code.ops[..];
    let (mut rest, mut jumps) = (&ops[start..], 0);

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
                (rest, budget, jumps) = (&ops[target as usize..], budget - i64::from(cost), jumps + 1);
                if budget < 0 {
                    break;
                }
                continue;
            }
        };
    }

    use {Binary::*, Number::*};
    while let [op, later @ ..] = rest {
        match *op {
            Fast::Exact | Fast::CallHost(_) => break,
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
            Fast::RemainderLong(ref three) => compute!(Remainder, I64, three),
            Fast::And(ref three) => compute!(And, I64, three),
            Fast::AddDouble(ref three) => compute!(Add, F64, three),
            Fast::SubtractDouble(ref three) => compute!(Subtract, F64, three),
            Fast::MultiplyDouble(ref three) => compute!(Multiply, F64, three),
            Fast::DivideDouble(ref three) => compute!(Divide, F64, three),
            Fast::AddFloat(ref three) => compute!(Add, F32, three),
            Fast::MultiplyFloat(ref three) => compute!(Multiply, F32, three),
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
                r[to] = or_leave!(math(function, r[left], r[right]));
            }

            Fast::AddressOf(to, ref at) => r[to] = r.address(at),
            Fast::AddressOfVariable(to, at) => r[to] = or_leave!(Some(r[at]).filter(|base| *base != 0)),
            Fast::LoadWord(to, ref at) => r[to] = or_leave!(memory.peek::<8>(r.address(at), NOT_PLAIN)),
            Fast::LoadInt(to, ref at) => {
                r[to] = from_memory(Scalar::I32, or_leave!(memory.peek::<4>(r.address(at), NOT_PLAIN)));
            }
            Fast::LoadFloat(to, ref at) => {
                r[to] = from_memory(Scalar::F32, or_leave!(memory.peek::<4>(r.address(at), NOT_PLAIN)));
            }
            Fast::Load(ty, bits, to, ref at) => {
                r[to] = or_leave!(load(memory, ty, r.address(at), NOT_PLAIN | bits))
            }
            Fast::StoreWord(from, ref at) => or_leave!(memory.poke::<8>(r.address(at), r[from])),
            Fast::StoreInt(from, ref at) => or_leave!(memory.poke::<4>(r.address(at), r[from])),
            Fast::Store(ty, from, ref at) => or_leave!(store(memory, ty, r.address(at), r[from])),
            Fast::LoadWordVariable(to, at) => r[to] = or_leave!(memory.peek_whole::<8>(r[at])),
            Fast::LoadIntVariable(to, at) => {
                r[to] = from_memory(Scalar::I32, or_leave!(memory.peek_whole::<4>(r[at])));
            }
            Fast::StoreWordVariable(from, at) => or_leave!(memory.poke_whole::<8>(r[at], r[from])),
            Fast::StoreIntVariable(from, at) => or_leave!(memory.poke_whole::<4>(r[at], r[from])),

            Fast::Jump(jump) => jump_if!(true, jump),
            Fast::JumpIfLess(left, right, jump) => jump_if!(r.less(left, right), jump),
            Fast::JumpIfNotLess(left, right, jump) => jump_if!(!r.less(left, right), jump),
            Fast::JumpIfEqual(left, right, jump) => jump_if!(r[left] == r[right], jump),
            Fast::JumpIfNotEqual(left, right, jump) => jump_if!(r[left] != r[right], jump),
            Fast::JumpIf { relation, ty, when, left, right, jump } => {
                jump_if!(arithmetic::compare(relation, ty, r[left], r[right]) == when, jump);
            }
            Fast::Switch(value, table) => jump_if!(true, choose(code, table, r[value] as i64)),
            Fast::Strips(index) => {
                let looped = &code.loops[index as usize];
                if looped.is_due() {
                    let spare = budget - code.charged[code.source[ops.len() - rest.len()] as usize];
                    let turns = looped.run(r.0, marks, memory, spare);
                    (budget, jumps) = (budget - turns * looped.cost, jumps + turns);
                }
            }

            Fast::Row(ref row) => r[row.to] = r.row(row) as u64,
            Fast::Cell(ref cell) => r.set_cell(cell, r.cell(cell)),
            Fast::LoadCell(ref cell, base, to) => {
                let found = r.cell(cell);
                let value = or_leave!(memory.peek::<8>(r.word(base, found.index), NOT_PLAIN));
                r.set_cell(cell, found);
                r[to] = value;
            }
            Fast::StoreCell(ref cell, base, from) => {
                let found = r.cell(cell);
                or_leave!(memory.poke::<8>(r.word(base, found.index), r[from]));
                r.set_cell(cell, found);
            }
            Fast::AddCell(ref cell, base, ref sum) => {
                let found = r.cell(cell);
                let value = or_leave!(memory.peek::<8>(r.word(base, found.index), NOT_PLAIN));
                r.set_cell(cell, found);
                r[sum.right] = value;
                r[sum.to] = (f64::from_bits(r[sum.left]) + f64::from_bits(value)).to_bits();
            }
            Fast::LoadFromRow { row, ref at, column, to } => {
                let start = r.address(at);
                let value = or_leave!(memory.peek::<8>(start.wrapping_add(r[column] << 3), NOT_PLAIN));
                r[row] = start;
                r[to] = value;
            }
            Fast::MultiplyAddDouble(ref first, ref second) => {
                compute!(Multiply, F64, first);
                compute!(Add, F64, second);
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
        rest = later;
    }
    (ops.len() - rest.len(), budget, jumps)
}

#[inline(always)]
pub(super) fn math(function: MathFunction, left: u64, right: u64) -> Option<u64> {
    let result = function(f64::from_bits(left), f64::from_bits(right));
    result.is_finite().then_some(result.to_bits())
}

#[inline(never)]
pub(super) fn load(memory: &Memory, ty: Scalar, address: u64, forbidden: u8) -> Option<u64> {
    let bits = match ty.size() {
        1 => memory.peek::<1>(address, forbidden),
        2 => memory.peek::<2>(address, forbidden),
        4 => memory.peek::<4>(address, forbidden),
        _ => memory.peek::<8>(address, forbidden),
    };
    Some(from_memory(ty, bits?))
}

#[inline(never)]
pub(super) fn store(memory: &mut Memory, ty: Scalar, address: u64, value: u64) -> Option<()> {
    match ty.size() {
        1 => memory.poke::<1>(address, value),
        2 => memory.poke::<2>(address, value),
        4 => memory.poke::<4>(address, to_memory(ty, value)),
        _ => memory.poke::<8>(address, value),
    }
}

#[inline(never)]
fn choose(code: &Code, table: u32, value: i64) -> Jump {
    let switch = &code.switches[table as usize];
    let candidate = switch.cases.get(switch.cases.partition_point(|(_, last, _)| *last < value));
    candidate.filter(|(first, ..)| *first <= value).map_or(switch.default, |(.., jump)| *jump)
}

/// What a [`Cell`] works out.
#[derive(Clone, Copy)]
struct Found {
    column: i32,
    index: i32,
}

struct Registers<'a>(&'a mut [u64; WINDOW]);

impl Registers<'_> {
    #[inline(always)]
    fn address(&self, at: &At) -> u64 {
        let distance = self[at.index].wrapping_mul(at.scale as u64).wrapping_add(at.offset as u64);
        self[at.base].wrapping_add(distance)
    }

    #[inline(always)]
    fn word(&self, base: u8, index: i32) -> u64 {
        self[base].wrapping_add_signed(8 * i64::from(index))
    }

    #[inline(always)]
    fn row(&self, row: &Row) -> i32 {
        (self[row.index] as i32).wrapping_add(row.shift.into()).wrapping_mul(self[row.width] as i32)
    }

    #[inline(always)]
    fn cell(&self, cell: &Cell) -> Found {
        let column = (self[cell.column] as i32).wrapping_add(cell.column_shift.into());
        Found { column, index: self.row(&cell.row).wrapping_add(column) }
    }

    #[inline(always)]
    fn set_cell(&mut self, cell: &Cell, found: Found) {
        self[cell.column_to] = found.column as u64;
        self[cell.row.to] = found.index as u64;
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
