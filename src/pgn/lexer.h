/* Cuts PGN into tokens. It allocates nothing: every slice is borrowed from the text. */
#ifndef TABIYA_PGN_LEXER_H
#define TABIYA_PGN_LEXER_H

#include "chess/outcome.h"
#include "game/nag.h"

typedef enum {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_NUMBER,
    TOKEN_WORD, /* a move, if the game is sound */
    TOKEN_NAG,
    TOKEN_MARK, /* a "+" or "e.p." that stands apart from its move */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_PROSE,    /* outside the moves only: a line of ordinary text */
    TOKEN_POSITION, /* between games only: a line of FEN or EPD */
} TokenKind;

static inline bool token_is_remark(TokenKind kind)
{
    return kind == TOKEN_COMMENT || kind == TOKEN_PROSE;
}

typedef enum {
    FLAW_NONE,
    FLAW_UNCLOSED,   /* a comment or tag that never ends */
    FLAW_OPEN_BRACE, /* a comment that holds a '{' with no '}' of its own */
    FLAW_HOLDS_TAGS, /* a comment that holds what looks like the start of a game */
    FLAW_ODD_NAME,   /* a tag whose name holds spaces or signs */
} Flaw;

typedef struct {
    TokenKind kind;
    Flaw flaw;
    Slice text;   /* all of it */
    Slice name;   /* of a tag */
    Slice value;  /* of a tag, still escaped, or of a comment */
    int number;   /* a move number, a Nag or a Result */
    bool is_tidy; /* a tag whose value is known to need no unescaping or cleaning */
} Token;

typedef struct {
    const char *start;
    const char *at;
    const char *end;
    const char *after_tag;    /* where the token after the last tag starts */
    bool needs_more_text;     /* it looked for something as far as the end of the text */
    bool disable_fast_path;   /* see fast/scan.h; for the tests that compare the two ways */
    bool has_simple_comments; /* fast_game_length() has looked inside them all */

    /* How far searches have gone in vain. Not repeating them keeps the time linear. */
    const char *no_padding_until;
    const char *no_prose_until;
} Lexer;

Lexer lexer_new(Slice text);

/* The next token inside a game. */
Token lexer_next(Lexer *lexer);

/* The next token between games, where a line that is not PGN comes whole. */
Token lexer_next_outside(Lexer *lexer);

/* Skips white space and escaped lines. */
void lexer_skip_space(Lexer *lexer);

static inline Slice lexer_rest(const Lexer *lexer)
{
    return slice_between(lexer->at, lexer->end);
}

static inline Token lexer_peek(Lexer lexer)
{
    return lexer_next(&lexer);
}

/* Whether only blanks lie between the start of its line and `place`. */
bool lexer_starts_line(const Lexer *lexer, const char *place);

/* Whether the white space just before `place` holds an empty line. */
bool lexer_follows_blank_line(const Lexer *lexer, const char *place);

/* The first line end at or after `place`, or the end of the text. */
const char *lexer_line_end(const Lexer *lexer, const char *place);

/* The bytes of the dots that start `text`, of which an ellipsis is three. */
size_t lexer_dots_length(Slice text);

/* If `text` starts with a result, in any spelling, its length; otherwise 0. */
size_t lexer_match_result(Slice text, Result *result);

#endif
