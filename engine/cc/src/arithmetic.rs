//! C's binary operators and mathematical functions on constants.

use std::cmp::Ordering;

use crate::ast::BinaryOp::{self, *};
use crate::types::{Float, Integer};

/// `None` for a division by zero. Operands and result are extended to 64 bits.
pub fn integers(op: BinaryOp, left: i64, right: i64, ty: Integer) -> Option<i64> {
    let (a, b) = (ty.value(left), ty.value(right));
    let count = right as u32 % ty.bits();
    let exact = match op {
        Add => a + b,
        Subtract => a - b,
        Multiply => a.wrapping_mul(b),
        Divide => a.checked_div(b)?,
        Remainder => a.checked_rem(b)?,
        BitAnd => a & b,
        BitOr => a | b,
        BitXor => a ^ b,
        ShiftLeft => a << count,
        ShiftRight => a >> count,
        And => (a != 0 && b != 0).into(),
        Or => (a != 0 || b != 0).into(),
        _ => holds(op, Some(a.cmp(&b))).into(),
    };
    Some(ty.wrap(exact as i64))
}

pub fn holds(comparison: BinaryOp, order: Option<Ordering>) -> bool {
    match order {
        None => comparison == NotEqual,
        Some(Ordering::Less) => matches!(comparison, Less | LessOrEqual | NotEqual),
        Some(Ordering::Equal) => matches!(comparison, Equal | LessOrEqual | GreaterOrEqual),
        Some(Ordering::Greater) => matches!(comparison, Greater | GreaterOrEqual | NotEqual),
    }
}

/// For the four basic operations.
pub fn floats(op: BinaryOp, a: f64, b: f64, ty: Float) -> f64 {
    let result = match op {
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        _ => a / b,
    };
    // The sign of a new NaN differs between hosts; on x86-64 it is set.
    match [a, b].into_iter().find(|operand| operand.is_nan()) {
        Some(given) => given,
        None if result.is_nan() => -f64::NAN,
        None => ty.round(result),
    }
}

pub fn complexes(op: BinaryOp, [a, b]: [f64; 2], [c, d]: [f64; 2], ty: Float) -> [f64; 2] {
    let parts = match op {
        Multiply => [a * c - b * d, a * d + b * c],
        Divide if d != 0.0 => [a * c + b * d, b * c - a * d].map(|part| part / (c * c + d * d)),
        Divide => [a / c, b / c],
        _ => [floats(op, a, c, ty), floats(op, b, d, ty)],
    };
    parts.map(|part| ty.round(part))
}

/// A function of `math.h`, by its name.
pub fn function(name: &str, arguments: &[f64]) -> Option<f64> {
    macro_rules! one_of { ($arguments:tt: $($function:ident)*) => { match name { $(stringify!($function) => Some(libm::$function $arguments),)* _ => None } }; }
    match *arguments {
        [x] if matches!(name, "abs" | "labs") => Some(x.abs()),
        [x] => {
            one_of!((x): sqrt cbrt exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh fabs floor ceil round trunc)
        }
        [x, y] => one_of!((x, y): pow atan2 hypot fmod fmin fmax),
        _ => None,
    }
}
