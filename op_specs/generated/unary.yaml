# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 20841ab06a18

abs.first:
  op: torch.abs
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.abs(x)

abs.first.bf16:
  op: torch.abs
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.abs(x)

abs.first.int:
  op: torch.abs
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.abs(x)

abs_.first:
  op: torch.Tensor.abs_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.abs_()

abs.last:
  op: torch.abs
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.abs(x)

abs_.last:
  op: torch.Tensor.abs_
  inputs:
    x: {shape: [3, n]}
  run: x.abs_()

acos.first:
  op: torch.acos
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.acos(x)

acos.first.bf16:
  op: torch.acos
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  dtypes: [bfloat16]
  run: torch.acos(x)

acos.first.int:
  op: torch.acos
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
  dtypes: [int64]
  run: torch.acos(x)

acos_.first:
  op: torch.Tensor.acos_
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher]
  run: x.acos_()

acos.last:
  op: torch.acos
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  modes: [forward, backward]
  run: torch.acos(x)

acos_.last:
  op: torch.Tensor.acos_
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  run: x.acos_()

acosh.first:
  op: torch.acosh
  inputs:
    x: {shape: [n, 5], range: [1.25, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.acosh(x)

acosh.first.bf16:
  op: torch.acosh
  inputs:
    x: {shape: [n, 5], range: [1.25, 4]}
  dtypes: [bfloat16]
  run: torch.acosh(x)

acosh.first.int:
  op: torch.acosh
  inputs:
    x: {shape: [n, 5], range: [1.25, 4]}
  dtypes: [int64]
  run: torch.acosh(x)

acosh_.first:
  op: torch.Tensor.acosh_
  inputs:
    x: {shape: [n, 5], range: [1.25, 4]}
  modes: [forward, no_dispatcher]
  run: x.acosh_()

acosh.last:
  op: torch.acosh
  inputs:
    x: {shape: [3, n], range: [1.25, 4]}
  modes: [forward, backward]
  run: torch.acosh(x)

acosh_.last:
  op: torch.Tensor.acosh_
  inputs:
    x: {shape: [3, n], range: [1.25, 4]}
  run: x.acosh_()

angle.first:
  op: torch.angle
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.angle(x)

angle.first.bf16:
  op: torch.angle
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.angle(x)

angle.first.int:
  op: torch.angle
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.angle(x)

angle.last:
  op: torch.angle
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.angle(x)

angle.complex:
  op: torch.angle
  inputs:
    x: {shape: [n, 5], dtype: complex64}
  modes: [forward, backward]
  run: torch.angle(x)

asin.first:
  op: torch.asin
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.asin(x)

asin.first.bf16:
  op: torch.asin
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  dtypes: [bfloat16]
  run: torch.asin(x)

asin.first.int:
  op: torch.asin
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
  dtypes: [int64]
  run: torch.asin(x)

asin_.first:
  op: torch.Tensor.asin_
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher]
  run: x.asin_()

asin.last:
  op: torch.asin
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  modes: [forward, backward]
  run: torch.asin(x)

asin_.last:
  op: torch.Tensor.asin_
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  run: x.asin_()

asinh.first:
  op: torch.asinh
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.asinh(x)

asinh.first.bf16:
  op: torch.asinh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.asinh(x)

asinh.first.int:
  op: torch.asinh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.asinh(x)

asinh_.first:
  op: torch.Tensor.asinh_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.asinh_()

asinh.last:
  op: torch.asinh
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.asinh(x)

asinh_.last:
  op: torch.Tensor.asinh_
  inputs:
    x: {shape: [3, n]}
  run: x.asinh_()

atan.first:
  op: torch.atan
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atan(x)

atan.first.bf16:
  op: torch.atan
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.atan(x)

atan.first.int:
  op: torch.atan
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.atan(x)

atan_.first:
  op: torch.Tensor.atan_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.atan_()

atan.last:
  op: torch.atan
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.atan(x)

atan_.last:
  op: torch.Tensor.atan_
  inputs:
    x: {shape: [3, n]}
  run: x.atan_()

atanh.first:
  op: torch.atanh
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atanh(x)

atanh.first.bf16:
  op: torch.atanh
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  dtypes: [bfloat16]
  run: torch.atanh(x)

atanh.first.int:
  op: torch.atanh
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
  dtypes: [int64]
  run: torch.atanh(x)

atanh_.first:
  op: torch.Tensor.atanh_
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher]
  run: x.atanh_()

atanh.last:
  op: torch.atanh
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  modes: [forward, backward]
  run: torch.atanh(x)

atanh_.last:
  op: torch.Tensor.atanh_
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  run: x.atanh_()

bfloat16.first:
  op: torch.Tensor.bfloat16
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.bfloat16()

bfloat16.first.bf16:
  op: torch.Tensor.bfloat16
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.bfloat16()

bfloat16.first.int:
  op: torch.Tensor.bfloat16
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.bfloat16()

bfloat16.last:
  op: torch.Tensor.bfloat16
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.bfloat16()

bitwise_not.first:
  op: torch.bitwise_not
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_not(x)

bitwise_not_.first:
  op: torch.Tensor.bitwise_not_
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_not_()

bitwise_not.last:
  op: torch.bitwise_not
  inputs:
    x: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_not(x)

bitwise_not_.last:
  op: torch.Tensor.bitwise_not_
  inputs:
    x: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_not_()

bool.first:
  op: torch.Tensor.bool
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.bool()

bool.first.bf16:
  op: torch.Tensor.bool
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.bool()

bool.first.int:
  op: torch.Tensor.bool
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.bool()

bool.last:
  op: torch.Tensor.bool
  inputs:
    x: {shape: [3, n]}
  run: x.bool()

byte.first:
  op: torch.Tensor.byte
  inputs:
    x: {shape: [n, 5], range: [0, 200]}
  modes: [forward, no_dispatcher]
  run: x.byte()

byte.first.bf16:
  op: torch.Tensor.byte
  inputs:
    x: {shape: [n, 5], range: [0, 200]}
  dtypes: [bfloat16]
  run: x.byte()

byte.first.int:
  op: torch.Tensor.byte
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.byte()

byte.last:
  op: torch.Tensor.byte
  inputs:
    x: {shape: [3, n], range: [0, 200]}
  run: x.byte()

cdouble.first:
  op: torch.Tensor.cdouble
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.cdouble()

cdouble.first.bf16:
  op: torch.Tensor.cdouble
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.cdouble()

cdouble.first.int:
  op: torch.Tensor.cdouble
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.cdouble()

cdouble.last:
  op: torch.Tensor.cdouble
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.cdouble()

ceil.first:
  op: torch.ceil
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ceil(x)

ceil.first.bf16:
  op: torch.ceil
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ceil(x)

ceil.first.int:
  op: torch.ceil
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ceil(x)

ceil_.first:
  op: torch.Tensor.ceil_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.ceil_()

ceil.last:
  op: torch.ceil
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.ceil(x)

ceil_.last:
  op: torch.Tensor.ceil_
  inputs:
    x: {shape: [3, n]}
  run: x.ceil_()

cfloat.first:
  op: torch.Tensor.cfloat
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.cfloat()

cfloat.first.bf16:
  op: torch.Tensor.cfloat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.cfloat()

cfloat.first.int:
  op: torch.Tensor.cfloat
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.cfloat()

cfloat.last:
  op: torch.Tensor.cfloat
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.cfloat()

char.first:
  op: torch.Tensor.char
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.char()

char.first.bf16:
  op: torch.Tensor.char
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.char()

char.first.int:
  op: torch.Tensor.char
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.char()

char.last:
  op: torch.Tensor.char
  inputs:
    x: {shape: [3, n]}
  run: x.char()

conj.first:
  op: torch.conj
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.conj(x)

conj.first.bf16:
  op: torch.conj
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.conj(x)

conj.first.int:
  op: torch.conj
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.conj(x)

conj.last:
  op: torch.conj
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.conj(x)

conj.complex:
  op: torch.conj
  inputs:
    x: {shape: [n, 5], dtype: complex64}
  modes: [forward, backward]
  run: torch.conj(x)

conj_physical.first:
  op: torch.conj_physical
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.conj_physical(x)

conj_physical.first.bf16:
  op: torch.conj_physical
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.conj_physical(x)

conj_physical.first.int:
  op: torch.conj_physical
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.conj_physical(x)

conj_physical_.first:
  op: torch.Tensor.conj_physical_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.conj_physical_()

conj_physical.last:
  op: torch.conj_physical
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.conj_physical(x)

conj_physical_.last:
  op: torch.Tensor.conj_physical_
  inputs:
    x: {shape: [3, n]}
  run: x.conj_physical_()

conj_physical.complex:
  op: torch.conj_physical
  inputs:
    x: {shape: [n, 5], dtype: complex64}
  modes: [forward, backward]
  run: torch.conj_physical(x)

cos.first:
  op: torch.cos
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cos(x)

cos.first.bf16:
  op: torch.cos
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cos(x)

cos.first.int:
  op: torch.cos
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cos(x)

cos_.first:
  op: torch.Tensor.cos_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.cos_()

cos.last:
  op: torch.cos
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cos(x)

cos_.last:
  op: torch.Tensor.cos_
  inputs:
    x: {shape: [3, n]}
  run: x.cos_()

cosh.first:
  op: torch.cosh
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cosh(x)

cosh.first.bf16:
  op: torch.cosh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.cosh(x)

cosh.first.int:
  op: torch.cosh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.cosh(x)

cosh_.first:
  op: torch.Tensor.cosh_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.cosh_()

cosh.last:
  op: torch.cosh
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.cosh(x)

cosh_.last:
  op: torch.Tensor.cosh_
  inputs:
    x: {shape: [3, n]}
  run: x.cosh_()

deg2rad.first:
  op: torch.deg2rad
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.deg2rad(x)

deg2rad.first.bf16:
  op: torch.deg2rad
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.deg2rad(x)

deg2rad.first.int:
  op: torch.deg2rad
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.deg2rad(x)

deg2rad_.first:
  op: torch.Tensor.deg2rad_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.deg2rad_()

deg2rad.last:
  op: torch.deg2rad
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.deg2rad(x)

deg2rad_.last:
  op: torch.Tensor.deg2rad_
  inputs:
    x: {shape: [3, n]}
  run: x.deg2rad_()

digamma.first:
  op: torch.digamma
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.digamma(x)

digamma.first.bf16:
  op: torch.digamma
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.digamma(x)

digamma.first.int:
  op: torch.digamma
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.digamma(x)

digamma_.first:
  op: torch.Tensor.digamma_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.digamma_()

digamma.last:
  op: torch.digamma
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.digamma(x)

digamma_.last:
  op: torch.Tensor.digamma_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.digamma_()

double.first:
  op: torch.Tensor.double
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.double()

double.first.bf16:
  op: torch.Tensor.double
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.double()

double.first.int:
  op: torch.Tensor.double
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.double()

double.last:
  op: torch.Tensor.double
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.double()

erf.first:
  op: torch.erf
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.erf(x)

erf.first.bf16:
  op: torch.erf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.erf(x)

erf.first.int:
  op: torch.erf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.erf(x)

erf_.first:
  op: torch.Tensor.erf_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.erf_()

erf.last:
  op: torch.erf
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.erf(x)

erf_.last:
  op: torch.Tensor.erf_
  inputs:
    x: {shape: [3, n]}
  run: x.erf_()

erfc.first:
  op: torch.erfc
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.erfc(x)

erfc.first.bf16:
  op: torch.erfc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.erfc(x)

erfc.first.int:
  op: torch.erfc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.erfc(x)

erfc_.first:
  op: torch.Tensor.erfc_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.erfc_()

erfc.last:
  op: torch.erfc
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.erfc(x)

erfc_.last:
  op: torch.Tensor.erfc_
  inputs:
    x: {shape: [3, n]}
  run: x.erfc_()

erfinv.first:
  op: torch.erfinv
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.erfinv(x)

erfinv.first.bf16:
  op: torch.erfinv
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  dtypes: [bfloat16]
  run: torch.erfinv(x)

erfinv.first.int:
  op: torch.erfinv
  inputs:
    x: {shape: [n, 5], range: [-1, 2]}
  dtypes: [int64]
  run: torch.erfinv(x)

erfinv_.first:
  op: torch.Tensor.erfinv_
  inputs:
    x: {shape: [n, 5], range: [-0.9, 0.9]}
  modes: [forward, no_dispatcher]
  run: x.erfinv_()

erfinv.last:
  op: torch.erfinv
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  modes: [forward, backward]
  run: torch.erfinv(x)

erfinv_.last:
  op: torch.Tensor.erfinv_
  inputs:
    x: {shape: [3, n], range: [-0.9, 0.9]}
  run: x.erfinv_()

exp.first:
  op: torch.exp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.exp(x)

exp.first.bf16:
  op: torch.exp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.exp(x)

exp.first.int:
  op: torch.exp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.exp(x)

exp_.first:
  op: torch.Tensor.exp_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.exp_()

exp.last:
  op: torch.exp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.exp(x)

exp_.last:
  op: torch.Tensor.exp_
  inputs:
    x: {shape: [3, n]}
  run: x.exp_()

exp2.first:
  op: torch.exp2
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.exp2(x)

exp2.first.bf16:
  op: torch.exp2
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.exp2(x)

exp2.first.int:
  op: torch.exp2
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.exp2(x)

exp2_.first:
  op: torch.Tensor.exp2_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.exp2_()

exp2.last:
  op: torch.exp2
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.exp2(x)

exp2_.last:
  op: torch.Tensor.exp2_
  inputs:
    x: {shape: [3, n]}
  run: x.exp2_()

expm1.first:
  op: torch.expm1
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.expm1(x)

expm1.first.bf16:
  op: torch.expm1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.expm1(x)

expm1.first.int:
  op: torch.expm1
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.expm1(x)

expm1_.first:
  op: torch.Tensor.expm1_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.expm1_()

expm1.last:
  op: torch.expm1
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.expm1(x)

expm1_.last:
  op: torch.Tensor.expm1_
  inputs:
    x: {shape: [3, n]}
  run: x.expm1_()

fill.first:
  op: torch.fill
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fill(x, 3)

fill.first.bf16:
  op: torch.fill
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fill(x, 3)

fill.first.int:
  op: torch.fill
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fill(x, 3)

fill_.first:
  op: torch.Tensor.fill_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.fill_(3)

fill.last:
  op: torch.fill
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fill(x, 3)

fill_.last:
  op: torch.Tensor.fill_
  inputs:
    x: {shape: [3, n]}
  run: x.fill_(3)

float.first:
  op: torch.Tensor.float
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.float()

float.first.bf16:
  op: torch.Tensor.float
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.float()

float.first.int:
  op: torch.Tensor.float
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.float()

float.last:
  op: torch.Tensor.float
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.float()

floor.first:
  op: torch.floor
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.floor(x)

floor.first.bf16:
  op: torch.floor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.floor(x)

floor.first.int:
  op: torch.floor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.floor(x)

floor_.first:
  op: torch.Tensor.floor_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.floor_()

floor.last:
  op: torch.floor
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.floor(x)

floor_.last:
  op: torch.Tensor.floor_
  inputs:
    x: {shape: [3, n]}
  run: x.floor_()

frac.first:
  op: torch.frac
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.frac(x)

frac.first.bf16:
  op: torch.frac
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.frac(x)

frac_.first:
  op: torch.Tensor.frac_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.frac_()

frac.last:
  op: torch.frac
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.frac(x)

frac_.last:
  op: torch.Tensor.frac_
  inputs:
    x: {shape: [3, n]}
  run: x.frac_()

frexp.first:
  op: torch.frexp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.frexp(x)

frexp.first.bf16:
  op: torch.frexp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.frexp(x)

frexp.last:
  op: torch.frexp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.frexp(x)

half.first:
  op: torch.Tensor.half
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.half()

half.first.bf16:
  op: torch.Tensor.half
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.half()

half.first.int:
  op: torch.Tensor.half
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.half()

half.last:
  op: torch.Tensor.half
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: x.half()

i0.first:
  op: torch.i0
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.i0(x)

i0.first.bf16:
  op: torch.i0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.i0(x)

i0.first.int:
  op: torch.i0
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.i0(x)

i0_.first:
  op: torch.Tensor.i0_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.i0_()

i0.last:
  op: torch.i0
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.i0(x)

i0_.last:
  op: torch.Tensor.i0_
  inputs:
    x: {shape: [3, n]}
  run: x.i0_()

imag.first:
  op: torch.imag
  inputs:
    x: {shape: [n, 5]}
  dtypes: [complex64]
  modes: [forward, no_dispatcher, backward]
  run: torch.imag(x)

imag.last:
  op: torch.imag
  inputs:
    x: {shape: [3, n]}
  dtypes: [complex64]
  modes: [forward, backward]
  run: torch.imag(x)

int.first:
  op: torch.Tensor.int
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.int()

int.first.bf16:
  op: torch.Tensor.int
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.int()

int.first.int:
  op: torch.Tensor.int
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.int()

int.last:
  op: torch.Tensor.int
  inputs:
    x: {shape: [3, n]}
  run: x.int()

isfinite.first:
  op: torch.isfinite
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isfinite(x)

isfinite.first.bf16:
  op: torch.isfinite
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isfinite(x)

isfinite.first.int:
  op: torch.isfinite
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isfinite(x)

isfinite.last:
  op: torch.isfinite
  inputs:
    x: {shape: [3, n]}
  run: torch.isfinite(x)

isinf.first:
  op: torch.isinf
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isinf(x)

isinf.first.bf16:
  op: torch.isinf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isinf(x)

isinf.first.int:
  op: torch.isinf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isinf(x)

isinf.last:
  op: torch.isinf
  inputs:
    x: {shape: [3, n]}
  run: torch.isinf(x)

isnan.first:
  op: torch.isnan
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isnan(x)

isnan.first.bf16:
  op: torch.isnan
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isnan(x)

isnan.first.int:
  op: torch.isnan
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isnan(x)

isnan.last:
  op: torch.isnan
  inputs:
    x: {shape: [3, n]}
  run: torch.isnan(x)

isneginf.first:
  op: torch.isneginf
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isneginf(x)

isneginf.first.bf16:
  op: torch.isneginf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isneginf(x)

isneginf.first.int:
  op: torch.isneginf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isneginf(x)

isneginf.last:
  op: torch.isneginf
  inputs:
    x: {shape: [3, n]}
  run: torch.isneginf(x)

isposinf.first:
  op: torch.isposinf
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isposinf(x)

isposinf.first.bf16:
  op: torch.isposinf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isposinf(x)

isposinf.first.int:
  op: torch.isposinf
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isposinf(x)

isposinf.last:
  op: torch.isposinf
  inputs:
    x: {shape: [3, n]}
  run: torch.isposinf(x)

isreal.first:
  op: torch.isreal
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isreal(x)

isreal.first.bf16:
  op: torch.isreal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isreal(x)

isreal.first.int:
  op: torch.isreal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isreal(x)

isreal.last:
  op: torch.isreal
  inputs:
    x: {shape: [3, n]}
  run: torch.isreal(x)

lgamma.first:
  op: torch.lgamma
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.lgamma(x)

lgamma.first.bf16:
  op: torch.lgamma
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.lgamma(x)

lgamma.first.int:
  op: torch.lgamma
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.lgamma(x)

lgamma_.first:
  op: torch.Tensor.lgamma_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.lgamma_()

lgamma.last:
  op: torch.lgamma
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.lgamma(x)

lgamma_.last:
  op: torch.Tensor.lgamma_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.lgamma_()

log.first:
  op: torch.log
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.log(x)

log.first.bf16:
  op: torch.log
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.log(x)

log.first.int:
  op: torch.log
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.log(x)

log_.first:
  op: torch.Tensor.log_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.log_()

log.last:
  op: torch.log
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.log(x)

log_.last:
  op: torch.Tensor.log_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.log_()

log10.first:
  op: torch.log10
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.log10(x)

log10.first.bf16:
  op: torch.log10
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.log10(x)

log10.first.int:
  op: torch.log10
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.log10(x)

log10_.first:
  op: torch.Tensor.log10_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.log10_()

log10.last:
  op: torch.log10
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.log10(x)

log10_.last:
  op: torch.Tensor.log10_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.log10_()

log1p.first:
  op: torch.log1p
  inputs:
    x: {shape: [n, 5], range: [-0.75, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.log1p(x)

log1p.first.bf16:
  op: torch.log1p
  inputs:
    x: {shape: [n, 5], range: [-0.75, 2]}
  dtypes: [bfloat16]
  run: torch.log1p(x)

log1p.first.int:
  op: torch.log1p
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.log1p(x)

log1p_.first:
  op: torch.Tensor.log1p_
  inputs:
    x: {shape: [n, 5], range: [-0.75, 2]}
  modes: [forward, no_dispatcher]
  run: x.log1p_()

log1p.last:
  op: torch.log1p
  inputs:
    x: {shape: [3, n], range: [-0.75, 2]}
  modes: [forward, backward]
  run: torch.log1p(x)

log1p_.last:
  op: torch.Tensor.log1p_
  inputs:
    x: {shape: [3, n], range: [-0.75, 2]}
  run: x.log1p_()

log2.first:
  op: torch.log2
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.log2(x)

log2.first.bf16:
  op: torch.log2
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.log2(x)

log2.first.int:
  op: torch.log2
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.log2(x)

log2_.first:
  op: torch.Tensor.log2_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.log2_()

log2.last:
  op: torch.log2
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.log2(x)

log2_.last:
  op: torch.Tensor.log2_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.log2_()

logical_not.first:
  op: torch.logical_not
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.logical_not(x)

logical_not.first.bf16:
  op: torch.logical_not
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logical_not(x)

logical_not.first.bool:
  op: torch.logical_not
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.logical_not(x)

logical_not_.first:
  op: torch.Tensor.logical_not_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.logical_not_()

logical_not.last:
  op: torch.logical_not
  inputs:
    x: {shape: [3, n]}
  run: torch.logical_not(x)

logical_not_.last:
  op: torch.Tensor.logical_not_
  inputs:
    x: {shape: [3, n]}
  run: x.logical_not_()

logit.first:
  op: torch.logit
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, no_dispatcher, backward]
  run: torch.logit(x)

logit.first.bf16:
  op: torch.logit
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  dtypes: [bfloat16]
  run: torch.logit(x)

logit_.first:
  op: torch.Tensor.logit_
  inputs:
    x: {shape: [n, 5], range: [0.1, 0.9]}
  modes: [forward, no_dispatcher]
  run: x.logit_()

logit.last:
  op: torch.logit
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
  modes: [forward, backward]
  run: torch.logit(x)

logit_.last:
  op: torch.Tensor.logit_
  inputs:
    x: {shape: [3, n], range: [0.1, 0.9]}
  run: x.logit_()

long.first:
  op: torch.Tensor.long
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.long()

long.first.bf16:
  op: torch.Tensor.long
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.long()

long.first.int:
  op: torch.Tensor.long
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.long()

long.last:
  op: torch.Tensor.long
  inputs:
    x: {shape: [3, n]}
  run: x.long()

mvlgamma.first:
  op: torch.mvlgamma
  inputs:
    x: {shape: [n, 5], range: [2, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mvlgamma(x, 3)

mvlgamma.first.bf16:
  op: torch.mvlgamma
  inputs:
    x: {shape: [n, 5], range: [2, 5]}
  dtypes: [bfloat16]
  run: torch.mvlgamma(x, 3)

mvlgamma.first.int:
  op: torch.mvlgamma
  inputs:
    x: {shape: [n, 5], range: [2, 5]}
  dtypes: [int64]
  run: torch.mvlgamma(x, 3)

mvlgamma_.first:
  op: torch.Tensor.mvlgamma_
  inputs:
    x: {shape: [n, 5], range: [2, 5]}
  modes: [forward, no_dispatcher]
  run: x.mvlgamma_(3)

mvlgamma.last:
  op: torch.mvlgamma
  inputs:
    x: {shape: [3, n], range: [2, 5]}
  modes: [forward, backward]
  run: torch.mvlgamma(x, 3)

mvlgamma_.last:
  op: torch.Tensor.mvlgamma_
  inputs:
    x: {shape: [3, n], range: [2, 5]}
  run: x.mvlgamma_(3)

nan_to_num.first:
  op: torch.nan_to_num
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.nan_to_num(x)

nan_to_num.first.bf16:
  op: torch.nan_to_num
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nan_to_num(x)

nan_to_num.first.int:
  op: torch.nan_to_num
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.nan_to_num(x)

nan_to_num_.first:
  op: torch.Tensor.nan_to_num_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.nan_to_num_()

nan_to_num.last:
  op: torch.nan_to_num
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.nan_to_num(x)

nan_to_num_.last:
  op: torch.Tensor.nan_to_num_
  inputs:
    x: {shape: [3, n]}
  run: x.nan_to_num_()

neg.first:
  op: torch.neg
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.neg(x)

neg.first.bf16:
  op: torch.neg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.neg(x)

neg.first.int:
  op: torch.neg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.neg(x)

neg_.first:
  op: torch.Tensor.neg_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.neg_()

neg.last:
  op: torch.neg
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.neg(x)

neg_.last:
  op: torch.Tensor.neg_
  inputs:
    x: {shape: [3, n]}
  run: x.neg_()

polygamma.first:
  op: torch.polygamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.polygamma(2, x)

polygamma.first.bf16:
  op: torch.polygamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3]}
  dtypes: [bfloat16]
  run: torch.polygamma(2, x)

polygamma.first.int:
  op: torch.polygamma
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.polygamma(2, x)

polygamma_.first:
  op: torch.Tensor.polygamma_
  inputs:
    x: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher]
  run: x.polygamma_(2)

polygamma.last:
  op: torch.polygamma
  inputs:
    x: {shape: [3, n], range: [0.5, 3]}
  modes: [forward, backward]
  run: torch.polygamma(2, x)

polygamma_.last:
  op: torch.Tensor.polygamma_
  inputs:
    x: {shape: [3, n], range: [0.5, 3]}
  run: x.polygamma_(2)

positive.first:
  op: torch.positive
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.positive(x)

positive.first.bf16:
  op: torch.positive
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.positive(x)

positive.first.int:
  op: torch.positive
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.positive(x)

positive.last:
  op: torch.positive
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.positive(x)

rad2deg.first:
  op: torch.rad2deg
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.rad2deg(x)

rad2deg.first.bf16:
  op: torch.rad2deg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.rad2deg(x)

rad2deg.first.int:
  op: torch.rad2deg
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.rad2deg(x)

rad2deg_.first:
  op: torch.Tensor.rad2deg_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.rad2deg_()

rad2deg.last:
  op: torch.rad2deg
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.rad2deg(x)

rad2deg_.last:
  op: torch.Tensor.rad2deg_
  inputs:
    x: {shape: [3, n]}
  run: x.rad2deg_()

real.first:
  op: torch.real
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.real(x)

real.first.bf16:
  op: torch.real
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.real(x)

real.first.int:
  op: torch.real
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.real(x)

real.last:
  op: torch.real
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.real(x)

real.complex:
  op: torch.real
  inputs:
    x: {shape: [n, 5], dtype: complex64}
  modes: [forward, backward]
  run: torch.real(x)

reciprocal.first:
  op: torch.reciprocal
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.reciprocal(x)

reciprocal.first.bf16:
  op: torch.reciprocal
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.reciprocal(x)

reciprocal.first.int:
  op: torch.reciprocal
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.reciprocal(x)

reciprocal_.first:
  op: torch.Tensor.reciprocal_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.reciprocal_()

reciprocal.last:
  op: torch.reciprocal
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.reciprocal(x)

reciprocal_.last:
  op: torch.Tensor.reciprocal_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.reciprocal_()

round.first:
  op: torch.round
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.round(x)

round.first.bf16:
  op: torch.round
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.round(x)

round.first.int:
  op: torch.round
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.round(x)

round_.first:
  op: torch.Tensor.round_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.round_()

round.last:
  op: torch.round
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.round(x)

round_.last:
  op: torch.Tensor.round_
  inputs:
    x: {shape: [3, n]}
  run: x.round_()

round.decimals:
  op: torch.round
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.round(x, decimals=1)

rsqrt.first:
  op: torch.rsqrt
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.rsqrt(x)

rsqrt.first.bf16:
  op: torch.rsqrt
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.rsqrt(x)

rsqrt.first.int:
  op: torch.rsqrt
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.rsqrt(x)

rsqrt_.first:
  op: torch.Tensor.rsqrt_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.rsqrt_()

rsqrt.last:
  op: torch.rsqrt
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.rsqrt(x)

rsqrt_.last:
  op: torch.Tensor.rsqrt_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.rsqrt_()

sgn.first:
  op: torch.sgn
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sgn(x)

sgn.first.bf16:
  op: torch.sgn
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sgn(x)

sgn.first.int:
  op: torch.sgn
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sgn(x)

sgn_.first:
  op: torch.Tensor.sgn_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sgn_()

sgn.last:
  op: torch.sgn
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sgn(x)

sgn_.last:
  op: torch.Tensor.sgn_
  inputs:
    x: {shape: [3, n]}
  run: x.sgn_()

short.first:
  op: torch.Tensor.short
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.short()

short.first.bf16:
  op: torch.Tensor.short
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.short()

short.first.int:
  op: torch.Tensor.short
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: x.short()

short.last:
  op: torch.Tensor.short
  inputs:
    x: {shape: [3, n]}
  run: x.short()

sigmoid.first:
  op: torch.sigmoid
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sigmoid(x)

sigmoid.first.bf16:
  op: torch.sigmoid
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sigmoid(x)

sigmoid.first.int:
  op: torch.sigmoid
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sigmoid(x)

sigmoid_.first:
  op: torch.Tensor.sigmoid_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sigmoid_()

sigmoid.last:
  op: torch.sigmoid
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sigmoid(x)

sigmoid_.last:
  op: torch.Tensor.sigmoid_
  inputs:
    x: {shape: [3, n]}
  run: x.sigmoid_()

sign.first:
  op: torch.sign
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sign(x)

sign.first.bf16:
  op: torch.sign
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sign(x)

sign.first.int:
  op: torch.sign
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sign(x)

sign_.first:
  op: torch.Tensor.sign_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sign_()

sign.last:
  op: torch.sign
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sign(x)

sign_.last:
  op: torch.Tensor.sign_
  inputs:
    x: {shape: [3, n]}
  run: x.sign_()

signbit.first:
  op: torch.signbit
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.signbit(x)

signbit.first.bf16:
  op: torch.signbit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.signbit(x)

signbit.first.int:
  op: torch.signbit
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.signbit(x)

signbit.last:
  op: torch.signbit
  inputs:
    x: {shape: [3, n]}
  run: torch.signbit(x)

sin.first:
  op: torch.sin
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sin(x)

sin.first.bf16:
  op: torch.sin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sin(x)

sin.first.int:
  op: torch.sin
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sin(x)

sin_.first:
  op: torch.Tensor.sin_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sin_()

sin.last:
  op: torch.sin
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sin(x)

sin_.last:
  op: torch.Tensor.sin_
  inputs:
    x: {shape: [3, n]}
  run: x.sin_()

sinc.first:
  op: torch.sinc
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sinc(x)

sinc.first.bf16:
  op: torch.sinc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sinc(x)

sinc.first.int:
  op: torch.sinc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sinc(x)

sinc_.first:
  op: torch.Tensor.sinc_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sinc_()

sinc.last:
  op: torch.sinc
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sinc(x)

sinc_.last:
  op: torch.Tensor.sinc_
  inputs:
    x: {shape: [3, n]}
  run: x.sinc_()

sinh.first:
  op: torch.sinh
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sinh(x)

sinh.first.bf16:
  op: torch.sinh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sinh(x)

sinh.first.int:
  op: torch.sinh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sinh(x)

sinh_.first:
  op: torch.Tensor.sinh_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sinh_()

sinh.last:
  op: torch.sinh
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sinh(x)

sinh_.last:
  op: torch.Tensor.sinh_
  inputs:
    x: {shape: [3, n]}
  run: x.sinh_()

sqrt.first:
  op: torch.sqrt
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sqrt(x)

sqrt.first.bf16:
  op: torch.sqrt
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  dtypes: [bfloat16]
  run: torch.sqrt(x)

sqrt.first.int:
  op: torch.sqrt
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sqrt(x)

sqrt_.first:
  op: torch.Tensor.sqrt_
  inputs:
    x: {shape: [n, 5], range: [0.25, 3]}
  modes: [forward, no_dispatcher]
  run: x.sqrt_()

sqrt.last:
  op: torch.sqrt
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  modes: [forward, backward]
  run: torch.sqrt(x)

sqrt_.last:
  op: torch.Tensor.sqrt_
  inputs:
    x: {shape: [3, n], range: [0.25, 3]}
  run: x.sqrt_()

square.first:
  op: torch.square
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.square(x)

square.first.bf16:
  op: torch.square
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.square(x)

square.first.int:
  op: torch.square
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.square(x)

square_.first:
  op: torch.Tensor.square_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.square_()

square.last:
  op: torch.square
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.square(x)

square_.last:
  op: torch.Tensor.square_
  inputs:
    x: {shape: [3, n]}
  run: x.square_()

tan.first:
  op: torch.tan
  inputs:
    x: {shape: [n, 5], range: [-1.3, 1.3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tan(x)

tan.first.bf16:
  op: torch.tan
  inputs:
    x: {shape: [n, 5], range: [-1.3, 1.3]}
  dtypes: [bfloat16]
  run: torch.tan(x)

tan.first.int:
  op: torch.tan
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.tan(x)

tan_.first:
  op: torch.Tensor.tan_
  inputs:
    x: {shape: [n, 5], range: [-1.3, 1.3]}
  modes: [forward, no_dispatcher]
  run: x.tan_()

tan.last:
  op: torch.tan
  inputs:
    x: {shape: [3, n], range: [-1.3, 1.3]}
  modes: [forward, backward]
  run: torch.tan(x)

tan_.last:
  op: torch.Tensor.tan_
  inputs:
    x: {shape: [3, n], range: [-1.3, 1.3]}
  run: x.tan_()

tanh.first:
  op: torch.tanh
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tanh(x)

tanh.first.bf16:
  op: torch.tanh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.tanh(x)

tanh.first.int:
  op: torch.tanh
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.tanh(x)

tanh_.first:
  op: torch.Tensor.tanh_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.tanh_()

tanh.last:
  op: torch.tanh
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.tanh(x)

tanh_.last:
  op: torch.Tensor.tanh_
  inputs:
    x: {shape: [3, n]}
  run: x.tanh_()

trunc.first:
  op: torch.trunc
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.trunc(x)

trunc.first.bf16:
  op: torch.trunc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.trunc(x)

trunc.first.int:
  op: torch.trunc
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.trunc(x)

trunc_.first:
  op: torch.Tensor.trunc_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.trunc_()

trunc.last:
  op: torch.trunc
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.trunc(x)

trunc_.last:
  op: torch.Tensor.trunc_
  inputs:
    x: {shape: [3, n]}
  run: x.trunc_()
