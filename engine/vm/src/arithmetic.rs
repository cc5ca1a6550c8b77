//! C's operators and conversions on register values, with x86-64's results where C leaves them open.

use ranklab_cc::bytecode::{Binary, Number, Relation, Scalar, Unary};

/// `None` for an integer division that would trap.
#[inline(always)]
pub fn binary(op: Binary, ty: Number, left: u64, right: u64) -> Option<u64> {
    if let Number::F32 | Number::F64 = ty {
        let (left, right) = (f64::from_bits(left), f64::from_bits(right));
        let exact = match op {
            Binary::Add => left + right,
            Binary::Subtract => left - right,
            Binary::Multiply => left * right,
            _ => left / right,
        };
        // A double has more than twice a float's digits, so rounding twice gives the float result.
        return Some(if ty == Number::F32 { f64::from(exact as f32) } else { exact }.to_bits());
    }
    let count = right as u32 & if matches!(ty, Number::I32 | Number::U32) { 31 } else { 63 };
    let bits = match (op, ty) {
        (Binary::Add, _) => left.wrapping_add(right),
        (Binary::Subtract, _) => left.wrapping_sub(right),
        (Binary::Multiply, _) => left.wrapping_mul(right),
        (Binary::Divide, Number::I32) => (left as i32).checked_div(right as i32)? as u64,
        (Binary::Divide, Number::I64) => (left as i64).checked_div(right as i64)? as u64,
        (Binary::Divide, _) => left.checked_div(right)?,
        (Binary::Remainder, Number::I32) => (left as i32).checked_rem(right as i32)? as u64,
        (Binary::Remainder, Number::I64) => (left as i64).checked_rem(right as i64)? as u64,
        (Binary::Remainder, _) => left.checked_rem(right)?,
        (Binary::And, _) => left & right,
        (Binary::Or, _) => left | right,
        (Binary::Xor, _) => left ^ right,
        (Binary::ShiftLeft, _) => left << count,
        (Binary::ShiftRight, Number::I32 | Number::I64) => (left as i64 >> count) as u64,
        (Binary::ShiftRight, _) => left >> count,
    };
    Some(wrap(ty, bits))
}

#[inline(always)]
pub fn unary(op: Unary, ty: Number, value: u64) -> u64 {
    match (op, ty) {
        (_, Number::F32 | Number::F64) => value ^ 1 << 63,
        (Unary::Negate, _) => wrap(ty, value.wrapping_neg()),
        (Unary::Complement, _) => wrap(ty, !value),
    }
}

#[inline(always)]
pub fn compare(relation: Relation, ty: Number, left: u64, right: u64) -> bool {
    match ty {
        Number::F32 | Number::F64 => holds(relation, f64::from_bits(left), f64::from_bits(right)),
        Number::U64 => holds(relation, left, right),
        _ => holds(relation, left as i64, right as i64),
    }
}

#[inline(always)]
pub fn convert(to: Scalar, from: Scalar, value: u64) -> u64 {
    let float = f64::from_bits(value);
    match (to.is_floating(), from.is_floating()) {
        (false, false) => from_memory(to, value),
        (false, true) => truncate(to, float),
        (true, true) if to == Scalar::F32 => f64::from(float as f32).to_bits(),
        (true, true) => value,
        (true, false) => match (to, from) {
            (Scalar::F32, Scalar::U64) => f64::from(value as f32),
            (Scalar::F32, _) => f64::from(value as i64 as f32),
            (_, Scalar::U64) => value as f64,
            _ => value as i64 as f64,
        }
        .to_bits(),
    }
}

/// What a register holds for these stored bits.
#[inline(always)]
pub fn from_memory(ty: Scalar, bits: u64) -> u64 {
    match ty {
        Scalar::I8 => bits as i8 as u64,
        Scalar::U8 => u64::from(bits as u8),
        Scalar::I16 => bits as i16 as u64,
        Scalar::U16 => u64::from(bits as u16),
        Scalar::I32 => bits as i32 as u64,
        Scalar::U32 => u64::from(bits as u32),
        Scalar::F32 => f64::from(f32::from_bits(bits as u32)).to_bits(),
        Scalar::I64 | Scalar::U64 | Scalar::F64 | Scalar::LongDouble => bits,
    }
}

#[inline(always)]
pub fn to_memory(ty: Scalar, value: u64) -> u64 {
    if ty == Scalar::F32 { u64::from((f64::from_bits(value) as f32).to_bits()) } else { value }
}

#[inline(always)]
fn wrap(ty: Number, bits: u64) -> u64 {
    match ty {
        Number::I32 => bits as i32 as u64,
        Number::U32 => u64::from(bits as u32),
        _ => bits,
    }
}

#[inline(always)]
fn holds<T: PartialOrd>(relation: Relation, left: T, right: T) -> bool {
    match relation {
        Relation::Equal => left == right,
        Relation::NotEqual => left != right,
        Relation::Less => left < right,
        Relation::LessOrEqual => left <= right,
        Relation::Greater => left > right,
        Relation::GreaterOrEqual => left >= right,
    }
}

/// A value that does not fit gives the most negative integer, as the processor's instruction does.
fn truncate(to: Scalar, value: f64) -> u64 {
    const TWO_TO_63: f64 = (1u64 << 63) as f64;
    let wide = |value: f64| if value.abs() < TWO_TO_63 { value as i64 } else { i64::MIN } as u64;
    match to {
        Scalar::U64 if value >= TWO_TO_63 => wide(value - TWO_TO_63) ^ 1 << 63,
        Scalar::U64 | Scalar::I64 | Scalar::U32 => from_memory(to, wide(value)),
        _ => from_memory(to, if value.abs() < 2_147_483_648.0 { value as i32 } else { i32::MIN } as u64),
    }
}
