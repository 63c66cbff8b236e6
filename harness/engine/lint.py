"""Finds what is wrong with a spec, or missing from it, without running any code of the user's."""

import ast
from dataclasses import dataclass, field
from pathlib import Path

from ..cases.plan import Plan
from ..drafting.drift import find_drift
from ..drafting.proposal import read_rfc
from ..errors import OpgateError, unknown_name
from ..files import read_text
from ..impls.implementation import parse_implementation
from ..impls.process import Unavailable
from ..oracle.source import locate_oracle
from ..spec.loader import load_spec
from ..spec.model import Spec
from .narrowness import gaps_in
from .runner import Runner

MAX_ORACLE_BYTES = 1024 * 1024


@dataclass
class Lint:
    """One spec file's problems. Each message begins with its file and line."""

    errors: list[str] = field(default_factory=list)
    drift: list[str] = field(default_factory=list)
    explained: list[str] = field(default_factory=list)
    """Departures from the RFC that the spec's `readings` account for."""
    gaps: list[str] = field(default_factory=list)
    """What Paddle accepts, and the spec neither covers nor excludes."""
    spec: Spec | None = None


def lint_specs(paths: list[Path], rfc_dir: Path | None) -> list[Lint]:
    if rfc_dir is not None and not rfc_dir.is_dir():
        raise OpgateError(f"--rfc-dir: there is no folder {rfc_dir}")
    seen: dict[str, Path] = {}
    return [_lint(path, rfc_dir, seen) for path in paths]


def compare_with_paddle(lints: list[Lint]) -> str | None:
    """Fills in their gaps, or says why Paddle cannot run here."""
    valid = [(one, one.spec) for one in lints if one.spec and not one.errors]
    with Runner() as runner:
        worker = runner.worker(parse_implementation("paddle"))
        for lint, spec in (one for one in valid if "paddle" in one[1].all_parts[0].bindings):
            try:
                gaps = gaps_in(spec, worker)
            except Unavailable as reason:
                return str(reason)
            for key, what in gaps.items():
                if not {key, key.partition("=")[0]} & spec.excludes.keys():
                    message = f"Paddle takes {what}; cover that, or give '{key}' in 'excludes'"
                    lint.gaps.append(str(spec.error(("bindings", "paddle"), message)))
    return None


def _lint(path: Path, rfc_dir: Path | None, seen: dict[str, Path]) -> Lint:
    try:
        spec = load_spec(path)
    except OpgateError as error:
        return Lint([str(error)])
    lint = Lint(spec=spec)
    if seen.setdefault(spec.op, path) != path:
        lint.errors.append(str(spec.error(("op",), f"'{spec.op}' is also in {seen[spec.op]}")))
    for check in (_check_oracle, _check_cases):
        try:
            for part in spec.all_parts:
                check(part)
        except OpgateError as error:
            lint.errors.append(str(error))
    if rfc_dir is not None and spec.rfc:
        _compare(spec, rfc_dir / spec.rfc, lint)
        for name in spec.also_rfcs:
            if not (rfc_dir / name).is_file():
                lint.drift.append(str(spec.error(("also_rfcs",), _absence(rfc_dir / name))))
    return lint


def _check_cases(spec: Spec) -> None:
    checked: set[str] = set()
    for dtype in dict.fromkeys(name for names in spec.dtypes.values() for name in names):
        try:
            plan = Plan(spec, dtype, seed=0, effort="quick")
            for name, clause in plan.clauses.items():
                # The domain's cases take long to derive, and are alike in every dtype.
                if not (clause.derived and name in checked):
                    plan.cases(name, graph=False)
                    checked.add(name)
        except OpgateError as error:
            raise OpgateError(f"{error} (for {dtype})") from None
    for name in spec.clauses:
        if name not in checked and not spec.clauses[name].optional:
            raise spec.error(("clauses", name), "has no case in any of the spec's dtypes")


def _check_oracle(spec: Spec) -> None:
    # The file is only parsed, so it needs no --oracle.
    source = locate_oracle(spec, [spec.document.path.parent / spec.oracle.rpartition(":")[0]])
    defined = _top_level_names(source.file)
    if source.function not in defined and "*" not in defined:
        functions = [name for name, node in defined.items() if node and not name.startswith("_")]
        problem = unknown_name("function", source.function, functions) if functions else "is empty"
        raise spec.error(("oracle",), f"{source.file.name}: {problem}")
    parameters = spec.operands
    _check_takes(spec, defined.get(source.function), ["m"], parameters)
    _check_takes(spec, defined.get(f"{source.function}_grad"), ["m", "grad_out"], parameters)


def _top_level_names(file: Path) -> dict[str, ast.FunctionDef | None]:
    """What a module binds, each with its definition if that shows its parameters."""
    try:
        module = ast.parse(read_text(file, MAX_ORACLE_BYTES))
    except SyntaxError as error:
        raise OpgateError(f"{file}:{error.lineno or 1}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise OpgateError(f"{file}: cannot be parsed: {error}") from None
    names: dict[str, ast.FunctionDef | None] = {}
    for statement in module.body:
        if isinstance(statement, ast.FunctionDef):
            names[statement.name] = statement
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names[node.id] = None
            elif isinstance(node, ast.alias):
                names[node.asname or node.name] = None
            elif isinstance(node, ast.FunctionDef):
                names[node.name] = None
    return names


def _check_takes(
    spec: Spec, function: ast.FunctionDef | None, leading: list[str], parameters: list[str]
) -> None:
    if function is None or function.decorator_list or function.args.kwarg:
        return
    arguments = function.args
    positional = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
    by_name = {*positional[len(leading) :], *(argument.arg for argument in arguments.kwonlyargs)}
    required = set(positional[len(leading) : len(positional) - len(arguments.defaults)])
    if not required <= set(parameters) <= by_name:
        raise spec.error(
            ("oracle",),
            f"{function.name} takes ({', '.join(positional)}), "
            f"but is called with ({', '.join([*leading, *parameters])})",
        )


def _absence(rfc: Path) -> str:
    others = [path.name for path in rfc.parent.glob("*.md")]
    problem = unknown_name("RFC", rfc.name, others) if others else "holds no RFC"
    return f"in {rfc.parent.absolute()}: {problem}"


def _compare(spec: Spec, rfc: Path, lint: Lint) -> None:
    if not rfc.is_file():
        lint.drift.append(str(spec.error(("rfc",), _absence(rfc))))
        return
    try:
        proposal = read_rfc(rfc)
    except OpgateError as error:
        lint.errors.append(str(error))
        return
    for drift in find_drift(spec, proposal):
        messages = lint.explained if drift.is_explained_in(spec) else lint.drift
        messages.append(str(spec.error(drift.place, drift.message)))
