/* The choices for a new game. One table of fields serves both the arguments of `new` and the
 * dialog. */
#ifndef TABIYA_APP_NEW_GAME_H
#define TABIYA_APP_NEW_GAME_H

#include "base/error.h"
#include "base/slice.h"

typedef struct App App;

typedef enum {
    NEW_GAME_OPPONENT,
    NEW_GAME_LEVEL,
    NEW_GAME_SIDE,
    NEW_GAME_CLOCK,
    NEW_GAME_CHESS960,
    NEW_GAME_WHITE,
    NEW_GAME_BLACK,
} NewGameField;

enum { NEW_GAME_FIELD_COUNT = NEW_GAME_BLACK + 1 };

/* Each field as it was typed, or NULL where nothing was chosen. A zeroed form is ready. */
typedef struct {
    char *values[NEW_GAME_FIELD_COUNT];
} NewGameForm;

void new_game_form_free(NewGameForm *form);

#endif
