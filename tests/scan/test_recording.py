import gc
import io
import json
import pickle
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from opcov.scan.calls import function_mode as mode
from opcov.scan.calls.derivation import Derivation, Tracked
from opcov.scan.calls.dynamic_int import DynamicInt, extent_after
from opcov.scan.calls.journal import Extent, Origin, Symbol, read
from opcov.scan.calls.places import CallPlace


def ops(trace):
    return [record.step.op.rpartition(".")[2] for record in trace.records.values()]


def only(trace, name):
    (record,) = (r for r in trace.records.values() if r.step.op.endswith(f".{name}"))
    return record


def reasons(trace):
    return [loss.reason for loss in trace.unfollowed]


def dynamic_axes(record):
    return [axis for axis, e in enumerate(record.step.operands[0].shape) if isinstance(e, Extent)]


@pytest.mark.parametrize(
    ("expression", "axes"),
    [
        ("x[mask]", [0]),
        ("x[x > 0]", [0]),
        ("x.T[:, mask]", [1]),
        ("mask.nonzero()", [0]),
        ("torch.where(x > 0)[1]", [0]),
        ("x.masked_select(x > 0)", [0]),
        ("x[mask].T", [1]),
        ("x[mask][None, :, 1:]", [1]),
        ("x[mask][:3]", [0]),
        ("x[mask][:100]", [0]),
        ("x[mask].flatten()", [0]),
        ("x[mask].unsqueeze_(0)", [1]),
        ("x[mask].add_(1)", [0]),
        ("x[mask] @ x[mask].T", [0, 1]),
        ("x[x[:, 0] > 0] - x[x[:, 0] > 0]", [0]),
        ("torch.cat([x[mask], x])", [0]),
        ("torch.zeros(2, x[mask].shape[0] + 1)", [1]),
        ("x[0].expand(x[mask].size(0), 4)", [0]),
        ("torch.nn.Parameter(x[mask])", [0]),
        ("torch.nn.RNN(4, 2)(x[mask])[0]", [0]),
        ("x[mask].sum(0)", None),
        ("x[mask].topk(2, dim=0).values", None),
        ("x[mask].T @ x[mask]", None),
        ("torch.zeros(5, 4)", None),  # as long as x[mask], by chance
        ("x.index_add(0, mask.nonzero()[:, 0], x[mask])", None),
        ("x[mask].cpu()", None),
        ("torch.unique(x[mask])", None),  # computed on the host, so static on the device
    ],
)
def test_the_axes_that_stay_dynamic(traced, expression, axes):
    trace = traced(f"({expression}).neg()")
    assert (dynamic_axes(only(trace, "neg")) if "neg" in ops(trace) else None) == axes


def test_a_static_program_leaves_nothing(traced):
    trace = traced("""
        layer = torch.nn.Linear(4, 2)
        optimizer = torch.optim.Adam(layer.parameters())
        loss = torch.where(mask[:, None], layer(x), 0).sum().view(1)
        loss.backward()
        optimizer.step()
        loss.item()
    """)
    assert (trace.records, trace.unfollowed) == ({}, {})


def test_a_call_has_its_line_its_origin_and_its_count(traced):
    trace = traced("""
        for step in range(7):
            rows = x[x[:, 0] > step / 10]
            torch.nn.Linear(4, 2)(rows)
    """)
    record = only(trace, "linear")
    assert (record.place.line, record.place.library_file, record.calls) == (3, "", 7)
    assert [(origin.place.line, origin.kind) for origin in record.origins] == [(2, "bool_index")]


def test_a_call_in_a_library_names_both_lines(traced):
    library = {}
    exec(compile("\ndef f(t): return t.exp()", "/v/site-packages/lib/m.py", "exec"), library)
    place = only(traced("f(x[mask])", f=library["f"]), "exp").place
    assert place[1:] == (1, "/v/site-packages/lib/m.py", 2)


def test_only_calls_that_the_backward_pass_reached_are_marked(traced):
    trace = traced("""
        rows = x.requires_grad_()[mask]
        rows.cos()
        rows.sin().sum().backward()
    """)
    assert {name: only(trace, name).backward for name in ("cos", "sin", "sum")} == {
        "cos": False,
        "sin": True,
        "sum": True,
    }


def test_python_code_in_the_backward_pass_is_followed(traced):
    trace = traced("""
        class Clip(torch.autograd.Function):
            forward = staticmethod(lambda ctx, t: t * 2)
            backward = staticmethod(lambda ctx, gradient: gradient.tanh())
        Clip.apply(x.requires_grad_()[mask]).exp().sum().backward()
    """)
    assert dynamic_axes(only(trace, "tanh")) == [0]


def test_threads_are_followed_and_data_loading_is_not(traced):
    trace = traced("""
        import threading
        thread = threading.Thread(target=lambda: x[mask].exp())
        thread.start()
        thread.join()
        list(torch.utils.data.DataLoader([x], collate_fn=lambda batch: batch[0][mask].sin()))
    """)
    assert ops(trace) == ["__getitem__", "exp"]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("torch.zeros(len(x[mask]))", mode.SIZE_FROZEN),
        ("int(x[mask].shape[0])", mode.SIZE_FROZEN),
        ("range(x[mask].shape[0])", mode.NUMBER_READ),
        ("x[mask].numel() > 0", "branches on a size"),
        ("x[: mask.sum()]", mode.NUMBER_READ),
        ("x[: mask.sum().item()]", mode.NUMBER_READ),
        ("x[mask.numpy()]", mode.NUMBER_READ),
        ("x[mask.tolist()]", mode.NUMBER_READ),
        ("x[: mask.sum().item()] = 0", mode.NUMBER_READ),
        ("x.repeat_interleave(mask.sum().item(), 0)", mode.NUMBER_READ),
        ("torch.randint(9, (mask.sum().item(),))", mode.NUMBER_READ),
        ("torch.eye(mask.sum())", mode.NUMBER_READ),
        ("torch.arange(end=mask.sum())", mode.NUMBER_READ),
        ("five, k = 5, int(mask.sum())\nx[:k]", mode.NUMBER_READ),
        ("k = mask.sum().item()\nx[: k + 1]", mode.NUMBER_READ),
        ("x.flatten().topk(int(mask.sum()) * 3)", mode.NUMBER_READ),
        ("a, b = int(mask.sum()), int(mask.max())\nx[:a]", mode.NUMBER_READ),
        ("x[mask.numpy().nonzero()[0][:-1]]", mode.NUMBER_READ),
        ("x[mask].cpu()", mode.LEAVES_DEVICE),
        ("x.cpu()[mask]", mode.ON_HOST),
        ("x[mask].tolist()", "values leave torch"),
        ("list(x[mask])", "a tensor for each row"),
        ("torch.vmap(torch.sin)(x[mask])", "mapped function"),
        ("x.to_sparse()", "not followed"),
        ("torch.ops.scan_test.rows(x)", "inside a custom op"),
        ("torch.ops.scan_test.rows(x[mask])", "no meta kernel"),
        ("torch.jit.CompilationUnit('def f(t): return t[t > 0]\\n').f(x)", "cannot be seen"),
    ],
)
def test_a_lost_trail_is_reported(traced, code, reason):
    library = torch.library.Library("scan_test", "FRAGMENT")
    library.define("rows(Tensor t) -> Tensor")
    library.impl("rows", lambda t: t[t[:, 0] > 0], "CPU")
    try:
        assert any(reason in each for each in reasons(traced(code)))
    finally:
        library._destroy()


@pytest.mark.parametrize(
    "call",
    [
        "torch.unique(x.round(), dim=1)",
        "torch.bincount(mask.long())",
        "x.repeat_interleave(mask.long(), 0)",
        "F.one_hot(mask.long())",
    ],
)
def test_a_size_that_the_host_computes_is_a_call_to_test(traced, call):
    (record,) = traced(call).records.values()
    assert [origin.kind for origin in record.origins] == ["host"]


def test_reading_a_static_axis_or_a_loss_loses_nothing(traced):
    assert reasons(traced("x[mask].size(-1), x.sum().item(), x.tolist()")) == []


def test_reads_are_left_to_the_runs_of_a_script(traced):
    code = "x[: mask.sum().item()], x[: mask.sum()], range(x[mask].shape[0])"
    assert reasons(traced(code, list_reads=False)) == []


def test_what_torch_reads_for_itself_changes_no_argument(traced):
    trace = traced("""
        layer, smoothing = torch.nn.Linear(4, 2), 1 / len(x)
        optimizer = torch.optim.Adam(layer.parameters())
        for batch in torch.utils.data.DataLoader([x, x], batch_size=None, shuffle=True):
            rows, labels = layer(batch)[mask], mask.long()[mask]
            F.cross_entropy(rows, labels, label_smoothing=smoothing).backward()
            optimizer.step()
    """)
    assert [n.value for n in only(trace, "cross_entropy").step.numbers] == [-100, 1 / 12]


def test_defaults_stay_when_the_program_reads_a_count(traced):
    trace = traced("(x > 99).sum().item(); F.cross_entropy(x[mask], mask.long()[mask])")
    assert [n.value for n in only(trace, "cross_entropy").step.numbers] == [-100, 0.0]


def test_data_that_left_as_a_list_or_an_array_reaches_no_spec(traced):
    trace = traced("x[mask].T[(x[0] > 0).tolist()]; x[mask].eq(mask.cumsum(0).numpy()[-1])")
    assert not any("True" in r.step.text or "False" in r.step.text for r in trace.records.values())
    assert [n.value for n in only(trace, "eq").step.numbers] == [2]


def test_a_module_that_was_moved_to_the_cpu_is_still_followed(traced):
    trace = traced("x.cpu().detach_(); torch.nn.BatchNorm1d(4).cpu()(x)[mask].exp()")
    assert (ops(trace), reasons(trace)) == (["__getitem__", "exp"], [])


def test_the_program_computes_what_it_would_have(traced):
    code = """
        torch.manual_seed(1)
        rows = F.dropout(x.requires_grad_()[mask]) + torch.rand(x[mask].shape)
        n = rows.shape[0]
        (rows.sum() / n).backward()
        out = [rows, x.grad, torch.rand(2)], [n, n * 2, -n, n / 2, pow(n, 2, 7), {5: 1}[n], f"{n}"]
    """
    names = traced(code).names
    plain = {"torch": torch, "F": names["F"], "x": names["x"].detach(), "mask": names["mask"]}
    exec("if True:" + code, plain)
    (tensors, numbers), (plain_tensors, plain_numbers) = names["out"], plain["out"]
    assert all(map(torch.equal, tensors, plain_tensors))
    assert json.dumps(numbers) == json.dumps(plain_numbers)
    assert type(pickle.loads(pickle.dumps(numbers[0]))) is int
    torch.save(tensors, saved := io.BytesIO())
    assert b"opcov" not in saved.getvalue()


def test_numbers_read_from_tensors_are_replaced_and_constants_kept(traced):
    trace = traced("""
        rows, secret, label = x[mask], x[0, 0].item(), torch.tensor(700).add(31).item()
        rows.mul(secret), rows.div(secret * 3), rows.eq(label), rows.lt(label + 1)
        rows.add(0.123456), rows.sub(4242)
    """)
    values = [n.value for record in trace.records.values() for n in record.step.numbers]
    assert [abs(value) for value in values] == [1.5, 1.5, 2, 2, 0.123456, 4242]


def test_memory_is_flat_in_the_number_of_steps(traced):
    def alive():
        gc.collect()
        return sum(type(each) in (Derivation, Symbol) for each in gc.get_objects())

    trace = traced(
        """
        state, total, counts = x[mask], 0, []
        for step in range(1, 481):
            state = state * (1 + 1 / step)
            total += x[mask.clone()].shape[0]
            if step in (160, 480):
                counts.append(alive())
        """,
        alive=alive,
    )
    early, late = trace.names["counts"]
    assert late < early + 320  # it rises and falls, as old links are let go
    assert len(trace.records) < 30


def test_a_journal_that_was_cut_off_keeps_its_earlier_findings(traced, tmp_path):
    traced("x[mask].exp()")
    journal = tmp_path / "journal"
    journal.write_bytes(journal.read_bytes()[:-20])
    trace = read(journal)
    assert ops(trace) == ["__getitem__", "exp"]


@given(
    st.lists(st.tuples(st.sampled_from(["+", "-", "*", "//"]), st.integers(1, 9), st.booleans()))
)
def test_an_extent_equals_the_size_that_it_follows(steps):
    def size(value, extent=None):
        origin = Origin(CallPlace("", 0), "", "nonzero")
        return DynamicInt.of(Tracked(0, (extent or Extent.of(Symbol(value, 10, origin)),)), None)

    current = size(7)
    for sign, number, dynamic in steps:
        result = eval(f"{int.__repr__(current)} {sign} {number}")
        operands = (current, size(number) if dynamic else number)
        current = size(result, extent_after(f"size {sign} number", operands, result))
        assert current.extent.real == result


@pytest.mark.slow
def test_faster_rcnn_is_followed_from_its_proposals_on(traced):
    from torchvision.models.detection import fasterrcnn_mobilenet_v3_large_fpn as detector

    torch.manual_seed(0)
    model = detector(weights_backbone=None, num_classes=3, min_size=64, max_size=64).eval()
    trace = traced("with torch.no_grad(): model([torch.rand(3, 64, 64)])", model=model)
    files = {Path(record.place.library_file).name for record in trace.records.values()}
    assert files >= {"rpn.py", "boxes.py", "poolers.py", "roi_heads.py"}
    assert not any("conv" in record.step.op for record in trace.records.values())
    assert "len" in {loss.op for loss in trace.unfollowed}
    assert not any("could not follow" in loss.reason for loss in trace.unfollowed)


def test_a_dynamic_size_is_seen_as_the_step_of_a_slice(traced):
    trace = traced("x[:: x[mask].shape[0]]")
    assert [record.step.text for record in trace.records.values()][1:] == ["{t[0]}[::{t[1]}]"]
