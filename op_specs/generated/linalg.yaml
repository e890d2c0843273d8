# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 1a5b74c8844f

cholesky.first:
  op: torch.cholesky
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.cholesky(x * eye + rest)

cholesky_inverse.first:
  op: torch.cholesky_inverse
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cholesky_inverse(x)

cholesky_solve.first:
  op: torch.cholesky_solve
  inputs:
    y: {shape: [n, 3, 2]}
    x: {shape: [n, 3, 3], range: [1, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cholesky_solve(y, x)

cholesky_solve.last:
  op: torch.cholesky_solve
  inputs:
    y: {shape: [3, 3, n]}
    x: {shape: [3, 3, 3], range: [1, 2]}
  modes: [forward, backward]
  run: torch.cholesky_solve(y, x)

geqrf.first:
  op: torch.geqrf
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.geqrf(x)
  compare: close(torch.linalg.householder_product(got[0][:, :len(got[1])], got[1]) @ got[0][:len(got[1])].triu(), x)

geqrf.last:
  op: torch.geqrf
  inputs:
    x: {shape: [3, n]}
  run: torch.geqrf(x)
  compare: close(torch.linalg.householder_product(got[0][:, :len(got[1])], got[1]) @ got[0][:len(got[1])].triu(), x)

linalg.cholesky.first:
  op: torch.linalg.cholesky
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.cholesky(x * eye + rest)

linalg.cholesky_ex.first:
  op: torch.linalg.cholesky_ex
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.cholesky_ex(x * eye + rest)

linalg.cond.first:
  op: torch.linalg.cond
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.cond(x)

linalg.cond.last:
  op: torch.linalg.cond
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.cond(x)

linalg.det.first:
  op: torch.linalg.det
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.det(x)

linalg.det.last:
  op: torch.linalg.det
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.det(x)

linalg.eig.first:
  op: torch.linalg.eig
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.eig(x)
  compare: close(got[0].abs().sort()[0], want[0].abs().sort()[0]) and close(x.cfloat() @ got[1], got[1] * got[0][:, None])

linalg.eig.last:
  op: torch.linalg.eig
  inputs:
    x: {shape: [2, n, n]}
  run: torch.linalg.eig(x)
  compare: close(got[0].abs().sort()[0], want[0].abs().sort()[0]) and close(x.cfloat() @ got[1], got[1] * got[0][:, None])

linalg.eigh.first:
  op: torch.linalg.eigh
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher]
  run: torch.linalg.eigh(x * eye + rest)
  compare: close(got[0], want[0]) and close(got[1] * got[0][:, None] @ got[1].mT, x * eye + rest)

linalg.eigh.first.grad:
  op: torch.linalg.eigh
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [backward]
  run: torch.linalg.eigh(x * eye + rest)
  compare: shape

linalg.eigvals.first:
  op: torch.linalg.eigvals
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.eigvals(x)
  compare: unordered

linalg.eigvals.first.grad:
  op: torch.linalg.eigvals
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [backward]
  run: torch.linalg.eigvals(x)
  compare: shape

linalg.eigvals.last:
  op: torch.linalg.eigvals
  inputs:
    x: {shape: [2, n, n]}
  run: torch.linalg.eigvals(x)
  compare: unordered

linalg.eigvals.last.grad:
  op: torch.linalg.eigvals
  inputs:
    x: {shape: [2, n, n]}
  modes: [backward]
  run: torch.linalg.eigvals(x)
  compare: shape

linalg.eigvalsh.first:
  op: torch.linalg.eigvalsh
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.eigvalsh(x * eye + rest)

linalg.householder_product.first:
  op: torch.linalg.householder_product
  inputs:
    x: {shape: [n, 3, 2], range: [-1, 1]}
    tau: {shape: [n, 2], range: [0, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.householder_product(x, tau)

linalg.inv.first:
  op: torch.linalg.inv
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.inv(x)

linalg.inv.last:
  op: torch.linalg.inv
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.inv(x)

linalg.inv_ex.first:
  op: torch.linalg.inv_ex
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.inv_ex(x)

linalg.inv_ex.last:
  op: torch.linalg.inv_ex
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.inv_ex(x)

linalg.ldl_factor.first:
  op: torch.linalg.ldl_factor
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher]
  run: torch.linalg.ldl_factor(x * eye + rest)

linalg.ldl_factor_ex.first:
  op: torch.linalg.ldl_factor_ex
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher]
  run: torch.linalg.ldl_factor_ex(x * eye + rest)

linalg.ldl_solve.first:
  op: torch.linalg.ldl_solve
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    pivots: {shape: [n, 3], dtype: int32, range: [3, 3]}
    y: {shape: [n, 3, 2]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.ldl_solve(x, pivots, y)

linalg.ldl_solve.other:
  op: torch.linalg.ldl_solve
  inputs:
    x: {shape: [3, 3, 3], range: [1, 2]}
    pivots: {shape: [3, 3], dtype: int32, range: [3, 3]}
    y: {shape: [3, 3, n]}
  run: torch.linalg.ldl_solve(x, pivots, y)

linalg.lstsq.first:
  op: torch.linalg.lstsq
  inputs:
    x: {shape: [n, 2]}
    y: {shape: [n, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.lstsq(x, y, driver='gels').solution

linalg.lstsq.other:
  op: torch.linalg.lstsq
  inputs:
    x: {shape: [3, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.lstsq(x, y, driver='gels').solution

linalg.lu.first:
  op: torch.linalg.lu
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.lu(x)

linalg.lu.last:
  op: torch.linalg.lu
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.lu(x)

linalg.lu_factor.first:
  op: torch.linalg.lu_factor
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.lu_factor(x)

linalg.lu_factor.last:
  op: torch.linalg.lu_factor
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.lu_factor(x)

linalg.lu_factor_ex.first:
  op: torch.linalg.lu_factor_ex
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.lu_factor_ex(x)

linalg.lu_factor_ex.last:
  op: torch.linalg.lu_factor_ex
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.lu_factor_ex(x)

linalg.lu_solve.first:
  op: torch.linalg.lu_solve
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    pivots: {shape: [n, 3], dtype: int32, range: [3, 3]}
    y: {shape: [n, 3, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.lu_solve(x, pivots, y)

linalg.lu_solve.other:
  op: torch.linalg.lu_solve
  inputs:
    x: {shape: [3, 3, 3], range: [1, 2]}
    pivots: {shape: [3, 3], dtype: int32, range: [3, 3]}
    y: {shape: [3, 3, n]}
  modes: [forward, backward]
  run: torch.linalg.lu_solve(x, pivots, y)

linalg.matrix_norm.first:
  op: torch.linalg.matrix_norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.matrix_norm(x)

linalg.matrix_norm.first.bf16:
  op: torch.linalg.matrix_norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.matrix_norm(x)

linalg.matrix_norm.last:
  op: torch.linalg.matrix_norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.matrix_norm(x)

linalg.matrix_power.first:
  op: torch.linalg.matrix_power
  inputs:
    x: {shape: [n, 3, 3], range: [-1, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.matrix_power(x, 3)

linalg.matrix_power.last:
  op: torch.linalg.matrix_power
  inputs:
    x: {shape: [2, n, n], range: [-1, 1]}
  modes: [forward, backward]
  run: torch.linalg.matrix_power(x, 3)

linalg.matrix_rank.first:
  op: torch.linalg.matrix_rank
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.matrix_rank(x)

linalg.matrix_rank.last:
  op: torch.linalg.matrix_rank
  inputs:
    x: {shape: [3, n]}
  run: torch.linalg.matrix_rank(x)

linalg.norm.along:
  op: torch.linalg.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.norm(x, dim=0)

linalg.norm.along.bf16:
  op: torch.linalg.norm
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.norm(x, dim=0)

linalg.norm.across:
  op: torch.linalg.norm
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.linalg.norm(x, dim=1)

linalg.norm.last_along:
  op: torch.linalg.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.norm(x, dim=1)

linalg.norm.last_across:
  op: torch.linalg.norm
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.norm(x, dim=0)

linalg.pinv.first:
  op: torch.linalg.pinv
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.pinv(x)

linalg.pinv.last:
  op: torch.linalg.pinv
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.pinv(x)

linalg.qr.first:
  op: torch.linalg.qr
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.qr(x)
  compare: close(got[1].abs(), want[1].abs()) and close(got[0] @ got[1], x)

linalg.qr.first.grad:
  op: torch.linalg.qr
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: torch.linalg.qr(x)
  compare: shape

linalg.qr.last:
  op: torch.linalg.qr
  inputs:
    x: {shape: [3, n]}
  run: torch.linalg.qr(x)
  compare: close(got[1].abs(), want[1].abs()) and close(got[0] @ got[1], x)

linalg.qr.last.grad:
  op: torch.linalg.qr
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: torch.linalg.qr(x)
  compare: shape

linalg.slogdet.first:
  op: torch.linalg.slogdet
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.slogdet(x)

linalg.slogdet.last:
  op: torch.linalg.slogdet
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.linalg.slogdet(x)

linalg.solve.first:
  op: torch.linalg.solve
  inputs:
    x: {shape: [n, 3, 3]}
    y: {shape: [n, 3, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.solve(x, y)

linalg.solve.last:
  op: torch.linalg.solve
  inputs:
    x: {shape: [2, n, n]}
    y: {shape: [2, n, 1]}
  modes: [forward, backward]
  run: torch.linalg.solve(x, y)

linalg.solve_ex.first:
  op: torch.linalg.solve_ex
  inputs:
    x: {shape: [n, 3, 3]}
    y: {shape: [n, 3, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.solve_ex(x, y)

linalg.solve_ex.last:
  op: torch.linalg.solve_ex
  inputs:
    x: {shape: [2, n, n]}
    y: {shape: [2, n, 1]}
  modes: [forward, backward]
  run: torch.linalg.solve_ex(x, y)

linalg.solve_triangular.first:
  op: torch.linalg.solve_triangular
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    y: {shape: [n, 3, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.solve_triangular(x, y, upper=True)

linalg.solve_triangular.last:
  op: torch.linalg.solve_triangular
  inputs:
    x: {shape: [2, n, n], range: [1, 2]}
    y: {shape: [2, n, 2]}
  modes: [forward, backward]
  run: torch.linalg.solve_triangular(x, y, upper=True)

linalg.svd.first:
  op: torch.linalg.svd
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.linalg.svd(x, full_matrices=False)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2], x)

linalg.svd.first.grad:
  op: torch.linalg.svd
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: torch.linalg.svd(x, full_matrices=False)
  compare: shape

linalg.svd.last:
  op: torch.linalg.svd
  inputs:
    x: {shape: [3, n]}
  run: torch.linalg.svd(x, full_matrices=False)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2], x)

linalg.svd.last.grad:
  op: torch.linalg.svd
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: torch.linalg.svd(x, full_matrices=False)
  compare: shape

linalg.svdvals.first:
  op: torch.linalg.svdvals
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.svdvals(x)

linalg.svdvals.last:
  op: torch.linalg.svdvals
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.svdvals(x)

linalg.tensorinv.first:
  op: torch.linalg.tensorinv
  inputs:
    x: {shape: [n, n, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.tensorinv(x, ind=1)

linalg.tensorsolve.first:
  op: torch.linalg.tensorsolve
  inputs:
    x: {shape: [n, n]}
    y: {shape: [n]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.tensorsolve(x, y)

linalg.vander.first:
  op: torch.linalg.vander
  inputs:
    x: {shape: [n, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.vander(x, N=3)

linalg.vander.first.int:
  op: torch.linalg.vander
  inputs:
    x: {shape: [n, 4]}
  dtypes: [int64]
  run: torch.linalg.vander(x, N=3)

linalg.vander.last:
  op: torch.linalg.vander
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.vander(x, N=3)

logdet.first:
  op: torch.logdet
  inputs:
    x: {shape: [n, 3, 3], range: [1, 2]}
    eye: {values: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], grad: false}
    rest: {values: [[0, 0.5, 0.25], [0.5, 2, 0.5], [0.25, 0.5, 4]], grad: false}
  modes: [forward, no_dispatcher, backward]
  run: torch.logdet(x * eye + rest)

lu.first:
  op: torch.lu
  inputs:
    x: {shape: [n, 3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.lu(x)

lu.last:
  op: torch.lu
  inputs:
    x: {shape: [2, n, n]}
  modes: [forward, backward]
  run: torch.lu(x)

lu_solve.first:
  op: torch.lu_solve
  inputs:
    y: {shape: [n, 3, 2]}
    x: {shape: [n, 3, 3], range: [1, 2]}
    pivots: {shape: [n, 3], dtype: int32, range: [3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.lu_solve(y, x, pivots)

lu_solve.last:
  op: torch.lu_solve
  inputs:
    y: {shape: [3, 3, n]}
    x: {shape: [3, 3, 3], range: [1, 2]}
    pivots: {shape: [3, 3], dtype: int32, range: [3, 3]}
  modes: [forward, backward]
  run: torch.lu_solve(y, x, pivots)

lu_unpack.first:
  op: torch.lu_unpack
  inputs:
    x: {shape: [n, 3, 3]}
    pivots: {shape: [n, 3], dtype: int32, range: [3, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.lu_unpack(x, pivots)

matrix_exp.first:
  op: torch.matrix_exp
  inputs:
    x: {shape: [n, 3, 3], range: [-0.5, 0.5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.matrix_exp(x)

matrix_exp.first.bf16:
  op: torch.matrix_exp
  inputs:
    x: {shape: [n, 3, 3], range: [-0.5, 0.5]}
  dtypes: [bfloat16]
  run: torch.matrix_exp(x)

matrix_exp.last:
  op: torch.matrix_exp
  inputs:
    x: {shape: [2, n, n], range: [-0.5, 0.5]}
  modes: [forward, backward]
  run: torch.matrix_exp(x)

ormqr.first:
  op: torch.ormqr
  inputs:
    x: {shape: [n, 3, 2], range: [-1, 1]}
    tau: {shape: [n, 2], range: [0, 1]}
    y: {shape: [n, 3, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ormqr(x, tau, y)

ormqr.other:
  op: torch.ormqr
  inputs:
    x: {shape: [3, 3, 2], range: [-1, 1]}
    tau: {shape: [3, 2], range: [0, 1]}
    y: {shape: [3, 3, n]}
  modes: [forward, backward]
  run: torch.ormqr(x, tau, y)

pca_lowrank.first:
  op: torch.pca_lowrank
  inputs:
    x: {shape: [n, 3]}
  modes: [forward, no_dispatcher]
  run: torch.pca_lowrank(x, q=3, center=False)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2].mT, x)

pca_lowrank.first.grad:
  op: torch.pca_lowrank
  inputs:
    x: {shape: [n, 3]}
  modes: [backward]
  run: torch.pca_lowrank(x, q=3, center=False)
  compare: shape

pinverse.first:
  op: torch.pinverse
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.pinverse(x)

pinverse.last:
  op: torch.pinverse
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.pinverse(x)

qr.first:
  op: torch.qr
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.qr(x)
  compare: close(got[1].abs(), want[1].abs()) and close(got[0] @ got[1], x)

qr.first.grad:
  op: torch.qr
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: torch.qr(x)
  compare: shape

qr.last:
  op: torch.qr
  inputs:
    x: {shape: [3, n]}
  run: torch.qr(x)
  compare: close(got[1].abs(), want[1].abs()) and close(got[0] @ got[1], x)

qr.last.grad:
  op: torch.qr
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: torch.qr(x)
  compare: shape

svd.first:
  op: torch.svd
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.svd(x)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2].mT, x)

svd.first.grad:
  op: torch.svd
  inputs:
    x: {shape: [n, 5]}
  modes: [backward]
  run: torch.svd(x)
  compare: shape

svd.last:
  op: torch.svd
  inputs:
    x: {shape: [3, n]}
  run: torch.svd(x)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2].mT, x)

svd.last.grad:
  op: torch.svd
  inputs:
    x: {shape: [3, n]}
  modes: [backward]
  run: torch.svd(x)
  compare: shape

svd_lowrank.first:
  op: torch.svd_lowrank
  inputs:
    x: {shape: [n, 3]}
  modes: [forward, no_dispatcher]
  run: torch.svd_lowrank(x, q=3)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2].mT, x)

svd_lowrank.first.grad:
  op: torch.svd_lowrank
  inputs:
    x: {shape: [n, 3]}
  modes: [backward]
  run: torch.svd_lowrank(x, q=3)
  compare: shape

triangular_solve.first:
  op: torch.triangular_solve
  inputs:
    y: {shape: [n, 3, 5]}
    x: {shape: [n, 3, 3], range: [1, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.triangular_solve(y, x).solution

triangular_solve.last:
  op: torch.triangular_solve
  inputs:
    y: {shape: [2, 3, n]}
    x: {shape: [2, 3, 3], range: [1, 2]}
  modes: [forward, backward]
  run: torch.triangular_solve(y, x).solution
