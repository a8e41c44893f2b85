/* Sixteen bytes that are tested at once. These are the compiler's generic vectors: SSE2 on any
 * x86-64, NEON on Arm, and ordinary code elsewhere. A comparison gives a Block of all-ones and
 * zeros. The bytes are signed, so those outside ASCII are less than every other. */
#ifndef TABIYA_BASE_BLOCK_H
#define TABIYA_BASE_BLOCK_H

#include <stdint.h>
#include <string.h>

#include "base/compiler.h"
#include "base/slice.h"

/* A file that is compiled for AVX2 may define WIDE_BLOCKS. */
#ifdef WIDE_BLOCKS
enum { BLOCK_BYTES = 32 };
#else
enum { BLOCK_BYTES = 16 };
#endif

typedef signed char Block __attribute__((vector_size(BLOCK_BYTES)));

static inline Block block_load(const char *bytes)
{
    Block block;
    memcpy(&block, bytes, sizeof block);
    return block;
}

#ifndef WIDE_BLOCKS
/* Eight bytes from each place. */
static inline Block block_load_halves(const char *first, const char *second)
{
    typedef uint64_t Halves __attribute__((vector_size(BLOCK_BYTES)));
    uint64_t halves[2];
    memcpy(&halves[0], first, sizeof halves[0]);
    memcpy(&halves[1], second, sizeof halves[1]);
    return (Block)(Halves){halves[0], halves[1]};
}

/* Bytes to load as a mask, of which the first `length` are all ones. It is at most 16. */
static inline const char *block_prefix_mask(size_t length)
{
    static const char MASKS[2 * BLOCK_BYTES] = "\377\377\377\377\377\377\377\377"
                                               "\377\377\377\377\377\377\377\377";
    return MASKS + BLOCK_BYTES - length;
}
#endif

/* Copies `text` in whole blocks, at least one, for which both sides must have room. Returns where
 * the copy of the text itself ends. */
static inline char *block_copy(char *to, Slice text)
{
    memcpy(to, text.data, BLOCK_BYTES);
    for (size_t i = BLOCK_BYTES; i < text.length; i += BLOCK_BYTES) {
        memcpy(to + i, text.data + i, BLOCK_BYTES);
    }
    return to + text.length;
}

static inline Block block_within(Block block, signed char least, signed char most)
{
    /* Moving `most` to the top of the range makes one comparison do. */
    typedef unsigned char Wrapping __attribute__((vector_size(BLOCK_BYTES)));
    Block moved = (Block)((Wrapping)block + (unsigned char)(INT8_MAX - most));
    return moved > (signed char)(INT8_MAX - most + least - 1);
}

static inline Block block_is_alnum(Block block)
{
    return block_within(block | ('a' - 'A'), 'a', 'z') | block_within(block, '0', '9');
}

/* For blocks of sixteen. */
static inline unsigned block_bits_portably(Block verdicts)
{
    const Block weights = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    const uint64_t sum_of_bytes = 0x0101010101010101U; /* the product's top byte */
    uint64_t halves[2];
    verdicts &= weights;
    memcpy(halves, &verdicts, sizeof halves);
    return (unsigned)(halves[0] * sum_of_bytes >> 56 | halves[1] * sum_of_bytes >> 56 << 8);
}

/* The result of a comparison, with the first byte's in the lowest bit. */
static inline unsigned block_bits(Block verdicts)
{
    typedef char Chars UNUSED __attribute__((vector_size(BLOCK_BYTES)));
#ifdef WIDE_BLOCKS
    return (unsigned)__builtin_ia32_pmovmskb256((Chars)verdicts);
#elif defined(__SSE2__)
    return (unsigned)__builtin_ia32_pmovmskb128((Chars)verdicts);
#else
    return block_bits_portably(verdicts);
#endif
}

/* The bits of a test on each of `count` blocks from `at` on, 64 bytes at most. */
static ALWAYS_INLINE uint64_t blocks_bits(const char *at, size_t count, Block (*test)(const char *))
{
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        bits |= (uint64_t)block_bits(test(at + i * BLOCK_BYTES)) << i * BLOCK_BYTES;
    }
    return bits;
}

/* The index of the first byte that passed a comparison, or BLOCK_BYTES. */
static inline size_t block_first(Block verdicts)
{
    return (size_t)__builtin_ctzll(block_bits(verdicts) | 1ULL << BLOCK_BYTES);
}

#endif
