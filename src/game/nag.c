/* The symbols and meanings of annotation glyphs. */
#include "game/nag.h"

#include <stdio.h>

#include "base/ascii.h"
#include "base/memory.h"

/* The usual symbols for 14, 15 and 22 are missing from most terminal fonts. */
const NagInfo NAG_TABLE[] = {
    {1, "!", "!", "good move"},
    {2, "?", "?", "mistake"},
    {3, "!!", "!!", "brilliant move"},
    {4, "??", "??", "blunder"},
    {5, "!?", "!?", "interesting move"},
    {6, "?!", "?!", "dubious move"},
    {7, "□", "[]", "only move"},
    {10, "=", "=", "level"},
    {13, "∞", "~", "unclear"},
    {14, "+=", "+=", "White is slightly better"},
    {15, "=+", "=+", "Black is slightly better"},
    {16, "±", "+/-", "White is better"},
    {17, "∓", "-/+", "Black is better"},
    {18, "+−", "+-", "White is winning"},
    {19, "−+", "-+", "Black is winning"},
    {22, "⊙", "(.)", "zugzwang"},
    {32, "↑↑", "^^", "lead in development"},
    {36, "↑", "|^", "initiative"},
    {40, "→", "->", "attack"},
    {44, "=∞", "=/~", "compensation"},
    {132, "⇆", "<=>", "counterplay"},
    {138, "⊕", "(+)", "time trouble"},
    {140, "∆", "/\\", "with the idea"},
    {141, "∇", "\\/", "aimed against"},
    {142, "⌓", ">=", "better is"},
    {143, "≤", "<=", "worse is"},
    {145, "RR", "RR", "editor's remark"},
    {NAG_NOVELTY, "N", "N", "novelty"},
    {NAG_DIAGRAM, "D", "D", "diagram"},
};

const size_t NAG_TABLE_COUNT = COUNT_OF(NAG_TABLE);

static const struct {
    const char *symbol;
    Nag nag;
} OTHER_SPELLINGS[] = {
    {"‼", 3},    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"==", 10},  {"~~", 13}, {"+/=", 14},
    {"=/+", 15}, {"+/−", 16}, {"+/–", 16}, {"−/+", 17}, {"–/+", 17}, {"+–", 18}, {"–+", 19},
    {"+--", 20}, {"--+", 21}, {"⨀", 22},   {"⩲", 14},   {"⩱", 15},   {"⟳", 32},  {"=/∞", 44},
    {"~=", 44},  {"©", 44},   {"⇄", 132},  {"⨁", 138},  {"Δ", 140},  {"≥", 142}, {"TN", 146},
};

NagGroup nag_group(Nag nag)
{
    if (nag >= NAG_GOOD && nag <= NAG_DUBIOUS) {
        return NAG_GROUP_MOVE;
    }
    if (nag >= 10 && nag <= 21) {
        return NAG_GROUP_POSITION;
    }
    return nag >= 140 && nag <= 145 ? NAG_GROUP_PREFIX : NAG_GROUP_OTHER;
}

/* Glyphs that are shown like another: kinds of equality, a crushing advantage, diagrams, and the
 * odd numbers from 23 to 139, which say of Black what the number before says of White. */
static Nag shown_as(Nag nag)
{
    if (nag == 11 || nag == 12) {
        return 10;
    }
    if (nag == 20 || nag == 21) {
        return (Nag)(nag - 2);
    }
    if (nag_is_diagram(nag)) {
        return NAG_DIAGRAM;
    }
    return nag >= 23 && nag <= 139 ? (Nag)(nag - nag % 2) : nag;
}

Nag nag_for_mover(Nag nag, bool is_black)
{
    bool has_pair = nag >= NAG_ZUGZWANG && shown_as((Nag)(nag + 1)) == nag;
    bool is_about_black = nag == NAG_ZUGZWANG ? !is_black : is_black;
    return has_pair && is_about_black ? (Nag)(nag + 1) : nag;
}

NagText nag_format(Nag nag, bool ascii)
{
    NagText out;
    snprintf(out.text, sizeof out.text, "$%d", nag);
    for (size_t i = 0; i < NAG_TABLE_COUNT; i++) {
        if (NAG_TABLE[i].nag == shown_as(nag)) {
            snprintf(out.text, sizeof out.text, "%s",
                     ascii ? NAG_TABLE[i].ascii : NAG_TABLE[i].symbol);
        }
    }
    return out;
}

typedef struct {
    size_t length;
    Nag nag;
} Match;

static inline void consider(Match *best, Slice text, const char *symbol, Nag nag)
{
    if (symbol[0] == text.data[0] && slice_starts_with(text, symbol) &&
        strlen(symbol) > best->length) {
        *best = (Match){strlen(symbol), nag};
    }
}

static Match longest_match(Slice text)
{
    Match best = {0, 0};
    for (size_t i = 0; i < NAG_TABLE_COUNT; i++) {
        consider(&best, text, NAG_TABLE[i].symbol, NAG_TABLE[i].nag);
        consider(&best, text, NAG_TABLE[i].ascii, NAG_TABLE[i].nag);
    }
    for (size_t i = 0; i < COUNT_OF(OTHER_SPELLINGS); i++) {
        consider(&best, text, OTHER_SPELLINGS[i].symbol, OTHER_SPELLINGS[i].nag);
    }
    return best;
}

size_t nag_match_symbol(Slice text, Nag *nag)
{
    if (text.length == 0 || ascii_is_alnum(text.data[0])) {
        return 0;
    }
    Match match = longest_match(text);
    *nag = match.nag;
    return match.length;
}

bool nag_parse(Slice text, Nag *nag)
{
    int number = 0;
    Slice digits = text;
    slice_take_prefix(&digits, "$");
    if (slice_to_int(digits, 0, UINT8_MAX, &number)) {
        *nag = (Nag)number;
        return true;
    }
    if (text.length == 0) {
        return false;
    }
    Match match = longest_match(text);
    *nag = match.nag;
    return match.length == text.length;
}
