/* Lines from standard input, which can be looked for without waiting, in the middle of a search. */
#ifndef TABIYA_ENGINE_INBOX_H
#define TABIYA_ENGINE_INBOX_H

#include "base/buffer.h"

/* A zeroed Inbox is ready. */
typedef struct {
    Buffer received;
    bool has_ended;
} Inbox;

/* Moves the next whole line into `line`. False if there is none yet; with `waits`, none ever. */
bool inbox_take(Inbox *inbox, bool waits, Buffer *line);

/* Puts whole lines back in front of the rest, and empties `lines`. */
void inbox_put_back(Inbox *inbox, Buffer *lines);

void inbox_free(Inbox *inbox);

#endif
