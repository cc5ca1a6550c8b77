//! Bytes outside guest memory, such as a message, with what is known about each.

use std::ops::Range;

use smallvec::SmallVec;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    bytes: SmallVec<[u8; 16]>,
    marks: Option<Box<Marks>>,
}

/// Each list may be shorter than the bytes; the rest are initialised, and have origin 0.
#[derive(Clone, Debug, Default, PartialEq)]
struct Marks {
    unset: Vec<bool>,
    origins: Vec<u32>,
}

impl Data {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { bytes: SmallVec::from_slice(bytes), marks: None }
    }

    /// Its lowest `length` bytes.
    #[inline]
    pub(crate) fn from_number(bits: u64, length: usize) -> Self {
        Self { bytes: SmallVec::from_buf_and_len(u128::from(bits).to_le_bytes(), length), marks: None }
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    pub fn uninitialized(length: usize) -> Self {
        let marks = Marks { unset: vec![true; length], origins: Vec::new() };
        Self { bytes: SmallVec::from_elem(0, length), marks: Some(Box::new(marks)) }
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Leaves the marks as they are. Bytes still marked uninitialised arrive in memory as zero.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// Empties it and keeps its capacity.
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.marks = None;
    }

    #[inline]
    pub fn extend_from_bytes(&mut self, bytes: &[u8]) {
        if self.bytes.is_empty() && bytes.len() <= self.bytes.inline_size() && !self.bytes.spilled() {
            self.bytes = SmallVec::from_slice(bytes);
        } else {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// A copy of the range, with its marks.
    #[inline(always)]
    pub fn part(&self, range: Range<usize>) -> Self {
        match (&self.marks, &self.bytes[range.clone()]) {
            (None, &[a, b, c, d]) => Self::from_number(u32::from_le_bytes([a, b, c, d]).into(), 4),
            (None, bytes) if let Ok(word) = bytes.try_into() => {
                Self::from_number(u64::from_le_bytes(word), 8)
            }
            _ => {
                let mut part = Self::default();
                part.extend_from(self, range);
                part
            }
        }
    }

    pub fn extend_from(&mut self, other: &Data, range: Range<usize>) {
        let at = self.len();
        self.extend_from_bytes(&other.bytes[range.clone()]);
        self.copy_marks(at, other, range);
    }

    #[inline]
    pub fn copy_from(&mut self, at: usize, other: &Data, range: Range<usize>) {
        let (to, from) = (&mut self.bytes[at..at + range.len()], &other.bytes[range.clone()]);
        // One number is the commonest case, and needs no call to copy it.
        match (<&mut [u8; 8]>::try_from(&mut *to), from.try_into()) {
            (Ok(to), Ok(word)) => *to = word,
            _ => to.copy_from_slice(from),
        }
        self.copy_marks(at, other, range);
    }

    /// An index into the whole data.
    pub fn first_uninitialized(&self, range: Range<usize>) -> Option<usize> {
        self.unset(range.clone()).iter().position(|unset| *unset).map(|index| range.start + index)
    }

    pub fn set_initialized(&mut self, range: Range<usize>) {
        if let Some(marks) = &mut self.marks {
            overwrite(&mut marks.unset, range, &[]);
        }
    }

    /// The host's tag for where this byte came from; 0 if the rank made it.
    pub fn origin(&self, index: usize) -> u32 {
        self.origins(index..index + 1).first().copied().unwrap_or(0)
    }

    /// Tags bytes. Copies carry the tag along and computing drops it. `u32::MAX` is reserved.
    pub fn set_origin(&mut self, range: Range<usize>, origin: u32) {
        let origins = &mut self.marks.get_or_insert_default().origins;
        origins.resize(origins.len().max(range.end), 0);
        origins[range].fill(origin);
    }

    pub(crate) fn mark_unset(&mut self, at: usize, marks: impl Iterator<Item = bool>) {
        let unset = &mut self.marks.get_or_insert_default().unset;
        unset.resize(at, false);
        unset.extend(marks);
    }

    /// May be shorter than the range.
    pub(crate) fn unset(&self, range: Range<usize>) -> &[bool] {
        self.marks.as_ref().map_or(&[], |marks| clip(&marks.unset, range))
    }

    /// May be shorter than the range.
    pub(crate) fn origins(&self, range: Range<usize>) -> &[u32] {
        self.marks.as_ref().map_or(&[], |marks| clip(&marks.origins, range))
    }

    #[inline(always)]
    fn copy_marks(&mut self, at: usize, other: &Data, range: Range<usize>) {
        if self.marks.is_some() || other.marks.is_some() {
            self.overwrite_marks(at, other, range);
        }
    }

    fn overwrite_marks(&mut self, at: usize, other: &Data, range: Range<usize>) {
        let (unset, origins) = (other.unset(range.clone()), other.origins(range.clone()));
        let unset = if unset.contains(&true) { unset } else { &[] };
        if self.marks.is_some() || !unset.is_empty() || !origins.is_empty() {
            let marks = self.marks.get_or_insert_default();
            overwrite(&mut marks.unset, at..at + range.len(), unset);
            overwrite(&mut marks.origins, at..at + range.len(), origins);
            self.marks.take_if(|marks| marks.unset.is_empty() && marks.origins.is_empty());
        }
    }
}

fn clip<T>(list: &[T], range: Range<usize>) -> &[T] {
    &list[range.start.min(list.len())..range.end.min(list.len())]
}

/// Fills the range with `start` and then defaults, leaving defaults off the list's end.
fn overwrite<T: Copy + Default>(list: &mut Vec<T>, range: Range<usize>, start: &[T]) {
    let middle = range.start + start.len();
    if !start.is_empty() {
        list.resize(list.len().max(middle), T::default());
        list[range.start..middle].copy_from_slice(start);
    }
    if range.end < list.len() {
        list[middle..range.end].fill(T::default());
    } else {
        list.truncate(middle);
    }
}

#[test]
fn a_part_and_a_copy_keep_bytes_and_marks_at_every_length() {
    let plain = Data::from_bytes(&Vec::from_iter(1..=24));
    let mut marked = Data::uninitialized(24);
    marked.copy_from(0, &plain, 0..5);
    marked.set_origin(2..4, 7);
    for whole in [plain, marked] {
        for length in 0..=20 {
            let mut copy = Data::uninitialized(length);
            copy.copy_from(0, &whole, 3..3 + length);
            for made in [whole.part(3..3 + length), copy] {
                assert_eq!(made.bytes(), &whole.bytes()[3..3 + length]);
                let first_unset = whole.first_uninitialized(3..3 + length).map(|at| at - 3);
                assert_eq!(made.first_uninitialized(0..length), first_unset);
                assert!((0..length).all(|at| made.origin(at) == whole.origin(at + 3)));
            }
        }
    }
}
