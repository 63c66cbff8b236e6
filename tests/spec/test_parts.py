import pytest
from opgate.cases.plan import Plan
from opgate.errors import OpgateError
from opgate.impls.call_text import call_text
from opgate.impls.implementation import parse_implementation
from opgate.spec.loader import find_spec, find_specs, load_spec

SPEC = """\
op: Wald
summary: A made-up distribution.
declares: Wald(mu, lam=1.0, name=None)
family: distribution
oracle: wald.py:wald
bindings: {paddle: paddle.distribution.Wald, scipy: "scipy.stats.invgauss(mu, 0, lam)"}
domain: {where: [mu > 0, value > 0], values: [typical]}
regions:
  typical: {mu: "log(1, 2)", lam: "log(1, 2)", value: "log(1, 2)", other_mu: "log(1, 2)"}
  tails: {mu: "log(1, 2)", lam: "log(1, 2)", value: "log(9, 99)", other_mu: "log(1, 2)"}
parts:
  mean: {}
  log_prob: {}
  kl_divergence: {}
  sample: {}
"""


@pytest.fixture
def save(tmp_path):
    def saved(old="", new=""):
        assert old in SPEC
        (tmp_path / "Wald.yaml").write_text(SPEC.replace(old, new, 1), "utf-8")
        return tmp_path / "Wald.yaml"

    return saved


@pytest.mark.parametrize(
    ("part", "impl", "spelt"),
    [
        ("mean", "paddle", "paddle.distribution.Wald(mu, lam).mean"),
        ("log_prob", "scipy", "scipy.stats.invgauss(mu, 0, lam).logpdf(value)"),
        ("kl_divergence", "mine:W", "subject(mu, lam).kl_divergence(subject(other_mu, lam))"),
        ("sample", "mine:W", "(from_seed(seed), subject(mu, lam).sample(shape))[1]"),
    ],
)
def test_each_method_is_called_on_the_object(save, part, impl, spelt):
    spec = find_spec(f"{save()}.{part}")
    assert call_text(spec, parse_implementation(impl), Plan(spec, "float32", 0).control) == spelt


def test_the_whole_names_each_clause_by_its_part_and_has_one_signature(save):
    spec = load_spec(save())
    assert {"mean.values", "log_prob.extremes", "sample.seeded"} <= spec.clauses.keys()
    assert [name for name in spec.clauses if name.endswith("signature")] == ["mean.signature"]
    assert [list(part.tensors) for part in spec.all_parts[:2]] == [
        ["mu", "lam"],
        ["mu", "lam", "value"],
    ]


def test_the_digest_covers_every_part(save):
    changed = ("  sample: {}", "  sample: {draws: dependent}")
    assert load_spec(save()).digest != load_spec(save(*changed)).digest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  tails:", "  tials:", r":10: regions.tials: no clause checks this region"),
        ("mean: {}", "mean: {like: maen}", r":12: parts.mean.like: .*did you mean 'mean'"),
        ("mean: {}", "mean: 3", r":12: parts.mean: expected a name and its keys"),
        ("mean: {}", "mean: {cal: x}", r":12: .*unknown key 'cal'.*in the part 'mean'"),
        ("mean: {}", "mean: {call: self.__class__}", r":12: call: .*only public names"),
        ("mean: {}", "mean: {regions: [1]}", r":12: parts.mean: cannot read this part"),
        (
            "mean: {}",
            "mean: {clauses: {values: {regions: [typical, tial]}}}",
            r"unknown region 'tial'",
        ),
    ],
)
def test_slips_are_placed(save, old, new, message):
    with pytest.raises(OpgateError, match=message):
        load_spec(save(old, new))


def test_a_command_for_single_calls_needs_one_part(save):
    with pytest.raises(OpgateError, match=r"name one of Geometric\.mean, "):
        find_spec("Geometric")
    with pytest.raises(OpgateError, match="did you mean 'mean'"):
        find_spec("Geometric.maen")
    assert find_spec("gaussian_nll_loss").signature.startswith("gaussian_nll_loss(input")
    [two] = find_specs(["Geometric.mean", "Geometric.cdf"])
    assert [part.part for part in two.all_parts] == ["mean", "cdf"]


def test_a_family_stands_for_its_operators():
    assert {"rrelu", "bernoulli_"} <= {spec.op for spec in find_specs(["random"])}
