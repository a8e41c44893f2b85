/* Keeping an open file, its board and its clock in step with the games that are being watched. */
#ifndef TABIYA_APP_LICHESS_WATCH_FILE_H
#define TABIYA_APP_LICHESS_WATCH_FILE_H

#include "app/app.h"
#include "game/clock.h"
#include "online/watch/coverage.h"

/* The file's copy of one of the coverage's games. */
typedef struct {
    size_t number; /* in the coverage */
    GameId id;
    Game sent;         /* the server's game, as it was last copied */
    uint64_t revision; /* of that; 0 while this is not in use */
    bool has_clock;
    Clock clock;
} WatchedGame;

/* Whether the board is to move on with the game. */
typedef struct {
    bool is_on;
    bool is_on_latest; /* so it goes on to TV's next game too */
    bool is_held_back;
    Viewpoint at;
    NodeId end; /* of the server's moves, when the board came to be there */
} Following;

/* A zeroed one is ready. */
typedef struct {
    WatchedGame games[COVERAGE_MOST_GAMES]; /* in the coverage's places */
    size_t count;
    uint64_t file_revision; /* of the database, when it was last in step */
    Following following;
} WatchFile;

void watch_file_free(WatchFile *watched);

/* Whether the user is in the middle of something that is about the position on the board. */
bool watch_is_board_held(const App *app);

/* Call in every tick. False if something has had to wait for a later one. */
bool watch_file_update(App *app, OpenFile *file, WatchFile *watched, Coverage *coverage,
                       Milliseconds now);

void watch_file_remove_clock(OpenFile *file);

#endif
