/* Reading standard input by lines. */
#include "engine/inbox.h"

#include <errno.h>
#include <sys/select.h>
#include <unistd.h>

enum { READ_SIZE = 4096, LONGEST_LINE = 1024 * 1024 };

static bool is_readable(void)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return select(STDIN_FILENO + 1, &input, NULL, NULL, &(struct timeval){0}) > 0;
}

static bool has_line(const Inbox *inbox)
{
    return slice_has(buffer_slice(&inbox->received), '\n') ||
           inbox->received.length >= LONGEST_LINE ||
           (inbox->has_ended && inbox->received.length > 0);
}

bool inbox_take(Inbox *inbox, bool waits, Buffer *line)
{
    Buffer *received = &inbox->received;
    while (!has_line(inbox)) {
        if (inbox->has_ended || (!waits && !is_readable())) {
            return false;
        }
        ssize_t count = read(STDIN_FILENO, buffer_reserve(received, READ_SIZE), READ_SIZE);
        buffer_commit(received, count > 0 ? (size_t)count : 0);
        inbox->has_ended = count == 0 || (count < 0 && errno != EINTR);
    }

    Slice rest = buffer_slice(received);
    buffer_clear(line);
    buffer_add_slice(line, slice_trim(slice_take_until(&rest, '\n')));
    memmove(received->data, rest.data, rest.length);
    buffer_truncate(received, rest.length);
    return true;
}

void inbox_put_back(Inbox *inbox, Buffer *lines)
{
    buffer_add_slice(lines, buffer_slice(&inbox->received));
    buffer_free(&inbox->received);
    inbox->received = *lines;
    *lines = (Buffer){0};
}

void inbox_free(Inbox *inbox)
{
    buffer_free(&inbox->received);
}
