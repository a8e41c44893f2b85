/* The analysis panel: a heading, the evaluation bar, and the lines. */
#include "tui/views/analysis.h"

#include <stdlib.h>

#include "app/analyse/analysis.h"
#include "app/analyse/probing.h"
#include "app/engines/engines.h"
#include "tui/views/tablebase.h"

enum {
    ROWS_ABOVE_LINES = 2,
    SCORE_COLUMNS = 7,
    EIGHTHS = 8,
    HALFWAY_LEAD = 300, /* in centipawns: it fills three quarters of the bar */
};

/* White's part of `whole`. Only a mate gives either side all of it. */
static int white_share(Evaluation score, int whole)
{
    if (score.is_mate) {
        return score.value > 0 ? whole : 0;
    }
    double lead = (double)score.value / (abs(score.value) + HALFWAY_LEAD);
    return clamped((int)(whole * (1 + lead) / 2 + 0.5), 1, whole - 1);
}

/* A win in the tablebases is as sure as a mate. */
static Evaluation score_for_bar(const App *app, const SearchReport *report)
{
    const Probe *probe = probing_result(app);
    if (probe == NULL) {
        return report->lines[0].score;
    }
    Result result = probe_result(probe);
    if (result == RESULT_DRAW) {
        return (Evaluation){0};
    }
    return (Evaluation){.is_mate = true, .value = result == RESULT_WHITE_WINS ? 1 : -1};
}

static void draw_bar(Pen pen, Evaluation score)
{
    static const char *const BLOCKS[EIGHTHS + 1] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    const Canvas *canvas = pen.canvas;
    const Style *roles = canvas->theme->roles;
    Style style = {roles[ROLE_WHITE_WINS].background, roles[ROLE_BLACK_WINS].background, 0};
    int width = pen_room(&pen);
    int filled = white_share(score, width * EIGHTHS);

    for (int cell = 0; cell < width; cell++) {
        int part = clamped(filled - cell * EIGHTHS, 0, EIGHTHS);
        if (canvas_has_blocks(canvas)) {
            pen_write_styled(&pen, style, slice_of(BLOCKS[part]));
        } else if (part * 2 >= EIGHTHS) {
            pen_write(&pen, ROLE_TEXT, draw_symbol(canvas, "█", "#"));
        } else {
            pen_write(&pen, ROLE_QUIET, draw_symbol(canvas, "░", "-"));
        }
    }
}

/* Only whole moves are shown, as many as fit. */
static void draw_line(const App *app, const Canvas *canvas, Rect rect, const SearchReport *report,
                      size_t index)
{
    Pen pen = pen_at(canvas, rect, 0);
    pen_printf(&pen, index == 0 ? ROLE_STRONG : ROLE_TEXT, "%*s", SCORE_COLUMNS - 1,
               analysis_line_score(app, &report->lines[index]).text);

    Buffer text = {0};
    analysis_write_line(report, index, app_language(app), true, &text);
    Slice rest = buffer_slice(&text);
    Role role = index == 0 ? ROLE_ACCENT : ROLE_STRONG;
    for (int row = 0; row < rect.height; row++) {
        pen = pen_at(canvas, rect, row);
        pen.column += SCORE_COLUMNS;
        for (Slice moves = text_take_line(&rest, (size_t)larger(pen_room(&pen), 1));
             moves.length > 0;) {
            Slice move = slice_take_word(&moves);
            pen_printf(&pen, role, "%.*s ", SLICE_ARGS(move));
            role = ROLE_TEXT;
        }
    }
    buffer_free(&text);
}

static void draw_title(const App *app, const Canvas *canvas, Rect rect, const SearchReport *report)
{
    const Engine *engine = app_engines(app)->of[JOB_ANALYSIS];
    Buffer depth = {0};
    if (report != NULL && report->line_count > 0) {
        buffer_printf(&depth, " depth %d", report->lines[0].depth);
    }
    Pen pen = pen_at(canvas, rect, 0);
    pen_write_right(&pen, ROLE_QUIET, buffer_text(&depth));
    rect.width = pen_room(&pen);
    draw_heading(canvas, rect, ROLE_QUIET, engine != NULL ? engine_name(engine) : "Analysis");
    buffer_free(&depth);
}

static const char *why_no_lines(const App *app, const SearchReport *report)
{
    const Engine *engine = app_engines(app)->of[JOB_ANALYSIS];
    if (engine != NULL && engine_is_loading(engine)) {
        return "Loading";
    }
    if (report == NULL || !report->is_done) {
        return "Thinking";
    }
    if (report->best != NO_MOVE) {
        return "The engine gives no score";
    }
    return position_in_check(&report->position) ? "Checkmate" : "Stalemate";
}

void view_analysis_draw(const App *app, const Canvas *canvas, Rect *side)
{
    if (!analysis_is_on(app)) {
        return;
    }
    /* The height does not depend on what the engine says, so that the moves above keep still. */
    int lines = app->options.analysis_lines;
    int line_rows = (ROWS_ABOVE_LINES + lines * 2) * 3 <= side->height ? 2 : 1;
    Rect panel = layout_take_panel(side, ROWS_ABOVE_LINES + lines * line_rows);
    view_tablebase_draw(app, canvas, side);
    if (panel.height < ROWS_ABOVE_LINES) {
        return;
    }

    const SearchReport *report = analysis_report(app);
    draw_title(app, canvas, panel, report);
    Pen pen = pen_at(canvas, panel, 1);
    if (report == NULL || report->line_count == 0) {
        pen_write(&pen, ROLE_QUIET, why_no_lines(app, report));
        return;
    }

    draw_bar(pen, score_for_bar(app, report));
    Rect rect = {panel.left, panel.top + ROWS_ABOVE_LINES, panel.width, line_rows};
    for (size_t i = 0; i < report->line_count && rect_bottom(rect) <= rect_bottom(panel); i++) {
        draw_line(app, canvas, rect, report, i);
        rect.top += line_rows;
    }
}
