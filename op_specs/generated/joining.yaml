# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 3490bdded596

_chunk_cat.along:
  op: torch._chunk_cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch._chunk_cat([x, y], 0, 2)

_chunk_cat.along.bf16:
  op: torch._chunk_cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch._chunk_cat([x, y], 0, 2)

_chunk_cat.along.int:
  op: torch._chunk_cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch._chunk_cat([x, y], 0, 2)

_chunk_cat.across:
  op: torch._chunk_cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  run: torch._chunk_cat([x, y], 1, 2)

_chunk_cat.last_along:
  op: torch._chunk_cat
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch._chunk_cat([x, y], 1, 2)

_chunk_cat.last_across:
  op: torch._chunk_cat
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch._chunk_cat([x, y], 0, 2)

block_diag.first:
  op: torch.block_diag
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.block_diag(x, y)

block_diag.first.bf16:
  op: torch.block_diag
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [bfloat16]
  run: torch.block_diag(x, y)

block_diag.first.int:
  op: torch.block_diag
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [int64]
  run: torch.block_diag(x, y)

block_diag.last:
  op: torch.block_diag
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.block_diag(x, y)

block_diag.other:
  op: torch.block_diag
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.block_diag(x, y)

cartesian_prod.first:
  op: torch.cartesian_prod
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cartesian_prod(x, y)

cartesian_prod.first.bf16:
  op: torch.cartesian_prod
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  dtypes: [bfloat16]
  run: torch.cartesian_prod(x, y)

cartesian_prod.first.int:
  op: torch.cartesian_prod
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  dtypes: [int64]
  run: torch.cartesian_prod(x, y)

cartesian_prod.other:
  op: torch.cartesian_prod
  inputs:
    x: {shape: [3]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.cartesian_prod(x, y)

cat.along:
  op: torch.cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cat([x, y], 0)

cat.along.bf16:
  op: torch.cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cat([x, y], 0)

cat.along.int:
  op: torch.cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cat([x, y], 0)

cat.across:
  op: torch.cat
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cat([x, y], 1)

cat.last_along:
  op: torch.cat
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cat([x, y], 1)

cat.last_across:
  op: torch.cat
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cat([x, y], 0)

cat.one:
  op: torch.cat
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [2, 3]}
  modes: [forward, backward]
  run: torch.cat([x, y])

cat.unequal:
  op: torch.cat
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [m, 3]}
  modes: [forward, backward]
  run: torch.cat([x, y])

chunk.along:
  op: torch.chunk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.chunk(x, 2, 0)

chunk.along.bf16:
  op: torch.chunk
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.chunk(x, 2, 0)

chunk.along.int:
  op: torch.chunk
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.chunk(x, 2, 0)

chunk.across:
  op: torch.chunk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.chunk(x, 2, 1)

chunk.last_along:
  op: torch.chunk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.chunk(x, 2, 1)

chunk.last_across:
  op: torch.chunk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.chunk(x, 2, 0)

column_stack.first:
  op: torch.column_stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.column_stack([x, y])

column_stack.first.bf16:
  op: torch.column_stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.column_stack([x, y])

column_stack.first.int:
  op: torch.column_stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.column_stack([x, y])

column_stack.last:
  op: torch.column_stack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.column_stack([x, y])

combinations.first:
  op: torch.combinations
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher, backward]
  run: torch.combinations(x)

combinations.first.bf16:
  op: torch.combinations
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.combinations(x)

combinations.first.int:
  op: torch.combinations
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: torch.combinations(x)

dsplit.first:
  op: torch.dsplit
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.dsplit(x, [2])

dsplit.first.bf16:
  op: torch.dsplit
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.dsplit(x, [2])

dsplit.first.int:
  op: torch.dsplit
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.dsplit(x, [2])

dsplit.last:
  op: torch.dsplit
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.dsplit(x, [2])

dstack.first:
  op: torch.dstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.dstack([x, y])

dstack.first.bf16:
  op: torch.dstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.dstack([x, y])

dstack.first.int:
  op: torch.dstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.dstack([x, y])

dstack.last:
  op: torch.dstack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.dstack([x, y])

hsplit.first:
  op: torch.hsplit
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.hsplit(x, [2])

hsplit.first.bf16:
  op: torch.hsplit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.hsplit(x, [2])

hsplit.first.int:
  op: torch.hsplit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.hsplit(x, [2])

hsplit.last:
  op: torch.hsplit
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.hsplit(x, [2])

hstack.first:
  op: torch.hstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.hstack([x, y])

hstack.first.bf16:
  op: torch.hstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.hstack([x, y])

hstack.first.int:
  op: torch.hstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.hstack([x, y])

hstack.last:
  op: torch.hstack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.hstack([x, y])

kron.first:
  op: torch.kron
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.kron(x, y)

kron.first.bf16:
  op: torch.kron
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [bfloat16]
  run: torch.kron(x, y)

kron.first.int:
  op: torch.kron
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [int64]
  run: torch.kron(x, y)

kron.last:
  op: torch.kron
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.kron(x, y)

kron.other:
  op: torch.kron
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.kron(x, y)

meshgrid.first:
  op: torch.meshgrid
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.meshgrid(x, y, indexing='ij')

meshgrid.first.bf16:
  op: torch.meshgrid
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  dtypes: [bfloat16]
  run: torch.meshgrid(x, y, indexing='ij')

meshgrid.first.int:
  op: torch.meshgrid
  inputs:
    x: {shape: [n]}
    y: {shape: [2]}
  dtypes: [int64]
  run: torch.meshgrid(x, y, indexing='ij')

meshgrid.other:
  op: torch.meshgrid
  inputs:
    x: {shape: [3]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.meshgrid(x, y, indexing='ij')

split.along:
  op: torch.split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.split(x, 4, 0)

split.along.bf16:
  op: torch.split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.split(x, 4, 0)

split.along.int:
  op: torch.split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.split(x, 4, 0)

split.across:
  op: torch.split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.split(x, 4, 1)

split.last_along:
  op: torch.split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split(x, 4, 1)

split.last_across:
  op: torch.split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split(x, 4, 0)

split_with_sizes.along:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.split_with_sizes(x, [1, x.shape[0] - 1], 0)

split_with_sizes.along.bf16:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.split_with_sizes(x, [1, x.shape[0] - 1], 0)

split_with_sizes.along.int:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.split_with_sizes(x, [1, x.shape[0] - 1], 0)

split_with_sizes.across:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.split_with_sizes(x, [1, x.shape[1] - 1], 1)

split_with_sizes.last_along:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split_with_sizes(x, [1, x.shape[1] - 1], 1)

split_with_sizes.last_across:
  op: torch.split_with_sizes
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split_with_sizes(x, [1, x.shape[0] - 1], 0)

split_with_sizes_copy.along:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.split_with_sizes_copy(x, [1, x.shape[0] - 1], 0)

split_with_sizes_copy.along.bf16:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.split_with_sizes_copy(x, [1, x.shape[0] - 1], 0)

split_with_sizes_copy.along.int:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.split_with_sizes_copy(x, [1, x.shape[0] - 1], 0)

split_with_sizes_copy.across:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.split_with_sizes_copy(x, [1, x.shape[1] - 1], 1)

split_with_sizes_copy.last_along:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split_with_sizes_copy(x, [1, x.shape[1] - 1], 1)

split_with_sizes_copy.last_across:
  op: torch.split_with_sizes_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.split_with_sizes_copy(x, [1, x.shape[0] - 1], 0)

stack.along:
  op: torch.stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.stack([x, y], 0)

stack.along.bf16:
  op: torch.stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.stack([x, y], 0)

stack.along.int:
  op: torch.stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.stack([x, y], 0)

stack.across:
  op: torch.stack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.stack([x, y], 1)

stack.last_along:
  op: torch.stack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.stack([x, y], 1)

stack.last_across:
  op: torch.stack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.stack([x, y], 0)

tensor_split.along:
  op: torch.tensor_split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tensor_split(x, 2, 0)

tensor_split.along.bf16:
  op: torch.tensor_split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.tensor_split(x, 2, 0)

tensor_split.along.int:
  op: torch.tensor_split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.tensor_split(x, 2, 0)

tensor_split.across:
  op: torch.tensor_split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.tensor_split(x, 2, 1)

tensor_split.last_along:
  op: torch.tensor_split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.tensor_split(x, 2, 1)

tensor_split.last_across:
  op: torch.tensor_split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.tensor_split(x, 2, 0)

unbind.along:
  op: torch.unbind
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unbind(x, 0)

unbind.along.bf16:
  op: torch.unbind
  inputs:
    x: {shape: [n, 2]}
  dtypes: [bfloat16]
  run: torch.unbind(x, 0)

unbind.along.int:
  op: torch.unbind
  inputs:
    x: {shape: [n, 2]}
  dtypes: [int64]
  run: torch.unbind(x, 0)

unbind.across:
  op: torch.unbind
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.unbind(x, 1)

unbind.last_along:
  op: torch.unbind
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unbind(x, 1)

unbind.last_across:
  op: torch.unbind
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unbind(x, 0)

unbind_copy.along:
  op: torch.unbind_copy
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unbind_copy(x, 0)

unbind_copy.along.bf16:
  op: torch.unbind_copy
  inputs:
    x: {shape: [n, 2]}
  dtypes: [bfloat16]
  run: torch.unbind_copy(x, 0)

unbind_copy.along.int:
  op: torch.unbind_copy
  inputs:
    x: {shape: [n, 2]}
  dtypes: [int64]
  run: torch.unbind_copy(x, 0)

unbind_copy.across:
  op: torch.unbind_copy
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.unbind_copy(x, 1)

unbind_copy.last_along:
  op: torch.unbind_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unbind_copy(x, 1)

unbind_copy.last_across:
  op: torch.unbind_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unbind_copy(x, 0)

unsafe_chunk.along:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unsafe_chunk(x, 2, 0)

unsafe_chunk.along.bf16:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unsafe_chunk(x, 2, 0)

unsafe_chunk.along.int:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unsafe_chunk(x, 2, 0)

unsafe_chunk.across:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.unsafe_chunk(x, 2, 1)

unsafe_chunk.last_along:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsafe_chunk(x, 2, 1)

unsafe_chunk.last_across:
  op: torch.unsafe_chunk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsafe_chunk(x, 2, 0)

unsafe_split.along:
  op: torch.unsafe_split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unsafe_split(x, 4, 0)

unsafe_split.along.bf16:
  op: torch.unsafe_split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unsafe_split(x, 4, 0)

unsafe_split.along.int:
  op: torch.unsafe_split
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unsafe_split(x, 4, 0)

unsafe_split.across:
  op: torch.unsafe_split
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.unsafe_split(x, 4, 1)

unsafe_split.last_along:
  op: torch.unsafe_split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsafe_split(x, 4, 1)

unsafe_split.last_across:
  op: torch.unsafe_split
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsafe_split(x, 4, 0)

vsplit.first:
  op: torch.vsplit
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.vsplit(x, [2])

vsplit.first.bf16:
  op: torch.vsplit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.vsplit(x, [2])

vsplit.first.int:
  op: torch.vsplit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.vsplit(x, [2])

vsplit.last:
  op: torch.vsplit
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.vsplit(x, [2])

vstack.first:
  op: torch.vstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.vstack([x, y])

vstack.first.bf16:
  op: torch.vstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.vstack([x, y])

vstack.first.int:
  op: torch.vstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.vstack([x, y])

vstack.last:
  op: torch.vstack
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.vstack([x, y])

vstack.one:
  op: torch.vstack
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.vstack([x, y])
