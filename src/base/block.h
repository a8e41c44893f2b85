/* Sixteen bytes that are tested at once. These are the compiler's generic vectors: SSE2 on any
 * x86-64, NEON on Arm, and ordinary code elsewhere. A comparison gives a Block of all-ones and
 * zeros. The bytes are signed, so those outside ASCII are less than every other. */
#ifndef TABIYA_BASE_BLOCK_H
#define TABIYA_BASE_BLOCK_H

#include <stdint.h>
#include <string.h>

enum { BLOCK_BYTES = 16 };

typedef signed char Block __attribute__((vector_size(BLOCK_BYTES)));

static inline Block block_load(const char *bytes)
{
    Block block;
    memcpy(&block, bytes, sizeof block);
    return block;
}

/* Eight bytes, and then zeros. */
static inline Block block_load_half(const char *bytes)
{
    typedef uint64_t Halves __attribute__((vector_size(BLOCK_BYTES)));
    uint64_t half = 0;
    memcpy(&half, bytes, sizeof half);
    return (Block)(Halves){half, 0};
}

static inline Block block_within(Block block, signed char least, signed char most)
{
    return (block > (signed char)(least - 1)) & (block < (signed char)(most + 1));
}

static inline Block block_is_alnum(Block block)
{
    return block_within(block | ('a' - 'A'), 'a', 'z') | block_within(block, '0', '9');
}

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
#ifdef __SSE2__
    typedef char Chars __attribute__((vector_size(BLOCK_BYTES)));
    return (unsigned)__builtin_ia32_pmovmskb128((Chars)verdicts);
#else
    return block_bits_portably(verdicts);
#endif
}

/* The index of the first byte that passed a comparison, or BLOCK_BYTES. */
static inline size_t block_first(Block verdicts)
{
    return (size_t)__builtin_ctz(block_bits(verdicts) | 1U << BLOCK_BYTES);
}

#endif
