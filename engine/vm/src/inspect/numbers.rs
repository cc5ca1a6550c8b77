//! A whole array of numbers, for a picture of it.

use ranklab_cc::bytecode::{TypeId, TypeKind};
use ranklab_trace::{Numbers, Sample};

use super::part;
use crate::Vm;
use crate::explain::{Location, Named};

const MOST_MEMBERS: usize = 16;
const FEWEST_NUMBERS: u64 = 4;

pub(super) struct Shape {
    /// Where each row starts, if rows are reached through pointers; otherwise the one start of all.
    starts: Vec<u64>,
    dimensions: Vec<u64>,
    element_size: u64,
    /// The numbers in one element: name, offset and type.
    members: Vec<(String, u64, TypeId)>,
}

impl Vm {
    /// The array that a variable is or points to, with at most `most` numbers.
    pub fn numbers(&self, name: &str, most: u64) -> Option<Numbers> {
        let variables =
            self.frames.iter().rev().take(64).flat_map(|frame| self.locals(frame)).chain(self.globals());
        let shape = variables.filter(|variable| variable.name == name).find_map(|variable| {
            match self.image.program().ty(variable.ty).kind {
                TypeKind::Pointer(ty) => self
                    .shape_of_block(self.value_at(variable.location, 8).value(), &Named { ty, ..variable }),
                _ => self.shape_of_array(&variable),
            }
        });
        let in_heap = || self.heap_pointers(None).into_iter().find(|(_, first)| first.name == name);
        let Shape { starts, mut dimensions, element_size, members } =
            shape.or_else(|| in_heap().and_then(|(base, first)| self.shape_of_block(base, &first)))?;
        let row: u64 = dimensions[1..].iter().product();
        dimensions[0] = dimensions[0].min(most / (row * members.len() as u64));
        let mut values = Vec::new();
        for index in 0..dimensions[0] * row {
            let address = match starts[..] {
                [start] => start + index * element_size,
                _ => starts[(index / row) as usize] + index % row * element_size,
            };
            values.extend(members.iter().map(|(_, offset, ty)| {
                match self.sample(*ty, Location::Memory(address + offset)).0 {
                    Sample::Signed(value) => value as f32,
                    Sample::Unsigned(value) => value as f32,
                    Sample::Float(value) => value,
                    Sample::Double(value) => value as f32,
                    Sample::Char(value) => value.into(),
                    Sample::Uninitialized => f32::NAN,
                }
            }));
        }
        let members: Vec<String> =
            members.into_iter().map(|(name, ..)| name).filter(|name| !name.is_empty()).collect();
        dimensions.extend(Some(members.len() as u64).filter(|count| *count > 0));
        Some(Numbers { rank: self.rank, dimensions, members, values })
    }

    pub(super) fn shape_of_array(&self, array: &Named) -> Option<Shape> {
        let (TypeKind::Array(element, length), Location::Memory(address)) =
            (&self.image.program().ty(array.ty).kind, array.location)
        else {
            return None;
        };
        self.shape(address, self.length(*length, array.frame), &part(array, address, 0, *element))
    }

    pub(super) fn shape_of_block(&self, address: u64, first: &Named) -> Option<Shape> {
        self.shape(address, self.elements_from(address, first), first).filter(|_| self.is_live(address))
    }

    fn shape(&self, address: u64, length: u64, first: &Named) -> Option<Shape> {
        let (inner, mut element) = self.dimensions(first.ty, first);
        let (mut starts, mut dimensions) = (vec![address], [vec![length], inner].concat());
        if let (TypeKind::Pointer(pointee), 1) = (&self.image.program().ty(element).kind, dimensions.len()) {
            element = *pointee;
            starts = (0..length.min(1 << 12))
                .map(|row| self.value_at(Location::Memory(address + 8 * row), 8).value())
                .collect();
            starts.truncate(starts.iter().take_while(|start| self.is_live(**start)).count());
            // Rows may be blocks of their own, or follow each other in one.
            let size = self.size_of(element, first.frame).max(1);
            let to_ends =
                starts.iter().map(|start| self.elements_from(*start, &part(first, *start, 0, element)));
            let to_next = starts.windows(2).map(|pair| pair[0].abs_diff(pair[1]) / size);
            dimensions = vec![starts.len() as u64, to_ends.chain(to_next).min()?];
        }
        let mut members = Vec::new();
        self.numeric_members(element, 0, String::new(), &mut members);
        let numbers =
            dimensions.iter().fold(members.len() as u64, |product, length| product.saturating_mul(*length));
        (numbers >= FEWEST_NUMBERS).then(|| Shape {
            starts,
            dimensions,
            element_size: self.size_of(element, first.frame),
            members,
        })
    }

    fn numeric_members(&self, ty: TypeId, offset: u64, name: String, into: &mut Vec<(String, u64, TypeId)>) {
        let program = self.image.program();
        match &program.ty(ty).kind {
            // Arrays of handles and statuses are nothing to look at.
            _ if into.len() == MOST_MEMBERS || program.ty(ty).name.starts_with("MPI_") => {}
            TypeKind::Number(_) | TypeKind::Bool | TypeKind::Enum(..) => into.push((name, offset, ty)),
            TypeKind::Array(element, length) => {
                (0..self.length(*length, None)).take(MOST_MEMBERS).for_each(|index| {
                    self.numeric_members(
                        *element,
                        offset + index * program.ty(*element).size,
                        format!("{name}[{index}]"),
                        into,
                    );
                })
            }
            TypeKind::Struct(members) => {
                members.iter().filter(|member| member.bits.is_none()).for_each(|member| {
                    let dot = if name.is_empty() { "" } else { "." };
                    self.numeric_members(
                        member.ty,
                        offset + member.offset,
                        format!("{name}{dot}{}", member.name),
                        into,
                    );
                })
            }
            _ => {}
        }
    }
}
