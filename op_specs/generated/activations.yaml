# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: b3436ffef7b4

_softmax_backward_data.along:
  op: torch._softmax_backward_data
  inputs:
    grad: {shape: [n, 5]}
    output: {shape: [n, 5], range: [0, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch._softmax_backward_data(grad, output, 0, dtype)

_softmax_backward_data.along.bf16:
  op: torch._softmax_backward_data
  inputs:
    grad: {shape: [n, 5]}
    output: {shape: [n, 5], range: [0, 1]}
  dtypes: [bfloat16]
  run: torch._softmax_backward_data(grad, output, 0, dtype)

_softmax_backward_data.across:
  op: torch._softmax_backward_data
  inputs:
    grad: {shape: [n, 5]}
    output: {shape: [n, 5], range: [0, 1]}
  modes: [forward, backward]
  run: torch._softmax_backward_data(grad, output, 1, dtype)

_softmax_backward_data.last_along:
  op: torch._softmax_backward_data
  inputs:
    grad: {shape: [3, n]}
    output: {shape: [3, n], range: [0, 1]}
  modes: [forward, backward]
  run: torch._softmax_backward_data(grad, output, 1, dtype)

_softmax_backward_data.last_across:
  op: torch._softmax_backward_data
  inputs:
    grad: {shape: [3, n]}
    output: {shape: [3, n], range: [0, 1]}
  modes: [forward, backward]
  run: torch._softmax_backward_data(grad, output, 0, dtype)

log_softmax.along:
  op: torch.log_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.log_softmax(x, 0)

log_softmax.along.bf16:
  op: torch.log_softmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.log_softmax(x, 0)

log_softmax.across:
  op: torch.log_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.log_softmax(x, 1)

log_softmax.last_along:
  op: torch.log_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.log_softmax(x, 1)

log_softmax.last_across:
  op: torch.log_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.log_softmax(x, 0)

F.celu.first:
  op: torch.nn.functional.celu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.celu(x)

F.celu.first.bf16:
  op: torch.nn.functional.celu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.celu(x)

F.celu.inplace:
  op: torch.nn.functional.celu
  inputs:
    x: {shape: [n, 5]}
  run: F.celu(x, inplace=True)

F.celu.last:
  op: torch.nn.functional.celu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.celu(x)

F.elu.first:
  op: torch.nn.functional.elu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.elu(x)

F.elu.first.bf16:
  op: torch.nn.functional.elu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.elu(x)

F.elu.inplace:
  op: torch.nn.functional.elu
  inputs:
    x: {shape: [n, 5]}
  run: F.elu(x, inplace=True)

F.elu.last:
  op: torch.nn.functional.elu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.elu(x)

F.gelu.first:
  op: torch.nn.functional.gelu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.gelu(x)

F.gelu.first.bf16:
  op: torch.nn.functional.gelu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.gelu(x)

F.gelu.last:
  op: torch.nn.functional.gelu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.gelu(x)

F.gelu.tanh:
  op: torch.nn.functional.gelu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: F.gelu(x, approximate='tanh')

F.glu.first:
  op: torch.nn.functional.glu
  inputs:
    x: {shape: [n, 4, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.glu(x, 1)

F.glu.first.bf16:
  op: torch.nn.functional.glu
  inputs:
    x: {shape: [n, 4, 5]}
  dtypes: [bfloat16]
  run: F.glu(x, 1)

F.glu.last:
  op: torch.nn.functional.glu
  inputs:
    x: {shape: [3, 4, n]}
  modes: [forward, backward]
  run: F.glu(x, 1)

F.hardshrink.first:
  op: torch.nn.functional.hardshrink
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.hardshrink(x)

F.hardshrink.first.bf16:
  op: torch.nn.functional.hardshrink
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.hardshrink(x)

F.hardshrink.last:
  op: torch.nn.functional.hardshrink
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.hardshrink(x)

F.hardsigmoid.first:
  op: torch.nn.functional.hardsigmoid
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  modes: [forward, no_dispatcher, backward]
  run: F.hardsigmoid(x)

F.hardsigmoid.first.bf16:
  op: torch.nn.functional.hardsigmoid
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  dtypes: [bfloat16]
  run: F.hardsigmoid(x)

F.hardsigmoid.inplace:
  op: torch.nn.functional.hardsigmoid
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  run: F.hardsigmoid(x, inplace=True)

F.hardsigmoid.last:
  op: torch.nn.functional.hardsigmoid
  inputs:
    x: {shape: [3, n], range: [-8, 8]}
  modes: [forward, backward]
  run: F.hardsigmoid(x)

F.hardswish.first:
  op: torch.nn.functional.hardswish
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  modes: [forward, no_dispatcher, backward]
  run: F.hardswish(x)

F.hardswish.first.bf16:
  op: torch.nn.functional.hardswish
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  dtypes: [bfloat16]
  run: F.hardswish(x)

F.hardswish.inplace:
  op: torch.nn.functional.hardswish
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  run: F.hardswish(x, inplace=True)

F.hardswish.last:
  op: torch.nn.functional.hardswish
  inputs:
    x: {shape: [3, n], range: [-8, 8]}
  modes: [forward, backward]
  run: F.hardswish(x)

F.hardtanh.first:
  op: torch.nn.functional.hardtanh
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.hardtanh(x)

F.hardtanh.first.bf16:
  op: torch.nn.functional.hardtanh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.hardtanh(x)

F.hardtanh.first.int:
  op: torch.nn.functional.hardtanh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.hardtanh(x)

F.hardtanh.inplace:
  op: torch.nn.functional.hardtanh
  inputs:
    x: {shape: [n, 5]}
  run: F.hardtanh(x, inplace=True)

F.hardtanh.last:
  op: torch.nn.functional.hardtanh
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.hardtanh(x)

F.leaky_relu.first:
  op: torch.nn.functional.leaky_relu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.leaky_relu(x)

F.leaky_relu.first.bf16:
  op: torch.nn.functional.leaky_relu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.leaky_relu(x)

F.leaky_relu.inplace:
  op: torch.nn.functional.leaky_relu
  inputs:
    x: {shape: [n, 5]}
  run: F.leaky_relu(x, inplace=True)

F.leaky_relu.last:
  op: torch.nn.functional.leaky_relu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.leaky_relu(x)

F.logsigmoid.first:
  op: torch.nn.functional.logsigmoid
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.logsigmoid(x)

F.logsigmoid.first.bf16:
  op: torch.nn.functional.logsigmoid
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.logsigmoid(x)

F.logsigmoid.last:
  op: torch.nn.functional.logsigmoid
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.logsigmoid(x)

F.mish.first:
  op: torch.nn.functional.mish
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.mish(x)

F.mish.first.bf16:
  op: torch.nn.functional.mish
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.mish(x)

F.mish.inplace:
  op: torch.nn.functional.mish
  inputs:
    x: {shape: [n, 5]}
  run: F.mish(x, inplace=True)

F.mish.last:
  op: torch.nn.functional.mish
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.mish(x)

F.prelu.first:
  op: torch.nn.functional.prelu
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.prelu(x, weight)

F.prelu.first.bf16:
  op: torch.nn.functional.prelu
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
  dtypes: [bfloat16]
  run: F.prelu(x, weight)

F.prelu.last:
  op: torch.nn.functional.prelu
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
  modes: [forward, backward]
  run: F.prelu(x, weight)

F.relu.first:
  op: torch.nn.functional.relu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.relu(x)

F.relu.first.bf16:
  op: torch.nn.functional.relu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.relu(x)

F.relu.first.int:
  op: torch.nn.functional.relu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.relu(x)

F.relu.inplace:
  op: torch.nn.functional.relu
  inputs:
    x: {shape: [n, 5]}
  run: F.relu(x, inplace=True)

F.relu.last:
  op: torch.nn.functional.relu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.relu(x)

F.relu6.first:
  op: torch.nn.functional.relu6
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  modes: [forward, no_dispatcher, backward]
  run: F.relu6(x)

F.relu6.first.bf16:
  op: torch.nn.functional.relu6
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  dtypes: [bfloat16]
  run: F.relu6(x)

F.relu6.first.int:
  op: torch.nn.functional.relu6
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.relu6(x)

F.relu6.inplace:
  op: torch.nn.functional.relu6
  inputs:
    x: {shape: [n, 5], range: [-8, 8]}
  run: F.relu6(x, inplace=True)

F.relu6.last:
  op: torch.nn.functional.relu6
  inputs:
    x: {shape: [3, n], range: [-8, 8]}
  modes: [forward, backward]
  run: F.relu6(x)

F.selu.first:
  op: torch.nn.functional.selu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.selu(x)

F.selu.first.bf16:
  op: torch.nn.functional.selu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.selu(x)

F.selu.inplace:
  op: torch.nn.functional.selu
  inputs:
    x: {shape: [n, 5]}
  run: F.selu(x, inplace=True)

F.selu.last:
  op: torch.nn.functional.selu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.selu(x)

F.silu.first:
  op: torch.nn.functional.silu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.silu(x)

F.silu.first.bf16:
  op: torch.nn.functional.silu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.silu(x)

F.silu.inplace:
  op: torch.nn.functional.silu
  inputs:
    x: {shape: [n, 5]}
  run: F.silu(x, inplace=True)

F.silu.last:
  op: torch.nn.functional.silu
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.silu(x)

F.softmin.along:
  op: torch.nn.functional.softmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.softmin(x, 0)

F.softmin.along.bf16:
  op: torch.nn.functional.softmin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.softmin(x, 0)

F.softmin.across:
  op: torch.nn.functional.softmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: F.softmin(x, 1)

F.softmin.last_along:
  op: torch.nn.functional.softmin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.softmin(x, 1)

F.softmin.last_across:
  op: torch.nn.functional.softmin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.softmin(x, 0)

F.softplus.first:
  op: torch.nn.functional.softplus
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.softplus(x)

F.softplus.first.bf16:
  op: torch.nn.functional.softplus
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.softplus(x)

F.softplus.last:
  op: torch.nn.functional.softplus
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.softplus(x)

F.softshrink.first:
  op: torch.nn.functional.softshrink
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.softshrink(x)

F.softshrink.first.bf16:
  op: torch.nn.functional.softshrink
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.softshrink(x)

F.softshrink.last:
  op: torch.nn.functional.softshrink
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.softshrink(x)

F.softsign.first:
  op: torch.nn.functional.softsign
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.softsign(x)

F.softsign.first.bf16:
  op: torch.nn.functional.softsign
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.softsign(x)

F.softsign.first.int:
  op: torch.nn.functional.softsign
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.softsign(x)

F.softsign.last:
  op: torch.nn.functional.softsign
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.softsign(x)

F.tanhshrink.first:
  op: torch.nn.functional.tanhshrink
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.tanhshrink(x)

F.tanhshrink.first.bf16:
  op: torch.nn.functional.tanhshrink
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.tanhshrink(x)

F.tanhshrink.first.int:
  op: torch.nn.functional.tanhshrink
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.tanhshrink(x)

F.tanhshrink.last:
  op: torch.nn.functional.tanhshrink
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.tanhshrink(x)

F.threshold.first:
  op: torch.nn.functional.threshold
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.threshold(x, 1, 7)

F.threshold.first.bf16:
  op: torch.nn.functional.threshold
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.threshold(x, 1, 7)

F.threshold.first.int:
  op: torch.nn.functional.threshold
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: F.threshold(x, 1, 7)

F.threshold.inplace:
  op: torch.nn.functional.threshold
  inputs:
    x: {shape: [n, 5]}
  run: F.threshold(x, 1, 7, inplace=True)

F.threshold.last:
  op: torch.nn.functional.threshold
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.threshold(x, 1, 7)

softmax.along:
  op: torch.softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.softmax(x, 0)

softmax.along.bf16:
  op: torch.softmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.softmax(x, 0)

softmax.across:
  op: torch.softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.softmax(x, 1)

softmax.last_along:
  op: torch.softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.softmax(x, 1)

softmax.last_across:
  op: torch.softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.softmax(x, 0)

_safe_softmax.along:
  op: torch.ops.aten._safe_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ops.aten._safe_softmax(x, 0)

_safe_softmax.along.bf16:
  op: torch.ops.aten._safe_softmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ops.aten._safe_softmax(x, 0)

_safe_softmax.across:
  op: torch.ops.aten._safe_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.ops.aten._safe_softmax(x, 1)

_safe_softmax.last_along:
  op: torch.ops.aten._safe_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ops.aten._safe_softmax(x, 1)

_safe_softmax.last_across:
  op: torch.ops.aten._safe_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ops.aten._safe_softmax(x, 0)
