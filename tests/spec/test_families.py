import re

import pytest
from opgate import OpgateError
from opgate.engine.selection import Selection
from opgate.spec.loader import bundled_dir, load_spec
from opgate.spec.showing import shown
from opgate.sweep.job import Job, SweptFunction

from tests.warm import bundled_specs

EXP2 = """\
op: exp2
summary: 2 to the power of x.
signature: exp2(x, name=None)
family: function
oracle: exp2.py:exp2
"""
CORE = [
    spec for spec in bundled_specs() if spec.family and spec.kind == "elementwise" and not spec.rfc
]


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "exp2.yaml").write_text(text)
        return load_spec(tmp_path / "exp2.yaml")

    return loaded


def test_a_spec_changes_single_keys_and_removes_with_null(load):
    usual = load(EXP2)
    own = load(EXP2 + "regions: {tails: null, small: {repeat: 3}}\nclauses: {signed-zeros: null}")
    assert own.regions["small"] == usual.regions["small"].model_copy(update={"repeat": 3})
    assert set(usual.clauses) - set(own.clauses) == {"signed-zeros"}
    assert set(usual.clauses["values"].regions) - set(own.clauses["values"].regions) == {"tails"}
    assert load(EXP2).digest == usual.digest  # the family itself is left alone


def test_what_is_for_other_dtypes_is_left_out(load):
    real = load(EXP2 + "dtypes: [float32]")
    assert not {"complex-special-values", "half-gradient"} & set(real.clauses)
    assert real.optional_dtypes == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("family: function", "family: functoin", "exp2.yaml:4.*did you mean 'function'"),
        ("oracle:", "clauses: {gradient: {regions: [tail]}}\noracle:", "exp2.yaml:5.*'tails'"),
        ("oracle:", "regions: [small]\noracle:", "exp2.yaml:5"),
        ("oracle:", "domain: 3\noracle:", "exp2.yaml:5"),
        ("oracle:", "domain: {values: 3}\noracle:", "exp2.yaml:5"),
        ("oracle:", "regions: {small: {dtypes: 3}}\noracle:", "exp2.yaml:5"),
    ],
)
def test_a_mistake_is_placed_in_the_spec(load, old, new, said):
    with pytest.raises(OpgateError, match=said):
        load(EXP2.replace(old, new))


def test_a_bundled_spec_takes_three_files_to_read_and_has_no_overlong_line():
    for spec in bundled_specs():
        assert len(set(re.findall(r"families/\S+\.yaml", "\n".join(shown(spec))))) <= 2, spec.op
    for path in bundled_dir().glob("*/*.yaml"):
        assert max(map(len, path.read_text("utf-8").splitlines())) <= 120, path.name


def test_every_real_function_of_one_tensor_can_be_swept():
    ops = [one.op for one in CORE if len(one.tensors) == 1 and "float32" in one.dtypes_on("cpu")]
    selection = Selection(dtypes=["float32"])
    assert len(ops) > 45
    jobs = [Job(op, selection) for op in ops if op != "cast"]  # which needs the other dtype
    assert all(SweptFunction(job).can_be_exhausted for job in jobs)
