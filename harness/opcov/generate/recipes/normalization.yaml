F.normalize: $(x<a,b>, dim=DIM)
renorm: $(x<a,b>, 2, DIM, 1.5)
F.layer_norm:
  call: $(x<a,b>, (@b,), weight<b>, bias<b>)
native_layer_norm: $(x<a,b>, (@b,), weight<b>, bias<b>, 1e-05)
F.rms_norm: $(x<a,b>, (@b,), weight<b>)
F.group_norm: $(x<a,4,b>, 2, weight<4>, bias<4>)
F.instance_norm: $(x<a,2,b>, weight=weight<2>, bias=bias<2>)
F.local_response_norm: $(x<a,3,b>, 2, alpha=0.5)
F.batch_norm:
  call: $(x<a,2,b>, mean<2 const>, var<2 0.5..2 const>, weight<2>, bias<2>, training=True)
  forms:
    eval: $(x<a,2,b>, mean<2 const>, var<2 0.5..2 const>, weight<2>, bias<2>)
    untracked: $(x<a,2,b>, None, None, weight<2>, bias<2>, training=True)
# What these return beside the output is scratch for their backward, and differs by backend.
native_batch_norm _native_batch_norm_legit: $(x<a,2,b>, weight<2>, bias<2>, mean<2 const>, var<2 0.5..2 const>, True, 0.1, 1e-05)[0]
_batch_norm_with_update: $(x<a,2,b>, weight<2>, bias<2>, mean<2 const>, var<2 0.5..2 const>, 0.1, 1e-05)[0]
