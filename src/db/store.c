/* Random access to the bytes of an open file. */
#include "db/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

Store store_empty(void)
{
    return (Store){.descriptor = -1};
}

Store store_in_place(int descriptor)
{
    FileStamp stamp = file_stamp_of_descriptor(descriptor);
    return (Store){.descriptor = descriptor, .size = (uint64_t)stamp.size, .stamp = stamp};
}

void store_free(Store *store)
{
    if (store->descriptor >= 0) {
        close(store->descriptor);
    }
    buffer_free(&store->memory);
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

static bool append_on_disk(Store *store, Slice bytes)
{
    return (store->descriptor >= 0 || move_to_disk(store)) &&
           file_write_all(store->descriptor, bytes);
}

bool store_append(Store *store, Slice bytes, Error *error)
{
    if (store->descriptor < 0 && store->size + bytes.length <= STORE_LARGEST_COPY) {
        buffer_add_slice(&store->memory, bytes);
    } else if (!append_on_disk(store, bytes)) {
        return FAIL(error, "no working copy can be kept in %s: %s", temporary_folder(),
                    strerror(errno));
    }
    store->size += bytes.length;
    return true;
}

static bool is_unchanged(const Store *store)
{
    FileStamp present = file_stamp_of_descriptor(store->descriptor);
    return !store->stamp.exists || file_stamps_equal(&present, &store->stamp);
}

bool store_read(const Store *store, uint64_t offset, size_t length, Buffer *out, Error *error)
{
    if (store->descriptor < 0) {
        buffer_add_slice(out, (Slice){buffer_text(&store->memory) + offset, length});
        return true;
    }

    while (length > 0) {
        ssize_t count =
            pread(store->descriptor, buffer_reserve(out, length), length, (off_t)offset);
        if (count < 0 && errno != EINTR) {
            return FAIL(error, "cannot read the file: %s", strerror(errno));
        }
        if (count == 0) {
            break;
        }
        size_t got = count > 0 ? (size_t)count : 0;
        buffer_commit(out, got);
        offset += got;
        length -= got;
    }
    if (length > 0 || !is_unchanged(store)) {
        return FAIL(error, "another program has rewritten the file: export your edited games, "
                           "then open it again");
    }
    return true;
}
