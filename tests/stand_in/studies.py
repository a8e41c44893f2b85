"""Studies and broadcast rounds."""

import checks
import pgn
import state
from control import is_yes, verb
from web import PGN, Refusal, Reply, Stream, find, publish, route

studies = {}  # whether it is private, and the chapters by id
rounds = {}


@verb("study")
def load_study(study_id, path, *, private="no"):
    chapters = {f"chap{n:04}": record for n, record in enumerate(pgn.read(path), 1)}
    for number, (key, record) in enumerate(chapters.items(), 1):
        record.tags.setdefault("StudyName", "Study")
        record.tags.setdefault("ChapterName", f"Chapter {number}")
        record.tags["ChapterURL"] = f"https://lichess.org/study/{study_id}/{key}"
        record.tags.setdefault("Orientation", "white")
    studies[study_id] = (is_yes(private), chapters)


@route("GET", r"/api/study/{}(?:/{})?\.pgn")
def export_study(request, study_id, chapter=None):
    is_private, chapters = find(studies, study_id)
    if is_private and "study:read" not in state.tokens.get(request.token, ()):
        raise Refusal(403, "This study is private")
    records = [find(chapters, chapter)] if chapter else chapters.values()
    hidden = () if checks.flag(request.query, "orientation") else ("Orientation",)
    commands = () if checks.flag(request.query, "clocks", True) else ("clk",)
    return Reply(kind=PGN, parts=[record.write(hidden, commands) for record in records])


def place(round_id, number, record):
    address = f"https://lichess.org/broadcast/event/round/{round_id}"
    record.tags.update(BroadcastURL=address, GameURL=f"{address}/board{number:03}")
    rounds[round_id][number] = record


@verb("round")
def load_round(round_id, path):
    rounds[round_id] = {}
    for number, record in enumerate(pgn.read(path), 1):
        place(round_id, number, record)


@verb("round-game")
def update_round(round_id, number, movetext):
    earlier = rounds[round_id].get(int(number))
    *_, last = movetext.split()
    result = last if last in ("1-0", "0-1", "1/2-1/2", "*") else "*"
    tags = earlier.tags if earlier else {"White": f"White {number}", "Black": f"Black {number}"}
    text = movetext if last == result else f"{movetext} *"
    record = pgn.Record({"Event": "Broadcast", **tags, "Result": result}, text)
    place(round_id, int(number), record)
    publish("round", round_id, record.write())


def round_games(round_id):
    return [record.write() for record in find(rounds, round_id).values()]


@route("GET", r"/api/broadcast/round/{}\.pgn", scope="study:read")
def export_round(request, round_id):
    return Reply(kind=PGN, parts=round_games(round_id))


@route("GET", r"/api/stream/broadcast/round/{}\.pgn", scope="study:read", is_stream=True)
def stream_round(request, round_id):
    return Stream(request, "round", round_id, round_games(round_id), PGN)
