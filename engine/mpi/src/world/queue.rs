//! A queue whose first item lies in its owner. Among thousands of ranks, reaching a second block of
//! memory costs more than the work on the item, and most of these queues never hold a second one.

use std::collections::VecDeque;

#[derive(Clone)]
pub struct Queue<T> {
    /// `None` only if the rest is empty too.
    first: Option<T>,
    rest: VecDeque<T>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { first: None, rest: VecDeque::new() }
    }
}

impl<T> FromIterator<T> for Queue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter();
        Self { first: items.next(), rest: items.collect() }
    }
}

impl<T> Queue<T> {
    #[inline(always)]
    pub fn front(&self) -> Option<&T> {
        self.first.as_ref()
    }

    #[inline(always)]
    pub fn back(&self) -> Option<&T> {
        self.first.as_ref().map(|first| self.rest.back().unwrap_or(first))
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    #[inline(always)]
    pub fn push_back(&mut self, item: T) {
        self.push_back_with(|| item);
    }

    /// A large item is then made where it will lie. Made beforehand, it would be copied there in pieces of other
    /// widths, and the processor would wait for its own stores.
    #[inline(always)]
    pub fn push_back_with(&mut self, make: impl FnOnce() -> T) {
        match self.first {
            None => self.first = Some(make()),
            Some(_) => self.push_behind(make()),
        }
    }

    #[inline(never)]
    fn push_behind(&mut self, item: T) {
        self.rest.push_back(item);
    }

    /// Drops the first item.
    #[inline(always)]
    pub fn advance(&mut self) {
        if self.rest.is_empty() { self.first = None } else { self.move_up() }
    }

    #[inline(never)]
    fn move_up(&mut self) {
        self.first = self.rest.pop_front();
    }

    #[inline(always)]
    pub fn push_front_with(&mut self, make: impl FnOnce() -> T) {
        if self.first.is_some() {
            self.move_down();
        }
        self.first = Some(make());
    }

    #[inline(never)]
    fn move_down(&mut self) {
        if let Some(first) = self.first.take() {
            self.rest.push_front(first);
        }
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<T> {
        let first = self.first.take()?;
        if !self.rest.is_empty() {
            self.move_up();
        }
        Some(first)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.first.iter().chain(&self.rest)
    }

    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.rest.len()
    }

    #[inline]
    pub fn position(&self, fits: impl Fn(&T) -> bool) -> Option<usize> {
        if fits(self.first.as_ref()?) { Some(0) } else { Some(1 + self.rest.iter().position(fits)?) }
    }

    #[inline]
    pub fn remove(&mut self, position: usize) -> Option<T> {
        if position == 0 { self.pop_front() } else { self.rest.remove(position - 1) }
    }
}
