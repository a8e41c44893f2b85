/* The explorer's requests and replies. */
#include "online/explorer_query.h"

#include "base/memory.h"
#include "chess/fen.h"
#include "online/lichess.h"

enum { MOVES_ASKED = 100, HIGHEST_RATING = 4000 };

/* Far above any real count, and low enough that no sum of ratings overflows. */
static const uint64_t MOST_GAMES = 1000000000000;

static const struct {
    const char *name;
    const char *path;
} SOURCES[] = {
    [GAMES_OF_MASTERS] = {"lichess:masters", "/masters"},
    [GAMES_OF_PLAYERS] = {"lichess:players", "/lichess"},
};

bool explorer_games_named(const char *name, ExplorerGames *games)
{
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        if (strcmp(name, SOURCES[i].name) == 0) {
            *games = (ExplorerGames)i;
            return true;
        }
    }
    return false;
}

bool explorer_queries_equal(const ExplorerQuery *a, const ExplorerQuery *b)
{
    return a->games == b->games && a->position.chess960 == b->position.chess960 &&
           position_repeats(&a->position, &b->position);
}

Request explorer_query_request(const ExplorerQuery *query)
{
    Request request =
        lichess_request(LICHESS_EXPLORER, METHOD_GET, "%s", SOURCES[query->games].path);
    request_add(&request, "fen", "%s", fen_format(&query->position).text);
    request_add(&request, "moves", "%d", MOVES_ASKED);
    request_add(&request, "topGames", "0");
    if (query->games == GAMES_OF_PLAYERS) {
        request_add(&request, "recentGames", "0");
        request_add(&request, "variant", "%s", query->position.chess960 ? "chess960" : "standard");
    }
    return request;
}

static uint64_t read_count(const Json *entry, const char *key)
{
    int64_t number = json_whole(entry, key);
    uint64_t count = number > 0 ? (uint64_t)number : 0;
    return count < MOST_GAMES ? count : MOST_GAMES;
}

static Tally read_tally(const Json *entry)
{
    static const char *const KEYS[SHOWN_RESULT_COUNT] = {"white", "draws", "black"};
    Tally tally = {0};
    for (size_t i = 0; i < SHOWN_RESULT_COUNT; i++) {
        uint64_t count = read_count(entry, KEYS[i]);
        tally.results[SHOWN_RESULTS[i]] = count;
        tally.games += count;
    }
    int64_t rating = json_whole(entry, "averageRating");
    if (rating > 0 && rating <= HIGHEST_RATING) {
        tally.rated_games = tally.games;
        tally.rating_sum = tally.games * (uint64_t)rating;
    }
    return tally;
}

bool explorer_read_reply(const Json *reply, const Position *position, OpeningTree *tree,
                         Error *error)
{
    const Json *entries = json_find(reply, "moves");
    if (!json_is_list(entries)) {
        return FAIL(error, "the explorer's reply has no list of moves");
    }
    for (size_t i = 0; i < json_count(entries); i++) {
        const Json *entry = json_item(entries, i);
        Tally tally = read_tally(entry);
        Move move = NO_MOVE;
        if (tally.games > 0 && uci_parse(position, slice_of(json_text(entry, "uci")), &move) &&
            opening_tree_find(tree, move) == tree->count) {
            opening_tree_set(tree, position, move, tally);
        }
    }
    opening_tree_sort(tree);
    return true;
}
