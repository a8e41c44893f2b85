/* What the moves panel shows: folding and scrolling. None of it changes the game. */
#include "app/handlers.h"
#include "game/line.h"

/* Folds the variations from `first` on, or unfolds them if the first is folded. */
static void toggle_alternatives(App *app, NodeId first)
{
    const Document *document = &app->document;
    bool folded = !folds_has(&app->folds, document, first);
    for (NodeId node = first; node != NO_NODE; node = game_node(&document->game, node)->sibling) {
        folds_set(&app->folds, document, node, folded);
    }
}

bool run_fold(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->document;
    NodeId start = line_variation_start(&document->game, document->node);
    if (start != NO_NODE) {
        bool looks_folded = document->node == start && folds_has(&app->folds, document, start);
        folds_set(&app->folds, document, start, !looks_folded);
        document_go_to(document, start);
        return true;
    }

    NodeId first = line_next_alternative(&document->game, document->node);
    if (first == NO_NODE) {
        return FAIL(error, "there is no variation here to fold");
    }
    toggle_alternatives(app, first);
    return true;
}

bool run_fold_all(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    folds_set_all(&app->folds, &app->document, !folds_has_any(&app->folds, &app->document));
    return true;
}

bool run_scroll_down(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_scroll++;
    return true;
}

bool run_scroll_up(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_scroll--;
    return true;
}
