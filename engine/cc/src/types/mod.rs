//! C's types, interned, with their sizes on x86-64 Linux.

mod layout;
mod name;
mod number;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::bytecode::BitField;
use crate::source::Span;
use crate::symbol::Symbol;
use crate::tree::LocalId;
pub use layout::{Layout, Placement};
pub use number::{Float, Integer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Void,
    Integer(Integer),
    /// Index into `Types::enums`.
    Enum(usize),
    Float(Float),
    Complex(Float),
    Pointer(Ty),
    Array(Ty, Extent),
    /// Index into `Types::records`.
    Record(usize),
    Function(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extent {
    Fixed(u64),
    Unknown,
    /// Kept in a hidden variable of the function with this number.
    Variable(usize, LocalId),
    /// Variable, in a prototype.
    Unspecified,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Qualifiers {
    pub is_const: bool,
    pub is_volatile: bool,
}

impl Qualifiers {
    pub const NONE: Self = Self { is_const: false, is_volatile: false };

    pub fn union(self, other: Self) -> Self {
        Self { is_const: self.is_const || other.is_const, is_volatile: self.is_volatile || other.is_volatile }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    shape: Shape,
    /// Those of an array are also those of its elements.
    qualifiers: Qualifiers,
    /// The typedef name that the program used.
    alias: Option<Symbol>,
}

pub struct Signature {
    pub result: Ty,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    /// False for `()` and K&R definitions, whose calls are not checked.
    pub prototyped: bool,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: Option<Symbol>,
    pub ty: Ty,
}

pub struct Record {
    pub is_union: bool,
    pub tag: Option<Symbol>,
    pub span: Span,
    /// `None` until the closing brace.
    pub body: Option<Rc<RecordBody>>,
}

pub struct RecordBody {
    pub members: Vec<Member>,
    pub size: u64,
    pub alignment: u64,
    pub depth: u32,
}

/// Bit-fields without a name are not members.
#[derive(Clone, Copy)]
pub struct Member {
    pub name: Option<Symbol>,
    pub ty: Ty,
    pub offset: u64,
    pub bits: Option<BitField>,
}

pub struct Enum {
    pub tag: Option<Symbol>,
    pub held_as: Integer,
    pub constants: Vec<(Symbol, i64)>,
}

pub struct Types {
    /// With each type's depth of nesting.
    keys: Vec<(Key, u32)>,
    by_key: FxHashMap<Key, Ty>,
    signatures: Vec<Rc<Signature>>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
}

impl Ty {
    pub const VOID: Ty = Ty(Integer::ALL.len() as u32);
    pub const CHAR: Ty = Ty::of(Integer::Char);
    pub const INT: Ty = Ty::of(Integer::Int);
    pub const LONG: Ty = Ty::of(Integer::Long);
    pub const SIZE: Ty = Ty::of(Integer::ULong);
    pub const DOUBLE: Ty = Ty::real(Float::Double);

    pub const fn of(integer: Integer) -> Ty {
        Ty(integer as u32)
    }

    pub const fn real(float: Float) -> Ty {
        Ty(Ty::VOID.0 + 1 + float as u32)
    }
}

impl Default for Types {
    fn default() -> Self {
        let mut types = Self {
            keys: Vec::new(),
            by_key: FxHashMap::default(),
            signatures: Vec::new(),
            records: Vec::new(),
            enums: Vec::new(),
        };
        let floats = [Float::Single, Float::Double, Float::Extended].map(Shape::Float);
        for shape in Integer::ALL.map(Shape::Integer).into_iter().chain([Shape::Void]).chain(floats) {
            types.make(shape);
        }
        types
    }
}

impl Types {
    fn intern(&mut self, key: Key) -> Ty {
        if let Some(ty) = self.by_key.get(&key) {
            return *ty;
        }
        let depth = match key.shape {
            Shape::Pointer(inner) | Shape::Array(inner, _) => 1 + self.depth(inner),
            Shape::Function(index) => {
                let signature = &self.signatures[index];
                let parameters = signature.parameters.iter().map(|parameter| self.depth(parameter.ty));
                1 + parameters.fold(self.depth(signature.result), u32::max)
            }
            _ => 0,
        };
        self.keys.push((key, depth));
        *self.by_key.entry(key).or_insert(Ty(self.keys.len() as u32 - 1))
    }

    fn key(&self, ty: Ty) -> Key {
        self.keys[ty.0 as usize].0
    }

    pub fn make(&mut self, shape: Shape) -> Ty {
        let qualifiers =
            if let Shape::Array(element, _) = shape { self.qualifiers(element) } else { Qualifiers::NONE };
        self.intern(Key { shape, qualifiers, alias: None })
    }

    pub fn pointer_to(&mut self, ty: Ty) -> Ty {
        self.make(Shape::Pointer(ty))
    }

    pub fn function(&mut self, signature: Signature) -> Ty {
        self.signatures.push(Rc::new(signature));
        self.make(Shape::Function(self.signatures.len() - 1))
    }

    pub fn aliased(&mut self, ty: Ty, alias: Symbol) -> Ty {
        self.intern(Key { alias: Some(alias), ..self.key(ty) })
    }

    pub fn qualified(&mut self, ty: Ty, more: Qualifiers) -> Ty {
        self.with_qualifiers(ty, self.qualifiers(ty).union(more))
    }

    pub fn unqualified(&mut self, ty: Ty) -> Ty {
        self.with_qualifiers(ty, Qualifiers::NONE)
    }

    fn with_qualifiers(&mut self, ty: Ty, qualifiers: Qualifiers) -> Ty {
        let mut key = self.key(ty);
        if key.qualifiers == qualifiers {
            return ty;
        }
        if let Shape::Array(element, extent) = key.shape {
            key.shape = Shape::Array(self.with_qualifiers(element, qualifiers), extent);
        }
        self.intern(Key { qualifiers, ..key })
    }

    pub fn shape(&self, ty: Ty) -> Shape {
        self.key(ty).shape
    }

    pub fn qualifiers(&self, ty: Ty) -> Qualifiers {
        self.key(ty).qualifiers
    }

    pub fn alias(&self, ty: Ty) -> Option<Symbol> {
        self.key(ty).alias
    }

    pub fn depth(&self, ty: Ty) -> u32 {
        self.keys[ty.0 as usize].1
    }

    pub fn integer(&self, ty: Ty) -> Option<Integer> {
        match self.shape(ty) {
            Shape::Integer(integer) => Some(integer),
            Shape::Enum(index) => Some(self.enums[index].held_as),
            _ => None,
        }
    }

    /// The integer type that holds an integer or a pointer.
    pub fn integer_or_address(&self, ty: Ty) -> Option<Integer> {
        self.integer(ty).or(self.pointee(ty).map(|_| Integer::ULong))
    }

    /// The precision of a real or complex type.
    pub fn precision(&self, ty: Ty) -> Option<Float> {
        if let Shape::Float(float) | Shape::Complex(float) = self.shape(ty) { Some(float) } else { None }
    }

    pub fn pointee(&self, ty: Ty) -> Option<Ty> {
        if let Shape::Pointer(pointee) = self.shape(ty) { Some(pointee) } else { None }
    }

    pub fn element(&self, ty: Ty) -> Option<Ty> {
        if let Shape::Array(element, _) = self.shape(ty) { Some(element) } else { None }
    }

    /// The type itself, or what an array of any number of dimensions is made of.
    pub fn innermost(&self, ty: Ty) -> Ty {
        self.element(ty).map_or(ty, |element| self.innermost(element))
    }

    pub fn signature(&self, ty: Ty) -> Option<Rc<Signature>> {
        if let Shape::Function(index) = self.shape(ty) { Some(self.signatures[index].clone()) } else { None }
    }

    pub fn body(&self, ty: Ty) -> Option<Rc<RecordBody>> {
        if let Shape::Record(index) = self.shape(ty) { self.records[index].body.clone() } else { None }
    }

    pub fn is_void(&self, ty: Ty) -> bool {
        self.shape(ty) == Shape::Void
    }

    pub fn is_function(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Function(_))
    }

    pub fn is_record(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Record(_))
    }

    pub fn is_union(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Record(index) if self.records[index].is_union)
    }

    pub fn is_complex(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Complex(_))
    }

    pub fn is_arithmetic(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Integer(_) | Shape::Enum(_) | Shape::Float(_) | Shape::Complex(_))
    }

    pub fn is_scalar(&self, ty: Ty) -> bool {
        self.is_arithmetic(ty) || self.pointee(ty).is_some()
    }

    pub fn is_unsized_array(&self, ty: Ty) -> bool {
        matches!(self.shape(ty), Shape::Array(_, Extent::Unknown))
    }

    /// Whether the size is only known at run time.
    pub fn is_variable(&self, ty: Ty) -> bool {
        match self.shape(ty) {
            Shape::Array(_, Extent::Variable(..) | Extent::Unspecified) => true,
            Shape::Array(element, Extent::Fixed(_)) => self.is_variable(element),
            _ => false,
        }
    }

    pub fn is_complete(&self, ty: Ty) -> bool {
        self.size(ty).is_some() || self.is_variable(ty)
    }

    pub fn size(&self, ty: Ty) -> Option<u64> {
        match self.shape(ty) {
            Shape::Integer(_) | Shape::Enum(_) => {
                self.integer(ty).map(|integer| u64::from(integer.bits() / 8))
            }
            Shape::Float(float) => Some(float.size()),
            Shape::Complex(float) => Some(2 * float.size()),
            Shape::Pointer(_) => Some(8),
            Shape::Array(element, Extent::Fixed(length)) => Some(self.size(element)?.saturating_mul(length)),
            Shape::Record(index) => self.records[index].body.as_ref().map(|body| body.size),
            Shape::Void | Shape::Array(..) | Shape::Function(_) => None,
        }
    }

    pub fn alignment(&self, ty: Ty) -> u64 {
        match self.shape(ty) {
            Shape::Complex(float) => float.size(),
            Shape::Array(element, _) => self.alignment(element),
            Shape::Record(_) => self.body(ty).map_or(1, |body| body.alignment),
            _ => self.size(ty).unwrap_or(1),
        }
    }

    /// The members that lead to the named one, through anonymous structs and unions: each one's index
    /// in its record, and itself.
    pub fn find_member(&self, ty: Ty, name: Symbol) -> Option<Vec<(usize, Member)>> {
        self.body(ty)?.members.iter().enumerate().find_map(|(index, member)| {
            let mut path = match member.name {
                Some(own) => (own == name).then(Vec::new)?,
                None => self.find_member(member.ty, name)?,
            };
            path.insert(0, (index, *member));
            Some(path)
        })
    }

    pub fn member_names(&self, ty: Ty) -> Vec<Symbol> {
        let names =
            |member: &Member| member.name.map_or_else(|| self.member_names(member.ty), |name| vec![name]);
        self.body(ty).map_or(Vec::new(), |body| body.members.iter().flat_map(names).collect())
    }

    /// The type that two arithmetic operands are converted to. Both are already promoted.
    pub fn common(&mut self, a: Ty, b: Ty) -> Ty {
        match (self.precision(a).max(self.precision(b)), self.integer(a), self.integer(b)) {
            (Some(float), ..) if self.is_complex(a) || self.is_complex(b) => self.make(Shape::Complex(float)),
            (Some(float), ..) => Ty::real(float),
            (None, Some(a), Some(b)) => Ty::of(a.common(b)),
            _ => a,
        }
    }

    pub fn compatible(&self, a: Ty, b: Ty, likeness: Likeness) -> bool {
        let mut steps = COMPARISON_STEPS;
        self.compare(a, b, likeness, &mut steps)
    }

    fn compare(&self, a: Ty, b: Ty, likeness: Likeness, steps: &mut u32) -> bool {
        // Typedefs can make a type that is exponentially large when written out.
        if a == b || *steps == 0 {
            return true;
        }
        *steps -= 1;
        if likeness == Likeness::Exact && self.qualifiers(a) != self.qualifiers(b) {
            return false;
        }
        match (self.shape(a), self.shape(b)) {
            (a, b) if a == b => true,
            (Shape::Pointer(a), Shape::Pointer(b)) => self.compare(a, b, likeness, steps),
            (Shape::Array(_, Extent::Fixed(a)), Shape::Array(_, Extent::Fixed(b))) if a != b => false,
            (Shape::Array(a, _), Shape::Array(b, _)) => self.compare(a, b, likeness, steps),
            (Shape::Function(a), Shape::Function(b)) => {
                let (a, b) = (&self.signatures[a], &self.signatures[b]);
                let mut pairs = a.parameters.iter().zip(&b.parameters);
                self.compare(a.result, b.result, likeness, steps)
                    && (!a.prototyped
                        || !b.prototyped
                        || (a.parameters.len(), a.variadic) == (b.parameters.len(), b.variadic)
                            && pairs.all(|(a, b)| self.compare(a.ty, b.ty, likeness, steps)))
            }
            (Shape::Record(a), Shape::Record(b)) => {
                let (a, b) = (&self.records[a], &self.records[b]);
                likeness == Likeness::Loose && a.tag == b.tag && a.is_union == b.is_union
            }
            (Shape::Enum(_), Shape::Enum(_)) if likeness == Likeness::Exact => false,
            _ => match (self.integer(a), self.integer(b)) {
                (Some(a), Some(b)) => a == b || (likeness == Likeness::Loose && a.bits() == b.bits()),
                _ => false,
            },
        }
    }
}

const COMPARISON_STEPS: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// As the standard defines it.
    Exact,
    /// Near enough to work: qualifiers and signs aside, and structs by their tags, as across files.
    Loose,
}
