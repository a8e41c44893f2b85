/* tabiya due: what there is to train, and all that is stored of it. */
#include <stdio.h>

#include "app/all/features.h"
#include "app/repertoire/shown.h"
#include "base/memory.h"
#include "cli/batch/table_output.h"
#include "cli/subcommands/user.h"
#include "train/progress/store.h"
#include "train/progress/tables.h"

typedef enum { SHOW_COUNT, SHOW_CARDS, SHOW_RATINGS, SHOW_SOURCES } Shown;

static const Flag FLAGS[] = {
    [SHOW_COUNT] = {"count", '\0', NULL, "Print only the number of positions that are due"},
    [SHOW_CARDS] = {"cards", '\0', NULL, "List every position that has been answered"},
    [SHOW_RATINGS] = {"ratings", '\0', NULL, "List your puzzle ratings, overall and by theme"},
    {0},
};

static bool handle_flag(void *context, size_t index, const char *argument UNUSED, Error *error)
{
    Shown *shown = context;
    if (*shown != SHOW_SOURCES && *shown != index) {
        return FAIL(error, "it does not go with --%s", FLAGS[*shown].name);
    }
    *shown = (Shown)index;
    return true;
}

static Status write_table(TableOutput *out, Table table, const char *summary)
{
    Error error;
    Status status = output_open(&out->output, &error)
                        ? table_output_finish(out, &table, summary, STATUS_DONE)
                        : cli_complain("%s", error.message);
    table_free(&table);
    return status;
}

static Status show_ratings(TableOutput *out)
{
    Ratings ratings = {0};
    Error error;
    Sql *sql = progress_begin_reading(&error);
    Status status = progress_end(sql, sql != NULL && ratings_read(sql, &ratings, &error), &error)
                        ? write_table(out, progress_table_of_ratings(&ratings), "")
                        : cli_complain("%s", error.message);
    ratings_free(&ratings);
    return status;
}

static Status show_schedule(const Schedule *schedule, Shown shown, TableOutput *out)
{
    if (schedule->problems.length > 0) {
        cli_complain("warning: %s", buffer_text(&schedule->problems));
    }
    if (shown == SHOW_COUNT) {
        printf("%zu\n", schedule_count_asked(schedule));
        return STATUS_DONE;
    }
    if (shown == SHOW_CARDS) {
        return write_table(out, progress_table_of_cards(schedule), "");
    }
    Buffer outlook = {0};
    schedule_write_outlook(schedule, &outlook);
    Status status = write_table(out, progress_table_of_sources(schedule), buffer_text(&outlook));
    buffer_free(&outlook);
    return status;
}

static Status load_and_show(Shown shown, TableOutput *out)
{
    App app;
    Schedule schedule;
    Error error;
    user_start(&app);
    Status status = repertoire_load_schedule(&app, &schedule, &error)
                        ? show_schedule(&schedule, shown, out)
                        : cli_complain("%s", error.message);
    schedule_free(&schedule);
    features_stop(&app);
    return status;
}

Status due_main(char **argv)
{
    Shown shown = SHOW_SOURCES;
    TableOutput out = {0};
    const FlagGroup groups[] = {{"Options", FLAGS, handle_flag, &shown}, table_output_flags(&out)};
    const Syntax syntax = {"due",
                           "Usage: tabiya due [OPTION...]\n"
                           "What `train due` would ask now, from each repertoire, and of your\n"
                           "missed puzzles and your mistakes.\n",
                           groups, COUNT_OF(groups)};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    if (operands.count > 0) {
        return cli_bad_usage(&syntax, "due takes no files; on the board, `train add` adds one");
    }
    if (shown == SHOW_COUNT && out.output.path != NULL) {
        return cli_bad_usage(&syntax, "--count prints its number, and does not go with -o");
    }
    return shown == SHOW_RATINGS ? show_ratings(&out) : load_and_show(shown, &out);
}
