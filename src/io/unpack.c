/* Telling how a file is packed. */
#include "io/unpack.h"

#include "base/memory.h"
#include "io/archive.h"
#include "io/gunzip.h"

enum { MOST_LAYERS = 4, TAR_MAGIC_OFFSET = 257 };

static bool is_tar(Slice head)
{
    static const char POSIX_MAGIC[] = "ustar";
    static const char GNU_MAGIC[] = "ustar  ";
    const char *magic =
        head.length >= TAR_MAGIC_OFFSET + sizeof GNU_MAGIC ? head.data + TAR_MAGIC_OFFSET : NULL;
    return magic != NULL && (memcmp(magic, POSIX_MAGIC, sizeof POSIX_MAGIC) == 0 ||
                             memcmp(magic, GNU_MAGIC, sizeof GNU_MAGIC) == 0);
}

PackFormat unpack_format_of(Slice head)
{
    static const struct {
        const char *magic;
        PackFormat format;
    } FORMATS[] = {
        {"\x1F\x8B", PACK_GZIP},
        {"\xFD\x37zXZ", PACK_XZ},
        {"\x28\xB5\x2F\xFD", PACK_ZSTD},
        {"\x50\x2A\x4D\x18", PACK_ZSTD}, /* a skippable frame first, as pzstd writes */
        {"PK\x03\x04", PACK_ZIP},
        {"PK\x05\x06", PACK_ZIP}, /* with no members */
        {"7z\xBC\xAF\x27\x1C", PACK_7Z},
        {"Rar!\x1A\x07", PACK_RAR},
    };
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (slice_starts_with(head, FORMATS[i].magic)) {
            return FORMATS[i].format;
        }
    }
    if (slice_starts_with(head, "BZh") && head.length > 3 && head.data[3] >= '1' &&
        head.data[3] <= '9') {
        return PACK_BZIP2;
    }
    return is_tar(head) ? PACK_TAR : PACK_NONE;
}

static bool add_layer(Stream **stream, PackFormat format, Decoder decoder, Error *error)
{
    if (format == PACK_RAR) {
        return FAIL(error, "RAR archives are not supported: unpack it first");
    }
    return format == PACK_GZIP ? gunzip_stream(stream, error)
                               : archive_stream(stream, format, decoder, error);
}

bool unpack(Stream **stream, Decoder decoder, Packing *packing, Error *error)
{
    *packing = PACKING_NONE;
    for (size_t layers = 0; layers < MOST_LAYERS && *packing != PACKING_ARCHIVE; layers++) {
        Slice head;
        if (!stream_peek(*stream, &head, error)) {
            return false;
        }
        PackFormat format = unpack_format_of(head);
        if (format == PACK_NONE) {
            break;
        }
        if (!add_layer(stream, format, decoder, error)) {
            return false;
        }
        *packing = pack_format_is_archive(format) ? PACKING_ARCHIVE : PACKING_COMPRESSED;
    }
    return true;
}

bool unpack_compressed(Stream **stream, Error *error)
{
    Slice head;
    if (!stream_peek(*stream, &head, error)) {
        return false;
    }
    PackFormat format = unpack_format_of(head);
    return format == PACK_NONE || pack_format_is_archive(format) ||
           add_layer(stream, format, (Decoder){0}, error);
}
