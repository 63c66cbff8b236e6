"""What a back end is written against; docs/backends.md is the guide.

Workers import this, so it needs only NumPy. Back ends must import from here and not from the
modules inside, since a worker knows this package under another name.
"""

from ..ipc.wire import BFLOAT16_BITS, bits_dtype, borrowed_name
from .adapter import (
    Adapter,
    Job,
    Malformed,
    NotCompiled,
    Unjudgeable,
    Unsupported,
    blaming,
    int4_in_int8,
    with_ml_dtypes,
)
from .backend import Backend, Watcher
from .glue import glue_beside
from .guards import Guards, within_bounds
from .script import Script, ScriptedCall

__all__ = [
    "BFLOAT16_BITS",
    "Adapter",
    "Backend",
    "Guards",
    "Job",
    "Malformed",
    "NotCompiled",
    "Script",
    "ScriptedCall",
    "Unjudgeable",
    "Unsupported",
    "Watcher",
    "bits_dtype",
    "blaming",
    "borrowed_name",
    "glue_beside",
    "int4_in_int8",
    "with_ml_dtypes",
    "within_bounds",
]
