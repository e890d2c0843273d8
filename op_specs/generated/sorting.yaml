# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: bc20cea0a076

argsort.along:
  op: torch.argsort
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.argsort(x, dim=0)

argsort.along.bf16:
  op: torch.argsort
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.argsort(x, dim=0)

argsort.along.int:
  op: torch.argsort
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.argsort(x, dim=0)

argsort.across:
  op: torch.argsort
  inputs:
    x: {shape: [n, 5]}
  run: torch.argsort(x, dim=1)

argsort.last_along:
  op: torch.argsort
  inputs:
    x: {shape: [3, n]}
  run: torch.argsort(x, dim=1)

argsort.last_across:
  op: torch.argsort
  inputs:
    x: {shape: [3, n]}
  run: torch.argsort(x, dim=0)

argsort.descending:
  op: torch.argsort
  inputs:
    x: {shape: [n, 5]}
  run: torch.argsort(x, dim=0, descending=True, stable=True)

bucketize.first:
  op: torch.bucketize
  inputs:
    x: {shape: [n, 5]}
    edges: {values: [-1, 0, 1, 5]}
  modes: [forward, no_dispatcher]
  run: torch.bucketize(x, edges)

bucketize.first.bf16:
  op: torch.bucketize
  inputs:
    x: {shape: [n, 5]}
    edges: {values: [-1, 0, 1, 5]}
  dtypes: [bfloat16]
  run: torch.bucketize(x, edges)

bucketize.first.int:
  op: torch.bucketize
  inputs:
    x: {shape: [n, 5]}
    edges: {values: [-1, 0, 1, 5]}
  dtypes: [int64]
  run: torch.bucketize(x, edges)

bucketize.last:
  op: torch.bucketize
  inputs:
    x: {shape: [3, n]}
    edges: {values: [-1, 0, 1, 5]}
  run: torch.bucketize(x, edges)

isin.first:
  op: torch.isin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2]}
  modes: [forward, no_dispatcher]
  run: torch.isin(x, y)

isin.first.bf16:
  op: torch.isin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2]}
  dtypes: [bfloat16]
  run: torch.isin(x, y)

isin.first.int:
  op: torch.isin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2]}
  dtypes: [int64]
  run: torch.isin(x, y)

isin.last:
  op: torch.isin
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2]}
  run: torch.isin(x, y)

isin.other:
  op: torch.isin
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [n]}
  run: torch.isin(x, y)

isin.integers.first:
  op: torch.isin
  inputs:
    x: {shape: [n], dtype: int64, range: [0, 8]}
    y: {shape: [2], dtype: int64, range: [0, 8]}
  run: torch.isin(x, y)

isin.integers.other:
  op: torch.isin
  inputs:
    x: {shape: [3], dtype: int64, range: [0, 8]}
    y: {shape: [n], dtype: int64, range: [0, 8]}
  run: torch.isin(x, y)

kthvalue.along:
  op: torch.kthvalue
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.kthvalue(x, 2, 0)

kthvalue.along.bf16:
  op: torch.kthvalue
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.kthvalue(x, 2, 0)

kthvalue.along.int:
  op: torch.kthvalue
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.kthvalue(x, 2, 0)

kthvalue.across:
  op: torch.kthvalue
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.kthvalue(x, 2, 1)

kthvalue.last_along:
  op: torch.kthvalue
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.kthvalue(x, 2, 1)

kthvalue.last_across:
  op: torch.kthvalue
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.kthvalue(x, 2, 0)

mode.along:
  op: torch.mode
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mode(x, 0)

mode.along.bf16:
  op: torch.mode
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.mode(x, 0)

mode.along.int:
  op: torch.mode
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.mode(x, 0)

mode.across:
  op: torch.mode
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.mode(x, 1)

mode.last_along:
  op: torch.mode
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.mode(x, 1)

mode.last_across:
  op: torch.mode
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.mode(x, 0)

msort.first:
  op: torch.msort
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.msort(x)

msort.first.bf16:
  op: torch.msort
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.msort(x)

msort.first.int:
  op: torch.msort
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.msort(x)

msort.last:
  op: torch.msort
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.msort(x)

searchsorted.first:
  op: torch.searchsorted
  inputs:
    edges: {values: [-1, 0, 1, 5]}
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.searchsorted(edges, x)

searchsorted.first.bf16:
  op: torch.searchsorted
  inputs:
    edges: {values: [-1, 0, 1, 5]}
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.searchsorted(edges, x)

searchsorted.first.int:
  op: torch.searchsorted
  inputs:
    edges: {values: [-1, 0, 1, 5]}
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.searchsorted(edges, x)

searchsorted.last:
  op: torch.searchsorted
  inputs:
    edges: {values: [-1, 0, 1, 5]}
    x: {shape: [3, n]}
  run: torch.searchsorted(edges, x)

searchsorted.edges:
  op: torch.searchsorted
  inputs:
    edges: {shape: [n], from: where}
    x: {shape: [4], range: [0, 10]}
  run: torch.searchsorted(edges, x)

sort.along:
  op: torch.sort
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sort(x, dim=0)

sort.along.bf16:
  op: torch.sort
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sort(x, dim=0)

sort.along.int:
  op: torch.sort
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.sort(x, dim=0)

sort.across:
  op: torch.sort
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sort(x, dim=1)

sort.last_along:
  op: torch.sort
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sort(x, dim=1)

sort.last_across:
  op: torch.sort
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sort(x, dim=0)

sort.descending:
  op: torch.sort
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sort(x, dim=0, descending=True, stable=True)

topk.along:
  op: torch.topk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.topk(x, 2, 0)

topk.along.bf16:
  op: torch.topk
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.topk(x, 2, 0)

topk.along.int:
  op: torch.topk
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.topk(x, 2, 0)

topk.across:
  op: torch.topk
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.topk(x, 2, 1)

topk.last_along:
  op: torch.topk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.topk(x, 2, 1)

topk.last_across:
  op: torch.topk
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.topk(x, 2, 0)

unique.first:
  op: torch.unique
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.unique(x)

unique.first.bf16:
  op: torch.unique
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unique(x)

unique.first.int:
  op: torch.unique
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unique(x)

unique.last:
  op: torch.unique
  inputs:
    x: {shape: [3, n]}
  run: torch.unique(x)

unique.counts:
  op: torch.unique
  inputs:
    x: {shape: [n], dtype: int64, range: [0, 4]}
  run: torch.unique(x, return_inverse=True, return_counts=True)

unique.rows:
  op: torch.unique
  inputs:
    x: {shape: [n, 2], dtype: int64, range: [0, 2]}
  run: torch.unique(x, dim=0)

unique_consecutive.first:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.unique_consecutive(x)

unique_consecutive.first.bf16:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unique_consecutive(x)

unique_consecutive.first.int:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unique_consecutive(x)

unique_consecutive.last:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [3, n]}
  run: torch.unique_consecutive(x)

unique_consecutive.counts:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [n], dtype: int64, range: [0, 4]}
  run: torch.unique_consecutive(x, return_inverse=True, return_counts=True)

unique_consecutive.rows:
  op: torch.unique_consecutive
  inputs:
    x: {shape: [n, 2], dtype: int64, range: [0, 2]}
  run: torch.unique_consecutive(x, dim=0)
