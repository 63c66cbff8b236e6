"""Decides which APIs an RFC proposes, and which of its statements is each one's signature."""

import itertools
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from .outline import Block, Part
from .parameters import MAX_PARAMETERS, Description, Parameter, descriptions
from .statements import Statement, find_statements, is_method_path, last_name
from .subjects import Subjects, paths_in, stem

MAX_APIS = 64

_CITES = re.compile(
    r"参考|参照|类似|已有|现有|使用|调用(?!路径|方式|形式)|利用|通过|对比|相当于|等价|例如|similar|existing|\blike\b"
    r"|\bus(?:es?|ing)\b|\bcalls?\b|\bsee\b|e\.g\.|example",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(r"设计为|添加|新增|增加|定义|签名|\badds?\b|\bpropose", re.IGNORECASE)
_STANDS_ALONE = re.compile(r"(?:^|[:)] *+|API|接口|函数|为|\bis)(?:[和及与或]|以及|and|or)?$")
_MAX_DESCRIPTIONS = 4 * MAX_PARAMETERS
_PROMISING = (Part.INTERFACE, Part.DESIGN, Part.KERNEL, Part.OVERVIEW, Part.OTHER)


class TooManyApis(Exception):
    pass


@dataclass(frozen=True)
class Api:
    name: str
    path: str
    """As in `paddle.linalg.corrcoef`, where the RFC gives that."""
    signature: Statement | None
    """None where the RFC only names the API."""
    parameters: tuple[Parameter, ...]
    """The signature's, with the types and defaults that only the RFC's prose gives."""
    restatements: tuple[Statement, ...]
    """Its other signatures, with those of the method and in-place forms."""
    method: Block | None
    """Where the RFC promises the Tensor method."""
    inplace: Block | None
    blocks: list[Block]
    """The RFC without the passages about its other APIs."""
    described: dict[str, Description]


def find_apis(blocks: list[Block], subjects: Subjects) -> list[Api]:
    statements = [_named(statement, subjects) for statement in find_statements(blocks)]
    mentions = [
        (path, block)
        for block in blocks
        if block.part in _PROMISING
        for path in paths_in(block.text)
    ]
    by_name = _by_name(_proposed(statements, subjects), {path for path, _ in mentions})
    names = _api_names(list(by_name), subjects, [path for path, _ in mentions])
    passages = _passages(blocks, names)
    return [_api(name, by_name, subjects, mentions, passages[name]) for name in names]


def _named(statement: Statement, subjects: Subjects) -> Statement:
    """A constructor shown without its class is that of the RFC's only class."""
    classes = {name for name in map(last_name, subjects.headline) if name[0].isupper()}
    if statement.name == "__init__" and len(classes) == 1:
        return replace(statement, path=classes.pop())
    return statement


def _proposed(statements: list[Statement], subjects: Subjects) -> list[Statement]:
    def is_proposed(statement: Statement) -> bool:
        path, form = statement.path, statement.form
        in_paddle = path.lower().startswith(("paddle.", "tensor."))
        if statement.part not in _PROMISING:
            return in_paddle and path in subjects.headline and form == "signature"
        if subjects.includes(path):
            # Elsewhere a bare `erf(x)` is a formula.
            has_default = any(parameter.default for parameter in statement.parameters)
            is_plain = form in ("signature", "example") and "." not in path and not has_default
            return statement.part is Part.INTERFACE or not is_plain
        if form not in ("signature", "definition") or _is_cited(statement):
            return False
        if statement.part is Part.INTERFACE and in_paddle:
            is_member = path.count(".") > 1 and _of_class(path) and not is_method_path(path)
            return not is_member and (stem(path) in subjects.goal_stems or _is_stated(statement))
        is_outermost = form == "definition" and not statement.lead.startswith("    ")
        is_function = not statement.is_method and (is_outermost or in_paddle)
        if statement.part is Part.INTERFACE:
            is_goal = stem(path) in subjects.goal_stems and not statement.is_method
            return is_function or is_goal or subjects.resembles(path)
        if in_paddle and _INTRODUCES.search(statement.lead[-20:]):
            return True
        is_goal = stem(path) in subjects.goal_stems and form == "definition"
        return is_function and (is_goal or subjects.resembles(path))

    public = [
        statement
        for statement in statements
        if not re.search(r"^_|Kernel$|Functor$|InferMeta$|_grad$|^Test|^test_", statement.name)
        or (subjects.includes(statement.path) and statement.name[0] != "_")
    ]
    # With no name to go by, whatever the section on parameters states is the proposal.
    return list(filter(is_proposed, public)) or [
        statement
        for statement in public
        if statement.form in ("signature", "definition")
        and statement.part in (Part.INTERFACE, Part.DESIGN)
        and not (_is_cited(statement) or statement.is_method or subjects.headline)
        and (statement.part is Part.INTERFACE or statement.path.startswith("paddle."))
    ]


def _by_name(statements: list[Statement], paths: set[str]) -> dict[str, list[Statement]]:
    by_name: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        by_name[statement.name].append(statement)
    # `paddle.distribution.gamma(rate)` and a bare `class Gamma` are one API, spelt two ways.
    placed = {last_name(path) for path in paths if "." in path}
    for name in [name for name in by_name if name not in placed and not name.islower()]:
        lower = by_name.get(name.lower(), [])
        if any("." in other.path and "functional" not in other.path for other in lower):
            lower += by_name.pop(name)
    return by_name


def _is_cited(statement: Statement) -> bool:
    clause = re.split(r"[,;。]", statement.lead)[-1]
    return bool(_CITES.search(clause)) and not _INTRODUCES.search(clause)


def _is_stated(statement: Statement) -> bool:
    """Whether it is put forward, rather than used in passing in a sentence."""
    lead = statement.lead.strip(" ,、>*+-.0123456789")
    introduced = _STANDS_ALONE.search(lead) or _INTRODUCES.search(lead[-20:])
    return bool(introduced and (statement.parameters or statement.name[0].isupper()))


def _of_class(path: str) -> bool:
    return path.split(".")[-2][0].isupper()


def _api_names(stated: list[str], subjects: Subjects, mentioned: list[str]) -> list[str]:
    names = list(stated)
    # A headline name without a signature counts if the text bears it out: titles get copied.
    dotted = [path for path in subjects.headline if "." in path]
    for path in dotted or ([] if stated else subjects.headline):
        name = last_name(path)
        is_borne_out = sum(last_name(other) == name for other in mentioned) > 2 or any(
            path in line and not set(stated).isdisjoint(map(last_name, line))
            for line in subjects.lines
        )
        if (is_borne_out or not names) and name.lower() not in map(str.lower, names):
            names.append(name)
    # `add_` is a form of `add`, unless the RFC is about the in-place form alone.
    in_place = {f"{name}_" for name in names}
    names = [name for name in names if name not in in_place]
    if len(names) > MAX_APIS:
        raise TooManyApis(f"proposes {len(names):,} APIs, past the limit of {MAX_APIS}")
    return names


def _passages(blocks: list[Block], names: list[str]) -> dict[str, list[Block]]:
    """A block is about the APIs last named in its section; before any is named, about all."""
    passages: dict[str, list[Block]] = {name: [] for name in names}
    about, section = names, ""
    for block in blocks:
        if block.section != section:
            about, section = names, block.section
        words = {last_name(path) for path in paths_in(block.text)}
        named = [name for name in names if name in words or f"{name}_" in words]
        about = named or about
        for name in about:
            passages[name].append(block)
    return passages


def _api(
    name: str,
    by_name: dict[str, list[Statement]],
    subjects: Subjects,
    mentions: list[tuple[str, Block]],
    blocks: list[Block],
) -> Api:
    forms = (name, f"{name}_")
    own = list(dict.fromkeys(mention for mention in mentions if last_name(mention[0]) in forms))
    candidates = list(by_name.get(name, []))
    described: dict[str, Description] = {}
    for part in (Part.INTERFACE, Part.DESIGN):
        inside = [block for block in blocks if block.part is part]
        entries = list(itertools.islice(descriptions(inside), _MAX_DESCRIPTIONS))
        candidates += _parameter_list(name, entries, inside)
        # A line of a signature can pass for a description, so one that states a type counts first.
        ranked = sorted(entries, key=lambda entry: not entry.parameter.type)
        described = {entry.parameter.name: entry for entry in reversed(ranked)} | described
    signature = _best(candidates, subjects)
    paths = [signature.path] if signature else []
    paths += [*subjects.headline, *(path for path, _ in own)]
    functions = (
        path
        for path in paths
        if last_name(path) == name and path.startswith("paddle.") and not is_method_path(path)
    )
    own.sort(key=lambda mention: mention[1].part is not Part.INTERFACE)
    methods = (
        block for path, block in own if is_method_path(path) or f"[Tensor.]{name}" in block.text
    )
    return Api(
        name=name,
        path=next(functions, next((path for path in paths if last_name(path) == name), name)),
        signature=signature,
        parameters=tuple(_completed(p, described) for p in signature.parameters)
        if signature
        else (),
        restatements=tuple(
            statement
            for statement in (*by_name.get(name, []), *by_name.get(f"{name}_", []))
            if statement is not signature and _rank(statement) <= 2 and not _is_cited(statement)
        ),
        method=next(methods, None),
        inplace=next((block for path, block in own if path.endswith("_")), None),
        blocks=blocks,
        described=described,
    )


def _parameter_list(name: str, entries: list[Description], blocks: list[Block]) -> list[Statement]:
    """The signature that a list of described parameters amounts to, if any."""
    listed: dict[str, Description] = {}
    for entry in entries:
        if entry.parameter.name in listed and len(listed) > 1:
            break  # the list of another form has begun
        # Outside the section on parameters, `word: text` is mostly a step or a method.
        begins = (
            blocks[0].part is Part.INTERFACE or entry.parameter.type or "输入" in entry.text[:6]
        )
        if stem(entry.parameter.name) != stem(name) and (listed or begins):
            listed.setdefault(entry.parameter.name, entry)
    if not 0 < len(listed) <= MAX_PARAMETERS:
        return []
    line = next(iter(listed.values())).line
    block = next(block for block in reversed(blocks) if block.line <= line)
    parameters = tuple(entry.parameter for entry in listed.values())
    return [Statement(name, parameters, "parameter list", line, block.part, block.section)]


def _rank(statement: Statement) -> int:
    """How far to trust a statement; 0 is most."""
    in_interface = statement.part is Part.INTERFACE
    if not statement.parameters and statement.form != "definition" and not statement.is_method:
        return 3 if in_interface else 7  # `paddle.sum()` is mostly just a way to name a function
    match statement.form:
        case "signature" | "definition" if in_interface:
            return 2 if statement.is_method else 0
        case "definition" if not statement.is_method:
            return 1
        case "signature" if not statement.is_method and not _is_cited(statement):
            return 3
        case "parameter list":
            return 3 if in_interface else 5
        case "example":
            return 4 if in_interface and "." in statement.path else 7
        case "operator YAML":
            return 6
    return 4


def _best(candidates: list[Statement], subjects: Subjects) -> Statement | None:
    if not candidates:
        return None
    rank = min(map(_rank, candidates))
    peers = [statement for statement in candidates if _rank(statement) == rank]
    # `paddle.sparse.sum` rather than the `paddle.sum` that it is modelled on.
    peers = [statement for statement in peers if statement.path in subjects.headline] or peers
    peers = [s for s in peers if "." in s.path or s.form != "signature"] or peers
    best = peers[0]
    for statement in peers:
        if set(best.names) - {"..."} < set(statement.names) - {"..."}:
            best = statement
    return best


def description_of(name: str, described: dict[str, Description]) -> Description | None:
    entries = [described[key] for key in (name, name.capitalize()) if key in described]
    return min(entries, key=lambda entry: not entry.parameter.type, default=None)


def _completed(parameter: Parameter, described: dict[str, Description]) -> Parameter:
    if (entry := description_of(parameter.name, described)) is None:
        return parameter
    prose = entry.parameter
    return Parameter(
        parameter.name, parameter.default or prose.default, parameter.type or prose.type
    )
