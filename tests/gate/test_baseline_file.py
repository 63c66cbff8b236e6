"""The baseline file: what is written reads back, and what people type reads as meant."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opgate import OpgateError
from opgate.baseline.model import (
    Conditions,
    Entry,
    EntryKey,
    Extent,
    FindingKey,
    Note,
    Place,
    Precision,
    Record,
    Variant,
)
from opgate.baseline.reading import read_baseline
from opgate.baseline.rules import has_grown, loses_precision
from opgate.baseline.writing import write_baseline

STORED = Path(__file__).with_name("baseline-format-1.yaml")
TEXT = STORED.read_text(encoding="utf-8")
QUICK = settings(max_examples=30, derandomize=True, deadline=None, database=None)

texts = st.sampled_from(["1e5", "inf", "None", "007", "on", "<<", "a: b # c", "\x85"]) | st.text(
    "ae1 .:#'\"\\\n\t{}[],&*!|>%@`-~边\u2028\ufeff", min_size=1, max_size=12
)
errors = st.floats(0, 1e300).map(lambda error: float(f"{abs(error):.2g}"))
places = st.builds(Place, st.sampled_from(["values", "1e5"]), st.sampled_from(["nan", "边界"]))
faults = st.builds(FindingKey, places, st.sampled_from(["accuracy", "special-value"]))
records = st.builds(
    Record,
    st.builds(
        Conditions,
        platform=texts,
        simd=st.just(""),
        version=texts,
        spec=texts,
        seed=st.integers(0, 9),
    ),
    st.sets(st.sampled_from(["values", "1e5", "true"])),
    st.dictionaries(
        faults, st.builds(Extent, st.integers(1, 10**7), st.none() | errors), max_size=2
    ),
    st.dictionaries(
        places,
        st.builds(
            Precision,
            errors,
            errors,
            st.sampled_from(["ulp", "scaled"]),
            st.sampled_from(["1e61", "0007"]),
        ),
        max_size=2,
    ),
)
variants = st.builds(
    Variant, st.sampled_from(["float32", "bool"]), st.sampled_from(["eager", "tf.function"])
)


@QUICK
@given(cells=st.dictionaries(variants, records, min_size=1), reason=texts, impl=texts)
def test_what_is_written_reads_back(tmp_path_factory, cells, reason, impl):
    entry = Entry(cells)
    entry.notes = dict.fromkeys(entry.findings, Note(reason))
    baseline = {EntryKey("nan", f"{impl}.py:f", "cpu"): entry}
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    write_baseline(baseline, path)
    assert read_baseline(path) == baseline


@QUICK
@given(largest=errors, p90=errors, points=st.integers(1, 10**6), same_kernels=st.booleans())
def test_equal_figures_are_never_worse(largest, p90, points, same_kernels):
    precision, extent = Precision(largest, p90, "ulp", "0000"), Extent(points, largest)
    assert not loses_precision(precision, precision)
    assert not has_grown(extent, extent, same_kernels=same_kernels)


@pytest.mark.parametrize(
    ("largest", "p90", "inputs", "lost"),
    [(8, 2.25, "same", False), (8.1, 1, "same", True), (3, 2.3, "same", True),
     (99, 2.25, "other", False), (3, 2.3, "other", True)],
)  # fmt: skip
def test_the_thresholds_of_lost_precision(largest, p90, inputs, lost):
    old = Precision(3, 1, "ulp", "same")
    assert loses_precision(old, Precision(largest, p90, "ulp", inputs)) is lost


def test_format_1_reads_and_is_written_as_it_was(tmp_path):
    baseline = read_baseline(STORED)
    record = baseline["digamma", "paddle", "cpu"].records["float32", "static"]
    assert record.findings == {(("gradient", "huge"), "gradient"): (297, 4.5e6)}
    assert record.precision == {("values", "moderate"): (7.9, 1.6, "scaled", "5f50")}
    write_baseline(baseline, tmp_path / "again.yaml")
    assert (tmp_path / "again.yaml").read_text(encoding="utf-8") == TEXT


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("float32", "FP32"),
        TEXT.replace("4.5e+06", "4.5E6").replace(" up to ", "  up  to "),
        TEXT.replace("            says:", "            reason: None\n            says:"),
        "---\n" + TEXT.replace("        ran:", "\n        # mine\n        ran:").rstrip(),
        TEXT.replace("format: 1", 'format: "1"'),
    ],
    ids=["windows", "dtype", "numbers", "no-reason", "comments", "quoted-format"],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, text):
    path = tmp_path / "基线.yaml"
    path.write_bytes(text.encode())
    assert read_baseline(path) == read_baseline(STORED)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 6, "has format 2"),
        ("format: 1", "format: '2'", 6, "upgrade opgate"),
        ("format: 1", "format: 0", 6, "has format 0, which no opgate writes; expected 1"),
        ("format: 1", "format: one", 6, "has format 'one', which no opgate writes"),
        ("format: 1", "", 1, "not a baseline"),
        ("paddle:", "padle:", 9, "did you mean 'paddle'"),
        ("cpu:", "cpus:", 10, "did you mean 'cpu'"),
        ("reason:", "reasn:", 19, "did you mean 'reason'"),
        ("link:", "reason:", 20, "duplicate key 'reason'"),
        ("gradient in", "gradiant in", 18, "did you mean 'gradient'"),
        ("gradient/huge", "huge", 18, "expected something like"),
        ("297 up to", "many up to", 21, "cannot read 'many"),
        ("says:", "reason:", 22, "'says' is missing"),
        ("precision:\n", "precison:\n", 24, "did you mean 'precision'"),
        ("8 1.5 @d787", "nan 1.5 @d787", 26, "cannot read 'nan"),
        ("float64: 8", "flaot64: 8", 26, "did you mean 'float64'"),
        ("float64: 8", "float16: 8", 26, "float16 dynamic is not under 'recorded'"),
        ("float64: 8", "fp32: 8", 26, "float32 dynamic is given twice"),
        ("  static:\n", "  statc:\n", 28, "did you mean 'static'"),
        ("  static:\n", "  static dynamic:\n", 28, "given twice"),
        ("        ran:", "<<<<<<< HEAD\n        ran:", 14, "expected"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, old, new, line, cause):
    path = tmp_path / "baseline.yaml"
    path.write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(OpgateError) as error:
        read_baseline(path)
    assert str(error.value).startswith(f"{path}:{line}: ")
    assert cause in str(error.value)
