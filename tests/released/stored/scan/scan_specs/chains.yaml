# Written by opcov scan; another scan into this folder replaces the file.

# train.py:5
chain_to_mean_d7dc64:
  op: Tensor.mean
  inputs:
    x: {shape: [4, 3]}
    n_rows: {shape: [n], dtype: int32}
  dims:
    n: {bound: 4, sizes: [0, 1, 2, 3, 4]}
  dtypes: [float32]
  modes: [forward]
  run: |-
    mask = (torch.arange(4) * 3 % 4 < len(n_rows)).to(device)
    t1 = x[mask]
    t1.mean()

# train.py:5
chain_to_softmax_6a7ab1:
  op: Tensor.softmax
  inputs:
    x: {shape: [4, 3]}
    n_rows: {shape: [n], dtype: int32}
  dims:
    n: {bound: 4, sizes: [0, 1, 2, 3, 4]}
  dtypes: [float32]
  modes: [forward]
  run: |-
    mask = (torch.arange(4) * 3 % 4 < len(n_rows)).to(device)
    t1 = x[mask]
    t1.softmax(0)

# train.py:5
chain_to_sum_270696:
  op: Tensor.sum
  inputs:
    x: {shape: [4, 3]}
    n_rows: {shape: [n], dtype: int32}
  dims:
    n: {bound: 4, sizes: [0, 1, 2, 3, 4]}
  dtypes: [float32]
  modes: [forward]
  run: |-
    mask = (torch.arange(4) * 3 % 4 < len(n_rows)).to(device)
    t1 = x[mask]
    t2 = t1.softmax(0)
    t2.sum()
