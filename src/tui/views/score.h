/* A game laid out in rows for the moves panel: the main line in two columns, with variations and
 * comments between. It is made once for each edit or width, so stepping through it costs nothing.
 */
#ifndef TABIYA_TUI_VIEWS_SCORE_H
#define TABIYA_TUI_VIEWS_SCORE_H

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

/* All that a score is made from. */
typedef struct {
    uint64_t revision;
    uint64_t folds_revision;
    uint64_t knowledge_revision;
    NodeId opened; /* the innermost folded variation that is open for the current move's sake */
    int width;
    Language language;
    bool unicode;
} ScoreSource;

/* A zeroed Score is empty and ready. */
typedef struct {
    Span *spans; /* in reading order */
    size_t span_count;
    size_t span_capacity;
    size_t row_count;
    size_t *row_of_node; /* 0 for a move that is folded away */
    Buffer text;

    ScoreSource source;
} Score;

/* Lays the current game out again, if anything that it is made from has changed, and says so. */
bool score_update(Score *score, const App *app, const Canvas *canvas, int width);
void score_free(Score *score);

/* The index of the first span on or after `row`. */
size_t score_first_span(const Score *score, size_t row);

static inline Slice score_span_text(const Score *score, const Span *span)
{
    return (Slice){buffer_text(&score->text) + span->start, span->length};
}

#endif
