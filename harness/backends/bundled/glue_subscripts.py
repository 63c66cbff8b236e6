"""Glue for indexing, which a binding cannot write."""

from typing import Any


def subscript(key: str, index: Any) -> Any:
    """From what stands in the brackets, such as `1:, ..., None, index`."""

    def item(text: str) -> Any:
        named = {"...": ..., "None": None, "index": index, "": None}
        if ":" in text:
            return slice(*map(item, text.split(":")))
        return named[text] if text in named else int(text)

    return tuple(item(text.strip()) for text in key.split(","))


def item_of(x: Any, index: Any, key: str) -> Any:
    return x[subscript(key, index)]


def with_item_set(x: Any, index: Any, value: Any, key: str) -> Any:
    """A copy, since a tensor that needs a gradient cannot be written to."""
    if hasattr(x, "at"):
        return x.at[subscript(key, index)].set(value)
    copy = x.clone() if hasattr(x, "clone") else x.copy()
    copy[subscript(key, index)] = value
    return copy
