# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: b162d83cb3a3

special.airy_ai.first:
  op: torch.special.airy_ai
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.airy_ai(x)

special.airy_ai.first.int:
  op: torch.special.airy_ai
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.airy_ai(x)

special.airy_ai.last:
  op: torch.special.airy_ai
  inputs:
    x: {shape: [3, n]}
  run: torch.special.airy_ai(x)

special.bessel_j0.first:
  op: torch.special.bessel_j0
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.bessel_j0(x)

special.bessel_j0.first.int:
  op: torch.special.bessel_j0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.bessel_j0(x)

special.bessel_j0.last:
  op: torch.special.bessel_j0
  inputs:
    x: {shape: [3, n]}
  run: torch.special.bessel_j0(x)

special.bessel_j1.first:
  op: torch.special.bessel_j1
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.bessel_j1(x)

special.bessel_j1.first.int:
  op: torch.special.bessel_j1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.bessel_j1(x)

special.bessel_j1.last:
  op: torch.special.bessel_j1
  inputs:
    x: {shape: [3, n]}
  run: torch.special.bessel_j1(x)

special.bessel_y0.first:
  op: torch.special.bessel_y0
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.bessel_y0(x)

special.bessel_y0.first.int:
  op: torch.special.bessel_y0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.bessel_y0(x)

special.bessel_y0.last:
  op: torch.special.bessel_y0
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.bessel_y0(x)

special.bessel_y1.first:
  op: torch.special.bessel_y1
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.bessel_y1(x)

special.bessel_y1.first.int:
  op: torch.special.bessel_y1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.bessel_y1(x)

special.bessel_y1.last:
  op: torch.special.bessel_y1
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.bessel_y1(x)

special.chebyshev_polynomial_t.first:
  op: torch.special.chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.chebyshev_polynomial_t(x, degree)

special.chebyshev_polynomial_t.first.int:
  op: torch.special.chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.chebyshev_polynomial_t(x, degree)

special.chebyshev_polynomial_t.last:
  op: torch.special.chebyshev_polynomial_t
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_t(x, degree)

special.chebyshev_polynomial_t.one:
  op: torch.special.chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_t(x, degree)

special.chebyshev_polynomial_u.first:
  op: torch.special.chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.chebyshev_polynomial_u(x, degree)

special.chebyshev_polynomial_u.first.int:
  op: torch.special.chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.chebyshev_polynomial_u(x, degree)

special.chebyshev_polynomial_u.last:
  op: torch.special.chebyshev_polynomial_u
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_u(x, degree)

special.chebyshev_polynomial_u.one:
  op: torch.special.chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_u(x, degree)

special.chebyshev_polynomial_v.first:
  op: torch.special.chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.chebyshev_polynomial_v(x, degree)

special.chebyshev_polynomial_v.first.int:
  op: torch.special.chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.chebyshev_polynomial_v(x, degree)

special.chebyshev_polynomial_v.last:
  op: torch.special.chebyshev_polynomial_v
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_v(x, degree)

special.chebyshev_polynomial_v.one:
  op: torch.special.chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_v(x, degree)

special.chebyshev_polynomial_w.first:
  op: torch.special.chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.chebyshev_polynomial_w(x, degree)

special.chebyshev_polynomial_w.first.int:
  op: torch.special.chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.chebyshev_polynomial_w(x, degree)

special.chebyshev_polynomial_w.last:
  op: torch.special.chebyshev_polynomial_w
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_w(x, degree)

special.chebyshev_polynomial_w.one:
  op: torch.special.chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.chebyshev_polynomial_w(x, degree)

special.entr.first:
  op: torch.special.entr
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.entr(x)

special.entr.first.bf16:
  op: torch.special.entr
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.special.entr(x)

special.entr.first.int:
  op: torch.special.entr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.entr(x)

special.entr.last:
  op: torch.special.entr
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.special.entr(x)

special.erfcx.first:
  op: torch.special.erfcx
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.erfcx(x)

special.erfcx.first.int:
  op: torch.special.erfcx
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.erfcx(x)

special.erfcx.last:
  op: torch.special.erfcx
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.erfcx(x)

special.hermite_polynomial_h.first:
  op: torch.special.hermite_polynomial_h
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.hermite_polynomial_h(x, degree)

special.hermite_polynomial_h.first.int:
  op: torch.special.hermite_polynomial_h
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.hermite_polynomial_h(x, degree)

special.hermite_polynomial_h.last:
  op: torch.special.hermite_polynomial_h
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.hermite_polynomial_h(x, degree)

special.hermite_polynomial_h.one:
  op: torch.special.hermite_polynomial_h
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.hermite_polynomial_h(x, degree)

special.hermite_polynomial_he.first:
  op: torch.special.hermite_polynomial_he
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.hermite_polynomial_he(x, degree)

special.hermite_polynomial_he.first.int:
  op: torch.special.hermite_polynomial_he
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.hermite_polynomial_he(x, degree)

special.hermite_polynomial_he.last:
  op: torch.special.hermite_polynomial_he
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.hermite_polynomial_he(x, degree)

special.hermite_polynomial_he.one:
  op: torch.special.hermite_polynomial_he
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.hermite_polynomial_he(x, degree)

special.i0e.first:
  op: torch.special.i0e
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.i0e(x)

special.i0e.first.bf16:
  op: torch.special.i0e
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.special.i0e(x)

special.i0e.first.int:
  op: torch.special.i0e
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.i0e(x)

special.i0e.last:
  op: torch.special.i0e
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.i0e(x)

special.i1.first:
  op: torch.special.i1
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.i1(x)

special.i1.first.bf16:
  op: torch.special.i1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.special.i1(x)

special.i1.first.int:
  op: torch.special.i1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.i1(x)

special.i1.last:
  op: torch.special.i1
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.i1(x)

special.i1e.first:
  op: torch.special.i1e
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.i1e(x)

special.i1e.first.bf16:
  op: torch.special.i1e
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.special.i1e(x)

special.i1e.first.int:
  op: torch.special.i1e
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.i1e(x)

special.i1e.last:
  op: torch.special.i1e
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.i1e(x)

special.laguerre_polynomial_l.first:
  op: torch.special.laguerre_polynomial_l
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.laguerre_polynomial_l(x, degree)

special.laguerre_polynomial_l.first.int:
  op: torch.special.laguerre_polynomial_l
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.laguerre_polynomial_l(x, degree)

special.laguerre_polynomial_l.last:
  op: torch.special.laguerre_polynomial_l
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.laguerre_polynomial_l(x, degree)

special.laguerre_polynomial_l.one:
  op: torch.special.laguerre_polynomial_l
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.laguerre_polynomial_l(x, degree)

special.legendre_polynomial_p.first:
  op: torch.special.legendre_polynomial_p
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.legendre_polynomial_p(x, degree)

special.legendre_polynomial_p.first.int:
  op: torch.special.legendre_polynomial_p
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.legendre_polynomial_p(x, degree)

special.legendre_polynomial_p.last:
  op: torch.special.legendre_polynomial_p
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.legendre_polynomial_p(x, degree)

special.legendre_polynomial_p.one:
  op: torch.special.legendre_polynomial_p
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.legendre_polynomial_p(x, degree)

special.log_ndtr.first:
  op: torch.special.log_ndtr
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.log_ndtr(x)

special.log_ndtr.first.int:
  op: torch.special.log_ndtr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.log_ndtr(x)

special.log_ndtr.last:
  op: torch.special.log_ndtr
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.log_ndtr(x)

special.modified_bessel_i0.first:
  op: torch.special.modified_bessel_i0
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.modified_bessel_i0(x)

special.modified_bessel_i0.first.int:
  op: torch.special.modified_bessel_i0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.modified_bessel_i0(x)

special.modified_bessel_i0.last:
  op: torch.special.modified_bessel_i0
  inputs:
    x: {shape: [3, n]}
  run: torch.special.modified_bessel_i0(x)

special.modified_bessel_i1.first:
  op: torch.special.modified_bessel_i1
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.modified_bessel_i1(x)

special.modified_bessel_i1.first.int:
  op: torch.special.modified_bessel_i1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.modified_bessel_i1(x)

special.modified_bessel_i1.last:
  op: torch.special.modified_bessel_i1
  inputs:
    x: {shape: [3, n]}
  run: torch.special.modified_bessel_i1(x)

special.modified_bessel_k0.first:
  op: torch.special.modified_bessel_k0
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.modified_bessel_k0(x)

special.modified_bessel_k0.first.int:
  op: torch.special.modified_bessel_k0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.modified_bessel_k0(x)

special.modified_bessel_k0.last:
  op: torch.special.modified_bessel_k0
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.modified_bessel_k0(x)

special.modified_bessel_k1.first:
  op: torch.special.modified_bessel_k1
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.modified_bessel_k1(x)

special.modified_bessel_k1.first.int:
  op: torch.special.modified_bessel_k1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.modified_bessel_k1(x)

special.modified_bessel_k1.last:
  op: torch.special.modified_bessel_k1
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.modified_bessel_k1(x)

special.ndtr.first:
  op: torch.special.ndtr
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.ndtr(x)

special.ndtr.first.bf16:
  op: torch.special.ndtr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.special.ndtr(x)

special.ndtr.first.int:
  op: torch.special.ndtr
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.ndtr(x)

special.ndtr.last:
  op: torch.special.ndtr
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.special.ndtr(x)

special.ndtri.first:
  op: torch.special.ndtri
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.ndtri(x)

special.ndtri.last:
  op: torch.special.ndtri
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: torch.special.ndtri(x)

special.polygamma.first:
  op: torch.special.polygamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.polygamma(2, x)

special.polygamma.first.bf16:
  op: torch.special.polygamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3]}
  dtypes: [bfloat16]
  run: torch.special.polygamma(2, x)

special.polygamma.first.int:
  op: torch.special.polygamma
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.polygamma(2, x)

special.polygamma.last:
  op: torch.special.polygamma
  inputs:
    x: {shape: [3, n], range: [0.5, 3]}
  modes: [forward, backward]
  run: torch.special.polygamma(2, x)

special.scaled_modified_bessel_k0.first:
  op: torch.special.scaled_modified_bessel_k0
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.scaled_modified_bessel_k0(x)

special.scaled_modified_bessel_k0.first.int:
  op: torch.special.scaled_modified_bessel_k0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.scaled_modified_bessel_k0(x)

special.scaled_modified_bessel_k0.last:
  op: torch.special.scaled_modified_bessel_k0
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.scaled_modified_bessel_k0(x)

special.scaled_modified_bessel_k1.first:
  op: torch.special.scaled_modified_bessel_k1
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: torch.special.scaled_modified_bessel_k1(x)

special.scaled_modified_bessel_k1.first.int:
  op: torch.special.scaled_modified_bessel_k1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.scaled_modified_bessel_k1(x)

special.scaled_modified_bessel_k1.last:
  op: torch.special.scaled_modified_bessel_k1
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: torch.special.scaled_modified_bessel_k1(x)

special.shifted_chebyshev_polynomial_t.first:
  op: torch.special.shifted_chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.shifted_chebyshev_polynomial_t(x, degree)

special.shifted_chebyshev_polynomial_t.first.int:
  op: torch.special.shifted_chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [0, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.shifted_chebyshev_polynomial_t(x, degree)

special.shifted_chebyshev_polynomial_t.last:
  op: torch.special.shifted_chebyshev_polynomial_t
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_t(x, degree)

special.shifted_chebyshev_polynomial_t.one:
  op: torch.special.shifted_chebyshev_polynomial_t
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_t(x, degree)

special.shifted_chebyshev_polynomial_u.first:
  op: torch.special.shifted_chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.shifted_chebyshev_polynomial_u(x, degree)

special.shifted_chebyshev_polynomial_u.first.int:
  op: torch.special.shifted_chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [0, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.shifted_chebyshev_polynomial_u(x, degree)

special.shifted_chebyshev_polynomial_u.last:
  op: torch.special.shifted_chebyshev_polynomial_u
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_u(x, degree)

special.shifted_chebyshev_polynomial_u.one:
  op: torch.special.shifted_chebyshev_polynomial_u
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_u(x, degree)

special.shifted_chebyshev_polynomial_v.first:
  op: torch.special.shifted_chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.shifted_chebyshev_polynomial_v(x, degree)

special.shifted_chebyshev_polynomial_v.first.int:
  op: torch.special.shifted_chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [0, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.shifted_chebyshev_polynomial_v(x, degree)

special.shifted_chebyshev_polynomial_v.last:
  op: torch.special.shifted_chebyshev_polynomial_v
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_v(x, degree)

special.shifted_chebyshev_polynomial_v.one:
  op: torch.special.shifted_chebyshev_polynomial_v
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_v(x, degree)

special.shifted_chebyshev_polynomial_w.first:
  op: torch.special.shifted_chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.shifted_chebyshev_polynomial_w(x, degree)

special.shifted_chebyshev_polynomial_w.first.int:
  op: torch.special.shifted_chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [0, 2]}
    degree: {shape: [n, 5], dtype: int64, range: [0, 5]}
  dtypes: [int64]
  run: torch.special.shifted_chebyshev_polynomial_w(x, degree)

special.shifted_chebyshev_polynomial_w.last:
  op: torch.special.shifted_chebyshev_polynomial_w
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
    degree: {shape: [3, n], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_w(x, degree)

special.shifted_chebyshev_polynomial_w.one:
  op: torch.special.shifted_chebyshev_polynomial_w
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
    degree: {shape: [5], dtype: int64, range: [0, 5]}
  run: torch.special.shifted_chebyshev_polynomial_w(x, degree)

special.spherical_bessel_j0.first:
  op: torch.special.spherical_bessel_j0
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.special.spherical_bessel_j0(x)

special.spherical_bessel_j0.first.int:
  op: torch.special.spherical_bessel_j0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.spherical_bessel_j0(x)

special.spherical_bessel_j0.last:
  op: torch.special.spherical_bessel_j0
  inputs:
    x: {shape: [3, n]}
  run: torch.special.spherical_bessel_j0(x)

special.xlog1py.first:
  op: torch.special.xlog1py
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.special.xlog1py(x, y)

special.xlog1py.first.bf16:
  op: torch.special.xlog1py
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.special.xlog1py(x, y)

special.xlog1py.first.int:
  op: torch.special.xlog1py
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.xlog1py(x, y)

special.xlog1py.last:
  op: torch.special.xlog1py
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.special.xlog1py(x, y)

special.xlog1py.one:
  op: torch.special.xlog1py
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.special.xlog1py(x, y)

special.zeta.first:
  op: torch.special.zeta
  inputs:
    x: {shape: [n, 5], range: [2, 5], grad: false}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: torch.special.zeta(x, y)

special.zeta.first.int:
  op: torch.special.zeta
  inputs:
    x: {shape: [n, 5], range: [2, 5], grad: false}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.special.zeta(x, y)

special.zeta.last:
  op: torch.special.zeta
  inputs:
    x: {shape: [3, n], range: [2, 5], grad: false}
    y: {shape: [3, n], range: [0.5, 2]}
  run: torch.special.zeta(x, y)

special.zeta.one:
  op: torch.special.zeta
  inputs:
    x: {shape: [n, 5], range: [2, 5], grad: false}
    y: {shape: [5], range: [0.5, 2]}
  run: torch.special.zeta(x, y)
