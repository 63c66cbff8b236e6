"""Finds spec files and loads them. Loading runs no code from a spec."""

import copy
import functools
import re
from collections.abc import Collection, Iterator, Sequence
from importlib import resources
from pathlib import Path
from typing import Any, get_args

from ..documents import Document, Place, Strict, read_document, settle_format
from ..errors import OpgateError, unknown_name
from .consistency import check_consistency
from .derivatives import derivative_clauses
from .families import fitted, inherited, with_family
from .model import Clause, Source, Spec
from .parts import joined, part_documents, refuse_lost_regions, whole_of
from .tails import tail_clauses

MAX_SPEC_BYTES = 256 * 1024
FORMAT = Spec.model_fields["format"].default
SUFFIXES = (".yaml", ".yml")
OUT_OF_SCOPE = "out-of-scope.yaml"

_FAMILIES = "families"
_OF_OPERANDS = ("range-ends", "equal-elements")
_API_NAME = re.compile(r"(paddle|torch|tensorflow|jax|scipy|numpy|mlx)(\.\w+)+")
_TODO = re.compile(r"\s*TODO\b", re.ASCII)


class _Sources(Strict):
    sources: dict[str, list[str]]


def bundled_dir() -> Path:
    return Path(str(resources.files("opgate.specs")))


def is_bundled(spec: Spec) -> bool:
    return spec.document.path.resolve().is_relative_to(bundled_dir().resolve())


def families_dir() -> Path:
    return bundled_dir() / _FAMILIES


def spec_files(folder: Path) -> list[Path]:
    """The specs in a folder. One that holds none stands for its folders, as ours does."""
    families = (inner for inner in _visible(folder) if inner.is_dir() and inner.name != _FAMILIES)
    files = _yaml_files(folder) or [path for family in families for path in _yaml_files(family)]
    return sorted(files, key=lambda path: path.name)


def _yaml_files(folder: Path) -> list[Path]:
    files = (path for path in _visible(folder) if path.suffix.lower() in SUFFIXES)
    return [path for path in files if path.name != OUT_OF_SCOPE]


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def load_spec(path: Path) -> Spec:
    document = read_document(path, MAX_SPEC_BYTES)
    _refuse_other_formats(document)
    _refuse_unfinished(document)
    _drop_editions(document.data)
    if not (isinstance(document.data, dict) and "parts" in document.data):
        return _validated(document, with_family(document, families))
    parts = {}
    for name, part in part_documents(inherited(document, families), part_templates()).items():
        removed = [key for key, one in part.data.get("clauses", {}).items() if one is None]
        try:
            parts[name] = _validated(part, _with_own_sources(fitted(part, {})))
        except OpgateError as error:
            raise OpgateError(f"{error} (in the part '{name}')" if name else str(error)) from None
        for key in removed:  # a shared clause has only now been added
            parts[name].clauses.pop(key, None)
    refuse_lost_regions(document, whole := joined(parts))
    return whole


def _validated(document: Document, whole: Document) -> Spec:
    spec = document.validate(Spec, _with_shared_clauses(whole))
    spec._document = document
    spec.clauses |= tail_clauses(spec)
    check_consistency(spec)
    return spec


def _with_own_sources(part: Document) -> Document:
    """A file's `sources` may name clauses that only some of its parts have."""
    data = part.data
    sets = [shared_clause_sets().get(str(name), {}) for name in data.get("use", [])]
    own = {name for clauses in (data.get("clauses", {}), *sets) for name in clauses}
    own |= {"structure"} if data.get("domain") else set()
    sources = part.validate(_Sources, {"sources": data.get("sources", {})}).sources
    data["sources"] = {key: [one for one in names if one in own] for key, names in sources.items()}
    for name in (name for names in data["sources"].values() for name in names):
        (data.get("clauses", {}).get(name) or {}).pop("source", None)
    return part


def find_spec_files(targets: Sequence[str | Path]) -> list[Path]:
    """The files that operator names, files and folders stand for; with none, all of ours."""
    bundled = {path.stem: path for path in spec_files(bundled_dir())}
    paths: list[Path] = [] if targets else list(bundled.values())
    for target in targets:
        path = Path(target)
        if target in bundled:
            paths.append(bundled[str(target)])
        elif str(target) in _folders(bundled) and not path.is_dir():
            paths += spec_files(bundled_dir() / target)
        elif path.is_dir():
            if not spec_files(path):
                raise OpgateError(f"{path}: holds no spec (no .yaml file)")
            paths += spec_files(path)
        elif _API_NAME.fullmatch(str(target)) and not path.exists() and path.suffix not in SUFFIXES:
            paths.append(_bound_to(str(target), bundled))
        elif path.suffix or len(path.parts) > 1:
            paths.append(_where_it_is_now(path, bundled))
        else:
            raise OpgateError(unknown_name("operator", target, [*bundled, *_folders(bundled)]))
    return list({path.resolve(): path for path in paths}.values())


def _bound_to(function: str, bundled: dict[str, Path]) -> Path:
    """The spec of a framework's function, such as paddle.nn.functional.silu."""
    binding = re.compile(rf"^ +\w+: (\{{call: )?\"?{re.escape(function)}(?![\w.])", re.MULTILINE)
    found = [op for op, path in bundled.items() if binding.search(path.read_text("utf-8"))]
    last = function.rpartition(".")[2]
    if not found and last not in bundled:
        raise OpgateError(f"{function}: {unknown_name('operator', last, bundled)}")
    return bundled[last if last in found or not found else found[0]]


def _folders(bundled: dict[str, Path]) -> set[str]:
    return {path.parent.name for path in bundled.values()}


def _where_it_is_now(path: Path, bundled: dict[str, Path]) -> Path:
    """`specs/digamma.yaml` still names the bundled spec, which lies in its family's folder."""
    is_ours = not path.exists() and path.parent.resolve() == bundled_dir().resolve()
    return bundled.get(path.stem, path) if is_ours else path


def find_specs(targets: Sequence[str | Path]) -> list[Spec]:
    specs: dict[str, Spec] = {}
    of_parts = [_part_named(target) for target in targets]
    plain = [target for target, part in zip(targets, of_parts, strict=True) if not part]
    found = list(map(load_spec, find_spec_files(plain))) if plain or not targets else []
    for op in dict.fromkeys(part.op for part in of_parts if part):
        named = {part.part: part for part in of_parts if part and part.op == op}
        found.append(whole_of(list(named.values())))
    for spec in found:
        if specs.setdefault(spec.op, spec) is not spec:
            raise spec.error(("op",), f"'{spec.op}' is also in {specs[spec.op].document.path}")
    return list(specs.values())


def find_spec(target: str | Path) -> Spec:
    """For a command that makes calls of one kind: a function, or one part of a class."""
    first, *others = find_specs([target])
    if others:
        raise OpgateError(f"{target}: holds several specs; name one")
    part, *more = first.all_parts
    if part.part and more:
        names = ", ".join(f"{target}.{one.part}" for one in first.all_parts)
        raise OpgateError(f"{target}: has several parts; name one of {names}")
    return part


def find_steady_spec(target: str | Path) -> Spec:
    """For a command that needs one right answer to each call."""
    if (spec := find_spec(target)).draws:
        raise OpgateError(f"{spec.full_name} is random, so only check and strength take it")
    return spec


def _part_named(target: str | Path) -> Spec | None:
    """For `Geometric.mean`, or `my.yaml.mean`."""
    stem, _, name = str(target).rpartition(".")
    if not stem or Path(target).exists() or f".{name.lower()}" in SUFFIXES:
        return None
    if not (Path(stem).is_file() or any(one.stem == stem for one in spec_files(bundled_dir()))):
        return None
    parts = {part.part: part for part in load_spec(find_spec_files([stem])[0]).all_parts}
    if name not in parts:
        raise OpgateError(f"{stem}: {unknown_name('part', name, set(parts) - {''})}")
    return parts[name]


def shared_clause_sets() -> dict[str, dict[str, Any]]:
    return _shared("clause-sets")


def families() -> dict[str, dict[str, Any]]:
    return _shared("families")


def part_templates() -> dict[str, dict[str, Any]]:
    return _shared("parts")


@functools.cache
def shared_files() -> dict[str, dict[str, dict[str, Any]]]:
    """By name. Each holds all that one kind of operator shares."""
    files = spec_files(families_dir())
    return {path.name: read_document(path, MAX_SPEC_BYTES).data for path in files}


@functools.cache
def _shared(section: str) -> dict[str, dict[str, Any]]:
    sections = (data.get(section, {}) for data in shared_files().values())
    return {name: one for entries in sections for name, one in entries.items()}


def _refuse_other_formats(document: Document) -> None:
    if isinstance(document.data, dict) and "format" in document.data:
        try:
            settle_format(document.data, FORMAT)
        except ValueError as error:
            raise document.error(("format",), str(error)) from None


def _drop_editions(data: Any) -> None:
    """Format 1 allows `since` in a spec, a part, a clause or a region. It means nothing."""
    if not isinstance(data, dict):
        return
    if "since" not in str(data.get("signature")):  # or it is a parameter
        groups = (data.get(key) for key in ("clauses", "regions", "parts"))
        for entries in (one for one in groups if isinstance(one, dict)):
            for entry in entries.values():
                _drop_editions(entry)
    data.pop("since", None)


def _refuse_unfinished(document: Document) -> None:
    todos = sorted(_todos(document.data, ()), key=lambda todo: document.lines.get(todo[0], 0))
    if todos:
        count = "1 thing is" if len(todos) == 1 else f"{len(todos)} things are"
        lines = "".join(f"\n  {document.error(place, text)}" for place, text in todos)
        raise OpgateError(f"{document.path}: {count} left to do in this draft:{lines}")


def _todos(value: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _todos(inner, (*place, step))
    elif isinstance(value, str) and _TODO.match(value):
        yield place, " ".join(value.split())


def _with_sources(document: Document) -> Any:
    """`sources: {Tests: [graph]}` stands for `graph: {source: rfc, section: Tests}`."""
    data = document.data
    if not isinstance(data, dict) or not isinstance(data.get("clauses", {}), dict):
        return data
    clauses = dict(data.get("clauses", {}))
    for source, names in document.validate(
        _Sources, {"sources": data.get("sources", {})}
    ).sources.items():
        keys = (
            {"source": source}
            if source in get_args(Source)
            else {"source": "rfc", "section": source}
        )
        for index, name in enumerate(names):
            clause = clauses.get(name, {})
            if not isinstance(clause, dict) or "source" in clause:
                raise document.error(("sources", source, index), f"'{name}' has a source already")
            clauses[name] = keys | clause
            for place in (("clauses",), ("clauses", name), ("clauses", name, "section")):
                document.lines.setdefault(place, document.lines.get(("sources", source), 1))
    return data | {"clauses": clauses} if clauses else data


def _with_shared_clauses(document: Document) -> Any:
    data = _with_sources(document)
    if not isinstance(data, dict):
        return data
    own, use = data.get("clauses", {}), data.get("use", [])
    if not isinstance(own, dict) or not isinstance(use, list):
        return data
    sets = shared_clause_sets()
    shared: dict[str, Any] = {}
    for index, name in enumerate(use):
        if str(name) not in sets:
            raise document.error(("use", index), unknown_name("clause set", name, sets))
        shared |= copy.deepcopy(sets[name])
        # What is wrong with a shared clause is blamed on the line that brought it in.
        line = document.lines.get(("use", index), 1)
        for place in (("clauses",), *(("clauses", clause) for clause in sets[name])):
            document.lines.setdefault(place, line)
    if data.get("domain") is not None:
        merged = [
            shared.get(name, {}) | own.get(name, {})
            for name in shared | own
            if isinstance(own.get(name, {}), dict)
        ]
        shared |= _domain_clauses(data, merged)
        shared |= derivative_clauses(data, merged, sets["derivatives"])
    clauses = dict(shared)
    for name, clause in own.items():
        if isinstance(clause, dict) and data.keys() <= Spec.model_fields.keys():
            _refuse_lost_override(document, name, clause, shared)
        clauses[name] = shared.get(name, {}) | clause if isinstance(clause, dict) else clause
    return data | {"clauses": clauses}


def _domain_clauses(data: dict[str, Any], others: list[Any]) -> dict[str, Any]:
    """Those for which this domain has cases."""
    clauses = copy.deepcopy(shared_clause_sets()["domain"])
    domain = data["domain"] if isinstance(data["domain"], dict) else {}
    tensors = data.get("tensors")
    if data.get("kind") != "array":
        # Only for whole arrays do the frameworks have conventions of their own about shapes.
        clauses["structure"]["source"] = clauses["structure-gradient"]["source"] = "math"
    if not any(one.get("check") == "gradient" and not one.get("optional") for one in others):
        del clauses["structure-gradient"], clauses["ways-gradient"]
    del clauses["range-ends" if data.get("kind") == "elementwise" else "equal-elements"]
    if data.get("draws") or data.get("call"):  # its tensors are no plain operands
        clauses = {k: one for k, one in clauses.items() if k not in _OF_OPERANDS}
    if not domain.get("scalars"):
        del clauses["python-numbers"]
    if data.get("kind") == "elementwise" and isinstance(tensors, list | dict) and len(tensors) < 2:
        del clauses["meaningless-calls"]
        if not domain.get("where"):
            del clauses["illegal-calls"]
    return clauses


def _refuse_lost_override(
    document: Document, name: str, clause: dict[str, Any], shared: Collection[str]
) -> None:
    """A clause with no `says` was meant to override a shared one."""
    if name in shared or "says" in clause or not clause.keys() <= Clause.model_fields.keys():
        return
    message = "'says' is missing"
    if homes := [home for home, clauses in shared_clause_sets().items() if name in clauses]:
        message += f"; to override the shared clause, add {' or '.join(homes)} to 'use'"
    elif shared:
        message += f", or this is an {unknown_name('shared clause', name, shared)}"
    raise document.error(("clauses", name), message)
