# Reductions along the dynamic dimension (dim 0) must leave its padding out.

sum_of_everything:
  op: torch.sum
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, backward]
  tags: [reduction]
  run: x.sum()

sum_along:
  op: torch.sum
  inputs: {x: {shape: [n, 3]}}
  params: {dim: [0, 1]}
  tags: [reduction]
  run: x.sum(dim)

sum_of_two_dynamic_dims:
  op: torch.sum
  inputs: {x: {shape: [n, m]}}
  tags: [reduction, two_dynamic]
  run: x.sum(0), x.sum(1)

mean_of_everything:
  op: torch.mean
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, backward]
  tags: [reduction]
  run: x.mean()

mean_along:
  op: torch.mean
  inputs: {x: {shape: [n, 3]}}
  params: {dim: [0, 1]}
  tags: [reduction]
  run: x.mean(dim)

amax_of_rows:
  op: torch.amax
  inputs: {x: {shape: [n, 3]}}
  tags: [reduction]
  run: x.amax(0)

min_of_everything:
  op: torch.min
  inputs: {x: {shape: [n, 3]}}
  tags: [reduction]
  run: x.min()

max_with_indices:
  op: torch.max
  inputs: {x: {shape: [n, 3]}}
  params: {dim: [0, 1]}
  tags: [reduction]
  run: x.max(dim)

argmax_along:
  op: torch.argmax
  inputs: {x: {shape: [n, 3]}}
  params: {dim: [0, 1]}
  tags: [reduction]
  run: x.argmax(dim)

prod_of_rows:
  op: torch.prod
  inputs: {x: {shape: [n, 3]}}
  tags: [reduction]
  run: x.prod(0)

any_flag_set:
  op: torch.any
  inputs: {x: {shape: [n]}}
  dtypes: [bool]
  tags: [reduction]
  run: x.any()

all_flags_set:
  op: torch.all
  inputs: {x: {shape: [n]}}
  dtypes: [bool]
  tags: [reduction]
  run: x.all()

variance_of_rows:
  op: torch.var
  inputs: {x: {shape: [n, 3]}}
  dims: {n: {sizes: [2, 4, 7, 10]}}
  tags: [reduction]
  run: x.var(0)

logsumexp_of_rows:
  op: torch.logsumexp
  inputs: {x: {shape: [n, 3]}}
  tags: [reduction]
  run: x.logsumexp(0)

norm_of_each_row:
  op: torch.linalg.vector_norm
  inputs: {x: {shape: [n, 3]}}
  tags: [reduction]
  run: torch.linalg.vector_norm(x, dim=1)

count_of_nonzero_rows:
  op: torch.count_nonzero
  inputs: {x: {shape: [n]}}
  dtypes: [float32, bool]
  tags: [reduction]
  run: torch.count_nonzero(x)
