/* Reading and playing a run of moves. */
#include "app/play/move_run.h"

#include <limits.h>
#include <stdlib.h>

#include "app/play/play.h"
#include "app/play/premoving.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/spelling.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/lexer.h"

enum { LONGEST_QUOTE = 30, LONGEST_WORD = 64 };

typedef struct {
    Move move;
    Slice word;
    Slice glyphs; /* perhaps with spaces between them */
} TypedMove;

typedef struct {
    TypedMove *moves;
    size_t count;
    size_t capacity;
    Result result;
    Slice last_word;      /* that was read or played, and so the one to blame for a failure */
    InputVerdict verdict; /* on the last move that was read */
} Run;

/* As in "12", "12." and the "..." of "12. ... Nf6". Four digits alone are a move. */
static bool is_move_number(Slice word)
{
    size_t digits = slice_take_digits(&word).length;
    return lexer_dots_length(word) == word.length && digits < strlen("5254");
}

static bool take_glyph(Slice *text, Nag *nag)
{
    Slice rest = slice_trim(*text);
    Slice glyph = {rest.data, nag_match_symbol(rest, nag)};
    if (glyph.length == 0 && slice_take_prefix(&rest, "$")) {
        glyph.length = 1 + slice_take_digits(&rest).length;
    }
    if (glyph.length == 0 || !nag_parse(glyph, nag)) {
        return false;
    }
    *text = slice_between(slice_end(glyph), slice_end(*text));
    return true;
}

static bool is_all_glyphs(Slice text)
{
    Nag nag = 0;
    bool has_glyph = false;
    while (take_glyph(&text, &nag)) {
        has_glyph = true;
    }
    return has_glyph && text.length == 0;
}

/* The "=" of "e8=" is no glyph: it waits for its piece. */
static bool awaits_promotion(Slice word)
{
    word = move_input_drop_number(word);
    return (slice_ends_with(word, "8=") || slice_ends_with(word, "1=")) && word.data[0] >= 'a' &&
           word.data[0] <= 'h';
}

/* Removes the glyphs at the end of a move, and returns them. */
static Slice split_off_glyphs(Slice *word)
{
    bool may_have_any = word->length <= LONGEST_WORD && !awaits_promotion(*word);
    for (size_t i = 1; i < word->length && may_have_any; i++) {
        Slice end = slice_drop(*word, i);
        if (is_all_glyphs(end)) {
            word->length = i;
            return end;
        }
    }
    return slice_drop(*word, word->length);
}

static bool explain_refusal(const Position *position, Slice word, Error *error)
{
    bool is_numbered = slice_has(word, '.') && ascii_is_digit(word.data[0]);
    word = utf8_prefix(word, LONGEST_QUOTE);
    if (is_numbered) {
        return FAIL(error, "%.*s: %s", SLICE_ARGS(word), error->message);
    }
    return FAIL(error, "%d%s %.*s: %s", position->move_number, move_number_dots(position->turn),
                SLICE_ARGS(word), error->message);
}

static bool read_move(const App *app, Slice word, Position *position, Run *run, Error *error)
{
    TypedMove typed = {.word = word};
    typed.glyphs = split_off_glyphs(&word);
    run->last_word = typed.word;
    run->verdict = move_input_read(position, word, app_notation(app), &typed.move, error);
    if (run->verdict != INPUT_LEGAL) {
        return explain_refusal(position, typed.word, error);
    }
    run->moves = memory_grow(run->moves, &run->capacity, run->count + 1, sizeof typed);
    run->moves[run->count++] = typed;
    position_play(position, typed.move);
    return true;
}

/* Lengthens a move's word by the glyphs that stand apart at the start of `*rest`. */
static Slice with_glyphs(Slice word, Slice *rest)
{
    Slice ahead = *rest;
    Slice next = slice_take_word(&ahead);
    while (is_all_glyphs(next)) {
        word = slice_between(word.data, slice_end(next));
        *rest = ahead;
        next = slice_take_word(&ahead);
    }
    return word;
}

/* On failure, `run` has the moves before the one that was refused. */
static bool read_run(const App *app, Slice text, Run *run, Error *error)
{
    Position position = app->file->document.position;
    for (text = slice_trim(text); text.length > 0;) {
        Result result = RESULT_UNKNOWN;
        if (lexer_match_result(text, &result) == text.length) {
            run->result = result;
            run->last_word = text;
            return true;
        }
        Slice word = slice_take_word(&text);
        word.length -= slice_ends_with(word, ",");
        if (!is_move_number(word) &&
            !read_move(app, with_glyphs(word, &text), &position, run, error)) {
            return false;
        }
    }
    return true;
}

/* A guess in training is not annotated, and has no result. */
static bool add_glyphs(App *app, Slice glyphs, Error *error)
{
    Document *document = &app->file->document;
    for (Nag nag = 0; app->mode == NULL && take_glyph(&glyphs, &nag);) {
        if (!game_has_nag(&document->game, document->node, nag) &&
            !edit_toggle_nag(document_edit(document), document->node, nag)) {
            return FAIL(error, "a move can have at most %d glyphs", MOST_NAGS);
        }
    }
    return true;
}

static bool record_result(App *app, Result result, Error *error)
{
    const Document *document = &app->file->document;
    Result present = game_result(&document->game);
    if (result == RESULT_UNKNOWN || result == present || app->mode != NULL) {
        return true;
    }
    if (present != RESULT_UNKNOWN) {
        return FAIL(error, "%s: the result is %s", result_text(result), result_text(present));
    }
    if (document->node != line_end(&document->game, ROOT_NODE)) {
        return FAIL(error, "%s: a result belongs at the end of the main line", result_text(result));
    }
    if (!app_check_editable(app, error)) {
        return false;
    }
    play_conclude(app, VERDICT_RECORDED, result);
    return true;
}

static bool play_steps(App *app, Run *run, Error *error)
{
    Slice result_word = run->last_word;
    for (size_t i = 0; i < run->count; i++) {
        const TypedMove *typed = &run->moves[i];
        run->last_word = typed->word;
        if (!play_move(app, typed->move, error) || !add_glyphs(app, typed->glyphs, error)) {
            return false;
        }
    }
    run->last_word = result_word;
    return record_result(app, run->result, error);
}

static bool play_run(App *app, Run *run, Error *error)
{
    Document *document = &app->file->document;
    NodeId start = document->node;
    if (!play_steps(app, run, error)) {
        document_roll_back(document);
        document_go_to(document, start);
        return false;
    }
    return true;
}

/* One move is quicker typed again than mended, and a mistyped command is no scoresheet. */
static bool is_scoresheet(const App *app, Slice line)
{
    size_t moves = 0;
    size_t others = 0;
    while (line.length > 0) {
        Slice word = slice_take_word(&line);
        if (!is_move_number(word) && !is_all_glyphs(word)) {
            split_off_glyphs(&word);
            bool is_move = spelling_read(move_input_drop_number(word), app_language(app)).count > 0;
            moves += is_move;
            others += !is_move;
        }
    }
    return moves + others > 1 && moves >= others;
}

static void offer_for_mending(App *app, Slice line, Slice word)
{
    char *text = slice_clone(line);
    app_ask_for_move(app, text);
    split_off_glyphs(&word);
    app->question.cursor = (size_t)(slice_end(slice_trim(word)) - line.data);
    free(text);
}

static bool play_words(App *app, Slice line, bool is_spelled_as_one, Error *error)
{
    Run run = {.result = RESULT_UNKNOWN, .last_word = line, .verdict = INPUT_NOT_A_MOVE};
    bool is_read = read_run(app, line, &run, error);
    bool is_lone_result = is_read && run.result != RESULT_UNKNOWN;
    bool starts_with_bad_move = run.verdict == INPUT_REFUSED && !is_spelled_as_one;
    bool is_run = run.count > 0 || is_lone_result || starts_with_bad_move;
    bool done = is_run ? is_read && play_run(app, &run, error) : play_typed_move(app, line, error);
    if (!done && app->front_end == FRONT_SCREEN && !is_spelled_as_one && is_scoresheet(app, line)) {
        offer_for_mending(app, line, run.last_word);
    }
    free(run.moves);
    return done;
}

/* One move may hold a space too, as "g1 f3" does. If it is legal it cannot also be two, since no
 * move goes to the square of one's own piece. */
bool move_run_play(App *app, Slice line, Error *error)
{
    TypedMove typed = {.word = line};
    typed.glyphs = split_off_glyphs(&typed.word);
    if (premoving_is_typed(app, typed.word)) {
        return premoving_type(app, typed.word, error);
    }
    InputVerdict as_one = move_input_read(&app->file->document.position, typed.word,
                                          app_notation(app), &typed.move, error);
    if (as_one == INPUT_LEGAL) {
        return play_run(app, &(Run){.moves = &typed, .count = 1, .result = RESULT_UNKNOWN}, error);
    }
    if (as_one == INPUT_NEEDS_PROMOTION) {
        return typed.glyphs.length == 0
                   ? play_typed_move(app, line, error)
                   : explain_refusal(&app->file->document.position, line, error);
    }
    return play_words(app, line, as_one != INPUT_NOT_A_MOVE, error);
}

bool move_run_continues_game(const App *app, Slice text)
{
    const Position *position = &app->file->document.position;
    Slice rest = slice_trim(text);
    int number = 0;
    if (!slice_to_int(slice_take_until(&rest, '.'), 1, INT_MAX, &number) ||
        number != position->move_number ||
        slice_starts_with(slice_trim(rest), ".") != (position->turn == BLACK)) {
        return false;
    }

    Run run = {0};
    Error ignored;
    bool is_legal = read_run(app, text, &run, &ignored);
    free(run.moves);
    return is_legal && run.count > 0;
}
