/* Streams over files and memory. */
#include "io/stream.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

enum { PEEK_SIZE = 4096 };

typedef struct {
    Stream stream;
    int descriptor; /* -1 if all the bytes are in `peeked` */
} FileStream;

static bool read_file(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    int descriptor = ((FileStream *)stream)->descriptor;
    ssize_t got = 0;
    do {
        got = descriptor >= 0 ? read(descriptor, bytes, capacity) : 0;
    } while (got < 0 && errno == EINTR);

    *count = got > 0 ? (size_t)got : 0;
    return got >= 0 || FAIL(error, "%s", strerror(errno));
}

static void close_file(Stream *stream)
{
    int descriptor = ((FileStream *)stream)->descriptor;
    if (descriptor >= 0) {
        close(descriptor);
    }
}

Stream *stream_from_descriptor(int descriptor)
{
    FileStream *file = memory_new(1, sizeof *file);
    *file = (FileStream){{.read = read_file, .close = close_file}, descriptor};
    return &file->stream;
}

Stream *stream_from_memory(Slice bytes)
{
    Stream *stream = stream_from_descriptor(-1);
    buffer_add_slice(&stream->peeked, bytes);
    return stream;
}

bool stream_peek(Stream *stream, Slice *head, Error *error)
{
    Buffer *peeked = &stream->peeked;
    size_t count = 1;
    while (count > 0 && peeked->length < PEEK_SIZE) {
        size_t wanted = PEEK_SIZE - peeked->length;
        if (!stream->read(stream, buffer_reserve(peeked, wanted), wanted, &count, error)) {
            return false;
        }
        buffer_commit(peeked, count);
    }
    *head = (Slice){peeked->data, peeked->length < PEEK_SIZE ? peeked->length : PEEK_SIZE};
    return true;
}

bool stream_read(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    size_t waiting = stream->peeked.length - stream->peeked_taken;
    if (waiting == 0) {
        return stream->read(stream, bytes, capacity, count, error);
    }

    *count = waiting < capacity ? waiting : capacity;
    memcpy(bytes, stream->peeked.data + stream->peeked_taken, *count);
    stream->peeked_taken += *count;
    return true;
}

void stream_close(Stream *stream)
{
    if (stream != NULL) {
        stream->close(stream);
        buffer_free(&stream->peeked);
        free(stream);
    }
}
