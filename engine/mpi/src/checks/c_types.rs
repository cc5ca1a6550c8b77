//! Compares a buffer's C type with the MPI datatype that describes it.

use std::rc::Rc;

use ranklab_cc::bytecode::{Program, Scalar, TypeId, TypeKind};
use ranklab_trace::{Finding, Kind, Value, text};
use ranklab_vm::Vm;

use crate::api::Call;
use crate::buffer::{Argument, Buffer};
use crate::objects::datatype::{Class, Datatype, PREDEFINED, Predefined};

/// The datatype that each buffer argument was last checked with.
#[derive(Clone, Default)]
pub struct Checked {
    /// By call site, each with its index.
    sites: Vec<Vec<(u8, Rc<Datatype>)>>,
}

impl Checked {
    #[inline(always)]
    pub fn has(&self, buffer: &Buffer) -> bool {
        self.last(buffer.argument).is_some_and(|last| Rc::ptr_eq(last, &buffer.amount.datatype.datatype))
    }

    #[inline(always)]
    pub fn last(&self, argument: Argument) -> Option<&Rc<Datatype>> {
        let arguments = self.sites.get(argument.site.index())?;
        arguments.iter().find(|(index, _)| *index == argument.index).map(|(_, datatype)| datatype)
    }

    fn insert(&mut self, buffer: &Buffer) {
        let Argument { site, index } = buffer.argument;
        self.sites.resize(self.sites.len().max(site.index() + 1), Vec::new());
        self.sites[site.index()].retain(|(known, _)| *known != index);
        self.sites[site.index()].push((index, buffer.amount.datatype.datatype.clone()));
    }
}

const MOST_SCALARS_COMPARED: usize = 64;

/// What C has at some offset.
#[derive(Clone, Copy)]
enum Found {
    Start(TypeId),
    /// Padding, or the middle of a member.
    Nothing,
    /// A union, bit-fields or `void`: anything may be right.
    Unknown,
}

impl Call<'_> {
    pub fn check_c_type(&mut self, buffer: &Buffer) {
        if self.world.checked_types.has(buffer) {
            return;
        }
        self.world.checked_types.insert(buffer);
        if let Some(finding) = self.c_type_mismatch(buffer) {
            self.warn(finding);
        }
    }

    fn c_type_mismatch(&self, buffer: &Buffer) -> Option<Finding> {
        let program = self.world.program();
        let pointee = buffer.argument.source(program)?.pointee;
        let Misfit { address, found, datatype } =
            first_misfit(&self.process().vm, program, buffer, buffer.address, pointee)?;
        let text = match found {
            Some(ty) => {
                let (proper, ty) = (datatype_for(program, ty), program.ty(ty));
                let case = match ty.kind {
                    TypeKind::Pointer(_) => "pointer",
                    _ if buffer.amount.datatype.leaf.is_none() => "mixed",
                    _ => "number",
                };
                let proper = Value::code(proper.map_or("MPI_BYTE", |entry| entry.name));
                text!(
                    "mpi-c-type",
                    case = Value::variant(case),
                    c_type = Value::code(&ty.name),
                    proper = proper
                )
            }
            None => text!("mpi-c-layout"),
        };
        let text = text
            .with("function", Value::code(self.function().name))
            .with("buffer", Value::code(buffer.argument.spelling(program)))
            .with("what", self.process().vm.describe(address))
            .with("datatype", Value::code(datatype.name));
        let finding = Finding::new(Kind::TypeMismatch, text).at(self.place());
        Some(match self.process().vm.object_at(address) {
            Some(object) => finding.label(object.made_at, text!("mpi-label-made")),
            None => finding,
        })
    }
}

/// A value of the datatype where C has none of that type.
pub struct Misfit {
    pub address: u64,
    /// The C type that starts there, if any does.
    pub found: Option<TypeId>,
    pub datatype: &'static Predefined,
}

/// The program reaches the buffer from `pointer`, which it has declared to point at a `pointee`.
pub fn first_misfit(
    vm: &Vm,
    program: &Program,
    buffer: &Buffer,
    pointer: u64,
    pointee: Option<TypeId>,
) -> Option<Misfit> {
    // Through `void *` or `char *` only a declared variable has a type; on the heap they are raw storage.
    let typed = pointee.map(|pointee| element(program, pointee)).filter(|ty| !is_raw(program, *ty));
    let base = |address| vm.object_at(address).map(|object| object.base);
    let mut packed = 0;
    for _ in 0..MOST_SCALARS_COMPARED {
        if packed >= buffer.bytes() {
            break;
        }
        let scalar = buffer.amount.datatype.scalar_at(packed);
        let address = buffer.address.wrapping_add_signed(scalar.offset);
        let declared = vm
            .object_at(address)
            .and_then(|object| Some((element(program, object.ty?), address.wrapping_sub(object.base))));
        let is_lone_member = |ty| packed > 0 && !matches!(program.ty(ty).kind, TypeKind::Struct(_));
        let found = match (declared, typed) {
            (Some((ty, offset)), _) if typed.is_none() || !is_raw(program, ty) => find(program, ty, offset),
            (_, Some(ty)) if !is_lone_member(ty) && address >= pointer && base(address) == base(pointer) => {
                find(program, ty, address.wrapping_sub(pointer))
            }
            _ => Found::Unknown,
        };
        if !fits(program, found, scalar.datatype) {
            let found = if let Found::Start(ty) = found { Some(ty) } else { None };
            return Some(Misfit { address, found, datatype: scalar.datatype });
        }
        packed += scalar.datatype.size;
    }
    None
}

/// The predefined datatype for a C type, or for the elements of an array.
pub fn datatype_for(program: &Program, ty: TypeId) -> Option<&'static Predefined> {
    let ty = program.ty(element(program, ty));
    let alike =
        || PREDEFINED.iter().find(|entry| entry.size == ty.size && class_of(&ty.kind) == Some(entry.class));
    PREDEFINED.iter().find(|entry| entry.c_type == ty.name).or_else(alike).copied()
}

/// What an array is an array of, through all dimensions.
fn element(program: &Program, ty: TypeId) -> TypeId {
    match program.ty(ty).kind {
        TypeKind::Array(inner, _) => element(program, inner),
        _ => ty,
    }
}

fn is_raw(program: &Program, ty: TypeId) -> bool {
    matches!(program.ty(ty).kind, TypeKind::Void | TypeKind::Char | TypeKind::Number(Scalar::U8))
}

/// What lies `offset` bytes into a run of values of the type.
fn find(program: &Program, ty: TypeId, offset: u64) -> Found {
    let id = element(program, ty);
    let ty = program.ty(id);
    let Some(offset) = offset.checked_rem(ty.size) else { return Found::Unknown };
    match &ty.kind {
        TypeKind::Void | TypeKind::Union(_) | TypeKind::Function => Found::Unknown,
        TypeKind::Struct(members)
            if members.iter().any(|member| member.bits.is_some() || program.ty(member.ty).size == 0) =>
        {
            Found::Unknown
        }
        TypeKind::Struct(members) => {
            let member = members
                .iter()
                .find(|member| (member.offset..member.offset + program.ty(member.ty).size).contains(&offset));
            member.map_or(Found::Nothing, |member| find(program, member.ty, offset - member.offset))
        }
        TypeKind::Complex(_) if offset == ty.size / 2 => Found::Start(id),
        _ if offset == 0 => Found::Start(id),
        _ => Found::Nothing,
    }
}

fn class_of(kind: &TypeKind) -> Option<Class> {
    Some(match kind {
        TypeKind::Bool => Class::Bool,
        TypeKind::Char => Class::Char,
        TypeKind::Complex(_) => Class::Complex,
        TypeKind::Enum(..) | TypeKind::Number(Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::I64) => {
            Class::Signed
        }
        TypeKind::Number(Scalar::U8 | Scalar::U16 | Scalar::U32 | Scalar::U64) => Class::Unsigned,
        TypeKind::Number(_) => Class::Float,
        _ => return None,
    })
}

/// Types fit if they are represented alike, as `long` and `long long` are.
fn fits(program: &Program, found: Found, datatype: &Predefined) -> bool {
    let ty = match found {
        _ if matches!(datatype.class, Class::Byte | Class::Packed) => return true,
        Found::Unknown => return true,
        Found::Nothing => return false,
        Found::Start(ty) => program.ty(ty),
    };
    let is_integer = |class| {
        matches!(class, Class::Signed | Class::Unsigned | Class::Char | Class::WideChar | Class::Bool)
    };
    match (class_of(&ty.kind), datatype.class) {
        // An address may travel as a number.
        (None, _) => datatype.name == "MPI_AINT",
        // A complex number is laid out as two reals.
        (Some(Class::Complex), Class::Float) => ty.size == 2 * datatype.size,
        (Some(Class::Float), Class::Complex) => 2 * ty.size == datatype.size,
        _ if ty.size != datatype.size => false,
        (Some(own), other) if is_integer(own) && is_integer(other) => {
            let signs_differ =
                matches!((own, other), (Class::Signed, Class::Unsigned) | (Class::Unsigned, Class::Signed));
            !signs_differ || ty.size == 1 || matches!(ty.kind, TypeKind::Enum(..))
        }
        (own, other) => own == Some(other),
    }
}
