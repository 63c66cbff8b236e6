"""Public bug reports that reproduce on the pinned frameworks, on operators that have a spec."""
