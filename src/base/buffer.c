/* A growing string. */
#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

Buffer buffer_clone(const Buffer *buffer)
{
    Buffer copy = {0};
    buffer_add_slice(&copy, buffer_slice(buffer));
    return copy;
}

void buffer_grow(Buffer *buffer, size_t extra)
{
    buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->length + extra + 1, 1);
    buffer->data[buffer->length] = '\0';
}

void buffer_add_repeated(Buffer *buffer, char c, size_t count)
{
    memset(buffer_reserve(buffer, count), c, count);
    buffer_commit(buffer, count);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int needed = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    if (needed > 0) {
        size_t length = (size_t)needed;
        vsnprintf(buffer_reserve(buffer, length), length + 1, format, arguments);
        buffer_commit(buffer, length);
    }
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

char *buffer_release(Buffer *buffer)
{
    char *text = buffer->data != NULL ? buffer->data : string_clone("");
    *buffer = (Buffer){0};
    return text;
}
