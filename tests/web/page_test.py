"""The exported page, in Chromium. Prints TAP. ONLY=word runs the tests with that in their name."""

import os
import pathlib
import re
import subprocess
import sys
import tempfile
import traceback

from browser import Browser, Point

PHONE, SIDEWAYS, DESK = (390, 720), (720, 390), (1280, 800)

GAMES = """[White "Ann"] 1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) (2. d4) d6) 2. Nf3 *

[White "Bob"] 1. d4 d5 *

[White "Cy"] [Orientation "black"] 1. c4 c5 *
"""

NOTE = "The knight goes there and back, which takes a good many words to explain. " * 2
LONG_GAME = f"Nf3 {{[#] {NOTE}}} Nf6 Ng1 Ng8 {{{NOTE}}} " * 8 + "*\n\n"

REVIEWED = """[WhiteAccuracy "20.0"] [BlackAccuracy "99.0"]
1. f3 {[%eval -0.6]} e5 {[%eval -0.7]} 2. g4 $4 {[%eval #-1] [%review blunder,$4,b1c3,2]}
(2. e4) (2. Nc3 d5) Qh4# 0-1
"""

EXERCISE = """[Event "Back rank"] [Preamble "Mate in two."]
[FEN "2r3k1/5ppp/8/8/8/8/3R4/K2R4 w - - 0 1"]
1. Rd8+ {[%eval #1] The point.} Rxd8 2. Rxd8# 1-0

"""


def text_of(selector: str) -> str:
    return f"document.querySelector({selector!r}).innerText.trim()"


def texts_of(selector: str) -> str:
    return f"[...document.querySelectorAll({selector!r})].map((found) => found.textContent)"


MOVE = "document.querySelector('#caption').firstChild.textContent"
TITLE = text_of(".shown h2")
TASK = text_of("#task")
SCROLLED = "document.querySelector('main').scrollTop"
CHOSEN = "document.querySelector('#chooser').selectedIndex"
IS_FLIPPED = "document.querySelector('#diagram [href=\"#labels-black\"]') !== null"


class Page(Browser):
    def __init__(self, folder: pathlib.Path) -> None:
        super().__init__(folder)
        self.file = folder / "page.html"

    def show(self, pgn: str, size: tuple[int, int] = DESK, address: str = "") -> None:
        export = [os.environ["TABIYA"], "export", "--to", "html"]
        page = subprocess.run(export, input=pgn.encode(), capture_output=True, check=True).stdout
        self.file.write_bytes(page)
        self.load("Page.navigate", url="about:blank")
        self.resize(*size)
        self.load("Page.navigate", url=self.file.as_uri() + address)

    def square(self, name: str) -> Point:
        across, down = ("abcdefgh".index(name[0]) + 0.5) / 8, (8.5 - int(name[1])) / 8
        if self.value(IS_FLIPPED):
            across, down = 1 - across, 1 - down
        return self.point_in("#diagram", across, down)

    def move(self, start: str, end: str) -> None:
        self.drag(self.square(start), self.square(end))

    def visible_text(self) -> str:
        return str(self.value("document.body.innerText"))

    def printed_columns(self) -> list[str]:
        """The text of each half of each sheet of Letter paper, which is 612 points wide."""
        pdf = self.print_pdf()
        halves = []
        for left in ("0", "306"):
            command = ["pdftotext", "-x", left, "-W", "306", "-H", "792", "-", "-"]
            text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
            halves.append(text.decode().split("\f")[:-1])
        return [column for sheet in zip(*halves) for column in sheet]


def test_the_address_names_the_move_and_a_reload_keeps_it(page: Page) -> None:
    page.show(GAMES)
    page.press("ArrowRight", "ArrowDown", "ArrowRight")
    page.expect("location.hash", "#1.4")
    page.load("Page.reload")
    page.expect(f"[{MOVE}, {text_of('.current')}]", ["2.Nf3", "2.Nf3"])
    page.press("ArrowRight")
    page.expect(MOVE, "2...d6")


def test_a_link_opens_its_move_and_a_wrong_one_the_start(page: Page) -> None:
    for address, title, move in (
        ("#2.2", "Bob - Black", "1...d5"),
        ("#2.99", "Bob - Black", "Start"),
        ("#9.1", "Ann - Black", "Start"),
        ("#length", "Ann - Black", "Start"),
    ):
        page.show(GAMES, address=address)
        page.expect(f"[{TITLE}, {MOVE}]", [title, move])


def test_back_returns_to_the_game_and_the_move_that_were_left(page: Page) -> None:
    place = f"[{CHOSEN}, {TITLE}, {MOVE}]"
    page.show(GAMES)
    page.press("ArrowRight", "]", "End")
    page.expect("location.hash", "#2.2")
    page.load("Page.navigate", url="about:blank")
    page.go_back()
    page.expect(place, [1, "Bob - Black", "1...d5"])
    page.go_back()
    page.expect(place, [0, "Ann - Black", "1.e4"])


def test_a_move_and_its_comment_are_both_in_sight(page: Page) -> None:
    for size in (PHONE, SIDEWAYS):
        page.show(LONG_GAME * 2, size)
        pane = page.box("main")
        for key in ["ArrowRight"] * 12 + ["ArrowLeft"] * 11:
            page.press(key)
            assert page.box(".current")["top"] >= pane["top"] - 1
            if page.value("document.querySelector('.current + .comment') !== null"):
                assert page.box(".current + .comment")["bottom"] <= pane["bottom"] + 1
        assert page.box(".shown figure")["height"] == 0


def test_the_keys_go_to_the_score_after_a_game_is_chosen(page: Page) -> None:
    page.show(LONG_GAME + GAMES)
    page.value("document.querySelector('#chooser').focus()")
    page.press("ArrowDown")
    page.expect(CHOSEN, 0)
    page.value(
        f"{CHOSEN} = 1; document.querySelector('#chooser').dispatchEvent(new Event('change'))"
    )
    page.expect("document.activeElement.tagName", "MAIN")
    page.press("ArrowRight", "ArrowDown")
    page.expect(f"[{CHOSEN}, {MOVE}]", [1, "1...c5"])


def test_page_down_and_space_scroll_the_score(page: Page) -> None:
    page.show(LONG_GAME, PHONE)
    page.press("PageDown")
    page.expect(f"{SCROLLED} > 100")
    page.press("PageUp")
    page.expect(SCROLLED, 0)
    page.click("#flip")
    page.press(" ")
    page.expect(f"{SCROLLED} > 100 && {IS_FLIPPED}")


def test_a_button_leads_back_to_the_main_line(page: Page) -> None:
    page.show(GAMES, PHONE)
    page.click('.shown [data-name="2...d5"]')
    for move in ("2.Nf3", "1...e5"):
        page.click("#leave")
        page.expect(MOVE, move)
    page.expect("document.querySelector('#leave').disabled")


def test_nested_lines_are_indented_and_apart(page: Page) -> None:
    page.show(GAMES, PHONE)
    outer, inner, other = (page.box(f'[data-name="{m}"]') for m in ("1...c5", "2.c3", "2.d4"))
    assert outer["left"] < inner["left"] == other["left"]
    assert outer["top"] < inner["top"] < other["top"]


def test_everything_fits_and_the_buttons_suit_a_finger(page: Page) -> None:
    for width, height in (PHONE, SIDEWAYS, DESK, (360, 640), (640, 360)):
        page.show(GAMES, (width, height))
        for part in "chooser next-game diagram start back next end leave flip".split():
            box = page.box(f"#{part}")
            assert min(box["width"], box["height"]) >= 44, (width, part, box)
            assert box["right"] <= width and box["bottom"] <= height, (width, part, box)
        assert page.box("main")["height"] >= 200


def test_orientation_turns_the_board_for_its_game(page: Page) -> None:
    page.show(GAMES, address="#3")
    page.expect(IS_FLIPPED)
    page.press("[")
    page.expect(IS_FLIPPED, False)


def test_a_review_has_a_graph_scores_and_the_better_line(page: Page) -> None:
    page.show(REVIEWED)
    page.click(".graph", across=0.75)
    page.expect(MOVE, "2.g4??")
    page.expect(text_of(".current + .comment"), "Blunder (-0.70 → #-1).")
    page.expect(texts_of(".before, .before + .move"), ["Better was", "2.Nc3"])
    dot, cursor = page.point_in(".dot.blunder"), page.point_in(".cursor")
    assert abs(dot[0] - cursor[0]) < 1 and dot[1] > cursor[1]
    assert "After 2.g4??: Black to move" in page.printed_columns()[0]


def test_an_exercise_asks_its_question_and_keeps_its_answer(page: Page) -> None:
    page.show(EXERCISE, PHONE)
    page.press("ArrowRight", "End", "ArrowDown")
    page.expect(MOVE, "Start")
    assert "Mate in two." in page.visible_text() and "Rd8" not in page.visible_text()
    page.click("summary")
    page.expect(TASK, "")
    assert "The point." in page.visible_text()
    page.press("End")
    page.expect(MOVE, "2.Rxd8#")
    page.click("summary")
    page.expect(f"[{MOVE}, {TASK}]", ["Start", "White to move: try it on the board."])


def test_an_exercise_is_solved_on_the_board(page: Page) -> None:
    page.show(EXERCISE, PHONE)
    page.move("d2", "d7")
    page.expect(f"{TASK}.startsWith('That is not the move') && {MOVE}", "Start")
    page.tap(page.square("d2"))
    page.tap(page.square("d8"))
    page.expect(TASK, "1.Rd8+ is right. White to move: try it on the board.")
    page.expect(MOVE, "1...Rxd8")
    assert "2.Rxd8" not in page.visible_text()
    page.move("d1", "d8")
    page.expect(f"[{MOVE}, {TASK}]", ["2.Rxd8#", "2.Rxd8# is right. Solved."])
    assert "The point." in page.visible_text()


def test_a_student_castles_and_chooses_a_promotion(page: Page) -> None:
    for target in ("g1", "h1"):
        page.show('[Preamble "Go"] [FEN "5k2/8/8/8/8/8/8/4K2R w K - 0 1"] 1. O-O+ *')
        page.move("e1", target)
        page.expect(TASK, "1.O-O+ is right. Solved.")

    page.show('[Preamble "Go"] [FEN "7k/8/8/8/8/8/2p1K3/8 b - - 0 1"] 1... c1=N+ *')
    page.expect(IS_FLIPPED)
    for piece, is_solved in (("q", False), ("n", True)):
        page.move("c2", "c1")
        page.click(f"#promotions [value={piece}]")
        page.expect(f"{TASK}.endsWith('Solved.')", is_solved)


def test_a_puzzle_begins_with_the_opponents_move(page: Page) -> None:
    page.show(
        "PuzzleId,FEN,Moves,Rating,Themes\n"
        "p1,r5k1/5ppp/8/8/8/8/8/1K1R4 b - - 0 1,a8a7 d1d8,900,mate\n"
    )
    page.expect(f"[{MOVE}, {TASK}]", ["1...Ra7", "White to move: try it on the board."])
    page.move("d1", "d8")
    page.expect(TASK, "2.Rd8# is right. Solved.")
    assert "After 1...Ra7: White to move" in page.printed_columns()[0]


def test_any_mate_is_right_and_so_is_each_of_epds_best_moves(page: Page) -> None:
    page.show('[Preamble "Go"] [FEN "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1"] 1. Ra8# *')
    page.move("b1", "b8")
    page.expect(TASK, "That is right, and so is 1.Ra8#. Solved.")

    page.show("6k1/8/8/8/8/8/8/R3K3 w - - bm Ra7 Kf2;\n")
    page.move("e1", "e2")
    page.expect(f"{TASK}.startsWith('That is not')")
    page.move("e1", "f2")
    page.expect(TASK, "That is right, and so is 1.Ra7. Solved.")


def test_a_quicker_mate_ends_an_exercise(page: Page) -> None:
    page.show('[Preamble "Go"] [FEN "6k1/5ppp/8/8/8/8/8/R3R2K w - - 0 1"] 1. Ra7 h6 2. Re8+ *')
    page.move("a1", "a8")
    page.expect(TASK, "That is right, and so is 1.Ra7. Solved.")


def test_a_gamebook_is_played_from_its_side_and_has_one_question(page: Page) -> None:
    page.show(
        '[ChapterMode "gamebook"] [Orientation "black"] [Preamble "Reply."]\n'
        "{The Sicilian is c5.} 1. e4 c5 2. Nf3 *"
    )
    page.expect(f"[{MOVE}, {TASK}]", ["1.e4", "Black to move: try it on the board."])
    assert "Reply." in page.visible_text() and "Sicilian" not in page.visible_text()


def test_an_exercise_hides_its_arrows_and_shows_a_later_question(page: Page) -> None:
    arrows = "document.querySelectorAll('#diagram .arrow, figure .arrow').length"
    page.show(EXERCISE.replace("1. Rd8+", "{[%cal Gd2d8]} 1. Rd8+").replace("2. R", "{Now?} 2. R"))
    page.expect(arrows, 0)
    page.move("d2", "d8")
    page.expect(text_of("#question"), "Now?")
    page.click("summary")
    page.press("Home")
    page.expect(arrows, 1)


def test_buttons_lead_to_the_next_game_and_back(page: Page) -> None:
    page.show(GAMES, PHONE)
    page.click("#next-game")
    page.expect(TITLE, "Bob - Black")
    page.click("#previous-game")
    page.expect(f"document.querySelector('#previous-game').disabled && {TITLE}", "Ann - Black")


def test_a_board_in_symbols_is_a_picture(page: Page) -> None:
    page.show("1. e4 {See ♜♜♜♜♚♜♜♜ " + "⨯⨯⨯⨯⨯⨯⨯⨯ " * 6 + "⨯⨯⨯⨯♔⨯⨯⨯} *", PHONE)
    assert page.box(".sketch")["height"] > 100 and "⨯" not in page.visible_text()


def test_white_stays_on_the_left_in_a_right_to_left_script(page: Page) -> None:
    page.show('[White "אבג"] [Black "דהו"] 1. e4 *')
    page.expect(
        """(() => {
            const text = document.querySelector('h2').firstChild, range = new Range();
            const left = (letter) => {
                range.setStart(text, text.data.indexOf(letter));
                range.setEnd(text, text.data.indexOf(letter) + 1);
                return range.getBoundingClientRect().left;
            };
            return left('א') < left('ד');
        })()"""
    )


def test_in_print_a_title_stays_with_its_diagram_and_solutions_come_last(page: Page) -> None:
    page.show("".join(EXERCISE.replace("two.", "two. " + "Look. " * 7 * n) for n in range(12)))
    *questions, solutions, _ = page.printed_columns()
    assert len(questions) >= 4
    for column in questions:
        assert column.count("Back rank") == column.count("White to move"), column
        assert "Rd8" not in column
    assert "".join(questions).count("White to move") == 12
    assert re.search(r"Solution 1\. Back rank\s+1\.Rd8\+", solutions), solutions


def test_only_web_addresses_become_links(page: Page) -> None:
    page.show(
        '[Site "https://a.invalid/g"] [Round "3"] [Preamble "<img src=x onerror=alert(1)>"]\n'
        '1. e4 {(See http://b.invalid/A_(b)?c&d.) javascript:alert(1) https://c.invalid/"x} *'
    )
    links = ["https://a.invalid/g", "http://b.invalid/A_(b)?c&d", "https://c.invalid/"]
    page.expect("[...document.links].map((link) => link.href)", links)
    page.expect(text_of(".preamble"), "<img src=x onerror=alert(1)>")


def test_a_page_without_games_says_so(page: Page) -> None:
    notice = "getComputedStyle(document.querySelector('main'), '::before').content"
    page.show("")
    page.expect(notice, '"This page has no games."')
    page.show(GAMES)
    page.expect(notice, "none")


def run_tests(page: Page) -> bool:
    only = os.environ.get("ONLY", "")
    names = [name for name in globals() if name.startswith("test_") and only in name]
    print(f"1..{len(names)}")
    has_passed = True
    for number, name in enumerate(names, 1):
        title = name.removeprefix("test_").replace("_", " ")
        page.problems.clear()
        try:
            globals()[name](page)
            assert not page.problems, page.problems
            print(f"ok {number} - {title}", flush=True)
        except (AssertionError, RuntimeError, subprocess.CalledProcessError):
            has_passed = False
            print(f"not ok {number} - {title}")
            print(re.sub("(?m)^", "# ", traceback.format_exc().rstrip()), flush=True)
    return has_passed


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        try:
            page = Page(pathlib.Path(folder))
        except (OSError, EOFError) as error:
            print(f"Bail out! {error}")
            return 1
        try:
            return 0 if run_tests(page) else 1
        finally:
            page.close()


if __name__ == "__main__":
    sys.exit(main())
