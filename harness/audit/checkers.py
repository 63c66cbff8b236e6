"""Every checker that comes with an array library. Importing this imports NumPy."""

from .framework_checkers import FRAMEWORK_CHECKERS
from .numpy_checkers import NUMPY_CHECKERS

CHECKERS = NUMPY_CHECKERS | FRAMEWORK_CHECKERS
