"""The names that an RFC says it is about."""

import re
from dataclasses import dataclass

from .outline import Block, Part
from .statements import PATH, is_competitor, last_name, tidy_path

MAX_SUBJECTS = 64

_NAME_ROW = re.compile(r"\|? *+API ?(?:名称|name)[^|]*+\|([^|]*+)", re.IGNORECASE)
_FILLER = re.compile(
    r"apis?|paddle(?:paddle)?|design|doc|document|documentation|for|and|of|the|an?|to|in|with|rfc"
    r"|new|name|add(?:ing)?|proposal|op|operators?|tensor|sparse|inplace|title|md|no",
    re.IGNORECASE,
)


def stem(path: str) -> str:
    """What `PixelShuffle`, `pixel_shuffle` and `Tensor.pixel_shuffle_` have in common."""
    return last_name(path).replace("_", "").lower()


@dataclass(frozen=True)
class Subjects:
    headline: list[str]
    """From the title and the table under it."""
    lines: list[list[str]]
    """The same names, by the line that they share."""
    stems: frozenset[str]
    """Of the headline and the file's name."""
    goal_stems: frozenset[str]
    """Of Paddle's names in the overview, which also mentions APIs that exist."""

    def includes(self, path: str) -> bool:
        return stem(path) in self.stems

    def resembles(self, path: str) -> bool:
        """True for `lp_pool1d` in an RFC on `LPPool`."""
        name = stem(path)
        return name in self.stems or re.sub(r"\dd?$", "", name) in self.stems


def paths_in(text: str) -> list[str]:
    paths = (tidy_path(path) for path in re.findall(PATH, text) if len(path) <= 200)
    return [path for path in paths if not is_competitor(path) and stem(path)]


def find_subjects(blocks: list[Block], file_name: str) -> Subjects:
    title = next((block for block in blocks if block.kind == "heading"), None)
    texts = [title.text] if title and title.part is Part.OTHER else []
    for block in blocks[:40]:
        texts += [row[1] for line in block.text.split("\n") if (row := _NAME_ROW.match(line))]
    words = [
        path for text in texts for path in paths_in(text[:2000]) if not _FILLER.fullmatch(path)
    ]
    headline = list(dict.fromkeys(words))[:MAX_SUBJECTS]
    topic = file_name.removesuffix(".md").rpartition("for_")[2]
    from_file = re.split(r"&|_and_", re.sub(r"^(?:paddle_|sparse_|nn_)+", "", topic))
    goals = (block.text for block in blocks if block.part is Part.OVERVIEW)
    return Subjects(
        headline,
        [paths_in(text[:2000]) for text in texts[:MAX_SUBJECTS]],
        frozenset(filter(None, map(stem, [*headline, *from_file]))),
        frozenset(stem(path) for text in goals for path in paths_in(text) if "." in path),
    )
