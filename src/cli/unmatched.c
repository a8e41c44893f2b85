/* Copying the games that were set aside to their file. */
#include "cli/unmatched.h"

enum { BYTES_IN_A_WRITE = 256 * 1024 };

static bool write_store(Output *output, const Store *store, Error *error)
{
    Buffer bytes = {0};
    bool is_well = true;
    for (uint64_t offset = 0; offset < store->size && is_well; offset += bytes.length) {
        uint64_t left = store->size - offset;
        buffer_clear(&bytes);
        is_well =
            store_read(store, offset, left < BYTES_IN_A_WRITE ? (size_t)left : BYTES_IN_A_WRITE,
                       &bytes, error) &&
            output_write(output, buffer_slice(&bytes), error);
    }
    buffer_free(&bytes);
    return is_well;
}

Status unmatched_write(const char *path, const Store *games)
{
    Output output = {.path = path, .format = &EXPORT_FORMATS[0], .is_second_file = true};
    Error error;
    bool is_written = output_open(&output, &error) && write_store(&output, games, &error);
    return output_close_second_file(&output, is_written, &error) && is_written
               ? STATUS_DONE
               : cli_complain("%s", error.message);
}
