/* The flags with which tabiya export changes games. */
#ifndef TABIYA_CLI_SUBCOMMANDS_EDIT_FLAGS_H
#define TABIYA_CLI_SUBCOMMANDS_EDIT_FLAGS_H

#include "cli/cli.h"
#include "tidy/edits.h"

/* Start with it zeroed. */
typedef struct {
    Edits edits;
    bool is_used; /* some flag was given */
    bool splits_variations;
    const char *mark; /* the comment for where a game matches; or NULL */
    const char **name_files;
    size_t name_file_count;
    size_t name_file_capacity;
} EditFlags;

FlagGroup edit_flags(EditFlags *flags);

/* Reads the files of --names, once --encoding is known. `encoding` may be NULL. */
bool edit_flags_read_names(EditFlags *flags, const char *encoding, Error *error);

void edit_flags_free(EditFlags *flags);

#endif
