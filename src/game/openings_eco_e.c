/* ECO volume E. */
#include "game/openings_eco.h"

const EcoRow ECO_VOLUME_E[] = {
    {"E00", "Indian Defence", "d4 Nf6 c4 e6"},
    {0},
};
