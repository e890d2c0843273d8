F.relu F.elu F.celu F.selu F.silu F.logsigmoid F.mish F.softsign F.tanhshrink F.softshrink F.hardshrink F.hardtanh F.softplus F.leaky_relu: $(x<a,b>)
F.relu6 F.hardsigmoid F.hardswish: $(x<a,b -8..8>)
F.gelu:
  call: $(x<a,b>)
  forms: {tanh: '$(x<n,5>, approximate="tanh")'}
F.prelu: $(x<a,2,b>, weight<2>)
F.threshold: $(x<a,b>, 1, 7)
F.glu: $(x<a,4,b>, 1)
softmax log_softmax F.softmin _safe_softmax: $(x<a,b>, DIM)
_softmax_backward_data: $(grad<a,b>, output<a,b 0..1>, DIM, dtype)
