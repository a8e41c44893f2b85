/* Reading and writing PGN in memory. */
#include "support/reread.h"

#include "chess/fen.h"
#include "game/tags.h"
#include "pgn/boundary.h"
#include "pgn/writer.h"

static void note_diagnostics(Reread *result, const Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        diagnostic_format(diagnostic, "f", &result->problems);
        result->errors += diagnostic->severity == SEVERITY_ERROR;
        result->warnings += diagnostic->severity != SEVERITY_ERROR;
    }
}

static void note_outline(Reread *result, const Parser *parser)
{
    if (parser->state != GAME_WHOLE) {
        buffer_add(&result->outlines, "broken\n");
        return;
    }
    buffer_printf(&result->outlines, "game %s %zu %s\n", result_text(game_result(&parser->game)),
                  parser->game.node_count - 1, fen_format(&parser->final_position).text);
}

static void note_game(Reread *result, const Parser *parser)
{
    result->games += parser->raw.is_game;
    note_outline(result, parser);
    note_diagnostics(result, &parser->diagnostics);
    if (parser->state == GAME_UNREADABLE) {
        result->unreadable++;
        pgn_copy_through(parser->source.text, &result->pgn);
    } else {
        result->overruns += parser->lexer.at != parser->lexer.end;
        pgn_write(&parser->game, (Omissions){0}, &result->pgn);
    }
}

Reread reread_with(Slice bytes, ParseOptions options, const char *encoding)
{
    Reread result = {0};
    Error error;
    Reader *reader = reader_open(stream_from_memory(bytes), encoding, &error);
    ReadStatus status = READ_FAILED;
    Parser parser = parser_new(options);
    for (RawGame raw;
         reader != NULL && (status = reader_next(reader, &raw, &error)) == READ_GAME;) {
        parser_read(&parser, &raw);
        note_game(&result, &parser);
    }
    if (status == READ_FAILED) {
        result.refused = true;
        buffer_printf(&result.problems, "%s\n", error.message);
    }
    parser_free(&parser);
    reader_close(reader);
    return result;
}

Reread reread(Slice bytes)
{
    return reread_with(bytes, (ParseOptions){0}, NULL);
}

void reread_free(Reread *result)
{
    buffer_free(&result->pgn);
    buffer_free(&result->problems);
    buffer_free(&result->outlines);
}

static bool is_storable(Slice text)
{
    Buffer storable = {0};
    utf8_add_storable(&storable, text);
    bool is_same = slice_same(buffer_slice(&storable), text);
    buffer_free(&storable);
    return is_same;
}

static const char *second_reading_fault(const Reread *first)
{
    Reread second = reread(buffer_slice(&first->pgn));
    const char *fault = NULL;
    if (second.games != first->games) {
        fault = "the export holds another number of games";
    } else if (!slice_same(buffer_slice(&second.pgn), buffer_slice(&first->pgn))) {
        fault = "exporting the export changes it";
    } else if (second.errors > 0 && first->unreadable == 0) {
        fault = "the export has errors";
    }
    reread_free(&second);
    return fault;
}

static bool boundaries_agree(Slice text)
{
    while (text.length > 0) {
        Boundary quick = boundary_find(text);
        Boundary slow = boundary_find_without_fast_path(text);
        if (quick.length != slow.length || quick.lead != slow.lead ||
            quick.is_game != slow.is_game || (quick.needs_more_text && !slow.needs_more_text)) {
            return false;
        }
        text = slice_drop(text, quick.length);
    }
    return true;
}

static bool is_same_without_fast_path(Slice bytes, const Reread *quick)
{
    Reread slow = reread_with(bytes, (ParseOptions){.disable_fast_path = true}, NULL);
    bool is_same = slice_same(buffer_slice(&slow.pgn), buffer_slice(&quick->pgn)) &&
                   slice_same(buffer_slice(&slow.problems), buffer_slice(&quick->problems)) &&
                   slice_same(buffer_slice(&slow.outlines), buffer_slice(&quick->outlines));
    reread_free(&slow);
    return is_same;
}

const char *reread_fault(Slice bytes)
{
    Reread first = reread(bytes);
    const char *fault = NULL;
    if (!is_storable(buffer_slice(&first.pgn))) {
        fault = "the export holds a control character or a stray byte";
    } else if (first.overruns > 0) {
        fault = "the parser and the reader disagree on where a game ends";
    } else if (!boundaries_agree(bytes)) {
        fault = "the shortcuts change where a game ends";
    } else if (!is_same_without_fast_path(bytes, &first)) {
        fault = "the shortcuts change what is read";
    } else if (first.unreadable == 0) {
        /* Text that is copied through is not in export format, and promises nothing more. */
        fault = second_reading_fault(&first);
    }
    reread_free(&first);
    return fault;
}
