/* The temporary folder that the program is kept in.
 *
 * To name a file or a program outside it takes a slash, since PATH leads to an empty folder. The
 * monkey types none, and pastes none at a prompt. A prompt may open with one, as in 1/2-1/2, so
 * readline is set up to carry no text between prompts, and to list completions but insert none. */
#ifndef TABIYA_TESTS_MONKEY_SANDBOX_H
#define TABIYA_TESTS_MONKEY_SANDBOX_H

#include "base/file.h"

enum { MOST_VARIABLES = 32 };

typedef struct {
    const char *program;
    char *root;
    char *environment[MOST_VARIABLES]; /* ends in NULL */

    FileStamp *checked; /* the saved files that have been read back */
    size_t checked_count;
    size_t checked_capacity;
} Sandbox;

/* Makes the folder with some games in it, and goes there. `program` is an absolute path. */
bool sandbox_enter(Sandbox *sandbox, const char *program, Error *error);

/* Fails if a sanitizer has reported, or if `tabiya check` refuses a newly saved file. */
bool sandbox_check(Sandbox *sandbox, Error *error);

/* The same, and for recovery files too. Only while the program is not running. */
bool sandbox_check_all(Sandbox *sandbox, Error *error);

/* Adds a line to the file `events`, for whoever looks into a failure. */
void sandbox_log(const char *format, ...) PRINTF_LIKE(1, 2);

void sandbox_leave(Sandbox *sandbox, bool keeps_folder);

#endif
