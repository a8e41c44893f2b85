/* Forgiving reading of moves. The text is first boiled down to letters and digits. */
#include "chess/spelling.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "base/utf8.h"

enum {
    LONGEST_BARE_MOVE = 8,
    WHITE_KING_FIGURINE = 0x2654,
    BLACK_PAWN_FIGURINE = 0x265F,
    TEXT_STYLE_SELECTOR = 0xFE0E,
    EMOJI_STYLE_SELECTOR = 0xFE0F,
    MULTIPLICATION_SIGN = 0xD7,
    FF_LIGATURE = 0xFB00,
};

/* A move without its punctuation: "Ng1-f3+" leaves "Ng1f3". */
typedef struct {
    char letters[LONGEST_BARE_MOVE + 1];
    size_t length;
    bool capture;
    bool has_small_letters;
} BareMove;

size_t spelling_dash_length(Slice text)
{
    static const char *const DASHES[] = {"‐", "‑", "‒", "–", "—", "−"};
    if (text.length == 0 || !ascii_is_high(text.data[0])) {
        return slice_starts_with(text, "-") ? 1 : 0;
    }
    for (size_t i = 0; i < COUNT_OF(DASHES); i++) {
        if (slice_starts_with(text, DASHES[i])) {
            return strlen(DASHES[i]);
        }
    }
    return 0;
}

size_t spelling_invisible_length(Slice text)
{
    static const char *const INVISIBLES[] = {"\u00AD", "\u200B", "\u200C", "\u200D",
                                             "\u200E", "\u200F", "\u2060", "\uFEFF"};
    if (text.length == 0 || !ascii_is_high(text.data[0])) {
        return 0;
    }
    Slice rest = text;
    return utf8_is_direction_control(utf8_take(&rest)) ? text.length - rest.length
                                                       : MATCH_ANY(text, INVISIBLES);
}

size_t spelling_wide_space_length(Slice text)
{
    static const char *const SPACES[] = {"\u00A0", "\u2002", "\u2003", "\u2004", "\u2005",
                                         "\u2006", "\u2007", "\u2008", "\u2009", "\u200A",
                                         "\u2028", "\u2029", "\u202F", "\u205F", "\u3000"};
    return text.length > 0 && ascii_is_high(text.data[0]) ? MATCH_ANY(text, SPACES) : 0;
}

static bool is_figurine(Codepoint character)
{
    return character >= WHITE_KING_FIGURINE && character <= BLACK_PAWN_FIGURINE;
}

bool spelling_is_lone_figurine(Slice text)
{
    return text.length > 0 && is_figurine(utf8_take(&text)) &&
           (text.length == 0 || slice_is(text, "\uFE0E") || slice_is(text, "\uFE0F"));
}

static Slice without_suffixes(Slice text)
{
    static const char *const SUFFIXES[] = {"+",    "#",   "!",  "?",  "†",    "‡",
                                           "e.p.", "e.p", "ep", "ch", "mate", " "};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES);) {
        if (slice_ends_with(text, SUFFIXES[i])) {
            text.length -= strlen(SUFFIXES[i]);
            i = 0;
        } else {
            i++;
        }
    }
    return text;
}

static bool is_pass(Slice text)
{
    static const char *const PASSES[] = {"--",   "Z0", "0000", "@@@@", "<>",  "null",
                                         "pass", "–",  "—",    "––",   "---", "----"};
    for (size_t i = 0; i < COUNT_OF(PASSES); i++) {
        if (slice_is_ignoring_case(text, PASSES[i])) {
            return true;
        }
    }
    return false;
}

/* Cyrillic letters that look like Latin ones creep into moves typed on a Russian keyboard. Text
 * that was set in ChessBase's font has currency signs for its figurines. */
static Codepoint as_meant(Codepoint character)
{
    static const struct {
        Codepoint written;
        Codepoint meant;
    } LOOKALIKES[] = {{0x430, 'a'}, {0x441, 'c'}, {0x435, 'e'}, {0x445, 'x'}, {0x41E, 'O'},
                      {U'¢', U'♔'}, {U'£', U'♕'}, {U'¦', U'♖'}, {U'¥', U'♗'}, {U'¤', U'♘'}};
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES) && character >= 0x80; i++) {
        if (character == LOOKALIKES[i].written) {
            return LOOKALIKES[i].meant;
        }
    }
    return character;
}

static bool add_to_bare_move(BareMove *bare, Codepoint character, Language language)
{
    if (character == 'x' || character == 'X' || character == ':' ||
        character == MULTIPLICATION_SIGN) {
        bare->capture = true;
        return bare->length > 0;
    }
    if (character == TEXT_STYLE_SELECTOR || character == EMOJI_STYLE_SELECTOR ||
        (character > 0 && character < 0x80 && strchr("=/() ", (int)character) != NULL)) {
        return bare->length > 0;
    }

    char letter = (char)(character < 0x80 ? character : 0);
    if (is_figurine(character)) {
        letter =
            piece_letter(KING - (character - WHITE_KING_FIGURINE) % PIECE_TYPE_COUNT, language);
    }
    if (!ascii_is_alnum(letter) || bare->length == LONGEST_BARE_MOVE) {
        return false;
    }
    bare->has_small_letters |= ascii_is_lower(letter);
    bare->letters[bare->length++] = letter;
    return true;
}

/* Typists put the Latin K, p and C for the Cyrillic letters that look the same. */
static PieceType take_russian_piece(Slice *text)
{
    static const struct {
        const char *letters;
        PieceType type;
    } SPELLINGS[] = {
        {"Кр", KING},  {"Кp", KING},  {"Kр", KING},  {"Kp", KING},  {"КР", KING},
        {"кр", KING},  {"К", KNIGHT}, {"K", KNIGHT}, {"к", KNIGHT}, {"С", BISHOP},
        {"C", BISHOP}, {"Л", ROOK},   {"л", ROOK},   {"Ф", QUEEN},  {"ф", QUEEN},
    };
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (slice_take_prefix(text, SPELLINGS[i].letters)) {
            return SPELLINGS[i].type;
        }
    }
    return NO_PIECE;
}

static Codepoint take_character(Slice *text, Language language)
{
    PieceType type = language == LANGUAGE_RUSSIAN ? take_russian_piece(text) : NO_PIECE;
    return type != NO_PIECE ? (Codepoint)piece_letter(type, language) : as_meant(utf8_take(text));
}

static bool boil_down(Slice text, Language language, BareMove *bare)
{
    *bare = (BareMove){0};
    while (text.length > 0) {
        size_t wrapper = spelling_invisible_length(text);
        if (bare->length > 0) {
            wrapper += spelling_dash_length(text) + spelling_wide_space_length(text);
        }
        if (wrapper > 0) {
            text = slice_drop(text, wrapper);
            continue;
        }
        Codepoint character = take_character(&text, language);
        if (character == FF_LIGATURE) { /* as in Rff1, copied from a PDF */
            character = 'f';
            add_to_bare_move(bare, character, language);
        }
        if (!add_to_bare_move(bare, character, language)) {
            return false;
        }
    }
    return bare->length >= 2;
}

/* The files and ranks that follow the piece's letter. */
typedef struct {
    int files[2];
    int ranks[2];
    bool off_board;
} Coordinates;

enum { UNSAID = -1, ORIGIN = 0, TARGET = 1 };

/* Takes a rank, a file or both from the end of `*text`. */
static void take_last_square(Slice *text, Coordinates *coordinates, int which)
{
    coordinates->files[which] = UNSAID;
    coordinates->ranks[which] = UNSAID;
    if (text->length > 0 && ascii_is_digit(text->data[text->length - 1])) {
        char rank = text->data[--text->length];
        coordinates->off_board |= rank < '1' || rank > '8';
        coordinates->ranks[which] = (rank - '1') & 7;
    }
    if (text->length > 0 && ascii_is_letter(text->data[text->length - 1])) {
        char file = ascii_to_lower(text->data[--text->length]);
        coordinates->off_board |= file > 'h';
        coordinates->files[which] = (file - 'a') & 7;
    }
}

static Bitboard squares_on(int file, int rank)
{
    return (file == UNSAID ? ALL_SQUARES : file_bits(file)) &
           (rank == UNSAID ? ALL_SQUARES : rank_bits(rank));
}

/* Takes the promotion's letter from the end of `*text`, where it follows a rank. */
static bool take_promotion(Slice *text, Language language, PieceType *promotion)
{
    *promotion = NO_PIECE;
    if (text->length < 3 || !ascii_is_letter(text->data[text->length - 1]) ||
        !ascii_is_digit(text->data[text->length - 2])) {
        return true;
    }

    char letter = ascii_to_upper(text->data[--text->length]);
    *promotion = piece_from_letter(letter, language);
    if (*promotion == NO_PIECE || *promotion == PAWN || *promotion == KING) {
        /* UCI moves keep their English letters in any language. */
        *promotion = piece_from_letter(letter, LANGUAGE_ENGLISH);
    }
    return *promotion >= KNIGHT && *promotion <= QUEEN;
}

/* Adds the reading in which `piece` (NO_PIECE if none is named) moves as `text` says. */
static void add_reading(Spelling *spelling, San san, Slice text, Language language)
{
    Coordinates at = {0};
    if (!take_promotion(&text, language, &san.promotion)) {
        return;
    }
    take_last_square(&text, &at, TARGET);
    take_last_square(&text, &at, ORIGIN);

    bool is_named = san.piece != NO_PIECE;
    bool origin_is_square = at.files[ORIGIN] != UNSAID && at.ranks[ORIGIN] != UNSAID;
    if (!is_named && !origin_is_square) {
        san.piece = at.ranks[ORIGIN] == UNSAID ? PAWN : NO_PIECE;
    }
    bool is_short_capture =
        san.piece == PAWN && !at.off_board && at.files[ORIGIN] != UNSAID &&
        (at.files[ORIGIN] == at.files[TARGET] - 1 || at.files[ORIGIN] == at.files[TARGET] + 1);
    if (text.length > 0 || at.files[TARGET] == UNSAID ||
        (san.piece == NO_PIECE && !origin_is_square) ||
        (at.ranks[TARGET] == UNSAID && !is_short_capture)) {
        return;
    }
    if (at.off_board) {
        spelling->off_board = true;
        return;
    }
    if (!is_named && san.piece == PAWN && at.files[ORIGIN] == at.files[TARGET]) {
        return; /* nobody writes a push as "bb3": that is a bishop */
    }

    if (san.piece == PAWN && at.files[ORIGIN] == UNSAID && !san.capture) {
        at.files[ORIGIN] = at.files[TARGET];
    }
    san.origins = squares_on(at.files[ORIGIN], at.ranks[ORIGIN]);
    san.targets = squares_on(at.files[TARGET], at.ranks[TARGET]);
    spelling->readings[spelling->count++] = san;
}

static Spelling only_reading(SanKind kind)
{
    return (Spelling){.readings = {{.kind = kind, .piece = KING, .promotion = NO_PIECE}},
                      .count = 1};
}

Spelling spelling_read(Slice text, Language language)
{
    Spelling spelling = {0};
    BareMove bare;
    text = without_suffixes(text);
    if (is_pass(text)) {
        return only_reading(SAN_PASS);
    }
    if (text.length > 0 && text.data[0] >= '1' && text.data[0] <= '8') {
        return spelling_read_numeric(text, (Notation){language, COORDS_ALGEBRAIC});
    }
    if (!boil_down(text, language, &bare)) {
        return spelling;
    }
    if (bare.length <= 3 && strspn(bare.letters, "Oo0") == bare.length) {
        return only_reading(bare.length == 2 ? SAN_CASTLE_KINGSIDE : SAN_CASTLE_QUEENSIDE);
    }

    Slice letters = {bare.letters, bare.length};
    char first = bare.letters[0];
    San san = {.kind = SAN_ORDINARY, .piece = NO_PIECE, .capture = bare.capture};
    PieceType named = piece_from_letter(ascii_to_upper(first), language);

    /* A capital is a file only in a move written all in capitals, and then only as a last resort:
     * the French Cf3 must never pass for a pawn's move. */
    if (ascii_is_lower(first)) {
        add_reading(&spelling, san, letters, language);
    }
    bool names_origin = spelling.count > 0 && spelling.readings[0].piece == NO_PIECE;
    if (named != NO_PIECE && !names_origin) {
        San with_piece = san;
        with_piece.piece = named;
        add_reading(&spelling, with_piece, slice_drop(letters, 1), language);
    }
    if (ascii_is_upper(first) && !bare.has_small_letters) {
        add_reading(&spelling, san, letters, language);
    }
    return spelling;
}

/* "bc4" that no pawn is near is best explained as a bishop's move. */
static bool is_far_fetched(const Position *position, const San *san)
{
    Bitboard pawns = position_pieces(position, position->turn, PAWN) & san->origins;
    return san->piece == PAWN && (pawns_attacks(position->turn, pawns) & san->targets) == 0;
}

SanMatch spelling_resolve(const Position *position, const Spelling *spelling, Move *move,
                          const San **used)
{
    for (size_t i = 0; i < spelling->count; i++) {
        *used = &spelling->readings[i];
        SanMatch match = san_resolve(position, *used, move);
        if (match != SAN_ILLEGAL) {
            return match;
        }
    }
    bool second_is_likelier =
        spelling->count > 1 && is_far_fetched(position, &spelling->readings[0]);
    *used = &spelling->readings[second_is_likelier ? 1 : 0];
    return SAN_ILLEGAL;
}
