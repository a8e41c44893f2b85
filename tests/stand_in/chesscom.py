"""chess.com's published archives."""

import time

import archive
import state
from terms import COLOURS, speed_of
from web import Refusal, Reply, route

MONTH = "/pub/player/{}/games/([0-9][0-9][0-9][0-9]/[01][0-9])"
CLASSES = {"ultraBullet": "bullet", "classical": "rapid", "correspondence": "daily"}


def months_of(name):
    if name.lower() not in archive.players["chesscom"]:
        reply = Reply({"code": 0, "message": f'User "{name}" not found.'}, status=404)
        raise Refusal(404, None, reply=reply)
    months = {}
    for record in sorted(archive.games_of("chesscom", name), key=lambda r: r.seconds()):
        months.setdefault(time.strftime("%Y/%m", time.gmtime(record.seconds())), []).append(record)
    return months


def side(record, colour):
    result = {None: "agreed", colour: "win"}.get(record.winner(), "resigned")
    return {"rating": record.rating(colour), "result": result, "username": record.name(colour)}


def as_json(record):
    speed, variant = speed_of(record.clock()), record.tags.get("Variant", "Standard")
    return {
        "url": record.tags["Link"],
        "pgn": record.write().rstrip() + "\n",
        "time_control": record.tags.get("TimeControl", "1/86400"),
        "end_time": record.seconds(),
        "rated": True,
        "uuid": record.tags["Link"].rpartition("/")[2],
        "initial_setup": record.tags.get("FEN", ""),
        "time_class": CLASSES.get(speed, speed),
        "rules": variant.lower().replace(" ", "").replace("standard", "chess"),
        **{colour: side(record, colour) for colour in COLOURS},
    }


@route("GET", "/pub/player/{}/games/archives", site="chesscom")
def archives(request, name):
    base = f"{state.url}/pub/player/{name.lower()}/games/"
    return {"archives": [base + month for month in months_of(name)]}


@route("GET", MONTH, site="chesscom")
def month_as_json(request, name, month):
    return {"games": [as_json(record) for record in months_of(name).get(month, [])]}


@route("GET", MONTH + "/pgn", site="chesscom")
def month_as_pgn(request, name, month):
    """Unlike the JSON, this has the newest game first."""
    parts = [record.write() for record in reversed(months_of(name).get(month, []))]
    return Reply(kind="application/vnd.chess-pgn; charset=utf-8", parts=parts)
