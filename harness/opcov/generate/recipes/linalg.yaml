linalg.det linalg.slogdet linalg.inv linalg.inv_ex linalg.cond linalg.lu linalg.lu_factor linalg.lu_factor_ex lu: $(x<c,a,a>)
matrix_exp: $(x<c,a,a -0.5..0.5>)
linalg.matrix_power: $(x<c,a,a -1..1>, 3)
linalg.solve linalg.solve_ex: $(x<c,a,a>, y<c,a,1>)
linalg.pinv pinverse linalg.svdvals linalg.matrix_rank linalg.matrix_norm: $(x<a,b>)
linalg.norm: $(x<a,b>, dim=DIM)
linalg.vander: $(x<a,d>, N=3)
linalg.lstsq: $(x<a,2>, y<a,c>, driver="gels").solution
linalg.tensorinv: $(x<a,a,1>, ind=1)
linalg.tensorsolve: $(x<a,a>, y<a>)
linalg.householder_product: $(x<a,3,2 -1..1>, tau<a,2 0..1>)
ormqr: $(x<a,3,2 -1..1>, tau<a,2 0..1>, y<a,3,c>)
linalg.solve_triangular: $(x<c,a,a 1..2>, y<c,a,2>, upper=True)
triangular_solve: $(y<c,a,b>, x<c,a,a 1..2>).solution
cholesky_solve: $(y<a,3,c>, x<a,3,3 1..2>)
cholesky_inverse: $(x<a,3,3 1..2>)
lu_unpack: $(x<a,3,3>, pivots<a,3 int32 3..3>)
lu_solve: $(y<a,3,c>, x<a,3,3 1..2>, pivots<a,3 int32 3..3>)
linalg.lu_solve linalg.ldl_solve: $(x<a,3,3 1..2>, pivots<a,3 int32 3..3>, y<a,3,c>)
# No range makes a matrix symmetric and positive definite, so only its diagonal is random.
cholesky linalg.cholesky linalg.cholesky_ex logdet linalg.eigvalsh linalg.ldl_factor linalg.ldl_factor_ex: &definite $(x<a,3,3 1..2> * eye<[[1,0,0],[0,1,0],[0,0,1]] const> + rest<[[0,0.5,0.25],[0.5,2,0.5],[0.25,0.5,4]] const>)
linalg.eigh:
  call: *definite
  compare: close(got[0], want[0]) and close(got[1] * got[0][:, None] @ got[1].mT, x * eye + rest)
linalg.eigvals:
  call: $(x<c,a,a>)
  compare: unordered
linalg.eig:
  call: $(x<c,a,a>)
  compare: close(got[0].abs().sort()[0], want[0].abs().sort()[0]) and close(x.cfloat() @ got[1], got[1] * got[0][:, None])
qr linalg.qr:
  call: $(x<a,b>)
  compare: close(got[1].abs(), want[1].abs()) and close(got[0] @ got[1], x)
geqrf:
  call: $(x<a,b>)
  compare: close(torch.linalg.householder_product(got[0][:, :len(got[1])], got[1]) @ got[0][:len(got[1])].triu(), x)
svd:
  call: $(x<a,b>)
  compare: &factors close(got[1], want[1]) and close(got[0] * got[1] @ got[2].mT, x)
svd_lowrank:
  call: $(x<a,3>, q=3)
  compare: *factors
pca_lowrank:
  call: $(x<a,3>, q=3, center=False)
  compare: *factors
linalg.svd:
  call: $(x<a,b>, full_matrices=False)
  compare: close(got[1], want[1]) and close(got[0] * got[1] @ got[2], x)
