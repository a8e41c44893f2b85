/* Printing diagnostics. */
#include "cli/batch/report.h"

#include <stdio.h>

static bool is_repeated_guess(Report *report, const Diagnostic *diagnostic)
{
    if (diagnostic->severity != SEVERITY_GUESS) {
        return false;
    }
    if (strstr(buffer_text(&report->guesses), diagnostic->message) != NULL) {
        return true;
    }
    buffer_printf(&report->guesses, "%s\n", diagnostic->message);
    return false;
}

void report_diagnostics(Report *report, const Diagnostics *diagnostics)
{
    Buffer text = {0};
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        if (is_repeated_guess(report, diagnostic)) {
            continue;
        }
        report->totals->errors += diagnostic->severity == SEVERITY_ERROR;
        report->totals->warnings += diagnostic->severity != SEVERITY_ERROR;
        diagnostic_format(diagnostic, report->file_name, &text);
        if (report->shows_excerpts) {
            diagnostic_format_excerpt(diagnostic, &text);
        }
    }
    if (text.length > 0) {
        fputs(text.data, stderr);
    }
    buffer_free(&text);
}

void report_add_letters(Report *report, Letters letters)
{
    report->letters.has_foreign_king |= letters.has_foreign_king;
    if (report->letters.first_lookalike == 0) {
        report->letters.first_lookalike = letters.first_lookalike;
    }
}

void report_form(Report *report, const FileForm *form)
{
    if (report->letters.has_foreign_king && report->letters.first_lookalike != 0) {
        report->totals->warnings++;
        cli_complain("warning: in game %zu of %s, R is read as a rook, though it is a king in "
                     "other games and could be one here; --lang settles it",
                     report->letters.first_lookalike, report->file_name);
    }
    if (form->damaged) {
        report->totals->warnings++;
        report->totals->garbled++;
        cli_complain("warning: %s has bytes that are not %s; U+FFFD stands for them",
                     report->file_name,
                     form->transcoded_from[0] != '\0' ? form->transcoded_from : "text");
    }
}

void report_free(Report *report)
{
    buffer_free(&report->guesses);
}
