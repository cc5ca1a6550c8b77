//! Runs of instructions that are common enough in loops to go as one.
//!
//! A fused instruction leaves every register as its parts would. One that accesses memory writes no
//! register before the access has worked, so the exact interpreter can start again from its first part.

use super::op::{At, Cell, Fast, Row, Three};

/// How many of the last instructions can be replaced, and by what. `constant` tells a register's fixed value.
pub fn fuse(ops: &[Fast], constant: impl Fn(u8) -> Option<u64>) -> Option<(usize, Fast)> {
    // An `int` plus or minus a small constant: the target, the source and the amount.
    let shift = |op: Fast| {
        let (Three { to, left, right }, sign) = match op {
            Fast::AddInt(three) => (three, 1),
            Fast::SubtractInt(three) => (three, -1),
            _ => return None,
        };
        Some((to, left, i8::try_from((constant(right)? as i64).checked_mul(sign)?).ok()?))
    };
    if let [.., first, second, Fast::AddInt(sum)] = *ops
        && let (Some(row), Some((column_to, column, column_shift))) = (as_row(first), shift(second))
        && (sum.to, sum.left, sum.right) == (row.to, row.to, column_to)
        && ![column, column_to].contains(&row.to)
    {
        return Some((3, Fast::Cell(Cell { row, column, column_shift, column_to })));
    }
    let [.., first, second] = *ops else { return None };
    let fused = match (first, second) {
        (_, Fast::MultiplyInt(Three { to, left, right: width })) if left == to && width != to => {
            let (_, index, shift) = shift(first).filter(|(shifted, ..)| *shifted == to)?;
            Fast::Row(Row { to, index, shift, width })
        }
        (_, Fast::AddInt(Three { to, left, right: column })) if left == to && column != to => {
            let row = as_row(first).filter(|row| row.to == to)?;
            Fast::Cell(Cell { row, column, column_shift: 0, column_to: to })
        }
        (Fast::Cell(cell), Fast::LoadWord(to, at)) => Fast::LoadCell(cell, words_of(cell, at)?, to),
        (Fast::Cell(cell), Fast::StoreWord(from, at)) if !cell.writes(from) => {
            Fast::StoreCell(cell, words_of(cell, at)?, from)
        }
        (Fast::LoadCell(cell, base, to), Fast::AddDouble(sum)) if sum.right == to && sum.left != to => {
            Fast::AddCell(cell, base, sum)
        }
        (Fast::LoadWord(to, at), Fast::AddDouble(sum)) => Fast::LoadAddDouble(to, at, sum),
        (Fast::LoadWord(to, at), Fast::MultiplyDouble(product)) => Fast::LoadMultiplyDouble(to, at, product),
        (Fast::AddressOf(row, at), Fast::LoadWord(to, column))
            if column.base == row && column.index != row =>
        {
            ((column.scale, column.offset) == (8, 0)).then_some(Fast::LoadFromRow {
                row,
                at,
                column: column.index,
                to,
            })?
        }
        (Fast::MultiplyDouble(product), Fast::AddDouble(sum)) => Fast::MultiplyAddDouble(product, sum),
        _ => return None,
    };
    Some((2, fused))
}

/// Lets a loop's step also make its test. The test stays too, as the loop is entered by a jump to it.
pub fn anticipate_test(ops: &mut [Fast]) {
    if let [.., step, test] = ops {
        *step = match (*step, *test) {
            (Fast::AddInt(sum), Fast::JumpIfLess(left, right, jump)) => {
                Fast::AddIntJumpIfLess(sum, left, right, jump)
            }
            (Fast::AddInt(sum), Fast::JumpIfNotLess(left, right, jump)) => {
                Fast::AddIntJumpIfNotLess(sum, left, right, jump)
            }
            _ => return,
        };
    }
}

fn as_row(op: Fast) -> Option<Row> {
    match op {
        Fast::Row(row) => Some(row),
        Fast::MultiplyInt(Three { to, left, right }) => Some(Row { to, index: left, shift: 0, width: right }),
        _ => None,
    }
}

/// The base, if the address is just the cell's index into an array of eight-byte elements.
fn words_of(cell: Cell, at: At) -> Option<u8> {
    ((at.index, at.scale, at.offset) == (cell.row.to, 8, 0) && !cell.writes(at.base)).then_some(at.base)
}
