# A row that is masked out whole has no defined result, so the mask is fixed.
masked.sum masked.prod masked.amax masked.amin masked.mean masked.var masked.std masked.logsumexp masked.cumsum masked.cumprod masked.softmax masked.log_softmax masked.softmin:
  call: $(x<a,b>, DIM)
  forms: {mask: "$(x<n,4>, 1, mask=mask<[1,0,1,1] bool>)"}
masked.argmax masked.argmin masked.median:
  call: $(x<a,b>, DIM)
  forms: {mask: "$(x<n,4>, 1, mask=mask<[1,0,1,1] bool>)"}
  distinct: true
masked.norm masked.normalize:
  call: $(x<a,b>, 2.0, DIM)
  forms: {mask: "$(x<n,4>, 2.0, 1, mask=mask<[1,0,1,1] bool>)"}
masked.logaddexp: $(x<a,b>, y<a,b>)
