"""What a function's docstring, in Paddle's style, says that each parameter takes."""

import re

TENSOR, LIST, NUMBER = "tensor", "list", "number"
_KINDS = {TENSOR: "tensor|variable", LIST: "list|tuple|sequence", NUMBER: "int|float|scalar|number"}
_SECTION = re.compile(r"^\s*(?:Args|Parameters):\s*$(.*?)(?=^\s*[A-Z][\w ]*:\s*$|\Z)", re.M | re.S)
_ENTRY = re.compile(r"^\s*(\w+)\s*\(([^:\n]*)\)\s*:", re.M)
_QUOTED = re.compile(r"""['"`]+([A-Za-z][\w-]*)['"`]+""")


def documented_forms(docstring: str) -> dict[str, list[str]]:
    """By parameter: the kinds of argument, and then the strings that are named for it."""
    section = _SECTION.search(docstring)
    _, *pieces = _ENTRY.split(section[1] if section else "")
    names, forms = pieces[::3], {}
    for name, types, text in zip(names, pieces[1::3], pieces[2::3], strict=True):
        # The int of `list[int]` or `list of int` is no form of its own.
        outer = re.sub(r"\[[^]]*\]|\([^)]*\)|\bof \w+", "", types)
        forms[name] = [
            k for k, words in _KINDS.items() if re.search(rf"\b({words})s?\b", outer, re.I)
        ]
        if re.search(r"\bstr(ing)?\b", outer):
            quoted = (one for one in _QUOTED.finditer(text) if re.search("['\"]", one[0]))
            forms[name] += dict.fromkeys(one[1] for one in quoted if one[1] not in names)
    # One entry may speak of another's strings: of all of them, or of some beside its name.
    words = {n: {*re.findall(r"\w+", text)} for n, text in zip(names, pieces[2::3], strict=True)}
    for name, own in forms.items():
        spoken_of: set[str] = set()
        for other in forms.keys() - {name}:
            strings = {*forms[other]} - {*_KINDS}
            if strings < {*own} or (other in words[name] and name not in words[other]):
                spoken_of |= strings
        forms[name] = [form for form in own if form not in spoken_of]
    return forms
