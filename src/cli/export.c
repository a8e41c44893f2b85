/* tabiya export: writes games again, tidied, filtered and in any format. */
#include "export/export.h"

#include <limits.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "cli/inputs.h"
#include "game/merge.h"
#include "game/openings.h"
#include "game/tags.h"
#include "pgn/limits.h"

enum {
    FLAG_TO,
    FLAG_OUTPUT,
    FLAG_APPEND,
    FLAG_EVERY_PLY,
    FLAG_NO_COMMENTS,
    FLAG_NO_NAGS,
    FLAG_NO_VARIATIONS,
    FLAG_NO_TAGS,
    FLAG_ADD_ECO,
    FLAG_OPENINGS,
    FLAG_MERGE,
    FLAG_SPLIT,
    FLAG_SKIP_BROKEN,
};

static const Flag FLAGS[] = {
    [FLAG_TO] = {"to", '\0', "FORMAT",
                 "pgn (default), fen, epd, san, uci, json, csv, text, html, svg or png"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, which may be one of the inputs"},
    [FLAG_APPEND] = {"append", '\0', NULL, "Add the games to the end of that FILE"},
    [FLAG_EVERY_PLY] = {"every-ply", '\0', NULL,
                        "With fen or epd: every position, not only the last"},
    [FLAG_NO_COMMENTS] = {"no-comments", '\0', NULL, "Leave out comments"},
    [FLAG_NO_NAGS] = {"no-nags", '\0', NULL, "Leave out glyphs"},
    [FLAG_NO_VARIATIONS] = {"no-variations", '\0', NULL, "Leave out variations"},
    [FLAG_NO_TAGS] = {"no-tags", '\0', NULL, "Leave out tags, but for a starting position"},
    [FLAG_ADD_ECO] = {"add-eco", '\0', NULL, "Set the ECO and Opening tags"},
    [FLAG_OPENINGS] = {"openings", '\0', "FILE", "Do so from a table in Lichess's TSV format"},
    [FLAG_MERGE] = {"merge", '\0', NULL, "Fold the games into one tree"},
    [FLAG_SPLIT] = {"split", '\0', "N", "Write N games a file: FILE-0001.pgn and so on"},
    [FLAG_SKIP_BROKEN] = {"skip-broken", '\0', NULL, "Drop games that have errors"},
    {0},
};

typedef struct {
    Job job;
    Output output;
    ExportOptions options;
    Openings *openings; /* NULL unless openings are to be named */
    bool is_format_named;
    bool merges;
    Merger merger;
} Export;

static bool handle_flag_with_argument(Export *export, size_t index, const char *argument,
                                      Error *error)
{
    int count = 0;
    switch (index) {
    case FLAG_TO:
        export->is_format_named = true;
        export->output.format = export_format_named(slice_of(argument), error);
        return export->output.format != NULL;
    case FLAG_OPENINGS:
        openings_free(export->openings);
        export->openings = openings_load(argument, error);
        return export->openings != NULL;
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
        [FLAG_EVERY_PLY] = &export->options.every_ply,
        [FLAG_NO_COMMENTS] = &export->options.omit.comments,
        [FLAG_NO_NAGS] = &export->options.omit.nags,
        [FLAG_NO_VARIATIONS] = &export->options.omit.variations,
        [FLAG_NO_TAGS] = &export->options.omit.tags,
        [FLAG_MERGE] = &export->merges,
        [FLAG_SKIP_BROKEN] = &export->job.skips_broken,
    };
    if (argument != NULL) {
        return handle_flag_with_argument(export, index, argument, error);
    }
    if (index != FLAG_ADD_ECO) {
        *switches[index] = true;
    } else if (export->openings == NULL) {
        export->openings = openings_builtin();
    }
    return true;
}

static void name_opening(Export *export, Game *game)
{
    if (export->openings != NULL && openings_tag_game(export->openings, game)) {
        output_note_loss(&export->output, LOSS_OPENING);
    }
}

static bool has_descriptive_tag(const Game *game)
{
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        if (!tag_defines_start(name) && !slice_is(name, "Result")) {
            return true;
        }
    }
    return false;
}

static bool has_escape_line(Slice text)
{
    slice_take_prefix(&text, "\uFEFF");
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '%' && (i == 0 || ascii_is_line_end(text.data[i - 1]))) {
            return true;
        }
    }
    return false;
}

static void note_omissions(Output *output, Omissions omit, const Parser *parser)
{
    const Game *game = &parser->game;
    if (has_escape_line(parser->source.text)) {
        output_note_loss(output, LOSS_ESCAPE_LINES);
    }
    if (omit.tags && has_descriptive_tag(game)) {
        output_note_loss(output, LOSS_TAGS);
    }
    for (NodeId id = ROOT_NODE; id < game->node_count; id++) {
        const Node *node = game_node(game, id);
        if (omit.variations && node->sibling != NO_NODE) {
            output_note_loss(output, LOSS_VARIATIONS);
        }
        if (omit.comments &&
            (node->comments[COMMENT_BEFORE] != 0 || node->comments[COMMENT_AFTER] != 0)) {
            output_note_loss(output, LOSS_COMMENTS);
        }
        if (omit.nags && node->nag_count > 0) {
            output_note_loss(output, LOSS_GLYPHS);
        }
    }
}

static void render(void *context, const char *file_name UNUSED, Parser *parser, Buffer *out)
{
    Export *export = context;
    if (export->merges && parser->state != GAME_UNREADABLE) {
        output_note_loss(&export->output, LOSS_MERGE);
        merger_add(&export->merger, &parser->game);
        return;
    }
    if (output_may_replace_input(&export->output)) {
        note_omissions(&export->output, export->options.omit, parser);
    }
    name_opening(export, &parser->game);
    export_parsed(export->output.format, parser, &export->options, out);
}

static bool write_merged(Export *export, Error *error)
{
    Buffer text = {0};
    bool written = true;
    merger_finish(&export->merger);
    for (size_t i = 0; i < export->merger.count && written; i++) {
        Game *tree = &export->merger.trees[i];
        if (tree->node_count > PGN_MOST_MOVES) {
            cli_complain("warning: the merged tree has %zu moves, and tabiya reads no more than %d "
                         "in one game",
                         tree->node_count - 1, PGN_MOST_MOVES);
        }
        buffer_clear(&text);
        name_opening(export, tree);
        export->output.format->write(tree, &export->options, &text);
        written = output_write_game(&export->output, buffer_slice(&text), error);
    }
    buffer_free(&text);
    return written;
}

/* The file's name does not choose the format. */
static void warn_of_other_ending(const Output *output)
{
    const char *dot = output->path != NULL ? strrchr(output->path, '.') : NULL;
    Error ignored;
    const ExportFormat *named =
        dot != NULL ? export_format_named(slice_of(dot + 1), &ignored) : NULL;
    if (named != NULL && named != output->format) {
        cli_complain("warning: %s is written as PGN; --to %s chooses that format", output->path,
                     named->name);
    }
}

static bool check_append(const Output *output, Error *error)
{
    if (output->path == NULL || strcmp(output->path, "-") == 0) {
        return FAIL(error, "--append needs a file to add to: -o FILE");
    }
    if (output->games_per_file > 0) {
        return FAIL(error, "--append adds to one file, so it does not go with --split");
    }
    return export_is_pgn(output->format) ||
           FAIL(error, "--append adds only PGN; for other formats use the shell's >>");
}

static Status run_export(Export *export, Operands files)
{
    Output *output = &export->output;
    Totals totals = {0};
    Error error;
    if (output->appends && !check_append(output, &error)) {
        return cli_complain("%s", error.message);
    }
    export->job.parse.drop_comments = !output->format->needs_comments;
    export->job.is_bulky = output->format->is_bulky || export->options.every_ply;
    export->job.threads = export->merges ? 1 : export->job.threads;
    if (!export->is_format_named) {
        warn_of_other_ending(output);
    }

    Status status = output_open(output, &error) ? scan_files(&export->job, files, &totals)
                                                : cli_complain("%s", error.message);
    if (!write_merged(export, &error)) {
        status = cli_complain("%s", error.message);
    }
    if (output->games_left_out > 0) {
        cli_complain("warning: %s holds one game (%zu left out): choose with --games, "
                     "or write them all with --split 1",
                     output->format->name, output->games_left_out);
    }
    return output_close(output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}

Status export_main(char **argv)
{
    Export export = {.output.format = &EXPORT_FORMATS[0]};
    export.job = (Job){.render = render, .context = &export, .output = &export.output};
    const FlagGroup groups[] = {{"Writing", FLAGS, handle_flag, &export},
                                scan_filter_flags(&export.job),
                                scan_flags(&export.job)};
    const Syntax syntax = {
        "export",
        "Usage: tabiya export [OPTION...] [FILE...]\nNormalise, filter and convert games.\n",
        groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &export.job, &files, &status)) {
        status = export.job.only_counts ? scan_and_count(&export.job, files)
                                        : run_export(&export, files);
    }
    merger_free(&export.merger);
    openings_free(export.openings);
    filter_free(&export.job.filter);
    return status;
}
