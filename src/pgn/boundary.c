/* Where games end. A game runs to its result and the remarks just after it; without a result, to
 * the next tag, or to a new paragraph that starts again from move 1. */
#include "pgn/boundary.h"

#include "base/ascii.h"

enum { REMEMBERED_TAGS = 64, LOOKAHEAD = 4096 };

static bool is_remark(TokenKind kind)
{
    return kind == TOKEN_COMMENT || kind == TOKEN_PROSE;
}

/* After a game's last token. Remarks up to a blank line are its own, and so are all that no game
 * follows. Returns where the next game starts. */
static const char *end_of_remarks(Lexer *lexer)
{
    const char *next_paragraph = NULL;
    for (;;) {
        Token token = lexer_next_outside(lexer);
        if (token.kind == TOKEN_END) {
            return lexer->end;
        }
        if (next_paragraph == NULL && lexer_follows_blank_line(lexer, token.text.data)) {
            next_paragraph = token.text.data;
        }
        bool repeats_result = token.kind == TOKEN_RESULT && next_paragraph == NULL;
        if (!is_remark(token.kind) && !repeats_result) {
            return next_paragraph != NULL ? next_paragraph : token.text.data;
        }
    }
}

typedef struct {
    Slice names[REMEMBERED_TAGS];
    size_t count;
    const char *last_paragraph; /* the last tag that follows a blank line */
    bool is_whole;              /* it has a Result or a FEN, so could be a game by itself */
} TagSection;

/* A game may be all tags. The next one shows itself by repeating a name. */
static bool repeats_tag(const TagSection *section, Slice name)
{
    /* Without a blank line, only a section's usual first tag is taken for a new start. */
    size_t compared =
        section->last_paragraph != NULL || slice_is(name, "Event") ? section->count : 1;
    for (size_t i = 0; i < compared && i < section->count; i++) {
        if (slice_same_ignoring_case(section->names[i], name)) {
            return true;
        }
    }
    return false;
}

/* `*token` is the first tag. Returns the start of the next game, if that comes before any move;
 * otherwise NULL, with `*token` the first of the movetext. */
static const char *skip_tags(Lexer *lexer, Token *token)
{
    TagSection section;
    section.count = 0;
    section.last_paragraph = NULL;
    section.is_whole = false;
    for (; token->kind == TOKEN_TAG || token->kind == TOKEN_COMMENT; *token = lexer_next(lexer)) {
        if (token->kind != TOKEN_TAG) {
            continue;
        }
        if (section.count > 0 && lexer_follows_blank_line(lexer, token->text.data)) {
            section.last_paragraph = token->text.data;
        }
        if (repeats_tag(&section, token->name)) {
            return section.last_paragraph != NULL ? section.last_paragraph : token->text.data;
        }
        if (section.is_whole && section.last_paragraph == token->text.data &&
            slice_is(token->name, "Event")) {
            return token->text.data;
        }
        section.is_whole |= slice_is(token->name, "Result") || slice_is(token->name, "FEN");
        if (section.count < REMEMBERED_TAGS) {
            section.names[section.count++] = token->name;
        }
    }
    return NULL;
}

bool boundary_is_prose_at(const Lexer *lexer, const char *place)
{
    if (!lexer_follows_blank_line(lexer, place)) {
        return false;
    }

    Lexer ahead = *lexer;
    ahead.at = place;
    Token token = lexer_next_outside(&ahead);
    /* A numbered line is more likely a mistyped move, which must be reported as one. */
    if (token.kind != TOKEN_PROSE || ascii_is_digit(*place) || slice_has(slice_of("()$"), *place)) {
        return false;
    }
    while (is_remark(token.kind) && ahead.at - place < LOOKAHEAD / 2) {
        token = lexer_next_outside(&ahead);
    }
    return token.kind == TOKEN_END || token.kind == TOKEN_TAG;
}

static bool starts_from_move_one(const Lexer *lexer, Token token)
{
    if (token.kind != TOKEN_NUMBER || !slice_is(token.text, "1.") ||
        !lexer_follows_blank_line(lexer, token.text.data)) {
        return false;
    }
    return lexer_peek(*lexer).kind == TOKEN_WORD; /* and not "1. ..." */
}

/* `token` is the first of the movetext. Returns where the next game starts. */
static const char *skip_moves(Lexer *lexer, Token token)
{
    size_t depth = 0;
    bool has_moves = false;
    for (;; token = lexer_next(lexer)) {
        if (token.kind == TOKEN_END || token.kind == TOKEN_TAG) {
            return token.text.data;
        }
        if (depth == 0 && token.kind == TOKEN_RESULT) {
            return end_of_remarks(lexer);
        }
        if (depth == 0 && has_moves && starts_from_move_one(lexer, token)) {
            return token.text.data;
        }
        if (depth == 0 && token.kind != TOKEN_COMMENT &&
            boundary_is_prose_at(lexer, token.text.data)) {
            lexer->at = token.text.data;
            return end_of_remarks(lexer);
        }

        has_moves |= token.kind == TOKEN_WORD;
        depth += token.kind == TOKEN_OPEN;
        depth -= token.kind == TOKEN_CLOSE && depth > 0;
    }
}

/* A position stands alone, unless moves follow it. */
static const char *skip_position(Lexer *lexer)
{
    Lexer ahead = *lexer;
    Token token = lexer_next_outside(&ahead);
    if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_WORD) {
        return end_of_remarks(lexer);
    }
    *lexer = ahead;
    return skip_moves(lexer, token);
}

static const char *skip_game(Lexer *lexer, Token first)
{
    if (first.kind == TOKEN_POSITION) {
        return skip_position(lexer);
    }
    const char *next_game = first.kind == TOKEN_TAG ? skip_tags(lexer, &first) : NULL;
    return next_game != NULL ? next_game : skip_moves(lexer, first);
}

Boundary boundary_find(Slice text)
{
    Lexer lexer = lexer_new(text);
    const char *first_comment = NULL; /* after the last line of prose */
    Token token = lexer_next_outside(&lexer);
    for (; is_remark(token.kind); token = lexer_next_outside(&lexer)) {
        if (token.kind == TOKEN_PROSE || first_comment == NULL) {
            first_comment = token.kind == TOKEN_COMMENT ? token.text.data : NULL;
        }
    }

    /* A comment above tags is about the file, but one before bare moves is about the game. */
    const char *start =
        token.kind != TOKEN_TAG && first_comment != NULL ? first_comment : token.text.data;
    const char *end = skip_game(&lexer, token);
    return (Boundary){
        .length = (size_t)(end - text.data),
        .lead = (size_t)(start - text.data),
        .is_game = token.kind != TOKEN_END,
        .starved = lexer.starved || lexer.end - lexer.at < LOOKAHEAD,
    };
}
