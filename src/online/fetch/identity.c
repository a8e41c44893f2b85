/* Reading the sites' tags. */
#include "online/fetch/identity.h"

#include "base/calendar.h"
#include "base/checksum.h"
#include "chess/fen.h"
#include "game/tags.h"
#include "online/lichess.h"
#include "query/tag_value.h"

enum { LICHESS_ID_LENGTH = 8 };

static Slice tag_of(const Game *game, const char *name)
{
    const char *value = game_known_tag(game, name);
    return slice_of(value != NULL ? value : "");
}

/* Empty unless it is a chapter or a broadcast game. Older studies have their address in Site. */
static Slice chapter_of(const Game *game)
{
    Slice path;
    bool is_chapter =
        lichess_path_of(tag_of(game, "ChapterURL"), &path) ||
        lichess_path_of(tag_of(game, "GameURL"), &path) ||
        (lichess_path_of(tag_of(game, "Site"), &path) && slice_starts_with(path, "study/"));
    if (!is_chapter) {
        return slice_of("");
    }
    /* The names in a broadcast's address can change, but not the two ids at its end. */
    size_t ids_length = 2 * LICHESS_ID_LENGTH + 1;
    return path.length >= ids_length ? slice_drop(path, path.length - ids_length) : slice_of("");
}

/* Pages such as training/ID begin with eight letters too, and ID#PLY is an exercise from a game. */
static Slice lichess_id_of(const Game *game)
{
    Slice path;
    if (!lichess_path_of(tag_of(game, "Site"), &path) || slice_has(tag_of(game, "Site"), '#')) {
        return slice_of("");
    }
    Slice id = slice_take_until(&path, '/');
    bool is_game = path.length == 0 || slice_is(path, "white") || slice_is(path, "black");
    return id.length == LICHESS_ID_LENGTH && is_game ? id : slice_of("");
}

static Slice chesscom_id_of(const Game *game)
{
    Slice link = tag_of(game, "Link");
    return slice_take_prefix(&link, "https://www.chess.com/game/") ? link : slice_of("");
}

/* A chapter that was made from a game keeps the game's tags, so its own address comes first. */
static Slice id_of(const Game *game)
{
    Slice id = chapter_of(game);
    id = id.length > 0 ? id : lichess_id_of(game);
    return id.length > 0 ? id : chesscom_id_of(game);
}

bool identity_is_in_tags(const Game *game)
{
    return id_of(game).length > 0;
}

static GameKey key_of_contents(const Game *game)
{
    static const char *const TAGS[] = {"Event", "Date", "Round", "White", "Black", "UTCTime"};
    FenText start = fen_format(&game->start);
    GameKey key = checksum_of(slice_of(start.text));
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        key = checksum_add(key, checksum_of(tag_of(game, TAGS[i])));
    }
    NodeId node = game_node(game, ROOT_NODE)->child;
    for (; node != NO_NODE; node = game_node(game, node)->child) {
        key = checksum_add(key, game_node(game, node)->move);
    }
    return key;
}

GameKey identity_key(const Game *game)
{
    Slice id = id_of(game);
    return id.length > 0 ? checksum_of(id) : key_of_contents(game);
}

bool identity_is_from_site(const Game *game, const Source *player)
{
    Slice id = player->kind == SOURCE_LICHESS_PLAYER ? lichess_id_of(game) : chesscom_id_of(game);
    return id.length > 0 && chapter_of(game).length == 0;
}

bool timestamp_parse(Slice date, Timestamp *time)
{
    Range days;
    if (!tag_value_date(date, &days)) {
        return false;
    }
    *time = (Timestamp)calendar_day_of(days.least) * SECONDS_IN_DAY;
    return true;
}

/* Of "21:05:14". */
static int seconds_of(Slice clock)
{
    int seconds = 0;
    for (int field = 0; field < 3; field++) {
        int value = 0;
        Slice digits = slice_take_digits(&clock);
        slice_take_prefix(&clock, ":");
        seconds = seconds * 60 + (slice_to_int(digits, 0, 59, &value) ? value : 0);
    }
    return seconds;
}

Timestamp identity_time(const Game *game)
{
    static const struct {
        const char *date;
        const char *clock;
    } TAGS[] = {{"EndDate", "EndTime"}, {"UTCDate", "UTCTime"}, {"Date", "UTCTime"}};
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        Timestamp midnight = 0;
        if (timestamp_parse(tag_of(game, TAGS[i].date), &midnight)) {
            return midnight + seconds_of(tag_of(game, TAGS[i].clock));
        }
    }
    return 0;
}

/* A game that was aborted has no result either. */
bool identity_is_running(const Game *game)
{
    return game_result(game) == RESULT_UNKNOWN &&
           !slice_is(tag_of(game, "Termination"), "Abandoned");
}
