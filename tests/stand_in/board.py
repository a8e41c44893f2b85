"""The Board API: the account's own games."""

import re

import checks
import opponent
import shapes
import state
from game import Game
from web import OK, Refusal, Stream, close_streams, find, publish, route


def running_games():
    return [game for game in state.games.values() if game.colour and game.is_running()]


def own(game_id):
    # A full id is the game's with four more characters.
    game = find(state.games, game_id.removesuffix("full"))
    if not game.colour:
        raise Refusal(404, "No such game")
    if not game.terms.compat()["board"]:
        raise Refusal(400, "This game cannot be played with the Board API.", "compat.board")
    return game


def announce(game):
    publish("game", game.id, shapes.game_state(game))
    if game.colour and not game.is_running():
        close_streams("game", game.id)
        publish("event", None, {"type": "gameFinish", "game": shapes.own_game(game)})


Game.observers.append(announce)


def watch_clocks():
    for game in state.games.values():
        if game.is_ticking() and game.time_left(game.turn()) == 0:
            game.flag(game.turn())


def action(path):
    return route("POST", "/api/board/game/{}/" + path, scope="board:play")


@route("GET", "/api/account/playing", scope="any")
def playing(request):
    count = checks.number(request.query, "nb", range(1, 51), 9)
    games = [shapes.own_game(game) for game in running_games()]
    games.sort(key=lambda game: (not game["isMyTurn"], game.get("secondsLeft", 2**31)))
    return {"nowPlaying": games[:count], "nbMyTurn": sum(game["isMyTurn"] for game in games)}


@route("GET", "/api/board/game/stream/{}", scope="board:play", is_stream=True)
def stream_game(request, game_id):
    game = own(game_id)
    stream = Stream(request, "game", game.id, [shapes.game_full(game)])
    if not game.is_running():
        stream.close()
    elif game.claim_at:
        stream.send(opponent.absence(game))
    return stream


@action("move/{}")
def move(request, game_id, uci):
    game = own(game_id)
    offers_draw = checks.flag(request.query, "offeringDraw")
    if not game.is_running() or game.turn() != game.colour:
        raise Refusal(400, "Not your turn, or game already over")
    if not re.fullmatch("([a-h][1-8]){2}[qrbn]?", uci):
        raise Refusal(400, f"Invalid UCI: {uci}", "a move that is not in UCI")
    try:
        game.play(uci)
    except ValueError:
        raise Refusal(400, f"Piece on {uci[:2]} cannot move to {uci[2:4]}", "an illegal move")
    if offers_draw and game.is_running():
        game.agree("draw", game.colour)
    opponent.respond(game)
    return OK


@action("resign")
def resign(request, game_id):
    game = own(game_id)
    game.resign(game.colour)
    return OK


@action("abort")
def abort(request, game_id):
    own(game_id).abort()
    return OK


@action("(draw|takeback)/(yes|true|no|false)")
def negotiate(request, game_id, what, word):
    game = own(game_id)
    (game.agree if word in ("yes", "true") else game.decline)(what, game.colour)
    opponent.respond(game)
    return OK


@action("claim-(victory|draw)")
def claim(request, game_id, what):
    game = own(game_id)
    if game.claim_at is None or state.now() < game.claim_at:
        raise Refusal(400, "You cannot claim this game")
    game.end("timeout", game.colour if what == "victory" else None)
    return OK


@action("chat")
def chat(request, game_id):
    checks.required(request.form, "room")
    room = checks.choice(request.form, "room", ("player", "spectator"))
    if len(checks.required(request.form, "text")) > 140:
        raise checks.bad_field("text", "Maximum length is 140")
    opponent.say(own(game_id), state.ACCOUNT, room, request.form["text"])
    return OK


@route("GET", "/api/board/game/{}/chat", scope="board:play")
def read_chat(request, game_id):
    return own(game_id).chat
