"""Recording the files that a scene reads, so that a change to any of them is noticed."""

import hashlib
import os
import site
import sys
from pathlib import Path
from typing import Any

from beatreel.files import cache_root
from beatreel.stage.jobs import Inputs

PROJECT_FOLDERS = ("scenes", "assets", "seeds")
_SYSTEM = ("/dev", "/proc", "/sys", "/etc", "/usr", "/System", "/Library")


def digest(path: Path) -> str | None:
    try:
        held = "\n".join(sorted(p.name for p in path.iterdir())).encode() if path.is_dir() else None
        return hashlib.sha256(path.read_bytes() if held is None else held).hexdigest()[:32]
    except OSError:
        return None


def unchanged(root: Path, inputs: Inputs) -> bool:
    return all(digest(root / name) == held for name, held in inputs.items())


class InputLog:
    """Listens from now until the process ends, which is why each job has a process of its own."""

    def __init__(self, root: Path, scratch: Path) -> None:
        self._root = root
        self._always = [root / name for name in PROJECT_FOLDERS]
        installed = (sys.prefix, sys.base_prefix, site.getusersitepackages())
        engine = Path(__file__).parents[2]
        self._never = [*map(Path, (*installed, *_SYSTEM)), engine, scratch, cache_root()]
        self._read: dict[Path, str | None] = {}
        self._written: set[Path] = set()
        sys.addaudithook(self._listen)

    def inputs(self) -> Inputs:
        return {
            str(path.relative_to(self._root) if path.is_relative_to(self._root) else path): held
            for path, held in sorted(self._read.items())
            if path not in self._written
        }

    def _listen(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.listdir", "os.scandir"):
            return
        if not isinstance(arguments[0], str | bytes | os.PathLike):
            return
        path = Path(os.path.normpath(Path(os.fsdecode(arguments[0])).absolute()))
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._written.add(path)
        elif event != "open" and "importlib" in sys._getframe(1).f_code.co_filename:
            return  # A search for a module: a new file beside it changes nothing.
        elif path not in self._read and self._matters(path):
            self._read[path] = None  # so that reading it for its digest is not heard again
            self._read[path] = digest(path)

    def _matters(self, path: Path) -> bool:
        if any(path.is_relative_to(folder) for folder in self._always):
            return True
        return not any(path.is_relative_to(folder) for folder in self._never)
