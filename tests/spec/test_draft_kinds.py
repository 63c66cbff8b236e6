"""Made-up RFCs of each kind."""

import re
from pathlib import Path

import pytest
import yaml
from opgate.drafting.draft import draft_spec
from opgate.drafting.proposal import parse_rfc
from opgate.spec.loader import load_spec


def drafted(interface, overview="", position=0):
    text = f"# 设计文档\n# 一、概述\n{overview}\n# 五、设计思路\n## 命名与参数设计\n{interface}\n"
    proposal = parse_rfc(text, Path("a.md"))
    return draft_spec(proposal, proposal.apis[position])


def read(*args, **keywords):
    return yaml.safe_load(drafted(*args, **keywords))


@pytest.mark.parametrize(
    ("interface", "overview", "family"),
    [
        ("`paddle.distribution.Wald(mu, lam)`", "", "distribution"),
        ("`paddle.optimizer.Lion(learning_rate=0.1, parameters=None)`", "", "optimiser"),
        ("`paddle.optimizer.lr.RampLR(learning_rate, last_epoch=-1)`", "", "scheduler"),
        ("`paddle.sparse.ramp(x, name=None)`", "", "sparse"),
        ("`paddle.jitter(x, name=None)`\n\n加上均匀分布的噪声。", "对输入随机采样。", "sampler"),
        ("`paddle.ramp(x, name=None)`", "对输入随机采样。", None),
    ],
)
def test_each_kind_gets_its_family(interface, overview, family):
    assert read(interface, overview).get("family") == family


def test_a_layer_is_a_part_of_its_function():
    both = "`paddle.nn.RampLoss(k=1)`\n\n`paddle.nn.functional.ramp_loss(x, y, k=1)`"
    spec = read(both)
    assert (spec["op"], spec) == ("ramp_loss", read(both, position=1))
    assert spec["parts"]["layer"] == {
        "declares": "RampLoss(k=1)",
        "call": "self(x, y)",
        "bindings": {"paddle": "paddle.nn.RampLoss"},
    }


def test_a_distribution_with_its_todos_done_loads(tmp_path):
    text = drafted(
        "`paddle.distribution.Wald(mu)`\n\n方法有 mean、log_prob、kl_divergence 和 rsample。"
    )
    answers = {"summary": "So.", "oracle": "o.py:wald", "where": "mu > 0"}
    done = re.sub(
        r'(\w+): "TODO[^"]*"', lambda m: f"{m[1]}: {answers.get(m[1], 'log(1, 2)')}", text
    )
    (tmp_path / "Wald.yaml").write_text(done, "utf-8")
    assert [part.signature for part in load_spec(tmp_path / "Wald.yaml").all_parts] == [
        "mean(mu)",
        "log_prob(mu, value)",
        "kl_divergence(mu, other_mu)",
        "rsample(mu, shape, seed=0)",
    ]


def test_no_tensor_is_dropped_in_silence():
    signature = "`paddle.ramp(x,\n  label,\n  mask,\n  fill, name=None)`\n"
    described = "- X(Tensor): 输入\n- Label(Tensor): 标签\n- mask (Tensor, bool): 掩码\n"
    spec = read(f"{signature}{described}- fill (float): 值")
    assert spec["tensors"] == {"x": "same", "label": "same", "mask": "bool"}
    for unsure in ("", "- fill (float|Tensor): 值"):
        assert re.fullmatch("TODO.* fill .*", read(signature + described + unsure)["tensors"])


def test_the_domain_has_the_stated_shapes_and_choices():
    spec = read(
        "`paddle.ramp(x, y, upper=False, mode='near', name=None)`\n"
        "- x (Tensor): 形状为 [*, M, N]\n- y (Tensor): shape (*, N)\n- mode (str): 'near' 或 'far'"
    )
    choices = {"upper": [False, True], "mode": ["near", "far"]}
    assert spec["domain"] == {"shapes": "(..., m, n), (..., n)", "arguments": choices}


def test_a_non_breaking_space_reads_like_a_plain_one():
    plain = "`paddle.ramp(x, k=1)`\n\n- x (Tensor): 输入\n\n# 六、测试\n- 形状\n  - 一维\n- 精度\n"
    assert drafted(plain.replace(" ", "\xa0")) == drafted(plain)
    assert read(plain)["clauses"]["test-2"]["says"] == "精度"
