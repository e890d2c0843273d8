F.mse_loss F.l1_loss F.smooth_l1_loss F.huber_loss F.poisson_nll_loss:
  call: $(x<a,b>, target<a,b 0..2>)
  forms: &reductions
    sum: $(x<n,5 0.1..0.9>, target<n,5 0.1..0.9>, reduction="sum")
    none: $(x<n,5 0.1..0.9>, target<n,5 0.1..0.9>, reduction="none")
F.binary_cross_entropy:
  call: $(x<a,b 0.1..0.9>, target<a,b 0.1..0.9 const>)
  forms: *reductions
F.binary_cross_entropy_with_logits F.multilabel_soft_margin_loss: $(x<a,b>, target<a,b 0..1 const>)
F.kl_div: $(x<a,b -3..-0.1>, target<a,b 0.1..0.9 const>, reduction="batchmean")
F.cross_entropy F.nll_loss F.multi_margin_loss:
  call: $(x<a,b>, target<a int64 0..4>)
  forms:
    sum: $(x<n,4>, target<n int64 0..4>, reduction="sum")
    none: $(x<n,4>, target<n int64 0..4>, reduction="none")
F.multilabel_margin_loss: $(x<a,b>, target<a,b int64 -1..4>)
# Targets of 1 or -1; random data cannot be held to those two.
F.soft_margin_loss F.hinge_embedding_loss: $(x<a,b>, target<a,b 1..1 const>)
F.margin_ranking_loss: $(x<a,b>, y<a,b>, target<a,b -1..-1 const>, margin=0.5)
F.cosine_embedding_loss: $(x<a,b>, y<a,b>, target<a 1..1 const>)
F.gaussian_nll_loss: $(x<a,b>, target<a,b>, var<a,b 0.5..2>)
F.triplet_margin_loss F.triplet_margin_with_distance_loss: $(x<a,b>, y<a,b>, z<a,b>)
F.ctc_loss: $(x<a,1,d -3..-0.1>, target<[[1,2]] int64>, (@a,), (2,))
F.cosine_similarity: $(x<a,b>, y<a,b>, dim=DIM)
F.pairwise_distance F.pdist:
cdist: $(x<a,b>, y<c,b>)
