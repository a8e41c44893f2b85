/* A file at any address. It may be an archive, whose reader cannot wait for bytes, so all of it is
 * downloaded to a nameless file first. */
#include <stdlib.h>

#include "base/memory.h"
#include "db/store.h"
#include "online/fetch/download.h"

typedef struct {
    Download download;
    const Source *source;
    Store bytes;
    Reader *reader; /* NULL until they have all come */
    bool has_given_game;
} FileDownload;

/* Takes over the descriptor, which may be -1 after a failure. */
static DownloadStep start_reading(FileDownload *self, int descriptor, Error *error)
{
    if (descriptor >= 0) {
        self->reader = reader_open(stream_from_descriptor(descriptor), NULL, error);
    }
    if (self->reader == NULL) {
        error_set(error, "the file cannot be read: %s", error->message);
        return STEP_FAILED;
    }
    return STEP_AGAIN;
}

static bool keep_what_came(FileDownload *self, Error *error)
{
    Slice unread = transfer_unread(self->download.transfer);
    if (self->bytes.size == 0 && slice_trim_start(unread).length == 0) {
        return true; /* too little to tell what it is */
    }
    transfer_take(self->download.transfer, unread.length);
    return (self->bytes.size > 0 ||
            download_check_not_page(unread, url_host(self->source->id), error)) &&
           download_check_size(self->bytes.size + unread.length, error) &&
           store_move_to_disk(&self->bytes, error) && store_append(&self->bytes, unread, error);
}

static DownloadStep receive(FileDownload *self, Error *error)
{
    const Transfer *transfer = self->download.transfer;
    if (!keep_what_came(self, error)) {
        return STEP_FAILED;
    }
    if (transfer_state(transfer) == TRANSFER_FAILED) {
        error_set(error, "%s", transfer_failure(transfer));
        return STEP_FAILED;
    }
    return transfer_is_over(transfer)
               ? start_reading(self, store_take_descriptor(&self->bytes, error), error)
               : STEP_WAIT;
}

static DownloadStep read_game(FileDownload *self, RawGame *game, Error *error)
{
    ReadStatus status = reader_next(self->reader, game, error);
    if (status == READ_FAILED) {
        error_set(error, "the file cannot be read: %s", error->message);
    } else if (status == READ_GAME && game->too_large) {
        error_set(error, "game %zu of the file is too large", game->number);
    } else if (status == READ_GAME && game->is_game) {
        self->has_given_game = true;
        return STEP_GAME;
    } else if (self->has_given_game) {
        return STEP_END;
    } else {
        error_set(error, "the file holds no games");
    }
    return STEP_FAILED;
}

static DownloadStep next(Download *download, RawGame *game, Error *error)
{
    FileDownload *self = (FileDownload *)download;
    if (self->reader != NULL) {
        return read_game(self, game, error);
    }
    return download->transfer != NULL
               ? receive(self, error)
               : start_reading(self, stream_open_descriptor(self->source->id, error), error);
}

static void close_download(Download *download)
{
    FileDownload *self = (FileDownload *)download;
    transfer_close(download->transfer);
    if (self->reader != NULL) {
        reader_close(self->reader);
    }
    store_free(&self->bytes);
    free(self);
}

Download *download_file(Http *http, const Source *source)
{
    FileDownload *self = memory_new(1, sizeof *self);
    *self = (FileDownload){{.next = next, .close = close_download}, source, .bytes = store_empty()};
    if (source->kind == SOURCE_ADDRESS) {
        Request request = {.reply = REPLY_STREAM};
        buffer_add(&request.url, source->id);
        self->download.transfer = http_start(http, request);
    }
    return &self->download;
}
