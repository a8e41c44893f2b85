/* Movetext: moves, variations, comments and glyphs. After a bad move the rest of its line is kept
 * as a comment, and reading goes on in the line above. */
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/refusal.h"
#include "chess/setup.h"
#include "chess/spelling.h"
#include "pgn/boundary.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

static OpenLine *current_line(Parser *parser)
{
    return &parser->lines[parser->depth];
}

/* A comment that leads a move waits in the root's unused place until the move exists. Each open
 * line has its own. */
static TextId *waiting_room(Parser *parser)
{
    return &parser->game.nodes[ROOT_NODE].comments[COMMENT_BEFORE];
}

static void add_comment(Parser *parser, Slice text)
{
    OpenLine *line = current_line(parser);
    if (!line->awaits_move) {
        parse_keep_comment(parser, line->node, COMMENT_AFTER, text);
        return;
    }
    *waiting_room(parser) = line->pending_comment;
    parse_keep_comment(parser, ROOT_NODE, COMMENT_BEFORE, text);
    line->pending_comment = *waiting_room(parser);
    *waiting_room(parser) = 0;
}

/* A copy of the current line's waiting comment, which is then no longer waiting. */
static Slice take_pending_comment(Parser *parser)
{
    OpenLine *line = current_line(parser);
    buffer_clear(&parser->scratch);
    for (Slice rest = slice_of(game_text(&parser->game, line->pending_comment)); rest.length > 0;) {
        buffer_add_slice(&parser->scratch, slice_take_until(&rest, '\n'));
        buffer_add(&parser->scratch, "\n\n");
    }
    line->pending_comment = 0;
    return buffer_slice(&parser->scratch);
}

static void add_nag(Parser *parser, NodeId node, Nag nag, const char *where)
{
    if (!game_add_nag(&parser->game, node, nag)) {
        parse_report(parser, SEVERITY_ERROR, where, "this move is over the limit of %d glyphs",
                     MOST_NAGS);
    }
}

/* No move has come for the comment and glyph that were waiting, so the last move takes them. */
static void settle_pending(Parser *parser)
{
    OpenLine *line = current_line(parser);
    line->awaits_move = false;
    if (line->pending_comment != 0) {
        add_comment(parser, take_pending_comment(parser));
    }
    if (line->pending_nag != 0) {
        add_nag(parser, line->node, line->pending_nag, parser->lexer.at);
        line->pending_nag = 0;
    }
}

static void close_variation(Parser *parser)
{
    bool is_empty = !current_line(parser)->has_moves;
    if (!is_empty) {
        settle_pending(parser);
    }
    Slice comment = take_pending_comment(parser);
    parser->depth--;
    current_line(parser)->awaits_move |= !is_empty;
    add_comment(parser, comment);
}

/* Keeps the rest of the current line, from `token`, as a comment. Leaves the lexer before the
 * ')' or the result that ends the line. */
static void abandon_line(Parser *parser, Token token)
{
    Lexer *lexer = &parser->lexer;
    const char *start = token.text.data;
    size_t depth = token.kind == TOKEN_OPEN;
    for (token = lexer_next(lexer); token.kind != TOKEN_END; token = lexer_next(lexer)) {
        if (depth == 0 && token.kind == (parser->depth > 0 ? TOKEN_CLOSE : TOKEN_RESULT)) {
            break;
        }
        depth += token.kind == TOKEN_OPEN;
        depth -= token.kind == TOKEN_CLOSE && depth > 0;
    }
    lexer->at = token.text.data;

    const OpenLine *line = current_line(parser);
    if (parser->problem_node == NO_NODE) {
        parser->problem_node = line->node;
    }
    Buffer unread = {0};
    buffer_printf(&unread, "Unread: %d%s %.*s", line->position.move_number,
                  line->position.turn == WHITE ? "." : "...",
                  SLICE_ARGS(slice_between(start, lexer->at)));
    add_comment(parser, buffer_slice(&unread));
    buffer_free(&unread);
}

static void play(Parser *parser, Move move)
{
    OpenLine *line = current_line(parser);
    Game *game = &parser->game;
    if (line->has_moves || parser->depth == 0) {
        line->node = game_add_move(game, line->node, move);
    } else {
        OpenLine *outer = line - 1;
        line->node = game_add_alternative(game, outer->alternative, move);
        outer->alternative = line->node;
    }

    line->alternative = line->node;
    line->before = line->position;
    position_play(&line->position, move);
    line->has_moves = true;
    line->awaits_move = false;
    game->nodes[line->node].comments[COMMENT_BEFORE] = line->pending_comment;
    line->pending_comment = 0;
    if (line->pending_nag != 0) {
        game_add_nag(game, line->node, line->pending_nag);
        line->pending_nag = 0;
    }
}

static void refuse_move(Parser *parser, const Token *token, const Spelling *spelling)
{
    const Position *position = &current_line(parser)->position;
    Error reason;
    if (spelling->count > 0) {
        Move move = NO_MOVE;
        const San *used = NULL;
        SanMatch match = spelling_resolve(position, spelling, &move, &used);
        refusal_explain(position, used, match, parser->language, &reason);
    } else if (slice_end(token->text) == parser->lexer.end) {
        error_set(&reason, "not a move; the text may be cut short");
    } else {
        error_set(&reason, spelling->off_board ? "that square is off the board" : "not a move");
    }

    parse_report(parser, SEVERITY_ERROR, token->text.data, "%d%s %.*s: %s", position->move_number,
                 position->turn == WHITE ? "." : "...", SLICE_ARGS(parse_quote(token->text)),
                 reason.message);
    if (!parser->has_bad_move) {
        parser->doubtful_word = token->text;
    }
    parser->has_bad_move = true;
    abandon_line(parser, *token);
}

/* The move is legal, but may not be the one that the writer meant. */
static void check_spelling(Parser *parser, const Token *token, const San *san, Move move)
{
    const Position *position = &current_line(parser)->position;
    if (san->capture && position_victim(position, move) == NO_PIECE) {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "%.*s is marked as a capture, but %s is empty", SLICE_ARGS(token->text),
                     square_name(move_to(move)));
    } else if (san->piece == BISHOP && token->text.data[0] == 'b') {
        parse_report(parser, SEVERITY_GUESS, token->text.data,
                     "a small b is read as a bishop where no pawn can make the move");
    }
    if (token->text.data[0] == 'P' && parser->doubtful_word.length == 0) {
        parser->doubtful_word = token->text;
    }
}

static bool try_move(Parser *parser, const Token *token, const Spelling *spelling)
{
    Move move = NO_MOVE;
    const San *used = NULL;
    if (spelling->count == 0 ||
        spelling_resolve(&current_line(parser)->position, spelling, &move, &used) != SAN_FOUND) {
        return false;
    }
    check_spelling(parser, token, used, move);
    play(parser, move);
    return true;
}

static void read_move(Parser *parser, const Token *token)
{
    if (parser->game.node_count > PGN_MOST_MOVES) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this game is over the limit of %d moves", PGN_MOST_MOVES);
        abandon_line(parser, *token);
        return;
    }

    Spelling spelling = spelling_read(token->text, parser->language);
    if (try_move(parser, token, &spelling)) {
        return;
    }
    if (slice_ends_with(token->text, "N")) {
        Spelling without_mark =
            spelling_read((Slice){token->text.data, token->text.length - 1}, parser->language);
        if (try_move(parser, token, &without_mark)) {
            add_nag(parser, current_line(parser)->node, NAG_NOVELTY, token->text.data);
            return;
        }
    }
    refuse_move(parser, token, &spelling);
}

/* Numbers are not needed to read a game, but one out of step is how a lost move shows. */
static void read_number(Parser *parser, const Token *token)
{
    OpenLine *line = current_line(parser);
    int offset = token->number - line->position.move_number;
    bool has_dots = !ascii_is_digit(slice_end(token->text)[-1]);
    bool may_renumber = !parser->has_numbers && !position_is_initial(&parser->game.start);

    if (offset != parser->number_offset && !may_renumber) {
        if (!has_dots) {
            refuse_move(parser, token, &(Spelling){0});
            return;
        }
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "this is numbered %d, but is move %d", token->number,
                     line->position.move_number + parser->number_offset);
    }
    parser->number_offset = offset;
    parser->has_numbers = true;
    line->awaits_move = true;
}

static void read_nag(Parser *parser, const Token *token)
{
    OpenLine *line = current_line(parser);
    Nag nag = (Nag)token->number;
    bool is_prefix_symbol = nag_group(nag) == NAG_GROUP_PREFIX && token->text.data[0] != '$';
    bool starts_variation = parser->depth > 0 && !line->has_moves;
    if ((is_prefix_symbol || starts_variation) && line->pending_nag == 0) {
        line->pending_nag = nag;
    } else {
        add_nag(parser, line->node, nag, token->text.data);
    }
}

static void open_variation(Parser *parser, const Token *token)
{
    if (parser->depth == PGN_DEEPEST_VARIATION) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "variations are nested past the limit of %d", PGN_DEEPEST_VARIATION);
        abandon_line(parser, *token);
        return;
    }
    if (current_line(parser)->alternative == NO_NODE) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this variation comes before any move that it could replace");
        abandon_line(parser, *token);
        return;
    }

    parser->depth++;
    parser->lines =
        memory_grow(parser->lines, &parser->line_capacity, parser->depth + 1, sizeof(OpenLine));
    const OpenLine *outer = current_line(parser) - 1;
    *current_line(parser) = (OpenLine){
        .node = game_node(&parser->game, outer->alternative)->parent,
        .alternative = outer->alternative,
        .position = outer->before,
        .before = outer->before,
        .opening = token->text.data,
        .awaits_move = true,
    };
}

static void read_token(Parser *parser, const Token *token)
{
    switch (token->kind) {
    case TOKEN_WORD:
        read_move(parser, token);
        break;
    case TOKEN_NUMBER:
        read_number(parser, token);
        break;
    case TOKEN_COMMENT:
        parse_check_remark(parser, token);
        add_comment(parser, token->value);
        break;
    case TOKEN_NAG:
        read_nag(parser, token);
        break;
    case TOKEN_OPEN:
        open_variation(parser, token);
        break;
    case TOKEN_RESULT: /* inside a variation, it is the annotator's verdict */
        add_comment(parser, token->text);
        break;
    case TOKEN_MARK:
        break;
    default:
        if (token->kind == TOKEN_CLOSE && parser->depth > 0) {
            close_variation(parser);
        } else {
            parse_report(parser, SEVERITY_ERROR, token->text.data,
                         token->kind == TOKEN_CLOSE ? "this ')' closes no variation"
                                                    : "a tag cannot stand among the moves");
            abandon_line(parser, *token);
        }
    }
}

static bool ends_movetext(const Parser *parser, const Token *token)
{
    if (token->kind == TOKEN_END) {
        return true;
    }
    if (parser->depth > 0) {
        return token->kind == TOKEN_RESULT && lexer_peek(parser->lexer).kind == TOKEN_END;
    }
    return token->kind == TOKEN_RESULT || parse_is_odd_result(parser, token) ||
           (token->kind != TOKEN_COMMENT && boundary_is_prose_at(&parser->lexer, token->text.data));
}

void parse_movetext(Parser *parser)
{
    parser->depth = 0;
    parser->number_offset = 0;
    parser->has_numbers = false;
    parser->has_bad_move = false;
    parser->doubtful_word = slice_of("");
    parser->lines = memory_grow(parser->lines, &parser->line_capacity, 1, sizeof(OpenLine));
    parser->lines[0] =
        (OpenLine){.node = ROOT_NODE, .alternative = NO_NODE, .position = parser->game.start};

    Token token = lexer_next(&parser->lexer);
    for (; !ends_movetext(parser, &token); token = lexer_next(&parser->lexer)) {
        read_token(parser, &token);
    }

    if (parser->depth > 0) {
        parse_report(parser, SEVERITY_ERROR, current_line(parser)->opening,
                     "this variation is never closed: a ')' is missing");
    }
    while (parser->depth > 0) {
        close_variation(parser);
    }
    settle_pending(parser);
    parser->final_position = parser->lines[0].position;
    parse_ending(parser, parser->lines[0].node, token);
}
