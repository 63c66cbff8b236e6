import pytest
from opgate.engine.lint import lint_specs

DTYPES = "[float32, float64]"


def lint(path):
    (result,) = lint_specs([path], path.parent)
    return result


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("log(16, max)", "lgo(16, max)")], ":18: regions.large.x: in 'lgo(16, max)'"),
        ([("log(16, max)", "log(max - 1e39, -1)")], "(for float64)"),
        ([("oracle.py:softplus", "oracle.py:softplu")], "did you mean 'softplus'"),
        ([("oracle.py:softplus", "gamma:digama")], "did you mean 'digamma'"),
        ([("oracle.py:softplus", "gone.py:softplus")], ":9: oracle: there is no file"),
        ([("oracle.py:softplus", "gamma:polygamma")], "takes (m, x, n), but is called with (m, x)"),
        (
            [('max)"', 'max)", dtypes: [float32]'), ("[large]", "[large]\n    dtypes: [float64]")],
            "clauses.no-overflow: has no case in any",
        ),
    ],
)
def test_errors_beyond_loading(edited, changes, message):
    (error,) = lint(edited(*changes)).errors
    assert message in error


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("grad_out, x)", "x)", "is called with (m, grad_out, x)"),
        ("import math", "import", "oracle.py:3: "),
    ],
)
def test_faults_of_the_oracle_file(edited, old, new, message):
    (error,) = lint(edited((old, new), file="oracle.py")).errors
    assert message in error


def test_the_oracle_is_not_run(edited, tmp_path):
    trace = tmp_path / "ran"
    path = edited(("import math", f"open({str(trace)!r}, 'w')"), file="oracle.py")
    assert lint(path).errors == []
    assert not trace.exists()


@pytest.mark.parametrize(
    ("old", "new", "message", "reading"),
    [
        (
            "(x, name",
            "(x, beta=1, name",
            "has (x, name), but the RFC (line 10)",
            "No parameter beta.",
        ),
        ("(x, name=None", "(name=None, x", "order of parameters", "The parameters are swapped."),
        ("(x, name=None", "(x, name='a'", "but the default 'a'", "The default of name is odd."),
        ("float32 or", "float16, float32 or", "lacks float16", "Half is not supported."),
        ("float32 or float64", "float32", "cites the RFC for float64", "We add the dtype float64."),
        ("float32 or float64", "any", "names no dtypes", "It names no dtypes."),
    ],
)
def test_drift_fails_unless_a_reading_explains_it(edited, old, new, message, reading):
    edited((old, new), file="softplus.md")
    (drift,) = lint(
        edited(("bindings:", "readings: [A float64 x of high order; beta.]\nbindings:"))
    ).drift
    assert message in drift
    explained = lint(edited(("A float64 x of high order; beta.", reading)))
    assert (explained.drift, explained.explained) == ([], [drift])


def test_a_missing_section_api_or_file(edited):
    assert "did you mean 'Goal'" in lint(edited(("section: Tests", "section: Gaol"))).drift[0]
    renamed = [("softplus", "smooth")] * 3
    assert "proposes smooth, and no softplus" in lint(edited(*renamed, file="softplus.md")).drift[1]
    (drift,) = lint(edited(("softplus.md", "softpus.md"))).drift
    assert "did you mean 'softplus.md'" in drift


def test_name_none_may_be_added(edited):
    assert lint(edited((", name=None", ""), file="softplus.md")).drift == []


def test_the_command_reports_every_file(edited, run_opgate, tmp_path):
    text = edited((DTYPES, "[float32]")).read_text("utf-8")
    assert run_opgate("lint", ".", "--rfc-dir", ".").returncode == 1
    (tmp_path / "a.yaml").write_text(text.replace("kind:", "knid:"), "utf-8")
    (tmp_path / "z.yml").write_text(text, "utf-8")
    done = run_opgate("lint", ".")
    assert (done.returncode, done.stdout) == (2, "3 specs: 2 invalid\n")
    assert done.stderr.splitlines() == [
        "a.yaml:6: knid: unknown key 'knid'; did you mean 'kind'?",
        "z.yml:2: op: 'softplus' is also in softplus.yaml",
    ]


def test_it_lists_the_rfcs_that_have_no_spec(edited, run_opgate, tmp_path):
    edited(("bindings:", "also_rfcs: [again.md]\nbindings:\n  paddle: {note: never shipped}"))
    for name in ("again", "form", "new"):
        (tmp_path / f"{name}.md").write_text("# A title", "utf-8")
    (tmp_path / "out-of-scope.yaml").write_text("rfcs: {form.md: it is blank}", "utf-8")
    assert run_opgate("lint", ".", "--rfc-dir", ".").stdout.splitlines()[:4] == [
        "softplus: specified, but Paddle never shipped it",
        "form.md: out of scope: it is blank",
        "new.md: has no spec",
        "RFCs: 2 specified, 1 out of scope, 1 with no spec",
    ]
