# An input that the op overwrites starts outside the support, so doing nothing is wrong.
uniform:
  call: $(x<a,b>, 3, 5)
  draws: ((got >= 3) & (got <= 5)).all()
cauchy:
  call: $(x<a,b>, 50, 1e-06)
  draws: (got - 50).abs().lt(10).all()
exponential log_normal:
  call: $(x<a,b -2..-1>)
  draws: ((got >= 0) & got.isfinite()).all()
geometric:
  call: $(x<a,b -2..-1>, 0.5)
  draws: ((got >= 1) & (got % 1 == 0)).all()
normal:
  call: $(x<a,b>, std<a,b 0.01..0.02>)
  forms: {scalar: "$(x<n,5>, 0.02)"}
  draws: (got - x).abs().lt(0.2).all()
  in_place: false
bernoulli:
  call: $(x<a,b 0.1..0.9>)
  draws: ((got == 0) | (got == 1)).all()
multinomial:
  call: $(x<a,b 0.5..2>, 2, replacement=True)
  draws: ((got >= 0) & (got < x.shape[1])).all()
rand_like:
  call: $(x<a,b>)
  draws: ((got >= 0) & (got <= 1)).all()
randn_like:
  call: $(x<a,b 20..30>)
  draws: got.abs().lt(8).all()
randn:
  call: $(x<a,b>.shape, dtype=dtype, device=device)
  draws: got.abs().lt(8).all()
randint:
  call: $(20, 25, x<a,b>.shape, dtype=dtype, device=device)
  draws: ((got >= 20) & (got < 25)).all()
randint_like:
  call: $(x<a,b>, 20, 25)
  draws: ((got >= 20) & (got < 25)).all()
F.dropout:
  call: $(x<a,b>, 0.5)
  draws: &kept_or_zero close(got, torch.where(got == 0, 0, 2 * x))
F.dropout2d:
  call: $(x<a,2,2,b>, 0.5)
  draws: *kept_or_zero
F.dropout3d:
  call: $(x<a,2,1,2,b>, 0.5)
  draws: *kept_or_zero
# At p = 0.5, a dropped value becomes -0.7792 and a kept one 0.8864 x + 0.7792.
F.alpha_dropout F.feature_alpha_dropout:
  call: $(x<a,2,b 0.5..2>, 0.5, training=True)
  draws: (got - torch.where(got < 0, -0.7792, 0.8864 * x + 0.7792)).abs().lt(0.05).all()
F.rrelu:
  call: $(x<a,b>, 0.25, 0.5, training=True)
  draws: close(got, got.clamp(x.maximum(x / 2), x.maximum(x / 4)))
native_dropout_backward: $(x<a,b>, mask<a,b bool>, 2.0)
F.fractional_max_pool2d:
  call: $(x<a,1,4,b>, 2, output_size=2)
  draws: &taken_from_input torch.isin(got, x).all()
F.fractional_max_pool3d:
  call: $(x<a,1,3,3,d>, 2, output_size=1)
  draws: *taken_from_input
