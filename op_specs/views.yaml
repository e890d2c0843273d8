# Slices, views and joins of a tensor with a dynamic dimension.

first_column:
  op: torch.select
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, no_dispatcher]
  tags: [view]
  run: x[:, 0]

first_row:
  op: torch.select
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: x[0]

slice_of_columns:
  op: torch.Tensor.__getitem__
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, no_dispatcher]
  tags: [view]
  run: x[:, :2]

first_column_by_index_select:  # x[:, 0] without a view
  op: torch.index_select
  inputs: {x: {shape: [n, 3]}, column: {values: [0], dtype: int64}}
  tags: [view]
  run: x.index_select(1, column).squeeze(1)

first_three_rows:
  op: torch.Tensor.__getitem__
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: x[:3]

unbind_columns:
  op: torch.unbind
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: x.unbind(1)

split_columns:
  op: torch.split
  inputs: {x: {shape: [n, 4]}}
  tags: [view]
  run: x.split(2, dim=1)

unsqueeze_a_column:
  op: torch.unsqueeze
  inputs: {x: {shape: [n]}}
  modes: [forward, no_dispatcher]
  tags: [view]
  run: x.unsqueeze(1)

squeeze_a_column:
  op: torch.squeeze
  inputs: {x: {shape: [n, 1]}}
  tags: [view]
  run: x.squeeze(1)

transpose_rows:
  op: torch.t
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  link: https://github.com/pytorch/xla/issues/4624
  run: x.t()

permute_heads:
  op: torch.permute
  inputs: {x: {shape: [n, 2, 3]}}
  tags: [view]
  run: x.permute(1, 0, 2)

flatten_everything:
  op: torch.flatten
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: x.flatten()

flatten_features:
  op: torch.flatten
  inputs: {x: {shape: [n, 2, 3]}}
  tags: [view]
  run: x.flatten(1)

reshape_with_minus_one:
  op: torch.reshape
  inputs: {x: {shape: [n, 4]}}
  tags: [view]
  run: x.reshape(-1, 2, 2)

cat_features:
  op: torch.cat
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [view, two_dynamic]
  run: torch.cat([x, y], 1)

cat_two_selections:
  op: torch.cat
  inputs: {x: {shape: [n, 3]}, y: {shape: [m, 3]}}
  tags: [view, two_dynamic]
  run: torch.cat([x, y])

cat_a_static_row:
  op: torch.cat
  inputs: {x: {shape: [n, 3]}, row: {shape: [1, 3]}}
  tags: [view]
  run: torch.cat([row, x])

stack_two_vectors:
  op: torch.stack
  inputs: {x: {shape: [n]}, y: {shape: [n]}}
  tags: [view, two_dynamic]
  run: torch.stack([x, y], 1)

pad_features:
  op: torch.nn.functional.pad
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: F.pad(x, (1, 1))

clone_rows:
  op: torch.clone
  inputs: {x: {shape: [n, 3]}}
  tags: [view]
  run: x.clone()
