//! The variables that a rank can see, where their values are, and the heap blocks that they lead to.

use std::collections::{BTreeMap, VecDeque};

use ranklab_cc::bytecode::{
    Home, Length, Op, Register, StaticId, Symbol, TypeId, TypeKind, Variable, VariableId,
};

use crate::Vm;
use crate::memory::{Marked, Owner, UNSET};
use crate::run::Frame;

/// How many values the search for heap blocks looks at, and how many elements of one array.
const SEARCH_EFFORT: usize = 8192;
const ELEMENTS_SEARCHED: u64 = 2048;
const FRAMES_SEARCHED: usize = 16;
/// A block that takes a longer expression to reach is left unnamed.
const LONGEST_NAME: usize = 200;

/// Something that a C expression names.
#[derive(Clone)]
pub(crate) struct Named<'a> {
    pub name: String,
    pub ty: TypeId,
    pub location: Location,
    /// Holds the lengths of variable-length arrays in the type.
    pub frame: Option<&'a Frame>,
}

#[derive(Clone, Copy)]
pub(crate) enum Location {
    Register(Marked),
    /// 0 for a variable that has not been used yet.
    Memory(u64),
}

impl Vm {
    /// The variables of a frame that are declared and in scope, in order of declaration.
    pub(crate) fn visible(&self, frame: &Frame) -> impl Iterator<Item = (VariableId, &Variable)> + use<'_> {
        let function = self.image.function(frame.function);
        let mut before = function.code.iter().take(frame.pc + 1).rev();
        let statement = before
            .find_map(|at| if let Op::Statement(scope) = at.op { Some((scope, at.place)) } else { None });
        let scope = statement.map(|(scope, _)| scope).unwrap_or_default();
        let scopes: Vec<_> =
            std::iter::successors(Some(scope), |scope| function.scopes.get(scope.index())?.parent).collect();
        let variables = function
            .variables
            .iter()
            .enumerate()
            .map(|(index, variable)| (VariableId(index as u32), variable));
        variables.filter(move |(id, variable)| {
            let declared =
                statement.map_or(id.0 < function.parameters.into(), |(_, place)| variable.place < place);
            declared && !variable.name.is_empty() && scopes.contains(&variable.scope)
        })
    }

    pub(crate) fn locals<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = Named<'a>> {
        self.visible(frame).map(move |(id, variable)| {
            let location = match variable.home {
                Home::Register(register) => Location::Register(self.register(frame, register)),
                Home::Static(id) => Location::Memory(self.image.address_of(Symbol::Static(id))),
                Home::Memory(_) | Home::Sized => Location::Memory(self.local_address(frame, id)),
            };
            Named { name: variable.name.clone(), ty: variable.ty, location, frame: Some(frame) }
        })
    }

    pub(crate) fn globals(&self) -> impl Iterator<Item = Named<'_>> {
        let statics = self.image.program().statics.iter().enumerate();
        statics.filter(|(index, object)| !object.name.is_empty() && self.image.is_global[*index]).map(
            |(index, object)| {
                let location =
                    Location::Memory(self.image.address_of(Symbol::Static(StaticId(index as u32))));
                Named { name: object.name.clone(), ty: object.ty, location, frame: None }
            },
        )
    }

    pub(crate) fn local_address(&self, frame: &Frame, variable: VariableId) -> u64 {
        self.registers[frame.base + self.image.plans[frame.function.index()].local(variable).register]
    }

    /// The variable that lives in a register of the top frame.
    pub(crate) fn register_name(&self, register: Register) -> Option<&str> {
        let found =
            self.visible(self.frames.last()?).find(|(_, variable)| variable.home == Home::Register(register));
        found.map(|(_, variable)| variable.name.as_str())
    }

    pub(crate) fn size_of(&self, ty: TypeId, frame: Option<&Frame>) -> u64 {
        let ty = self.image.program().ty(ty);
        match ty.kind {
            TypeKind::Array(element, length) if ty.size == 0 => {
                self.length(length, frame).saturating_mul(self.size_of(element, frame))
            }
            _ => ty.size,
        }
    }

    pub(crate) fn length(&self, length: Length, frame: Option<&Frame>) -> u64 {
        match (length, frame) {
            (Length::Fixed(length), _) => length,
            (Length::InRegister(register), Some(frame)) => {
                self.registers.get(frame.base + register.index()).copied().unwrap_or(0)
            }
            _ => 0,
        }
    }

    pub(crate) fn value_at(&self, location: Location, size: u64) -> Marked {
        match location {
            Location::Register(value) => value,
            Location::Memory(address) => {
                self.memory.load(address, size.min(8)).unwrap_or(Marked { bits: 0, mark: UNSET })
            }
        }
    }

    /// Heap blocks by base, each as the nearest pointer to its start: that pointer's expression, the
    /// type it points to, and the block's address. The search ends early once it has `wanted`.
    pub(crate) fn heap_pointers(&self, wanted: Option<u64>) -> BTreeMap<u64, Named<'_>> {
        let frames = self.frames.iter().rev().take(FRAMES_SEARCHED);
        let mut waiting: VecDeque<_> =
            frames.flat_map(|frame| self.locals(frame)).chain(self.globals()).take(SEARCH_EFFORT).collect();
        let (mut found, mut effort) = (BTreeMap::new(), waiting.len());
        while let Some(value) = waiting.pop_front() {
            let parts = match (&self.image.program().ty(value.ty).kind, value.location) {
                (TypeKind::Pointer(pointee), location) => {
                    let address = self.value_at(location, 8).value();
                    let block = self.memory.object(address).filter(|object| object.owner == Owner::Heap);
                    let Some(block) =
                        block.filter(|block| block.base == address && !found.contains_key(&address))
                    else {
                        continue;
                    };
                    let pointer = Named { ty: *pointee, location: Location::Memory(address), ..value };
                    let count = block.size.checked_div(self.size_of(*pointee, pointer.frame)).unwrap_or(0);
                    let parts = match count {
                        _ if effort > SEARCH_EFFORT => Vec::new(),
                        1 if self.is_struct(*pointee) => self.members(&pointer, address, "->"),
                        _ => self.elements(&pointer, address, *pointee, count),
                    };
                    found.insert(address, pointer);
                    if wanted == Some(address) {
                        break;
                    }
                    parts
                }
                _ if effort > SEARCH_EFFORT => continue,
                (TypeKind::Array(element, length), Location::Memory(address)) => {
                    self.elements(&value, address, *element, self.length(*length, value.frame))
                }
                (TypeKind::Struct(_), Location::Memory(address)) => self.members(&value, address, "."),
                _ => continue,
            };
            effort += parts.len();
            waiting.extend(parts.into_iter().filter(|part| part.name.len() <= LONGEST_NAME));
        }
        found
    }

    pub(crate) fn is_struct(&self, ty: TypeId) -> bool {
        matches!(self.image.program().ty(ty).kind, TypeKind::Struct(_))
    }

    fn elements<'a>(&self, array: &Named<'a>, address: u64, ty: TypeId, count: u64) -> Vec<Named<'a>> {
        let (size, count) = (self.size_of(ty, array.frame), if self.may_point(ty) { count } else { 0 });
        let element = |index: u64| Named {
            name: format!("{}[{index}]", array.name),
            ty,
            location: Location::Memory(address.wrapping_add(index.wrapping_mul(size))),
            frame: array.frame,
        };
        (0..count.min(ELEMENTS_SEARCHED)).map(element).collect()
    }

    fn members<'a>(&self, whole: &Named<'a>, address: u64, operator: &str) -> Vec<Named<'a>> {
        let TypeKind::Struct(members) = &self.image.program().ty(whole.ty).kind else { return Vec::new() };
        let members = members.iter().filter(|member| !member.name.is_empty() && self.may_point(member.ty));
        let named = members.map(|member| Named {
            name: format!("{}{operator}{}", whole.name, member.name),
            ty: member.ty,
            location: Location::Memory(address.wrapping_add(member.offset)),
            frame: whole.frame,
        });
        named.collect()
    }

    /// Whether a value of this type is worth searching for pointers. It looks one struct deep.
    fn may_point(&self, ty: TypeId) -> bool {
        let innermost = |mut ty| loop {
            match &self.image.program().ty(ty).kind {
                TypeKind::Array(element, _) => ty = *element,
                kind => break kind,
            }
        };
        match innermost(ty) {
            TypeKind::Struct(members) => members
                .iter()
                .any(|member| matches!(innermost(member.ty), TypeKind::Pointer(_) | TypeKind::Struct(_))),
            kind => matches!(kind, TypeKind::Pointer(_)),
        }
    }
}
