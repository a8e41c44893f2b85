/* Packing with libarchive. */
#include "io/pack.h"

#include "config.h"

#include <stdlib.h>

#include "base/memory.h"

static const char *const ENDINGS[] = {
    [PACK_GZIP] = ".gz",  [PACK_BZIP2] = ".bz2", [PACK_XZ] = ".xz",
    [PACK_ZSTD] = ".zst", [PACK_ZIP] = ".zip",
};

static PackFormat take_ending(Slice *name)
{
    for (PackFormat format = PACK_GZIP; format <= PACK_ZIP; format++) {
        size_t length = strlen(ENDINGS[format]);
        if (name->length >= length &&
            slice_is_ignoring_case(slice_drop(*name, name->length - length), ENDINGS[format])) {
            name->length -= length;
            return format;
        }
    }
    return PACK_NONE;
}

Slice pack_stem(const char *path)
{
    Slice name = slice_of(path);
    take_ending(&name);
    return name;
}

#ifdef HAVE_LIBARCHIVE
static const bool CAN_PACK = true;
#else
static const bool CAN_PACK = false;
#endif

static bool refuse_packing(const char *path, Error *error)
{
    return FAIL(error,
                "cannot write %s, since this build has no libarchive: use a pipe, or install "
                "libarchive-dev and build again",
                path);
}

bool pack_format_by_name(const char *path, PackFormat *format, Error *error)
{
    Slice name = slice_of(path);
    *format = take_ending(&name);
    char *stem = slice_clone(name);
    bool can_write = safe_file_packed_ending(stem) == NULL;
    free(stem);
    if (!can_write) {
        return FAIL(error,
                    "cannot write %s: output is packed as one of .gz, .bz2, .xz, .zst or .zip",
                    path);
    }
    return *format == PACK_NONE || CAN_PACK || refuse_packing(path, error);
}

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <time.h>

enum { MEMBER_MODE = 0644, BLOCK_SIZE = 64 * 1024 };

struct Packer {
    struct archive *archive;
    SafeFile *file;
    bool is_stopped; /* the file takes no more, and `failure` says why */
    Error failure;
};

static la_ssize_t write_block(struct archive *archive UNUSED, void *context, const void *block,
                              size_t size)
{
    Packer *packer = context;
    packer->is_stopped = packer->is_stopped ||
                         !safe_file_write(packer->file, (Slice){block, size}, &packer->failure);
    return (la_ssize_t)size; /* libarchive leaks if it is told of a failure */
}

static bool check(const Packer *packer, bool succeeded, Error *error)
{
    if (packer->is_stopped) {
        *error = packer->failure;
        return false;
    }
    const char *cause = archive_error_string(packer->archive);
    return succeeded || FAIL(error, "cannot write %s: %s", packer->file->name,
                             cause != NULL ? cause : "it cannot be compressed");
}

static bool choose_format(struct archive *archive, PackFormat format)
{
    static const int FILTERS[] = {[PACK_GZIP] = ARCHIVE_FILTER_GZIP,
                                  [PACK_BZIP2] = ARCHIVE_FILTER_BZIP2,
                                  [PACK_XZ] = ARCHIVE_FILTER_XZ,
                                  [PACK_ZSTD] = ARCHIVE_FILTER_ZSTD};
    if (format == PACK_ZIP) {
        return archive_write_set_format_zip(archive) == ARCHIVE_OK;
    }
    /* With no time in it, the same games give the same bytes. */
    return archive_write_set_format_raw(archive) == ARCHIVE_OK &&
           archive_write_add_filter(archive, FILTERS[format]) == ARCHIVE_OK &&
           (format != PACK_GZIP ||
            archive_write_set_filter_option(archive, "gzip", "timestamp", NULL) == ARCHIVE_OK);
}

/* libarchive marks a name as UTF-8 only in such a locale. */
static bool begin_member(struct archive *archive, const char *name)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t usual = uselocale(utf8);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | MEMBER_MODE);
    archive_entry_set_mtime(entry, time(NULL), 0);
    bool is_begun = archive_write_header(archive, entry) >= ARCHIVE_WARN;
    archive_entry_free(entry);
    uselocale(usual);
    if (utf8 != (locale_t)0) {
        freelocale(utf8);
    }
    return is_begun;
}

Packer *packer_open(SafeFile *file, PackFormat format, const char *member, Error *error)
{
    Packer *packer = memory_new(1, sizeof *packer);
    struct archive *archive = archive_write_new();
    *packer = (Packer){.archive = archive, .file = file};
    archive_write_set_bytes_per_block(archive, BLOCK_SIZE);
    archive_write_set_bytes_in_last_block(archive, 1); /* no padding */
    bool is_open = choose_format(archive, format) &&
                   archive_write_open(archive, packer, NULL, write_block, NULL) == ARCHIVE_OK &&
                   begin_member(archive, member);
    if (!check(packer, is_open, error)) {
        packer_free(packer);
        return NULL;
    }
    return packer;
}

bool packer_write(Packer *packer, Slice bytes, Error *error)
{
    return bytes.length == 0 ||
           check(packer, archive_write_data(packer->archive, bytes.data, bytes.length) >= 0, error);
}

bool packer_finish(Packer *packer, Error *error)
{
    return check(packer, archive_write_close(packer->archive) == ARCHIVE_OK, error);
}

void packer_free(Packer *packer)
{
    if (packer != NULL) {
        packer->is_stopped = true;
        archive_write_free(packer->archive);
        free(packer);
    }
}

#else

Packer *packer_open(SafeFile *file, PackFormat format UNUSED, const char *member UNUSED,
                    Error *error)
{
    refuse_packing(file->name, error);
    return NULL;
}

bool packer_write(Packer *packer UNUSED, Slice bytes UNUSED, Error *error UNUSED)
{
    return false;
}

bool packer_finish(Packer *packer UNUSED, Error *error UNUSED)
{
    return false;
}

void packer_free(Packer *packer UNUSED)
{
}

#endif
