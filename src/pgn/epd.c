/* Reading EPD operations. */
#include "pgn/epd.h"

Slice epd_operands(Slice operations, const char *opcode)
{
    while (operations.length > 0) {
        Slice name = slice_take_word(&operations);
        bool quoted = slice_take_prefix(&operations, "\"");
        Slice operands = slice_take_until(&operations, quoted ? '"' : ';');
        if (quoted) {
            slice_take_until(&operations, ';');
        }
        if (slice_is(name, opcode)) {
            return operands;
        }
    }
    return slice_of("");
}
