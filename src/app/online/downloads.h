/* Sources that the board is downloading, one after another, to open as files. */
#ifndef TABIYA_APP_ONLINE_DOWNLOADS_H
#define TABIYA_APP_ONLINE_DOWNLOADS_H

#include "app/app.h"

/* Where a file goes when it arrives. If the user has turned to something else meanwhile, it goes
 * behind in any case. */
typedef enum {
    PLACE_INSTEAD, /* of the shown file, whose changes are dropped */
    PLACE_IN_FRONT,
    PLACE_BEHIND,
} Placement;

/* How long a download may work between keys. */
enum { DOWNLOAD_SLICE_MS = 25 };

bool downloads_add(App *app, Slice source, Placement placement, Error *error);

/* Blocks until all have been opened, or one has failed. */
bool downloads_wait(App *app, Error *error);

/* Whether the user is in a dialog, whose answer must not land in another file. */
bool downloads_must_hold(const App *app);

/* It changes when another game is shown, and with any edit to the shown file. */
uint64_t downloads_board_revision(const App *app);

/* Whether a file may take the board, which had that revision when the user asked for it. */
bool downloads_may_take_board(const App *app, uint64_t revision);

/* Takes over a file that has just been read. */
void downloads_place(App *app, OpenFile *file, Placement placement);

/* Appends such as "; Esc cancels", if there is such a key. */
void downloads_add_way_out(const App *app, const char *verb, Buffer *out);

#endif
