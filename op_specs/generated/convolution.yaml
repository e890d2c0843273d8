# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: acc66ed91f6c

_upsample_bilinear2d_aa.first:
  op: torch.ops.aten._upsample_bilinear2d_aa
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ops.aten._upsample_bilinear2d_aa(x, (2, 2), False)

_upsample_bilinear2d_aa.last:
  op: torch.ops.aten._upsample_bilinear2d_aa
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [forward, backward]
  run: torch.ops.aten._upsample_bilinear2d_aa(x, (2, 2), False)

grid_sampler_2d.first:
  op: torch.grid_sampler_2d
  inputs:
    x: {shape: [n, 1, 3, 4]}
    grid: {shape: [n, 2, 2, 2], range: [-1, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.grid_sampler_2d(x, grid, 0, 0, False)

grid_sampler_2d.first.bf16:
  op: torch.grid_sampler_2d
  inputs:
    x: {shape: [n, 1, 3, 4]}
    grid: {shape: [n, 2, 2, 2], range: [-1, 1]}
  dtypes: [bfloat16]
  run: torch.grid_sampler_2d(x, grid, 0, 0, False)

grid_sampler_2d.last:
  op: torch.grid_sampler_2d
  inputs:
    x: {shape: [3, 1, 3, n]}
    grid: {shape: [3, 2, 2, 2], range: [-1, 1]}
  modes: [forward, backward]
  run: torch.grid_sampler_2d(x, grid, 0, 0, False)

grid_sampler_3d.first:
  op: torch.grid_sampler_3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    grid: {shape: [n, 1, 1, 2, 3], range: [-1, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.grid_sampler_3d(x, grid, 0, 0, False)

grid_sampler_3d.first.bf16:
  op: torch.grid_sampler_3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    grid: {shape: [n, 1, 1, 2, 3], range: [-1, 1]}
  dtypes: [bfloat16]
  run: torch.grid_sampler_3d(x, grid, 0, 0, False)

grid_sampler_3d.last:
  op: torch.grid_sampler_3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
    grid: {shape: [3, 1, 1, 2, 3], range: [-1, 1]}
  modes: [forward, backward]
  run: torch.grid_sampler_3d(x, grid, 0, 0, False)

F.channel_shuffle.first:
  op: torch.nn.functional.channel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.channel_shuffle(x, 2)

F.channel_shuffle.first.bf16:
  op: torch.nn.functional.channel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  dtypes: [bfloat16]
  run: F.channel_shuffle(x, 2)

F.channel_shuffle.first.int:
  op: torch.nn.functional.channel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  dtypes: [int64]
  run: F.channel_shuffle(x, 2)

F.channel_shuffle.last:
  op: torch.nn.functional.channel_shuffle
  inputs:
    x: {shape: [3, 4, 1, n]}
  modes: [forward, backward]
  run: F.channel_shuffle(x, 2)

F.conv1d.first:
  op: torch.nn.functional.conv1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv1d(x, weight, bias)

F.conv1d.first.bf16:
  op: torch.nn.functional.conv1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.conv1d(x, weight, bias)

F.conv1d.first.int:
  op: torch.nn.functional.conv1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.conv1d(x, weight, bias)

F.conv1d.last:
  op: torch.nn.functional.conv1d
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.conv1d(x, weight, bias)

F.conv2d.first:
  op: torch.nn.functional.conv2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv2d(x, weight, bias)

F.conv2d.first.bf16:
  op: torch.nn.functional.conv2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.conv2d(x, weight, bias)

F.conv2d.first.int:
  op: torch.nn.functional.conv2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.conv2d(x, weight, bias)

F.conv2d.last:
  op: torch.nn.functional.conv2d
  inputs:
    x: {shape: [3, 2, 3, n]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.conv2d(x, weight, bias)

F.conv3d.first:
  op: torch.nn.functional.conv3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv3d(x, weight, bias)

F.conv3d.first.bf16:
  op: torch.nn.functional.conv3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  dtypes: [bfloat16]
  run: F.conv3d(x, weight, bias)

F.conv3d.first.int:
  op: torch.nn.functional.conv3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  dtypes: [int64]
  run: F.conv3d(x, weight, bias)

F.conv3d.last:
  op: torch.nn.functional.conv3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  modes: [forward, backward]
  run: F.conv3d(x, weight, bias)

F.conv_transpose1d.first:
  op: torch.nn.functional.conv_transpose1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv_transpose1d(x, weight, bias)

F.conv_transpose1d.first.bf16:
  op: torch.nn.functional.conv_transpose1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.conv_transpose1d(x, weight, bias)

F.conv_transpose1d.first.int:
  op: torch.nn.functional.conv_transpose1d
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.conv_transpose1d(x, weight, bias)

F.conv_transpose1d.last:
  op: torch.nn.functional.conv_transpose1d
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2, 2, 3]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.conv_transpose1d(x, weight, bias)

F.conv_transpose2d.first:
  op: torch.nn.functional.conv_transpose2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv_transpose2d(x, weight, bias)

F.conv_transpose2d.first.bf16:
  op: torch.nn.functional.conv_transpose2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.conv_transpose2d(x, weight, bias)

F.conv_transpose2d.first.int:
  op: torch.nn.functional.conv_transpose2d
  inputs:
    x: {shape: [n, 2, 3, 4]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.conv_transpose2d(x, weight, bias)

F.conv_transpose2d.last:
  op: torch.nn.functional.conv_transpose2d
  inputs:
    x: {shape: [3, 2, 3, n]}
    weight: {shape: [2, 2, 2, 2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.conv_transpose2d(x, weight, bias)

F.conv_transpose3d.first:
  op: torch.nn.functional.conv_transpose3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  modes: [forward, no_dispatcher, backward]
  run: F.conv_transpose3d(x, weight, bias)

F.conv_transpose3d.first.bf16:
  op: torch.nn.functional.conv_transpose3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  dtypes: [bfloat16]
  run: F.conv_transpose3d(x, weight, bias)

F.conv_transpose3d.first.int:
  op: torch.nn.functional.conv_transpose3d
  inputs:
    x: {shape: [n, 1, 2, 2, 4]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  dtypes: [int64]
  run: F.conv_transpose3d(x, weight, bias)

F.conv_transpose3d.last:
  op: torch.nn.functional.conv_transpose3d
  inputs:
    x: {shape: [3, 1, 2, 2, n]}
    weight: {shape: [1, 1, 2, 2, 2]}
    bias: {shape: [1]}
  modes: [forward, backward]
  run: F.conv_transpose3d(x, weight, bias)

F.grid_sample.first:
  op: torch.nn.functional.grid_sample
  inputs:
    x: {shape: [n, 1, 3, 4]}
    grid: {shape: [n, 2, 2, 2], range: [-1, 1]}
  modes: [forward, no_dispatcher, backward]
  run: F.grid_sample(x, grid, align_corners=False)

F.grid_sample.first.bf16:
  op: torch.nn.functional.grid_sample
  inputs:
    x: {shape: [n, 1, 3, 4]}
    grid: {shape: [n, 2, 2, 2], range: [-1, 1]}
  dtypes: [bfloat16]
  run: F.grid_sample(x, grid, align_corners=False)

F.grid_sample.last:
  op: torch.nn.functional.grid_sample
  inputs:
    x: {shape: [3, 1, 3, n]}
    grid: {shape: [3, 2, 2, 2], range: [-1, 1]}
  modes: [forward, backward]
  run: F.grid_sample(x, grid, align_corners=False)

F.interpolate.first:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.interpolate(x, scale_factor=2)

F.interpolate.first.bf16:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 4]}
  dtypes: [bfloat16]
  run: F.interpolate(x, scale_factor=2)

F.interpolate.last:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [3, 1, 2, n]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2)

F.interpolate.nearest_exact:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 3]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2, mode='nearest-exact')

F.interpolate.linear:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 2, 3]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2, mode='linear')

F.interpolate.bilinear.first:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 4]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2, mode='bilinear')

F.interpolate.bilinear.last:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [3, 1, 2, n]}
  run: F.interpolate(x, scale_factor=2, mode='bilinear')

F.interpolate.bicubic:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 3]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2, mode='bicubic')

F.interpolate.trilinear:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 2, 2, 2]}
  modes: [forward, backward]
  run: F.interpolate(x, scale_factor=2, mode='trilinear')

F.interpolate.area:
  op: torch.nn.functional.interpolate
  inputs:
    x: {shape: [n, 1, 4, 4]}
  modes: [forward, backward]
  run: F.interpolate(x, size=2, mode='area')

F.pad.first:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.pad(x, (1, 2))

F.pad.first.bf16:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [bfloat16]
  run: F.pad(x, (1, 2))

F.pad.first.int:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  dtypes: [int64]
  run: F.pad(x, (1, 2))

F.pad.last:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [3, 2, n]}
  modes: [forward, backward]
  run: F.pad(x, (1, 2))

F.pad.reflect.first:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, backward]
  run: F.pad(x, (1, 2), mode='reflect')

F.pad.reflect.last:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [3, 2, n]}
  run: F.pad(x, (1, 2), mode='reflect')

F.pad.replicate.first:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, backward]
  run: F.pad(x, (1, 2), mode='replicate')

F.pad.replicate.last:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [3, 2, n]}
  run: F.pad(x, (1, 2), mode='replicate')

F.pad.circular.first:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [n, 2, 5]}
  modes: [forward, backward]
  run: F.pad(x, (1, 2), mode='circular')

F.pad.circular.last:
  op: torch.nn.functional.pad
  inputs:
    x: {shape: [3, 2, n]}
  run: F.pad(x, (1, 2), mode='circular')

F.pixel_shuffle.first:
  op: torch.nn.functional.pixel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.pixel_shuffle(x, 2)

F.pixel_shuffle.first.bf16:
  op: torch.nn.functional.pixel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  dtypes: [bfloat16]
  run: F.pixel_shuffle(x, 2)

F.pixel_shuffle.first.int:
  op: torch.nn.functional.pixel_shuffle
  inputs:
    x: {shape: [n, 4, 1, 4]}
  dtypes: [int64]
  run: F.pixel_shuffle(x, 2)

F.pixel_shuffle.last:
  op: torch.nn.functional.pixel_shuffle
  inputs:
    x: {shape: [3, 4, 1, n]}
  modes: [forward, backward]
  run: F.pixel_shuffle(x, 2)

F.pixel_unshuffle.first:
  op: torch.nn.functional.pixel_unshuffle
  inputs:
    x: {shape: [n, 1, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.pixel_unshuffle(x, 2)
  dims:
    n:
      sizes: [1, 4, 7, 10]

F.pixel_unshuffle.first.bf16:
  op: torch.nn.functional.pixel_unshuffle
  inputs:
    x: {shape: [n, 1, 2, 4]}
  dtypes: [bfloat16]
  run: F.pixel_unshuffle(x, 2)
  dims:
    n:
      sizes: [1, 4, 7, 10]

F.pixel_unshuffle.first.int:
  op: torch.nn.functional.pixel_unshuffle
  inputs:
    x: {shape: [n, 1, 2, 4]}
  dtypes: [int64]
  run: F.pixel_unshuffle(x, 2)
  dims:
    n:
      sizes: [1, 4, 7, 10]

F.unfold.first:
  op: torch.nn.functional.unfold
  inputs:
    x: {shape: [n, 1, 3, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.unfold(x, 2)

F.unfold.first.bf16:
  op: torch.nn.functional.unfold
  inputs:
    x: {shape: [n, 1, 3, 4]}
  dtypes: [bfloat16]
  run: F.unfold(x, 2)

F.unfold.first.bool:
  op: torch.nn.functional.unfold
  inputs:
    x: {shape: [n, 1, 3, 4]}
  dtypes: [bool]
  run: F.unfold(x, 2)

F.unfold.last:
  op: torch.nn.functional.unfold
  inputs:
    x: {shape: [3, 1, 3, n]}
  modes: [forward, backward]
  run: F.unfold(x, 2)

F.upsample_bilinear.first:
  op: torch.nn.functional.upsample_bilinear
  inputs:
    x: {shape: [n, 1, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.upsample_bilinear(x, scale_factor=2)

F.upsample_bilinear.first.bf16:
  op: torch.nn.functional.upsample_bilinear
  inputs:
    x: {shape: [n, 1, 2, 4]}
  dtypes: [bfloat16]
  run: F.upsample_bilinear(x, scale_factor=2)

F.upsample_bilinear.last:
  op: torch.nn.functional.upsample_bilinear
  inputs:
    x: {shape: [3, 1, 2, n]}
  modes: [forward, backward]
  run: F.upsample_bilinear(x, scale_factor=2)

F.upsample_nearest.first:
  op: torch.nn.functional.upsample_nearest
  inputs:
    x: {shape: [n, 1, 2, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.upsample_nearest(x, scale_factor=2)

F.upsample_nearest.first.bf16:
  op: torch.nn.functional.upsample_nearest
  inputs:
    x: {shape: [n, 1, 2, 4]}
  dtypes: [bfloat16]
  run: F.upsample_nearest(x, scale_factor=2)

F.upsample_nearest.last:
  op: torch.nn.functional.upsample_nearest
  inputs:
    x: {shape: [3, 1, 2, n]}
  modes: [forward, backward]
  run: F.upsample_nearest(x, scale_factor=2)
