/* Which spellings name one player. */
#include "dedupe/names.h"
#include "support/unit.h"

typedef const char *const Pair[2];

static void assert_likeness(const Pair *pairs, size_t count, Likeness expected)
{
    for (size_t i = 0; i < count; i++) {
        Buffer a = {0};
        Buffer b = {0};
        names_add_player(&a, slice_of(pairs[i][0]));
        names_add_player(&b, slice_of(pairs[i][1]));
        assert_that(names_compare_players(buffer_text(&a), buffer_text(&b)) == expected &&
                        names_compare_players(buffer_text(&b), buffer_text(&a)) == expected,
                    "%s beside %s", pairs[i][0], pairs[i][1]);
        buffer_free(&a);
        buffer_free(&b);
    }
}

TEST(spacing_order_initials_and_transliteration_do_not_matter)
{
    static const Pair PAIRS[] = {
        {"Carlsen, Magnus", "CARLSEN,M."},
        {"Carlsen, Magnus", "Magnus Carlsen"},
        {"Carlsen, Magnus", "M. Carlsen"},
        {"Carlsen, Magnus", "Carlsen"},
        {"Carlsen,M", "GM Magnus Carlsen (NOR)"},
        {"Nakamura,Hi", "Nakamura, Hikaru"},
        {"Wang Hao", "Wang, Hao"},
        {"Vachier Lagrave,M", "Maxime Vachier-Lagrave"},
        {"De Firmian, Nick E", "DeFirmian,N"},
        {"O'Kelly, Alberic", "OKelly,A"},
        {"Korchnoi, Viktor", "Kortschnoj, Victor"},
        {"Yusupov, Artur", "Jussupow,A"},
        {"Nikolaev, I", "Nikolayev, Igor"},
        {"Huebner, Robert", "Hubner,R"},
        {"Mamedyarov, Shakhriyar", "Mamedjarov,S"},
        {"Fedoseev,Vl3", "Fedoseev,V"},
        {"N.N.", "N N"},
    };
    assert_likeness(PAIRS, COUNT_OF(PAIRS), NAMES_AGREE);
}

TEST(a_slip_of_the_pen_is_only_a_resemblance)
{
    static const Pair PAIRS[] = {
        {"Alekhine, Alexander", "Aljechin,A"},
        {"Portisch, Lajos", "Protisch, Lajos"},
        {"Karpov, A", "Karpova, A"},
        {"Bauer, Johann", "Bauer, JH."},
    };
    assert_likeness(PAIRS, COUNT_OF(PAIRS), NAMES_RESEMBLE);
}

TEST(relatives_namesakes_and_accounts_differ)
{
    static const Pair PAIRS[] = {
        {"Polgar, Judit", "Polgar, Sofia"},
        {"Petrosian, Tigran L", "Petrosian, Tigran V"},
        {"Wang Hao", "Wang Yue"},
        {"Li, Chao", "Liu, Chao"},
        {"Li Chao", "Liu Chao"},
        {"Tal, Mikhail", "Botvinnik, Mikhail"},
        {"Thomas, George", "George, Thomas"},
        {"Horvath,Cs1", "Horvath,Cs2"},
        {"Stockfish 15", "Stockfish 16"},
        {"knight11", "knight1"},
        {"knight", "knight1"},
        {"alex", "alexander"},
        {"?", "Morphy, Paul"},
        {"a b d e f g h i k l m n o p q r s t", "a b d e f g h i k l m n o p q r s u"},
    };
    assert_likeness(PAIRS, COUNT_OF(PAIRS), NAMES_DIFFER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spacing_order_initials_and_transliteration_do_not_matter),
        cmocka_unit_test(a_slip_of_the_pen_is_only_a_resemblance),
        cmocka_unit_test(relatives_namesakes_and_accounts_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
