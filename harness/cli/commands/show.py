"""`opgate show`."""

from typing import Annotated

import typer

from .. import options


def command(
    target: Annotated[str, typer.Argument(metavar="OP|SPEC.yaml", help="Or one part: OP.PART.")],
    device: options.Device = "cpu",
) -> None:
    """Print a spec with all that it inherits, and the files that each entry comes from."""
    from ...errors import printable
    from ...spec.loader import find_specs
    from ...spec.showing import shown

    for spec in find_specs([target]):
        print(printable("\n".join(shown(spec, device))))
