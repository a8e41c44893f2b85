/* ECO volume C. */
#include "game/openings_eco.h"

const EcoRow ECO_VOLUME_C[] = {
    {"C00", "French Defence", "e4 e6"},
    {0},
};
