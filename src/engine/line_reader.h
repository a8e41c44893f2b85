/* Lines from standard input, which can be looked for without waiting, in the middle of a search. */
#ifndef TABIYA_ENGINE_LINE_READER_H
#define TABIYA_ENGINE_LINE_READER_H

#include "base/buffer.h"

/* A zeroed LineReader is ready. */
typedef struct {
    Buffer received;
    bool has_ended;
} LineReader;

/* Moves the next whole line into `line`. False if there is none yet; with `waits`, none ever. */
bool line_reader_take(LineReader *reader, bool waits, Buffer *line);

/* Puts whole lines back in front of the rest, and empties `lines`. */
void line_reader_put_back(LineReader *reader, Buffer *lines);

void line_reader_free(LineReader *reader);

#endif
