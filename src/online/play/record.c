/* Tags as Lichess's own export has them, so that a download knows the game again. */
#include "online/play/record.h"

#include <time.h>

#include "base/memory.h"
#include "base/monotonic.h"
#include "chess/fen.h"
#include "chess/names.h"
#include "game/tags.h"

static void set_tag(Game *game, const char *name, Label value)
{
    if (value.text[0] != '\0') {
        game_set_tag(game, slice_of(name), slice_of(value.text));
    }
}

static void set_player(Game *game, Color color, const Json *player)
{
    int64_t rating = json_whole(player, "rating");
    set_tag(game, tag_name_of_player(color), lichess_player_name(player));
    set_tag(game, color == WHITE ? "WhiteTitle" : "BlackTitle",
            label_of("%s", json_text(player, "title")));
    if (rating > 0) {
        set_tag(game, tag_name_of_rating(color), label_of("%d", (int)rating));
    }
}

static void set_date(Game *game, int64_t milliseconds)
{
    time_t seconds = (time_t)(milliseconds / SECOND);
    struct tm utc;
    Label text;
    if (milliseconds > 0 && gmtime_r(&seconds, &utc) != NULL) {
        strftime(text.text, sizeof text.text, "%Y.%m.%d", &utc);
        set_tag(game, "Date", text);
        set_tag(game, "UTCDate", text);
        strftime(text.text, sizeof text.text, "%H:%M:%S", &utc);
        set_tag(game, "UTCTime", text);
    }
}

static bool set_start(const Json *full, Game *game, Error *error)
{
    const char *fen = json_text(full, "initialFen");
    bool is_chess960 = json_says(full, "variant.key", "chess960");
    Position start = is_chess960 ? position_chess960(CHESS960_ORDINARY) : *position_initial();
    if (fen[0] != '\0' && strcmp(fen, "startpos") != 0 &&
        !fen_parse(slice_of(fen), is_chess960, &start, error)) {
        return FAIL(error, "its first position is impossible: %s", error->message);
    }
    game_set_start(game, &start);
    return true;
}

bool record_begin(const Json *full, LichessId id, Game *game, Error *error)
{
    *game = game_new();
    set_tag(game, "Event",
            label_of("%s %s game", json_flag(full, "rated") ? "Rated" : "Casual",
                     json_text(full, "speed")));
    set_tag(game, "Site", label_of("https://lichess.org/%s", id.text));
    set_tag(game, "GameId", label_of("%s", id.text));
    set_date(game, json_whole(full, "createdAt"));
    set_player(game, WHITE, json_find(full, "white"));
    set_player(game, BLACK, json_find(full, "black"));
    set_tag(game, "TimeControl",
            json_find(full, "clock") == NULL
                ? label_of("-")
                : label_of("%d+%d", (int)(json_whole(full, "clock.initial") / SECOND),
                           (int)(json_whole(full, "clock.increment") / SECOND)));
    return set_start(full, game, error);
}

typedef struct {
    const char *status;
    const char *how;
    const char *termination;
    bool may_be_drawn; /* and is, if there is no winner */
} Status;

static Status status_named(const char *name)
{
    static const Status STATUSES[] = {
        {"mate", " by checkmate", "Normal", false},
        {"resign", " by resignation", "Normal", true},
        {"stalemate", " by stalemate", "Normal", true},
        {"draw", "", "Normal", true},
        {"insufficientMaterialClaim", " by insufficient material", "Normal", true},
        {"outoftime", " on time", "Time forfeit", true},
        {"timeout", ", since a player left", "Abandoned", true},
        {"noStart", ", since a player never moved", "Abandoned", false},
        {"aborted", "", "Abandoned", false},
        {"cheat", ", for a breach of the rules", "Rules infraction", false},
    };
    for (size_t i = 0; i < COUNT_OF(STATUSES); i++) {
        if (strcmp(name, STATUSES[i].status) == 0) {
            return STATUSES[i];
        }
    }
    return (Status){name, "", "Unterminated", false};
}

bool record_end(const Json *state, Game *game, Label *outcome)
{
    const char *name = json_text(state, "status");
    if (strcmp(name, "started") == 0 || strcmp(name, "created") == 0) {
        return false;
    }
    Status status = status_named(name);
    Color winner = WHITE;
    Result result = status.may_be_drawn ? RESULT_DRAW : RESULT_UNKNOWN;
    if (color_from_name(slice_of(json_text(state, "winner")), &winner)) {
        result = result_win_for(winner);
        *outcome = label_of("%s wins%s, %s.", color_name(winner), status.how, result_text(result));
    } else if (result == RESULT_DRAW) {
        *outcome = label_of("Draw%s, %s.", status.how, result_text(result));
    } else {
        *outcome = label_of("The game is aborted%s.", status.how);
    }
    set_tag(game, "Termination", label_of("%s", status.termination));
    game_set_result(game, result);
    return true;
}
