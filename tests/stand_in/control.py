"""The port that takes a test's verbs. tests/support/stand_in.sh describes them.

A call is one line: the folder, the verb and its arguments, each ended by a NUL, with \\1 for a
line end inside them. The answer is a line "ok" or "error", and then any text."""

import inspect
import os
import socketserver

import state
import web

verbs = {}


def verb(name):
    """Registers a verb. Its keyword-only parameters are given as NAME=VALUE."""

    def register(function):
        verbs[name] = function
        return function

    return register


def call(name, *words):
    function = verbs[one_of(name, *verbs)]
    known = inspect.getfullargspec(function).kwonlyargs
    arguments, options = [], {}
    for word in words:
        key, equals, value = word.partition("=")
        if equals and key in known:
            options[key] = value
        else:
            arguments.append(word)
    return function(*arguments, **options)


def one_of(word, *choices):
    if word not in choices:
        raise ValueError(f"{word} is not one of: {' '.join(choices)}")
    return word


def is_yes(word):
    return one_of(word, "yes", "no") == "yes"


def read_text(path):
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        return file.read()


class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        line = os.fsdecode(self.rfile.readline())
        folder, *words = line.replace("\1", "\n").split("\0")[:-1]
        try:
            with state.lock:
                os.chdir(folder)
                result = call(*words)
            answer = "ok\n" + ("" if result is None else str(result))
        except web.Refusal as refusal:
            answer = "error\n" + refusal.reply.body.decode()
        except Exception as error:
            answer = f"error\n{error!r}"
        self.wfile.write(web.encode(answer))


@verb("set")
def change_setting(name, value):
    words = {"castling": ("rook", "king"), "oauth": ("allow", "deny", "wrong-state")}
    if one_of(name, *state.settings) in words:
        one_of(value, *words[name])
    state.settings[name] = type(state.settings[name])(value)


@verb("violations")
def count_violations():
    return len(state.violations)


@verb("violation-list")
def list_violations():
    return "\n".join(state.violations)
