//! A rank's memory: a table of objects, found from an address in one step, and their lifetimes.

mod access;
pub(crate) mod address;
mod holds;
mod object;

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

use ranklab_cc::bytecode::LARGEST_OBJECT;
use ranklab_trace::Place;

use crate::digest::Digest;
pub(crate) use access::{Marked, UNSET};
use address::FIRST_SHARED_SLOT;
pub use holds::{Hold, How, Touch};
pub(crate) use object::{Object, Owner, shadow};

/// A freed block's slot rests until this many others are freed, so that a finding can describe it.
const RESTING_BLOCKS: usize = 256;
/// What one entry of the table counts towards the memory limit.
const SLOT_BYTES: u64 = 128;
const MOST_DIGEST_EFFORT: usize = 1 << 17;

#[derive(Clone, Debug)]
pub struct Memory {
    objects: Vec<Object>,
    shared: Rc<Vec<Object>>,
    freed: VecDeque<u32>,
    /// For each local variable, the first slot that it has used and left. Keeping slots apart makes
    /// a dangling pointer name its variable, and gives each turn of a loop the same addresses.
    spare: Vec<u32>,
    /// By address / 256. An entry only counts where the shadow says `HAS_ORIGIN`.
    origins: BTreeMap<u64, Rc<[u32; 256]>>,
    /// Holds for reading that the shadow's small count had no room for, by address and length.
    further_readers: BTreeMap<(u64, u64), u32>,
    watched: Vec<Touch>,
    in_use: u64,
    allowance: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// Why memory refused; [`Vm::explain`](crate::Vm::explain) makes a finding of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccessError {
    pub problem: Problem,
    pub address: u64,
    pub length: u64,
    pub access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Null,
    /// The address belongs to no object.
    Wild,
    OutOfBounds,
    /// The object was freed, or its scope was left.
    Ended,
    ReadOnly,
    FreedTwice,
    /// `free` of something that is not the start of a heap block.
    NotABlock,
    NotAFunction,
    TooDeep,
    TooLarge,
    /// The memory allowance is used up.
    Exhausted,
}

impl Problem {
    pub(crate) fn at(self, address: u64, length: u64, access: Access) -> AccessError {
        AccessError { problem: self, address, length, access }
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            objects: vec![Object::default()],
            shared: Rc::default(),
            freed: VecDeque::new(),
            spare: Vec::new(),
            origins: BTreeMap::new(),
            further_readers: BTreeMap::new(),
            watched: Vec::new(),
            in_use: 0,
            allowance: u64::MAX,
        }
    }
}

impl Memory {
    pub fn check(&self, address: u64, length: u64, access: Access) -> Result<(), AccessError> {
        self.locate(address, length, access).map(drop)
    }

    /// An uninitialised heap block.
    pub fn allocate(&mut self, length: u64, place: Place) -> Option<u64> {
        self.create(Owner::Heap, length, false, place).ok()
    }

    pub fn free(&mut self, address: u64, place: Place) -> Result<(), AccessError> {
        if address != 0 {
            self.block_size(address)?;
            self.end(address, place);
            self.freed.push_back(address::slot(address) as u32);
        }
        Ok(())
    }

    /// The size of the live heap block that starts here.
    pub(crate) fn block_size(&self, address: u64) -> Result<u64, AccessError> {
        let in_heap = self.in_slot(address).filter(|object| object.owner == Owner::Heap);
        let problem = match in_heap {
            Some(block) if !address::same_object(block.base, address) => Problem::FreedTwice,
            Some(block) if block.ended_at.is_some() => Problem::FreedTwice,
            Some(block) if block.base == address => return Ok(block.size),
            _ => Problem::NotABlock,
        };
        Err(problem.at(address, 0, Access::Write))
    }

    pub(crate) fn create(
        &mut self,
        owner: Owner,
        size: u64,
        zeroed: bool,
        place: Place,
    ) -> Result<u64, AccessError> {
        self.admit(size)?;
        let rested = owner == Owner::Heap && self.freed.len() > RESTING_BLOCKS;
        let slot = match rested.then(|| self.freed.pop_front()).flatten() {
            Some(slot) => {
                let object = &mut self.objects[slot as usize];
                object.base = address::next_generation(object.base);
                slot as usize
            }
            None => self.add_slot()?,
        };
        Ok(self.start(slot, owner, size, zeroed, place))
    }

    /// An unset stack object, in a slot of the given pool.
    pub(crate) fn push(
        &mut self,
        pool: usize,
        owner: Owner,
        size: u64,
        place: Place,
    ) -> Result<u64, AccessError> {
        self.admit(size)?;
        if self.spare.len() <= pool {
            self.spare.resize(pool + 1, 0);
        }
        let slot = match self.spare[pool] as usize {
            0 => self.add_slot()?,
            slot => slot,
        };
        self.spare[pool] = self.objects[slot].next_spare;
        Ok(self.start(slot, owner, size, false, place))
    }

    pub(crate) fn pop(&mut self, pool: usize, address: u64, place: Place) {
        self.end(address, place);
        let slot = address::slot(address);
        self.objects[slot].next_spare = std::mem::replace(&mut self.spare[pool], slot as u32);
    }

    /// Sets up a static object. They must come in the order of their addresses.
    pub(crate) fn add_static(&mut self, mut object: Object, size: u64, contents: &[(u64, &[u8])]) {
        object.start(size.min(LARGEST_OBJECT), true);
        for (offset, bytes) in contents {
            let end = offset.saturating_add(bytes.len() as u64).min(object.size);
            object.change(end.min(*offset)..end, |done, data, _| {
                data.copy_from_slice(&bytes[done..][..data.len()]);
            });
        }
        if address::slot(object.base) >= FIRST_SHARED_SLOT {
            Rc::make_mut(&mut self.shared).push(object);
        } else {
            self.in_use += SLOT_BYTES + object.bytes_in_use();
            self.objects.push(object);
        }
    }

    /// The object, live or ended, that an address was derived from.
    pub(crate) fn object(&self, address: u64) -> Option<&Object> {
        self.in_slot(address).filter(|object| address::same_object(object.base, address))
    }

    pub(crate) fn heap_blocks(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.owner == Owner::Heap && object.ended_at.is_none())
    }

    pub(crate) fn prefetch_table(&self) {
        crate::prefetch(&self.objects[..]);
        crate::prefetch(&self.spare[..]);
    }

    pub(crate) fn prefetch_variables(&self) {
        self.objects.iter().take(8).for_each(Object::prefetch);
    }

    pub(crate) fn in_use(&self) -> u64 {
        self.in_use
    }

    pub(crate) fn for_origins(&self) -> u64 {
        (self.origins.len() * size_of::<[u32; 256]>()) as u64
    }

    pub(crate) fn set_allowance(&mut self, bytes: u64) {
        self.allowance = bytes;
    }

    /// Counts bytes against the allowance.
    pub(crate) fn reserve(&mut self, bytes: u64) -> Result<(), AccessError> {
        if bytes > self.allowance.saturating_sub(self.in_use) {
            return Err(Problem::Exhausted.at(0, bytes, Access::Write));
        }
        self.in_use += bytes;
        Ok(())
    }

    pub(crate) fn unreserve(&mut self, bytes: u64) {
        self.in_use -= bytes;
    }

    /// Adds every live object to the digest, unless that would be slow.
    pub(crate) fn digest(&self, digest: &mut Digest) -> Option<()> {
        let mut effort = 0;
        self.objects.iter().try_for_each(|object| {
            effort += object.digest_effort();
            (effort <= MOST_DIGEST_EFFORT).then_some(())
        })?;
        self.objects
            .iter()
            .filter(|object| object.ended_at.is_none())
            .for_each(|object| object.digest(digest));
        Some(())
    }

    /// Whether [`Self::check`] would pass.
    #[inline(always)]
    pub fn can_access(&self, address: u64, length: u64, access: Access) -> bool {
        self.locate(address, length, access).is_ok()
    }

    #[inline(always)]
    fn in_slot(&self, address: u64) -> Option<&Object> {
        match address::slot(address) {
            0 => None,
            slot @ FIRST_SHARED_SLOT.. => self.shared.get(slot - FIRST_SHARED_SLOT),
            slot => self.objects.get(slot),
        }
    }

    /// The object and its offsets. Zero bytes can be accessed anywhere.
    #[inline(always)]
    fn locate(
        &self,
        address: u64,
        length: u64,
        access: Access,
    ) -> Result<(&Object, Range<u64>), AccessError> {
        if length == 0 {
            return Ok((&self.objects[0], 0..0));
        }
        let problem = match self.in_slot(address) {
            None if address::is_near_null(address) => Problem::Null,
            None => Problem::Wild,
            Some(object) => {
                let offset = address.wrapping_sub(object.base);
                if !address::same_object(object.base, address) {
                    let reused = object.owner == Owner::Heap && self.freed.len() >= RESTING_BLOCKS;
                    if reused { Problem::Ended } else { Problem::Wild }
                } else if object.ended_at.is_some() {
                    Problem::Ended
                } else if offset > object.size || length > object.size - offset {
                    Problem::OutOfBounds
                } else if access == Access::Write && address::slot(address) >= FIRST_SHARED_SLOT {
                    Problem::ReadOnly
                } else {
                    return Ok((object, offset..offset + length));
                }
            }
        };
        Err(problem.at(address, length, access))
    }

    /// Like [`Self::locate`], having made room for a change to the whole range.
    fn locate_mut(&mut self, address: u64, length: u64) -> Result<(&mut Object, Range<u64>), AccessError> {
        let (object, range) = self.locate(address, length, Access::Write)?;
        let (slot, growth) = (address::slot(object.base), object.growth(range.clone()));
        self.reserve(growth)?;
        Ok((&mut self.objects[slot], range))
    }

    fn admit(&self, size: u64) -> Result<(), AccessError> {
        if size > LARGEST_OBJECT {
            Err(Problem::TooLarge.at(0, size, Access::Write))
        } else if self.in_use > self.allowance {
            Err(Problem::Exhausted.at(0, size, Access::Write))
        } else {
            Ok(())
        }
    }

    fn add_slot(&mut self) -> Result<usize, AccessError> {
        let slot = self.objects.len();
        if slot == FIRST_SHARED_SLOT {
            return Err(Problem::Exhausted.at(0, 0, Access::Write));
        }
        self.reserve(SLOT_BYTES)?;
        // A run can have tens of thousands of these tables, so they grow in small steps.
        if slot == self.objects.capacity() {
            self.objects.reserve_exact(2 + slot / 4);
        }
        self.objects.push(Object::at(address::first_base(slot), Owner::Library, Place::default()));
        Ok(slot)
    }

    fn start(&mut self, slot: usize, owner: Owner, size: u64, zeroed: bool, place: Place) -> u64 {
        let object = &mut self.objects[slot];
        (object.owner, object.made_at) = (owner, place);
        object.start(size, zeroed);
        self.in_use += object.bytes_in_use();
        object.base
    }

    fn end(&mut self, address: u64, place: Place) {
        let object = &mut self.objects[address::slot(address)];
        self.in_use -= object.bytes_in_use();
        object.end(place);
        if !self.origins.is_empty() {
            self.origins
                .extract_if(address / 256..=(address + object.size) / 256, |_, _| true)
                .for_each(drop);
        }
    }
}
