/* Reading and playing a run of moves. */
#include "app/move_run.h"

#include <limits.h>
#include <stdlib.h>

#include "app/play.h"
#include "base/ascii.h"
#include "base/memory.h"

enum { LONGEST_QUOTE = 30, LEAST_WORTH_MENDING = 2 };

typedef struct {
    Move *moves;
    size_t count;
    size_t capacity;
    InputVerdict verdict; /* on the last word that was read */
} Run;

/* As in "12", "12." and the "..." of "12. ... Nf6". Four digits alone are a move. */
static bool is_move_number(Slice word)
{
    size_t digits = 0;
    while (digits < word.length && ascii_is_digit(word.data[digits])) {
        digits++;
    }
    Slice rest = slice_drop(word, digits);
    while (slice_starts_with(rest, ".")) {
        rest = slice_drop(rest, 1);
    }
    return rest.length == 0 && digits < strlen("5254");
}

static bool explain_refusal(const Position *position, Slice word, Error *error)
{
    const char *point = memchr(word.data, '.', word.length);
    bool is_numbered = point != NULL && ascii_is_digit(word.data[0]);
    word = utf8_prefix(word, LONGEST_QUOTE);
    if (is_numbered) {
        return FAIL(error, "%.*s: %s", SLICE_ARGS(word), error->message);
    }
    return FAIL(error, "%d%s %.*s: %s", position->move_number, move_number_dots(position->turn),
                SLICE_ARGS(word), error->message);
}

/* On failure, `run` has the moves before the one that was refused. */
static bool read_run(const App *app, Slice text, Run *run, Error *error)
{
    Position position = app->document.position;
    for (Slice word = slice_take_word(&text); word.length > 0; word = slice_take_word(&text)) {
        Move move = NO_MOVE;
        if (is_move_number(word)) {
            continue;
        }
        run->verdict = move_input_read(&position, word, app_notation(app), &move, error);
        if (run->verdict != INPUT_LEGAL) {
            return explain_refusal(&position, word, error);
        }
        run->moves = memory_grow(run->moves, &run->capacity, run->count + 1, sizeof(Move));
        run->moves[run->count++] = move;
        position_play(&position, move);
    }
    return true;
}

static bool play_run(App *app, const Run *run, Error *error)
{
    Document *document = &app->document;
    NodeId start = document->node;
    for (size_t i = 0; i < run->count; i++) {
        if (!play_move(app, run->moves[i], error)) {
            document_roll_back(document);
            document_go_to(document, start);
            return false;
        }
    }
    return true;
}

static void offer_for_mending(App *app, Slice line)
{
    char *text = slice_clone(line);
    play_ask_for_move(app, text);
    free(text);
}

/* One move may hold a space too, as "g1 f3" does. If it is legal it cannot also be two, since no
 * move goes to the square of one's own piece. */
bool move_run_play(App *app, Slice line, Error *error)
{
    Move move = NO_MOVE;
    InputVerdict as_one =
        move_input_read(&app->document.position, line, app_notation(app), &move, error);
    if (as_one == INPUT_LEGAL || as_one == INPUT_NEEDS_PROMOTION) {
        return play_typed_move(app, line, error);
    }

    Run run = {0};
    bool done = read_run(app, line, &run, error);
    bool starts_with_move = run.verdict == INPUT_REFUSED && as_one == INPUT_NOT_A_MOVE;
    if (run.count == 0 && !starts_with_move) {
        return play_typed_move(app, line, error);
    }

    if (done) {
        done = play_run(app, &run, error);
    } else if (app->front_end == FRONT_SCREEN && run.count >= LEAST_WORTH_MENDING) {
        offer_for_mending(app, line);
    }
    free(run.moves);
    return done;
}

bool move_run_continues_game(const App *app, Slice text)
{
    const Position *position = &app->document.position;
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
