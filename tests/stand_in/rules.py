"""The rules of chess, which the program under test supplies."""

import collections
import json
import os
import re
import subprocess

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

# `uci` castles as e1g1, but for Chess960, and `rook_uci` always as e1h1.
Ply = collections.namedtuple("Ply", "san uci rook_uci fen")


def export(text, *options):
    command = [os.environ["TABIYA"], "export", "--threads", "1", *options]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise ValueError(done.stderr.strip())
    return done.stdout


def as_pgn(fen, moves, variant="standard"):
    tags = '[Variant "Chess960"]\n' if variant == "chess960" else ""
    tags += f'[FEN "{fen}"]\n' if fen != START else ""
    return f"{tags}\n{' '.join(moves)} *\n"


def play(fen, moves, variant="standard"):
    """The plies that these moves, in SAN or UCI, make. An illegal one raises ValueError."""
    text = as_pgn(fen, moves, variant)
    played = json.loads(export(text, "--to", "json"))["moves"]
    fens = export(text, "--to", "fen", "--every-ply").splitlines()[1:]
    return [Ply(m["san"], m["uci"], onto_rook(m, variant), f) for m, f in zip(played, fens)]


def onto_rook(move, variant):
    uci = move["uci"]
    if variant == "chess960" or not move["san"].startswith("O-O"):
        return uci
    return uci[:2] + {"g": "h", "c": "a"}[uci[2]] + uci[3]


def is_position(fen, variant="standard"):
    try:
        return bool(re.fullmatch(r"[\w/ -]+", fen) and export(as_pgn(fen, [], variant)))
    except ValueError:
        return False


def ending(ply, variant):
    """Lichess's status for a game that this ply ends, or None."""

    def ends(how):
        return int(export(as_pgn(ply.fen, [], variant), "--count", "--ends", how)) > 0

    if ply.san.endswith("#"):
        return "mate"
    if ends("stalemate"):
        return "stalemate"
    if not re.search("[PRQprq]", ply.fen.split()[0]) and ends("material"):
        return "draw"
    return None


def opening(fen, moves):
    tags = json.loads(export(as_pgn(fen, moves), "--add-eco", "--to", "json"))["tags"]
    return {"eco": tags["ECO"], "name": tags["Opening"]} if "Opening" in tags else None


def turn(fen):
    return "white" if fen.split()[1] == "w" else "black"


def other(colour):
    return "black" if colour == "white" else "white"
