"""How games begin: the event stream, seeks and challenges."""

import collections
import dataclasses

import board
import checks
import opponent
import shapes
import state
import terms
from control import one_of, verb
from rules import other
from web import OK, Refusal, Reply, Stream, close_streams, find, present, publish, route

REASONS = "generic later tooFast tooSlow timeControl rated casual standard variant noBot onlyBot"
REASONS = REASONS.split()

offers = {}  # the seeks and challenges that wait, by id
plans = {"seek": collections.deque(), "challenge": collections.deque()}


@dataclasses.dataclass
class Offer:
    """A seek or a challenge. `colour` is what its maker asked for."""

    kind: str
    terms: terms.Terms
    colour: str
    maker: str = state.ACCOUNT
    receiver: str = None
    stream: Stream = None
    has_owner: bool = True

    def __post_init__(self):
        self.id, self.created = state.new_id("game"), state.now()
        offers[self.id] = self

    def is_incoming(self):
        return self.receiver == state.ACCOUNT

    def makers_colour(self):
        if self.colour != "random":
            return self.colour
        return "black" if self.is_incoming() else "white"

    def has_expired(self):
        if self.stream:
            return not self.stream.is_open()
        is_brief = self.terms.clock and self.receiver and not self.is_incoming()
        return is_brief and state.now() > self.created + state.settings["expiry"] * 1000

    def describe(self, status="created"):
        fen = self.terms.fen if self.terms.variant == "fromPosition" else None
        return {
            "id": self.id,
            "url": f"{state.url}/{self.id}",
            "status": status,
            "challenger": self.maker and shapes.user(self.maker),
            "destUser": self.receiver and shapes.user(self.receiver),
            **self.terms.describe(),
            "timeControl": self.terms.time_control(),
            "color": self.colour,
            "finalColor": self.makers_colour(),
            "perf": {"icon": "", "name": self.terms.speed.title()},
            **present(initialFen=fen),
        }

    def event(self):
        return {"type": "challenge", "challenge": self.describe(), "compat": self.terms.compat()}

    def close(self, outcome):
        del offers[self.id]
        if self.stream and self.kind == "challenge":
            self.stream.send({"done": outcome})
        if self.stream:
            self.stream.close()

    def accept(self, colour=None, who="Bob"):
        """`colour` is the account's."""
        self.close("accepted")
        if self.is_incoming():
            colour, who = other(self.makers_colour()), self.maker
        else:
            colour, who = colour or self.makers_colour(), self.receiver or who
        source = "lobby" if self.kind == "seek" else "friend"
        opponent.start(self.id, self.terms, colour, who, source)

    def decline(self, reason):
        self.close("declined")
        why = {"declineReason": f"No, thank you ({reason}).", "declineReasonKey": reason.lower()}
        challenge = {**self.describe("declined"), **why}
        publish("event", None, {"type": "challengeDeclined", "challenge": challenge})

    def cancel(self):
        self.close("canceled")
        if self.kind == "challenge" and self.receiver:
            challenge = self.describe("canceled")
            publish("event", None, {"type": "challengeCanceled", "challenge": challenge})


def expire_challenges():
    for offer in list(offers.values()):
        if offer.has_expired():
            offer.cancel()


def direct_challenges():
    expire_challenges()
    return {key: offer for key, offer in offers.items() if offer.receiver}


def incoming(challenge_id):
    return find({key: o for key, o in offers.items() if o.is_incoming()}, challenge_id)


def follow_plan(offer):
    if plans[offer.kind]:
        plans[offer.kind].popleft()(offer)


@route("GET", "/api/stream/event", scope="board:play", is_stream=True)
def stream_events(request):
    close_streams("event", request.token)
    games = [{"type": "gameStart", "game": shapes.own_game(g)} for g in board.running_games()]
    challenges = [offer.event() for offer in direct_challenges().values()]
    return Stream(request, "event", request.token, games + challenges)


@route("POST", "/api/board/seek", scope="board:play", is_stream=True)
def seek(request):
    offer = Offer("seek", terms.from_seek(request.form), terms.colour_asked(request.form))
    if offer.terms.clock:
        offer.stream = Stream(request, "seek", kind="text/plain")
    follow_plan(offer)
    return offer.stream or {"id": offer.id}


@route("POST", "/api/challenge/ai", scope="board:play")
def challenge_computer(request):
    checks.required(request.form, "level")
    level = checks.number(request.form, "level", range(1, 9))
    game_terms = terms.from_challenge(request.form)
    colour = terms.colour_asked(request.form).replace("random", "white")
    game = opponent.start(state.new_id("game"), game_terms, colour, level, "ai")
    fields = shapes.description(game)
    del fields["players"]
    return Reply({**fields, "player": colour, "fullId": game.id + "full"}, status=201)


@route("POST", "/api/challenge/open")
def challenge_anyone(request):
    offer = Offer("challenge", terms.from_challenge(request.form), "random", maker=None)
    offer.has_owner = request.token is not None
    fields = offer.describe()
    fields.update({f"url{c.title()}": f"{fields['url']}?color={c}" for c in terms.COLOURS})
    follow_plan(offer)
    return {**fields, "open": {}}


@route("POST", "/api/challenge/{}", scope="board:play")
def challenge_user(request, name):
    if name.lower() == "nobody":
        raise Refusal(404, "Not found")
    if name.lower() == state.ACCOUNT.lower():
        raise Refusal(400, "You cannot challenge yourself")
    form = request.form
    stays_open = checks.flag(form, "keepAliveStream")
    offer = Offer("challenge", terms.from_challenge(form), terms.colour_asked(form), receiver=name)
    fields = {**offer.describe(), "direction": "out"}
    if stays_open:
        checks.end_turn(request)
        offer.stream = Stream(request, "challenge", first=[fields])
    publish("event", None, offer.event())
    follow_plan(offer)
    return offer.stream or fields


@route("POST", "/api/challenge/{}/accept", scope="board:play")
def accept(request, challenge_id):
    offer = find(offers, challenge_id)
    if offer.maker is None:
        offer.colour = checks.choice(request.query, "color", terms.COLOURS, "random")
        offer.maker = state.ACCOUNT
    elif not incoming(challenge_id).terms.compat()["board"]:
        raise Refusal(400, "Game incompatible with the Board API", "compat.board")
    else:
        offer.accept()
    return OK


@route("POST", "/api/challenge/{}/decline", scope="board:play")
def decline(request, challenge_id):
    incoming(challenge_id).decline(checks.choice(request.form, "reason", REASONS, "generic"))
    return OK


@route("POST", "/api/challenge/{}/cancel", scope="board:play")
def cancel(request, challenge_id):
    if challenge_id in state.games:
        board.own(challenge_id).abort()
        return OK
    offer = find(offers, challenge_id)
    if offer.kind == "seek" or offer.is_incoming() or not offer.has_owner:
        raise Refusal(404, "Not found")
    offer.cancel()
    return OK


@route("GET", "/api/challenge", scope="challenge:read")
def list_challenges(request):
    lists = {"in": [], "out": []}
    for offer in direct_challenges().values():
        direction = "in" if offer.is_incoming() else "out"
        lists[direction].append({**offer.describe(), "direction": direction})
    return lists


def outcome(how, word, who):
    if one_of(how, "match", "decline", "wait") == "match":
        colour = word and one_of(word, *terms.COLOURS)
        return lambda offer: offer.accept(colour, who)
    if how == "decline":
        reason = one_of(word or "generic", *REASONS)
        return lambda offer: offer.cancel() if offer.kind == "seek" else offer.decline(reason)
    return lambda offer: None


def waiting(is_incoming=False):
    expire_challenges()
    return [offer for offer in offers.values() if offer.is_incoming() == is_incoming]


def latest(is_incoming=False):
    if not waiting(is_incoming):
        raise ValueError("no such seek or challenge is waiting")
    return waiting(is_incoming)[-1]


@verb("next")
def plan(kind, how, word=None, *, opponent="Bob"):
    plans[one_of(kind, *plans)].append(outcome(how, word, opponent))


@verb("match")
def match_now(colour=None, *, opponent="Bob"):
    outcome("match", colour, opponent)(latest())


@verb("decline")
def decline_now(reason=None):
    outcome("decline", reason, None)(latest())


@verb("waiting")
def count_waiting():
    return len(waiting())


@verb("challenge")
def challenge_account(
    *,
    colour="white",
    opponent="Bob",
    clock="10+0",
    days=None,
    variant="standard",
    fen=None,
    rated="no",
):
    game_terms = terms.from_options(clock, days, variant, fen, rated)
    asked = "random" if colour == "random" else other(one_of(colour, *terms.COLOURS))
    offer = Offer("challenge", game_terms, asked, opponent, state.ACCOUNT)
    publish("event", None, offer.event())
    return offer.id


@verb("withdraw")
def withdraw():
    latest(is_incoming=True).cancel()
