"""The truth of a random operator, as the engine asks for it."""

from ..cases.call import Call
from ..spec.model import SEED
from .oracle import Oracle, Truths


class LawOracle(Oracle):
    def truths(self, call: Call) -> Truths | None:
        return self._whole(call)

    def _can_confirm(self, call: Call, truths: Truths) -> bool:
        return False

    def _require_stated_shapes(self, call: Call, truths: Truths | None) -> None:
        """A domain cannot state the axes that count the draws."""

    def _ask(self, call: Call, library: str, bits: list[int], seconds: float) -> Truths | None:
        args = self._arguments(call)
        del args[SEED]
        [(output, dtype)] = self.output_dtypes(call).items()
        request = {"library": library, "law": {"args": args, "dtype": dtype}, "output": output}
        unseeded = call.with_args({SEED: 0}).values_digest
        identity = (self._source.digest, output, dtype, self.spec.signature, unseeded)
        return self._request(request, identity, seconds)
