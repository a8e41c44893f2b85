/* Merging games. */
#include "game/merge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chess/fen.h"
#include "game/edit.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/tags.h"
#include "game/unread.h"

static bool is_about_time(Slice command)
{
    return slice_is(command, "clk") || slice_is(command, "emt") || slice_is(command, "egt") ||
           slice_is(command, "mct") || slice_is(command, "timestamp");
}

/* Whether `text` comes to this comment for the first time. */
static bool is_new(Merger *merger, MergedParagraph at, Slice text)
{
    Buffer key = {0};
    buffer_printf(&key, "%" PRIu32 " %" PRIu32 " %d ", at.tree, at.node, (int)at.place);
    buffer_add_slice(&key, text);
    bool is_first = intern_is_new(&merger->seen, buffer_slice(&key));
    buffer_free(&key);
    return is_first;
}

static void collect(Merger *merger, MergedParagraph at, Slice text)
{
    at.text = merger->paragraph_text.length;
    buffer_add_slice(&merger->paragraph_text, text);
    buffer_add_char(&merger->paragraph_text, '\0');
    merger->paragraphs = memory_grow(merger->paragraphs, &merger->paragraph_capacity,
                                     merger->paragraph_count + 1, sizeof at);
    merger->paragraphs[merger->paragraph_count++] = at;
}

/* Paragraphs that differ only in times and evaluations are repeats. */
static void merge_paragraph(Merger *merger, MergedParagraph at, Slice paragraph)
{
    Buffer kept = {0};
    Buffer essence = {0};
    Slice evaluation = slice_of("");
    while (paragraph.length > 0) {
        Slice command;
        Slice value;
        Slice piece = embedded_take_piece(&paragraph, &command, &value);
        if (slice_is(command, "eval") && is_new(merger, at, slice_of("[%eval]"))) {
            evaluation = piece;
            buffer_add_slice(&kept, piece);
        } else if (!slice_is(command, "eval") && !is_about_time(command)) {
            buffer_add_slice(&kept, piece);
            buffer_add_slice(&essence, piece);
        }
    }

    Slice words = slice_trim(buffer_slice(&essence));
    if (words.length > 0 && is_new(merger, at, words)) {
        collect(merger, at, buffer_slice(&kept));
    } else if (evaluation.length > 0) {
        collect(merger, at, evaluation);
    }
    buffer_free(&kept);
    buffer_free(&essence);
}

static void merge_comment(Merger *merger, MergedParagraph at, const char *comment)
{
    for (Slice rest = unread_preamble(comment); rest.length > 0;) {
        merge_paragraph(merger, at, slice_take_until(&rest, '\n'));
    }
    for (Slice rest = unread_text(comment); rest.length > 0;) {
        Slice paragraph = slice_take_until(&rest, '\n');
        if (is_new(merger, at, paragraph)) {
            collect(merger, at, paragraph);
        }
    }
}

static bool has_rival_glyph(const Node *node, Nag nag)
{
    NagGroup group = nag_group(nag);
    for (size_t i = 0; i < node->nag_count; i++) {
        if (nag_group(node->nags[i]) == group) {
            return group == NAG_GROUP_MOVE || group == NAG_GROUP_POSITION;
        }
    }
    return false;
}

static void merge_annotations(Merger *merger, StringId tree, NodeId target, const Game *game,
                              NodeId source)
{
    const Node *node = game_node(game, source);
    for (size_t i = 0; i < node->nag_count; i++) {
        if (!merger->keeps_first_glyphs ||
            !has_rival_glyph(game_node(&merger->trees[tree], target), node->nags[i])) {
            game_add_nag(&merger->trees[tree], target, node->nags[i]);
        }
    }
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        if (node->comments[place] != 0) {
            merge_comment(merger, (MergedParagraph){tree, target, place, 0},
                          game_comment(game, source, place));
        }
    }
}

static void merge_moves(Merger *merger, StringId tree_id, const Game *game, NodeId fixed_end)
{
    Game *tree = &merger->trees[tree_id];
    NodeId *in_tree = memory_new(game->node_count, sizeof *in_tree);
    merge_annotations(merger, tree_id, ROOT_NODE, game, ROOT_NODE);
    for (NodeId id = game_node(game, ROOT_NODE)->child; id != NO_NODE;
         id = line_next_in_tree(game, id)) {
        const Node *node = game_node(game, id);
        NodeId parent = in_tree[node->parent];
        parent = parent == fixed_end ? edit_repeat_move(tree, parent) : parent;
        NodeId existing = game_find_move(tree, parent, node->move);
        in_tree[id] = existing != NO_NODE ? existing : game_add_move(tree, parent, node->move);
        merge_annotations(merger, tree_id, in_tree[id], game, id);
    }
    free(in_tree);
}

static void keep_shared_tags(Game *tree, const Game *game)
{
    for (size_t i = tree->tag_count; i-- > 0;) {
        Slice name = game_tag_name(tree, i);
        const char *other = game_tag(game, name.data);
        if (!tag_defines_start(name) &&
            (other == NULL || strcmp(other, game_tag_value(tree, i)) != 0)) {
            game_remove_tag(tree, name);
        }
    }
}

static Game without_moves(const Game *game)
{
    Game bare = game_clone(game);
    bare.node_count = 1;
    bare.nodes[ROOT_NODE] =
        (Node){.parent = NO_NODE, .child = NO_NODE, .sibling = NO_NODE, .move = NO_MOVE};
    return bare;
}

/* Move counters do not make another position. */
static StringId find_start(Merger *merger, Position start)
{
    start.move_number = 1;
    start.halfmove_clock = 0;
    return intern(&merger->starts, fen_format(&start).text);
}

void merger_add(Merger *merger, const Game *game)
{
    StringId tree = find_start(merger, game->start);
    if (tree == merger->count) {
        merger->trees = memory_grow(merger->trees, &merger->capacity, tree + 1, sizeof(Game));
        merger->trees[merger->count++] = without_moves(game);
    }
    keep_shared_tags(&merger->trees[tree], game);
    merge_moves(merger, tree, game, NO_NODE);
}

static int compare_numbers(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

/* By comment, and within one in order of arrival. */
static int compare_paragraphs(const void *first, const void *second)
{
    const MergedParagraph *a = first;
    const MergedParagraph *b = second;
    if (a->tree != b->tree) {
        return compare_numbers(a->tree, b->tree);
    }
    if (a->node != b->node) {
        return compare_numbers(a->node, b->node);
    }
    return a->place != b->place ? compare_numbers(a->place, b->place)
                                : compare_numbers(a->text, b->text);
}

void merger_finish(Merger *merger)
{
    if (merger->paragraph_count > 0) {
        qsort(merger->paragraphs, merger->paragraph_count, sizeof(MergedParagraph),
              compare_paragraphs);
    }
    for (size_t i = 0; i < merger->paragraph_count; i++) {
        const MergedParagraph *paragraph = &merger->paragraphs[i];
        game_add_comment(&merger->trees[paragraph->tree], paragraph->node, paragraph->place,
                         slice_of(merger->paragraph_text.data + paragraph->text));
    }
}

void merger_free(Merger *merger)
{
    for (size_t i = 0; i < merger->count; i++) {
        game_free(&merger->trees[i]);
    }
    free(merger->trees);
    free(merger->paragraphs);
    intern_free(&merger->starts);
    intern_free(&merger->seen);
    buffer_free(&merger->paragraph_text);
    *merger = (Merger){0};
}

void merge_into_game(Game *target, const Game *source, NodeId fixed_end)
{
    Merger merger = {
        .trees = memory_clone(target, sizeof *target), .count = 1, .keeps_first_glyphs = true};
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = line_next_in_tree(target, node)) {
        merge_annotations(&merger, 0, node, target, node);
    }
    merger.paragraph_count = 0; /* those are in place, and now count as seen */

    merge_moves(&merger, 0, source, fixed_end);
    merger_finish(&merger);
    *target = merger.trees[0];
    merger.count = 0;
    merger_free(&merger);
}
