//! The integer and floating types, and how values are brought into their ranges.

use crate::bytecode::Scalar;

/// In order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Integer {
    Bool,
    Char,
    SChar,
    UChar,
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    LongLong,
    ULongLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Float {
    Single,
    Double,
    /// `long double`, which takes 16 bytes and computes as `double`.
    Extended,
}

use Integer::*;

impl Integer {
    pub const ALL: [Integer; 12] =
        [Bool, Char, SChar, UChar, Short, UShort, Int, UInt, Long, ULong, LongLong, ULongLong];

    pub fn scalar(self) -> Scalar {
        match self {
            Char | SChar => Scalar::I8,
            Bool | UChar => Scalar::U8,
            Short => Scalar::I16,
            UShort => Scalar::U16,
            Int => Scalar::I32,
            UInt => Scalar::U32,
            Long | LongLong => Scalar::I64,
            ULong | ULongLong => Scalar::U64,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Bool => "_Bool",
            Char => "char",
            SChar => "signed char",
            UChar => "unsigned char",
            Short => "short",
            UShort => "unsigned short",
            Int => "int",
            UInt => "unsigned int",
            Long => "long",
            ULong => "unsigned long",
            LongLong => "long long",
            ULongLong => "unsigned long long",
        }
    }

    pub fn bits(self) -> u32 {
        8 * self.scalar().size() as u32
    }

    pub fn is_signed(self) -> bool {
        self.scalar().is_signed_integer()
    }

    /// The value converted to this type, and extended to 64 bits again.
    pub fn wrap(self, value: i64) -> i64 {
        let unused = 64 - self.bits();
        match self {
            Bool => i64::from(value != 0),
            _ if self.is_signed() => value << unused >> unused,
            _ => ((value as u64) << unused >> unused) as i64,
        }
    }

    /// The number that 64 extended bits of this type stand for.
    pub fn value(self, bits: i64) -> i128 {
        if self.is_signed() { bits.into() } else { (bits as u64).into() }
    }

    /// For two promoted types.
    pub fn common(self, other: Integer) -> Integer {
        match (self.min(other), self.max(other)) {
            (ULong, LongLong) => ULongLong,
            (_, higher) => higher,
        }
    }
}

impl Float {
    pub fn scalar(self) -> Scalar {
        match self {
            Self::Single => Scalar::F32,
            Self::Double => Scalar::F64,
            Self::Extended => Scalar::LongDouble,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "float",
            Self::Double => "double",
            Self::Extended => "long double",
        }
    }

    pub fn size(self) -> u64 {
        self.scalar().size()
    }

    pub fn round(self, value: f64) -> f64 {
        if self == Self::Single { f64::from(value as f32) } else { value }
    }
}
