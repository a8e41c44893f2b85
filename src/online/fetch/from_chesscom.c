/* chess.com's archives: a list of months, and then each month. A month comes newest first, so it is
 * read whole and sorted before any of it is given. */
#include <stdlib.h>

#include "base/calendar.h"
#include "base/memory.h"
#include "online/fetch/download.h"
#include "online/fetch/spool.h"
#include "pgn/parser.h"

enum { MONTHS_IN_YEAR = 12, LAST_YEAR = 9999 };

typedef enum { STAGE_LISTING, STAGE_READING, STAGE_GIVING } Stage;

typedef struct {
    Download download;
    Http *http;
    const Source *source;
    Wanted wanted;
    char *user;
    Stage stage;

    int *months; /* counted from January of the year 0, in rising order */
    size_t month_count;
    size_t months_asked;

    Spool month;
    size_t games_given;
    Parser parser;
    Buffer text;
} ChesscomDownload;

static Slice site_address(void)
{
    const char *stand_in = getenv("TABIYA_CHESSCOM_URL");
    bool is_set = stand_in != NULL && stand_in[0] != '\0';
    Slice address = slice_of(is_set ? stand_in : "https://api.chess.com");
    address.length -= slice_ends_with(address, "/");
    return address;
}

/* The site wants a way to reach whoever asks. The player who is fetched may be a stranger, and is
 * never given as that. */
static void write_contact(const ChesscomDownload *self, Buffer *out)
{
    static const char PROFILES[] = "https://www.chess.com/member/";
    const char *contact = getenv("TABIYA_CONTACT");
    if (contact != NULL && contact[0] != '\0') {
        buffer_printf(out, "contact: %.*s", (int)strcspn(contact, "\r\n"), contact);
    } else if (self->user[0] != '\0') {
        buffer_printf(out, "contact: %s%s", PROFILES, self->user);
    } else {
        buffer_printf(out, "reading the games of %s%s", PROFILES, self->source->id);
    }
}

/* The caller ends the address. */
static Request games_request(const ChesscomDownload *self)
{
    Request request = {.subject = "player"};
    Slice site = site_address();
    buffer_printf(&request.url, "%.*s/pub/player/", SLICE_ARGS(site));
    for (const char *letter = self->source->id; *letter != '\0'; letter++) {
        buffer_add_char(&request.url, ascii_to_lower(*letter)); /* which spares a redirect */
    }
    buffer_add(&request.url, "/games/");
    write_contact(self, &request.about);
    return request;
}

/* Reads "2024/03", with any separator. */
static bool read_month(Slice text, int *month)
{
    int year = 0;
    int number = 0;
    if (!slice_to_int(slice_take_digits(&text), 0, LAST_YEAR, &year) || text.length == 0) {
        return false;
    }
    text = slice_drop(text, 1);
    if (!slice_to_int(slice_take_digits(&text), 1, MONTHS_IN_YEAR, &number)) {
        return false;
    }
    *month = year * MONTHS_IN_YEAR + number - 1;
    return true;
}

/* It starts a day early, since the site's months need not be those of UTC. */
static int first_wanted_month(Wanted wanted)
{
    Timestamp start = wanted.reached > 0 ? wanted.reached : wanted.since;
    DayText day = calendar_format((Day)(start / SECONDS_IN_DAY - 1));
    int month = 0;
    return start > SECONDS_IN_DAY && read_month(slice_of(day.text), &month) ? month : 0;
}

static int compare_months(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/* Only the month is taken from each address, so the list cannot lead to another host. */
static bool read_months(ChesscomDownload *self, const Json *list, Error *error)
{
    size_t date_length = strlen("YYYY/MM");
    int first = first_wanted_month(self->wanted);
    self->months = memory_new(json_count(list) + 1, sizeof(int));
    for (size_t i = 0; i < json_count(list); i++) {
        Slice address = slice_of(json_text(json_item(list, i), ""));
        int month = 0;
        if (address.length < date_length ||
            !read_month(slice_drop(address, address.length - date_length), &month)) {
            return FAIL(error, "chess.com sent a list of months that makes no sense");
        }
        if (month >= first) {
            self->months[self->month_count++] = month;
        }
    }
    qsort(self->months, self->month_count, sizeof(int), compare_months);
    return list != NULL || FAIL(error, "chess.com sent no list of months");
}

static size_t in_order(const ChesscomDownload *self, size_t index, size_t count)
{
    return self->wanted.newest > 0 ? count - 1 - index : index;
}

static DownloadStep ask_for_next_month(ChesscomDownload *self)
{
    if (self->months_asked == self->month_count) {
        return STEP_END;
    }
    int month = self->months[in_order(self, self->months_asked++, self->month_count)];
    Request request = games_request(self);
    request.reply = REPLY_STREAM;
    buffer_printf(&request.url, "%04d/%02d/pgn", month / MONTHS_IN_YEAR,
                  month % MONTHS_IN_YEAR + 1);
    transfer_close(self->download.transfer);
    self->download.transfer = http_start(self->http, request);
    spool_free(&self->month);
    self->games_given = 0;
    self->stage = STAGE_READING;
    return STEP_WAIT;
}

static DownloadStep await_list(ChesscomDownload *self, Error *error)
{
    const Transfer *transfer = self->download.transfer;
    if (!transfer_is_over(transfer)) {
        return STEP_WAIT;
    }
    if (!download_check_not_page(transfer_unread(transfer), slice_of("chess.com"), error)) {
        return STEP_FAILED;
    }
    Json *json = transfer_json(transfer, error);
    bool is_read = json != NULL && read_months(self, json_find(json, "archives"), error);
    json_free(json);
    return is_read ? ask_for_next_month(self) : STEP_FAILED;
}

static DownloadStep read_game(ChesscomDownload *self, Error *error)
{
    RawGame game;
    DownloadStep step = download_cut_game(self->download.transfer, "chess.com", &game, error);
    if (step == STEP_END) {
        spool_sort(&self->month);
        self->stage = STAGE_GIVING;
        return STEP_AGAIN;
    }
    if (step != STEP_GAME) {
        return step;
    }
    parser_read_tags(&self->parser, &game);
    bool is_kept = download_check_size(self->month.store.size, error) &&
                   spool_add(&self->month, game.bytes, identity_time(&self->parser.game), 0, error);
    return is_kept ? STEP_AGAIN : STEP_FAILED;
}

static DownloadStep give_game(ChesscomDownload *self, RawGame *game, Error *error)
{
    if (self->games_given == self->month.count) {
        return ask_for_next_month(self);
    }
    size_t index = in_order(self, self->games_given++, self->month.count);
    if (!spool_read(&self->month, index, &self->text, error)) {
        return STEP_FAILED;
    }
    *game = (RawGame){.bytes = buffer_slice(&self->text), .place = {1, 1}, .is_game = true};
    return STEP_GAME;
}

static DownloadStep next(Download *download, RawGame *game, Error *error)
{
    ChesscomDownload *self = (ChesscomDownload *)download;
    switch (self->stage) {
    case STAGE_LISTING:
        return await_list(self, error);
    case STAGE_READING:
        return read_game(self, error);
    default:
        return give_game(self, game, error);
    }
}

static void close_download(Download *download)
{
    ChesscomDownload *self = (ChesscomDownload *)download;
    transfer_close(download->transfer);
    spool_free(&self->month);
    parser_free(&self->parser);
    buffer_free(&self->text);
    free(self->months);
    free(self->user);
    free(self);
}

Download *download_from_chesscom(Http *http, const Source *source, Wanted wanted, const char *user)
{
    ChesscomDownload *self = memory_new(1, sizeof *self);
    *self = (ChesscomDownload){.download = {.next = next, .close = close_download},
                               .http = http,
                               .source = source,
                               .wanted = wanted,
                               .user = string_clone(user),
                               .month = spool_new(),
                               .parser = parser_new((ParseOptions){0})};
    Request request = games_request(self);
    buffer_add(&request.url, "archives");
    self->download.transfer = http_start(http, request);
    return &self->download;
}
