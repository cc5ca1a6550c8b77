//! Names for memory as the program would write them: `halo[3]`, `p.mass`, `rows[2][7]`.

use std::fmt::Write;

use ranklab_cc::bytecode::{TypeId, TypeKind};
use ranklab_trace::{Value, text};

use crate::Vm;
use crate::memory::{Object, Owner};
use crate::run::Frame;

/// An object as the program reaches it.
pub(crate) struct View<'a> {
    pub name: String,
    /// Of the elements, if it is indexed; otherwise of the whole.
    pub ty: TypeId,
    pub indexed: bool,
    pub frame: Option<&'a Frame>,
}

impl Vm {
    /// How to name the bytes at an address to a learner. For a heap block this searches the variables.
    pub fn describe(&self, address: u64) -> Value {
        let Some(object) = self.memory.object(address) else { return Value::code(format!("{address:#x}")) };
        match self.view(object) {
            Some(view) => Value::Code(self.path(&view, object, address)),
            None => self.unnamed(object),
        }
    }

    /// Like [`Self::describe`], for the whole object: `halo`.
    pub fn describe_object(&self, address: u64) -> Value {
        let Some(object) = self.memory.object(address) else { return self.describe(address) };
        self.view(object).map_or_else(|| self.unnamed(object), |view| Value::Code(view.name))
    }

    pub(super) fn declaration(&self, object: &Object) -> Option<(&str, TypeId)> {
        match object.owner {
            Owner::Static(id) => {
                Some(&self.image.program().statics[id.index()]).map(|found| (&*found.name, found.ty))
            }
            Owner::Variable(function, variable) => {
                Some(&self.image.function(function).variables[variable.index()])
                    .map(|found| (&*found.name, found.ty))
            }
            _ => None,
        }
    }

    pub(crate) fn view(&self, object: &Object) -> Option<View<'_>> {
        if object.owner == Owner::Heap {
            let pointer = self.heap_pointers(Some(object.base)).remove(&object.base)?;
            return Some(View { name: pointer.name, ty: pointer.ty, indexed: true, frame: pointer.frame });
        }
        let (name, ty) = self.declaration(object).filter(|(name, _)| !name.is_empty())?;
        let frame = self.frames.iter().rev().find(|frame| {
            matches!(object.owner, Owner::Variable(function, variable)
                if function == frame.function && self.local_address(frame, variable) == object.base)
        });
        Some(match self.image.program().ty(ty).kind {
            TypeKind::Array(element, _) => View { name: name.into(), ty: element, indexed: true, frame },
            _ => View { name: name.into(), ty, indexed: false, frame },
        })
    }

    /// The expression for the smallest part of the object that holds the address. It may be outside.
    pub(super) fn path(&self, view: &View, object: &Object, address: u64) -> String {
        let (mut path, mut ty) = (view.name.clone(), view.ty);
        let mut offset = address.wrapping_sub(object.base) as i64;
        let alone = object.size == self.size_of(ty, view.frame) && (offset as u64) < object.size;
        let through_pointer = object.owner == Owner::Heap && alone && self.is_struct(ty);
        let (mut indexed, mut operator) = if through_pointer { (false, "->") } else { (view.indexed, ".") };
        loop {
            if indexed {
                let Ok(size @ 1..) = i64::try_from(self.size_of(ty, view.frame)) else { return path };
                write!(path, "[{}]", offset.div_euclid(size)).ok();
                offset = offset.rem_euclid(size);
            }
            (ty, indexed) = match &self.image.program().ty(ty).kind {
                TypeKind::Array(element, _) => (*element, true),
                TypeKind::Struct(members) => {
                    let member = members.iter().find(|member| {
                        (offset as u64).wrapping_sub(member.offset) < self.size_of(member.ty, view.frame)
                    });
                    let Some(member) = member.filter(|member| member.bits.is_none()) else { return path };
                    if !member.name.is_empty() {
                        write!(path, "{}{}", std::mem::replace(&mut operator, "."), member.name).ok();
                    }
                    offset -= member.offset as i64;
                    (member.ty, false)
                }
                _ => return path,
            };
        }
    }

    pub(super) fn unnamed(&self, object: &Object) -> Value {
        match object.owner {
            Owner::Heap | Owner::Alloca => text!("vm-the-block", line = object.made_at),
            Owner::Static(_) | Owner::Variable(..) => text!("vm-the-literal", line = object.made_at),
            Owner::VariadicArguments => text!("vm-the-variadic-arguments"),
            Owner::Library => text!("vm-the-library-buffer"),
        }
        .into()
    }
}
