/* ECO volume D. */
#include "game/openings_eco.h"

const EcoRow ECO_VOLUME_D[] = {
    {"D06", "Queen's Gambit", "d4 d5 c4"},
    {0},
};
