"""A game in progress: its moves, clocks and offers."""

import rules
import state
from rules import other
from terms import COLOURS
from web import Refusal

NO_CLOCK = 2147483647
DAY = 86400000


class Game:
    """A player is a name, or the computer's level. `observers` are called after each change."""

    observers = []

    def __init__(self, game_id, terms, white, black, source):
        self.id, self.terms, self.source = game_id, terms, source
        self.players = {"white": white, "black": black}
        self.colour = next((c for c in COLOURS if self.players[c] == state.ACCOUNT), None)
        self.plies, self.clock_history, self.chat = [], [], []
        self.status, self.winner = "started", None
        self.offers = set()  # pairs such as ("draw", "white")
        self.claim_at = None  # when the opponent has left: from when the win can be claimed
        self.created = self.turn_began = state.now()
        self.initial = terms.clock[0] * 1000 if terms.clock else (terms.days or 0) * DAY or NO_CLOCK
        self.increment = terms.clock[1] * 1000 if terms.clock else 0
        self.times = dict.fromkeys(COLOURS, self.initial)
        state.games[game_id] = self

    def fen(self):
        return self.plies[-1].fen if self.plies else self.terms.fen

    def turn(self):
        return rules.turn(self.fen())

    def is_running(self):
        return self.status == "started"

    def can_abort(self):
        return len(self.plies) < 2

    def is_ticking(self):
        return bool(self.terms.clock) and self.is_running() and not self.can_abort()

    def time_left(self, colour):
        is_thinking = self.is_ticking() and colour == self.turn()
        return max(0, self.times[colour] - is_thinking * (state.now() - self.turn_began))

    def settle_clocks(self):
        self.times = {colour: self.time_left(colour) for colour in COLOURS}
        self.turn_began = state.now()

    def changed(self):
        for observer in Game.observers:
            observer(self)

    def require_running(self):
        if not self.is_running():
            raise Refusal(400, "This game is already over")

    def play(self, *moves):
        self.require_running()
        for ply in rules.play(self.fen(), moves, self.terms.variant):
            mover = self.turn()
            self.settle_clocks()
            self.times[mover] += self.increment * self.is_ticking()
            self.plies.append(ply)
            self.clock_history.append(dict(self.times))
            self.offers &= {("draw", mover)}
        if status := rules.ending(self.plies[-1], self.terms.variant):
            self.end(status, mover if status == "mate" else None)
        else:
            self.changed()

    def end(self, status, winner=None):
        self.require_running()
        self.settle_clocks()
        self.status, self.winner, self.offers = status, winner, set()
        self.changed()

    def abort(self):
        if not self.can_abort():
            raise Refusal(400, "This game can no longer be aborted")
        self.end("aborted")

    def resign(self, colour):
        if self.can_abort():
            self.abort()
        else:
            self.end("resign", other(colour))

    def flag(self, colour):
        self.times[colour] = 0
        self.end("outoftime", other(colour))

    def agree(self, what, colour):
        """Offers or accepts. An offer that is not allowed is dropped without an error."""
        self.require_running()
        if (what, other(colour)) not in self.offers:
            if self.may_offer(what, colour):
                self.offers.add((what, colour))
                self.changed()
        elif what == "draw":
            self.end("draw")
        else:
            self.take_back(other(colour))

    def may_offer(self, what, colour):
        if what == "takeback":
            return not self.can_abort()
        return not self.can_abort() and not isinstance(self.players[other(colour)], int)

    def decline(self, what, colour):
        if (what, other(colour)) in self.offers:
            self.offers.remove((what, other(colour)))
            self.changed()

    def take_back(self, asker):
        self.settle_clocks()
        kept = len(self.plies) - (2 if self.turn() == asker else 1)
        del self.plies[kept:], self.clock_history[kept:]
        self.offers.clear()
        self.changed()
