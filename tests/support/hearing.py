"""Tells what was said and played, by comparing it with what espeak-ng itself makes."""

import subprocess
from array import array
from itertools import pairwise
from math import cos, hypot, inf, pi, sin

from tests.support.audio import RATE

_WINDOW = RATE // 100
_WAV_HEADER = 44


def loudness(samples):
    return (sum(sample * sample for sample in samples) / max(1, len(samples))) ** 0.5


def strength(samples, pitch):
    step = 2 * pi * pitch / RATE
    return hypot(*(sum(s * wave(step * n) for n, s in enumerate(samples)) for wave in (sin, cos)))


def envelope(samples):
    """The loudness of each 10 ms."""
    return [loudness(samples[at : at + _WINDOW]) for at in range(0, len(samples), _WINDOW)]


def voiced_seconds(samples):
    """Pauses aside, so a loaded machine's dropouts do not count."""
    levels = envelope(samples)
    return sum(level > max(levels) / 20 for level in levels) / 100


def espeak(text, voice="de", rate=180):
    command = ["espeak-ng", "-v", voice, "-s", str(rate), "--stdout", text]
    return array("h", subprocess.run(command, capture_output=True, check=True).stdout[_WAV_HEADER:])


def pitch_period(samples):
    """After how many samples the loudest stretch of a voice repeats."""
    starts = range(0, len(samples) - 1200, 200)
    part = max((samples[at : at + 1200] for at in starts), key=loudness)
    return max(range(70, 300), key=lambda lag: sum(map(int.__mul__, part, part[lag:])))


def distance(heard, model):
    """How much two utterances differ in loudness and hiss, however time is stretched."""
    ours, theirs = _contour(heard), _contour(model)
    costs = [0] + [inf] * len(theirs)
    for level, hiss in ours:
        above, costs = costs, [inf]
        for at, (other_level, other_hiss) in enumerate(theirs):
            step = abs(level - other_level) + abs(hiss - other_hiss)
            costs.append(step + min(above[at], above[at + 1], costs[at]))
    return costs[-1] / len(ours)


def _contour(samples):
    """Pauses are left out, and with them a loaded machine's dropouts."""
    windows = [samples[at : at + 2 * _WINDOW] for at in range(0, len(samples), _WINDOW)]
    levels = [loudness(window) for window in windows]
    top = max(levels)
    return [
        (level / top, loudness([after - before for before, after in pairwise(window)]) / level)
        for window, level in zip(windows, levels, strict=True)
        if level > top / 20
    ]
