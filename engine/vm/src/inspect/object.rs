//! The variable or heap block that a buffer lies in, as a row of scalars.

use ranklab_cc::bytecode::{TypeId, TypeKind};
use ranklab_trace::{Object, ObjectScalar, Value};

use super::{part, scalar_size};
use crate::Vm;
use crate::explain::{Location, Named};

const MOST_SCALARS: usize = 2048;

impl Vm {
    /// `pointee` types a heap block that no variable leads to, or only a `void *`. Of a large
    /// object, the scalars start with the row that holds the address `lowest`.
    pub fn object_around(&self, address: u64, lowest: u64, pointee: Option<TypeId>) -> Option<Object> {
        let object = self.memory.object(address).filter(|object| self.is_live(object.base))?;
        let view = self.view(object).filter(|view| self.size_of(view.ty, view.frame) > 0);
        let (ty, frame) =
            view.as_ref().map(|view| (view.ty, view.frame)).or(pointee.map(|ty| (ty, self.frames.last())))?;
        let first = Named { name: String::new(), ty, location: Location::Memory(object.base), frame };
        let (mut dimensions, element) = self.dimensions(ty, &first);
        if view.as_ref().is_none_or(|view| view.indexed) {
            dimensions.insert(0, self.elements_from(object.base, &first));
        }
        let element_size = self.size_of(element, frame).max(1);
        let mut scalars = Vec::new();
        let (elements, row) = (object.size / element_size, dimensions.iter().skip(1).product::<u64>().max(1));
        let skipped = lowest.wrapping_sub(object.base).min(object.size) / element_size / row * row;
        let skipped = if elements <= MOST_SCALARS as u64 / 2 { 0 } else { skipped };
        for offset in (skipped..elements).take(MOST_SCALARS).map(|index| index * element_size) {
            self.flatten(&part(&first, object.base, offset, element), object.base, &mut scalars);
        }
        Some(Object {
            name: if let Value::Code(name) = self.describe_object(address) { name } else { String::new() },
            c_type: self.image.program().ty(element).name.clone(),
            element_size,
            dimensions,
            start: address.wrapping_sub(object.base) as i64,
            scalars,
        })
    }

    /// Appends a value's scalars, each with its path from the value's own name.
    fn flatten(&self, value: &Named, base: u64, into: &mut Vec<ObjectScalar>) {
        let (Location::Memory(address), true) = (value.location, into.len() < MOST_SCALARS) else { return };
        let mut inner =
            |offset, ty, name| self.flatten(&Named { name, ..part(value, address, offset, ty) }, base, into);
        let ty = self.image.program().ty(value.ty);
        match &ty.kind {
            TypeKind::Array(element, length) => {
                for index in (0..self.length(*length, value.frame)).take(MOST_SCALARS) {
                    inner(
                        index * self.size_of(*element, value.frame),
                        *element,
                        format!("{}[{index}]", value.name),
                    );
                }
            }
            TypeKind::Struct(members) | TypeKind::Union(members) => {
                let shown = if matches!(ty.kind, TypeKind::Union(_)) { 1 } else { members.len() };
                for member in
                    members.iter().take(shown).filter(|member| member.bits.is_none_or(|bits| bits.shift == 0))
                {
                    let dot = if value.name.is_empty() || member.name.is_empty() { "" } else { "." };
                    inner(member.offset, member.ty, format!("{}{dot}{}", value.name, member.name));
                }
            }
            kind => {
                let size =
                    if let TypeKind::Complex(scalar) = kind { scalar_size(*scalar) } else { ty.size.max(1) };
                for address in (address..address + ty.size.max(1)).step_by(size as usize) {
                    let (sample, _) = self.sample(value.ty, Location::Memory(address));
                    into.push(ObjectScalar {
                        offset: address - base,
                        size,
                        member: value.name.clone(),
                        before: sample,
                        after: sample,
                    });
                }
            }
        }
    }
}
