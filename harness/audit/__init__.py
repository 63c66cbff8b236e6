"""Watches the tolerance checks of an existing pytest suite while it runs.

`plugin` and what it imports run inside the suite's process. They load NumPy only once the suite
has loaded it or made a check, since a conftest may set thread counts first. `run` starts that
process and reads its records.
"""
