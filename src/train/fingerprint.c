/* A checksum of a game. */
#include "train/fingerprint.h"

#include "base/checksum.h"
#include "game/tags.h"

uint64_t game_fingerprint(const Game *game)
{
    const char *date = game_known_tag(game, "Date");
    uint64_t sum = checksum_of(slice_of(date != NULL && date[0] != '?' ? date : ""));
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        sum = checksum_add(sum, game_node(game, node)->move);
    }
    return sum;
}
