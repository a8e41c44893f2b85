/* Movetext: moves, variations, comments and glyphs. After a bad move the rest of its line is kept
 * as a comment, and reading goes on in the line above. */
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/refusal.h"
#include "chess/setup.h"
#include "chess/spelling.h"
#include "game/unread.h"
#include "pgn/boundary.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

static OpenLine *current_line(Parser *parser)
{
    return &parser->lines[parser->depth];
}

static void add_comment(Parser *parser, Slice text)
{
    const OpenLine *line = current_line(parser);
    if (line->awaits_move) {
        parse_hold_comment(parser, text);
    } else {
        parse_keep_comment(parser, line->node, COMMENT_AFTER, text);
    }
}

static void report_too_many_nags(Parser *parser, const char *where)
{
    parse_report(parser, SEVERITY_ERROR, where, "this move is over the limit of %d glyphs",
                 MOST_NAGS);
}

static void add_nag(Parser *parser, NodeId node, Nag nag, const char *where)
{
    if (!game_add_nag(&parser->game, node, nag)) {
        report_too_many_nags(parser, where);
    }
}

static void release_nags(Parser *parser, OpenLine *line, NodeId node)
{
    for (size_t i = 0; i < line->pending_nag_count; i++) {
        add_nag(parser, node, line->pending_nags[i], parser->lexer.at);
    }
    line->pending_nag_count = 0;
}

/* Gives the comment and glyphs that were waiting to the current line's last move. */
static void release_pending(Parser *parser, CommentPlace place)
{
    OpenLine *line = current_line(parser);
    line->awaits_move = false;
    parse_release_comment(parser, line->pending_start, line->node, place);
    release_nags(parser, line, line->node);
}

void parse_close_variation(Parser *parser)
{
    OpenLine *inner = current_line(parser);
    OpenLine *outer = inner - 1;
    if (inner->has_moves) {
        release_pending(parser, COMMENT_AFTER);
        outer->awaits_move = true;
    } else {
        /* The brackets held only remarks, as in "(!)". They count as the outer line's. */
        release_nags(parser, inner, outer->node);
        if (!outer->awaits_move) {
            parse_release_comment(parser, inner->pending_start, outer->node, COMMENT_AFTER);
        }
    }
    parser->depth--;
}

/* `depth` counts the variations opened since the current line was given up. */
static bool ends_line(const Parser *parser, const Token *token, size_t depth)
{
    if (token->kind == TOKEN_RESULT) {
        return parser->depth + depth == 0 || boundary_is_last_result(&parser->lexer);
    }
    return token->kind == TOKEN_END ||
           (token->kind == TOKEN_CLOSE && depth == 0 && parser->depth > 0);
}

/* Keeps the text from `start` up to the lexer's place as a comment. */
static void keep_unread(Parser *parser, const char *start)
{
    const OpenLine *line = current_line(parser);
    if (parser->problem_node == NO_NODE) {
        parser->problem_node = line->node;
    }
    Buffer unread = {0};
    buffer_printf(&unread, UNREAD_LABEL " %d%s %.*s", line->position.move_number,
                  move_number_dots(line->position.turn),
                  SLICE_ARGS(slice_between(start, parser->lexer.at)));
    add_comment(parser, buffer_slice(&unread));
    buffer_free(&unread);
}

/* Keeps the rest of the current line, from `token`, as a comment. Leaves the lexer before the
 * ')' or the result that ends the line. */
static void abandon_line(Parser *parser, Token token)
{
    Lexer *lexer = &parser->lexer;
    const char *start = token.text.data;
    size_t depth = token.kind == TOKEN_OPEN;
    for (token = lexer_next(lexer); !ends_line(parser, &token, depth); token = lexer_next(lexer)) {
        depth += token.kind == TOKEN_OPEN;
        depth -= token.kind == TOKEN_CLOSE && depth > 0;
    }
    lexer->at = token.text.data;
    keep_unread(parser, start);
}

/* The same for the variation that `bracket` opens. The line goes on after it. */
static void abandon_variation(Parser *parser, const Token *bracket)
{
    for (size_t depth = 1; depth > 0;) {
        Token token = lexer_next(&parser->lexer);
        if (ends_line(parser, &token, depth)) {
            parser->lexer.at = token.text.data;
            break;
        }
        depth += token.kind == TOKEN_OPEN;
        depth -= token.kind == TOKEN_CLOSE;
    }
    keep_unread(parser, bracket->text.data);
}

void parse_add_move(Parser *parser, Move move)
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
    line->has_moves = true;
    release_pending(parser, COMMENT_BEFORE);
}

static void refuse_move(Parser *parser, const Token *token, const Spelling *spelling)
{
    const Position *position = &current_line(parser)->position;
    Error reason;
    if (spelling_is_descriptive(token->text)) {
        error_set(&reason, DESCRIPTIVE_REFUSAL);
    } else if (spelling->count > 0) {
        Move move = NO_MOVE;
        const San *used = NULL;
        SanMatch match = spelling_resolve(position, spelling, &move, &used);
        refusal_explain(position, used, match, parser->language, &reason);
    } else if (spelling_read(token->text, LANGUAGE_ENGLISH).count > 0 &&
               parser->language != LANGUAGE_ENGLISH) {
        error_set(&reason, "not a move with %s piece letters", language_name(parser->language));
    } else if (slice_end(token->text) == parser->lexer.end) {
        error_set(&reason, "not a move; the text may be cut short");
    } else {
        error_set(&reason, spelling->off_board ? "that square is off the board" : "not a move");
    }

    parse_report(parser, SEVERITY_ERROR, token->text.data, "%d%s %.*s: %s", position->move_number,
                 move_number_dots(position->turn), SLICE_ARGS(parse_quote(token->text)),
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

    OpenLine *line = current_line(parser);
    line->before = line->position;
    position_play(&line->position, move);
    parse_add_move(parser, move);
    return true;
}

/* In "5. - Nf6" and "5. -- Nf6", on Black's turn, the dashes stand for White's move. */
static bool is_placeholder(Parser *parser, const Token *token)
{
    Slice rest = token->text;
    while (spelling_dash_length(rest) > 0) {
        rest = slice_drop(rest, spelling_dash_length(rest));
    }
    if (rest.length > 0 || current_line(parser)->position.turn != BLACK) {
        return false;
    }
    Slice before = slice_trim(slice_between(parser->lexer.start, token->text.data));
    return before.length > 1 && slice_ends_with(before, ".") &&
           ascii_is_digit(slice_end(before)[-2]) && lexer_peek(parser->lexer).kind == TOKEN_WORD;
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

bool parse_is_blacks_number(const Token *token)
{
    return slice_ends_with(token->text, "...") || slice_ends_with(token->text, "…");
}

/* Numbers are not needed to read a game, but one out of step is how a lost move shows. */
static void read_number(Parser *parser, const Token *token)
{
    OpenLine *line = current_line(parser);
    int offset = token->number - line->position.move_number;
    bool is_bare = ascii_is_digit(slice_end(token->text)[-1]);

    if (!parser->has_numbers && !position_is_initial(&parser->game.start)) {
        /* The FEN's own counter is often left at 1. */
        for (size_t depth = 0; depth <= parser->depth; depth++) {
            parser->lines[depth].number_offset = offset;
        }
    }
    if (offset != line->number_offset && is_bare) {
        refuse_move(parser, token, &(Spelling){0});
        return;
    }
    if (offset != line->number_offset) {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "this is numbered %d, but is move %d", token->number,
                     line->position.move_number + line->number_offset);
    } else if (line->position.turn == WHITE && parse_is_blacks_number(token)) {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "this is numbered as Black's move, but it is White's turn");
    }
    line->number_offset = offset;
    line->awaits_move = true;
    parser->has_numbers = true;
}

static void read_nag(Parser *parser, const Token *token)
{
    OpenLine *line = current_line(parser);
    Nag nag = (Nag)token->number;
    bool is_prefix_symbol = nag_group(nag) == NAG_GROUP_PREFIX && token->text.data[0] != '$';
    bool starts_variation = parser->depth > 0 && !line->has_moves;

    if (ascii_is_letter(token->text.data[0]) && slice_end(token->text) == parser->lexer.end) {
        refuse_move(parser, token, &(Spelling){0}); /* the N of a move that is cut short */
    } else if (!is_prefix_symbol && !starts_variation) {
        add_nag(parser, line->node, nag, token->text.data);
    } else if (line->pending_nag_count < MOST_NAGS) {
        line->pending_nags[line->pending_nag_count++] = nag;
    } else {
        report_too_many_nags(parser, token->text.data);
    }
}

static void refuse_token(Parser *parser, const Token *token, const char *reason)
{
    parse_report(parser, SEVERITY_ERROR, token->text.data, "%s", reason);
    abandon_line(parser, *token);
}

/* The fields are set one by one, since clearing a whole OpenLine first is slow. */
static OpenLine *begin_line(Parser *parser, size_t depth)
{
    parser->depth = depth;
    parser->lines = memory_grow(parser->lines, &parser->line_capacity, depth + 1, sizeof(OpenLine));
    OpenLine *line = current_line(parser);
    line->has_moves = false;
    line->awaits_move = depth > 0;
    line->pending_start = parser->pending.length;
    line->pending_nag_count = 0;
    return line;
}

void parse_open_variation(Parser *parser, const char *bracket)
{
    OpenLine *line = begin_line(parser, parser->depth + 1);
    const OpenLine *outer = line - 1;
    line->node = game_node(&parser->game, outer->alternative)->parent;
    line->alternative = outer->alternative;
    line->position = outer->before;
    line->before = outer->before;
    line->opening = bracket;
    line->number_offset = outer->number_offset;
}

static void open_main_line(Parser *parser)
{
    OpenLine *line = begin_line(parser, 0);
    line->node = ROOT_NODE;
    line->alternative = NO_NODE;
    line->position = parser->game.start;
    line->before = parser->game.start;
    line->opening = NULL;
    line->number_offset = 0;
}

static void read_opening_bracket(Parser *parser, const Token *token)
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
        abandon_variation(parser, token);
        return;
    }

    parse_open_variation(parser, token->text.data);
}

/* In "1. e4, e5; 2. Nf3, Nc6" the standard makes a comment of all but the first two moves. */
static void check_line_comment(Parser *parser, const Token *token)
{
    const OpenLine *line = current_line(parser);
    Lexer inside = lexer_new(token->value);
    Token number = lexer_next(&inside);
    Token word = lexer_next(&inside);
    TokenKind next = lexer_peek(parser->lexer).kind;
    if (number.kind == TOKEN_NUMBER &&
        number.number == line->position.move_number + line->number_offset &&
        word.kind == TOKEN_WORD && spelling_read(word.text, parser->language).count > 0 &&
        (next == TOKEN_END || next == TOKEN_RESULT)) {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "a ';' starts a comment, so the moves after it are not played");
    }
}

/* Within square brackets, books part the variations of one move with semicolons. */
static bool parts_variations(Parser *parser, const Token *token)
{
    const OpenLine *line = current_line(parser);
    return token->text.data[0] == ';' && parser->depth > 0 && line->has_moves &&
           slice_has(slice_of("[;"), *line->opening) &&
           lexer_peek(lexer_new(token->value)).kind == TOKEN_NUMBER;
}

static void read_comment(Parser *parser, const Token *token)
{
    if (parts_variations(parser, token)) {
        parse_close_variation(parser);
        parse_open_variation(parser, token->text.data);
        parser->lexer.at = token->value.data;
        return;
    }
    parse_check_remark(parser, token);
    if (token->text.data[0] == ';') {
        check_line_comment(parser, token);
    }
    add_comment(parser, token->value);
}

static void read_token(Parser *parser, const Token *token)
{
    switch (token->kind) {
    case TOKEN_WORD:
        if (!is_placeholder(parser, token)) {
            read_move(parser, token);
        }
        break;
    case TOKEN_NUMBER:
        read_number(parser, token);
        break;
    case TOKEN_COMMENT:
        read_comment(parser, token);
        break;
    case TOKEN_NAG:
        read_nag(parser, token);
        break;
    case TOKEN_OPEN:
        read_opening_bracket(parser, token);
        break;
    case TOKEN_RESULT: /* inside a variation, it is the annotator's verdict */
        add_comment(parser, token->text);
        break;
    case TOKEN_MARK:
        break;
    case TOKEN_CLOSE:
        if (parser->depth > 0) {
            parse_close_variation(parser);
        } else {
            refuse_token(parser, token,
                         token->text.data[0] == ')' ? "this ')' closes no variation"
                                                    : "this ']' closes no variation");
        }
        break;
    default:
        refuse_token(parser, token, "a tag cannot stand among the moves");
    }
}

static bool ends_movetext(Parser *parser, const Token *token)
{
    if (token->kind == TOKEN_END || token->kind == TOKEN_RESULT) {
        return ends_line(parser, token, 0);
    }
    if (parser->depth > 0 || token->kind == TOKEN_COMMENT) {
        return false;
    }
    return parse_is_odd_result(parser, token) ||
           boundary_is_prose_at(&parser->lexer, token->text.data);
}

void parse_movetext(Parser *parser)
{
    parser->has_numbers = false;
    parser->has_bad_move = false;
    parser->doubtful_word = slice_of("");
    open_main_line(parser);

    if (slice_starts_with(lexer_rest(&parser->lexer), "1.")) {
        parse_fast_moves(parser);
    }
    Token token = lexer_next(&parser->lexer);
    for (; !ends_movetext(parser, &token); token = lexer_next(&parser->lexer)) {
        read_token(parser, &token);
        parse_fast_moves(parser);
    }

    if (parser->depth > 0) {
        parse_report(parser, SEVERITY_ERROR, current_line(parser)->opening,
                     "this variation is never closed: a ')' is missing");
    }
    while (parser->depth > 0) {
        parse_close_variation(parser);
    }
    release_pending(parser, COMMENT_AFTER);
    parser->final_position = parser->lines[0].position;
    parse_ending(parser, parser->lines[0].node, token);
}
