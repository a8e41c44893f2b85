/* A queue in front of the terminal's keys. */
#include "tui/typeahead.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "tui/clipboard.h"
#include "tui/prompt.h"
#include "tui/terminal.h"

enum { NAP_NANOSECONDS = 1000000 };

typedef struct {
    Key *keys;
    size_t count;
    size_t capacity;
    size_t taken;
} Queue;

static Queue queue;

static void keep(Key key)
{
    queue.keys = memory_grow(queue.keys, &queue.capacity, queue.count + 1, sizeof key);
    queue.keys[queue.count++] = key;
}

static void drop_keys(void)
{
    free(queue.keys);
    queue = (Queue){0};
}

/* Escape and then a character looks like that character with Alt. */
static bool hides_escape(Key key)
{
    bool edits_waiting_line = typeahead_has_keys() && prompt_edits_with_alt(key_without_alt(key));
    return key_may_follow_escape(key) && !edits_waiting_line;
}

static void drop_keys_and_pastes(void)
{
    drop_keys();
    clipboard_drop_pastes();
}

bool typeahead_take_interrupt(void)
{
    bool is_interrupted = false;
    for (Key key; (key = terminal_read_key()) != NO_KEY;) {
        if (key == ESCAPE_KEY || key == CONTROL_KEY('C')) {
            is_interrupted = true;
            drop_keys_and_pastes();
        } else if (hides_escape(key)) {
            is_interrupted = true;
            drop_keys_and_pastes();
            keep(key_without_alt(key));
        } else if (key != MOUSE_KEY) {
            keep(key);
        }
    }
    return is_interrupted;
}

void typeahead_await_answers(Milliseconds patience)
{
    Milliseconds end = monotonic_now() + patience;
    while (support_deadline() != NEVER && monotonic_now() < end) {
        Key key = terminal_read_key();
        if (key == NO_KEY) {
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
        } else if (key != MOUSE_KEY) {
            keep(key);
        }
    }
}

bool typeahead_has_keys(void)
{
    return queue.taken < queue.count;
}

Key typeahead_read_key(void)
{
    if (typeahead_has_keys()) {
        return queue.keys[queue.taken++];
    }
    drop_keys();
    return terminal_read_key();
}
