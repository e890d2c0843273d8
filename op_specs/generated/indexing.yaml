# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 9a0a74d057d8

__getitem__.first:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x[1:]

__getitem__.first.bf16:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x[1:]

__getitem__.first.int:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x[1:]

__getitem__.last:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x[1:]

__getitem__.integer.first:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: x[-1]

__getitem__.integer.last:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [3, n]}
  run: x[-1]

__getitem__.columns.first:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: x[:, ::2]

__getitem__.columns.last:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [3, n]}
  run: x[:, ::2]

__getitem__.tensor.first:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: x[index]

__getitem__.tensor.last:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  run: x[index]

__getitem__.tensor.other:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
  run: x[index]

__getitem__.mask:
  op: torch.Tensor.__getitem__
  inputs:
    x: {shape: [n, 3]}
    mask: {shape: [n], dtype: bool}
  modes: [forward, backward]
  run: x[mask]

_unsafe_masked_index.first:
  op: torch._unsafe_masked_index
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch._unsafe_masked_index(x, mask, [index], 7)
  dims:
    n:
      sizes: [4, 7, 10]

_unsafe_masked_index.first.bf16:
  op: torch._unsafe_masked_index
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [bfloat16]
  run: torch._unsafe_masked_index(x, mask, [index], 7)
  dims:
    n:
      sizes: [4, 7, 10]

_unsafe_masked_index.first.int:
  op: torch._unsafe_masked_index
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [int64]
  run: torch._unsafe_masked_index(x, mask, [index], 7)
  dims:
    n:
      sizes: [4, 7, 10]

_unsafe_masked_index.last:
  op: torch._unsafe_masked_index
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch._unsafe_masked_index(x, mask, [index], 7)
  dims:
    n:
      sizes: [4, 7, 10]

_unsafe_masked_index.other:
  op: torch._unsafe_masked_index
  inputs:
    x: {shape: [3, 5]}
    mask: {shape: [n, 1], dtype: bool}
    index: {shape: [n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch._unsafe_masked_index(x, mask, [index], 7)
  dims:
    n:
      sizes: [4, 7, 10]

_unsafe_masked_index_put_accumulate.first:
  op: torch._unsafe_masked_index_put_accumulate
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch._unsafe_masked_index_put_accumulate(x, mask, [index], source)

_unsafe_masked_index_put_accumulate.first.bf16:
  op: torch._unsafe_masked_index_put_accumulate
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch._unsafe_masked_index_put_accumulate(x, mask, [index], source)

_unsafe_masked_index_put_accumulate.first.int:
  op: torch._unsafe_masked_index_put_accumulate
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [int64]
  run: torch._unsafe_masked_index_put_accumulate(x, mask, [index], source)

_unsafe_masked_index_put_accumulate.last:
  op: torch._unsafe_masked_index_put_accumulate
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [2, 1], dtype: bool}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, n]}
  modes: [forward, backward]
  run: torch._unsafe_masked_index_put_accumulate(x, mask, [index], source)

_unsafe_masked_index_put_accumulate.other:
  op: torch._unsafe_masked_index_put_accumulate
  inputs:
    x: {shape: [3, 5]}
    mask: {shape: [n, 1], dtype: bool}
    index: {shape: [n], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch._unsafe_masked_index_put_accumulate(x, mask, [index], source)

argwhere.first:
  op: torch.argwhere
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.argwhere(x)

argwhere.first.bf16:
  op: torch.argwhere
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argwhere(x)

argwhere.first.bool:
  op: torch.argwhere
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.argwhere(x)

argwhere.last:
  op: torch.argwhere
  inputs:
    x: {shape: [3, n]}
  run: torch.argwhere(x)

as_strided_scatter.first:
  op: torch.as_strided_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.as_strided_scatter(x, y, (2, 2), (1, 2))

as_strided_scatter.first.bf16:
  op: torch.as_strided_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [bfloat16]
  run: torch.as_strided_scatter(x, y, (2, 2), (1, 2))

as_strided_scatter.first.int:
  op: torch.as_strided_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 2]}
  dtypes: [int64]
  run: torch.as_strided_scatter(x, y, (2, 2), (1, 2))

as_strided_scatter.last:
  op: torch.as_strided_scatter
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.as_strided_scatter(x, y, (2, 2), (1, 2))

diagonal_scatter.first:
  op: torch.diagonal_scatter
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diagonal_scatter(x, y)

diagonal_scatter.first.bf16:
  op: torch.diagonal_scatter
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [3]}
  dtypes: [bfloat16]
  run: torch.diagonal_scatter(x, y)

diagonal_scatter.first.int:
  op: torch.diagonal_scatter
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [3]}
  dtypes: [int64]
  run: torch.diagonal_scatter(x, y)

gather.along:
  op: torch.gather
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.gather(x, 0, index)

gather.along.bf16:
  op: torch.gather
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  dtypes: [bfloat16]
  run: torch.gather(x, 0, index)

gather.along.int:
  op: torch.gather
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  dtypes: [int64]
  run: torch.gather(x, 0, index)

gather.across:
  op: torch.gather
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.gather(x, 1, index)

gather.last_along:
  op: torch.gather
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.gather(x, 1, index)

gather.last_across:
  op: torch.gather
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.gather(x, 0, index)

index_add.first:
  op: torch.index_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_add(x, 0, index, source)

index_add.first.bf16:
  op: torch.index_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch.index_add(x, 0, index, source)

index_add.first.int:
  op: torch.index_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [int64]
  run: torch.index_add(x, 0, index, source)

index_add_.first:
  op: torch.Tensor.index_add_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher]
  run: x.index_add_(0, index, source)

index_add.last:
  op: torch.index_add
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.index_add(x, 0, index, source)

index_add_.last:
  op: torch.Tensor.index_add_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, n]}
  run: x.index_add_(0, index, source)

index_add.other:
  op: torch.index_add
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.index_add(x, 0, index, source)

index_add_.other:
  op: torch.Tensor.index_add_
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  run: x.index_add_(0, index, source)

index_add.both:
  op: torch.index_add
  inputs:
    x: {shape: [n, 3]}
    index: {shape: [n], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.index_add(x, 0, index, source)

index_copy.first:
  op: torch.index_copy
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_copy(x, 0, index, source)

index_copy.first.bf16:
  op: torch.index_copy
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch.index_copy(x, 0, index, source)

index_copy.first.int:
  op: torch.index_copy
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  dtypes: [int64]
  run: torch.index_copy(x, 0, index, source)

index_copy_.first:
  op: torch.Tensor.index_copy_
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher]
  run: x.index_copy_(0, index, source)

index_copy.last:
  op: torch.index_copy
  inputs:
    x: {shape: [3, n]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.index_copy(x, 0, index, source)

index_copy_.last:
  op: torch.Tensor.index_copy_
  inputs:
    x: {shape: [3, n]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, n]}
  run: x.index_copy_(0, index, source)

index_copy.index:
  op: torch.index_copy
  inputs:
    x: {shape: [10, 3]}
    index: {shape: [n], dtype: int64, from: where}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.index_copy(x, 0, index, source)

index_fill.along:
  op: torch.index_fill
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_fill(x, 0, index, 7)

index_fill.along.bf16:
  op: torch.index_fill
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [bfloat16]
  run: torch.index_fill(x, 0, index, 7)

index_fill.along.int:
  op: torch.index_fill
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [int64]
  run: torch.index_fill(x, 0, index, 7)

index_fill_.along:
  op: torch.Tensor.index_fill_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher]
  run: x.index_fill_(0, index, 7)

index_fill.across:
  op: torch.index_fill
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_fill(x, 1, index, 7)

index_fill_.across:
  op: torch.Tensor.index_fill_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  run: x.index_fill_(1, index, 7)

index_fill.last_along:
  op: torch.index_fill
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_fill(x, 1, index, 7)

index_fill_.last_along:
  op: torch.Tensor.index_fill_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  run: x.index_fill_(1, index, 7)

index_fill.last_across:
  op: torch.index_fill
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_fill(x, 0, index, 7)

index_fill_.last_across:
  op: torch.Tensor.index_fill_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  run: x.index_fill_(0, index, 7)

index_fill.other:
  op: torch.index_fill
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_fill(x, 0, index, 7)

index_fill_.other:
  op: torch.Tensor.index_fill_
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
  run: x.index_fill_(0, index, 7)

index_put.first:
  op: torch.index_put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_put(x, (index,), source)

index_put.first.bf16:
  op: torch.index_put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch.index_put(x, (index,), source)

index_put.first.int:
  op: torch.index_put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  dtypes: [int64]
  run: torch.index_put(x, (index,), source)

index_put_.first:
  op: torch.Tensor.index_put_
  inputs:
    x: {shape: [n, 5]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher]
  run: x.index_put_((index,), source)

index_put.last:
  op: torch.index_put
  inputs:
    x: {shape: [3, n]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.index_put(x, (index,), source)

index_put_.last:
  op: torch.Tensor.index_put_
  inputs:
    x: {shape: [3, n]}
    index: {values: [2, 0], dtype: int64}
    source: {shape: [2, n]}
  run: x.index_put_((index,), source)

index_put.index:
  op: torch.index_put
  inputs:
    x: {shape: [10, 3]}
    index: {shape: [n], dtype: int64, from: where}
    source: {shape: [3]}
  modes: [forward, backward]
  run: torch.index_put(x, (index,), source)

index_put.accumulate:
  op: torch.index_put
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.index_put(x, (index,), source, accumulate=True)

index_reduce.first:
  op: torch.index_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_reduce(x, 0, index, source, 'amax')

index_reduce.first.bf16:
  op: torch.index_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch.index_reduce(x, 0, index, source, 'amax')

index_reduce.first.int:
  op: torch.index_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  dtypes: [int64]
  run: torch.index_reduce(x, 0, index, source, 'amax')

index_reduce_.first:
  op: torch.Tensor.index_reduce_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, 5]}
  modes: [forward, no_dispatcher]
  run: x.index_reduce_(0, index, source, 'amax')

index_reduce.last:
  op: torch.index_reduce
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.index_reduce(x, 0, index, source, 'amax')

index_reduce_.last:
  op: torch.Tensor.index_reduce_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
    source: {shape: [2, n]}
  run: x.index_reduce_(0, index, source, 'amax')

index_reduce.other:
  op: torch.index_reduce
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.index_reduce(x, 0, index, source, 'amax')

index_reduce_.other:
  op: torch.Tensor.index_reduce_
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  run: x.index_reduce_(0, index, source, 'amax')

index_reduce.mean:
  op: torch.index_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.index_reduce(x, 0, index, source, 'mean')

index_reduce.prod:
  op: torch.index_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.index_reduce(x, 0, index, source, 'prod')

index_select.along:
  op: torch.index_select
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.index_select(x, 0, index)

index_select.along.bf16:
  op: torch.index_select
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [bfloat16]
  run: torch.index_select(x, 0, index)

index_select.along.int:
  op: torch.index_select
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  dtypes: [int64]
  run: torch.index_select(x, 0, index)

index_select.across:
  op: torch.index_select
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_select(x, 1, index)

index_select.last_along:
  op: torch.index_select
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_select(x, 1, index)

index_select.last_across:
  op: torch.index_select
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_select(x, 0, index)

index_select.other:
  op: torch.index_select
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.index_select(x, 0, index)

masked_fill.first:
  op: torch.masked_fill
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked_fill(x, mask, 7)

masked_fill.first.bf16:
  op: torch.masked_fill
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked_fill(x, mask, 7)

masked_fill.first.int:
  op: torch.masked_fill
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [int64]
  run: torch.masked_fill(x, mask, 7)

masked_fill_.first:
  op: torch.Tensor.masked_fill_
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  modes: [forward, no_dispatcher]
  run: x.masked_fill_(mask, 7)

masked_fill.last:
  op: torch.masked_fill
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
  modes: [forward, backward]
  run: torch.masked_fill(x, mask, 7)

masked_fill_.last:
  op: torch.Tensor.masked_fill_
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
  run: x.masked_fill_(mask, 7)

masked_fill.one:
  op: torch.masked_fill
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
  modes: [forward, backward]
  run: torch.masked_fill(x, mask, 7)

masked_fill_.one:
  op: torch.Tensor.masked_fill_
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
  run: x.masked_fill_(mask, 7)

masked_scatter.first:
  op: torch.masked_scatter
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
    source: {shape: [50]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked_scatter(x, mask, source)

masked_scatter.first.bf16:
  op: torch.masked_scatter
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
    source: {shape: [50]}
  dtypes: [bfloat16]
  run: torch.masked_scatter(x, mask, source)

masked_scatter.first.int:
  op: torch.masked_scatter
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
    source: {shape: [50]}
  dtypes: [int64]
  run: torch.masked_scatter(x, mask, source)

masked_scatter_.first:
  op: torch.Tensor.masked_scatter_
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
    source: {shape: [50]}
  modes: [forward, no_dispatcher]
  run: x.masked_scatter_(mask, source)

masked_scatter.last:
  op: torch.masked_scatter
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
    source: {shape: [50]}
  modes: [forward, backward]
  run: torch.masked_scatter(x, mask, source)

masked_scatter_.last:
  op: torch.Tensor.masked_scatter_
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
    source: {shape: [50]}
  run: x.masked_scatter_(mask, source)

masked_scatter.one:
  op: torch.masked_scatter
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
    source: {shape: [50]}
  modes: [forward, backward]
  run: torch.masked_scatter(x, mask, source)

masked_scatter_.one:
  op: torch.Tensor.masked_scatter_
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
    source: {shape: [50]}
  run: x.masked_scatter_(mask, source)

masked_select.first:
  op: torch.masked_select
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked_select(x, mask)

masked_select.first.bf16:
  op: torch.masked_select
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked_select(x, mask)

masked_select.first.int:
  op: torch.masked_select
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [int64]
  run: torch.masked_select(x, mask)

masked_select.last:
  op: torch.masked_select
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
  modes: [forward, backward]
  run: torch.masked_select(x, mask)

masked_select.one:
  op: torch.masked_select
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
  modes: [forward, backward]
  run: torch.masked_select(x, mask)

narrow.along:
  op: torch.narrow
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.narrow(x, 0, 1, 2)

narrow.along.bf16:
  op: torch.narrow
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.narrow(x, 0, 1, 2)

narrow.along.int:
  op: torch.narrow
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.narrow(x, 0, 1, 2)

narrow.across:
  op: torch.narrow
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.narrow(x, 1, 1, 2)

narrow.last_along:
  op: torch.narrow
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.narrow(x, 1, 1, 2)

narrow.last_across:
  op: torch.narrow
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.narrow(x, 0, 1, 2)

narrow_copy.along:
  op: torch.narrow_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.narrow_copy(x, 0, 1, 2)

narrow_copy.along.bf16:
  op: torch.narrow_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.narrow_copy(x, 0, 1, 2)

narrow_copy.along.int:
  op: torch.narrow_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.narrow_copy(x, 0, 1, 2)

narrow_copy.across:
  op: torch.narrow_copy
  inputs:
    x: {shape: [n, 5]}
  run: torch.narrow_copy(x, 1, 1, 2)

narrow_copy.last_along:
  op: torch.narrow_copy
  inputs:
    x: {shape: [3, n]}
  run: torch.narrow_copy(x, 1, 1, 2)

narrow_copy.last_across:
  op: torch.narrow_copy
  inputs:
    x: {shape: [3, n]}
  run: torch.narrow_copy(x, 0, 1, 2)

F.embedding.first:
  op: torch.nn.functional.embedding
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  modes: [forward, no_dispatcher, backward]
  run: F.embedding(index, weight)

F.embedding.first.bf16:
  op: torch.nn.functional.embedding
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  dtypes: [bfloat16]
  run: F.embedding(index, weight)

F.embedding.last:
  op: torch.nn.functional.embedding
  inputs:
    index: {shape: [3, n], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  modes: [forward, backward]
  run: F.embedding(index, weight)

F.embedding.table.other:
  op: torch.nn.functional.embedding
  inputs:
    index: {shape: [5], dtype: int64, range: [0, 4]}
    weight: {shape: [n, 5]}
  modes: [forward, backward]
  run: F.embedding(index, weight)

F.embedding_bag.first:
  op: torch.nn.functional.embedding_bag
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  modes: [forward, no_dispatcher, backward]
  run: F.embedding_bag(index, weight, mode='sum')

F.embedding_bag.first.bf16:
  op: torch.nn.functional.embedding_bag
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  dtypes: [bfloat16]
  run: F.embedding_bag(index, weight, mode='sum')

F.embedding_bag.last:
  op: torch.nn.functional.embedding_bag
  inputs:
    index: {shape: [3, n], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
  modes: [forward, backward]
  run: F.embedding_bag(index, weight, mode='sum')

F.embedding_bag.offsets:
  op: torch.nn.functional.embedding_bag
  inputs:
    index: {shape: [n], dtype: int64, range: [0, 4]}
    weight: {shape: [4, 3]}
    offsets: {values: [0, 2], dtype: int64}
  modes: [forward, backward]
  run: F.embedding_bag(index, weight, offsets, mode='mean')

F.one_hot.first:
  op: torch.nn.functional.one_hot
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 4]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: F.one_hot(index, 4)

F.one_hot.last:
  op: torch.nn.functional.one_hot
  inputs:
    index: {shape: [3, n], dtype: int64, range: [0, 4]}
  dtypes: [int64]
  run: F.one_hot(index, 4)

nonzero.first:
  op: torch.nonzero
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.nonzero(x)

nonzero.first.bf16:
  op: torch.nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nonzero(x)

nonzero.first.bool:
  op: torch.nonzero
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.nonzero(x)

nonzero.last:
  op: torch.nonzero
  inputs:
    x: {shape: [3, n]}
  run: torch.nonzero(x)

nonzero_static.first:
  op: torch.nonzero_static
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.nonzero_static(x, size=40)

nonzero_static.first.bf16:
  op: torch.nonzero_static
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nonzero_static(x, size=40)

nonzero_static.first.int:
  op: torch.nonzero_static
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.nonzero_static(x, size=40)

nonzero_static.last:
  op: torch.nonzero_static
  inputs:
    x: {shape: [3, n]}
  run: torch.nonzero_static(x, size=40)

put.first:
  op: torch.put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.put(x, index, source)

put.first.bf16:
  op: torch.put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  dtypes: [bfloat16]
  run: torch.put(x, index, source)

put.first.int:
  op: torch.put
  inputs:
    x: {shape: [n, 5]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  dtypes: [int64]
  run: torch.put(x, index, source)

put_.first:
  op: torch.Tensor.put_
  inputs:
    x: {shape: [n, 5]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  modes: [forward, no_dispatcher]
  run: x.put_(index, source)

put.last:
  op: torch.put
  inputs:
    x: {shape: [3, n]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  modes: [forward, backward]
  run: torch.put(x, index, source)

put_.last:
  op: torch.Tensor.put_
  inputs:
    x: {shape: [3, n]}
    index: {values: [7, 0], dtype: int64}
    source: {shape: [2]}
  run: x.put_(index, source)

put.accumulate:
  op: torch.put
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n], dtype: int64, range: [0, 12]}
    source: {shape: [n]}
  modes: [forward, backward]
  run: torch.put(x, index, source, accumulate=True)

scatter.along:
  op: torch.scatter
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.scatter(x, 0, index, source)

scatter.along.bf16:
  op: torch.scatter
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  dtypes: [bfloat16]
  run: torch.scatter(x, 0, index, source)

scatter.along.int:
  op: torch.scatter
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  dtypes: [int64]
  run: torch.scatter(x, 0, index, source)

scatter_.along:
  op: torch.Tensor.scatter_
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  modes: [forward, no_dispatcher]
  run: x.scatter_(0, index, source)

scatter.across:
  op: torch.scatter
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.scatter(x, 1, index, source)

scatter_.across:
  op: torch.Tensor.scatter_
  inputs:
    x: {shape: [n, 5]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  run: x.scatter_(1, index, source)

scatter.last_along:
  op: torch.scatter
  inputs:
    x: {shape: [3, n]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.scatter(x, 1, index, source)

scatter_.last_along:
  op: torch.Tensor.scatter_
  inputs:
    x: {shape: [3, n]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  run: x.scatter_(1, index, source)

scatter.last_across:
  op: torch.scatter
  inputs:
    x: {shape: [3, n]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.scatter(x, 0, index, source)

scatter_.last_across:
  op: torch.Tensor.scatter_
  inputs:
    x: {shape: [3, n]}
    index: {values: [[2, 0], [1, 2]], dtype: int64}
    source: {shape: [2, 2]}
  run: x.scatter_(0, index, source)

scatter.index:
  op: torch.scatter
  inputs:
    x: {shape: [10, 1]}
    index: {shape: [n, 1], dtype: int64, from: nonzero}
    source: {shape: [n, 1]}
  modes: [forward, backward]
  run: torch.scatter(x, 0, index, source)

scatter.value:
  op: torch.scatter
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 1], dtype: int64, range: [0, 5]}
  modes: [forward, backward]
  run: torch.scatter(x, 1, index, 7)

scatter_add.along:
  op: torch.scatter_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.scatter_add(x, 0, index, source)

scatter_add.along.bf16:
  op: torch.scatter_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.scatter_add(x, 0, index, source)

scatter_add.along.int:
  op: torch.scatter_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.scatter_add(x, 0, index, source)

scatter_add_.along:
  op: torch.Tensor.scatter_add_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.scatter_add_(0, index, source)

scatter_add.across:
  op: torch.scatter_add
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.scatter_add(x, 1, index, source)

scatter_add_.across:
  op: torch.Tensor.scatter_add_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  run: x.scatter_add_(1, index, source)

scatter_add.last_along:
  op: torch.scatter_add
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.scatter_add(x, 1, index, source)

scatter_add_.last_along:
  op: torch.Tensor.scatter_add_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  run: x.scatter_add_(1, index, source)

scatter_add.last_across:
  op: torch.scatter_add
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.scatter_add(x, 0, index, source)

scatter_add_.last_across:
  op: torch.Tensor.scatter_add_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  run: x.scatter_add_(0, index, source)

scatter_add.index:
  op: torch.scatter_add
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n, 3], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.scatter_add(x, 0, index, source)

scatter_reduce.along:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'sum')

scatter_reduce.along.bf16:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.scatter_reduce(x, 0, index, source, 'sum')

scatter_reduce.along.int:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.scatter_reduce(x, 0, index, source, 'sum')

scatter_reduce_.along:
  op: torch.Tensor.scatter_reduce_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.scatter_reduce_(0, index, source, 'sum')

scatter_reduce.across:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 1, index, source, 'sum')

scatter_reduce_.across:
  op: torch.Tensor.scatter_reduce_
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
    source: {shape: [n, 5]}
  run: x.scatter_reduce_(1, index, source, 'sum')

scatter_reduce.last_along:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 1, index, source, 'sum')

scatter_reduce_.last_along:
  op: torch.Tensor.scatter_reduce_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  run: x.scatter_reduce_(1, index, source, 'sum')

scatter_reduce.last_across:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'sum')

scatter_reduce_.last_across:
  op: torch.Tensor.scatter_reduce_
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
    source: {shape: [3, n]}
  run: x.scatter_reduce_(0, index, source, 'sum')

scatter_reduce.prod:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n, 3], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'prod')

scatter_reduce.mean:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n, 3], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'mean')

scatter_reduce.amax:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n, 3], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'amax')

scatter_reduce.amin:
  op: torch.scatter_reduce
  inputs:
    x: {shape: [4, 3]}
    index: {shape: [n, 3], dtype: int64, range: [0, 4]}
    source: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.scatter_reduce(x, 0, index, source, 'amin')

select.along:
  op: torch.select
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.select(x, 0, -1)

select.along.bf16:
  op: torch.select
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.select(x, 0, -1)

select.along.int:
  op: torch.select
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.select(x, 0, -1)

select.across:
  op: torch.select
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.select(x, 1, -1)

select.last_along:
  op: torch.select
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.select(x, 1, -1)

select.last_across:
  op: torch.select
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.select(x, 0, -1)

select_scatter.first:
  op: torch.select_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.select_scatter(x, y, 0, -1)

select_scatter.first.bf16:
  op: torch.select_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [bfloat16]
  run: torch.select_scatter(x, y, 0, -1)

select_scatter.first.int:
  op: torch.select_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.select_scatter(x, y, 0, -1)

select_scatter.last:
  op: torch.select_scatter
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.select_scatter(x, y, 0, -1)

slice.along:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ops.aten.slice(x, 0, 1, -1)

slice.along.bf16:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ops.aten.slice(x, 0, 1, -1)

slice.along.int:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ops.aten.slice(x, 0, 1, -1)

slice.across:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.ops.aten.slice(x, 1, 1, -1)

slice.last_along:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ops.aten.slice(x, 1, 1, -1)

slice.last_across:
  op: torch.ops.aten.slice
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ops.aten.slice(x, 0, 1, -1)

slice_scatter.first:
  op: torch.slice_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.slice_scatter(x, y, 0, 1, 3)

slice_scatter.first.bf16:
  op: torch.slice_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 5]}
  dtypes: [bfloat16]
  run: torch.slice_scatter(x, y, 0, 1, 3)

slice_scatter.first.int:
  op: torch.slice_scatter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 5]}
  dtypes: [int64]
  run: torch.slice_scatter(x, y, 0, 1, 3)

slice_scatter.last:
  op: torch.slice_scatter
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.slice_scatter(x, y, 0, 1, 3)

take.first:
  op: torch.take
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 12]}
  modes: [forward, no_dispatcher, backward]
  run: torch.take(x, index)

take.first.bf16:
  op: torch.take
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 12]}
  dtypes: [bfloat16]
  run: torch.take(x, index)

take.first.int:
  op: torch.take
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [2], dtype: int64, range: [0, 12]}
  dtypes: [int64]
  run: torch.take(x, index)

take.last:
  op: torch.take
  inputs:
    x: {shape: [3, n]}
    index: {shape: [2], dtype: int64, range: [0, 12]}
  modes: [forward, backward]
  run: torch.take(x, index)

take.other:
  op: torch.take
  inputs:
    x: {shape: [3, 5]}
    index: {shape: [n], dtype: int64, range: [0, 12]}
  modes: [forward, backward]
  run: torch.take(x, index)

take_along_dim.along:
  op: torch.take_along_dim
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.take_along_dim(x, index, 0)

take_along_dim.along.bf16:
  op: torch.take_along_dim
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  dtypes: [bfloat16]
  run: torch.take_along_dim(x, index, 0)

take_along_dim.along.int:
  op: torch.take_along_dim
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  dtypes: [int64]
  run: torch.take_along_dim(x, index, 0)

take_along_dim.across:
  op: torch.take_along_dim
  inputs:
    x: {shape: [n, 5]}
    index: {shape: [n, 5], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.take_along_dim(x, index, 1)

take_along_dim.last_along:
  op: torch.take_along_dim
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.take_along_dim(x, index, 1)

take_along_dim.last_across:
  op: torch.take_along_dim
  inputs:
    x: {shape: [3, n]}
    index: {shape: [3, n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.take_along_dim(x, index, 0)

unravel_index.first:
  op: torch.unravel_index
  inputs:
    index: {shape: [n, 5], dtype: int64, range: [0, 12]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.unravel_index(index, (3, 4))

unravel_index.last:
  op: torch.unravel_index
  inputs:
    index: {shape: [3, n], dtype: int64, range: [0, 12]}
  dtypes: [int64]
  run: torch.unravel_index(index, (3, 4))
