/* Compressed files and archives. */
#include "io/unpack.h"

#include "config.h"

#include "base/memory.h"
#include "base/path.h"

const char *unpack_format(Slice head)
{
    static const struct {
        const char *magic;
        const char *name;
    } FORMATS[] = {
        {"\x1F\x8B", "gzip"},         {"\xFD\x37zXZ", "xz"}, {"\x28\xB5\x2F\xFD", "zstd"},
        {"\x50\x2A\x4D\x18", "zstd"}, /* a skippable frame first, as pzstd writes */
        {"PK\x03\x04", "zip"},
    };
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (slice_starts_with(head, FORMATS[i].magic)) {
            return FORMATS[i].name;
        }
    }
    return slice_take_prefix(&head, "BZh") && head.length > 0 && head.data[0] >= '1' &&
                   head.data[0] <= '9'
               ? "bzip2"
               : NULL;
}

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>

enum { BLOCK_SIZE = 64 * 1024 };

typedef struct {
    Stream stream;
    Stream *packed;
    const char *format;
    struct archive *archive;
    size_t members; /* game files met so far */
    bool in_member;
    bool ended;
    char block[BLOCK_SIZE];
} Unpacker;

static la_ssize_t supply_block(struct archive *archive, void *context, const void **block)
{
    Unpacker *unpacker = context;
    size_t count = 0;
    Error error;
    if (!stream_read(unpacker->packed, unpacker->block, BLOCK_SIZE, &count, &error)) {
        archive_set_error(archive, EIO, "%s", error.message);
        return -1;
    }
    *block = unpacker->block;
    return (la_ssize_t)count;
}

static bool fail_to_unpack(const Unpacker *unpacker, Error *error)
{
    const char *cause = archive_error_string(unpacker->archive);
    return FAIL(error, "the %s data is damaged or cut short (%s)", unpacker->format,
                cause != NULL ? cause : "no detail");
}

static bool holds_games(struct archive *archive, struct archive_entry *entry)
{
    const char *path = archive_entry_pathname(entry);
    if (archive_format(archive) == ARCHIVE_FORMAT_RAW || path == NULL) {
        return true;
    }

    /* macOS adds a "._name" file of metadata beside each real one. */
    const char *name = path_base_name(path);
    const char *dot = strrchr(name, '.');
    if (dot == NULL || slice_starts_with(slice_of(name), "._")) {
        return false;
    }
    Slice ending = slice_of(dot);
    return slice_is_ignoring_case(ending, ".pgn") || slice_is_ignoring_case(ending, ".epd") ||
           slice_is_ignoring_case(ending, ".fen");
}

static bool find_member(Unpacker *unpacker, Error *error)
{
    while (!unpacker->in_member && !unpacker->ended) {
        struct archive_entry *entry = NULL;
        int status = archive_read_next_header(unpacker->archive, &entry);
        if (status < ARCHIVE_WARN) {
            return fail_to_unpack(unpacker, error);
        }
        unpacker->ended = status == ARCHIVE_EOF;
        unpacker->in_member = !unpacker->ended && holds_games(unpacker->archive, entry);
        unpacker->members += unpacker->in_member;
    }
    return unpacker->members > 0 || FAIL(error, "the archive holds no .pgn, .epd or .fen file");
}

static bool read_unpacked(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    Unpacker *unpacker = (Unpacker *)stream;
    *count = 0;
    while (*count == 0 && !unpacker->ended) {
        if (!unpacker->in_member) {
            if (!find_member(unpacker, error)) {
                return false;
            }
            /* The last file may have ended in mid-line. */
            bytes[0] = '\n';
            *count = unpacker->in_member && unpacker->members > 1;
            continue;
        }

        la_ssize_t got = archive_read_data(unpacker->archive, bytes, capacity);
        if (got < 0) {
            return fail_to_unpack(unpacker, error);
        }
        *count = (size_t)got;
        unpacker->in_member = got > 0;
    }
    return true;
}

static void close_unpacker(Stream *stream)
{
    Unpacker *unpacker = (Unpacker *)stream;
    archive_read_free(unpacker->archive);
    stream_close(unpacker->packed);
}

bool unpack_stream(Stream **stream, const char *format, Error *error)
{
    Unpacker *unpacker = memory_new(1, sizeof *unpacker);
    unpacker->stream = (Stream){.read = read_unpacked, .close = close_unpacker};
    unpacker->packed = *stream;
    unpacker->format = format;
    unpacker->archive = archive_read_new();
    *stream = &unpacker->stream;

    struct archive *archive = unpacker->archive;
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_zip_streamable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_empty(archive);
    if (strcmp(format, "zip") != 0) {
        archive_read_support_format_raw(archive);
    }
    return archive_read_open(archive, unpacker, NULL, supply_block, NULL) == ARCHIVE_OK ||
           fail_to_unpack(unpacker, error);
}

#else

bool unpack_stream(Stream **stream, const char *format, Error *error)
{
    (void)stream;
    return FAIL(error,
                "it is a %s file, and this build has no libarchive: unpack it, or install "
                "libarchive-dev and build again",
                format);
}

#endif
