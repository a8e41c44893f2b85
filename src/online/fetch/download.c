/* Cutting a reply into games, and refusing one that is something else. */
#include "online/fetch/download.h"

#include "game/tags.h"
#include "pgn/boundary.h"

bool download_check_not_page(Slice head, Slice site, Error *error)
{
    slice_take_prefix(&head, "\uFEFF");
    return !slice_starts_with(slice_trim_start(head), "<") ||
           FAIL(error, "%.*s sent a web page in place of games", SLICE_ARGS(site));
}

bool download_check_size(uint64_t bytes, Error *error)
{
    return bytes >> 30 < DOWNLOAD_MOST_GIB ||
           FAIL(error, "the download is over the limit of %d GiB", DOWNLOAD_MOST_GIB);
}

static bool ends_in_comment(Slice text)
{
    while (text.length > 0 && slice_end(text)[-1] != '{' && slice_end(text)[-1] != '}') {
        text.length--;
    }
    return slice_ends_with(text, "{");
}

static bool ends_in_result(Slice text)
{
    text = slice_trim(text);
    const char *word = slice_end(text);
    while (word > text.data && !ascii_is_space(word[-1])) {
        word--;
    }
    Result result = RESULT_UNKNOWN;
    return result_from_text(slice_between(word, slice_end(text)), &result) &&
           !ends_in_comment(text);
}

/* The length of the first game, or 0 while it is not whole. */
static size_t measure_game(Slice text, bool is_all)
{
    Boundary boundary = boundary_find(text);
    Slice game = {text.data, boundary.length};
    bool is_closed = (is_all || slice_ends_with(game, "\n")) && ends_in_result(game);
    bool is_followed = boundary.length < text.length && (is_all || !boundary.needs_more_text);
    return is_closed || is_followed ? boundary.length : 0;
}

static bool check_start(Slice text, const char *site, Error *error)
{
    return download_check_not_page(text, slice_of(site), error) &&
           (text.length == 0 || text.data[0] == '[' ||
            FAIL(error, "%s sent something that is not PGN", site));
}

/* For when no whole game is left in what has come. */
static DownloadStep judge_rest(const Transfer *transfer, Slice rest, const char *site, Error *error)
{
    if (transfer_state(transfer) == TRANSFER_FAILED) {
        error_set(error, "%s", transfer_failure(transfer));
    } else if (rest.length > DOWNLOAD_LARGEST_GAME) {
        error_set(error, "%s sent a game over the limit of %d MiB", site,
                  DOWNLOAD_LARGEST_GAME >> 20);
    } else if (!transfer_is_over(transfer)) {
        return STEP_WAIT;
    } else if (rest.length > 0) {
        error_set(error, "the reply from %s ends in the middle of a game", site);
    } else {
        return STEP_END;
    }
    return STEP_FAILED;
}

DownloadStep download_cut_game(Transfer *transfer, const char *site, RawGame *game, Error *error)
{
    Slice unread = transfer_unread(transfer);
    Slice text = slice_trim_start(unread);
    transfer_take(transfer, unread.length - text.length);
    if (!check_start(text, site, error)) {
        return STEP_FAILED;
    }
    bool is_all = transfer_state(transfer) == TRANSFER_DONE;
    size_t length = text.length > 0 ? measure_game(text, is_all) : 0;
    if (length == 0) {
        return judge_rest(transfer, text, site, error);
    }
    *game = (RawGame){.bytes = {text.data, length}, .place = {1, 1}, .is_game = true};
    transfer_take(transfer, length);
    return STEP_GAME;
}
