/* Keeping what is known of the repertoire on the board in step with it. */
#include "app/repertoire/shown.h"

#include <stdlib.h>

#include "app/task.h"
#include "app/workspace.h"
#include "game/line.h"
#include "game/tags.h"
#include "train/drill_plan.h"
#include "train/progress/store.h"

/* A file with more games than this is no study, unless the user has added it. */
enum { MOST_CHAPTERS_OF_A_STUDY = 200 };

typedef struct {
    FileStamp stamp;
    Day day;
    uint64_t revision; /* rises whenever the store may have changed */
    Shelf shelf;
    Cards cards;
    bool has_cards;
    bool has_failed;
    Error failure;
} StoredProgress;

static void free_progress(void *state)
{
    StoredProgress *progress = state;
    shelf_free(&progress->shelf);
    cards_free(&progress->cards);
    progress->has_cards = false;
}

/* A store that cannot be read is reported by the commands that need it. */
static StoredProgress *app_progress(const App *app)
{
    static const StateType TYPE = {sizeof(StoredProgress), free_progress};
    StoredProgress *progress = state_get(app->states, &TYPE);
    FileStamp stamp = progress_stamp();
    if (stamp.exists &&
        (!file_stamps_equal(&stamp, &progress->stamp) || progress->day != calendar_today())) {
        free_progress(progress);
        progress->has_failed = !shelf_read(&progress->shelf, &progress->failure);
        progress->stamp = stamp;
        progress->day = calendar_today();
        progress->revision++;
    }
    return progress;
}

bool repertoire_check_store(const App *app, Error *error)
{
    const StoredProgress *progress = app_progress(app);
    return !progress->has_failed || FAIL(error, "%s", progress->failure.message);
}

static const Cards *app_cards(const App *app)
{
    StoredProgress *progress = app_progress(app);
    Error ignored;
    if (!progress->has_cards) {
        Sql *sql = progress_begin_reading(&ignored);
        progress_end(sql, sql != NULL && cards_read(sql, &progress->cards, &ignored), &ignored);
        progress->has_cards = true;
    }
    return &progress->cards;
}

const Shelf *repertoire_shelf(const App *app)
{
    return &app_progress(app)->shelf;
}

const ShelvedFile *repertoire_entry_of(const App *app, const OpenFile *file)
{
    const char *path = database_location(file->document.database);
    return path != NULL ? shelf_find(repertoire_shelf(app), path) : NULL;
}

typedef enum { SCOPE_NONE, SCOPE_GAME, SCOPE_FILE } Scope;

/* All that a repertoire is made from. */
typedef struct {
    Scope scope;
    RepertoireSide side;
    uint64_t revision; /* of the game or of the file */
} Source;

typedef struct {
    Source source;
    Repertoire repertoire;
    LineKnowledge *lines;
    uint64_t lines_game; /* the revisions that `lines` is of */
    uint64_t lines_progress;
    GameId faced_game; /* the last that the board was turned for, plus one */
} ShownRepertoire;

static void free_shown(void *state)
{
    ShownRepertoire *shown = state;
    repertoire_free(&shown->repertoire);
    free(shown->lines);
    shown->lines = NULL;
}

static ShownRepertoire *app_shown(const App *app)
{
    static const StateType TYPE = {sizeof(ShownRepertoire), free_shown};
    return state_get(app->file->states, &TYPE);
}

static const Repertoire *build(const App *app, Source source)
{
    ShownRepertoire *shown = app_shown(app);
    const Document *document = &app->file->document;
    Error ignored; /* what could be read is still of use */
    if (source.scope == shown->source.scope && source.side == shown->source.side &&
        source.revision == shown->source.revision) {
        return &shown->repertoire;
    }
    free_shown(shown);
    shown->source = source;
    if (source.scope == SCOPE_FILE) {
        repertoire_add_file(&shown->repertoire, document->database, source.side, &ignored);
    } else {
        repertoire_add_game(&shown->repertoire, &document->game, document->id, (Color)source.side,
                            &ignored);
    }
    return &shown->repertoire;
}

static Source whole_file(const App *app, RepertoireSide side)
{
    return (Source){SCOPE_FILE, side, app->file->document.database->revision};
}

bool repertoire_find_side(const App *app, Color *side)
{
    const Document *document = &app->file->document;
    const ShelvedFile *entry = repertoire_entry_of(app, app->file);
    if (entry == NULL) {
        return game_orientation(&document->game, side);
    }
    if (entry->side != SIDE_BY_TAGS) {
        *side = (Color)entry->side;
        return true;
    }
    const Repertoire *repertoire = build(app, whole_file(app, SIDE_BY_TAGS));
    for (size_t i = 0; i < repertoire->chapter_count; i++) {
        if (repertoire->chapters[i].game == document->id) {
            *side = repertoire->chapters[i].student;
            return true;
        }
    }
    return false;
}

RepertoireSide repertoire_side_of_file(const App *app)
{
    const ShelvedFile *entry = repertoire_entry_of(app, app->file);
    Color side = WHITE;
    if (entry != NULL) {
        return entry->side;
    }
    if (repertoire_tagged_side(&app->file->document.game, &side)) {
        return SIDE_BY_TAGS;
    }
    return app->flipped ? SIDE_BLACK : SIDE_WHITE;
}

const Repertoire *repertoire_shown(const App *app, Color student)
{
    const Document *document = &app->file->document;
    if (document->is_scratch || document->state == GAME_UNREADABLE) {
        return NULL;
    }
    const ShelvedFile *entry = repertoire_entry_of(app, app->file);
    if (entry != NULL) {
        return build(app, whole_file(app, entry->side));
    }
    if (app->front_end == FRONT_SCRIPT || drill_kind_of(&document->game) != DRILL_REPERTOIRE) {
        return NULL;
    }
    Color oriented = WHITE;
    bool is_study = game_orientation(&document->game, &oriented) && oriented == student &&
                    database_is_indexed(document->database) &&
                    document_game_count(document) <= MOST_CHAPTERS_OF_A_STUDY;
    return build(app, is_study ? whole_file(app, SIDE_BY_TAGS)
                               : (Source){SCOPE_GAME, (RepertoireSide)student, document->revision});
}

const LineKnowledge *repertoire_knowledge(const App *app, uint64_t *revision)
{
    const Document *document = &app->file->document;
    Color student = WHITE;
    *revision = 0;
    if (document->is_scratch) {
        return NULL;
    }
    repertoire_find_side(app, &student);
    const Repertoire *repertoire = repertoire_shown(app, student);
    if (repertoire == NULL) {
        return NULL;
    }

    ShownRepertoire *shown = app_shown(app);
    *revision = app_progress(app)->revision + document->database->revision + 1;
    if (shown->lines == NULL || shown->lines_game != document->revision ||
        shown->lines_progress != *revision) {
        const Cards *cards = repertoire_entry_of(app, app->file) != NULL ? app_cards(app) : NULL;
        free(shown->lines);
        shown->lines = knowledge_of_lines(repertoire, cards, &document->game, student);
        shown->lines_game = document->revision;
        shown->lines_progress = *revision;
    }
    return shown->lines;
}

/* A line that only comes back to one of its own positions has no sequel. */
bool repertoire_find_sequel(const App *app, NodeId node, Viewpoint *sequel)
{
    const Game *game = &app->file->document.game;
    uint64_t revision = 0;
    if (node == ROOT_NODE || game_node(game, node)->child != NO_NODE) {
        return false;
    }
    const LineKnowledge *lines = repertoire_knowledge(app, &revision);
    if (lines == NULL || lines[node].place == NO_PLACE) {
        return false;
    }
    const Repertoire *repertoire = &app_shown(app)->repertoire;
    const Place *place = &repertoire->places[lines[node].place];
    *sequel = (Viewpoint){repertoire->chapters[place->chapter].game, place->node};
    return place->first_link != NO_LINK && line_occurrences(game, node) == 1;
}

static Database *find_open(const void *app, const char *path)
{
    const OpenFile *file = app_find_file(app, path);
    return file != NULL ? file->document.database : NULL;
}

bool repertoire_load_schedule(const App *app, Schedule *schedule, Error *error)
{
    const ScheduleRequest request = {app->options.new_per_day, app_encoding(app),
                                     app_parse_options(app), find_open, app};
    return schedule_load(schedule, &request, error);
}

/* A file that was added for one side opens from that side, whatever its tags say. */
static void face_side(App *app, Milliseconds now UNUSED)
{
    ShownRepertoire *shown = app_shown(app);
    if (app->front_end == FRONT_SCRIPT || app->mode != NULL ||
        shown->faced_game == app->file->document.id + 1) {
        return;
    }
    shown->faced_game = app->file->document.id + 1;
    const ShelvedFile *entry = repertoire_entry_of(app, app->file);
    if (entry != NULL && entry->side != SIDE_BY_TAGS) {
        app->flipped = entry->side == SIDE_BLACK;
    }
}

const Task REPERTOIRE_TASK = {.tick = face_side};
