"""The account, its tokens, and OAuth with PKCE."""

import base64
import hashlib
import re
import urllib.parse

import checks
import shapes
import state
from control import verb
from web import Refusal, Reply, route

YEAR = 31536000
grants = {}  # the query that each unused code answers


@verb("token")
def add_token(token, *scopes):
    state.tokens[token] = set(scopes)


@verb("revoke")
def revoke(token):
    del state.tokens[token]


@verb("tokens")
def list_tokens():
    return "\n".join(state.tokens)


@route("GET", "/api/account", scope="any")
def account(request):
    perf = {"games": 10, "rating": shapes.RATING, "rd": 60, "prog": 0}
    return {
        "id": state.ACCOUNT.lower(),
        "username": state.ACCOUNT,
        "perfs": dict.fromkeys(("bullet", "blitz", "rapid", "classical", "correspondence"), perf),
        "url": f"{state.url}/@/{state.ACCOUNT}",
        "count": {"all": 50},
    }


def check_authorization(query):
    for name, pattern in (
        ("response_type", "code"),
        ("client_id", ".+"),
        ("redirect_uri", r"http://127\.0\.0\.1:[0-9]+(/\S*)?"),
        ("code_challenge_method", "S256"),
        ("code_challenge", "[A-Za-z0-9_-]{43}"),
    ):
        checks.required(query, name)
        checks.matching(query, name, pattern)
    if not set(query.get("scope", "").split()) <= state.SCOPES:
        raise checks.bad_field("scope")


@route("GET", "/oauth", site=None)
def authorize(request):
    query, mode = request.query, state.settings["oauth"]
    check_authorization(query)
    if mode == "deny":
        answer = {"error": "access_denied", "error_description": "user cancelled authorization"}
    else:
        answer = {"code": state.new_id("code")}
        grants[answer["code"]] = query
    if "state" in query:
        answer["state"] = "wrong" if mode == "wrong-state" else query["state"]
    joint = "&" if "?" in query["redirect_uri"] else "?"
    address = query["redirect_uri"] + joint + urllib.parse.urlencode(answer)
    return Reply(status=302, headers={"Location": address})


def flaw_in_exchange(form, grant):
    verifier = form.get("code_verifier", "")
    digest = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
    if form.get("grant_type") != "authorization_code":
        return "grant_type must be authorization_code"
    if grant is None:
        return "the code is unknown or used"
    if not re.fullmatch("[A-Za-z0-9._~-]{43,128}", verifier):
        return "code_verifier is malformed"
    if digest.decode().rstrip("=") != grant["code_challenge"]:
        return "hash of code_verifier does not match code_challenge"
    for name in ("redirect_uri", "client_id"):
        if form.get(name) != grant[name]:
            return f"{name} differs from that of the authorization"
    return None


@route("POST", "/api/token")
def exchange(request):
    grant = grants.pop(request.form.get("code"), None)
    if flaw := flaw_in_exchange(request.form, grant):
        reply = Reply({"error": "invalid_grant", "error_description": flaw}, status=400)
        raise Refusal(400, None, flaw, reply)
    token = "lio_" + state.new_id("token")
    add_token(token, *grant.get("scope", "").split())
    return {"token_type": "Bearer", "access_token": token, "expires_in": YEAR}


@route("DELETE", "/api/token", scope="any")
def log_out(request):
    state.tokens.pop(request.token, None)
    return Reply(status=204)


@route("POST", "/api/token/test")
def test_tokens(request):
    def describe(token):
        scopes = ",".join(sorted(state.tokens[token]))
        return {"userId": state.ACCOUNT.lower(), "scopes": scopes, "expires": None}

    asked = request.body.strip().split(",")
    return {token: describe(token) if token in state.tokens else None for token in asked}
