//! `malloc` and its kin.

use ranklab_cc::bytecode::Scalar;

use super::cost::{HEAVY, TRIVIAL};
use super::{Entry, errno, int, plain};
use crate::Vm;
use crate::memory::{How, Owner, Problem};
use crate::run::Flow;

/// Every object starts at a multiple of 2^32, so each is as aligned as anyone can ask.
pub const FUNCTIONS: &[Entry] = &[
    plain("malloc", HEAVY, |vm| vm.allocate(vm.word(0), false)),
    plain("calloc", HEAVY, |vm| vm.allocate(vm.word(0).saturating_mul(vm.word(1)), true)),
    plain("realloc", HEAVY, |vm| vm.reallocate(vm.word(0), vm.word(1))),
    plain("reallocarray", HEAVY, |vm| vm.reallocate(vm.word(0), vm.word(1).saturating_mul(vm.word(2)))),
    plain("free", HEAVY, |vm| vm.free(vm.word(0)).map(|()| 0)),
    plain("aligned_alloc", HEAVY, |vm| vm.allocate(vm.word(1), false)),
    plain("memalign", HEAVY, |vm| vm.allocate(vm.word(1), false)),
    plain("valloc", HEAVY, |vm| vm.allocate(vm.word(0), false)),
    plain("posix_memalign", HEAVY, |vm| {
        let [result, alignment, size] = vm.words();
        if !alignment.is_power_of_two() || alignment < 8 {
            return Ok(int(errno::INVALID));
        }
        match vm.allocate(size, false)? {
            0 => Ok(int(errno::NO_MEMORY)),
            block => vm.store(Scalar::U64, result, block.into()).map(|()| 0),
        }
    }),
    plain("malloc_usable_size", TRIVIAL, |vm| Ok(vm.memory.block_size(vm.word(0)).unwrap_or(0))),
];

impl Vm {
    /// Null for a size that no object can have.
    pub(super) fn allocate(&mut self, size: u64, zeroed: bool) -> Flow<u64> {
        self.spend_on(size.min(4096) / 4);
        match self.memory.create(Owner::Heap, size, zeroed, self.place()) {
            Err(error) if error.problem == Problem::TooLarge => self.fail_with(errno::NO_MEMORY, 0),
            result => Ok(result?),
        }
    }

    /// A heap block with these bytes and a zero after them.
    pub(super) fn allocate_string(&mut self, bytes: &[u8]) -> Flow<u64> {
        let block = self.allocate(bytes.len() as u64 + 1, false)?;
        self.write_string(block, bytes).map(|()| block)
    }

    /// Always moves the block, so that any use of the old pointer is caught.
    pub(super) fn reallocate(&mut self, old: u64, size: u64) -> Flow<u64> {
        if old == 0 {
            return self.allocate(size, false);
        }
        let kept = self.memory.block_size(old)?.min(size);
        let new = if size == 0 { 0 } else { self.allocate(size, false)? };
        if new != 0 {
            let copied = self.memory.move_start(new, old, kept)?;
            self.spend_on(copied + kept / 256);
        }
        if new != 0 || size == 0 {
            self.free(old)?;
        }
        Ok(new)
    }

    fn free(&mut self, block: u64) -> Flow {
        if block != 0 {
            let size = self.memory.block_size(block)?;
            self.observe(block, size, How::Free);
        }
        Ok(self.memory.free(block, self.place())?)
    }
}
