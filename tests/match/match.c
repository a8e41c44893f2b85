/* A match between two UCI engines, each with its limit for a move. Each opening is played with both
 * colours. The openings come from the built-in table, in the same order at every run. */
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "chess/chess.h"
#include "chess/move_input.h"
#include "game/line.h"
#include "game/openings_eco.h"
#include "uci/client.h"

enum { ARGUMENT_COUNT = 8, OPENING_PLIES = 6, STATUS_USAGE = 2 };

typedef struct {
    const char *command;
    const char *options;
    SearchLimits limits;
} Player;

/* As UCI has it: "movetime 50", "depth 4" or "nodes 1000". */
static bool read_limit(const char *text, SearchLimits *limits)
{
    Slice rest = slice_of(text);
    Slice kind = slice_take_word(&rest);
    int number = 0;
    if (!slice_to_int(rest, 1, INT_MAX, &number)) {
        return false;
    }
    limits->move_time = slice_is(kind, "movetime") ? number : 0;
    limits->depth = slice_is(kind, "depth") ? number : 0;
    limits->nodes = slice_is(kind, "nodes") ? number : 0;
    return search_is_limited(limits);
}

static const EcoRow *pick_opening(Random *random)
{
    const EcoRow *volume = ECO_VOLUMES[random_below(random, ECO_VOLUME_COUNT)];
    size_t count = 0;
    while (volume[count].eco != NULL) {
        count++;
    }
    return &volume[random_below(random, count)];
}

/* Only its first moves, since the table has gambits that are simply bad. */
static NodeId play_opening(Game *game, const EcoRow *opening)
{
    NodeId node = ROOT_NODE;
    Slice moves = slice_of(opening->moves);
    for (size_t ply = 0; ply < OPENING_PLIES && moves.length > 0; ply++) {
        Position position = line_position(game, node);
        Move move = NO_MOVE;
        Error unused; /* the unit tests play every row */
        move_input_read(&position, slice_take_word(&moves), (Notation){0}, &move, &unused);
        node = game_add_move(game, node, move);
    }
    return node;
}

/* Any draw that may be claimed is. */
static bool play_out(Game *game, NodeId node, Engine *engines[COLOR_COUNT],
                     const SearchLimits limits[COLOR_COUNT], Result *result, Error *error)
{
    while (line_ending(game, node) == ENDING_NONE) {
        Color turn = line_position(game, node).turn;
        Engine *engine = engines[turn];
        engine_search(engine, game, node, limits[turn], 1);
        while (engine_owes_move(engine)) {
            engine_wait(engine);
        }
        if (engine_failure(engine) != NULL) {
            return FAIL(error, "%s", engine_failure(engine));
        }
        node = game_add_move(game, node, engine_report(engine)->best);
    }
    Color last_mover = opponent_of(line_position(game, node).turn);
    *result =
        line_ending(game, node) == ENDING_CHECKMATE ? result_win_for(last_mover) : RESULT_DRAW;
    return true;
}

static Engine *start(Player player, Error *error)
{
    Engine *engine = engine_start(player.command, player.options, error);
    if (engine != NULL) {
        engine_suggest_option(engine, "OwnBook", "false");
    }
    return engine;
}

static bool play_game(Player white, Player black, const EcoRow *opening, Result *result,
                      Error *error)
{
    Game game = game_new();
    Engine *engines[COLOR_COUNT] = {start(white, error), start(black, error)};
    const SearchLimits limits[COLOR_COUNT] = {white.limits, black.limits};
    bool done = engines[WHITE] != NULL && engines[BLACK] != NULL &&
                play_out(&game, play_opening(&game, opening), engines, limits, result, error);
    engine_close(engines[WHITE]);
    engine_close(engines[BLACK]);
    game_free(&game);
    return done;
}

static bool play_match(const Player players[2], int games, Error *error)
{
    Random random = {1};
    const EcoRow *opening = NULL;
    int won = 0;
    int drawn = 0;
    for (int i = 0; i < games; i++) {
        Color first = i % 2 == 0 ? WHITE : BLACK;
        Result result = RESULT_UNKNOWN;
        opening = first == WHITE ? pick_opening(&random) : opening;
        if (!play_game(players[i % 2], players[1 - i % 2], opening, &result, error)) {
            return FAIL(error, "game %d: %s", i + 1, error->message);
        }
        won += result == result_win_for(first);
        drawn += result == RESULT_DRAW;
    }
    printf("won %d, drawn %d, lost %d: %.1f%%\n", won, drawn, games - won - drawn,
           (won * 100.0 + drawn * 50.0) / games);
    return true;
}

int main(int argc, char **argv)
{
    int games = 0;
    SearchLimits first = {0};
    SearchLimits second = {0};
    if (argc != ARGUMENT_COUNT || !slice_to_int(slice_of(argv[1]), 1, INT_MAX, &games) ||
        !read_limit(argv[4], &first) || !read_limit(argv[7], &second)) {
        fputs("Usage: match GAMES ENGINE OPTIONS LIMIT ENGINE OPTIONS LIMIT\n"
              "A LIMIT is 'movetime MS', 'depth PLIES' or 'nodes COUNT'.\n",
              stderr);
        return STATUS_USAGE;
    }
    chess_init();
    signal(SIGPIPE, SIG_IGN);

    Error error;
    const Player players[] = {{argv[2], argv[3], first}, {argv[5], argv[6], second}};
    if (!play_match(players, games, &error)) {
        fprintf(stderr, "match: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
