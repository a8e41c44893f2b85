"""Misbehaviour on demand, of requests to come and of open streams."""

import dataclasses
import itertools
import re
import threading

import web
from control import one_of, verb

BARE_KINDS = ("broken-json", "endless", "stall", "hang-up", "lose")
NUMBERED_KINDS = ("status", "html", "delay", "cut", "cut-games", "stall-after", "stall-games")
TOPICS = ("event", "game", "seek", "challenge", "tv", "watch", "round")


@dataclasses.dataclass
class Fault:
    pattern: re.Pattern = None
    kind: str = None
    value: object = None
    times: int = 0
    skip: int = 0
    retry_after: str = None
    released: threading.Event = dataclasses.field(default_factory=threading.Event)

    def limit(self, *kinds):
        return int(self.value) if self.kind in kinds else None

    def reply(self):
        """What is sent in place of the endpoint's answer, if anything."""
        if self.kind == "status":
            reply = web.Reply({"error": "The stand-in refuses"}, status=int(self.value))
        elif self.kind == "html":
            reply = web.html_page(int(self.value))
        elif self.kind == "body":
            reply = web.Reply(self.value)
        elif self.kind == "broken-json":
            reply = web.Reply('{"id":"broken","list":[{"a":\n')
        elif self.kind == "endless":
            reply = web.Reply(parts=itertools.chain(['{"id":"'], itertools.repeat(b"x" * 65536)))
        else:
            return None
        reply.headers = web.present(**{"Retry-After": self.retry_after})
        return reply


faults = []


def take(path):
    for fault in faults:
        if fault.times > 0 and fault.pattern.search(path):
            if fault.skip > 0:
                fault.skip -= 1
            else:
                fault.times -= 1
                return fault
    return Fault()


@verb("fault")
def add_fault(pattern, kind, value=None, *, times="1", skip="0", retry_after=None):
    if one_of(kind, "body", *BARE_KINDS, *NUMBERED_KINDS) in NUMBERED_KINDS:
        value = float(value)
    faults.append(Fault(re.compile(pattern), kind, value, int(times), int(skip), retry_after))


@verb("release")
def release():
    for fault in faults:
        fault.released.set()
    faults.clear()


@verb("streams")
def count_streams(topic="event"):
    return len(web.streams(one_of(topic, *TOPICS)))


def open_streams(topic):
    if not count_streams(topic):
        raise ValueError(f"no {topic} stream is open")
    return web.streams(topic)


@verb("drop")
def drop(topic):
    for stream in open_streams(topic):
        stream.close(web.Stream.DROP)


@verb("close")
def close(topic):
    for stream in open_streams(topic):
        stream.close()


@verb("silence")
def silence(topic):
    for stream in open_streams(topic):
        stream.is_silent = True


@verb("inject")
def inject(topic, line):
    for stream in open_streams(topic):
        stream.queue.put(web.encode(line + "\n"))
