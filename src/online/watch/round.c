/* Cutting a round's stream into games, and reading them. */
#include "online/watch/round.h"

#include "base/utf8.h"
#include "game/clock.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/limits.h"
#include "pgn/parser.h"

enum { LARGEST_GAME = MEBIBYTE };

static const char *tag_or_unknown(const Game *game, const char *name)
{
    const char *value = game_tag(game, name);
    return value != NULL ? value : "?";
}

static void write_key(const Game *game, Buffer *key)
{
    const char *address = game_known_tag(game, "GameURL");
    if (address != NULL) {
        buffer_add(key, address);
    } else {
        buffer_printf(key, "%s\n%s\n%s", tag_or_unknown(game, "Round"),
                      tag_or_unknown(game, "White"), tag_or_unknown(game, "Black"));
    }
}

static void update(RelayedGame *live, const Game *game)
{
    game_free(&live->game);
    live->game = game_clone(game);
    live->revision++;
    live->is_over = game_result(game) != RESULT_UNKNOWN;

    NodeId end = line_end(game, ROOT_NODE);
    Color turn = line_position(game, end).turn;
    live->has_times = clock_recorded(game, end, false, &live->left[turn]) &&
                      clock_recorded(game, end, true, &live->left[opponent_of(turn)]);
}

static NewsVerdict skip(const Game *game, const char *reason, Error *error)
{
    error_set(error, "%s - %s: %s", tag_or_unknown(game, "White"), tag_or_unknown(game, "Black"),
              reason);
    return NEWS_SKIPPED;
}

/* A damaged game is better than none, but not than its last good version. */
static NewsVerdict store(Coverage *coverage, const Parser *parser, Slice key, Error *error)
{
    const Game *game = &parser->game;
    RelayedGame *live = coverage_find(coverage, key);
    if (game->node_count > COVERAGE_MOST_MOVES) {
        return skip(game, "the game is too long", error);
    }
    if (live == NULL && coverage->count == COVERAGE_MOST_GAMES) {
        return skip(game, "the round has too many games", error);
    }

    if (live == NULL && parser->state != GAME_UNREADABLE) {
        update(coverage_add(coverage, key, game_new()), game);
    } else if (live != NULL && parser->state == GAME_WHOLE) {
        update(live, game);
    }
    if (parser->state == GAME_WHOLE) {
        return NEWS_TAKEN;
    }
    const Diagnostic *problem = diagnostics_worst(&parser->diagnostics);
    return skip(game, problem != NULL ? problem->message : "it cannot be read", error);
}

static NewsVerdict finish_game(Coverage *coverage, Error *error)
{
    Parser parser = parser_new((ParseOptions){.language_is_named = true, .is_for_board = true});
    Buffer text = {0};
    utf8_add_storable(&text, buffer_slice(&coverage->partial.text));
    RawGame raw = {.bytes = buffer_slice(&text), .place = {1, 1}, .number = 1, .is_game = true};
    parser_read(&parser, &raw);

    Buffer key = {0};
    write_key(&parser.game, &key);
    NewsVerdict verdict = store(coverage, &parser, buffer_slice(&key), error);
    buffer_free(&key);
    buffer_free(&text);
    parser_free(&parser);
    round_drop_partial(&coverage->partial);
    return verdict;
}

void round_drop_partial(PartialGame *partial)
{
    buffer_free(&partial->text);
    *partial = (PartialGame){0};
}

static void add_moves(PartialGame *partial, Slice line)
{
    buffer_printf(&partial->text, "%s%.*s\n", partial->has_moves ? "" : "\n", SLICE_ARGS(line));
    partial->has_moves = true;
    for (size_t i = 0; i < line.length; i++) {
        if (line.data[i] == '{' || line.data[i] == '}') {
            partial->is_in_comment = line.data[i] == '{';
        }
    }
}

static bool ends_in_result(Slice line)
{
    return slice_ends_with(line, "*") || slice_ends_with(line, "1-0") ||
           slice_ends_with(line, "0-1") || slice_ends_with(line, "1/2-1/2");
}

/* A game is taken at its result, since the next one may be minutes away. */
NewsVerdict round_take_line(Coverage *coverage, Slice line, Error *error)
{
    PartialGame *partial = &coverage->partial;
    if (partial->text.length + line.length > LARGEST_GAME) {
        error_set(error, "a game is over the limit of %d MiB", LARGEST_GAME / MEBIBYTE);
        return NEWS_BROKEN;
    }
    if (!partial->is_in_comment && slice_starts_with(line, "[")) {
        NewsVerdict verdict = partial->has_moves ? finish_game(coverage, error) : NEWS_TAKEN;
        buffer_printf(&partial->text, "%.*s\n", SLICE_ARGS(line));
        return verdict;
    }
    if (partial->text.length == 0) {
        error_set(error, "Lichess sent something that is not PGN");
        return NEWS_BROKEN;
    }
    add_moves(partial, line);
    bool is_whole = !partial->is_in_comment && ends_in_result(line);
    return is_whole ? finish_game(coverage, error) : NEWS_TAKEN;
}
