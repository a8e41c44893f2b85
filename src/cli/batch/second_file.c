/* Checking the name of a second file, and writing it. */
#include "cli/batch/second_file.h"

#include "io/path.h"

/* It keeps nothing that a write could destroy. */
static bool is_null_device(const char *path)
{
    return strcmp(path, "/dev/null") == 0;
}

bool second_files_clash(const char *first, const char *second)
{
    return !is_null_device(first) && path_is_same(first, second);
}

bool second_file_check(const char *path, const char *flag, const Output *output, Operands inputs,
                       Error *error)
{
    if (is_null_device(path)) {
        return true;
    }
    if (strcmp(path, "-") == 0) {
        return FAIL(error, "%s needs the name of a file", flag);
    }
    if (output_replaces_input(&(Output){.path = path}, inputs)) {
        return FAIL(error, "%s is an input, so %s cannot write to it", path, flag);
    }
    if (output_may_write_to(output, path)) {
        return FAIL(error, "%s is %s, so %s cannot write to it", path,
                    output->games_per_file > 0 ? "a name that --split uses" : "the output", flag);
    }
    PackFormat packing = PACK_NONE;
    return path_check_folder(path, error) && pack_format_by_name(path, &packing, error);
}

static bool write_block(void *output, Slice bytes, Error *error)
{
    return output_write(output, bytes, error);
}

bool second_file_write(const char *path, const Store *games, Error *error)
{
    Output output = {.path = path, .format = &EXPORT_FORMATS[0], .is_second_file = true};
    output_warn_of_ending(&output, "another export with --to");
    bool is_written = output_open(&output, error) && store_send(games, write_block, &output, error);
    return output_close_second_file(&output, is_written, error) && is_written;
}
