/* The opening tree as a table. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clamp.h"
#include "base/width.h"
#include "db/opening_tree.h"

enum { LEAST_GAMES_WIDTH = 8 };

static void write_text_line(const char *name, const Tally *tally, int games_width, Buffer *out)
{
    int shares[SHOWN_RESULT_COUNT];
    bool has_shares = tally_shares(tally, 100, shares);
    text_add_padded(out, slice_of(name), strlen("exd8=Q+"));
    buffer_printf(out, " %*" PRIu64, games_width, tally->games);
    for (size_t i = 0; i < SHOWN_RESULT_COUNT; i++) {
        if (has_shares) {
            buffer_printf(out, " %5d%%", shares[i]);
        } else {
            buffer_printf(out, " %6s", "-");
        }
    }
    if (tally->rated_games > 0) {
        buffer_printf(out, " %5d\n", tally_average_rating(tally));
    } else {
        buffer_printf(out, " %5s\n", "-");
    }
}

void opening_tree_write_text(const OpeningTree *tree, Language language, Buffer *out)
{
    Tally total = opening_tree_total(tree);
    int games_width = larger(snprintf(NULL, 0, "%" PRIu64, total.games), LEAST_GAMES_WIDTH);
    buffer_printf(out, "Move    %*s  White  Draws  Black   Elo\n", games_width, "Games");
    for (size_t i = 0; i < tree->count; i++) {
        const Branch *branch = &tree->branches[i];
        write_text_line(san_format(&branch->position, branch->move, language).text, &branch->tally,
                        games_width, out);
    }
    write_text_line("Total", &total, games_width, out);
}

void opening_tree_write_csv(const OpeningTree *tree, Buffer *out)
{
    buffer_add(out, "move,games,white,draws,black,elo\n");
    for (size_t i = 0; i < tree->count; i++) {
        const Tally *tally = &tree->branches[i].tally;
        buffer_printf(out, "%s,%" PRIu64 ",", tree->branches[i].san.text, tally->games);
        for (size_t result = 0; result < SHOWN_RESULT_COUNT; result++) {
            buffer_printf(out, "%" PRIu64 ",", tally->results[SHOWN_RESULTS[result]]);
        }
        if (tally->rated_games > 0) {
            buffer_printf(out, "%d", tally_average_rating(tally));
        }
        buffer_add_char(out, '\n');
    }
}
