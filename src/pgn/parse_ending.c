/* The end of a game: its result, told by the tag, the marker and the board, and any remarks. */
#include "game/tags.h"
#include "pgn/parse_steps.h"

bool parse_is_odd_result(const Parser *parser, const Token *token)
{
    Slice odd = parser->odd_result;
    if (odd.length == 0 || token->kind == TOKEN_COMMENT) {
        return false;
    }
    Lexer ahead = parser->lexer;
    ahead.at = token->text.data;
    if (lexer_rest(&ahead).length < odd.length || !slice_same((Slice){ahead.at, odd.length}, odd)) {
        return false;
    }

    ahead.at += odd.length;
    Token next = lexer_next(&ahead);
    while (next.kind == TOKEN_COMMENT) {
        next = lexer_next(&ahead);
    }
    return next.kind == TOKEN_END;
}

static void keep_labelled(Parser *parser, NodeId last, const char *label, Slice text)
{
    buffer_clear(&parser->scratch);
    buffer_printf(&parser->scratch, "%s: %.*s", label, SLICE_ARGS(text));
    parse_keep_comment(parser, last, COMMENT_AFTER, buffer_slice(&parser->scratch));
}

/* A result beats "*". Between two results the tag wins, since it is what lists and filters show. */
static void apply_marker(Parser *parser, NodeId last, const Token *token)
{
    Result marker = (Result)token->number;
    Result tagged = game_result(&parser->game);
    if (marker == tagged) {
        return;
    }

    if (tagged == RESULT_UNKNOWN) {
        game_set_result(&parser->game, marker);
    } else if (marker != RESULT_UNKNOWN) {
        keep_labelled(parser, last, "Result after the moves", slice_of(result_text(marker)));
    }
    if (parser->result_tag != NULL && parser->odd_result.length == 0) {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "the moves end in %s but the Result tag says %s; %s is kept",
                     result_text(marker), result_text(tagged),
                     result_text(game_result(&parser->game)));
    }
}

static void check_against_board(Parser *parser, const char *where)
{
    Result result = game_result(&parser->game);
    Color winner = opponent_of(parser->final_position.turn);
    if (result != RESULT_UNKNOWN && result != result_win_for(winner) &&
        outcome_is_checkmate(&parser->final_position)) {
        parse_report(parser, SEVERITY_WARNING, where,
                     "the result is %s, but %s has given checkmate", result_text(result),
                     color_name(winner));
    }
}

static void read_remarks(Parser *parser, NodeId last)
{
    Lexer *lexer = &parser->lexer;
    for (Token token = lexer_next_outside(lexer); token.kind != TOKEN_END;
         token = lexer_next_outside(lexer)) {
        if (token_is_remark(token.kind)) {
            parse_check_remark(parser, &token);
            parse_keep_comment(parser, last, COMMENT_AFTER, token.value);
        } else if (token.kind == TOKEN_RESULT) {
            apply_marker(parser, last, &token);
        } else {
            parse_report(parser, SEVERITY_ERROR, token.text.data,
                         "this comes after the end of the game");
            keep_labelled(parser, last, "Unread", slice_between(token.text.data, lexer->end));
            lexer->at = lexer->end;
            return;
        }
    }
}

/* Some programs never write one. Their games still end with a blank line. */
static void report_missing_marker(Parser *parser, const char *where)
{
    if (lexer_follows_blank_line(&parser->lexer, parser->lexer.at)) {
        parse_report(parser, SEVERITY_GUESS, where,
                     "no result follows the moves, so the Result tag is used");
    } else {
        parse_report(parser, SEVERITY_WARNING, where,
                     "no result follows the moves: is the game cut short?");
    }
}

void parse_ending(Parser *parser, NodeId last, Token token)
{
    const char *where = slice_end(slice_trim(slice_between(parser->lexer.start, token.text.data)));
    if (token.kind == TOKEN_RESULT) {
        where = token.text.data;
        apply_marker(parser, last, &token);
    } else if (parse_is_odd_result(parser, &token)) {
        parser->lexer.at = token.text.data + parser->odd_result.length;
    } else {
        parser->lexer.at = token.text.data;
        if (parser->result_tag != NULL && parser->state == GAME_WHOLE) {
            report_missing_marker(parser, where);
        }
    }

    if (parser->odd_result.length > 0) {
        parse_report(parser, SEVERITY_WARNING, parser->result_tag,
                     "'%.*s' is not a result that PGN allows, and is kept as a comment",
                     SLICE_ARGS(parse_quote(parser->odd_result)));
        keep_labelled(parser, last, "Result", parser->odd_result);
    }
    read_remarks(parser, last);
    check_against_board(parser, where);
}
