/* A queue in front of the terminal's keys. */
#include "tui/typeahead.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/clipboard.h"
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

static bool is_interrupt(Key key)
{
    return key == ESCAPE_KEY || key == CONTROL_KEY('C') || key_may_follow_escape(key);
}

bool typeahead_take_interrupt(void)
{
    bool is_interrupted = false;
    for (Key key; (key = terminal_read_key()) != NO_KEY;) {
        is_interrupted |= is_interrupt(key);
        if (key != MOUSE_KEY) {
            keep(key);
        }
    }
    if (is_interrupted) {
        drop_keys();
        clipboard_drop_pastes();
    }
    return is_interrupted;
}

Key typeahead_read_key(void)
{
    if (queue.taken < queue.count) {
        return queue.keys[queue.taken++];
    }
    drop_keys();
    return terminal_read_key();
}
