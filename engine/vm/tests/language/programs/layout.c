/* Sizes, alignments and offsets on x86-64, with bit-fields and packing. */
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define SHOW(type) printf("%s %zu %zu %zu\n", #type, sizeof(type), _Alignof(type), offsetof(type, last))
#define BITS(type, member) { type x; memset(&x, 0, sizeof x); x.member = -1; \
    for (size_t i = 0; i < sizeof x; i++) printf("%02x", ((unsigned char *)&x)[i]); \
    printf(" %lld\n", (long long)x.member); }

struct Padded { char a; double b; short last; };
struct Wide { char a; long double b; float _Complex last; };
union Mixed { char a[9]; int last; };
struct Aligned { char a; _Alignas(32) char b; int last __attribute__((aligned(8))); };
struct __attribute__((packed)) Packed { char a; int b; short last; };
struct OnePacked { char a; int b __attribute__((packed)); short last; } __attribute__((aligned(16)));
struct Flexible { char a; long last[]; };
struct Bits { char a; int b : 7, c : 20; unsigned : 0; unsigned long d : 40; _Bool e : 1; short : 3; char last; };
struct Unnamed { char a; long : 5; char last; };
struct __attribute__((packed)) PackedBits { char a : 3; unsigned b : 30; int c : 9; char last; };
union BitUnion { unsigned a : 3; char last; };
#pragma pack(push, 2)
struct Two { char a; double b; int c : 20, d : 20; long last; };
#pragma pack(1)
struct One { char a; struct Padded last; };
#pragma pack(pop)
struct Again { char a; long last; };
enum __attribute__((packed)) Tiny { TINY = 200 };
enum Huge { HUGE = 1L << 40 };

int main(void) {
    SHOW(struct Padded); SHOW(struct Wide); SHOW(union Mixed); SHOW(struct Aligned); SHOW(struct Packed);
    SHOW(struct OnePacked); SHOW(struct Flexible); SHOW(struct Bits); SHOW(struct Unnamed);
    SHOW(struct PackedBits); SHOW(union BitUnion); SHOW(struct Two); SHOW(struct One); SHOW(struct Again);
    BITS(struct Bits, b) BITS(struct Bits, c) BITS(struct Bits, d) BITS(struct Bits, e)
    BITS(struct PackedBits, b) BITS(struct PackedBits, c) BITS(struct Two, d)
    printf("%zu %zu\n", sizeof(enum Tiny), sizeof(enum Huge));
    char by_hand[(size_t)&((struct Padded *)0)->last];
    struct Bits unset;
    unset.b = 63;
    unset.b++;
    unset.e = 4;
    printf("%zu %d %d\n", sizeof by_hand, unset.b, unset.e);
}
