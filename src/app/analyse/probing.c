/* The option `syzygy`, and the command `probe`. */
#include "app/analyse/probing.h"

#include "app/command.h"
#include "app/engines/engines.h"
#include "base/memory.h"
#include "tablebase/describe.h"
#include "tablebase/fathom.h"
#include "tablebase/tablebases.h"

typedef struct {
    Tablebases *tables; /* NULL while the option is empty */
    Position asked;
    bool is_known;
    Probe probe;
} Probing;

static void free_state(void *state)
{
    tablebases_close(((Probing *)state)->tables);
}

static Probing *app_probing(const App *app)
{
    static const StateType TYPE = {sizeof(Probing), free_state};
    return state_get(app->states, &TYPE);
}

bool probing_apply_option(App *app, Error *error)
{
    Tablebases *tables = NULL;
    if (app->options.syzygy[0] != '\0') {
        tables = tablebases_open(app->options.syzygy, error);
        if (tables == NULL) {
            return false;
        }
    }
    if (strchr(app->options.syzygy, ':') != NULL) { /* `keep` can make only one path absolute */
        string_replace(&app->options.syzygy, tablebases_folders(tables));
    }
    tablebases_close(app_probing(app)->tables);
    *app_probing(app) = (Probing){.tables = tables};
    engines_follow_tablebases(app);
    return true;
}

static bool is_up_to_date(const App *app)
{
    const Position *asked = &app_probing(app)->asked;
    const Position *shown = &app->file->document.position;
    return position_repeats(asked, shown) && asked->halfmove_clock == shown->halfmove_clock;
}

static bool look_up(App *app, Error *error)
{
    Probing *probing = app_probing(app);
    probing->asked = app->file->document.position;
    probing->is_known = tablebases_probe(probing->tables, &probing->asked, &probing->probe, error);
    return probing->is_known;
}

void probing_follow(App *app)
{
    Tablebases *tables = app_probing(app)->tables;
    Error error;
    if (tables != NULL && !is_up_to_date(app)) {
        look_up(app, &error);
    }
    while (tablebases_take_warning(tables, &error)) {
        engines_warn(app, &error);
    }
}

const Probe *probing_result(const App *app)
{
    return app_probing(app)->is_known && is_up_to_date(app) ? &app_probing(app)->probe : NULL;
}

static bool run_probe(App *app, Slice arguments UNUSED, Error *error)
{
    Probing *probing = app_probing(app);
    if (probing->tables == NULL) {
        return fathom_check(error) &&
               FAIL(error, "there are no tablebases; `set syzygy=DIR` names their folder");
    }
    if (look_up(app, error)) {
        probe_describe(&probing->probe, app_language(app), &app->output);
    }
    Error told; /* by the error, or else by the description */
    tablebases_take_warning(probing->tables, &told);
    return probing->is_known;
}

/* clang-format off */
const Command PROBING_COMMANDS[] = {
    {"probe", "", "", GROUP_PLAY, GIVES_HELP, run_probe,
     "Look an ending up in the tablebases, with the result of each move"},
    {0},
};
/* clang-format on */
