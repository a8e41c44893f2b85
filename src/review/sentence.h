/* A tactic in words. */
#ifndef TABIYA_REVIEW_SENTENCE_H
#define TABIYA_REVIEW_SENTENCE_H

#include "chess/names.h"
#include "review/motif.h"

typedef enum { VOICE_ALLOWS, VOICE_MISSES, VOICE_THREATENS } Voice;

/* Appends a sentence, with its moves in English as PGN has them. A threat has no `played`. */
void sentence_write(Voice voice, const char *played, const Tactic *tactic, Buffer *out);

/* Appends such a sentence with the piece letters of another language. */
void sentence_translate(Slice sentence, Language language, Buffer *out);

/* Appends the first moves of a line: "14... Nf6 15. Bd3". */
void sentence_add_moves(const Position *position, const EngineLine *line, size_t count,
                        Language language, Buffer *out);

#endif
