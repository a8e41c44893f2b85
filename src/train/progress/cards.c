/* Reading and grading cards. */
#include "train/progress/cards.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "train/progress/marks.h"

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

static Card graded(Card card, bool is_same_move, Grade grade)
{
    Day today = calendar_today();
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

typedef struct {
    bool exists;
    bool has_same_moves;
    Card card;
} StoredCard;

/* A card is always read again, since another program may have graded it meanwhile. */
static bool find_stored(Sql *sql, CardKey key, StoredCard *stored, Error *error)
{
    Cards found = {0};
    bool is_read = sql_query(sql, "SELECT " CARD_COLUMNS " FROM cards WHERE position = ?",
                             (SqlValue[]){sql_text(key.position)}, read_card, &found, error);
    const Card *card = cards_find(&found, key.position);
    *stored = (StoredCard){.card.first_day = calendar_today()};
    if (card != NULL) {
        *stored =
            (StoredCard){true, strcmp(interned(&found.moves, card->moves), key.moves) == 0, *card};
    }
    cards_free(&found);
    return is_read;
}

bool cards_grade(Sql *sql, CardKey key, Grade grade, Error *error)
{
    StoredCard stored;
    return find_stored(sql, key, &stored, error) &&
           write_card(sql, key, graded(stored.card, stored.has_same_moves, grade), error);
}

bool cards_differ(Sql *sql, CardKey key, bool *differs, Error *error)
{
    StoredCard stored;
    bool is_read = find_stored(sql, key, &stored, error);
    *differs = stored.exists && !stored.has_same_moves;
    return is_read;
}

static bool make_due(Sql *sql, CardKey key, const Day *played, Error *error)
{
    StoredCard stored;
    if (!find_stored(sql, key, &stored, error)) {
        return false;
    }
    if (played == NULL || (stored.has_same_moves && *played >= stored.card.last_day)) {
        return write_card(sql, key, graded(stored.card, stored.has_same_moves, GRADE_AGAIN), error);
    }
    stored.card.last_day = stored.exists ? stored.card.last_day : calendar_today();
    stored.card.due_day = calendar_today();
    return write_card(sql, (CardKey){key.position, stored.has_same_moves ? key.moves : ""},
                      stored.card, error);
}

bool cards_note_lapse(Sql *sql, CardKey key, uint64_t game, const Day *played, bool *is_news,
                      Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%016" PRIx64 " %s", game, key.position);
    bool is_marked = marks_add(sql, MARK_LAPSE, buffer_text(&name), is_news, error);
    buffer_free(&name);
    return is_marked && (!*is_news || make_due(sql, key, played, error));
}
