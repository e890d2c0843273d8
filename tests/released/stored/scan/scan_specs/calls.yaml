# Written by opcov scan; another scan into this folder replaces the file.

# train.py:4
getitem_a63da8:
  op: Tensor.__getitem__
  inputs:
    x: {shape: [4, 3]}
    n_rows: {shape: [n], dtype: int32}
  dims:
    n: {bound: 4, sizes: [0, 1, 2, 3, 4]}
  dtypes: [float32]
  modes: [forward, no_dispatcher]
  run: |-
    mask = (torch.arange(4) * 3 % 4 < len(n_rows)).to(device)
    x[mask]

# train.py:5
mean_1d2760:
  op: Tensor.mean
  inputs:
    x: {shape: [n, 3], from: bool_index}
  dtypes: [float32]
  modes: [forward, no_dispatcher, synced]
  run: x.mean()

# train.py:5
softmax_42f32b:
  op: Tensor.softmax
  inputs:
    x: {shape: [n, 3], from: bool_index}
  dtypes: [float32]
  modes: [forward, no_dispatcher, synced]
  run: x.softmax(0)

# train.py:5
sum_035183:
  op: Tensor.sum
  inputs:
    x: {shape: [n, 3], from: bool_index}
  dtypes: [float32]
  modes: [forward, no_dispatcher]
  run: x.sum()
