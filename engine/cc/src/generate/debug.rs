//! The table of types that findings and the debugger read.

use super::Generator;
use super::frame::Home;
use crate::bytecode::{Length, Member, Type, TypeId, TypeKind};
use crate::limits;
use crate::types::{Extent, Integer, Shape, Ty};

impl Generator<'_, '_> {
    /// Types may be linked in long chains, so they are described from a queue.
    pub(super) fn type_id(&mut self, ty: Ty) -> TypeId {
        *self.type_ids.entry(ty).or_insert_with(|| {
            let id = TypeId(self.program.types.len() as u32);
            self.program.types.push(Type { name: String::new(), size: 0, kind: TypeKind::Void });
            self.waiting_types.push((ty, id));
            id
        })
    }

    /// Call this while the frame is still that of the function that used the types.
    pub(super) fn describe_waiting_types(&mut self) {
        while let Some((ty, id)) = self.waiting_types.pop().filter(|_| self.parts <= limits::PROGRAM_PARTS) {
            let (name, size) =
                (self.module.types.name(ty, &self.context.symbols), self.module.types.size(ty));
            self.parts += 1 + name.len() / 64;
            self.program.types[id.index()] = Type { name, size: size.unwrap_or(0), kind: self.type_kind(ty) };
        }
    }

    fn type_kind(&mut self, ty: Ty) -> TypeKind {
        let types = &self.module.types;
        match types.shape(ty) {
            Shape::Void => TypeKind::Void,
            Shape::Integer(Integer::Bool) => TypeKind::Bool,
            Shape::Integer(Integer::Char) => TypeKind::Char,
            Shape::Integer(integer) => TypeKind::Number(integer.scalar()),
            Shape::Float(float) => TypeKind::Number(float.scalar()),
            Shape::Complex(float) => TypeKind::Complex(float.scalar()),
            Shape::Enum(index) => {
                let constants = types.enums[index].constants.iter();
                self.parts += constants.len();
                let constants = constants.map(|&(name, value)| (self.context.text(name).to_owned(), value));
                TypeKind::Enum(types.enums[index].held_as.scalar(), constants.collect())
            }
            Shape::Pointer(pointee) => TypeKind::Pointer(self.type_id(pointee)),
            Shape::Array(element, extent) => TypeKind::Array(self.type_id(element), self.length(extent)),
            Shape::Function(_) => TypeKind::Function,
            Shape::Record(_) => {
                let Some(body) = types.body(ty) else { return TypeKind::Void };
                self.parts += body.members.len();
                let members = body.members.iter().map(|member| Member {
                    name: member.name.map_or("", |name| self.context.text(name)).into(),
                    ty: self.type_id(member.ty),
                    offset: member.offset,
                    bits: member.bits,
                });
                if types.is_union(ty) {
                    TypeKind::Union(members.collect())
                } else {
                    TypeKind::Struct(members.collect())
                }
            }
        }
    }

    fn length(&self, extent: Extent) -> Length {
        match extent {
            Extent::Fixed(length) => Length::Fixed(length),
            Extent::Variable(_, local) => match self.frame.homes.get(local.0 as usize) {
                Some(Home::Register(register, _)) => Length::InRegister(*register),
                _ => Length::Unknown,
            },
            Extent::Unknown | Extent::Unspecified => Length::Unknown,
        }
    }
}
