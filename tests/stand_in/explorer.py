"""The opening explorer, worked out from the games that a test loads."""

import time

import checks
import pgn
import rules
import state
from control import one_of, verb
from terms import COLOURS, VARIANTS
from web import Refusal, route

SPEED = "(ultraBullet|bullet|blitz|rapid|classical|correspondence)"
RATING = "(0|1[02468]00|2[025]00)"

# For each position: pairs of a game and the ply that it went on with, or None at its end.
books = {"masters": {}, "lichess": {}}


def key(fen):
    return tuple(fen.split()[:3])


@verb("explorer")
def load(book, path, *, weight="1"):
    positions = books[one_of(book, *books)]
    for record in pgn.read(path):
        record.tags.setdefault("GameId", state.new_id("book"))
        record.weight = int(weight)
        start = record.tags.get("FEN", rules.START)
        plies = rules.play(start, record.moves())
        keys = [key(start)] + [key(ply.fen) for ply in plies]
        for position, ply in dict(zip(keys, [*plies, None])).items():
            positions.setdefault(position, []).append((record, ply))


def score(records):
    winners = {"white": "white", "draws": None, "black": "black"}
    return {k: sum(r.weight for r in records if r.winner() == w) for k, w in winners.items()}


def reference(record):
    date = time.gmtime(record.seconds())
    return {
        "id": record.tags["GameId"],
        "winner": record.winner(),
        **{c: {"name": record.name(c), "rating": record.rating(c)} for c in COLOURS},
        "year": date.tm_year,
        "month": time.strftime("%Y-%m", date),
    }


def continuations(entries):
    by_move = {}
    for record, ply in entries:
        if ply:
            by_move.setdefault((ply.rook_uci, ply.san), []).append(record)
    moves = [
        {
            "uci": uci,
            "san": san,
            "averageRating": sum(r.rating(c) for r in games for c in COLOURS) // (2 * len(games)),
            **score(games),
            "game": reference(games[0]) if len(games) == 1 else None,
            "opening": None,
        }
        for (uci, san), games in by_move.items()
    ]
    return sorted(moves, key=lambda move: -(move["white"] + move["draws"] + move["black"]))


def position_asked(query):
    """Its FEN, and its opening."""
    fen = query.get("fen", rules.START)
    play = checks.matching(query, "play", "(([a-h][1-8]){2}[qrbn]?(,|$))*", "")
    moves = play.replace(",", " ").split()
    if not rules.is_position(fen):
        raise checks.bad_field("fen")
    try:
        return (rules.play(fen, moves)[-1].fen, rules.opening(fen, moves)) if moves else (fen, None)
    except ValueError:
        raise Refusal(400, "illegal move in play", "an illegal move")


@route("GET", "/(masters|lichess)", site="explorer", scope="any")
def explore(request, book):
    query = request.query
    for name in ("since", "until"):
        checks.matching(query, name, "[0-9]{4}" if book == "masters" else "[0-9]{4}-[0-9]{2}")
    checks.matching(query, "speeds", f"{SPEED}(,{SPEED})*")
    checks.matching(query, "ratings", f"{RATING}(,{RATING})*")
    checks.choice(query, "variant", VARIANTS)
    most = 15 if book == "masters" else 4
    top_count = checks.number(query, "topGames", range(most + 1), most)

    fen, opening = position_asked(query)
    entries = books[book].get(key(fen), [])
    top_games = [{"uci": ply.rook_uci, **reference(record)} for record, ply in entries if ply]
    return {
        **score([record for record, _ in entries]),
        "moves": continuations(entries)[: checks.number(query, "moves", range(2**31), 12)],
        "topGames": top_games[:top_count],
        **({"recentGames": []} if book == "lichess" else {}),
        "opening": opening,
    }
