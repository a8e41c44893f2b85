/* From JSON to tags, times and positions. */
#include "online/watch/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/utf8.h"
#include "chess/names.h"
#include "game/tags.h"
#include "online/watch/positions.h"

enum {
    LONGEST_TEXT = 60,
    MOST_SECONDS = 20 * 24 * 60 * 60, /* more stands for no clock */
};

/* The first value that is not empty stands. */
static void add_tag(Game *game, const char *prefix, const char *name, Slice value)
{
    char full_name[32];
    snprintf(full_name, sizeof full_name, "%s%s", prefix, name);
    const char *old = game_tag(game, full_name);
    if (value.length > 0 && old == NULL) {
        game_append_tag(game, slice_of(full_name), utf8_prefix(value, LONGEST_TEXT));
    }
}

void fields_tag_player(Game *game, Color color, const Json *player)
{
    const char *side = tag_name_of_player(color);
    char text[LONGEST_TEXT];
    add_tag(game, side, "", slice_of(json_text(player, "user.name")));
    if (json_whole(player, "aiLevel") > 0) {
        snprintf(text, sizeof text, "lichess AI level %" PRId64, json_whole(player, "aiLevel"));
        add_tag(game, side, "", slice_of(text));
    }
    add_tag(game, side, "", slice_of("Anonymous"));
    add_tag(game, side, "Title", slice_of(json_text(player, "user.title")));
    if (json_whole(player, "rating") > 0) {
        snprintf(text, sizeof text, "%" PRId64, json_whole(player, "rating"));
        add_tag(game, side, "Elo", slice_of(text));
    }
}

void fields_tag_date(Game *game, const Json *description)
{
    time_t created = (time_t)(json_whole(description, "createdAt") / SECOND);
    struct tm utc;
    char date[16];
    if (created > 0 && gmtime_r(&created, &utc) != NULL &&
        strftime(date, sizeof date, "%Y.%m.%d", &utc) > 0) {
        add_tag(game, "", "Date", slice_of(date));
    }
}

Game fields_new_game(const char *event, Slice id, const Position *start)
{
    Game game = game_new();
    char site[LONGEST_TEXT];
    snprintf(site, sizeof site, "https://lichess.org/%.*s", SLICE_ARGS(id));
    add_tag(&game, "", "Event", slice_of(event));
    add_tag(&game, "", "Site", slice_of(site));
    add_tag(&game, "", "GameId", id);
    game_set_start(&game, start);
    return game;
}

static bool is_draw(Slice status)
{
    static const char *const DRAWS[] = {"draw", "stalemate", "outoftime", "timeout",
                                        "insufficientMaterialClaim"};
    return MATCH_ANY(status, DRAWS) > 0;
}

/* A stream's status is an object, and an export's a word. */
void fields_take_status(RelayedGame *live, const Json *json)
{
    const char *path = json_find(json, "status.name") != NULL ? "status.name" : "status";
    Slice status = slice_of(json_text(json, path));
    if (status.length == 0 || slice_is(status, "created") || slice_is(status, "started")) {
        return;
    }
    Color winner = WHITE;
    if (color_from_name(slice_of(json_text(json, "winner")), &winner)) {
        relayed_game_end(live, result_win_for(winner));
    } else {
        relayed_game_end(live, is_draw(status) ? RESULT_DRAW : RESULT_UNKNOWN);
    }
    if (slice_is(status, "outoftime")) {
        add_tag(&live->game, "", "Termination", slice_of("Time forfeit"));
    }
}

void fields_take_times(Coverage *coverage, const Json *white, const Json *black)
{
    const Json *times[COLOR_COUNT] = {white, black};
    Milliseconds left[COLOR_COUNT];
    for (Color color = WHITE; color <= BLACK; color++) {
        int64_t seconds = json_whole(times[color], "");
        if (times[color] == NULL || seconds < 0 || seconds > MOST_SECONDS) {
            return;
        }
        left[color] = seconds * SECOND;
    }
    positions_set_times(coverage, left);
}

NewsVerdict fields_take_position(Coverage *coverage, const Json *json, Error *error)
{
    Cursor *cursor = &coverage->cursor;
    if (cursor->live == NULL) {
        return NEWS_TAKEN;
    }
    Sighting sighting;
    if (!sighting_read(slice_of(json_text(json, "fen")), slice_of(json_text(json, "lm")),
                       cursor->live->game.start.chess960, &sighting, error)) {
        error_set(error, "Lichess sent a position that cannot be");
        return NEWS_BROKEN;
    }
    if (!cursor->has_position) {
        positions_resume(coverage, &sighting);
    } else if (!positions_follow(coverage, &sighting, error)) {
        return NEWS_BROKEN;
    }
    fields_take_times(coverage, json_find(json, "wc"), json_find(json, "bc"));
    return NEWS_TAKEN;
}
