# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 56ea71a943c0

_segment_reduce.last:
  op: torch._segment_reduce
  inputs:
    x: {shape: [5, n]}
    lengths: {values: [2, 3], dtype: int64}
  modes: [forward, no_dispatcher, backward]
  run: torch._segment_reduce(x, 'max', lengths=lengths)

_segment_reduce.last.bf16:
  op: torch._segment_reduce
  inputs:
    x: {shape: [5, n]}
    lengths: {values: [2, 3], dtype: int64}
  dtypes: [bfloat16]
  run: torch._segment_reduce(x, 'max', lengths=lengths)

all.along:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.all(x, dim=0)

all.along.bf16:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.all(x, dim=0)

all.along.bool:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.all(x, dim=0)

all.across:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  run: torch.all(x, dim=1)

all.last_along:
  op: torch.all
  inputs:
    x: {shape: [3, n]}
  run: torch.all(x, dim=1)

all.last_across:
  op: torch.all
  inputs:
    x: {shape: [3, n]}
  run: torch.all(x, dim=0)

all.whole.first:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  run: torch.all(x)

all.whole.first.bf16:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.all(x)

all.whole.first.bool:
  op: torch.all
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.all(x)

all.whole.last:
  op: torch.all
  inputs:
    x: {shape: [3, n]}
  run: torch.all(x)

allclose.first:
  op: torch.allclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.allclose(x, y)

allclose.first.bf16:
  op: torch.allclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.allclose(x, y)

allclose.last:
  op: torch.allclose
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.allclose(x, y)

allclose.one:
  op: torch.allclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.allclose(x, y)

allclose.same:
  op: torch.allclose
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
  run: torch.allclose(x, x.abs())

amax.along:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.amax(x, dim=0)

amax.along.bf16:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.amax(x, dim=0)

amax.along.int:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.amax(x, dim=0)

amax.across:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.amax(x, dim=1)

amax.last_along:
  op: torch.amax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.amax(x, dim=1)

amax.last_across:
  op: torch.amax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.amax(x, dim=0)

amax.whole.first:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.amax(x)

amax.whole.first.bf16:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.amax(x)

amax.whole.first.int:
  op: torch.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.amax(x)

amax.whole.last:
  op: torch.amax
  inputs:
    x: {shape: [3, n]}
  run: torch.amax(x)

amax.keepdim:
  op: torch.amax
  inputs:
    x: {shape: [n, 2, 3]}
  modes: [forward, backward]
  run: torch.amax(x, dim=(0, 2), keepdim=True)

amax.keepdim.bf16:
  op: torch.amax
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [bfloat16]
  run: torch.amax(x, dim=(0, 2), keepdim=True)

amax.keepdim.int:
  op: torch.amax
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [int64]
  run: torch.amax(x, dim=(0, 2), keepdim=True)

amin.along:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.amin(x, dim=0)

amin.along.bf16:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.amin(x, dim=0)

amin.along.int:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.amin(x, dim=0)

amin.across:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.amin(x, dim=1)

amin.last_along:
  op: torch.amin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.amin(x, dim=1)

amin.last_across:
  op: torch.amin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.amin(x, dim=0)

amin.whole.first:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.amin(x)

amin.whole.first.bf16:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.amin(x)

amin.whole.first.int:
  op: torch.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.amin(x)

amin.whole.last:
  op: torch.amin
  inputs:
    x: {shape: [3, n]}
  run: torch.amin(x)

amin.keepdim:
  op: torch.amin
  inputs:
    x: {shape: [n, 2, 3]}
  modes: [forward, backward]
  run: torch.amin(x, dim=(0, 2), keepdim=True)

amin.keepdim.bf16:
  op: torch.amin
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [bfloat16]
  run: torch.amin(x, dim=(0, 2), keepdim=True)

amin.keepdim.int:
  op: torch.amin
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [int64]
  run: torch.amin(x, dim=(0, 2), keepdim=True)

aminmax.along:
  op: torch.aminmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.aminmax(x, dim=0)

aminmax.along.bf16:
  op: torch.aminmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.aminmax(x, dim=0)

aminmax.along.int:
  op: torch.aminmax
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.aminmax(x, dim=0)

aminmax.across:
  op: torch.aminmax
  inputs:
    x: {shape: [n, 5]}
  run: torch.aminmax(x, dim=1)

aminmax.last_along:
  op: torch.aminmax
  inputs:
    x: {shape: [3, n]}
  run: torch.aminmax(x, dim=1)

aminmax.last_across:
  op: torch.aminmax
  inputs:
    x: {shape: [3, n]}
  run: torch.aminmax(x, dim=0)

aminmax.whole.first:
  op: torch.aminmax
  inputs:
    x: {shape: [n, 5]}
  run: torch.aminmax(x)

aminmax.whole.last:
  op: torch.aminmax
  inputs:
    x: {shape: [3, n]}
  run: torch.aminmax(x)

any.along:
  op: torch.any
  inputs:
    x: {shape: [n, 5], range: [0, 0]}
  modes: [forward, no_dispatcher]
  run: torch.any(x, dim=0)

any.along.bf16:
  op: torch.any
  inputs:
    x: {shape: [n, 5], range: [0, 0]}
  dtypes: [bfloat16]
  run: torch.any(x, dim=0)

any.along.bool:
  op: torch.any
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.any(x, dim=0)

any.across:
  op: torch.any
  inputs:
    x: {shape: [n, 5], range: [0, 0]}
  run: torch.any(x, dim=1)

any.last_along:
  op: torch.any
  inputs:
    x: {shape: [3, n], range: [0, 0]}
  run: torch.any(x, dim=1)

any.last_across:
  op: torch.any
  inputs:
    x: {shape: [3, n], range: [0, 0]}
  run: torch.any(x, dim=0)

any.whole.first:
  op: torch.any
  inputs:
    x: {shape: [n, 5], range: [0, 0]}
  run: torch.any(x)

any.whole.first.bf16:
  op: torch.any
  inputs:
    x: {shape: [n, 5], range: [0, 0]}
  dtypes: [bfloat16]
  run: torch.any(x)

any.whole.first.bool:
  op: torch.any
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.any(x)

any.whole.last:
  op: torch.any
  inputs:
    x: {shape: [3, n], range: [0, 0]}
  run: torch.any(x)

argmax.along:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.argmax(x, dim=0)

argmax.along.bf16:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argmax(x, dim=0)

argmax.along.int:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.argmax(x, dim=0)

argmax.across:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5]}
  run: torch.argmax(x, dim=1)

argmax.last_along:
  op: torch.argmax
  inputs:
    x: {shape: [3, n]}
  run: torch.argmax(x, dim=1)

argmax.last_across:
  op: torch.argmax
  inputs:
    x: {shape: [3, n]}
  run: torch.argmax(x, dim=0)

argmax.whole.first:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5]}
  run: torch.argmax(x)

argmax.whole.first.bf16:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argmax(x)

argmax.whole.first.int:
  op: torch.argmax
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.argmax(x)

argmax.whole.last:
  op: torch.argmax
  inputs:
    x: {shape: [3, n]}
  run: torch.argmax(x)

argmin.along:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.argmin(x, dim=0)

argmin.along.bf16:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argmin(x, dim=0)

argmin.along.int:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.argmin(x, dim=0)

argmin.across:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5]}
  run: torch.argmin(x, dim=1)

argmin.last_along:
  op: torch.argmin
  inputs:
    x: {shape: [3, n]}
  run: torch.argmin(x, dim=1)

argmin.last_across:
  op: torch.argmin
  inputs:
    x: {shape: [3, n]}
  run: torch.argmin(x, dim=0)

argmin.whole.first:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5]}
  run: torch.argmin(x)

argmin.whole.first.bf16:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argmin(x)

argmin.whole.first.int:
  op: torch.argmin
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.argmin(x)

argmin.whole.last:
  op: torch.argmin
  inputs:
    x: {shape: [3, n]}
  run: torch.argmin(x)

bincount.first:
  op: torch.bincount
  inputs:
    x: {shape: [n], dtype: int64, range: [0, 6]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bincount(x)

bincount.weights:
  op: torch.bincount
  inputs:
    x: {shape: [n], dtype: int64, range: [0, 6]}
    weights: {shape: [n], dtype: float32}
  dtypes: [int64]
  run: torch.bincount(x, weights, minlength=8)

corrcoef.first:
  op: torch.corrcoef
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.corrcoef(x)

corrcoef.first.bf16:
  op: torch.corrcoef
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.corrcoef(x)

corrcoef.first.int:
  op: torch.corrcoef
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.corrcoef(x)

corrcoef.last:
  op: torch.corrcoef
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.corrcoef(x)

count_nonzero.along:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.count_nonzero(x, dim=0)

count_nonzero.along.bf16:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.count_nonzero(x, dim=0)

count_nonzero.along.int:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.count_nonzero(x, dim=0)

count_nonzero.across:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  run: torch.count_nonzero(x, dim=1)

count_nonzero.last_along:
  op: torch.count_nonzero
  inputs:
    x: {shape: [3, n]}
  run: torch.count_nonzero(x, dim=1)

count_nonzero.last_across:
  op: torch.count_nonzero
  inputs:
    x: {shape: [3, n]}
  run: torch.count_nonzero(x, dim=0)

count_nonzero.whole.first:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  run: torch.count_nonzero(x)

count_nonzero.whole.first.bf16:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.count_nonzero(x)

count_nonzero.whole.first.int:
  op: torch.count_nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.count_nonzero(x)

count_nonzero.whole.last:
  op: torch.count_nonzero
  inputs:
    x: {shape: [3, n]}
  run: torch.count_nonzero(x)

cov.first:
  op: torch.cov
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cov(x)

cov.first.bf16:
  op: torch.cov
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cov(x)

cov.first.int:
  op: torch.cov
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cov(x)

cov.last:
  op: torch.cov
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cov(x)

dist.first:
  op: torch.dist
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.dist(x, y, 2)

dist.first.bf16:
  op: torch.dist
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.dist(x, y, 2)

dist.last:
  op: torch.dist
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.dist(x, y, 2)

dist.one:
  op: torch.dist
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.dist(x, y, 2)

equal.first:
  op: torch.equal
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.equal(x, y)

equal.first.bf16:
  op: torch.equal
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.equal(x, y)

equal.first.int:
  op: torch.equal
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.equal(x, y)

equal.last:
  op: torch.equal
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.equal(x, y)

equal.one:
  op: torch.equal
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.equal(x, y)

equal.same:
  op: torch.equal
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
  run: torch.equal(x, x.abs())

hash_tensor.along:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.hash_tensor(x, dim=0)

hash_tensor.along.bf16:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.hash_tensor(x, dim=0)

hash_tensor.along.int:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.hash_tensor(x, dim=0)

hash_tensor.across:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  run: torch.hash_tensor(x, dim=1)

hash_tensor.last_along:
  op: torch.hash_tensor
  inputs:
    x: {shape: [3, n]}
  run: torch.hash_tensor(x, dim=1)

hash_tensor.last_across:
  op: torch.hash_tensor
  inputs:
    x: {shape: [3, n]}
  run: torch.hash_tensor(x, dim=0)

hash_tensor.whole.first:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  run: torch.hash_tensor(x)

hash_tensor.whole.first.bf16:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.hash_tensor(x)

hash_tensor.whole.first.int:
  op: torch.hash_tensor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.hash_tensor(x)

hash_tensor.whole.last:
  op: torch.hash_tensor
  inputs:
    x: {shape: [3, n]}
  run: torch.hash_tensor(x)

histc.first:
  op: torch.histc
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.histc(x, 4)

histc.first.bf16:
  op: torch.histc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.histc(x, 4)

histc.last:
  op: torch.histc
  inputs:
    x: {shape: [3, n]}
  run: torch.histc(x, 4)

histogram.first:
  op: torch.histogram
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.histogram(x, 4)

histogram.last:
  op: torch.histogram
  inputs:
    x: {shape: [3, n]}
  run: torch.histogram(x, 4)

histogramdd.first:
  op: torch.histogramdd
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, no_dispatcher]
  run: torch.histogramdd(x, [2, 3])

linalg.vector_norm.along:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.vector_norm(x, dim=0)

linalg.vector_norm.along.bf16:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.vector_norm(x, dim=0)

linalg.vector_norm.across:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.linalg.vector_norm(x, dim=1)

linalg.vector_norm.last_along:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.vector_norm(x, dim=1)

linalg.vector_norm.last_across:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.vector_norm(x, dim=0)

linalg.vector_norm.whole.first:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.linalg.vector_norm(x)

linalg.vector_norm.whole.first.bf16:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.vector_norm(x)

linalg.vector_norm.whole.last:
  op: torch.linalg.vector_norm
  inputs:
    x: {shape: [3, n]}
  run: torch.linalg.vector_norm(x)

logsumexp.along:
  op: torch.logsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.logsumexp(x, 0)

logsumexp.along.bf16:
  op: torch.logsumexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logsumexp(x, 0)

logsumexp.along.int:
  op: torch.logsumexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.logsumexp(x, 0)

logsumexp.across:
  op: torch.logsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.logsumexp(x, 1)

logsumexp.last_along:
  op: torch.logsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logsumexp(x, 1)

logsumexp.last_across:
  op: torch.logsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logsumexp(x, 0)

max.along:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.max(x, 0)

max.along.bf16:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.max(x, 0)

max.along.int:
  op: torch.max
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.max(x, 0)

max.across:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.max(x, 1)

max.last_along:
  op: torch.max
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.max(x, 1)

max.last_across:
  op: torch.max
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.max(x, 0)

max.whole.first:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.max(x)

max.whole.last:
  op: torch.max
  inputs:
    x: {shape: [3, n]}
  run: torch.max(x)

max.binary.first:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.max(x, y)

max.binary.last:
  op: torch.max
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.max(x, y)

max.binary.one:
  op: torch.max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.max(x, y)

mean.along:
  op: torch.mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mean(x, dim=0)

mean.along.bf16:
  op: torch.mean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.mean(x, dim=0)

mean.across:
  op: torch.mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.mean(x, dim=1)

mean.last_along:
  op: torch.mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.mean(x, dim=1)

mean.last_across:
  op: torch.mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.mean(x, dim=0)

mean.whole.first:
  op: torch.mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.mean(x)

mean.whole.first.bf16:
  op: torch.mean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.mean(x)

mean.whole.last:
  op: torch.mean
  inputs:
    x: {shape: [3, n]}
  run: torch.mean(x)

mean.keepdim:
  op: torch.mean
  inputs:
    x: {shape: [n, 2, 3]}
  modes: [forward, backward]
  run: torch.mean(x, dim=(0, 2), keepdim=True)

mean.keepdim.bf16:
  op: torch.mean
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [bfloat16]
  run: torch.mean(x, dim=(0, 2), keepdim=True)

median.along:
  op: torch.median
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.median(x, dim=0)

median.along.bf16:
  op: torch.median
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.median(x, dim=0)

median.along.int:
  op: torch.median
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.median(x, dim=0)

median.across:
  op: torch.median
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.median(x, dim=1)

median.last_along:
  op: torch.median
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.median(x, dim=1)

median.last_across:
  op: torch.median
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.median(x, dim=0)

median.whole.first:
  op: torch.median
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.median(x)

median.whole.last:
  op: torch.median
  inputs:
    x: {shape: [3, n]}
  run: torch.median(x)

min.along:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.min(x, 0)

min.along.bf16:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.min(x, 0)

min.along.int:
  op: torch.min
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.min(x, 0)

min.across:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.min(x, 1)

min.last_along:
  op: torch.min
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.min(x, 1)

min.last_across:
  op: torch.min
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.min(x, 0)

min.whole.first:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.min(x)

min.whole.last:
  op: torch.min
  inputs:
    x: {shape: [3, n]}
  run: torch.min(x)

min.binary.first:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.min(x, y)

min.binary.last:
  op: torch.min
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.min(x, y)

min.binary.one:
  op: torch.min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.min(x, y)

nanmean.along:
  op: torch.nanmean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.nanmean(x, dim=0)

nanmean.along.bf16:
  op: torch.nanmean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nanmean(x, dim=0)

nanmean.across:
  op: torch.nanmean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nanmean(x, dim=1)

nanmean.last_along:
  op: torch.nanmean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanmean(x, dim=1)

nanmean.last_across:
  op: torch.nanmean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanmean(x, dim=0)

nanmean.whole.first:
  op: torch.nanmean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nanmean(x)

nanmean.whole.first.bf16:
  op: torch.nanmean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nanmean(x)

nanmean.whole.last:
  op: torch.nanmean
  inputs:
    x: {shape: [3, n]}
  run: torch.nanmean(x)

nanmedian.along:
  op: torch.nanmedian
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.nanmedian(x, dim=0)

nanmedian.along.bf16:
  op: torch.nanmedian
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nanmedian(x, dim=0)

nanmedian.along.int:
  op: torch.nanmedian
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.nanmedian(x, dim=0)

nanmedian.across:
  op: torch.nanmedian
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nanmedian(x, dim=1)

nanmedian.last_along:
  op: torch.nanmedian
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanmedian(x, dim=1)

nanmedian.last_across:
  op: torch.nanmedian
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanmedian(x, dim=0)

nanmedian.whole.first:
  op: torch.nanmedian
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nanmedian(x)

nanmedian.whole.last:
  op: torch.nanmedian
  inputs:
    x: {shape: [3, n]}
  run: torch.nanmedian(x)

nanquantile.along:
  op: torch.nanquantile
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.nanquantile(x, 0.4, 0)

nanquantile.across:
  op: torch.nanquantile
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nanquantile(x, 0.4, 1)

nanquantile.last_along:
  op: torch.nanquantile
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanquantile(x, 0.4, 1)

nanquantile.last_across:
  op: torch.nanquantile
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nanquantile(x, 0.4, 0)

nansum.along:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.nansum(x, dim=0)

nansum.along.bf16:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nansum(x, dim=0)

nansum.along.int:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.nansum(x, dim=0)

nansum.across:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nansum(x, dim=1)

nansum.last_along:
  op: torch.nansum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nansum(x, dim=1)

nansum.last_across:
  op: torch.nansum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nansum(x, dim=0)

nansum.whole.first:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.nansum(x)

nansum.whole.first.bf16:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nansum(x)

nansum.whole.first.int:
  op: torch.nansum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.nansum(x)

nansum.whole.last:
  op: torch.nansum
  inputs:
    x: {shape: [3, n]}
  run: torch.nansum(x)

norm.along:
  op: torch.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.norm(x, 2, 0)

norm.along.bf16:
  op: torch.norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.norm(x, 2, 0)

norm.across:
  op: torch.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.norm(x, 2, 1)

norm.last_along:
  op: torch.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.norm(x, 2, 1)

norm.last_across:
  op: torch.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.norm(x, 2, 0)

norm.whole.first:
  op: torch.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.norm(x)

norm.whole.last:
  op: torch.norm
  inputs:
    x: {shape: [3, n]}
  run: torch.norm(x)

norm.inf:
  op: torch.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.norm(x, float('inf'))

norm.nuc:
  op: torch.norm
  inputs:
    x: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.norm(x, 'nuc')

prod.along:
  op: torch.prod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.prod(x, dim=0)

prod.along.bf16:
  op: torch.prod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  dtypes: [bfloat16]
  run: torch.prod(x, dim=0)

prod.along.int:
  op: torch.prod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.prod(x, dim=0)

prod.across:
  op: torch.prod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.prod(x, dim=1)

prod.last_along:
  op: torch.prod
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.prod(x, dim=1)

prod.last_across:
  op: torch.prod
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.prod(x, dim=0)

prod.whole.first:
  op: torch.prod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  modes: [forward, backward]
  run: torch.prod(x)

prod.whole.first.bf16:
  op: torch.prod
  inputs:
    x: {shape: [n, 5], range: [0.7, 1.4]}
  dtypes: [bfloat16]
  run: torch.prod(x)

prod.whole.first.int:
  op: torch.prod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.prod(x)

prod.whole.last:
  op: torch.prod
  inputs:
    x: {shape: [3, n], range: [0.7, 1.4]}
  run: torch.prod(x)

quantile.along:
  op: torch.quantile
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.quantile(x, 0.4, 0)

quantile.across:
  op: torch.quantile
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.quantile(x, 0.4, 1)

quantile.last_along:
  op: torch.quantile
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.quantile(x, 0.4, 1)

quantile.last_across:
  op: torch.quantile
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.quantile(x, 0.4, 0)

std.along:
  op: torch.std
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.std(x, dim=0)

std.along.bf16:
  op: torch.std
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.std(x, dim=0)

std.across:
  op: torch.std
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.std(x, dim=1)

std.last_along:
  op: torch.std
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.std(x, dim=1)

std.last_across:
  op: torch.std
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.std(x, dim=0)

std.whole.first:
  op: torch.std
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.std(x)

std.whole.first.bf16:
  op: torch.std
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.std(x)

std.whole.last:
  op: torch.std
  inputs:
    x: {shape: [3, n]}
  run: torch.std(x)

std_mean.along:
  op: torch.std_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.std_mean(x, dim=0)

std_mean.along.bf16:
  op: torch.std_mean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.std_mean(x, dim=0)

std_mean.across:
  op: torch.std_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.std_mean(x, dim=1)

std_mean.last_along:
  op: torch.std_mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.std_mean(x, dim=1)

std_mean.last_across:
  op: torch.std_mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.std_mean(x, dim=0)

std_mean.whole.first:
  op: torch.std_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.std_mean(x)

std_mean.whole.last:
  op: torch.std_mean
  inputs:
    x: {shape: [3, n]}
  run: torch.std_mean(x)

sum.along:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sum(x, dim=0)

sum.along.bf16:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sum(x, dim=0)

sum.along.int:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sum(x, dim=0)

sum.across:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sum(x, dim=1)

sum.last_along:
  op: torch.sum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sum(x, dim=1)

sum.last_across:
  op: torch.sum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sum(x, dim=0)

sum.whole.first:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sum(x)

sum.whole.first.bf16:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sum(x)

sum.whole.first.int:
  op: torch.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sum(x)

sum.whole.last:
  op: torch.sum
  inputs:
    x: {shape: [3, n]}
  run: torch.sum(x)

sum.keepdim:
  op: torch.sum
  inputs:
    x: {shape: [n, 2, 3]}
  modes: [forward, backward]
  run: torch.sum(x, dim=(0, 2), keepdim=True)

sum.keepdim.bf16:
  op: torch.sum
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [bfloat16]
  run: torch.sum(x, dim=(0, 2), keepdim=True)

sum.keepdim.int:
  op: torch.sum
  inputs:
    x: {shape: [n, 2, 3]}
  dtypes: [int64]
  run: torch.sum(x, dim=(0, 2), keepdim=True)

sum_to_size.first:
  op: torch.Tensor.sum_to_size
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.sum_to_size(1, 5)

sum_to_size.first.bf16:
  op: torch.Tensor.sum_to_size
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.sum_to_size(1, 5)

sum_to_size.first.int:
  op: torch.Tensor.sum_to_size
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.sum_to_size(1, 5)

sum_to_size.last:
  op: torch.Tensor.sum_to_size
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.sum_to_size(1, x.shape[1])

trace.first:
  op: torch.trace
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.trace(x)

trace.first.int:
  op: torch.trace
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.trace(x)

trace.last:
  op: torch.trace
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trace(x)

trapezoid.along:
  op: torch.trapezoid
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.trapezoid(y, x, dim=0)

trapezoid.along.bf16:
  op: torch.trapezoid
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.trapezoid(y, x, dim=0)

trapezoid.along.int:
  op: torch.trapezoid
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.trapezoid(y, x, dim=0)

trapezoid.across:
  op: torch.trapezoid
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.trapezoid(y, x, dim=1)

trapezoid.last_along:
  op: torch.trapezoid
  inputs:
    y: {shape: [3, n]}
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trapezoid(y, x, dim=1)

trapezoid.last_across:
  op: torch.trapezoid
  inputs:
    y: {shape: [3, n]}
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trapezoid(y, x, dim=0)

trapz.along:
  op: torch.trapz
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.trapz(y, x, dim=0)

trapz.along.bf16:
  op: torch.trapz
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.trapz(y, x, dim=0)

trapz.along.int:
  op: torch.trapz
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.trapz(y, x, dim=0)

trapz.across:
  op: torch.trapz
  inputs:
    y: {shape: [n, 5]}
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.trapz(y, x, dim=1)

trapz.last_along:
  op: torch.trapz
  inputs:
    y: {shape: [3, n]}
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trapz(y, x, dim=1)

trapz.last_across:
  op: torch.trapz
  inputs:
    y: {shape: [3, n]}
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trapz(y, x, dim=0)

var.along:
  op: torch.var
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.var(x, dim=0)

var.along.bf16:
  op: torch.var
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.var(x, dim=0)

var.across:
  op: torch.var
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.var(x, dim=1)

var.last_along:
  op: torch.var
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.var(x, dim=1)

var.last_across:
  op: torch.var
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.var(x, dim=0)

var.whole.first:
  op: torch.var
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.var(x)

var.whole.first.bf16:
  op: torch.var
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.var(x)

var.whole.last:
  op: torch.var
  inputs:
    x: {shape: [3, n]}
  run: torch.var(x)

var_mean.along:
  op: torch.var_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.var_mean(x, dim=0)

var_mean.along.bf16:
  op: torch.var_mean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.var_mean(x, dim=0)

var_mean.across:
  op: torch.var_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.var_mean(x, dim=1)

var_mean.last_along:
  op: torch.var_mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.var_mean(x, dim=1)

var_mean.last_across:
  op: torch.var_mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.var_mean(x, dim=0)

var_mean.whole.first:
  op: torch.var_mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.var_mean(x)

var_mean.whole.last:
  op: torch.var_mean
  inputs:
    x: {shape: [3, n]}
  run: torch.var_mean(x)
