/* ECO volume B. */
#include "game/openings_eco.h"

const EcoRow ECO_VOLUME_B[] = {
    {"B20", "Sicilian Defence", "e4 c5"},
    {0},
};
