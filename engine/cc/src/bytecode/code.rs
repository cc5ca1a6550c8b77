//! The instructions. Each reads all its operands before it writes `to`, so they may be the same register.

use ranklab_trace::Place;

use super::{CallSiteId, FunctionId, ImportId, Label, Register, ScopeId, StaticId, Symbol, VariableId};

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub op: Op,
    /// What a finding about this instruction marks: for a `Load` or `Store`, the whole `a[i]`.
    pub place: Place,
    /// The C operators, assignments and calls that are charged when this instruction is reached.
    /// Charge a folded operator to any instruction on the same path, or to a `Nothing`.
    /// A `Label` is reached both by jumps and from above.
    pub operations: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Nothing,
    /// Where a debugger's step stops: before each simple statement, initialised declaration,
    /// condition and loop step. What follows, up to the next `Statement`, is in this scope.
    Statement(ScopeId),
    /// A declaration without an initialiser was reached: a variable in a register becomes unset.
    /// A variable in memory needs none, as it starts unset.
    Declare(VariableId),
    /// Makes the object of a [`Home::Sized`](super::Home::Sized) variable, ending its last one.
    Allocate {
        variable: VariableId,
        bytes: Operand,
    },
    /// `alloca`: an object that ends with the call.
    AllocateInFrame {
        to: Register,
        bytes: Operand,
    },
    /// Ends the objects of this scope and of all scopes inside it. It belongs at a block's end and
    /// before a `break`, `continue` or `goto` that leaves it; `Return` does it by itself. It is free
    /// where there are no such objects. Entering a scope needs nothing, so jumps into one are fine.
    Leave(ScopeId),

    Move {
        to: Register,
        from: Operand,
    },
    /// Accepts the register's value even if unset. For the word around a bit-field that is being written.
    Accept(Register),
    Unary {
        op: Unary,
        ty: Number,
        to: Register,
        from: Operand,
    },
    /// Integers wrap. A shift's count may have any integer type, and is masked as x86-64 does.
    Binary {
        op: Binary,
        ty: Number,
        to: Register,
        left: Operand,
        right: Operand,
    },
    /// Gives 0 or 1. Conversion to `_Bool` and `!` are comparisons with zero.
    Compare {
        test: Test,
        to: Register,
    },
    Convert {
        to: Register,
        to_type: Scalar,
        from: Operand,
        from_type: Scalar,
    },

    /// Also pointer arithmetic. Nothing is checked until the address is used.
    AddressOf {
        to: Register,
        address: Address,
    },
    SymbolAddress {
        to: Register,
        symbol: Symbol,
    },
    Load {
        ty: Scalar,
        to: Register,
        address: Address,
    },
    Store {
        ty: Scalar,
        address: Address,
        from: Operand,
    },
    /// Copies between two addresses; the bytes may overlap.
    Copy {
        to: Operand,
        from: Operand,
        bytes: Operand,
    },
    Zero {
        to: Operand,
        bytes: Operand,
    },

    Label(Label),
    Jump(Label),
    /// Jumps if the test's outcome equals `when`. A loop runs fastest with its test at the bottom.
    Branch {
        test: Test,
        when: bool,
        target: Label,
    },
    /// Each case is an inclusive range of register values read as `i64`, in any order.
    Switch {
        value: Operand,
        cases: Box<[Case]>,
        default: Label,
    },
    /// Arguments are already converted or promoted. Missing ones are unset, and extra ones dropped.
    Call {
        to: Option<Register>,
        callee: Callee,
        arguments: Box<[Operand]>,
        site: CallSiteId,
    },
    /// With `None`, a caller that wants a result gets an unset one. `main` ends by returning 0.
    Return(Option<Operand>),
    /// `va_start`: the address of the unnamed arguments, eight bytes each, as registers hold them.
    /// A `va_list` is a `char *` that `va_arg` loads through and advances by 8.
    VariadicArguments {
        to: Register,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    /// The 64 bits that a register would hold.
    Constant(u64),
}

/// `base + index * scale + offset`, wrapping. The index is any integer register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub base: Base,
    pub index: Option<(Register, i64)>,
    pub offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Pointer(Operand),
    Static(StaticId),
    /// A variable in memory. One of fixed size comes to life, unset, when first used in its scope.
    Variable(VariableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub relation: Relation,
    pub ty: Number,
    pub left: Operand,
    pub right: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub first: i64,
    pub last: i64,
    pub target: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    Function(FunctionId),
    Import(ImportId),
    Pointer(Operand),
}

/// The types that C computes in. `long double` is `F64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

/// The types that memory holds. `_Bool` is `U8`, and a pointer `U64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
    /// A `double` followed by eight zero bytes.
    LongDouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Scalar {
    #[inline]
    pub fn size(self) -> u64 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
            Self::LongDouble => 16,
        }
    }

    #[inline]
    pub fn is_floating(self) -> bool {
        matches!(self, Self::F32 | Self::F64 | Self::LongDouble)
    }

    #[inline]
    pub fn is_signed_integer(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl From<Base> for Address {
    fn from(base: Base) -> Self {
        Self { base, index: None, offset: 0 }
    }
}
