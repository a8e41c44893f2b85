/* Reads wrong and right spellings from CSV, as people type it and spreadsheets save it. */
#ifndef TABIYA_TIDY_SPELLINGS_CSV_H
#define TABIYA_TIDY_SPELLINGS_CSV_H

#include "tidy/spellings.h"

/* Adds the rows of UTF-8 `text`. An error starts with `file_name` and the line. */
bool spellings_read_csv(Spellings *spellings, Slice text, const char *file_name, Error *error);

#endif
