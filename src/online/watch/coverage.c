/* The list of watched games. */
#include "online/watch/coverage.h"

#include "game/tags.h"

static void free_live_game(RelayedGame *live)
{
    buffer_free(&live->key);
    game_free(&live->game);
}

void coverage_free(Coverage *coverage)
{
    for (size_t number = coverage_first(coverage); number < coverage->count; number++) {
        free_live_game(coverage_game(coverage, number));
    }
    buffer_free(&coverage->partial.text);
}

RelayedGame *coverage_find(Coverage *coverage, Slice key)
{
    for (size_t number = coverage->count; number > coverage_first(coverage); number--) {
        RelayedGame *live = coverage_game(coverage, number - 1);
        if (slice_same(buffer_slice(&live->key), key)) {
            return live;
        }
    }
    return NULL;
}

RelayedGame *coverage_add(Coverage *coverage, Slice key, Game game)
{
    RelayedGame added = {.game = game, .revision = 1};
    buffer_add_slice(&added.key, key); /* it may be the oldest's own */

    RelayedGame *live = coverage_game(coverage, coverage->count++);
    free_live_game(live);
    *live = added;
    return live;
}

void relayed_game_end(RelayedGame *live, Result result)
{
    if (result != game_result(&live->game)) {
        game_set_result(&live->game, result);
    }
    live->is_over = true;
    live->revision++;
}
