# Running totals, sorting, and other ops in which a row's place matters.

cumsum_of_coordinates:
  op: torch.cumsum
  inputs: {x: {shape: [n, 2], from: nonzero}}
  tags: [ordering]
  link: https://github.com/pytorch/xla/issues/3761
  run: torch.cumsum(x, 0)

cumsum_within_rows:
  op: torch.cumsum
  inputs: {x: {shape: [n, 3]}}
  tags: [ordering]
  link: https://github.com/pytorch/xla/issues/3761
  run: torch.cumsum(x, 1)

sort_scores:
  op: torch.sort
  inputs: {x: {shape: [n]}}
  tags: [ordering]
  run: x.sort(descending=True)

argsort_within_rows:
  op: torch.argsort
  inputs: {x: {shape: [n, 3]}}
  tags: [ordering]
  run: x.argsort(1)

topk_within_rows:
  op: torch.topk
  inputs: {x: {shape: [n, 4]}}
  tags: [ordering]
  run: x.topk(2, dim=1)

roll_rows:
  op: torch.roll
  inputs: {x: {shape: [n, 3]}}
  tags: [ordering]
  link: https://github.com/pytorch/xla/issues/3761
  run: torch.roll(x, 2, 0)

flip_rows:
  op: torch.flip
  inputs: {x: {shape: [n, 3]}}
  tags: [ordering]
  run: x.flip(0)

searchsorted_into_buckets:
  op: torch.searchsorted
  inputs: {x: {shape: [n]}, edges: {values: [-1, 0, 1]}}
  tags: [ordering]
  run: torch.searchsorted(edges, x)
