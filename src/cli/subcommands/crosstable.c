/* tabiya crosstable: the table and standings of each event. */
#include "report/crosstable.h"

#include "base/memory.h"
#include "cli/batch/inputs.h"
#include "cli/batch/table_output.h"

static const char USAGE[] =
    "Usage: tabiya crosstable [OPTION...] [FILE...]\n"
    "The standings of each event, with tie-breaks, and who played whom with what result.\n";

typedef struct {
    Job job;
    TableOutput out;
    Events events;
    GameId next_id;
    bool is_refused;
    Error refusal;
} CrosstableJob;

static void add_game(void *context, const char *file_name UNUSED, Parser *parser,
                     Buffer *out UNUSED)
{
    CrosstableJob *survey = context;
    if (!events_add_game(&survey->events, survey->next_id++, &parser->game, &survey->refusal)) {
        survey->is_refused = true;
        survey->out.output.is_closed = true; /* which ends the scan */
    }
}

/* CSV has one line of headings for all the events. */
static Status write_event(CrosstableJob *survey, size_t index)
{
    TableOutput *out = &survey->out;
    const Events *events = &survey->events;
    Sheet *sheet = index < events->count
                       ? crosstable_make(events, &events->items[index], table_output_style(out))
                       : crosstable_empty();
    Buffer text = {0};
    buffer_add(&text, out->format == TABLE_TEXT && index > 0 ? "\n\n" : "");
    sheet_write(sheet, out->format, &text);
    Slice lines = buffer_slice(&text);
    if (out->format == TABLE_CSV && index > 0) {
        slice_take_until(&lines, '\n');
    }
    Status status = table_output_write(out, lines);
    buffer_free(&text);
    sheet_free(sheet);
    return status;
}

static Status write_events(CrosstableJob *survey)
{
    const Events *events = &survey->events;
    if (events->nameless_games > 0) {
        cli_complain("warning: games that do not name two players are left out: %zu",
                     events->nameless_games);
    }
    if (events->count == 0) {
        cli_complain("warning: there is no game to make a crosstable of");
        return survey->out.format == TABLE_CSV ? write_event(survey, 0) : STATUS_DONE;
    }
    Status status = STATUS_DONE;
    for (size_t i = 0; i < events->count && status == STATUS_DONE && !survey->out.output.is_closed;
         i++) {
        status = write_event(survey, i);
    }
    return status;
}

/* An event, a date or a round picks games that make standings. A player or a result does not. */
static void warn_of_partial_standings(const Filter *filter)
{
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        if (condition_is_on_players(condition) || condition->kind == FILTER_RESULT ||
            condition->kind == FILTER_ECO || condition->kind >= FILTER_PLIES) {
            cli_complain("warning: the standings count only the games that pass %s",
                         condition->source);
            return;
        }
    }
}

static Status run_survey(CrosstableJob *survey, Operands files)
{
    Totals totals = {0};
    Error error;
    if (!output_open(&survey->out.output, &error)) {
        return cli_complain("%s", error.message);
    }
    warn_of_partial_standings(&survey->job.filter);
    survey->job.threads = 1;
    Status status = scan_files(&survey->job, files, &totals);
    if (survey->is_refused) {
        status = cli_complain("%s", survey->refusal.message);
    } else if (status != STATUS_TROUBLE || totals.matches > 0) {
        events_split(&survey->events);
        status = worse_status(status, write_events(survey));
    }
    events_free(&survey->events);
    return table_output_close(&survey->out, status);
}

Status crosstable_main(char **argv)
{
    CrosstableJob survey = {
        .job = {.render = add_game, .context = &survey, .output = &survey.out.output}};
    Job *job = &survey.job;
    const FlagGroup groups[] = {scan_filter_flags(job), scan_flags(job),
                                table_output_flags(&survey.out)};
    const Syntax syntax = {"crosstable", USAGE, groups, COUNT_OF(groups)};
    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, job, &files, &status)) {
        status = job->only_counts ? scan_and_count(job, files) : run_survey(&survey, files);
    }
    filter_free(&job->filter);
    return status;
}
