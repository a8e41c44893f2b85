"""What the endpoints are made of: routes, replies and streams."""

import json
import queue
import re

import state

JSON = "application/json"
NDJSON = "application/x-ndjson"
PGN = "application/x-chess-pgn"
HTML = "text/html"
OK = {"ok": True}

routes = []


def route(method, path, site="lichess", scope=None, is_stream=False):
    """Registers an endpoint. Each {} is one argument. The scope "any" asks only for a token."""

    def register(function):
        function.site, function.scope, function.is_stream = site, scope, is_stream
        routes.append((method, re.compile(path.replace("{}", "([^/]+)")), function))
        return function

    return register


def encode(value):
    if isinstance(value, (dict, list)):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n"
    return value if isinstance(value, bytes) else value.encode(errors="surrogateescape")


def present(**fields):
    """Lichess leaves out what is absent or false in most places."""
    return {key: value for key, value in fields.items() if value is not None and value is not False}


class Reply:
    """A whole body, or `parts` that are sent one by one."""

    def __init__(self, body="", kind=JSON, status=200, headers=None, parts=None):
        self.body, self.parts = encode(body), parts
        self.kind, self.status, self.headers = kind, status, headers or {}


class Refusal(Exception):
    """`violation` names the rule, where a careful client would not have sent the request."""

    def __init__(self, status, error, violation=None, reply=None):
        self.reply = reply or Reply({"error": error}, status=status)
        self.violation = violation


def html_page(status):
    page = f"<!DOCTYPE html>\n<html><body><h1>Error {status}</h1></body></html>\n"
    return Reply(page, HTML, status)


def find(table, key):
    if key not in table:
        raise Refusal(404, "Not found")
    return table[key]


class Stream(Reply):
    """A reply that stays open, and carries what is published to its topic and key."""

    END, DROP = object(), object()

    def __init__(self, request, topic, key=None, first=(), kind=NDJSON):
        super().__init__(kind=kind)
        self.request, self.topic, self.key = request, topic, key
        self.is_silent = False
        self.queue = queue.SimpleQueue()
        for item in first:
            self.send(item)
        state.streams.append(self)

    def send(self, item):
        if not self.is_silent:
            self.queue.put(encode(item))

    def close(self, how=END):
        if not self.is_silent or how is Stream.DROP:
            self.queue.put(how)
            self.forget()

    def forget(self):
        if self in state.streams:
            state.streams.remove(self)

    def is_open(self):
        return self in state.streams and not self.request.is_abandoned()


def streams(topic, key=None):
    return [s for s in state.streams if s.topic == topic and key in (None, s.key) and s.is_open()]


def publish(topic, key, item):
    for stream in streams(topic, key):
        stream.send(item)


def close_streams(topic, key):
    for stream in streams(topic, key):
        stream.close()
