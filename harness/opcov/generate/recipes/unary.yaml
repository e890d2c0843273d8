digamma lgamma reciprocal: $(x<a,b 0.25..3>)
tan: $(x<a,b -1.3..1.3>)
polygamma: $(2, x<a,b 0.5..3>)
mvlgamma: $(x<a,b 2..5>, 3)
round:
  forms: {decimals: "$(x<n,5>, decimals=1)"}
# A negative number has no defined value as a uint8.
byte: $(x<a,b 0..200>)
fill: $(x<a,b>, 3)
real angle conj conj_physical:
  forms: {complex: "$(x<n,5 complex64>)"}
logical_not:
  logical: true
chalf:
  left_out: XLA has no complex32, and results in it cannot be compared
jiterator_unary jiterator_binary jiterator_binary_return_by_ref jiterator_2inputs_2outputs jiterator_4inputs_with_extra_args:
  left_out: CUDA only
