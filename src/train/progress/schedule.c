/* Working out what is due. */
#include "train/progress/schedule.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chess/fen.h"
#include "io/path.h"
#include "train/progress/store.h"

static bool add_file(Repertoire *repertoire, const ShelvedFile *file,
                     const ScheduleRequest *request, Error *error)
{
    if (!file_stamp(file->path).exists) {
        return FAIL(error, "it is gone; `train add` it at its new place, or `train remove %s`",
                    path_base_name(file->path));
    }
    Database *open =
        request->find_open != NULL ? request->find_open(request->context, file->path) : NULL;
    if (open != NULL) {
        return repertoire_add_file(repertoire, open, file->side, error);
    }
    Database *database = database_open(file->path, request->encoding, request->options, error);
    if (database == NULL) {
        return false;
    }
    bool is_added = repertoire_add_file(repertoire, database, file->side, error);
    database_free(database);
    return is_added;
}

static void add_files(Schedule *schedule, const ScheduleRequest *request)
{
    for (size_t i = 0; i < schedule->shelf.count; i++) {
        const ShelvedFile *file = &schedule->shelf.files[i];
        Error error;
        schedule->repertoire.file = i;
        if (!add_file(&schedule->repertoire, file, request, &error)) {
            buffer_printf(&schedule->problems, "%sRepertoire %s: %s.",
                          schedule->problems.length > 0 ? " " : "", file->path, error.message);
        }
    }
    Slice errors = buffer_slice(&schedule->repertoire.errors);
    Slice first = slice_take_until(&errors, '\n');
    if (first.length > 0) {
        buffer_printf(&schedule->problems, "%s%.*s.", schedule->problems.length > 0 ? " " : "",
                      SLICE_ARGS(first));
    }
}

static Item item_for(const Cards *cards, CardKey key, Day today)
{
    const Card *card = cards_find(cards, key.position);
    Item item = {.place = NO_PLACE, .card = card, .state = ITEM_NEW};
    if (card != NULL && strcmp(interned(&cards->moves, card->moves), key.moves) != 0) {
        item.state = ITEM_CHANGED;
    } else if (card != NULL) {
        item.state = card->due_day <= today ? ITEM_DUE : ITEM_KNOWN;
    }
    return item;
}

/* The texts that a CardKey points to. */
typedef struct {
    FenText position;
    Buffer moves;
} PlaceKey;

static CardKey key_for(const Repertoire *repertoire, PlaceId place, PlaceKey *texts)
{
    *texts = (PlaceKey){.position = fen_format_epd(&repertoire->places[place].position)};
    repertoire_write_answers(repertoire, place, &texts->moves);
    return (CardKey){texts->position.text, buffer_text(&texts->moves)};
}

static bool has_all_moves(const char *moves, Slice wanted)
{
    bool has_all = true;
    while (has_all && wanted.length > 0) {
        char *move = slice_clone(slice_take_word(&wanted));
        has_all = strstr(moves, move) != NULL;
        free(move);
    }
    return has_all;
}

Item schedule_item_for(const Cards *cards, const Repertoire *repertoire, PlaceId place, Day today)
{
    PlaceKey texts;
    CardKey key = key_for(repertoire, place, &texts);
    const Card *card = cards_find(cards, key.position);
    if (card != NULL && has_all_moves(interned(&cards->moves, card->moves), slice_of(key.moves))) {
        key.moves = interned(&cards->moves, card->moves);
    }
    Item item = item_for(cards, key, today);
    buffer_free(&texts.moves);
    return item;
}

static Item item_of_question(const Schedule *schedule, PlaceId question)
{
    PlaceKey texts;
    Item item = item_for(&schedule->cards, key_for(&schedule->repertoire, question, &texts),
                         schedule->today);
    item.place = question;
    buffer_free(&texts.moves);
    return item;
}

PlaceId schedule_find_question(const Schedule *schedule, const Position *position)
{
    PlaceId place = repertoire_find(&schedule->repertoire, position, position->turn);
    return place != NO_PLACE && place_is_question(&schedule->repertoire.places[place]) ? place
                                                                                       : NO_PLACE;
}

/* A position has one card, so the repertoire's move takes the place of an exercise's. */
static bool is_in_repertoire(const Schedule *schedule, const Exercise *exercise)
{
    Position position;
    Error ignored;
    return fen_parse(slice_of(exercise->position), false, &position, &ignored) &&
           schedule_find_question(schedule, &position) != NO_PLACE;
}

size_t schedule_source_count(const Schedule *schedule)
{
    return schedule->shelf.count + EXERCISE_KIND_COUNT;
}

size_t schedule_source_of(const Schedule *schedule, const Item *item)
{
    if (item->exercise != NULL) {
        return schedule->shelf.count + item->exercise->kind;
    }
    const Repertoire *repertoire = &schedule->repertoire;
    return repertoire->chapters[repertoire->places[item->place].chapter].file;
}

/* Shares what is left of today's new positions evenly among the files. `counts` has each file's
 * unseen positions, and is left with the number that must wait. */
static void share_out(size_t *counts, size_t file_count, int allowance)
{
    for (int before = INT_MAX; allowance > 0 && allowance < before;) {
        before = allowance;
        for (size_t file = 0; file < file_count && allowance > 0; file++) {
            allowance -= counts[file] > 0;
            counts[file] -= counts[file] > 0;
        }
    }
}

static void hold_back_new_items(Schedule *schedule)
{
    size_t *waiting = memory_new(schedule->shelf.count + 1, sizeof(size_t));
    int allowance = schedule->new_per_day;
    for (size_t i = 0; i < schedule->count; i++) {
        const Item *item = &schedule->items[i];
        waiting[schedule_source_of(schedule, item)] += item->state == ITEM_NEW;
        allowance -= item->card != NULL && item->card->first_day == schedule->today;
    }
    share_out(waiting, schedule->shelf.count, allowance);
    for (size_t i = schedule->count; i-- > 0;) {
        Item *item = &schedule->items[i];
        if (item->state == ITEM_NEW && waiting[schedule_source_of(schedule, item)] > 0) {
            waiting[schedule_source_of(schedule, item)]--;
            item->state = ITEM_WAITING;
        }
    }
    free(waiting);
}

static void list_items(Schedule *schedule)
{
    const Repertoire *repertoire = &schedule->repertoire;
    free(schedule->items);
    schedule->items =
        memory_new(repertoire->place_count + schedule->exercises.count + 1, sizeof(Item));
    schedule->count = 0;
    for (PlaceId id = 0; id < repertoire->place_count; id++) {
        if (place_is_question(&repertoire->places[id])) {
            schedule->items[schedule->count++] = item_of_question(schedule, id);
        }
    }
    hold_back_new_items(schedule);

    for (size_t i = 0; i < schedule->exercises.count; i++) {
        const Exercise *exercise = &schedule->exercises.items[i];
        Item item = item_for(&schedule->cards, exercise_key(exercise), schedule->today);
        item.exercise = exercise;
        item.state = item.state == ITEM_KNOWN ? ITEM_KNOWN : ITEM_DUE;
        if (!is_in_repertoire(schedule, exercise)) {
            schedule->items[schedule->count++] = item;
        }
    }
}

bool schedule_refresh(Schedule *schedule, Error *error)
{
    cards_free(&schedule->cards);
    exercises_free(&schedule->exercises);
    schedule->count = 0;
    schedule->today = calendar_today();

    Sql *sql = progress_begin_reading(error);
    bool is_read = sql != NULL && cards_read(sql, &schedule->cards, error) &&
                   exercises_read(sql, &schedule->exercises, error);
    if (!progress_end(sql, is_read, error)) {
        return false;
    }
    list_items(schedule);
    return true;
}

bool schedule_load(Schedule *schedule, const ScheduleRequest *request, Error *error)
{
    *schedule = (Schedule){.new_per_day = request->new_per_day};
    if (!shelf_read(&schedule->shelf, error)) {
        return false;
    }
    add_files(schedule, request);
    return schedule_refresh(schedule, error);
}

void schedule_free(Schedule *schedule)
{
    shelf_free(&schedule->shelf);
    repertoire_free(&schedule->repertoire);
    exercises_free(&schedule->exercises);
    cards_free(&schedule->cards);
    free(schedule->items);
    buffer_free(&schedule->problems);
    *schedule = (Schedule){0};
}

size_t schedule_count_asked(const Schedule *schedule)
{
    size_t count = 0;
    for (size_t i = 0; i < schedule->count; i++) {
        count += item_is_asked(&schedule->items[i]);
    }
    return count;
}

const char *schedule_source_name(const Schedule *schedule, size_t source)
{
    if (source < schedule->shelf.count) {
        return path_base_name(schedule->shelf.files[source].path);
    }
    return source - schedule->shelf.count == EXERCISE_PUZZLE ? "puzzles" : "mistakes";
}

/* INT_MAX if it never comes. */
static Day day_of(const Schedule *schedule, const Item *item)
{
    if (item->state == ITEM_WAITING) {
        return schedule->new_per_day > 0 ? schedule->today + 1 : INT_MAX;
    }
    return item->state == ITEM_KNOWN ? item->card->due_day : schedule->today;
}

static size_t count_on(const Schedule *schedule, Day day)
{
    size_t count = 0;
    int allowance = schedule->new_per_day;
    for (size_t i = 0; i < schedule->count; i++) {
        const Item *item = &schedule->items[i];
        if (day_of(schedule, item) == day) {
            count += item->state != ITEM_WAITING || allowance-- > 0;
        }
    }
    return count;
}

void schedule_write_outlook(const Schedule *schedule, Buffer *out)
{
    Day next = INT_MAX;
    for (size_t i = 0; i < schedule->count; i++) {
        Day day = day_of(schedule, &schedule->items[i]);
        next = day < next ? day : next;
    }
    size_t count = count_on(schedule, next);
    const char *unit = count == 1 ? "position" : "positions";
    if (schedule->count == 0) {
        buffer_add(out, "Open a repertoire and `train add` it, or solve some puzzles.");
    } else if (next == INT_MAX) {
        buffer_add(out, "New positions wait until `new-per-day` is more than 0.");
    } else if (next == schedule->today) {
        buffer_printf(out, "Due today: %zu %s.", count, unit);
    } else if (next == schedule->today + 1) {
        buffer_printf(out, "Come back tomorrow, for %zu %s.", count, unit);
    } else {
        buffer_printf(out, "Come back in %d days, on %s, for %zu %s.", next - schedule->today,
                      calendar_format(next).text, count, unit);
    }
}

void schedule_note_answer(const Schedule *schedule, PlaceId question, Grade grade, Journal *journal)
{
    PlaceKey texts;
    journal_add_card(journal, key_for(&schedule->repertoire, question, &texts), grade);
    buffer_free(&texts.moves);
}

static bool store_lapse(Sql *sql, const Schedule *schedule, const Position *position,
                        const Lapse *lapse, size_t *added, Error *error)
{
    PlaceId question = schedule_find_question(schedule, position);
    if (question == NO_PLACE ||
        repertoire_follow(&schedule->repertoire, question, lapse->played) != NO_PLACE) {
        return true;
    }
    PlaceKey texts;
    bool is_news = false;
    bool is_stored = cards_note_lapse(sql, key_for(&schedule->repertoire, question, &texts),
                                      lapse->game, &lapse->day, &is_news, error);
    *added += is_news;
    buffer_free(&texts.moves);
    return is_stored;
}

bool schedule_store_lapses(const Schedule *schedule, const DeviationReport *report, size_t *added,
                           Error *error)
{
    if (report->lapse_count == 0) {
        return true;
    }
    Sql *sql = progress_begin_writing(error);
    bool is_well = sql != NULL;
    for (size_t i = 0; i < report->lapse_count && is_well; i++) {
        const Lapse *lapse = &report->lapses[i];
        is_well = store_lapse(sql, schedule, &report->repertoire->places[lapse->place].position,
                              lapse, added, error);
    }
    return progress_end(sql, is_well, error);
}
