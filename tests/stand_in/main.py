"""A stand-in for Lichess, its explorer and chess.com. tests/support/stand_in.sh starts it.

Usage: main.py PARENT_PID FOLDER FAILURE_FILE [CERTIFICATE KEY]"""

import os
import socketserver
import ssl
import sys
import threading
import time
import traceback

import board
import chesscom  # noqa: F401 (importing a module registers its endpoints and verbs)
import control
import downloads  # noqa: F401
import explorer  # noqa: F401
import lobby
import login  # noqa: F401
import server
import state
import studies  # noqa: F401
import watch  # noqa: F401


class Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def handle_error(self, *_):
        """A fault of the stand-in's own fails the test."""
        with open(sys.argv[3], "a", encoding="utf-8") as file:
            traceback.print_exc(file=file)


def listen(handler, certificate=()):
    listener = Listener(("127.0.0.1", 0), handler)
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*certificate)
        listener.socket = context.wrap_socket(
            listener.socket, server_side=True, do_handshake_on_connect=False
        )
    threading.Thread(target=listener.serve_forever, daemon=True).start()
    return listener.server_address[1]


def main(parent, folder, _failure_file, *certificate):
    state.folder = folder
    scheme = "https" if certificate else "http"
    state.url = f"{scheme}://127.0.0.1:{listen(server.Request, certificate)}"
    with open(f"{folder}/address", "w", encoding="utf-8") as file:
        print(state.url, listen(control.Handler), file=file)

    # A process gets another parent when its own ends, in whatever way.
    while os.getppid() == int(parent):
        with state.lock:
            lobby.expire_challenges()
            board.watch_clocks()
        time.sleep(0.05)


if __name__ == "__main__":
    main(*sys.argv[1:])
