/* The summary is worked out anew whenever it is wanted, so no edit needs to be followed. */
#include "app/analyse/summing_up.h"

#include <stdint.h>

#include "review/breakdown_table.h"

typedef struct {
    bool is_shown;
    GameId game;
} SummingUp;

static SummingUp *app_summing_up(const App *app)
{
    static const StateType TYPE = {sizeof(SummingUp), NULL};
    return state_get(app->file->states, &TYPE);
}

bool summing_up_write(const App *app, size_t most_lines, Buffer *out)
{
    const Game *game = &app->file->document.game;
    Breakdown breakdown;
    if (!breakdown_make(game, &breakdown)) {
        return false;
    }
    breakdown_write_table(&breakdown, game, app_language(app), most_lines, out);
    breakdown_free(&breakdown);
    return true;
}

bool summing_up_show(App *app, Error *error)
{
    Buffer table = {0};
    if (!summing_up_write(app, SIZE_MAX, &table)) {
        return FAIL(error, "too few moves have scores for a summary; `review` gives them");
    }
    if (app->front_end == FRONT_SCREEN) {
        *app_summing_up(app) = (SummingUp){true, app->file->document.id};
    } else {
        buffer_add_slice(&app->output, buffer_slice(&table));
    }
    buffer_free(&table);
    return true;
}

bool summing_up_is_shown(const App *app)
{
    const SummingUp *state = app_summing_up(app);
    return state->is_shown && state->game == app->file->document.id && app->mode == NULL;
}

void summing_up_hide(App *app)
{
    app_summing_up(app)->is_shown = false;
}
