/* What each kind of answer does to the store. */
#include "train/progress/journal.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/fen.h"
#include "train/progress/marks.h"
#include "train/progress/rating.h"
#include "train/progress/store.h"

void journal_free(Journal *journal)
{
    for (size_t i = 0; i < journal->count; i++) {
        free(journal->entries[i].position);
        free(journal->entries[i].moves);
        game_free(&journal->entries[i].game);
    }
    free(journal->entries);
    *journal = (Journal){0};
}

static void add(Journal *journal, JournalEntry entry)
{
    journal->entries =
        memory_grow(journal->entries, &journal->capacity, journal->count + 1, sizeof entry);
    journal->entries[journal->count++] = entry;
}

void journal_add_card(Journal *journal, CardKey key, Grade grade)
{
    add(journal, (JournalEntry){ENTRY_CARD, grade, .position = string_clone(key.position),
                                .moves = string_clone(key.moves)});
}

void journal_add_game(Journal *journal, JournalKind kind, const Game *game, NodeId question,
                      Grade grade)
{
    add(journal, (JournalEntry){kind, grade, .game = game_clone(game), .question = question});
}

static bool store_entry(Sql *sql, const JournalEntry *entry, Error *error)
{
    if (entry->kind == ENTRY_CARD) {
        return cards_grade(sql, (CardKey){entry->position, entry->moves}, entry->grade, error);
    }
    FenText start = fen_format_epd(&entry->game.start);
    bool is_new = false;
    if (entry->kind == ENTRY_ENDING) {
        return marks_add(sql, MARK_ENDING, start.text, &is_new, error);
    }
    if (entry->kind == ENTRY_RATED_PUZZLE &&
        !marks_add(sql, MARK_RATED, start.text, &is_new, error)) {
        return false;
    }
    return exercises_grade_puzzle(sql, &entry->game, entry->question, entry->grade, error) &&
           (!is_new || ratings_count(sql, &entry->game, entry->grade == GRADE_GOOD, error));
}

bool journal_store(Journal *journal, Error *error)
{
    if (journal->count == 0) {
        return true;
    }
    Sql *sql = progress_begin_writing(error);
    bool is_well = sql != NULL;
    for (size_t i = 0; i < journal->count && is_well; i++) {
        is_well = store_entry(sql, &journal->entries[i], error);
    }
    if (!progress_end(sql, is_well, error)) {
        return false;
    }
    journal_free(journal);
    return true;
}
