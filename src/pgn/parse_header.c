/* A game's header: the text above it, and its tags. */
#include "base/ascii.h"
#include "game/tags.h"
#include "pgn/boundary.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

typedef struct {
    size_t count;    /* repeated ones included */
    bool are_usual;  /* all of them had their usual names */
    const char *fen; /* where these two were found, or NULL */
    const char *variant;
} TagsSeen;

static Slice unescape(Slice value, Buffer *scratch)
{
    if (!slice_has(value, '\\')) {
        return value;
    }
    buffer_clear(scratch);
    for (size_t i = 0; i < value.length; i++) {
        /* Any other backslash is an ordinary character, as in a Windows path. */
        Slice rest = slice_drop(value, i);
        if (slice_starts_with(rest, "\\\"") || slice_starts_with(rest, "\\\\")) {
            i++;
        }
        buffer_add_char(scratch, value.data[i]);
    }
    return buffer_slice(scratch);
}

/* Turns any spelling of a result into the standard one. Other values are set aside. */
static Slice standard_result(Parser *parser, const Token *token)
{
    Slice value = slice_trim(token->value);
    Result result = RESULT_UNKNOWN;
    parser->result_tag = token->text.data;
    if (lexer_match_result(value, &result) == value.length) {
        return slice_of(result_text(result));
    }
    if (slice_is(value, "=") || slice_is(value, "=-=") || slice_is_ignoring_case(value, "draw") ||
        slice_is_ignoring_case(value, "remis")) {
        result = RESULT_DRAW;
    } else if (!slice_is(value, "?")) {
        parser->odd_result = value;
    }
    return slice_of(result_text(result));
}

static void replace_repeated_tag(Parser *parser, const Token *token, Slice name, Slice value)
{
    Game *game = &parser->game;
    size_t index = game_find_tag(game, name);
    TextId old_value = game->tags[index].value;
    game_set_tag(game, name, value);
    if (strcmp(game_text(game, old_value), game_tag_value(game, index)) == 0) {
        return;
    }

    Buffer note = {0};
    buffer_printf(&note, "%.*s: %s", SLICE_ARGS(name), game_text(game, old_value));
    parse_hold_comment(parser, buffer_slice(&note));
    parse_report(parser, SEVERITY_WARNING, token->text.data,
                 "the %.*s tag is repeated; its earlier value is kept as a comment",
                 SLICE_ARGS(name));
    buffer_free(&note);
}

static bool is_within_limits(Parser *parser, const Token *token, size_t count)
{
    if (token->value.length > PGN_LARGEST_TAG) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this tag is over the limit of %d KiB", PGN_LARGEST_TAG / 1024);
        return false;
    }
    if (count > MOST_TAGS) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this game is over the limit of %d tags", MOST_TAGS);
        return false;
    }
    return true;
}

/* "White Elo" becomes "WhiteElo". The result is in `mended`. */
static Slice mend_name(Parser *parser, const Token *token, Buffer *mended)
{
    for (Slice rest = token->name; rest.length > 0;) {
        Codepoint character = utf8_take(&rest);
        if (character >= 0x80 || character == '_') {
            buffer_add_char(mended, '_');
        } else if (ascii_is_alnum((char)character)) {
            buffer_add_char(mended, (char)character);
        }
    }
    parse_report(parser, SEVERITY_GUESS, token->text.data,
                 "'%.*s' is not a name that a tag may have, and is read as %s",
                 SLICE_ARGS(token->name), buffer_text(mended));
    return buffer_slice(mended);
}

static void report_unclosed_tag(Parser *parser, const Token *token)
{
    if (slice_end(token->text) == parser->lexer.end) {
        parse_report(parser, SEVERITY_ERROR, token->text.data, "the text is cut short in this tag");
    } else {
        parse_report(parser, SEVERITY_WARNING, token->text.data,
                     "this tag is not closed; its value is taken to end with the line");
    }
}

static void read_tag(Parser *parser, const Token *token, TagsSeen *seen)
{
    if (!is_within_limits(parser, token, ++seen->count)) {
        parser->state = GAME_UNREADABLE;
        return;
    }
    if (token->flaw == FLAW_UNCLOSED) {
        report_unclosed_tag(parser, token);
    }

    Buffer mended = {0};
    Slice name = token->flaw == FLAW_ODD_NAME ? mend_name(parser, token, &mended) : token->name;
    name = tag_standard_name(name);
    Slice value = token->value;
    if (slice_is(name, "Result")) {
        value = standard_result(parser, token);
    } else if (!token->is_tidy) {
        value = unescape(value, &parser->scratch);
    }
    if (slice_is(name, "FEN")) {
        seen->fen = token->text.data;
    } else if (slice_is(name, "Variant")) {
        seen->variant = token->text.data;
    }

    if (game_find_tag(&parser->game, name) < parser->game.tag_count) {
        replace_repeated_tag(parser, token, name, value);
    } else if (token->is_tidy) {
        game_append_tidy_tag(&parser->game, name, value);
    } else {
        game_append_tag(&parser->game, name, value);
    }
    if (mended.data != NULL) {
        buffer_free(&mended);
    }
}

static void hold_remark(Parser *parser, const Token *token)
{
    parse_check_remark(parser, token);
    parse_hold_comment(parser, token->value);
}

/* Returns the first token that is not a remark. */
static Token read_remarks(Parser *parser)
{
    Token token = lexer_next_outside(&parser->lexer);
    for (; token_is_remark(token.kind); token = lexer_next_outside(&parser->lexer)) {
        hold_remark(parser, &token);
    }
    return token;
}

/* Whether read_tag() does no more with a tidy tag of this name than to add it, or as a result. The
 * value of a Variant must be looked at too. */
static bool is_ordinary_name(Slice name)
{
    return slice_same(tag_standard_name(name), name) &&
           (!tag_defines_start(name) || slice_is(name, "Variant"));
}

static bool learn_usual_name(Parser *parser, Slice name, Block padded, size_t index)
{
    if (index == MOST_USUAL_TAGS || !is_ordinary_name(name) ||
        game_find_tag(&parser->game, name) < parser->game.tag_count) {
        return false;
    }
    memcpy(parser->usual_tags.names[index], &padded, sizeof padded);
    parser->usual_tags.count = index + 1;
    return true;
}

/* A file's games mostly start with the same tags in the same order. A name that stands where it
 * did in the last game, as do all before it, is known to be ordinary and not repeated. */
static ALWAYS_INLINE bool is_usual_name(Parser *parser, Slice name, size_t index)
{
    const UsualTags *usual = &parser->usual_tags;
    Block padded = block_load(name.data) & block_load(block_prefix_mask(name.length));
    return (index < usual->count && block_bits(padded != block_load(usual->names[index])) == 0) ||
           learn_usual_name(parser, name, padded, index);
}

/* The fast path through tidy tags, after `count` with usual names. Returns the new count. */
static size_t read_usual_tags(Parser *parser, size_t count)
{
    Lexer lexer = parser->lexer;
    for (Token tag; fast_take_tag(&lexer, &tag); count++) {
        bool may_change_rules = slice_is(tag.name, "Variant") && !slice_is(tag.value, "Standard");
        if (may_change_rules || tag.value.length > PGN_LARGEST_TAG ||
            !is_usual_name(parser, tag.name, count)) {
            break;
        }
        if (slice_is(tag.name, "Result")) {
            game_append_tidy_tag(&parser->game, tag.name, standard_result(parser, &tag));
        } else {
            game_append_padded_tag(&parser->game, tag.name, tag.value);
        }
        parser->lexer.at = lexer.at;
        parser->lexer.after_tag = lexer.at;
    }
    return count;
}

/* A value that needs tidying, such as a name with an accent, only interrupts the fast path. */
static void read_tag_and_usual_ones(Parser *parser, const Token *token, TagsSeen *seen)
{
    Slice name = token->name;
    seen->are_usual = seen->are_usual && token->flaw == FLAW_NONE && name.length <= BLOCK_BYTES &&
                      parser->lexer.end - name.data >= BLOCK_BYTES &&
                      is_usual_name(parser, name, seen->count);
    read_tag(parser, token, seen);
    if (seen->are_usual && parser->state != GAME_UNREADABLE) {
        seen->count = read_usual_tags(parser, seen->count);
    }
}

/* Reads on from `token`, after `count` usual tags, and leaves the lexer before the movetext. */
static void read_tags(Parser *parser, Token token, size_t count)
{
    TagsSeen seen = {.count = count, .are_usual = true};
    while (token.kind == TOKEN_TAG || token_is_remark(token.kind)) {
        if (token.kind == TOKEN_TAG) {
            read_tag_and_usual_ones(parser, &token, &seen);
        } else {
            hold_remark(parser, &token);
        }
        if (parser->state == GAME_UNREADABLE) {
            return;
        }
        boundary_take_from_header(&parser->lexer, &token);
    }
    parser->lexer.at = token.text.data;
    if (seen.fen != NULL || seen.variant != NULL) {
        parse_start_from_tags(parser, seen.fen, seen.variant);
    }
}

static void read_any_header(Parser *parser)
{
    Token token = read_remarks(parser);
    if (token.kind == TOKEN_END) {
        diagnostics_clear(&parser->diagnostics);
        parse_report(parser, SEVERITY_ERROR, parser->lexer.start,
                     "there is no game here: no tags, moves or positions");
        parser->state = GAME_UNREADABLE;
    } else if (token.kind == TOKEN_POSITION) {
        parse_position_line(parser, token.text);
        parser->lexer.at = read_remarks(parser).text.data;
    } else {
        read_tags(parser, token, 0);
    }
}

void parse_header(Parser *parser)
{
    parser->odd_result = slice_of("");
    parser->result_tag = NULL;

    size_t count = read_usual_tags(parser, 0);
    if (count == 0) {
        read_any_header(parser);
    } else if (!slice_starts_with(lexer_rest(&parser->lexer), "1.")) {
        read_tags(parser, boundary_next_in_header(&parser->lexer), count);
    }
    parse_release_comment(parser, 0, ROOT_NODE, COMMENT_AFTER);
}
