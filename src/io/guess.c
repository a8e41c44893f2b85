/* Guessing a code page. */
#include "io/guess.h"

#include <pthread.h>

#include "base/ascii.h"
#include "base/memory.h"

enum {
    CLEAR_LEAD = 4,     /* in points: enough for one game to overrule its file */
    NATURAL_SHARE = 40, /* per cent of letters that are among a language's commonest */
    WORD_LETTERS = 3,
};

typedef struct {
    const char *name;
    Script script;
    const char *common; /* letters */
} Candidate;

#define WESTERN_LETTERS "àáâãäåæçèéêëìíîïñòóôõöøùúûüýßšžœÀÁÄÅÆÇÈÉÊÍÑÓÖØÚÜŠŽ"
#define RUSSIAN_LETTERS "оеаинтсрвлкмОЕАИНТСРВЛКМ"

/* Within a script, the earlier wins a tie. */
static const Candidate CANDIDATES[] = {
    {"WINDOWS-1252", SCRIPT_LATIN, WESTERN_LETTERS},
    {"WINDOWS-1250", SCRIPT_LATIN, "áäăâąčćçďđéěęíîľłńňóôöőřśšşťţúůüűýźżžßÁÄČĆĐÉÍĽŁÓÖŐŘŚŠŞŤÚÜŹŻŽ"},
    {"WINDOWS-1254", SCRIPT_LATIN, "âçğıöşüÇĞİÖŞÜ"},
    {"CP850", SCRIPT_LATIN, WESTERN_LETTERS},
    {"MACINTOSH", SCRIPT_LATIN, WESTERN_LETTERS},
    {"WINDOWS-1251", SCRIPT_OTHER, RUSSIAN_LETTERS},
    {"KOI8-R", SCRIPT_OTHER, RUSSIAN_LETTERS},
    {"CP866", SCRIPT_OTHER, RUSSIAN_LETTERS},
    {"WINDOWS-1253", SCRIPT_OTHER, "αοιετσςνηρπκάίέόΑΟΙΕΤΣΝΗΡΠΚ"},
};

enum { CANDIDATE_COUNT = COUNT_OF(CANDIDATES) };

static Codepage pages[CANDIDATE_COUNT];
static bool is_common[CANDIDATE_COUNT][HIGH_BYTES];

static bool lists(const char *list, Codepoint character)
{
    for (Slice rest = slice_of(list); rest.length > 0;) {
        if (utf8_take(&rest) == character) {
            return true;
        }
    }
    return false;
}

static void load_pages(void)
{
    for (size_t i = 0; i < CANDIDATE_COUNT; i++) {
        Error error;
        if (!codepage_load(&pages[i], CANDIDATES[i].name, &error)) {
            /* A system without iconv's tables still has Latin-1, which needs none. */
            pages[i] = (Codepage){.name = "ISO-8859-1"};
            for (Codepoint c = 0; c < HIGH_BYTES; c++) {
                pages[i].characters[c] = HIGH_BYTES + c;
            }
        }
        for (size_t c = 0; c < HIGH_BYTES; c++) {
            is_common[i][c] = lists(CANDIDATES[i].common, pages[i].characters[c]);
        }
    }
}

/* A run of high bytes, with the ASCII characters on either side of it. */
typedef struct {
    Slice bytes;
    char before;
    char after;
} Run;

/* Finds the next run that is not UTF-8. */
static bool take_run(Slice *text, Run *run)
{
    char before = ' ';
    while (text->length > 0) {
        size_t length = 0;
        while (length < text->length && ascii_is_high(text->data[length])) {
            length++;
        }
        run->bytes = (Slice){text->data, length};
        run->before = before;
        run->after = (char)(length < text->length ? text->data[length] : ' ');
        before = text->data[0];
        *text = slice_drop(*text, length > 0 ? length : 1);
        if (length > 0 && !utf8_is_valid(run->bytes)) {
            return true;
        }
    }
    return false;
}

/* Accents sit among ASCII letters, while Cyrillic and Greek make whole words of high bytes. */
static Script script_of(Slice text, Script without_evidence)
{
    size_t accents = 0;
    size_t in_words = 0;
    for (Run run; take_run(&text, &run);) {
        if (ascii_is_letter(run.before) || ascii_is_letter(run.after)) {
            accents += run.bytes.length;
        } else if (run.bytes.length >= WORD_LETTERS) {
            in_words += run.bytes.length;
        }
    }
    if (accents == in_words) {
        return without_evidence;
    }
    return accents > in_words ? SCRIPT_LATIN : SCRIPT_OTHER;
}

static bool is_capital(Codepoint c)
{
    return (c >= 0xC0 && c <= 0xDE) || (c >= 0x386 && c <= 0x3AB) || (c >= 0x400 && c <= 0x42F) ||
           lists("ČĆĐĽŁŐŘŚŠŞŤŹŻŽĞİ", c);
}

/* Letters that exist in the West but not in such a place: Dvoøák, Iviæ, Yýlmaz, Kamiñski. */
static bool is_misplaced(Codepoint before, Codepoint letter, Codepoint after)
{
    bool ends_word = after < HIGH_BYTES && !ascii_is_letter((char)after);
    return (lists("øè", letter) && lists("áí", after)) ||
           (lists("æè", letter) && before == 'i' && ends_word) ||
           (lists("ìù", letter) && !ends_word) || (letter == U'ñ' && after == 's') ||
           (letter == U'ý' && lists("lrnkz", after));
}

static int score_latin(size_t candidate, Run run, size_t index)
{
    const Codepage *page = &pages[candidate];
    char byte = run.bytes.data[index];
    char before = (char)(index > 0 ? run.bytes.data[index - 1] : run.before);
    char after = (char)(index + 1 < run.bytes.length ? run.bytes.data[index + 1] : run.after);
    Codepoint character = codepage_character(page, byte);
    bool follows_letter = ascii_is_letter(before) || ascii_is_high(before);
    bool in_word = follows_letter && (ascii_is_letter(after) || ascii_is_high(after));

    if (is_common[candidate][(unsigned char)byte - HIGH_BYTES]) {
        bool odd = (is_capital(character) && ascii_is_lower(before)) ||
                   is_misplaced(codepage_character(page, before), character,
                                codepage_character(page, after));
        return odd ? -2 : 2;
    }
    if (lists("’–—…\u00A0", character)) {
        return 2;
    }
    if (lists("‘“”„«»¡¿±½€£°ºª©§×·•", character)) {
        return in_word || (follows_letter && lists("¡¿£", character)) ? -2 : 2;
    }
    return character == REPLACEMENT_CHARACTER ? -4 : -1;
}

static int score_other(size_t candidate, Run run, size_t index)
{
    char byte = run.bytes.data[index];
    Codepoint character = codepage_character(&pages[candidate], byte);
    bool capital_in_word =
        index > 0 && is_capital(character) &&
        !is_capital(codepage_character(&pages[candidate], run.bytes.data[index - 1]));
    return capital_in_word ? -1 : is_common[candidate][(unsigned char)byte - HIGH_BYTES];
}

static long score(size_t candidate, Slice text, long *letters)
{
    bool is_latin = CANDIDATES[candidate].script == SCRIPT_LATIN;
    long points = 0;
    *letters = 0;
    for (Run run; take_run(&text, &run);) {
        bool is_accent = ascii_is_letter(run.before) || ascii_is_letter(run.after);
        if (is_latin ? !is_accent && run.bytes.length >= WORD_LETTERS : is_accent) {
            continue;
        }
        for (size_t i = 0; i < run.bytes.length; i++) {
            points += is_latin ? score_latin(candidate, run, i) : score_other(candidate, run, i);
        }
        *letters += (long)run.bytes.length;
    }
    return points;
}

/* The best code page for `text`. `*lead` is its points over `rival`. */
static Encoding best_for(Slice text, Script script, const Codepage *rival, long *lead)
{
    Encoding best = {NULL, ENCODING_GUESSED};
    long best_points = 0;
    long rival_points = 0;
    long letters = 0;
    text.length = text.length < GUESS_SAMPLE_BYTES ? text.length : GUESS_SAMPLE_BYTES;

    for (size_t i = 0; i < CANDIDATE_COUNT; i++) {
        if (CANDIDATES[i].script != script) {
            continue;
        }
        long points = score(i, text, &letters);
        /* A rarer alphabet has to beat Windows-1251 by more than chance. */
        long handicap = script == SCRIPT_OTHER && best.page != NULL ? 1 + letters / 20 : 0;
        if (best.page == NULL || points > best_points + handicap) {
            best.page = &pages[i];
            best_points = points;
        }
        rival_points = rival == &pages[i] ? points : rival_points;
    }

    if (script == SCRIPT_OTHER && best_points * 100 < letters * NATURAL_SHARE) {
        best.certainty = ENCODING_DOUBTFUL;
    }
    *lead = best_points - rival_points;
    return best;
}

bool guess_looks_ahead(const Guesser *guesser, Slice game)
{
    return guesser->by_script[script_of(game, guesser->last_script)].page == NULL;
}

Encoding guess_encoding(Guesser *guesser, Slice game, Slice ahead)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_pages);

    Script script = script_of(game, guesser->last_script);
    Encoding *usual = &guesser->by_script[script];
    long lead = 0;
    guesser->last_script = script;
    if (usual->page == NULL) {
        *usual = best_for(ahead, script, NULL, &lead);
    }

    Encoding own = best_for(game, script, usual->page, &lead);
    return lead >= CLEAR_LEAD && own.certainty == ENCODING_GUESSED ? own : *usual;
}
