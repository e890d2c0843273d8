F.conv1d F.conv_transpose1d: $(x<a,2,b>, weight<2,2,3>, bias<2>)
F.conv2d F.conv_transpose2d: $(x<a,2,3,d>, weight<2,2,2,2>, bias<2>)
F.conv3d F.conv_transpose3d: $(x<a,1,2,2,d>, weight<1,1,2,2,2>, bias<1>)
F.unfold: $(x<a,1,3,d>, 2)
F.pad:
  call: $(x<a,2,b>, (1, 2))
  forms:
    reflect: $(x<a,2,b>, (1, 2), mode="reflect")
    replicate: $(x<a,2,b>, (1, 2), mode="replicate")
    circular: $(x<a,2,b>, (1, 2), mode="circular")
F.interpolate:
  call: $(x<a,1,2,d>, scale_factor=2)
  forms:
    nearest_exact: $(x<n,1,2,3>, scale_factor=2, mode="nearest-exact")
    linear: $(x<n,2,3>, scale_factor=2, mode="linear")
    bilinear: $(x<a,1,2,d>, scale_factor=2, mode="bilinear")
    bicubic: $(x<n,1,2,3>, scale_factor=2, mode="bicubic")
    trilinear: $(x<n,1,2,2,2>, scale_factor=2, mode="trilinear")
    area: $(x<n,1,4,4>, size=2, mode="area")
F.upsample_nearest F.upsample_bilinear: $(x<a,1,2,d>, scale_factor=2)
_upsample_bilinear2d_aa: $(x<a,1,4,d>, (2, 2), False)
F.grid_sample: $(x<a,1,3,d>, grid<a,2,2,2 -1..1>, align_corners=False)
grid_sampler_2d: $(x<a,1,3,d>, grid<a,2,2,2 -1..1>, 0, 0, False)
grid_sampler_3d: $(x<a,1,2,2,d>, grid<a,1,1,2,3 -1..1>, 0, 0, False)
F.pixel_shuffle: $(x<a,4,1,d>, 2)
# Eager PyTorch returns an empty input unchanged, in a shape that its documentation rules out.
F.pixel_unshuffle:
  call: $(x<a,1,2,4>, 2)
  sizes: [1, 4, 7, 10]
F.channel_shuffle: $(x<a,4,1,d>, 2)
