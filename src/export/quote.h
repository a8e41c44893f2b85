/* Appending text so that it stays text in CSV or JSON. */
#ifndef TABIYA_EXPORT_QUOTE_H
#define TABIYA_EXPORT_QUOTE_H

#include "base/buffer.h"

void csv_add_cell(Buffer *out, const char *text);
void json_add_string(Buffer *out, Slice text);

#endif
