/* Questions to the terminal about images. Every terminal answers the last, so its answer shows that
 * the others have come or never will. */
#include "tui/image/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "draw/sixel.h"

#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_NAME "\033[>q"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_SIXEL_COLORS "\033[?1;1;0S"
#define ASK_FEATURES "\033[c"

enum { PATIENCE_MS = 2000, LARGEST_CELL = 200, USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20 };
enum { LARGEST_SIDE = 2400, XTERM_LARGEST_SIDE = 1000, XTERM_MOST_IMAGES = 16 };

static struct {
    bool has_asked;
    bool has_answered;
    Milliseconds awaited_until; /* 0 while no answer is owed */

    bool knows_kitty;
    bool knows_sixel;
    bool is_iterm;
    bool is_xterm;
    bool is_tmux;
    int cell_width;
    int cell_height;
    int colors;
} terminal;

/* tmux and screen would show an image in the wrong place, and take a question for a title. */
static bool may_show_images(const Options *options)
{
    static const char *const TEXT_TERMINALS[] = {"tmux", "screen", "linux", "vt1", "vt2"};
    const char *type = getenv("TERM");
    Error unused;
    return options->pictures != PICTURES_OFF && painter_check(&unused) && !terminal.is_tmux &&
           getenv("TMUX") == NULL && getenv("STY") == NULL && type != NULL &&
           MATCH_ANY(slice_of(type), TEXT_TERMINALS) == 0;
}

static void ask(const char *questions)
{
    fputs(questions, stdout);
    fflush(stdout);
    terminal.awaited_until = monotonic_now() + PATIENCE_MS;
}

bool support_should_ask(const Options *options)
{
    return !terminal.has_asked && !options->ascii && may_show_images(options);
}

void support_ask(void)
{
    terminal.has_asked = true;
    ask(ASK_KITTY ASK_NAME ASK_CELL_SIZE ASK_SIXEL_COLORS ASK_FEATURES);
}

void support_ask_for_receipt(void)
{
    if (terminal.has_answered) {
        ask(ASK_FEATURES);
    }
}

Milliseconds support_deadline(void)
{
    return monotonic_now() < terminal.awaited_until ? terminal.awaited_until : NEVER;
}

bool support_is_answer_coming(void)
{
    return terminal.has_answered && support_deadline() != NEVER;
}

static void take_features(Slice features)
{
    slice_take_until(&features, ';'); /* the terminal's class */
    while (features.length > 0) {
        terminal.knows_sixel |= slice_is(slice_take_until(&features, ';'), "4");
    }
    terminal.has_answered = true;
    terminal.awaited_until = 0;
}

void support_take_answer(Slice answer)
{
    if (slice_take_prefix(&answer, "_Gi=31;")) {
        terminal.knows_kitty = slice_starts_with(answer, "OK");
    } else if (slice_take_prefix(&answer, "P>|")) {
        terminal.is_iterm =
            slice_starts_with(answer, "iTerm2") || slice_starts_with(answer, "WezTerm");
        terminal.is_xterm = slice_starts_with(answer, "XTerm");
        terminal.is_tmux = slice_starts_with(answer, "tmux");
    } else if (slice_ends_with(answer, "t") && slice_take_prefix(&answer, "[6;")) {
        slice_to_int(slice_take_until(&answer, ';'), 1, LARGEST_CELL, &terminal.cell_height);
        slice_to_int(slice_take_digits(&answer), 1, LARGEST_CELL, &terminal.cell_width);
    } else if (slice_ends_with(answer, "S") && slice_take_prefix(&answer, "[?1;0;")) {
        slice_to_int(slice_take_digits(&answer), 2, MOST_SIXEL_COLORS, &terminal.colors);
    } else if (slice_ends_with(answer, "c") && slice_take_prefix(&answer, "[?")) {
        take_features(slice_take_until(&answer, 'c'));
    }
}

/* The window's size is preferred, since it follows a change of font. False if neither is known. */
static bool measure_cell(ImageSupport *support)
{
    struct winsize size;
    bool has_pixels = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 &&
                      size.ws_row > 0 && size.ws_xpixel >= size.ws_col &&
                      size.ws_ypixel >= size.ws_row;
    int width = has_pixels ? size.ws_xpixel / size.ws_col : terminal.cell_width;
    int height = has_pixels ? size.ws_ypixel / size.ws_row : terminal.cell_height;
    bool is_known = width > 0 && width <= height && height <= LARGEST_CELL;
    support->cell_width = is_known ? width : USUAL_CELL_WIDTH;
    support->cell_height = is_known ? height : USUAL_CELL_HEIGHT;
    return is_known;
}

/* The other two protocols scale an image to its cells, but a sixel has to fit as it is. */
static Pictures best_protocol(bool knows_cell_size)
{
    Error unused;
    if (terminal.is_iterm) {
        return PICTURES_ITERM;
    }
    if (terminal.knows_kitty) {
        return PICTURES_KITTY;
    }
    return terminal.knows_sixel && knows_cell_size && sixel_check(&unused) ? PICTURES_SIXEL
                                                                           : PICTURES_OFF;
}

ImageSupport support_for(const Options *options)
{
    ImageSupport support = {
        .protocol = may_show_images(options) ? (Pictures)options->pictures : PICTURES_OFF,
        .colors = terminal.colors > 0 ? terminal.colors : MOST_SIXEL_COLORS,
        .largest_side = terminal.is_xterm ? XTERM_LARGEST_SIDE : LARGEST_SIDE,
        .most_images = terminal.is_xterm ? XTERM_MOST_IMAGES : 0,
    };
    bool knows_cell_size = measure_cell(&support);
    if (support.protocol == PICTURES_AUTO) {
        bool wants_text = options->pieces == PIECES_LETTERS;
        support.protocol = wants_text ? PICTURES_OFF : best_protocol(knows_cell_size);
    }
    return support;
}
