"""What the real services demand of every request, and of form fields."""

import re

import state
from web import Refusal, html_page

GENERIC_AGENT = re.compile(r"$|(lib)?curl|python|wget", re.IGNORECASE)
CONTACT = re.compile(r"\S@\S|https?://\S")

# The ordinary request that each site is answering.
busy = {}


def admit(request, endpoint):
    if endpoint.site is None:
        return
    check_agent(request.headers.get("User-Agent", ""), endpoint.site)
    if endpoint.site != "chesscom":
        check_token(request.token, endpoint.scope)
    elif request.token is not None:
        state.violations.append("a token was sent to chess.com")
    if not endpoint.is_stream:
        take_turn(request, endpoint.site)


def check_agent(agent, site):
    if site == "chesscom" and not CONTACT.search(agent):
        raise Refusal(403, None, "no contact details in the User-Agent", html_page(403))
    if GENERIC_AGENT.match(agent):
        raise Refusal(404, None, "the User-Agent names no program", html_page(404))


def check_token(token, scope):
    if token is None and scope is None:
        return
    if token not in state.tokens:
        raise Refusal(401, "No such token", "no valid token")
    if scope not in (None, "any", *state.tokens[token]):
        raise Refusal(403, f"Missing scope: {scope}", f"the token lacks {scope}")


def take_turn(request, site):
    if site in busy and not busy[site].is_abandoned():
        raise Refusal(429, "Please only run 1 request(s) at a time", "two requests at a time")
    busy[site] = request


def end_turn(request):
    for site in [site for site in busy if busy[site] is request]:
        del busy[site]


def bad_field(name, why="Invalid value"):
    return Refusal(400, {name: [why]}, f"{name}: {why}")


def required(fields, name):
    if not fields.get(name):
        raise bad_field(name, "This field is required")
    return fields[name]


def matching(fields, name, pattern, default=None):
    if name in fields and not re.fullmatch(pattern, fields[name]):
        raise bad_field(name)
    return fields.get(name, default)


def choice(fields, name, choices, default=None):
    return matching(fields, name, "|".join(choices), default)


def flag(fields, name, default=False):
    return choice(fields, name, ("true", "false", "1", "0"), str(int(default))) in ("true", "1")


def number(fields, name, allowed, default=None):
    if matching(fields, name, "[0-9]+") is None:
        return default
    if int(fields[name]) not in allowed:
        raise bad_field(name)
    return int(fields[name])
