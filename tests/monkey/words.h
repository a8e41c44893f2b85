/* What the monkey types. None of it has a slash, or names an engine. */
#ifndef TABIYA_TESTS_MONKEY_WORDS_H
#define TABIYA_TESTS_MONKEY_WORDS_H

#include "base/buffer.h"
#include "base/memory.h"
#include "base/random.h"

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static inline bool one_in(Random *random, size_t count)
{
    return random_below(random, count) == 0;
}

/* Each appends to `out`. Commands come from the program's own tables, so new ones are tried too. */
void words_add_command(Random *random, Buffer *out);
void words_add_move(Random *random, Buffer *out);
void words_add_text(Random *random, Buffer *out);

#endif
