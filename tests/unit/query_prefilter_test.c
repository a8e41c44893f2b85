/* The prefilter against the matching of names, on random spellings of random names. */
#include "base/random.h"
#include "query/player_name.h"
#include "query/prefilter.h"
#include "support/unit.h"

enum { TRIALS = 50000, MOST_PIECES = 5 };

static const char *const PIECES[] = {"de", "Van", "o", "M", "vries", "kelly", "Mc", "Shane", "7"};
static const char *const GAPS[] = {"", "", " ", " ", ",", ", ", " , ", ".", ". ", "-", "'", "_"};

typedef struct {
    const char *pieces[MOST_PIECES];
    size_t count;
} Name;

static Name random_name(Random *random)
{
    Name name = {.count = 1 + random_below(random, MOST_PIECES)};
    for (size_t i = 0; i < name.count; i++) {
        name.pieces[i] = PIECES[random_below(random, COUNT_OF(PIECES))];
    }
    return name;
}

/* It starts at any piece, may leave the last out, and may have a gap anywhere. */
static void add_spelling(Buffer *out, const Name *name, Random *random)
{
    size_t first = random_below(random, name->count);
    size_t count = name->count - (name->count > 1 && random_below(random, 4) == 0);
    for (size_t i = 0; i < count; i++) {
        for (const char *letter = name->pieces[(first + i) % name->count]; *letter != '\0';) {
            buffer_add_char(out, *letter++);
            if (*letter == '\0' || random_below(random, 10) == 0) {
                buffer_add(out, GAPS[random_below(random, COUNT_OF(GAPS))]);
            }
        }
    }
}

/* Returns whether the prefilter rules the player out. */
static bool try_pair(const char *wanted, const char *player, size_t *matches)
{
    Filter filter = {0};
    Error error;
    Buffer tags = {0};
    assert_true(filter_add(&filter, FILTER_WHITE, slice_of(wanted), &error));
    assert_true(filter_finish(&filter, &error));
    buffer_printf(&tags, "[A \"????????????????????????\"]\n[B \"%s\"]\n", player);

    bool is_match = player_name_matches(filter.conditions[0].text, player);
    bool is_ruled_out = !prefilter_may_pass(&filter, buffer_slice(&tags));
    assert_that(!is_match || !is_ruled_out, "'%s' finds '%s', which is ruled out", wanted, player);
    *matches += is_match;
    buffer_free(&tags);
    filter_free(&filter);
    return is_ruled_out;
}

TEST(no_spelling_that_matches_is_ruled_out)
{
    Random random = {17};
    size_t matches = 0;
    size_t ruled_out = 0;
    for (size_t i = 0; i < TRIALS; i++) {
        Name name = random_name(&random);
        Buffer wanted = {0};
        Buffer player = {0};
        add_spelling(&wanted, &name, &random);
        add_spelling(&player, &name, &random);
        ruled_out += try_pair(buffer_text(&wanted), buffer_text(&player), &matches);
        buffer_free(&wanted);
        buffer_free(&player);
    }
    assert_true(matches > TRIALS / 20);
    assert_true(ruled_out > TRIALS / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_spelling_that_matches_is_ruled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
