"""Finishing one sentence: trim, fade, resample, level and limit."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from beatreel.timeline import SAMPLE_RATE

TARGET_LUFS = -16.0
CEILING_DB = -2.8  # leaves room for the overshoot of AAC
_SILENCE_DB = -45  # against the loudest 10 ms
_LEAD_SECONDS, _TAIL_SECONDS, _FADE_SECONDS = 0.02, 0.05, 0.015
_TICK = SAMPLE_RATE // 1000  # gain and energy are kept per millisecond
_LOOK_AHEAD = 12  # ticks; over a pitch period, so that the gain does not follow the waveform
# The two K-weighting biquads of ITU-R BS.1770 at 48 kHz, as numerator and denominator.
_K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def _trim(audio: np.ndarray, rate: int) -> tuple[np.ndarray, float]:
    window = rate // 100
    energy = np.square(audio[: len(audio) // window * window]).reshape(-1, window).sum(axis=1)
    loud = np.flatnonzero(energy >= energy.max() * 10 ** (_SILENCE_DB / 10))
    start = max(0, int(loud[0]) * window - round(_LEAD_SECONDS * rate))
    kept = audio[start : (loud[-1] + 1) * window + round(_TAIL_SECONDS * rate)].copy()
    fade = np.sin(np.linspace(0, np.pi / 2, round(_FADE_SECONDS * rate))) ** 2
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept, start / rate


def _k_weights(frequencies: np.ndarray) -> np.ndarray:
    """The filter's gain. Its phase does not matter to energy over 400 ms."""
    grid = np.concatenate([[0], np.geomspace(5, SAMPLE_RATE / 2, 512)])
    delay = np.exp(-2j * np.pi * grid / SAMPLE_RATE)
    gain = np.ones(len(grid))
    for top, bottom in _K_WEIGHTING:
        gain *= np.abs(np.polyval(top[::-1], delay) / np.polyval(bottom[::-1], delay))
    return np.interp(frequencies, grid, gain).astype(np.float32)


def _loudness(energy: np.ndarray) -> float:
    """Gated loudness, from the mean square of each tick.

    The sentence is measured with silence round it, as it will be heard: blocks that straddle a
    pause pass the gate, and would otherwise pull a run of short sentences under the target.
    """
    total = np.cumsum(np.pad(energy, 400), dtype=np.float64)
    blocks = (total[400:] - total[:-400]) / 400
    blocks = blocks[blocks >= blocks.max() * 1e-6]
    return -0.691 + 10 * math.log10(blocks[blocks > blocks.mean() / 10].mean())


def _limited(gain: float, peaks: np.ndarray) -> np.ndarray:
    """A smooth gain for each tick, which is down before a peak arrives."""
    allowed = np.minimum(gain, 10 ** (CEILING_DB / 20) / np.maximum(peaks, 1e-9))
    reach = _LOOK_AHEAD + 1
    padded = np.pad(allowed, reach + _LOOK_AHEAD, mode="edge")
    held = sliding_window_view(padded, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * _LOOK_AHEAD + 1)
    return np.convolve(held, window / window.sum(), mode="valid")


def finish(audio: np.ndarray, rate: int) -> tuple[bytes, float]:
    """16-bit samples at SAMPLE_RATE, and the seconds that were cut from the start."""
    audio, cut = _trim(audio, rate)
    ticks = len(audio) * 1000 // rate
    length = ticks * _TICK

    # Whole fifths of a second hold whole samples at both rates, and transform quickly.
    fifths = math.ceil(len(audio) / rate * 5) + 1
    size, new_size = fifths * rate // 5, fifths * SAMPLE_RATE // 5
    spectrum = np.fft.rfft(audio, size) * (new_size / size)
    frequencies = np.fft.rfftfreq(size, 1 / rate)
    spectrum[frequencies < 30] = 0
    doubled = np.fft.irfft(spectrum, 2 * new_size)[: 2 * length] * 2  # shows peaks between samples
    weighted = np.fft.irfft(spectrum * _k_weights(frequencies), new_size)[:length]
    peaks = np.abs(doubled).reshape(ticks, -1).max(axis=1)
    energy = np.square(weighted).reshape(ticks, -1).mean(axis=1)

    gain, gains = 1.0, np.ones(ticks)
    for _ in range(5):  # limiting takes loudness away, so make it up and limit again
        gain *= 10 ** ((TARGET_LUFS - _loudness(energy * gains**2)) / 20)
        gains = _limited(gain, peaks)
    smooth = np.interp(np.arange(length), (np.arange(ticks) + 0.5) * _TICK, gains)
    return np.round(doubled[::2] * smooth * 32767).astype("<i2").tobytes(), cut
