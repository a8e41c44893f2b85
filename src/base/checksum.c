/* A multiplicative checksum, eight bytes at a time. */
#include "base/checksum.h"

enum { WORD_SIZE = 8 };

/* Compilers turn this into one load where the machine is little-endian. */
static uint64_t word_at(const unsigned char *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Each step can be reversed, so a change to a single word always shows. */
uint64_t checksum_add(uint64_t sum, uint64_t value)
{
    sum = (sum ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return sum ^ (sum >> 32);
}

uint64_t checksum_of(Slice bytes)
{
    const unsigned char *data = (const unsigned char *)bytes.data;
    uint64_t sum = bytes.length;
    size_t i = 0;
    for (; i + WORD_SIZE <= bytes.length; i += WORD_SIZE) {
        sum = checksum_add(sum, word_at(data + i));
    }
    for (; i < bytes.length; i++) {
        sum = checksum_add(sum, data[i]);
    }
    return sum;
}
