"""Each producer gives XLA a dynamic, right input, and each mode does what it says.

A static input would be `blocked` and a wrong one `wrong`, so `pass` vouches for both.
"""

import pytest


@pytest.fixture
def verdicts(judged):
    return lambda text: {case: result.verdict for case, result in judged(text).items()}


@pytest.mark.parametrize(
    ("producer", "shape"),
    [
        ("index_select", "[n, 3]"),
        ("index_select", "[2, n, m]"),
        ("index_select", "[n, n]"),
        ("nonzero", "[n, 1]"),
        ("nonzero", "[n, 3]"),
        ("masked_select", "[n]"),
        ("bool_index", "[2, n]"),
        ("expand", "[n, 3]"),
        ("where", "[n]"),
        ("nms", "[n]"),
    ],
)
def test_a_producer_gives_a_dynamic_and_right_input(judged, producer, shape):
    if producer == "nms":
        pytest.importorskip("torchvision")
    [result] = judged(
        f"s: {{inputs: {{x: {{shape: {shape}, from: {producer}}}}}, run: x}}"
    ).values()
    assert {size.verdict for size in result.sizes} == {"pass"}, result.message
    assert {size.sizes["n"] for size in result.sizes} >= {1, 4, 7, 10}


def test_inputs_of_many_dtypes_producers_and_names_in_one_spec(verdicts):
    assert verdicts("""
        mixed:
          inputs:
            a: {shape: [n, 2], from: nonzero, dtype: int64}
            b: {shape: [n, 3], dtype: bfloat16}
            c: {shape: [n], from: masked_select, dtype: bool}
            d: {shape: [m, 2], from: bool_index, dtype: int8}
            e: {shape: [m, 2], from: expand, dtype: float64}
            f: {shape: [2]}
          dims: {m: {bound: 7}}
          run: a, b, c, d, e, f
        static:
          inputs: {x: {shape: []}, y: {values: [[1, 2]]}}
          run: x * y
        none:
          inputs: {}
          run: torch.arange(3, device=device)
    """) == {"mixed[float32]": "pass", "static[float32]": "pass", "none[float32]": "pass"}


def test_sizes_reach_the_op_and_a_shared_name_is_one_size(judged):
    [result] = judged("""
        s:
          inputs:
            x: {shape: [n, 2], from: nonzero}
            y: {shape: [n]}
            z: {shape: [m]}
          dims: {n: {sizes: [3]}, m: {bound: 20, sizes: [15]}}
          compare: got == [3, 3, 15]
          run: |
            [int(t.shape[0]) for t in (x, y, z)]
    """).values()
    assert result.verdict == "pass", result.message


# Raises on XLA alone, with what it saw around itself.
WITNESS = """
    s:
      inputs: {{x: {{shape: [n, 2]}}}}
      dims: {{n: {{sizes: [4]}}}}
      modes: {mode}
      run: |
        if device.type == "xla":
            raise RuntimeError(str(dict(
                dispatcher=torch._C._dispatch_tls_is_dispatch_key_included("PythonDispatcher"),
                profiler=torch.autograd._profiler_enabled(),
                synced="index_select" not in torch_xla._XLAC._get_xla_tensors_text([x]),
                grad=x.requires_grad,
            )))
        x.tanh()
"""


@pytest.mark.parametrize(
    ("mode", "change"),
    [
        ("forward", {}),
        ("backward", {"grad": True}),
        ("synced", {"synced": True}),
        ("profiled", {"profiler": True}),
        ("no_dispatcher", {"dispatcher": False}),
    ],
)
def test_a_mode_changes_one_thing_around_the_op(judged, mode, change):
    [result] = judged(WITNESS.format(mode=mode)).values()
    plain = {"dispatcher": True, "profiler": False, "synced": False, "grad": False}
    assert str(plain | change) in result.message


def test_backward_sees_a_fault_that_a_uniform_seed_would_hide(judged):
    results = judged("""
        s:
          inputs: {x: {shape: [n, 3]}}
          dims: {n: {sizes: [4]}}
          modes: [forward, backward]
          run: |
            y = x.clone()
            if y.requires_grad and device.type == "xla":
                y.register_hook(torch.neg)
            y.softmax(1)
    """)
    assert [result.verdict for result in results.values()] == ["pass", "wrong"]
    assert results["s[float32-backward]"].message.startswith("gradients")


def test_modules_start_from_the_same_weights_however_they_reach_the_device(verdicts):
    assert verdicts("""
        s:
          inputs: {}
          run: |
            moved, made = nn.Linear(2, 3).to(device), nn.Linear(2, 3, device=device)
            moved.weight, made.weight, torch.randn(3, device=device)
    """) == {"s[float32]": "pass"}


def test_backward_compares_the_gradients_of_modules(judged):
    [result] = judged("""
        s:
          inputs: {x: {shape: [n, 2], grad: false}}
          dims: {n: {sizes: [4]}}
          modes: backward
          run: |
            layer = nn.Linear(2, 3).to(device)
            if device.type == "xla":
                layer.bias.register_hook(torch.neg)
            layer(x)
    """).values()
    assert (result.verdict, result.message[:12]) == ("wrong", "gradients[1]")
