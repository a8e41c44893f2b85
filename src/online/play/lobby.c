/* Keeping the lists of games and challenges. */
#include "online/play/lobby.h"

#include "online/play/terms.h"

const LobbyEntry *lobby_find(const LobbyList *list, LichessId id)
{
    for (size_t i = 0; i < list->count; i++) {
        if (lichess_ids_equal(list->items[i].id, id)) {
            return &list->items[i];
        }
    }
    return NULL;
}

void lobby_remove(LobbyList *list, LichessId id)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!lichess_ids_equal(list->items[i].id, id)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

/* In a full list the last entry makes room, since a new one may be the game that is waited for. */
static void put(LobbyList *list, LobbyEntry entry, const LobbyList *earlier)
{
    const LobbyEntry *old = lobby_find(earlier, entry.id);
    entry.is_noticed = old != NULL && old->is_noticed;
    if (entry.id.text[0] == '\0') {
        return;
    }
    const LobbyEntry *place = lobby_find(list, entry.id);
    if (place == NULL && list->count < LOBBY_MOST_ENTRIES) {
        list->count++;
    }
    list->items[place != NULL ? (size_t)(place - list->items) : list->count - 1] = entry;
}

/* `compat` is NULL where Lichess does not say whether a board may play it. */
static Playability playability_of(const Json *json, const Json *compat)
{
    if (!lichess_is_chess(json_text(json, "variant.key"))) {
        return UNPLAYABLE_VARIANT;
    }
    bool is_bullet = json_says(json, "speed", "bullet") || json_says(json, "speed", "ultraBullet");
    bool is_barred = json_find(compat, "board") != NULL && !json_flag(compat, "board");
    return is_bullet || is_barred ? UNPLAYABLE_SPEED : PLAYABLE;
}

static LichessId id_at(const Json *json, const char *path)
{
    return lichess_id_of(slice_of(json_text(json, path)));
}

static LobbyEntry game_entry(const Json *game)
{
    return (LobbyEntry){
        .id = id_at(game, "gameId"),
        .opponent = lichess_player_name(json_find(game, "opponent")),
        .terms = label_of("%s %s%s", json_flag(game, "rated") ? "rated" : "casual",
                          json_text(game, "speed"),
                          json_says(game, "variant.key", "chess960") ? ", Chess960" : ""),
        .playability = playability_of(game, json_find(game, "compat")),
        .is_correspondence = json_says(game, "speed", "correspondence"),
        .is_users_turn = json_flag(game, "isMyTurn"),
    };
}

static Label terms_of(const Json *challenge)
{
    const Terms terms = {
        .control = {json_whole(challenge, "timeControl.limit") * SECOND,
                    json_whole(challenge, "timeControl.increment") * SECOND, 0, 0},
        .days = (int)json_whole(challenge, "timeControl.daysPerTurn"),
        .is_rated = json_flag(challenge, "rated"),
    };
    const char *variant = json_text(challenge, "variant.key");
    bool is_usual = variant[0] == '\0' || strcmp(variant, "standard") == 0;
    Buffer text = {0};
    terms_describe(&terms, &text);
    Label label =
        label_of("%s%s%s", buffer_text(&text), is_usual ? "" : ", ", is_usual ? "" : variant);
    buffer_free(&text);
    return label;
}

/* The events tell of the user's own challenges too. */
static void put_challenge(Lobby *lobby, const Json *challenge, const Json *compat,
                          const LobbyList *earlier)
{
    if (!json_says(challenge, "destUser.id", lobby->user.text)) {
        return;
    }
    LobbyEntry entry = {
        .id = id_at(challenge, "id"),
        .opponent = lichess_player_name(json_find(challenge, "challenger")),
        .terms = terms_of(challenge),
        .playability = playability_of(challenge, compat),
    };
    put(&lobby->challenges, entry, earlier);
}

static void end_challenge(Lobby *lobby, const Json *challenge, bool is_declined)
{
    LichessId id = id_at(challenge, "id");
    if (lobby_find(&lobby->challenges, id) != NULL) {
        lobby_remove(&lobby->challenges, id);
        return;
    }
    const char *reason = json_text(challenge, "declineReason");
    Label name = lichess_player_name(json_find(challenge, "destUser"));
    lobby->failed = id;
    lobby->failure =
        is_declined ? label_of("%s declines%s%s", name.text, reason[0] != '\0' ? ": " : "", reason)
                    : label_of("the challenge is withdrawn");
}

void lobby_take_event(Lobby *lobby, const Json *event)
{
    const Json *game = json_find(event, "game");
    const Json *challenge = json_find(event, "challenge");
    bool is_declined = json_says(event, "type", "challengeDeclined");
    if (json_says(event, "type", "gameStart")) {
        put(&lobby->games, game_entry(game), &lobby->games);
        lobby_remove(&lobby->challenges, id_at(game, "gameId"));
    } else if (json_says(event, "type", "gameFinish")) {
        lobby_remove(&lobby->games, id_at(game, "gameId"));
    } else if (json_says(event, "type", "challenge")) {
        put_challenge(lobby, challenge, json_find(event, "compat"), &lobby->challenges);
    } else if (is_declined || json_says(event, "type", "challengeCanceled")) {
        end_challenge(lobby, challenge, is_declined);
    }
}

void lobby_take_games(Lobby *lobby, const Json *reply)
{
    const Json *games = json_find(reply, "nowPlaying");
    const LobbyList earlier = lobby->games;
    lobby->games.count = 0;
    for (size_t i = 0; i < json_count(games); i++) {
        put(&lobby->games, game_entry(json_item(games, i)), &earlier);
    }
}

void lobby_take_challenges(Lobby *lobby, const Json *reply)
{
    const Json *challenges = json_find(reply, "in");
    const LobbyList earlier = lobby->challenges;
    lobby->challenges.count = 0;
    for (size_t i = 0; i < json_count(challenges); i++) {
        put_challenge(lobby, json_item(challenges, i), NULL, &earlier);
    }
}

bool lobby_lists_as_sent(const Json *reply, LichessId id)
{
    const Json *challenges = json_find(reply, "out");
    for (size_t i = 0; i < json_count(challenges); i++) {
        if (json_says(json_item(challenges, i), "id", id.text)) {
            return true;
        }
    }
    return false;
}

void lobby_add_game(Lobby *lobby, LobbyEntry game)
{
    if (lobby_find(&lobby->games, game.id) == NULL) {
        put(&lobby->games, game, &lobby->games);
    }
}

bool lobby_has_live_game(const Lobby *lobby)
{
    for (size_t i = 0; i < lobby->games.count; i++) {
        if (!lobby->games.items[i].is_correspondence) {
            return true;
        }
    }
    return false;
}
