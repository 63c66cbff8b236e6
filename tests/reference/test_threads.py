"""The CPU's helper threads outlive a call."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from opgate import reference_impls as reference


@pytest.fixture
def logits(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "4")
    return np.random.default_rng(0).normal(size=(128, 4096))


def test_calls_from_several_threads_do_not_mix(logits):
    inputs = [logits * scale for scale in range(1, 7)]
    alone = [reference.softmax(x) for x in inputs]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(reference.softmax, inputs * 5))
    np.testing.assert_array_equal(together, alone * 5)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_can_call_again(logits):
    before = reference.softmax(logits)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        after = pool.apply_async(reference.softmax, [logits]).get(timeout=60)
    np.testing.assert_array_equal(after, before)
