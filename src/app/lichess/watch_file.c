/* From the server's games to the file's. */
#include "app/lichess/watch_file.h"

#include "app/analyse/reviewing.h"
#include "app/play/timing.h"
#include "base/utf8.h"
#include "game/line.h"
#include "game/tags.h"
#include "online/watch/overlay.h"

#define NO_GAME ((GameId)UINT32_MAX)

enum { UNTIMED_PLIES = 2 };

/* What one update works on. */
typedef struct {
    App *app;
    OpenFile *file;
    Document *document;
    WatchFile *watched;
    Coverage *coverage;
    Milliseconds now;
} Update;

void watch_file_free(WatchFile *watched)
{
    for (size_t i = 0; i < COVERAGE_MOST_GAMES; i++) {
        game_free(&watched->games[i].sent);
    }
}

bool watch_is_board_held(const App *app)
{
    return app->mode != NULL || app->is_typing || app->menu.title != NULL ||
           app->in_hand != NO_SQUARE || app->sketch.is_started;
}

static bool is_file_shown(const Update *update)
{
    return update->file == update->app->file;
}

/* A new move would cancel the review. */
static bool is_under_review(const Update *update, GameId id)
{
    const Reviewing *reviewing = app_reviewing(update->app);
    return is_file_shown(update) && reviewing_is_running(reviewing) && reviewing->game == id;
}

static WatchedGame *game_at(const Update *update, size_t number)
{
    return &update->watched->games[number % COVERAGE_MOST_GAMES];
}

/* NULL if the board has some other game. */
static WatchedGame *game_on_board(const Update *update)
{
    for (size_t i = 0; i < COVERAGE_MOST_GAMES; i++) {
        WatchedGame *game = &update->watched->games[i];
        if (game->revision != 0 && game->id == update->document->id) {
            return game;
        }
    }
    return NULL;
}

/* Telling */

static void add_players(const Game *game, Buffer *out)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_tag(game, tag_name_of_player(color));
        utf8_add_printable(out, slice_of(name != NULL ? name : "?"));
        buffer_add(out, color == WHITE ? " - " : ": ");
    }
}

static void tell(const Update *update, const Game *game, const char *news)
{
    Buffer text = {0};
    add_players(game, &text);
    app_say(update->app, MESSAGE_NOTE, "%s%s.", buffer_text(&text), news);
    buffer_free(&text);
}

/* Plain mode draws only the position that the board ends up at, and it may not follow at all. */
static void tell_moves(App *app, const Game *previous, const Game *latest)
{
    NodeId known = overlay_find_end(latest, previous);
    NodeId end = line_end(latest, ROOT_NODE);
    if (line_variation_start(latest, known) != NO_NODE) {
        known = game_node(latest, line_main_move(latest, known))->parent;
    }
    if (known != end) {
        add_players(latest, &app->output);
        line_write_moves(latest, known, end, app_language(app), &app->output);
        buffer_add_char(&app->output, '\n');
    }
}

static void tell_news(const Update *update, const WatchedGame *game, const Game *latest)
{
    if (!is_file_shown(update) || update->app->mode != NULL) {
        return;
    }
    if (update->app->front_end == FRONT_PLAIN && game->id == update->document->id) {
        tell_moves(update->app, &game->sent, latest);
    }
    Result result = game_result(latest);
    if (result != RESULT_UNKNOWN && result != game_result(&game->sent)) {
        tell(update, latest, result_text(result));
    }
}

/* Copying */

static Game empty_game(const Position *start)
{
    Game game = game_new();
    game.start = *start;
    return game;
}

typedef struct {
    const Game *previous;
    const Game *latest;
} Versions;

/* The user may have set up another position in a game that had no moves yet. */
static void amend(Game *copy, const void *context)
{
    const Versions *versions = context;
    if (position_repeats(&copy->start, &versions->latest->start)) {
        overlay_apply(copy, versions->previous, versions->latest);
    }
}

static void begin_copy(const Update *update, WatchedGame *game, GameId id, const Position *start)
{
    game_free(&game->sent);
    game->sent = empty_game(start);
    game->id = id;
    document_receive_game(update->document, id, &game->sent);
}

static void add_game(const Update *update, size_t number)
{
    Document *document = update->document;
    const RelayedGame *live = coverage_game(update->coverage, number);
    WatchedGame *game = game_at(update, number);
    if (game->revision != 0) {
        document_forget_game(document, game->id);
    }
    bool is_first = update->watched->count == 0;
    begin_copy(update, game, is_first ? document->id : database_new_id(document->database),
               &live->game.start);
    game->number = number;
    game->revision = 0;
    game->has_clock = false;
    update->watched->count = number + 1;
    if (live->follows_gap && is_file_shown(update)) {
        tell(update, &live->game, "some moves were missed, so the rest is a new game");
    }
}

/* Notes cannot be carried over to another first position, so they keep their game. */
static void change_start(const Update *update, WatchedGame *game, const Position *start)
{
    Document *document = update->document;
    bool is_edited = history_mentions(&document->history, game->id);
    begin_copy(update, game, is_edited ? database_new_id(document->database) : game->id, start);
}

/* A stream that is opened again repeats old times, which must not wind the clock back. */
static void set_clock(WatchedGame *game, const RelayedGame *live, Milliseconds now)
{
    Position last = line_position(&live->game, line_end(&live->game, ROOT_NODE));
    Clock clock = {
        .left = {live->left[WHITE], live->left[BLACK]},
        .turn = last.turn,
        .since = position_ply(&last) >= UNTIMED_PLIES ? now : NEVER,
    };
    if (!game->has_clock || clock.turn != game->clock.turn ||
        memcmp(clock.left, game->clock.left, sizeof clock.left) != 0) {
        game->clock = clock;
    }
    game->has_clock = live->has_times && !live->is_over;
}

static void copy_game(const Update *update, WatchedGame *game, const RelayedGame *live)
{
    if (!position_repeats(&game->sent.start, &live->game.start)) {
        change_start(update, game, &live->game.start);
    } else if (game->revision != 0) {
        tell_news(update, game, &live->game);
    }
    Versions versions = {&game->sent, &live->game};
    document_amend_game(update->document, game->id, (Amendment){amend, &versions});
    game_free(&game->sent);
    game->sent = game_clone(&live->game);
    game->revision = live->revision;
    set_clock(game, live, update->now);
}

/* After an edit the game on the board is copied again, so that the user's moves at its end become a
 * variation. */
static bool copy_games(const Update *update)
{
    Coverage *coverage = update->coverage;
    const Document *document = update->document;
    bool is_edited = document->database->revision != update->watched->file_revision;
    bool is_complete = true;
    for (size_t number = coverage_first(coverage); number < coverage->count; number++) {
        if (number >= update->watched->count) {
            add_game(update, number);
        }
        WatchedGame *game = game_at(update, number);
        const RelayedGame *live = coverage_game(coverage, number);
        bool has_news = game->revision != live->revision;
        bool needs_repair = is_edited && !live->is_over && game->id == document->id;
        if (is_under_review(update, game->id)) {
            is_complete = false;
        } else if (has_news || needs_repair) {
            copy_game(update, game, live);
        }
    }
    update->watched->file_revision = document->database->revision;
    return is_complete;
}

/* Following */

/* The user's own moves at the end hang on a repeat of the last move, which is as good as that. */
static bool stands_at(const Document *document, NodeId end)
{
    const Node *last = game_node(&document->game, end);
    const Node *node = document_node(document);
    return node->parent == last->parent && node->move == last->move;
}

/* A board that was held back is still following, until the user moves it. */
static void note_place(const Update *update)
{
    Following *following = &update->watched->following;
    const Document *document = update->document;
    bool has_stayed = following->at.game == document->id && following->at.node == document->node;
    if (document->is_scratch || (following->is_held_back && has_stayed)) {
        return;
    }
    const WatchedGame *game = game_on_board(update);
    NodeId end = game != NULL ? overlay_find_end(&document->game, &game->sent) : NO_NODE;
    *following = (Following){
        .is_on = game != NULL && stands_at(document, end),
        .end = end,
        .is_on_latest = game != NULL && game->number + 1 == update->watched->count,
        .at = {document->id, document->node},
    };
}

/* The game that the round's address names, if it is among those from `first` on. */
static const WatchedGame *find_named_game(const Update *update, size_t first)
{
    const char *board = update->coverage->source.board;
    for (size_t number = first; board[0] != '\0' && number < update->watched->count; number++) {
        if (slice_ends_with(buffer_slice(&coverage_game(update->coverage, number)->key), board)) {
            return game_at(update, number);
        }
    }
    return NULL;
}

static const WatchedGame *game_to_follow(const Update *update, size_t old_count)
{
    if (update->coverage->source.kind == WATCH_ROUND) {
        const WatchedGame *named = find_named_game(update, old_count);
        return named != NULL ? named : game_on_board(update);
    }
    return update->watched->following.is_on_latest ? game_at(update, update->watched->count - 1)
                                                   : game_on_board(update);
}

static bool is_held(const Update *update)
{
    const App *app = update->app;
    return update->document->is_scratch || is_under_review(update, update->document->id) ||
           (is_file_shown(update) && (watch_is_board_held(app) || app->shows_list));
}

static bool follow(const Update *update, size_t old_count)
{
    Following *following = &update->watched->following;
    Document *document = update->document;
    if (!following->is_on) {
        return true;
    }
    following->is_held_back = is_held(update);
    if (following->is_held_back) {
        if (!document->is_scratch) {
            following->at.node = document->node; /* a correction may have taken its move away */
        }
        return false;
    }

    const WatchedGame *game = game_to_follow(update, old_count);
    if (game == NULL || !database_has(document->database, game->id)) {
        return true;
    }
    bool is_another = game->id != document->id;
    if (is_another) {
        document_show(document, (Viewpoint){game->id, ROOT_NODE});
    }
    NodeId end = overlay_find_end(&document->game, &game->sent);
    if (is_another || end != following->end) {
        document_go_to(document, end);
    }
    return true;
}

void watch_file_remove_clock(OpenFile *file)
{
    timing_set_remote(file, NO_GAME, (Clock){.since = NEVER});
}

static void show_clock(const Update *update)
{
    const WatchedGame *game = game_on_board(update);
    if (game != NULL && game->has_clock) {
        timing_set_remote(update->file, game->id, game->clock);
    } else {
        watch_file_remove_clock(update->file);
    }
}

bool watch_file_update(App *app, OpenFile *file, WatchFile *watched, Coverage *coverage,
                       Milliseconds now)
{
    Update update = {app, file, &file->document, watched, coverage, now};
    size_t old_count = watched->count;
    if (old_count == 0) {
        Viewpoint start = {file->document.id, ROOT_NODE};
        watched->following = (Following){.is_on = true, .is_on_latest = true, .at = start};
    } else {
        note_place(&update);
    }
    bool is_copied = copy_games(&update);
    bool has_followed = follow(&update, old_count);
    note_place(&update); /* training may have taken the board by the next tick */
    show_clock(&update);
    return is_copied && has_followed;
}
