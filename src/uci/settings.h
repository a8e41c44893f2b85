/* An engine's options: those that it has, and those that it is yet to be sent. Names match whatever
 * their case. A user writes them as a list, in which a button is a name alone and a value with a
 * comma stands in double quotes:
 *
 *     Hash=64, Clear Hash, BackendOptions="gpu=0,threads=2"
 */
#ifndef TABIYA_UCI_SETTINGS_H
#define TABIYA_UCI_SETTINGS_H

#include "base/buffer.h"
#include "base/error.h"

/* Whether the text has the form of a list. */
bool settings_check_list(const char *list, Error *error);

/* False if the list does not set that option. */
bool settings_find_in_list(const char *list, Slice name, Slice *value);

typedef struct {
    Buffer user_list;
    Buffer known;   /* the engine's options, a name on each line */
    Buffer buttons; /* those of them that take no value */
    Buffer unsent;  /* tabiya's own choices, NAME=VALUE on each line */
    Buffer sent;    /* the same, for an engine that has to be started again */
    bool is_user_list_sent;
} Settings;

/* Starts with the options of a checked list waiting to be sent. */
Settings settings_new(const char *list);
void settings_free(Settings *settings);

/* For a new process of the same engine: all is unsent again, with the latest value of each. */
void settings_start_again(Settings *settings);

/* Notes that the engine has the option. */
void settings_learn(Settings *settings, Slice name, bool is_button);
bool settings_engine_has(const Settings *settings, const char *name);

/* Dropped if the engine has no such option, or if the user's list sets it. The exception is
 * UCI_Chess960, which has to follow the game: there the user's list is ignored. */
void settings_add(Settings *settings, const char *name, const char *value);

/* Appends a `setoption` for all that is unsent. The error says what is wrong with the user's list,
 * in words that follow the engine's name. */
bool settings_write(Settings *settings, Buffer *out, Error *error);

#endif
