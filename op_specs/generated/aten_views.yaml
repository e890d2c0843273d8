# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 3f1c8d3c70e6

aten._conj_copy:
  op: aten._conj_copy
  inputs:
    x: {shape: [n, 3], dtype: complex64}
  run: torch.ops.aten._conj_copy(x)

aten._local_scalar_dense:
  op: aten._local_scalar_dense
  inputs:
    x: {shape: [n]}
  dims:
    n:
      sizes: [1]
  run: torch.ops.aten._local_scalar_dense(x)

aten._unsafe_view:
  op: aten._unsafe_view
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten._unsafe_view(x, [x.shape[0], 3, 1])

aten.alias:
  op: aten.alias
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.alias(x)

aten.alias_copy:
  op: aten.alias_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.alias_copy(x)

aten.as_strided:
  op: aten.as_strided
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.as_strided(x, [2, 2], [3, 1])

aten.as_strided_copy:
  op: aten.as_strided_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.as_strided_copy(x, [2, 2], [3, 1])

aten.copy:
  op: aten.copy
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  run: torch.ops.aten.copy(x, y)

aten.detach_copy:
  op: aten.detach_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.detach_copy(x)

aten.diagonal_copy:
  op: aten.diagonal_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.diagonal_copy(x)

aten.expand:
  op: aten.expand
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.expand(x, [2, -1, 3])

aten.expand_copy:
  op: aten.expand_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.expand_copy(x, [2, -1, 3])

aten.lift:
  op: aten.lift
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.lift(x)

aten.lift_fresh:
  op: aten.lift_fresh
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.lift_fresh(x)

aten.narrow_copy:
  op: aten.narrow_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.narrow_copy(x, 1, 1, 2)

aten.new_empty_strided:
  op: aten.new_empty_strided
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.new_empty_strided(x, [2, 3], [3, 1]).fill_(1)

aten.permute_copy:
  op: aten.permute_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.permute_copy(x, [1, 0])

aten.resize:
  op: aten.resize
  inputs:
    x: {shape: [n, 3]}
  dims:
    n:
      sizes: [4, 7, 10]
  run: torch.ops.aten.resize_(x, [2, 3])

aten.select:
  op: aten.select
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.select(x, 1, 2)

aten.select_copy:
  op: aten.select_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.select_copy(x, 1, 2)

aten.set:
  op: aten.set
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [2]}
  run: torch.ops.aten.set_(y, x)

aten.slice:
  op: aten.slice
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.slice(x, 1, 1, 3)

aten.slice_copy:
  op: aten.slice_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.slice_copy(x, 1, 1, 3)

aten.split_copy:
  op: aten.split_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.split_copy(x, 2, 1)

aten.split_with_sizes:
  op: aten.split_with_sizes
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.split_with_sizes(x, [1, 2], 1)

aten.split_with_sizes_copy:
  op: aten.split_with_sizes_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.split_with_sizes_copy(x, [1, 2], 1)

aten.squeeze_copy:
  op: aten.squeeze_copy
  inputs:
    x: {shape: [n, 1, 3]}
  run: torch.ops.aten.squeeze_copy(x, 1)

aten.sym_numel:
  op: aten.sym_numel
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.sym_numel(x)

aten.sym_size:
  op: aten.sym_size
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.sym_size(x, 0)

aten.sym_storage_offset:
  op: aten.sym_storage_offset
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.sym_storage_offset(x)

aten.sym_stride:
  op: aten.sym_stride
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.sym_stride(x, 0)

aten.t_copy:
  op: aten.t_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.t_copy(x)

aten.transpose_copy:
  op: aten.transpose_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.transpose_copy(x, 0, 1)

aten.unbind_copy:
  op: aten.unbind_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.unbind_copy(x, 1)

aten.unsqueeze_copy:
  op: aten.unsqueeze_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.unsqueeze_copy(x, 1)

aten.view:
  op: aten.view
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.view(x, [x.shape[0], 3, 1])

aten.view_as_complex_copy:
  op: aten.view_as_complex_copy
  inputs:
    x: {shape: [n, 2]}
  run: torch.ops.aten.view_as_complex_copy(x)

aten.view_as_real_copy:
  op: aten.view_as_real_copy
  inputs:
    x: {shape: [n, 3], dtype: complex64}
  run: torch.ops.aten.view_as_real_copy(x)

aten.view_copy:
  op: aten.view_copy
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.view_copy(x, [x.shape[0], 3, 1])
