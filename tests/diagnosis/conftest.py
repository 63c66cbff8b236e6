import functools
from pathlib import Path

import opgate
import pytest

PLANTED = Path(__file__).with_name("planted.py")


@pytest.fixture(scope="session")
def planted():
    """The results of functions of planted.py. Each run is made once."""

    @functools.cache
    def check(names, op="i0e", **options):
        impls = [f"{PLANTED}:{name}" for name in names.split()]
        return opgate.check(op, impl=impls, **options)

    return check


@pytest.fixture
def impl():
    return lambda name: f"{PLANTED}:{name}"
