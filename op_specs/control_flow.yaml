# Structured loops and branches. The public while_loop and cond trace with dynamo,
# which is slow, so most specs call the operators that they trace to.

while_loop_captures_a_tensor:
  op: torch.while_loop
  inputs:
    steps: {values: 3, dtype: int32}
    total: {values: [1, 2]}
    gain: {values: [0.5, 3]}
  tags: [control_flow]
  link: https://github.com/pytorch/xla/issues/7665
  run: &captured |
    import torch_xla.experimental.fori_loop  # gives while_loop its XLA lowering
    from torch._higher_order_ops import while_loop

    while_loop(lambda i, t: i > 0, lambda i, t: (i - 1, t + gain), (steps, total))

while_loop_captures_a_zero:  # XLA makes a constant of a scalar 0 or 1, not a parameter
  op: torch.while_loop
  inputs:
    steps: {values: 4, dtype: int32}
    total: {values: [1, 2]}
    gain: {values: 0}
  tags: [control_flow]
  link: https://github.com/pytorch/xla/issues/7665
  run: *captured

while_loop_carries_static:
  op: torch.while_loop
  inputs: {steps: {values: 3, dtype: int32}, x: {shape: [4, 3]}}
  tags: [control_flow]
  run: |
    import torch_xla.experimental.fori_loop  # gives while_loop its XLA lowering
    torch.ops.higher_order.while_loop(lambda i, t: i > 0, lambda i, t: (i - 1, t.tanh()), (steps, x), ())

while_loop_carries_dynamic:
  op: torch.while_loop
  inputs: {steps: {values: 3, dtype: int32}, x: {shape: [n, 3]}}
  tags: [control_flow]
  run: |
    import torch_xla.experimental.fori_loop  # gives while_loop its XLA lowering
    torch.ops.higher_order.while_loop(lambda i, t: i > 0, lambda i, t: (i - 1, t.tanh()), (steps, x), ())

cond_on_static_operand:
  op: torch.cond
  inputs: {x: {shape: [4, 3]}}
  tags: [control_flow]
  run: torch.ops.higher_order.cond(x.sum() > 0, torch.sin, torch.cos, (x,))

cond_on_dynamic_operand:
  op: torch.cond
  inputs: {x: {shape: [n, 3]}}
  tags: [control_flow]
  run: torch.ops.higher_order.cond(x.sum() > 0, torch.sin, torch.cos, (x,))

scan_over_static_rows:
  op: torch_xla.experimental.scan
  inputs: {start: {shape: [3]}, x: {shape: [4, 3]}}
  tags: [control_flow]
  run: |
    from torch_xla.experimental.scan import scan

    def step(total, row):
        total = total + row
        return total, total.tanh()

    if device.type == "xla":
        return scan(step, start, x)
    totals = start + x.cumsum(0)  # torch_xla's scan takes XLA tensors only
    totals[-1], totals.tanh()

scan_over_dynamic_rows:
  op: torch_xla.experimental.scan
  inputs: {start: {shape: [3]}, x: {shape: [n, 3]}}
  dims: {n: {sizes: [1, 4, 7, 10]}}
  tags: [control_flow]
  run: |
    from torch_xla.experimental.scan import scan

    def step(total, row):
        total = total + row
        return total, total.tanh()

    if device.type == "xla":
        return scan(step, start, x)
    totals = start + x.cumsum(0)  # torch_xla's scan takes XLA tensors only
    totals[-1], totals.tanh()
