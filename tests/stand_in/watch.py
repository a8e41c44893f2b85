"""Lichess TV, and the public stream of a game."""

import shapes
import state
import terms
from control import verb
from game import Game
from web import Refusal, Stream, find, publish, route, streams

CHANNELS = ("best", "bullet", "blitz", "rapid", "classical", "chess960", "bot", "computer")
MOST_STREAMS = 8

featured = []  # the last is on now


def seconds(times):
    return {"wc": times["white"] // 1000, "bc": times["black"] // 1000}


def introduction(game):
    players = [
        {"color": c, **shapes.public_player(who), "seconds": game.time_left(c) // 1000}
        for c, who in game.players.items()
    ]
    fields = {"id": game.id, "orientation": "white", "players": players, "fen": game.fen()}
    return {"t": "featured", "d": fields}


def short_fen(fen):
    return " ".join(fen.split()[:2])


def position(game, index):
    ply = game.plies[index]
    return {"fen": short_fen(ply.fen), "lm": shapes.uci(ply), **seconds(game.clock_history[index])}


def catch_up(stream, game):
    shown = len(shapes.public_plies(game))
    for index in range(stream.shown, shown):
        stream.send(position(game, index))
    stream.shown = shown
    if not game.is_running():
        stream.send(shapes.description(game))
        stream.close()


def announce(game):
    for stream in streams("watch", game.id):
        catch_up(stream, game)
    for stream in streams("tv") if featured[-1:] == [game] else ():
        for index in range(stream.shown, len(game.plies)):
            stream.send({"t": "fen", "d": {**position(game, index), "fen": game.plies[index].fen}})
        stream.shown = len(game.plies)


Game.observers.append(announce)


@verb("tv")
def feature(*moves, white="Wanda", black="Boris", clock="10+0", variant="standard", fen=None):
    game_terms = terms.from_options(clock, None, variant, fen, "yes")
    game = Game(state.new_id("tv"), game_terms, white, black, "pool")
    if moves:
        game.play(*moves)
    featured.append(game)
    publish("tv", None, introduction(game))
    for stream in streams("tv"):
        stream.shown = len(game.plies)
    return game.id


@route("GET", "/api/tv/channels")
def channels(request):
    if not featured:
        return {}
    game = featured[-1]
    entry = {**shapes.public_player(game.players["white"]), "gameId": game.id, "color": "white"}
    return dict.fromkeys(CHANNELS, entry)


@route("GET", f"/api/tv/(?:(?:{'|'.join(CHANNELS)})/)?feed", is_stream=True)
def feed(request):
    stream = Stream(request, "tv", first=map(introduction, featured[-1:]))
    stream.shown = len(featured[-1].plies) if featured else 0
    return stream


@route("GET", "/api/stream/game/{}", is_stream=True)
def stream_game(request, game_id):
    game = find(state.games, game_id)
    if len(streams("watch")) >= MOST_STREAMS:
        raise Refusal(429, "Too many streams", "too many public streams")
    times = dict.fromkeys(terms.COLOURS, game.initial)
    first = [shapes.description(game), {"fen": short_fen(game.terms.fen), **seconds(times)}]
    stream = Stream(request, "watch", game_id, first)
    stream.shown = 0
    catch_up(stream, game)
    return stream
