# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 74bf389781dd

bernoulli.first:
  op: torch.bernoulli
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, no_dispatcher]
  run: torch.bernoulli(x)
  compare: got.shape == want.shape and ((got == 0) | (got == 1)).all()

bernoulli.first.grad:
  op: torch.bernoulli
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [backward]
  run: torch.bernoulli(x)
  compare: shape

bernoulli.first.bf16:
  op: torch.bernoulli
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  dtypes: [bfloat16]
  run: torch.bernoulli(x)
  compare: got.shape == want.shape and ((got == 0) | (got == 1)).all()

bernoulli.last:
  op: torch.bernoulli
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
  run: torch.bernoulli(x)
  compare: got.shape == want.shape and ((got == 0) | (got == 1)).all()

bernoulli.last.grad:
  op: torch.bernoulli
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
  modes: [backward]
  run: torch.bernoulli(x)
  compare: shape

cauchy.first:
  op: torch.Tensor.cauchy_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.cauchy_(50, 1e-06)
  compare: got.shape == want.shape and (got - 50).abs().lt(10).all()

cauchy.first.bf16:
  op: torch.Tensor.cauchy_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.cauchy_(50, 1e-06)
  compare: got.shape == want.shape and (got - 50).abs().lt(10).all()

cauchy.last:
  op: torch.Tensor.cauchy_
  inputs:
    x: {shape: [3, n]}
  run: x.cauchy_(50, 1e-06)
  compare: got.shape == want.shape and (got - 50).abs().lt(10).all()

exponential.first:
  op: torch.Tensor.exponential_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  modes: [forward, no_dispatcher]
  run: x.exponential_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

exponential.first.bf16:
  op: torch.Tensor.exponential_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  dtypes: [bfloat16]
  run: x.exponential_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

exponential.last:
  op: torch.Tensor.exponential_
  inputs:
    x: {shape: [3, n], range: [-2, -1]}
  run: x.exponential_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

geometric.first:
  op: torch.Tensor.geometric_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  modes: [forward, no_dispatcher]
  run: x.geometric_(0.5)
  compare: got.shape == want.shape and ((got >= 1) & (got % 1 == 0)).all()

geometric.first.bf16:
  op: torch.Tensor.geometric_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  dtypes: [bfloat16]
  run: x.geometric_(0.5)
  compare: got.shape == want.shape and ((got >= 1) & (got % 1 == 0)).all()

geometric.first.int:
  op: torch.Tensor.geometric_
  inputs:
    x: {shape: [n, 5], range: [-2, 0]}
  dtypes: [int64]
  run: x.geometric_(0.5)
  compare: got.shape == want.shape and ((got >= 1) & (got % 1 == 0)).all()

geometric.last:
  op: torch.Tensor.geometric_
  inputs:
    x: {shape: [3, n], range: [-2, -1]}
  run: x.geometric_(0.5)
  compare: got.shape == want.shape and ((got >= 1) & (got % 1 == 0)).all()

log_normal.first:
  op: torch.Tensor.log_normal_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  modes: [forward, no_dispatcher]
  run: x.log_normal_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

log_normal.first.bf16:
  op: torch.Tensor.log_normal_
  inputs:
    x: {shape: [n, 5], range: [-2, -1]}
  dtypes: [bfloat16]
  run: x.log_normal_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

log_normal.last:
  op: torch.Tensor.log_normal_
  inputs:
    x: {shape: [3, n], range: [-2, -1]}
  run: x.log_normal_()
  compare: got.shape == want.shape and ((got >= 0) & got.isfinite()).all()

multinomial.first:
  op: torch.multinomial
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: torch.multinomial(x, 2, replacement=True)
  compare: got.shape == want.shape and ((got >= 0) & (got < x.shape[1])).all()

multinomial.first.bf16:
  op: torch.multinomial
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.multinomial(x, 2, replacement=True)
  compare: got.shape == want.shape and ((got >= 0) & (got < x.shape[1])).all()

multinomial.last:
  op: torch.multinomial
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
  run: torch.multinomial(x, 2, replacement=True)
  compare: got.shape == want.shape and ((got >= 0) & (got < x.shape[1])).all()

native_dropout_backward.first:
  op: torch.ops.aten.native_dropout_backward
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  modes: [forward, no_dispatcher, backward]
  run: torch.ops.aten.native_dropout_backward(x, mask, 2.0)

native_dropout_backward.first.bf16:
  op: torch.ops.aten.native_dropout_backward
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [bfloat16]
  run: torch.ops.aten.native_dropout_backward(x, mask, 2.0)

native_dropout_backward.first.int:
  op: torch.ops.aten.native_dropout_backward
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [n, 5], dtype: bool}
  dtypes: [int64]
  run: torch.ops.aten.native_dropout_backward(x, mask, 2.0)

native_dropout_backward.last:
  op: torch.ops.aten.native_dropout_backward
  inputs:
    x: {shape: [3, n]}
    mask: {shape: [3, n], dtype: bool}
  modes: [forward, backward]
  run: torch.ops.aten.native_dropout_backward(x, mask, 2.0)

native_dropout_backward.one:
  op: torch.ops.aten.native_dropout_backward
  inputs:
    x: {shape: [n, 5]}
    mask: {shape: [5], dtype: bool}
  modes: [forward, backward]
  run: torch.ops.aten.native_dropout_backward(x, mask, 2.0)

F.alpha_dropout.first:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: F.alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.alpha_dropout.first.grad:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  modes: [backward]
  run: F.alpha_dropout(x, 0.5, training=True)
  compare: shape

F.alpha_dropout.first.bf16:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: F.alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.alpha_dropout.inplace:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  run: F.alpha_dropout(x, 0.5, training=True, inplace=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.alpha_dropout.last:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [3, 2, n], range: [0.5, 2]}
  run: F.alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.alpha_dropout.last.grad:
  op: torch.nn.functional.alpha_dropout
  inputs:
    x: {shape: [3, 2, n], range: [0.5, 2]}
  modes: [backward]
  run: F.alpha_dropout(x, 0.5, training=True)
  compare: shape

F.dropout.first:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: F.dropout(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout.first.grad:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: F.dropout(x, 0.5)
  compare: shape

F.dropout.first.bf16:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.dropout(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout.inplace:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [n, 5]}
  run: F.dropout(x, 0.5, inplace=True)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout.last:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [3, n]}
  run: F.dropout(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout.last.grad:
  op: torch.nn.functional.dropout
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: F.dropout(x, 0.5)
  compare: shape

F.dropout2d.first:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [n, 2, 2, 5]}
  modes: [forward, no_dispatcher]
  run: F.dropout2d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout2d.first.grad:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [n, 2, 2, 5]}
  modes: [backward]
  run: F.dropout2d(x, 0.5)
  compare: shape

F.dropout2d.first.bf16:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [n, 2, 2, 5]}
  dtypes: [bfloat16]
  run: F.dropout2d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout2d.inplace:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [n, 2, 2, 5]}
  run: F.dropout2d(x, 0.5, inplace=True)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout2d.last:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [3, 2, 2, n]}
  run: F.dropout2d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout2d.last.grad:
  op: torch.nn.functional.dropout2d
  inputs:
    x: {shape: [3, 2, 2, n]}
  modes: [backward]
  run: F.dropout2d(x, 0.5)
  compare: shape

F.dropout3d.first:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [n, 2, 1, 2, 5]}
  modes: [forward, no_dispatcher]
  run: F.dropout3d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout3d.first.grad:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [n, 2, 1, 2, 5]}
  modes: [backward]
  run: F.dropout3d(x, 0.5)
  compare: shape

F.dropout3d.first.bf16:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [n, 2, 1, 2, 5]}
  dtypes: [bfloat16]
  run: F.dropout3d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout3d.inplace:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [n, 2, 1, 2, 5]}
  run: F.dropout3d(x, 0.5, inplace=True)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout3d.last:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [3, 2, 1, 2, n]}
  run: F.dropout3d(x, 0.5)
  compare: got.shape == want.shape and close(got, torch.where(got == 0, 0, 2 * x))

F.dropout3d.last.grad:
  op: torch.nn.functional.dropout3d
  inputs:
    x: {shape: [3, 2, 1, 2, n]}
  modes: [backward]
  run: F.dropout3d(x, 0.5)
  compare: shape

F.feature_alpha_dropout.first:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: F.feature_alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.feature_alpha_dropout.first.grad:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  modes: [backward]
  run: F.feature_alpha_dropout(x, 0.5, training=True)
  compare: shape

F.feature_alpha_dropout.first.bf16:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: F.feature_alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.feature_alpha_dropout.inplace:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [n, 2, 5], range: [0.5, 2]}
  run: F.feature_alpha_dropout(x, 0.5, training=True, inplace=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.feature_alpha_dropout.last:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [3, 2, n], range: [0.5, 2]}
  run: F.feature_alpha_dropout(x, 0.5, training=True)
  compare: got.shape == want.shape and (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()

F.feature_alpha_dropout.last.grad:
  op: torch.nn.functional.feature_alpha_dropout
  inputs:
    x: {shape: [3, 2, n], range: [0.5, 2]}
  modes: [backward]
  run: F.feature_alpha_dropout(x, 0.5, training=True)
  compare: shape

F.fractional_max_pool2d.first:
  op: torch.nn.functional.fractional_max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 5]}
  modes: [forward, no_dispatcher]
  run: F.fractional_max_pool2d(x, 2, output_size=2)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool2d.first.grad:
  op: torch.nn.functional.fractional_max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 5]}
  modes: [backward]
  run: F.fractional_max_pool2d(x, 2, output_size=2)
  compare: shape

F.fractional_max_pool2d.first.bf16:
  op: torch.nn.functional.fractional_max_pool2d
  inputs:
    x: {shape: [n, 1, 4, 5]}
  dtypes: [bfloat16]
  run: F.fractional_max_pool2d(x, 2, output_size=2)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool2d.last:
  op: torch.nn.functional.fractional_max_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  run: F.fractional_max_pool2d(x, 2, output_size=2)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool2d.last.grad:
  op: torch.nn.functional.fractional_max_pool2d
  inputs:
    x: {shape: [3, 1, 4, n]}
  modes: [backward]
  run: F.fractional_max_pool2d(x, 2, output_size=2)
  compare: shape

F.fractional_max_pool3d.first:
  op: torch.nn.functional.fractional_max_pool3d
  inputs:
    x: {shape: [n, 1, 3, 3, 4]}
  modes: [forward, no_dispatcher]
  run: F.fractional_max_pool3d(x, 2, output_size=1)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool3d.first.grad:
  op: torch.nn.functional.fractional_max_pool3d
  inputs:
    x: {shape: [n, 1, 3, 3, 4]}
  modes: [backward]
  run: F.fractional_max_pool3d(x, 2, output_size=1)
  compare: shape

F.fractional_max_pool3d.first.bf16:
  op: torch.nn.functional.fractional_max_pool3d
  inputs:
    x: {shape: [n, 1, 3, 3, 4]}
  dtypes: [bfloat16]
  run: F.fractional_max_pool3d(x, 2, output_size=1)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool3d.last:
  op: torch.nn.functional.fractional_max_pool3d
  inputs:
    x: {shape: [3, 1, 3, 3, n]}
  run: F.fractional_max_pool3d(x, 2, output_size=1)
  compare: got.shape == want.shape and torch.isin(got, x).all()

F.fractional_max_pool3d.last.grad:
  op: torch.nn.functional.fractional_max_pool3d
  inputs:
    x: {shape: [3, 1, 3, 3, n]}
  modes: [backward]
  run: F.fractional_max_pool3d(x, 2, output_size=1)
  compare: shape

F.rrelu.first:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: F.rrelu(x, 0.25, 0.5, training=True)
  compare: got.shape == want.shape and close(got, got.clamp(x.maximum(x / 2), x.maximum(x / 4)))

F.rrelu.first.grad:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: F.rrelu(x, 0.25, 0.5, training=True)
  compare: shape

F.rrelu.first.bf16:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.rrelu(x, 0.25, 0.5, training=True)
  compare: got.shape == want.shape and close(got, got.clamp(x.maximum(x / 2), x.maximum(x / 4)))

F.rrelu.inplace:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [n, 5]}
  run: F.rrelu(x, 0.25, 0.5, training=True, inplace=True)
  compare: got.shape == want.shape and close(got, got.clamp(x.maximum(x / 2), x.maximum(x / 4)))

F.rrelu.last:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [3, n]}
  run: F.rrelu(x, 0.25, 0.5, training=True)
  compare: got.shape == want.shape and close(got, got.clamp(x.maximum(x / 2), x.maximum(x / 4)))

F.rrelu.last.grad:
  op: torch.nn.functional.rrelu
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: F.rrelu(x, 0.25, 0.5, training=True)
  compare: shape

normal.first:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
    std: {shape: [n, 5], range: [0.01, 0.02]}
  modes: [forward, no_dispatcher]
  run: torch.normal(x, std)
  compare: got.shape == want.shape and (got - x).abs().lt(0.2).all()

normal.first.grad:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
    std: {shape: [n, 5], range: [0.01, 0.02]}
  modes: [backward]
  run: torch.normal(x, std)
  compare: shape

normal.first.bf16:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
    std: {shape: [n, 5], range: [0.01, 0.02]}
  dtypes: [bfloat16]
  run: torch.normal(x, std)
  compare: got.shape == want.shape and (got - x).abs().lt(0.2).all()

normal.last:
  op: torch.normal
  inputs:
    x: {shape: [3, n]}
    std: {shape: [3, n], range: [0.01, 0.02]}
  run: torch.normal(x, std)
  compare: got.shape == want.shape and (got - x).abs().lt(0.2).all()

normal.last.grad:
  op: torch.normal
  inputs:
    x: {shape: [3, n]}
    std: {shape: [3, n], range: [0.01, 0.02]}
  modes: [backward]
  run: torch.normal(x, std)
  compare: shape

normal.one:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
    std: {shape: [5], range: [0.01, 0.02]}
  run: torch.normal(x, std)
  compare: got.shape == want.shape and (got - x).abs().lt(0.2).all()

normal.one.grad:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
    std: {shape: [5], range: [0.01, 0.02]}
  modes: [backward]
  run: torch.normal(x, std)
  compare: shape

normal.scalar:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
  run: torch.normal(x, 0.02)
  compare: got.shape == want.shape and (got - x).abs().lt(0.2).all()

normal.scalar.grad:
  op: torch.normal
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: torch.normal(x, 0.02)
  compare: shape

rand_like.first:
  op: torch.rand_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.rand_like(x)
  compare: got.shape == want.shape and ((got >= 0) & (got <= 1)).all()

rand_like.first.bf16:
  op: torch.rand_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.rand_like(x)
  compare: got.shape == want.shape and ((got >= 0) & (got <= 1)).all()

rand_like.last:
  op: torch.rand_like
  inputs:
    x: {shape: [3, n]}
  run: torch.rand_like(x)
  compare: got.shape == want.shape and ((got >= 0) & (got <= 1)).all()

randint.first:
  op: torch.randint
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.randint(20, 25, x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint.first.bf16:
  op: torch.randint
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.randint(20, 25, x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint.first.int:
  op: torch.randint
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.randint(20, 25, x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint.last:
  op: torch.randint
  inputs:
    x: {shape: [3, n]}
  run: torch.randint(20, 25, x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint_like.first:
  op: torch.randint_like
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.randint_like(x, 20, 25)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint_like.first.bf16:
  op: torch.randint_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.randint_like(x, 20, 25)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint_like.first.int:
  op: torch.randint_like
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.randint_like(x, 20, 25)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randint_like.last:
  op: torch.randint_like
  inputs:
    x: {shape: [3, n]}
  run: torch.randint_like(x, 20, 25)
  compare: got.shape == want.shape and ((got >= 20) & (got < 25)).all()

randn.first:
  op: torch.randn
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.randn(x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and got.abs().lt(8).all()

randn.first.bf16:
  op: torch.randn
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.randn(x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and got.abs().lt(8).all()

randn.last:
  op: torch.randn
  inputs:
    x: {shape: [3, n]}
  run: torch.randn(x.shape, dtype=dtype, device=device)
  compare: got.shape == want.shape and got.abs().lt(8).all()

randn_like.first:
  op: torch.randn_like
  inputs:
    x: {shape: [n, 5], range: [20, 30]}
  modes: [forward, no_dispatcher]
  run: torch.randn_like(x)
  compare: got.shape == want.shape and got.abs().lt(8).all()

randn_like.first.bf16:
  op: torch.randn_like
  inputs:
    x: {shape: [n, 5], range: [20, 30]}
  dtypes: [bfloat16]
  run: torch.randn_like(x)
  compare: got.shape == want.shape and got.abs().lt(8).all()

randn_like.last:
  op: torch.randn_like
  inputs:
    x: {shape: [3, n], range: [20, 30]}
  run: torch.randn_like(x)
  compare: got.shape == want.shape and got.abs().lt(8).all()

uniform.first:
  op: torch.Tensor.uniform_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.uniform_(3, 5)
  compare: got.shape == want.shape and ((got >= 3) & (got <= 5)).all()

uniform.first.bf16:
  op: torch.Tensor.uniform_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.uniform_(3, 5)
  compare: got.shape == want.shape and ((got >= 3) & (got <= 5)).all()

uniform.last:
  op: torch.Tensor.uniform_
  inputs:
    x: {shape: [3, n]}
  run: x.uniform_(3, 5)
  compare: got.shape == want.shape and ((got >= 3) & (got <= 5)).all()
