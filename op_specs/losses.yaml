# Losses over the rows that were kept. A mean must divide by the size, not by its bound.

mse_loss_of_kept_rows:
  op: torch.nn.functional.mse_loss
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  params: {reduction: [mean, sum, "none"]}
  tags: [loss]
  run: F.mse_loss(x, y, reduction=reduction)

mse_loss_of_coordinates:
  op: torch.nn.functional.mse_loss
  inputs: {x: {shape: [n, 2], from: nonzero}}
  tags: [loss]
  run: F.mse_loss(x.sigmoid(), x)

l1_loss_of_kept_rows:
  op: torch.nn.functional.l1_loss
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  tags: [loss]
  run: F.l1_loss(x, y)

smooth_l1_loss_of_kept_rows:
  op: torch.nn.functional.smooth_l1_loss
  inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}
  params: {reduction: [mean, sum]}
  tags: [loss, detection]
  run: F.smooth_l1_loss(x, y, reduction=reduction)

cross_entropy_of_kept_rows:
  op: torch.nn.functional.cross_entropy
  inputs: {logits: {shape: [n, 4]}, labels: {shape: [n], dtype: int64, range: [0, 4]}}
  params: {reduction: [mean, sum]}
  tags: [loss]
  run: F.cross_entropy(logits, labels, reduction=reduction)

nll_loss_of_kept_rows:
  op: torch.nn.functional.nll_loss
  inputs: {logits: {shape: [n, 4]}, labels: {shape: [n], dtype: int64, range: [0, 4]}}
  tags: [loss]
  run: F.nll_loss(logits, labels)

bce_of_kept_rows:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    p: {shape: [n, 1], range: [0.05, 0.95]}
    target: {shape: [n, 1], range: [0, 1]}
  params: {reduction: [mean, sum]}
  tags: [loss]
  link: https://github.com/pytorch/xla/issues/4624
  run: F.binary_cross_entropy(p, target, reduction=reduction)

bce_with_logits_of_kept_rows:
  op: torch.nn.functional.binary_cross_entropy_with_logits
  inputs: {x: {shape: [n, 3]}, target: {shape: [n, 3], range: [0, 1]}}
  tags: [loss]
  run: F.binary_cross_entropy_with_logits(x, target)

smooth_l1_loss_gradients_read_one_by_one:  # `backward` reads them in one graph, which hides this
  op: torch.nn.functional.smooth_l1_loss
  inputs: {x: {shape: [4, 3], grad: true}, y: {shape: [4, 3], grad: true}}
  tags: [loss]
  run: |
    loss = F.smooth_l1_loss(x, y)
    gradients = torch.autograd.grad(loss, (x, y), loss.sigmoid())  # a constant seed hides it too
    [gradient.cpu() for gradient in gradients]
