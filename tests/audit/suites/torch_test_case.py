# ruff: noqa: PT009

import numpy as np

X = np.linspace(1, 2, 7)


def test_torch_test_case():
    import torch
    from torch.testing._internal.common_utils import TestCase

    case, x = TestCase(), torch.tensor(X)
    case.assertEqual([x * 1, x.shape], [x, (7,)])  # site: float64 loose
    case.assertEqual(x.float(), x.float(), rtol=1e-2, atol=0)  # site: float32
    case.assertEqual(x.dim(), 1)
    case.assertNotEqual([x, x], [x, x + 1])
