import json
import re
import time
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from opgate.drafting.draft import draft_spec
from opgate.drafting.proposal import MAX_RFC_BYTES, parse_rfc, read_rfc
from opgate.engine.lint import lint_specs
from opgate.errors import OpgateError
from opgate.spec.loader import load_spec

HEAD = "# paddle.ramp 设计文档\n## 命名与参数设计\n"
TWO = "# rise, fall\n## API design\n`paddle.rise(x, k=None)` and `paddle.fall(y)`\n"


def draft(text, name="a.md"):
    proposal = parse_rfc(text, Path(name))
    return draft_spec(proposal, proposal.apis[0])


def test_every_todo_is_listed_with_its_line_and_stops_check(edited, run_opgate):
    folder = edited().parent
    text = run_opgate("draft", "softplus.md").stdout
    (folder / "draft.yaml").write_text(text, "utf-8")
    done = run_opgate("check", "draft.yaml", "--impl", "stable.py:softplus", "--exit-zero")
    todos = [number for number, line in enumerate(text.split("\n"), 1) if "TODO" in line]
    assert done.returncode == 2
    assert len(todos) == 11
    assert list(map(int, re.findall(r"draft.yaml:(\d+):", done.stderr))) == todos


def test_a_draft_with_its_todos_done_is_a_spec_true_to_its_rfc(edited):
    path = edited()
    proposal = read_rfc(path.with_suffix(".md"))
    text = draft_spec(proposal, proposal.apis[0])
    answers = {
        "summary": "Smooth.", "kind": "elementwise", "out": "same", "contract": "ulp",
        "oracle": "oracle.py:softplus", "x": "uniform(1, 2)", "says": "So.", "regions": "[typical]",
    }  # fmt: skip
    done = re.sub(r'(\w+): "TODO[^"]*"', lambda todo: f"{todo[1]}: {answers[todo[1]]}", text)
    path.write_text(done, "utf-8")
    (lint,) = lint_specs([path], path.parent)
    assert (lint.errors, lint.drift) == ([], [])
    assert load_spec(path).clauses["test-4"].says == "0-d input works."


@pytest.mark.parametrize(
    "interface",
    [
        "paddle.ramp(x, k=1, m)",
        "paddle.ramp(x, k=paddle.int64)",
        "paddle.ramp(x, *more)",
        "paddle.ramp(x, lambda=1)",
        "Tensor.ramp(k)",
        "- x (Tensor): 输入",
        "待定",
    ],
)
def test_a_doubtful_signature_is_left_to_do(interface):
    assert yaml.safe_load(draft(HEAD + interface))["signature"].startswith("TODO")


def test_json_and_choosing_among_apis(tmp_path, run_opgate):
    (tmp_path / "两个.md").write_text("\ufeff" + TWO, "utf-8", newline="\r\n")
    rise, fall = json.loads(run_opgate("draft", "两个.md", "--json").stdout)["apis"]
    assert rise["params"] == [{"name": "x", "default": None}, {"name": "k", "default": "None"}]
    assert (fall["name"], fall["line"]) == ("fall", 3)
    one = yaml.safe_load(run_opgate("draft", "两个.md", "--op", "fall").stdout)
    assert (one["op"], one["rfc"]) == ("fall", "两个.md")
    wrong = run_opgate("draft", "两个.md", "--op", "fal")
    assert (wrong.returncode, "did you mean 'fall'" in wrong.stderr) == (2, True)


@given(st.text(st.characters(codec="utf-8") | st.sampled_from("\"'\\#:{}%\u2028\x85"), max_size=30))
def test_the_rfcs_words_stay_text(words):
    text = f"{HEAD}paddle.ramp(x)\n# 测试\n- a{words}\n"
    proposal = parse_rfc(text, Path(f"a{words}\nop: b.md".replace("/", "")))
    spec = yaml.safe_load(draft_spec(proposal, proposal.apis[0]))
    tests = proposal.as_json()["apis"][0]["tests"]
    assert (spec["op"], spec["rfc"]) == ("ramp", proposal.path.name)
    assert spec["clauses"]["test-1"]["says"] == tests[0]["text"]


PIECES = [
    *("paddle.ramp", "Tensor.", "def ", "class ", "__init__", "x", "self", "_", "(", ")", "（"),
    *("[", "]", "=", ",", ":", "*", "'", "`", "```", "\n", "\r", "- ", "|", "|-|-|", "# ", "    "),
    *("---", "<!--", "默认", "返回", "float32", "GPU", "\n# 六、测试\n", "\n## 命名\n", "参数"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_text_gives_an_unfinished_draft_of_its_own_words(body):
    proposal = parse_rfc(HEAD + body, Path("a.md"))
    for api in proposal.apis:
        assert yaml.safe_load(draft_spec(proposal, api))["oracle"].startswith("TODO")
        assert all(
            parameter.name.strip("*") in body.replace("*", "") for parameter in api.parameters
        )


@pytest.mark.parametrize(
    "unit", ["a1.", "a.[Tensor.]", "[", "<a ", "<!--", "**a", " ", "'", "返回", "默认", "0 "]
)
def test_repetition_at_the_size_limit_takes_no_long_time(unit):
    text = HEAD + unit * (MAX_RFC_BYTES // len(unit.encode()))
    start = time.process_time()
    parse_rfc(text, Path("a.md"))
    assert time.process_time() - start < 10  # a quadratic pattern would take many minutes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a" * (MAX_RFC_BYTES + 1), "limit of 524,288 bytes"),
        ("a\n" * 10_001, "limit of 10,000 lines"),
        ("f(" * 20_001, "limit of 20,000 round brackets"),
        (HEAD + "".join(f"- paddle.f{n}(x)\n" for n in range(65)), "limit of 64"),
        (" \n", "empty"),
    ],
    ids=["bytes", "lines", "brackets", "apis", "empty"],
)
def test_limits(tmp_path, text, message):
    (tmp_path / "a.md").write_text(text, "utf-8")
    with pytest.raises(OpgateError, match=rf"a\.md.*{message}"):
        read_rfc(tmp_path / "a.md")
