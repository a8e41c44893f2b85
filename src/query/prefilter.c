/* Choosing a keyword and looking for it. Reading a tag may change its spaces and backslashes, but
 * never brings ASCII letters together that stood apart. */
#include "query/prefilter.h"

#include "base/ascii.h"
#include "base/block.h"
#include "query/player_name.h"

static Slice longest_word(const char *text)
{
    Slice longest = {text, 0};
    for (Slice word = {text, 0}; *text != '\0'; text++) {
        word = ascii_is_alnum(*text) ? slice_between(word.data, text + 1) : (Slice){text + 1, 0};
        longest = word.length > longest.length ? word : longest;
    }
    return longest;
}

/* The end of a surname, which every spelling of it has. */
static Slice last_letters(Slice surname)
{
    while (surname.length > 0 && name_is_gap(slice_end(surname)[-1])) {
        surname.length--;
    }
    Slice end = {slice_end(surname), 0};
    while (end.length < NAME_UNBROKEN_LETTERS && end.data > surname.data &&
           ascii_is_alnum(end.data[-1])) {
        end = (Slice){end.data - 1, end.length + 1};
    }
    return end;
}

/* Without a comma, the first word or the last is part of the surname. */
static void choose_for_name(Slice name, Slice keywords[2])
{
    Slice rest = name;
    keywords[0] = last_letters(slice_take_until(&rest, ','));
    rest = name;
    Slice first_word = slice_take_word(&rest);
    if (!slice_has(name, ',') && rest.length > 0) {
        keywords[1] = last_letters(first_word);
        keywords[0].length = keywords[1].length > 0 ? keywords[0].length : 0;
    }
}

/* Not for FILTER_TAG, since it may name one that the parser rewrites, such as FEN. */
void prefilter_choose_keywords(Condition *condition)
{
    if (condition_is_on_players(condition)) {
        choose_for_name(slice_trim(slice_of(condition->text)), condition->keywords);
    } else if (condition->kind == FILTER_EVENT || condition->kind == FILTER_SITE) {
        condition->keywords[0] = longest_word(condition->text);
    }
}

/* It makes capitals small, and leaves small letters and digits alone. */
static inline Block load_small(const char *at)
{
    return block_load(at) | ('a' - 'A');
}

/* Whether the keyword starts in the block at `at`, or a byte outside ASCII is near. */
static inline bool may_start_in_block(Slice keyword, const char *at)
{
    size_t last = keyword.length - 1;
    Block firsts = load_small(at);
    Block lasts = load_small(at + last);
    unsigned places = block_bits(
        ((firsts == (signed char)keyword.data[0]) & (lasts == (signed char)keyword.data[last])) |
        ((firsts | lasts) < 0));
    for (; places != 0; places &= places - 1) {
        Slice word = {at + __builtin_ctz(places), keyword.length};
        if (ascii_is_high(word.data[0]) || ascii_is_high(word.data[last]) ||
            slice_same_ignoring_case(word, keyword)) {
            return true;
        }
    }
    return false;
}

bool keyword_may_be_in(Slice keyword, Slice tags)
{
    /* With less text than this, some of its bytes would be neither a first nor a last. */
    if (keyword.length == 0 || tags.length < 2 * keyword.length + BLOCK_BYTES) {
        return true;
    }
    const char *last_block = slice_end(tags) - (keyword.length - 1) - BLOCK_BYTES;
    for (const char *at = tags.data; at < last_block; at += BLOCK_BYTES) {
        if (may_start_in_block(keyword, at)) {
            return true;
        }
    }
    return may_start_in_block(keyword, last_block);
}

static Truth test_keywords(const Filter *filter, size_t index, void *context)
{
    const Slice *keywords = filter->conditions[index].keywords;
    const Slice *tags = context;
    bool may_hold = keyword_may_be_in(keywords[0], *tags) ||
                    (keywords[1].length > 0 && keyword_may_be_in(keywords[1], *tags));
    return may_hold ? TRUTH_UNKNOWN : TRUTH_NO;
}

bool prefilter_may_pass(const Filter *filter, Slice tags)
{
    return filter_evaluate(filter, test_keywords, &tags) != TRUTH_NO;
}
