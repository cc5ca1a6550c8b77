//! The checked program: every name resolved, every conversion written out, constants folded.

use std::collections::{BTreeMap, BTreeSet};

use crate::ast::BinaryOp;
use crate::bytecode::{BitField, Case, Label, Scope, ScopeId};
use crate::source::Span;
use crate::symbol::Symbol;
use crate::types::{Ty, Types};

/// All files together. Functions and globals with external linkage are shared by name.
#[derive(Default)]
pub struct Module {
    pub types: Types,
    pub nodes: Vec<Node>,
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
    /// Functions that run before `main`, and after it.
    pub constructors: Vec<usize>,
    pub destructors: Vec<usize>,
}

pub struct Function {
    pub name: Symbol,
    /// That of the definition, or else of the first declaration.
    pub ty: Ty,
    pub span: Span,
    pub in_system_header: bool,
    pub first_use: Option<Span>,
    pub body: Option<Body>,
    /// An `inline` or weak definition, which another may replace.
    pub yields: bool,
}

pub struct Body {
    /// The parameters come first.
    pub locals: Vec<Local>,
    pub parameters: usize,
    pub scopes: Vec<Scope>,
    pub statements: Vec<Statement>,
    pub end: Span,
    /// By label, the scope that it is in.
    pub label_scopes: Vec<ScopeId>,
    /// The labels whose addresses are taken. A label's address is its number plus one.
    pub computed_labels: BTreeSet<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocalId(pub u32);

#[derive(Clone, Copy)]
pub struct Local {
    pub name: Option<Symbol>,
    pub ty: Ty,
    pub span: Span,
    pub scope: ScopeId,
    pub address_taken: bool,
    /// For a `static` local, its index among the globals.
    pub global: Option<usize>,
    /// A parameter that was written as an array.
    pub was_array: bool,
    /// The value of a `const` variable, if it is a constant.
    pub constant: Option<NodeId>,
}

pub struct Global {
    /// `None` for a literal.
    pub name: Option<Symbol>,
    pub ty: Ty,
    pub span: Span,
    /// The number of the file that defines it.
    pub defined_in: Option<usize>,
    pub data: Option<Data>,
    pub first_use: Option<Span>,
    pub is_string: bool,
    pub constant: Option<NodeId>,
}

#[derive(Default)]
pub struct Data {
    /// The rest are zero.
    pub bytes: Vec<u8>,
    /// By offset.
    pub addresses: BTreeMap<u64, (Target, i64)>,
    /// More than the type's size when a flexible array member has elements.
    pub size: u64,
}

/// Something whose address is a constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Global(usize),
    Function(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub u32);

pub struct Node {
    pub kind: Kind,
    pub ty: Ty,
    pub span: Span,
    /// How many of the source's operators this node stands for, its operands aside.
    pub operations: u32,
    /// Bounds recursion. The left operand of a binary operator adds nothing, so walk those in a loop.
    pub depth: u32,
}

/// Where a value is wanted, a node that stands for an object gives that object's value.
pub enum Kind {
    /// Also a pointer.
    Integer(i64),
    Float(f64),
    Complex([f64; 2]),
    Local(LocalId),
    Static(Target),
    /// A parameter named in a prototype, where nothing is evaluated.
    Parameter,
    Dereference(NodeId),
    /// Also a part of a complex number.
    Member {
        base: NodeId,
        offset: u64,
        bits: Option<BitField>,
    },
    /// A compound literal in a function.
    Literal(LocalId, Vec<Piece>),
    Address(NodeId),
    Convert(NodeId),
    Negate(NodeId),
    /// Of a complex number, the conjugate.
    Complement(NodeId),
    Not(NodeId),
    /// Arithmetic or a comparison. Both operands have one type, except in a shift.
    Binary(BinaryOp, NodeId, NodeId),
    /// `pointer + index * scale` bytes.
    Offset {
        pointer: NodeId,
        index: NodeId,
        scale: i64,
    },
    /// All operands joined by `&&`, `||` or commas.
    List(BinaryOp, Vec<NodeId>),
    Conditional(NodeId, NodeId, NodeId),
    Assign(NodeId, NodeId),
    /// Assigns a value that is computed from the target's `Current` one.
    Update {
        target: NodeId,
        value: NodeId,
        gives_old: bool,
    },
    Current,
    Call(NodeId, Vec<NodeId>),
    Statements(ScopeId, Vec<Statement>, Option<NodeId>),
    MakeComplex(NodeId, NodeId),
    VariadicArguments,
    Alloca(NodeId),
}

impl Kind {
    /// Whether the value is read from a variable or from memory, and not computed.
    pub fn is_stored(&self) -> bool {
        matches!(
            self,
            Self::Local(_) | Self::Static(_) | Self::Dereference(_) | Self::Member { .. } | Self::Literal(..)
        )
    }
}

/// One part of an initialiser. A later piece overwrites an earlier one.
#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: u64,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub enum Content {
    Value(NodeId, Option<BitField>),
    /// So many bytes of the string literal that is this global.
    Text(usize, u64),
    Zeros(u64),
}

pub enum Statement {
    /// An expression that a debugger stops at.
    Expression(NodeId),
    /// Work that the source does not spell out as a statement, such as keeping an array's length.
    Hidden(NodeId),
    Declare(LocalId),
    Initialize(LocalId, Vec<Piece>),
    /// A variable-length array and its size in bytes.
    Allocate(LocalId, NodeId),
    Block(ScopeId, Vec<Statement>),
    If(Vec<(NodeId, Vec<Statement>)>, Vec<Statement>),
    Loop(Box<Loop>),
    /// Jumps to one of the labels that follow.
    Switch(NodeId, Vec<Case>, Label),
    Label(Label),
    /// Also `break` and `continue`.
    Goto(Label, Span),
    ComputedGoto(NodeId),
    Return(Option<NodeId>, Span),
}

pub struct Loop {
    pub condition: Option<NodeId>,
    pub step: Option<NodeId>,
    pub body: Vec<Statement>,
    pub tests_first: bool,
    pub span: Span,
}

impl Module {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}
