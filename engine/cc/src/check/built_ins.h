/* Those of gcc's built-in functions that can be written in C. */
#define COUNTING(suffix, type) \
    static int __builtin_popcount##suffix(type x) { int n = 0; for (; x; x &= x - 1) n++; return n; } \
    static int __builtin_parity##suffix(type x) { return __builtin_popcount##suffix(x) & 1; } \
    static int __builtin_ctz##suffix(type x) { return __builtin_popcount##suffix(~x & (x - 1)); } \
    static int __builtin_ffs##suffix(type x) { return x ? __builtin_ctz##suffix(x) + 1 : 0; } \
    static int __builtin_clz##suffix(type x) { int n = 8 * sizeof x; for (; x; x >>= 1) n--; return n; }
COUNTING(, unsigned)
COUNTING(l, unsigned long)
COUNTING(ll, unsigned long long)
#undef COUNTING

static unsigned short __builtin_bswap16(unsigned short x) { return x << 8 | x >> 8; }
static unsigned __builtin_bswap32(unsigned x) {
    return (unsigned)__builtin_bswap16(x) << 16 | __builtin_bswap16(x >> 16);
}
static unsigned long __builtin_bswap64(unsigned long x) {
    return (unsigned long)__builtin_bswap32(x) << 32 | __builtin_bswap32(x >> 32);
}

static void __builtin_trap(void) { abort(); }
static void __builtin_unreachable(void) { abort(); }
static void __builtin_prefetch(const void *address, ...) {}
static void *__builtin_assume_aligned(const void *address, unsigned long alignment, ...) { return (void *)address; }
static void __sync_synchronize(void) {}
