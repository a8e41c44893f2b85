/* The `gaps` command: the repertoire on the board against the reference file. */
#include "train/repertoire/gaps.h"
#include "app/long_job.h"
#include "app/reference.h"
#include "app/repertoire/shown.h"
#include "app/report.h"

#include "app/command.h"
#include "game/line.h"
#include "io/path.h"
#include "train/drill_plan.h"

enum { MOST_GAPS_LISTED = 100 };

typedef struct {
    Viewpoint place;
    Position position;
    Move reply;
} Gap;

/* The rows of the file's last report. */
typedef struct {
    Gap items[MOST_GAPS_LISTED];
    size_t count;
} Gaps;

static Gaps *app_gaps(const App *app)
{
    static const StateType TYPE = {sizeof(Gaps), NULL};
    return state_get(app->file->states, &TYPE);
}

static void count_game(void *survey, GameId id UNUSED, const Game *game)
{
    gap_survey_add_game(survey, game);
}

static void keep_rows(Gaps *gaps, const GapSurvey *survey)
{
    const Repertoire *repertoire = survey->repertoire;
    for (gaps->count = 0; gaps->count < survey->reply_count && gaps->count < MOST_GAPS_LISTED;
         gaps->count++) {
        const Reply *reply = &survey->replies[gaps->count];
        const Place *place = &repertoire->places[reply->place];
        Viewpoint view = {repertoire->chapters[place->chapter].game, place->node};
        gaps->items[gaps->count] = (Gap){view, place->position, reply->move};
    }
}

static void show_survey(App *app, GapSurvey *survey)
{
    gap_survey_finish(survey);
    keep_rows(app_gaps(app), survey);

    Table table = gap_survey_table(survey, MOST_GAPS_LISTED, app_language(app));
    Buffer summary = {0};
    gap_survey_summarise(survey, &summary);
    Buffer title = {0};
    buffer_printf(&title, "Gaps in %s", open_file_name(app->file));
    report_show(app, buffer_text(&title), &table, "gaps", 0);
    buffer_free(&title);
    app_say(app, MESSAGE_NEWS, "%s", buffer_text(&summary));
    buffer_free(&summary);
    table_free(&table);
}

static bool find_gaps(App *app, RepertoireSide side, Error *error)
{
    reference_refresh(app);
    if (!reference_check_games(app, error)) {
        return false;
    }
    if (app->reference == NULL || app->reference == app->file) {
        return FAIL(error, "`gaps` needs games to compare with: `keep reference=FILE`");
    }
    Repertoire repertoire = {0};
    bool is_done = repertoire_add_file(&repertoire, app->file->document.database, side, error);
    GapSurvey survey = gap_survey_new(&repertoire);
    LongJob job = long_job_start(app, "the search");
    is_done = is_done && long_job_visit_games(&job, app->reference, count_game, &survey, error);
    if (is_done) {
        show_survey(app, &survey);
    }
    gap_survey_free(&survey);
    repertoire_free(&repertoire);
    return is_done;
}

/* The chapter may have been edited since the gap was found. */
static bool is_still_there(const Game *game, const Gap *gap)
{
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = line_next_in_tree(game, node)) {
        if (node == gap->place.node) {
            Position position = line_position(game, node);
            return position_repeats(&position, &gap->position);
        }
    }
    return false;
}

static void open_tree(App *app, Move reply)
{
    NumberedMove name = numbered_move(&app->file->document.position, reply, app_language(app));
    if (app->front_end != FRONT_SCREEN) {
        app_say(app, MESSAGE_NEWS, "You have no answer to %s here.", name.text);
        return;
    }
    app->shows_tree = true;
    app->shows_list = false;
    app_set_focus(app, FOCUS_TREE);
    app_update_tree(app);
    app_explorer(app)->picked = reply;
    app_say(app, MESSAGE_NEWS, "Play %s from the tree, and then your answer.", name.text);
}

static bool go_to_gap(App *app, const Gap *gap, Error *error)
{
    Document *document = &app->file->document;
    if (!database_has(document->database, gap->place.game) ||
        !document_show_game(document, gap->place.game, error) ||
        !is_still_there(&document->game, gap)) {
        return FAIL(error, "that line has changed; `gaps` looks again");
    }
    document_go_to(document, gap->place.node);
    app->flipped = gap->position.turn == WHITE;
    open_tree(app, gap->reply);
    return true;
}

static bool shows_repertoire(const App *app)
{
    const Game *game = &app->file->document.game;
    return repertoire_entry_of(app, app->file) != NULL ||
           (!game_is_blank(game) && drill_kind_of(game) == DRILL_REPERTOIRE);
}

/* Played games have gaps too, but are seldom what is meant. False if there is nothing to choose. */
static bool ask_for_repertoire(App *app)
{
    const Shelf *shelf = repertoire_shelf(app);
    if (shelf->count == 0) {
        return false;
    }
    menu_open(&app->menu, "Gaps in which repertoire?");
    for (size_t i = 0; i < shelf->count; i++) {
        const char *path = shelf->files[i].path;
        menu_add(&app->menu, NO_KEY, path_base_name(path), "open-also %s", path);
        menu_then(&app->menu, "gaps");
    }
    if (!game_is_blank(&app->file->document.game)) {
        menu_add(&app->menu, 'w', "This file, for White", "gaps white");
        menu_add(&app->menu, 'b', "This file, for Black", "gaps black");
    }
    return true;
}

static bool run_gaps(App *app, Slice arguments, Error *error)
{
    const Gaps *gaps = app_gaps(app);
    size_t index = 0;
    if (report_read_row(arguments, gaps->count, &index)) {
        return index < gaps->count ? go_to_gap(app, &gaps->items[index], error)
                                   : FAIL(error, "the last list of gaps has no such row");
    }
    Color side = WHITE;
    if (arguments.length == 0) {
        bool is_in_doubt = app->front_end == FRONT_SCREEN && !shows_repertoire(app);
        return (is_in_doubt && ask_for_repertoire(app)) ||
               find_gaps(app, repertoire_side_of_file(app), error);
    }
    return color_from_name(arguments, &side)
               ? find_gaps(app, (RepertoireSide)side, error)
               : FAIL(error, "`gaps` takes white, black or the number of a row");
}

/* clang-format off */
const Command GAPS_COMMANDS[] = {
    {"gaps", "[SIDE|N]", "", GROUP_SHOW, GIVES_HELP, run_gaps,
     "List likely replies that your repertoire lacks"},
    {0},
};
/* clang-format on */
