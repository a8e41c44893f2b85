"""Lichess's exports of games."""

import re
import time

import archive
import checks
import shapes
import state
from terms import COLOURS, VARIANTS, speed_of
from web import JSON, NDJSON, PGN, Reply, find, present, route

TIMESTAMPS = range(1356998400070, 2**63)


def speed(record):
    return speed_of(record.clock())


def is_rated(record):
    return not record.tags.get("Event", "").lower().startswith("casual")


def status(record):
    if record.tags["GameId"] in state.games:
        return state.games[record.tags["GameId"]].status
    if record.winner():
        return "mate" if "#" in "".join(record.moves()[-1:]) else "resign"
    return "draw"


def analysis(record):
    scores = re.findall(r"\[%eval (#?)(-?[\d.]+)", record.text)
    return [{"mate": int(n)} if mate else {"eval": round(float(n) * 100)} for mate, n in scores]


def as_pgn(record, wanted):
    commands = [name for name, key in (("clk", "clocks"), ("eval", "evals")) if not wanted[key]]
    return record.write(() if wanted["opening"] else ("Opening",), commands)


def as_json(record, wanted):
    tags, clock, began = record.tags, record.clock(), record.seconds() * 1000
    variant = next((k for k, name in VARIANTS.items() if name == tags.get("Variant")), "standard")
    opening = {"eco": tags.get("ECO"), "name": tags.get("Opening"), "ply": 2}
    fields = {"id": tags["GameId"], "rated": is_rated(record), "variant": variant}
    fields.update(speed=speed(record), perf=speed(record), createdAt=began, lastMoveAt=began)
    return fields | present(
        status=status(record),
        players={c: shapes.public_player(record.name(c), record.rating(c)) for c in COLOURS},
        winner=record.winner(),
        initialFen=tags.get("FEN"),
        opening=wanted["opening"] and "Opening" in tags and opening,
        moves=" ".join(record.moves()),
        clocks=wanted["clocks"] and record.centiseconds() or None,
        analysis=wanted["evals"] and analysis(record) or None,
        pgn=wanted["pgnInJson"] and as_pgn(record, wanted),
        clock=clock and {"initial": clock[0], "increment": clock[1]},
    )


def writer(request, default):
    wanted = {k: checks.flag(request.query, k, default) for k in ("clocks", "evals", "opening")}
    wanted["pgnInJson"] = checks.flag(request.query, "pgnInJson")
    write = as_json if request.accepts_json() else as_pgn
    return lambda record: write(record, wanted)


def played_here(name, with_running):
    return [
        shapes.record(game)
        for game in state.games.values()
        if name in (str(who).lower() for who in game.players.values())
        and (with_running or not game.is_running())
    ]


def select(records, name, query):
    since = checks.number(query, "since", TIMESTAMPS, 0)
    until = checks.number(query, "until", TIMESTAMPS, 2**63)
    tests = [lambda game: since <= game.seconds() * 1000 <= until]
    if colour := checks.choice(query, "color", COLOURS):
        tests.append(lambda game: game.name(colour).lower() == name)
    if "rated" in query:
        tests.append(lambda game: is_rated(game) == checks.flag(query, "rated"))
    if "perfType" in query:
        tests.append(lambda game: speed(game) in query["perfType"].split(","))
    chosen = sorted((r for r in records if all(t(r) for t in tests)), key=lambda r: r.seconds())
    if checks.choice(query, "sort", ("dateAsc", "dateDesc")) != "dateAsc":
        chosen.reverse()
    return chosen[: checks.number(query, "max", range(1, 2**31))]


def paced(parts):
    for part in parts:
        yield part
        time.sleep(state.settings["pace"])


@route("GET", "/api/games/user/{}")
def export_user(request, name):
    name = name.lower()
    records = find(archive.players["lichess"], name)
    records = records + played_here(name, checks.flag(request.query, "ongoing"))
    parts = map(writer(request, False), select(records, name, request.query))
    return Reply(kind=NDJSON if request.accepts_json() else PGN, parts=paced(parts))


@route("GET", "/game/export/{}")
def export_game(request, game_id):
    if game_id in state.games:
        record = shapes.record(state.games[game_id])
    else:
        lists = archive.players["lichess"].values()
        record = find({r.tags["GameId"]: r for records in lists for r in records}, game_id)
    return Reply(writer(request, True)(record), JSON if request.accepts_json() else PGN)
