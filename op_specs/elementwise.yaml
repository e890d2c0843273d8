# Activations and arithmetic. A second dynamic operand is the usual trouble.

relu_rows:
  op: torch.nn.functional.relu
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, backward]
  tags: [elementwise]
  link: https://github.com/pytorch/xla/issues/4624
  run: F.relu(x)

sigmoid_rows:
  op: torch.sigmoid
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, backward]
  tags: [elementwise]
  link: https://github.com/pytorch/xla/issues/4624
  run: x.sigmoid()

gelu_rows:
  op: torch.nn.functional.gelu
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, backward]
  tags: [elementwise]
  run: F.gelu(x)

silu_rows:
  op: torch.nn.functional.silu
  inputs: {x: {shape: [n, 3]}}
  tags: [elementwise]
  run: F.silu(x)

exp_rows:
  op: torch.exp
  inputs: {x: {shape: [n, 3]}}
  tags: [elementwise]
  run: x.exp()

clamp_to_limits:
  op: torch.clamp
  inputs: {x: {shape: [n, 3]}}
  tags: [elementwise]
  run: x.clamp(-1, 1)

scale_by_a_number:
  op: torch.mul
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, no_dispatcher]
  tags: [elementwise]
  run: x * 2.5

scale_in_place:
  op: torch.mul
  inputs: {x: {shape: [n, 3]}}
  tags: [elementwise, in_place]
  run: x.mul_(2.5)

add_a_bias:
  op: torch.add
  inputs: {x: {shape: [n, 3]}, b: {shape: [3]}}
  modes: [forward, backward]
  tags: [elementwise]
  run: x + b

add_a_residual:
  op: torch.add
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [elementwise, two_dynamic]
  run: x + y

subtract_two_dynamic:
  op: torch.sub
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [elementwise, two_dynamic]
  run: x - y

multiply_two_dynamic:
  op: torch.mul
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [elementwise, two_dynamic]
  run: x * y

multiply_by_row_weights:
  op: torch.mul
  inputs: {x: {shape: [n, 3]}, w: {shape: [n, 1]}}
  tags: [elementwise, two_dynamic]
  run: x * w

divide_two_dynamic:
  op: torch.div
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3], range: [1, 2]}}
  tags: [elementwise, two_dynamic]
  run: x / y

maximum_of_two_dynamic:
  op: torch.maximum
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [elementwise, two_dynamic]
  run: torch.maximum(x, y)

compare_with_a_threshold:
  op: torch.gt
  inputs: {x: {shape: [n, 3]}}
  tags: [elementwise]
  run: x > 0.5

combine_two_masks:
  op: torch.bitwise_and
  inputs: {a: {shape: [n]}, b: {shape: [n]}}
  dtypes: [bool]
  tags: [elementwise, two_dynamic]
  run: a & b

where_between_two_dynamic:
  op: torch.where
  inputs:
    keep: {shape: [n, 3], dtype: bool}
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  tags: [elementwise, two_dynamic]
  run: torch.where(keep, x, y)

masked_fill_rows:
  op: torch.Tensor.masked_fill
  inputs: {x: {shape: [n, 3]}, hide: {shape: [n, 3], dtype: bool}}
  tags: [elementwise, two_dynamic]
  run: x.masked_fill(hide, -1.0)

cast_indices_to_long:
  op: torch.Tensor.long
  inputs: {x: {shape: [n, 2], from: nonzero, dtype: int32}}
  dtypes: [int32]
  tags: [elementwise]
  link: https://github.com/pytorch/xla/issues/4201
  run: x.long()

cast_nms_indices:
  op: torch.Tensor.float
  inputs: {keep: {shape: [n], from: nms}}
  dtypes: [int64]
  tags: [elementwise, detection]
  run: keep.float()

dropout_rows:
  op: torch.nn.functional.dropout
  inputs: {x: {shape: [n, 3]}}
  compare: got.shape == want.shape and ((got == 0) | torch.isclose(got, x * 2)).all()
  tags: [elementwise]
  run: F.dropout(x, 0.5)
