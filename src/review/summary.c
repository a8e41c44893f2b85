/* The summary of a review, in words. */
#include "review/summary.h"

#include "chess/names.h"

static void describe_player(const ReviewSummary *summary, Color player, Buffer *out)
{
    buffer_printf(out, "%s: %.1f%% accuracy", color_name(player), summary->accuracy[player]);
    for (Fault fault = FAULT_INACCURACY; fault <= FAULT_BLUNDER; fault++) {
        size_t count = summary->faults[player][fault];
        if (count > 0) {
            buffer_printf(out, ", %zu %s", count, fault_name_for(fault, count));
        }
    }
    buffer_add_char(out, '.');
}

void review_describe(const ReviewSummary *summary, Buffer *out)
{
    size_t start = out->length;
    for (Color player = WHITE; player <= BLACK; player++) {
        if (summary->accuracy[player] >= 0) {
            buffer_add(out, out->length > start ? " " : "");
            describe_player(summary, player, out);
        }
    }
}
