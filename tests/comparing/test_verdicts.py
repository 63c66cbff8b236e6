"""Right and wrong kernels beside their references."""

import contextlib

import opgate
import pytest

torch = pytest.importorskip("torch")
F = torch.nn.functional


def normal(*shape, dtype=torch.bfloat16, **options):
    seeded = torch.Generator().manual_seed(sum(shape))
    return (
        torch.randn(shape, generator=seeded).to(dtype).requires_grad_(options.get("trained", False))
    )


def llama_norm(x, weight, eps=1e-6):
    wide = x.float()
    return weight * (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + eps)).to(x.dtype)


def in_float32(x, weight, eps=1e-6):
    return llama_norm(x.float(), weight.float(), eps)


def rounds_once(x, weight):
    return in_float32(x, weight).to(x.dtype)


def one_row_too_large(x, weight):
    y = in_float32(x, weight)
    y[15:16] *= 1.003
    return y.to(x.dtype)


def loses_its_tail(x, weight):
    y = rounds_once(x, weight)
    y[:, max(128, x.shape[1] // 128 * 128) :] = 0
    return y


def ignores_strides(x, weight):
    is_dense = x.is_contiguous() or not x.t().is_contiguous()
    return rounds_once(x if is_dense else x.t().reshape(x.shape), weight)


def refuses_odd_sizes(x, weight):
    assert x.shape[1] % 128 == 0
    assert x.is_contiguous()
    return rounds_once(x, weight)


def overwrites_its_input(x, weight):
    return x.copy_(rounds_once(x, weight))


@pytest.mark.parametrize("kernel", [llama_norm, rounds_once, refuses_odd_sizes])
def test_a_kernel_may_round_less_and_refuse_what_it_does_not_support(kernel):
    opgate.assert_matches(kernel, llama_norm, normal(32, 1024), torch.ones(1024).bfloat16())


@pytest.mark.parametrize(
    ("kernel", "words"),
    [
        (lambda x, weight: llama_norm(x, weight, 0.0), "as if eps were 0"),
        (lambda x, weight: llama_norm(x, 1), "as if weight were all 1"),
        (one_row_too_large, r"row 15 is 0\.[23]\d?% too large"),
        (loses_its_tail, "only past the last multiple of 128"),
        (ignores_strides, "on a strided view"),
        (overwrites_its_input, "overwrites its input 'x'"),
        (in_float32, "dtype float32 where bfloat16"),
    ],
)
def test_a_fault_is_told_in_its_author_s_terms(kernel, words):
    with pytest.raises(AssertionError, match=words) as failure:
        opgate.assert_matches(kernel, llama_norm, normal(32, 1024), torch.ones(1024).bfloat16())
    assert "it would catch an error of" in str(failure.value)


def test_a_bias_far_below_one_rounding_is_caught():
    def leaning(x, weight):
        return (in_float32(x, weight) * 1.0005).to(x.dtype)

    with pytest.raises(AssertionError, match=r"every element is 0\.0[45]"):
        opgate.assert_matches(leaning, llama_norm, normal(64, 1024), normal(1024), effort="quick")


def test_zeros_do_not_pass_for_small_results():
    def softmax(x):
        return x.softmax(-1)

    with pytest.raises(AssertionError):
        opgate.assert_matches(torch.zeros_like, softmax, torch.rand(4, 8192), effort="quick")


def test_an_input_on_which_the_reference_overflows_binds_no_kernel():
    def reference(x):
        return x.exp() / x.exp().sum(-1, keepdim=True)

    x = normal(8, 64, dtype=torch.float16)
    opgate.assert_matches(lambda x: x.softmax(-1), reference, x)
    opgate.assert_matches(reference, reference, x)
    with pytest.raises(AssertionError, match="NaN"):
        opgate.assert_matches(lambda x: reference(x.float()).half(), lambda x: x.softmax(-1), x)


def test_a_reference_that_is_off_excuses_no_kernel_that_is_far_further_off():
    """On a CPU, torch's gradient of a bfloat16 layer norm misses the bound by its weight."""

    def reference(x, weight):
        return F.layer_norm(x, weight.shape, weight)

    def kernel(x, weight):
        return reference(x.float() * 1.5 - x.detach() * 0.5, weight.float()).to(x.dtype)

    inputs = normal(64, 256, trained=True), normal(256, trained=True)
    opgate.assert_matches(reference, reference, *inputs, effort="quick")
    with pytest.raises(AssertionError, match="the gradient of bfloat16 kernel by x"):
        opgate.assert_matches(kernel, reference, *inputs, effort="quick")


def test_the_gradient_of_every_output_is_judged():
    def reference(x, rest):
        return (x + rest).tanh(), x + rest

    def kernel(x, rest):
        return (x + rest).tanh(), x + rest.detach() + 0 * rest

    inputs = [normal(n, 64, trained=True)[:8] for n in (8, 9)]
    with pytest.raises(AssertionError, match="by rest"):
        opgate.assert_matches(kernel, reference, *inputs, effort="quick")


def test_labels_stay_in_range_as_the_classes_change():
    seen = set()

    def kernel(logits, labels):
        seen.add((logits.shape[1], int(labels.max()) < logits.shape[1]))
        return F.cross_entropy(logits.float(), labels).to(logits.dtype)

    opgate.assert_matches(kernel, F.cross_entropy, normal(32, 500), torch.arange(32).flip(0) * 16)
    assert len(seen) > 3
    assert all(is_in_range for _, is_in_range in seen)


def test_tables_keep_their_structure_and_other_tensors_can_be_kept():
    def reference(x, table, scale):
        return x * table * scale.abs()

    def kernel(x, table, scale):
        return x * table[:, :32].repeat(1, 2) * scale

    inputs = normal(16, 64), normal(16, 32).repeat(1, 2), normal(64).abs()
    opgate.assert_matches(kernel, reference, *inputs, keep="scale", effort="quick")
    with pytest.raises(AssertionError):
        opgate.assert_matches(kernel, reference, *inputs, effort="quick")


def test_any_right_choice_among_ties_passes_and_a_wrong_one_does_not():
    def reference(x):
        return x.topk(2)

    def from_the_end(x):
        values, places = x.flip(-1).topk(2)
        return values, x.shape[-1] - 1 - places

    def misses_the_last(x):
        return x[:, : max(2, x.shape[1] - 1)].topk(2)

    opgate.assert_matches(from_the_end, reference, normal(64, 16))
    with pytest.raises(AssertionError):
        opgate.assert_matches(misses_the_last, reference, normal(64, 16), effort="quick")


def test_offsets_of_packed_sequences_are_left_as_they_are():
    def reference(x, offsets):
        pieces = x.tensor_split(offsets.tolist()[1:-1])
        return torch.cat([piece.softmax(0) for piece in pieces])

    opgate.assert_matches(reference, reference, normal(24, 8), torch.tensor([0, 5, 24]))


def test_a_comparison_leaves_the_caller_s_modules_and_random_numbers_alone():
    module = torch.nn.Sequential(torch.nn.Linear(8, 16), torch.nn.BatchNorm1d(16))
    before, state = {k: v.clone() for k, v in module.state_dict().items()}, torch.get_rng_state()
    x = normal(32, 8, dtype=torch.float32, trained=True)
    opgate.assert_matches(module, module, x, effort="quick")
    torch.testing.assert_close(module.state_dict(), before, rtol=0, atol=0)
    assert torch.equal(torch.get_rng_state(), state)
    assert (x.grad, module[0].weight.grad) == (None, None)


def test_a_label_that_the_reference_ignores_is_tried_only_if_it_says_so():
    def ignoring(logits, labels):
        return F.cross_entropy(logits, labels, ignore_index=-100)

    def plain(logits, labels):
        return F.cross_entropy(logits, labels)

    def counts_every_row(logits, labels):
        return F.cross_entropy(logits, labels, reduction="sum") / len(labels)

    inputs = normal(12, 40, dtype=torch.float32), torch.arange(12) * 7 % 40
    opgate.assert_matches(counts_every_row, plain, *inputs, effort="quick")
    with pytest.raises(AssertionError, match="where labels is -100"):
        opgate.assert_matches(counts_every_row, ignoring, *inputs, effort="quick")


def test_bfloat16_may_not_pass_through_float16():
    codes = (torch.arange(16 * 128).reshape(16, 128) % 255 - 127).to(torch.int8)

    def reference(x, codes):
        return x @ codes.to(x.dtype).T

    def narrowed(x, codes):
        return (x.half().float() @ codes.float().T).to(x.dtype)

    with pytest.raises(AssertionError, match="past the range of float16"):
        opgate.assert_matches(narrowed, reference, normal(8, 128), codes)


@pytest.mark.parametrize("share", [1, 0.95], ids=["right", "short"])
def test_attention_may_take_its_row_sums_from_the_rounded_output(share):
    def weights(q, k):
        is_later = torch.ones(q.shape[1], k.shape[1], dtype=torch.bool, device=q.device).triu(1)
        return (q @ k.mT / 8).masked_fill(is_later, -torch.inf).softmax(-1)

    class Flash(torch.autograd.Function):
        @staticmethod
        def forward(ctx, q, k, v):
            out = (weights(q.float(), k.float()) @ v.float()).to(q.dtype)
            ctx.save_for_backward(q, k, v, out)
            return out

        @staticmethod
        def backward(ctx, grad):
            q, k, v, out, g = (one.float() for one in (*ctx.saved_tensors, grad))
            p = weights(q, k)
            slopes = p * (g @ v.mT - share * (g * out).sum(-1, keepdim=True)) / 8
            return tuple(one.to(grad.dtype) for one in (slopes @ k, slopes.mT @ q, p.mT @ g))

    inputs = [one.requires_grad_() for one in normal(3, 40, 4, 64).clone().unbind()]
    with pytest.raises(AssertionError, match="gradient") if share < 1 else contextlib.nullcontext():
        opgate.assert_matches(
            Flash.apply, lambda q, k, v: weights(q, k) @ v, *inputs, effort="quick"
        )
