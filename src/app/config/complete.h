/* What Tab offers at the prompt: commands, legal moves, options, values and file names. */
#ifndef TABIYA_APP_CONFIG_COMPLETE_H
#define TABIYA_APP_CONFIG_COMPLETE_H

#include "app/app.h"

typedef struct {
    size_t start; /* where in the line the text to replace begins */
    char **words;
    size_t count;
    size_t capacity;
} Completions;

/* `line` is a command line up to the cursor. With `moves_only`, no command is offered. */
Completions complete_line(const App *app, Slice line, bool moves_only);
void completions_free(Completions *completions);

#endif
