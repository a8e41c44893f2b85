/* The table of export formats. */
#include "export/export.h"

#include "base/memory.h"
#include "draw/painter.h"
#include "export/formats.h"
#include "export/pdf/typesetter.h"

const char *const PAPER_NAMES[] = {"a4", "letter", NULL};

static void export_pgn(const Game *game, const ExportOptions *options, Buffer *out)
{
    size_t width = options->line_width > 0 ? options->line_width : PGN_LINE_WIDTH;
    pgn_write_wrapped(game, options->omit, width, out);
}

const ExportFormat EXPORT_FORMATS[] = {
    {.name = "pgn", .purpose = "for chess programs", .needs_comments = true, .write = export_pgn},
    {.name = "fen", .purpose = "the last position", .write = export_fen},
    {.name = "epd", .purpose = "the last position", .write = export_epd},
    {.name = "san", .purpose = "the moves, as Nf3", .write = export_san},
    {.name = "uci", .purpose = "the moves, as g1f3", .write = export_uci},
    {.name = "json", .purpose = "for scripts", .needs_comments = true, .write = export_json},
    {.name = "csv",
     .purpose = "for a spreadsheet",
     .begin = export_csv_header,
     .write = export_csv},
    {.name = "text", .purpose = "to read or mail", .needs_comments = true, .write = export_text},
    {.name = "html",
     .purpose = "a page to replay",
     .needs_comments = true,
     .is_bulky = true,
     .begin = export_html_begin,
     .write = export_html,
     .end = export_html_end},
    {.name = "svg",
     .purpose = "a diagram",
     .needs_comments = true,
     .is_bulky = true,
     .write = export_svg},
    {.name = "png",
     .purpose = "a diagram",
     .needs_comments = true,
     .is_bulky = true,
     .is_image = true,
     .write = export_png},
    {.name = "pdf",
     .purpose = "to print",
     .needs_comments = true,
     .is_bulky = true,
     .has_pages = true,
     .write = export_pdf},
    {.name = "worksheet",
     .purpose = "positions to solve",
     .ending = "pdf",
     .needs_comments = true,
     .is_bulky = true,
     .has_pages = true,
     .write = export_worksheet},
    {.name = "polyglot",
     .purpose = "an opening book",
     .ending = "bin",
     .is_book = true,
     .write = export_polyglot},
};

const size_t EXPORT_FORMAT_COUNT = COUNT_OF(EXPORT_FORMATS);

static bool check_libraries(const ExportFormat *format, Error *error)
{
    return (!format->is_image || painter_check(error)) &&
           (!format->has_pages || typesetter_check(error));
}

const ExportFormat *export_format_named(Slice name, Error *error)
{
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        if (slice_is_ignoring_case(name, EXPORT_FORMATS[i].name)) {
            return check_libraries(&EXPORT_FORMATS[i], error) ? &EXPORT_FORMATS[i] : NULL;
        }
    }

    error_set(error, "there is no format '%.*s'; there are", SLICE_ARGS(name));
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        error_set(error, "%s%s %s", error->message, i > 0 ? "," : "", EXPORT_FORMATS[i].name);
    }
    return NULL;
}

const ExportFormat *export_format_by_ending(Slice name)
{
    Slice ending = {0};
    for (slice_take_until(&name, '.'); name.length > 0;) {
        ending = slice_take_until(&name, '.');
    }
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        if (slice_is_ignoring_case(ending, export_ending(&EXPORT_FORMATS[i]))) {
            return &EXPORT_FORMATS[i];
        }
    }
    return NULL;
}

const ExportFormat *export_other_format_by_ending(const ExportFormat *format, Slice name)
{
    const ExportFormat *suggested = export_format_by_ending(name);
    bool suits = suggested != NULL && strcmp(export_ending(suggested), export_ending(format)) == 0;
    return suits ? NULL : suggested;
}

bool export_holds_one_game(const ExportFormat *format)
{
    return format->write == export_svg || format->is_image;
}

void export_game(const ExportFormat *format, const Game *game, bool is_whole,
                 const ExportOptions *options, Buffer *out)
{
    /* A damaged game's unread moves are in a comment, and must not go with the others. */
    ExportOptions adjusted = *options;
    adjusted.omit.comments &= is_whole;
    format->write(game, &adjusted, out);
}

bool export_parsed(const ExportFormat *format, const Parser *parser, const ExportOptions *options,
                   Buffer *out)
{
    if (parser->state != GAME_UNREADABLE) {
        export_game(format, &parser->game, parser->state == GAME_WHOLE, options, out);
        return true;
    }
    if (!export_is_pgn(format) || parser->raw.too_large) {
        return false;
    }
    pgn_copy_through(parser->source.text, out);
    return true;
}

void export_begin(const ExportFormat *format, Buffer *out)
{
    if (format->begin != NULL) {
        format->begin(out);
    }
}

void export_end(const ExportFormat *format, Buffer *out)
{
    if (format->end != NULL) {
        format->end(out);
    }
}
