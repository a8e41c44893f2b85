/* The messages of TV. */
#include "online/watch/tv.h"

#include "online/watch/fields.h"
#include "online/watch/positions.h"

static const Json *featured_player(const Json *featured, Color color)
{
    const Json *players = json_find(featured, "players");
    for (size_t i = 0; i < json_count(players); i++) {
        if (json_says(json_item(players, i), "color", color == WHITE ? "white" : "black")) {
            return json_item(players, i);
        }
    }
    return NULL;
}

static RelayedGame *add_featured(Coverage *coverage, const Json *featured, const Sighting *sighting)
{
    Slice id = slice_of(json_text(featured, "id"));
    Game game = fields_new_game("Lichess TV", id, &sighting->position);
    fields_tag_player(&game, WHITE, featured_player(featured, WHITE));
    fields_tag_player(&game, BLACK, featured_player(featured, BLACK));
    RelayedGame *live = coverage_add(coverage, id, game);
    live->is_guessed = !sighting->has_turn;
    return live;
}

/* The game that was on until now, if it has that id. Otherwise that game is over here. */
static RelayedGame *keep_or_leave_latest(Coverage *coverage, Slice id)
{
    if (coverage->count == 0) {
        return NULL;
    }
    RelayedGame *latest = coverage_game(coverage, coverage->count - 1);
    if (slice_same(buffer_slice(&latest->key), id)) {
        return latest;
    }
    if (!latest->is_over) {
        latest->is_over = true;
        latest->wants_result = true;
        latest->revision++;
    }
    return NULL;
}

static NewsVerdict take_featured(Coverage *coverage, const Json *featured, Error *error)
{
    Slice id = slice_of(json_text(featured, "id"));
    if (!watch_is_id(id)) {
        error_set(error, "Lichess sent a game with no id");
        return NEWS_BROKEN;
    }
    RelayedGame *live = keep_or_leave_latest(coverage, id);
    coverage->cursor = (Cursor){0};

    bool chess960 =
        live != NULL ? live->game.start.chess960 : strcmp(coverage->source.name, "chess960") == 0;
    Sighting sighting;
    if (!sighting_read(slice_of(json_text(featured, "fen")), slice_of(""), chess960, &sighting,
                       error)) {
        error_set(error, "sorry, the game that is on now is neither chess nor Chess960");
        return NEWS_SKIPPED;
    }
    coverage->cursor.live = live != NULL ? live : add_featured(coverage, featured, &sighting);
    positions_resume(coverage, &sighting);
    fields_take_times(coverage, json_find(featured_player(featured, WHITE), "seconds"),
                      json_find(featured_player(featured, BLACK), "seconds"));
    return NEWS_TAKEN;
}

NewsVerdict tv_take(Coverage *coverage, const Json *json, Error *error)
{
    if (json_says(json, "t", "featured")) {
        return take_featured(coverage, json_find(json, "d"), error);
    }
    if (json_says(json, "t", "fen")) {
        return fields_take_position(coverage, json_find(json, "d"), error);
    }
    return NEWS_TAKEN; /* there may be more kinds one day */
}
