# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 042f9dd56163

aten._adaptive_avg_pool2d_backward:
  op: aten._adaptive_avg_pool2d_backward
  inputs:
    grad: {shape: [n, 2, 2, 2]}
    x: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten._adaptive_avg_pool2d_backward(grad, x)

aten._adaptive_avg_pool3d_backward:
  op: aten._adaptive_avg_pool3d_backward
  inputs:
    grad: {shape: [n, 1, 2, 2, 2]}
    x: {shape: [n, 1, 4, 4, 4]}
  run: torch.ops.aten._adaptive_avg_pool3d_backward(grad, x)

aten._embedding_bag_backward:
  op: aten._embedding_bag_backward
  inputs:
    grad: {shape: [n, 3]}
    index: {values: [4, 0, 2, 0], dtype: int64}
    offsets: {values: [0, 1], dtype: int64}
    bag: {values: [0, 1, 1, 1], dtype: int64}
    size: {values: [1, 3], dtype: int64}
  dims:
    n:
      sizes: [2]
  run: torch.ops.aten._embedding_bag_backward(grad, index, offsets, bag, size, size, 5, False, 0, False, None)

aten._log_softmax_backward_data:
  op: aten._log_softmax_backward_data
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten._log_softmax_backward_data(grad, x, 1, x.dtype)

aten._prelu_kernel_backward:
  op: aten._prelu_kernel_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
    w: {shape: [n, 3]}
  run: torch.ops.aten._prelu_kernel_backward(grad, x, w)

aten._softmax_backward_data:
  op: aten._softmax_backward_data
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten._softmax_backward_data(grad, x, 1, x.dtype)

aten.adaptive_max_pool2d_backward:
  op: aten.adaptive_max_pool2d_backward
  inputs:
    grad: {shape: [n, 2, 2, 2]}
    x: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten.adaptive_max_pool2d_backward(grad, x, F.max_pool2d(x, 2, return_indices=True)[1])

aten.avg_pool2d_backward:
  op: aten.avg_pool2d_backward
  inputs:
    grad: {shape: [n, 2, 2, 2]}
    x: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten.avg_pool2d_backward(grad, x, [2, 2], [2, 2], [0, 0], False, True, None)

aten.avg_pool3d_backward:
  op: aten.avg_pool3d_backward
  inputs:
    grad: {shape: [n, 1, 2, 2, 2]}
    x: {shape: [n, 1, 4, 4, 4]}
  run: torch.ops.aten.avg_pool3d_backward(grad, x, [2, 2, 2], [2, 2, 2], [0, 0, 0], False, True, None)

aten.binary_cross_entropy_backward:
  op: aten.binary_cross_entropy_backward
  inputs:
    grad: {shape: []}
    x: {shape: [n, 3], range: [0.1, 0.9]}
    y: {shape: [n, 3], range: [0.1, 0.9]}
  run: torch.ops.aten.binary_cross_entropy_backward(grad, x, y)

aten.convolution_backward:
  op: aten.convolution_backward
  inputs:
    grad: {shape: [n, 2, 2, 2]}
    x: {shape: [n, 2, 4, 4]}
    w: {shape: [2, 2, 3, 3]}
  run: torch.ops.aten.convolution_backward(grad, x, w, [2], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, True])

aten.diagonal_backward:
  op: aten.diagonal_backward
  inputs:
    grad: {shape: [n, 3]}
  run: torch.ops.aten.diagonal_backward(grad, [grad.shape[0], 3, 3], 0, 1, 2)

aten.elu_backward:
  op: aten.elu_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.elu_backward(grad, 1.0, 1.0, 1.0, False, x)

aten.embedding_dense_backward:
  op: aten.embedding_dense_backward
  inputs:
    grad: {shape: [n, 3]}
    y: {shape: [n], dtype: int64, range: [0, 5]}
  run: torch.ops.aten.embedding_dense_backward(grad, y, 5, -1, False)

aten.gelu_backward:
  op: aten.gelu_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.gelu_backward(grad, x)

aten.hardshrink_backward:
  op: aten.hardshrink_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.hardshrink_backward(grad, x, 0.5)

aten.hardsigmoid_backward:
  op: aten.hardsigmoid_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.hardsigmoid_backward(grad, x)

aten.hardswish_backward:
  op: aten.hardswish_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.hardswish_backward(grad, x)

aten.hardtanh_backward:
  op: aten.hardtanh_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.hardtanh_backward(grad, x, -1.0, 1.0)

aten.leaky_relu_backward:
  op: aten.leaky_relu_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.leaky_relu_backward(grad, x, 0.1, False)

aten.log_sigmoid_backward:
  op: aten.log_sigmoid_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.log_sigmoid_backward(grad, x, torch.ops.aten.log_sigmoid_forward(x)[1])

aten.max_pool2d_with_indices_backward:
  op: aten.max_pool2d_with_indices_backward
  inputs:
    grad: {shape: [n, 2, 2, 2]}
    x: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten.max_pool2d_with_indices_backward(grad, x, [2, 2], [2, 2], [0, 0], [1, 1], False, F.max_pool2d(x, 2, return_indices=True)[1])

aten.max_pool3d_with_indices_backward:
  op: aten.max_pool3d_with_indices_backward
  inputs:
    grad: {shape: [n, 1, 2, 2, 2]}
    x: {shape: [n, 1, 4, 4, 4]}
  run: torch.ops.aten.max_pool3d_with_indices_backward(grad, x, [2, 2, 2], [2, 2, 2], [0, 0, 0], [1, 1, 1], False, F.max_pool3d(x, 2, return_indices=True)[1])

aten.mse_loss_backward:
  op: aten.mse_loss_backward
  inputs:
    grad: {shape: []}
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  run: torch.ops.aten.mse_loss_backward(grad, x, y, 1)

aten.native_batch_norm_backward:
  op: aten.native_batch_norm_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
    w: {shape: [3]}
    mean: {shape: [3]}
    invstd: {shape: [3], range: [0.5, 2]}
  dims:
    n:
      sizes: [4, 7, 10]
  run: torch.ops.aten.native_batch_norm_backward(grad, x, w, None, None, mean, invstd, True, 1e-5, [True, True, True])

aten.native_dropout_backward:
  op: aten.native_dropout_backward
  inputs:
    grad: {shape: [n, 3]}
    mask: {shape: [n, 3], dtype: bool}
  run: torch.ops.aten.native_dropout_backward(grad, mask, 2.0)

aten.native_group_norm_backward:
  op: aten.native_group_norm_backward
  inputs:
    grad: {shape: [n, 2, 4]}
    x: {shape: [n, 2, 4]}
    mean: {shape: [n, 1]}
    rstd: {shape: [n, 1], range: [0.5, 2]}
    w: {shape: [2]}
  run: torch.ops.aten.native_group_norm_backward(grad, x, mean, rstd, w, x.shape[0], 2, 4, 1, [True, True, True])

aten.native_layer_norm_backward:
  op: aten.native_layer_norm_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
    mean: {shape: [n, 1]}
    rstd: {shape: [n, 1], range: [0.5, 2]}
    w: {shape: [3]}
  run: torch.ops.aten.native_layer_norm_backward(grad, x, [3], mean, rstd, w, w, [True, True, True])

aten.nll_loss2d_backward:
  op: aten.nll_loss2d_backward
  inputs:
    grad: {shape: []}
    x: {shape: [n, 3, 2, 2]}
    y: {shape: [n, 2, 2], dtype: int64, range: [0, 3]}
  run: |-
    total = (y >= 0).sum().to(x.dtype)
    torch.ops.aten.nll_loss2d_backward(grad, x, y, None, 1, -100, total)

aten.nll_loss_backward:
  op: aten.nll_loss_backward
  inputs:
    grad: {shape: []}
    x: {shape: [n, 3]}
    y: {shape: [n], dtype: int64, range: [0, 3]}
  run: |-
    total = (y >= 0).sum().to(x.dtype)
    torch.ops.aten.nll_loss_backward(grad, x, y, None, 1, -100, total)

aten.reflection_pad1d_backward:
  op: aten.reflection_pad1d_backward
  inputs:
    grad: {shape: [n, 1, 5]}
    x: {shape: [n, 1, 3]}
  run: torch.ops.aten.reflection_pad1d_backward(grad, x, [1, 1])

aten.reflection_pad2d_backward:
  op: aten.reflection_pad2d_backward
  inputs:
    grad: {shape: [n, 1, 5, 5]}
    x: {shape: [n, 1, 3, 3]}
  run: torch.ops.aten.reflection_pad2d_backward(grad, x, [1, 1, 1, 1])

aten.reflection_pad3d_backward:
  op: aten.reflection_pad3d_backward
  inputs:
    grad: {shape: [n, 1, 5, 5, 5]}
    x: {shape: [n, 1, 3, 3, 3]}
  run: torch.ops.aten.reflection_pad3d_backward(grad, x, [1, 1, 1, 1, 1, 1])

aten.replication_pad1d_backward:
  op: aten.replication_pad1d_backward
  inputs:
    grad: {shape: [n, 1, 5]}
    x: {shape: [n, 1, 3]}
  run: torch.ops.aten.replication_pad1d_backward(grad, x, [1, 1])

aten.replication_pad2d_backward:
  op: aten.replication_pad2d_backward
  inputs:
    grad: {shape: [n, 1, 5, 5]}
    x: {shape: [n, 1, 3, 3]}
  run: torch.ops.aten.replication_pad2d_backward(grad, x, [1, 1, 1, 1])

aten.replication_pad3d_backward:
  op: aten.replication_pad3d_backward
  inputs:
    grad: {shape: [n, 1, 5, 5, 5]}
    x: {shape: [n, 1, 3, 3, 3]}
  run: torch.ops.aten.replication_pad3d_backward(grad, x, [1, 1, 1, 1, 1, 1])

aten.rrelu_with_noise_backward:
  op: aten.rrelu_with_noise_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.rrelu_with_noise_backward(grad, x, x, 0.1, 0.3, False, False)

aten.select_backward:
  op: aten.select_backward
  inputs:
    grad: {shape: [n, 3]}
  run: torch.ops.aten.select_backward(grad, [grad.shape[0], 2, 3], 1, 0)

aten.sigmoid_backward:
  op: aten.sigmoid_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.sigmoid_backward(grad, x)

aten.silu_backward:
  op: aten.silu_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.silu_backward(grad, x)

aten.slice_backward:
  op: aten.slice_backward
  inputs:
    grad: {shape: [n, 3]}
  run: torch.ops.aten.slice_backward(grad, [grad.shape[0], 5], 1, 1, 4, 1)

aten.smooth_l1_loss_backward:
  op: aten.smooth_l1_loss_backward
  inputs:
    grad: {shape: []}
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  run: torch.ops.aten.smooth_l1_loss_backward(grad, x, y, 1, 1.0)

aten.softplus_backward:
  op: aten.softplus_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.softplus_backward(grad, x, 1.0, 20.0)

aten.softshrink_backward:
  op: aten.softshrink_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.softshrink_backward(grad, x, 0.5)

aten.tanh_backward:
  op: aten.tanh_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.tanh_backward(grad, x)

aten.threshold_backward:
  op: aten.threshold_backward
  inputs:
    grad: {shape: [n, 3]}
    x: {shape: [n, 3]}
  run: torch.ops.aten.threshold_backward(grad, x, 0.5)

aten.upsample_bilinear2d_backward:
  op: aten.upsample_bilinear2d_backward
  inputs:
    grad: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten.upsample_bilinear2d_backward(grad, [4, 4], [grad.shape[0], 2, 2, 2], False)

aten.upsample_nearest2d_backward:
  op: aten.upsample_nearest2d_backward
  inputs:
    grad: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten.upsample_nearest2d_backward(grad, [4, 4], [grad.shape[0], 2, 2, 2])
