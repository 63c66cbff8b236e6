"""`opgate list`."""

from .. import options


def command(python: options.Python = None, device: options.Device = "cpu") -> None:
    """List the operators and the implementations, and why any is unavailable."""
    from ...backends.registry import backends, registry
    from ...engine.selection import Selection, try_workers
    from ...errors import printable
    from ...spec.loader import find_specs

    selection = Selection(python=python, device=device)
    print("Operators")
    specs = find_specs([])
    width = max(len(spec.op) for spec in specs)
    for spec in specs:
        print(f"  {spec.op:{width}}  {spec.summary}")
    print(f"\nImplementations on {device}")
    with selection.runner() as runner:
        workers, unavailable = try_workers(runner, selection.implementations())
    for worker in workers:
        backend = worker.impl.backend
        modes = ", ".join(m + " if asked for" * (m in backend.costly_modes) for m in backend.modes)
        print(f"  {worker.impl.name:12}{worker.version} ({modes})")
    for name, reason in (unavailable | registry().broken).items():
        print(printable(f"  {name:12}unavailable: {reason}"))
    for backend in backends():
        if backend.argument and device in backend.devices:
            print(f"  {backend.name}:{backend.argument}")
