"""The cost model: what one run of a scene counted, and what that comes to in microseconds."""

import csv
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

MICROSECONDS_PER_BYTE = 0.2
INSTRUCTIONS_PER_MICROSECOND = 160
PEERS = ("PixelRoot32", "Frame diff", "LVGL ordinary", "LVGL expert")


class BenchError(Exception):
    """Something that the user is told of in one message."""


@dataclass(frozen=True)
class Setup:
    seed: int = 1
    command_us: float = 5
    hardware_scroll: bool = False
    color_bits: int = 16

    def words(self) -> list[str]:
        """As bench/rig/stage.cpp reads them."""
        values = (self.seed, round(self.command_us * 1000), self.hardware_scroll, self.color_bits)
        return [str(int(value)) for value in values]


@dataclass(frozen=True)
class Run:
    """Sums and maxima over the frames after the first, as bench/rv32/measure.cpp prints them."""

    width: int
    height: int
    frames: int
    bytes: int
    commands: int
    instructions: int
    waited: int
    damaged_pixels: int
    sent_pixels: int
    worst_instructions: int
    worst_bus_ns: int
    slots: int
    screen_ram: int
    driver_ram: int
    scene_ram: int
    stack: int

    @property
    def mean_instructions(self) -> float:
        return self.instructions / self.frames

    @property
    def cpu_us(self) -> float:
        return self.mean_instructions / INSTRUCTIONS_PER_MICROSECOND

    @property
    def elapsed_us(self) -> float:
        """How long a frame lasts on the bus that overlaps with the program."""
        return (self.instructions + self.waited) / self.frames / INSTRUCTIONS_PER_MICROSECOND

    @property
    def ram(self) -> int:
        return self.screen_ram + self.driver_ram + self.scene_ram + self.stack

    def bus_us(self, command_us: float = Setup.command_us) -> float:
        return (self.bytes * MICROSECONDS_PER_BYTE + self.commands * command_us) / self.frames

    def cost_us(self, command_us: float = Setup.command_us) -> float:
        return self.bus_us(command_us) + self.cpu_us

    def worst_against_full_screen(self, setup: Setup) -> float:
        """The dearest frame's bus time over that of one window of the whole screen."""
        full_bytes = self.width * self.height * setup.color_bits / 8 + 11
        full_us = full_bytes * MICROSECONDS_PER_BYTE + 3 * setup.command_us
        return self.worst_bus_ns / 1000 / full_us


Runs = dict[str, Run]


def read_peers() -> dict[str, dict[str, int]]:
    """The peers' costs, and Daub's own limit and goal, by scene and then by column."""
    with open(ROOT / "bench" / "peers.csv", encoding="utf-8", newline="") as file:
        rows = {row.pop("scene"): row for row in csv.DictReader(file)}
    return {scene: {key: int(value) for key, value in row.items() if value}
            for scene, row in rows.items()}
