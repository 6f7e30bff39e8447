"""What the tests' scripted model servers share."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatHandler(BaseHTTPRequestHandler):
    def read_body(self):
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def answer(self, status, text, wait=("Retry-After-Ms", "1")):
        data = text.encode()
        with contextlib.suppress(OSError):  # The client may have given up.
            self.send_response(status)
            self.send_header(*wait)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(handler):
    """A server on loopback, with its `url`. A handler that is to hang waits for `over`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url, server.over = f"http://127.0.0.1:{server.server_port}/v1", threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.over.set()
            server.shutdown()
