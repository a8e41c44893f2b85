/* Which variations of one game the moves panel shows as their first move alone. A variation is
 * named by the node of that move. */
#ifndef TABIYA_DOCUMENT_FOLDS_H
#define TABIYA_DOCUMENT_FOLDS_H

#include "document/document.h"

/* A zeroed Folds is ready, with nothing folded. */
typedef struct {
    GameId game;
    bool by_default;
    bool *is_exception; /* by node */
    size_t capacity;
    uint64_t revision; /* rises with every change */
} Folds;

/* Unfolds everything, and frees the memory. */
void folds_clear(Folds *folds);

bool folds_has(const Folds *folds, const Document *document, NodeId variation);
bool folds_has_any(const Folds *folds, const Document *document);

/* Each of these forgets the folds of any other game. */
void folds_set(Folds *folds, const Document *document, NodeId variation, bool folded);
void folds_set_all(Folds *folds, const Document *document, bool folded);

/* The innermost folded variation that would hide the current move, or NO_NODE. The panel opens
 * it, and those around it, for as long as the move is there. */
NodeId folds_hiding_current(const Folds *folds, const Document *document);

#endif
