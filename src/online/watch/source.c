/* Reading the name or address of something to watch. */
#include "online/watch/source.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "online/lichess.h"

enum { ID_LENGTH = 8, PLAYERS_ID_LENGTH = 12, LONGEST_QUOTE = 40 };

static const char *const CHANNELS[] = {"best",      "ultraBullet", "bullet", "blitz",   "rapid",
                                       "classical", "chess960",    "bot",    "computer"};

static const char *const OTHER_VARIANTS[] = {"antichess",     "atomic",      "crazyhouse", "horde",
                                             "kingOfTheHill", "racingKings", "threeCheck"};

/* As Lichess spells it, or NULL. */
static const char *find_name(Slice text, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (slice_is_ignoring_case(text, names[i])) {
            return names[i];
        }
    }
    return NULL;
}

bool watch_is_id(Slice text)
{
    return text.length == ID_LENGTH && lichess_is_name(text);
}

static void set_name(char name[WATCH_NAME_SIZE], Slice text)
{
    snprintf(name, WATCH_NAME_SIZE, "%.*s", SLICE_ARGS(text));
}

static bool is_channel(Slice text)
{
    return find_name(text, CHANNELS, COUNT_OF(CHANNELS)) != NULL ||
           find_name(text, OTHER_VARIANTS, COUNT_OF(OTHER_VARIANTS)) != NULL;
}

static bool parse_channel(Slice text, WatchSource *source, Error *error)
{
    const char *channel = find_name(text, CHANNELS, COUNT_OF(CHANNELS));
    if (channel != NULL) {
        set_name(source->name, slice_of(channel));
        return true;
    }
    if (is_channel(text)) {
        return FAIL(error, "sorry, tabiya knows chess and Chess960, but not %.*s",
                    SLICE_ARGS(text));
    }
    return text.length == 0 || FAIL(error, "the channels are best, ultrabullet, bullet, blitz, "
                                           "rapid, classical, chess960, bot and computer");
}

/* TOURNAMENT/ROUND/ID, and perhaps /BOARD. */
static bool parse_round(Slice path, WatchSource *source, Error *error)
{
    slice_take_until(&path, '/');
    slice_take_until(&path, '/');
    Slice id = slice_take_until(&path, '/');
    Slice board = slice_take_until(&path, '/');
    if (!watch_is_id(id)) {
        return FAIL(error, "that address names no round: open one, and copy its address");
    }
    source->kind = WATCH_ROUND;
    set_name(source->name, id);
    set_name(source->board, watch_is_id(board) ? board : slice_of(""));
    return true;
}

/* A player's own address for a game has four more characters. */
static bool parse_game(Slice id, WatchSource *source)
{
    if (!lichess_is_name(id) || (id.length != ID_LENGTH && id.length != PLAYERS_ID_LENGTH)) {
        return false;
    }
    source->kind = WATCH_GAME;
    set_name(source->name, (Slice){id.data, ID_LENGTH});
    return true;
}

bool watch_source_parse(Slice text, WatchSource *source, Error *error)
{
    *source = (WatchSource){0};
    Slice path;
    if (!lichess_path_of(text, &path)) {
        path = text;
    }
    Slice first = slice_take_until(&path, '/');
    if (text.length == 0 || slice_is_ignoring_case(first, "tv")) {
        return parse_channel(slice_take_until(&path, '/'), source, error);
    }
    if (is_channel(first)) {
        return parse_channel(first, source, error);
    }
    if (slice_is(first, "broadcast")) {
        return parse_round(path, source, error);
    }
    return parse_game(first, source) ||
           FAIL(error, "'%.*s' is not a TV channel, a game or a broadcast round on Lichess",
                SLICE_ARGS(utf8_prefix(text, LONGEST_QUOTE)));
}

void watch_source_describe(const WatchSource *source, Buffer *out)
{
    static const char *const KINDS[] = {
        [WATCH_TV] = "TV", [WATCH_GAME] = "game", [WATCH_ROUND] = "round"};
    buffer_printf(out, "Lichess %s%s%s", KINDS[source->kind], source->name[0] != '\0' ? " " : "",
                  source->name);
}

static Request plain_request(const WatchSource *source)
{
    const char *name = source->name;
    if (source->kind == WATCH_GAME) {
        return lichess_request(LICHESS_SITE, METHOD_GET, "/api/stream/game/%s", name);
    }
    if (source->kind == WATCH_ROUND) {
        return lichess_request(LICHESS_SITE, METHOD_GET, "/api/stream/broadcast/round/%s.pgn",
                               name);
    }
    return lichess_request(LICHESS_SITE, METHOD_GET, "/api/tv/%s%sfeed", name,
                           name[0] != '\0' ? "/" : "");
}

/* Only a round needs the token, and one that has expired would spoil the rest. */
Request watch_source_request(const WatchSource *source)
{
    Request request = plain_request(source);
    request.reply = REPLY_SLOW_STREAM;
    if (source->kind != WATCH_ROUND) {
        buffer_clear(&request.token);
    }
    return request;
}

Request watch_result_request(const char *game_id)
{
    Request request = lichess_request(LICHESS_SITE, METHOD_GET, "/game/export/%s", game_id);
    request.accept = "application/json";
    buffer_clear(&request.token);
    return request;
}
