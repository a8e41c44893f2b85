/* Prints one file's diagnostics on standard error, and counts them. */
#ifndef TABIYA_CLI_BATCH_REPORT_H
#define TABIYA_CLI_BATCH_REPORT_H

#include "cli/batch/scan.h"

/* What some games say of their piece letters: see pgn/lookalike.h. */
typedef struct {
    bool has_foreign_king;
    size_t first_lookalike; /* its number, or 0 */
} Letters;

typedef struct {
    const char *file_name;
    bool shows_excerpts;
    Totals *totals;
    Buffer guesses; /* those already told, a line each */
    Letters letters;
} Report;

void report_diagnostics(Report *report, const Diagnostics *diagnostics);
void report_add_letters(Report *report, Letters letters);

/* Tells what shows only once the file has been read: damage that transcoding met, and games that
 * the rest of the file puts in doubt. */
void report_form(Report *report, const FileForm *form);

void report_free(Report *report);

#endif
