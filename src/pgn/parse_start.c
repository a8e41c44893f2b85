/* A game's starting position: from its FEN and Variant tags, or from a line of FEN or EPD. */
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/fen.h"
#include "chess/spelling.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "pgn/parse_steps.h"

typedef enum { VARIANT_ORDINARY, VARIANT_CHESS960, VARIANT_OTHER } Variant;

static Variant variant_named(const char *value)
{
    static const char *const ORDINARY[] = {"",         "standard",  "chess",        "classical",
                                           "classic",  "normal",    "fromposition", "standardchess",
                                           "orthodox", "none",      "setup",        "custom",
                                           "odds",     "oddschess", "blitz",        "rapid",
                                           "bullet",   "lightning", "untimed"};
    static const char *const CHESS960[] = {
        "chess960",       "960",       "fischerandom", "fischerrandom", "fischerrandomchess",
        "fischer",        "frc",       "dfrc",         "wildfr",        "freestyle",
        "freestylechess", "schach960", "chess9lx"};

    char letters[24] = {0};
    for (size_t length = 0; *value != '\0' && length + 1 < sizeof letters; value++) {
        if (ascii_is_alnum(*value) || ascii_is_high(*value)) {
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

static bool has_castling_move(Lexer movetext)
{
    for (Token token = lexer_next(&movetext); token.kind != TOKEN_END;
         token = lexer_next(&movetext)) {
        if (token.kind != TOKEN_WORD) {
            continue;
        }
        Spelling spelling = spelling_read(token.text, LANGUAGE_ENGLISH);
        SanKind kind = spelling.count > 0 ? spelling.readings[0].kind : SAN_ORDINARY;
        if (kind == SAN_CASTLE_KINGSIDE || kind == SAN_CASTLE_QUEENSIDE) {
            return true;
        }
    }
    return false;
}

static void infer_castling(Parser *parser, Setup *setup, const char *where)
{
    setup->castling_rooks = setup_pieces(setup, WHITE, ROOK) | setup_pieces(setup, BLACK, ROOK);
    setup->castling_rooks &= ~setup_stale_castling(setup);
    if (setup->castling_rooks != 0) {
        parse_report(parser, SEVERITY_GUESS, where,
                     "the FEN does not say who may castle; each king and rook in place may");
    }
}

static Token first_after_comments(Lexer movetext)
{
    Token token = lexer_next(&movetext);
    while (token.kind == TOKEN_COMMENT) {
        token = lexer_next(&movetext);
    }
    return token;
}

/* A FEN may be no more than the board. The moves then tell what they can of the rest. */
static void infer_missing_fields(Parser *parser, Slice fen, Setup *setup, const char *where)
{
    enum { TURN_FIELD = 2, CASTLING_FIELD = 3, NUMBER_FIELD = 6, HIGHEST_NUMBER = 9999 };
    int fields = 0;
    while (slice_take_word(&fen).length > 0) {
        fields++;
    }
    if (fields >= NUMBER_FIELD) {
        return;
    }

    Token first = first_after_comments(parser->lexer);
    if (first.kind == TOKEN_NUMBER && first.number >= 1 && first.number <= HIGHEST_NUMBER) {
        setup->move_number = first.number;
    }
    if (fields < TURN_FIELD && first.kind == TOKEN_NUMBER && parse_is_blacks_number(&first)) {
        setup->turn = BLACK;
        parse_report(parser, SEVERITY_GUESS, where,
                     "the FEN does not say who is to move; the first move's number says Black");
    }
    if (fields < CASTLING_FIELD && has_castling_move(parser->lexer)) {
        infer_castling(parser, setup, where);
    }
}

void parse_start_from_fen(Parser *parser, Slice fen, bool chess960, const char *where)
{
    Setup setup;
    Position start;
    Error error;
    bool is_read = fen_parse_setup(fen, chess960, &setup, &error);
    if (is_read) {
        infer_missing_fields(parser, fen, &setup, where);
        drop_stale_rights(parser, &setup, where);
    }
    if (!is_read || !setup_to_position(&setup, &start, &error)) {
        parse_report(parser, SEVERITY_ERROR, where, "bad FEN: %s", error.message);
        parser->state = GAME_UNREADABLE;
        return;
    }

    if (start.chess960 && !chess960) {
        parse_report(parser, SEVERITY_GUESS, where,
                     "the castling rights fit only Chess960, so the game is read as that");
        game_remove_tag(&parser->game, slice_of("Variant"));
    }
    if (game_tag(&parser->game, "FEN") != NULL) {
        game_set_tagged_start(&parser->game, &start);
    } else {
        game_set_start(&parser->game, &start);
    }
}

void parse_start_from_tags(Parser *parser, const char *fen_place, const char *variant_place)
{
    const char *variant_name = variant_place != NULL ? game_tag(&parser->game, "Variant") : "";
    Variant variant = variant_named(variant_name);
    const char *fen = fen_place != NULL ? game_known_tag(&parser->game, "FEN") : NULL;

    if (variant == VARIANT_OTHER) {
        parse_report(parser, SEVERITY_ERROR, variant_place,
                     "the variant '%.*s' is not chess or Chess960",
                     SLICE_ARGS(parse_quote(slice_of(variant_name))));
        parser->state = GAME_UNREADABLE;
    } else if (fen != NULL) {
        parse_start_from_fen(parser, slice_of(fen), variant == VARIANT_CHESS960, fen_place);
    } else if (variant == VARIANT_CHESS960) {
        Position start = position_chess960(CHESS960_ORDINARY);
        game_set_start(&parser->game, &start);
    } else if (fen_place != NULL) {
        game_set_start(&parser->game, position_initial());
    }
}

/* Whatever follows the position is kept whole in an EPD tag. */
void parse_position_line(Parser *parser, Slice line)
{
    enum { EPD_FIELDS = 4, FEN_FIELDS = 6 };
    Slice operations = line;
    Slice fields = slice_take_until(&operations, ';');
    Buffer *fen = &parser->scratch;
    buffer_clear(fen);

    int count = 0;
    while (count < FEN_FIELDS && fields.length > 0) {
        if (count >= EPD_FIELDS && !ascii_is_digit(fields.data[0])) {
            break;
        }
        buffer_add_slice(fen, slice_take_word(&fields));
        buffer_add_char(fen, ' ');
        count++;
    }
    if (fields.length > 0) {
        operations = slice_between(fields.data, slice_end(line));
    }
    operations = slice_trim(operations);
    if (count == EPD_FIELDS) {
        Slice clock = epd_operands(operations, "hmvc");
        buffer_printf(fen, "%.*s %.*s", SLICE_ARGS(clock.length > 0 ? clock : slice_of("0")),
                      SLICE_ARGS(epd_operands(operations, "fmvn")));
    }

    parse_start_from_fen(parser, buffer_slice(fen), false, line.data);
    if (epd_operands(operations, "id").length > 0) {
        game_set_tag(&parser->game, slice_of("Event"), epd_operands(operations, "id"));
    }
    if (operations.length > 0) {
        game_set_tag(&parser->game, slice_of("EPD"), operations);
    }
}
