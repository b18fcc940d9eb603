"""PlatformIO runs this before it builds a project of scripts/new, to convert the project's art."""

import subprocess
from pathlib import Path

from SCons.Script import DefaultEnvironment  # type: ignore[import]

env = DefaultEnvironment()
project = Path(env["PROJECT_DIR"])

if subprocess.call(["bash", project / "lib/daub/scripts/project", "art", project]) != 0:
    env.Exit(1)
env.Append(CPPPATH=[env.Dir("#build/desktop/game_assets")])
