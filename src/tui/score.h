/* A game laid out in rows for the moves panel: the main line in two columns, with variations and
 * comments between. It is made once for each edit or width, so stepping through it costs nothing.
 */
#ifndef TABIYA_TUI_SCORE_H
#define TABIYA_TUI_SCORE_H

#include "app/app.h"
#include "tui/draw.h"

typedef struct {
    size_t row;
    int column;
    Role role;
    NodeId node;  /* the move that this shows, or NO_NODE */
    size_t start; /* in `text` */
    size_t length;
} Span;

/* A zeroed Score is empty and ready. */
typedef struct {
    Span *spans; /* in reading order */
    size_t span_count;
    size_t span_capacity;
    size_t row_count;
    size_t *row_of_node;
    Buffer text;

    uint64_t revision; /* what it was made from */
    int width;
} Score;

/* Lays the current game out again, if it or the width has changed. */
void score_update(Score *score, const App *app, const Canvas *canvas, int width);
void score_free(Score *score);

/* The index of the first span on or after `row`. */
size_t score_first_span(const Score *score, size_t row);

static inline Slice score_span_text(const Score *score, const Span *span)
{
    return (Slice){buffer_text(&score->text) + span->start, span->length};
}

#endif
