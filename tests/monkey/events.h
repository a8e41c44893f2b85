/* Random events, as the bytes that an xterm would send. */
#ifndef TABIYA_TESTS_MONKEY_EVENTS_H
#define TABIYA_TESTS_MONKEY_EVENTS_H

#include <sys/ioctl.h>

#include "base/buffer.h"
#include "base/random.h"

/* Closes any prompt, menu or page. */
#define ESCAPES "\033\033\033\033"

/* Appends a key, a click, a paste or a typed line to `input`, or changes `*size`. */
void events_add(Random *random, struct winsize *size, Buffer *input);

#endif
