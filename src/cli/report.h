/* Prints one file's diagnostics on standard error, and counts them. */
#ifndef TABIYA_CLI_REPORT_H
#define TABIYA_CLI_REPORT_H

#include "cli/scan.h"

typedef struct {
    const char *file_name;
    bool shows_excerpts;
    Totals *totals;
    Buffer guesses; /* those already told, a line each */
} Report;

void report_diagnostics(Report *report, const Diagnostics *diagnostics);
/* Tells of damage that transcoding met, once the file has been read. */
void report_form(Report *report, const FileForm *form);

void report_free(Report *report);

#endif
