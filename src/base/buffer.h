/* A growing string. A zeroed Buffer is empty and ready; its bytes always end in a NUL. */
#ifndef TABIYA_BASE_BUFFER_H
#define TABIYA_BASE_BUFFER_H

#include <stdarg.h>

#include "base/compiler.h"
#include "base/slice.h"

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_free(Buffer *buffer);
Buffer buffer_clone(const Buffer *buffer);
void buffer_grow(Buffer *buffer, size_t extra);

/* Makes room for `extra` more bytes and returns where they go. buffer_commit() then counts them. */
static inline char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->length <= extra) {
        buffer_grow(buffer, extra);
    }
    return buffer->data + buffer->length;
}

static inline void buffer_commit(Buffer *buffer, size_t written)
{
    buffer->length += written;
    buffer->data[buffer->length] = '\0';
}

/* `text` must not point into the buffer itself. */
static inline void buffer_add_slice(Buffer *buffer, Slice text)
{
    char *room = buffer_reserve(buffer, text.length);
    if (text.length > 0) {
        memcpy(room, text.data, text.length);
    }
    buffer_commit(buffer, text.length);
}

static inline void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_slice(buffer, slice_of(text));
}

static inline void buffer_add_char(Buffer *buffer, char c)
{
    *buffer_reserve(buffer, 1) = c;
    buffer_commit(buffer, 1);
}

void buffer_add_repeated(Buffer *buffer, char c, size_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Cuts the text to at most `length` bytes, and keeps the memory. */
void buffer_truncate(Buffer *buffer, size_t length);

static inline void buffer_clear(Buffer *buffer)
{
    buffer_truncate(buffer, 0);
}

/* Views of the text, good until the next change. */
static inline const char *buffer_text(const Buffer *buffer)
{
    return buffer->data != NULL ? buffer->data : "";
}

static inline Slice buffer_slice(const Buffer *buffer)
{
    return (Slice){buffer_text(buffer), buffer->length};
}

/* Hands the text to the caller, who frees it, and leaves the buffer empty. */
char *buffer_release(Buffer *buffer);

#endif
