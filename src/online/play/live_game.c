/* Taking the messages of a game's stream. Each state has all the moves, so none depends on the one
 * before it. */
#include "online/play/live_game.h"

#include "base/utf8.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/tags.h"
#include "online/lichess.h"
#include "online/play/record.h"

enum {
    PLIES_BEFORE_THE_CLOCK_RUNS = 2,
    LONGEST_CHAT_LINE = 300,
    LONGEST_QUOTE = 12,
    CENTISECOND = 10,
};

/* What Lichess gives as the time of a game without a clock. */
static const Milliseconds NO_TIME_LIMIT = INT32_MAX;

LiveGame live_game_new(LichessId id, Label user)
{
    return (LiveGame){id, user, .game = game_new(), .claim_at = NEVER, .first_move_by = NEVER};
}

void live_game_free(LiveGame *live)
{
    game_free(&live->game);
    for (size_t i = 0; i < LIVE_GAME_CHAT_LINES; i++) {
        buffer_free(&live->chat[i]);
    }
    *live = (LiveGame){0};
}

static void add_news(Buffer *news, Label sentence)
{
    buffer_printf(news, "%s%s", news->length > 0 ? " " : "", sentence.text);
}

/* `game` has none yet. */
static bool add_moves(Game *game, Slice moves, Error *error)
{
    Position position = game->start;
    NodeId node = ROOT_NODE;
    for (moves = slice_trim(moves); moves.length > 0;) {
        Slice word = slice_take_word(&moves);
        Move move = NO_MOVE;
        if (node == LIVE_GAME_MOST_PLIES) {
            return FAIL(error, "Lichess sent more than %d plies", LIVE_GAME_MOST_PLIES);
        }
        if (!uci_parse(&position, word, &move) || move == NULL_MOVE) {
            return FAIL(error, "Lichess sent an illegal move, %s",
                        label_of("%.*s", SLICE_ARGS(utf8_prefix(word, LONGEST_QUOTE))).text);
        }
        node = game_add_move(game, node, move);
        position_play(&position, move);
    }
    return true;
}

/* Returns how many plies the two games have in common. */
static size_t keep_times(const LiveGame *live, Game *game)
{
    NodeId node = ROOT_NODE;
    while (line_next_move(game, node) != NO_MOVE &&
           line_next_move(game, node) == line_next_move(&live->game, node)) {
        node++;
        game_set_comment(game, node, COMMENT_AFTER,
                         slice_of(game_comment(&live->game, node, COMMENT_AFTER)));
    }
    return node;
}

static Milliseconds time_at(const Json *state, const char *path)
{
    Milliseconds time = json_whole(state, path);
    return time > 0 ? earlier_of(time, NO_TIME_LIMIT) : 0;
}

static void set_clock(LiveGame *live, const Json *state, Milliseconds now)
{
    bool is_running = !live->is_over && live->plies >= PLIES_BEFORE_THE_CLOCK_RUNS;
    live->clock = (Clock){.left = {time_at(state, "wtime"), time_at(state, "btime")},
                          .turn = live->position.turn,
                          .since = is_running ? now : NEVER};
    live->has_clock = json_find(state, "wtime") != NULL && live->clock.left[WHITE] < NO_TIME_LIMIT;
    live->first_move_by = NEVER;
    if (json_find(state, "expiration") != NULL && !is_running && !live->is_over) {
        live->first_move_by = now + time_at(state, "expiration.millisToMove") -
                              time_at(state, "expiration.idleMillis");
    }
}

static Offer offer_in(const LiveGame *live, const Json *state, const char *white, const char *black)
{
    if (json_flag(state, live->side == WHITE ? black : white)) {
        return OPPONENT_OFFERS;
    }
    return json_flag(state, live->side == WHITE ? white : black) ? USER_OFFERS : NOBODY_OFFERS;
}

static void tell_of_offer(const LiveGame *live, Offer old, Offer offer, const char *what,
                          Buffer *news)
{
    if (offer == old) {
        return;
    }
    if (offer == OPPONENT_OFFERS) {
        add_news(news,
                 label_of("%s proposes a %s; `%s` accepts.", live->opponent.text, what, what));
    } else if (offer == USER_OFFERS) {
        add_news(news, label_of("You propose a %s.", what));
    } else {
        add_news(news, label_of("The %s is declined.", what));
    }
}

static void take_offers(LiveGame *live, const Json *state, bool is_taken_back, Buffer *news)
{
    Offer draw = live->is_over ? NOBODY_OFFERS : offer_in(live, state, "wdraw", "bdraw");
    Offer takeback =
        live->is_over ? NOBODY_OFFERS : offer_in(live, state, "wtakeback", "btakeback");
    if (live->is_over) {
        add_news(news, live->outcome);
    } else if (is_taken_back) {
        add_news(news, label_of("The move is taken back."));
    } else {
        tell_of_offer(live, live->draw, draw, "draw", news);
        tell_of_offer(live, live->takeback, takeback, "takeback", news);
    }
    live->draw = draw;
    live->takeback = takeback;
}

/* Takes over `game`, which has tags but no moves. */
static bool take_state(LiveGame *live, Game game, const Json *state, Milliseconds now, Buffer *news,
                       Error *error)
{
    bool is_state = json_find(state, "moves") != NULL && json_text(state, "status")[0] != '\0';
    if (!(is_state || FAIL(error, "Lichess sent a game without its moves")) ||
        !add_moves(&game, slice_of(json_text(state, "moves")), error)) {
        game_free(&game);
        return false;
    }
    size_t shared = keep_times(live, &game);
    bool is_taken_back = shared < live->plies;
    NodeId end = line_end(&game, ROOT_NODE);
    game_free(&live->game);
    live->game = game;
    live->plies = end;
    live->position = line_position(&game, end);
    live->is_over = record_end(state, &live->game, &live->outcome);
    live->has_begun = true;
    live->states++;

    set_clock(live, state, now);
    if (live->plies > shared && live->has_clock && !live->is_correspondence) {
        clock_record(&live->game, end, live->clock.left[opponent_of(live->position.turn)]);
    }
    take_offers(live, state, is_taken_back, news);
    return true;
}

static Game without_moves(const Game *game)
{
    Game bare = game_new();
    bare.start = game->start;
    for (size_t i = 0; i < game->tag_count; i++) {
        game_append_tag(&bare, game_tag_name(game, i), slice_of(game_tag_value(game, i)));
    }
    return bare;
}

static Label rematch_of(const Json *full, Color side)
{
    const Json *opponent = json_find(full, side == WHITE ? "black" : "white");
    Label way = label_of("invite");
    if (json_whole(opponent, "aiLevel") > 0) {
        way = label_of("computer %d", (int)json_whole(opponent, "aiLevel"));
    } else if (lichess_is_name(slice_of(json_text(opponent, "name")))) {
        way = label_of("challenge %s", json_text(opponent, "name"));
    }
    Label clock = label_of("off");
    if (json_find(full, "clock") != NULL) {
        clock = label_of("%g+%d", (double)json_whole(full, "clock.initial") / MINUTE,
                         (int)(json_whole(full, "clock.increment") / SECOND));
    } else if (json_whole(full, "daysPerTurn") > 0) {
        clock = label_of("%dd", (int)json_whole(full, "daysPerTurn"));
    }
    return label_of("%s %s %s %s%s", way.text, clock.text,
                    json_flag(full, "rated") ? "rated" : "casual",
                    side == WHITE ? "black" : "white",
                    json_says(full, "variant.key", "chess960") ? " chess960" : "");
}

static UpdateVerdict take_whole_game(LiveGame *live, const Json *full, Milliseconds now,
                                     Buffer *news, Error *error)
{
    bool is_white = json_says(full, "white.id", live->user.text);
    if (!lichess_is_chess(json_text(full, "variant.key"))) {
        error_set(error, "only chess and Chess960 are played here, not %s",
                  label_of("%s", json_text(full, "variant.key")).text);
        return UPDATE_UNPLAYABLE;
    }
    if (!is_white && !json_says(full, "black.id", live->user.text)) {
        error_set(error, "you are not playing in that game; `lichess watch` shows it");
        return UPDATE_UNPLAYABLE;
    }
    Game game;
    if (!record_begin(full, live->id, &game, error)) {
        game_free(&game);
        return UPDATE_UNPLAYABLE;
    }
    live->side = is_white ? WHITE : BLACK;
    live->opponent = lichess_player_name(json_find(full, is_white ? "black" : "white"));
    live->rematch = rematch_of(full, live->side);
    live->is_correspondence = json_find(full, "clock") == NULL;
    live->claim_at = NEVER;
    return take_state(live, game, json_find(full, "state"), now, news, error) ? UPDATE_TAKEN
                                                                              : UPDATE_SENSELESS;
}

/* Spectators could give advice, so their room is not shown. */
static void take_chat(LiveGame *live, const Json *message, Buffer *news)
{
    if (!json_says(message, "room", "player")) {
        return;
    }
    Buffer *line = &live->chat[live->chat_count++ % LIVE_GAME_CHAT_LINES];
    Slice text = utf8_prefix(slice_of(json_text(message, "text")), LONGEST_CHAT_LINE);
    buffer_clear(line);
    buffer_printf(line, "<%s> ", lichess_player_name(message).text);
    stranger_text_add(line, text);
    buffer_printf(news, "%s%s", news->length > 0 ? " " : "", buffer_text(line));
}

static void take_absence(LiveGame *live, const Json *message, Milliseconds now, Buffer *news)
{
    bool was_gone = live->claim_at != NEVER;
    bool is_gone = json_flag(message, "gone");
    live->claim_at = is_gone ? now + time_at(message, "claimWinInSeconds") * SECOND : NEVER;
    if (is_gone && !was_gone) {
        add_news(news, label_of("%s has left.", live->opponent.text));
    } else if (was_gone && !is_gone) {
        add_news(news, label_of("%s is back.", live->opponent.text));
    }
}

UpdateVerdict live_game_take(LiveGame *live, const Json *message, Milliseconds now, Buffer *news,
                             Error *error)
{
    if (json_says(message, "type", "gameFull") && !live->is_over) {
        return take_whole_game(live, message, now, news, error);
    }
    if (!live_game_is_running(live)) {
        return UPDATE_TAKEN;
    }
    if (json_says(message, "type", "gameState")) {
        return take_state(live, without_moves(&live->game), message, now, news, error)
                   ? UPDATE_TAKEN
                   : UPDATE_SENSELESS;
    }
    if (json_says(message, "type", "chatLine")) {
        take_chat(live, message, news);
    } else if (json_says(message, "type", "opponentGone")) {
        take_absence(live, message, now, news);
    }
    return UPDATE_TAKEN;
}

bool live_game_lacks_times(const LiveGame *live)
{
    Milliseconds left = 0;
    NodeId node = 1;
    while (node <= live->plies && embedded_clock(&live->game, node, &left)) {
        node++;
    }
    return live->has_clock && !live->is_correspondence && node <= live->plies;
}

void live_game_take_times(LiveGame *live, const Json *export)
{
    const Json *times = json_find(export, "clocks");
    for (NodeId node = 1; node <= live->plies && node <= json_count(times); node++) {
        Milliseconds left = 0;
        if (!embedded_clock(&live->game, node, &left)) {
            clock_record(&live->game, node, time_at(json_item(times, node - 1), "") * CENTISECOND);
        }
    }
}
