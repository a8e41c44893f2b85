"""What the stand-in knows. Hold `lock` to touch any of it."""

import collections
import itertools
import threading
import time

lock = threading.RLock()

ACCOUNT = "Ann"
SCOPES = {"board:play", "challenge:read", "challenge:write", "study:read", "study:write"}
SCOPES |= {"puzzle:read", "puzzle:write", "preference:read", "email:read"}

settings = {
    "castling": "rook",
    "expiry": 20.0,
    "keepalive": 7.0,
    "lag": 3,
    "oauth": "allow",
    "pace": 0.0,
}

url = ""
folder = ""
tokens = {"lip_AnnsToken": set(SCOPES)}
games = {}
streams = []
violations = []
counters = collections.defaultdict(lambda: itertools.count(1))


def new_id(prefix):
    """Eight characters, as on Lichess, but such that a test can foresee them."""
    return prefix + str(next(counters[prefix])).zfill(8 - len(prefix))


def now():
    return int(time.time() * 1000)
