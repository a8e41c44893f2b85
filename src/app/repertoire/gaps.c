/* The `gaps` command: the repertoire on the board against the reference file. */
#include "train/repertoire/gaps.h"
#include "app/long_job.h"
#include "app/reference.h"
#include "app/repertoire/shown.h"
#include "app/report.h"

#include "app/command.h"
#include "game/line.h"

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
    report_show(app, "Gaps", &table, "gaps", 0);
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
        return FAIL(error, "`gaps` needs games to compare with: `set reference=FILE`");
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
        return find_gaps(app, repertoire_side_of_file(app), error);
    }
    return color_from_name(arguments, &side)
               ? find_gaps(app, (RepertoireSide)side, error)
               : FAIL(error, "`gaps` takes white, black or the number of a row");
}

/* clang-format off */
const Command GAPS_COMMANDS[] = {
    {"gaps", "[SIDE|N]", "", GROUP_SHOW, GIVES_HELP, run_gaps,
     "List the likeliest replies that you cannot answer"},
    {0},
};
/* clang-format on */
