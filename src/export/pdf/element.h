/* A game on its way to paper is a series of elements: paragraphs and diagrams that have no place on
 * a page yet. They are plain bytes, so any thread can make them, and they sort and split like text.
 */
#ifndef TABIYA_EXPORT_PDF_ELEMENT_H
#define TABIYA_EXPORT_PDF_ELEMENT_H

#include "base/buffer.h"
#include "draw/scene.h"

typedef enum {
    ELEMENT_TITLE,
    ELEMENT_SUBTITLE,
    ELEMENT_MOVES,
    ELEMENT_NOTE,
    ELEMENT_DIAGRAM,        /* its text is the caption */
    ELEMENT_SOLUTION_TITLE, /* it is given its exercise's number */
    ELEMENT_EXERCISE,       /* its text is the caption, a '\n' and the question */
} ElementKind;

/* An element's text has these three marks, and Unicode's chess symbols for figurines. Between a
 * start and an end a line does not break. Users' text has no control characters, so it cannot hold
 * one. */
enum { MARK_MOVE = '\1', MARK_MAIN_MOVE = '\2', MARK_END = '\3' };

typedef struct {
    ElementKind kind;
    size_t depth;     /* of its variation; 0 on the main line */
    bool is_solution; /* it waits for the end of the worksheet */
    Slice text;
    Scene scene; /* of a diagram or an exercise */
} Element;

void element_write(const Element *element, Buffer *out);

/* Removes the first of some whole elements. Its text points into them. False if there is none. */
bool element_take(Slice *elements, Element *element);

#endif
