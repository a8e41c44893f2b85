/* One game's part of the web page as it is being written, and the pieces that it is made of. */
#ifndef TABIYA_EXPORT_HTML_PAGE_H
#define TABIYA_EXPORT_HTML_PAGE_H

#include "draw/scene.h"
#include "export/exercise.h"

typedef struct {
    const Game *game;
    Omissions omit;
    Language language;
    const Exercise *exercise; /* NULL for any other game */
    bool is_flipped;

    Buffer *out;
    Buffer text;        /* for whatever has yet to be escaped */
    Position position;  /* after the main line's latest move */
    Buffer last_move;   /* the name of that move */
    NodeId better_line; /* what a review prefers to it */
    bool needs_number;
    bool ends_in_diagram;
} Page;

/* Each escapes the text that has been gathered, and writes it between two pieces of markup; or
 * writes nothing if there is none. Prose gets links and pictures. */
void page_flush_text(Page *page, const char *before, const char *after);
void page_flush_prose(Page *page, const char *before, const char *after);

/* The same for prose in a span of that class. */
void page_flush_comment(Page *page, const char *kind);

/* The attributes from which the script draws the board. */
void page_add_node_data(Page *page, NodeId node, const Scene *scene);

/* `move` names the move that led to the scene, if any did. */
void page_add_diagram(Page *page, NodeId node, Scene scene, Slice move);

#endif
