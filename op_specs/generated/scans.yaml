# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: a1f171809c1a

cummax.along:
  op: torch.cummax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cummax(x, 0)

cummax.along.bf16:
  op: torch.cummax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cummax(x, 0)

cummax.along.int:
  op: torch.cummax
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.cummax(x, 0)

cummax.across:
  op: torch.cummax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cummax(x, 1)

cummax.last_along:
  op: torch.cummax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cummax(x, 1)

cummax.last_across:
  op: torch.cummax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cummax(x, 0)

cummin.along:
  op: torch.cummin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cummin(x, 0)

cummin.along.bf16:
  op: torch.cummin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cummin(x, 0)

cummin.along.int:
  op: torch.cummin
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.cummin(x, 0)

cummin.across:
  op: torch.cummin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cummin(x, 1)

cummin.last_along:
  op: torch.cummin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cummin(x, 1)

cummin.last_across:
  op: torch.cummin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cummin(x, 0)

cumprod.along:
  op: torch.cumprod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cumprod(x, 0)

cumprod.along.bf16:
  op: torch.cumprod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  dtypes: [bfloat16]
  run: torch.cumprod(x, 0)

cumprod.along.int:
  op: torch.cumprod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cumprod(x, 0)

cumprod_.along:
  op: torch.Tensor.cumprod_
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, no_dispatcher]
  run: x.cumprod_(0)

cumprod.across:
  op: torch.cumprod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.cumprod(x, 1)

cumprod_.across:
  op: torch.Tensor.cumprod_
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  run: x.cumprod_(1)

cumprod.last_along:
  op: torch.cumprod
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.cumprod(x, 1)

cumprod_.last_along:
  op: torch.Tensor.cumprod_
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  run: x.cumprod_(1)

cumprod.last_across:
  op: torch.cumprod
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.cumprod(x, 0)

cumprod_.last_across:
  op: torch.Tensor.cumprod_
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  run: x.cumprod_(0)

cumsum.along:
  op: torch.cumsum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cumsum(x, 0)

cumsum.along.bf16:
  op: torch.cumsum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cumsum(x, 0)

cumsum.along.int:
  op: torch.cumsum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cumsum(x, 0)

cumsum_.along:
  op: torch.Tensor.cumsum_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.cumsum_(0)

cumsum.across:
  op: torch.cumsum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cumsum(x, 1)

cumsum_.across:
  op: torch.Tensor.cumsum_
  inputs:
    x: {shape: [n, 5]}
  run: x.cumsum_(1)

cumsum.last_along:
  op: torch.cumsum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cumsum(x, 1)

cumsum_.last_along:
  op: torch.Tensor.cumsum_
  inputs:
    x: {shape: [3, n]}
  run: x.cumsum_(1)

cumsum.last_across:
  op: torch.cumsum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cumsum(x, 0)

cumsum_.last_across:
  op: torch.Tensor.cumsum_
  inputs:
    x: {shape: [3, n]}
  run: x.cumsum_(0)

cumulative_trapezoid.along:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cumulative_trapezoid(x, dim=0)

cumulative_trapezoid.along.bf16:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cumulative_trapezoid(x, dim=0)

cumulative_trapezoid.along.int:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cumulative_trapezoid(x, dim=0)

cumulative_trapezoid.across:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cumulative_trapezoid(x, dim=1)

cumulative_trapezoid.last_along:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cumulative_trapezoid(x, dim=1)

cumulative_trapezoid.last_across:
  op: torch.cumulative_trapezoid
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cumulative_trapezoid(x, dim=0)

diff.along:
  op: torch.diff
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diff(x, dim=0)

diff.along.bf16:
  op: torch.diff
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diff(x, dim=0)

diff.along.int:
  op: torch.diff
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diff(x, dim=0)

diff.across:
  op: torch.diff
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.diff(x, dim=1)

diff.last_along:
  op: torch.diff
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diff(x, dim=1)

diff.last_across:
  op: torch.diff
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diff(x, dim=0)

gradient.along:
  op: torch.gradient
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.gradient(x, dim=0)

gradient.along.bf16:
  op: torch.gradient
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.gradient(x, dim=0)

gradient.along.int:
  op: torch.gradient
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.gradient(x, dim=0)

gradient.across:
  op: torch.gradient
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.gradient(x, dim=1)

gradient.last_along:
  op: torch.gradient
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.gradient(x, dim=1)

gradient.last_across:
  op: torch.gradient
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.gradient(x, dim=0)

logcumsumexp.along:
  op: torch.logcumsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.logcumsumexp(x, 0)

logcumsumexp.along.bf16:
  op: torch.logcumsumexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logcumsumexp(x, 0)

logcumsumexp.across:
  op: torch.logcumsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.logcumsumexp(x, 1)

logcumsumexp.last_along:
  op: torch.logcumsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logcumsumexp(x, 1)

logcumsumexp.last_across:
  op: torch.logcumsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logcumsumexp(x, 0)
