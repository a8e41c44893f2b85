/* ECO volume A. */
#include "game/openings_eco.h"

const EcoRow ECO_VOLUME_A[] = {
    {"A10", "English Opening", "c4"},
    {0},
};
