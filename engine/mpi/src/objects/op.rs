//! Reduction operations, and the predefined ones' arithmetic on packed elements.

use super::datatype::{Class, Predefined};
use super::handles::Handle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Predefined(Builtin),
    User(UserOp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserOp {
    pub function: u64,
    pub commutative: bool,
}

/// In the order of MPICH's handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Max,
    Min,
    Sum,
    Prod,
    LogicalAnd,
    BitAnd,
    LogicalOr,
    BitOr,
    LogicalXor,
    BitXor,
    MinLoc,
    MaxLoc,
    Replace,
    NoOp,
}

use Builtin::*;

pub const BUILTINS: [(Builtin, &str); 14] = [
    (Max, "MPI_MAX"),
    (Min, "MPI_MIN"),
    (Sum, "MPI_SUM"),
    (Prod, "MPI_PROD"),
    (LogicalAnd, "MPI_LAND"),
    (BitAnd, "MPI_BAND"),
    (LogicalOr, "MPI_LOR"),
    (BitOr, "MPI_BOR"),
    (LogicalXor, "MPI_LXOR"),
    (BitXor, "MPI_BXOR"),
    (MinLoc, "MPI_MINLOC"),
    (MaxLoc, "MPI_MAXLOC"),
    (Replace, "MPI_REPLACE"),
    (NoOp, "MPI_NO_OP"),
];

const FIRST_HANDLE: Handle = 0x5800_0001;

impl Op {
    pub fn is_commutative(self) -> bool {
        !matches!(self, Self::User(UserOp { commutative: false, .. }) | Self::Predefined(Replace | NoOp))
    }
}

impl Builtin {
    pub fn from_handle(handle: Handle) -> Option<Self> {
        BUILTINS.get(handle.checked_sub(FIRST_HANDLE)? as usize).map(|(builtin, _)| *builtin)
    }

    pub fn handle(self) -> Handle {
        FIRST_HANDLE + self as u32
    }

    pub fn name(self) -> &'static str {
        BUILTINS[self as usize].1
    }

    /// The standard's table, with `MPI_CHAR` taken as an integer as MPICH does.
    pub fn is_defined_for(self, datatype: &Predefined) -> bool {
        let class = datatype.class;
        let integer = matches!(class, Class::Signed | Class::Unsigned | Class::Char);
        match self {
            Max | Min => integer || class == Class::Float,
            Sum | Prod => integer || matches!(class, Class::Float | Class::Complex),
            LogicalAnd | LogicalOr | LogicalXor => integer || class == Class::Bool,
            BitAnd | BitOr | BitXor => integer || class == Class::Byte,
            MinLoc | MaxLoc => matches!(class, Class::Pair(..)),
            Replace | NoOp => true,
        }
    }

    /// `right = left op right`, element by element. The operation must be defined for the type.
    pub fn apply(self, datatype: &Predefined, left: &[u8], right: &mut [u8]) {
        match (self, datatype.size) {
            (BitAnd, _) => right.iter_mut().zip(left).for_each(|(right, left)| *right &= left),
            (BitOr, _) => right.iter_mut().zip(left).for_each(|(right, left)| *right |= left),
            (BitXor, _) => right.iter_mut().zip(left).for_each(|(right, left)| *right ^= left),
            // With a size that the compiler knows, an element is loaded and not copied.
            (_, 4) => self.on_elements(datatype, 4, left, right),
            (_, 8) => self.on_elements(datatype, 8, left, right),
            (_, size) => self.on_elements(datatype, size as usize, left, right),
        }
    }

    #[inline(always)]
    fn on_elements(self, datatype: &Predefined, size: usize, left: &[u8], right: &mut [u8]) {
        for (left, right) in left.chunks_exact(size).zip(right.chunks_exact_mut(size)) {
            match (self, datatype.class) {
                (NoOp, _) => {}
                (Replace, _) => right.copy_from_slice(left),
                (_, Class::Pair(value, index)) => self.locate(value, index, left, right),
                (_, Class::Float) => store_float(right, self.on_floats(load_float(left), load_float(right))),
                (_, Class::Complex) => self.on_complex(left, right),
                (_, class) => {
                    let result = self.on_integers(load_integer(left, class), load_integer(right, class));
                    right.copy_from_slice(&result.to_le_bytes()[..size]);
                }
            }
        }
    }

    fn on_integers(self, left: i128, right: i128) -> i128 {
        match self {
            Max => left.max(right),
            Min => left.min(right),
            Sum => left + right,
            Prod => left.wrapping_mul(right),
            LogicalAnd => (left != 0 && right != 0).into(),
            LogicalOr => (left != 0 || right != 0).into(),
            _ => ((left != 0) != (right != 0)).into(),
        }
    }

    /// One `double` operation on two floats, rounded to float, equals the float operation.
    fn on_floats(self, left: f64, right: f64) -> f64 {
        match self {
            Sum => left + right,
            Prod => left * right,
            Max if left > right => left,
            Min if left < right => left,
            _ => right,
        }
    }

    fn on_complex(self, left: &[u8], right: &mut [u8]) {
        let half = left.len() / 2;
        let [a, b, c, d] = [&left[..half], &left[half..], &right[..half], &right[half..]].map(load_float);
        let (real, imaginary) = if self == Sum { (a + c, b + d) } else { (a * c - b * d, a * d + b * c) };
        store_float(&mut right[..half], real);
        store_float(&mut right[half..], imaginary);
    }

    /// Of equal values, the one with the lower index wins.
    fn locate(self, value: &Predefined, index: &Predefined, left: &[u8], right: &mut [u8]) {
        let split = value.size as usize;
        let compare = |part: &Predefined, left: &[u8], right: &[u8]| match part.class {
            Class::Float => load_float(left).partial_cmp(&load_float(right)),
            class => Some(load_integer(left, class).cmp(&load_integer(right, class))),
        };
        let values = compare(value, &left[..split], &right[..split]);
        let values = values.map(|order| if self == MaxLoc { order.reverse() } else { order });
        let indices = compare(index, &left[split..], &right[split..]);
        if values.zip(indices).is_some_and(|(values, indices)| values.then(indices).is_lt()) {
            right.copy_from_slice(left);
        }
    }
}

#[inline(always)]
pub fn load_integer(bytes: &[u8], class: Class) -> i128 {
    let is_signed = matches!(class, Class::Signed | Class::Char);
    // The usual widths need no copy of unknown length.
    match (bytes.try_into(), bytes.try_into()) {
        (Ok(long), _) if is_signed => i64::from_le_bytes(long).into(),
        (_, Ok(int)) if is_signed => i32::from_le_bytes(int).into(),
        _ => load_any_integer(bytes, is_signed),
    }
}

fn load_any_integer(bytes: &[u8], is_signed: bool) -> i128 {
    let negative = is_signed && bytes[bytes.len() - 1] >= 0x80;
    let mut wide = [if negative { 0xff } else { 0 }; 16];
    wide[..bytes.len()].copy_from_slice(bytes);
    i128::from_le_bytes(wide)
}

/// A `long double` is a `double` in its first eight bytes.
pub fn load_float(bytes: &[u8]) -> f64 {
    match (bytes.first_chunk(), bytes.first_chunk()) {
        (Some(double), _) => f64::from_le_bytes(*double),
        (None, float) => f32::from_le_bytes(*float.expect("a float has four bytes")).into(),
    }
}

fn store_float(bytes: &mut [u8], value: f64) {
    // The sign of a computed NaN differs between targets.
    let value = if value.is_nan() { f64::NAN } else { value };
    match bytes.first_chunk_mut() {
        Some(double) => *double = value.to_le_bytes(),
        None => bytes.copy_from_slice(&(value as f32).to_le_bytes()),
    }
}
