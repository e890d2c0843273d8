add sub:
  forms:
    scalar: $(x<n,5>, 3)
    alpha: $(x<n,5>, y<n,5>, alpha=2)
    second: $(x<5>, y<n,5>)
    outer: $(x<n,1>, y<1,m>)
mul eq ne ge gt le lt rsub copysign clamp_min clamp_max:
  forms:
    scalar: $(x<n,5>, 1)
    second: $(x<5>, y<n,5>)
div:
  call: $(x<a,b>, y<a,b 0.5..2>)
  forms:
    scalar: $(x<n,5>, 3)
    floor: $(x<n,5>, y<n,5 0.5..2>, rounding_mode="floor")
    trunc: $(x<n,5>, y<n,5 0.5..2>, rounding_mode="trunc")
true_divide floor_divide fmod remainder:
  call: $(x<a,b>, y<a,b 0.5..2>)
  forms: {scalar: "$(x<n,5>, 0.75)"}
__rdiv__ __rmod__: $(x<a,b 0.5..2>, y<a,b>)
pow float_power:
  call: $(x<a,b 0.5..2>, y<a,b>)
  forms:
    scalar: $(x<n,5>, 3)
    scalar_base: $(2, x<n,5>)
__rpow__ xlogy: $(x<a,b>, y<a,b 0.5..2>)
igamma igammac: $(x<a,b 0.5..3 const>, y<a,b 0.5..3>)
polar: $(x<a,b 0.5..2>, y<a,b>)
ldexp: $(x<a,b>, y<a,b int32 0..4>)
bitwise_and bitwise_or bitwise_xor bitwise_left_shift bitwise_right_shift:
  forms: {scalar: "$(x<n,5>, 3)"}
logical_and logical_or logical_xor:
  logical: true
logaddexp2: $(x<a,b>, y<a,b>)
addcmul: $(x<a,b>, y<a,b>, z<a,b>, value=2)
addcdiv: $(x<a,b>, y<a,b>, z<a,b 0.5..2>, value=2)
lerp:
  call: $(x<a,b>, y<a,b>, weight<a,b 0..1>)
  forms: {scalar: "$(x<n,5>, y<n,5>, 0.25)"}
clamp:
  call: $(x<a,b>, -1, 3)
  forms: {tensors: "$(x<a,b>, low<a,b -2..0>, high<a,b 0..2>)"}
where:
  call: $(mask<a,b bool>, x<a,b>, y<a,b>)
  forms: {scalar: "$(mask<n,5 bool>, x<n,5>, 0.5)"}
