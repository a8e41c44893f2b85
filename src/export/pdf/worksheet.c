/* A game as the elements of a worksheet: a position with its question, and a solution. */
#include "base/utf8.h"
#include "chess/setup.h"
#include "export/exercise.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/marks.h"
#include "export/pdf/score.h"
#include "export/symbols.h"
#include "game/line.h"

static void add_caption(const Exercise *exercise, const Position *position, Omissions omit,
                        Buffer *out)
{
    Buffer letters = {0};
    Buffer figurines = {0};
    exercise_add_start_move(exercise, LANGUAGE_ENGLISH, omit, &letters);
    symbols_add_moves(buffer_slice(&letters), &figurines);
    marks_add_caption(position, buffer_slice(&figurines), out);
    buffer_free(&letters);
    buffer_free(&figurines);
}

/* The position has no arrows or marks, since they may show the answer. */
static void add_position(Score *score, const Exercise *exercise)
{
    Position position = line_position(score->game, score->start);
    Buffer text = {0};
    add_caption(exercise, &position, score->omit, &text);
    buffer_add_char(&text, '\n');
    utf8_add_storable(&text, buffer_slice(&exercise->question));

    Element element = {.kind = ELEMENT_EXERCISE,
                       .text = buffer_slice(&text),
                       .scene = scene_at(score->game, score->start, &position, false)};
    element.scene.flipped = score->flipped;
    element_write(&element, score->out);
    buffer_free(&text);
}

/* A title may name the motif, so only the solution has it. */
static void add_title(Score *score)
{
    Buffer title = {0};
    if (score->omit.tags) {
        buffer_add(&title, "Position");
    } else {
        headings_add_title(score->game, &title);
    }
    score_add_heading(score, ELEMENT_SOLUTION_TITLE, buffer_slice(&title));
    buffer_free(&title);
}

static void add_solution(Score *score, const Exercise *exercise)
{
    score_add_comment(score, ROOT_NODE, COMMENT_AFTER);
    score_add_moves(score);
    bool is_blank = !exercise_has_moves(exercise) && exercise->remark.length == 0;
    score_add_note(score,
                   is_blank ? slice_of("No moves are given.") : buffer_slice(&exercise->remark));
}

void export_worksheet(const Game *game, const ExportOptions *options, Buffer *out)
{
    if (position_is_before_play(&game->start)) {
        return;
    }
    Exercise exercise = exercise_new(game, options->omit);
    Score score = score_new(&exercise.game, options->omit, out);
    score.flipped = exercise.is_flipped;
    score.is_solution = true;
    score.start = exercise.start;
    score.question = exercise.asked;
    add_title(&score);
    add_position(&score, &exercise);
    add_solution(&score, &exercise);
    score_finish(&score);
    exercise_free(&exercise);
}
