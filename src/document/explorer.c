/* Keeping the opening tree in step with the board. */
#include "document/explorer.h"

#include "db/loading.h"
#include "game/line.h"

static void forget_counts(Explorer *explorer)
{
    opening_tree_free(&explorer->tree);
    explorer->counted = 0;
}

void explorer_free(Explorer *explorer)
{
    forget_counts(explorer);
    selection_free(&explorer->selection);
    buffer_free(&explorer->filter_text);
}

static bool has_filter_of(const Explorer *explorer, const GameList *list)
{
    return explorer->subset_revision == list->subset_revision &&
           strcmp(buffer_text(&explorer->filter_text), buffer_text(&list->filter_text)) == 0;
}

bool explorer_is_ready(const Explorer *explorer, Database *database, const GameList *list,
                       const Position *position)
{
    return selection_is_ready(&explorer->selection, database) && has_filter_of(explorer, list) &&
           explorer->counted == explorer->selection.count &&
           position_repeats(&explorer->position, position);
}

static void take_filter(Explorer *explorer, const GameList *list)
{
    Error cannot_fail; /* the list has read the same text */
    explorer_free(explorer);
    explorer->subset_revision = list->subset_revision;
    explorer->filter_text = buffer_clone(&list->filter_text);
    filter_add_line(&explorer->selection.filter, buffer_slice(&list->filter_text), &cannot_fail);
}

static void count_main_lines(Explorer *explorer, const Database *database, size_t count)
{
    opening_tree_add_games(&explorer->tree, &explorer->position, database,
                           &explorer->selection.ids[explorer->counted], count);
    explorer->counted += count;
}

/* Variations are not in the catalogue, so this reads games, and goes on for only a slice of time.
 */
static void count_variations(Explorer *explorer, const Database *database)
{
    Milliseconds deadline = monotonic_now() + LOADING_SLICE_MS;
    ExactPosition sought = exact_position_of(&explorer->position);
    Parser parser = parser_new(database->options);
    parser.options.drop_comments = true;
    Buffer bytes = {0};
    Error ignored;
    while (explorer->counted < explorer->selection.count && monotonic_now() < deadline) {
        GameId id = explorer->selection.ids[explorer->counted];
        if (database_has_variations(database, id) &&
            database_load(database, id, &bytes, &parser, &ignored)) {
            opening_tree_add_variations(&explorer->tree, &sought, &parser.game);
            explorer->counted++;
        } else {
            count_main_lines(explorer, database, 1);
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
}

void explorer_update(Explorer *explorer, Database *database, const GameList *list,
                     const Position *position)
{
    Selection *selection = &explorer->selection;
    if (explorer_is_ready(explorer, database, list, position)) {
        return;
    }

    if (!has_filter_of(explorer, list)) {
        take_filter(explorer, list);
    }
    if (selection_is_stale(selection, database)) {
        forget_counts(explorer);
    }
    if (!position_repeats(&explorer->position, position)) {
        forget_counts(explorer);
        explorer->position = *position;
        explorer->picked = NO_MOVE;
    }

    selection_advance(selection, database);
    if (list->is_subset_for_tree) {
        game_list_keep_subset(list, selection);
    }
    if (selection->filter.in_variations) {
        count_variations(explorer, database);
    } else if (explorer->counted < selection->count) {
        count_main_lines(explorer, database, selection->count - explorer->counted);
    }
    opening_tree_sort(&explorer->tree);
}

size_t explorer_cursor(const Explorer *explorer, const Document *document)
{
    Move move = explorer->picked != NO_MOVE ? explorer->picked
                                            : line_next_move(&document->game, document->node);
    size_t index = opening_tree_find(&explorer->tree, move);
    return index < explorer->tree.count ? index : 0;
}

void explorer_move_cursor(Explorer *explorer, const Document *document, long rows)
{
    long row = (long)explorer_cursor(explorer, document) + rows;
    if (row >= 0 && row < (long)explorer->tree.count) {
        explorer->picked = explorer->tree.branches[row].move;
    }
}
