# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 0ccfdcc6df5e

masked.amax.along:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.amax(x, 0)

masked.amax.along.bf16:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.amax(x, 0)

masked.amax.along.int:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.amax(x, 0)

masked.amax.across:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.amax(x, 1)

masked.amax.last_along:
  op: torch.masked.amax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.amax(x, 1)

masked.amax.last_across:
  op: torch.masked.amax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.amax(x, 0)

masked.amax.mask:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.amax(x, 1, mask=mask)

masked.amax.mask.bf16:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.amax(x, 1, mask=mask)

masked.amax.mask.int:
  op: torch.masked.amax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.amax(x, 1, mask=mask)

masked.amin.along:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.amin(x, 0)

masked.amin.along.bf16:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.amin(x, 0)

masked.amin.along.int:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.amin(x, 0)

masked.amin.across:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.amin(x, 1)

masked.amin.last_along:
  op: torch.masked.amin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.amin(x, 1)

masked.amin.last_across:
  op: torch.masked.amin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.amin(x, 0)

masked.amin.mask:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.amin(x, 1, mask=mask)

masked.amin.mask.bf16:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.amin(x, 1, mask=mask)

masked.amin.mask.int:
  op: torch.masked.amin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.amin(x, 1, mask=mask)

masked.argmax.along:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.masked.argmax(x, 0)

masked.argmax.along.bf16:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.argmax(x, 0)

masked.argmax.along.int:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.masked.argmax(x, 0)

masked.argmax.across:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 5]}
  run: torch.masked.argmax(x, 1)

masked.argmax.last_along:
  op: torch.masked.argmax
  inputs:
    x: {shape: [3, n]}
  run: torch.masked.argmax(x, 1)

masked.argmax.last_across:
  op: torch.masked.argmax
  inputs:
    x: {shape: [3, n]}
  run: torch.masked.argmax(x, 0)

masked.argmax.mask:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  run: torch.masked.argmax(x, 1, mask=mask)

masked.argmax.mask.bf16:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.argmax(x, 1, mask=mask)

masked.argmax.mask.int:
  op: torch.masked.argmax
  inputs:
    x: {shape: [n, 4], range: [-1000000, 1000000]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.argmax(x, 1, mask=mask)

masked.argmin.along:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.masked.argmin(x, 0)

masked.argmin.along.bf16:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.argmin(x, 0)

masked.argmin.along.int:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 5], range: [-1000000, 1000000]}
  dtypes: [int64]
  run: torch.masked.argmin(x, 0)

masked.argmin.across:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 5]}
  run: torch.masked.argmin(x, 1)

masked.argmin.last_along:
  op: torch.masked.argmin
  inputs:
    x: {shape: [3, n]}
  run: torch.masked.argmin(x, 1)

masked.argmin.last_across:
  op: torch.masked.argmin
  inputs:
    x: {shape: [3, n]}
  run: torch.masked.argmin(x, 0)

masked.argmin.mask:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  run: torch.masked.argmin(x, 1, mask=mask)

masked.argmin.mask.bf16:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.argmin(x, 1, mask=mask)

masked.argmin.mask.int:
  op: torch.masked.argmin
  inputs:
    x: {shape: [n, 4], range: [-1000000, 1000000]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.argmin(x, 1, mask=mask)

masked.cumprod.along:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.cumprod(x, 0)

masked.cumprod.along.bf16:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.cumprod(x, 0)

masked.cumprod.along.int:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.cumprod(x, 0)

masked.cumprod.across:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.cumprod(x, 1)

masked.cumprod.last_along:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.cumprod(x, 1)

masked.cumprod.last_across:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.cumprod(x, 0)

masked.cumprod.mask:
  op: torch.masked.cumprod
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.cumprod(x, 1, mask=mask)

masked.cumsum.along:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.cumsum(x, 0)

masked.cumsum.along.bf16:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.cumsum(x, 0)

masked.cumsum.along.int:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.cumsum(x, 0)

masked.cumsum.across:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.cumsum(x, 1)

masked.cumsum.last_along:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.cumsum(x, 1)

masked.cumsum.last_across:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.cumsum(x, 0)

masked.cumsum.mask:
  op: torch.masked.cumsum
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.cumsum(x, 1, mask=mask)

masked.log_softmax.along:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.log_softmax(x, 0)

masked.log_softmax.along.bf16:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.log_softmax(x, 0)

masked.log_softmax.across:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.log_softmax(x, 1)

masked.log_softmax.last_along:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.log_softmax(x, 1)

masked.log_softmax.last_across:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.log_softmax(x, 0)

masked.log_softmax.mask:
  op: torch.masked.log_softmax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.log_softmax(x, 1, mask=mask)

masked.logaddexp.first:
  op: torch.masked.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.logaddexp(x, y)

masked.logaddexp.first.bf16:
  op: torch.masked.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.logaddexp(x, y)

masked.logaddexp.last:
  op: torch.masked.logaddexp
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.logaddexp(x, y)

masked.logaddexp.one:
  op: torch.masked.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.masked.logaddexp(x, y)

masked.logsumexp.along:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.logsumexp(x, 0)

masked.logsumexp.along.bf16:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.logsumexp(x, 0)

masked.logsumexp.along.int:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.logsumexp(x, 0)

masked.logsumexp.across:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.logsumexp(x, 1)

masked.logsumexp.last_along:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.logsumexp(x, 1)

masked.logsumexp.last_across:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.logsumexp(x, 0)

masked.logsumexp.mask:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.logsumexp(x, 1, mask=mask)

masked.logsumexp.mask.bf16:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.logsumexp(x, 1, mask=mask)

masked.logsumexp.mask.int:
  op: torch.masked.logsumexp
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.logsumexp(x, 1, mask=mask)

masked.mean.along:
  op: torch.masked.mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.mean(x, 0)

masked.mean.along.bf16:
  op: torch.masked.mean
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.mean(x, 0)

masked.mean.across:
  op: torch.masked.mean
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.mean(x, 1)

masked.mean.last_along:
  op: torch.masked.mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.mean(x, 1)

masked.mean.last_across:
  op: torch.masked.mean
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.mean(x, 0)

masked.mean.mask:
  op: torch.masked.mean
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.mean(x, 1, mask=mask)

masked.mean.mask.bf16:
  op: torch.masked.mean
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.mean(x, 1, mask=mask)

masked.median.along:
  op: torch.masked.median
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.median(x, 0)

masked.median.along.bf16:
  op: torch.masked.median
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.median(x, 0)

masked.median.across:
  op: torch.masked.median
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.median(x, 1)

masked.median.last_along:
  op: torch.masked.median
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.median(x, 1)

masked.median.last_across:
  op: torch.masked.median
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.median(x, 0)

masked.median.mask:
  op: torch.masked.median
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.median(x, 1, mask=mask)

masked.norm.along:
  op: torch.masked.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.norm(x, 2.0, 0)

masked.norm.along.bf16:
  op: torch.masked.norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.norm(x, 2.0, 0)

masked.norm.across:
  op: torch.masked.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.norm(x, 2.0, 1)

masked.norm.last_along:
  op: torch.masked.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.norm(x, 2.0, 1)

masked.norm.last_across:
  op: torch.masked.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.norm(x, 2.0, 0)

masked.norm.mask:
  op: torch.masked.norm
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.norm(x, 2.0, 1, mask=mask)

masked.norm.mask.bf16:
  op: torch.masked.norm
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.norm(x, 2.0, 1, mask=mask)

masked.normalize.along:
  op: torch.masked.normalize
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.normalize(x, 2.0, 0)

masked.normalize.along.bf16:
  op: torch.masked.normalize
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.normalize(x, 2.0, 0)

masked.normalize.across:
  op: torch.masked.normalize
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.normalize(x, 2.0, 1)

masked.normalize.last_along:
  op: torch.masked.normalize
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.normalize(x, 2.0, 1)

masked.normalize.last_across:
  op: torch.masked.normalize
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.normalize(x, 2.0, 0)

masked.normalize.mask:
  op: torch.masked.normalize
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.normalize(x, 2.0, 1, mask=mask)

masked.prod.along:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.prod(x, 0)

masked.prod.along.bf16:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.prod(x, 0)

masked.prod.along.int:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.prod(x, 0)

masked.prod.across:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.prod(x, 1)

masked.prod.last_along:
  op: torch.masked.prod
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.prod(x, 1)

masked.prod.last_across:
  op: torch.masked.prod
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.prod(x, 0)

masked.prod.mask:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.prod(x, 1, mask=mask)

masked.prod.mask.bf16:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.prod(x, 1, mask=mask)

masked.prod.mask.int:
  op: torch.masked.prod
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.prod(x, 1, mask=mask)

masked.softmax.along:
  op: torch.masked.softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.softmax(x, 0)

masked.softmax.along.bf16:
  op: torch.masked.softmax
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.softmax(x, 0)

masked.softmax.across:
  op: torch.masked.softmax
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.softmax(x, 1)

masked.softmax.last_along:
  op: torch.masked.softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.softmax(x, 1)

masked.softmax.last_across:
  op: torch.masked.softmax
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.softmax(x, 0)

masked.softmax.mask:
  op: torch.masked.softmax
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.softmax(x, 1, mask=mask)

masked.softmin.along:
  op: torch.masked.softmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.softmin(x, 0)

masked.softmin.along.bf16:
  op: torch.masked.softmin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.softmin(x, 0)

masked.softmin.across:
  op: torch.masked.softmin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.softmin(x, 1)

masked.softmin.last_along:
  op: torch.masked.softmin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.softmin(x, 1)

masked.softmin.last_across:
  op: torch.masked.softmin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.softmin(x, 0)

masked.softmin.mask:
  op: torch.masked.softmin
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.softmin(x, 1, mask=mask)

masked.std.along:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.std(x, 0)

masked.std.along.bf16:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.std(x, 0)

masked.std.along.int:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.std(x, 0)

masked.std.across:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.std(x, 1)

masked.std.last_along:
  op: torch.masked.std
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.std(x, 1)

masked.std.last_across:
  op: torch.masked.std
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.std(x, 0)

masked.std.mask:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.std(x, 1, mask=mask)

masked.std.mask.bf16:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.std(x, 1, mask=mask)

masked.std.mask.int:
  op: torch.masked.std
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.std(x, 1, mask=mask)

masked.sum.along:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.sum(x, 0)

masked.sum.along.bf16:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.sum(x, 0)

masked.sum.along.int:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.sum(x, 0)

masked.sum.across:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.sum(x, 1)

masked.sum.last_along:
  op: torch.masked.sum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.sum(x, 1)

masked.sum.last_across:
  op: torch.masked.sum
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.sum(x, 0)

masked.sum.mask:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.sum(x, 1, mask=mask)

masked.sum.mask.bf16:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.sum(x, 1, mask=mask)

masked.sum.mask.int:
  op: torch.masked.sum
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.sum(x, 1, mask=mask)

masked.var.along:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.masked.var(x, 0)

masked.var.along.bf16:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.masked.var(x, 0)

masked.var.along.int:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.masked.var(x, 0)

masked.var.across:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.masked.var(x, 1)

masked.var.last_along:
  op: torch.masked.var
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.var(x, 1)

masked.var.last_across:
  op: torch.masked.var
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.masked.var(x, 0)

masked.var.mask:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  modes: [forward, backward]
  run: torch.masked.var(x, 1, mask=mask)

masked.var.mask.bf16:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [bfloat16]
  run: torch.masked.var(x, 1, mask=mask)

masked.var.mask.int:
  op: torch.masked.var
  inputs:
    x: {shape: [n, 4]}
    mask: {values: [1, 0, 1, 1], dtype: bool}
  dtypes: [int64]
  run: torch.masked.var(x, 1, mask=mask)
