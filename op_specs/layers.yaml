# Normalisation, convolution and attention on a dynamic batch or sequence.

softmax_along:
  op: torch.nn.functional.softmax
  inputs: {x: {shape: [n, 3]}}
  params: {dim: [0, 1]}
  modes: [forward, backward]
  tags: [layer]
  run: F.softmax(x, dim)

log_softmax_of_each_row:
  op: torch.nn.functional.log_softmax
  inputs: {x: {shape: [n, 3]}}
  tags: [layer]
  run: F.log_softmax(x, 1)

layer_norm_module:
  op: torch.nn.LayerNorm
  inputs: {x: {shape: [n, 4]}}
  tags: [layer, module]
  run: nn.LayerNorm(4).to(device)(x)

rms_norm_of_each_row:
  op: torch.nn.functional.rms_norm
  inputs: {x: {shape: [n, 4]}}
  tags: [layer]
  run: F.rms_norm(x, [4])

batch_norm_module:
  op: torch.nn.BatchNorm1d
  inputs: {x: {shape: [n, 3]}}
  dims: {n: {sizes: [4, 7, 10]}}
  params: {training: [true, false]}
  tags: [layer, module]
  run: nn.BatchNorm1d(3).to(device).train(training)(x)

normalize_each_row:
  op: torch.nn.functional.normalize
  inputs: {x: {shape: [n, 3]}}
  tags: [layer]
  run: F.normalize(x)

conv2d_module:
  op: torch.nn.Conv2d
  inputs: {x: {shape: [n, 2, 4, 4]}}
  tags: [layer, module]
  run: nn.Conv2d(2, 3, 3).to(device)(x)

max_pool2d_of_crops:
  op: torch.nn.functional.max_pool2d
  inputs: {x: {shape: [n, 2, 4, 4]}}
  tags: [layer]
  run: F.max_pool2d(x, 2)

adaptive_avg_pool2d_of_crops:
  op: torch.nn.functional.adaptive_avg_pool2d
  inputs: {x: {shape: [n, 2, 4, 4]}}
  tags: [layer]
  run: F.adaptive_avg_pool2d(x, 1)

attention_with_dynamic_queries:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    q: {shape: [n, 4]}
    k: {shape: [5, 4]}
    v: {shape: [5, 4]}
  tags: [layer, attention]
  run: F.scaled_dot_product_attention(q, k, v)

attention_with_dynamic_keys:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    q: {shape: [5, 4]}
    k: {shape: [n, 4]}
    v: {shape: [n, 4]}
  tags: [layer, attention]
  run: F.scaled_dot_product_attention(q, k, v)
