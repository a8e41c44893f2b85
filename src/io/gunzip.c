/* Inflating gzip files. */
#include "io/gunzip.h"

#include "config.h"

#ifdef HAVE_ZLIB

#include <limits.h>
#include <zlib.h>

#include "base/memory.h"

enum { BLOCK_SIZE = 64 * 1024, WITH_GZIP_HEADER = 16 };

typedef struct {
    Stream stream;
    Stream *packed;
    z_stream zlib;
    bool is_between_files;
    bool is_at_end;
    const char *damage; /* told after the bytes that came before it */
    char block[BLOCK_SIZE];
} Gunzip;

static bool refill(Gunzip *gunzip, Error *error)
{
    size_t count = 0;
    if (!stream_read(gunzip->packed, gunzip->block, BLOCK_SIZE, &count, error)) {
        return false;
    }
    gunzip->zlib.next_in = (Bytef *)gunzip->block;
    gunzip->zlib.avail_in = (uInt)count;
    gunzip->is_at_end = count == 0;
    return true;
}

/* Tape and some downloads pad a file with zeros. */
static void skip_padding(z_stream *zlib)
{
    for (; zlib->avail_in > 0 && *zlib->next_in == 0; zlib->avail_in--) {
        zlib->next_in++;
    }
}

static void inflate_some(Gunzip *gunzip)
{
    z_stream *zlib = &gunzip->zlib;
    if (gunzip->is_between_files) {
        skip_padding(zlib);
        if (zlib->avail_in == 0) {
            return;
        }
    }
    int status = inflate(zlib, Z_NO_FLUSH);
    gunzip->is_between_files = status == Z_STREAM_END;
    if (status == Z_STREAM_END) {
        inflateReset(zlib);
    } else if (status == Z_BUF_ERROR && gunzip->is_at_end) {
        gunzip->damage = "it ends too soon";
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
        gunzip->damage = zlib->msg != NULL ? zlib->msg : zError(status);
    }
}

static bool read_inflated(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    Gunzip *gunzip = (Gunzip *)stream;
    z_stream *zlib = &gunzip->zlib;
    uInt room = capacity < UINT_MAX ? (uInt)capacity : UINT_MAX;
    zlib->next_out = (Bytef *)bytes;
    zlib->avail_out = room;
    while (zlib->avail_out == room && gunzip->damage == NULL &&
           !(gunzip->is_at_end && gunzip->is_between_files)) {
        if (zlib->avail_in == 0 && !refill(gunzip, error)) {
            return false;
        }
        inflate_some(gunzip);
    }
    *count = room - zlib->avail_out;
    return *count > 0 || gunzip->damage == NULL ||
           FAIL(error, "the gzip data is damaged or cut short (%s)", gunzip->damage);
}

static void close_gunzip(Stream *stream)
{
    Gunzip *gunzip = (Gunzip *)stream;
    inflateEnd(&gunzip->zlib);
    stream_close(gunzip->packed);
}

bool gunzip_stream(Stream **stream, Error *error)
{
    Gunzip *gunzip = memory_new(1, sizeof *gunzip);
    gunzip->stream = (Stream){.read = read_inflated, .close = close_gunzip};
    gunzip->packed = *stream;
    *stream = &gunzip->stream;
    int status = inflateInit2(&gunzip->zlib, MAX_WBITS + WITH_GZIP_HEADER);
    return status == Z_OK || FAIL(error, "zlib cannot start: %s", zError(status));
}

#else

bool gunzip_stream(Stream **stream, Error *error)
{
    (void)stream;
    return FAIL(error, "it is a gzip file, and this build has no zlib: unpack it, or install "
                       "zlib1g-dev and build again");
}

#endif
