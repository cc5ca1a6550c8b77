//! Reading and writing. Everything here checks bounds and lifetime, and ignores holds and watches.

use std::ops::Range;
use std::rc::Rc;

use super::object::{PAGE, union};
use super::{Access, AccessError, Memory, address, shadow};
use crate::Data;

/// The mark of a value that was never set. Any other mark is an origin, and 0 is none.
pub const UNSET: u32 = u32::MAX;

/// Up to eight bytes with their mark. In a register, the bits of an unset value say where it came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Marked {
    pub bits: u64,
    pub mark: u32,
}

impl Marked {
    pub fn is_unset(self) -> bool {
        self.mark == UNSET
    }

    /// What the program sees.
    pub fn value(self) -> u64 {
        if self.is_unset() { 0 } else { self.bits }
    }
}

impl From<u64> for Marked {
    fn from(bits: u64) -> Self {
        Self { bits, mark: 0 }
    }
}

/// A long copy goes through a buffer of this size.
const COPY_STEP: u64 = 1 << 16;
/// A struct up to this size is copied without allocating.
const SMALL_COPY: usize = 128;

impl Memory {
    /// Appends the bytes, with their marks.
    #[inline(always)]
    pub fn read_into(&self, address: u64, length: u64, into: &mut Data) -> Result<(), AccessError> {
        // Most messages are one number.
        let number = match length {
            4 if into.is_empty() => self.peek::<4>(address, shadow::OF_VALUE),
            8 if into.is_empty() => self.peek::<8>(address, shadow::OF_VALUE),
            _ => None,
        };
        let Some(bits) = number else { return self.read_pieces_into(address, length, into) };
        *into = Data::from_number(bits, length as usize);
        Ok(())
    }

    fn read_pieces_into(&self, address: u64, length: u64, into: &mut Data) -> Result<(), AccessError> {
        let (object, range) = self.locate(address, length, Access::Read)?;
        let mut next = address;
        for (data, shadow) in object.pieces(range) {
            let (at, bits) = (into.len(), union(shadow));
            into.extend_from_bytes(data);
            if bits & shadow::UNSET != 0 {
                into.mark_unset(at, shadow.iter().map(|byte| byte & shadow::UNSET != 0));
            }
            if bits & shadow::HAS_ORIGIN != 0 {
                for (index, _) in
                    shadow.iter().enumerate().filter(|(_, byte)| *byte & shadow::HAS_ORIGIN != 0)
                {
                    into.set_origin(at + index..at + index + 1, self.origin(next + index as u64));
                }
            }
            next += data.len() as u64;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn write_from(&mut self, address: u64, from: &Data, range: Range<usize>) -> Result<(), AccessError> {
        let written = match from.bytes()[range.clone()] {
            _ if from.has_marks() => None,
            [a, b, c, d] => self.poke::<4>(address, u32::from_le_bytes([a, b, c, d]).into()),
            [a, b, c, d, e, f, g, h] => self.poke::<8>(address, u64::from_le_bytes([a, b, c, d, e, f, g, h])),
            _ => None,
        };
        written.map_or_else(|| self.write_pieces_from(address, from, range), Ok)
    }

    fn write_pieces_from(
        &mut self,
        address: u64,
        from: &Data,
        range: Range<usize>,
    ) -> Result<(), AccessError> {
        self.write_bytes(address, &from.bytes()[range.clone()])?;
        let (unset, origins) = (from.unset(range.clone()), from.origins(range));
        if !origins.is_empty() {
            self.set_origins(address, origins)?;
        }
        if unset.contains(&true) {
            let (object, range) = self.locate_mut(address, unset.len() as u64)?;
            object.change(range, |done, data, shadow| {
                for ((byte, shadow), unset) in data.iter_mut().zip(shadow).zip(&unset[done..]) {
                    *byte = if *unset { 0 } else { *byte };
                    *shadow |= if *unset { shadow::UNSET } else { 0 };
                }
            });
        }
        Ok(())
    }

    /// Tells whether all the bytes were initialised.
    pub fn read_bytes(&self, address: u64, into: &mut [u8]) -> Result<bool, AccessError> {
        let (object, range) = self.locate(address, into.len() as u64, Access::Read)?;
        let (mut done, mut bits) = (0, 0);
        for (data, shadow) in object.pieces(range) {
            into[done..][..data.len()].copy_from_slice(data);
            bits |= union(shadow);
            done += data.len();
        }
        Ok(bits & shadow::UNSET == 0)
    }

    pub fn write_bytes(&mut self, address: u64, bytes: &[u8]) -> Result<(), AccessError> {
        let (object, range) = self.locate_mut(address, bytes.len() as u64)?;
        object.change(range, |done, data, shadow| {
            data.copy_from_slice(&bytes[done..][..data.len()]);
            shadow.iter_mut().for_each(|byte| *byte &= !shadow::OF_VALUE);
        });
        Ok(())
    }

    /// The bytes before the first zero, or the first `most` of them.
    pub fn read_string(&self, address: u64, most: u64) -> Result<Vec<u8>, AccessError> {
        let mut bytes = vec![0; self.search(address, most, 0)? as usize];
        self.read_bytes(address, &mut bytes)?;
        Ok(bytes)
    }

    /// How far from `address` the first such byte is, or `most` if it is no nearer.
    pub(crate) fn search(&self, address: u64, most: u64, wanted: u8) -> Result<u64, AccessError> {
        let (object, start) = self.locate(address, most.min(1), Access::Read)?;
        let mut distance = 0;
        for (data, _) in object.pieces(start.start..start.start.saturating_add(most).min(object.size)) {
            match data.iter().position(|byte| *byte == wanted) {
                Some(index) => return Ok(distance + index as u64),
                None => distance += data.len() as u64,
            }
        }
        self.check(address, most.min(distance + 1), Access::Read).map(|()| most)
    }

    /// The address of the first byte that was never set.
    pub fn first_uninitialized(&self, address: u64, length: u64) -> Option<u64> {
        let (object, range) = self.locate(address, length, Access::Read).ok()?;
        Some(object.base + object.find(range, shadow::UNSET)?)
    }

    /// Up to eight bytes. They are unset only if all are, so padding and bit-fields raise no alarm.
    pub(crate) fn load(&self, address: u64, length: u64) -> Result<Marked, AccessError> {
        let (object, range) = self.locate(address, length, Access::Read)?;
        let (mut bits, mut shift, mut common) = (0, 0, u8::MAX);
        for (data, shadow) in object.pieces(range) {
            for (byte, shadow) in data.iter().zip(shadow) {
                bits |= u64::from(*byte) << shift;
                shift += 8;
                common &= shadow;
            }
        }
        Ok(match common & shadow::OF_VALUE {
            0 => bits.into(),
            shadow::HAS_ORIGIN => Marked { bits, mark: self.origin(address) },
            _ => Marked { bits: address, mark: UNSET },
        })
    }

    /// Up to sixteen bytes, of which those past the eighth are zero.
    pub(crate) fn store(&mut self, address: u64, length: u64, value: Marked) -> Result<(), AccessError> {
        self.write_bytes(address, &u128::from(value.value()).to_le_bytes()[..length as usize])?;
        match value.mark {
            0 => Ok(()),
            UNSET => self.set_bits(address, length, shadow::UNSET),
            origin => self.set_origins(address, &[origin; 16][..length as usize]),
        }
    }

    /// The ranges may overlap.
    pub(crate) fn copy(&mut self, to: u64, from: u64, length: u64) -> Result<(), AccessError> {
        let (source, range) = self.locate(from, length, Access::Read)?;
        let first_piece = source.pieces(range).next();
        if length <= SMALL_COPY as u64
            && let Some((data, shadow)) = first_piece
            && data.len() as u64 == length
            && union(shadow) & shadow::OF_VALUE == 0
        {
            let mut buffer = [0; SMALL_COPY];
            let buffer = &mut buffer[..data.len()];
            buffer.copy_from_slice(data);
            return self.write_bytes(to, buffer);
        }
        self.check(to, length, Access::Write)?;
        let (steps, mut buffer) = (length.div_ceil(COPY_STEP), Data::default());
        for step in 0..steps {
            let start = COPY_STEP * if to < from { step } else { steps - 1 - step };
            buffer.clear();
            self.read_into(from + start, COPY_STEP.min(length - start), &mut buffer)?;
            self.write_from(to + start, &buffer, 0..buffer.len())?;
        }
        Ok(())
    }

    /// Copies the start of a block that is about to be freed to a new, unset one. Whole pages are
    /// handed over, so that growing a large block stays quick. Returns how much had to be copied.
    pub(crate) fn move_start(&mut self, to: u64, from: u64, length: u64) -> Result<u64, AccessError> {
        let Ok([new, old]) = self.objects.get_disjoint_mut([to, from].map(address::slot)) else {
            return Ok(0);
        };
        let length = length.min(old.set_extent());
        let moved = new.take_pages(old, length);
        let origins: Vec<_> =
            self.origins.extract_if(from / 256..(from + moved) / 256, |_, _| true).collect();
        self.origins.extend(origins.into_iter().map(|(key, origins)| (key - from / 256 + to / 256, origins)));
        self.in_use += 8 * (moved / PAGE as u64);
        self.copy(to + moved, from + moved, length - moved).map(|()| length - moved)
    }

    /// Zeroing the rest of a large object, as `= {0}` does, takes no memory.
    pub(crate) fn fill(&mut self, address: u64, length: u64, value: u8) -> Result<(), AccessError> {
        self.check(address, length, Access::Write)?;
        let head = length.min(PAGE as u64);
        self.fill_each(address, head, value)?;
        let (object, range) = self.locate(address, length, Access::Write)?;
        let unwritten = object.unwritten_from().filter(|_| value == 0 && range.end == object.size);
        let end = match unwritten {
            Some(from) if self.objects[address::slot(address)].zero_unwritten() => from,
            _ => range.end,
        };
        self.fill_each(address + head, end - range.start - head, value)
    }

    fn fill_each(&mut self, address: u64, length: u64, value: u8) -> Result<(), AccessError> {
        let (object, range) = self.locate_mut(address, length)?;
        object.change(range, |_, data, shadow| {
            data.fill(value);
            shadow.iter_mut().for_each(|byte| *byte &= !shadow::OF_VALUE);
        });
        Ok(())
    }

    /// The interpreter's load: `None` whenever there may be more to do than read.
    #[inline(always)]
    pub(crate) fn peek<const N: usize>(&self, address: u64, forbidden: u8) -> Option<u64> {
        if let Some(object) = self.objects.get(address::slot(address))
            && let Some(bits) = object.peek::<N>(address, forbidden)
        {
            return Some(bits);
        }
        self.peek_elsewhere(address, N as u64, forbidden)
    }

    /// The interpreter's store: `None`, with nothing changed, whenever there may be more to do than write.
    #[inline(always)]
    pub(crate) fn poke<const N: usize>(&mut self, address: u64, value: u64) -> Option<()> {
        self.objects.get_mut(address::slot(address))?.poke::<N>(address, value)
    }

    /// Like [`Self::peek`], for all of an object of `N` bytes. The address is its base, or 0.
    #[inline(always)]
    pub(crate) fn peek_whole<const N: usize>(&self, base: u64) -> Option<u64> {
        self.objects.get(address::slot(base))?.peek_whole::<N>()
    }

    /// The same for [`Self::poke`].
    #[inline(always)]
    pub(crate) fn poke_whole<const N: usize>(&mut self, base: u64, value: u64) -> Option<()> {
        self.objects.get_mut(address::slot(base))?.poke_whole::<N>(value)
    }

    /// Like [`Self::peek`], for any number of bytes.
    pub(crate) fn read_plain(&self, address: u64, into: &mut [u8], forbidden: u8) -> Option<()> {
        let (object, range) = self.locate(address, into.len() as u64, Access::Read).ok()?;
        let mut done = 0;
        for (data, shadow) in object.pieces(range) {
            (union(shadow) & forbidden == 0).then(|| into[done..][..data.len()].copy_from_slice(data))?;
            done += data.len();
        }
        Some(())
    }

    /// Whether writing these bytes would take no new memory, and concern no hold or watch.
    pub(crate) fn is_plain_to_write(&self, address: u64, length: u64) -> bool {
        self.locate(address, length, Access::Write).is_ok_and(|(object, range)| {
            object.growth(range.clone()) == 0
                && !(object.guarded && object.find(range, !shadow::OF_VALUE).is_some())
        })
    }

    /// For read-only objects and pages that were never written.
    #[cold]
    #[inline(never)]
    fn peek_elsewhere(&self, address: u64, length: u64, forbidden: u8) -> Option<u64> {
        let (object, range) = self.locate(address, length, Access::Read).ok()?;
        let (data, shadow) = object.pieces(range).next()?;
        let usable = data.len() as u64 == length && union(shadow) & forbidden == 0;
        usable.then(|| data.iter().rev().fold(0, |bits, byte| bits << 8 | u64::from(*byte)))
    }

    pub(super) fn set_bits(&mut self, address: u64, length: u64, bits: u8) -> Result<(), AccessError> {
        let (object, range) = self.locate_mut(address, length)?;
        object.guarded |= bits & !shadow::OF_VALUE != 0;
        object.change(range, |_, _, shadow| shadow.iter_mut().for_each(|byte| *byte |= bits));
        Ok(())
    }

    fn origin(&self, address: u64) -> u32 {
        self.origins.get(&(address / 256)).map_or(0, |origins| origins[address as usize % 256])
    }

    fn set_origins(&mut self, address: u64, origins: &[u32]) -> Result<(), AccessError> {
        let (object, range) = self.locate_mut(address, origins.len() as u64)?;
        object.change(range, |done, _, shadow| {
            for (shadow, origin) in shadow.iter_mut().zip(&origins[done..]) {
                *shadow |= if *origin == 0 { 0 } else { shadow::HAS_ORIGIN };
            }
        });
        let (mut next, mut rest) = (address, origins);
        while !rest.is_empty() {
            let at = next as usize % 256;
            let (part, later) = rest.split_at(rest.len().min(256 - at));
            let stored = self.origins.entry(next / 256).or_insert_with(|| Rc::new([0; 256]));
            Rc::make_mut(stored)[at..][..part.len()].copy_from_slice(part);
            (next, rest) = (next + part.len() as u64, later);
        }
        Ok(())
    }
}
