"""Specs as people and their editors save them."""

import contextlib
import math
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from opgate.documents import read_document
from opgate.errors import OpgateError
from opgate.spec.loader import MAX_SPEC_BYTES, load_spec

SPEC = (Path(__file__).parents[2] / "examples/own_operator/softplus.yaml").read_text("utf-8")
DTYPES = "[float32, float64]"


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    path = tmp_path_factory.mktemp("a") / "我的 算子.yaml"

    def write(text):
        path.write_bytes(text.encode())
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SPEC.replace("\n", "\r\n"),
        "---\n" + SPEC.replace("\n", "  \n").rstrip(),
        SPEC.replace(DTYPES, "[FP32, Float64]"),
        SPEC.replace("The result is finite wherever x is.", "结果有限，不会溢出：无论 x 多大"),
        SPEC.replace("{contract: ulp}", "{contract: ulp, roots: None, budget: 8e0}"),
    ],
    ids=["windows", "spaces", "dtypes", "chinese", "scalars"],
)
def test_the_same_spec_saved_another_way(save, text):
    assert load_spec(save(text)).digest == load_spec(save(SPEC)).digest


def test_scalars_read_as_meant(save):
    text = "{n: 1e-5, y: [inf, -.inf, Infinity], on: [None, null, 'None'], nan: [no, 010, True]}"
    assert read_document(save(text), 1000).data == {
        "n": 1e-5,
        "y": [math.inf, -math.inf, math.inf],
        "on": [None, None, "None"],
        "nan": ["no", "010", True],
    }


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("check: gradient", "chek: gradient", "did you mean 'check'"),
        ("check: gradient", "check: Gradient", "did you mean 'gradient'"),
        ("check: gradient", "via:", "'via' has no value"),
        ("check: gradient", "raises: [ValueError]", "goes with 'check: rejects'"),
        ("  large:", "  typical:", "duplicate key 'typical', first given on line 17"),
        ("  zero-dim:", "  zero_dim:", "did you mean 'zero-dim'"),
        ("  zero-dim:", "  method:", "add method to 'use'"),
        ("  jax:", "  pytorch:", "did you mean 'torch'"),
        ("[large]", "[larg]", "did you mean 'large'"),
        ("[large]", "[large, large]", "listed twice"),
        ("[large]", "large", "expected a list"),
        ("elementwise]", "elementwize]", "did you mean 'elementwise'"),
        ("shapes: [[5", "shape: [[5", "did you mean 'shapes'"),
        (DTYPES, "[flaot32]", "did you mean 'float32'"),
        (DTYPES, "[float32, FP32]", "listed twice"),
        (DTYPES, "[float32，float64]", "U+FF0C"),
        (DTYPES, "float32, float64", "as in [float32, float64]"),
        (DTYPES, "{cpu: [float32], gpu: [float32]}", "called 'cuda'"),
        ("tensors: [x]", "tensors: {x: sme}", "did you mean 'same'"),
        ("op: softplus", "op: Softplus", "spelt 'softplus'"),
        ("op: softplus", "format: 2\nnew: 1\nop: softplus", "upgrade opgate"),
        ("kind: el", "kind：el", "U+FF1A"),
        ("kind: el", "kind:\xa0el", "U+00A0"),
        ("kind: el", "kind:el", "a space after the colon"),
        ("kind: el", "kind: !!binary el", "tags are not read"),
        ("kind: el", "kind: \x01el", "U+0001"),
        ("kind: elementwise", 'kind: "\\ud800"', "no character"),
        ("contract: ulp", "contract:ulp", "a space after ':'"),
        ("  large:", "\tlarge:", "found a tab"),
        ("  large:", "   large:", "indentation"),
        ('"log(16, max)"', "log(16, max)", "needs quotes"),
        ("says: The result", "says: Note: the result", "quote any text"),
        ("name=None", "name={[]:1}", "cannot read the signature"),
        ("[[5, 7]]", "[[5000, 7000]]", "limit of 33,554,432 elements"),
        ("[[5, 7]]", "[[4000, 4000]], repeat: 100", "limit of 268,435,456 elements"),
    ],
)
def test_a_slip_is_refused_with_file_line_and_cause(save, old, new, cause):
    path = save(SPEC.replace(old, new, 1))
    with pytest.raises(OpgateError) as error:
        load_spec(path)
    line = SPEC[: SPEC.index(old)].count("\n") + 1
    assert str(error.value).startswith(f"{path}:{line}: ")
    assert cause in str(error.value)


def test_a_misspelt_exception_is_refused_but_a_frameworks_own_is_not(save):
    clause = "  bad: {says: a, source: review, check: rejects, calls: [{x: null}], raises: [%s]}\n"
    assert load_spec(save(SPEC + clause % "EnforceNotMet")).clauses["bad"].raises
    with pytest.raises(OpgateError, match="did you mean 'ValueError'"):
        load_spec(save(SPEC + clause % "ValueErorr"))


BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * (MAX_SPEC_BYTES + 1), "larger than the limit"),
        ("[" * 10_000, "nested deeper than the limit"),
        (BOMB, "aliases expand past the limit"),
        ("a: &a [*a]", "aliases expand past the limit"),
        (SPEC + "---\n" + SPEC, "a second document"),
    ],
    ids=["size", "depth", "aliases", "cycle", "documents"],
)
def test_limits(save, text, message):
    with pytest.raises(OpgateError, match=message):
        load_spec(save(text))


def key_places(value, place=()):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield (*place, key)
        yield from key_places(inner, (*place, key))


PLACES = list(key_places(yaml.safe_load(SPEC)))
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def changed(place, change):
    data = parent = yaml.safe_load(SPEC)
    for key in place[:-1]:
        parent = parent[key]
    change(parent, place[-1])
    return yaml.safe_dump(data, sort_keys=False)


def test_no_misspelt_key_switches_a_check_off(save):
    def misspell(parent, key):
        parent[key + "q"] = parent.pop(key)

    clauses = len(load_spec(save(SPEC)).clauses)
    accepted = {}
    for place in PLACES:
        with contextlib.suppress(OpgateError):
            accepted[place] = len(load_spec(save(changed(place, misspell))).clauses)
    # The id of a clause of one's own is free.
    own = ("values", "no-overflow", "small-results", "gradient")
    assert accepted == {("clauses", name): clauses for name in own}


def assert_loads_or_names_its_line(path):
    try:
        outcome = load_spec(path).clauses
    except OpgateError as error:
        outcome = str(error).removeprefix(f"{path}:").partition(":")[0].isdigit()
    assert outcome


@given(st.sampled_from(PLACES), JUNK)
def test_any_value_anywhere_loads_or_is_refused_at_a_line(save, place, junk):
    assert_loads_or_names_its_line(save(changed(place, lambda at, key: at.update({key: junk}))))


@given(
    st.integers(0, len(SPEC)), st.integers(0, 3), st.text("[]{}:,'\"&*!?|>-#\n\t ，a1", max_size=3)
)
def test_any_slip_of_the_hand_loads_or_is_refused_at_a_line(save, at, cut, typed):
    assert_loads_or_names_its_line(save(SPEC[:at] + typed + SPEC[at + cut :]))
