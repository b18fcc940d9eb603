"""Builds the benchmark's programs, runs them, and reads what they print."""

import json
import os
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Iterable, Sequence

from model import ROOT, BenchError, Run, Runs, Setup

RV32 = ROOT / "build" / "bench-rv32"
HOST = ROOT / "build" / "bench"
STANDARD = "measure_standard"
MORE = "measure_more"
IN_FLASH = "init|text|s?rodata|s?data"
IN_RAM = "s?data|s?bss"


def build(packages: str, preset: str, target: str) -> None:
    script = 'source "$0" && install_packages "$1" && build "$2" "$3"'
    command = ["bash", "-c", script, str(ROOT / "scripts" / "common.sh"), packages, preset, target]
    if subprocess.run(command).returncode != 0:
        raise BenchError(f"could not build {target}; the reason is above")


@cache
def firmware(name: str) -> Path:
    build("bench", "bench-rv32", name)
    return RV32 / "bin" / name


def host_program(name: str) -> Path:
    build("host", "bench", name)
    return HOST / "bin" / name


def output_of(command: Sequence[object], text: str = "", folder: Path = ROOT) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text, stdout=subprocess.PIPE, text=True, errors="replace",
                          cwd=folder)
    if done.returncode != 0:
        raise BenchError(f"{' '.join(words)} failed with status {done.returncode}\n{done.stdout}")
    return done.stdout


def emulate(program: str, mode: str, setup: Setup, scene: str = "") -> list[str]:
    """The lines that a program prints under QEMU, which runs in its build folder."""
    path = firmware(program)
    emulator = (RV32 / "emulator.txt").read_text(encoding="utf-8").splitlines()
    arguments = ",".join(f"arg={word}" for word in [mode, *setup.words(), scene] if word)
    return output_of([*emulator, path, "-semihosting-config", arguments], folder=RV32).splitlines()


@cache
def scenes_of(program: str) -> list[str]:
    return [line.removeprefix("name ") for line in emulate(program, "list", Setup())]


def program_of(scene: str) -> str:
    for program in (STANDARD, MORE):
        if scene in scenes_of(program):
            return program
    known = " ".join(scenes_of(STANDARD) + scenes_of(MORE))
    raise BenchError(f"there is no scene named '{scene}'. There are: {known}")


def figures_in(line: str) -> dict[str, int]:
    return {key: int(value) for key, value in re.findall(r" (\w+)=(\d+)", line)}


def run_in(lines: Iterable[str]) -> Run:
    """Takes the figures from a program's output, and passes on whatever the engine logged."""
    figures = {}
    for line in lines:
        if line.startswith("scene "):
            figures = figures_in(line)
        elif not line.startswith("sample "):
            os.write(2, f"{line}\n".encode())
    return Run(**figures)


def measure(scenes: Sequence[str], setup: Setup, mode: str = "count") -> Runs:
    """Each scene gets a fresh machine, so its figures do not depend on which others run."""
    programs = {scene: program_of(scene) for scene in scenes}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outputs = pool.map(lambda scene: emulate(programs[scene], mode, setup, scene), scenes)
        return {scene: run_in(lines) for scene, lines in zip(scenes, outputs)}


def capture(folder: Path, scenes: Sequence[str], setup: Setup) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    command = [str(host_program("bench_capture")), str(folder), *setup.words(), *scenes]
    if subprocess.run(command).returncode != 0:
        raise BenchError("the capture failed")


def map_of(program: Path) -> str:
    return program.with_suffix(".map").read_text(encoding="utf-8", errors="replace")


def sections_in(layout: str, kinds: str) -> list[tuple[str, str, str]]:
    """The rest of the name, the hexadecimal size and the file of each section of these kinds."""
    return re.findall(rf"^ \.(?:{kinds})(\S*)\s+0x\w+\s+(0x\w+) (.*)$",
                      layout.partition("Linker script and memory map")[2], re.MULTILINE)


def hello_flash() -> Counter[str]:
    """The bytes of flash that each file adds to examples/hello at -Os, but for the C library's."""
    program = firmware("hello_board")
    text, data = output_of(["riscv64-unknown-elf-size", program]).splitlines()[1].split()[:2]
    layout = map_of(program)
    sections = sections_in(layout, IN_FLASH)
    # The map names the first file that asked for each helper of libgcc, and Daub's come first.
    helpers = dict(re.findall(r"^(\S*libgcc\.a\(.*\))\n\s+(.*)$", layout, re.MULTILINE))
    files: Counter[str] = Counter()
    for name, size, source in sections:
        if "/picolibc/" in helpers.get(source, source):
            files["C library"] += int(size, 16)
        elif ".str1." not in name:  # the linker merges strings, so their sizes here do not add up
            files[re.split(r"[/(]", source)[-1].rstrip(")").removesuffix(".obj")] += int(size, 16)
    files["strings and padding"] = int(text) + int(data) - sum(files.values())
    del files["C library"]
    if [file for file in files if file.startswith("_")] == ["_clz.o"]:
        del files["_clz.o"]  # a table for other helpers, and those that are left are the library's
    return files


def host_times(scenes: Sequence[str] = ()) -> tuple[str, dict[str, list[int]]]:
    """The machine, and for each scene its copies, CPU microseconds and pixels sent in a frame."""
    only = [f"--benchmark_filter=^({'|'.join(scenes)})/"] if scenes else []
    report = json.loads(output_of([host_program("bench_timing"), "--benchmark_format=json", *only]))
    times = {row["name"].partition("/")[0]:
             [round(row[key]) for key in ("copies", "cpu_time", "sent_pixels")]
             for row in report["benchmarks"]}
    model = re.search(r"Model name:\s*(.*)", output_of(["env", "LC_ALL=C", "lscpu"]))
    return f"{model[1] if model else 'A CPU'} at {report['context']['mhz_per_cpu']} MHz", times
