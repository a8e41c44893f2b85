/* How far a file has a player's games. Its newest one is not proof of those before: it may have
 * been saved by itself, or have come with the opponent's games. So the newest opponent is passed
 * over. */
#ifndef TABIYA_ONLINE_FETCH_FRONTIER_H
#define TABIYA_ONLINE_FETCH_FRONTIER_H

#include "online/fetch/identity.h"

/* Set `player`, and zero the rest. */
typedef struct {
    const Source *player;
    size_t own_games;
    bool has_others; /* games from that site in which the player had no part */
    Timestamp newest;
    uint64_t newest_opponent; /* a checksum of the name */
    Timestamp newest_against_another;
} Frontier;

/* Games may come in any order. Only their tags are read. */
void frontier_note(Frontier *frontier, const Game *game);

/* 0 if all of the player's games must be asked for. */
Timestamp frontier_time(const Frontier *frontier);

#endif
