/* The `dedupe` command: stepping through the duplicates of the open file. */
#include "app/browse/list.h"
#include "app/command.h"
#include "app/long_job.h"
#include "base/plural.h"
#include "dedupe/differences.h"
#include "dedupe/duplicates.h"
#include "game/line.h"

/* The file's last search. Its pairs hold GameIds. */
typedef struct {
    Duplicates found;
    size_t next; /* the pair that waits for an answer */
    size_t dropped;
    bool has_searched;
    uint64_t revision; /* of the database; after any other change the pairs are of no use */
} Pairs;

static void free_pairs(void *state)
{
    Pairs *pairs = state;
    duplicates_free(&pairs->found);
    *pairs = (Pairs){0};
}

static Pairs *app_pairs(const App *app)
{
    static const StateType TYPE = {sizeof(Pairs), free_pairs};
    return state_get(app->file->states, &TYPE);
}

static size_t count_left(const Pairs *pairs)
{
    return pairs->found.count - pairs->next;
}

static bool are_current(const Pairs *pairs, const Database *database)
{
    return pairs->has_searched && pairs->revision == database->revision;
}

static bool read_games(App *app, DuplicateSearch *search, Error *error)
{
    Document *document = &app->file->document;
    Database *database = document->database;
    LongJob job = long_job_start(app, "the search");
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    Buffer packed = {0};
    bool is_well = true;
    for (size_t i = 0; is_well && document_has_game(document, i + 1); i++) {
        is_well = database_load(database, database_id_at(database, i), &bytes, &parser, error) &&
                  long_job_may_go_on(&job, "Looking for duplicates",
                                     long_job_percent_at(database, i), error);
        if (is_well) {
            buffer_clear(&packed);
            facts_pack(&parser, &packed);
            duplicates_add(search, buffer_slice(&packed));
        }
    }
    buffer_free(&packed);
    buffer_free(&bytes);
    parser_free(&parser);
    return is_well && !database_take_failure(database, error);
}

static bool find_pairs(App *app, Pairs *pairs, Error *error)
{
    const Database *database = app->file->document.database;
    DuplicateSearch search = {0};
    free_pairs(pairs);
    if (!read_games(app, &search, error)) {
        duplicates_abandon(&search);
        return false;
    }
    *pairs =
        (Pairs){duplicates_finish(&search), .has_searched = true, .revision = database->revision};
    for (size_t i = 0; i < pairs->found.count; i++) {
        DuplicatePair *pair = &pairs->found.pairs[i];
        *pair = (DuplicatePair){database_id_at(database, pair->copy),
                                database_id_at(database, pair->fullest)};
    }
    return true;
}

static void ask_about_pair(App *app, const Pairs *pairs, const Game *fullest)
{
    const Document *document = &app->file->document;
    size_t copy_number = document_game_number(document);
    size_t fullest_number =
        database_index_of(document->database, pairs->found.pairs[pairs->next].fullest) + 1;
    Buffer text = {0};
    buffer_printf(&text, "Duplicate %zu of %zu\nGame: %zu | %zu", pairs->next + 1,
                  pairs->found.count, copy_number, fullest_number);
    bool is_brief = app->front_end == FRONT_SCREEN;
    if (differences_add(&text, &document->game, fullest, app_language(app), is_brief) == 0) {
        buffer_add(&text, "\nThey do not differ.");
    }

    if (app->front_end == FRONT_SCRIPT) {
        buffer_printf(&app->output, "%s\n", buffer_text(&text));
    } else {
        menu_open(&app->menu, "%s", buffer_text(&text));
        buffer_clear(&text);
        buffer_printf(&text, "Drop game %zu", copy_number);
        menu_add(&app->menu, 'd', buffer_text(&text), "dedupe drop");
        menu_add(&app->menu, 'b', "Keep both", "dedupe keep");
        if (count_left(pairs) > 1) {
            menu_add(&app->menu, 'a', "Drop it and all the rest", "dedupe all");
        }
    }
    buffer_free(&text);
}

/* The board gets the copy, at its last move. */
static bool show_pair(App *app, const Pairs *pairs, Error *error)
{
    Document *document = &app->file->document;
    DuplicatePair pair = pairs->found.pairs[pairs->next];
    Parser parser = parser_new(document->database->options);
    Buffer bytes = {0};
    bool is_shown = database_load(document->database, pair.fullest, &bytes, &parser, error) &&
                    document_show_game(document, pair.copy, error);
    if (is_shown) {
        document_go_to(document, line_end(&document->game, ROOT_NODE));
        list_close(app);
        ask_about_pair(app, pairs, &parser.game);
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return is_shown;
}

/* As one step of undo. The board goes to a game that stays. */
static void drop_copies(Document *document, Pairs *pairs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        DuplicatePair pair = pairs->found.pairs[pairs->next++];
        bool is_on_board = pair.copy == document->id;
        document_delete_game(document, pair.copy, i > 0);
        if (is_on_board) {
            document_show(document, (Viewpoint){pair.fullest, ROOT_NODE});
        }
    }
    pairs->dropped += count;
    pairs->revision = document->database->revision;
}

static void tell_of_end(App *app, const Pairs *pairs)
{
    if (pairs->found.count == 0) {
        app_say(app, MESSAGE_NEWS, "The file has no duplicates.");
    } else {
        app_say(app, MESSAGE_NEWS, "Dropped %zu of %zu duplicate%s.%s", pairs->dropped,
                pairs->found.count, plural(pairs->found.count),
                pairs->dropped > 0 ? " `undo` takes back the last drop." : "");
    }
}

static bool take_answer(App *app, Pairs *pairs, Slice answer, Error *error)
{
    Document *document = &app->file->document;
    bool is_all = slice_is(answer, "all");
    if (!are_current(pairs, document->database)) {
        if (count_left(pairs) > 0) {
            return FAIL(error, "the file has changed; `dedupe` looks again");
        }
        if (is_all && !find_pairs(app, pairs, error)) {
            return false;
        }
    }
    if (!is_all && count_left(pairs) == 0) {
        return FAIL(error, "no duplicate is shown; `dedupe` looks for them");
    }
    if (slice_is(answer, "keep")) {
        pairs->next++;
    } else {
        drop_copies(document, pairs, is_all ? count_left(pairs) : 1);
    }
    return true;
}

static bool run_dedupe(App *app, Slice arguments, Error *error)
{
    Pairs *pairs = app_pairs(app);
    bool goes_on = are_current(pairs, app->file->document.database) && count_left(pairs) > 0;
    if (!(arguments.length > 0 ? take_answer(app, pairs, arguments, error)
                               : goes_on || find_pairs(app, pairs, error))) {
        return false;
    }
    if (count_left(pairs) > 0) {
        return show_pair(app, pairs, error);
    }
    tell_of_end(app, pairs);
    return true;
}

/* clang-format off */
const Command DEDUPE_COMMANDS[] = {
    {"dedupe", "[drop|keep|all]", "", GROUP_FILES, 0, run_dedupe,
     "Step through the file's duplicate games"},
    {0},
};
/* clang-format on */
