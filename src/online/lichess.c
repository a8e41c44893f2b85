/* Addresses on Lichess. */
#include "online/lichess.h"

#include <stdlib.h>

#include "base/memory.h"
#include "online/token.h"

enum { LONGEST_NAME = 40 };

Slice lichess_address(LichessHost host)
{
    const char *stand_in = getenv("TABIYA_LICHESS_URL");
    if (stand_in == NULL || stand_in[0] == '\0') {
        return slice_of(host == LICHESS_SITE ? "https://lichess.org"
                                             : "https://explorer.lichess.org");
    }
    Slice address = slice_of(stand_in);
    address.length -= slice_ends_with(address, "/");
    return address;
}

Request lichess_request(LichessHost host, HttpMethod method, const char *format, ...)
{
    Request request = {.method = method, .takes_token = true};
    buffer_add_slice(&request.url, lichess_address(host));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&request.url, format, arguments);
    va_end(arguments);

    Error ignored; /* what needs a token has checked for one */
    token_find(&request.token, &ignored);
    return request;
}

bool lichess_check_token(Error *error)
{
    Buffer token = {0};
    bool has_token =
        token_find(&token, error) &&
        (token.length > 0 ||
         FAIL(error, "that needs your Lichess account: run `tabiya login` in a shell"));
    buffer_free(&token);
    return has_token;
}

bool lichess_is_name(Slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (!ascii_is_alnum(text.data[i]) && text.data[i] != '_' && text.data[i] != '-') {
            return false;
        }
    }
    return text.length > 0 && text.length <= LONGEST_NAME;
}

static bool take_site(Slice *text)
{
    static const char *const SITES[] = {"https://lichess.org/", "http://lichess.org/",
                                        "https://www.lichess.org/", "lichess.org/"};
    size_t length = MATCH_ANY(*text, SITES);
    Slice own = lichess_address(LICHESS_SITE);
    if (length == 0 && text->length > own.length && text->data[own.length] == '/' &&
        slice_same((Slice){text->data, own.length}, own)) {
        length = own.length + 1;
    }
    *text = slice_drop(*text, length);
    return length > 0;
}

bool lichess_path_of(Slice text, Slice *path)
{
    if (!take_site(&text)) {
        return false;
    }
    text = slice_take_until(&text, '#');
    *path = slice_take_until(&text, '?');
    return true;
}
