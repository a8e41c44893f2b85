/* File names, and the folders where tabiya keeps its own files. Returned strings are the
 * caller's to free. */
#ifndef TABIYA_IO_PATH_H
#define TABIYA_IO_PATH_H

#include "base/error.h"
#include "base/slice.h"

/* Everything up to and including the last slash; empty if there is none. */
Slice path_folder(const char *path);

/* What follows the last slash. Borrowed from `path`. */
const char *path_base_name(const char *path);

/* The file that `path` finally points to, which need not exist. */
char *path_follow_links(const char *path);

/* Whether writing to the two would write one file, which need not exist yet. */
bool path_is_same(const char *a, const char *b);

/* `path`, with the working folder in front if it is relative. */
char *path_absolute(const char *path);

/* `path` with a leading "~/" replaced by the home folder. */
char *path_expand_home(Slice path);

/* $XDG_CONFIG_HOME/tabiya/NAME and its like, or NULL without a home folder. */
char *path_in_config(const char *name);
char *path_in_data(const char *name);
char *path_in_state(const char *name);

/* Creates, for the user alone, any missing folders above `path`. */
void path_create_folders(const char *path);

/* Fails, and names the folder, if the one that should hold `path` does not exist. */
bool path_check_folder(const char *path, Error *error);

#endif
