//! The program as written. Chains of operators, `else if`s and labels are lists, so the depth of
//! the tree is that of the source's nesting.

use crate::lex::Token;
use crate::source::Span;
use crate::symbol::{Symbol, sym};
use crate::types::{Float, Integer, Qualifiers};

/// What a file consists of. A block may hold these too.
pub enum Item {
    Function(Box<FunctionDefinition>),
    Declaration(Specifiers, Vec<(Declarator, Option<Initializer>)>),
    StaticAssert(Box<StaticAssert>),
}

pub struct FunctionDefinition {
    pub specifiers: Specifiers,
    pub declarator: Declarator,
    /// The declarations between a K&R parameter list and the body.
    pub old_parameters: Vec<Item>,
    pub body: Block,
}

pub struct StaticAssert {
    pub condition: Expr,
    pub message: Vec<Token>,
}

#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

pub struct Specifiers {
    pub storage: Option<Storage>,
    pub base: Base,
    pub qualifiers: Qualifiers,
    pub inline: bool,
    pub attributes: Vec<Attribute>,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Typedef,
    Extern,
    Static,
    Automatic,
}

pub enum Base {
    /// Old C takes this for `int`.
    Missing,
    Void,
    Integer(Integer),
    Float(Float),
    Complex(Float),
    VaList,
    /// `__auto_type`
    Inferred,
    Named(Name),
    Record(Box<Record>),
    Enum(Box<Enum>),
    Of(Box<TypeOrExpr>),
}

pub enum TypeOrExpr {
    Type(TypeName),
    Expr(Expr),
}

pub enum Attribute {
    Packed,
    Aligned(Option<Box<TypeOrExpr>>),
    Deprecated(Vec<Token>),
    Format(Format),
    Weak,
    Constructor,
    Destructor,
}

/// A `printf` or `scanf` format among a function's arguments, which count from 0 here.
#[derive(Clone, Copy)]
pub struct Format {
    pub scans: bool,
    pub string: usize,
    pub first_value: usize,
}

pub struct Record {
    pub is_union: bool,
    pub tag: Option<Name>,
    pub members: Option<Vec<Members>>,
    pub attributes: Vec<Attribute>,
    pub packing: Option<u64>,
    pub span: Span,
}

pub enum Members {
    /// Each declarator may have a width in bits.
    Declared(Specifiers, Vec<(Declarator, Option<Expr>)>),
    StaticAssert(StaticAssert),
}

pub struct Enum {
    pub tag: Option<Name>,
    pub constants: Option<Vec<Enumerator>>,
    pub attributes: Vec<Attribute>,
}

pub struct Enumerator {
    pub name: Name,
    pub value: Option<Expr>,
    pub attributes: Vec<Attribute>,
}

pub struct Declarator {
    pub name: Option<Name>,
    /// In the order in which they wrap the base type.
    pub derived: Vec<Derived>,
    pub attributes: Vec<Attribute>,
    /// The name, or where it would be.
    pub span: Span,
}

pub enum Derived {
    Pointer(Qualifiers),
    Array(ArrayLength, Qualifiers),
    Function(Parameters),
}

pub enum ArrayLength {
    Missing,
    Star,
    Given(Box<Expr>),
}

pub enum Parameters {
    /// K&R names, or `()`.
    Names(Vec<Name>),
    Typed {
        list: Vec<TypeName>,
        variadic: bool,
    },
}

/// The type in a cast or `sizeof`, or a parameter.
pub struct TypeName {
    pub specifiers: Specifiers,
    pub declarator: Declarator,
}

pub enum Initializer {
    Expr(Expr),
    List(Vec<(Vec<Designator>, Initializer)>, Span),
}

pub enum Designator {
    Member(Name),
    /// An index, or the two ends of a range.
    Index(Expr, Option<Expr>),
}

pub struct Block {
    pub statements: Vec<Statement>,
    pub end: Span,
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
    Empty,
    Item(Box<Item>),
    Expr(Box<Expr>),
    Block(Block),
    /// The `if` and each `else if`, then the last `else`.
    If(Vec<(Expr, Statement)>, Option<Box<Statement>>),
    Loop(Box<Loop>),
    Switch(Box<Expr>, Box<Statement>),
    Labelled(Vec<Label>, Box<Statement>),
    Goto(Name),
    ComputedGoto(Box<Expr>),
    Break,
    Continue,
    Return(Option<Box<Expr>>),
    /// `__label__ a, b;`
    LocalLabels(Vec<Name>),
}

pub struct Loop {
    pub start: Option<Statement>,
    pub condition: Option<Expr>,
    pub step: Option<Expr>,
    pub body: Statement,
    pub tests_first: bool,
}

pub enum Label {
    Named(Name),
    Case(Expr, Option<Expr>),
    Default(Span),
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Name(Symbol),
    Number(Token),
    Character(Token),
    Strings(Vec<Token>),
    Parenthesized(Box<Expr>),
    /// Applied from left to right.
    Chain(Box<Expr>, Vec<(BinaryOp, Expr)>),
    Assign(Option<BinaryOp>, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Option<Box<Expr>>, Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Member {
        base: Box<Expr>,
        name: Name,
        arrow: bool,
    },
    Cast(Box<TypeName>, Box<Expr>),
    CompoundLiteral(Box<TypeName>, Box<Initializer>),
    Sizeof(Box<TypeOrExpr>),
    Alignof(Box<TypeOrExpr>),
    /// No type stands for `default`.
    Generic(Box<Expr>, Vec<(Option<TypeName>, Expr)>),
    Statements(Block),
    VaArg(Box<Expr>, Box<TypeName>),
    Offsetof(Box<TypeName>, Vec<Designator>),
    TypesCompatible(Box<[TypeName; 2]>),
    LabelAddress(Name),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Negate,
    Complement,
    Not,
    Address,
    Dereference,
    /// `++` adds and `--` subtracts.
    Step {
        op: BinaryOp,
        postfix: bool,
    },
    Real,
    Imaginary,
}

macro_rules! binary_operators {
    ($($name:ident $symbol:ident $precedence:literal $($assigning:ident)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum BinaryOp { $($name),* }

        impl BinaryOp {
            pub fn of(symbol: Symbol) -> Option<Self> {
                match symbol { $(sym::$symbol => Some(Self::$name),)* _ => None }
            }

            /// The `+` of a `+=`.
            pub fn of_assignment(symbol: Symbol) -> Option<Self> {
                match symbol { $($(sym::$assigning => Some(Self::$name),)?)* _ => None }
            }

            pub fn symbol(self) -> Symbol {
                match self { $(Self::$name => sym::$symbol),* }
            }

            pub fn precedence(self) -> u8 {
                match self { $(Self::$name => $precedence),* }
            }
        }
    };
}

binary_operators! {
    Comma COMMA 0, Or OR 1, And AND 2, BitOr BAR 3 BAR_ASSIGN, BitXor CARET 4 CARET_ASSIGN,
    BitAnd AMPERSAND 5 AMPERSAND_ASSIGN, Equal EQUAL 6, NotEqual NOT_EQUAL 6, Less LESS 7, Greater GREATER 7,
    LessOrEqual LESS_EQUAL 7, GreaterOrEqual GREATER_EQUAL 7, ShiftLeft SHIFT_LEFT 8 SHIFT_LEFT_ASSIGN,
    ShiftRight SHIFT_RIGHT 8 SHIFT_RIGHT_ASSIGN, Add PLUS 9 PLUS_ASSIGN, Subtract MINUS 9 MINUS_ASSIGN,
    Multiply STAR 10 STAR_ASSIGN, Divide SLASH 10 SLASH_ASSIGN, Remainder PERCENT 10 PERCENT_ASSIGN,
}

impl BinaryOp {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }

    pub fn is_ordering(self) -> bool {
        self.precedence() == Self::Less.precedence()
    }

    pub fn is_comparison(self) -> bool {
        self.is_equality() || self.is_ordering()
    }

    pub fn gives_truth(self) -> bool {
        self.is_comparison() || matches!(self, Self::And | Self::Or)
    }

    pub fn takes_floats(self) -> bool {
        self.is_comparison() || matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }
}

impl Expr {
    pub fn without_parentheses(&self) -> &Expr {
        let mut expr = self;
        while let ExprKind::Parenthesized(inner) = &expr.kind {
            expr = inner;
        }
        expr
    }
}
