"""Where a scene's instructions go, from timer samples that repeat exactly under QEMU."""

import re
from collections import Counter
from pathlib import Path

from model import Setup
from programs import emulate, firmware, output_of, program_of, run_in
from tables import overview, table

ROWS = 25


def _short(function: str) -> str:
    """Without namespaces of Daub's, and without parameters."""
    name = re.sub(r"daub::|detail::|bench::|\(anonymous namespace\)::", "", function)
    while (shorter := re.sub(r"(?<!operator)\([^()]*\)( const)?", "", name)) != name:
        name = shorter
    return name if len(name) <= 90 else f"{name[:60]}...{name[-27:]}"


def _places(program: Path, addresses: list[str]) -> list[list[tuple[str, str]]]:
    """For each address its functions and lines, from the innermost inlined one outwards."""
    command = ["riscv64-unknown-elf-addr2line", "--addresses", "--functions", "--inlines",
               "--demangle", "--basenames", "-e", program]
    blocks = re.split(r"^0x\w+\n", output_of(command, "\n".join(addresses)), flags=re.MULTILINE)
    lines = [block.splitlines() for block in blocks[1:]]
    return [[(_short(function), place.split(" ")[0])
             for function, place in zip(block[::2], block[1::2])] for block in lines]


def rankings(program: str, lines: list[str], mean_instructions: float) -> str:
    """From the lines that a program printed."""
    samples = {words[1]: int(words[2]) for words in map(str.split, lines)
               if words[:1] == ["sample"]}

    functions: Counter[str] = Counter()
    inlined: Counter[str] = Counter()
    source_lines: Counter[str] = Counter()
    for count, places in zip(samples.values(), _places(firmware(program), list(samples))):
        functions[places[-1][0]] += count
        # The standard library's small helpers say little, so their callers stand for them.
        function, line = next((one for one in places if "std::" not in one[0][:30]), places[-1])
        inlined[function] += count
        source_lines[f"{line} in {places[-1][0][:60]}"] += count

    total = sum(samples.values())

    def ranking(title: str, counts: Counter[str], rows: int) -> str:
        return table([title, "Instr.", "%"],
                     [[name, round(count / total * mean_instructions), 100 * count / total]
                      for name, count in counts.most_common(rows)])

    return "\n\n".join([ranking("Function, with what is inlined in it", functions, ROWS),
                        ranking("Function, inlined or not", inlined, ROWS),
                        ranking("Line", source_lines, ROWS),
                        f"Instructions for a frame, estimated from {total:,} samples."])


def profile(scene: str, setup: Setup) -> str:
    program = program_of(scene)
    lines = emulate(program, "profile", setup, scene)
    run = run_in(lines)
    return f"{overview({scene: run}, setup)}\n\n{rankings(program, lines, run.mean_instructions)}"
