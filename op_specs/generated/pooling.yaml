# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 3fd72f4b13e0

max_pool2d_with_indices_backward.first:
  op: torch.ops.aten.max_pool2d_with_indices_backward
  inputs:
    x: {shape: [n, 1, 2, 2], grad: false}
    grad: {shape: [n, 1, 1, 1]}
  modes: [forward, no_dispatcher, backward]
  run: |-
    _, index = F.max_pool2d(x, 2, return_indices=True)
    torch.ops.aten.max_pool2d_with_indices_backward(grad, x, [2, 2], [2, 2], [0, 0], [1, 1], False, index)

max_pool2d_with_indices_backward.first.bf16:
  op: torch.ops.aten.max_pool2d_with_indices_backward
  inputs:
    x: {shape: [n, 1, 2, 2], grad: false}
    grad: {shape: [n, 1, 1, 1]}
  dtypes: [bfloat16]
  run: |-
    _, index = F.max_pool2d(x, 2, return_indices=True)
    torch.ops.aten.max_pool2d_with_indices_backward(grad, x, [2, 2], [2, 2], [0, 0], [1, 1], False, index)

F.adaptive_avg_pool1d.first:
  op: torch.nn.functional.adaptive_avg_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_avg_pool1d(x, 2)

F.adaptive_avg_pool1d.first.bf16:
  op: torch.nn.functional.adaptive_avg_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_avg_pool1d(x, 2)

F.adaptive_avg_pool1d.last:
  op: torch.nn.functional.adaptive_avg_pool1d
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: F.adaptive_avg_pool1d(x, 2)

F.adaptive_avg_pool2d.first:
  op: torch.nn.functional.adaptive_avg_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_avg_pool2d(x, 2)

F.adaptive_avg_pool2d.first.bf16:
  op: torch.nn.functional.adaptive_avg_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_avg_pool2d(x, 2)

F.adaptive_avg_pool2d.last:
  op: torch.nn.functional.adaptive_avg_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [forward, backward]
  run: F.adaptive_avg_pool2d(x, 2)

F.adaptive_avg_pool3d.first:
  op: torch.nn.functional.adaptive_avg_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_avg_pool3d(x, 2)

F.adaptive_avg_pool3d.first.bf16:
  op: torch.nn.functional.adaptive_avg_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_avg_pool3d(x, 2)

F.adaptive_avg_pool3d.last:
  op: torch.nn.functional.adaptive_avg_pool3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
  modes: [forward, backward]
  run: F.adaptive_avg_pool3d(x, 2)

F.adaptive_max_pool1d.first:
  op: torch.nn.functional.adaptive_max_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_max_pool1d(x, 2)

F.adaptive_max_pool1d.first.bf16:
  op: torch.nn.functional.adaptive_max_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_max_pool1d(x, 2)

F.adaptive_max_pool1d.last:
  op: torch.nn.functional.adaptive_max_pool1d
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: F.adaptive_max_pool1d(x, 2)

F.adaptive_max_pool2d.first:
  op: torch.nn.functional.adaptive_max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_max_pool2d(x, 2)

F.adaptive_max_pool2d.first.bf16:
  op: torch.nn.functional.adaptive_max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_max_pool2d(x, 2)

F.adaptive_max_pool2d.last:
  op: torch.nn.functional.adaptive_max_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [forward, backward]
  run: F.adaptive_max_pool2d(x, 2)

F.adaptive_max_pool3d.first:
  op: torch.nn.functional.adaptive_max_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.adaptive_max_pool3d(x, 2)

F.adaptive_max_pool3d.first.bf16:
  op: torch.nn.functional.adaptive_max_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  dtypes: [bfloat16]
  run: F.adaptive_max_pool3d(x, 2)

F.adaptive_max_pool3d.last:
  op: torch.nn.functional.adaptive_max_pool3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
  modes: [forward, backward]
  run: F.adaptive_max_pool3d(x, 2)

F.avg_pool1d.first:
  op: torch.nn.functional.avg_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.avg_pool1d(x, 2)

F.avg_pool1d.first.bf16:
  op: torch.nn.functional.avg_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [bfloat16]
  run: F.avg_pool1d(x, 2)

F.avg_pool1d.first.int:
  op: torch.nn.functional.avg_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [int64]
  run: F.avg_pool1d(x, 2)

F.avg_pool1d.last:
  op: torch.nn.functional.avg_pool1d
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: F.avg_pool1d(x, 2)

F.avg_pool2d.first:
  op: torch.nn.functional.avg_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.avg_pool2d(x, 2)

F.avg_pool2d.first.bf16:
  op: torch.nn.functional.avg_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [bfloat16]
  run: F.avg_pool2d(x, 2)

F.avg_pool2d.first.int:
  op: torch.nn.functional.avg_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [int64]
  run: F.avg_pool2d(x, 2)

F.avg_pool2d.last:
  op: torch.nn.functional.avg_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [forward, backward]
  run: F.avg_pool2d(x, 2)

F.avg_pool3d.first:
  op: torch.nn.functional.avg_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.avg_pool3d(x, 2)

F.avg_pool3d.first.int:
  op: torch.nn.functional.avg_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  dtypes: [int64]
  run: F.avg_pool3d(x, 2)

F.avg_pool3d.last:
  op: torch.nn.functional.avg_pool3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
  modes: [forward, backward]
  run: F.avg_pool3d(x, 2)

F.max_pool1d.first:
  op: torch.nn.functional.max_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_pool1d(x, 2)

F.max_pool1d.first.bf16:
  op: torch.nn.functional.max_pool1d
  inputs:
    x: {shape: [n, 2, 4]}
  dtypes: [bfloat16]
  run: F.max_pool1d(x, 2)

F.max_pool1d.last:
  op: torch.nn.functional.max_pool1d
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: F.max_pool1d(x, 2)

F.max_pool2d.first:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_pool2d(x, 2)

F.max_pool2d.first.bf16:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [bfloat16]
  run: F.max_pool2d(x, 2)

F.max_pool2d.first.int:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  dtypes: [int64]
  run: F.max_pool2d(x, 2)

F.max_pool2d.last:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [forward, backward]
  run: F.max_pool2d(x, 2)

F.max_pool2d.indices.first:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, backward]
  run: F.max_pool2d(x, 2, return_indices=True)

F.max_pool2d.indices.last:
  op: torch.nn.functional.max_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  run: F.max_pool2d(x, 2, return_indices=True)

F.max_pool3d.first:
  op: torch.nn.functional.max_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_pool3d(x, 2)

F.max_pool3d.first.bf16:
  op: torch.nn.functional.max_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  dtypes: [bfloat16]
  run: F.max_pool3d(x, 2)

F.max_pool3d.first.int:
  op: torch.nn.functional.max_pool3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
  dtypes: [int64]
  run: F.max_pool3d(x, 2)

F.max_pool3d.last:
  op: torch.nn.functional.max_pool3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
  modes: [forward, backward]
  run: F.max_pool3d(x, 2)

F.max_unpool1d.first:
  op: torch.nn.functional.max_unpool1d
  inputs:
    x: {shape: [n, 2, 1]}
    index: {shape: [n, 2, 1], dtype: int64, range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_unpool1d(x, index, 2)

F.max_unpool1d.first.bf16:
  op: torch.nn.functional.max_unpool1d
  inputs:
    x: {shape: [n, 2, 1]}
    index: {shape: [n, 2, 1], dtype: int64, range: [0, 2]}
  dtypes: [bfloat16]
  run: F.max_unpool1d(x, index, 2)

F.max_unpool2d.first:
  op: torch.nn.functional.max_unpool2d
  inputs:
    x: {shape: [n, 2, 1, 1]}
    index: {shape: [n, 2, 1, 1], dtype: int64, range: [0, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_unpool2d(x, index, 2)

F.max_unpool2d.first.bf16:
  op: torch.nn.functional.max_unpool2d
  inputs:
    x: {shape: [n, 2, 1, 1]}
    index: {shape: [n, 2, 1, 1], dtype: int64, range: [0, 4]}
  dtypes: [bfloat16]
  run: F.max_unpool2d(x, index, 2)

F.max_unpool3d.first:
  op: torch.nn.functional.max_unpool3d
  inputs:
    x: {shape: [n, 2, 1, 1, 1]}
    index: {shape: [n, 2, 1, 1, 1], dtype: int64, range: [0, 8]}
  modes: [forward, no_dispatcher, backward]
  run: F.max_unpool3d(x, index, 2)

F.max_unpool3d.first.bf16:
  op: torch.nn.functional.max_unpool3d
  inputs:
    x: {shape: [n, 2, 1, 1, 1]}
    index: {shape: [n, 2, 1, 1, 1], dtype: int64, range: [0, 8]}
  dtypes: [bfloat16]
  run: F.max_unpool3d(x, index, 2)
