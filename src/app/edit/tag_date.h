/* Dates as people type them. */
#ifndef TABIYA_APP_EDIT_TAG_DATE_H
#define TABIYA_APP_EDIT_TAG_DATE_H

#include "base/buffer.h"
#include "base/error.h"

/* Writes a date such as 1997, 1997-5-11 or 11.5.1997 in PGN's form, which sorting and filters
 * need: 1997.05.11, with question marks for what is not known. */
bool tag_date_format(Slice typed, Buffer *out, Error *error);

#endif
