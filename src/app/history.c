/* Undo and redo. */
#include "app/history.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_BYTES = 256 * 1024 * 1024 };

static void drop_undone(History *history)
{
    while (history->count > history->done) {
        history->count--;
        game_free(&history->steps[history->count].other.game);
    }
}

void history_free(History *history)
{
    history->done = 0;
    drop_undone(history);
    free(history->steps);
    *history = (History){0};
}

static void drop_oldest_past_limit(History *history)
{
    size_t first_kept = history->count - 1;
    for (size_t bytes = 0; first_kept > 0 && bytes < MOST_BYTES; first_kept--) {
        bytes += game_footprint(&history->steps[first_kept].other.game);
    }

    for (size_t i = 0; i < first_kept; i++) {
        game_free(&history->steps[i].other.game);
        history->base_serial = history->steps[i].serial;
    }
    history->count -= first_kept;
    history->done = history->count;
    memmove(history->steps, history->steps + first_kept, history->count * sizeof(Step));
}

void history_record(History *history, Step step)
{
    drop_undone(history);
    step.serial = ++history->last_serial;
    history->steps =
        memory_grow(history->steps, &history->capacity, history->count + 1, sizeof(Step));
    history->steps[history->count++] = step;
    drop_oldest_past_limit(history);
}

bool history_undo(History *history, Database *database, Viewpoint *view)
{
    if (history->done == 0) {
        return false;
    }
    do {
        history->done--;
        Step *step = &history->steps[history->done];
        database_swap(database, &step->other);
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
        database_swap(database, &step->other);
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
