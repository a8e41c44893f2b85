"""HTTP: reading a request, finding its endpoint, and sending the reply as any fault has it."""

import http.server
import queue
import select
import time
import urllib.parse

import checks
import faults
import files
import state
import web

TICK = 0.02
FORM = "application/x-www-form-urlencoded"


class Request(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            self.handle_one_request()
        except OSError:
            pass  # The client has left or refused the certificate, or a fault cuts it off.

    def log_message(self, *_):
        pass

    def serve(self):
        self.read()
        self.reply = None
        try:
            self.answer()
        finally:
            with state.lock:
                checks.end_turn(self)
                if isinstance(self.reply, web.Stream):
                    self.reply.forget()

    do_GET = do_POST = do_PUT = do_DELETE = serve

    def read(self):
        self.place, _, query = self.path.partition("?")
        length = int(self.headers.get("Content-Length", 0))
        self.body = self.rfile.read(length).decode(errors="replace")
        self.query = dict(urllib.parse.parse_qsl(query, keep_blank_values=True))
        self.form = {}
        if self.headers.get_content_type() == FORM:
            self.form = dict(urllib.parse.parse_qsl(self.body, keep_blank_values=True))
        self.token = self.headers.get("Authorization")
        if self.token is not None:
            self.token = self.token.removeprefix("Bearer ") if " " in self.token else ""

    def accepts_json(self):
        return "json" in self.headers.get("Accept", "")

    def is_abandoned(self):
        """A connection carries one request, so all that can still arrive is its end."""
        return bool(select.select([self.connection], [], [], 0)[0])

    def answer(self):
        with state.lock:
            endpoint, arguments = self.find_endpoint()
            self.fault = faults.take(self.path)
            self.reply = self.attempt(checks.admit, endpoint) or self.fault.reply()
            self.log()
        self.hold_back()
        with state.lock:
            self.reply = self.reply or self.attempt(endpoint, *arguments)
        if self.fault.kind != "lose":
            self.send()

    def find_endpoint(self):
        if self.place in files.redirects:
            return files.redirect, ()
        for method, pattern, endpoint in web.routes:
            if method == self.command and (match := pattern.fullmatch(self.place)):
                return endpoint, [urllib.parse.unquote(part) for part in match.groups() if part]
        return files.unknown, ()

    def attempt(self, function, *arguments):
        try:
            reply = function(self, *arguments)
        except web.Refusal as refusal:
            if refusal.violation:
                state.violations.append(f"{self.command} {self.path}: {refusal.violation}")
            return refusal.reply
        return web.Reply(reply) if isinstance(reply, (dict, list)) else reply

    def log(self):
        sender = "anonymous" if self.token is None else "token"
        line = " ".join((self.command, self.path, sender, self.body.replace("\n", "\\n")))
        with open(f"{state.folder}/requests", "a", encoding="utf-8") as file:
            print(line.rstrip(), file=file)

    def hold_back(self):
        if self.fault.kind == "hang-up":
            raise ConnectionAbortedError
        if self.fault.kind == "delay":
            time.sleep(self.fault.value)
        if self.fault.kind == "stall":
            self.stall()

    def stall(self):
        while not self.fault.released.wait(TICK):
            if self.is_abandoned():
                raise ConnectionAbortedError

    def send(self):
        reply = self.reply
        parts = self.stream_parts() if isinstance(reply, web.Stream) else reply.parts
        if parts is None:
            self.send_whole(reply.body)
        else:
            self.send_chunked(parts)

    def send_head(self, framing):
        self.send_response(self.reply.status)
        headers = {"Content-Type": self.reply.kind, "Connection": "close", **framing}
        for name, value in {**headers, **self.reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    # The turn ends before the last byte goes, since the next request may follow that at once.
    def end_turn(self):
        with state.lock:
            checks.end_turn(self)

    def send_whole(self, body):
        if not body:
            self.end_turn()
        self.send_head({"Content-Length": len(body)})
        sent = 0
        for piece in self.interrupted([body]):
            sent += len(piece)
            if sent == len(body):
                self.end_turn()
            self.wfile.write(piece)

    def send_chunked(self, parts):
        self.send_head({"Transfer-Encoding": "chunked"})
        for piece in filter(None, self.interrupted(parts)):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        self.end_turn()
        self.wfile.write(b"0\r\n\r\n")

    def interrupted(self, parts):
        """Yields the parts as bytes, and stalls or cuts where the fault says."""
        room = self.fault.limit("cut", "stall-after")
        for index, part in enumerate(map(web.encode, parts)):
            if index == self.fault.limit("cut-games", "stall-games"):
                self.interrupt()
            if room is not None and room < len(part):
                yield part[:room]
                self.interrupt()
                part, room = part[room:], None
            elif room is not None:
                room -= len(part)
            yield part

    def interrupt(self):
        if self.fault.kind.startswith("cut"):
            raise ConnectionAbortedError
        self.stall()

    def stream_parts(self):
        stream, last_sent = self.reply, time.monotonic()
        while not self.is_abandoned():
            try:
                item = stream.queue.get(timeout=TICK)
            except queue.Empty:
                if stream.is_silent or time.monotonic() < last_sent + state.settings["keepalive"]:
                    continue
                item = b"\n"
            if item is web.Stream.END:
                return
            if item is web.Stream.DROP:
                break
            last_sent = time.monotonic()
            yield item
        raise ConnectionAbortedError
