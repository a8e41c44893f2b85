/* tabiya export: writes games again, tidied, in any format. */
#include "pgn/export.h"
#include "cli/scan.h"

enum { FLAG_TO, FLAG_OUTPUT, FLAG_EVERY_PLY };

static const Flag FLAGS[] = {
    [FLAG_TO] = {"to", '\0', "FORMAT", "pgn (the default) or fen"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, which may be one of the inputs"},
    [FLAG_EVERY_PLY] = {"every-ply", '\0', NULL, "Give every position, not only the last"},
    {0},
};

typedef struct {
    const ExportFormat *format;
    ExportOptions options;
    const char *path;
} Export;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Export *export = context;
    if (index == FLAG_TO) {
        export->format = export_format_named(slice_of(argument), error);
    }
    export->path = index == FLAG_OUTPUT ? argument : export->path;
    export->options.every_ply |= index == FLAG_EVERY_PLY;
    return export->format != NULL;
}

static void render(const void *context, Parser *parser, Buffer *out)
{
    const Export *export = context;
    if (parser->state != GAME_UNREADABLE) {
        export->format->write(&parser->game, &export->options, out);
    } else if (export_is_pgn(export->format) && !parser->raw.too_large) {
        pgn_copy_through(parser->source.text, out);
    }
}

Status export_main(char **argv)
{
    Export export = {.format = &EXPORT_FORMATS[0]};
    Output output;
    Job job = {.render = render, .context = &export, .output = &output};
    const FlagGroup groups[] = {{"Writing", FLAGS, handle_flag, &export}, scan_flags(&job)};
    const Syntax syntax = {
        "export", "Usage: tabiya export [OPTION...] [FILE...]\nNormalise and convert games.\n",
        groups, 2};
    Operands files;
    Status status;
    if (!cli_parse(&syntax, argv, &files, &status)) {
        return status;
    }

    Error error;
    if (!output_open(&output, export.path, &error)) {
        return cli_complain("%s", error.message);
    }
    Totals totals = {0};
    status = scan_files(&job, files, &totals);
    return output_close(&output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}
