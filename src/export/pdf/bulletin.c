/* A game as the elements of a bulletin. */
#include "chess/setup.h"
#include "export/exercise.h"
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

static void add_opening_words(Score *score, Slice words)
{
    const Game *game = score->game;
    add_headings(score);
    if (!position_is_initial(&game->start) || marks_ask_for_diagram(game, ROOT_NODE, score->omit)) {
        score_add_first_diagram(score);
    }
    score_add_note(score, words);
}

static void write_game(const Game *game, Slice preamble, Slice remark, Omissions omit, Buffer *out)
{
    Color side = WHITE;
    Score score = score_new(game, omit, out);
    score.flipped = game_orientation(game, &side) && side == BLACK;
    add_opening_words(&score, preamble);
    score_add_comment(&score, ROOT_NODE, COMMENT_AFTER);
    score_add_moves(&score);
    score_add_result(&score);
    score_add_note(&score, remark);
    score_finish(&score);
}

/* A line of EPD has no moves but its solution. Its comments stay where they are. */
static void write_position(const Game *game, Omissions omit, Buffer *out)
{
    Exercise exercise = exercise_new(game, (Omissions){.comments = true});
    write_game(&exercise.game, buffer_slice(&exercise.question), buffer_slice(&exercise.remark),
               omit, out);
    exercise_free(&exercise);
}

void export_pdf(const Game *game, const ExportOptions *options, Buffer *out)
{
    if (!options->omit.tags && game_known_tag(game, "EPD") != NULL) {
        write_position(game, options->omit, out);
        return;
    }
    Buffer preamble = {0};
    if (!options->omit.tags) {
        prose_add_preamble(game, &preamble);
    }
    write_game(game, buffer_slice(&preamble), slice_of(""), options->omit, out);
    buffer_free(&preamble);
}
