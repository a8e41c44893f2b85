/* A game's header: titles, tags and the starting position, or a line of FEN or EPD. */
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/fen.h"
#include "game/tags.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

/* Where the tags that say how to read the moves were found. */
typedef struct {
    const char *fen;
    const char *variant;
} TagPlaces;

static Slice unescape(Slice value, Buffer *scratch)
{
    if (!slice_has(value, '\\')) {
        return value;
    }
    buffer_clear(scratch);
    for (size_t i = 0; i < value.length; i++) {
        /* Any other backslash is an ordinary character, as in a Windows path. */
        i += value.data[i] == '\\' && i + 1 < value.length &&
             (value.data[i + 1] == '"' || value.data[i + 1] == '\\');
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
    if (slice_is(value, "=") || slice_is(value, "=-=") || slice_is_ignoring_case(value, "draw") ||
        slice_is_ignoring_case(value, "remis")) {
        result = RESULT_DRAW;
    } else if (lexer_match_result(value, &result) != value.length && !slice_is(value, "?")) {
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
    parse_keep_comment(parser, ROOT_NODE, COMMENT_AFTER, buffer_slice(&note));
    parse_report(parser, SEVERITY_WARNING, token->text.data,
                 "the %.*s tag is repeated; its earlier value is kept as a comment",
                 SLICE_ARGS(name));
    buffer_free(&note);
}

static void give_up(Parser *parser)
{
    parser->state = GAME_UNREADABLE;
}

static bool is_within_limits(Parser *parser, const Token *token)
{
    if (token->value.length > PGN_LARGEST_TAG) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this tag is over the limit of %d KiB", PGN_LARGEST_TAG / 1024);
        return false;
    }
    if (parser->game.tag_count == MOST_TAGS) {
        parse_report(parser, SEVERITY_ERROR, token->text.data,
                     "this game is over the limit of %d tags", MOST_TAGS);
        return false;
    }
    return true;
}

static void read_tag(Parser *parser, const Token *token, TagPlaces *places)
{
    if (!is_within_limits(parser, token)) {
        give_up(parser);
        return;
    }
    if (token->flaw == FLAW_UNCLOSED) {
        bool is_cut = slice_end(token->text) == parser->lexer.end;
        parse_report(parser, is_cut ? SEVERITY_ERROR : SEVERITY_WARNING, token->text.data,
                     is_cut ? "the text is cut short in this tag"
                            : "this tag is not closed; its value is taken to end with the line");
    }

    Slice name = tag_standard_name(token->name);
    Slice value = slice_is(name, "Result") ? standard_result(parser, token)
                                           : unescape(token->value, &parser->scratch);
    places->fen = slice_is(name, "FEN") ? token->text.data : places->fen;
    places->variant = slice_is(name, "Variant") ? token->text.data : places->variant;
    if (game_find_tag(&parser->game, name) < parser->game.tag_count) {
        replace_repeated_tag(parser, token, name, value);
    } else {
        game_append_tag(&parser->game, name, value);
    }
}

typedef enum { VARIANT_ORDINARY, VARIANT_CHESS960, VARIANT_OTHER } Variant;

static Variant variant_named(const char *value)
{
    static const char *const ORDINARY[] = {"",         "standard", "chess",        "classical",
                                           "classic",  "normal",   "fromposition", "standardchess",
                                           "orthodox", "none",     "setup",        "custom",
                                           "odds",     "oddschess"};
    static const char *const CHESS960[] = {
        "chess960",       "960",       "fischerandom", "fischerrandom", "fischerrandomchess",
        "fischer",        "frc",       "dfrc",         "wildfr",        "freestyle",
        "freestylechess", "schach960", "chess9lx"};

    char letters[24] = {0};
    for (size_t length = 0; *value != '\0' && length + 1 < sizeof letters; value++) {
        if (ascii_is_alnum(*value) || (unsigned char)*value >= 0x80) {
            letters[length++] = ascii_to_lower(*value);
        }
    }
    for (size_t i = 0; i < COUNT_OF(ORDINARY); i++) {
        if (strcmp(letters, ORDINARY[i]) == 0) {
            return VARIANT_ORDINARY;
        }
    }
    for (size_t i = 0; i < COUNT_OF(CHESS960); i++) {
        if (strcmp(letters, CHESS960[i]) == 0) {
            return VARIANT_CHESS960;
        }
    }
    return VARIANT_OTHER;
}

/* Real files often claim rights that the position rules out. */
static void drop_stale_rights(Parser *parser, Setup *setup, const char *where)
{
    Bitboard stale = setup_stale_castling(setup);
    if (stale != 0) {
        setup->castling_rooks &= ~stale;
        parse_report(
            parser, SEVERITY_WARNING, where,
            "the FEN claims castling rights that its position rules out; they are dropped");
    }
    if (!setup_en_passant_fits(setup)) {
        setup->en_passant = NO_SQUARE;
        parse_report(
            parser, SEVERITY_WARNING, where,
            "the FEN has an en-passant square that no pawn has just passed; it is dropped");
    }
}

static void start_from_fen(Parser *parser, Slice fen, bool chess960, const char *where)
{
    Setup setup;
    Position start;
    Error error;
    bool is_read = fen_parse_setup(fen, chess960, &setup, &error);
    if (is_read) {
        drop_stale_rights(parser, &setup, where);
    }
    if (!is_read || !setup_to_position(&setup, &start, &error)) {
        parse_report(parser, SEVERITY_ERROR, where, "bad FEN: %s", error.message);
        give_up(parser);
        return;
    }

    if (start.chess960 && !chess960) {
        parse_report(parser, SEVERITY_GUESS, where,
                     "the castling rights fit only Chess960, so the game is read as that");
        game_remove_tag(&parser->game, slice_of("Variant"));
    }
    game_set_start(&parser->game, &start);
}

static void settle_start(Parser *parser, const TagPlaces *places)
{
    const char *variant_name = places->variant != NULL ? game_tag(&parser->game, "Variant") : "";
    Variant variant = variant_named(variant_name);
    const char *fen = places->fen != NULL ? game_known_tag(&parser->game, "FEN") : NULL;

    if (variant == VARIANT_OTHER) {
        parse_report(parser, SEVERITY_ERROR, places->variant,
                     "the variant '%.*s' is not chess or Chess960",
                     SLICE_ARGS(parse_quote(slice_of(variant_name))));
        give_up(parser);
    } else if (fen != NULL) {
        start_from_fen(parser, slice_of(fen), variant == VARIANT_CHESS960, places->fen);
    } else if (variant == VARIANT_CHESS960) {
        Position start = position_chess960(CHESS960_ORDINARY);
        game_set_start(&parser->game, &start);
    } else if (places->fen != NULL) {
        game_set_start(&parser->game, position_initial());
    }
}

/* The operands of an EPD operation, without quotes; empty if there is none. */
static Slice epd_operands(Slice operations, const char *opcode)
{
    while (operations.length > 0) {
        Slice name = slice_take_word(&operations);
        bool quoted = slice_take_prefix(&operations, "\"");
        Slice operands = slice_take_until(&operations, quoted ? '"' : ';');
        if (quoted) {
            slice_take_until(&operations, ';');
        }
        if (slice_is(name, opcode)) {
            return operands;
        }
    }
    return slice_of("");
}

/* Whatever follows the position is kept whole in an EPD tag. */
static void read_position_line(Parser *parser, Slice line)
{
    enum { EPD_FIELDS = 4, FEN_FIELDS = 6 };
    Slice operations = line;
    Slice fields = slice_take_until(&operations, ';');
    Buffer *fen = &parser->scratch;
    buffer_clear(fen);

    int count = 0;
    for (; count < FEN_FIELDS && fields.length > 0 &&
           (count < EPD_FIELDS || ascii_is_digit(fields.data[0]));
         count++) {
        buffer_add_slice(fen, slice_take_word(&fields));
        buffer_add_char(fen, ' ');
    }
    operations =
        slice_trim(fields.length > 0 ? slice_between(fields.data, slice_end(line)) : operations);
    if (count == EPD_FIELDS) {
        Slice clock = epd_operands(operations, "hmvc");
        buffer_printf(fen, "%.*s %.*s", SLICE_ARGS(clock.length > 0 ? clock : slice_of("0")),
                      SLICE_ARGS(epd_operands(operations, "fmvn")));
    }

    start_from_fen(parser, buffer_slice(fen), false, line.data);
    if (epd_operands(operations, "id").length > 0) {
        game_set_tag(&parser->game, slice_of("Event"), epd_operands(operations, "id"));
    }
    if (operations.length > 0) {
        game_set_tag(&parser->game, slice_of("EPD"), operations);
    }
}

static void keep_remark(Parser *parser, const Token *token)
{
    parse_check_remark(parser, token);
    parse_keep_comment(parser, ROOT_NODE, COMMENT_AFTER, token->value);
}

void parse_header(Parser *parser)
{
    Lexer *lexer = &parser->lexer;
    TagPlaces places = {NULL, NULL};
    parser->odd_result = slice_of("");
    parser->result_tag = NULL;

    Token token = lexer_next_outside(lexer);
    for (; token.kind == TOKEN_PROSE || token.kind == TOKEN_COMMENT;
         token = lexer_next_outside(lexer)) {
        keep_remark(parser, &token);
    }
    if (token.kind == TOKEN_END) {
        diagnostics_clear(&parser->diagnostics);
        parse_report(parser, SEVERITY_ERROR, lexer->start,
                     "there is no game here: no tags, moves or positions");
        give_up(parser);
        return;
    }
    if (token.kind == TOKEN_POSITION) {
        read_position_line(parser, token.text);
        return;
    }

    for (; (token.kind == TOKEN_TAG || token.kind == TOKEN_COMMENT) &&
           parser->state != GAME_UNREADABLE;
         token = lexer_next(lexer)) {
        if (token.kind == TOKEN_TAG) {
            read_tag(parser, &token, &places);
        } else {
            keep_remark(parser, &token);
        }
    }
    lexer->at = token.text.data;
    if (parser->state != GAME_UNREADABLE && (places.fen != NULL || places.variant != NULL)) {
        settle_start(parser, &places);
    }
}
