/* A card is a position, with how well the student remembers its move. The functions that take an
 * Sql run inside a transaction of train/progress/store.h. */
#ifndef TABIYA_TRAIN_PROGRESS_CARDS_H
#define TABIYA_TRAIN_PROGRESS_CARDS_H

#include "base/calendar.h"
#include "base/intern.h"
#include "io/sql.h"
#include "train/progress/fsrs.h"

typedef struct {
    StringId moves; /* in Cards */
    Memory memory;
    Day first_day;
    Day last_day;
    Day due_day;
    int reviews;
    int lapses;
} Card;

/* A zeroed Cards is empty and ready. */
typedef struct {
    StringTable positions;
    StringTable moves;
    Card *items; /* by the position's id */
    size_t capacity;
} Cards;

/* What is asked: the first four fields of a FEN, and its right moves in UCI, sorted. */
typedef struct {
    const char *position;
    const char *moves;
} CardKey;

bool cards_read(Sql *sql, Cards *cards, Error *error);
void cards_free(Cards *cards);

/* NULL for a position that was never answered. */
const Card *cards_find(const Cards *cards, const char *position);

/* After GRADE_AGAIN the card stays due. One whose moves have changed starts afresh. */
bool cards_grade(Sql *sql, CardKey key, Grade grade, Error *error);

/* Says whether the position has a card that asks for other moves. */
bool cards_differ(Sql *sql, CardKey key, bool *differs, Error *error);

/* Makes the card due because a game went wrong there, unless that game has done so before;
 * `*is_news` says which. A game from before the card's last answer does not count against it, and a
 * position that was never answered comes as a changed one. `played` is NULL for just now. */
bool cards_note_lapse(Sql *sql, CardKey key, uint64_t game, const Day *played, bool *is_news,
                      Error *error);

#endif
