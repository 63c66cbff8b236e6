"""A right sampler, made from the oracle's table, and the mistakes that samplers make."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..oracle.truth import LawTruth
from ..spec.model import SEED

if TYPE_CHECKING:
    from .twin import Twin

Bend = Callable[[Array], Array]
"""From the uniform numbers of a right sampler, a row for each draw, to a wrong one's."""

_BENDS: dict[str, Bend] = {
    "2% of the draws are from the lower half": lambda u: np.where(u > 0.98, 25 * (u - 0.98), u),
    "2% of the draws are from the upper half": lambda u: np.where(u < 0.02, 1 - 25 * u, u),
    "the draws never vary": lambda u: np.broadcast_to(u[:1], u.shape),
}
_BENDS_IF_INDEPENDENT: dict[str, Bend] = {
    "all elements share one random number": lambda u: np.broadcast_to(u[:, :1], u.shape),
    "each draw comes twice": lambda u: np.repeat(u[::2], 2, axis=0)[: len(u)],
}


def drawn(law: LawTruth, seed: int, dtype: str, bend: Bend = np.asarray) -> Array:
    """Elements that have no table, and so are judged by their support alone, stay at one end."""
    shape = (int(np.prod(law.draws)), law.elements.size)
    uniform = bend(np.random.default_rng(seed).random(shape))
    draws = np.tile(np.clip(1, law.low, law.high).reshape(-1), (shape[0], 1))
    for row, element in enumerate(law.elements):
        places = np.searchsorted(law.chance[row], uniform[:, row]).clip(0, law.value.shape[1] - 1)
        ends = law.low.flat[element], law.high.flat[element]
        draws[:, element] = law.value[row, places].clip(*ends)
    return dtypes.cast(draws, dtype).reshape((*law.draws, *law.low.shape))


def spoilt_samplers(
    is_independent: bool,
) -> Iterator[tuple[str, Callable[["Twin", Call], Outcome | None]]]:
    def sampler(bend: Bend, seed: int | None) -> Callable[["Twin", Call], Outcome | None]:
        def spoil(twin: "Twin", call: Call) -> Outcome | None:
            [(name, law)] = (twin.oracle.truths(call) or {}).items()
            assert isinstance(law, LawTruth)
            own_seed = call.args.get(SEED, 0) if seed is None else seed
            dtype = twin.oracle.output_dtypes(call)[name]
            return replace(twin(call), outputs={name: drawn(law, own_seed, dtype, bend)})

        return spoil

    for name, bend in (_BENDS | (_BENDS_IF_INDEPENDENT if is_independent else {})).items():
        yield name, sampler(bend, None)
    yield "the seed is ignored", sampler(np.asarray, 0)
