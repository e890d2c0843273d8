mm: $(x<a,b>, y<b,c>)
matmul:
  call: $(x<a,b>, y<b,c>)
  forms:
    batch: $(x<n,2,3>, y<n,3,2>)
    broadcast: $(x<n,2,3>, y<3,2>)
    vector: $(x<a,b>, y<b>)
__rmatmul__: $(x<a,b>, y<c,a>)
bmm: $(x<a,2,b>, y<a,b,c>)
addmm:
  call: x<a,b>; $(bias<c>, x, y<b,c>)
  forms: {scaled: "$(z<n,2>, x<n,3>, y<3,2>, beta=0.5, alpha=2)"}
addmv: x<a,b>; $(z<a>, x, y<b>)
addbmm: x<a,2,b>; $(z<2,c>, x, y<a,b,c>)
baddbmm: x<a,2,b>; $(z<a,2,c>, x, y<a,b,c>)
addr: $(z<a,b>, x<a>, y<b>)
mv dot vdot outer inner:
tensordot: $(x<a,b>, y<b,c>, dims=1)
einsum:
  call: $("ij,jk->ik", x<a,b>, y<b,c>)
  forms: {batch: '$("bi,bi->b", x<n,3>, y<n,3>)'}
cross linalg.cross: $(x<a,3>, y<a,3>, dim=1)
linalg.vecdot: $(x<a,b>, y<a,b>, dim=DIM)
linalg.multi_dot: $([x<a,b>, y<b,2>, z<2,c>])
F.linear: $(x<a,b>, weight<c,b>, bias<c>)
F.bilinear: $(x<a,b>, y<a,3>, weight<2,b,3>, bias<2>)
F.scaled_dot_product_attention:
  call: $(query<a,2,3,d>, key<a,2,3,d>, value<a,2,3,d>)
  forms:
    tokens: $(query<1,2,n,4>, key<1,2,n,4>, value<1,2,n,4>)
    keys: $(query<1,2,3,4>, key<1,2,n,4>, value<1,2,n,4>)
F.multi_head_attention_forward: $(x<a,2,4 -1..1>, x, x, 4, 2, w_in<12,4 -1..1>, b_in<12>, None, None, False, 0.0, w_out<4,4 -1..1>, b_out<4>)
_scaled_mm:
  left_out: takes float8, which specs cannot make
_flash_attention_forward _efficient_attention_forward:
  left_out: CUDA only
