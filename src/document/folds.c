/* Folded variations. */
#include "document/folds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"

void folds_clear(Folds *folds)
{
    free(folds->is_exception);
    folds->is_exception = NULL;
    folds->capacity = 0;
    folds->by_default = false;
    folds->revision++;
}

bool folds_has(const Folds *folds, const Document *document, NodeId variation)
{
    bool is_exception = variation < folds->capacity && folds->is_exception[variation];
    return folds->game == document->id && folds->by_default != is_exception;
}

static bool is_folded_variation(const Folds *folds, const Document *document, NodeId node)
{
    const Game *game = &document->game;
    return node != ROOT_NODE && game_node(game, game_node(game, node)->parent)->child != node &&
           folds_has(folds, document, node);
}

bool folds_has_any(const Folds *folds, const Document *document)
{
    for (NodeId node = ROOT_NODE; node != NO_NODE;
         node = line_next_in_tree(&document->game, node)) {
        if (is_folded_variation(folds, document, node)) {
            return true;
        }
    }
    return false;
}

void folds_set(Folds *folds, const Document *document, NodeId variation, bool folded)
{
    if (folds->game != document->id) {
        folds_set_all(folds, document, false);
    }
    size_t old_capacity = folds->capacity;
    folds->is_exception =
        memory_grow(folds->is_exception, &folds->capacity, (size_t)variation + 1, sizeof(bool));
    memset(folds->is_exception + old_capacity, 0, (folds->capacity - old_capacity) * sizeof(bool));
    folds->is_exception[variation] = folded != folds->by_default;
    folds->revision++;
}

void folds_set_all(Folds *folds, const Document *document, bool folded)
{
    folds_clear(folds);
    folds->game = document->id;
    folds->by_default = folded;
}

NodeId folds_hiding_current(const Folds *folds, const Document *document)
{
    NodeId node = document_node(document)->parent;
    while (node != NO_NODE && !is_folded_variation(folds, document, node)) {
        node = game_node(&document->game, node)->parent;
    }
    return node;
}
