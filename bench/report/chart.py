"""The chart of the docs: a small bar chart for each scene that moves, and one for RAM."""

from xml.etree import ElementTree

from model import PEERS, read_peers
from suite import Figures

COLUMNS = 3
PANEL_WIDTH, PANEL_HEIGHT = 300, 138
MARGIN, HEADER = 20, 66
LABEL_WIDTH, BAR_WIDTH, ROW = 88, 148, 19
INK, FAINT, BUS, CPU, PEER = "#1f2328", "#59636e", "#d9480f", "#f7a23b", "#b6bec7"


def _add(parent: ElementTree.Element, tag: str, text: str = "", **attributes: object) -> None:
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    ElementTree.SubElement(parent, tag, named).text = text or None


def _panel(svg: ElementTree.Element, place: int, title: str, parts: list[tuple[float, str]],
           peers: dict[str, int]) -> None:
    """`parts` are the lengths and colours of Daub's bar."""
    left = MARGIN + place % COLUMNS * PANEL_WIDTH
    top = HEADER + place // COLUMNS * PANEL_HEIGHT
    bars = {"Daub": parts} | {peer: [(peers[peer], PEER)] for peer in PEERS}
    totals = {name: sum(length for length, _ in bar) for name, bar in bars.items()}
    scale = BAR_WIDTH / max(totals.values())
    _add(svg, "text", title, x=left, y=top + 12, font_size=14, font_weight="bold", fill=INK)
    for row, (name, bar) in enumerate(bars.items()):
        y = top + 22 + row * ROW
        style = {"fill": INK, "font_weight": "bold"} if row == 0 else {"fill": FAINT}
        _add(svg, "text", name, x=left, y=y + 11, **style)
        x = float(left + LABEL_WIDTH)
        for length, color in bar:
            _add(svg, "rect", x=f"{x:.1f}", y=y, width=f"{length * scale:.1f}", height=14,
                 fill=color)
            x += length * scale
        _add(svg, "text", f"{totals[name]:,.0f}", x=f"{x + 5:.1f}", y=y + 11, **style)


def chart(figures: Figures) -> str:
    peers = read_peers()
    runs = {scene: figures.runs["default"][scene] for scene in figures.standard_scenes}
    moving = {scene: run for scene, run in runs.items() if run.bytes > 0}
    width = COLUMNS * PANEL_WIDTH + MARGIN
    height = HEADER + (len(moving) // COLUMNS + 1) * PANEL_HEIGHT
    svg = ElementTree.Element("svg", {
        "xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {width} {height}", "role": "img",
        "width": str(width), "height": str(height),
        "font-family": "Helvetica, Arial, sans-serif", "font-size": "12"})
    _add(svg, "title", "The cost of a frame in Daub and in four peers")
    _add(svg, "rect", width=width, height=height, rx=8, fill="white")
    _add(svg, "text", "The cost of a frame, in µs; shorter is better", x=MARGIN, y=28, font_size=17,
         font_weight="bold", fill=INK)
    _add(svg, "text", "A model, not a board: 40 MHz SPI, 5 µs a command, and 160 RV32 instructions "
         "a µs. Each scene has its own scale.", x=MARGIN, y=47, fill=FAINT)
    for x, label, color in ((width - 200, "Daub's bus", BUS), (width - 105, "Daub's CPU", CPU)):
        _add(svg, "rect", x=x, y=17, width=12, height=12, fill=color)
        _add(svg, "text", label, x=x + 17, y=27, fill=FAINT)

    for place, (scene, run) in enumerate(moving.items()):
        _panel(svg, place, scene, [(run.bus_us(), BUS), (run.cpu_us, CPU)], peers[scene])
    most_ram = max(run.ram for run in runs.values())
    _panel(svg, len(moving), "RAM in bytes: Daub's most, peers' least", [(most_ram, INK)],
           peers["ram"])
    ElementTree.indent(svg, "")
    return ElementTree.tostring(svg, encoding="unicode") + "\n"
