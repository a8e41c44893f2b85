/* Answers on their way to the store. Those that it cannot take, as on a full disk, wait for the
 * next try. */
#ifndef TABIYA_TRAIN_PROGRESS_JOURNAL_H
#define TABIYA_TRAIN_PROGRESS_JOURNAL_H

#include "train/progress/exercises.h"

typedef enum { ENTRY_CARD, ENTRY_PUZZLE, ENTRY_RATED_PUZZLE, ENTRY_ENDING } JournalKind;

typedef struct {
    JournalKind kind;
    Grade grade;
    char *position; /* these two for a card */
    char *moves;
    Game game; /* and these two for the rest */
    NodeId question;
} JournalEntry;

/* A zeroed Journal is empty and ready. */
typedef struct {
    JournalEntry *entries;
    size_t count;
    size_t capacity;
} Journal;

void journal_free(Journal *journal);

void journal_add_card(Journal *journal, CardKey key, Grade grade);

/* `question` is where the game's first move is asked. */
void journal_add_game(Journal *journal, JournalKind kind, const Game *game, NodeId question,
                      Grade grade);

/* Stores them all in one transaction, and is then empty; or stores none. */
bool journal_store(Journal *journal, Error *error);

#endif
