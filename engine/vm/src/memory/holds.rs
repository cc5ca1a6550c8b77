//! Bytes that a pending operation owns, and bytes whose every access the host wants to hear of.

use ranklab_trace::Place;

use super::{Access, Memory, address, shadow};

/// What a pending operation does with the bytes it owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Others may read them too, and such holds nest.
    Reading,
    Writing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub address: u64,
    pub length: u64,
    pub how: How,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Read,
    Write,
    Free,
    OutOfScope,
}

/// How many of the latest watched accesses a new one is tried against for merging.
const MERGED_WITH: usize = 8;
/// Scattered accesses past this many are dropped until the host takes the list.
const MOST_WATCHED: usize = 1 << 14;
/// The fuel for one watched access, which only the exact interpreter can make.
const WATCH_EFFORT: u64 = 16;

impl Memory {
    /// Returns the first address at which this conflicts with a hold that is already there.
    pub fn own(&mut self, address: u64, length: u64, hold: Hold) -> Option<u64> {
        let access = if hold == Hold::Reading { Access::Read } else { Access::Write };
        let conflict = self.conflict(address, length, access);
        // Bytes that cannot be written need no guard.
        let Ok((object, range)) = self.locate_mut(address, length) else { return conflict };
        let most = |(_, shadow): (&[u8], &[u8])| shadow.iter().fold(0, |most, byte| most.max(*byte));
        let full =
            object.guarded && object.pieces(range.clone()).map(most).any(|most| most >= shadow::READERS);
        object.guarded = true;
        match hold {
            Hold::Writing => self.change_shadow(address, length, |byte| byte | shadow::HELD_WRITING),
            Hold::Reading if full => *self.further_readers.entry((address, length)).or_default() += 1,
            Hold::Reading => self.change_shadow(address, length, |byte| byte + shadow::ONE_READER),
        }
        conflict
    }

    /// Harmless if the object is gone.
    pub fn release(&mut self, address: u64, length: u64, hold: Hold) {
        if hold == Hold::Writing {
            return self.change_shadow(address, length, |byte| byte & !shadow::HELD_WRITING);
        }
        match self.further_readers.get_mut(&(address, length)) {
            Some(1) => drop(self.further_readers.remove(&(address, length))),
            Some(count) => *count -= 1,
            None => self
                .change_shadow(address, length, |byte| byte.checked_sub(shadow::ONE_READER).unwrap_or(byte)),
        }
    }

    pub fn release_all(&mut self) {
        self.further_readers.clear();
        for object in self.objects.iter_mut().filter(|object| object.guarded && object.ended_at.is_none()) {
            let mut start = 0;
            while let Some(held) = object.find(start..object.size, shadow::HELD) {
                start = (held + 1).next_multiple_of(super::object::PAGE as u64).min(object.size);
                object.change(held..start, |_, _, shadow| {
                    shadow.iter_mut().for_each(|byte| *byte &= !shadow::HELD)
                });
            }
        }
    }

    /// The first address at which this access would disturb a hold.
    pub fn conflict(&self, address: u64, length: u64, access: Access) -> Option<u64> {
        let bits = if access == Access::Read { shadow::HELD_WRITING } else { shadow::HELD };
        self.find_guard(address, length, bits)
    }

    pub fn watch(&mut self, address: u64, length: u64) {
        // What is not writable memory cannot be raced for.
        self.set_bits(address, length, shadow::WATCHED).ok();
    }

    pub fn unwatch(&mut self, address: u64, length: u64) {
        self.change_shadow(address, length, |byte| byte & !shadow::WATCHED);
    }

    /// The program's accesses to watched bytes since the last take. Adjacent ones from one place are merged.
    pub fn take_watched(&mut self) -> Vec<Touch> {
        std::mem::take(&mut self.watched)
    }

    #[inline]
    pub(crate) fn is_guarded(&self, address: u64) -> bool {
        self.objects.get(address::slot(address)).is_some_and(|object| object.guarded)
    }

    /// Notes an access by the program, and gives the part of it that disturbs a hold.
    /// A watched access also adds to `effort`.
    pub(crate) fn observe(&mut self, touch: Touch, effort: &mut u64) -> Option<Touch> {
        let from = |address| Touch { address, length: touch.address + touch.length - address, ..touch };
        if let Some(first) = self.find_guard(touch.address, touch.length, shadow::WATCHED) {
            self.note_watched(from(first));
            *effort += WATCH_EFFORT;
        }
        let access = if touch.how == How::Read { Access::Read } else { Access::Write };
        self.conflict(touch.address, touch.length, access).map(from)
    }

    fn note_watched(&mut self, touch: Touch) {
        let end = touch.address + touch.length;
        let neighbour = self.watched.iter_mut().rev().take(MERGED_WITH).find(|old| {
            (old.place, old.how) == (touch.place, touch.how)
                && old.address <= end
                && touch.address <= old.address + old.length
        });
        if let Some(old) = neighbour {
            let end = end.max(old.address + old.length);
            old.address = old.address.min(touch.address);
            old.length = end - old.address;
        } else if self.watched.len() < MOST_WATCHED {
            self.watched.push(touch);
        }
    }

    fn find_guard(&self, address: u64, length: u64, bits: u8) -> Option<u64> {
        let (object, range) = self.locate(address, length, Access::Read).ok()?;
        Some(object.base + object.guarded.then(|| object.find(range, bits))??)
    }

    fn change_shadow(&mut self, address: u64, length: u64, change: impl Fn(u8) -> u8) {
        if self.is_guarded(address)
            && let Ok((object, range)) = self.locate_mut(address, length)
        {
            object.change(range, |_, _, shadow| shadow.iter_mut().for_each(|byte| *byte = change(*byte)));
        }
    }
}
