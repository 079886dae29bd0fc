"""An executor that gives every job a process of its own."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from multiprocessing import Pipe
from threading import Lock
from typing import Any, TypeVar

from beatreel.errors import BeatreelError

T = TypeVar("T")

_SERVE = (
    "import socket, sys; from beatreel.build.forkserver import serve;"
    "serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2])"
)
# One thread each, since there is a worker for each core; one hash seed, for the same frames.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


class WorkerCrashed(BeatreelError):
    pass


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class ForkingExecutor(Executor):
    """The server starts with the first job, so a build with nothing to do never imports Manim."""

    def __init__(
        self,
        workers: int,
        on_progress: Callable[[Any], None] = lambda _: None,
        preload: str = "beatreel.stage.work",
    ) -> None:
        self._threads = ThreadPoolExecutor(workers)
        self._on_progress, self._preload = on_progress, preload
        self._lock = Lock()
        self._server: subprocess.Popen[bytes] | None = None
        self._control, self._far_end = socket.socketpair()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._threads.submit(self._run, fn, args, kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, running jobs are stopped as well."""
        self._threads.shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        with self._lock:
            self._control.close()
            self._far_end.close()
        if self._server:
            self._server.wait()

    def _run(self, function: Callable[..., T], arguments: object, options: object) -> T:
        ours, theirs = Pipe()
        with ours:
            try:
                with self._lock, theirs:
                    self._server = self._server or self._start_server()
                    socket.send_fds(self._control, [b"j"], [theirs.fileno()])
                ours.recv()
                ours.send((function, arguments, options))
                while (message := ours.recv())[0] == "progress":
                    self._on_progress(message[1])
            except (EOFError, OSError):
                raise WorkerCrashed(
                    "The worker died. The scene crashed Python, or was killed for want of memory."
                ) from None
        if message[0] == "error":
            raise message[1]
        result: T = message[1]
        return result

    def _start_server(self) -> subprocess.Popen[bytes]:
        with self._far_end:
            descriptor = self._far_end.fileno()
            return subprocess.Popen(
                [sys.executable, "-P", "-c", _SERVE, str(descriptor), self._preload],
                pass_fds=[descriptor],
                env=os.environ | _ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=sys.__stderr__,  # What scenes print must stay out of `--json` output.
                cwd="/",  # Manim reads a manim.cfg from here, which the cache could not see.
                start_new_session=True,  # Ctrl-C reaches us alone, and we stop the workers.
            )
