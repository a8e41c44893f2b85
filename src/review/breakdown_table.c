/* Laying the summary out. */
#include "review/breakdown_table.h"

#include "base/width.h"
#include "game/clock.h"
#include "game/line.h"
#include "review/ending.h"

enum { ACCURACY_COLUMNS = 6 };

static const int FAULT_COLUMNS[FAULT_COUNT] = {0, 4, 3, 4};

typedef struct {
    const Breakdown *breakdown;
    const Game *game;
    Language language;
    Buffer *out;
    size_t lines;
} TableWriter;

static void start_line(TableWriter *writer, const char *indent, const char *label)
{
    int width = BREAKDOWN_LABEL_COLUMNS - (int)strlen(indent);
    buffer_printf(writer->out, "\n%s%-*s", indent, width, label);
    writer->lines++;
}

static void write_headings(TableWriter *writer)
{
    writer->lines++;
    buffer_printf(writer->out, "%*s", BREAKDOWN_LABEL_COLUMNS + ACCURACY_COLUMNS, "Accuracy");
    for (Fault fault = FAULT_INACCURACY; fault <= FAULT_BLUNDER; fault++) {
        buffer_printf(writer->out, "%*s", FAULT_COLUMNS[fault],
                      nag_format(fault_nag(fault), true).text);
    }
}

static bool has_moved(const ReviewSummary *summary, Color player)
{
    size_t moves = 0;
    for (Fault fault = FAULT_NONE; fault <= FAULT_BLUNDER; fault++) {
        moves += summary->faults[player][fault];
    }
    return moves > 0;
}

static void write_figures(const ReviewSummary *summary, Color player, Buffer *out)
{
    if (summary->accuracy[player] >= 0) {
        buffer_printf(out, "%*.1f%%", ACCURACY_COLUMNS - 1, summary->accuracy[player]);
    } else {
        buffer_printf(out, "%*s", ACCURACY_COLUMNS, "-");
    }
    for (Fault fault = FAULT_INACCURACY; fault <= FAULT_BLUNDER; fault++) {
        size_t count = summary->faults[player][fault];
        if (count > 0) {
            buffer_printf(out, " %*zu", FAULT_COLUMNS[fault] - 1, count);
        } else {
            buffer_printf(out, "%*s", FAULT_COLUMNS[fault], "-");
        }
    }
}

static void write_player(TableWriter *writer, Color player)
{
    const Breakdown *breakdown = writer->breakdown;
    if (has_moved(&breakdown->whole, player)) {
        start_line(writer, "", color_name(player));
        write_figures(&breakdown->whole, player, writer->out);
    }
    for (GamePhase phase = PHASE_OPENING; phase <= PHASE_ENDING; phase++) {
        if (has_moved(&breakdown->phases[phase], player)) {
            start_line(writer, "  ", phase_title(phase));
            write_figures(&breakdown->phases[phase], player, writer->out);
        }
    }
}

/* Returns the columns that it took. */
static int write_move(const TableWriter *writer, const JudgedMove *judged)
{
    size_t start = writer->out->length;
    buffer_add(writer->out, line_numbered_move(writer->game, judged->node, writer->language).text);
    buffer_add(writer->out, nag_format(fault_nag(judged->fault), true).text);
    return (int)text_width(slice_drop(buffer_slice(writer->out), start));
}

static void write_turning_point(TableWriter *writer)
{
    const JudgedMove *judged = writer->breakdown->turning_point;
    start_line(writer, "", "Turning point");
    if (judged == NULL) {
        buffer_add(writer->out, "none");
        return;
    }

    Evaluation before;
    Evaluation after;
    write_move(writer, judged);
    if (embedded_evaluation(writer->game, game_node(writer->game, judged->node)->parent, &before) &&
        embedded_evaluation(writer->game, judged->node, &after)) {
        start_line(writer, "", "");
        ending_describe_change(before, after, judged->mover, writer->out);
    }
}

/* In whole seconds, as %clk has them, so that the column is straight. */
static void write_rushed_move(const TableWriter *writer, const JudgedMove *judged)
{
    Milliseconds left = 0;
    embedded_clock(writer->game, judged->node, &left);
    ClockText clock = clock_format(left);
    clock.text[strcspn(clock.text, ".")] = '\0';
    int room = BREAKDOWN_COLUMNS - BREAKDOWN_LABEL_COLUMNS - write_move(writer, judged) - 1;
    buffer_printf(writer->out, " %*s", room > 0 ? room : 0, clock.text);
}

static void write_time_trouble(TableWriter *writer, size_t most_lines)
{
    const Breakdown *breakdown = writer->breakdown;
    const char *label = "Time trouble";
    size_t count = 0;
    for (size_t ply = 0; ply < breakdown->plies; ply++) {
        count += judged_move_is_rushed(&breakdown->moves[ply]);
    }
    if (count == 0) {
        start_line(writer, "", label);
        buffer_add(writer->out, "no mistakes");
    }

    for (size_t ply = 0, written = 0; written < count; ply++) {
        if (!judged_move_is_rushed(&breakdown->moves[ply])) {
            continue;
        }
        start_line(writer, "", written == 0 ? label : "");
        if (writer->lines >= most_lines && count - written > 1) {
            buffer_printf(writer->out, written > 0 ? "and %zu more" : "%zu mistakes",
                          count - written);
            return;
        }
        write_rushed_move(writer, &breakdown->moves[ply]);
        written++;
    }
}

void breakdown_write_table(const Breakdown *breakdown, const Game *game, Language language,
                           size_t most_lines, Buffer *out)
{
    TableWriter writer = {breakdown, game, language, out, 0};
    write_headings(&writer);
    write_player(&writer, WHITE);
    write_player(&writer, BLACK);
    write_turning_point(&writer);
    if (breakdown->has_clocks) {
        write_time_trouble(&writer, most_lines);
    }
    buffer_add_char(out, '\n');
}
