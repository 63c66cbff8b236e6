"""What a spec's domain must say of the rest of it: every name refers to something."""

from collections.abc import Collection, Iterable

from ..documents import Place
from . import constraints
from .domain import BATCH, LENGTH, RANK, Domain, Shapes, is_group
from .fitting import parse_rule
from .model import Spec
from .sizing import dimension_names


def check_domain(spec: Spec, domain: Domain) -> None:
    def require(place: Place, what: str, names: Iterable[str], valid: Collection[str]) -> None:
        spec.require_known(("domain", *place), what, names, valid)

    sizes = domain.derived("size")
    named = [name for shapes in domain.alternatives for name in shapes.names]
    dimensions = [BATCH, LENGTH, *named, *sizes.values()]
    for index, shapes in enumerate(domain.alternatives):
        _check_shapes(spec, domain, ("domain", "shapes", index), shapes)
        outputs = Shapes(shapes.outputs, ()).names
        require(("shapes", index), "dimension", outputs, [*shapes.names, *sizes.values()])
    others = [name for name in spec.promised.parameters if name not in spec.tensors]
    require(("arguments",), "parameter", domain.arguments, others)
    require(("none_means",), "parameter", domain.none_means, others)
    for index, shapes in enumerate(domain.alternatives):
        require(("shapes", index), "parameter", dict(shapes.given), others)
    axes = domain.derived("axis", "axes")
    for parameter, tensor in axes.items():
        require(("arguments", parameter), "tensor", [tensor], spec.tensors)
        position = list(spec.tensors).index(tensor)
        if len(axes) > 1 or any(one.inputs[position] != (BATCH,) for one in domain.alternatives):
            message = f"a domain takes one axis argument, and '{tensor}' must have the shape (...)"
            raise spec.error(("domain", "arguments", parameter), message)
    for parameter, tensor in domain.derived("shape").items():
        require(("arguments", parameter), "tensor", [tensor], spec.tensors)
    require(("fitted",), "tensor", domain.fitted, spec.tensors)
    for name, (_, tensor, parameters) in ((n, parse_rule(r)) for n, r in domain.fitted.items()):
        require(("fitted", name), "tensor", [tensor], spec.tensors.keys() - domain.fitted.keys())
        require(("fitted", name), "parameter", parameters, others)
    for index, constraint in enumerate(domain.where):
        valid = [*dimensions, RANK, *spec.promised.parameters]
        require(("where", index), "name", constraints.names_in(constraint), valid)
    for key in ("broadcast", "equal", "scalars", "always_given"):
        require((key,), "tensor", getattr(domain, key), spec.tensors)
    require(("independent",), "dimension", domain.independent, dimensions)
    require(("longest",), "dimension", domain.longest, dimensions)
    require(("fixed",), "dimension", domain.fixed, dimension_names(domain))
    checked = {name for _, clause in spec.plain_clauses("values") for name in clause.regions}
    require(("values",), "region", domain.values or [], spec.regions)
    for name in set(domain.values or []) - checked:
        message = f"no plain clause on values that gates checks the region '{name}'"
        raise spec.error(("domain", "values"), message)


def _check_shapes(spec: Spec, domain: Domain, place: Place, shapes: Shapes) -> None:
    for patterns, names in ((shapes.inputs, spec.tensors), (shapes.outputs, spec.outputs)):
        if (patterns or names is spec.tensors) and len(patterns) != len(names):
            message = f"gives {len(patterns)} shapes for {', '.join(names)}"
            raise spec.error(place, f"{message}; inside brackets, text with commas needs quotes")
    if spec.kind == "elementwise" and any(pattern != (BATCH,) for pattern in shapes.inputs):
        raise spec.error(place, "every tensor of an elementwise operator has the shape (...)")
    if LENGTH in shapes.names and not domain.axis_parameter:
        raise spec.error(place, f"'{LENGTH}' is that of an axis argument, and there is none")
    if any(shapes.along) and not domain.derived("axis"):
        raise spec.error(place, "'along' needs an argument whose values are axis(x)")
    for name in shapes.names:
        if not is_group(name) and name in (RANK, *spec.promised.parameters):
            message = f"the dimension '{name}' needs another name: that one is taken"
            raise spec.error(place, message)
