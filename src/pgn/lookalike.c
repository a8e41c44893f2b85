/* Games that are legal in two languages. */
#include "pgn/lookalike.h"

#include "chess/setup.h"

bool lookalike_has_foreign_king(const Parser *parser)
{
    return parser->language != LANGUAGE_ENGLISH && !parser->options.language_is_named &&
           piece_from_letter('R', parser->language) == KING;
}

static bool r_is_the_only_letter(Slice text)
{
    Lexer lexer = lexer_new(text);
    bool has_r = false;
    for (Token token = lexer_next(&lexer); token.kind != TOKEN_END; token = lexer_next(&lexer)) {
        if (token.kind == TOKEN_WORD && slice_has(slice_of("KQBN"), token.text.data[0])) {
            return false;
        }
        has_r |= token.kind == TOKEN_WORD && token.text.data[0] == 'R';
    }
    return has_r;
}

/* Only set-up positions are tried, so that ordinary games pay nothing. */
bool lookalike_reads_both_ways(const Parser *parser)
{
    if (position_repeats(&parser->game.start, position_initial()) || parser->state != GAME_WHOLE ||
        parser->options.language_is_named || parser->language != LANGUAGE_ENGLISH ||
        parser->raw.puzzle_layout != NULL || !r_is_the_only_letter(parser->source.text)) {
        return false;
    }

    Parser french = parser_new((ParseOptions){
        .language_is_named = true, .language = LANGUAGE_FRENCH, .drop_comments = true});
    parser_read(&french, &parser->raw);
    bool is_legal = french.state == GAME_WHOLE;
    parser_free(&french);
    return is_legal;
}
