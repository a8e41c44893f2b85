/* Reading a text file in any encoding. */
#include "io/text_file.h"

#include "io/guess.h"
#include "io/transcode.h"

enum { BLOCK_SIZE = 64 * 1024, MOST_MEBIBYTES = 64 };

static bool read_to_end(Stream *stream, Buffer *out, Error *error)
{
    size_t count = 0;
    do {
        if (!stream_read(stream, buffer_reserve(out, BLOCK_SIZE), BLOCK_SIZE, &count, error)) {
            return false;
        }
        buffer_commit(out, count);
        if (out->length > (size_t)MOST_MEBIBYTES * 1024 * 1024) {
            return FAIL(error, "it is over the limit of %d MiB", MOST_MEBIBYTES);
        }
    } while (count > 0);
    return true;
}

static bool read_transcoded(Stream **stream, const Codepage *named, bool *damaged, Buffer *out,
                            Error *error)
{
    Slice head;
    if (!stream_peek(*stream, &head, error)) {
        return false;
    }
    const char *encoding = transcode_detect(head);
    if (encoding == NULL && named->multibyte) {
        encoding = named->name;
    }
    return (encoding == NULL || transcode_stream(stream, encoding, damaged, error)) &&
           read_to_end(*stream, out, error) &&
           (!*damaged || FAIL(error, "it has bytes that are not %s", encoding));
}

static bool decode(TextFile *file, Slice bytes, const Codepage *page, Error *error)
{
    if (slice_has(bytes, '\0')) {
        return FAIL(error, "it is not a text file; a spreadsheet must be saved as CSV");
    }
    if (page->name[0] == '\0' && !utf8_is_valid(bytes)) {
        Encoding guess = guess_encoding(&(Guesser){0}, bytes, bytes);
        if (guess.certainty == ENCODING_DOUBTFUL) {
            return FAIL(error, "it is not UTF-8, and its encoding is unclear: save it as UTF-8");
        }
        page = guess.page;
        file->guessed_encoding = page->name;
    }
    codepage_decode(page, bytes, &file->text);
    return true;
}

bool text_file_read(TextFile *file, const char *path, const char *encoding, Error *error)
{
    *file = (TextFile){0};
    Codepage named = {0};
    if (encoding != NULL && !codepage_load(&named, encoding, error)) {
        return false;
    }
    int descriptor = stream_open_descriptor(path, error);
    if (descriptor < 0) {
        return FAIL(error, "cannot read %s: %s", path, error->message);
    }

    Stream *stream = stream_from_descriptor(descriptor);
    Buffer bytes = {0};
    bool damaged = false;
    bool is_read = read_transcoded(&stream, &named, &damaged, &bytes, error) &&
                   decode(file, buffer_slice(&bytes), &named, error);
    stream_close(stream);
    buffer_free(&bytes);
    return is_read || FAIL(error, "cannot read %s: %s", path, error->message);
}
