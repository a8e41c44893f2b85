/* Handing each message to the reader for its kind of stream. */
#include "online/watch/messages.h"

#include "online/watch/fields.h"
#include "online/watch/game_stream.h"
#include "online/watch/round.h"
#include "online/watch/tv.h"

enum { PUBLIC_LAG_PLIES = 3 };

NewsVerdict watch_take_line(Coverage *coverage, Slice line, Error *error)
{
    line = slice_trim(line);
    if (line.length == 0) {
        return NEWS_TAKEN;
    }
    if (slice_starts_with(line, "<") && coverage->partial.text.length == 0) {
        error_set(error, "Lichess sent a web page, and no games");
        return NEWS_BROKEN;
    }
    if (coverage->source.kind == WATCH_ROUND) {
        return round_take_line(coverage, line, error);
    }

    Json *json = json_read(line, error);
    if (json == NULL) {
        return NEWS_BROKEN;
    }
    NewsVerdict verdict = coverage->source.kind == WATCH_TV
                              ? tv_take(coverage, json, error)
                              : game_stream_take(coverage, json, error);
    json_free(json);
    return verdict;
}

void watch_take_result(Coverage *coverage, Slice reply)
{
    Error ignored;
    Json *json = json_read(reply, &ignored);
    RelayedGame *live = coverage_find(coverage, slice_of(json_text(json, "id")));
    if (live != NULL) {
        fields_tag_date(&live->game, json);
        fields_take_status(live, json);
    }
    json_free(json);
}

void watch_start_over(Coverage *coverage)
{
    const RelayedGame *live = coverage->cursor.live;
    if (coverage->source.kind == WATCH_GAME && live != NULL && live->is_over &&
        !watch_is_catching_up(coverage)) {
        coverage->is_finished = true;
    }
    coverage->cursor = (Cursor){0};
    round_drop_partial(&coverage->partial);
}

bool watch_is_catching_up(const Coverage *coverage)
{
    const Cursor *cursor = &coverage->cursor;
    if (cursor->live == NULL || coverage->is_finished) {
        return false;
    }
    return !cursor->has_position ||
           cursor->plies_due > (cursor->live->is_over ? 0 : PUBLIC_LAG_PLIES);
}
