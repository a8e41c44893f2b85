/* Lichess's exports: a player's games, one game, a study or a round. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "online/fetch/download.h"
#include "online/lichess.h"

/* Lichess lists games by their start, so one may turn up behind those that have been fetched. These
 * say how far back to look for it. */
enum {
    LONGEST_LIVE_GAME = 6 * SECONDS_IN_HOUR,
    LONGEST_CORRESPONDENCE_GAME = 365 * SECONDS_IN_DAY,
    EARLIEST_TIME = 1356998401, /* that Lichess accepts */
};

typedef struct {
    Download download;
    Http *http;
    const Source *source;
    Wanted wanted;
    bool is_looking_back; /* for correspondence games, before the main request */
} LichessDownload;

static void add_time(Request *request, const char *name, Timestamp time)
{
    request_add(request, name, "%" PRId64, (time > EARLIEST_TIME ? time : EARLIEST_TIME) * SECOND);
}

static void add_period(const LichessDownload *self, Request *request)
{
    const Wanted *wanted = &self->wanted;
    if (self->is_looking_back) {
        request_add(request, "perfType", "correspondence");
        add_time(request, "since", wanted->reached - LONGEST_CORRESPONDENCE_GAME);
        add_time(request, "until", wanted->reached - LONGEST_LIVE_GAME);
    } else if (wanted->reached > 0) {
        add_time(request, "since", wanted->reached - LONGEST_LIVE_GAME);
    } else if (wanted->since > 0) {
        add_time(request, "since", wanted->since);
    }
}

static Request player_request(const LichessDownload *self)
{
    Request request =
        lichess_request(LICHESS_SITE, METHOD_GET, "/api/games/user/%s", self->source->id);
    request.subject = "player";
    request_add(&request, "clocks", "true");
    request_add(&request, "evals", "true");
    request_add(&request, "opening", "true");
    request_add(&request, "sort", self->wanted.newest > 0 ? "dateDesc" : "dateAsc");
    if (self->wanted.newest > 0) {
        request_add(&request, "max", "%zu", self->wanted.newest);
    }
    add_period(self, &request);
    return request;
}

static Request request_for(const LichessDownload *self)
{
    const char *id = self->source->id;
    switch (self->source->kind) {
    case SOURCE_GAME:
        return lichess_request(LICHESS_SITE, METHOD_GET, "/game/export/%s", id);
    case SOURCE_STUDY:
        return lichess_request(LICHESS_SITE, METHOD_GET, "/api/study/%s.pgn?orientation=true", id);
    case SOURCE_ROUND:
        return lichess_request(LICHESS_SITE, METHOD_GET, "/api/broadcast/round/%s.pgn", id);
    default:
        return player_request(self);
    }
}

static void ask(LichessDownload *self)
{
    Request request = request_for(self);
    request.reply = REPLY_STREAM;
    request.accept = "application/x-chess-pgn";
    transfer_close(self->download.transfer);
    self->download.transfer = http_start(self->http, request);
}

static DownloadStep next(Download *download, RawGame *game, Error *error)
{
    LichessDownload *self = (LichessDownload *)download;
    DownloadStep step = download_cut_game(download->transfer, "Lichess", game, error);
    if (step == STEP_END && self->is_looking_back) {
        self->is_looking_back = false;
        ask(self);
        return STEP_WAIT;
    }
    return step;
}

static void close_download(Download *download)
{
    transfer_close(download->transfer);
    free(download);
}

Download *download_from_lichess(Http *http, const Source *source, Wanted wanted)
{
    LichessDownload *self = memory_new(1, sizeof *self);
    *self = (LichessDownload){
        {.next = next, .close = close_download}, http, source, wanted, wanted.reached > 0};
    ask(self);
    return &self->download;
}
