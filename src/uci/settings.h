/* An engine's options: those that it has, and those that it is yet to be sent. A user writes them
 * as a list, such as "Hash=64, Threads=2". Names match whatever their case. */
#ifndef TABIYA_UCI_SETTINGS_H
#define TABIYA_UCI_SETTINGS_H

#include "base/buffer.h"
#include "base/error.h"

/* Whether the text has the form of a list. */
bool settings_check_list(const char *list, Error *error);

/* False if the list does not set that option. */
bool settings_find_in_list(const char *list, Slice name, Slice *value);

typedef struct {
    Buffer chosen; /* the user's list */
    Buffer known;  /* a name on each line */
    Buffer unsent; /* on each line, ?NAME=VALUE if only wished, or else !NAME=VALUE */
} Settings;

/* Starts with the options of a checked list waiting to be sent. */
Settings settings_new(const char *list);
void settings_free(Settings *settings);

/* Notes that the engine has the option. */
void settings_learn(Settings *settings, Slice name);

/* A wish gives way to the user's list, and is dropped if the engine has no such option. */
void settings_add(Settings *settings, Slice name, Slice value, bool wished);

/* Appends a `setoption` for all that is unsent. The error says what the engine lacks, in words that
 * follow its name. */
bool settings_write(Settings *settings, Buffer *out, Error *error);

#endif
