clone contiguous alias_copy resolve_conj resolve_neg ravel flatten t t_copy fliplr flipud rot90 tril triu diag diagflat diag_embed diagonal diagonal_copy linalg.diagonal atleast_1d atleast_2d atleast_3d zero_: $(x<a,b>)
T: x<a,b>.T
H: x<a,b>.H
mT: x<a,2,b>.mT
mH: x<a,2,b>.mH
item: $(x<a>.sum())
to:
  call: $(x<a,b>, torch.float16)
  forms: {host: '$(x<n,5>, "cpu")'}
view reshape view_copy:
  call: $(x<a,2,b>, (@a, 2 * @b))
  forms: {inferred: "$(x<n,4>, (-1, 2))"}
view_as reshape_as: $(x<a,b>, y<b,a const>)
view_as_real: $(x<a,b>)
view_as_complex: $(x<a,2>)
unflatten:
  call: $(x<a,6,b>, 1, (2, 3))
  forms: {along: "$(x<n,3>, 0, (-1, 1))"}
expand expand_copy broadcast_to:
  call: $(x<a,1,b>, (@a, 2, @b))
  forms: {to_size: "y<n>; $(x<1,3>, (@n, 3))"}
expand_as:
  call: $(x<a,1,b>, y<a,2,b const>)
  forms: {to_size: "$(x<1,3>, y<n,3 const>)"}
broadcast_tensors: $(x<a,1,b>, y<2,1>)
broadcast_shapes: tuple($(x<a,b>.shape, (2, 1, 1)))
squeeze squeeze_copy:
  call: $(x<a,1,b>, 1)
  forms:
    whole: $(x<n,1,3>)
    dims: $(x<n,1,3,1>, (1, 3))
unsqueeze unsqueeze_copy: $(x<a,b>, DIM)
permute permute_copy: $(x<a,2,b>, (2, 0, 1))
transpose transpose_copy: $(x<a,b>, 0, 1)
movedim: $(x<a,2,b>, 0, 2)
flip: $(x<a,b>, (DIM,))
roll: $(x<a,b>, 1, DIM)
repeat tile:
  call: $(x<a,b>, (2, 1))
repeat_interleave:
  call: $(x<a,b>, 2, DIM)
  forms: {counts: "$(x<n,3>, repeats<n int64 0..3>, 0)"}
unfold unfold_copy: $(x<a,b>, DIM, 2, 1)
as_strided as_strided_copy: $(x<a,b>, (2, 2), (1, 2))
# Growing would expose uninitialised memory.
resize_: $(x<a,b>, (2, 3))
resize_as_: $(x<a,b>, y<b,a>)
constant_pad_nd: $(x<a,b>, (1, 2, 2, 1), 3)
to_sparse sparse.mm sparse.sampled_addmm:
  left_out: sparse layouts have no XLA tensors
