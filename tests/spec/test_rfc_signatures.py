"""Signatures in the forms that authors use. Every RFC here is made up."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate.drafting.proposal import parse_rfc

SURVEY = """
# 三、业内方案调研
## PyTorch
`torch.ramp(input, dim=0, *, out=None)`
### API 设计
```python
def ramp(a, axes=None):
    ...
"""  # The fence is left open, as happens.


def read(interface, title="paddle.ramp", design=""):
    text = (
        f"# {title} 设计文档\n\n|API名称|新增API名称|\n|-|-|\n{SURVEY}\n"
        f"# 五、设计思路与实现方案\n## 命名与参数设计\n{interface}\n## API实现方案\n{design}\n"
    )
    return parse_rfc(text, Path("rfc.md"))


def signatures(proposal):
    return [str(replace(api.signature, parameters=api.parameters)) for api in proposal.apis]


@pytest.mark.parametrize(
    "interface",
    [
        "API设计为`paddle.ramp(x, axis=-1, name=None)`。",
        "APIpaddle.ramp（x，axis＝-1，name=None）",
        "1.padde.ramp(x, axis = -1, name = None) -> Tensor",
        "**paddle.ramp**(*x*, *axis=-1*, name=None)",
        "[paddle.ramp](https://example.com/a)(x, axis=-1, name=None)",
        "`paddle.[Tensor.]ramp(x, axis=-1, name=None)`",
        "`ramp(x[, axis=-1, name=None])`",
        "paddle.ramp(x, *, axis=-1, name=None)\n----------",
        "```python\npaddle.ramp(\n  x: Tensor,  # in, 输入\n  axis: int | tuple[int, ...] = -1\n"
        "  name: str=None,\n)\n```",
        "~~~\n@decorated\ndef ramp(x, axis=-1, name=None):\n    return paddle.abs(x)\n~~~",
        "- paddle.ramp(\n    x (Tensor),\n\n    axis=-1,\n    name=None)",
        "```\npaddle.ramp(\n  x: 任意维 Tensor，float32、float64\n  axis=-1 沿哪一维\n"
        "  name: str = None, 名称\n)\n```",
        "|接口|说明|\n|-|-|\n|`paddle.ramp(x, axis=-1, name=None)`|斜坡|",
        "`Tensor.ramp(axis=-1)` 与 `paddle.ramp(x, axis=-1, name=None)`、`paddle.ramp_(x)`",
        "参考 `paddle.cumsum(x, axis=None)`，设计为 `paddle.ramp(x, axis=-1, name=None)`",
        "`paddle.ramp(x, axis=-1, name=None)` 的结果不大于 `paddle.abs(x)`",
        "`paddle.ramp(x)`，完整形式为 `paddle.ramp(x, axis=-1, name=None)`",
        "<!-- paddle.ramp(old) -->\n```\nout = paddle.ramp(t)\n```\n"
        "paddle.ramp(x, axis=-1, name=None)",
        "`paddle.ramp(x, axis, name)`\n- axis (int, 可选) - 默认：-1。\n- name - 默认值为 None。",
        "- **x** (Tensor) - 输入\n- `axis`（int）：默认为 -1\n- name: 默认None\n\n"
        "返回：\n- out: 结果",
        "|参数名|类型|默认值|\n|-|-|-|\n|x|Tensor||\n|axis|int|-1|\n|name|str|None|",
    ],
)
def test_forms_of_one_signature(interface):
    assert signatures(read(interface)) == ["ramp(x, axis=-1, name=None)"]


def test_several_apis_keep_their_own_forms_and_dtypes():
    proposal = read(
        "`paddle.rise(x)`、`paddle.rise_(x)`\n- x (Tensor): float16, float32\n\n"
        "`paddle.linalg.fall(y, k=2)`、`Tensor.fall(k=2)`\n- y (Tensor): int32 或 int64\n",
        title="rise / fall",
    )
    keys = ("path", "method", "inplace")
    apis = proposal.as_json()["apis"]
    assert [(*map(api.get, keys), api["dtypes"]["cpu"]) for api in apis] == [
        ("paddle.rise", False, True, ["float16", "float32"]),
        ("paddle.linalg.fall", True, False, ["int32", "int64"]),
    ]


@pytest.mark.parametrize(
    ("title", "interface", "design", "expected"),
    [
        ("paddle.nn.Ramp", "class paddle.nn.Ramp(slope=1. / 8)", "", ["Ramp(slope=1. / 8)"]),
        ("paddle.nn.Ramp", "`paddle.nn.Ramp()`", "", ["Ramp()"]),
        (
            "paddle.nn.Ramp",
            "```\nclass Ramp(nn.Layer):\n    def __init__(self, slope): ...\n"
            "    def forward(self, x): ...\n```\n`paddle.nn.functional.ramp(x, slope)`",
            "",
            ["Ramp(slope)", "ramp(x, slope)"],
        ),
        (
            "paddle.distribution.wedge",
            "`paddle.distribution.wedge(low, high)`",
            "```\nclass Wedge(Distribution):\n  def __init__(self, low, high): ...\n"
            "  def sample(self, shape): ...\n```",
            ["wedge(low, high)"],
        ),
        ("paddle.Tensor.ramp_", "`Tensor.ramp_(slope=1)`", "", ["ramp_(slope=1)"]),
        ("paddle.ramp", "`paddle.ramp(*inputs, name=None)`", "", ["ramp(*inputs, name=None)"]),
        (
            "paddle.sparse.ramp",
            "```\nvoid RampKernel(const Context& c, const SparseCooTensor& x)\n"
            "- op : ramp\n  args : (Tensor x, int[] axes)\n```",
            "",
            ["ramp(x, axes)"],
        ),
        (
            "paddle.sparse.ramp",
            "```\n- op : ramp\n  args : (Tensor x, int[] axes)\n  forward : ramp(Tensor x)\n```",
            "接口为 `paddle.sparse.ramp(x, axis=None)`",
            ["ramp(x, axis=None)"],
        ),
        (
            "paddle.ramp",
            "",
            "```\ndef _helper(a): ...\ndef other(b): ...\ndef ramp(x, k=1): ...\n```",
            ["ramp(x, k=1)"],
        ),
    ],
)
def test_other_kinds_of_api(title, interface, design, expected):
    assert signatures(read(interface, title, design)) == expected


def test_a_competitors_signature_is_never_taken_for_a_missing_one():
    proposal = read("与 `torch.ramp(input, dim)` 一致。")
    assert [(api.name, api.signature) for api in proposal.apis] == [("ramp", None)]
    assert "no-signature" in {gap.kind for gap in proposal.gaps}


def test_an_api_that_is_only_named_is_reported_and_given_no_parameters():
    proposal = read("`paddle.rise(x, name=None)`，另一个同理。", title="paddle.rise / paddle.fall")
    assert [(api.name, len(api.parameters)) for api in proposal.apis] == [("rise", 2), ("fall", 0)]
    assert ("no-signature", "fall") in {(gap.kind, gap.api) for gap in proposal.gaps}


def test_english_with_underlined_headings():
    text = (
        "RFC: ramp\n=========\n\nPrior art\n---------\n\n    def ramp(a, dim): ...\n\n"
        "Proposed API\n------------\n\n    paddle.ramp(x, mode=“up”)\n\n"
        "Test plan\n---------\n\n1. Zero stays zero.\n"
    )
    (api,) = parse_rfc(text, Path("a.md")).as_json()["apis"]
    assert api["params"] == [{"name": "x", "default": None}, {"name": "mode", "default": '"up"'}]
    assert (api["line"], api["tests"]) == (12, [{"text": "Zero stays zero.", "line": 17}])


@pytest.mark.parametrize(
    ("line", "cpu", "cuda"),
    [
        ("支持 FP32、fp64，不支持 complex64", ["float32", "float64"], ["float32", "float64"]),
        ("CPU 支持 float64，GPU 支持 bf16、float32", ["float64"], ["bfloat16", "float32"]),
        ("类型为 float32。GPU 另支持 float16", ["float32"], ["float32", "float16"]),
    ],
)
def test_dtypes_by_device(line, cpu, cuda):
    proposal = read(f"paddle.ramp(x, k)\n- k (Tensor): int32 或 int64\n- x (Tensor): {line}")
    assert proposal.dtypes["ramp"].by_device == {"cpu": cpu, "cuda": cuda}


SOUND = (
    "paddle.ramp(x, k=1, name=None)\n- x (Tensor): float32、float64\n\n"
    "支持反向、静态图和 0 维输入，k 为负时报错。\n"
)


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        ("", "", []),
        (", name=None", "", ["no-name"]),
        ("k=1,", "k=1, m,", ["incomplete-signature"]),
        ("k=1,", "...,", ["incomplete-signature"]),
        ("float32、float64", "输入", ["no-dtypes"]),
        ("反向", "", ["backward"]),
        ("静态图", "", ["static-graph"]),
        ("0 维", "10 维", ["zero-dim"]),
        ("报错", "取反", ["errors"]),
        ("支持", "返回最大值的索引。支持", ["index-dtype"]),
        ("支持", "`Tensor.ramp(k=1.0)` 支持", []),
        ("支持", "`Tensor.ramp(k=2)` 支持", ["signatures-disagree"]),
        ("支持", "`paddle.ramp_(x, n)` 支持", ["signatures-disagree"]),
        ("\n\n", "\n- k (int): 默认为 3\n\n", ["signatures-disagree"]),
    ],
)
def test_gaps(old, new, kinds):
    assert [gap.kind for gap in read(SOUND.replace(old, new, 1)).gaps] == kinds


NAMES = st.from_regex(r"p_[a-z0-9_]{0,6}", fullmatch=True)
DEFAULTS = st.sampled_from([None, "None", "-1", "1e-6", "'a, b'", "(1, 2)", "[0, -1]", '"#"'])


@given(
    st.dictionaries(NAMES, DEFAULTS, min_size=1, max_size=6),
    st.sampled_from([", ", ",", "，", ",\n    "]),
    st.sampled_from(["", ": int", ": Union[int, str]"]),
    st.sampled_from(["`paddle.ramp({})`", "```\ndef ramp({}):\n```", "- paddle.ramp（{}）"]),
)
def test_any_signature_reads_back(parameters, comma, annotation, frame):
    written = (f"{n}{annotation}{f' = {d}' if d else ''}" for n, d in parameters.items())
    (api,) = read(frame.format(comma.join(written))).apis
    assert [(p.name, p.default) for p in api.parameters] == list(parameters.items())
