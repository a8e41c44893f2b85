/* Reading and grading cards. */
#include "train/progress/cards.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "train/progress/marks.h"
#include "train/progress/store.h"

#define CARD_COLUMNS \
    "position, moves, stability, difficulty, first_day, last_day, due_day, reviews, lapses"

static void read_card(void *context, const SqlValue *row)
{
    Cards *cards = context;
    StringId id = intern(&cards->positions, row[0].text);
    cards->items = memory_grow(cards->items, &cards->capacity, id + 1, sizeof(Card));
    cards->items[id] = (Card){
        .moves = intern(&cards->moves, row[1].text),
        .memory = {row[2].real, row[3].real},
        .first_day = (Day)row[4].integer,
        .last_day = (Day)row[5].integer,
        .due_day = (Day)row[6].integer,
        .reviews = (int)row[7].integer,
        .lapses = (int)row[8].integer,
    };
}

bool cards_read(Sql *sql, Cards *cards, Error *error)
{
    return sql_query(sql, "SELECT " CARD_COLUMNS " FROM cards", NULL, read_card, cards, error);
}

void cards_free(Cards *cards)
{
    intern_free(&cards->positions);
    intern_free(&cards->moves);
    free(cards->items);
    *cards = (Cards){0};
}

const Card *cards_find(const Cards *cards, const char *position)
{
    StringId id = 0;
    return intern_find(&cards->positions, slice_of(position), &id) ? &cards->items[id] : NULL;
}

/* `old` is NULL for a position that was never answered. */
static Card graded(const Card *old, bool is_same_move, Grade grade)
{
    Day today = calendar_today();
    Card card = old != NULL ? *old : (Card){.first_day = today};
    if (is_same_move && grade == GRADE_AGAIN && card.last_day == today && card.due_day <= today) {
        return card; /* many misses in a row, as in a file of games, say no more than one */
    }
    if (is_same_move) {
        card.memory = fsrs_next_review(card.memory, today - card.last_day, grade);
        card.lapses += grade == GRADE_AGAIN;
    } else {
        card.memory = fsrs_first_review(grade);
    }
    card.reviews++;
    card.last_day = today;
    card.due_day = today + (grade == GRADE_AGAIN ? 0 : fsrs_interval(card.memory));
    return card;
}

static bool write_card(Sql *sql, CardKey key, Card card, Error *error)
{
    const SqlValue values[] = {
        sql_text(key.position),          sql_text(key.moves),
        sql_real(card.memory.stability), sql_real(card.memory.difficulty),
        sql_integer(card.first_day),     sql_integer(card.last_day),
        sql_integer(card.due_day),       sql_integer(card.reviews),
        sql_integer(card.lapses),
    };
    return sql_run(sql, "REPLACE INTO cards (" CARD_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   values, error);
}

/* The card is read again, since another program may have graded it meanwhile. */
bool cards_grade(Sql *sql, CardKey key, Grade grade, Error *error)
{
    Cards found = {0};
    bool is_read = sql_query(sql, "SELECT " CARD_COLUMNS " FROM cards WHERE position = ?",
                             (SqlValue[]){sql_text(key.position)}, read_card, &found, error);
    const Card *old = cards_find(&found, key.position);
    bool is_same_move = old != NULL && strcmp(interned(&found.moves, old->moves), key.moves) == 0;
    Card card = graded(old, is_same_move, grade);
    cards_free(&found);
    return is_read && write_card(sql, key, card, error);
}

bool cards_store_answer(CardKey key, Grade grade, Error *error)
{
    Sql *sql = progress_begin_writing(error);
    return progress_end(sql, sql != NULL && cards_grade(sql, key, grade, error), error);
}

bool cards_note_lapse(Sql *sql, CardKey key, uint64_t game, bool *is_news, Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%016" PRIx64 " %s", game, key.position);
    bool is_marked = marks_add(sql, MARK_LAPSE, buffer_text(&name), is_news, error);
    buffer_free(&name);
    return is_marked && (!*is_news || cards_grade(sql, key, GRADE_AGAIN, error));
}
