/* A game: its tags, and a tree of moves with their comments and glyphs.
 *
 * Nodes live in one array and link to each other by index, and all text lives in one pool. So a
 * game is copied with three memcpys, and a NodeId stays good through every edit. A node that is
 * deleted is only unlinked. */
#ifndef TABIYA_GAME_GAME_H
#define TABIYA_GAME_GAME_H

#include "base/buffer.h"
#include "chess/outcome.h"
#include "game/nag.h"

typedef uint32_t NodeId;

/* The root holds no move. It stands for the starting position, and its comment is the game's. */
#define ROOT_NODE ((NodeId)0)
#define NO_NODE ((NodeId)UINT32_MAX)

/* An offset into the text pool. 0 is the empty string. */
typedef uint32_t TextId;

typedef enum { COMMENT_BEFORE, COMMENT_AFTER } CommentPlace;

enum { MOST_NAGS = 9 };

typedef struct {
    NodeId parent;
    NodeId child;   /* the main continuation */
    NodeId sibling; /* the next alternative to this move */
    TextId comments[2];
    Move move;
    uint8_t nag_count;
    Nag nags[MOST_NAGS];
} Node;

typedef struct {
    TextId name;
    uint32_t name_length;
    TextId value;
} Tag;

/* Why a game that was played here stopped, when the board alone does not say. PGN keeps only the
 * result. */
typedef enum {
    VERDICT_NONE,
    VERDICT_RESIGNATION,
    VERDICT_AGREEMENT,
    VERDICT_CLAIM,
    VERDICT_TIME,
    VERDICT_RECORDED /* it had its result already, before its main line was edited */
} Verdict;

typedef struct {
    Position start;
    Verdict verdict;
    Node *nodes;
    size_t node_count;
    size_t node_capacity;
    Tag *tags;
    size_t tag_count;
    size_t tag_capacity;
    Buffer text;
    TextId growing_comment; /* the pool's last string, if that is a comment; else 0 */
} Game;

/* A game with no tags and no moves, from the ordinary first position. */
Game game_new(void);

/* Makes it such a game again, and keeps its memory. */
void game_reset(Game *game);

Game game_clone(const Game *game);
void game_free(Game *game);

/* Whether they are alike in everything, the numbering of their nodes included. */
bool game_equals(const Game *a, const Game *b);

/* The bytes that it holds. */
size_t game_footprint(const Game *game);

/* Whether it has neither a move nor a comment. */
bool game_is_blank(const Game *game);

/* Pointers into a game, these and all strings below, are good until it next changes. */
static inline const Node *game_node(const Game *game, NodeId node)
{
    return &game->nodes[node];
}

static inline const char *game_text(const Game *game, TextId text)
{
    return game->text.data + text;
}

/* Adds `text` to the pool as one tidy line: single spaces, and no control characters. */
TextId game_store_line(Game *game, Slice text);

/* Adds a legal move as the last continuation of `parent`, even if it is there already. */
NodeId game_add_move(Game *game, NodeId parent, Move move);

/* Adds legal moves, one after another, to the node that was added last. Their nodes are numbered on
 * from it. Returns the line's end. */
NodeId game_extend_line(Game *game, const Move *moves, size_t count);

/* Adds a move as the last alternative to `sibling`. */
NodeId game_add_alternative(Game *game, NodeId sibling, Move move);

/* The continuation of `parent` that plays `move`, or NO_NODE. */
NodeId game_find_move(const Game *game, NodeId parent, Move move);

/* A comment is made of paragraphs, parted by '\n'. It is "" where there is none. */
static inline const char *game_comment(const Game *game, NodeId node, CommentPlace place)
{
    return game_text(game, game->nodes[node].comments[place]);
}

/* Adds `text` as a new paragraph, or several if it has blank lines. PGN cannot hold a '}' in a
 * comment, so where there is one, braces become parentheses. `text` must not be the game's own. */
void game_add_comment(Game *game, NodeId node, CommentPlace place, Slice text);

/* The same for one paragraph, unless the comment has it already. */
void game_add_comment_once(Game *game, NodeId node, CommentPlace place, Slice paragraph);

/* Replaces the comment. Here every line of `text` is a paragraph, as in game_comment(). */
void game_set_comment(Game *game, NodeId node, CommentPlace place, Slice text);

bool game_has_nag(const Game *game, NodeId node, Nag nag);

/* False if the move has MOST_NAGS others already. */
bool game_add_nag(Game *game, NodeId node, Nag nag);
void game_remove_nag(Game *game, NodeId node, Nag nag);

#endif
