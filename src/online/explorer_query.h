/* Asking Lichess's opening explorer about a position, and reading its reply. */
#ifndef TABIYA_ONLINE_EXPLORER_QUERY_H
#define TABIYA_ONLINE_EXPLORER_QUERY_H

#include "db/opening_tree.h"
#include "online/json.h"
#include "online/request.h"

typedef enum { GAMES_OF_MASTERS, GAMES_OF_PLAYERS } ExplorerGames;

typedef struct {
    ExplorerGames games;
    Position position;
} ExplorerQuery;

/* The names are "lichess:masters" and "lichess:players". */
bool explorer_games_named(const char *name, ExplorerGames *games);

bool explorer_queries_equal(const ExplorerQuery *a, const ExplorerQuery *b);
Request explorer_query_request(const ExplorerQuery *query);

/* Fills an empty tree, and sorts it. Moves that are illegal, repeated or without games are left
 * out. Fails, and leaves the tree empty, if the reply has no list of moves. */
bool explorer_read_reply(const Json *reply, const Position *position, OpeningTree *tree,
                         Error *error);

#endif
