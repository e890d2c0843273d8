import pytest

from opcov.scan.calls.drafts import draft


@pytest.fixture
def drafted(traced):
    """The spec of the code's last dynamic call, alone or with its chain."""

    def last(code, chain=False):
        record = list(traced(code).records.values())[-1]
        steps = [*record.chain, record.step] if chain else [record.step]
        return draft(steps, record.backward)

    return last


@pytest.mark.parametrize(
    ("code", "run"),
    [
        ("x[mask][:, 0]", "x[:, 0]"),
        ("x[mask][..., None, 1::2]", "x[..., None, 1::2]"),
        ("x[mask].view(-1)", "x.view(-1)"),
        ("x[mask].reshape(-1)", "x.reshape(-1)"),
        ("1 - x[mask]", "(1) - x"),
        ("torch.clamp(x[mask], max=float('inf'))", 'torch.clamp(x, max=float("inf"))'),
        ("y = x[mask]; y.view(y.shape[0], 2, 2)", "x.view(x.shape[0], 2, 2)"),
        ("torch.ones(x[mask].shape[0])", "torch.ones(n_rows.shape[0], device=device)"),
        ("x[mask].shape[0] <= 3", "bool(n_rows.shape[0] <= 3)"),
        ("x[mask].to('cpu', torch.float16)", "x.to(device, torch.float16)"),
        ("torch.einsum('ij,ik->jk', x[mask], x[mask])", "torch.einsum('ij,ik->jk', x, y)"),
        # Whether a slice ends below the bound is what decides its path in XLA.
        ("x[mask][:9]", "x[:3]"),
        ("x[mask][:12]", "x[:100000]"),
    ],
)
def test_a_spec_makes_the_call_that_the_program_made(drafted, code, run):
    assert drafted(code)["spec"]["run"] == run


@pytest.mark.parametrize(
    ("code", "shapes"),
    [
        ("x[mask] * x[mask]", [["n", 4], ["n", 4]]),
        ("x[x[:, 0] > 0] * x[x[:, 0] > 0]", [["n", 4], ["n", 4]]),
        ("torch.cat([x[mask], x[~mask]])", [["n", 4], ["m", 4]]),
        ("F.linear(torch.ones(12, 512)[mask], torch.ones(2048, 512))", [["n", 12], [16, 12]]),
        ("torch.ones(12, 91 * 4)[mask].view(-1, 91, 4)", [["n", 364]]),
        ("y = x[mask]; torch.zeros(len(y), 4) + y", [[4, 4], ["n", 4]]),
    ],
)
def test_shapes_shrink_where_they_can_and_equal_sizes_share_a_name(drafted, code, shapes):
    assert [given["shape"] for given in drafted(code)["spec"]["inputs"].values()] == shapes


def test_a_recurrent_layers_weights_keep_their_proportions(drafted):
    inputs = drafted("torch.nn.LSTM(4, 32)(x[mask][:, None])")["spec"]["inputs"].values()
    assert [32, 8] in [given["shape"] for given in inputs]


def test_inputs_are_valid_for_the_op(drafted):
    assert drafted("x[mask].abs().log()")["spec"]["inputs"]["x"]["range"] == [0.1, 0.9]
    labels = drafted("F.nll_loss(x[mask][:, :2], mask.long()[mask])")["spec"]["inputs"]["y"]
    assert (labels["dtype"], labels["range"]) == ("int64", [0, 2])
    written = drafted("x[mask.nonzero().squeeze(1)] = x[mask]")["spec"]["inputs"]["y"]
    assert written["from"] == "where"  # distinct, since the order of writes is not defined


@pytest.mark.parametrize("call", ["F.dropout(x[mask])", "torch.empty_like(x[mask])"])
def test_arbitrary_values_are_not_compared(drafted, call):
    assert drafted(call)["spec"]["compare"] == "shape"


def test_a_chain_starts_at_the_programs_own_producer(drafted):
    spec = drafted("rows, _ = torch.where(x > 0); y = x[rows]; y += 1; y.sum()", chain=True)["spec"]
    assert spec["run"].splitlines()[1:] == [
        "t1, t2 = torch.where(mask)",
        "t3 = x[t1]",
        "t4 = t3.add_(1)",
        "t4.sum()",
    ]


def test_a_write_to_a_tensor_with_a_gradient_has_a_backward_mode(drafted):
    assert drafted("x.requires_grad_()[mask].relu_().sum().backward()", chain=True)["backward"]


def test_a_call_that_no_spec_can_make_says_why(drafted):
    assert "uint16" in drafted("x[mask].to(torch.uint16).clone()")["obstacle"]
