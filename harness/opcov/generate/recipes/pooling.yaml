F.avg_pool1d F.max_pool1d F.adaptive_avg_pool1d F.adaptive_max_pool1d: $(x<a,2,d>, 2)
F.avg_pool2d F.adaptive_avg_pool2d F.adaptive_max_pool2d: $(x<a,1,4,d>, 2)
F.max_pool2d:
  call: $(x<a,1,4,d>, 2)
  forms: {indices: "$(x<a,1,4,d>, 2, return_indices=True)"}
F.avg_pool3d F.max_pool3d F.adaptive_avg_pool3d F.adaptive_max_pool3d: $(x<a,1,2,2,d>, 2)
# One index a plane, because a repeated one has no defined result.
F.max_unpool1d: $(x<a,2,1>, index<a,2,1 int64 0..2>, 2)
F.max_unpool2d: $(x<a,2,1,1>, index<a,2,1,1 int64 0..4>, 2)
F.max_unpool3d: $(x<a,2,1,1,1>, index<a,2,1,1,1 int64 0..8>, 2)
# XLA finds the maxima again, so the indices have to be the true ones.
max_pool2d_with_indices_backward: |
  _, index = F.max_pool2d(x<a,1,2,2 const>, 2, return_indices=True)
  $(grad<a,1,1,1>, x, [2, 2], [2, 2], [0, 0], [1, 1], False, index)
