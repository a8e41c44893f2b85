/* Whole-stream conversion through iconv. */
#include "io/transcode.h"

#include <errno.h>
#include <sys/types.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { BLOCK_SIZE = 64 * 1024, MOST_GROWTH = 4 };

typedef struct {
    Stream stream;
    Stream *encoded;
    iconv_t converter;
    size_t unit; /* the bytes to skip after a bad character */
    bool *damaged;
    Buffer input; /* the start of a character that the next block completes */
    Buffer output;
    size_t output_taken;
} Transcoder;

static bool starts_with_bytes(Slice head, const char *bytes, size_t length)
{
    return head.length >= length && memcmp(head.data, bytes, length) == 0;
}

const char *transcode_detect(Slice head)
{
    if (starts_with_bytes(head, "\xFF\xFE\0\0", 4)) {
        return "UTF-32LE";
    }
    if (starts_with_bytes(head, "\0\0\xFE\xFF", 4)) {
        return "UTF-32BE";
    }

    /* Without a byte-order mark, mostly-ASCII text shows itself by a zero in every other byte. */
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < head.length; i++) {
        zeros[i % 2] += head.data[i] == '\0';
    }
    if (starts_with_bytes(head, "\xFF\xFE", 2) ||
        (zeros[1] > head.length / 3 && zeros[0] <= head.length / 50)) {
        return "UTF-16LE";
    }
    if (starts_with_bytes(head, "\xFE\xFF", 2) ||
        (zeros[0] > head.length / 3 && zeros[1] <= head.length / 50)) {
        return "UTF-16BE";
    }
    return NULL;
}

/* Converts as much of `*input` as it can. Returns what iconv() does: -1, with errno set, if some is
 * left, or else how many characters it replaced with others. */
static ssize_t convert(iconv_t converter, Slice *input, Buffer *out)
{
    size_t room = input->length * MOST_GROWTH + MOST_GROWTH;
    size_t left = room;
    char *to = buffer_reserve(out, room);
    char *from = (char *)input->data; /* iconv() does not write to it */

    ssize_t replaced = (ssize_t)iconv(converter, &from, &input->length, &to, &left);
    input->data = from;
    buffer_commit(out, room - left);
    return replaced;
}

static void convert_input(Transcoder *transcoder, bool at_end)
{
    Slice input = buffer_slice(&transcoder->input);
    while (input.length > 0 && convert(transcoder->converter, &input, &transcoder->output) < 0 &&
           (errno != EINVAL || at_end)) {
        utf8_add(&transcoder->output, REPLACEMENT_CHARACTER);
        *transcoder->damaged = true;
        input =
            slice_drop(input, input.length < transcoder->unit ? input.length : transcoder->unit);
    }
    memmove(transcoder->input.data, input.data, input.length);
    buffer_truncate(&transcoder->input, input.length);
}

static bool read_transcoded(Stream *stream, char *bytes, size_t capacity, size_t *count,
                            Error *error)
{
    Transcoder *transcoder = (Transcoder *)stream;
    size_t got = 1;
    while (transcoder->output_taken == transcoder->output.length && got > 0) {
        buffer_clear(&transcoder->output);
        transcoder->output_taken = 0;
        if (!stream_read(transcoder->encoded, buffer_reserve(&transcoder->input, BLOCK_SIZE),
                         BLOCK_SIZE, &got, error)) {
            return false;
        }
        buffer_commit(&transcoder->input, got);
        convert_input(transcoder, got == 0);
    }

    Slice waiting = slice_drop(buffer_slice(&transcoder->output), transcoder->output_taken);
    *count = waiting.length < capacity ? waiting.length : capacity;
    memcpy(bytes, waiting.data, *count);
    transcoder->output_taken += *count;
    return true;
}

static void close_transcoder(Stream *stream)
{
    Transcoder *transcoder = (Transcoder *)stream;
    iconv_close(transcoder->converter);
    buffer_free(&transcoder->input);
    buffer_free(&transcoder->output);
    stream_close(transcoder->encoded);
}

bool transcode_open(const char *to, const char *from, iconv_t *converter, Error *error)
{
    *converter = iconv_open(to, from);
    return (intptr_t)*converter != -1 ||
           FAIL(error, "there is no encoding called '%s' (iconv -l lists them)",
                strcmp(to, "UTF-8") == 0 ? from : to);
}

static size_t unit_size(const char *encoding)
{
    if (strstr(encoding, "-32") != NULL) {
        return 4;
    }
    return strstr(encoding, "-16") != NULL ? 2 : 1;
}

bool transcode_stream(Stream **stream, const char *encoding, bool *damaged, Error *error)
{
    iconv_t converter = NULL;
    if (!transcode_open("UTF-8", encoding, &converter, error)) {
        return false;
    }

    Transcoder *transcoder = memory_new(1, sizeof *transcoder);
    transcoder->stream = (Stream){.read = read_transcoded, .close = close_transcoder};
    transcoder->encoded = *stream;
    transcoder->converter = converter;
    transcoder->unit = unit_size(encoding);
    transcoder->damaged = damaged;
    *stream = &transcoder->stream;
    return true;
}

const char *transcode_find_damage(Slice text)
{
    while (text.length > 0) {
        const char *place = text.data;
        if (utf8_take(&text) == REPLACEMENT_CHARACTER) {
            return place;
        }
    }
    return NULL;
}

bool transcode_from_utf8(Slice text, const char *encoding, Buffer *out, Error *error)
{
    iconv_t converter = NULL;
    if (!transcode_open(encoding, "UTF-8", &converter, error)) {
        return false;
    }
    ssize_t replaced = convert(converter, &text, out);
    iconv_close(converter);
    if (replaced < 0) {
        return FAIL(error, "the file's encoding, %s, cannot hold '%.*s'", encoding,
                    SLICE_ARGS(utf8_prefix(text, 1)));
    }
    return replaced == 0 ||
           FAIL(error, "the file's encoding, %s, cannot hold all of the text", encoding);
}
