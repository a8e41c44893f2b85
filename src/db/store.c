/* Random access to the bytes of an open file. */
#include "db/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/checksum.h"
#include "base/memory.h"

enum { BLOCK_SIZE = 64 * 1024 };

Store store_empty(void)
{
    return (Store){.descriptor = -1};
}

Store store_in_place(int descriptor, FileStamp stamp)
{
    return (Store){.descriptor = descriptor, .is_in_place = true, .stamp = stamp};
}

void store_free(Store *store)
{
    if (store->descriptor >= 0) {
        close(store->descriptor);
    }
    buffer_free(&store->memory);
    free(store->blocks);
    *store = store_empty();
}

/* Not /tmp, which is often held in memory. */
static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder != NULL && folder[0] != '\0' ? folder : "/var/tmp";
}

/* A file that has no name, and so vanishes when it is closed; or -1. */
static int open_nameless_file(void)
{
    Buffer name = {0};
    buffer_printf(&name, "%s/tabiya-XXXXXX", temporary_folder());
    int descriptor = mkstemp(name.data);
    if (descriptor >= 0) {
        unlink(name.data);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    buffer_free(&name);
    return descriptor;
}

static bool move_to_disk(Store *store)
{
    int descriptor = open_nameless_file();
    if (descriptor < 0) {
        return false;
    }
    if (!file_write_all(descriptor, buffer_slice(&store->memory))) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    store->descriptor = descriptor;
    buffer_free(&store->memory);
    return true;
}

static bool fail_for_room(Error *error)
{
    return FAIL(error, "no working copy can be kept in %s: %s", temporary_folder(),
                strerror(errno));
}

bool store_move_to_disk(Store *store, Error *error)
{
    return store->descriptor >= 0 || move_to_disk(store) || fail_for_room(error);
}

int store_take_descriptor(Store *store, Error *error)
{
    if (!store_move_to_disk(store, error)) {
        return -1;
    }
    int descriptor = store->descriptor;
    lseek(descriptor, 0, SEEK_SET);
    *store = store_empty();
    return descriptor;
}

static bool append_on_disk(Store *store, Slice bytes, Error *error)
{
    return store_move_to_disk(store, error) &&
           (file_write_all(store->descriptor, bytes) || fail_for_room(error));
}

/* Keeps the checksum of each whole block, and the bytes of the unfinished one. */
static void append_in_place(Store *store, Slice bytes)
{
    while (bytes.length > 0) {
        size_t room = BLOCK_SIZE - store->memory.length;
        Slice part = {bytes.data, bytes.length < room ? bytes.length : room};
        buffer_add_slice(&store->memory, part);
        bytes = slice_drop(bytes, part.length);
        if (store->memory.length == BLOCK_SIZE) {
            store->blocks = memory_grow(store->blocks, &store->block_capacity,
                                        store->block_count + 1, sizeof(StoreBlock));
            store->blocks[store->block_count++] =
                (StoreBlock){checksum_of(buffer_slice(&store->memory)), store->stamp};
            buffer_clear(&store->memory);
        }
    }
}

bool store_append(Store *store, Slice bytes, Error *error)
{
    if (store->is_in_place) {
        append_in_place(store, bytes);
    } else if (store->descriptor < 0 && store->size + bytes.length <= STORE_LARGEST_COPY) {
        buffer_add_slice(&store->memory, bytes);
    } else if (!append_on_disk(store, bytes, error)) {
        return false;
    }
    store->size += bytes.length;
    return true;
}

static bool fail_as_overwritten(Error *error)
{
    return FAIL(error, "another program has overwritten the file: save any edits under another "
                       "name, then open it again");
}

static bool read_from_disk(const Store *store, uint64_t offset, size_t length, Buffer *out,
                           Error *error)
{
    while (length > 0) {
        ssize_t count =
            pread(store->descriptor, buffer_reserve(out, length), length, (off_t)offset);
        if (count < 0 && errno != EINTR) {
            return FAIL(error, "cannot read the file: %s", strerror(errno));
        }
        if (count == 0) {
            return fail_as_overwritten(error);
        }
        size_t got = count > 0 ? (size_t)count : 0;
        buffer_commit(out, got);
        offset += got;
        length -= got;
    }
    return true;
}

/* A block is read again only once for each change to the file. */
static bool check_block(const Store *store, size_t index, const FileStamp *present, Error *error)
{
    StoreBlock *block = &store->blocks[index];
    if (file_stamps_equal(&block->checked, present)) {
        return true;
    }
    Buffer bytes = {0};
    bool is_same =
        read_from_disk(store, (uint64_t)index * BLOCK_SIZE, BLOCK_SIZE, &bytes, error) &&
        (checksum_of(buffer_slice(&bytes)) == block->checksum || fail_as_overwritten(error));
    buffer_free(&bytes);
    if (is_same) {
        block->checked = *present;
    }
    return is_same;
}

static bool check_range(const Store *store, uint64_t offset, uint64_t end, Error *error)
{
    if (!store->is_in_place) {
        return true;
    }
    FileStamp present = file_stamp_of_descriptor(store->descriptor);
    for (size_t i = (size_t)(offset / BLOCK_SIZE); (uint64_t)i * BLOCK_SIZE < end; i++) {
        if (!check_block(store, i, &present, error)) {
            return false;
        }
    }
    return true;
}

static uint64_t size_on_disk(const Store *store)
{
    return store->size - store->memory.length;
}

bool store_read(const Store *store, uint64_t offset, size_t length, Buffer *out, Error *error)
{
    uint64_t end = offset + length;
    uint64_t on_disk = size_on_disk(store);
    if (offset < on_disk) {
        uint64_t stop = end < on_disk ? end : on_disk;
        /* The check comes second, so that it sees a change made during the read. */
        if (!read_from_disk(store, offset, (size_t)(stop - offset), out, error) ||
            !check_range(store, offset, stop, error)) {
            return false;
        }
        offset = stop;
    }
    if (offset < end) {
        Slice rest = {store->memory.data + (offset - on_disk), (size_t)(end - offset)};
        buffer_add_slice(out, rest);
    }
    return true;
}

bool store_is_intact(const Store *store)
{
    Error ignored;
    return check_range(store, 0, size_on_disk(store), &ignored);
}

bool store_send(const Store *store, BlockWriter write, void *context, Error *error)
{
    Buffer bytes = {0};
    bool is_sent = true;
    for (uint64_t offset = 0; is_sent && offset < store->size; offset += bytes.length) {
        uint64_t left = store->size - offset;
        size_t length = left < BLOCK_SIZE ? (size_t)left : BLOCK_SIZE;
        buffer_clear(&bytes);
        is_sent = store_read(store, offset, length, &bytes, error) &&
                  write(context, buffer_slice(&bytes), error);
    }
    buffer_free(&bytes);
    return is_sent;
}

static bool append_block(void *store, Slice bytes, Error *error)
{
    return store_append(store, bytes, error);
}

void store_detach(Store *store)
{
    struct stat status;
    if (!store->is_in_place || fstat(store->descriptor, &status) != 0 || status.st_nlink == 0) {
        return;
    }
    Store copy = store_empty();
    Error ignored;
    if (store_send(store, append_block, &copy, &ignored)) {
        store_free(store);
        *store = copy;
    } else {
        store_free(&copy);
    }
}
