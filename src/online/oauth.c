/* Lichess's side of a login. */
#include "online/oauth.h"

#include "online/lichess.h"

static const char CLIENT_ID[] = "tabiya";

const Scope SCOPES[SCOPE_COUNT] = {
    {"board:play", "play"},
    {"challenge:read", "list your challenges"},
    {"study:read", "read private studies or broadcasts"},
};

static Request request_with(const char *token, HttpMethod method, const char *path)
{
    Request request = lichess_request(LICHESS_SITE, method, "%s", path);
    buffer_clear(&request.token);
    buffer_add(&request.token, token);
    return request;
}

static char *release_address(Request *request)
{
    char *address = buffer_release(&request->url);
    request_free(request);
    return address;
}

char *oauth_consent_page(const Pkce *pkce, const char *redirect)
{
    Buffer scopes = {0};
    for (size_t i = 0; i < SCOPE_COUNT; i++) {
        buffer_printf(&scopes, "%s%s", i > 0 ? " " : "", SCOPES[i].name);
    }
    Request page = request_with("", METHOD_GET, "/oauth");
    request_add(&page, "response_type", "code");
    request_add(&page, "client_id", "%s", CLIENT_ID);
    request_add(&page, "redirect_uri", "%s", redirect);
    request_add(&page, "code_challenge_method", "S256");
    request_add(&page, "code_challenge", "%s", buffer_text(&pkce->challenge));
    request_add(&page, "scope", "%s", buffer_text(&scopes));
    request_add(&page, "state", "%s", buffer_text(&pkce->state));
    buffer_free(&scopes);
    return release_address(&page);
}

char *oauth_token_page(void)
{
    Request page = request_with("", METHOD_GET, "/account/oauth/token/create");
    for (size_t i = 0; i < SCOPE_COUNT; i++) {
        request_add(&page, "scopes[]", "%s", SCOPES[i].name);
    }
    request_add(&page, "description", "%s", CLIENT_ID);
    return release_address(&page);
}

Request oauth_exchange(const Pkce *pkce, const char *redirect, const char *code)
{
    Request request = request_with("", METHOD_POST, "/api/token");
    request_add(&request, "grant_type", "authorization_code");
    request_add(&request, "code", "%s", code);
    request_add(&request, "code_verifier", "%s", buffer_text(&pkce->verifier));
    request_add(&request, "redirect_uri", "%s", redirect);
    request_add(&request, "client_id", "%s", CLIENT_ID);
    return request;
}

Request oauth_ask_account(const char *token)
{
    return request_with(token, METHOD_GET, "/api/account");
}

/* Only the body needs the token, but a request that knows it keeps it out of any failure's text. */
Request oauth_ask_scopes(const char *token)
{
    Request request = request_with(token, METHOD_POST, "/api/token/test");
    request.content_type = "text/plain";
    buffer_add(&request.form, token);
    return request;
}

Request oauth_revoke(const char *token)
{
    return request_with(token, METHOD_DELETE, "/api/token");
}

bool oauth_has_scope(const Json *reply, const char *token, const Scope *scope)
{
    Slice granted = slice_of(json_text(json_find(reply, token), "scopes"));
    while (granted.length > 0) {
        if (slice_is(slice_take_until(&granted, ','), scope->name)) {
            return true;
        }
    }
    return false;
}
