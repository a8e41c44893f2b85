/* Picking people's moves out of a PGN file. */
#include "human/samples.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "base/clamp.h"
#include "game/embedded.h"
#include "game/replay.h"
#include "game/tags.h"
#include "pgn/parser.h"

enum { OPENING_PLIES = 10, TIME_TROUBLE_MS = 30000, BLUNDER = 200, DECIDED = 600 };

static bool is_bot(const Game *game, Color player)
{
    const char *title = game_tag(game, player == WHITE ? "WhiteTitle" : "BlackTitle");
    return title != NULL && strcmp(title, "BOT") == 0;
}

static bool is_hurried(const Game *game, NodeId node)
{
    Milliseconds left = 0;
    return embedded_clock(game, node, &left) && left < TIME_TROUBLE_MS;
}

/* Capped, since it is no blunder to be nine pawns up instead of twelve. */
static int lead_of(Evaluation evaluation, Color player)
{
    int value = evaluation_for(evaluation, player);
    return evaluation.is_mate ? clamped(value, -1, 1) * DECIDED : clamped(value, -DECIDED, DECIDED);
}

static bool is_blunder(const Game *game, NodeId node, Color player)
{
    Evaluation before;
    Evaluation after;
    return embedded_evaluation(game, game_node(game, node)->parent, &before) &&
           embedded_evaluation(game, node, &after) &&
           lead_of(before, player) - lead_of(after, player) >= BLUNDER;
}

static void add_game(const Game *game, Samples *samples)
{
    Replay replay = replay_main_line(game);
    Sample sample = {.position = replay.position};
    for (int ply = 1; replay_step(&replay); ply++) {
        Color player = sample.position.turn;
        sample.played = game_node(game, replay.node)->move;
        sample.is_blunder = is_blunder(game, replay.node, player);
        if (ply > OPENING_PLIES && sample.played != NULL_MOVE && !is_hurried(game, replay.node) &&
            !is_bot(game, player)) {
            samples->items =
                memory_grow(samples->items, &samples->capacity, samples->count + 1, sizeof sample);
            samples->items[samples->count++] = sample;
        }
        sample.previous = sample.position;
        sample.position = replay.position;
    }
}

bool samples_read(const char *path, Half half, Samples *samples, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    Reader *reader = reader_open(stream_from_descriptor(descriptor), NULL, error);
    if (reader == NULL) {
        return false;
    }

    Parser parser = parser_new((ParseOptions){0});
    RawGame raw;
    ReadStatus status = reader_next(reader, &raw, error);
    for (size_t number = 1; status == READ_GAME; number++) {
        if ((number % 2 == 1) == (half == ODD_GAMES)) {
            parser_read(&parser, &raw);
            add_game(&parser.game, samples);
        }
        status = reader_next(reader, &raw, error);
    }
    parser_free(&parser);
    reader_close(reader);
    return status == READ_END &&
           (samples->count > 0 || FAIL(error, "%s has too few moves by people", path));
}
