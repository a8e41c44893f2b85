/* Choosing a keyword and looking for it. Reading a tag may change its spaces and backslashes, but
 * never brings ASCII letters together that stood apart. */
#include "query/prefilter.h"

#include "base/ascii.h"
#include "base/block.h"

static Slice longest_word(const char *text, Slice longest)
{
    for (Slice word = {text, 0}; *text != '\0'; text++) {
        word = ascii_is_alnum(*text) ? slice_between(word.data, text + 1) : (Slice){text + 1, 0};
        longest = word.length > longest.length ? word : longest;
    }
    return longest;
}

/* Not FILTER_TAG, since it may name one that the parser rewrites, such as FEN. */
static bool seeks_name(FilterKind kind)
{
    return kind == FILTER_PLAYER || kind == FILTER_WHITE || kind == FILTER_BLACK ||
           kind == FILTER_EVENT || kind == FILTER_SITE;
}

Slice filter_keyword(const Filter *filter)
{
    Slice keyword = slice_of("");
    for (size_t i = 0; i < filter->count; i++) {
        if (seeks_name(filter->conditions[i].kind)) {
            keyword = longest_word(filter->conditions[i].text, keyword);
        }
    }
    return keyword;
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
