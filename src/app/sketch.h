/* An arrow that is being drawn with the cursor. */
#ifndef TABIYA_APP_SKETCH_H
#define TABIYA_APP_SKETCH_H

#include "game/embedded.h"

/* A zeroed Sketch is at rest, with green ink. */
typedef struct {
    bool is_started;
    Square from;
    Ink ink; /* for every drawing that names no colour */
} Sketch;

#endif
