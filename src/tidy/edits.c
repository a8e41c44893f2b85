/* Editing tags, results and the length of games. */
#include "tidy/edits.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "chess/fen.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"
#include "game/walk.h"
#include "pgn/limits.h"

void edits_free(Edits *edits)
{
    spellings_free(&edits->spellings);
    openings_free(edits->openings);
    free(edits->tags);
}

static bool add_tag_edit(Edits *edits, Slice name, Slice value, Error *error)
{
    if (!tag_name_is_valid(name)) {
        return FAIL(error, "'%.*s' is not a tag's name, which has only letters, digits and _",
                    SLICE_ARGS(name));
    }
    if (tag_defines_start(name)) {
        return FAIL(error, "the %.*s tag says how to read the moves, and cannot be changed",
                    SLICE_ARGS(name));
    }
    edits->tags =
        memory_grow(edits->tags, &edits->tag_capacity, edits->tag_count + 1, sizeof(TagEdit));
    edits->tags[edits->tag_count++] = (TagEdit){name, value};
    return true;
}

bool edits_set_tag(Edits *edits, Slice assignment, Error *error)
{
    if (!slice_has(assignment, '=')) {
        return FAIL(error, "'%.*s' is not NAME=VALUE, as in Site=Hastings", SLICE_ARGS(assignment));
    }
    Slice name = tag_standard_name(slice_trim(slice_take_until(&assignment, '=')));
    Slice value = slice_trim(assignment);
    Result result = RESULT_UNKNOWN;
    if (slice_is(name, "Result") && !result_from_text(value, &result)) {
        return FAIL(error, "'%.*s' is not 1-0, 0-1, 1/2-1/2 or *", SLICE_ARGS(value));
    }
    if (!utf8_is_valid(value)) {
        return FAIL(error, "the value is not UTF-8");
    }
    if (value.length > PGN_LARGEST_TAG) {
        return FAIL(error, "the value is over the limit of %d KiB", PGN_LARGEST_TAG / 1024);
    }
    return add_tag_edit(edits, name, value, error);
}

bool edits_drop_tag(Edits *edits, Slice name, Error *error)
{
    return add_tag_edit(edits, tag_standard_name(slice_trim(name)), (Slice){0}, error);
}

static void set_tag(Game *game, Slice name, Slice value, EditLosses *losses)
{
    size_t index = game_find_tag(game, name);
    losses->tags |= index < game->tag_count && !slice_is(value, game_tag_value(game, index));
    game_set_tag(game, name, value);
}

/* Only mate and stalemate overrule a result. Games have been played on past the other endings,
 * under older Laws. */
static void fix_result(Game *game, EditLosses *losses)
{
    NodeId last = line_end(game, ROOT_NODE);
    Ending ending = line_ending(game, last);
    Result result = RESULT_DRAW;
    if (ending == ENDING_CHECKMATE) {
        result = result_win_for(opponent_of(line_position(game, last).turn));
    }
    if (ending == ENDING_CHECKMATE || ending == ENDING_STALEMATE ||
        (ending_is_automatic(ending) && game_result(game) == RESULT_UNKNOWN)) {
        set_tag(game, slice_of("Result"), slice_of(result_text(result)), losses);
    }
}

static void fix_names(const Spellings *spellings, Game *game, EditLosses *losses)
{
    static const char *const NAME_TAGS[] = {"White",     "Black",     "Event",    "Site",
                                            "WhiteTeam", "BlackTeam", "Annotator"};
    for (size_t i = 0; i < COUNT_OF(NAME_TAGS); i++) {
        const char *name = game_tag(game, NAME_TAGS[i]);
        const char *right = name != NULL ? spellings_find(spellings, slice_of(name)) : NULL;
        if (right != NULL) {
            set_tag(game, slice_of(NAME_TAGS[i]), slice_of(right), losses);
        }
    }
}

/* Cuts variations too. Returns whether any move went. */
static bool cut_after_ply(Game *game, size_t most_plies)
{
    bool is_cut = false;
    NodeId node = ROOT_NODE;
    size_t ply = 0;
    do {
        NodeId child = game_node(game, node)->child;
        if (child != NO_NODE && ply < most_plies) {
            node = child;
            ply++;
            continue;
        }
        is_cut |= child != NO_NODE;
        edit_cut_after(game, node);
        for (; node != ROOT_NODE && game_node(game, node)->sibling == NO_NODE; ply--) {
            node = game_node(game, node)->parent;
        }
        node = game_node(game, node)->sibling;
    } while (node != NO_NODE);
    return is_cut;
}

static void set_ply_count(Game *game, EditLosses *losses)
{
    char count[24];
    snprintf(count, sizeof count, "%zu", line_main_length(game));
    set_tag(game, slice_of("PlyCount"), slice_of(count), losses);
}

void edits_update_ply_count(Game *game)
{
    if (game_tag(game, "PlyCount") != NULL) {
        set_ply_count(game, &(EditLosses){0});
    }
}

void edits_correct(const Edits *edits, Game *game, bool is_whole, EditLosses *losses)
{
    if (edits->fixes_results && is_whole) {
        fix_result(game, losses);
    }
    if (!spellings_are_empty(&edits->spellings)) {
        fix_names(&edits->spellings, game, losses);
    }
    if (edits->cuts && cut_after_ply(game, edits->most_plies)) {
        losses->moves = true;
        edits_update_ply_count(game);
    }
}

static void keep_only_roster(Game *game, EditLosses *losses)
{
    bool has_start = game_tag(game, "FEN") != NULL;
    for (size_t i = game->tag_count; i-- > 0;) {
        Slice name = game_tag_name(game, i);
        if (!tag_is_in_roster(name) && !(has_start && tag_defines_start(name))) {
            game_remove_tag(game, name);
            losses->tags = true;
        }
    }
}

/* The name is meant whatever its case, and a tag that is there keeps its own spelling. */
static void edit_tag(Game *game, TagEdit edit, EditLosses *losses)
{
    bool drops = edit.value.data == NULL;
    bool is_found = false;
    for (size_t i = game->tag_count; i-- > 0;) {
        Slice name = game_tag_name(game, i);
        if (!slice_same_ignoring_case(name, edit.name)) {
            continue;
        }
        is_found = true;
        if (drops) {
            game_remove_tag(game, name);
            losses->tags = true;
        } else {
            set_tag(game, name, edit.value, losses);
        }
    }
    if (!is_found && !drops) {
        game_append_tag(game, edit.name, edit.value);
    }
}

static void add_fen(Game *game, NodeId node, const Position *position)
{
    FenText fen = fen_format(position);
    game_add_comment_once(game, node, COMMENT_AFTER, slice_of(fen.text));
}

static void add_fens(Game *game, FenComments places)
{
    if (places == FEN_AFTER_LAST_MOVE) {
        NodeId last = line_end(game, ROOT_NODE);
        Position position = line_position(game, last);
        add_fen(game, last, &position);
        return;
    }
    Walk walk = walk_start(game, LANGUAGE_ENGLISH, false); /* comments do not disturb it */
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            add_fen(game, walk.node, walk_position(&walk));
        }
    }
    walk_free(&walk);
}

void edits_label(const Edits *edits, Game *game, bool is_whole, EditLosses *losses)
{
    if (edits->keeps_only_roster) {
        keep_only_roster(game, losses);
    }
    if (edits->openings != NULL) {
        losses->opening |= openings_tag_game(edits->openings, game);
    }
    if (edits->adds_ply_count && is_whole) {
        set_ply_count(game, losses);
    }
    for (size_t i = 0; i < edits->tag_count; i++) {
        edit_tag(game, edits->tags[i], losses);
    }
    if (edits->fen_comments != FEN_NOWHERE && is_whole) {
        if (edits->fens_replace_comments) {
            edit_remove_comments(game);
        }
        add_fens(game, edits->fen_comments);
    }
}
