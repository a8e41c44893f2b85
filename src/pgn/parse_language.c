/* Guessing the language of a game's piece letters. */
#include "chess/spelling.h"
#include "pgn/parse_steps.h"

/* What came of reading the game in each of some languages. */
typedef struct {
    Language best;  /* the first that fits, or else the one that gets furthest */
    Language rival; /* one that fits too, but as another game */
    bool fits;
    bool has_rival;
} Trial;

/* Russian takes Latin letters too, but they alone are no sign of it. */
static bool has_russian_letter(Slice word)
{
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        const char *letter = piece_russian_letters(type);
        if (slice_starts_with(word, letter) || slice_ends_with(word, letter)) {
            return true;
        }
    }
    return slice_starts_with(word, "Kp") || slice_starts_with(word, "Kр");
}

/* Counts the words of the movetext that are moves in each language. */
static void count_spellings(Lexer lexer, size_t counts[LANGUAGE_COUNT])
{
    bool is_russian = false;
    for (Token token = lexer_next(&lexer); token.kind != TOKEN_END; token = lexer_next(&lexer)) {
        for (int language = 0; language < LANGUAGE_COUNT && token.kind == TOKEN_WORD; language++) {
            counts[language] += spelling_read(token.text, (Language)language).count > 0;
        }
        is_russian |= token.kind == TOKEN_WORD && has_russian_letter(token.text);
    }
    if (!is_russian) {
        counts[LANGUAGE_RUSSIAN] = 0;
    }
}

/* False if it has a bad move. */
static bool read_in(Parser *parser, Language language)
{
    parse_begin(parser, language);
    parse_movetext(parser);
    return !parser->has_bad_move;
}

/* Hardly anyone writes a pawn's letter, so such a reading casts no doubt on another. */
static bool names_pawns(const Parser *parser)
{
    return slice_starts_with(parser->doubtful_word, "P") &&
           piece_from_letter('P', parser->language) == PAWN;
}

static Trial try_languages(Parser *parser, const bool is_candidate[LANGUAGE_COUNT])
{
    Trial trial = {0};
    Game best = {0}; /* with fewer nodes than any game */
    for (Language language = LANGUAGE_FRENCH; language <= LANGUAGE_RUSSIAN; language++) {
        if (!is_candidate[language] || trial.has_rival) {
            continue;
        }
        bool fits = read_in(parser, language);
        if (trial.fits) {
            trial.has_rival = fits && !names_pawns(parser) && !game_equals(&best, &parser->game);
            trial.rival = language;
        } else if (fits || parser->game.node_count > best.node_count) {
            trial.best = language;
            trial.fits = fits;
            game_free(&best);
            best = game_clone(&parser->game);
        }
    }
    game_free(&best);
    return trial;
}

static void settle_on(Parser *parser, Language language, Slice word)
{
    read_in(parser, language);
    parse_report(parser, SEVERITY_GUESS, word.data, "the moves are read with %s piece letters%s",
                 language_name(language),
                 parser->options.is_for_board ? "" : "; --lang names another language");
}

/* The doubt is told before the move that it explains, since the board shows only one error. */
static void refuse_to_choose(Parser *parser, Language first, Language second, Slice word)
{
    const char *option = parser->options.is_for_board ? "set lang=" : "--lang ";
    parse_begin(parser, LANGUAGE_ENGLISH);
    parse_report(parser, SEVERITY_ERROR, word.data,
                 "'%.*s' could have %s or %s piece letters: settle it with %s%s or %s%s",
                 SLICE_ARGS(parse_quote(word)), language_name(first), language_name(second), option,
                 LANGUAGE_CODES[first], option, LANGUAGE_CODES[second]);
    parse_movetext(parser);
}

static bool preferred_fits(Parser *parser)
{
    return parser->options.language_is_preferred && read_in(parser, parser->options.language);
}

/* Every letter is English too. But R is a king in French and a knight in Finnish, and P is a knight
 * in Dutch. */
static void weigh_against_english(Parser *parser, Slice word)
{
    const ParseOptions *options = &parser->options;
    bool english_fits = !parser->has_bad_move;
    if (preferred_fits(parser) ||
        (options->language_is_preferred && options->language == LANGUAGE_ENGLISH)) {
        return;
    }

    bool is_p = word.data[0] == 'P';
    bool is_candidate[LANGUAGE_COUNT] = {
        [LANGUAGE_DUTCH] = is_p, [LANGUAGE_FRENCH] = !is_p, [LANGUAGE_FINNISH] = !is_p};
    Trial trial = try_languages(parser, is_candidate);
    if (!trial.fits) {
        read_in(parser, LANGUAGE_ENGLISH);
    } else if (is_p && !english_fits) {
        settle_on(parser, trial.best, word);
    } else {
        refuse_to_choose(parser, LANGUAGE_ENGLISH, trial.best, word);
    }
}

static void choose_among(Parser *parser, const bool is_candidate[LANGUAGE_COUNT], Slice word)
{
    Trial trial = try_languages(parser, is_candidate);
    if (!trial.has_rival) {
        settle_on(parser, trial.best, word);
    } else if (!preferred_fits(parser)) {
        refuse_to_choose(parser, trial.best, trial.rival, word);
    }
}

void parse_in_other_languages(Parser *parser, Lexer movetext)
{
    size_t counts[LANGUAGE_COUNT] = {0};
    count_spellings(movetext, counts);

    size_t most = 0;
    for (int language = LANGUAGE_FRENCH; language < LANGUAGE_COUNT; language++) {
        most = counts[language] > most ? counts[language] : most;
    }

    bool is_candidate[LANGUAGE_COUNT];
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        is_candidate[language] = counts[language] == most;
    }
    if (most > counts[LANGUAGE_ENGLISH]) {
        choose_among(parser, is_candidate, parser->doubtful_word);
    } else if (most == counts[LANGUAGE_ENGLISH]) {
        weigh_against_english(parser, parser->doubtful_word);
    }
}
