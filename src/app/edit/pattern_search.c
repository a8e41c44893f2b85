/* Turning placed pieces into the words of a filter. */
#include "app/edit/pattern_search.h"

#include "app/command.h"
#include "app/reference.h"

typedef struct {
    bool exists;
    PatternDraft draft;
} LastPattern;

static LastPattern *app_last_pattern(const App *app)
{
    static const StateType TYPE = {sizeof(LastPattern), NULL};
    return state_get(app->states, &TYPE);
}

PatternDraft pattern_search_last(const App *app)
{
    const LastPattern *last = app_last_pattern(app);
    return last->exists ? last->draft : (PatternDraft){.setup = setup_empty()};
}

void pattern_search_write(const PatternDraft *draft, Buffer *out)
{
    pattern_write_pieces(&draft->setup, out);
    if (draft->asks_turn) {
        buffer_add(out, draft->setup.turn == WHITE ? " white" : " black");
    }
}

static void write_condition(const PatternDraft *draft, Buffer *out)
{
    buffer_add(out, "--pattern");
    pattern_search_write(draft, out);
}

/* The filter as it stands, less the last pattern, and so that a new one holds for all of it. */
static void write_rest_of_filter(const App *app, Buffer *out)
{
    const GameList *list = &app_listed_file(app)->list;
    Slice text = buffer_slice(&list->filter_text);
    Buffer last = {0};
    write_condition(&app_last_pattern(app)->draft, &last);
    if (app_last_pattern(app)->exists && slice_ends_with(text, buffer_text(&last))) {
        text = slice_trim((Slice){text.data, text.length - last.length});
    }
    buffer_free(&last);

    if (text.length > 0) {
        bool needs_group = filter_has_alternatives(&list->selection.filter);
        buffer_printf(out, needs_group ? "( %.*s ) " : "%.*s ", SLICE_ARGS(text));
    }
}

bool pattern_search_run(App *app, const PatternDraft *draft, Error *error)
{
    Buffer filter = {0};
    write_rest_of_filter(app, &filter);
    write_condition(draft, &filter);
    *app_last_pattern(app) = (LastPattern){true, *draft};

    app->shows_list = app->front_end == FRONT_SCREEN;
    bool is_done =
        command_call(app, app->shows_list ? "filter" : "list", buffer_slice(&filter), error);
    buffer_free(&filter);
    return is_done;
}
