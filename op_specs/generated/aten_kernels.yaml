# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 9aa154c9d933

aten.__lshift__:
  op: aten.__lshift__
  inputs:
    x: {shape: [n, 3], dtype: int64, range: [0, 100]}
    y: {shape: [n, 3], dtype: int64, range: [0, 4]}
  run: x << y

aten.__rshift__:
  op: aten.__rshift__
  inputs:
    x: {shape: [n, 3], dtype: int64, range: [0, 100]}
    y: {shape: [n, 3], dtype: int64, range: [0, 4]}
  run: x >> y

aten._adaptive_avg_pool2d:
  op: aten._adaptive_avg_pool2d
  inputs:
    x: {shape: [n, 2, 4, 4]}
  run: torch.ops.aten._adaptive_avg_pool2d(x, [2, 2])

aten._adaptive_avg_pool3d:
  op: aten._adaptive_avg_pool3d
  inputs:
    x: {shape: [n, 1, 4, 4, 4]}
  run: torch.ops.aten._adaptive_avg_pool3d(x, [2, 2, 2])

aten._amp_foreach_non_finite_check_and_unscale:
  op: aten._amp_foreach_non_finite_check_and_unscale
  inputs:
    x: {shape: [n, 3]}
    found: {values: [0.0]}
    scale: {values: [0.5]}
  run: |-
    torch._amp_foreach_non_finite_check_and_unscale_([x], found, scale)
    x, found

aten._amp_update_scale:
  op: aten._amp_update_scale
  inputs:
    scale: {shape: [n], range: [1, 2]}
    steps: {values: 0, dtype: int32}
    found: {values: 0.0}
  dims:
    n:
      sizes: [1]
  run: torch.ops.aten._amp_update_scale_(scale, steps, found, 2.0, 0.5, 1)

aten._cdist_forward:
  op: aten._cdist_forward
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [4, 3]}
  run: torch.ops.aten._cdist_forward(x, y, 2.0, None)

aten._convolution:
  op: aten._convolution
  inputs:
    x: {shape: [n, 2, 4, 4]}
    w: {shape: [2, 2, 3, 3]}
  run: torch.ops.aten._convolution(x, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1, False, False, False, False)

aten._embedding_bag:
  op: aten._embedding_bag
  inputs:
    w: {shape: [5, 3]}
    index: {shape: [n], dtype: int64, range: [0, 5]}
    offsets: {values: [0], dtype: int64}
  run: torch.ops.aten._embedding_bag(w, index, offsets)[0]

aten._embedding_bag_forward_only:
  op: aten._embedding_bag_forward_only
  inputs:
    w: {shape: [5, 3]}
    index: {shape: [n], dtype: int64, range: [0, 5]}
    offsets: {values: [0], dtype: int64}
  run: torch.ops.aten._embedding_bag_forward_only(w, index, offsets)[0]

aten._euclidean_dist:
  op: aten._euclidean_dist
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [4, 3]}
  run: torch.ops.aten._euclidean_dist(x, y)

aten._fft_r2c:
  op: aten._fft_r2c
  inputs:
    x: {shape: [n, 4]}
  run: torch.ops.aten._fft_r2c(x, [1], 0, True)

aten._index_put_impl:
  op: aten._index_put_impl
  inputs:
    x: {shape: [n, 3]}
    columns: {values: [0, 2], dtype: int64}
    value: {shape: []}
  run: torch.ops.aten._index_put_impl_(x, [None, columns], value)

aten._linalg_eigh:
  op: aten._linalg_eigh
  inputs:
    x: {shape: [n, 3, 3]}
  run: torch.ops.aten._linalg_eigh(x)[0]

aten._linalg_slogdet:
  op: aten._linalg_slogdet
  inputs:
    x: {shape: [n, 3, 3]}
  run: torch.ops.aten._linalg_slogdet(x)[:2]

aten._linalg_svd:
  op: aten._linalg_svd
  inputs:
    x: {shape: [n, 3, 3]}
  run: torch.ops.aten._linalg_svd(x)[1]

aten._native_batch_norm_legit:
  op: aten._native_batch_norm_legit
  inputs:
    x: {shape: [n, 3]}
    w: {shape: [3]}
    b: {shape: [3]}
    mean: {shape: [3]}
    var: {shape: [3], range: [0.5, 2]}
  dims:
    n:
      sizes: [4, 7, 10]
  run: torch.ops.aten._native_batch_norm_legit(x, w, b, True, 0.1, 1e-5)[0]

aten._native_batch_norm_legit_no_training:
  op: aten._native_batch_norm_legit_no_training
  inputs:
    x: {shape: [n, 3]}
    w: {shape: [3]}
    b: {shape: [3]}
    mean: {shape: [3]}
    var: {shape: [3], range: [0.5, 2]}
  run: torch.ops.aten._native_batch_norm_legit_no_training(x, w, b, mean, var, 0.1, 1e-5)[0]

aten._pack_padded_sequence:
  op: aten._pack_padded_sequence
  inputs:
    x: {shape: [n, 2, 4]}
  dims:
    n:
      sizes: [4, 7, 10]
  run: torch.ops.aten._pack_padded_sequence(x, torch.tensor([3, 2]), False)[0]

aten._pdist_forward:
  op: aten._pdist_forward
  inputs:
    x: {shape: [n, 3]}
  dims:
    n:
      sizes: [4, 7, 10]
  run: torch.ops.aten._pdist_forward(x)

aten._prelu_kernel:
  op: aten._prelu_kernel
  inputs:
    x: {shape: [n, 3]}
    w: {shape: [1, 3]}
  run: torch.ops.aten._prelu_kernel(x, w)

aten._trilinear:
  op: aten._trilinear
  inputs:
    x: {shape: [n, 3]}
    w: {shape: [2, 3, 3]}
    y: {shape: [n, 3]}
  run: torch.ops.aten._trilinear(x, w, y, [1, 3], [0], [1, 2], [2, 3])

aten.affine_grid_generator:
  op: aten.affine_grid_generator
  inputs:
    x: {shape: [n, 2, 3]}
  run: torch.ops.aten.affine_grid_generator(x, [x.shape[0], 1, 2, 2], False)

aten.col2im:
  op: aten.col2im
  inputs:
    x: {shape: [n, 4, 4]}
  run: torch.ops.aten.col2im(x, [3, 3], [2, 2], [1, 1], [0, 0], [1, 1])

aten.convolution:
  op: aten.convolution
  inputs:
    x: {shape: [n, 2, 4, 4]}
    w: {shape: [2, 2, 3, 3]}
  run: torch.ops.aten.convolution(x, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)

aten.grid_sampler_2d:
  op: aten.grid_sampler_2d
  inputs:
    x: {shape: [n, 2, 4, 4]}
    grid: {shape: [n, 2, 2, 2]}
  run: torch.ops.aten.grid_sampler_2d(x, grid, 0, 0, False)

aten.inverse:
  op: aten.inverse
  inputs:
    x: {shape: [n, 3, 3]}
  run: torch.ops.aten.inverse(x)

aten.log_sigmoid_forward:
  op: aten.log_sigmoid_forward
  inputs:
    x: {shape: [n, 3]}
  run: torch.ops.aten.log_sigmoid_forward(x)[0]

aten.native_dropout:
  op: aten.native_dropout
  inputs:
    x: {shape: [n, 3]}
  compare: got[1].shape == x.shape and close(got[0], 2 * x * got[1])
  run: torch.ops.aten.native_dropout(x, 0.5, True)

aten.native_group_norm:
  op: aten.native_group_norm
  inputs:
    x: {shape: [n, 2, 4]}
    w: {shape: [2]}
  run: torch.ops.aten.native_group_norm(x, w, w, x.shape[0], 2, 4, 1, 1e-5)[0]

aten.nll_loss2d_forward:
  op: aten.nll_loss2d_forward
  inputs:
    x: {shape: [n, 3, 2, 2]}
    y: {shape: [n, 2, 2], dtype: int64, range: [0, 3]}
  run: torch.ops.aten.nll_loss2d_forward(x, y, None, 1, -100)[0]

aten.nll_loss_forward:
  op: aten.nll_loss_forward
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n], dtype: int64, range: [0, 3]}
  run: torch.ops.aten.nll_loss_forward(x, y, None, 1, -100)[0]

aten.random:
  op: aten.random
  inputs:
    x: {shape: [n, 3]}
  compare: got.shape == want.shape and ((got == 3) | (got == 4)).all()
  run: torch.ops.aten.random_(x, 3, 5)

aten.reflection_pad2d:
  op: aten.reflection_pad2d
  inputs:
    x: {shape: [n, 2, 2, 2]}
  run: torch.ops.aten.reflection_pad2d(x, [1, 1, 1, 1])

aten.reflection_pad3d:
  op: aten.reflection_pad3d
  inputs:
    x: {shape: [n, 1, 2, 2, 2]}
  run: torch.ops.aten.reflection_pad3d(x, [1, 1, 1, 1, 1, 1])

aten.replication_pad2d:
  op: aten.replication_pad2d
  inputs:
    x: {shape: [n, 2, 2, 2]}
  run: torch.ops.aten.replication_pad2d(x, [1, 1, 1, 1])

aten.replication_pad3d:
  op: aten.replication_pad3d
  inputs:
    x: {shape: [n, 1, 2, 2, 2]}
  run: torch.ops.aten.replication_pad3d(x, [1, 1, 1, 1, 1, 1])

aten.rrelu_with_noise:
  op: aten.rrelu_with_noise
  inputs:
    x: {shape: [n, 3]}
    noise: {shape: [n, 3]}
  run: torch.ops.aten.rrelu_with_noise(x, noise.clone())

aten.upsample_bilinear2d:
  op: aten.upsample_bilinear2d
  inputs:
    x: {shape: [n, 2, 2, 2]}
  run: torch.ops.aten.upsample_bilinear2d(x, [4, 4], False)

aten.upsample_nearest2d:
  op: aten.upsample_nearest2d
  inputs:
    x: {shape: [n, 2, 2, 2]}
  run: torch.ops.aten.upsample_nearest2d(x, [4, 4])

aten.upsample_trilinear3d:
  op: aten.upsample_trilinear3d
  inputs:
    x: {shape: [n, 1, 2, 2, 2]}
  run: torch.ops.aten.upsample_trilinear3d(x, [4, 4, 4], False)
