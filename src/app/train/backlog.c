/* Choosing the games, and putting each review into the file. */
#include "app/train/backlog.h"

#include <stdlib.h>

#include "app/engines/engines.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "db/save.h"
#include "online/fetch/identity.h"
#include "review/notes.h"

/* The sites take turns in the file, so the newest games need not be its very last. */
enum { OLD_GAMES_READ = 2000, MOST_GAMES_READ = 5000 };

static int compare_newest_first(const void *first, const void *second)
{
    Timestamp a = identity_time(first);
    Timestamp b = identity_time(second);
    return (a < b) - (a > b);
}

/* Reads from the end, and returns how many of the games that it kept are new. */
static size_t read_last_games(Backlog *backlog, const Database *database, size_t added)
{
    size_t total = database_count(database);
    size_t wanted =
        added + OLD_GAMES_READ < MOST_GAMES_READ ? added + OLD_GAMES_READ : MOST_GAMES_READ;
    size_t new_count = 0;
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    Error ignored;
    backlog->games = memory_new(wanted, sizeof(Game));
    for (size_t i = 0; i < wanted && i < total; i++) {
        GameId id = database_id_at(database, total - 1 - i);
        if (database_load(database, id, &bytes, &parser, &ignored) && parser.state == GAME_WHOLE) {
            backlog->games[backlog->count++] = game_clone(&parser.game);
            new_count += i < added;
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return new_count;
}

static void keep_unreviewed(Backlog *backlog)
{
    size_t kept = 0;
    for (size_t i = 0; i < backlog->count; i++) {
        Game *game = &backlog->games[i];
        if (i < BACKLOG_MOST_GAMES && !review_was_made(game) &&
            game_node(game, ROOT_NODE)->child != NO_NODE) {
            backlog->games[kept++] = *game;
        } else {
            game_free(game);
        }
    }
    backlog->count = kept;
}

bool backlog_load(Backlog *backlog, const App *app, const char *path, size_t added, Game *newest,
                  Error *error)
{
    Database *database = database_open(path, NULL, app_parse_options(app), error);
    if (database == NULL) {
        return false;
    }
    size_t new_count = read_last_games(backlog, database, added);
    database_free(database);
    debrief_check_openings(&backlog->debrief, app, backlog->games, new_count);
    qsort(backlog->games, backlog->count, sizeof(Game), compare_newest_first);
    if (backlog->count > 0) {
        game_free(newest);
        *newest = game_clone(&backlog->games[0]);
    }
    keep_unreviewed(backlog);
    return true;
}

void backlog_free(Backlog *backlog)
{
    for (size_t i = 0; i < backlog->count; i++) {
        game_free(&backlog->games[i]);
    }
    free(backlog->games);
    review_free(&backlog->review);
    *backlog = (Backlog){0};
}

bool backlog_find_game(Database *database, const Game *game, GameId *id)
{
    database_index_all(database);
    GameKey key = identity_key(game);
    size_t total = database_count(database);
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    Error ignored;
    bool is_found = false;
    for (size_t i = 0; i < total && i < MOST_GAMES_READ && !is_found; i++) {
        *id = database_id_at(database, total - 1 - i);
        is_found = database_load(database, *id, &bytes, &parser, &ignored) &&
                   identity_key(&parser.game) == key;
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return is_found;
}

/* The user may have annotated the game meanwhile, so the review goes into it as it now is. */
static void annotate(Game *game, const void *review)
{
    if (review_fits(review, game) && !review_was_made(game)) {
        review_annotate(review, game);
    }
}

static void annotate_unedited(Document *document, GameId id, const Review *review)
{
    Parser parser = parser_new(document->database->options);
    Buffer bytes = {0};
    Error ignored;
    if (database_load(document->database, id, &bytes, &parser, &ignored) &&
        parser.state == GAME_WHOLE) {
        annotate(&parser.game, review);
        document_receive_game(document, id, &parser.game);
    }
    buffer_free(&bytes);
    parser_free(&parser);
}

/* It is no step of undo, which is for the user's own edits; and those are never saved unasked. A
 * game that the user is working on in a mode is left for the next time. */
static bool write_into_file(App *app, const char *path, const Review *review, const Game *game,
                            Error *error)
{
    OpenFile *file = app_find_file(app, path);
    if (file == NULL) {
        return FAIL(error, "the file was closed, so the reviews stopped; `fetch` goes on");
    }
    Document *document = &file->document;
    GameId id = 0;
    if (!backlog_find_game(document->database, game, &id) ||
        (file == app->file && document->id == id && app->mode != NULL)) {
        return true;
    }
    if (database_change(document->database, id) != NULL) {
        document_amend_game(document, id, (Amendment){annotate, review});
    } else {
        annotate_unedited(document, id, review);
    }
    return document_is_modified(document) ||
           database_save(document->database, path, false, error) == SAVE_DONE ||
           FAIL(error, "the review is not saved: %s", error->message);
}

static bool search(Backlog *backlog, App *app, Error *error)
{
    bool was_closed = app_engines(app)->of[JOB_BACKLOG] == NULL;
    Engine *engine = engines_open(app, JOB_BACKLOG, error);
    if (engine == NULL) {
        return false;
    }
    if (!backlog->is_started) {
        SearchLimits limits = {.nodes = app->options.nodes};
        backlog->review = review_start(&backlog->games[backlog->done], engine, limits);
        backlog->is_started = true;
    } else if (was_closed) {
        review_resume(&backlog->review, engine);
    }
    return review_advance(&backlog->review, engine, error);
}

static bool finish_game(Backlog *backlog, App *app, const char *path, Error *error)
{
    Game *game = &backlog->games[backlog->done++];
    review_annotate(&backlog->review, game);
    bool is_written = write_into_file(app, path, &backlog->review, game, error);
    review_free(&backlog->review);
    backlog->is_started = false;
    if (is_written) {
        debrief_note_review(&backlog->debrief, app, game);
    }
    return is_written;
}

bool backlog_advance(Backlog *backlog, App *app, const char *path, Error *error)
{
    return search(backlog, app, error) &&
           (backlog->review.left > 0 || finish_game(backlog, app, path, error));
}
