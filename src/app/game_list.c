/* Keeping the game list in step with the document. */
#include "app/game_list.h"

enum { SLICE_MS = 8 };

void game_list_free(GameList *list)
{
    catalogue_free(&list->catalogue);
    selection_free(&list->selection);
    buffer_free(&list->filter_text);
    *list = (GameList){0};
}

bool game_list_set_filter(GameList *list, Slice text, Error *error)
{
    Filter filter = {0};
    if (!filter_add_line(&filter, text, error)) {
        filter_free(&filter);
        return false;
    }

    selection_free(&list->selection);
    list->selection.filter = filter;
    buffer_clear(&list->filter_text);
    buffer_add_slice(&list->filter_text, text);
    list->cursor = 0;
    list->seeks_current = filter.count == 0;
    return true;
}

void game_list_set_order(GameList *list, SortOrder order)
{
    list->order = order;
    list->cursor = 0;
    list->seeks_current = false;
    selection_restart(&list->selection);
}

bool game_list_is_ready(const GameList *list, const Document *document)
{
    return list->selection.is_complete && list->document_state == history_state(&document->history);
}

static void place_cursor(GameList *list, GameId current)
{
    const Selection *selection = &list->selection;
    for (size_t i = 0; i < selection->count && list->seeks_current; i++) {
        if (selection->ids[i] == current) {
            list->cursor = i;
        }
    }
    if (selection->is_complete) {
        list->seeks_current = false;
        game_list_move(list, 0);
    }
}

void game_list_update(GameList *list, const Document *document)
{
    const Database *database = document->database;
    Selection *selection = &list->selection;
    if (list->document_state != history_state(&document->history)) {
        list->document_state = history_state(&document->history);
        selection_restart(selection);
    }

    if (!selection->is_complete) {
        catalogue_advance(&list->catalogue, database, monotonic_now() + SLICE_MS);
        selection_advance(selection, &list->catalogue, database, monotonic_now() + SLICE_MS);
        if (selection->is_complete && (list->order.key != SORT_NUMBER || list->order.is_reversed)) {
            sort_games(selection->ids, selection->count, list->order, &list->catalogue, database);
        }
    }
    place_cursor(list, document->id);
}

void game_list_finish(GameList *list, const Document *document)
{
    while (!game_list_is_ready(list, document)) {
        game_list_update(list, document);
    }
}

int game_list_progress(const GameList *list, const Document *document)
{
    return (int)(list->selection.looked_at * 100 / document_game_count(document));
}

void game_list_move(GameList *list, long rows)
{
    long last = (long)list->selection.count - 1;
    long row = (long)list->cursor + rows;
    row = row < last ? row : last;
    list->cursor = row > 0 ? (size_t)row : 0;
    list->seeks_current &= rows == 0;
}
