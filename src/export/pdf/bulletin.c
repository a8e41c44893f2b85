/* A game as the elements of a bulletin. */
#include "chess/setup.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/marks.h"
#include "export/pdf/score.h"
#include "export/prose.h"
#include "game/tags.h"

static void add_heading(Score *score, ElementKind kind, void (*add_text)(const Game *, Buffer *))
{
    Buffer text = {0};
    add_text(score->game, &text);
    score_add_heading(score, kind, buffer_slice(&text));
    buffer_free(&text);
}

static void add_headings(Score *score)
{
    if (score->omit.tags) {
        score_add_heading(score, ELEMENT_TITLE, slice_of("Game"));
        return;
    }
    add_heading(score, ELEMENT_TITLE, headings_add_title);
    add_heading(score, ELEMENT_SUBTITLE, headings_add_subtitle);
    add_heading(score, ELEMENT_SUBTITLE, headings_add_accuracy);
}

void export_pdf(const Game *game, const ExportOptions *options, Buffer *out)
{
    Omissions omit = options->omit;
    Color side = WHITE;
    Score score = score_new(game, omit, out);
    score.flipped = game_orientation(game, &side) && side == BLACK;
    add_headings(&score);
    if (!position_is_initial(&game->start) || marks_ask_for_diagram(game, ROOT_NODE, omit)) {
        score_add_first_diagram(&score);
    }
    Buffer preamble = {0};
    if (!omit.tags && prose_add_preamble(game, &preamble)) {
        score_add_note(&score, buffer_slice(&preamble));
    }
    buffer_free(&preamble);
    score_add_comment(&score, ROOT_NODE, COMMENT_AFTER);
    score_add_moves(&score);
    score_add_result(&score);
    score_finish(&score);
}
