//! Asking the processor for memory before it is needed.

const CACHE_LINE: usize = 64;
/// Of a large value, only the start is worth it.
const MOST_BYTES: usize = 1024;

/// Changes nothing but the processor's caches.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    let Some(last) = size_of_val(value).min(MOST_BYTES).checked_sub(1) else { return };
    // It may begin within a line, and so reach into one more.
    for line in 0..=last.div_ceil(CACHE_LINE) {
        let byte = std::ptr::from_ref(value).cast::<u8>().wrapping_add(last.min(line * CACHE_LINE));
        #[cfg(not(target_arch = "wasm32"))]
        branches::prefetch_read_data::<u8, 0>(byte);
        // WebAssembly has no such hint, but loads that nothing waits for are also served side by side.
        // SAFETY: the byte lies within `value`, it need not be initialised, and there is no other thread.
        #[cfg(target_arch = "wasm32")]
        #[allow(unsafe_code)]
        let _ = unsafe { byte.cast::<std::mem::MaybeUninit<u8>>().read_volatile() };
    }
}
