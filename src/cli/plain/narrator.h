/* Tells a person in plain mode what is on the board, whenever that changes. */
#ifndef TABIYA_CLI_PLAIN_NARRATOR_H
#define TABIYA_CLI_PLAIN_NARRATOR_H

#include "app/app.h"

/* What was last told. */
typedef struct {
    Position position;
    const OpenFile *file;
    GameId game;
    bool flipped;
} Narrator;

/* Both append to the app's output. */
void narrator_tell(Narrator *narrator, App *app);
void narrator_tell_if_changed(Narrator *narrator, App *app);

#endif
