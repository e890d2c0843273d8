# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: b03e6878a0c5

H.first:
  op: torch.Tensor.H
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.H

H.first.bf16:
  op: torch.Tensor.H
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.H

H.first.int:
  op: torch.Tensor.H
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.H

H.last:
  op: torch.Tensor.H
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.H

T.first:
  op: torch.Tensor.T
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.T

T.first.bf16:
  op: torch.Tensor.T
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.T

T.first.int:
  op: torch.Tensor.T
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.T

T.last:
  op: torch.Tensor.T
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.T

alias_copy.first:
  op: torch.alias_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.alias_copy(x)

alias_copy.first.bf16:
  op: torch.alias_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.alias_copy(x)

alias_copy.first.int:
  op: torch.alias_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.alias_copy(x)

alias_copy.last:
  op: torch.alias_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.alias_copy(x)

as_strided.first:
  op: torch.as_strided
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.as_strided(x, (2, 2), (1, 2))

as_strided.first.bf16:
  op: torch.as_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.as_strided(x, (2, 2), (1, 2))

as_strided.first.int:
  op: torch.as_strided
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.as_strided(x, (2, 2), (1, 2))

as_strided_.first:
  op: torch.Tensor.as_strided_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.as_strided_((2, 2), (1, 2))

as_strided.last:
  op: torch.as_strided
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.as_strided(x, (2, 2), (1, 2))

as_strided_.last:
  op: torch.Tensor.as_strided_
  inputs:
    x: {shape: [3, n]}
  run: x.as_strided_((2, 2), (1, 2))

as_strided_copy.first:
  op: torch.as_strided_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.as_strided_copy(x, (2, 2), (1, 2))

as_strided_copy.first.bf16:
  op: torch.as_strided_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.as_strided_copy(x, (2, 2), (1, 2))

as_strided_copy.first.int:
  op: torch.as_strided_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.as_strided_copy(x, (2, 2), (1, 2))

as_strided_copy.last:
  op: torch.as_strided_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.as_strided_copy(x, (2, 2), (1, 2))

atleast_1d.first:
  op: torch.atleast_1d
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atleast_1d(x)

atleast_1d.first.bf16:
  op: torch.atleast_1d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.atleast_1d(x)

atleast_1d.first.int:
  op: torch.atleast_1d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.atleast_1d(x)

atleast_1d.last:
  op: torch.atleast_1d
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.atleast_1d(x)

atleast_2d.first:
  op: torch.atleast_2d
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atleast_2d(x)

atleast_2d.first.bf16:
  op: torch.atleast_2d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.atleast_2d(x)

atleast_2d.first.int:
  op: torch.atleast_2d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.atleast_2d(x)

atleast_2d.last:
  op: torch.atleast_2d
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.atleast_2d(x)

atleast_3d.first:
  op: torch.atleast_3d
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atleast_3d(x)

atleast_3d.first.bf16:
  op: torch.atleast_3d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.atleast_3d(x)

atleast_3d.first.int:
  op: torch.atleast_3d
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.atleast_3d(x)

atleast_3d.last:
  op: torch.atleast_3d
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.atleast_3d(x)

broadcast_shapes.first:
  op: torch.broadcast_shapes
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: tuple(torch.broadcast_shapes(x.shape, (2, 1, 1)))

broadcast_shapes.last:
  op: torch.broadcast_shapes
  inputs:
    x: {shape: [3, n]}
  run: tuple(torch.broadcast_shapes(x.shape, (2, 1, 1)))

broadcast_tensors.first:
  op: torch.broadcast_tensors
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [2, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.broadcast_tensors(x, y)

broadcast_tensors.first.bf16:
  op: torch.broadcast_tensors
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [2, 1]}
  dtypes: [bfloat16]
  run: torch.broadcast_tensors(x, y)

broadcast_tensors.first.int:
  op: torch.broadcast_tensors
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [2, 1]}
  dtypes: [int64]
  run: torch.broadcast_tensors(x, y)

broadcast_tensors.last:
  op: torch.broadcast_tensors
  inputs:
    x: {shape: [3, 1, n]}
    y: {shape: [2, 1]}
  modes: [forward, backward]
  run: torch.broadcast_tensors(x, y)

broadcast_to.first:
  op: torch.broadcast_to
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.broadcast_to(x, (x.shape[0], 2, 5))

broadcast_to.first.bf16:
  op: torch.broadcast_to
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [bfloat16]
  run: torch.broadcast_to(x, (x.shape[0], 2, 5))

broadcast_to.first.int:
  op: torch.broadcast_to
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [int64]
  run: torch.broadcast_to(x, (x.shape[0], 2, 5))

broadcast_to.last:
  op: torch.broadcast_to
  inputs:
    x: {shape: [3, 1, n]}
  modes: [forward, backward]
  run: torch.broadcast_to(x, (3, 2, x.shape[2]))

broadcast_to.to_size:
  op: torch.broadcast_to
  inputs:
    y: {shape: [n]}
    x: {shape: [1, 3]}
  modes: [forward, backward]
  run: torch.broadcast_to(x, (y.shape[0], 3))

clone.first:
  op: torch.clone
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.clone(x)

clone.first.bf16:
  op: torch.clone
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.clone(x)

clone.first.int:
  op: torch.clone
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.clone(x)

clone.last:
  op: torch.clone
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.clone(x)

constant_pad_nd.first:
  op: torch.constant_pad_nd
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.constant_pad_nd(x, (1, 2, 2, 1), 3)

constant_pad_nd.first.bf16:
  op: torch.constant_pad_nd
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.constant_pad_nd(x, (1, 2, 2, 1), 3)

constant_pad_nd.first.int:
  op: torch.constant_pad_nd
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.constant_pad_nd(x, (1, 2, 2, 1), 3)

constant_pad_nd.last:
  op: torch.constant_pad_nd
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.constant_pad_nd(x, (1, 2, 2, 1), 3)

contiguous.first:
  op: torch.Tensor.contiguous
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.contiguous()

contiguous.first.bf16:
  op: torch.Tensor.contiguous
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.contiguous()

contiguous.first.int:
  op: torch.Tensor.contiguous
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.contiguous()

contiguous.last:
  op: torch.Tensor.contiguous
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.contiguous()

diag.first:
  op: torch.diag
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diag(x)

diag.first.bf16:
  op: torch.diag
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diag(x)

diag.first.int:
  op: torch.diag
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diag(x)

diag.last:
  op: torch.diag
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diag(x)

diag_embed.first:
  op: torch.diag_embed
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diag_embed(x)

diag_embed.first.bf16:
  op: torch.diag_embed
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diag_embed(x)

diag_embed.first.int:
  op: torch.diag_embed
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diag_embed(x)

diag_embed.last:
  op: torch.diag_embed
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diag_embed(x)

diagflat.first:
  op: torch.diagflat
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diagflat(x)

diagflat.first.bf16:
  op: torch.diagflat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diagflat(x)

diagflat.first.int:
  op: torch.diagflat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diagflat(x)

diagflat.last:
  op: torch.diagflat
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diagflat(x)

diagonal.first:
  op: torch.diagonal
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diagonal(x)

diagonal.first.bf16:
  op: torch.diagonal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diagonal(x)

diagonal.first.int:
  op: torch.diagonal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diagonal(x)

diagonal.last:
  op: torch.diagonal
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diagonal(x)

diagonal_copy.first:
  op: torch.diagonal_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.diagonal_copy(x)

diagonal_copy.first.bf16:
  op: torch.diagonal_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.diagonal_copy(x)

diagonal_copy.first.int:
  op: torch.diagonal_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.diagonal_copy(x)

diagonal_copy.last:
  op: torch.diagonal_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.diagonal_copy(x)

expand.first:
  op: torch.Tensor.expand
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.expand((x.shape[0], 2, 5))

expand.first.bf16:
  op: torch.Tensor.expand
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [bfloat16]
  run: x.expand((x.shape[0], 2, 5))

expand.first.int:
  op: torch.Tensor.expand
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [int64]
  run: x.expand((x.shape[0], 2, 5))

expand.last:
  op: torch.Tensor.expand
  inputs:
    x: {shape: [3, 1, n]}
  modes: [forward, backward]
  run: x.expand((3, 2, x.shape[2]))

expand.to_size:
  op: torch.Tensor.expand
  inputs:
    y: {shape: [n]}
    x: {shape: [1, 3]}
  modes: [forward, backward]
  run: x.expand((y.shape[0], 3))

expand_as.first:
  op: torch.Tensor.expand_as
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [n, 2, 5], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: x.expand_as(y)

expand_as.first.bf16:
  op: torch.Tensor.expand_as
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [n, 2, 5], grad: false}
  dtypes: [bfloat16]
  run: x.expand_as(y)

expand_as.first.int:
  op: torch.Tensor.expand_as
  inputs:
    x: {shape: [n, 1, 5]}
    y: {shape: [n, 2, 5], grad: false}
  dtypes: [int64]
  run: x.expand_as(y)

expand_as.last:
  op: torch.Tensor.expand_as
  inputs:
    x: {shape: [3, 1, n]}
    y: {shape: [3, 2, n], grad: false}
  modes: [forward, backward]
  run: x.expand_as(y)

expand_as.to_size:
  op: torch.Tensor.expand_as
  inputs:
    x: {shape: [1, 3]}
    y: {shape: [n, 3], grad: false}
  modes: [forward, backward]
  run: x.expand_as(y)

expand_copy.first:
  op: torch.expand_copy
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.expand_copy(x, (x.shape[0], 2, 5))

expand_copy.first.bf16:
  op: torch.expand_copy
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [bfloat16]
  run: torch.expand_copy(x, (x.shape[0], 2, 5))

expand_copy.first.int:
  op: torch.expand_copy
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [int64]
  run: torch.expand_copy(x, (x.shape[0], 2, 5))

expand_copy.last:
  op: torch.expand_copy
  inputs:
    x: {shape: [3, 1, n]}
  modes: [forward, backward]
  run: torch.expand_copy(x, (3, 2, x.shape[2]))

expand_copy.to_size:
  op: torch.expand_copy
  inputs:
    y: {shape: [n]}
    x: {shape: [1, 3]}
  modes: [forward, backward]
  run: torch.expand_copy(x, (y.shape[0], 3))

flatten.first:
  op: torch.flatten
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.flatten(x)

flatten.first.bf16:
  op: torch.flatten
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.flatten(x)

flatten.first.int:
  op: torch.flatten
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.flatten(x)

flatten.last:
  op: torch.flatten
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.flatten(x)

flip.along:
  op: torch.flip
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.flip(x, (0,))

flip.along.bf16:
  op: torch.flip
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.flip(x, (0,))

flip.along.int:
  op: torch.flip
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.flip(x, (0,))

flip.across:
  op: torch.flip
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.flip(x, (1,))

flip.last_along:
  op: torch.flip
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.flip(x, (1,))

flip.last_across:
  op: torch.flip
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.flip(x, (0,))

fliplr.first:
  op: torch.fliplr
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fliplr(x)

fliplr.first.bf16:
  op: torch.fliplr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fliplr(x)

fliplr.first.int:
  op: torch.fliplr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fliplr(x)

fliplr.last:
  op: torch.fliplr
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fliplr(x)

flipud.first:
  op: torch.flipud
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.flipud(x)

flipud.first.bf16:
  op: torch.flipud
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.flipud(x)

flipud.first.int:
  op: torch.flipud
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.flipud(x)

flipud.last:
  op: torch.flipud
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.flipud(x)

item.first:
  op: torch.Tensor.item
  inputs:
    x: {shape: [n]}
  modes: [forward, no_dispatcher]
  run: x.sum().item()

item.first.bf16:
  op: torch.Tensor.item
  inputs:
    x: {shape: [n]}
  dtypes: [bfloat16]
  run: x.sum().item()

item.first.int:
  op: torch.Tensor.item
  inputs:
    x: {shape: [n]}
  dtypes: [int64]
  run: x.sum().item()

linalg.diagonal.first:
  op: torch.linalg.diagonal
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.diagonal(x)

linalg.diagonal.first.bf16:
  op: torch.linalg.diagonal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.diagonal(x)

linalg.diagonal.first.int:
  op: torch.linalg.diagonal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.linalg.diagonal(x)

linalg.diagonal.last:
  op: torch.linalg.diagonal
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.diagonal(x)

mH.first:
  op: torch.Tensor.mH
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.mH

mH.first.bf16:
  op: torch.Tensor.mH
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: x.mH

mH.first.int:
  op: torch.Tensor.mH
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: x.mH

mH.last:
  op: torch.Tensor.mH
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: x.mH

mT.first:
  op: torch.Tensor.mT
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.mT

mT.first.bf16:
  op: torch.Tensor.mT
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: x.mT

mT.first.int:
  op: torch.Tensor.mT
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: x.mT

mT.last:
  op: torch.Tensor.mT
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: x.mT

movedim.first:
  op: torch.movedim
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.movedim(x, 0, 2)

movedim.first.bf16:
  op: torch.movedim
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.movedim(x, 0, 2)

movedim.first.int:
  op: torch.movedim
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.movedim(x, 0, 2)

movedim.last:
  op: torch.movedim
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.movedim(x, 0, 2)

permute.first:
  op: torch.permute
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.permute(x, (2, 0, 1))

permute.first.bf16:
  op: torch.permute
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.permute(x, (2, 0, 1))

permute.first.int:
  op: torch.permute
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.permute(x, (2, 0, 1))

permute.last:
  op: torch.permute
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.permute(x, (2, 0, 1))

permute_copy.first:
  op: torch.permute_copy
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.permute_copy(x, (2, 0, 1))

permute_copy.first.bf16:
  op: torch.permute_copy
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.permute_copy(x, (2, 0, 1))

permute_copy.first.int:
  op: torch.permute_copy
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.permute_copy(x, (2, 0, 1))

permute_copy.last:
  op: torch.permute_copy
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.permute_copy(x, (2, 0, 1))

ravel.first:
  op: torch.ravel
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ravel(x)

ravel.first.bf16:
  op: torch.ravel
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ravel(x)

ravel.first.int:
  op: torch.ravel
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ravel(x)

ravel.last:
  op: torch.ravel
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ravel(x)

repeat.first:
  op: torch.Tensor.repeat
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.repeat((2, 1))

repeat.first.bf16:
  op: torch.Tensor.repeat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.repeat((2, 1))

repeat.first.int:
  op: torch.Tensor.repeat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.repeat((2, 1))

repeat.last:
  op: torch.Tensor.repeat
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.repeat((2, 1))

repeat_interleave.along:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.repeat_interleave(x, 2, 0)

repeat_interleave.along.bf16:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.repeat_interleave(x, 2, 0)

repeat_interleave.along.int:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.repeat_interleave(x, 2, 0)

repeat_interleave.across:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.repeat_interleave(x, 2, 1)

repeat_interleave.last_along:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.repeat_interleave(x, 2, 1)

repeat_interleave.last_across:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.repeat_interleave(x, 2, 0)

repeat_interleave.counts:
  op: torch.repeat_interleave
  inputs:
    x: {shape: [n, 3]}
    repeats: {shape: [n], dtype: int64, range: [0, 3]}
  modes: [forward, backward]
  run: torch.repeat_interleave(x, repeats, 0)

reshape.first:
  op: torch.reshape
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.reshape(x, (x.shape[0], 2 * 5))

reshape.first.bf16:
  op: torch.reshape
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.reshape(x, (x.shape[0], 2 * 5))

reshape.first.int:
  op: torch.reshape
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.reshape(x, (x.shape[0], 2 * 5))

reshape.last:
  op: torch.reshape
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.reshape(x, (3, 2 * x.shape[2]))

reshape.inferred:
  op: torch.reshape
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, backward]
  run: torch.reshape(x, (-1, 2))

reshape_as.first:
  op: torch.Tensor.reshape_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: x.reshape_as(y)

reshape_as.first.bf16:
  op: torch.Tensor.reshape_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  dtypes: [bfloat16]
  run: x.reshape_as(y)

reshape_as.first.int:
  op: torch.Tensor.reshape_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  dtypes: [int64]
  run: x.reshape_as(y)

reshape_as.last:
  op: torch.Tensor.reshape_as
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 3], grad: false}
  modes: [forward, backward]
  run: x.reshape_as(y)

resize_.first:
  op: torch.Tensor.resize_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.resize_((2, 3))

resize_.first.bf16:
  op: torch.Tensor.resize_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.resize_((2, 3))

resize_.first.int:
  op: torch.Tensor.resize_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.resize_((2, 3))

resize_.last:
  op: torch.Tensor.resize_
  inputs:
    x: {shape: [3, n]}
  run: x.resize_((2, 3))

resize_as_.first:
  op: torch.resize_as_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n]}
  modes: [forward, no_dispatcher]
  run: torch.resize_as_(x, y)

resize_as_.first.bf16:
  op: torch.resize_as_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n]}
  dtypes: [bfloat16]
  run: torch.resize_as_(x, y)

resize_as_.first.int:
  op: torch.resize_as_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n]}
  dtypes: [int64]
  run: torch.resize_as_(x, y)

resize_as_.last:
  op: torch.resize_as_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 3]}
  run: torch.resize_as_(x, y)

resolve_conj.first:
  op: torch.resolve_conj
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.resolve_conj(x)

resolve_conj.first.bf16:
  op: torch.resolve_conj
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.resolve_conj(x)

resolve_conj.first.int:
  op: torch.resolve_conj
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.resolve_conj(x)

resolve_conj.last:
  op: torch.resolve_conj
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.resolve_conj(x)

resolve_neg.first:
  op: torch.resolve_neg
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.resolve_neg(x)

resolve_neg.first.bf16:
  op: torch.resolve_neg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.resolve_neg(x)

resolve_neg.first.int:
  op: torch.resolve_neg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.resolve_neg(x)

resolve_neg.last:
  op: torch.resolve_neg
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.resolve_neg(x)

roll.along:
  op: torch.roll
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.roll(x, 1, 0)

roll.along.bf16:
  op: torch.roll
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.roll(x, 1, 0)

roll.along.int:
  op: torch.roll
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.roll(x, 1, 0)

roll.across:
  op: torch.roll
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.roll(x, 1, 1)

roll.last_along:
  op: torch.roll
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.roll(x, 1, 1)

roll.last_across:
  op: torch.roll
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.roll(x, 1, 0)

rot90.first:
  op: torch.rot90
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.rot90(x)

rot90.first.bf16:
  op: torch.rot90
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.rot90(x)

rot90.first.int:
  op: torch.rot90
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.rot90(x)

rot90.last:
  op: torch.rot90
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.rot90(x)

squeeze.first:
  op: torch.squeeze
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.squeeze(x, 1)

squeeze.first.bf16:
  op: torch.squeeze
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [bfloat16]
  run: torch.squeeze(x, 1)

squeeze.first.int:
  op: torch.squeeze
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [int64]
  run: torch.squeeze(x, 1)

squeeze_.first:
  op: torch.Tensor.squeeze_
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher]
  run: x.squeeze_(1)

squeeze.last:
  op: torch.squeeze
  inputs:
    x: {shape: [3, 1, n]}
  modes: [forward, backward]
  run: torch.squeeze(x, 1)

squeeze_.last:
  op: torch.Tensor.squeeze_
  inputs:
    x: {shape: [3, 1, n]}
  run: x.squeeze_(1)

squeeze.whole:
  op: torch.squeeze
  inputs:
    x: {shape: [n, 1, 3]}
  modes: [forward, backward]
  run: torch.squeeze(x)

squeeze.dims:
  op: torch.squeeze
  inputs:
    x: {shape: [n, 1, 3, 1]}
  modes: [forward, backward]
  run: torch.squeeze(x, (1, 3))

squeeze_copy.first:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [n, 1, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.squeeze_copy(x, 1)

squeeze_copy.first.bf16:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [bfloat16]
  run: torch.squeeze_copy(x, 1)

squeeze_copy.first.int:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [n, 1, 5]}
  dtypes: [int64]
  run: torch.squeeze_copy(x, 1)

squeeze_copy.last:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [3, 1, n]}
  modes: [forward, backward]
  run: torch.squeeze_copy(x, 1)

squeeze_copy.whole:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [n, 1, 3]}
  modes: [forward, backward]
  run: torch.squeeze_copy(x)

squeeze_copy.dims:
  op: torch.squeeze_copy
  inputs:
    x: {shape: [n, 1, 3, 1]}
  modes: [forward, backward]
  run: torch.squeeze_copy(x, (1, 3))

t.first:
  op: torch.t
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.t(x)

t.first.bf16:
  op: torch.t
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.t(x)

t.first.int:
  op: torch.t
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.t(x)

t_.first:
  op: torch.Tensor.t_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.t_()

t.last:
  op: torch.t
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.t(x)

t_.last:
  op: torch.Tensor.t_
  inputs:
    x: {shape: [3, n]}
  run: x.t_()

t_copy.first:
  op: torch.t_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.t_copy(x)

t_copy.first.bf16:
  op: torch.t_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.t_copy(x)

t_copy.first.int:
  op: torch.t_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.t_copy(x)

t_copy.last:
  op: torch.t_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.t_copy(x)

tile.first:
  op: torch.tile
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tile(x, (2, 1))

tile.first.bf16:
  op: torch.tile
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.tile(x, (2, 1))

tile.first.int:
  op: torch.tile
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.tile(x, (2, 1))

tile.last:
  op: torch.tile
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.tile(x, (2, 1))

to.first:
  op: torch.Tensor.to
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.to(torch.float16)

to.first.bf16:
  op: torch.Tensor.to
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.to(torch.float16)

to.first.int:
  op: torch.Tensor.to
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.to(torch.float16)

to.last:
  op: torch.Tensor.to
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.to(torch.float16)

to.host:
  op: torch.Tensor.to
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: x.to('cpu')

transpose.first:
  op: torch.transpose
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.transpose(x, 0, 1)

transpose.first.bf16:
  op: torch.transpose
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.transpose(x, 0, 1)

transpose.first.int:
  op: torch.transpose
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.transpose(x, 0, 1)

transpose_.first:
  op: torch.Tensor.transpose_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.transpose_(0, 1)

transpose.last:
  op: torch.transpose
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.transpose(x, 0, 1)

transpose_.last:
  op: torch.Tensor.transpose_
  inputs:
    x: {shape: [3, n]}
  run: x.transpose_(0, 1)

transpose_copy.first:
  op: torch.transpose_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.transpose_copy(x, 0, 1)

transpose_copy.first.bf16:
  op: torch.transpose_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.transpose_copy(x, 0, 1)

transpose_copy.first.int:
  op: torch.transpose_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.transpose_copy(x, 0, 1)

transpose_copy.last:
  op: torch.transpose_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.transpose_copy(x, 0, 1)

tril.first:
  op: torch.tril
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tril(x)

tril.first.bf16:
  op: torch.tril
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.tril(x)

tril.first.int:
  op: torch.tril
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.tril(x)

tril_.first:
  op: torch.Tensor.tril_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.tril_()

tril.last:
  op: torch.tril
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.tril(x)

tril_.last:
  op: torch.Tensor.tril_
  inputs:
    x: {shape: [3, n]}
  run: x.tril_()

triu.first:
  op: torch.triu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.triu(x)

triu.first.bf16:
  op: torch.triu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.triu(x)

triu.first.int:
  op: torch.triu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.triu(x)

triu_.first:
  op: torch.Tensor.triu_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.triu_()

triu.last:
  op: torch.triu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.triu(x)

triu_.last:
  op: torch.Tensor.triu_
  inputs:
    x: {shape: [3, n]}
  run: x.triu_()

unflatten.first:
  op: torch.unflatten
  inputs:
    x: {shape: [n, 6, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unflatten(x, 1, (2, 3))

unflatten.first.bf16:
  op: torch.unflatten
  inputs:
    x: {shape: [n, 6, 5]}
  dtypes: [bfloat16]
  run: torch.unflatten(x, 1, (2, 3))

unflatten.first.int:
  op: torch.unflatten
  inputs:
    x: {shape: [n, 6, 5]}
  dtypes: [int64]
  run: torch.unflatten(x, 1, (2, 3))

unflatten.last:
  op: torch.unflatten
  inputs:
    x: {shape: [3, 6, n]}
  modes: [forward, backward]
  run: torch.unflatten(x, 1, (2, 3))

unflatten.along:
  op: torch.unflatten
  inputs:
    x: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.unflatten(x, 0, (-1, 1))

unfold.along:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.unfold(0, 2, 1)

unfold.along.bf16:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.unfold(0, 2, 1)

unfold.along.int:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.unfold(0, 2, 1)

unfold.across:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: x.unfold(1, 2, 1)

unfold.last_along:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.unfold(1, 2, 1)

unfold.last_across:
  op: torch.Tensor.unfold
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.unfold(0, 2, 1)

unfold_copy.along:
  op: torch.unfold_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unfold_copy(x, 0, 2, 1)

unfold_copy.along.bf16:
  op: torch.unfold_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unfold_copy(x, 0, 2, 1)

unfold_copy.along.int:
  op: torch.unfold_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unfold_copy(x, 0, 2, 1)

unfold_copy.across:
  op: torch.unfold_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.unfold_copy(x, 1, 2, 1)

unfold_copy.last_along:
  op: torch.unfold_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unfold_copy(x, 1, 2, 1)

unfold_copy.last_across:
  op: torch.unfold_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unfold_copy(x, 0, 2, 1)

unsqueeze.along:
  op: torch.unsqueeze
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unsqueeze(x, 0)

unsqueeze.along.bf16:
  op: torch.unsqueeze
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unsqueeze(x, 0)

unsqueeze.along.int:
  op: torch.unsqueeze
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unsqueeze(x, 0)

unsqueeze_.along:
  op: torch.Tensor.unsqueeze_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.unsqueeze_(0)

unsqueeze.across:
  op: torch.unsqueeze
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.unsqueeze(x, 1)

unsqueeze_.across:
  op: torch.Tensor.unsqueeze_
  inputs:
    x: {shape: [n, 5]}
  run: x.unsqueeze_(1)

unsqueeze.last_along:
  op: torch.unsqueeze
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsqueeze(x, 1)

unsqueeze_.last_along:
  op: torch.Tensor.unsqueeze_
  inputs:
    x: {shape: [3, n]}
  run: x.unsqueeze_(1)

unsqueeze.last_across:
  op: torch.unsqueeze
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsqueeze(x, 0)

unsqueeze_.last_across:
  op: torch.Tensor.unsqueeze_
  inputs:
    x: {shape: [3, n]}
  run: x.unsqueeze_(0)

unsqueeze_copy.along:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.unsqueeze_copy(x, 0)

unsqueeze_copy.along.bf16:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.unsqueeze_copy(x, 0)

unsqueeze_copy.along.int:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.unsqueeze_copy(x, 0)

unsqueeze_copy.across:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.unsqueeze_copy(x, 1)

unsqueeze_copy.last_along:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsqueeze_copy(x, 1)

unsqueeze_copy.last_across:
  op: torch.unsqueeze_copy
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.unsqueeze_copy(x, 0)

view.first:
  op: torch.Tensor.view
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.view((x.shape[0], 2 * 5))

view.first.bf16:
  op: torch.Tensor.view
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: x.view((x.shape[0], 2 * 5))

view.first.int:
  op: torch.Tensor.view
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: x.view((x.shape[0], 2 * 5))

view.last:
  op: torch.Tensor.view
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: x.view((3, 2 * x.shape[2]))

view.inferred:
  op: torch.Tensor.view
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, backward]
  run: x.view((-1, 2))

view_as.first:
  op: torch.Tensor.view_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: x.view_as(y)

view_as.first.bf16:
  op: torch.Tensor.view_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  dtypes: [bfloat16]
  run: x.view_as(y)

view_as.first.int:
  op: torch.Tensor.view_as
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, n], grad: false}
  dtypes: [int64]
  run: x.view_as(y)

view_as.last:
  op: torch.Tensor.view_as
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 3], grad: false}
  modes: [forward, backward]
  run: x.view_as(y)

view_as_complex.first:
  op: torch.view_as_complex
  inputs:
    x: {shape: [n, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.view_as_complex(x)

view_as_real.first:
  op: torch.view_as_real
  inputs:
    x: {shape: [n, 5]}
  dtypes: [complex64]
  modes: [forward, no_dispatcher, backward]
  run: torch.view_as_real(x)

view_as_real.last:
  op: torch.view_as_real
  inputs:
    x: {shape: [3, n]}
  dtypes: [complex64]
  modes: [forward, backward]
  run: torch.view_as_real(x)

view_copy.first:
  op: torch.view_copy
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.view_copy(x, (x.shape[0], 2 * 5))

view_copy.first.bf16:
  op: torch.view_copy
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: torch.view_copy(x, (x.shape[0], 2 * 5))

view_copy.first.int:
  op: torch.view_copy
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: torch.view_copy(x, (x.shape[0], 2 * 5))

view_copy.last:
  op: torch.view_copy
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: torch.view_copy(x, (3, 2 * x.shape[2]))

view_copy.inferred:
  op: torch.view_copy
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, backward]
  run: torch.view_copy(x, (-1, 2))

zero_.first:
  op: torch.zero_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.zero_(x)

zero_.first.bf16:
  op: torch.zero_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.zero_(x)

zero_.first.int:
  op: torch.zero_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.zero_(x)

zero_.last:
  op: torch.zero_
  inputs:
    x: {shape: [3, n]}
  run: torch.zero_(x)
