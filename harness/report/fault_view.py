"""A fault as every kind of report shows it."""

from dataclasses import dataclass

from ..faults.titles import derivative_or_value
from ..results.model import Fault, Finding, Results
from . import wording


@dataclass(frozen=True)
class FaultView:
    fault: Fault
    findings: list[Finding]
    example: Finding

    @property
    def extent(self) -> str:
        fault = self.fault
        count = wording.plural(len(self.findings), "finding")
        if self.example.kind == "signature":
            return count
        return f"{', '.join(fault.dtypes)}; {', '.join(fault.modes)}; {count}"

    @property
    def others(self) -> str:
        parts = {"shared with": self.fault.shared_with, "right in": self.fault.right_in}
        return "; ".join(f"{words} {', '.join(names)}" for words, names in parts.items() if names)

    @property
    def detail(self) -> str:
        """The message, unless it stands in place of what was got."""
        return "" if self.example.got == self.example.message else self.example.message

    @property
    def quantity(self) -> str:
        """What `got` and `want` are, if they are not the result."""
        witness = self.example.witness
        if not witness or self.example.kind != "gradient":
            return ""
        weights = witness.grad_out or []
        of = f" of {witness.of}" * (witness.outputs > 1 and bool(witness.of))
        times = " times i" * witness.imaginary
        if witness.tangent:
            what = f"the gradient by {witness.output}" if weights else f"the result{of}"
            order = "second derivative" if witness.twice else "derivative"
            step = wording.brief(witness.tangent, 40) + times
            return f"the {order} of {what}, as {witness.along} moves by {step}"
        if of or times:
            shown = wording.brief(weights, 40) + times
            return f"the gradient{of} by {witness.output}, for a grad_out of {shown}"
        if len(weights) == 1 and weights[0]:
            return f"the derivative by {witness.output} of the result's sum"
        return f"the gradient by {witness.output}, for a grad_out of {wording.brief(weights, 40)}"

    def got(self, width: int) -> str:
        return wording.brief(derivative_or_value(self.example)[0], width)

    def want(self, width: int) -> str:
        return wording.brief(derivative_or_value(self.example)[1], width)

    def lines(self, width: int) -> list[str]:
        """Below a title, in plain text."""
        example, (got, want) = self.example, (self.got(width), self.want(width))
        detail = self.detail and f"  ({self.detail})"
        lines = [f"input {wording.arguments(example, width * 2 // 3)}"] * bool(example.args)
        lines += [f"of    {self.quantity}"] * bool(self.quantity)
        results = [f"got   {got}", f"want  {want}{detail}"]
        lines += ["  ".join(results)] if len(got + want + detail) < 80 else results
        lines += [f"printed {line}" for line in example.printed.splitlines()[-3:]]
        return lines + [f"cause {self.fault.cause}"] * bool(self.fault.cause)


def fault_views(results: Results) -> list[FaultView]:
    """Those that gate first, and then by rank."""
    faults = sorted(results.faults, key=lambda fault: not fault.gating)
    return [
        FaultView(fault, findings, findings[0].plainest)
        for fault, findings in zip(faults, results.findings_of(faults), strict=True)
    ]


def finding_line(finding: Finding) -> str:
    where = f"{finding.clause}/{finding.region} ({finding.dtype}, {finding.mode})"
    return f"{finding.id}: {finding.kind} in {where}: {wording.brief(finding.message, 400)}"
