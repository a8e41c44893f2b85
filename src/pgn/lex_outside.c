/* Text between games, where a line may be a title, a position, or a game without tags. */
#include "base/ascii.h"
#include "chess/fen.h"
#include "chess/spelling.h"
#include "pgn/lex_tag.h"
#include "pgn/lexer.h"

enum { SAMPLED_WORDS = 6, SAMPLED_BYTES = 200 };

static bool is_move_in_any_language(Slice word)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        Spelling spelling = spelling_read(word, (Language)language);
        const San *san = &spelling.readings[0];
        /* Dashes make rules between games, and "de" and "cd" are words. */
        if (spelling.count > 0 && san->kind != SAN_PASS && !bitboard_has_several(san->targets)) {
            return true;
        }
    }
    return false;
}

static bool is_pass(Slice word)
{
    Spelling spelling = spelling_read(word, LANGUAGE_ENGLISH);
    return spelling.count > 0 && spelling.readings[0].kind == SAN_PASS;
}

/* "A1" and "1858" are headings, though each could be a move. */
static bool is_heading(Slice word)
{
    bool is_year = word.data[0] >= '1' && word.data[0] <= '9';
    return is_year ||
           (word.length == 2 && ascii_is_upper(word.data[0]) && ascii_is_digit(word.data[1]));
}

static Lexer sample_of(const Lexer *lexer)
{
    Slice sample = lexer_rest(lexer);
    sample.length = sample.length < SAMPLED_BYTES ? sample.length : SAMPLED_BYTES;
    return lexer_new(sample);
}

/* A glyph on the first position, as in "$201 {A diagram}", and not "$200 for the winner". */
static bool is_opening_glyph(const Lexer *lexer)
{
    if (*lexer->at != '$') {
        return false;
    }
    Lexer words = sample_of(lexer);
    Token token = lexer_next(&words);
    while (token.kind == TOKEN_NAG) {
        token = lexer_next(&words);
    }
    return token.kind == TOKEN_COMMENT || token.kind == TOKEN_RESULT;
}

/* Moves are what a line starts with, and are most of its first few words; after a move number,
 * half of them will do. */
static bool looks_like_movetext(const Lexer *lexer)
{
    Lexer words = sample_of(lexer);
    const char *line_end = lexer_line_end(&words, words.at);

    int moves = 0;
    int others = 0;
    bool is_numbered = false;
    while (moves + others < SAMPLED_WORDS) {
        Token token = lexer_next(&words);
        bool has_words = moves + others > 0;
        bool is_past_line = token.text.data > line_end && (has_words || !is_numbered);
        if (token.kind == TOKEN_END || token.kind == TOKEN_TAG || is_past_line) {
            break;
        }

        is_numbered |= token.kind == TOKEN_NUMBER && !has_words;
        if (token.kind != TOKEN_WORD || (has_words && is_pass(token.text))) {
            continue;
        }
        if (is_numbered ? is_move_in_any_language(token.text) || spelling_is_descriptive(token.text)
                        : is_move_in_any_language(token.text) && !is_heading(token.text)) {
            moves++;
        } else if (has_words || is_numbered) {
            others++;
        } else {
            return false;
        }
    }
    return moves > others || (is_numbered && moves > 0 && moves == others);
}

static bool follows_comment(const Lexer *lexer)
{
    const char *at = lexer->at;
    while (at > lexer->start && ascii_is_blank(at[-1])) {
        at--;
    }
    return at > lexer->start && at[-1] == '}';
}

/* A game with nothing but its result, and perhaps comments. */
static bool is_lone_result(const Lexer *lexer)
{
    Result result = RESULT_UNKNOWN;
    const char *after = lexer->at + lexer_match_result(lexer_rest(lexer), &result);
    if (after == lexer->at || !(lexer_starts_line(lexer, lexer->at) || follows_comment(lexer))) {
        return false;
    }
    while (after < lexer->end && ascii_is_blank(*after)) {
        after++;
    }
    return after == lexer->end || ascii_is_line_end(*after) || *after == '{';
}

static Token take_line(Lexer *lexer, TokenKind kind)
{
    const char *start = lexer->at++;
    while (lexer->at < lexer->end && !ascii_is_line_end(*lexer->at) &&
           !lex_tag_starts_at(lexer, lexer->at)) {
        lexer->at++;
    }
    Slice line = slice_trim(slice_between(start, lexer->at));
    return (Token){.kind = kind, .text = line, .value = line};
}

Token lexer_next_outside(Lexer *lexer)
{
    lexer_skip_space(lexer);
    if (lexer->at == lexer->end || *lexer->at == '{' || *lexer->at == ';') {
        return lexer_next(lexer);
    }

    Token token;
    if (*lexer->at == '[' && lex_tag(lexer, &token)) {
        return token;
    }
    if (fen_looks_like(lexer_rest(lexer))) {
        return take_line(lexer, TOKEN_POSITION);
    }
    bool is_game = looks_like_movetext(lexer) || is_lone_result(lexer) || is_opening_glyph(lexer);
    return is_game ? lexer_next(lexer) : take_line(lexer, TOKEN_PROSE);
}
