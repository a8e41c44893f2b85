"""Drives a headless Chromium over its DevTools pipe, so that no port is opened."""

import base64
import json
import os
import pathlib
import select
import shutil
import subprocess
import time
from typing import Any

PATIENCE = 30  # seconds

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]

# Chromium reads its commands from descriptor 3, and answers on 4.
WITH_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]

KEY_CODES = {" ": 32, "PageUp": 33, "PageDown": 34, "ArrowUp": 38, "ArrowDown": 40}

Point = tuple[float, float]


class Browser:
    """One tab. `problems` gathers its uncaught errors, and its requests for anything but a file."""

    def __init__(self, folder: pathlib.Path) -> None:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if program is None:
            raise FileNotFoundError("chromium is not on PATH")
        flags = FLAGS + [f"--user-data-dir={folder / 'profile'}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")

        self.log = folder / "chromium.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                WITH_PIPES + [program] + flags,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_CACHE_HOME": str(folder)},
            )
        self.problems: list[str] = []
        self.unread = b""
        self.last_id = 0
        self.session: dict[str, str] = {}

        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        """Chromium ends, with its children, when its pipe is closed."""
        try:
            self.process.communicate(timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def receive(self) -> Any:
        assert self.process.stdout is not None
        while b"\0" not in self.unread:
            if not select.select([self.process.stdout], [], [], PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            if not more:
                raise EOFError(f"Chromium has ended:\n{self.log.read_text()}")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def note(self, event: Any) -> None:
        if event.get("method") == "Runtime.exceptionThrown":
            self.problems.append(str(event["params"]["exceptionDetails"]))
        elif event.get("method") == "Network.requestWillBeSent":
            url = event["params"]["request"]["url"]
            if not url.startswith(("file:", "data:")):
                self.problems.append(f"a request for {url}")

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin is not None
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.last_id:
            self.note(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def value(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{script}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def expect(self, script: str, wanted: object = True) -> None:
        """Waits for the script to have that value. It may fail while a page is loading."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                found = self.value(script)
            except RuntimeError as error:
                found = error
            if found == wanted:
                return
            if time.monotonic() > deadline:
                raise AssertionError(f"{script} is {found!r}, not {wanted!r}")
            time.sleep(0.02)

    def load(self, method: str, **params: Any) -> None:
        self.value("window.isOld = true")
        self.call(method, **params)
        self.expect("!window.isOld && document.readyState === 'complete'")

    def go_back(self) -> None:
        """Not by a script, whose answer would be lost if its page went first."""
        history = self.call("Page.getNavigationHistory")
        entry = history["entries"][history["currentIndex"] - 1]
        self.call("Page.navigateToHistoryEntry", entryId=entry["id"])

    def resize(self, width: int, height: int) -> None:
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def press(self, *keys: str) -> None:
        for key in keys:
            for kind in ("keyDown", "keyUp"):
                code = KEY_CODES.get(key, 0)
                self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)

    def box(self, selector: str) -> dict[str, float]:
        found = f"document.querySelector({selector!r})"
        return dict(self.value(f"{found}.getBoundingClientRect().toJSON()"))

    def point_in(self, selector: str, across: float = 0.5, down: float = 0.5) -> Point:
        box = self.box(selector)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, start: Point, end: Point) -> None:
        for kind, (x, y) in (("mousePressed", start), ("mouseReleased", end)):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def click(self, selector: str, across: float = 0.5) -> None:
        point = self.point_in(selector, across)
        self.drag(point, point)

    def tap(self, point: Point) -> None:
        finger = {"x": point[0], "y": point[1]}
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[finger])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def print_pdf(self) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF")["data"])
