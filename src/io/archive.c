/* Unpacking with libarchive. */
#include "io/archive.h"

#include "config.h"

static const char *const FORMAT_NAMES[] = {
    [PACK_BZIP2] = "bzip2", [PACK_XZ] = "xz",   [PACK_ZSTD] = "zstd",
    [PACK_ZIP] = "zip",     [PACK_TAR] = "tar", [PACK_7Z] = "7z",
};

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>

#include "base/memory.h"
#include "io/file_kind.h"

enum { BLOCK_SIZE = 64 * 1024 };

/* Puzzle files and PGN cannot be joined, so an archive gives its puzzles only if it has no PGN. */
typedef enum {
    PUZZLES_NOT_MET,
    PUZZLES_PASSED_OVER, /* to come back to if no PGN follows */
    PUZZLES_TAKEN,
} PuzzleState;

typedef struct {
    Stream stream;
    Stream *packed;
    PackFormat format;
    Decoder decoder;
    struct archive *archive;
    locale_t utf8_locale; /* may be 0 */
    Stream *member;       /* NULL between members */
    size_t game_files;    /* met so far */
    PuzzleState puzzles;
    const char *foreign;    /* advice on a database of another program that was met, or NULL */
    bool has_unread_member; /* which may have held games. It is told after the others */
    Error member_failure;
    bool supply_failed;
    bool ended;
    char block[BLOCK_SIZE];
} Unpacker;

/* The bytes of the current member, as a stream that a transcoder can lie on. */
typedef struct {
    Stream stream;
    Unpacker *unpacker;
} Member;

static la_ssize_t supply_block(struct archive *archive, void *context, const void **block)
{
    Unpacker *unpacker = context;
    size_t count = 0;
    Error error;
    if (!stream_read(unpacker->packed, unpacker->block, BLOCK_SIZE, &count, &error)) {
        unpacker->supply_failed = true;
        archive_set_error(archive, EIO, "%s", error.message);
        return -1;
    }
    *block = unpacker->block;
    return (la_ssize_t)count;
}

static la_int64_t seek_in_packed(struct archive *archive UNUSED, void *context, la_int64_t offset,
                                 int whence)
{
    Stream *packed = ((Unpacker *)context)->packed;
    off_t place = packed->seek(packed, (off_t)offset, whence);
    return place >= 0 ? place : ARCHIVE_FATAL;
}

/* libarchive gives the same error number for these as for damage. */
static bool names_missing_feature(const char *cause)
{
    static const char *const SIGNS[] = {"nsupported", "not supported", "too much memory",
                                        "Unknown codec"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strstr(cause, SIGNS[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool fail_to_unpack(const Unpacker *unpacker, Error *error)
{
    const char *format = FORMAT_NAMES[unpacker->format];
    const char *cause = archive_error_string(unpacker->archive);
    cause = cause != NULL ? cause : "no detail";
    if (archive_read_has_encrypted_entries(unpacker->archive) > 0) {
        return FAIL(error, "the %s file is encrypted, which is not supported: unpack it first",
                    format);
    }
    if (!unpacker->supply_failed && names_missing_feature(cause)) {
        return FAIL(error, "this kind of %s file is not supported: unpack it first (%s)", format,
                    cause);
    }
    return FAIL(error, "the %s data is damaged or cut short (%s)", format, cause);
}

static bool read_member(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    const Unpacker *unpacker = ((Member *)stream)->unpacker;
    la_ssize_t got = archive_read_data(unpacker->archive, bytes, capacity);
    *count = got > 0 ? (size_t)got : 0;
    return got >= 0 || fail_to_unpack(unpacker, error);
}

static void close_member(Stream *stream UNUSED)
{
}

static void end_member(Unpacker *unpacker)
{
    stream_close(unpacker->member);
    unpacker->member = NULL;
}

static void begin_member(Unpacker *unpacker)
{
    Member *member = memory_new(1, sizeof *member);
    *member = (Member){{.read = read_member, .close = close_member}, unpacker};
    unpacker->member = &member->stream;
}

static bool decode_member(Unpacker *unpacker, Error *error)
{
    return unpacker->decoder.decode(unpacker->decoder.context, &unpacker->member, error);
}

/* A stream that cannot be read twice is judged by what comes first in it. */
static bool takes_puzzles(Unpacker *unpacker)
{
    if (unpacker->puzzles == PUZZLES_NOT_MET && unpacker->game_files == 0) {
        unpacker->puzzles = unpacker->packed->seek != NULL ? PUZZLES_PASSED_OVER : PUZZLES_TAKEN;
    }
    return unpacker->puzzles == PUZZLES_TAKEN;
}

/* A member that is not named as a game file may still be one. Returns whether it is puzzles. */
static bool keep_member_if_games(Unpacker *unpacker)
{
    Slice head = slice_of("");
    Error error;
    if (!decode_member(unpacker, &error) || !stream_peek(unpacker->member, &head, &error)) {
        unpacker->has_unread_member = true;
        unpacker->member_failure = error;
    }
    bool is_puzzles = unpacker->decoder.starts_as_puzzles(head);
    if (is_puzzles ? !takes_puzzles(unpacker) : !file_kind_starts_as_pgn(head)) {
        end_member(unpacker);
    }
    return is_puzzles;
}

static void refuse_pgn_after_puzzles(Unpacker *unpacker)
{
    if (unpacker->member != NULL && unpacker->puzzles == PUZZLES_TAKEN) {
        end_member(unpacker);
        unpacker->has_unread_member = true;
        error_set(&unpacker->member_failure,
                  "the archive holds both puzzles and other games: unpack it first");
    }
}

/* Leaves `member` NULL for one that holds no games. */
static bool consider_member(Unpacker *unpacker, const char *path, Error *error)
{
    begin_member(unpacker);
    if (!pack_format_is_archive(unpacker->format)) {
        return true;
    }
    bool is_sound = true;
    bool is_puzzles = false;
    switch (file_kind_by_name(path)) {
    case FILE_OF_GAMES:
        is_sound = decode_member(unpacker, error);
        break;
    case FILE_OF_COMPRESSED_GAMES:
        is_sound = unpack_compressed(&unpacker->member, error) && decode_member(unpacker, error);
        break;
    case FILE_UNKNOWN:
        is_puzzles = keep_member_if_games(unpacker);
        break;
    case FILE_FOREIGN:
        unpacker->foreign = file_kind_foreign_by_name(path);
        end_member(unpacker);
        break;
    case FILE_BY_PRODUCT:
        end_member(unpacker);
        break;
    }
    if (!is_puzzles) {
        refuse_pgn_after_puzzles(unpacker);
    }
    return is_sound;
}

/* libarchive gives no name that the locale cannot hold. */
static int read_header(Unpacker *unpacker, const char **path)
{
    locale_t usual = uselocale(unpacker->utf8_locale);
    struct archive_entry *entry = NULL;
    int status = archive_read_next_header(unpacker->archive, &entry);
    *path = status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname(entry) : NULL;
    uselocale(usual);
    return status;
}

static bool check_end(const Unpacker *unpacker, Error *error)
{
    if (unpacker->has_unread_member) {
        return FAIL(error, "%s", unpacker->member_failure.message);
    }
    if (unpacker->game_files == 0 && unpacker->foreign != NULL) {
        return FAIL(error, "the archive holds %s", unpacker->foreign);
    }
    if (unpacker->game_files == 0 && pack_format_is_archive(unpacker->format)) {
        return FAIL(error, "the archive holds no .pgn, .epd or .fen file, and no puzzles");
    }
    return unpacker->packed->seek != NULL || stream_drain(unpacker->packed, error);
}

/* A zip file is read from its start, so that one which is cut short still gives what it has. */
static void support(struct archive *archive, PackFormat format)
{
    if (format == PACK_ZIP) {
        archive_read_support_format_zip_streamable(archive);
    } else if (format == PACK_TAR) {
        archive_read_support_format_tar(archive);
    } else if (format == PACK_7Z) {
        archive_read_support_format_7zip(archive);
        archive_read_set_seek_callback(archive, seek_in_packed);
    } else {
        archive_read_support_filter_bzip2(archive);
        archive_read_support_filter_xz(archive);
        archive_read_support_filter_zstd(archive);
        archive_read_support_format_empty(archive);
        archive_read_support_format_raw(archive);
    }
}

static bool open_archive(Unpacker *unpacker, Error *error)
{
    unpacker->archive = archive_read_new();
    support(unpacker->archive, unpacker->format);
    return archive_read_open(unpacker->archive, unpacker, NULL, supply_block, NULL) == ARCHIVE_OK ||
           fail_to_unpack(unpacker, error);
}

static bool go_back_for_puzzles(Unpacker *unpacker, Error *error)
{
    if (unpacker->packed->seek(unpacker->packed, 0, SEEK_SET) != 0) {
        return FAIL(error, "%s", strerror(errno));
    }
    unpacker->puzzles = PUZZLES_TAKEN;
    archive_read_free(unpacker->archive);
    return open_archive(unpacker, error);
}

static bool find_member(Unpacker *unpacker, Error *error)
{
    while (unpacker->member == NULL) {
        const char *path = NULL;
        int status = read_header(unpacker, &path);
        if (status == ARCHIVE_EOF && unpacker->puzzles == PUZZLES_PASSED_OVER &&
            unpacker->game_files == 0) {
            if (!go_back_for_puzzles(unpacker, error)) {
                return false;
            }
            continue;
        }
        if (status == ARCHIVE_EOF) {
            unpacker->ended = true;
            return check_end(unpacker, error);
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            return fail_to_unpack(unpacker, error);
        }
        if (!consider_member(unpacker, path != NULL ? path : "", error)) {
            return false;
        }
    }
    unpacker->game_files++;
    return true;
}

static bool read_unpacked(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error)
{
    Unpacker *unpacker = (Unpacker *)stream;
    *count = 0;
    while (*count == 0 && !unpacker->ended) {
        if (unpacker->member == NULL) {
            if (!find_member(unpacker, error)) {
                return false;
            }
            /* The last file may have ended in mid-line. */
            bytes[0] = '\n';
            *count = unpacker->member != NULL && unpacker->game_files > 1;
        } else if (!stream_read(unpacker->member, bytes, capacity, count, error)) {
            return false;
        } else if (*count == 0) {
            end_member(unpacker);
        }
    }
    return true;
}

static void close_unpacker(Stream *stream)
{
    Unpacker *unpacker = (Unpacker *)stream;
    end_member(unpacker);
    archive_read_free(unpacker->archive);
    if (unpacker->utf8_locale != (locale_t)0) {
        freelocale(unpacker->utf8_locale);
    }
    stream_close(unpacker->packed);
}

bool archive_stream(Stream **stream, PackFormat format, Decoder decoder, Error *error)
{
    if (format == PACK_7Z && (*stream)->seek == NULL) {
        return FAIL(error, "a 7z archive can be read only from a file of its own, not from a pipe");
    }
    Unpacker *unpacker = memory_new(1, sizeof *unpacker);
    unpacker->stream = (Stream){.read = read_unpacked, .close = close_unpacker};
    unpacker->packed = *stream;
    unpacker->format = format;
    unpacker->decoder = decoder;
    unpacker->utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    *stream = &unpacker->stream;
    return open_archive(unpacker, error);
}

#else

bool archive_stream(Stream **stream, PackFormat format, Decoder decoder, Error *error)
{
    (void)stream;
    (void)decoder;
    return FAIL(error,
                "it is a %s file, and this build has no libarchive: unpack it, or install "
                "libarchive-dev and build again",
                FORMAT_NAMES[format]);
}

#endif
