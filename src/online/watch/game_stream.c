/* The messages of one game's stream. */
#include "online/watch/game_stream.h"

#include <stdio.h>

#include "base/utf8.h"
#include "chess/fen.h"
#include "online/watch/fields.h"

enum { LONGEST_TEXT = 60 };

static bool read_start(const Json *description, Position *start, Error *error)
{
    Slice variant = slice_of(json_text(description, "variant.key"));
    bool chess960 = slice_is(variant, "chess960");
    if (!chess960 && variant.length > 0 && !slice_is(variant, "standard") &&
        !slice_is(variant, "fromPosition")) {
        return FAIL(error, "sorry, tabiya knows chess and Chess960, but not %.*s",
                    SLICE_ARGS(utf8_prefix(variant, LONGEST_TEXT)));
    }
    Slice fen = slice_of(json_text(description, "initialFen"));
    if (fen.length == 0 || slice_is(fen, "startpos")) {
        *start = chess960 ? position_chess960(CHESS960_ORDINARY) : *position_initial();
        return true;
    }
    return fen_parse(fen, chess960, start, error) ||
           FAIL(error, "the game's first position cannot be read: %s", error->message);
}

static RelayedGame *add_described(Coverage *coverage, const Json *description,
                                  const Position *start)
{
    Slice id = slice_of(coverage->source.name);
    Slice speed = slice_of(json_text(description, "speed"));
    char event[LONGEST_TEXT];
    snprintf(event, sizeof event, "%s %.*s%sgame",
             json_flag(description, "rated") ? "Rated" : "Casual", SLICE_ARGS(speed),
             speed.length > 0 ? " " : "");
    Game game = fields_new_game(event, id, start);
    fields_tag_date(&game, description);
    fields_tag_player(&game, WHITE, json_find(description, "players.white"));
    fields_tag_player(&game, BLACK, json_find(description, "players.black"));
    return coverage_add(coverage, id, game);
}

/* It comes before the moves, and again when the game is over. */
static NewsVerdict take_description(Coverage *coverage, const Json *json, Error *error)
{
    Cursor *cursor = &coverage->cursor;
    if (cursor->live != NULL) {
        fields_take_status(cursor->live, json);
        coverage->is_finished = cursor->live->is_over;
        return NEWS_TAKEN;
    }

    Position start;
    if (!read_start(json, &start, error)) {
        return NEWS_SKIPPED;
    }
    RelayedGame *live = coverage_find(coverage, slice_of(coverage->source.name));
    cursor->live = live != NULL ? live : add_described(coverage, json, &start);
    fields_take_status(cursor->live, json);
    int64_t turns = json_whole(json, "turns");
    cursor->plies_due = turns > 0 ? turns - position_ply(&start) : 0;
    return NEWS_TAKEN;
}

NewsVerdict game_stream_take(Coverage *coverage, const Json *json, Error *error)
{
    if (json_find(json, "id") != NULL) {
        return take_description(coverage, json, error);
    }
    if (coverage->cursor.live == NULL) {
        error_set(error, "Lichess sent something that is not a game");
        return NEWS_BROKEN;
    }
    return json_find(json, "fen") != NULL ? fields_take_position(coverage, json, error)
                                          : NEWS_TAKEN;
}
