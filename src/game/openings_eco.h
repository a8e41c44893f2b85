/* The built-in openings, in the five volumes of the Encyclopaedia of Chess Openings.
 *
 * A row names the position after its moves. A code has several rows where it holds well-known
 * lines, or where games reach it by roads that share no one position. Macros stand for the
 * moves that a family has in common. */
#ifndef TABIYA_GAME_OPENINGS_ECO_H
#define TABIYA_GAME_OPENINGS_ECO_H

typedef struct {
    const char *eco;
    const char *name;
    const char *moves;
} EcoRow;

enum { ECO_VOLUME_COUNT = 5 };

/* Each volume is in order of code, and ends in a zeroed row. */
extern const EcoRow ECO_VOLUME_A[];
extern const EcoRow ECO_VOLUME_B[];
extern const EcoRow ECO_VOLUME_C[];
extern const EcoRow ECO_VOLUME_D[];
extern const EcoRow ECO_VOLUME_E[];
extern const EcoRow *const ECO_VOLUMES[ECO_VOLUME_COUNT];

#endif
