/* What the moves panel shows: folding and scrolling. None of it changes the game. */
#include "app/command.h"
#include "game/line.h"

/* Folds the variations from `first` on, or unfolds them if the first is folded. */
static void toggle_alternatives(App *app, NodeId first)
{
    const Document *document = &app->file->document;
    bool folded = !folds_has(&app->file->folds, document, first);
    for (NodeId node = first; node != NO_NODE; node = game_node(&document->game, node)->sibling) {
        folds_set(&app->file->folds, document, node, folded);
    }
}

static bool run_fold(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    NodeId start = line_variation_start(&document->game, document->node);
    if (start != NO_NODE) {
        bool looks_folded =
            document->node == start && folds_has(&app->file->folds, document, start);
        folds_set(&app->file->folds, document, start, !looks_folded);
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

static bool run_fold_all(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    folds_set_all(&app->file->folds, &app->file->document,
                  !folds_has_any(&app->file->folds, &app->file->document));
    return true;
}

static bool run_scroll_down(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_scroll++;
    return true;
}

static bool run_scroll_up(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_scroll--;
    return true;
}

/* clang-format off */
const Command PANEL_COMMANDS[] = {
    {"scroll-down", "", "}", GROUP_MOVE_ABOUT, SCREEN_ONLY | ONLY_LOOKS, run_scroll_down,
     "Scroll the moves down, and stay on this move"},
    {"scroll-up", "", "{", GROUP_MOVE_ABOUT, SCREEN_ONLY | ONLY_LOOKS, run_scroll_up,
     "Scroll the moves up"},
    {"fold", "", "z", GROUP_MOVE_ABOUT, SCREEN_ONLY, run_fold,
     "Fold this variation, or unfold it"},
    {"fold-all", "", "Z", GROUP_MOVE_ABOUT, SCREEN_ONLY, run_fold_all,
     "Fold every variation, or unfold them all"},
    {0},
};
/* clang-format on */
