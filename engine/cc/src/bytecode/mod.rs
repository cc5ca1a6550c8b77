//! A compiled program: typed register code, static data and debug tables.
//!
//! The code is plain and regular. The virtual machine translates it once into its own form, and it
//! is there that instructions are fused, blocks are costed and checks for unset values are placed.
//!
//! **Values.** A register holds 64 bits. An integer is always sign- or zero-extended as its C type
//! says, and a pointer is a `U64`. Every floating value, `float` too, is held as the bits of a
//! `double`. So widening a value that the wider type can hold needs no instruction.
//!
//! **Calls.** Arguments arrive in registers 0, 1, and so on. A struct, union or complex argument is
//! passed as the address of a copy, and the callee copies it into its own variable. For such a result
//! the caller passes the address to fill as a hidden first argument. Imports follow the same rules.
//!
//! **Unset values.** A register or byte that was never given a value reads as zero and carries a
//! mark. `Move`, `Load`, `Store`, `Copy`, arguments and results pass the mark on silently. Every
//! other use of a marked register is reported.

mod code;
mod debug;

pub use code::*;
pub use debug::*;
use ranklab_trace::Place;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub functions: Vec<Function>,
    /// Called with `argc`, `argv` and `envp`, of which it takes as many as it has parameters.
    pub main: FunctionId,
    /// Names of the functions that system headers declare and the program uses.
    pub imports: Vec<String>,
    pub statics: Vec<Static>,
    pub call_sites: Vec<CallSite>,
    pub types: Vec<Type>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    pub name: String,
    pub place: Place,
    /// How many registers the named parameters fill, a hidden result address included.
    pub parameters: u16,
    pub variadic: bool,
    /// One more than the highest register used. With `variables.len()`, at most [`MOST_REGISTERS`].
    /// Temporaries should be reused from statement to statement: up to 250 registers run fastest.
    pub registers: u16,
    /// Never runs off its end.
    pub code: Vec<Instruction>,
    /// Scope 0 is the body with the parameters. A scope comes after its parent.
    pub scopes: Vec<Scope>,
    pub variables: Vec<Variable>,
}

pub const MOST_REGISTERS: usize = 60_000;

/// The largest object, in bytes.
pub const LARGEST_OBJECT: u64 = (1 << 32) - 1;

/// An object that lasts for the whole run: a global, a `static` local or a literal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Static {
    /// Empty for a literal.
    pub name: String,
    pub place: Place,
    pub ty: TypeId,
    pub size: u64,
    /// The first bytes; the rest are zero and cost nothing until touched.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    /// String literals and `const` objects. All ranks share them.
    pub read_only: bool,
}

/// The eight bytes at `offset` hold the address of `target`, plus `addend`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relocation {
    pub offset: u64,
    pub target: Symbol,
    pub addend: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Static(StaticId),
    Function(FunctionId),
    Import(ImportId),
}

macro_rules! indices {
    ($($(#[$doc:meta])* $name:ident($number:ty);)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $number);

        impl $name {
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}

indices! {
    FunctionId(u32);
    ImportId(u32);
    StaticId(u32);
    CallSiteId(u32);
    TypeId(u32);
    /// Within one function.
    ScopeId(u32);
    /// Within one function.
    VariableId(u32);
    /// Within one function, numbered from 0 without large gaps.
    Label(u32);
    Register(u16);
}

impl Program {
    pub fn ty(&self, id: TypeId) -> &Type {
        &self.types[id.index()]
    }

    pub fn call_site(&self, id: CallSiteId) -> &CallSite {
        &self.call_sites[id.index()]
    }
}
