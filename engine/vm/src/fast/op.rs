//! The compact instructions. Registers are bytes, so that using one needs no bounds check.

use ranklab_cc::bytecode::{Binary, CallSiteId, Number, Relation, Scalar, Unary};

use super::strip::Loop;
use crate::library::MathFunction;

pub struct Code {
    pub ops: Vec<Fast>,
    /// For each of `ops`, the instruction of the bytecode at which to do it the exact way.
    pub source: Vec<u32>,
    /// For each instruction of the bytecode, where to start in `ops`; [`NO_ENTRY`] inside a fused one.
    pub entry: Vec<u32>,
    /// For each instruction of the bytecode, the operations of all before it. Running straight on
    /// costs the difference of two of these, so only jumps have to count.
    pub charged: Vec<i64>,
    pub switches: Vec<Switch>,
    pub loops: Vec<Loop>,
    pub host_calls: Vec<HostCall>,
}

/// A call of the host, with what is constant about it worked out.
pub struct HostCall {
    pub number: u32,
    pub site: CallSiteId,
    pub operations: u64,
    pub count: usize,
    /// The arguments, with 0 for those in registers. A fixed length is copied without a call.
    pub constants: [u64; 12],
    /// For each of those, its index and its register.
    pub variables: Box<[(u8, u8)]>,
}

pub const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub enum Fast {
    /// Always left to the exact interpreter.
    Exact,
    /// Leaves for one of [`Code::host_calls`]. None of its arguments has a mark.
    CallHost(u32),
    /// Leaves if the register's mark is at least this.
    Guard(u8, u32),
    /// Leaves if the register is zero: its variable has no object yet.
    NeedObject(u8),
    /// Leaves unless the register is zero: its variable's object must be ended.
    NeedNoObject(u8),
    Constant(u8, u64),
    Move(u8, u8),

    AddInt(Three),
    SubtractInt(Three),
    MultiplyInt(Three),
    DivideInt(Three),
    RemainderInt(Three),
    AddLong(Three),
    SubtractLong(Three),
    MultiplyLong(Three),
    RemainderLong(Three),
    And(Three),
    AddDouble(Three),
    SubtractDouble(Three),
    MultiplyDouble(Three),
    DivideDouble(Three),
    AddFloat(Three),
    MultiplyFloat(Three),
    Binary(Binary, Number, Three),
    Unary(Unary, Number, u8, u8),
    Compare(Relation, Number, Three),
    IntegerToDouble(u8, u8),
    Convert {
        to_type: Scalar,
        from_type: Scalar,
        to: u8,
        from: u8,
    },
    /// A function of `math.h`. Leaves unless the result is finite.
    Math(Three, MathFunction),

    AddressOf(u8, At),
    /// Leaves as [`Self::NeedObject`] does.
    AddressOfVariable(u8, u8),
    LoadWord(u8, At),
    LoadInt(u8, At),
    LoadFloat(u8, At),
    /// Also leaves for bytes with one of these shadow bits.
    Load(Scalar, u8, u8, At),
    StoreWord(u8, At),
    StoreInt(u8, At),
    Store(Scalar, u8, At),
    /// Of a whole variable whose address was taken, as `rank` and `size` are. With the register of that address.
    LoadWordVariable(u8, u8),
    LoadIntVariable(u8, u8),
    StoreWordVariable(u8, u8),
    StoreIntVariable(u8, u8),

    Jump(Jump),
    JumpIfLess(u8, u8, Jump),
    JumpIfNotLess(u8, u8, Jump),
    JumpIfEqual(u8, u8, Jump),
    JumpIfNotEqual(u8, u8, Jump),
    JumpIf {
        relation: Relation,
        ty: Number,
        when: bool,
        left: u8,
        right: u8,
        jump: Jump,
    },
    Switch(u8, u32),
    /// Stands at the top of one of [`Code::loops`], and may do many of its turns.
    Strips(u32),

    // Several instructions in one.
    Row(Row),
    Cell(Cell),
    /// With the array's base and the target.
    LoadCell(Cell, u8, u8),
    StoreCell(Cell, u8, u8),
    /// Loads the sum's right operand, then adds.
    AddCell(Cell, u8, Three),
    /// `grid[i][j]` with eight-byte elements.
    LoadFromRow {
        row: u8,
        at: At,
        column: u8,
        to: u8,
    },
    MultiplyAddDouble(Three, Three),
    LoadAddDouble(u8, At, Three),
    LoadMultiplyDouble(u8, At, Three),
    AddIntJumpIfLess(Three, u8, u8, Jump),
    AddIntJumpIfNotLess(Three, u8, u8, Jump),
}

#[derive(Clone, Copy, Debug)]
pub struct Three {
    pub to: u8,
    pub left: u8,
    pub right: u8,
}

/// `to = (index + shift) * width`, in `int`.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub to: u8,
    pub index: u8,
    pub shift: i8,
    pub width: u8,
}

/// The index of a neighbour in a flat grid, `(i - 1) * n + (j + 1)`. It goes to the row's target.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub row: Row,
    pub column: u8,
    pub column_shift: i8,
    pub column_to: u8,
}

impl Cell {
    pub fn writes(self, register: u8) -> bool {
        register == self.row.to || register == self.column_to
    }
}

/// `base + index * scale + offset`.
#[derive(Clone, Copy, Debug)]
pub struct At {
    pub base: u8,
    pub index: u8,
    pub scale: i16,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub target: u32,
    /// One for the jump, plus the drop in [`Code::charged`] that it makes.
    pub cost: i32,
}

pub struct Switch {
    /// Inclusive ranges, in order.
    pub cases: Vec<(i64, i64, Jump)>,
    pub default: Jump,
}

impl Fast {
    pub fn jump_mut(&mut self) -> Option<&mut Jump> {
        match self {
            Self::Jump(jump)
            | Self::JumpIfLess(.., jump)
            | Self::JumpIfNotLess(.., jump)
            | Self::JumpIfEqual(.., jump)
            | Self::JumpIfNotEqual(.., jump)
            | Self::JumpIf { jump, .. }
            | Self::AddIntJumpIfLess(.., jump)
            | Self::AddIntJumpIfNotLess(.., jump) => Some(jump),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Fast>() <= 16);
