"""Games as text: tags and movetext, which is passed on unchecked."""

import calendar
import re
import time

from control import read_text

TAG = re.compile(r'^\[(\w+) "(.*)"\]\s*$', re.MULTILINE)
WINNERS = {"1-0": "white", "0-1": "black"}
FIRST_DATE = 1704110400  # noon on 2024-01-01


class Record:
    def __init__(self, tags, text):
        self.tags, self.text = tags, text

    def write(self, without_tags=(), without_commands=()):
        tags = "".join(f'[{k} "{v}"]\n' for k, v in self.tags.items() if k not in without_tags)
        text = self.text
        for command in without_commands:
            text = re.sub(rf"\[%{command} [^]]*\] ?", "", text)
        text = re.sub(r" ?\{\s*\}", "", text)
        return f"{tags}\n{text}\n\n\n"

    def moves(self):
        text, count = re.sub(r"\{[^}]*\}", " ", self.text), 1
        while count:
            text, count = re.subn(r"\([^()]*\)", " ", text)
        return re.findall(r"[A-Za-z][\w=+#@-]*", text)

    def centiseconds(self):
        clocks = re.findall(r"\[%clk (\d+):(\d+):([\d.]+)\]", self.text)
        return [round((int(h) * 3600 + int(m) * 60 + float(s)) * 100) for h, m, s in clocks]

    def clock(self):
        match = re.fullmatch(r"(\d+)(?:\+(\d+))?", self.tags.get("TimeControl", ""))
        return match and (int(match[1]), int(match[2] or 0))

    def seconds(self):
        """When the game began."""
        date = self.tags.get("UTCDate", self.tags.get("Date", ""))
        stamp = f"{date.replace('.??', '.01')} {self.tags.get('UTCTime', '12:00:00')}"
        fields = re.findall(r"\d+", stamp)
        return calendar.timegm([int(f) for f in fields]) if len(fields) == 6 else FIRST_DATE

    def name(self, colour):
        return self.tags.get(colour.title(), "?")

    def rating(self, colour):
        rating = self.tags.get(colour.title() + "Elo", "")
        return int(rating) if rating.isdigit() else 1500

    def winner(self):
        return WINNERS.get(self.tags.get("Result"))


def read(path):
    """The games of a file. Each must have tags, which follow an empty line."""
    texts = re.split(r'\n\s*\n(?=\[\w+ ")', read_text(path).strip())
    return [Record(dict(TAG.findall(text)), TAG.sub("", text).strip()) for text in texts if text]


def date_tags(seconds):
    date, clock = time.strftime("%Y.%m.%d %H:%M:%S", time.gmtime(seconds)).split()
    return {"Date": date, "UTCDate": date, "UTCTime": clock}


def clock_command(seconds):
    return f"[%clk {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}]"


def movetext(moves, comments, result, first_ply=0):
    words = []
    for ply, (move, comment) in enumerate(zip(moves, comments), first_ply):
        if ply % 2 == 0 or not words or comment:
            words.append(f"{ply // 2 + 1}{'...' if ply % 2 else '.'}")
        words.append(f"{move} {{ {comment} }}" if comment else move)
    return " ".join([*words, result])
