/* Putting a number into a file's name, and finding one there. */
#include "cli/batch/series.h"

#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "io/pack.h"
#include "io/path.h"

char *series_name(Series series, size_t number)
{
    Buffer name = {0};
    if (series.path == NULL) {
        buffer_printf(&name, "games-%04zu.%s", number, series.ending);
    } else {
        buffer_add_slice(&name, pack_stem(series.path));
        const char *dot = strrchr(path_base_name(buffer_text(&name)), '.');
        size_t stem = dot != NULL ? (size_t)(dot - name.data) : name.length;
        buffer_truncate(&name, stem);
        buffer_printf(&name, "-%04zu%s", number, series.path + stem);
    }
    return buffer_release(&name);
}

/* The number of such a file follows one of the dashes in its name. */
bool series_has(Series series, const char *path)
{
    char *target = path_follow_links(path);
    bool is_found = false;
    for (Slice rest = slice_of(path_base_name(target)); rest.length > 0 && !is_found;) {
        int number = 0;
        slice_take_until(&rest, '-');
        if (slice_to_int(slice_take_digits(&rest), 1, INT_MAX, &number)) {
            char *name = series_name(series, (size_t)number);
            is_found = path_is_same(path, name);
            free(name);
        }
    }
    free(target);
    return is_found;
}
