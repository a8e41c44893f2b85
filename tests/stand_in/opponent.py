"""The other side of the board, and the verbs that work on a running game."""

import collections

import shapes
import state
import terms
from control import one_of, verb
from game import Game
from rules import other
from web import publish

ACTIONS = {
    "resign": lambda game, colour: game.resign(colour),
    "abort": lambda game, colour: game.abort(),
    "flag": lambda game, colour: game.flag(colour),
    "offer-draw": lambda game, colour: offer(game, "draw", colour),
    "accept-draw": lambda game, colour: answer(game, "draw", colour, game.agree),
    "decline-draw": lambda game, colour: answer(game, "draw", colour, game.decline),
    "offer-takeback": lambda game, colour: offer(game, "takeback", colour),
    "accept-takeback": lambda game, colour: answer(game, "takeback", colour, game.agree),
    "decline-takeback": lambda game, colour: answer(game, "takeback", colour, game.decline),
    "leave": lambda game, colour: leave(game),
    "return": lambda game, colour: come_back(game),
}

replies = collections.deque()
answers = {"draw": "wait", "takeback": "wait"}


def chosen(game_id):
    if not state.games:
        raise ValueError("there is no game")
    return state.games[game_id or next(reversed(state.games))]


def start(game_id, game_terms, colour, who, source, moves=()):
    """Begins a game in which the account has that colour."""
    players = (state.ACCOUNT, who) if colour == "white" else (who, state.ACCOUNT)
    game = Game(game_id, game_terms, *players, source)
    if moves:
        game.play(*moves)
    if game.is_running():
        publish("event", None, {"type": "gameStart", "game": shapes.own_game(game)})
    respond(game)
    return game


def respond(game):
    """Does what the test has arranged for the opponent."""
    colour = other(game.colour)
    for what, how in answers.items():
        if (what, game.colour) in game.offers and how != "wait":
            (game.agree if how == "accept" else game.decline)(what, colour)
    while replies and game.is_running() and game.turn() == colour:
        for word in replies.popleft().split(","):
            if word in ACTIONS:
                ACTIONS[word](game, colour)
            else:
                game.play(word)


def offer(game, what, colour):
    if not game.may_offer(what, colour):
        raise ValueError(f"no {what} can be offered now")
    game.agree(what, colour)


def answer(game, what, colour, how):
    if (what, other(colour)) not in game.offers:
        raise ValueError(f"no {what} is on offer")
    how(what, colour)


def leave(game, seconds="0"):
    game.claim_at = state.now() + int(seconds) * 1000
    publish("game", game.id, absence(game))


def absence(game):
    seconds = max(0, round((game.claim_at - state.now()) / 1000))
    return {"type": "opponentGone", "gone": True, "claimWinInSeconds": seconds}


def come_back(game):
    game.claim_at = None
    publish("game", game.id, {"type": "opponentGone", "gone": False})


def say(game, name, room, text):
    if room == "player":
        game.chat.append({"text": text, "user": name})
    publish("game", game.id, {"type": "chatLine", "room": room, "username": name, "text": text})


@verb("game")
def create_game(
    *moves,
    colour="white",
    opponent="Bob",
    ai=None,
    clock="10+0",
    days=None,
    variant="standard",
    fen=None,
    rated="no",
):
    game_terms = terms.from_options(clock, days, variant, fen, rated)
    who, source = (int(ai), "ai") if ai else (opponent, "friend")
    colour = one_of(colour, *terms.COLOURS)
    return start(state.new_id("game"), game_terms, colour, who, source, moves).id


@verb("replies")
def queue_replies(*words):
    replies.extend(words)
    own_games = [game for game in state.games.values() if game.colour]
    if own_games:
        respond(own_games[-1])


@verb("answer")
def arrange_answer(what, how):
    answers[one_of(what, *answers)] = one_of(how, "accept", "decline", "wait")


@verb("move")
def move_now(*moves, game=None):
    game = chosen(game)
    for move in moves:
        game.play(move)
    if game.colour:
        respond(game)


@verb("opponent")
def opponent_acts(action, *arguments, game=None, room="player"):
    game = chosen(game)
    colour = other(game.colour)
    if one_of(action, "chat", *ACTIONS) == "chat":
        say(game, shapes.opponent(game.players[colour])["username"], room, *arguments)
    elif action == "leave":
        leave(game, *arguments)
    else:
        ACTIONS[action](game, colour, *arguments)


@verb("clocks")
def set_clocks(white, black, *, game=None):
    game = chosen(game)
    game.settle_clocks()
    game.times = {"white": round(float(white) * 1000), "black": round(float(black) * 1000)}
    game.changed()


@verb("end")
def end_game(status, winner=None, *, game=None):
    chosen(game).end(one_of(status, *shapes.STATUS_IDS), winner and one_of(winner, *terms.COLOURS))


@verb("moves")
def list_moves(*, game=None):
    return " ".join(ply.san for ply in chosen(game).plies)


@verb("status")
def show_status(*, game=None):
    game = chosen(game)
    return " ".join(filter(None, (game.status, game.winner)))
