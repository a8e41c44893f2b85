/* Reading and writing the words of a pattern. */
#include "base/memory.h"
#include "chess/names.h"
#include "query/pattern.h"

/* Where only one side has the structure, that is White. The manual lists these. */
const NamedPattern NAMED_PATTERNS[] = {
    {"iqp", "Pd4-5 Pd1-8=1 !Pc1-8 !Pe1-8 !pd1-8"},
    {"hanging-pawns", "Pc4 Pd4 !Pb1-8 !Pe1-8 !pc-d1-8"},
    {"carlsbad", "Pd4 Pe2-3 !Pc1-8 pc6 pd5 !pe1-8"},
    {"maroczy", "Pc4 Pe4 !Pd1-8 pd6-7 !pc1-8"},
    {"hedgehog", "Pc4 !Pd1-8 pa6 pb6 pd6 pe6 !pc1-8"},
    {"scheveningen", "Pe4 Pc2-3 !Pd1-8 pd6 pe6 !pc1-8"},
    {"benoni", "Pd5 !Pc1-8 pc5 pd6 !pe1-8"},
    {"french-chain", "Pd4 Pe5 pd5 pe6"},
    {"stonewall", "Pc2-3 Pd4 Pe3 Pf4"},
    {"bishop-pair", "Blight Bdark b<2"},
    {"opposite-wings", "Ka-c1-2 kg-h7-8"},
    {"pawn-ending", "[Pp] ![NBRQnbrq]"},
    {"knight-ending", "N=1 n=1 ![BRQbrq]"},
    {"bishop-v-knight", "B=1 n=1 ![NRQbrq]"},
    {"opposite-bishops", "B=1 b=1 [Bb]light=1 ![NRQnrq]"},
    {"rook-ending", "R r ![NBQnbq]"},
    {"queen-ending", "Q q ![NBRnbr]"},
    {0},
};

static const struct {
    const char *name;
    PositionState state;
} STATE_WORDS[] = {
    {"white", STATE_WHITE_TO_MOVE}, {"black", STATE_BLACK_TO_MOVE}, {"check", STATE_CHECK},
    {"mate", STATE_MATE},           {"stalemate", STATE_STALEMATE},
};

enum { ALL_TYPES = (1 << PIECE_TYPE_COUNT) - 1 };

static bool add_man(Clause *clause, char letter)
{
    Color color = ascii_is_upper(letter) ? WHITE : BLACK;
    PieceType type = piece_from_letter(ascii_to_upper(letter), LANGUAGE_ENGLISH);
    if (letter == '_') {
        clause->counts_empty = true;
    } else if (ascii_to_upper(letter) == 'A') {
        clause->types[color] = ALL_TYPES;
    } else if (type != NO_PIECE) {
        clause->types[color] |= (uint8_t)(1 << type);
    } else {
        return false;
    }
    return true;
}

static bool take_men(Slice *word, Clause *clause, Error *error)
{
    Slice men = {word->data, word->length > 0 ? 1 : 0};
    if (!slice_take_prefix(word, "[")) {
        *word = slice_drop(*word, men.length);
    } else if (slice_has(*word, ']')) {
        men = slice_take_until(word, ']');
    } else {
        return FAIL(error, "its [ is never closed");
    }

    bool are_men = men.length > 0;
    for (size_t i = 0; i < men.length; i++) {
        are_men &= add_man(clause, men.data[i]);
    }
    return are_men || FAIL(error, "a word starts with one of KQRBNPA for White, kqrbnpa for Black "
                                  "or _, as in Pe4, or is a name such as iqp");
}

/* "d" or "a-d" if `first` is 'a', and the same for ranks. */
static Bitboard take_lines(Slice *word, char first, Bitboard (*line_bits)(int))
{
    size_t length = word->length >= 3 && word->data[1] == '-' ? 3 : 1;
    int from = word->length > 0 ? word->data[0] - first : -1;
    int to = word->length > 0 ? word->data[length - 1] - first : -1;
    if (!is_on_board(from, to)) {
        return 0;
    }
    *word = slice_drop(*word, length);

    Bitboard squares = line_bits(to);
    for (int line = from; line != to; line += from < to ? 1 : -1) {
        squares |= line_bits(line);
    }
    return squares;
}

static bool starts_count(Slice word)
{
    return word.length > 0 && slice_has(slice_of("=<>"), word.data[0]);
}

/* Files and ranks are both needed, or the pawn's move b4 would pass for a bishop on that rank. */
static bool take_squares(Slice *word, Clause *clause, Error *error)
{
    if (word->length == 0 || starts_count(*word)) {
        clause->squares = ALL_SQUARES;
    } else if (slice_take_prefix(word, "light")) {
        clause->squares = LIGHT_SQUARES;
    } else if (slice_take_prefix(word, "dark")) {
        clause->squares = ~LIGHT_SQUARES;
    } else {
        clause->squares = take_lines(word, 'a', file_bits);
        clause->squares &= take_lines(word, '1', rank_bits);
    }
    return (clause->squares != 0 && (word->length == 0 || starts_count(*word))) ||
           FAIL(error, "after the piece come squares such as d5, a-h7, d1-8 or light");
}

static bool read_count(Slice text, Clause *clause, Error *error)
{
    bool is_less = slice_take_prefix(&text, "<");
    bool is_more = !is_less && slice_take_prefix(&text, ">");
    int strictness = slice_take_prefix(&text, "=") ? 0 : 1;
    int count = 0;
    if (!slice_to_int(text, 0, SQUARE_COUNT, &count)) {
        return FAIL(error, "a count is one of = < <= > >= and a number, as in Q=0");
    }
    clause->least = is_less ? 0 : count + strictness;
    clause->most = is_more ? SQUARE_COUNT : count - strictness;
    return true;
}

static bool read_clause(Slice word, bool is_negated, Clause *clause, Error *error)
{
    *clause = (Clause){.least = is_negated ? 0 : 1, .most = is_negated ? 0 : SQUARE_COUNT};
    if (!take_men(&word, clause, error) || !take_squares(&word, clause, error)) {
        return false;
    }
    if (word.length > 0 && is_negated) {
        return FAIL(error, "! means none, so it takes no count");
    }
    if (word.length > 0 && !read_count(word, clause, error)) {
        return false;
    }
    return (clause->least <= clause->most && clause->least <= bitboard_count(clause->squares)) ||
           FAIL(error, "no position has that count");
}

static bool add_words(Pattern *pattern, Slice words, Error *error);

static bool add_word(Pattern *pattern, Slice word, Error *error)
{
    bool is_negated = slice_take_prefix(&word, "!");
    for (size_t i = 0; i < COUNT_OF(STATE_WORDS); i++) {
        if (slice_is_ignoring_case(word, STATE_WORDS[i].name)) {
            *(is_negated ? &pattern->forbidden : &pattern->required) |= STATE_WORDS[i].state;
            return true;
        }
    }
    for (const NamedPattern *named = NAMED_PATTERNS; named->name != NULL; named++) {
        if (slice_is_ignoring_case(word, named->name)) {
            return is_negated ? FAIL(error, "a name takes no !; put --not before --pattern")
                              : add_words(pattern, slice_of(named->words), error);
        }
    }
    if (pattern->count == PATTERN_MOST_CLAUSES) {
        return FAIL(error, "a pattern holds no more than %d words", PATTERN_MOST_CLAUSES);
    }
    return read_clause(word, is_negated, &pattern->clauses[pattern->count++], error);
}

static bool add_words(Pattern *pattern, Slice words, Error *error)
{
    while (words.length > 0) {
        Slice word = slice_take_word(&words);
        if (!add_word(pattern, word, error)) {
            return FAIL(error, "'%.*s': %s", SLICE_ARGS(word), error->message);
        }
    }
    return true;
}

bool pattern_parse(Pattern *pattern, Slice words, Error *error)
{
    *pattern = (Pattern){.duration = 1};
    words = slice_trim(words);
    return words.length > 0 ? add_words(pattern, words, error)
                            : FAIL(error, "a pattern needs words, such as 'Nd5 pd6'");
}

/* A clause for each kind of man, which says that there is none. */
static Pattern no_material(void)
{
    Pattern pattern = {.duration = 1};
    for (Color color = WHITE; color <= BLACK; color++) {
        for (PieceType type = PAWN; type <= KING; type++) {
            Clause *clause = &pattern.clauses[pattern.count++];
            clause->types[color] = (uint8_t)(1 << type);
            clause->squares = ALL_SQUARES;
        }
    }
    return pattern;
}

/* `clauses` has one for each type. The king may be left out. */
static bool read_set(Slice text, Clause *clauses)
{
    while (text.length > 0) {
        char letter = ascii_to_upper(text.data[0]);
        PieceType type = piece_from_letter(letter, LANGUAGE_ENGLISH);
        text = slice_drop(text, 1);
        if (type == NO_PIECE && !slice_has(slice_of(" S.+"), letter)) {
            return false;
        }
        if (type != NO_PIECE && slice_take_prefix(&text, "*")) {
            clauses[type].most += SQUARE_COUNT;
        } else if (type != NO_PIECE) {
            clauses[type].least++;
            clauses[type].most++;
        }
    }
    int kings = clauses[KING].most;
    clauses[KING].most = 1;
    return kings <= 1;
}

bool pattern_parse_material(Pattern *pattern, Slice text, Error *error)
{
    *pattern = no_material();
    Slice first = {text.data, 0};
    while (first.length < text.length && !slice_has(slice_of("vV-"), text.data[first.length])) {
        first.length++;
    }
    return (first.length < text.length && read_set(first, pattern->clauses) &&
            read_set(slice_drop(text, first.length + 1), pattern->clauses + PIECE_TYPE_COUNT)) ||
           FAIL(error, "'%.*s' is not two sets of pieces, such as 'KRP v KR' or 'KRP* v KRP*'",
                SLICE_ARGS(text));
}

void pattern_write_pieces(const Setup *setup, Buffer *out)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        for (int type = KING; type >= PAWN; type--) {
            char letter = piece_letter((PieceType)type, LANGUAGE_ENGLISH);
            for (Bitboard left = setup_pieces(setup, color, (PieceType)type); left != 0;) {
                buffer_printf(out, " %c%s", color == WHITE ? letter : ascii_to_lower(letter),
                              square_name(bitboard_take(&left)));
            }
        }
    }
}
