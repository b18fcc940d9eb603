"""Measures what Daub's frames cost on an emulated RV32 chip. docs/benchmark.md gives the method."""

import argparse
import sys
from pathlib import Path
from typing import Callable, TypeVar

import games
import pages
import programs
import suite
from chart import chart
from model import ROOT, BenchError, Setup
from profiler import profile
from tables import csv_lines, overview, table

Number = TypeVar("Number", int, float)


def ranged(kind: Callable[[str], Number], low: int, high: int) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        value = kind(text)
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return value
    return number


def parse() -> tuple[argparse.Namespace, Setup]:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("--scene", action="extend", nargs="+", default=[], metavar="NAME",
        help="only these scenes")
    add("--more", action="store_true", help="the project's other scenes, not the standard ones")
    add("--seed", type=ranged(int, 0, 2**32 - 1), default=Setup.seed, metavar="N",
        help="the scenes' seed (default: 1)")
    add("--hardware-scroll", action="store_true", help="let the driver scroll the panel")
    add("--command-us", type=ranged(float, 0, 1000), default=Setup.command_us, metavar="N",
        help="the price of a command, for the planner and the table (default: 5)")
    add("--color-bits", type=int, choices=(12, 16), default=Setup.color_bits,
        help="bits a pixel on the wire (default: 16)")

    add = parser.add_argument_group("in place of the table").add_mutually_exclusive_group() \
        .add_argument
    add("--csv", action="store_true",
        help="lines of scene,bus_us,instructions,worst_instructions,ram_bytes")
    add("--capture", type=Path, metavar="DIR",
        help="run on the host, and write the bus's bytes to DIR/SCENE.wire")
    add("--profile", metavar="SCENE",
        help="instructions by function and by line; examples/NAME is a whole game")
    add("--games", nargs="*", metavar="NAME",
        help="play the two whole games on RV32, or these examples, and list their slowest seconds")
    add("--host", action="store_true", help="time the scenes on this machine at 1920x1080")
    add("--flash", action="store_true", help="the flash that examples/hello takes, by file")
    add("--limits", action="store_true", help="measure everything, and list it against its limits")
    add("--check", action="store_true",
        help="fail if bytes or instructions are over 3%% above the recorded figures, "
             "a limit is missed, or a game is lost")
    add("--record", action="store_true",
        help="measure everything, and rewrite the record, the chart and the docs' tables")

    options = parser.parse_args()
    setup = Setup(options.seed, options.command_us, options.hardware_scroll, options.color_bits)
    is_whole = options.flash or options.limits or options.check or options.record
    if (is_whole or options.host) and setup != Setup():
        parser.error("--host, --flash, --limits, --check and --record choose their own settings")
    if (is_whole or options.profile) and options.scene:
        parser.error("--scene does not go with --profile, --flash, --limits, --check or --record")
    if options.more and (is_whole or options.host or options.profile or options.capture):
        parser.error("--more goes only with the table and --csv")
    if options.games is not None and (options.scene or options.more):
        parser.error("--games does not go with --scene or --more")
    if options.games == [] and setup != Setup():
        parser.error("--games chooses its own settings, unless it is given a name")
    return options, setup


def generated(figures: suite.Figures) -> dict[Path, str]:
    """What each file that shows the figures should hold."""
    files = {page: pages.filled(page.read_text(encoding="utf-8"), figures)
             for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
    return files | {suite.RECORD: suite.as_json(figures),
                    ROOT / "docs" / "images" / "benchmark.svg": chart(figures)}


def is_current(path: Path, text: str) -> bool:
    return path.exists() and path.read_text(encoding="utf-8") == text


def record() -> None:
    figures = suite.measure_all()
    figures.host, figures.host_times = programs.host_times()
    figures.games = games.measure_all()
    for path, text in generated(figures).items():
        if not is_current(path, text):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
            print(f"wrote {path.relative_to(ROOT)}")
    print(pages.limits(figures))
    print(*games.faults(figures.games), sep="\n")


def check() -> None:
    before = suite.recorded()
    now = suite.measure_all()
    print(pages.limits(now))
    if missed := pages.missed_limits(now):
        raise BenchError("\n".join(missed))
    faults = suite.regressions(now, before)
    faults += [f"{path.relative_to(ROOT)} does not show the recorded figures"
               for path, text in generated(before).items() if not is_current(path, text)]
    if faults:
        raise BenchError("\n".join([*faults, "If that is intended, run scripts/bench --record."]))
    print("No scene's bytes or instructions are over 3% above the record.")
    check_games()


def check_games() -> None:
    summaries = games.measure_all()
    print(games.tables(summaries))
    if faults := games.faults(summaries):
        raise BenchError("\n".join(faults))


def main() -> None:
    options, setup = parse()
    if options.capture is not None:
        programs.capture(options.capture, options.scene, setup)
    elif options.games:
        print(games.close_look(options.games, setup))
    elif options.games is not None:
        check_games()
    elif options.profile is not None and options.profile.startswith("examples/"):
        print(games.profile(Path(options.profile).name, setup))
    elif options.profile is not None:
        print(profile(options.profile, setup))
    elif options.host:
        print(pages.host(*programs.host_times(options.scene)))
    elif options.flash:
        files = programs.hello_flash()
        print(table(["File", "Bytes"], [*files.most_common(), ("all", sum(files.values()))]))
    elif options.limits:
        print(pages.limits(suite.measure_all()))
    elif options.check:
        check()
    elif options.record:
        record()
    else:
        program = programs.MORE if options.more else programs.STANDARD
        runs = programs.measure(options.scene or programs.scenes_of(program), setup)
        print(csv_lines(runs, setup) if options.csv else overview(runs, setup))


try:
    main()
except (BenchError, OSError) as error:
    sys.exit(f"daub: {error}")
except KeyboardInterrupt:
    sys.exit(130)
