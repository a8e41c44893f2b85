/* Undo and redo. */
#include "document/history.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_BYTES = 256 * 1024 * 1024, BYTES_AFTER_DROPPING = MOST_BYTES / 8 * 7 };

static size_t footprint(const Step *step)
{
    const Game *game = step->other.game;
    return game != NULL ? game_footprint(game) : 0;
}

static void drop(History *history, Step *step)
{
    history->bytes -= footprint(step);
    change_free(&step->other);
}

static void drop_undone(History *history)
{
    while (history->count > history->done) {
        history->count--;
        drop(history, &history->steps[history->count]);
    }
}

void history_free(History *history)
{
    history->done = 0;
    drop_undone(history);
    free(history->steps);
    *history = (History){0};
}

/* It drops more than it must, so that the steps are seldom moved. */
static void drop_oldest(History *history)
{
    size_t dropped = 0;
    for (; dropped + 2 < history->count && history->bytes > BYTES_AFTER_DROPPING; dropped++) {
        drop(history, &history->steps[dropped]);
        history->base_serial = history->steps[dropped].serial;
    }
    history->count -= dropped;
    memmove(history->steps, history->steps + dropped, history->count * sizeof(Step));
}

void history_record(History *history, Step step)
{
    drop_undone(history);
    step.serial = ++history->last_serial;
    history->steps =
        memory_grow(history->steps, &history->capacity, history->count + 1, sizeof(Step));
    history->steps[history->count++] = step;
    history->bytes += footprint(&step);
    if (history->bytes > MOST_BYTES) {
        drop_oldest(history);
    }
    history->done = history->count;
}

void history_amend(History *history, GameId game, Amendment amendment)
{
    for (size_t i = 0; i < history->count; i++) {
        Step *step = &history->steps[i];
        if (step->other.id == game && step->other.kind == CHANGE_REPLACED) {
            history->bytes -= footprint(step);
            amendment.apply(step->other.game, amendment.context);
            history->bytes += footprint(step);
        }
    }
}

bool history_mentions(const History *history, GameId game)
{
    for (size_t i = 0; i < history->count; i++) {
        const Step *step = &history->steps[i];
        if (step->other.id == game || step->before.game == game || step->after.game == game) {
            return true;
        }
    }
    return false;
}

static void swap(History *history, Database *database, Step *step)
{
    history->bytes -= footprint(step);
    database_swap(database, &step->other);
    history->bytes += footprint(step);
}

bool history_undo(History *history, Database *database, Viewpoint *view)
{
    if (history->done == 0) {
        return false;
    }
    do {
        history->done--;
        Step *step = &history->steps[history->done];
        swap(history, database, step);
        *view = step->before;
    } while (history->done > 0 && history->steps[history->done].joined);
    return true;
}

bool history_redo(History *history, Database *database, Viewpoint *view)
{
    if (history->done == history->count) {
        return false;
    }
    do {
        Step *step = &history->steps[history->done];
        history->done++;
        swap(history, database, step);
        *view = step->after;
    } while (history->done < history->count && history->steps[history->done].joined);
    return true;
}

const char *history_cause_done(const History *history)
{
    size_t count = history->done;
    while (count > 1 && history->steps[count - 1].joined) {
        count--;
    }
    return count > 0 ? history->steps[count - 1].cause : NULL;
}

const char *history_cause_undone(const History *history)
{
    return history->done < history->count ? history->steps[history->done].cause : NULL;
}

bool history_ends_in(const History *history, GameId game)
{
    return history->done > 0 && history->steps[history->done - 1].after.game == game;
}

uint64_t history_state(const History *history)
{
    return history->done > 0 ? history->steps[history->done - 1].serial : history->base_serial;
}

bool history_builds_on(const History *history, uint64_t state)
{
    for (size_t i = 0; i < history->done; i++) {
        if (history->steps[i].serial == state) {
            return true;
        }
    }
    return state <= history->base_serial;
}
