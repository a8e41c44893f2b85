/* Keeping the game list in step with the document. */
#include "document/game_list.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"

static int compare_ids(const void *first, const void *second)
{
    return compare_numbers(*(const GameId *)first, *(const GameId *)second);
}

IdSet id_set_of(const GameId *ids, size_t count)
{
    IdSet set = {memory_new(count, sizeof *ids), count, count};
    for (size_t i = 0; i < count; i++) {
        set.ids[i] = ids[i];
    }
    qsort(set.ids, count, sizeof *ids, compare_ids);
    return set;
}

void game_list_free(GameList *list)
{
    free(list->subset.ids);
    free(list->subset_title);
    selection_free(&list->selection);
    buffer_free(&list->filter_text);
    *list = (GameList){0};
}

bool game_list_set_filter(GameList *list, Slice text, size_t *place, Error *error)
{
    Filter filter = {0};
    if (!filter_add_line(&filter, text, error)) {
        *place = filter.place;
        filter_free(&filter);
        return false;
    }

    PositionFilter position_filter = list->selection.position_filter;
    selection_free(&list->selection);
    list->selection = (Selection){.filter = filter, .position_filter = position_filter};
    buffer_clear(&list->filter_text);
    buffer_add_slice(&list->filter_text, text);
    list->cursor = 0;
    list->seeks_current = filter_is_empty(&filter);
    return true;
}

void game_list_set_order(GameList *list, SortOrder order)
{
    list->order = order;
    list->cursor = 0;
    list->seeks_current = false;
    selection_restart(&list->selection);
}

static void set_position_filter(GameList *list, PositionFilter position_filter)
{
    selection_restart(&list->selection);
    list->selection.position_filter = position_filter;
    list->cursor = 0;
    list->seeks_current = true;
}

void game_list_narrow(GameList *list, const Position *position, Move move)
{
    if (!list->is_subset_for_tree) {
        game_list_widen(list);
    }
    ExactPosition sought = exact_position_of(position);
    set_position_filter(list, (PositionFilter){true, line_query_for(&sought), move});
}

void game_list_forget_position(GameList *list)
{
    if (list->selection.position_filter.is_set) {
        set_position_filter(list, (PositionFilter){0});
    }
}

void game_list_restrict(GameList *list, IdSet games, const char *title)
{
    free(list->subset.ids);
    list->subset = games;
    list->subset_revision++;
    list->is_subset_for_tree = false;
    string_replace(&list->subset_title, title);
    set_position_filter(list, (PositionFilter){0});
}

void game_list_widen(GameList *list)
{
    game_list_forget_position(list);
    if (list->subset_title != NULL) {
        game_list_restrict(list, (IdSet){0}, NULL);
    }
}

bool game_list_is_narrowed(const GameList *list)
{
    return list->filter_text.length > 0 || list->selection.position_filter.is_set ||
           list->subset_title != NULL;
}

bool game_list_is_ready(const GameList *list, const Document *document)
{
    return selection_is_ready(&list->selection, document->database);
}

bool game_list_is_behind(const GameList *list, const Document *document)
{
    return list->selection.looked_at == 0 ||
           selection_is_stale(&list->selection, document->database);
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

void game_list_keep_subset(const GameList *list, Selection *selection)
{
    size_t kept = 0;
    for (size_t i = 0; i < selection->count; i++) {
        if (bsearch(&selection->ids[i], list->subset.ids, list->subset.count, sizeof(GameId),
                    compare_ids) != NULL) {
            selection->ids[kept++] = selection->ids[i];
        }
    }
    selection->count = kept;
}

void game_list_update(GameList *list, const Document *document)
{
    Database *database = document->database;
    Selection *selection = &list->selection;
    if (!selection_is_ready(selection, database)) {
        selection_advance(selection, database);
        if (list->subset_title != NULL) {
            game_list_keep_subset(list, selection);
        }
        if (selection->is_complete && game_list_is_sorted(list)) {
            sort_games(selection->ids, selection->count, &list->order, database);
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

void game_list_move(GameList *list, long rows)
{
    long last = (long)list->selection.count - 1;
    long row = (long)list->cursor + rows;
    row = row < last ? row : last;
    list->cursor = row > 0 ? (size_t)row : 0;
    list->seeks_current &= rows == 0;
}

bool game_list_differs_from_file(const GameList *list)
{
    return game_list_is_narrowed(list) || game_list_is_sorted(list);
}

void game_list_go_to_match(const GameList *list, Document *document)
{
    size_t number = database_index_of(document->database, document->id) + 1;
    document_go_to(document, selection_find_match(&list->selection, &document->game, number));
}

bool game_list_find_neighbour(const GameList *list, const Document *document, bool forward,
                              GameId *id)
{
    const Selection *selection = &list->selection;
    size_t rows_above = 0; /* if the game is not listed, of the place where it would be */
    size_t row = 0;
    for (; row < selection->count && selection->ids[row] != document->id; row++) {
        rows_above += !game_list_is_sorted(list) && selection->ids[row] < document->id;
    }
    bool is_listed = row < selection->count;
    rows_above = is_listed ? row : rows_above;

    size_t next = rows_above + is_listed;
    if (forward ? next == selection->count : rows_above == 0) {
        return false;
    }
    *id = selection->ids[forward ? next : rows_above - 1];
    return true;
}
