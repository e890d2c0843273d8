sort argsort:
  call: $(x<a,b>, dim=DIM)
  forms: {descending: "$(x<n,5>, dim=0, descending=True, stable=True)"}
  distinct: true
mode:
  call: $(x<a,b>, DIM)
  distinct: true
msort: $(x<a,b>)
topk kthvalue:
  call: $(x<a,b>, 2, DIM)
  distinct: true
unique unique_consecutive:
  call: $(x<a,b>)
  forms:
    counts: $(x<n int64 0..4>, return_inverse=True, return_counts=True)
    rows: $(x<n,2 int64 0..2>, dim=0)
bucketize: $(x<a,b>, edges<[-1,0,1,5]>)
searchsorted:
  call: $(edges<[-1,0,1,5]>, x<a,b>)
  forms: {edges: "$(edges<n where>, x<4 0..10>)"}
isin:
  call: $(x<a,b>, y<c>)
  forms: {integers: "$(x<a int64 0..8>, y<c int64 0..8>)"}
