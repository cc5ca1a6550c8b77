//! Places the members of a struct or union as the x86-64 System V ABI does.

use crate::bytecode::BitField;

pub struct Layout {
    is_union: bool,
    /// From `#pragma pack`.
    largest_alignment: Option<u64>,
    end_in_bits: u64,
    pub alignment: u64,
}

/// What decides where one member goes.
pub struct Placement {
    pub size: u64,
    pub natural_alignment: u64,
    /// From `_Alignas` or an attribute; 1 without.
    pub asked_alignment: u64,
    pub packed: bool,
    pub is_named: bool,
}

impl Layout {
    pub fn new(is_union: bool, largest_alignment: Option<u64>, alignment: u64) -> Self {
        Self { is_union, largest_alignment, end_in_bits: 0, alignment }
    }

    pub fn size(&self) -> u64 {
        self.end_in_bits.div_ceil(8).next_multiple_of(self.alignment)
    }

    fn next_bit(&self) -> u64 {
        if self.is_union { 0 } else { self.end_in_bits }
    }

    fn alignment_of(&self, member: &Placement) -> u64 {
        let alignment = if member.packed { 1 } else { member.natural_alignment }.max(member.asked_alignment);
        alignment.min(self.largest_alignment.unwrap_or(alignment))
    }

    /// Gives the member's offset.
    pub fn add(&mut self, member: &Placement) -> u64 {
        let alignment = self.alignment_of(member);
        let offset = self.next_bit().div_ceil(8).next_multiple_of(alignment);
        self.end_in_bits = self.end_in_bits.max(8 * (offset + member.size));
        self.alignment = self.alignment.max(alignment);
        offset
    }

    /// Gives the offset of the unit that holds the bits. Only packed bits may run past that unit's end.
    pub fn add_bits(&mut self, member: &Placement, width: u64) -> (u64, BitField) {
        let (unit, mut start) = (8 * member.size, self.next_bit());
        let packed = member.packed || self.largest_alignment.is_some();
        if member.asked_alignment > 1 {
            start = start.next_multiple_of(8 * self.alignment_of(member));
        }
        if width == 0 || (!packed && start % unit + width > unit) {
            start = start.next_multiple_of(unit);
        }
        self.end_in_bits = self.end_in_bits.max(start + width);
        if member.is_named {
            self.alignment = self.alignment.max(self.alignment_of(member));
        }
        let offset = if packed { start / 8 } else { start / unit * member.size };
        (offset, BitField { shift: (start - 8 * offset) as u8, width: width as u8 })
    }
}
