"""Synthesises the game's sounds into `resources/sounds/`: `python packaging/make_sounds.py`.

Nothing is recorded. A struck thing is a few decaying tones and a puff of noise, a string is a
row of decaying harmonics, and the sea is shaped noise. Every run makes the same files.
"""

import wave
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
# NumPy promises that this generator's stream never changes; it does not for `default_rng`.
Chance = np.random.RandomState
# Hertz, strength, and the seconds in which it falls to 1/e.
Mode = tuple[float, float, float]

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 22_050
NYQUIST = RATE / 2
FULL_SCALE = 32_767
SEA_SECONDS = 8

TILE_MODES = ((1870, 0.8, 0.007), (2790, 1.0, 0.006), (4130, 0.55, 0.004), (6020, 0.25, 0.002))
WOOD_MODES = ((238, 0.5, 0.020), (452, 0.6, 0.015), (790, 0.5, 0.011), (1180, 0.35, 0.008))
SAUCER_MODES = ((1240, 0.7, 0.03), (2960, 0.5, 0.02), (4870, 0.3, 0.012))
# A glass is never quite round, so each tone has a near twin that beats against it.
GLASS_MODES = (
    (2349, 1.0, 0.15),
    (2355, 0.45, 0.17),
    (5310, 0.26, 0.06),
    (5323, 0.14, 0.07),
    (8760, 0.06, 0.025),
)
# Hertz, chirps in the loop, pulses in a chirp, and nearness.
CRICKETS = ((4350, 15, 4, 0.3), (4780, 11, 3, 0.18), (3900, 19, 3, 0.1))
# Notes, in semitones from the A at 440 Hz.
D3, E_FLAT3, A3, D4, E4, F_SHARP4, A4, B4, D5 = -19, -18, -12, -7, -5, -3, 0, 2, 5


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def noise(chance: Chance, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power between two frequencies. Its end runs smoothly into its start."""
    count = samples(seconds)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 2)
    shaped = np.fft.irfft(np.fft.rfft(chance.standard_normal(count)) * band, count)
    return np.asarray(shaped / shaped.std(), dtype=np.float64)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """The signal eased out of silence and back into it, over so many seconds each."""
    time = clock(len(signal) / RATE)
    gate = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    return np.asarray(signal * np.sin(gate * np.pi / 2) ** 2, dtype=np.float64)


def mixed(seconds: float, parts: Iterable[tuple[float, Signal]]) -> Signal:
    """The sum of signals that each start at their own time."""
    total = np.zeros(samples(seconds))
    for start, part in parts:
        room = total[samples(start) :][: len(part)]
        room += part[: len(room)]
    return total


def ring(modes: Iterable[Mode], seconds: float, pitch: float = 1) -> Signal:
    time = clock(seconds)
    total = np.zeros_like(time)
    for hertz, strength, decay in modes:
        if hertz * pitch < NYQUIST:
            total += strength * np.sin(2 * np.pi * hertz * pitch * time) * np.exp(-time / decay)
    return faded(total, 0.0004, seconds / 4)


def puff(chance: Chance, decay: float, low: float, high: float) -> Signal:
    """The noise of two things meeting."""
    seconds = 8 * decay
    burst = noise(chance, seconds, low, high) * np.exp(-clock(seconds) / decay)
    return faded(burst, 0.0004, decay)


def clack(chance: Chance, pitch: float, wood: float) -> Signal:
    tones = ring(TILE_MODES, 0.12, pitch) + wood * ring(WOOD_MODES, 0.12, pitch)
    return mixed(0.12, [(0, tones), (0, 0.55 * puff(chance, 0.003, 900, 5000))])


def pluck(chance: Chance, note: int, decay: float, brightness: float = 2600) -> Signal:
    """A pair of strings, tuned a hair apart as on a lute, plucked near the bridge."""
    base = 440 * 2 ** (note / 12)
    modes = [
        (
            base * harmonic * tuning * (1 + 2e-5 * harmonic**2),
            share * np.sin(0.17 * np.pi * harmonic) / harmonic / (1 + base * harmonic / brightness),
            decay / (1 + (base * harmonic / brightness) ** 1.3 * 3),
        )
        for harmonic in range(1, 24)
        for tuning, share in ((1, 1), (1.0022, 0.55))
    ]
    body = 0.14 * ring(WOOD_MODES, 0.12, 0.8)
    pick = 0.05 * puff(chance, 0.004, 1200, brightness * 1.5)
    return mixed(5 * decay, [(0.001, ring(modes, 5 * decay)), (0, body), (0, pick)])


def under_the_vine(chance: Chance, dry: Signal) -> Signal:
    """Adds the faint echo of the walls nearby."""
    echo = mixed(0.6, [(0.018, 0.006 * puff(chance, 0.07, 250, 2500))])
    echo[0] = 1
    return np.asarray(np.convolve(dry, echo)[: len(dry)], dtype=np.float64)


def tile(chance: Chance) -> Signal:
    """A tile set down on wood: one edge lands, then the other."""
    return mixed(0.18, [(0.002, clack(chance, 1, 1)), (0.029, 0.27 * clack(chance, 1.09, 0.5))])


def card(chance: Chance) -> Signal:
    """A card that slides over the cloth and snaps flat."""
    slide = 0.2 * faded(noise(chance, 0.11, 1400, 4200), 0.08, 0.03)
    snap = puff(chance, 0.006, 700, 3600)
    return mixed(0.2, [(0, slide), (0.09, snap), (0.09, 0.4 * puff(chance, 0.012, 110, 380))])


def shuffle(chance: Chance) -> Signal:
    """Tiles stirred face down on the cloth, in three sweeps of the hands."""
    parts = []
    for start in (0.0, 0.33, 0.68):
        parts.append((start, 0.06 * faded(noise(chance, 0.5, 300, 1500), 0.2, 0.3)))
        for delay in chance.triangular(0, 0.18, 0.48, 24):
            knock = clack(chance, chance.uniform(0.72, 1.25), 0.25)
            parts.append((start + delay, chance.uniform(0.35, 1) ** 2 * knock))
    return mixed(1.3, parts)


def turn(chance: Chance) -> Signal:
    """A teaspoon, twice, on a tea glass."""
    touch = mixed(0.7, [(0, ring(GLASS_MODES, 0.7)), (0, 0.2 * puff(chance, 0.0015, 3000, 8000))])
    return under_the_vine(chance, mixed(0.85, [(0.002, 0.6 * touch), (0.132, touch)]))


def tea(chance: Chance) -> Signal:
    """A saucer set down on the table, and the full glass that rattles on it."""
    saucer = 0.5 * ring(WOOD_MODES, 0.2) + ring(SAUCER_MODES, 0.2)
    rattle = [
        (start, force * ring(GLASS_MODES, 0.3, 0.62))
        for start, force in ((0.05, 0.5), (0.12, 0.35), (0.17, 0.22), (0.205, 0.12))
    ]
    return under_the_vine(chance, mixed(0.5, [(0.002, saucer), *rattle]))


def opening(chance: Chance) -> Signal:
    """Three notes that rise."""
    tune = ((0, D4, 0.7), (0.085, F_SHARP4, 0.75), (0.17, A4, 1))
    notes = [(start, force * pluck(chance, note, 0.36)) for start, note, force in tune]
    return under_the_vine(chance, mixed(1.2, notes))


def penalty(chance: Chance) -> Signal:
    """Two muted notes that sink by a semitone: a sigh rather than a buzzer."""
    first, second = (pluck(chance, note, 0.2, 1500) for note in (E_FLAT3, D3))
    damped = faded(first[: samples(0.22)], 0.002, 0.06)
    return under_the_vine(chance, mixed(0.85, [(0, damped), (0.19, second)]))


def win(chance: Chance) -> Signal:
    """A little run up the strings, and a strummed chord."""
    run = ((0, D4), (0.11, E4), (0.22, F_SHARP4), (0.33, A4), (0.55, B4), (0.66, A4))
    notes = [(start, 0.8 * pluck(chance, note, 0.22)) for start, note in run]
    for string, note in enumerate((D3, A3, D4, F_SHARP4, A4, D5)):
        notes.append((0.86 + 0.024 * string, (0.45 + 0.08 * string) * pluck(chance, note, 0.62)))
    return under_the_vine(chance, mixed(2.2, notes))


def tune(
    chance: Chance, seconds: float, notes: Iterable[tuple[float, int]], decay: float
) -> Signal:
    """Notes on the lute, each at its own time."""
    plucked = [(start, pluck(chance, note, decay)) for start, note in notes]
    return under_the_vine(chance, mixed(seconds, plucked))


def strum(start: float, *notes: int) -> list[tuple[float, int]]:
    return [(start + 0.018 * string, note) for string, note in enumerate(notes)]


def drum(chance: Chance) -> Signal:
    """The deep stroke of a goblet drum."""
    skin = ring(((104, 1, 0.09), (171, 0.5, 0.05), (243, 0.3, 0.03)), 0.35)
    return mixed(0.35, [(0, skin), (0, 0.2 * puff(chance, 0.005, 300, 2500))])


def chips(chance: Chance) -> Signal:
    """Clay chips that drop onto a stack, ever closer together."""
    starts = (0.002, 0.075, 0.135, 0.18, 0.215)
    return mixed(0.33, [(start, clack(chance, chance.uniform(1.25, 1.5), 0.1)) for start in starts])


def finish(chance: Chance) -> Signal:
    """A note, and the chord that it falls to."""
    return tune(chance, 0.75, [(0, A4), *strum(0.14, D4, F_SHARP4, D5)], 0.24)


def okey(chance: Chance) -> Signal:
    """The okey slapped on the table, and a flourish in the Hijaz mode."""
    run = [(0.16 + 0.06 * step, D4 + up) for step, up in enumerate((0, 1, 4, 5, 7))]
    notes = tune(chance, 1.05, [*run, *strum(0.48, D4, A4, D5)], 0.2)
    return mixed(1.05, [(0.002, 1.2 * clack(chance, 0.8, 1.6)), (0.002, drum(chance)), (0, notes)])


def hand(chance: Chance) -> Signal:
    """A whole rack that goes down tile by tile, and a chord."""
    tiles = [(0.002 + 0.04 * n, 0.5 * clack(chance, 0.8 + 0.06 * n, 0.6)) for n in range(9)]
    chord = tune(chance, 1.05, strum(0.4, D3, A3, F_SHARP4, A4, D5), 0.28)
    return mixed(1.05, [*tiles, (0, chord), (0.4, drum(chance))])


def gin(chance: Chance) -> Signal:
    """Two knocks on the table, and a leap of an octave."""
    knocks = [(start, ring(WOOD_MODES, 0.12, 0.7)) for start in (0.002, 0.12)]
    notes = tune(chance, 0.95, [(0.26, A3), (0.34, E4), *strum(0.43, A4, A4 + 4, A4 + 7)], 0.22)
    return mixed(0.95, [*knocks, (0, notes)])


def undercut(chance: Chance) -> Signal:
    """A swish, and a sly step down and up again."""
    swish = 0.3 * faded(noise(chance, 0.14, 2000, 6000), 0.11, 0.02)
    notes = tune(chance, 0.75, [(0.14, B4), (0.22, B4 - 1), *strum(0.34, E4, B4 + 5)], 0.15)
    return mixed(0.75, [(0, swish), (0, notes)])


def fantasy(chance: Chance) -> Signal:
    """Tea glasses, each a little emptier than the last."""
    steps = enumerate((-17, -13, -10, -6, -5, -1, 2))
    glasses = [(0.002 + 0.075 * n, ring(GLASS_MODES, 0.6, 2 ** (up / 12))) for n, up in steps]
    return under_the_vine(chance, mixed(1.05, glasses))


def rank(chance: Chance) -> Signal:
    """A fanfare over the drum."""
    call = [(0, A3), (0.11, A3), (0.22, D4), (0.44, F_SHARP4), *strum(0.62, D3, D4, A4, D5)]
    beats = [(start, 0.9 * drum(chance)) for start in (0.002, 0.22, 0.62)]
    return mixed(1.35, [(0, tune(chance, 1.35, call, 0.3)), *beats])


def swell(crest: float, rise: float, fall: float) -> Signal:
    """The loudness of one wave, wrapped around the loop."""
    since = (clock(SEA_SECONDS) - crest + 3 * rise) % SEA_SECONDS - 3 * rise
    return np.asarray(np.exp(-((since / np.where(since < 0, rise, fall)) ** 2)), dtype=np.float64)


def cricket(chance: Chance, hertz: int, chirps: int, pulses: int) -> Signal:
    """One cricket, whose whole number of chirps fills the loop."""
    time = clock(0.019)
    pulse = np.sin(2 * np.pi * hertz * time * (1 - 0.9 * time)) * np.hanning(len(time))
    chirp = mixed(0.2, [(0.031 * n, min(1, 0.6 + 0.25 * n) * pulse) for n in range(pulses)])
    gap = SEA_SECONDS / chirps
    song = [
        (gap * (index + chance.uniform(0, 0.12)), chance.uniform(0.6, 1) * chirp)
        for index in range(chirps)
        if chance.uniform() > 0.12
    ]
    return np.roll(mixed(SEA_SECONDS, song), chance.randint(samples(SEA_SECONDS)))


def sea(chance: Chance) -> Signal:
    """Small waves on shingle, and crickets. Every part repeats exactly, so the loop has no seam."""
    total = 0.2 * noise(chance, SEA_SECONDS, 60, 320)
    for crest, size in ((2.4, 1.0), (5.7, 0.65)):
        total += size * 0.7 * swell(crest, 0.95, 1.1) * noise(chance, SEA_SECONDS, 120, 650)
        total += size * 0.2 * swell(crest + 0.6, 0.6, 1.7) * noise(chance, SEA_SECONDS, 900, 2600)
    for hertz, chirps, pulses, nearness in CRICKETS:
        total += nearness * cricket(chance, hertz, chirps, pulses)
    return total


class Recipe(NamedTuple):
    make: Callable[[Chance], Signal]
    peak: float
    """As a share of full scale: these set the balance between the sounds."""
    loops: bool = False


RECIPES = {
    "tile": Recipe(tile, 0.55),
    "card": Recipe(card, 0.4),
    "shuffle": Recipe(shuffle, 0.45),
    "turn": Recipe(turn, 0.22),
    "tea": Recipe(tea, 0.3),
    "open": Recipe(opening, 0.42),
    "penalty": Recipe(penalty, 0.4),
    "win": Recipe(win, 0.55),
    "chips": Recipe(chips, 0.4),
    "finish": Recipe(finish, 0.45),
    "okey": Recipe(okey, 0.6),
    "hand": Recipe(hand, 0.58),
    "gin": Recipe(gin, 0.55),
    "undercut": Recipe(undercut, 0.48),
    "fantasy": Recipe(fantasy, 0.34),
    "rank": Recipe(rank, 0.58),
    "sea": Recipe(sea, 0.11, loops=True),
}


def synthesise(name: str) -> NDArray[np.int16]:
    """One sound's samples. Each has its own seed, so changing one leaves the others alone."""
    recipe = RECIPES[name]
    signal = recipe.make(Chance(zlib.crc32(name.encode())))
    if not recipe.loops:
        signal = faded(signal, 0.001, len(signal) / RATE / 5)
    scaled = signal * (recipe.peak * FULL_SCALE / np.abs(signal).max())
    return np.asarray(np.round(scaled), dtype="<i2")


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in RECIPES:
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(synthesise(name).tobytes())


if __name__ == "__main__":
    write_sounds(FOLDER)
