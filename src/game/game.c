/* A game's storage: nodes, comments and glyphs. */
#include "game/game.h"

#include <stdlib.h>

#include "base/block.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "chess/setup.h"

static NodeId new_node(Game *game, NodeId parent, Move move)
{
    if (game->node_count == game->node_capacity) {
        game->nodes = memory_grow(game->nodes, &game->node_capacity, game->node_count + 1,
                                  sizeof *game->nodes);
    }
    game->nodes[game->node_count] =
        (Node){.parent = parent, .child = NO_NODE, .sibling = NO_NODE, .move = move};
    return (NodeId)game->node_count++;
}

Game game_new(void)
{
    Game game = {0};
    game_reset(&game);
    return game;
}

void game_reset(Game *game)
{
    game->start = *position_initial();
    game->verdict = VERDICT_NONE;
    game->node_count = 0;
    game->tag_count = 0;
    game->growing_comment = 0;
    buffer_clear(&game->text);
    buffer_add_char(&game->text, '\0');
    new_node(game, NO_NODE, NO_MOVE);
}

Game game_clone(const Game *game)
{
    Game copy = *game;
    copy.nodes = memory_clone(game->nodes, game->node_count * sizeof *game->nodes);
    copy.node_capacity = game->node_count;
    copy.tags = memory_clone(game->tags, game->tag_count * sizeof *game->tags);
    copy.tag_capacity = game->tag_count;
    copy.text = buffer_clone(&game->text);
    return copy;
}

void game_free(Game *game)
{
    free(game->nodes);
    free(game->tags);
    buffer_free(&game->text);
    *game = (Game){0};
}

static bool texts_equal(const Game *a, TextId in_a, const Game *b, TextId in_b)
{
    return strcmp(game_text(a, in_a), game_text(b, in_b)) == 0;
}

static bool nodes_equal(const Game *a, const Game *b, NodeId node)
{
    const Node *x = game_node(a, node);
    const Node *y = game_node(b, node);
    return x->parent == y->parent && x->child == y->child && x->sibling == y->sibling &&
           x->move == y->move && x->nag_count == y->nag_count &&
           memcmp(x->nags, y->nags, x->nag_count * sizeof(Nag)) == 0 &&
           texts_equal(a, x->comments[COMMENT_BEFORE], b, y->comments[COMMENT_BEFORE]) &&
           texts_equal(a, x->comments[COMMENT_AFTER], b, y->comments[COMMENT_AFTER]);
}

/* The start needs no test of its own, since the tags define it. */
bool game_equals(const Game *a, const Game *b)
{
    bool equal =
        a->verdict == b->verdict && a->tag_count == b->tag_count && a->node_count == b->node_count;
    for (size_t i = 0; equal && i < a->tag_count; i++) {
        equal = texts_equal(a, a->tags[i].name, b, b->tags[i].name) &&
                texts_equal(a, a->tags[i].value, b, b->tags[i].value);
    }
    for (NodeId node = ROOT_NODE; equal && node < a->node_count; node++) {
        equal = nodes_equal(a, b, node);
    }
    return equal;
}

size_t game_footprint(const Game *game)
{
    return game->node_capacity * sizeof(Node) + game->tag_capacity * sizeof(Tag) +
           game->text.capacity;
}

bool game_is_blank(const Game *game)
{
    const Node *root = game_node(game, ROOT_NODE);
    return root->child == NO_NODE && root->comments[COMMENT_AFTER] == 0;
}

NodeId game_add_alternative(Game *game, NodeId sibling, Move move)
{
    while (game->nodes[sibling].sibling != NO_NODE) {
        sibling = game->nodes[sibling].sibling;
    }
    NodeId added = new_node(game, game->nodes[sibling].parent, move);
    game->nodes[sibling].sibling = added;
    return added;
}

NodeId game_add_move(Game *game, NodeId parent, Move move)
{
    if (game->nodes[parent].child != NO_NODE) {
        return game_add_alternative(game, game->nodes[parent].child, move);
    }
    NodeId added = new_node(game, parent, move);
    game->nodes[parent].child = added;
    return added;
}

NodeId game_extend_line(Game *game, const Move *moves, size_t count)
{
    NodeId last = (NodeId)game->node_count - 1;
    game->node_count += count;
    game->nodes =
        memory_grow(game->nodes, &game->node_capacity, game->node_count, sizeof *game->nodes);

    Node *node = &game->nodes[last];
    for (size_t i = 0; i < count; i++, last++, node++) {
        node[0].child = last + 1;
        node[1] = (Node){.parent = last, .child = NO_NODE, .sibling = NO_NODE, .move = moves[i]};
    }
    return last;
}

NodeId game_find_move(const Game *game, NodeId parent, Move move)
{
    NodeId node = game->nodes[parent].child;
    while (node != NO_NODE && game->nodes[node].move != move) {
        node = game->nodes[node].sibling;
    }
    return node;
}

static inline bool is_plain_byte(char c)
{
    return c >= ' ' && c < '}';
}

/* `next` holds the byte after each of `bytes`. */
static inline bool is_plain_block(Block bytes, Block next)
{
    return block_bits(~block_within(bytes, ' ', '}' - 1) | ((bytes == ' ') & (next == ' '))) == 0;
}

/* Printable ASCII below '}', with single spaces, and none at either end. */
static ALWAYS_INLINE bool is_plain_text(Slice text)
{
    enum { HALF = BLOCK_BYTES / 2 };
    if (text.length == 0 || text.data[0] == ' ') {
        return false;
    }
    const char *at = text.data;
    const char *last = slice_end(text) - 1;
    bool is_plain = *last != ' ' && is_plain_byte(*last);
    if (last - at < HALF) {
        for (; at < last; at++) {
            is_plain &= is_plain_byte(*at) && (*at != ' ' || at[1] != ' ');
        }
        return is_plain;
    }

    /* Half a block from each end, so that the last step may overlap and leaves no bytes over. */
    for (; at < last && is_plain; at += HALF, last -= HALF) {
        is_plain = is_plain_block(block_load_halves(at, last - HALF),
                                  block_load_halves(at + 1, last - HALF + 1));
    }
    return is_plain;
}

static void add_tidy_line(Buffer *pool, Slice text)
{
    if (is_plain_text(text)) {
        buffer_add_slice(pool, text);
        return;
    }
    for (text = slice_trim(text); text.length > 0;) {
        Slice word = slice_take_word(&text);
        if (is_plain_text(word)) {
            buffer_add_slice(pool, word);
        } else {
            utf8_add_storable(pool, word);
        }
        if (text.length > 0) {
            buffer_add_char(pool, ' ');
        }
    }
}

TextId game_store_line(Game *game, Slice text)
{
    TextId stored = (TextId)game->text.length;
    add_tidy_line(&game->text, text);
    buffer_add_char(&game->text, '\0');
    game->growing_comment = 0;
    return stored;
}

/* Leaves the comment as the pool's last string, ready for one more paragraph. */
static void reopen_comment(Game *game, TextId *comment)
{
    Buffer *pool = &game->text;
    if (*comment == 0) {
        *comment = (TextId)pool->length;
        return;
    }
    if (*comment != game->growing_comment) {
        size_t size = strlen(game_text(game, *comment)) + 1;
        char *room = buffer_reserve(pool, size);
        memcpy(room, game_text(game, *comment), size);
        *comment = (TextId)pool->length;
        buffer_commit(pool, size);
    }
    pool->data[pool->length - 1] = '\n';
}

static void add_paragraph(Game *game, TextId *comment, Slice text)
{
    text = slice_trim(text);
    if (text.length == 0) {
        return;
    }

    reopen_comment(game, comment);
    TextId stored = game_store_line(game, text);
    char *added = game->text.data + stored;
    game->growing_comment = *comment;

    if (slice_has(text, '}')) {
        for (char *brace = strpbrk(added, "{}"); brace != NULL; brace = strpbrk(brace, "{}")) {
            *brace = *brace == '{' ? '(' : ')';
        }
    }
}

/* Takes the text up to the next blank line. */
static Slice take_paragraph(Slice *rest)
{
    const char *start = rest->data;
    const char *end = start;
    for (*rest = slice_trim(*rest); rest->length > 0;) {
        Slice line = slice_take_until(rest, '\n');
        if (slice_trim(line).length == 0) {
            break;
        }
        end = slice_end(line);
    }
    return slice_between(start, end);
}

void game_add_comment(Game *game, NodeId node, CommentPlace place, Slice text)
{
    TextId *comment = &game->nodes[node].comments[place];
    text = slice_trim(text);
    if (*comment == 0 && is_plain_text(text)) { /* most are, and this is much quicker */
        *comment = (TextId)game->text.length;
        game->growing_comment = *comment;
        buffer_add_slice(&game->text, text);
        buffer_add_char(&game->text, '\0');
        return;
    }
    while (slice_has(text, '\n')) {
        add_paragraph(game, comment, take_paragraph(&text));
    }
    add_paragraph(game, comment, text);
}

void game_add_comment_once(Game *game, NodeId node, CommentPlace place, Slice paragraph)
{
    for (Slice rest = slice_of(game_comment(game, node, place)); rest.length > 0;) {
        if (slice_same(slice_take_until(&rest, '\n'), paragraph)) {
            return;
        }
    }
    game_add_comment(game, node, place, paragraph);
}

void game_set_comment(Game *game, NodeId node, CommentPlace place, Slice text)
{
    game->nodes[node].comments[place] = 0;
    while (text.length > 0) {
        add_paragraph(game, &game->nodes[node].comments[place], slice_take_until(&text, '\n'));
    }
}

bool game_has_nag(const Game *game, NodeId node, Nag nag)
{
    return memchr(game->nodes[node].nags, nag, game->nodes[node].nag_count) != NULL;
}

bool game_add_nag(Game *game, NodeId node, Nag nag)
{
    Node *target = &game->nodes[node];
    if (game_has_nag(game, node, nag)) {
        return true;
    }
    if (target->nag_count == MOST_NAGS) {
        return false;
    }

    /* In ascending order, so that "!" comes before "±". */
    size_t place = target->nag_count++;
    for (; place > 0 && target->nags[place - 1] > nag; place--) {
        target->nags[place] = target->nags[place - 1];
    }
    target->nags[place] = nag;
    return true;
}

void game_remove_nag(Game *game, NodeId node, Nag nag)
{
    Node *target = &game->nodes[node];
    uint8_t kept = 0;
    for (size_t i = 0; i < target->nag_count; i++) {
        if (target->nags[i] != nag) {
            target->nags[kept++] = target->nags[i];
        }
    }
    target->nag_count = kept;
}
