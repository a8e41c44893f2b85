/* The problems found in a game, each with its place and the line that it is on. */
#ifndef TABIYA_PGN_DIAGNOSTIC_H
#define TABIYA_PGN_DIAGNOSTIC_H

#include <stdint.h>

#include "base/buffer.h"
#include "pgn/fast/text_stats.h"

/* Both count from 1, and columns count characters. */
typedef struct {
    uint64_t line;
    size_t column;
} TextPlace;

/* How far some text moves a place on. */
typedef struct {
    TextStats stats;
    size_t last_line_length; /* in characters */
} TextExtent;

TextExtent text_extent(Slice text);

/* Moves `place` past `text`, whatever its line ends. */
void text_place_advance(TextPlace *place, TextExtent extent);

typedef enum {
    SEVERITY_GUESS, /* a warning that is worth giving only once a file */
    SEVERITY_WARNING,
    SEVERITY_ERROR,
} Severity;

typedef struct {
    Severity severity;
    size_t game_number;
    TextPlace place;
    char *message;
    char *before; /* the line up to the place, shortened; safe to print, like `message` */
    char *after;
} Diagnostic;

/* A zeroed list is empty and ready. */
typedef struct {
    Diagnostic *items;
    size_t count;
    size_t capacity;
} Diagnostics;

/* The text that diagnostics point into. */
typedef struct {
    Slice text;
    TextPlace start;
    size_t game_number;
} DiagnosticSource;

/* Adds a diagnostic for the byte at `where`, which lies in `source->text`. */
void diagnostics_add(Diagnostics *list, const DiagnosticSource *source, Severity severity,
                     const char *where, const char *message);

/* Moves all of `from` to the end of `to`. */
void diagnostics_move(Diagnostics *to, Diagnostics *from);

void diagnostics_clear(Diagnostics *list);
void diagnostics_free(Diagnostics *list);

/* The first of the gravest kind, or NULL. */
const Diagnostic *diagnostics_worst(const Diagnostics *list);

/* Appends "FILE:LINE:COLUMN: error: game N: message" and a newline. */
void diagnostic_format(const Diagnostic *diagnostic, const char *file_name, Buffer *out);

/* Appends the offending line, and a line with a caret under the place. */
void diagnostic_format_excerpt(const Diagnostic *diagnostic, Buffer *out);

#endif
