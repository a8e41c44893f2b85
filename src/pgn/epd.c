/* Reading EPD operations. */
#include "pgn/epd.h"

#include "base/ascii.h"

/* Up to the next ';' that is not in quotes. */
static Slice take_operation(Slice *rest)
{
    size_t length = 0;
    for (bool is_quoted = false; length < rest->length && (is_quoted || rest->data[length] != ';');
         length++) {
        is_quoted ^= rest->data[length] == '"';
    }
    Slice operation = {rest->data, length};
    *rest = slice_drop(*rest, length);
    slice_take_prefix(rest, ";");
    return operation;
}

/* Some suites leave a dash or the FEN's counters before the first opcode. */
static Slice take_opcode(Slice *operation)
{
    while (operation->length > 0 && !ascii_is_letter(operation->data[0])) {
        *operation = slice_drop(*operation, 1);
    }
    Slice opcode = {operation->data, 0};
    while (opcode.length < operation->length &&
           (ascii_is_alnum(opcode.data[opcode.length]) || opcode.data[opcode.length] == '_')) {
        opcode.length++;
    }
    *operation = slice_trim(slice_drop(*operation, opcode.length));
    return opcode;
}

Slice epd_operands(Slice operations, const char *opcode)
{
    while (operations.length > 0) {
        Slice operands = take_operation(&operations);
        if (slice_is_ignoring_case(take_opcode(&operands), opcode)) {
            return slice_take_prefix(&operands, "\"") ? slice_take_until(&operands, '"') : operands;
        }
    }
    return slice_of("");
}
