/* Reading standard input by lines. */
#include "engine/line_reader.h"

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

static bool has_line(const LineReader *reader)
{
    return slice_has(buffer_slice(&reader->received), '\n') ||
           reader->received.length >= LONGEST_LINE ||
           (reader->has_ended && reader->received.length > 0);
}

bool line_reader_take(LineReader *reader, bool waits, Buffer *line)
{
    Buffer *received = &reader->received;
    while (!has_line(reader)) {
        if (reader->has_ended || (!waits && !is_readable())) {
            return false;
        }
        ssize_t count = read(STDIN_FILENO, buffer_reserve(received, READ_SIZE), READ_SIZE);
        buffer_commit(received, count > 0 ? (size_t)count : 0);
        reader->has_ended = count == 0 || (count < 0 && errno != EINTR);
    }

    Slice rest = buffer_slice(received);
    buffer_clear(line);
    buffer_add_slice(line, slice_trim(slice_take_until(&rest, '\n')));
    memmove(received->data, rest.data, rest.length);
    buffer_truncate(received, rest.length);
    return true;
}

void line_reader_put_back(LineReader *reader, Buffer *lines)
{
    buffer_add_slice(lines, buffer_slice(&reader->received));
    buffer_free(&reader->received);
    reader->received = *lines;
    *lines = (Buffer){0};
}

void line_reader_free(LineReader *reader)
{
    buffer_free(&reader->received);
}
