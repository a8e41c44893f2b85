/* Recording and wording diagnostics. */
#include "pgn/diagnostic.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/width.h"

enum { BYTES_BEFORE = 60, BYTES_AFTER = 30 };

TextExtent text_extent(Slice text)
{
    const char *line_start = slice_end(text);
    while (line_start > text.data && !ascii_is_line_end(line_start[-1])) {
        line_start--;
    }
    Slice last_line = slice_between(line_start, slice_end(text));
    slice_take_prefix(&last_line, "\uFEFF");
    return (TextExtent){text_stats_of(text), utf8_count(last_line)};
}

void text_place_advance(TextPlace *place, TextExtent extent)
{
    place->line += extent.stats.line_ends;
    place->column = (extent.stats.line_ends > 0 ? 1 : place->column) + extent.last_line_length;
}

static char *printable(const char *prefix, Slice text, const char *suffix)
{
    Buffer out = {0};
    buffer_add(&out, prefix);
    utf8_add_printable(&out, text);
    buffer_add(&out, suffix);
    return buffer_release(&out);
}

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void quote_line(Diagnostic *diagnostic, Slice text, const char *where)
{
    const char *start = where;
    while (start > text.data && !ascii_is_line_end(start[-1]) &&
           (where - start < BYTES_BEFORE || is_inside_character(*start))) {
        start--;
    }
    const char *end = where;
    while (end < slice_end(text) && !ascii_is_line_end(*end) &&
           (end - where < BYTES_AFTER || is_inside_character(*end))) {
        end++;
    }

    bool cut_before = start > text.data && !ascii_is_line_end(start[-1]);
    bool cut_after = end < slice_end(text) && !ascii_is_line_end(*end);
    diagnostic->before = printable(cut_before ? "..." : "", slice_between(start, where), "");
    diagnostic->after = printable("", slice_between(where, end), cut_after ? "..." : "");
}

static Diagnostic *append(Diagnostics *list)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    return &list->items[list->count++];
}

void diagnostics_add(Diagnostics *list, const DiagnosticSource *source, Severity severity,
                     const char *where, const char *message)
{
    Diagnostic *added = append(list);
    *added = (Diagnostic){
        .severity = severity,
        .game_number = source->game_number,
        .place = source->start,
        .message = printable("", slice_of(message), ""),
    };
    for (char *line_end = strchr(added->message, '\n'); line_end != NULL;
         line_end = strchr(line_end, '\n')) {
        *line_end = ' ';
    }
    text_place_advance(&added->place, text_extent(slice_between(source->text.data, where)));
    quote_line(added, source->text, where);
}

void diagnostics_move(Diagnostics *to, Diagnostics *from)
{
    for (size_t i = 0; i < from->count; i++) {
        *append(to) = from->items[i];
    }
    from->count = 0;
}

void diagnostics_clear(Diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].message);
        free(list->items[i].before);
        free(list->items[i].after);
    }
    list->count = 0;
}

void diagnostics_free(Diagnostics *list)
{
    diagnostics_clear(list);
    free(list->items);
    *list = (Diagnostics){0};
}

const Diagnostic *diagnostics_worst(const Diagnostics *list)
{
    const Diagnostic *worst = NULL;
    for (size_t i = 0; i < list->count; i++) {
        if (worst == NULL || list->items[i].severity > worst->severity) {
            worst = &list->items[i];
        }
    }
    return worst;
}

void diagnostic_format(const Diagnostic *diagnostic, const char *file_name, Buffer *out)
{
    utf8_add_printable(out, slice_of(file_name));
    buffer_printf(out, ":%" PRIu64 ":%zu: %s: game %zu: %s\n", diagnostic->place.line,
                  diagnostic->place.column,
                  diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                  diagnostic->game_number, diagnostic->message);
}

void diagnostic_format_excerpt(const Diagnostic *diagnostic, Buffer *out)
{
    buffer_printf(out, "    %s%s\n    ", diagnostic->before, diagnostic->after);
    buffer_add_repeated(out, ' ', text_width(slice_of(diagnostic->before)));
    buffer_add(out, "^\n");
}
