# Mixed precision. Inputs are float32, so each spec states a tolerance that fits bfloat16.

autocast_linear:
  op: torch.autocast
  inputs:
    x: {shape: [n, 4]}
    w: {shape: [3, 4]}
    b: {shape: [3]}
  modes: [forward, backward]
  tolerance: 0.03
  tags: [autocast]
  run: |
    with torch.autocast(device.type, dtype=torch.bfloat16):
        y = F.linear(x, w, b)
    y, str(y.dtype)

autocast_matmul_then_softmax:
  op: torch.autocast
  inputs: {x: {shape: [n, 4]}, w: {shape: [4, 3]}}
  tolerance: 0.03
  tags: [autocast]
  run: |
    with torch.autocast(device.type, dtype=torch.bfloat16):
        y = (x @ w).softmax(1)
    y

autocast_around_a_producer:
  op: torch.autocast
  inputs:
    x: {shape: [6, 4]}
    w: {shape: [4, 3]}
    keep: {values: [1, 0, 1, 1, 0, 1], dtype: bool}
  tolerance: 0.03
  tags: [autocast]
  run: |
    with torch.autocast(device.type, dtype=torch.bfloat16):
        y = x[keep] @ w
    y
