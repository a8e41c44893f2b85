/* In a build without Pango, this takes the place of the files that need it. */
#include "export/pdf/typesetter.h"

bool typesetter_check(Error *error)
{
    return FAIL(error, "PDF needs cairo and Pango, which this build lacks: install libpango1.0-dev "
                       "and build again");
}

Typesetter *typesetter_new(PageSetup setup UNUSED)
{
    return NULL;
}

void typesetter_free(Typesetter *typesetter UNUSED)
{
}

bool typesetter_add(Typesetter *typesetter UNUSED, Slice elements UNUSED, BlockWriter write UNUSED,
                    void *context UNUSED, Error *error)
{
    return typesetter_check(error);
}

bool typesetter_finish(Typesetter *typesetter UNUSED, BlockWriter write UNUSED,
                       void *context UNUSED, Error *warning UNUSED, Error *error)
{
    return typesetter_check(error);
}
