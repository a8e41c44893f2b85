/* What stays true in an online game until somebody acts, and so cannot be left to a message. */
#include "tui/views/online.h"

#include "app/lichess/mode.h"
#include "app/lichess/state.h"

enum { CHAT_LINES_SHOWN = 3, LEAST_ROWS_OF_MOVES = 5 };

static int seconds_until(Milliseconds time)
{
    Milliseconds left = time - monotonic_now();
    return left > 0 ? (int)earlier_of((left + SECOND - 1) / SECOND, INT32_MAX) : 0;
}

static void write_offer(const LiveGame *live, Offer offer, const char *command, Buffer *out)
{
    if (offer == OPPONENT_OFFERS) {
        buffer_printf(out, "%s proposes a %s:\n`%s`, or `lichess decline`.\n", live->opponent.text,
                      command, command);
    } else if (offer == USER_OFFERS) {
        buffer_printf(out, "You have proposed a %s.\n", command);
    }
}

static void write_notices(const LiveGame *live, Buffer *out)
{
    write_offer(live, live->draw, "draw", out);
    write_offer(live, live->takeback, "takeback", out);
    if (live->claim_at != NEVER && seconds_until(live->claim_at) > 0) {
        buffer_printf(out, "%s has left.\nYou can claim the win in %d s.\n", live->opponent.text,
                      seconds_until(live->claim_at));
    } else if (live->claim_at != NEVER) {
        buffer_printf(out, "%s has left: `lichess claim` takes the win.\n", live->opponent.text);
    }
    if (live->first_move_by != NEVER) {
        buffer_printf(out, "%d s for %s first move.\n", seconds_until(live->first_move_by),
                      live->position.turn == live->side ? "your" : "their");
    }
}

static void write_chat(const LiveGame *live, Buffer *out)
{
    size_t first = live->chat_count > CHAT_LINES_SHOWN ? live->chat_count - CHAT_LINES_SHOWN : 0;
    for (size_t i = first; i < live->chat_count; i++) {
        buffer_printf(out, "%s\n", buffer_text(&live->chat[i % LIVE_GAME_CHAT_LINES]));
    }
}

void view_online_draw(const App *app, const Canvas *canvas, Rect *side)
{
    const LiveGame *live = &app_lichess(app)->sitting.live;
    if (app->mode != &ONLINE_MODE) {
        return;
    }
    Buffer notices = {0};
    Buffer chat = {0};
    write_notices(live, &notices);
    write_chat(live, &chat);

    Rect rect = {side->left, side->top, side->width - 1, side->height - LEAST_ROWS_OF_MOVES};
    if (notices.length + chat.length > 0 && rect.height > 1) {
        draw_heading(canvas, *side, ROLE_ACCENT, "Lichess");
        int rows = draw_paragraphs(canvas, rect, 1, ROLE_STRONG, buffer_slice(&notices));
        rows = draw_paragraphs(canvas, rect, rows, ROLE_COMMENT, buffer_slice(&chat));
        side->top += rows;
        side->height -= rows;
    }
    buffer_free(&notices);
    buffer_free(&chat);
}
