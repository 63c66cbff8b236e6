"""`opgate export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    op: options.Op,
    impl: Annotated[str, typer.Option("--impl", metavar="IMPL", help="What the file will test.")],
    dtypes: options.Dtypes = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE.py", help="Default: standard output.")
    ] = None,
    framework: options.FrameworkName = None,
    python: options.Python = None,
    device: options.Device = "cpu",
    seed: options.Seed = 0,
    oracles: options.Oracles = None,
    like: options.Like = None,
) -> None:
    """Write a unittest file of hard inputs that needs only NumPy and the framework."""
    from ...engine.selection import Selection
    from ...errors import OpgateError
    from ...files import write_atomically
    from ...report.wording import plural
    from ...spec.loader import find_steady_spec
    from ...tolerance.export import export_tests

    selection = Selection(
        [impl], framework, python, device, dtypes or (), (), seed, oracles=oracles or (), like=like
    )
    if selection.implementations()[0].kind == "kernel":
        raise OpgateError(f"{impl}: a kernel needs opgate to run; export for its framework instead")
    exported = export_tests(find_steady_spec(op), selection)
    if out is None:
        sys.stdout.buffer.write(exported.source.encode())
    else:
        write_atomically(out, exported.source)
    faults = plural(exported.known_faults, "known fault")
    print(f"{plural(exported.tests, 'test')}, including {faults}", file=sys.stderr)
