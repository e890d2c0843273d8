# The ops that make a size depend on data, each as the op under test.
# `keep` ranks the rows, so `keep < count` is true for exactly `count` of them.

.rows: &rows
  inputs:
    x: {shape: [6, 3]}
    keep: {values: [3, 0, 5, 1, 4, 2], dtype: int32}
  params: {count: [0, 4]}
  tags: [producer]

nonzero_of_a_mask:
  op: torch.nonzero
  inputs: {x: {shape: [4, 3]}}
  modes: [forward, no_dispatcher]
  tags: [producer]
  link: https://github.com/pytorch/xla/issues/4200
  run: (x > 0).nonzero()

nonzero_as_tuple:
  op: torch.nonzero
  inputs: {x: {shape: [4, 3]}}
  tags: [producer]
  run: (x > 0).nonzero(as_tuple=True)

argwhere_of_a_mask:
  op: torch.argwhere
  inputs: {x: {shape: [4, 3]}}
  tags: [producer]
  run: torch.argwhere(x > 0)

where_of_a_condition:
  op: torch.where
  inputs: {x: {shape: [8]}}
  modes: [forward, no_dispatcher]
  tags: [producer]
  run: torch.where(x > 0)

masked_select_positives:
  op: torch.masked_select
  inputs: {x: {shape: [4, 3]}}
  modes: [forward, backward, no_dispatcher]
  tags: [producer]
  run: x.masked_select(x > 0)

bool_index_rows:
  <<: *rows
  op: torch.Tensor.__getitem__
  modes: [forward, backward]
  run: x[keep < count]

bool_index_elements:
  op: torch.Tensor.__getitem__
  inputs: {x: {shape: [4, 3]}}
  tags: [producer]
  run: x[x > 0]

index_select_kept_rows:
  <<: *rows
  op: torch.index_select
  run: x.index_select(0, (keep < count).nonzero().squeeze(1))

expand_to_a_count:
  <<: *rows
  op: torch.Tensor.expand
  run: x[:1].expand((keep < count).nonzero().shape[0], 3)

nms_of_fixed_boxes:
  op: torchvision.ops.nms
  inputs:
    boxes: {values: [[0, 0, 4, 4], [0, 1, 4, 5], [6, 6, 9, 9], [6, 6, 9, 8], [2, 7, 3, 9]]}
    scores: {values: [0.3, 0.9, 0.8, 0.1, 0.5]}
  tags: [producer, detection]
  requires: torchvision
  run: |
    from torchvision.ops import nms
    nms(boxes, scores, 0.5)

# Each producer's output, used as a model would use it.

after_index_select:
  op: torch.index_select
  inputs: {x: {shape: [n, 3], from: index_select}}
  tags: [producer]
  run: &use x.tanh(), x.sum(0)

after_nonzero:
  op: torch.nonzero
  inputs: {x: {shape: [n, 2], from: nonzero}}
  tags: [producer]
  run: *use

after_masked_select:
  op: torch.masked_select
  inputs: {x: {shape: [n], from: masked_select}}
  tags: [producer]
  run: *use

after_bool_index:
  op: torch.Tensor.__getitem__
  inputs: {x: {shape: [n, 3], from: bool_index}}
  tags: [producer]
  run: *use

after_expand:
  op: torch.Tensor.expand
  inputs: {x: {shape: [n, 3], from: expand}}
  tags: [producer]
  run: *use

after_where:
  op: torch.where
  inputs: {x: {shape: [n], from: where}}
  tags: [producer]
  run: *use

after_nms:
  op: torchvision.ops.nms
  inputs: {x: {shape: [n], from: nms}}
  tags: [producer, detection]
  run: *use

# Sizes that depend on data, with no dynamic lowering.

unique_labels:
  op: torch.unique
  inputs: {labels: {shape: [12], dtype: int64, range: [0, 5]}}
  tags: [producer]
  run: labels.unique(return_inverse=True, return_counts=True)

unique_of_kept_labels:
  op: torch.unique
  inputs: {labels: {shape: [n], range: [0, 5]}}
  dtypes: [int64]
  tags: [producer]
  run: labels.unique()

unique_consecutive_runs:
  op: torch.unique_consecutive
  inputs: {labels: {values: [1, 1, 2, 2, 2, 0, 1], dtype: int64}}
  tags: [producer]
  run: labels.unique_consecutive(return_counts=True)

repeat_interleave_by_counts:
  op: torch.repeat_interleave
  inputs: {x: {shape: [4, 3]}, counts: {values: [2, 0, 3, 1], dtype: int64}}
  tags: [producer]
  run: x.repeat_interleave(counts, dim=0)

repeat_interleave_kept_rows:
  op: torch.repeat_interleave
  inputs: {x: {shape: [n, 3]}}
  tags: [producer]
  run: x.repeat_interleave(2, dim=0)

bincount_of_labels:
  op: torch.bincount
  inputs: {labels: {shape: [12], range: [0, 5]}}
  dtypes: [int64]
  tags: [producer]
  run: labels.bincount()

bincount_of_kept_labels:
  op: torch.bincount
  inputs: {labels: {shape: [n], range: [0, 5]}}
  dtypes: [int64]
  tags: [producer]
  run: labels.bincount(minlength=5)
