//! What the 64 bits of a pointer mean.
//!
//! From the top: a zero bit, 22 bits of slot, 8 of generation and 33 of offset. An object starts in
//! the middle of its offsets, so a pointer just before or after it still names it.

const SLOT_SHIFT: u32 = 41;
const GENERATION_SHIFT: u32 = 33;
const BIAS: u64 = 1 << 32;

/// Read-only objects, which all ranks share, have the slots from here on.
pub const FIRST_SHARED_SLOT: usize = 3 << 20;

/// Slot 0 holds no object. These addresses in it stand for functions and open files.
pub const FUNCTIONS: u64 = 0x1_0000_0000;
pub const FILES: u64 = 0x2_0000_0000;
pub const HANDLE_STEP: u64 = 16;

#[inline(always)]
pub fn slot(address: u64) -> usize {
    (address >> SLOT_SHIFT) as usize
}

pub fn first_base(slot: usize) -> u64 {
    (slot as u64) << SLOT_SHIFT | BIAS
}

pub fn next_generation(base: u64) -> u64 {
    first_base(slot(base)) | (base + (1 << GENERATION_SHIFT)) & (0xff << GENERATION_SHIFT)
}

pub fn same_object(a: u64, b: u64) -> bool {
    a >> GENERATION_SHIFT == b >> GENERATION_SHIFT
}

/// Whether it looks like a null pointer with an index or member added.
pub fn is_near_null(address: u64) -> bool {
    (address as i64).unsigned_abs() < 1 << 28
}

/// The number of the function or file that an address in the given region stands for.
pub fn handle_index(address: u64, region: u64) -> Option<usize> {
    let distance = u32::try_from(address.checked_sub(region)?).ok()?;
    u64::from(distance).is_multiple_of(HANDLE_STEP).then_some((u64::from(distance) / HANDLE_STEP) as usize)
}
