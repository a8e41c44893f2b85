/* Making a Search, and giving it a game. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chess/setup.h"
#include "engine/search.h"

Search *search_new(size_t table_mebibytes)
{
    Search *search = memory_new(1, sizeof *search);
    hash_table_resize(&search->table, table_mebibytes);
    for (int depth = 1; depth < MOST_PLIES; depth++) {
        for (int moves = 1; moves < MOST_MOVES; moves++) {
            search->reductions[depth][moves] = (uint8_t)(0.8 + log(depth) * log(moves) / 2.3);
        }
    }
    search_set_root(search, position_initial());
    return search;
}

void search_free(Search *search)
{
    hash_table_free(&search->table);
    free(search);
}

void search_forget(Search *search)
{
    hash_table_clear(&search->table);
    memset(&search->history, 0, sizeof search->history);
    memset(search->pawn_bias, 0, sizeof search->pawn_bias);
    for (size_t ply = 0; ply < COUNT_OF(search->frames); ply++) {
        search->frames[ply].killer = NO_MOVE;
    }
}

void search_set_root(Search *search, const Position *position)
{
    search->frames[0].position = *position;
    search->frames[0].reversible_plies = 0;
    search->root_key = 0;
    search->keys[0] = zobrist_key(position);
}

void search_play_on_root(Search *search, Move move)
{
    Frame *root = &search->frames[0];
    position_play(&root->position, move);
    if (root->position.halfmove_clock == 0 || move == NULL_MOVE) {
        search_set_root(search, &root->position);
        return;
    }

    if (search->root_key == MOST_GAME_KEYS - 1) {
        memmove(search->keys, search->keys + 1, (size_t)search->root_key * sizeof(PositionKey));
        search->root_key--;
    }
    search->keys[++search->root_key] = zobrist_key(&root->position);
    root->reversible_plies = search->root_key;
}
