//! The predefined datatypes, with MPICH's handles.

use crate::objects::handles::Handle;

#[derive(Debug)]
pub struct Predefined {
    pub name: &'static str,
    pub handle: Handle,
    pub class: Class,
    /// Bytes of data, so for a pair without its padding.
    pub size: u64,
    /// Empty where C has no such type.
    pub c_type: &'static str,
}

impl PartialEq for Predefined {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Signed,
    Unsigned,
    Char,
    WideChar,
    Bool,
    Float,
    Complex,
    Byte,
    Packed,
    LowerBound,
    UpperBound,
    /// A value and its index, for `MPI_MINLOC` and `MPI_MAXLOC`.
    Pair(&'static Predefined, &'static Predefined),
}

use Class::*;

macro_rules! predefined {
    ($($name:ident = $handle:literal, $class:expr, $size:literal, $c_type:literal;)+) => {
        $(pub static $name: Predefined =
            Predefined { name: stringify!($name), handle: $handle, class: $class, size: $size, c_type: $c_type };)+

        pub static PREDEFINED: &[&Predefined] = &[$(&$name),+];
    };
}

predefined! {
    MPI_INT = 0x4c00_0405, Signed, 4, "int";
    MPI_DOUBLE = 0x4c00_080b, Float, 8, "double";
    MPI_FLOAT = 0x4c00_040a, Float, 4, "float";
    MPI_CHAR = 0x4c00_0101, Char, 1, "char";
    MPI_LONG = 0x4c00_0807, Signed, 8, "long";
    MPI_LONG_LONG_INT = 0x4c00_0809, Signed, 8, "long long";
    MPI_SHORT = 0x4c00_0203, Signed, 2, "short";
    MPI_SIGNED_CHAR = 0x4c00_0118, Signed, 1, "signed char";
    MPI_UNSIGNED_CHAR = 0x4c00_0102, Unsigned, 1, "unsigned char";
    MPI_UNSIGNED_SHORT = 0x4c00_0204, Unsigned, 2, "unsigned short";
    MPI_UNSIGNED = 0x4c00_0406, Unsigned, 4, "unsigned";
    MPI_UNSIGNED_LONG = 0x4c00_0808, Unsigned, 8, "unsigned long";
    MPI_UNSIGNED_LONG_LONG = 0x4c00_0819, Unsigned, 8, "unsigned long long";
    MPI_LONG_DOUBLE = 0x4c00_100c, Float, 16, "long double";
    MPI_WCHAR = 0x4c00_040e, WideChar, 4, "wchar_t";
    MPI_C_BOOL = 0x4c00_013f, Bool, 1, "_Bool";
    MPI_INT8_T = 0x4c00_0137, Signed, 1, "int8_t";
    MPI_INT16_T = 0x4c00_0238, Signed, 2, "int16_t";
    MPI_INT32_T = 0x4c00_0439, Signed, 4, "int32_t";
    MPI_INT64_T = 0x4c00_083a, Signed, 8, "int64_t";
    MPI_UINT8_T = 0x4c00_013b, Unsigned, 1, "uint8_t";
    MPI_UINT16_T = 0x4c00_023c, Unsigned, 2, "uint16_t";
    MPI_UINT32_T = 0x4c00_043d, Unsigned, 4, "uint32_t";
    MPI_UINT64_T = 0x4c00_083e, Unsigned, 8, "uint64_t";
    MPI_C_FLOAT_COMPLEX = 0x4c00_0840, Complex, 8, "float _Complex";
    MPI_C_DOUBLE_COMPLEX = 0x4c00_1041, Complex, 16, "double _Complex";
    MPI_C_LONG_DOUBLE_COMPLEX = 0x4c00_2042, Complex, 32, "long double _Complex";
    MPI_AINT = 0x4c00_0843, Signed, 8, "MPI_Aint";
    MPI_OFFSET = 0x4c00_0844, Signed, 8, "MPI_Offset";
    MPI_COUNT = 0x4c00_0845, Signed, 8, "MPI_Count";
    MPI_BYTE = 0x4c00_010d, Byte, 1, "";
    MPI_PACKED = 0x4c00_010f, Packed, 1, "";
    MPI_FLOAT_INT = 0x8c00_0000, Pair(&MPI_FLOAT, &MPI_INT), 8, "struct { float; int; }";
    MPI_DOUBLE_INT = 0x8c00_0001, Pair(&MPI_DOUBLE, &MPI_INT), 12, "struct { double; int; }";
    MPI_LONG_INT = 0x8c00_0002, Pair(&MPI_LONG, &MPI_INT), 12, "struct { long; int; }";
    MPI_SHORT_INT = 0x8c00_0003, Pair(&MPI_SHORT, &MPI_INT), 6, "struct { short; int; }";
    MPI_2INT = 0x4c00_0816, Pair(&MPI_INT, &MPI_INT), 8, "struct { int; int; }";
    MPI_LONG_DOUBLE_INT = 0x8c00_0004, Pair(&MPI_LONG_DOUBLE, &MPI_INT), 20, "struct { long double; int; }";
    MPI_LB = 0x4c00_0010, LowerBound, 0, "";
    MPI_UB = 0x4c00_0011, UpperBound, 0, "";
    // The types of C++ and Fortran, which C programs use now and then.
    MPI_CXX_BOOL = 0x4c00_0133, Bool, 1, "";
    MPI_CXX_FLOAT_COMPLEX = 0x4c00_0834, Complex, 8, "";
    MPI_CXX_DOUBLE_COMPLEX = 0x4c00_1035, Complex, 16, "";
    MPI_CXX_LONG_DOUBLE_COMPLEX = 0x4c00_2036, Complex, 32, "";
    MPI_CHARACTER = 0x4c00_011a, Char, 1, "";
    MPI_INTEGER = 0x4c00_041b, Signed, 4, "";
    MPI_INTEGER1 = 0x4c00_012d, Signed, 1, "";
    MPI_INTEGER2 = 0x4c00_022f, Signed, 2, "";
    MPI_INTEGER4 = 0x4c00_0430, Signed, 4, "";
    MPI_INTEGER8 = 0x4c00_0831, Signed, 8, "";
    MPI_LOGICAL = 0x4c00_041d, Bool, 4, "";
    MPI_REAL = 0x4c00_041c, Float, 4, "";
    MPI_REAL4 = 0x4c00_0427, Float, 4, "";
    MPI_REAL8 = 0x4c00_0829, Float, 8, "";
    MPI_REAL16 = 0x4c00_102b, Float, 16, "";
    MPI_DOUBLE_PRECISION = 0x4c00_081f, Float, 8, "";
    MPI_COMPLEX = 0x4c00_081e, Complex, 8, "";
    MPI_COMPLEX8 = 0x4c00_0828, Complex, 8, "";
    MPI_COMPLEX16 = 0x4c00_102a, Complex, 16, "";
    MPI_COMPLEX32 = 0x4c00_202c, Complex, 32, "";
    MPI_DOUBLE_COMPLEX = 0x4c00_1022, Complex, 16, "";
    MPI_2INTEGER = 0x4c00_0820, Pair(&MPI_INTEGER, &MPI_INTEGER), 8, "";
    MPI_2REAL = 0x4c00_0821, Pair(&MPI_REAL, &MPI_REAL), 8, "";
    MPI_2DOUBLE_PRECISION = 0x4c00_1023, Pair(&MPI_DOUBLE_PRECISION, &MPI_DOUBLE_PRECISION), 16, "";
}
