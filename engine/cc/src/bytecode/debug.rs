//! What findings and the debugger know of the source: types, scopes, variables and call sites.

use ranklab_trace::Place;

use super::{Register, Scalar, ScopeId, StaticId, TypeId};

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// As the program would write it: `int`, `MPI_Status`, `struct node *`, `double[4]`.
    pub name: String,
    /// 0 where it is unknown or only known at run time.
    pub size: u64,
    pub kind: TypeKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TypeKind {
    /// Also a struct that is never defined.
    Void,
    Bool,
    /// Plain `char`. `signed char` and `unsigned char` are numbers.
    Char,
    Number(Scalar),
    /// Held as the scalar.
    Enum(Scalar, Vec<(String, i64)>),
    /// A real and an imaginary part of this type.
    Complex(Scalar),
    Pointer(TypeId),
    Array(TypeId, Length),
    Struct(Vec<Member>),
    Union(Vec<Member>),
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    Fixed(u64),
    /// The number of elements stays in this register of the declaring function while the type is in scope.
    InRegister(Register),
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Empty for an anonymous struct or union.
    pub name: String,
    pub ty: TypeId,
    pub offset: u64,
    pub bits: Option<BitField>,
}

/// Bits of the value of the member's type at its offset, counted from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    pub shift: u8,
    pub width: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    /// The closing brace, or the end of the statement.
    pub end: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// Empty for a compound literal or a temporary in memory.
    pub name: String,
    pub place: Place,
    pub ty: TypeId,
    pub scope: ScopeId,
    pub home: Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// A scalar whose address is never taken. No temporary ever uses its register; a variable of a
    /// scope that does not overlap may.
    Register(Register),
    /// An object of this many bytes.
    Memory(u64),
    /// A variable-length array, made by [`Op::Allocate`](super::Op::Allocate).
    Sized,
    /// A `static` local.
    Static(StaticId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallSite {
    pub place: Place,
    /// As written, so without a hidden result address. May be empty for a direct call of a program's function.
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub place: Place,
    /// The source text, shortened, with macros unexpanded.
    pub spelling: String,
    /// The type that is passed, after conversion or promotion.
    pub ty: TypeId,
    /// For a pointer, what it pointed to before any cast or conversion to `void *`.
    pub pointee: Option<TypeId>,
}
