/* JSON Lines: an object for each game, with its whole tree. The manual gives the keys. */
#include "chess/fen.h"
#include "export/formats.h"
#include "export/quote.h"
#include "game/tags.h"
#include "game/walk.h"

static void add_member(Buffer *out, Slice key, const char *value)
{
    if (out->data[out->length - 1] != '{') {
        buffer_add_char(out, ',');
    }
    json_add_string(out, key);
    buffer_add_char(out, ':');
    json_add_string(out, slice_of(value));
}

static void add_tags(const Game *game, Buffer *out)
{
    buffer_add(out, "\"tags\":{");
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        const char *value = game_tag(game, ROSTER[i].name);
        add_member(out, slice_of(ROSTER[i].name), value != NULL ? value : ROSTER[i].unknown);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!tag_is_in_roster(game_tag_name(game, i))) {
            add_member(out, game_tag_name(game, i), game_tag_value(game, i));
        }
    }
    buffer_add_char(out, '}');
}

static void add_annotations(const Game *game, NodeId id, Omissions omit, Buffer *out)
{
    static const char *const COMMENT_KEYS[] = {
        [COMMENT_BEFORE] = "comment_before", [COMMENT_AFTER] = "comment"};
    const Node *node = game_node(game, id);
    if (node->nag_count > 0 && !omit.nags) {
        for (size_t i = 0; i < node->nag_count; i++) {
            buffer_printf(out, "%s%d", i == 0 ? ",\"nags\":[" : ",", node->nags[i]);
        }
        buffer_add_char(out, ']');
    }
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        if (node->comments[place] != 0 && !omit.comments) {
            add_member(out, slice_of(COMMENT_KEYS[place]), game_comment(game, id, place));
        }
    }
}

/* A move's object stays open for its variations, so each step closes what the last one left. */
static void add_moves(const Game *game, Omissions omit, Buffer *out)
{
    static const char *const JOINTS[][WALK_END + 1] = {
        /* before a move, an opening, a closing, the end */
        [WALK_MOVE] = {"},{", ",\"variations\":[[", "}]", "}]"},
        [WALK_OPEN_VARIATION] = {"{", "", "]", "]"},
        [WALK_CLOSE_VARIATION] = {"]},{", ",[", "]}]", "]}]"},
    };

    buffer_add(out, ",\"moves\":[");
    Walk walk = walk_start(game, LANGUAGE_ENGLISH, omit.variations);
    for (WalkStep step = WALK_OPEN_VARIATION; step != WALK_END;) {
        WalkStep previous = step;
        step = walk_next(&walk);
        buffer_add(out, JOINTS[previous][step]);
        if (step == WALK_MOVE) {
            add_member(out, slice_of("san"), walk.san.text);
            add_member(out, slice_of("uci"),
                       uci_format(game_node(game, walk.node)->move, game->start.chess960).text);
            add_annotations(game, walk.node, omit, out);
        }
    }
    walk_free(&walk);
}

void export_json(const Game *game, const ExportOptions *options, Buffer *out)
{
    buffer_add_char(out, '{');
    if (!options->omit.tags) {
        add_tags(game, out);
    }
    add_member(out, slice_of("start"), fen_format(&game->start).text);
    add_member(out, slice_of("result"), result_text(game_result(game)));
    add_annotations(game, ROOT_NODE, options->omit, out);
    add_moves(game, options->omit, out);
    buffer_add(out, "}\n");
}
