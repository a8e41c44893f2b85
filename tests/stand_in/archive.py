"""The finished games of each site's players."""

import pgn
import state
from control import one_of, verb

LINES = (
    ("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "1-0", "C23", "Bishop's Opening"),
    ("d4 d5 c4 e6 Nc3 Nf6", "1/2-1/2", "D35", "Queen's Gambit Declined"),
    ("e4 c5 Nf3 d6 Bb5+ Bd7 O-O Bxb5", "0-1", "B52", "Sicilian Defense"),
)

players = {"lichess": {state.ACCOUNT.lower(): []}, "chesscom": {}}


def games_of(site, name):
    return players[one_of(site, *players)].setdefault(name.lower(), [])


def add(site, name, record):
    """Gives the game the tags by which its site knows it, unless it has them."""
    tags = record.tags
    if site == "lichess":
        _, is_there, own_id = tags.get("Site", "").partition("https://lichess.org/")
        if "GameId" not in tags:
            tags["GameId"] = own_id if is_there else state.new_id("past")
        tags["Site"] = "https://lichess.org/" + tags["GameId"]
    else:
        tags["Site"] = "Chess.com"
        tags.setdefault("Link", f"https://www.chess.com/game/live/{state.new_id('1')}")
    for key, value in pgn.date_tags(record.seconds()).items():
        tags.setdefault(key, value)
    games_of(site, name).append(record)


@verb("games")
def load(site, name, path=None):
    games_of(site, name)
    for record in pgn.read(path) if path else ():
        add(site, name, record)


@verb("generate")
def generate(site, name, count, *, hours="24"):
    games, gap = games_of(site, name), round(float(hours) * 3600)
    first = max((game.seconds() + gap for game in games), default=pgn.FIRST_DATE)
    for index in range(int(count)):
        add(site, name, invent(site, name, len(games), first + index * gap))


def invent(site, name, index, seconds):
    line, result, eco, opening = LINES[index % len(LINES)]
    moves, rival = line.split(), f"Rival{index + 1}"
    white, black = (rival, name) if index % 2 else (name, rival)
    tags = {"Event": "Rated blitz game", "Site": "?", **pgn.date_tags(seconds)}
    tags.update(White=white, Black=black, Result=result, WhiteElo="1500", BlackElo="1500")
    tags.update(TimeControl="300+3", ECO=eco)
    comments = [pgn.clock_command(300 - ply) for ply in range(len(moves))]
    if site == "lichess":
        tags.update(Opening=opening, Variant="Standard", Termination="Normal")
        comments = ["[%eval 0.2] " + comment for comment in comments]
    else:
        tags.update(Event="Live Chess")
        comments = [comment.replace("]", ".9]") for comment in comments]
    return pgn.Record(tags, pgn.movetext(moves, comments, result))
