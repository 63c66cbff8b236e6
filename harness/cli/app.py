"""The `opgate` program: finds the commands, and turns our errors into exit status 2."""

import gc
import importlib
import io
import os
import pkgutil
import sys
import traceback

import typer

from ..errors import OpgateError, printable
from . import commands

app = typer.Typer(
    help="Check tensor operators against their RFCs and against high-precision oracles.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _group() -> None:
    pass


for _module in pkgutil.iter_modules(commands.__path__):
    app.command(_module.name)(
        importlib.import_module(f".{_module.name}", commands.__name__).command
    )


def main() -> None:
    # Starting is most of a short run: spare it collections, and BLAS threads that spin for nothing.
    gc.set_threshold(20_000)
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    # Windows would write a redirected script or spec in a code page that lacks Chinese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="opgate")
    except (OpgateError, OSError) as error:
        print(f"opgate: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        # Python's own status would be 1, which says that a fault gates.
        traceback.print_exc()
        print("opgate: this is a bug in opgate, and no verdict on your code", file=sys.stderr)
        sys.exit(2)
