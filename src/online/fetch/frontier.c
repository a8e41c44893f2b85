/* Following a player's newest games through a file. */
#include "online/fetch/frontier.h"

#include "base/checksum.h"
#include "game/tags.h"

static Slice name_of(const Game *game, Color side)
{
    const char *name = game_tag(game, tag_name_of_player(side));
    return slice_of(name != NULL ? name : "");
}

static void note_own(Frontier *frontier, Timestamp time, uint64_t opponent)
{
    bool is_another = opponent != frontier->newest_opponent;
    Timestamp older = time < frontier->newest ? time : frontier->newest;
    if (is_another && older > frontier->newest_against_another) {
        frontier->newest_against_another = older;
    }
    if (time > frontier->newest) {
        frontier->newest = time;
        frontier->newest_opponent = opponent;
    }
    frontier->own_games++;
}

void frontier_note(Frontier *frontier, const Game *game)
{
    if (!identity_is_from_site(game, frontier->player)) {
        return;
    }
    bool is_white = slice_is_ignoring_case(name_of(game, WHITE), frontier->player->id);
    if (is_white || slice_is_ignoring_case(name_of(game, BLACK), frontier->player->id)) {
        note_own(frontier, identity_time(game),
                 checksum_of(name_of(game, is_white ? BLACK : WHITE)));
    } else {
        frontier->has_others = true;
    }
}

/* A file that was fetched for this player may have met only one opponent so far. */
Timestamp frontier_time(const Frontier *frontier)
{
    bool is_one_match =
        frontier->newest_against_another == 0 && frontier->own_games > 1 && !frontier->has_others;
    return is_one_match ? frontier->newest : frontier->newest_against_another;
}
