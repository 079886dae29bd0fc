"""A static host on loopback, and what the page tests share."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

NODE_MODULES = Path(__file__).parent / "node_modules"
VIDEO = "document.querySelector('video')"


@contextmanager
def hosted(folder):
    """Python's own server is the hardest case: it serves no byte ranges."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def wait_for_video(page, condition):
    """Wait until a condition on `video` holds."""
    page.wait_for_function(f"() => {{ const video = {VIDEO}; return video && {condition}; }}")


def wait_at(page, seconds):
    there = f"Math.abs(video.currentTime - {seconds}) < 0.06"
    wait_for_video(page, f"video.readyState > 1 && !video.seeking && {there}")
