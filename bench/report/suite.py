"""Every figure that the project records, and the check that none has grown."""

import json
from dataclasses import asdict, dataclass, field

import programs
from model import ROOT, Run, Runs, Setup

RECORD = ROOT / "bench" / "figures.json"
TOLERANCE = 0.03

# The standard scenes run in each of these; the other scenes only in the first.
SETUPS = {
    "default": Setup(),
    "scroll": Setup(hardware_scroll=True),
    "12-bit": Setup(color_bits=12),
    "command-1": Setup(command_us=1),
    "command-20": Setup(command_us=20),
}
OVERLAP = "overlap"


@dataclass
class Figures:
    runs: dict[str, Runs]  # by the keys of SETUPS, and OVERLAP
    hello_flash: int
    host: str = ""
    host_times: dict[str, list[int]] = field(default_factory=dict)
    games: dict[str, dict[str, int]] = field(default_factory=dict)  # as games.py sums them up

    @property
    def standard_scenes(self) -> list[str]:
        return list(self.runs[OVERLAP])


def measure_all() -> Figures:
    standard = programs.scenes_of(programs.STANDARD)
    runs = {name: programs.measure(standard, setup) for name, setup in SETUPS.items()}
    runs["default"] |= programs.measure(programs.scenes_of(programs.MORE), Setup())
    runs[OVERLAP] = programs.measure(standard, Setup(), "overlap")
    return Figures(runs, sum(programs.hello_flash().values()))


def as_json(figures: Figures) -> str:
    """With a line for each run, so that a change to the record reads well."""
    lines = [f"{json.dumps(f'{name}/{scene}')}: {json.dumps(asdict(run))}"
             for name, runs in figures.runs.items() for scene, run in runs.items()]
    lines += [f'"{key}": {json.dumps(value)}' for key, value in vars(figures).items()
              if key != "runs"]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def recorded() -> Figures:
    record = json.loads(RECORD.read_text(encoding="utf-8"))
    runs: dict[str, Runs] = {}
    for key in [key for key in record if "/" in key]:
        name, scene = key.split("/")
        runs.setdefault(name, {})[scene] = Run(**record.pop(key))
    return Figures(runs, **record)


def regressions(now: Figures, before: Figures) -> list[str]:
    """A line for each scene that has grown, has no record or has gone."""
    found = []
    for name in SETUPS:
        runs, old_runs = now.runs[name], before.runs.get(name, {})
        found += [f"{scene} ({name}) is recorded but gone" for scene in old_runs
                  if scene not in runs]
        for scene, run in runs.items():
            if scene not in old_runs:
                found.append(f"{scene} ({name}) has no recorded figures")
                continue
            for what in ("bytes", "instructions"):
                new, old = getattr(run, what), getattr(old_runs[scene], what)
                if new > old * (1 + TOLERANCE):
                    found.append(f"{scene} ({name}): {what} grew from {old:,} to {new:,} "
                                 f"in {run.frames} frames")
    return found
