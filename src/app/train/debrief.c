/* Putting what games show on the schedule. */
#include "app/train/debrief.h"

#include "app/repertoire/shown.h"
#include "base/plural.h"
#include "game/tags.h"
#include "query/player_name.h"

static bool may_store(Debrief *debrief)
{
    debrief->has_failed = debrief->has_failed || !sql_check(&debrief->failure);
    return !debrief->has_failed;
}

static void check_opening(const App *app, const Game *game, DeviationReport *report)
{
    Color side = WHITE;
    Deviation deviation;
    if (options_find_own_side(&app->options, game, &side) &&
        deviation_find(report->repertoire, game, side, &deviation)) {
        report->user = options_name_in(&app->options, game);
        deviation_report_add(report, "", 0, game, deviation);
    }
}

void debrief_check_openings(Debrief *debrief, const App *app, const Game *games, size_t count)
{
    if (count == 0 || !may_store(debrief)) {
        return;
    }
    Schedule schedule;
    debrief->has_failed = !repertoire_load_schedule(app, &schedule, &debrief->failure);
    if (!debrief->has_failed && schedule.shelf.count > 0) {
        DeviationReport report = deviation_report_new(&schedule.repertoire, "", LANGUAGE_ENGLISH);
        for (size_t i = 0; i < count; i++) {
            check_opening(app, &games[i], &report);
        }
        size_t added = 0;
        debrief->has_failed = !schedule_store_lapses(&schedule, &report, &added, &debrief->failure);
        debrief->lapses += added;
        deviation_report_free(&report);
    }
    schedule_free(&schedule);
}

void debrief_note_review(Debrief *debrief, const App *app, const Game *reviewed)
{
    Color side = WHITE;
    size_t added = 0;
    debrief->reviewed++;
    if (options_find_own_side(&app->options, reviewed, &side) && may_store(debrief)) {
        debrief->has_failed = !exercises_store_mistakes(reviewed, side, &added, &debrief->failure);
        debrief->mistakes += added;
    }
}

static void describe_due(const App *app, Buffer *out)
{
    Schedule schedule;
    Error ignored; /* `train due` says what is wrong */
    if (repertoire_load_schedule(app, &schedule, &ignored)) {
        size_t due = schedule_count_asked(&schedule);
        buffer_printf(out, " `train due` has %zu position%s.", due, plural(due));
    }
    schedule_free(&schedule);
}

void debrief_describe(const Debrief *debrief, const App *app, Buffer *out)
{
    if (debrief->reviewed == 0) {
        buffer_add(out, "Nothing was reviewed");
    } else {
        buffer_printf(out, "Reviewed %zu game%s: %zu mistake%s of yours", debrief->reviewed,
                      plural(debrief->reviewed), debrief->mistakes, plural(debrief->mistakes));
    }
    if (debrief->lapses > 0) {
        buffer_printf(out, ", %zu forgotten move%s", debrief->lapses, plural(debrief->lapses));
    }
    buffer_add_char(out, '.');
    if (debrief->has_failed) {
        buffer_printf(out, " Not scheduled: %s.", debrief->failure.message);
    } else {
        describe_due(app, out);
    }
}
