/* All that the student is learning, and what of it is due today: the repertoires as their files
 * have them now, set against the stored cards. */
#ifndef TABIYA_TRAIN_PROGRESS_SCHEDULE_H
#define TABIYA_TRAIN_PROGRESS_SCHEDULE_H

#include "train/progress/journal.h"
#include "train/progress/shelf.h"
#include "train/repertoire/deviations.h"

typedef enum {
    ITEM_WAITING, /* never seen, and past today's share of those */
    ITEM_NEW,
    ITEM_CHANGED, /* its move is another than was learnt */
    ITEM_DUE,
    ITEM_KNOWN,
} ItemState;

enum { ITEM_STATE_COUNT = ITEM_KNOWN + 1 };

typedef struct {
    PlaceId place;            /* or NO_PLACE */
    const Exercise *exercise; /* or NULL */
    const Card *card;         /* NULL if it was never answered */
    ItemState state;
} Item;

typedef struct {
    int new_per_day;
    const char *encoding; /* or NULL */
    ParseOptions options;

    /* The file if it is open, so that unsaved moves count; or NULL. May be NULL itself. */
    Database *(*find_open)(const void *context, const char *path);
    const void *context;
} ScheduleRequest;

/* A zeroed Schedule is empty. */
typedef struct {
    Day today;
    int new_per_day;
    Shelf shelf;
    Repertoire repertoire; /* its files are numbered as on the shelf */
    Exercises exercises;
    Cards cards;
    Item *items; /* in the order of the lines, and then the exercises */
    size_t count;
    Buffer problems; /* a sentence for each file that could not be read */
} Schedule;

/* Fails only for the store. The caller frees the schedule either way. */
bool schedule_load(Schedule *schedule, const ScheduleRequest *request, Error *error);
void schedule_free(Schedule *schedule);

/* Reads the cards again, after answers have been stored. Items are made anew. */
bool schedule_refresh(Schedule *schedule, Error *error);

static inline bool item_is_asked(const Item *item)
{
    return item->state != ITEM_WAITING && item->state != ITEM_KNOWN;
}

size_t schedule_count_asked(const Schedule *schedule);

/* The state of one question of a single repertoire, whose card may have the moves of others too. It
 * is never ITEM_WAITING. */
Item schedule_item_for(const Cards *cards, const Repertoire *repertoire, PlaceId place, Day today);

/* Items come from the files of the shelf, and then from each kind of exercise. */
size_t schedule_source_count(const Schedule *schedule);
size_t schedule_source_of(const Schedule *schedule, const Item *item);
const char *schedule_source_name(const Schedule *schedule, size_t source);

/* Appends a sentence such as "Come back tomorrow, for 12 positions." */
void schedule_write_outlook(const Schedule *schedule, Buffer *out);

/* The question in that position, with the moves of all the repertoires; or NO_PLACE. */
PlaceId schedule_find_question(const Schedule *schedule, const Position *position);

void schedule_note_answer(const Schedule *schedule, PlaceId question, Grade grade,
                          Journal *journal);

/* A transaction. A move that another of the repertoires has is no lapse. `*added` counts those that
 * were not known. */
bool schedule_store_lapses(const Schedule *schedule, const DeviationReport *report, size_t *added,
                           Error *error);

#endif
