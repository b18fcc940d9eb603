"""Tables that read well both in a terminal and as Markdown."""

from typing import Sequence, Union

from model import Run, Runs, Setup, read_peers

Cell = Union[str, int, float]


def number(value: Cell) -> str:
    if isinstance(value, str):
        return value
    return f"{value:.1f}" if isinstance(value, float) and value < 99.95 else f"{value:,.0f}"


def table(head: Sequence[str], rows: Sequence[Sequence[Cell]], text_columns: int = 1) -> str:
    """The first columns are set to the left, and the rest to the right."""
    lines = [list(head)] + [[number(cell) for cell in row] for row in rows]
    widths = [max(3, *(len(line[i]) for line in lines)) for i in range(len(head))]
    lines.insert(1, ["-" * (width - 1) + ("-" if i < text_columns else ":")
                     for i, width in enumerate(widths)])
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) if i < text_columns else cell.rjust(width)
                          for i, (cell, width) in enumerate(zip(line, widths))) + " |"
        for line in lines)


def csv_lines(runs: Runs, setup: Setup) -> str:
    return "\n".join(f"{scene},{run.bus_us(setup.command_us):.0f},{run.mean_instructions:.0f},"
                     f"{run.worst_instructions},{run.ram}" for scene, run in runs.items())


def overview(runs: Runs, setup: Setup) -> str:
    """What `scripts/bench` prints. Limits and goals stand only beside the prices they assume."""
    peers = read_peers() if setup.command_us == Setup.command_us and setup.color_bits == 16 else {}

    def row(scene: str, run: Run) -> list[Cell]:
        aims = peers.get(scene, {})
        if setup.hardware_scroll:
            aims = peers.get(f"{scene} scrolled", aims)
        return [scene, run.cost_us(setup.command_us), aims.get("Limit", ""), aims.get("Goal", ""),
                run.bus_us(setup.command_us), run.cpu_us, run.commands / run.frames,
                round(run.damaged_pixels / run.frames), round(run.sent_pixels / run.frames),
                round(run.mean_instructions), run.worst_instructions, run.slots, run.ram, run.stack]

    head = ["Scene", "Cost µs", "Limit", "Goal", "Bus µs", "CPU µs", "Cmds", "Damaged", "Sent px",
            "Instr.", "Worst", "Slots", "RAM", "Stack"]
    scroll = ", hardware scroll" if setup.hardware_scroll else ""
    return (table(head, [row(scene, run) for scene, run in runs.items()]) +
            f"\n\nMeans for a frame, modelled on RV32: 160 instructions a µs, 0.2 µs a byte, "
            f"{setup.command_us:g} µs a command.\nSeed {setup.seed}, {setup.color_bits}-bit colour"
            f"{scroll}. RAM is in bytes, the stack included.")
