/* Where games end. A game runs to its result and the remarks just after it; without a result, to
 * the next tag, or to a new paragraph that starts again from move 1. */
#include "pgn/boundary.h"

#include "base/ascii.h"

enum { REMEMBERED_TAGS = 64, LOOKAHEAD = 4096, MOST_LINES_AMONG_TAGS = 16 };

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
        if (!token_is_remark(token.kind) && !repeats_result) {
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

/* `ahead` has just read a line of prose that starts at `place`. */
static bool header_goes_on(Lexer ahead, const char *place)
{
    Token token = lexer_next_outside(&ahead);
    bool has_gap = lexer_follows_blank_line(&ahead, place);
    for (int lines = 1; token_is_remark(token.kind) && lines < MOST_LINES_AMONG_TAGS; lines++) {
        has_gap |= lexer_follows_blank_line(&ahead, token.text.data);
        token = lexer_next_outside(&ahead);
    }
    if (token.kind == TOKEN_TAG) {
        return !has_gap && !lexer_follows_blank_line(&ahead, token.text.data);
    }
    return token.kind == TOKEN_NUMBER && token.number == 1;
}

Token boundary_next_in_header(Lexer *lexer)
{
    Token token = lexer_next(lexer);
    if (token.kind != TOKEN_WORD && token.kind != TOKEN_MARK && token.kind != TOKEN_NAG) {
        return token;
    }

    Lexer ahead = *lexer;
    ahead.at = token.text.data;
    Token line = lexer_next_outside(&ahead);
    if (line.kind != TOKEN_PROSE || !header_goes_on(ahead, token.text.data)) {
        return token;
    }
    *lexer = ahead;
    return line;
}

static bool has_blank_line(const Lexer *lexer, const char *after, const char *place)
{
    for (; place > after + 1; place--) {
        if (!ascii_is_space(*place) && lexer_follows_blank_line(lexer, place)) {
            return true;
        }
    }
    return false;
}

/* `*token` is the first tag. Returns the start of the next game, if that comes before any move;
 * otherwise NULL, with `*token` the first of the movetext. */
static const char *skip_tags(Lexer *lexer, Token *token)
{
    TagSection section; /* not zeroed: `names` is large, and this runs for every game */
    section.count = 0;
    section.last_paragraph = NULL;
    section.is_whole = false;
    const char *last_end = token->text.data;
    for (; token->kind == TOKEN_TAG || token_is_remark(token->kind);
         boundary_take_from_header(lexer, token)) {
        if (token->kind != TOKEN_TAG) {
            continue;
        }
        if (has_blank_line(lexer, last_end, token->text.data)) {
            section.last_paragraph = token->text.data;
        }
        last_end = slice_end(token->text);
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

static Token peek_outside_at(Lexer lexer, const char *place)
{
    lexer.at = place;
    return lexer_next_outside(&lexer);
}

bool boundary_is_prose_at(Lexer *lexer, const char *place)
{
    /* A numbered line is more likely a mistyped move, which must be reported as one. */
    if (place < lexer->no_prose_until || !lexer_follows_blank_line(lexer, place) ||
        ascii_is_digit(*place) || slice_has(slice_of("()$"), *place)) {
        return false;
    }

    Lexer ahead = *lexer;
    ahead.at = place;
    Token token = lexer_next_outside(&ahead);
    if (token.kind != TOKEN_PROSE) {
        return false;
    }
    while (token_is_remark(token.kind) && ahead.at - place < LOOKAHEAD / 2) {
        token = lexer_next_outside(&ahead);
    }
    if (token.kind == TOKEN_END || token.kind == TOKEN_TAG) {
        return true;
    }
    lexer->no_prose_until = token.text.data;
    return false;
}

bool boundary_is_last_result(const Lexer *lexer)
{
    Token next = lexer_peek(*lexer);
    return next.kind == TOKEN_END ||
           (next.kind != TOKEN_CLOSE && lexer_follows_blank_line(lexer, next.text.data));
}

/* A variation or a later move just after the result is a fault of this game, not a new one. */
static bool runs_on_after_result(const Lexer *lexer)
{
    Token next = peek_outside_at(*lexer, lexer->at);
    return (next.kind == TOKEN_OPEN || (next.kind == TOKEN_NUMBER && next.number > 1)) &&
           !lexer_follows_blank_line(lexer, next.text.data);
}

/* After `plies` of a main line: a new paragraph from move 1, or a new line as in a list of
 * openings. After just one ply, that may be how Black's move is numbered. */
static bool starts_from_move_one(const Lexer *lexer, Token token, size_t plies)
{
    const char *place = token.text.data;
    if (token.kind != TOKEN_NUMBER || plies == 0 || !slice_is(token.text, "1.")) {
        return false;
    }
    bool is_list = plies > 1 && lexer->after_tag == NULL && lexer_starts_line(lexer, place);
    return (is_list || lexer_follows_blank_line(lexer, place)) &&
           lexer_peek(*lexer).kind == TOKEN_WORD && /* and not "1. ..." */
           peek_outside_at(*lexer, place).kind == TOKEN_NUMBER;
}

static bool ends_with_result(const Lexer *lexer, size_t depth)
{
    return depth == 0 ? !runs_on_after_result(lexer) : boundary_is_last_result(lexer);
}

/* `token` is the first of the movetext. Returns where the next game starts. */
static const char *skip_moves(Lexer *lexer, Token token)
{
    size_t depth = 0;
    size_t plies = 0;
    const char *skipped_to = lexer->at;
    for (;; token = lexer_next(lexer)) {
        if (token.kind == TOKEN_END || token.kind == TOKEN_TAG) {
            return token.text.data;
        }
        if (token.kind == TOKEN_RESULT && ends_with_result(lexer, depth)) {
            return end_of_remarks(lexer);
        }
        if (depth == 0 && starts_from_move_one(lexer, token, plies)) {
            return token.text.data;
        }
        if (depth == 0 && token.kind != TOKEN_COMMENT &&
            boundary_is_prose_at(lexer, token.text.data)) {
            lexer->at = token.text.data;
            if (plies == 0) {
                lexer_next_outside(lexer); /* it stands for the moves, as "+/-" does in a forfeit */
            }
            return end_of_remarks(lexer);
        }

        plies += token.kind == TOKEN_WORD && depth == 0;
        depth += token.kind == TOKEN_OPEN;
        depth -= token.kind == TOKEN_CLOSE && depth > 0;

        /* Below tags, no rule above needs plies to be counted past the first. */
        if (plies > 0 && lexer->after_tag != NULL && lexer->at >= skipped_to &&
            !lexer->disable_fast_path) {
            skipped_to = fast_skip_moves(lexer);
        }
    }
}

/* A position stands alone, unless moves follow it. */
static const char *skip_position(Lexer *lexer)
{
    Lexer ahead = *lexer;
    Token token = lexer_next_outside(&ahead);
    while (token_is_remark(token.kind) && !lexer_follows_blank_line(lexer, token.text.data)) {
        token = lexer_next_outside(&ahead);
    }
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

static Boundary find(Slice text, bool disable_fast_path)
{
    Lexer lexer = lexer_new(text);
    lexer.disable_fast_path = disable_fast_path;
    const char *first_comment = NULL; /* after the last line of prose */
    Token token = lexer_next_outside(&lexer);
    for (; token_is_remark(token.kind); token = lexer_next_outside(&lexer)) {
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
        .needs_more_text = lexer.needs_more_text || lexer.end - lexer.at < LOOKAHEAD,
    };
}

Boundary boundary_find(Slice text)
{
    Boundary simple = {.is_game = true};
    simple.length = fast_game_length(text, &simple.tags_length);
    return simple.length > 0 ? simple : find(text, false);
}

Boundary boundary_find_without_fast_path(Slice text)
{
    return find(text, true);
}
