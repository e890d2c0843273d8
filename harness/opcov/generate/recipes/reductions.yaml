all:
  logical: true
# Only padding can make these true.
any:
  call: $(x<a,b 0..0>, dim=DIM)
  forms: {whole: "$(x<a,b 0..0>)"}
  logical: true
# Factors near 1, or the product would vanish below the tolerance.
prod:
  call: $(x<a,b 0.7..1.4>, dim=DIM)
  forms: {whole: "$(x<a,b 0.7..1.4>)"}
sum mean amax amin:
  forms: {keepdim: "$(x<n,2,3>, dim=(0, 2), keepdim=True)"}
argmax argmin:
  distinct: true
max min:
  call: $(x<a,b>, DIM)
  forms:
    whole: $(x<a,b>)
    binary: $(x<a,b>, y<a,b>)
  distinct: true
median nanmedian aminmax:
  call: $(x<a,b>, dim=DIM)
  forms: {whole: "$(x<a,b>)"}
  distinct: true
var_mean std_mean:
  call: $(x<a,b>, dim=DIM)
  forms: {whole: "$(x<a,b>)"}
logsumexp: $(x<a,b>, DIM)
norm:
  call: $(x<a,b>, 2, DIM)
  forms:
    whole: $(x<a,b>)
    inf: $(x<n,5>, float("inf"))
    nuc: $(x<n,3>, "nuc")
quantile nanquantile: $(x<a,b>, 0.4, DIM)
dist: $(x<a,b>, y<a,b>, 2)
# abs() changes nothing but the low padding.
equal allclose:
  call: $(x<a,b>, y<a,b>)
  forms: {same: "$(x<n,5 0.5..2>, x.abs())"}
trace: $(x<a,b>)
trapz trapezoid: $(y<a,b>, x<a,b>, dim=DIM)
cov corrcoef: $(x<a,b>)
sum_to_size:
  call: $(x<a,b>, 1, @b)
histc: $(x<a,b>, 4)
histogram: $(x<a,b>, 4)
histogramdd: $(x<a,2>, [2, 3])
bincount:
  call: $(x<a int64 0..6>)
  forms: {weights: "$(x<n int64 0..6>, weights<n float32>, minlength=8)"}
_segment_reduce: $(x<5,b>, "max", lengths=lengths<[2,3] int64>)
