/* The list and its catalogue rule most games out unread. */
#include "app/reports/listed.h"

#include <stdlib.h>

#include "app/browse/list.h"
#include "app/long_job.h"

static bool finish_list(LongJob *job, OpenFile *file, Error *error)
{
    Database *database = file->document.database;
    while (!game_list_is_ready(&file->list, &file->document)) {
        game_list_update(&file->list, &file->document);
        if (!long_job_may_go_on(job, "Finding the games",
                                selection_progress(&file->list.selection, database), error)) {
            return false;
        }
    }
    return !database_take_failure(database, error);
}

static bool is_wanted(ListedVisitor visitor, const Database *database, GameId id)
{
    if (visitor.wants == NULL) {
        return true;
    }
    Summary summary = database_summary(database, id);
    return visitor.wants(visitor.context, summary.values[COLUMN_WHITE],
                         summary.values[COLUMN_BLACK]);
}

static bool visit(LongJob *job, const Database *database, const IdSet *games, ListedVisitor visitor,
                  Error *error)
{
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    bool is_well = true;
    for (size_t i = 0; i < games->count && is_well; i++) {
        GameId id = games->ids[i];
        is_well =
            long_job_may_go_on(job, "Reading the games", (int)(100 * i / games->count), error);
        if (is_well && is_wanted(visitor, database, id)) {
            is_well = database_load(database, id, &bytes, &parser, error) &&
                      visitor.take(visitor.context, id, &parser.game, error);
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return is_well;
}

bool listed_games_visit(App *app, ListedVisitor visitor, Error *error)
{
    OpenFile *file = app->file;
    LongJob job = long_job_start(app, "the report");
    list_close(app);
    if (!finish_list(&job, file, error)) {
        return false;
    }
    IdSet games = id_set_of(file->list.selection.ids, file->list.selection.count);
    bool is_done = visit(&job, file->document.database, &games, visitor, error);
    free(games.ids);
    return is_done;
}

ListedMark listed_games_mark(const App *app)
{
    return (ListedMark){app->file->document.database->revision,
                        buffer_clone(&app->file->list.filter_text)};
}

bool listed_games_have_changed(const App *app, const ListedMark *mark)
{
    return mark->revision != app->file->document.database->revision ||
           !slice_same(buffer_slice(&mark->filter_text),
                       buffer_slice(&app->file->list.filter_text));
}

const char *listed_games_caveat(const App *app)
{
    return app->file->list.filter_text.length > 0 ? " among those that the filter lets through"
                                                  : "";
}
