/* A queue in front of the terminal's keys. */
#include "tui/typeahead.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/clipboard.h"
#include "tui/prompt.h"
#include "tui/terminal.h"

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

static bool has_keys(void)
{
    return queue.taken < queue.count;
}

/* Escape and then a character looks like that character with Alt. */
static bool hides_escape(Key key)
{
    bool edits_waiting_line = has_keys() && prompt_edits_with_alt(key_without_alt(key));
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

Key typeahead_read_key(void)
{
    if (has_keys()) {
        return queue.keys[queue.taken++];
    }
    drop_keys();
    return terminal_read_key();
}
