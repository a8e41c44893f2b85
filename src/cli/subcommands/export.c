/* tabiya export: writes games again, tidied, filtered and in any format. */
#include "export/export.h"

#include <limits.h>

#include "base/memory.h"
#include "base/plural.h"
#include "base/utf8.h"
#include "cli/batch/inputs.h"
#include "cli/subcommands/export_job.h"

enum {
    FLAG_TO,
    FLAG_OUTPUT,
    FLAG_APPEND,
    FLAG_PAPER,
    FLAG_TITLE,
    FLAG_WORKSHEET,
    FLAG_EVERY_PLY,
    FLAG_NO_COMMENTS,
    FLAG_NO_NAGS,
    FLAG_NO_VARIATIONS,
    FLAG_NO_TAGS,
    FLAG_NO_MOVE_NUMBERS,
    FLAG_NO_CHECKS,
    FLAG_NO_RESULTS,
    FLAG_LINE_LENGTH,
    FLAG_MERGE,
    FLAG_SPLIT,
    FLAG_SKIP_BROKEN,
};

static const Flag FLAGS[] = {
    [FLAG_TO] =
        {"to", '\0', "FORMAT",
         "pgn (default), fen, epd, san, uci, json, csv, text, html, svg, png, pdf or polyglot"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, which may be an input, or end in .gz"},
    [FLAG_APPEND] = {"append", '\0', NULL, "Add the games to the end of that FILE"},
    [FLAG_PAPER] = {"paper", '\0', "SIZE", "With pdf: a4 (default) or letter"},
    [FLAG_TITLE] = {"title", '\0', "TEXT", "With pdf: a heading for each page"},
    [FLAG_WORKSHEET] = {"worksheet", '\0', NULL, "A pdf of positions to solve, then solutions"},
    [FLAG_EVERY_PLY] = {"every-ply", '\0', NULL, "With fen, epd or --add-fen: every position"},
    [FLAG_NO_COMMENTS] = {"no-comments", '\0', NULL, "Leave out comments"},
    [FLAG_NO_NAGS] = {"no-nags", '\0', NULL, "Leave out glyphs"},
    [FLAG_NO_VARIATIONS] = {"no-variations", '\0', NULL, "Leave out variations"},
    [FLAG_NO_TAGS] = {"no-tags", '\0', NULL, "Leave out tags, but for a starting position"},
    [FLAG_NO_MOVE_NUMBERS] = {"no-move-numbers", '\0', NULL, "Leave out move numbers"},
    [FLAG_NO_CHECKS] = {"no-checks", '\0', NULL, "Leave out + and #"},
    [FLAG_NO_RESULTS] = {"no-results", '\0', NULL, "Leave out the result after the moves"},
    [FLAG_LINE_LENGTH] = {"line-length", '\0', "N", "Wrap the moves at N, not 79; 0 for one line"},
    [FLAG_MERGE] = {"merge", '\0', NULL, "Fold the games into one tree"},
    [FLAG_SPLIT] = {"split", '\0', "N", "Write N games a file: FILE-0001.pgn and so on"},
    [FLAG_SKIP_BROKEN] = {"skip-broken", '\0', NULL, "Drop games that have errors"},
    {0},
};

static bool read_paper(Export *export, const char *name, Error *error)
{
    export->is_paper_named = true;
    for (Paper paper = PAPER_A4; paper <= PAPER_LETTER; paper++) {
        if (slice_is_ignoring_case(slice_of(name), PAPER_NAMES[paper])) {
            export->output.setup.paper = paper;
            return true;
        }
    }
    return FAIL(error, "there is no paper '%s'; there are a4 and letter", name);
}

static bool handle_flag_with_argument(Export *export, size_t index, const char *argument,
                                      Error *error)
{
    int count = 0;
    switch (index) {
    case FLAG_TO:
        export->is_format_named = true;
        export->output.format = export_format_named(slice_of(argument), error);
        return export->output.format != NULL;
    case FLAG_PAPER:
        return read_paper(export, argument, error);
    case FLAG_TITLE:
        export->output.setup.title = argument;
        return (argument[0] != '\0' && utf8_is_valid(slice_of(argument))) ||
               FAIL(error, "--title needs some text, in UTF-8");
    case FLAG_LINE_LENGTH:
        if (!slice_to_int(slice_of(argument), 0, INT_MAX, &count)) {
            return FAIL(error, "'%s' is not a length", argument);
        }
        export->options.line_width = count > 0 ? (size_t)count : INT_MAX;
        return true;
    case FLAG_SPLIT:
        if (!slice_to_int(slice_of(argument), 1, INT_MAX, &count)) {
            return FAIL(error, "'%s' is not a number of games", argument);
        }
        export->output.games_per_file = (size_t)count;
        return true;
    default:
        export->output.path = argument;
        return true;
    }
}

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Export *export = context;
    bool *const switches[] = {
        [FLAG_APPEND] = &export->output.appends,
        [FLAG_WORKSHEET] = &export->wants_worksheet,
        [FLAG_EVERY_PLY] = &export->options.every_ply,
        [FLAG_NO_COMMENTS] = &export->options.omit.comments,
        [FLAG_NO_NAGS] = &export->options.omit.nags,
        [FLAG_NO_VARIATIONS] = &export->options.omit.variations,
        [FLAG_NO_TAGS] = &export->options.omit.tags,
        [FLAG_NO_MOVE_NUMBERS] = &export->options.omit.move_numbers,
        [FLAG_NO_CHECKS] = &export->options.omit.checks,
        [FLAG_NO_RESULTS] = &export->options.omit.results,
        [FLAG_MERGE] = &export->merges,
        [FLAG_SKIP_BROKEN] = &export->job.skips_broken,
    };
    if (argument != NULL) {
        return handle_flag_with_argument(export, index, argument, error);
    }
    *switches[index] = true;
    return true;
}

static bool check_append(const Output *output, Error *error)
{
    if (!output_names_file(output)) {
        return FAIL(error, "--append needs a file to add to: -o FILE");
    }
    if (output->games_per_file > 0) {
        return FAIL(error, "--append adds to one file, so it does not go with --split");
    }
    const ExportFormat *format = output->format;
    bool can_be_joined = format->end == NULL && !format->has_pages && !format->is_book &&
                         !export_holds_one_game(format);
    return export_is_pgn(format) ||
           FAIL(error, "--append adds only PGN%s",
                can_be_joined ? "; for other formats use the shell's >>" : "");
}

static bool check_layout(const Export *export, Error *error)
{
    const ExportFormat *format = export->output.format;
    Omissions omit = export->options.omit;
    if (export_is_pgn(format)) {
        return true;
    }
    if (export->options.line_width > 0) {
        return FAIL(error, "--line-length is for pgn, not %s", format->name);
    }
    return !(omit.move_numbers || omit.checks || omit.results) ||
           strcmp(format->name, "san") == 0 ||
           FAIL(error,
                "--no-move-numbers, --no-checks and --no-results are for pgn and san, not %s",
                format->name);
}

/* --worksheet needs no --to. */
static bool settle_print_flags(Export *export, Error *error)
{
    Output *output = &export->output;
    if (export->wants_worksheet && (!export->is_format_named || output->format->has_pages)) {
        output->format = export_format_named(slice_of("worksheet"), error);
        return output->format != NULL;
    }
    const char *flag = export->is_paper_named ? "paper" : NULL;
    flag = output->setup.title != NULL ? "title" : flag;
    flag = export->wants_worksheet ? "worksheet" : flag;
    return output->format->has_pages || flag == NULL ||
           FAIL(error, "--%s is for pdf, not %s", flag, output->format->name);
}

static bool check_mark(const Export *export, Error *error)
{
    const char *mark = export->editing.mark;
    if (mark == NULL) {
        return true;
    }
    if (slice_trim(slice_of(mark)).length == 0 || !utf8_is_valid(slice_of(mark))) {
        return FAIL(error, "--mark needs some text, in UTF-8");
    }
    if (!export->output.format->needs_comments) {
        return FAIL(error, "--mark adds a comment, and %s has none", export->output.format->name);
    }
    return filter_has_places(&export->job.filter) ||
           FAIL(error, "--mark needs a filter that finds a move, such as --pattern or --played");
}

/* Settles what depends on several flags. */
static bool prepare(Export *export, Error *error)
{
    const Output *output = &export->output;
    EditFlags *editing = &export->editing;
    if (editing->edits.fen_comments != FEN_NOWHERE) {
        editing->edits.fens_replace_comments =
            export->options.omit.comments && editing->mark == NULL;
        if (export->options.every_ply) {
            editing->edits.fen_comments = FEN_AFTER_EVERY_MOVE;
        }
    }
    editing->splits_variations &= !export->options.omit.variations;

    export->job.parse.drop_comments = !output->format->needs_comments;
    export->job.is_bulky = output->format->is_bulky || export->options.every_ply;
    export->job.threads = export->merges || editing->splits_variations ? 1 : export->job.threads;
    return (!output->appends || check_append(output, error)) && check_layout(export, error) &&
           check_mark(export, error) && edit_flags_read_names(editing, export->job.encoding, error);
}

static void warn_of_omitted_work(const Export *export)
{
    const Output *output = &export->output;
    size_t unedited = export->unedited;
    if (unedited > 0) {
        cli_complain("warning: %zu game%s that could not be read %s copied without the edits; "
                     "--skip-broken drops such games",
                     unedited, plural(unedited), unedited == 1 ? "is" : "are");
    }
    size_t unasked = export->without_position;
    if (unasked > 0) {
        cli_complain("warning: a worksheet takes only games that start from a set-up position "
                     "(%zu left out)",
                     unasked);
    }
    if (output->games_left_out > 0) {
        cli_complain("warning: %s holds one game (%zu left out): choose with --games, "
                     "or write them all with --split 1",
                     output->format->name, output->games_left_out);
    }
}

static void warn_of_poor_result(const Output *output)
{
    const ExportFormat *format = output->format;
    bool is_web_page = strcmp(format->name, "html") == 0;
    if (output->warning.message[0] != '\0') {
        cli_complain("warning: %s", output->warning.message);
    } else if (format->is_book && !output->has_bytes) {
        cli_complain("warning: the book has no moves");
    } else if ((is_web_page || format->has_pages) && !output->has_games) {
        cli_complain("warning: no game was found to write, so %s",
                     output->games_per_file > 0 ? "there is no file" : "the page is empty");
    }
}

static Status run_export(Export *export, Operands files)
{
    Output *output = &export->output;
    Error error;
    bool regroups = export->merges || export->editing.splits_variations;
    if (!settle_print_flags(export, &error) ||
        !arrange_check(&export->arrangement, &export->job, files, regroups, &error) ||
        !prepare(export, &error)) {
        return cli_complain("%s", error.message);
    }
    output_warn_of_ending(output, "--to");

    Status status = output_open(output, &error)
                        ? arrange_files(&export->arrangement, &export->job, files)
                        : cli_complain("%s", error.message);
    export_job_send_merged(export);
    status = export->cannot_write ? STATUS_TROUBLE : status;
    warn_of_omitted_work(export);
    if (!output_close(output, status != STATUS_TROUBLE, &error)) {
        return cli_complain("%s", error.message);
    }
    if (status != STATUS_TROUBLE) {
        warn_of_poor_result(output);
    }
    return status;
}

Status export_main(char **argv)
{
    Export export = {.output.format = &EXPORT_FORMATS[0]};
    export.job = (Job){.render = export_job_render, .context = &export, .output = &export.output};
    const FlagGroup groups[] = {{"Writing", FLAGS, handle_flag, &export},
                                edit_flags(&export.editing),
                                arrange_flags(&export.arrangement),
                                scan_filter_flags(&export.job),
                                scan_flags(&export.job)};
    const Syntax syntax = {
        "export",
        "Usage: tabiya export [OPTION...] [FILE...]\nNormalise, filter and convert games.\n",
        groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &export.job, &files, &status)) {
        status = export.job.only_counts ? arrange_and_count(&export.arrangement, &export.job, files)
                                        : run_export(&export, files);
    }
    merger_free(&export.merger);
    edit_flags_free(&export.editing);
    filter_free(&export.job.filter);
    return status;
}
