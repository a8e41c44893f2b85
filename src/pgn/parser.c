/* The parser's outer steps: decoding and reporting. */
#include "pgn/parser.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "game/line.h"
#include "io/transcode.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

enum { MOST_DIAGNOSTICS = 100, LONGEST_QUOTE = 40 };

Parser parser_new(ParseOptions options)
{
    return (Parser){.game = game_new(), .options = options};
}

void parser_free(Parser *parser)
{
    game_free(&parser->game);
    diagnostics_free(&parser->diagnostics);
    buffer_free(&parser->decoded);
    buffer_free(&parser->scratch);
    buffer_free(&parser->pending);
    free(parser->lines);
    free(parser->cache);
}

Slice parse_quote(Slice text)
{
    return utf8_prefix(text, LONGEST_QUOTE);
}

void parse_report(Parser *parser, Severity severity, const char *where, const char *format, ...)
{
    bool is_first_error = severity == SEVERITY_ERROR && parser->state == GAME_WHOLE;
    if (is_first_error) {
        parser->state = GAME_DAMAGED;
    }
    if (parser->diagnostics.count == MOST_DIAGNOSTICS) {
        diagnostics_add(&parser->diagnostics, &parser->source, SEVERITY_WARNING, where,
                        "this game has more problems than are listed");
    }
    if (parser->diagnostics.count > MOST_DIAGNOSTICS && !is_first_error) {
        return;
    }

    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    diagnostics_add(&parser->diagnostics, &parser->source, severity, where, buffer_text(&message));
    buffer_free(&message);
}

void parse_check_remark(Parser *parser, const Token *token)
{
    const char *where = token->text.data;
    if (token->kind == TOKEN_PROSE) {
        parse_report(parser, SEVERITY_GUESS, where, "text outside a game is kept as a comment");
    } else if (token->flaw == FLAW_UNCLOSED) {
        parse_report(parser, SEVERITY_ERROR, where,
                     "this comment is never closed: a '}' is missing");
    } else if (token->value.length > PGN_LARGEST_COMMENT) {
        parse_report(parser, SEVERITY_ERROR, where, "this comment is over the limit of %d MiB",
                     PGN_LARGEST_COMMENT / MEBIBYTE);
    } else if (token->flaw == FLAW_OPEN_BRACE) {
        parse_report(parser, SEVERITY_WARNING, where,
                     "this comment holds a '{': is a '}' missing?");
    } else if (token->flaw == FLAW_HOLDS_TAGS) {
        parse_report(parser, SEVERITY_WARNING, where,
                     "this comment holds a game's tags: is a '}' missing?");
    }
}

void parse_hold_comment(Parser *parser, Slice text)
{
    parser->dropped_comment |= parser->options.drop_comments;
    if (!parser->options.drop_comments) {
        buffer_add_slice(&parser->pending, text);
        buffer_add(&parser->pending, "\n\n");
    }
}

void parse_release_comment(Parser *parser, size_t start, NodeId node, CommentPlace place)
{
    if (parser->pending.length > start) {
        parse_keep_comment(parser, node, place, slice_drop(buffer_slice(&parser->pending), start));
        buffer_truncate(&parser->pending, start);
    }
}

static void report_encoding(Parser *parser)
{
    const Encoding *encoding = &parser->raw.encoding;
    if (encoding->certainty == ENCODING_DAMAGED) {
        const char *damage = transcode_find_damage(parser->source.text);
        parse_report(parser, SEVERITY_ERROR, damage != NULL ? damage : parser->source.text.data,
                     "some bytes here make no character in the file's encoding");
        return;
    }

    const char *where = parser->source.text.data;
    while (where < slice_end(parser->source.text) && !ascii_is_high(*where)) {
        where++;
    }
    const char *option = parser->options.is_for_board ? "set encoding=NAME" : "--encoding";
    if (encoding->certainty == ENCODING_GUESSED) {
        parse_report(parser, SEVERITY_GUESS, where,
                     "the text is not UTF-8, and is read as %s; %s names another",
                     encoding->page->name, option);
    } else {
        parse_report(parser, SEVERITY_ERROR, where,
                     "the text is not UTF-8, and its encoding is unclear: name it with %s", option);
    }
}

/* Whether finding the game's end has already checked all that the fast path asks of a comment. That
 * says nothing of decoded text, which may be longer. */
static bool has_simple_comments(const RawGame *raw)
{
    return raw->tags_length > 0 && raw->encoding.page == NULL &&
           raw->bytes.length <= PGN_LARGEST_COMMENT;
}

void parse_begin(Parser *parser, Language language)
{
    game_reset(&parser->game);
    diagnostics_clear(&parser->diagnostics);
    parser->state = GAME_WHOLE;
    parser->dropped_comment = false;
    parser->problem_node = NO_NODE;
    parser->language = language;
    parser->lexer = lexer_new(parser->source.text);
    parser->lexer.disable_fast_path = parser->options.disable_fast_path;
    parser->lexer.has_simple_comments = has_simple_comments(&parser->raw);

    if (parser->raw.too_large) {
        parse_report(parser, SEVERITY_ERROR, parser->source.text.data,
                     "this game is over the limit of %d MiB, and is skipped",
                     PGN_LARGEST_GAME / MEBIBYTE);
        parser->state = GAME_UNREADABLE;
    } else {
        if (parser->raw.encoding.certainty != ENCODING_KNOWN) {
            report_encoding(parser);
        }
        if (parser->raw.puzzle_layout != NULL) {
            parse_puzzle_tags(parser);
        } else {
            parse_header(parser);
        }
    }
    parser->final_position = parser->game.start;
}

void parser_read_tags(Parser *parser, const RawGame *raw)
{
    parser->raw = *raw;
    parser->source = (DiagnosticSource){raw->bytes, raw->place, raw->number};
    if (raw->encoding.page != NULL) {
        buffer_clear(&parser->decoded);
        codepage_decode(raw->encoding.page, raw->bytes, &parser->decoded);
        parser->source.text = buffer_slice(&parser->decoded);
    }
    parse_begin(parser,
                parser->options.language_is_named ? parser->options.language : LANGUAGE_ENGLISH);
}

void parser_read_moves(Parser *parser)
{
    if (parser->state == GAME_UNREADABLE) {
        return;
    }
    if (parser->raw.puzzle_layout != NULL) {
        parse_puzzle_moves(parser);
        return;
    }
    Lexer movetext = parser->lexer;
    parse_movetext(parser);
    if (parser->doubtful_word.length > 0 && !parser->options.language_is_named) {
        parse_in_other_languages(parser, movetext);
    }
    if (parser->options.is_strict) {
        parse_check_strictly(parser);
    }
}

void parser_adopt(Parser *parser, const Game *game)
{
    game_free(&parser->game);
    parser->game = game_clone(game);
    parser->state = GAME_WHOLE;
    parser->problem_node = NO_NODE;
    parser->final_position = line_position(game, line_end(game, ROOT_NODE));
    diagnostics_clear(&parser->diagnostics);
}

void parser_read(Parser *parser, const RawGame *raw)
{
    parser_read_tags(parser, raw);
    parser_read_moves(parser);
}
