# A dynamic size used as a number: in a shape, in arithmetic, or in Python.

view_with_own_size:
  op: torch.Tensor.view
  inputs: {x: {shape: [n, 4]}}
  tags: [size]
  run: x.view(x.shape[0], 2, 2)

view_with_doubled_size:
  op: torch.Tensor.view
  inputs: {x: {shape: [n, 4]}}
  tags: [size]
  run: x.view(x.shape[0] * 2, 2)

expand_to_own_size:
  op: torch.Tensor.expand
  inputs: {x: {shape: [n, 3]}, row: {shape: [1, 2]}}
  modes: [forward, no_dispatcher]
  tags: [size]
  run: row.expand(x.shape[0], 2)

expand_to_summed_sizes:
  op: torch.Tensor.expand
  inputs:
    x: {shape: [n]}
    y: {shape: [m]}
    row: {shape: [1, 2]}
  tags: [size, two_dynamic]
  run: row.expand(x.shape[0] + y.shape[0], 2)

expand_to_halved_size:
  op: torch.Tensor.expand
  inputs: {x: {shape: [n]}, row: {shape: [1, 2]}}
  tags: [size]
  run: row.expand(x.shape[0] // 2, 2)

expand_as_dynamic:
  op: torch.Tensor.expand_as
  inputs: {x: {shape: [n, 3]}, row: {shape: [1, 3]}}
  tags: [size]
  run: row.expand_as(x)

arange_of_a_size:
  op: torch.arange
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: torch.arange(x.shape[0], device=device)

full_of_a_size:
  op: torch.full
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: torch.full((x.shape[0], 2), 1.5, device=device)

zeros_of_a_size:
  op: torch.zeros
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: torch.zeros(x.shape[0], 2, device=device)

new_ones_of_a_size:
  op: torch.Tensor.new_ones
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.new_ones(x.shape[0])

ones_like_dynamic:
  op: torch.ones_like
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  link: https://github.com/pytorch/xla/issues/4624
  run: torch.ones_like(x)

divide_by_a_size:
  op: torch.div
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.sum(0) / x.shape[0]

divide_by_a_clamped_size:  # the usual guard against an empty batch
  op: torch.div
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.sum(0) / max(x.shape[0], 1)

divide_by_numel:
  op: torch.div
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.sum() / x.numel()

size_as_int:
  op: int(size)
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.sum(0) * int(x.shape[0])

size_by_len:
  op: len(tensor)
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: len(x)

branch_on_empty:
  op: if size == 0
  inputs: {x: {shape: [n, 3]}}
  tags: [size]
  run: x.sum(0) - 1 if x.shape[0] == 0 else x.sum(0)

sum_read_with_item:
  op: torch.Tensor.item
  inputs: {x: {shape: [n]}}
  tags: [size]
  run: x.sum().item()

rows_read_with_tolist:
  op: torch.Tensor.tolist
  inputs: {x: {shape: [n]}}
  tags: [size]
  run: x.tolist()

slice_up_to_an_int_size:  # int() reads the size, and the slice bakes it into the graph
  op: int(size)
  inputs: {x: {shape: [n]}, positions: {shape: [10, 3]}}
  tags: [size]
  run: positions[:int(x.shape[0])].tanh()
