"""The terms of a game: its clock, variant and stakes, from a form or from a test's options."""

import dataclasses

import checks
import rules
from control import is_yes, one_of
from web import Refusal

VARIANTS = {
    "standard": "Standard",
    "chess960": "Chess960",
    "fromPosition": "From Position",
    "crazyhouse": "Crazyhouse",
    "antichess": "Antichess",
    "atomic": "Atomic",
    "horde": "Horde",
    "kingOfTheHill": "King of the Hill",
    "racingKings": "Racing Kings",
    "threeCheck": "Three-check",
}
SHUFFLED = "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1"
SPEEDS = ((30, "ultraBullet"), (180, "bullet"), (480, "blitz"), (1500, "rapid"))
DAYS = (1, 2, 3, 5, 7, 10, 14)
LIMITS = (15, 30, 45, 90, *range(0, 10801, 60))
COLOURS = ("white", "black")


def speed_of(clock):
    if not clock:
        return "correspondence"
    estimate = clock[0] + 40 * clock[1]
    return next((name for bar, name in SPEEDS if estimate < bar), "classical")


@dataclasses.dataclass
class Terms:
    clock: tuple  # seconds, and the increment
    days: int
    variant: str
    fen: str
    rated: bool

    def __post_init__(self):
        if self.fen and self.variant == "standard":
            self.variant = "fromPosition"
        self.fen = self.fen or (SHUFFLED if self.variant == "chess960" else rules.START)
        self.speed = speed_of(self.clock)

    def describe(self):
        return {
            "variant": {"key": self.variant, "name": VARIANTS[self.variant]},
            "speed": self.speed,
            "perf": self.speed,
            "rated": self.rated,
        }

    def compat(self):
        return {"bot": False, "board": "ullet" not in self.speed}

    def time_control(self):
        if self.clock:
            limit, increment = self.clock
            show = f"{limit / 60:g}+{increment}"
            return {"type": "clock", "limit": limit, "increment": increment, "show": show}
        if self.days:
            return {"type": "correspondence", "daysPerTurn": self.days}
        return {"type": "unlimited"}


def from_options(clock, days, variant, fen, rated):
    pair = None
    if not days and clock != "none":
        minutes, increment = clock.split("+")
        pair = (round(float(minutes) * 60), int(increment))
    return Terms(pair, days and int(days), one_of(variant, *VARIANTS), fen, is_yes(rated))


def from_seek(form):
    minutes = checks.matching(form, "time", r"[0-9]+(\.[0-9]+)?")
    if minutes and float(minutes) > 180:
        raise checks.bad_field("time")
    checks.matching(form, "ratingRange", r"([0-9]+-[0-9]+)?")
    limit = minutes and round(float(minutes) * 60)
    terms = from_form(form, limit, checks.number(form, "increment", range(181)), None)
    if terms.speed not in ("rapid", "classical") and not terms.days:
        raise Refusal(400, "Invalid time control", "a seek must be rapid or slower")
    return terms


def from_challenge(form):
    limit = checks.number(form, "clock.limit", LIMITS)
    increment = checks.number(form, "clock.increment", range(61))
    terms = from_form(form, limit, increment, form.get("fen"))
    if not terms.compat()["board"]:
        raise Refusal(400, "Invalid time control", "the Board API has no bullet")
    if "fen" in form and (terms.rated or not rules.is_position(terms.fen, terms.variant)):
        raise checks.bad_field("fen")
    return terms


def from_form(form, limit, increment, fen):
    days = checks.number(form, "days", DAYS)
    if (limit is None) != (increment is None) or (days and limit is not None):
        raise checks.bad_field("clock", "Give a time and an increment, or days")
    clock = None if limit is None else (limit, increment)
    variant = checks.choice(form, "variant", VARIANTS, "standard")
    return Terms(clock, days, variant, fen, checks.flag(form, "rated"))


def colour_asked(form):
    return checks.choice(form, "color", (*COLOURS, "random"), "random")
