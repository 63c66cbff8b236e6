"""Prints each required dependency pinned to the lower bound that pyproject.toml declares."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads(Path(sys.argv[1]).read_text("utf-8"))["project"]
for requirement in project["dependencies"]:
    if not re.fullmatch(r"[\w.-]+>=[\d.]+", requirement):
        sys.exit(f"{sys.argv[1]}: '{requirement}' is not of the form NAME>=VERSION")
    print(requirement.replace(">=", "=="))
