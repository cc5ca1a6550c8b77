//! The type checker: turns each file's syntax tree into part of one typed [`Module`].
//! After an error it goes on with the next statement or declaration.

mod call;
mod constant;
mod convert;
mod declaration;
mod expression;
mod format;
mod function;
mod initializer;
mod link;
mod lint;
mod names;
mod operator;
mod record;
mod statement;
mod type_name;

use ranklab_trace::Value;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ast::{self, Format};
use crate::context::{Context, Result};
use crate::limits;
use crate::preprocess::MacroName;
use crate::source::Span;
use crate::symbol::{Scopes, Symbol};
use crate::tree::*;
use crate::types::{Shape, Ty};
use function::FunctionState;

/// One source file with what it includes, parsed.
pub struct Unit {
    pub items: Vec<ast::Item>,
    pub macros: Vec<MacroName>,
    pub is_cpp: bool,
}

/// Gives the module and the index of `main`.
pub fn check(context: &mut Context, units: &[Unit]) -> Result<(Module, usize)> {
    let definitions = units.iter().flat_map(|unit| &unit.items).filter_map(|item| match item {
        ast::Item::Function(function) => function.declarator.name.map(|name| name.symbol),
        _ => None,
    });
    let mut checker = Checker {
        context,
        module: Module::default(),
        file: FileState::default(),
        function: FunctionState::default(),
        functions_begun: 0,
        defined_functions: definitions.collect(),
        externals: FxHashMap::default(),
        declarations: Vec::new(),
        strings: FxHashMap::default(),
        library: None,
        values_initialized: 0,
        static_bytes: 0,
    };
    for (number, unit) in units.iter().enumerate() {
        checker.unit(number, unit);
    }
    let main = checker.link()?;
    Ok((checker.module, main))
}

struct Checker<'c, 'a> {
    context: &'c mut Context<'a>,
    module: Module,
    file: FileState,
    function: FunctionState,
    functions_begun: usize,
    /// Known beforehand, so that a call before any declaration is not taken for one of the library's.
    defined_functions: FxHashSet<Symbol>,
    /// By name, and whether it is a function.
    externals: FxHashMap<(Symbol, bool), Target>,
    /// What each file takes an external name for, to be compared with its definition.
    declarations: Vec<Linked>,
    strings: FxHashMap<(Vec<u8>, Ty), usize>,
    /// Everything that the system headers declare. Read when a name is first missed.
    library: Option<FileState>,
    values_initialized: u64,
    static_bytes: u64,
}

#[derive(Default)]
struct FileState {
    number: usize,
    is_cpp: bool,
    names: Scopes<(Meaning, Span)>,
    tags: Scopes<Ty>,
    /// The file's functions and globals, also those declared only inside some block.
    linked: FxHashMap<Symbol, Linked>,
    /// Those of them that are already among the checker's `declarations`.
    used: FxHashSet<Symbol>,
    macros: Vec<MacroName>,
}

#[derive(Clone, Copy)]
enum Meaning {
    /// With the number of its function.
    Local(usize, LocalId),
    Linked(Linked),
    /// With its successor, if it is deprecated.
    Constant(i64, Ty, Option<Symbol>),
    Type(Ty),
    /// Of a prototype.
    Parameter(Ty),
    /// Its declaration was wrong or missing, and that has been said.
    Broken,
}

/// A function or a global as one file knows it.
#[derive(Clone, Copy)]
struct Linked {
    target: Target,
    ty: Ty,
    span: Span,
    format: Option<Format>,
    successor: Option<Symbol>,
    /// Called without having been declared.
    is_implicit: bool,
}

/// Conversions add levels to the nesting that the parser saw.
const DEEPEST_NODE: u32 = 2 * limits::NESTING;

impl Checker<'_, '_> {
    fn unit(&mut self, number: usize, unit: &Unit) {
        self.file =
            FileState { number, is_cpp: unit.is_cpp, macros: unit.macros.clone(), ..FileState::default() };
        for item in &unit.items {
            self.item(item, &mut Vec::new());
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        self.module.node(id)
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.module.nodes[id.0 as usize]
    }

    fn ty(&self, id: NodeId) -> Ty {
        self.node(id).ty
    }

    fn span(&self, id: NodeId) -> Span {
        self.node(id).span
    }

    fn shape(&self, id: NodeId) -> Shape {
        self.module.types.shape(self.ty(id))
    }

    /// A type, for a message.
    fn type_code(&self, ty: Ty) -> Value {
        Value::Code(self.module.types.name(ty, &self.context.symbols))
    }

    fn declaration_code(&self, ty: Ty, name: Symbol) -> Value {
        Value::Code(self.module.types.declaration(ty, self.context.text(name), &self.context.symbols))
    }

    /// An expression as written, for a message.
    fn quote(&self, id: NodeId) -> Value {
        self.context.quote(self.span(id))
    }

    /// Adds a node that stands for no operator of the source.
    fn add(&mut self, kind: Kind, ty: Ty, span: Span) -> NodeId {
        let depth_of = |id: &NodeId| self.node(*id).depth;
        let deepest = |ids: &[NodeId]| 1 + ids.iter().map(depth_of).max().unwrap_or(0);
        let depth = match &kind {
            Kind::Binary(_, left, right) if matches!(self.node(*left).kind, Kind::Binary(..)) => {
                depth_of(left).max(deepest(&[*right]))
            }
            Kind::Dereference(a) | Kind::Address(a) | Kind::Convert(a) | Kind::Member { base: a, .. } => {
                deepest(&[*a])
            }
            Kind::Negate(a) | Kind::Complement(a) | Kind::Not(a) | Kind::Alloca(a) => deepest(&[*a]),
            Kind::Binary(_, a, b) | Kind::Assign(a, b) | Kind::MakeComplex(a, b) => deepest(&[*a, *b]),
            Kind::Offset { pointer: a, index: b, .. } | Kind::Update { target: a, value: b, .. } => {
                deepest(&[*a, *b])
            }
            Kind::Conditional(a, b, c) => deepest(&[*a, *b, *c]),
            Kind::List(_, all) => deepest(all),
            Kind::Call(callee, arguments) => deepest(arguments).max(deepest(&[*callee])),
            Kind::Statements(..) | Kind::Literal(..) => self.function.deepest + 3,
            _ => 0,
        };
        self.function.deepest = self.function.deepest.max(depth);
        self.module.nodes.push(Node { kind, ty, span, operations: 0, depth });
        NodeId(self.module.nodes.len() as u32 - 1)
    }

    /// Records that the node stands for one more operator. Constant expressions are not evaluated
    /// at run time, so they count nothing.
    fn counted(&mut self, id: NodeId) -> Result<NodeId> {
        if self.node(id).depth > DEEPEST_NODE {
            return Err(self.context.too_deep(self.span(id)));
        }
        self.node_mut(id).operations += u32::from(!self.is_constant(id));
        Ok(id)
    }

    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.file.names.enter();
        self.file.tags.enter();
        let checked = check(self);
        self.file.tags.leave();
        self.file.names.leave();
        checked
    }
}
