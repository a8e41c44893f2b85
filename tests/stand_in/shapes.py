"""A game in the shapes that Lichess gives it."""

import pgn
import rules
import state
from terms import COLOURS, VARIANTS
from web import present

RATING = 1500
STATUS_IDS = dict(
    started=20, aborted=25, mate=30, resign=31, stalemate=32, timeout=33, draw=34, outoftime=35
)
STATUS_IDS.update(cheat=36, noStart=37, unknownFinish=38, insufficientMaterialClaim=39)
STATUS_IDS.update(variantEnd=60)
TERMINATIONS = {"started": "Unterminated", "outoftime": "Time forfeit", "timeout": "Abandoned"}


def uci(ply):
    return ply.rook_uci if state.settings["castling"] == "rook" else ply.uci


def user(name):
    return {"id": name.lower(), "name": name, "rating": RATING}


def player(who):
    return {"aiLevel": who} if isinstance(who, int) else user(who) if who else {}


def public_player(who, rating=RATING):
    if isinstance(who, int) or not who:
        return player(who)
    return {"user": {"id": who.lower(), "name": who}, "rating": rating}


def opponent(who):
    if isinstance(who, int):
        return {"id": None, "username": f"Stockfish level {who}", "ai": who}
    return {"id": who.lower() or None, "username": who or "Anonymous", "rating": RATING}


def status(game):
    return {"id": STATUS_IDS[game.status], "name": game.status}


def game_state(game):
    fields = {"type": "gameState", "moves": " ".join(map(uci, game.plies))}
    fields.update(wtime=game.time_left("white"), btime=game.time_left("black"))
    fields.update(winc=game.increment, binc=game.increment, status=game.status)
    fields.update({colour[0] + what: True for what, colour in sorted(game.offers)})
    if game.terms.clock and game.is_running() and game.can_abort():
        fields["expiration"] = {"idleMillis": state.now() - game.turn_began, "millisToMove": 30000}
    return {**fields, **present(winner=game.winner)}


def game_full(game):
    terms = game.terms
    clock = terms.clock and {"initial": game.initial, "increment": game.increment}
    return {
        "id": game.id,
        **terms.describe(),
        "perf": {"name": terms.speed.title()},
        "createdAt": game.created,
        **{colour: player(game.players[colour]) for colour in COLOURS},
        "initialFen": "startpos" if terms.fen == rules.START else terms.fen,
        **present(clock=clock, daysPerTurn=terms.days),
        "type": "gameFull",
        "state": game_state(game),
    }


def own_game(game):
    """As in nowPlaying, gameStart and gameFinish."""
    seconds = None if game.initial == 2**31 - 1 else game.time_left(game.colour) // 1000
    return {
        "fullId": game.id + "full",
        "gameId": game.id,
        "fen": game.fen(),
        "color": game.colour,
        "lastMove": uci(game.plies[-1]) if game.plies else "",
        "source": game.source,
        "status": status(game),
        **game.terms.describe(),
        "hasMoved": len(game.plies) > (rules.turn(game.terms.fen) != game.colour),
        "opponent": opponent(game.players[rules.other(game.colour)]),
        "isMyTurn": game.is_running() and game.turn() == game.colour,
        **present(secondsLeft=seconds, winner=game.winner),
        "compat": game.terms.compat(),
        "id": game.id,
    }


def public_plies(game):
    """Onlookers are kept some moves behind a running game."""
    lag = state.settings["lag"] if game.is_running() else 0
    return game.plies[: max(0, len(game.plies) - lag)]


def description(game):
    plies = public_plies(game)
    fen = plies[-1].fen if plies else game.terms.fen
    return {
        "id": game.id,
        **game.terms.describe(),
        "initialFen": game.terms.fen,
        "fen": fen,
        "player": rules.turn(fen),
        "turns": len(plies),
        "source": game.source,
        "status": status(game),
        "createdAt": game.created,
        **present(lastMove=uci(plies[-1]) if plies else None, winner=game.winner),
        "players": {colour: public_player(game.players[colour]) for colour in COLOURS},
    }


def result(game):
    if game.status in ("started", "aborted"):
        return "*"
    return {"white": "1-0", "black": "0-1", None: "1/2-1/2"}[game.winner]


def tags(game):
    terms = game.terms
    found = {"Event": f"{'Rated' if terms.rated else 'Casual'} {terms.speed} game"}
    found.update(Site=f"https://lichess.org/{game.id}", **pgn.date_tags(game.created // 1000))
    for colour, who in game.players.items():
        name = f"lichess AI level {who}" if isinstance(who, int) else who or "Anonymous"
        found[colour.title()] = name
    found.update(Result=result(game), GameId=game.id, WhiteElo=str(RATING), BlackElo=str(RATING))
    found["Variant"] = VARIANTS[terms.variant]
    found["TimeControl"] = "%d+%d" % terms.clock if terms.clock else "-"
    found["Termination"] = TERMINATIONS.get(game.status, "Normal")
    return found if terms.fen == rules.START else {**found, "FEN": terms.fen, "SetUp": "1"}


def record(game):
    plies, fen = public_plies(game), game.terms.fen
    movers = [rules.other(rules.turn(ply.fen)) for ply in plies]
    comments = [
        game.terms.clock and pgn.clock_command(times[mover] // 1000)
        for times, mover in zip(game.clock_history, movers)
    ]
    first_ply = 2 * (int(fen.split()[5]) - 1) + (rules.turn(fen) == "black")
    text = pgn.movetext([ply.san for ply in plies], comments, result(game), first_ply)
    return pgn.Record(tags(game), text)
