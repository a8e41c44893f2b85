/* Streams over files and memory. */
#include "io/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/file_kind.h"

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

int stream_open_descriptor(const char *path, Error *error)
{
    const char *foreign = file_kind_foreign_by_name(path);
    if (foreign != NULL) {
        error_set(error, "it is %s", foreign);
        errno = EINVAL;
        return -1;
    }
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    int cause = errno;
    if (descriptor < 0) {
        error_set(error, "%s", strerror(cause));
    }
    errno = cause;
    return descriptor;
}

static off_t seek_in_file(Stream *stream, off_t offset, int whence)
{
    off_t waiting = (off_t)(stream->peeked.length - stream->peeked_taken);
    stream->peeked_taken = stream->peeked.length;
    return lseek(((FileStream *)stream)->descriptor, whence == SEEK_CUR ? offset - waiting : offset,
                 whence);
}

Stream *stream_from_descriptor(int descriptor)
{
    FileStream *file = memory_new(1, sizeof *file);
    *file = (FileStream){{.read = read_file, .close = close_file}, descriptor};
    if (descriptor >= 0 && lseek(descriptor, 0, SEEK_CUR) == 0) {
        file->stream.seek = seek_in_file;
    }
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
    while (count > 0 && peeked->length < PEEK_SIZE && !stream->has_failed) {
        size_t wanted = PEEK_SIZE - peeked->length;
        stream->has_failed =
            !stream->read(stream, buffer_reserve(peeked, wanted), wanted, &count, &stream->failure);
        buffer_commit(peeked, stream->has_failed ? 0 : count);
    }
    *head = (Slice){peeked->data, peeked->length < PEEK_SIZE ? peeked->length : PEEK_SIZE};
    return head->length > 0 || !stream->has_failed || FAIL(error, "%s", stream->failure.message);
}

bool stream_read(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    size_t waiting = stream->peeked.length - stream->peeked_taken;
    if (waiting == 0 && stream->has_failed) {
        return FAIL(error, "%s", stream->failure.message);
    }
    if (waiting == 0) {
        return stream->read(stream, bytes, capacity, count, error);
    }

    *count = waiting < capacity ? waiting : capacity;
    memcpy(bytes, stream->peeked.data + stream->peeked_taken, *count);
    stream->peeked_taken += *count;
    return true;
}

bool stream_drain(Stream *stream, Error *error)
{
    char bytes[PEEK_SIZE];
    for (size_t count = 1; count > 0;) {
        if (!stream_read(stream, bytes, sizeof bytes, &count, error)) {
            return false;
        }
    }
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
