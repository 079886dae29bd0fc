"""Finding a Piper voice, on disk or on the model hub."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from beatreel.errors import BeatreelError, UsageError

HUB_REPO = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


class VoiceUnavailable(BeatreelError):
    """The voice is not on this machine and cannot be downloaded."""


def _unknown(name: str) -> UsageError:
    return UsageError(
        f"There is no voice '{name}'. Give a Piper voice such as en_US-ljspeech-medium, "
        "the path of an .onnx file, or 'none' for silence."
    )


@dataclass(frozen=True)
class HubVoice:
    name: str

    @property
    def identity(self) -> str:
        return self.name

    def files(self) -> tuple[Path, Path]:
        """The model and its settings. The network is used only for a file not yet here."""
        parts = _NAME.fullmatch(self.name)
        assert parts
        locale, language, speaker, quality = parts.groups()
        model = f"{language}/{locale}/{speaker}/{quality}/{self.name}.onnx"
        settings = self._fetch(f"{model}.json")
        return self._fetch(model), settings

    def _fetch(self, file: str) -> Path:
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        if isinstance(cached := try_to_load_from_cache(HUB_REPO, file), str):
            return Path(cached)
        try:
            return Path(hf_hub_download(HUB_REPO, file))
        except Exception as error:  # the hub's HTTP library, and so its errors, vary by version
            if getattr(getattr(error, "response", None), "status_code", None) == 404:
                raise _unknown(self.name) from error
            cause = str(error.__cause__ or error).strip().partition("\n")[0]
            raise VoiceUnavailable(
                f"The voice {self.name} could not be downloaded from {HUB_REPO} ({cause}). "
                "Connect and try again, pass the path of an .onnx voice, "
                "or render in silence with --voice none."
            ) from error


@dataclass(frozen=True)
class FileVoice:
    name: str
    model: Path

    @cached_property
    def identity(self) -> str:
        digest = hashlib.sha256()
        for path in self.files():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def files(self) -> tuple[Path, Path]:
        return self.model, self.model.with_name(f"{self.model.name}.json")


Voice = HubVoice | FileVoice


def find_voice(name: str) -> Voice:
    if _NAME.fullmatch(name):
        return HubVoice(name)
    if not name.lower().endswith(".onnx"):
        raise _unknown(name)
    voice = FileVoice(name, Path(name).expanduser().absolute())
    for path in voice.files():
        if not path.is_file():
            raise UsageError(
                f"There is no file {path}. A Piper voice is an .onnx file "
                "with its .onnx.json beside it."
            )
    return voice
