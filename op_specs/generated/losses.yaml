# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 0866232f3ac8

cdist.first:
  op: torch.cdist
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cdist(x, y)

cdist.last:
  op: torch.cdist
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.cdist(x, y)

cdist.other:
  op: torch.cdist
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.cdist(x, y)

F.binary_cross_entropy.first:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.binary_cross_entropy(x, target)

F.binary_cross_entropy.first.bf16:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9], grad: false}
  dtypes: [bfloat16]
  run: F.binary_cross_entropy(x, target)

F.binary_cross_entropy.last:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
    target: {shape: [3, n], range: [0.1, 0.9], grad: false}
  modes: [forward, backward]
  run: F.binary_cross_entropy(x, target)

F.binary_cross_entropy.sum:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.binary_cross_entropy(x, target, reduction='sum')

F.binary_cross_entropy.none:
  op: torch.nn.functional.binary_cross_entropy
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.binary_cross_entropy(x, target, reduction='none')

F.binary_cross_entropy_with_logits.first:
  op: torch.nn.functional.binary_cross_entropy_with_logits
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.binary_cross_entropy_with_logits(x, target)

F.binary_cross_entropy_with_logits.first.bf16:
  op: torch.nn.functional.binary_cross_entropy_with_logits
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 1], grad: false}
  dtypes: [bfloat16]
  run: F.binary_cross_entropy_with_logits(x, target)

F.binary_cross_entropy_with_logits.last:
  op: torch.nn.functional.binary_cross_entropy_with_logits
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 1], grad: false}
  modes: [forward, backward]
  run: F.binary_cross_entropy_with_logits(x, target)

F.cosine_embedding_loss.first:
  op: torch.nn.functional.cosine_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n], range: [1, 1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.cosine_embedding_loss(x, y, target)

F.cosine_embedding_loss.first.bf16:
  op: torch.nn.functional.cosine_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n], range: [1, 1], grad: false}
  dtypes: [bfloat16]
  run: F.cosine_embedding_loss(x, y, target)

F.cosine_embedding_loss.first.int:
  op: torch.nn.functional.cosine_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n], grad: false, range: [1, 2]}
  dtypes: [int64]
  run: F.cosine_embedding_loss(x, y, target)

F.cosine_embedding_loss.last:
  op: torch.nn.functional.cosine_embedding_loss
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    target: {shape: [3], range: [1, 1], grad: false}
  modes: [forward, backward]
  run: F.cosine_embedding_loss(x, y, target)

F.cosine_similarity.along:
  op: torch.nn.functional.cosine_similarity
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.cosine_similarity(x, y, dim=0)

F.cosine_similarity.along.bf16:
  op: torch.nn.functional.cosine_similarity
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.cosine_similarity(x, y, dim=0)

F.cosine_similarity.across:
  op: torch.nn.functional.cosine_similarity
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: F.cosine_similarity(x, y, dim=1)

F.cosine_similarity.last_along:
  op: torch.nn.functional.cosine_similarity
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: F.cosine_similarity(x, y, dim=1)

F.cosine_similarity.last_across:
  op: torch.nn.functional.cosine_similarity
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: F.cosine_similarity(x, y, dim=0)

F.cross_entropy.first:
  op: torch.nn.functional.cross_entropy
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.cross_entropy(x, target)

F.cross_entropy.first.bf16:
  op: torch.nn.functional.cross_entropy
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  dtypes: [bfloat16]
  run: F.cross_entropy(x, target)

F.cross_entropy.last:
  op: torch.nn.functional.cross_entropy
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.cross_entropy(x, target)

F.cross_entropy.sum:
  op: torch.nn.functional.cross_entropy
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.cross_entropy(x, target, reduction='sum')

F.cross_entropy.none:
  op: torch.nn.functional.cross_entropy
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.cross_entropy(x, target, reduction='none')

F.ctc_loss.first:
  op: torch.nn.functional.ctc_loss
  inputs:
    x: {shape: [n, 1, 4], range: [-3, -0.1]}
    target: {values: [[1, 2]], dtype: int64}
  modes: [forward, no_dispatcher, backward]
  run: F.ctc_loss(x, target, (x.shape[0],), (2,))

F.ctc_loss.last:
  op: torch.nn.functional.ctc_loss
  inputs:
    x: {shape: [3, 1, n], range: [-3, -0.1]}
    target: {values: [[1, 2]], dtype: int64}
  modes: [forward, backward]
  run: F.ctc_loss(x, target, (3,), (2,))

F.gaussian_nll_loss.first:
  op: torch.nn.functional.gaussian_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5]}
    var: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.gaussian_nll_loss(x, target, var)

F.gaussian_nll_loss.first.bf16:
  op: torch.nn.functional.gaussian_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5]}
    var: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: F.gaussian_nll_loss(x, target, var)

F.gaussian_nll_loss.last:
  op: torch.nn.functional.gaussian_nll_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n]}
    var: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: F.gaussian_nll_loss(x, target, var)

F.hinge_embedding_loss.first:
  op: torch.nn.functional.hinge_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [1, 1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.hinge_embedding_loss(x, target)

F.hinge_embedding_loss.first.bf16:
  op: torch.nn.functional.hinge_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [1, 1], grad: false}
  dtypes: [bfloat16]
  run: F.hinge_embedding_loss(x, target)

F.hinge_embedding_loss.last:
  op: torch.nn.functional.hinge_embedding_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [1, 1], grad: false}
  modes: [forward, backward]
  run: F.hinge_embedding_loss(x, target)

F.hinge_embedding_loss.one:
  op: torch.nn.functional.hinge_embedding_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [1, 1], grad: false}
  modes: [forward, backward]
  run: F.hinge_embedding_loss(x, target)

F.huber_loss.first:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.huber_loss(x, target)

F.huber_loss.first.bf16:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  dtypes: [bfloat16]
  run: F.huber_loss(x, target)

F.huber_loss.last:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 2]}
  modes: [forward, backward]
  run: F.huber_loss(x, target)

F.huber_loss.one:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 2]}
  modes: [forward, backward]
  run: F.huber_loss(x, target)

F.huber_loss.sum:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.huber_loss(x, target, reduction='sum')

F.huber_loss.none:
  op: torch.nn.functional.huber_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.huber_loss(x, target, reduction='none')

F.kl_div.first:
  op: torch.nn.functional.kl_div
  inputs:
    x: {shape: [n, 5], range: [-3, -0.1]}
    target: {shape: [n, 5], range: [0.1, 0.9], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.kl_div(x, target, reduction='batchmean')

F.kl_div.first.bf16:
  op: torch.nn.functional.kl_div
  inputs:
    x: {shape: [n, 5], range: [-3, -0.1]}
    target: {shape: [n, 5], range: [0.1, 0.9], grad: false}
  dtypes: [bfloat16]
  run: F.kl_div(x, target, reduction='batchmean')

F.kl_div.last:
  op: torch.nn.functional.kl_div
  inputs:
    x: {shape: [3, n], range: [-3, -0.1]}
    target: {shape: [3, n], range: [0.1, 0.9], grad: false}
  modes: [forward, backward]
  run: F.kl_div(x, target, reduction='batchmean')

F.kl_div.one:
  op: torch.nn.functional.kl_div
  inputs:
    x: {shape: [n, 5], range: [-3, -0.1]}
    target: {shape: [5], range: [0.1, 0.9], grad: false}
  modes: [forward, backward]
  run: F.kl_div(x, target, reduction='batchmean')

F.l1_loss.first:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.l1_loss(x, target)

F.l1_loss.first.bf16:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  dtypes: [bfloat16]
  run: F.l1_loss(x, target)

F.l1_loss.last:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 2]}
  modes: [forward, backward]
  run: F.l1_loss(x, target)

F.l1_loss.one:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 2]}
  modes: [forward, backward]
  run: F.l1_loss(x, target)

F.l1_loss.sum:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.l1_loss(x, target, reduction='sum')

F.l1_loss.none:
  op: torch.nn.functional.l1_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.l1_loss(x, target, reduction='none')

F.margin_ranking_loss.first:
  op: torch.nn.functional.margin_ranking_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n, 5], range: [-1, -1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.margin_ranking_loss(x, y, target, margin=0.5)

F.margin_ranking_loss.first.bf16:
  op: torch.nn.functional.margin_ranking_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n, 5], range: [-1, -1], grad: false}
  dtypes: [bfloat16]
  run: F.margin_ranking_loss(x, y, target, margin=0.5)

F.margin_ranking_loss.first.int:
  op: torch.nn.functional.margin_ranking_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    target: {shape: [n, 5], grad: false, range: [-1, 0]}
  dtypes: [int64]
  run: F.margin_ranking_loss(x, y, target, margin=0.5)

F.margin_ranking_loss.last:
  op: torch.nn.functional.margin_ranking_loss
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    target: {shape: [3, n], range: [-1, -1], grad: false}
  modes: [forward, backward]
  run: F.margin_ranking_loss(x, y, target, margin=0.5)

F.mse_loss.first:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.mse_loss(x, target)

F.mse_loss.first.bf16:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  dtypes: [bfloat16]
  run: F.mse_loss(x, target)

F.mse_loss.last:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 2]}
  modes: [forward, backward]
  run: F.mse_loss(x, target)

F.mse_loss.one:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 2]}
  modes: [forward, backward]
  run: F.mse_loss(x, target)

F.mse_loss.sum:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.mse_loss(x, target, reduction='sum')

F.mse_loss.none:
  op: torch.nn.functional.mse_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.mse_loss(x, target, reduction='none')

F.multi_margin_loss.first:
  op: torch.nn.functional.multi_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.multi_margin_loss(x, target)

F.multi_margin_loss.last:
  op: torch.nn.functional.multi_margin_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.multi_margin_loss(x, target)

F.multi_margin_loss.sum:
  op: torch.nn.functional.multi_margin_loss
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.multi_margin_loss(x, target, reduction='sum')

F.multi_margin_loss.none:
  op: torch.nn.functional.multi_margin_loss
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.multi_margin_loss(x, target, reduction='none')

F.multilabel_margin_loss.first:
  op: torch.nn.functional.multilabel_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], dtype: int64, range: [-1, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.multilabel_margin_loss(x, target)

F.multilabel_margin_loss.last:
  op: torch.nn.functional.multilabel_margin_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], dtype: int64, range: [-1, 4]}
  modes: [forward, backward]
  run: F.multilabel_margin_loss(x, target)

F.multilabel_soft_margin_loss.first:
  op: torch.nn.functional.multilabel_soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.multilabel_soft_margin_loss(x, target)

F.multilabel_soft_margin_loss.first.bf16:
  op: torch.nn.functional.multilabel_soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 1], grad: false}
  dtypes: [bfloat16]
  run: F.multilabel_soft_margin_loss(x, target)

F.multilabel_soft_margin_loss.last:
  op: torch.nn.functional.multilabel_soft_margin_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 1], grad: false}
  modes: [forward, backward]
  run: F.multilabel_soft_margin_loss(x, target)

F.multilabel_soft_margin_loss.one:
  op: torch.nn.functional.multilabel_soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 1], grad: false}
  modes: [forward, backward]
  run: F.multilabel_soft_margin_loss(x, target)

F.nll_loss.first:
  op: torch.nn.functional.nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.nll_loss(x, target)

F.nll_loss.first.bf16:
  op: torch.nn.functional.nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  dtypes: [bfloat16]
  run: F.nll_loss(x, target)

F.nll_loss.last:
  op: torch.nn.functional.nll_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.nll_loss(x, target)

F.nll_loss.sum:
  op: torch.nn.functional.nll_loss
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.nll_loss(x, target, reduction='sum')

F.nll_loss.none:
  op: torch.nn.functional.nll_loss
  inputs:
    x: {shape: [n, 4]}
    target: {shape: [n], dtype: int64, range: [0, 4]}
  modes: [forward, backward]
  run: F.nll_loss(x, target, reduction='none')

F.pairwise_distance.first:
  op: torch.nn.functional.pairwise_distance
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.pairwise_distance(x, y)

F.pairwise_distance.first.bf16:
  op: torch.nn.functional.pairwise_distance
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.pairwise_distance(x, y)

F.pairwise_distance.first.int:
  op: torch.nn.functional.pairwise_distance
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: F.pairwise_distance(x, y)

F.pairwise_distance.last:
  op: torch.nn.functional.pairwise_distance
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: F.pairwise_distance(x, y)

F.pairwise_distance.one:
  op: torch.nn.functional.pairwise_distance
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: F.pairwise_distance(x, y)

F.pdist.first:
  op: torch.nn.functional.pdist
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.pdist(x)

F.pdist.last:
  op: torch.nn.functional.pdist
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: F.pdist(x)

F.poisson_nll_loss.first:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.poisson_nll_loss(x, target)

F.poisson_nll_loss.first.bf16:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  dtypes: [bfloat16]
  run: F.poisson_nll_loss(x, target)

F.poisson_nll_loss.first.int:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5]}
  dtypes: [int64]
  run: F.poisson_nll_loss(x, target)

F.poisson_nll_loss.last:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 2]}
  modes: [forward, backward]
  run: F.poisson_nll_loss(x, target)

F.poisson_nll_loss.one:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 2]}
  modes: [forward, backward]
  run: F.poisson_nll_loss(x, target)

F.poisson_nll_loss.sum:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.poisson_nll_loss(x, target, reduction='sum')

F.poisson_nll_loss.none:
  op: torch.nn.functional.poisson_nll_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.poisson_nll_loss(x, target, reduction='none')

F.smooth_l1_loss.first:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  modes: [forward, no_dispatcher, backward]
  run: F.smooth_l1_loss(x, target)

F.smooth_l1_loss.first.bf16:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [0, 2]}
  dtypes: [bfloat16]
  run: F.smooth_l1_loss(x, target)

F.smooth_l1_loss.last:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [0, 2]}
  modes: [forward, backward]
  run: F.smooth_l1_loss(x, target)

F.smooth_l1_loss.one:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [0, 2]}
  modes: [forward, backward]
  run: F.smooth_l1_loss(x, target)

F.smooth_l1_loss.sum:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.smooth_l1_loss(x, target, reduction='sum')

F.smooth_l1_loss.none:
  op: torch.nn.functional.smooth_l1_loss
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    target: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: F.smooth_l1_loss(x, target, reduction='none')

F.soft_margin_loss.first:
  op: torch.nn.functional.soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [1, 1], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: F.soft_margin_loss(x, target)

F.soft_margin_loss.first.bf16:
  op: torch.nn.functional.soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [n, 5], range: [1, 1], grad: false}
  dtypes: [bfloat16]
  run: F.soft_margin_loss(x, target)

F.soft_margin_loss.last:
  op: torch.nn.functional.soft_margin_loss
  inputs:
    x: {shape: [3, n]}
    target: {shape: [3, n], range: [1, 1], grad: false}
  modes: [forward, backward]
  run: F.soft_margin_loss(x, target)

F.soft_margin_loss.one:
  op: torch.nn.functional.soft_margin_loss
  inputs:
    x: {shape: [n, 5]}
    target: {shape: [5], range: [1, 1], grad: false}
  modes: [forward, backward]
  run: F.soft_margin_loss(x, target)

F.triplet_margin_loss.first:
  op: torch.nn.functional.triplet_margin_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.triplet_margin_loss(x, y, z)

F.triplet_margin_loss.first.bf16:
  op: torch.nn.functional.triplet_margin_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.triplet_margin_loss(x, y, z)

F.triplet_margin_loss.first.int:
  op: torch.nn.functional.triplet_margin_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [int64]
  run: F.triplet_margin_loss(x, y, z)

F.triplet_margin_loss.last:
  op: torch.nn.functional.triplet_margin_loss
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n]}
  modes: [forward, backward]
  run: F.triplet_margin_loss(x, y, z)

F.triplet_margin_with_distance_loss.first:
  op: torch.nn.functional.triplet_margin_with_distance_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: F.triplet_margin_with_distance_loss(x, y, z)

F.triplet_margin_with_distance_loss.first.bf16:
  op: torch.nn.functional.triplet_margin_with_distance_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: F.triplet_margin_with_distance_loss(x, y, z)

F.triplet_margin_with_distance_loss.first.int:
  op: torch.nn.functional.triplet_margin_with_distance_loss
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [int64]
  run: F.triplet_margin_with_distance_loss(x, y, z)

F.triplet_margin_with_distance_loss.last:
  op: torch.nn.functional.triplet_margin_with_distance_loss
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n]}
  modes: [forward, backward]
  run: F.triplet_margin_with_distance_loss(x, y, z)
