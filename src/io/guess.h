/* Guesses the code page of text that is not UTF-8, from how natural it looks in each. */
#ifndef TABIYA_IO_GUESS_H
#define TABIYA_IO_GUESS_H

#include "io/codepage.h"

enum { GUESS_SAMPLE_BYTES = 128 * 1024 };

typedef enum { SCRIPT_LATIN, SCRIPT_OTHER } Script;

typedef enum {
    ENCODING_KNOWN, /* UTF-8, or named by the user */
    ENCODING_GUESSED,
    ENCODING_DOUBTFUL, /* no code page gives natural text, or two do */
    ENCODING_DAMAGED,  /* known, but some bytes made no character in it */
} Certainty;

typedef struct {
    const Codepage *page; /* NULL for UTF-8. It lives as long as the program */
    Certainty certainty;
} Encoding;

/* What has been learnt of one file. Start with it zeroed. */
typedef struct {
    Encoding by_script[2];
    Script last_script;
} Guesser;

/* `game` is not UTF-8. `ahead` starts with it and goes on through the file: one short name is
 * weak evidence, so the games that follow have a say. */
Encoding guess_encoding(Guesser *guesser, Slice game, Slice ahead);

/* Whether that would read `ahead`, which should then hold a whole sample if the file does. */
bool guess_looks_ahead(const Guesser *guesser, Slice game);

#endif
