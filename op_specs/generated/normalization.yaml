# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: c59e388d2a25

_batch_norm_with_update.first:
  op: torch.ops.aten._batch_norm_with_update
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.ops.aten._batch_norm_with_update(x, weight, bias, mean, var, 0.1, 1e-05)[0]

_batch_norm_with_update.first.bf16:
  op: torch.ops.aten._batch_norm_with_update
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  dtypes: [bfloat16]
  run: torch.ops.aten._batch_norm_with_update(x, weight, bias, mean, var, 0.1, 1e-05)[0]

_batch_norm_with_update.last:
  op: torch.ops.aten._batch_norm_with_update
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, backward]
  run: torch.ops.aten._batch_norm_with_update(x, weight, bias, mean, var, 0.1, 1e-05)[0]

_native_batch_norm_legit.first:
  op: torch._native_batch_norm_legit
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch._native_batch_norm_legit(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

_native_batch_norm_legit.first.bf16:
  op: torch._native_batch_norm_legit
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  dtypes: [bfloat16]
  run: torch._native_batch_norm_legit(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

_native_batch_norm_legit.last:
  op: torch._native_batch_norm_legit
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, backward]
  run: torch._native_batch_norm_legit(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

native_batch_norm.first:
  op: torch.native_batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.native_batch_norm(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

native_batch_norm.first.bf16:
  op: torch.native_batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  dtypes: [bfloat16]
  run: torch.native_batch_norm(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

native_batch_norm.last:
  op: torch.native_batch_norm
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
    bias: {shape: [2]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
  modes: [forward, backward]
  run: torch.native_batch_norm(x, weight, bias, mean, var, True, 0.1, 1e-05)[0]

native_layer_norm.first:
  op: torch.native_layer_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
    bias: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.native_layer_norm(x, (5,), weight, bias, 1e-05)

native_layer_norm.first.bf16:
  op: torch.native_layer_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
    bias: {shape: [5]}
  dtypes: [bfloat16]
  run: torch.native_layer_norm(x, (5,), weight, bias, 1e-05)

native_layer_norm.last:
  op: torch.native_layer_norm
  inputs:
    x: {shape: [3, n]}
    weight: {shape: [n]}
    bias: {shape: [n]}
  modes: [forward, backward]
  run: torch.native_layer_norm(x, (x.shape[1],), weight, bias, 1e-05)

F.batch_norm.first:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.batch_norm(x, mean, var, weight, bias, training=True)

F.batch_norm.first.bf16:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
    weight: {shape: [2]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.batch_norm(x, mean, var, weight, bias, training=True)

F.batch_norm.last:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [3, 2, n]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.batch_norm(x, mean, var, weight, bias, training=True)

F.batch_norm.eval.first:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.batch_norm(x, mean, var, weight, bias)

F.batch_norm.eval.last:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [3, 2, n]}
    mean: {shape: [2], grad: false}
    var: {shape: [2], range: [0.5, 2], grad: false}
    weight: {shape: [2]}
    bias: {shape: [2]}
  run: F.batch_norm(x, mean, var, weight, bias)

F.batch_norm.untracked.first:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.batch_norm(x, None, None, weight, bias, training=True)

F.batch_norm.untracked.last:
  op: torch.nn.functional.batch_norm
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
    bias: {shape: [2]}
  run: F.batch_norm(x, None, None, weight, bias, training=True)

F.group_norm.first:
  op: torch.nn.functional.group_norm
  inputs:
    x: {shape: [n, 4, 5]}
    weight: {shape: [4]}
    bias: {shape: [4]}
  modes: [forward, no_dispatcher, backward]
  run: F.group_norm(x, 2, weight, bias)

F.group_norm.first.bf16:
  op: torch.nn.functional.group_norm
  inputs:
    x: {shape: [n, 4, 5]}
    weight: {shape: [4]}
    bias: {shape: [4]}
  dtypes: [bfloat16]
  run: F.group_norm(x, 2, weight, bias)

F.group_norm.last:
  op: torch.nn.functional.group_norm
  inputs:
    x: {shape: [3, 4, n]}
    weight: {shape: [4]}
    bias: {shape: [4]}
  modes: [forward, backward]
  run: F.group_norm(x, 2, weight, bias)

F.instance_norm.first:
  op: torch.nn.functional.instance_norm
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.instance_norm(x, weight=weight, bias=bias)

F.instance_norm.first.bf16:
  op: torch.nn.functional.instance_norm
  inputs:
    x: {shape: [n, 2, 5]}
    weight: {shape: [2]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.instance_norm(x, weight=weight, bias=bias)

F.instance_norm.last:
  op: torch.nn.functional.instance_norm
  inputs:
    x: {shape: [3, 2, n]}
    weight: {shape: [2]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.instance_norm(x, weight=weight, bias=bias)

F.layer_norm.first:
  op: torch.nn.functional.layer_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
    bias: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: F.layer_norm(x, (5,), weight, bias)

F.layer_norm.first.bf16:
  op: torch.nn.functional.layer_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
    bias: {shape: [5]}
  dtypes: [bfloat16]
  run: F.layer_norm(x, (5,), weight, bias)

F.layer_norm.last:
  op: torch.nn.functional.layer_norm
  inputs:
    x: {shape: [3, n]}
    weight: {shape: [n]}
    bias: {shape: [n]}
  modes: [forward, backward]
  run: F.layer_norm(x, (x.shape[1],), weight, bias)

F.local_response_norm.first:
  op: torch.nn.functional.local_response_norm
  inputs:
    x: {shape: [n, 3, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.local_response_norm(x, 2, alpha=0.5)

F.local_response_norm.first.bf16:
  op: torch.nn.functional.local_response_norm
  inputs:
    x: {shape: [n, 3, 5]}
  dtypes: [bfloat16]
  run: F.local_response_norm(x, 2, alpha=0.5)

F.local_response_norm.first.int:
  op: torch.nn.functional.local_response_norm
  inputs:
    x: {shape: [n, 3, 5]}
  dtypes: [int64]
  run: F.local_response_norm(x, 2, alpha=0.5)

F.local_response_norm.last:
  op: torch.nn.functional.local_response_norm
  inputs:
    x: {shape: [3, 3, n]}
  modes: [forward, backward]
  run: F.local_response_norm(x, 2, alpha=0.5)

F.normalize.along:
  op: torch.nn.functional.normalize
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.normalize(x, dim=0)

F.normalize.along.bf16:
  op: torch.nn.functional.normalize
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.normalize(x, dim=0)

F.normalize.across:
  op: torch.nn.functional.normalize
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: F.normalize(x, dim=1)

F.normalize.last_along:
  op: torch.nn.functional.normalize
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.normalize(x, dim=1)

F.normalize.last_across:
  op: torch.nn.functional.normalize
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.normalize(x, dim=0)

F.rms_norm.first:
  op: torch.nn.functional.rms_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: F.rms_norm(x, (5,), weight)

F.rms_norm.first.bf16:
  op: torch.nn.functional.rms_norm
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [5]}
  dtypes: [bfloat16]
  run: F.rms_norm(x, (5,), weight)

F.rms_norm.last:
  op: torch.nn.functional.rms_norm
  inputs:
    x: {shape: [3, n]}
    weight: {shape: [n]}
  modes: [forward, backward]
  run: F.rms_norm(x, (x.shape[1],), weight)

renorm.along:
  op: torch.renorm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.renorm(x, 2, 0, 1.5)

renorm.along.bf16:
  op: torch.renorm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.renorm(x, 2, 0, 1.5)

renorm_.along:
  op: torch.Tensor.renorm_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.renorm_(2, 0, 1.5)

renorm.across:
  op: torch.renorm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.renorm(x, 2, 1, 1.5)

renorm_.across:
  op: torch.Tensor.renorm_
  inputs:
    x: {shape: [n, 5]}
  run: x.renorm_(2, 1, 1.5)

renorm.last_along:
  op: torch.renorm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.renorm(x, 2, 1, 1.5)

renorm_.last_along:
  op: torch.Tensor.renorm_
  inputs:
    x: {shape: [3, n]}
  run: x.renorm_(2, 1, 1.5)

renorm.last_across:
  op: torch.renorm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.renorm(x, 2, 0, 1.5)

renorm_.last_across:
  op: torch.Tensor.renorm_
  inputs:
    x: {shape: [3, n]}
  run: x.renorm_(2, 0, 1.5)
