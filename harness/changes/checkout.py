"""What git knows of the changes since a revision."""

import re
import subprocess
from pathlib import Path

from ..errors import OpgateError


class Checkout:
    def __init__(self, revision: str) -> None:
        """Around the current folder. Uncommitted and untracked files count as changed."""
        self._given, self.root = revision, Path()
        self.root = Path(self._git("rev-parse", "--show-toplevel").strip())
        commit = self._git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        # From where the two part, so that what has since come to the other branch does not count.
        self._base = self._git("merge-base", commit.strip(), "HEAD").strip()
        tracked = self._git("diff", "--name-only", "--no-renames", "-z", self._base)
        untracked = self._git("ls-files", "--others", "--exclude-standard", "-z")
        self.changed = list(filter(None, (tracked + untracked).split("\0")))

    def changed_lines(self, file: str) -> list[range]:
        """In the file as it is now. A deletion counts for the line before it."""
        patch = self._git("diff", "--unified=0", "--no-ext-diff", self._base, "--", file)
        hunks = re.findall(r"^@@ \S+ \+(\d+)(?:,(\d+))? @@", patch, re.MULTILINE)
        return [range(int(start), int(start) + max(int(count or 1), 1)) for start, count in hunks]

    def files_with(self, texts: list[str], folder: str) -> list[str]:
        patterns = [word for text in texts for word in ("-e", text)]
        found = self._git("grep", "-lzF", *patterns, "--", folder, is_a_search=True)
        return list(filter(None, found.split("\0")))

    def _git(self, *arguments: str, is_a_search: bool = False) -> str:
        try:
            done = subprocess.run(
                ["git", *arguments],
                cwd=self.root,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise OpgateError(f"--changed needs git: {error.strerror}") from None
        if done.returncode > is_a_search:  # a search that finds nothing gives 1
            cause = done.stderr.strip() or "it shares no history with HEAD; fetch more of it"
            raise OpgateError(f"--changed {self._given}: {cause}")
        return done.stdout
