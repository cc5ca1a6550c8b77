//! One variable or heap block: its bytes, and a shadow byte for each.
//!
//! A small object is one flat list. A large one is pages that exist only once written, and that
//! clones of a rank share until one of them writes.

use std::cell::Cell;
use std::hash::Hasher;
use std::ops::Range;
use std::rc::Rc;

use ranklab_cc::bytecode::{FunctionId, StaticId, VariableId};
use ranklab_trace::Place;

use crate::digest::Digest;

/// The bits of a shadow byte.
pub mod shadow {
    /// The data byte is then always zero.
    pub const UNSET: u8 = 1;
    pub const HAS_ORIGIN: u8 = 2;
    pub const WATCHED: u8 = 4;
    pub const HELD_WRITING: u8 = 8;
    /// A count of the holds for reading.
    pub const READERS: u8 = 0xf0;
    pub const ONE_READER: u8 = 0x10;

    /// What a write replaces.
    pub const OF_VALUE: u8 = UNSET | HAS_ORIGIN;
    /// A read that meets one of these needs more than the bytes.
    pub const NOT_PLAIN: u8 = UNSET | WATCHED | HELD_WRITING;
    pub const HELD: u8 = HELD_WRITING | READERS;
}

pub const PAGE: usize = 4096;
const PAGE_BYTES: u64 = PAGE as u64;
static ZEROS: [u8; PAGE] = [0; PAGE];
static ALL_UNSET: [u8; PAGE] = [shadow::UNSET; PAGE];

/// Laid out as written, so that a load or a store reaches one cache line of it.
#[derive(Clone, Debug, Default)]
#[repr(C, align(64))]
pub struct Object {
    pub base: u64,
    /// The data, then the shadow. Empty for a large or an ended object.
    flat: Vec<u8>,
    pages: Vec<Option<Rc<Page>>>,
    pub size: u64,
    /// Whether a missing page is zero, rather than unset.
    zeroed: bool,
    /// Whether any of it was ever held or watched.
    pub guarded: bool,
    pub owner: Owner,
    pub made_at: Place,
    pub ended_at: Option<Place>,
    /// The slot after this one in its pool of ended stack objects, or 0.
    pub next_spare: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    Static(StaticId),
    Variable(FunctionId, VariableId),
    Alloca,
    VariadicArguments,
    Heap,
    /// `argv`, `errno`, and the buffers that library functions return.
    #[default]
    Library,
}

/// Past the object's end every shadow bit is set, so the quick paths need no other bound.
#[derive(Clone, Debug)]
struct Page {
    data: [u8; PAGE],
    shadow: [u8; PAGE],
    /// 0 when it has to be worked out again.
    digest: Cell<u64>,
}

impl Object {
    pub fn at(base: u64, owner: Owner, made_at: Place) -> Self {
        Self { base, owner, made_at, ..Self::default() }
    }

    /// Makes it a live object of this size.
    pub fn start(&mut self, size: u64, zeroed: bool) {
        (self.size, self.zeroed, self.guarded, self.ended_at) = (size, zeroed, false, None);
        if size <= PAGE_BYTES {
            self.flat.reserve_exact(2 * size as usize);
            self.flat.resize(size as usize, 0);
            self.flat.resize(2 * size as usize, if zeroed { 0 } else { shadow::UNSET });
        }
    }

    pub fn end(&mut self, place: Place) {
        self.ended_at = Some(place);
        self.flat.clear();
        self.pages = Vec::new();
        if self.owner == Owner::Heap {
            self.flat = Vec::new();
        }
    }

    /// The bytes at an address, if they are all here and none has a `forbidden` shadow bit.
    #[inline(always)]
    pub fn peek<const N: usize>(&self, address: u64, forbidden: u8) -> Option<u64> {
        let offset = usize::try_from(address.wrapping_sub(self.base)).ok()?;
        if let Some(page) = self.pages.get(offset / PAGE) {
            let page = page.as_deref()?;
            peek::<N>(&page.data, &page.shadow, offset % PAGE, forbidden)
        } else {
            let (data, shadow) = self.flat.split_at(self.flat.len() / 2);
            peek::<N>(data, shadow, offset, forbidden)
        }
    }

    /// Writes, if the bytes are all here, not shared with a clone, and neither held nor watched.
    #[inline(always)]
    pub fn poke<const N: usize>(&mut self, address: u64, value: u64) -> Option<()> {
        let offset = usize::try_from(address.wrapping_sub(self.base)).ok()?;
        if let Some(page) = self.pages.get_mut(offset / PAGE) {
            let page = Rc::get_mut(page.as_mut()?)?;
            page.digest.set(0);
            poke::<N>(&mut page.data, &mut page.shadow, offset % PAGE, value)
        } else {
            let half = self.flat.len() / 2;
            let (data, shadow) = self.flat.split_at_mut(half);
            poke::<N>(data, shadow, offset, value)
        }
    }

    #[inline(always)]
    pub fn peek_whole<const N: usize>(&self) -> Option<u64> {
        let (data, shadow) = self.flat.get(..2 * N)?.split_at(N);
        peek::<N>(data, shadow, 0, shadow::NOT_PLAIN)
    }

    #[inline(always)]
    pub fn poke_whole<const N: usize>(&mut self, value: u64) -> Option<()> {
        let (data, shadow) = self.flat.get_mut(..2 * N)?.split_at_mut(N);
        poke::<N>(data, shadow, 0, value)
    }

    /// The data and shadow of a range of offsets, piece by piece.
    pub fn pieces(&self, range: Range<u64>) -> impl Iterator<Item = (&[u8], &[u8])> {
        spans(range).map(|(index, span)| {
            let (data, shadow): (&[u8], &[u8]) = match self.pages.get(index) {
                Some(Some(page)) => (&page.data, &page.shadow),
                _ if self.size <= PAGE_BYTES => self.flat.split_at(self.flat.len() / 2),
                _ => (&ZEROS, if self.zeroed { &ZEROS } else { &ALL_UNSET }),
            };
            (&data[span.clone()], &shadow[span])
        })
    }

    /// Hands each piece to `change`, with how far into the range it starts.
    pub fn change(&mut self, range: Range<u64>, mut change: impl FnMut(usize, &mut [u8], &mut [u8])) {
        let mut done = 0;
        for (index, span) in spans(range) {
            let (data, shadow): (&mut [u8], &mut [u8]) = if self.size <= PAGE_BYTES {
                self.flat.split_at_mut(self.size as usize)
            } else {
                let page = self.page_mut(index);
                (&mut page.data, &mut page.shadow)
            };
            change(done, &mut data[span.clone()], &mut shadow[span.clone()]);
            done += span.len();
        }
    }

    /// Where the pages that were never written begin, for an object that has any.
    pub fn unwritten_from(&self) -> Option<u64> {
        Some(self.pages.len() as u64 * PAGE_BYTES).filter(|from| self.size > PAGE_BYTES && *from < self.size)
    }

    /// Makes those pages zero, which takes no memory. It fails if an earlier page must stay unset.
    pub fn zero_unwritten(&mut self) -> bool {
        self.zeroed = self.zeroed || self.pages.iter().all(Option::is_some);
        self.zeroed
    }

    /// Everything from this offset on is unset.
    pub fn set_extent(&self) -> u64 {
        self.unwritten_from().filter(|_| !self.zeroed).unwrap_or(self.size)
    }

    /// Takes the whole pages within `length` from the other object, if that changes no byte's
    /// meaning. Returns how many bytes they cover.
    pub fn take_pages(&mut self, other: &mut Object, length: u64) -> u64 {
        if self.size.min(other.size) <= PAGE_BYTES || other.guarded {
            return 0;
        }
        let whole = other.pages.len().min((length / PAGE_BYTES) as usize);
        let gap = other.pages[..whole].iter().position(Option::is_none).filter(|_| other.zeroed);
        let count = gap.unwrap_or(whole);
        self.pages = other.pages[..count].iter_mut().map(Option::take).collect();
        count as u64 * PAGE_BYTES
    }

    /// The offset of the first byte in the range that has one of these shadow bits.
    pub fn find(&self, range: Range<u64>, bits: u8) -> Option<u64> {
        let mut start = range.start;
        for (_, shadow) in self.pieces(range) {
            if union(shadow) & bits != 0 {
                return shadow.iter().position(|byte| byte & bits != 0).map(|index| start + index as u64);
            }
            start += shadow.len() as u64;
        }
        None
    }

    pub fn prefetch(&self) {
        crate::prefetch(&self.flat[..]);
    }

    pub fn bytes_in_use(&self) -> u64 {
        let backed = self.pages.iter().flatten().count() as u64;
        self.flat.len() as u64 / 2 + backed * PAGE_BYTES + 8 * self.pages.len() as u64
    }

    /// How much [`Self::change`] on this range would add to [`Self::bytes_in_use`].
    pub fn growth(&self, range: Range<u64>) -> u64 {
        if self.size <= PAGE_BYTES || range.is_empty() {
            return 0;
        }
        let table = range.end.div_ceil(PAGE_BYTES).saturating_sub(self.pages.len() as u64);
        let missing = spans(range).filter(|(index, _)| !matches!(self.pages.get(*index), Some(Some(_))));
        missing.count() as u64 * PAGE_BYTES + 8 * table
    }

    /// Roughly the words that [`Self::digest`] reads when no page has changed.
    pub fn digest_effort(&self) -> usize {
        1 + self.flat.len() / 8 + self.pages.len()
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.write_u64(self.base ^ self.size ^ u64::from(self.zeroed) << 63);
        digest.write(&self.flat);
        for page in &self.pages {
            digest.write_u64(page.as_deref().map_or(0, Page::digest));
        }
    }

    fn page_mut(&mut self, index: usize) -> &mut Page {
        if self.pages.len() <= index {
            self.pages.resize(index + 1, None);
        }
        let page = Rc::make_mut(self.pages[index].get_or_insert_with(|| {
            let mut shadow = if self.zeroed { ZEROS } else { ALL_UNSET };
            let inside = (self.size - index as u64 * PAGE_BYTES).min(PAGE_BYTES);
            shadow[inside as usize..].fill(u8::MAX);
            Rc::new(Page { data: ZEROS, shadow, digest: Cell::new(0) })
        }));
        page.digest.set(0);
        page
    }
}

impl Page {
    fn digest(&self) -> u64 {
        if self.digest.get() == 0 {
            let mut digest = Digest::default();
            digest.write(&self.data);
            digest.write(&self.shadow);
            self.digest.set(digest.finish());
        }
        self.digest.get()
    }
}

/// Every bit that some byte has. Unlike a search, this is vectorised.
pub fn union(shadow: &[u8]) -> u8 {
    shadow.iter().fold(0, |bits, byte| bits | byte)
}

/// The page numbers that a range covers, each with the part of it that is covered.
fn spans(mut range: Range<u64>) -> impl Iterator<Item = (usize, Range<usize>)> {
    std::iter::from_fn(move || {
        let (index, at) = ((range.start / PAGE_BYTES) as usize, range.start % PAGE_BYTES);
        let length = (range.end - range.start).min(PAGE_BYTES - at);
        range.start += length;
        (length > 0).then_some((index, at as usize..(at + length) as usize))
    })
}

#[inline(always)]
fn peek<const N: usize>(data: &[u8], shadow: &[u8], at: usize, forbidden: u8) -> Option<u64> {
    if word::<N>(shadow, at)? & in_every_byte(forbidden) == 0 { word::<N>(data, at) } else { None }
}

#[inline(always)]
fn poke<const N: usize>(data: &mut [u8], shadow: &mut [u8], at: usize, value: u64) -> Option<()> {
    if word::<N>(shadow, at)? & in_every_byte(!shadow::OF_VALUE) != 0 {
        return None;
    }
    *data.get_mut(at..at + N)?.first_chunk_mut::<N>()? = *value.to_le_bytes().first_chunk()?;
    *shadow[at..at + N].first_chunk_mut()? = [0; N];
    Some(())
}

#[inline(always)]
fn word<const N: usize>(bytes: &[u8], at: usize) -> Option<u64> {
    let mut word = [0; 8];
    // Assigning arrays is one move in every build; `copy_from_slice` is sometimes left as a call.
    *word.first_chunk_mut::<N>()? = *bytes.get(at..at.checked_add(N)?)?.first_chunk()?;
    Some(u64::from_le_bytes(word))
}

#[inline(always)]
const fn in_every_byte(bits: u8) -> u64 {
    u64::from_le_bytes([bits; 8])
}
