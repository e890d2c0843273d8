# Masked forms of common selections. `run` is the masked form, on XLA, with no dynamic size.
# `compare` holds it to the original code, run in eager PyTorch on the same inputs.

.rewrite: &rewrite
  expect: {cpu: pass}
  tags: [rewrite]

.masked: &masked
  <<: *rewrite
  op: torch.where
  inputs:
    x: {shape: [12]}
    mask: {shape: [12], dtype: bool}

rewrite_masked_sum:
  <<: *masked
  run: torch.where(mask, x, 0).sum()
  compare: close(got, x[mask].sum())

rewrite_masked_mean:
  <<: *masked
  run: torch.where(mask, x, 0).sum() / mask.sum()
  compare: close(got, x[mask].mean())

rewrite_masked_max:
  <<: *masked
  run: torch.where(mask, x, -math.inf).max()
  compare: close(got, x[mask].max())

rewrite_masked_min:
  <<: *masked
  run: torch.where(mask, x, math.inf).min()
  compare: close(got, x[mask].min())

rewrite_masked_topk:
  <<: *masked
  run: tuple(torch.where(mask, x, -math.inf).topk(3))
  compare: close(got[0], x[mask].topk(3).values) and close(x[got[1]], got[0])

rewrite_masked_loop:
  <<: *masked
  run: sum(torch.where(mask[i], x[i].exp(), 0) for i in range(12))
  compare: close(got, sum(x[i].exp() for (i,) in mask.nonzero()))

rewrite_count:
  <<: *masked
  op: torch.sum
  run: mask.sum()
  compare: got == x[mask].numel()

rewrite_masked_write:
  <<: *masked
  inputs:
    x: {shape: [12]}
    y: {shape: [12]}
    mask: {shape: [12], dtype: bool}
  run: torch.where(mask, y, x)
  compare: close(got, x.index_put((mask,), y[mask]))

rewrite_masked_loss:
  <<: *masked
  inputs:
    x: {shape: [12], range: [0.1, 0.9]}
    y: {shape: [12], range: [0, 1]}
    mask: {shape: [12], dtype: bool}
  run: |
    losses = [F.mse_loss, F.l1_loss, F.smooth_l1_loss]
    losses += [F.binary_cross_entropy, F.binary_cross_entropy_with_logits]
    [torch.where(mask, loss(x, y, reduction="none"), 0).sum() / mask.sum() for loss in losses]
  compare: >-
    close(got, [loss(x[mask], y[mask]) for loss in (F.mse_loss, F.l1_loss, F.smooth_l1_loss,
    F.binary_cross_entropy, F.binary_cross_entropy_with_logits)])

rewrite_masked_cross_entropy:
  <<: *masked
  inputs:
    x: {shape: [12, 5]}
    target: {shape: [12], dtype: int64, range: [0, 5]}
    mask: {shape: [12], dtype: bool}
  modes: [forward, backward]
  run: F.cross_entropy(x, torch.where(mask, target, -100), ignore_index=-100)
  compare: close(got, F.cross_entropy(x[mask], target[mask]))

rewrite_masked_rows:
  <<: *masked
  inputs: &rows
    x: {shape: [12, 3]}
    w: {shape: [3, 3]}
    out: {shape: [12, 3]}
    mask: {shape: [12], dtype: bool}
  run: torch.where(mask[:, None], F.silu(x @ w), 0)
  compare: close(got[mask], F.silu(x[mask] @ w)) and not got[~mask].any()

rewrite_routed_rows:
  <<: *masked
  inputs: *rows
  modes: [forward, backward]
  run: out + torch.where(mask[:, None], F.silu(x @ w), 0)
  compare: close(got, out.index_add(0, torch.where(mask)[0], F.silu(x[mask] @ w)))

rewrite_bincount:
  <<: *rewrite
  op: torch.eq
  inputs: &classes
    x: {shape: [12], range: [0, 16]}
  dtypes: [int64]
  run: (x[:, None] == torch.arange(16, device=device)).sum(0)
  compare: close(got, torch.bincount(x, minlength=16))

rewrite_unique:
  <<: *rewrite
  op: torch.eq
  inputs: *classes
  dtypes: [int64]
  run: (x[:, None] == torch.arange(16, device=device)).any(0)
  compare: close(torch.where(got)[0], torch.unique(x))
