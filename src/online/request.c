/* Building addresses and forms. */
#include "online/request.h"

Request request_clone(const Request *request)
{
    Request clone = *request;
    clone.url = buffer_clone(&request->url);
    clone.form = buffer_clone(&request->form);
    clone.token = buffer_clone(&request->token);
    clone.about = buffer_clone(&request->about);
    return clone;
}

void request_free(Request *request)
{
    buffer_free(&request->url);
    buffer_free(&request->form);
    buffer_free(&request->token);
    buffer_free(&request->about);
}

/* Appends text so that it stays one part of an address. */
static void url_add_escaped(Buffer *out, Slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (ascii_is_alnum(text.data[i]) || slice_has(slice_of("-._~"), text.data[i])) {
            buffer_add_char(out, text.data[i]);
        } else {
            buffer_printf(out, "%%%02X", (unsigned char)text.data[i]);
        }
    }
}

void request_add(Request *request, const char *name, const char *format, ...)
{
    Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&value, format, arguments);
    va_end(arguments);

    Buffer *out = request->method == METHOD_POST ? &request->form : &request->url;
    if (out == &request->url) {
        buffer_add_char(out, slice_has(buffer_slice(out), '?') ? '&' : '?');
    } else if (out->length > 0) {
        buffer_add_char(out, '&');
    }
    buffer_printf(out, "%s=", name);
    url_add_escaped(out, buffer_slice(&value));
    buffer_free(&value);
}

Slice url_host(const char *url)
{
    const char *scheme_end = strstr(url, "://");
    const char *start = scheme_end != NULL ? scheme_end + strlen("://") : url;
    Slice host = {start, strcspn(start, "/?#")};
    while (slice_has(host, '@')) {
        slice_take_until(&host, '@'); /* a password is no part of a message */
    }
    return host;
}
