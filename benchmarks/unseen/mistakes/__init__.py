"""Implementation mistakes for tensor operators, grouped by operator family."""

from . import elementwise, linalg, reductions, scans, special

__all__ = ["elementwise", "linalg", "reductions", "scans", "special"]
