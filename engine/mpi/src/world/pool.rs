//! Large values under keys that are used again. Unlike a slab's, they are made and dropped where they lie:
//! moving requests and messages in and out took a tenth of a message's time.

use std::ops::{Index, IndexMut, Range};

#[derive(Clone)]
pub struct Pool<T> {
    slots: Vec<Option<T>>,
    vacant: Vec<usize>,
    len: usize,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), vacant: Vec::new(), len: 0 }
    }
}

impl<T> Pool<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The key that the next value gets.
    pub fn vacant_key(&self) -> usize {
        self.vacant.last().copied().unwrap_or(self.slots.len())
    }

    #[inline(always)]
    pub fn insert(&mut self, make: impl FnOnce() -> T) -> usize {
        let key = self.vacant.pop().unwrap_or_else(|| self.grow());
        self.len += 1;
        debug_assert!(self.slots[key].is_none());
        // With nothing that could be dropped, the value is written straight to its place.
        std::mem::forget(self.slots[key].replace(make()));
        key
    }

    #[cold]
    fn grow(&mut self) -> usize {
        self.slots.push(None);
        self.slots.len() - 1
    }

    #[inline]
    pub fn free(&mut self, key: usize) {
        self.vacate(key);
        self.slots[key] = None;
    }

    #[inline]
    pub fn take(&mut self, key: usize) -> T {
        self.vacate(key);
        self.slots[key].take().expect("it was in use")
    }

    #[inline(always)]
    fn vacate(&mut self, key: usize) {
        assert!(self.slots[key].is_some(), "a key is given up only once");
        self.len -= 1;
        self.vacant.push(key);
    }

    pub fn prefetch(&self, key: usize) {
        ranklab_vm::prefetch(&self.slots[key]);
    }

    /// The places of some coming values, counted from the next one.
    pub fn prefetch_vacant(&self, turns: Range<usize>) {
        self.vacant.iter().rev().take(turns.end).skip(turns.start).for_each(|key| self.prefetch(*key));
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().flatten()
    }
}

impl<T> Index<usize> for Pool<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, key: usize) -> &T {
        self.slots[key].as_ref().expect("the key is in use")
    }
}

impl<T> IndexMut<usize> for Pool<T> {
    #[inline(always)]
    fn index_mut(&mut self, key: usize) -> &mut T {
        self.slots[key].as_mut().expect("the key is in use")
    }
}
