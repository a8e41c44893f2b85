/* Showing progress, and going through a file's games meanwhile. */
#include "app/long_job.h"

/* A short job shows no progress. A long one shows it often, since keys are only read then. */
enum { PROGRESS_DELAY_MS = 200, PROGRESS_INTERVAL_MS = 20 };

LongJob long_job_start(const App *app, const char *name)
{
    return (LongJob){app, name, monotonic_now() + PROGRESS_DELAY_MS};
}

bool long_job_may_go_on(LongJob *job, const char *step, int percent, Error *error)
{
    const App *app = job->app;
    if (app->show_progress == NULL || monotonic_now() < job->progress_due) {
        return true;
    }
    job->progress_due = monotonic_now() + PROGRESS_INTERVAL_MS;
    return app->show_progress(app, step, percent) || FAIL(error, "%s is cancelled", job->name);
}

int long_job_percent_at(const Database *database, size_t number)
{
    return (int)(100 * database_indexed_share(database) * (double)number /
                 (double)database_count(database));
}

bool long_job_visit_games(LongJob *job, OpenFile *file, GameVisitor *visit, void *context,
                          Error *error)
{
    Database *database = file->document.database;
    const Filter *filter = &file->list.selection.filter;
    Parser parser = parser_new(database->options);
    parser.options.drop_comments = !filter_reads_comments(filter);
    Buffer bytes = {0};
    Taken taken = {0};
    bool is_well = true;
    for (size_t number = 1; is_well && document_has_game(&file->document, number); number++) {
        GameId id = database_id_at(database, number - 1);
        is_well = database_load(database, id, &bytes, &parser, error) &&
                  long_job_may_go_on(job, "Reading the games",
                                     long_job_percent_at(database, number), error);
        if (is_well && parser.state != GAME_UNREADABLE &&
            filter_passes(filter, &parser.game, number, true) &&
            filter_take(filter, &taken, &parser.game)) {
            visit(context, id, &parser.game);
        }
    }
    unique_free(&taken.seen);
    buffer_free(&bytes);
    parser_free(&parser);
    return is_well && !database_take_failure(database, error);
}
