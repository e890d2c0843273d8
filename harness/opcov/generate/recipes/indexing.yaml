# A write that does not accumulate has no defined result for a repeated index. Its indices are
# fixed, or come from nonzero.
__getitem__:
  call: x<a,b>[1:]
  forms:
    integer: x<a,b>[-1]
    columns: x<a,b>[:, ::2]
    tensor: x<a,b>[index<c int64 0..3>]
    mask: x<n,3>[mask<n bool>]
select: $(x<a,b>, DIM, -1)
narrow narrow_copy: $(x<a,b>, DIM, 1, 2)
slice: $(x<a,b>, DIM, 1, -1)
select_scatter: $(x<a,b>, y<b>, 0, -1)
slice_scatter: $(x<a,b>, y<2,b>, 0, 1, 3)
diagonal_scatter: $(x<a,3>, y<3>)
as_strided_scatter: $(x<a,b>, y<2,2>, (2, 2), (1, 2))
index_select: $(x<a,b>, DIM, index<c int64 0..3>)
gather: $(x<a,b>, DIM, index<a,b int64 0..3>)
take_along_dim: $(x<a,b>, index<a,b int64 0..3>, DIM)
take: $(x<a,b>, index<c int64 0..12>)
index_fill: $(x<a,b>, DIM, index<c int64 0..3>, 7)
index_add:
  call: $(x<a,b>, 0, index<c int64 0..3>, source<c,b>)
  forms: {both: "$(x<n,3>, 0, index<n int64 0..4>, source<n,3>)"}
index_reduce:
  call: $(x<a,b>, 0, index<c int64 0..3>, source<c,b>, "amax")
  forms:
    mean: $(x<4,3>, 0, index<n int64 0..4>, source<n,3>, "mean")
    prod: $(x<4,3>, 0, index<n int64 0..4>, source<n,3>, "prod")
index_copy:
  call: $(x<a,b>, 0, index<[2,0] int64>, source<2,b>)
  forms: {index: "$(x<10,3>, 0, index<n int64 where>, source<n,3>)"}
index_put:
  call: $(x<a,b>, (index<[2,0] int64>,), source<2,b>)
  forms:
    index: $(x<10,3>, (index<n int64 where>,), source<3>)
    accumulate: $(x<4,3>, (index<n int64 0..4>,), source<n,3>, accumulate=True)
put:
  call: $(x<a,b>, index<[7,0] int64>, source<2>)
  forms: {accumulate: "$(x<4,3>, index<n int64 0..12>, source<n>, accumulate=True)"}
scatter:
  call: $(x<a,b>, DIM, index<[[2,0],[1,2]] int64>, source<2,2>)
  forms:
    index: $(x<10,1>, 0, index<n,1 int64 nonzero>, source<n,1>)
    value: $(x<n,5>, 1, index<n,1 int64 0..5>, 7)
scatter_add:
  call: $(x<a,b>, DIM, index<a,b int64 0..3>, source<a,b>)
  forms: {index: "$(x<4,3>, 0, index<n,3 int64 0..4>, source<n,3>)"}
scatter_reduce:
  call: $(x<a,b>, DIM, index<a,b int64 0..3>, source<a,b>, "sum")
  forms:
    prod: $(x<4,3>, 0, index<n,3 int64 0..4>, source<n,3>, "prod")
    mean: $(x<4,3>, 0, index<n,3 int64 0..4>, source<n,3>, "mean")
    amax: $(x<4,3>, 0, index<n,3 int64 0..4>, source<n,3>, "amax")
    amin: $(x<4,3>, 0, index<n,3 int64 0..4>, source<n,3>, "amin")
masked_fill: $(x<a,b>, mask<a,b bool>, 7)
masked_select: $(x<a,b>, mask<a,b bool>)
masked_scatter: $(x<a,b>, mask<a,b bool>, source<50>)
_unsafe_masked_index:
  call: $(x<a,b>, mask<c,1 bool>, [index<c int64 0..3>], 7)
  sizes: [4, 7, 10]  # below, the indices are out of bounds, which only eager PyTorch forgives
_unsafe_masked_index_put_accumulate: $(x<a,b>, mask<c,1 bool>, [index<c int64 0..3>], source<c,b>)
nonzero argwhere:
  call: $(x<a,b>)
  logical: true
nonzero_static: $(x<a,b>, size=40)
unravel_index: $(index<a,b int64 0..12>, (3, 4))
F.one_hot:
  call: $(index<a,b int64 0..4>, 4)
F.embedding:
  call: $(index<a,b int64 0..4>, weight<4,3>)
  forms: {table: "$(index<5 int64 0..4>, weight<a,b>)"}
F.embedding_bag:
  call: $(index<a,b int64 0..4>, weight<4,3>, mode="sum")
  forms: {offsets: '$(index<n int64 0..4>, weight<4,3>, offsets<[0,2] int64>, mode="mean")'}
