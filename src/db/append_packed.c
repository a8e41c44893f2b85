/* gzip, bzip2, xz and zstd all allow a file to be several streams, one after another. So the old
 * bytes are copied as they are, and the new games follow as a stream of their own. */
#include "db/append.h"
#include "io/file_kind.h"
#include "io/pack.h"
#include "pgn/reader.h"

enum { BLOCK_SIZE = 64 * 1024 };

static Stream *open_stream(const char *path, Error *error)
{
    int descriptor = stream_open_descriptor(path, error);
    return descriptor >= 0 ? stream_from_descriptor(descriptor) : NULL;
}

/* Reads to the end, since whatever came after damage could never be unpacked. */
static bool check_games(Reader *reader, bool is_named_as_pgn, Error *error)
{
    const FileForm *form = reader_form(reader);
    if (form->is_archive || reader_puzzle_layout(reader) != NULL) {
        return FAIL(error, "it does not hold PGN alone");
    }
    RawGame game;
    ReadStatus status = reader_next(reader, &game, error);
    if (status == READ_GAME && !is_named_as_pgn &&
        !file_kind_starts_as_pgn(slice_drop(game.bytes, game.lead))) {
        return FAIL(error, "it does not hold PGN");
    }
    for (; status == READ_GAME; status = reader_next(reader, &game, error)) {
        if (game.encoding.page != NULL || form->transcoded_from[0] != '\0') {
            return FAIL(error, "it is not UTF-8; `tabiya export -o FILE FILE` makes it so");
        }
    }
    return status == READ_END;
}

static bool check_old(const char *path, PackFormat format, Error *error)
{
    Stream *stream = open_stream(path, error);
    Slice head;
    if (stream == NULL) {
        return false;
    }
    if (!stream_peek(stream, &head, error) ||
        !(unpack_format_of(head) == format || FAIL(error, "it is not packed as its name says"))) {
        stream_close(stream);
        return false;
    }
    Reader *reader = reader_open(stream, NULL, error);
    bool is_sound = reader != NULL &&
                    check_games(reader, file_kind_by_name(path) == FILE_OF_COMPRESSED_GAMES, error);
    reader_close(reader);
    return is_sound;
}

static bool copy_old(SafeFile *file, PackFormat format, Error *error)
{
    if (!check_old(file->name, format, error)) {
        return FAIL(error, "games cannot be added to %s: %s", file->name, error->message);
    }
    Stream *stream = open_stream(file->name, error);
    if (stream == NULL) {
        return false;
    }
    char block[BLOCK_SIZE];
    size_t count = 0;
    bool copied = true;
    do {
        copied = stream_read(stream, block, sizeof block, &count, error) &&
                 safe_file_write(file, (Slice){block, count}, error);
    } while (copied && count > 0);
    stream_close(stream);
    return copied;
}

static bool pack_block(void *packer, Slice bytes, Error *error)
{
    return packer_write(packer, bytes, error);
}

static bool pack_games(SafeFile *file, PackFormat format, const char *gap, const Store *games,
                       Error *error)
{
    Packer *packer = packer_open(file, format, "games.pgn", error);
    bool written = packer != NULL && packer_write(packer, slice_of(gap), error) &&
                   store_send(games, pack_block, packer, error) && packer_finish(packer, error);
    packer_free(packer);
    return written;
}

bool append_to_compressed_file(const char *path, PackFormat format, const Store *games,
                               Error *error)
{
    int lock = append_lock(path);
    FileStamp old = file_stamp(path);
    bool has_old = file_stamp_has_contents(old);
    SafeFile file;
    /* The old text may lack its last line end. */
    bool done = safe_file_open_packed(&file, path, error) &&
                (!has_old || copy_old(&file, format, error)) &&
                pack_games(&file, format, has_old && games->size > 0 ? "\n" : "", games, error) &&
                safe_file_commit(&file, &old, error);
    safe_file_abandon(&file);
    append_unlock(lock);
    return done;
}
