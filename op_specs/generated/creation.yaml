# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: a4a4f2c730fc

arange.first:
  op: torch.arange
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.arange(x.shape[0], dtype=dtype, device=device)

arange.first.bf16:
  op: torch.arange
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.arange(x.shape[0], dtype=dtype, device=device)

arange.first.int:
  op: torch.arange
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: torch.arange(x.shape[0], dtype=dtype, device=device)

empty.first:
  op: torch.empty
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.empty(x.shape, dtype=dtype, device=device)
  compare: shape

empty.first.bf16:
  op: torch.empty
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.empty(x.shape, dtype=dtype, device=device)
  compare: shape

empty.first.int:
  op: torch.empty
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.empty(x.shape, dtype=dtype, device=device)
  compare: shape

empty.last:
  op: torch.empty
  inputs:
    x: {shape: [3, n]}
  run: torch.empty(x.shape, dtype=dtype, device=device)
  compare: shape

empty_like.first:
  op: torch.empty_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.empty_like(x)
  compare: shape

empty_like.first.bf16:
  op: torch.empty_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.empty_like(x)
  compare: shape

empty_like.first.int:
  op: torch.empty_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.empty_like(x)
  compare: shape

empty_like.last:
  op: torch.empty_like
  inputs:
    x: {shape: [3, n]}
  run: torch.empty_like(x)
  compare: shape

empty_permuted.first:
  op: torch.empty_permuted
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.empty_permuted(x.shape, (1, 0), dtype=dtype, device=device)
  compare: shape

empty_permuted.first.bf16:
  op: torch.empty_permuted
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.empty_permuted(x.shape, (1, 0), dtype=dtype, device=device)
  compare: shape

empty_permuted.first.int:
  op: torch.empty_permuted
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.empty_permuted(x.shape, (1, 0), dtype=dtype, device=device)
  compare: shape

empty_permuted.last:
  op: torch.empty_permuted
  inputs:
    x: {shape: [3, n]}
  run: torch.empty_permuted(x.shape, (1, 0), dtype=dtype, device=device)
  compare: shape

empty_strided.first:
  op: torch.empty_strided
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.empty_strided(x.shape, (5, 1), dtype=dtype, device=device)
  compare: shape

empty_strided.first.bf16:
  op: torch.empty_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.empty_strided(x.shape, (5, 1), dtype=dtype, device=device)
  compare: shape

empty_strided.first.int:
  op: torch.empty_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.empty_strided(x.shape, (5, 1), dtype=dtype, device=device)
  compare: shape

empty_strided.last:
  op: torch.empty_strided
  inputs:
    x: {shape: [3, n]}
  run: torch.empty_strided(x.shape, (x.shape[1], 1), dtype=dtype, device=device)
  compare: shape

eye.first:
  op: torch.eye
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.eye(x.shape[0], 5, dtype=dtype, device=device)

eye.first.bf16:
  op: torch.eye
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.eye(x.shape[0], 5, dtype=dtype, device=device)

eye.first.int:
  op: torch.eye
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.eye(x.shape[0], 5, dtype=dtype, device=device)

eye.last:
  op: torch.eye
  inputs:
    x: {shape: [3, n]}
  run: torch.eye(3, x.shape[1], dtype=dtype, device=device)

full.first:
  op: torch.full
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.full(x.shape, 3, dtype=dtype, device=device)

full.first.bf16:
  op: torch.full
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.full(x.shape, 3, dtype=dtype, device=device)

full.first.int:
  op: torch.full
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.full(x.shape, 3, dtype=dtype, device=device)

full.last:
  op: torch.full
  inputs:
    x: {shape: [3, n]}
  run: torch.full(x.shape, 3, dtype=dtype, device=device)

full_like.first:
  op: torch.full_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.full_like(x, 3)

full_like.first.bf16:
  op: torch.full_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.full_like(x, 3)

full_like.first.int:
  op: torch.full_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.full_like(x, 3)

full_like.last:
  op: torch.full_like
  inputs:
    x: {shape: [3, n]}
  run: torch.full_like(x, 3)

linspace.first:
  op: torch.linspace
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.linspace(0, 1, x.shape[0], dtype=dtype, device=device)

linspace.first.bf16:
  op: torch.linspace
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.linspace(0, 1, x.shape[0], dtype=dtype, device=device)

linspace.first.int:
  op: torch.linspace
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: torch.linspace(0, 1, x.shape[0], dtype=dtype, device=device)

logspace.first:
  op: torch.logspace
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.logspace(0, 1, x.shape[0], dtype=dtype, device=device)

logspace.first.bf16:
  op: torch.logspace
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.logspace(0, 1, x.shape[0], dtype=dtype, device=device)

logspace.first.int:
  op: torch.logspace
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: torch.logspace(0, 1, x.shape[0], dtype=dtype, device=device)

new_empty.first:
  op: torch.Tensor.new_empty
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.new_empty(x.shape)
  compare: shape

new_empty.first.bf16:
  op: torch.Tensor.new_empty
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.new_empty(x.shape)
  compare: shape

new_empty.first.int:
  op: torch.Tensor.new_empty
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.new_empty(x.shape)
  compare: shape

new_empty.last:
  op: torch.Tensor.new_empty
  inputs:
    x: {shape: [3, n]}
  run: x.new_empty(x.shape)
  compare: shape

new_empty_strided.first:
  op: torch.Tensor.new_empty_strided
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.new_empty_strided(x.shape, (5, 1))
  compare: shape

new_empty_strided.first.bf16:
  op: torch.Tensor.new_empty_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.new_empty_strided(x.shape, (5, 1))
  compare: shape

new_empty_strided.first.int:
  op: torch.Tensor.new_empty_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.new_empty_strided(x.shape, (5, 1))
  compare: shape

new_empty_strided.last:
  op: torch.Tensor.new_empty_strided
  inputs:
    x: {shape: [3, n]}
  run: x.new_empty_strided(x.shape, (x.shape[1], 1))
  compare: shape

new_full.first:
  op: torch.Tensor.new_full
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.new_full(x.shape, 3)

new_full.first.bf16:
  op: torch.Tensor.new_full
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.new_full(x.shape, 3)

new_full.first.int:
  op: torch.Tensor.new_full
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.new_full(x.shape, 3)

new_full.last:
  op: torch.Tensor.new_full
  inputs:
    x: {shape: [3, n]}
  run: x.new_full(x.shape, 3)

new_ones.first:
  op: torch.Tensor.new_ones
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.new_ones(x.shape)

new_ones.first.bf16:
  op: torch.Tensor.new_ones
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.new_ones(x.shape)

new_ones.first.int:
  op: torch.Tensor.new_ones
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.new_ones(x.shape)

new_ones.last:
  op: torch.Tensor.new_ones
  inputs:
    x: {shape: [3, n]}
  run: x.new_ones(x.shape)

new_zeros.first:
  op: torch.Tensor.new_zeros
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.new_zeros(x.shape)

new_zeros.first.bf16:
  op: torch.Tensor.new_zeros
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.new_zeros(x.shape)

new_zeros.first.int:
  op: torch.Tensor.new_zeros
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.new_zeros(x.shape)

new_zeros.last:
  op: torch.Tensor.new_zeros
  inputs:
    x: {shape: [3, n]}
  run: x.new_zeros(x.shape)

ones.first:
  op: torch.ones
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.ones(x.shape, dtype=dtype, device=device)

ones.first.bf16:
  op: torch.ones
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ones(x.shape, dtype=dtype, device=device)

ones.first.int:
  op: torch.ones
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ones(x.shape, dtype=dtype, device=device)

ones.last:
  op: torch.ones
  inputs:
    x: {shape: [3, n]}
  run: torch.ones(x.shape, dtype=dtype, device=device)

ones_like.first:
  op: torch.ones_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.ones_like(x)

ones_like.first.bf16:
  op: torch.ones_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ones_like(x)

ones_like.first.int:
  op: torch.ones_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ones_like(x)

ones_like.last:
  op: torch.ones_like
  inputs:
    x: {shape: [3, n]}
  run: torch.ones_like(x)

scalar_tensor.first:
  op: torch.scalar_tensor
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.scalar_tensor(x.shape[0], dtype=dtype, device=device)

scalar_tensor.first.bf16:
  op: torch.scalar_tensor
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.scalar_tensor(x.shape[0], dtype=dtype, device=device)

scalar_tensor.first.int:
  op: torch.scalar_tensor
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: torch.scalar_tensor(x.shape[0], dtype=dtype, device=device)

signal.windows.bartlett.first:
  op: torch.signal.windows.bartlett
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.bartlett(x.shape[0], dtype=dtype, device=device)

signal.windows.blackman.first:
  op: torch.signal.windows.blackman
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.blackman(x.shape[0], dtype=dtype, device=device)

signal.windows.cosine.first:
  op: torch.signal.windows.cosine
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.cosine(x.shape[0], dtype=dtype, device=device)

signal.windows.exponential.first:
  op: torch.signal.windows.exponential
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.exponential(x.shape[0], dtype=dtype, device=device)

signal.windows.gaussian.first:
  op: torch.signal.windows.gaussian
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.gaussian(x.shape[0], dtype=dtype, device=device)

signal.windows.general_cosine.first:
  op: torch.signal.windows.general_cosine
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.general_cosine(x.shape[0], a=[0.5, 0.3], dtype=dtype, device=device)

signal.windows.general_hamming.first:
  op: torch.signal.windows.general_hamming
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.general_hamming(x.shape[0], dtype=dtype, device=device)

signal.windows.hamming.first:
  op: torch.signal.windows.hamming
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.hamming(x.shape[0], dtype=dtype, device=device)

signal.windows.hann.first:
  op: torch.signal.windows.hann
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.hann(x.shape[0], dtype=dtype, device=device)

signal.windows.kaiser.first:
  op: torch.signal.windows.kaiser
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.kaiser(x.shape[0], dtype=dtype, device=device)

signal.windows.nuttall.first:
  op: torch.signal.windows.nuttall
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: torch.signal.windows.nuttall(x.shape[0], dtype=dtype, device=device)

tril_indices.first:
  op: torch.tril_indices
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.tril_indices(x.shape[0], 5, device=device)

tril_indices.last:
  op: torch.tril_indices
  inputs:
    x: {shape: [3, n]}
  dtypes: [int64]
  run: torch.tril_indices(3, x.shape[1], device=device)

triu_indices.first:
  op: torch.triu_indices
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.triu_indices(x.shape[0], 5, device=device)

triu_indices.last:
  op: torch.triu_indices
  inputs:
    x: {shape: [3, n]}
  dtypes: [int64]
  run: torch.triu_indices(3, x.shape[1], device=device)

zeros.first:
  op: torch.zeros
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.zeros(x.shape, dtype=dtype, device=device)

zeros.first.bf16:
  op: torch.zeros
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.zeros(x.shape, dtype=dtype, device=device)

zeros.first.int:
  op: torch.zeros
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.zeros(x.shape, dtype=dtype, device=device)

zeros.last:
  op: torch.zeros
  inputs:
    x: {shape: [3, n]}
  run: torch.zeros(x.shape, dtype=dtype, device=device)

zeros_like.first:
  op: torch.zeros_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.zeros_like(x)

zeros_like.first.bf16:
  op: torch.zeros_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.zeros_like(x)

zeros_like.first.int:
  op: torch.zeros_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.zeros_like(x)

zeros_like.last:
  op: torch.zeros_like
  inputs:
    x: {shape: [3, n]}
  run: torch.zeros_like(x)
