"""Whole games, played by their scripts on RV32. docs/games.md gives the method."""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Iterable, NamedTuple, Sequence

import programs
from model import INSTRUCTIONS_PER_MICROSECOND, ROOT, BenchError, Setup
from profiler import rankings
from tables import table

RAM_LIMIT = 48_000
RAM_PARTS = ("game_ram", "engine_ram", "driver_ram", "speaker_ram", "stack")
STEPS_IN_A_SECOND = 60

Summary = dict[str, int]


@dataclass(frozen=True)
class Trial:
    game: str
    setup: Setup = Setup()
    while_moving: bool = False  # only the frames in which the camera moves count

    @property
    def title(self) -> str:
        return (f"`{self.game}`" + ", camera moving" * self.while_moving +
                ", hardware scroll" * self.setup.hardware_scroll)


# The frames a second that 95% of frames must allow.
RATES = {
    Trial("platformer", while_moving=True): 30,
    Trial("platformer", Setup(hardware_scroll=True), while_moving=True): 60,
    Trial("shooter"): 60,
}
_RATES_BY_TITLE = {trial.title: rate for trial, rate in RATES.items()}


class Frame(NamedTuple):
    """A line of bench/games/play.cpp."""

    step: int
    instructions: int
    waited: int
    bytes: int
    slots: int
    is_moving: int

    @property
    def us(self) -> int:
        return math.ceil((self.instructions + self.waited) / INSTRUCTIONS_PER_MICROSECOND)


def _script(game: str) -> Path:
    for name in ("win.input", "demo.input"):
        if (ROOT / "examples" / game / name).exists():
            return ROOT / "examples" / game / name
    raise BenchError(f"examples/{game} has no win.input or demo.input to play")


def _prepare(games: Sequence[str]) -> None:
    scripts = {game: _script(game) for game in games}
    # The converter of art is slow to compile, so the tests' own serves if they have built it.
    tool = ROOT / "build" / "test" / "bin" / "daub-assets"
    preset = "test" if tool.exists() else "release"
    programs.build("build bench", preset, tool.name)
    if preset == "release":
        tool = ROOT / "build" / "bin" / tool.name
    programs.output_of(["cmake", "--preset", "bench-rv32", f"-DDAUB_GAMES={';'.join(scripts)}",
                        f"-DDAUB_ASSETS_PROGRAM={tool}"])
    reader = programs.host_program("bench_readings")
    for game, script in scripts.items():
        programs.firmware(game)
        programs.output_of([reader, script, programs.RV32 / f"{game}.readings"])


def _play(trials: Sequence[Trial], mode: str = "play") -> list[list[str]]:
    def play(trial: Trial) -> list[str]:
        return programs.emulate(trial.game, mode, trial.setup, f"{trial.game}.readings")

    _prepare([trial.game for trial in trials])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(play, trials))


def frames_in(lines: Iterable[str]) -> list[Frame]:
    """But for the first, which starts the panel."""
    return [Frame(*map(int, line.split()[1:])) for line in lines if line.startswith("frame ")][1:]


def percentile(values: Sequence[int], percent: int) -> int:
    """The least value that this share of them do not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else 0


def _linked(game: str, kinds: str) -> int:
    """The bytes that come from the game and the engine, and not from the rig or the C library."""
    sections = programs.sections_in(programs.map_of(programs.firmware(game)), kinds)
    return sum(int(size, 16) for _, size, file in sections
               if f"/{game}.dir/" in file or "libdaub.a(" in file)


def _summary(trial: Trial, lines: list[str]) -> Summary:
    frames = frames_in(lines)
    times = [frame.us for frame in frames if frame.is_moving or not trial.while_moving]
    complaints = [line for line in lines if line.startswith("fault ")]
    os.write(2, "".join(f"{trial.game}: {line}\n" for line in complaints).encode())
    return {"frames": len(times), "median": percentile(times, 50), "p95": percentile(times, 95),
            "worst": percentile(times, 100), "slots": max((one.slots for one in frames), default=0),
            "won": sum(line.startswith("log won") for line in lines), "complaints": len(complaints),
            "flash": _linked(trial.game, programs.IN_FLASH),
            "game_ram": _linked(trial.game, programs.IN_RAM), **programs.figures_in(lines[-1])}


def measure_all() -> dict[str, Summary]:
    trials = list(RATES)
    return {trial.title: _summary(trial, lines) for trial, lines in zip(trials, _play(trials))}


def _rate(summary: Summary) -> float:
    return 1e6 / summary["p95"] if summary["frames"] else 0


def _ram(summary: Summary) -> int:
    return sum(summary[part] for part in RAM_PARTS)


def faults(summaries: dict[str, Summary]) -> list[str]:
    rates = _RATES_BY_TITLE
    return [f"{title}: {fault}" for title, one in summaries.items() for is_met, fault in (
        (one["won"] > 0, "its script did not win"),
        (one["saves"] > 0, "it saved nothing"),
        (one["complaints"] == 0, "it logged a warning or an error"),
        (_rate(one) >= rates[title], f"{_rate(one):.1f} frames a second is under {rates[title]}"),
        (_ram(one) < RAM_LIMIT, f"{_ram(one):,} bytes of RAM is not under {RAM_LIMIT:,}"),
    ) if not is_met]


def tables(summaries: dict[str, Summary]) -> str:
    speed = table(["Game", "Frames", "Median µs", "95th µs", "Worst µs", "Rate at the 95th",
                   "Limit", "Won"],
                  [[title, one["frames"], one["median"], one["p95"], one["worst"], _rate(one),
                    _RATES_BY_TITLE.get(title, ""), "yes" if one["won"] else "**no**"]
                   for title, one in summaries.items()])
    runs = {title.replace(", camera moving", ""): one for title, one in summaries.items()}
    size = table(["Game", "Data and bss", "Engine", "Driver", "Speaker", "Stack", "RAM", "Slots",
                  "Flash"],
                 [[title, *(one[part] for part in RAM_PARTS), _ram(one), one["slots"],
                   one["flash"]] for title, one in runs.items()])
    return f"{speed}\n\n{size}"


def _slowest_seconds(frames: list[Frame]) -> str:
    seconds = [list(group) for _, group in groupby(frames, lambda f: f.step // STEPS_IN_A_SECOND)]
    seconds.sort(key=lambda second: -mean(frame.us for frame in second))
    return table(["From step", "Frames", "Mean µs", "Worst µs", "CPU µs", "Bytes sent"],
                 [[str(second[0].step), len(second), mean(frame.us for frame in second),
                   max(frame.us for frame in second),
                   mean(frame.instructions for frame in second) / INSTRUCTIONS_PER_MICROSECOND,
                   mean(frame.bytes for frame in second)] for second in seconds[:12]])


def close_look(games: Sequence[str], setup: Setup) -> str:
    trials = [Trial(game, setup) for game in games]
    parts = []
    for trial, lines in zip(trials, _play(trials)):
        views = (trial, Trial(trial.game, setup, while_moving=True))
        parts += [tables({view.title: _summary(view, lines) for view in views}),
                  _slowest_seconds(frames_in(lines))]
    return "\n\n".join(parts)


def profile(game: str, setup: Setup) -> str:
    lines = _play([Trial(game, setup)], "profile")[0]
    return rankings(game, lines, mean(frame.instructions for frame in frames_in(lines)))
