/* Three bytes to four digits. */
#include "base/base64.h"

#include <stdint.h>

void base64_add(Buffer *out, Slice bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < bytes.length; start += 3) {
        size_t left = bytes.length - start;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (i < left ? (unsigned char)bytes.data[start + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add_char(out, (char)(i <= left ? DIGITS[group >> (18 - 6 * i) & 63] : '='));
        }
    }
}
