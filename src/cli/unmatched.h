/* The file of --unmatched. It is written after the scan, and so is in place before the main output
 * can replace an input. */
#ifndef TABIYA_CLI_UNMATCHED_H
#define TABIYA_CLI_UNMATCHED_H

#include "cli/output.h"

/* Complains if it fails. */
Status unmatched_write(const char *path, const Store *games);

#endif
