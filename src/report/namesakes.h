/* Telling the spellings of one person from the other people that a name fits. */
#ifndef TABIYA_REPORT_NAMESAKES_H
#define TABIYA_REPORT_NAMESAKES_H

#include "report/players.h"

typedef struct {
    PlayerId player;
    size_t games;
    bool is_meant; /* so that these games count */
    bool is_main;  /* a spelling of the person whom the name most likely means */
} Namesake;

typedef struct {
    const Players *players;
    Namesake *items; /* the one with most games first */
    size_t *places;  /* in `items`, by player */
} Namesakes;

/* `games` has a count for each of the players, of whom there is at least one. With no `name`, they
 * are all one person. The players are borrowed. */
Namesakes namesakes_find(const Players *players, const size_t *games, const char *name);
void namesakes_free(Namesakes *namesakes);

/* A person's whole name means only that person. Whole words, as "Tal" is, do not mean Vitaly. */
bool namesakes_is_meant(const Namesakes *namesakes, PlayerId player);

void namesakes_write_title(const Namesakes *namesakes, Buffer *out);

/* Appends a message, as an Error has it, if the name fits more than one person. */
void namesakes_write_warning(const Namesakes *namesakes, Buffer *out);

#endif
