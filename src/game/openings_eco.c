/* Makes a table from the built-in rows. */
#include "game/openings_eco.h"

#include "game/openings_build.h"

const EcoRow *const ECO_VOLUMES[ECO_VOLUME_COUNT] = {ECO_VOLUME_A, ECO_VOLUME_B, ECO_VOLUME_C,
                                                     ECO_VOLUME_D, ECO_VOLUME_E};

Openings *openings_builtin(void)
{
    Openings *openings = openings_new();
    for (size_t volume = 0; volume < ECO_VOLUME_COUNT; volume++) {
        for (const EcoRow *row = ECO_VOLUMES[volume]; row->eco != NULL; row++) {
            Error unused; /* the unit tests play every row */
            openings_add(openings, slice_of(row->eco), slice_of(row->name), slice_of(row->moves),
                         &unused);
        }
    }
    return openings;
}
