# One producer after another, as when a model filters twice.

nonzero_of_kept_rows:
  op: torch.nonzero
  inputs: {x: {shape: [n, 3]}}
  tags: [chain]
  run: (x > 0).nonzero()

nonzero_of_masked_select:
  op: torch.nonzero
  inputs: {x: {shape: [n], from: masked_select}}
  tags: [chain]
  run: (x > 0).nonzero()

masked_select_twice:
  op: torch.masked_select
  inputs: {x: {shape: [n], from: masked_select}}
  tags: [chain]
  run: x.masked_select(x > 0)

bool_index_twice:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 3], from: bool_index}
    keep: {shape: [n], from: bool_index, dtype: bool}
  tags: [chain]
  run: x[keep]

index_select_twice:
  op: torch.index_select
  inputs: {x: {shape: [n, 3]}, keep: {shape: [n], dtype: bool}}
  tags: [chain]
  run: x.index_select(0, keep.nonzero().squeeze(1))

where_of_where:
  op: torch.where
  inputs: {x: {shape: [n], from: where}}
  dtypes: [int64]
  tags: [chain]
  run: torch.where(x > 3)

rows_then_columns:
  op: torch.index_select
  inputs: {x: {shape: [n, 3]}, keep: {values: [true, false, true], dtype: bool}}
  tags: [chain, two_dynamic]
  run: x.index_select(1, keep.nonzero().squeeze(1))

boxes_kept_by_nms:
  op: torch.Tensor.__getitem__
  inputs: {boxes: {shape: [10, 4]}, keep: {shape: [n], from: nms, dtype: int64}}
  tags: [chain, detection]
  run: boxes[keep]
