"""The benchmark's arithmetic, and the check that guards its record."""

import unittest
from dataclasses import replace

import games
import pages
import suite
from model import Run, Setup
from tables import csv_lines

RUN = Run(width=100, height=50, frames=10, bytes=10_000, commands=30, instructions=160_000,
          waited=16_000, damaged_pixels=0, sent_pixels=0, worst_instructions=20_000,
          worst_bus_ns=2_017_200, slots=3, screen_ram=1000, driver_ram=200, scene_ram=30, stack=4)


def figures_of(**runs: Run) -> suite.Figures:
    return suite.Figures({name: runs for name in suite.SETUPS}, hello_flash=0)


class Model(unittest.TestCase):
    def test_a_frame_costs_its_bytes_commands_and_instructions(self) -> None:
        self.assertAlmostEqual(RUN.cost_us(), 200 + 15 + 100)
        self.assertAlmostEqual(RUN.cost_us(20), 200 + 60 + 100)
        self.assertAlmostEqual(RUN.elapsed_us, 110)

    def test_a_full_screen_is_its_pixels_and_three_commands(self) -> None:
        self.assertAlmostEqual(RUN.worst_against_full_screen(Setup()), 1)

    def test_csv_has_a_line_for_each_scene_and_counts_all_ram(self) -> None:
        self.assertEqual(csv_lines({"a": RUN}, Setup(command_us=1)), "a,203,16000,20000,1234")


class Check(unittest.TestCase):
    def faults(self, **runs: Run) -> str:
        return "\n".join(suite.regressions(figures_of(**runs), figures_of(a=RUN)))

    def test_passes_growth_of_three_percent_and_any_fall(self) -> None:
        self.assertEqual(self.faults(a=replace(RUN, bytes=10_300, instructions=1)), "")

    def test_fails_on_more_bytes_or_instructions(self) -> None:
        self.assertIn("a (default): bytes grew", self.faults(a=replace(RUN, bytes=10_301)))
        self.assertIn("a (scroll): instructions", self.faults(a=replace(RUN, instructions=165_000)))

    def test_fails_on_a_scene_that_is_new_or_gone(self) -> None:
        self.assertIn("b (default) has no recorded figures", self.faults(a=RUN, b=RUN))
        self.assertIn("a (default) is recorded but gone", self.faults())


class Pages(unittest.TestCase):
    def test_only_what_lies_between_the_comments_is_rewritten(self) -> None:
        figures = suite.Figures({}, 0, "Some CPU", {"a": [40, 1234, 5]})
        page = pages.filled("Top\n<!-- bench:host -->\nstale\n<!-- /bench -->\nEnd\n", figures)
        self.assertRegex(page, r"(?s)\ATop\n<!-- bench:host -->\n\| Scene.*1,234.*End\n\Z")
        self.assertNotIn("stale", page)
        self.assertEqual(pages.filled(page, figures), page)


class Games(unittest.TestCase):
    FINE = {"frames": 100, "p95": 16_666, "won": 1, "saves": 1, "complaints": 0, "game_ram": 40_000,
            "engine_ram": 4000, "driver_ram": 2000, "speaker_ram": 1000, "stack": 999}

    def faults(self, **changes: int) -> str:
        return "\n".join(games.faults({"`shooter`": self.FINE | changes}))

    def test_a_frame_lasts_for_its_instructions_and_waits_and_the_first_is_left_out(self) -> None:
        lines = ["frame 0 9000 9000 5 1 0", "log won", "frame 1 1600 320 5 1 0"]
        self.assertEqual([frame.us for frame in games.frames_in(lines)], [12])

    def test_the_95th_percentile_allows_five_slow_frames_in_a_hundred(self) -> None:
        self.assertEqual(games.percentile([9] * 5 + [1] * 95, 95), 1)
        self.assertEqual(games.percentile([9] * 6 + [1] * 94, 95), 9)

    def test_passes_a_game_that_is_just_inside_its_limits(self) -> None:
        self.assertEqual(self.faults(), "")

    def test_fails_a_game_that_is_just_outside_any(self) -> None:
        self.assertIn("under 60", self.faults(p95=16_667))
        self.assertIn("under 60", self.faults(frames=0, p95=0))
        self.assertIn("48,000 bytes", self.faults(stack=1000))
        self.assertIn("did not win", self.faults(won=0))
        self.assertIn("saved nothing", self.faults(saves=0))
        self.assertIn("warning", self.faults(complaints=1))


if __name__ == "__main__":
    unittest.main()
