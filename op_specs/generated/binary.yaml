# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: 6406d6e7fce9

__radd__.first:
  op: torch.Tensor.__radd__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.__radd__(y)

__radd__.first.bf16:
  op: torch.Tensor.__radd__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.__radd__(y)

__radd__.first.int:
  op: torch.Tensor.__radd__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: x.__radd__(y)

__radd__.last:
  op: torch.Tensor.__radd__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: x.__radd__(y)

__radd__.one:
  op: torch.Tensor.__radd__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: x.__radd__(y)

__rand__.first:
  op: torch.Tensor.__rand__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.__rand__(y)

__rand__.last:
  op: torch.Tensor.__rand__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.__rand__(y)

__rand__.one:
  op: torch.Tensor.__rand__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.__rand__(y)

__rdiv__.first:
  op: torch.Tensor.__rdiv__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rdiv__(y)

__rdiv__.first.bf16:
  op: torch.Tensor.__rdiv__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.__rdiv__(y)

__rdiv__.first.int:
  op: torch.Tensor.__rdiv__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: x.__rdiv__(y)

__rdiv__.last:
  op: torch.Tensor.__rdiv__
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: x.__rdiv__(y)

__rdiv__.one:
  op: torch.Tensor.__rdiv__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: x.__rdiv__(y)

__rmod__.first:
  op: torch.Tensor.__rmod__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rmod__(y)

__rmod__.first.bf16:
  op: torch.Tensor.__rmod__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.__rmod__(y)

__rmod__.last:
  op: torch.Tensor.__rmod__
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: x.__rmod__(y)

__rmod__.one:
  op: torch.Tensor.__rmod__
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: x.__rmod__(y)

__rmul__.first:
  op: torch.Tensor.__rmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rmul__(y)

__rmul__.first.bf16:
  op: torch.Tensor.__rmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.__rmul__(y)

__rmul__.first.int:
  op: torch.Tensor.__rmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: x.__rmul__(y)

__rmul__.last:
  op: torch.Tensor.__rmul__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: x.__rmul__(y)

__rmul__.one:
  op: torch.Tensor.__rmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: x.__rmul__(y)

__ror__.first:
  op: torch.Tensor.__ror__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.__ror__(y)

__ror__.last:
  op: torch.Tensor.__ror__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.__ror__(y)

__ror__.one:
  op: torch.Tensor.__ror__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.__ror__(y)

__rpow__.first:
  op: torch.Tensor.__rpow__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rpow__(y)

__rpow__.first.bf16:
  op: torch.Tensor.__rpow__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: x.__rpow__(y)

__rpow__.first.int:
  op: torch.Tensor.__rpow__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: x.__rpow__(y)

__rpow__.last:
  op: torch.Tensor.__rpow__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: x.__rpow__(y)

__rpow__.one:
  op: torch.Tensor.__rpow__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: x.__rpow__(y)

__rsub__.first:
  op: torch.Tensor.__rsub__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rsub__(y)

__rsub__.first.bf16:
  op: torch.Tensor.__rsub__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: x.__rsub__(y)

__rsub__.first.int:
  op: torch.Tensor.__rsub__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: x.__rsub__(y)

__rsub__.last:
  op: torch.Tensor.__rsub__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: x.__rsub__(y)

__rsub__.one:
  op: torch.Tensor.__rsub__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: x.__rsub__(y)

__rxor__.first:
  op: torch.Tensor.__rxor__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.__rxor__(y)

__rxor__.last:
  op: torch.Tensor.__rxor__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.__rxor__(y)

__rxor__.one:
  op: torch.Tensor.__rxor__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.__rxor__(y)

add.first:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.add(x, y)

add.first.bf16:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.add(x, y)

add.first.int:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.add(x, y)

add_.first:
  op: torch.Tensor.add_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.add_(y)

add.last:
  op: torch.add
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.add(x, y)

add_.last:
  op: torch.Tensor.add_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.add_(y)

add.one:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.add(x, y)

add_.one:
  op: torch.Tensor.add_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.add_(y)

add.scalar:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.add(x, 3)

add.alpha:
  op: torch.add
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.add(x, y, alpha=2)

add.second:
  op: torch.add
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.add(x, y)

add.outer:
  op: torch.add
  inputs:
    x: {shape: [n, 1]}
    y: {shape: [1, m]}
  modes: [forward, backward]
  run: torch.add(x, y)

addcdiv.first:
  op: torch.addcdiv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addcdiv(x, y, z, value=2)

addcdiv.first.bf16:
  op: torch.addcdiv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.addcdiv(x, y, z, value=2)

addcdiv_.first:
  op: torch.Tensor.addcdiv_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.addcdiv_(y, z, value=2)

addcdiv.last:
  op: torch.addcdiv
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.addcdiv(x, y, z, value=2)

addcdiv_.last:
  op: torch.Tensor.addcdiv_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n], range: [0.5, 2]}
  run: x.addcdiv_(y, z, value=2)

addcdiv.one:
  op: torch.addcdiv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    z: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.addcdiv(x, y, z, value=2)

addcdiv_.one:
  op: torch.Tensor.addcdiv_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    z: {shape: [5], range: [0.5, 2]}
  run: x.addcdiv_(y, z, value=2)

addcmul.first:
  op: torch.addcmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addcmul(x, y, z, value=2)

addcmul.first.bf16:
  op: torch.addcmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.addcmul(x, y, z, value=2)

addcmul.first.int:
  op: torch.addcmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.addcmul(x, y, z, value=2)

addcmul_.first:
  op: torch.Tensor.addcmul_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    z: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.addcmul_(y, z, value=2)

addcmul.last:
  op: torch.addcmul
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.addcmul(x, y, z, value=2)

addcmul_.last:
  op: torch.Tensor.addcmul_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    z: {shape: [3, n]}
  run: x.addcmul_(y, z, value=2)

addcmul.one:
  op: torch.addcmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    z: {shape: [5]}
  modes: [forward, backward]
  run: torch.addcmul(x, y, z, value=2)

addcmul_.one:
  op: torch.Tensor.addcmul_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    z: {shape: [5]}
  run: x.addcmul_(y, z, value=2)

atan2.first:
  op: torch.atan2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.atan2(x, y)

atan2.first.bf16:
  op: torch.atan2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.atan2(x, y)

atan2.first.int:
  op: torch.atan2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.atan2(x, y)

atan2_.first:
  op: torch.Tensor.atan2_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.atan2_(y)

atan2.last:
  op: torch.atan2
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.atan2(x, y)

atan2_.last:
  op: torch.Tensor.atan2_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.atan2_(y)

atan2.one:
  op: torch.atan2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.atan2(x, y)

atan2_.one:
  op: torch.Tensor.atan2_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.atan2_(y)

bitwise_and.first:
  op: torch.bitwise_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_and(x, y)

bitwise_and_.first:
  op: torch.Tensor.bitwise_and_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_and_(y)

bitwise_and.last:
  op: torch.bitwise_and
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_and(x, y)

bitwise_and_.last:
  op: torch.Tensor.bitwise_and_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_and_(y)

bitwise_and.one:
  op: torch.bitwise_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.bitwise_and(x, y)

bitwise_and_.one:
  op: torch.Tensor.bitwise_and_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.bitwise_and_(y)

bitwise_and.scalar:
  op: torch.bitwise_and
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.bitwise_and(x, 3)

bitwise_left_shift.first:
  op: torch.bitwise_left_shift
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_left_shift(x, y)

bitwise_left_shift_.first:
  op: torch.Tensor.bitwise_left_shift_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_left_shift_(y)

bitwise_left_shift.last:
  op: torch.bitwise_left_shift
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_left_shift(x, y)

bitwise_left_shift_.last:
  op: torch.Tensor.bitwise_left_shift_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_left_shift_(y)

bitwise_left_shift.one:
  op: torch.bitwise_left_shift
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.bitwise_left_shift(x, y)

bitwise_left_shift_.one:
  op: torch.Tensor.bitwise_left_shift_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.bitwise_left_shift_(y)

bitwise_left_shift.scalar:
  op: torch.bitwise_left_shift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.bitwise_left_shift(x, 3)

bitwise_or.first:
  op: torch.bitwise_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_or(x, y)

bitwise_or_.first:
  op: torch.Tensor.bitwise_or_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_or_(y)

bitwise_or.last:
  op: torch.bitwise_or
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_or(x, y)

bitwise_or_.last:
  op: torch.Tensor.bitwise_or_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_or_(y)

bitwise_or.one:
  op: torch.bitwise_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.bitwise_or(x, y)

bitwise_or_.one:
  op: torch.Tensor.bitwise_or_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.bitwise_or_(y)

bitwise_or.scalar:
  op: torch.bitwise_or
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.bitwise_or(x, 3)

bitwise_right_shift.first:
  op: torch.bitwise_right_shift
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_right_shift(x, y)

bitwise_right_shift_.first:
  op: torch.Tensor.bitwise_right_shift_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_right_shift_(y)

bitwise_right_shift.last:
  op: torch.bitwise_right_shift
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_right_shift(x, y)

bitwise_right_shift_.last:
  op: torch.Tensor.bitwise_right_shift_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_right_shift_(y)

bitwise_right_shift.one:
  op: torch.bitwise_right_shift
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.bitwise_right_shift(x, y)

bitwise_right_shift_.one:
  op: torch.Tensor.bitwise_right_shift_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.bitwise_right_shift_(y)

bitwise_right_shift.scalar:
  op: torch.bitwise_right_shift
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.bitwise_right_shift(x, 3)

bitwise_xor.first:
  op: torch.bitwise_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.bitwise_xor(x, y)

bitwise_xor_.first:
  op: torch.Tensor.bitwise_xor_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.bitwise_xor_(y)

bitwise_xor.last:
  op: torch.bitwise_xor
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.bitwise_xor(x, y)

bitwise_xor_.last:
  op: torch.Tensor.bitwise_xor_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.bitwise_xor_(y)

bitwise_xor.one:
  op: torch.bitwise_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.bitwise_xor(x, y)

bitwise_xor_.one:
  op: torch.Tensor.bitwise_xor_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.bitwise_xor_(y)

bitwise_xor.scalar:
  op: torch.bitwise_xor
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.bitwise_xor(x, 3)

clamp.first:
  op: torch.clamp
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.clamp(x, -1, 3)

clamp.first.bf16:
  op: torch.clamp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.clamp(x, -1, 3)

clamp.first.int:
  op: torch.clamp
  inputs:
    x: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.clamp(x, -1, 3)

clamp_.first:
  op: torch.Tensor.clamp_
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.clamp_(-1, 3)

clamp.last:
  op: torch.clamp
  inputs:
    x: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.clamp(x, -1, 3)

clamp_.last:
  op: torch.Tensor.clamp_
  inputs:
    x: {shape: [3, n]}
  run: x.clamp_(-1, 3)

clamp.tensors.first:
  op: torch.clamp
  inputs:
    x: {shape: [n, 5]}
    low: {shape: [n, 5], range: [-2, 0]}
    high: {shape: [n, 5], range: [0, 2]}
  modes: [forward, backward]
  run: torch.clamp(x, low, high)

clamp.tensors.last:
  op: torch.clamp
  inputs:
    x: {shape: [3, n]}
    low: {shape: [3, n], range: [-2, 0]}
    high: {shape: [3, n], range: [0, 2]}
  run: torch.clamp(x, low, high)

clamp.tensors.one:
  op: torch.clamp
  inputs:
    x: {shape: [n, 5]}
    low: {shape: [5], range: [-2, 0]}
    high: {shape: [5], range: [0, 2]}
  run: torch.clamp(x, low, high)

clamp_max.first:
  op: torch.clamp_max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.clamp_max(x, y)

clamp_max.first.bf16:
  op: torch.clamp_max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.clamp_max(x, y)

clamp_max.first.int:
  op: torch.clamp_max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.clamp_max(x, y)

clamp_max_.first:
  op: torch.Tensor.clamp_max_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.clamp_max_(y)

clamp_max.last:
  op: torch.clamp_max
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.clamp_max(x, y)

clamp_max_.last:
  op: torch.Tensor.clamp_max_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.clamp_max_(y)

clamp_max.one:
  op: torch.clamp_max
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.clamp_max(x, y)

clamp_max_.one:
  op: torch.Tensor.clamp_max_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.clamp_max_(y)

clamp_max.scalar:
  op: torch.clamp_max
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.clamp_max(x, 1)

clamp_max.second:
  op: torch.clamp_max
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.clamp_max(x, y)

clamp_min.first:
  op: torch.clamp_min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.clamp_min(x, y)

clamp_min.first.bf16:
  op: torch.clamp_min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.clamp_min(x, y)

clamp_min.first.int:
  op: torch.clamp_min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.clamp_min(x, y)

clamp_min_.first:
  op: torch.Tensor.clamp_min_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.clamp_min_(y)

clamp_min.last:
  op: torch.clamp_min
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.clamp_min(x, y)

clamp_min_.last:
  op: torch.Tensor.clamp_min_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.clamp_min_(y)

clamp_min.one:
  op: torch.clamp_min
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.clamp_min(x, y)

clamp_min_.one:
  op: torch.Tensor.clamp_min_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.clamp_min_(y)

clamp_min.scalar:
  op: torch.clamp_min
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.clamp_min(x, 1)

clamp_min.second:
  op: torch.clamp_min
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.clamp_min(x, y)

complex.first:
  op: torch.complex
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.complex(x, y)

complex.last:
  op: torch.complex
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.complex(x, y)

complex.one:
  op: torch.complex
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.complex(x, y)

copysign.first:
  op: torch.copysign
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.copysign(x, y)

copysign.first.bf16:
  op: torch.copysign
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.copysign(x, y)

copysign.first.int:
  op: torch.copysign
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.copysign(x, y)

copysign_.first:
  op: torch.Tensor.copysign_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.copysign_(y)

copysign.last:
  op: torch.copysign
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.copysign(x, y)

copysign_.last:
  op: torch.Tensor.copysign_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.copysign_(y)

copysign.one:
  op: torch.copysign
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.copysign(x, y)

copysign_.one:
  op: torch.Tensor.copysign_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.copysign_(y)

copysign.scalar:
  op: torch.copysign
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.copysign(x, 1)

copysign.second:
  op: torch.copysign
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.copysign(x, y)

div.first:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.div(x, y)

div.first.bf16:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.div(x, y)

div.first.int:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.div(x, y)

div_.first:
  op: torch.Tensor.div_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.div_(y)

div.last:
  op: torch.div
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.div(x, y)

div_.last:
  op: torch.Tensor.div_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.div_(y)

div.one:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.div(x, y)

div_.one:
  op: torch.Tensor.div_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.div_(y)

div.scalar:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.div(x, 3)

div.floor:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.div(x, y, rounding_mode='floor')

div.trunc:
  op: torch.div
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.div(x, y, rounding_mode='trunc')

eq.first:
  op: torch.eq
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.eq(x, y)

eq.first.bf16:
  op: torch.eq
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.eq(x, y)

eq.first.int:
  op: torch.eq
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.eq(x, y)

eq_.first:
  op: torch.Tensor.eq_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.eq_(y)

eq.last:
  op: torch.eq
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.eq(x, y)

eq_.last:
  op: torch.Tensor.eq_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.eq_(y)

eq.one:
  op: torch.eq
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.eq(x, y)

eq_.one:
  op: torch.Tensor.eq_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.eq_(y)

eq.scalar:
  op: torch.eq
  inputs:
    x: {shape: [n, 5]}
  run: torch.eq(x, 1)

eq.second:
  op: torch.eq
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.eq(x, y)

float_power.first:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.float_power(x, y)

float_power.first.bf16:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.float_power(x, y)

float_power.first.int:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.float_power(x, y)

float_power.last:
  op: torch.float_power
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.float_power(x, y)

float_power.one:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.float_power(x, y)

float_power.scalar:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.float_power(x, 3)

float_power.scalar_base:
  op: torch.float_power
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.float_power(2, x)

floor_divide.first:
  op: torch.floor_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: torch.floor_divide(x, y)

floor_divide.first.bf16:
  op: torch.floor_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.floor_divide(x, y)

floor_divide.first.int:
  op: torch.floor_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.floor_divide(x, y)

floor_divide_.first:
  op: torch.Tensor.floor_divide_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.floor_divide_(y)

floor_divide.last:
  op: torch.floor_divide
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: torch.floor_divide(x, y)

floor_divide_.last:
  op: torch.Tensor.floor_divide_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.floor_divide_(y)

floor_divide.one:
  op: torch.floor_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: torch.floor_divide(x, y)

floor_divide_.one:
  op: torch.Tensor.floor_divide_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.floor_divide_(y)

floor_divide.scalar:
  op: torch.floor_divide
  inputs:
    x: {shape: [n, 5]}
  run: torch.floor_divide(x, 0.75)

fmax.first:
  op: torch.fmax
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fmax(x, y)

fmax.first.bf16:
  op: torch.fmax
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fmax(x, y)

fmax.first.int:
  op: torch.fmax
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fmax(x, y)

fmax.last:
  op: torch.fmax
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fmax(x, y)

fmax.one:
  op: torch.fmax
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.fmax(x, y)

fmin.first:
  op: torch.fmin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fmin(x, y)

fmin.first.bf16:
  op: torch.fmin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.fmin(x, y)

fmin.first.int:
  op: torch.fmin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fmin(x, y)

fmin.last:
  op: torch.fmin
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.fmin(x, y)

fmin.one:
  op: torch.fmin
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.fmin(x, y)

fmod.first:
  op: torch.fmod
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.fmod(x, y)

fmod.first.bf16:
  op: torch.fmod
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.fmod(x, y)

fmod.first.int:
  op: torch.fmod
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.fmod(x, y)

fmod_.first:
  op: torch.Tensor.fmod_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.fmod_(y)

fmod.last:
  op: torch.fmod
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.fmod(x, y)

fmod_.last:
  op: torch.Tensor.fmod_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.fmod_(y)

fmod.one:
  op: torch.fmod
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.fmod(x, y)

fmod_.one:
  op: torch.Tensor.fmod_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.fmod_(y)

fmod.scalar:
  op: torch.fmod
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.fmod(x, 0.75)

gcd.first:
  op: torch.gcd
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.gcd(x, y)

gcd_.first:
  op: torch.Tensor.gcd_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.gcd_(y)

gcd.last:
  op: torch.gcd
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.gcd(x, y)

gcd_.last:
  op: torch.Tensor.gcd_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.gcd_(y)

gcd.one:
  op: torch.gcd
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.gcd(x, y)

gcd_.one:
  op: torch.Tensor.gcd_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.gcd_(y)

ge.first:
  op: torch.ge
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.ge(x, y)

ge.first.bf16:
  op: torch.ge
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ge(x, y)

ge.first.int:
  op: torch.ge
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ge(x, y)

ge_.first:
  op: torch.Tensor.ge_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.ge_(y)

ge.last:
  op: torch.ge
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.ge(x, y)

ge_.last:
  op: torch.Tensor.ge_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.ge_(y)

ge.one:
  op: torch.ge
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.ge(x, y)

ge_.one:
  op: torch.Tensor.ge_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.ge_(y)

ge.scalar:
  op: torch.ge
  inputs:
    x: {shape: [n, 5]}
  run: torch.ge(x, 1)

ge.second:
  op: torch.ge
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.ge(x, y)

gt.first:
  op: torch.gt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.gt(x, y)

gt.first.bf16:
  op: torch.gt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.gt(x, y)

gt.first.int:
  op: torch.gt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.gt(x, y)

gt_.first:
  op: torch.Tensor.gt_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.gt_(y)

gt.last:
  op: torch.gt
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.gt(x, y)

gt_.last:
  op: torch.Tensor.gt_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.gt_(y)

gt.one:
  op: torch.gt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.gt(x, y)

gt_.one:
  op: torch.Tensor.gt_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.gt_(y)

gt.scalar:
  op: torch.gt
  inputs:
    x: {shape: [n, 5]}
  run: torch.gt(x, 1)

gt.second:
  op: torch.gt
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.gt(x, y)

heaviside.first:
  op: torch.heaviside
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.heaviside(x, y)

heaviside.first.bf16:
  op: torch.heaviside
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.heaviside(x, y)

heaviside.first.int:
  op: torch.heaviside
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.heaviside(x, y)

heaviside_.first:
  op: torch.Tensor.heaviside_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.heaviside_(y)

heaviside.last:
  op: torch.heaviside
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.heaviside(x, y)

heaviside_.last:
  op: torch.Tensor.heaviside_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.heaviside_(y)

heaviside.one:
  op: torch.heaviside
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.heaviside(x, y)

heaviside_.one:
  op: torch.Tensor.heaviside_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.heaviside_(y)

hypot.first:
  op: torch.hypot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.hypot(x, y)

hypot.first.bf16:
  op: torch.hypot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.hypot(x, y)

hypot_.first:
  op: torch.Tensor.hypot_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.hypot_(y)

hypot.last:
  op: torch.hypot
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.hypot(x, y)

hypot_.last:
  op: torch.Tensor.hypot_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.hypot_(y)

hypot.one:
  op: torch.hypot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.hypot(x, y)

hypot_.one:
  op: torch.Tensor.hypot_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.hypot_(y)

igamma.first:
  op: torch.igamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher]
  run: torch.igamma(x, y)

igamma.first.bf16:
  op: torch.igamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  dtypes: [bfloat16]
  run: torch.igamma(x, y)

igamma_.first:
  op: torch.Tensor.igamma_
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher]
  run: x.igamma_(y)

igamma.last:
  op: torch.igamma
  inputs:
    x: {shape: [3, n], range: [0.5, 3], grad: false}
    y: {shape: [3, n], range: [0.5, 3]}
  run: torch.igamma(x, y)

igamma_.last:
  op: torch.Tensor.igamma_
  inputs:
    x: {shape: [3, n], range: [0.5, 3], grad: false}
    y: {shape: [3, n], range: [0.5, 3]}
  run: x.igamma_(y)

igamma.one:
  op: torch.igamma
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [5], range: [0.5, 3]}
  run: torch.igamma(x, y)

igamma_.one:
  op: torch.Tensor.igamma_
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [5], range: [0.5, 3]}
  run: x.igamma_(y)

igammac.first:
  op: torch.igammac
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher]
  run: torch.igammac(x, y)

igammac.first.bf16:
  op: torch.igammac
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  dtypes: [bfloat16]
  run: torch.igammac(x, y)

igammac_.first:
  op: torch.Tensor.igammac_
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [n, 5], range: [0.5, 3]}
  modes: [forward, no_dispatcher]
  run: x.igammac_(y)

igammac.last:
  op: torch.igammac
  inputs:
    x: {shape: [3, n], range: [0.5, 3], grad: false}
    y: {shape: [3, n], range: [0.5, 3]}
  run: torch.igammac(x, y)

igammac_.last:
  op: torch.Tensor.igammac_
  inputs:
    x: {shape: [3, n], range: [0.5, 3], grad: false}
    y: {shape: [3, n], range: [0.5, 3]}
  run: x.igammac_(y)

igammac.one:
  op: torch.igammac
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [5], range: [0.5, 3]}
  run: torch.igammac(x, y)

igammac_.one:
  op: torch.Tensor.igammac_
  inputs:
    x: {shape: [n, 5], range: [0.5, 3], grad: false}
    y: {shape: [5], range: [0.5, 3]}
  run: x.igammac_(y)

isclose.first:
  op: torch.isclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.isclose(x, y)

isclose.first.bf16:
  op: torch.isclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.isclose(x, y)

isclose.first.int:
  op: torch.isclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.isclose(x, y)

isclose.last:
  op: torch.isclose
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.isclose(x, y)

isclose.one:
  op: torch.isclose
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.isclose(x, y)

lcm.first:
  op: torch.lcm
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: torch.lcm(x, y)

lcm_.first:
  op: torch.Tensor.lcm_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  modes: [forward, no_dispatcher]
  run: x.lcm_(y)

lcm.last:
  op: torch.lcm
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: torch.lcm(x, y)

lcm_.last:
  op: torch.Tensor.lcm_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  dtypes: [int64]
  run: x.lcm_(y)

lcm.one:
  op: torch.lcm
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.lcm(x, y)

lcm_.one:
  op: torch.Tensor.lcm_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: x.lcm_(y)

ldexp.first:
  op: torch.ldexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], dtype: int32, range: [0, 4]}
  modes: [forward, no_dispatcher, backward]
  run: torch.ldexp(x, y)

ldexp.first.bf16:
  op: torch.ldexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], dtype: int32, range: [0, 4]}
  dtypes: [bfloat16]
  run: torch.ldexp(x, y)

ldexp.first.int:
  op: torch.ldexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], dtype: int32, range: [0, 4]}
  dtypes: [int64]
  run: torch.ldexp(x, y)

ldexp_.first:
  op: torch.Tensor.ldexp_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], dtype: int32, range: [0, 4]}
  modes: [forward, no_dispatcher]
  run: x.ldexp_(y)

ldexp.last:
  op: torch.ldexp
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], dtype: int32, range: [0, 4]}
  modes: [forward, backward]
  run: torch.ldexp(x, y)

ldexp_.last:
  op: torch.Tensor.ldexp_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], dtype: int32, range: [0, 4]}
  run: x.ldexp_(y)

ldexp.one:
  op: torch.ldexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], dtype: int32, range: [0, 4]}
  modes: [forward, backward]
  run: torch.ldexp(x, y)

ldexp_.one:
  op: torch.Tensor.ldexp_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], dtype: int32, range: [0, 4]}
  run: x.ldexp_(y)

le.first:
  op: torch.le
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.le(x, y)

le.first.bf16:
  op: torch.le
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.le(x, y)

le.first.int:
  op: torch.le
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.le(x, y)

le_.first:
  op: torch.Tensor.le_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.le_(y)

le.last:
  op: torch.le
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.le(x, y)

le_.last:
  op: torch.Tensor.le_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.le_(y)

le.one:
  op: torch.le
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.le(x, y)

le_.one:
  op: torch.Tensor.le_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.le_(y)

le.scalar:
  op: torch.le
  inputs:
    x: {shape: [n, 5]}
  run: torch.le(x, 1)

le.second:
  op: torch.le
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.le(x, y)

lerp.first:
  op: torch.lerp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    weight: {shape: [n, 5], range: [0, 1]}
  modes: [forward, no_dispatcher, backward]
  run: torch.lerp(x, y, weight)

lerp.first.bf16:
  op: torch.lerp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    weight: {shape: [n, 5], range: [0, 1]}
  dtypes: [bfloat16]
  run: torch.lerp(x, y, weight)

lerp_.first:
  op: torch.Tensor.lerp_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
    weight: {shape: [n, 5], range: [0, 1]}
  modes: [forward, no_dispatcher]
  run: x.lerp_(y, weight)

lerp.last:
  op: torch.lerp
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    weight: {shape: [3, n], range: [0, 1]}
  modes: [forward, backward]
  run: torch.lerp(x, y, weight)

lerp_.last:
  op: torch.Tensor.lerp_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
    weight: {shape: [3, n], range: [0, 1]}
  run: x.lerp_(y, weight)

lerp.one:
  op: torch.lerp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    weight: {shape: [5], range: [0, 1]}
  modes: [forward, backward]
  run: torch.lerp(x, y, weight)

lerp_.one:
  op: torch.Tensor.lerp_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
    weight: {shape: [5], range: [0, 1]}
  run: x.lerp_(y, weight)

lerp.scalar:
  op: torch.lerp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.lerp(x, y, 0.25)

logaddexp.first:
  op: torch.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.logaddexp(x, y)

logaddexp.first.bf16:
  op: torch.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logaddexp(x, y)

logaddexp.last:
  op: torch.logaddexp
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logaddexp(x, y)

logaddexp.one:
  op: torch.logaddexp
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.logaddexp(x, y)

logaddexp2.first:
  op: torch.logaddexp2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.logaddexp2(x, y)

logaddexp2.first.bf16:
  op: torch.logaddexp2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logaddexp2(x, y)

logaddexp2.last:
  op: torch.logaddexp2
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.logaddexp2(x, y)

logaddexp2.one:
  op: torch.logaddexp2
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.logaddexp2(x, y)

logical_and.first:
  op: torch.logical_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.logical_and(x, y)

logical_and.first.bf16:
  op: torch.logical_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logical_and(x, y)

logical_and.first.bool:
  op: torch.logical_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.logical_and(x, y)

logical_and_.first:
  op: torch.Tensor.logical_and_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.logical_and_(y)

logical_and.last:
  op: torch.logical_and
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.logical_and(x, y)

logical_and_.last:
  op: torch.Tensor.logical_and_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.logical_and_(y)

logical_and.one:
  op: torch.logical_and
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.logical_and(x, y)

logical_and_.one:
  op: torch.Tensor.logical_and_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.logical_and_(y)

logical_or.first:
  op: torch.logical_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.logical_or(x, y)

logical_or.first.bf16:
  op: torch.logical_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logical_or(x, y)

logical_or.first.bool:
  op: torch.logical_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.logical_or(x, y)

logical_or_.first:
  op: torch.Tensor.logical_or_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.logical_or_(y)

logical_or.last:
  op: torch.logical_or
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.logical_or(x, y)

logical_or_.last:
  op: torch.Tensor.logical_or_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.logical_or_(y)

logical_or.one:
  op: torch.logical_or
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.logical_or(x, y)

logical_or_.one:
  op: torch.Tensor.logical_or_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.logical_or_(y)

logical_xor.first:
  op: torch.logical_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.logical_xor(x, y)

logical_xor.first.bf16:
  op: torch.logical_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.logical_xor(x, y)

logical_xor.first.bool:
  op: torch.logical_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bool]
  run: torch.logical_xor(x, y)

logical_xor_.first:
  op: torch.Tensor.logical_xor_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.logical_xor_(y)

logical_xor.last:
  op: torch.logical_xor
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.logical_xor(x, y)

logical_xor_.last:
  op: torch.Tensor.logical_xor_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.logical_xor_(y)

logical_xor.one:
  op: torch.logical_xor
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.logical_xor(x, y)

logical_xor_.one:
  op: torch.Tensor.logical_xor_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.logical_xor_(y)

lt.first:
  op: torch.lt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.lt(x, y)

lt.first.bf16:
  op: torch.lt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.lt(x, y)

lt.first.int:
  op: torch.lt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.lt(x, y)

lt_.first:
  op: torch.Tensor.lt_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.lt_(y)

lt.last:
  op: torch.lt
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.lt(x, y)

lt_.last:
  op: torch.Tensor.lt_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.lt_(y)

lt.one:
  op: torch.lt
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.lt(x, y)

lt_.one:
  op: torch.Tensor.lt_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.lt_(y)

lt.scalar:
  op: torch.lt
  inputs:
    x: {shape: [n, 5]}
  run: torch.lt(x, 1)

lt.second:
  op: torch.lt
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.lt(x, y)

maximum.first:
  op: torch.maximum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.maximum(x, y)

maximum.first.bf16:
  op: torch.maximum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.maximum(x, y)

maximum.first.int:
  op: torch.maximum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.maximum(x, y)

maximum.last:
  op: torch.maximum
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.maximum(x, y)

maximum.one:
  op: torch.maximum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.maximum(x, y)

minimum.first:
  op: torch.minimum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.minimum(x, y)

minimum.first.bf16:
  op: torch.minimum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.minimum(x, y)

minimum.first.int:
  op: torch.minimum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.minimum(x, y)

minimum.last:
  op: torch.minimum
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.minimum(x, y)

minimum.one:
  op: torch.minimum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.minimum(x, y)

mul.first:
  op: torch.mul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mul(x, y)

mul.first.bf16:
  op: torch.mul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.mul(x, y)

mul.first.int:
  op: torch.mul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.mul(x, y)

mul_.first:
  op: torch.Tensor.mul_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.mul_(y)

mul.last:
  op: torch.mul
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.mul(x, y)

mul_.last:
  op: torch.Tensor.mul_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.mul_(y)

mul.one:
  op: torch.mul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.mul(x, y)

mul_.one:
  op: torch.Tensor.mul_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.mul_(y)

mul.scalar:
  op: torch.mul
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.mul(x, 1)

mul.second:
  op: torch.mul
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.mul(x, y)

ne.first:
  op: torch.ne
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.ne(x, y)

ne.first.bf16:
  op: torch.ne
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.ne(x, y)

ne.first.int:
  op: torch.ne
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.ne(x, y)

ne_.first:
  op: torch.Tensor.ne_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.ne_(y)

ne.last:
  op: torch.ne
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.ne(x, y)

ne_.last:
  op: torch.Tensor.ne_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.ne_(y)

ne.one:
  op: torch.ne
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.ne(x, y)

ne_.one:
  op: torch.Tensor.ne_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.ne_(y)

ne.scalar:
  op: torch.ne
  inputs:
    x: {shape: [n, 5]}
  run: torch.ne(x, 1)

ne.second:
  op: torch.ne
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  run: torch.ne(x, y)

nextafter.first:
  op: torch.nextafter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: torch.nextafter(x, y)

nextafter.first.bf16:
  op: torch.nextafter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.nextafter(x, y)

nextafter_.first:
  op: torch.Tensor.nextafter_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.nextafter_(y)

nextafter.last:
  op: torch.nextafter
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: torch.nextafter(x, y)

nextafter_.last:
  op: torch.Tensor.nextafter_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.nextafter_(y)

nextafter.one:
  op: torch.nextafter
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: torch.nextafter(x, y)

nextafter_.one:
  op: torch.Tensor.nextafter_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.nextafter_(y)

polar.first:
  op: torch.polar
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.polar(x, y)

polar.last:
  op: torch.polar
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.polar(x, y)

polar.one:
  op: torch.polar
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.polar(x, y)

pow.first:
  op: torch.pow
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.pow(x, y)

pow.first.bf16:
  op: torch.pow
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.pow(x, y)

pow.first.int:
  op: torch.pow
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.pow(x, y)

pow_.first:
  op: torch.Tensor.pow_
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.pow_(y)

pow.last:
  op: torch.pow
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.pow(x, y)

pow_.last:
  op: torch.Tensor.pow_
  inputs:
    x: {shape: [3, n], range: [0.5, 2]}
    y: {shape: [3, n]}
  run: x.pow_(y)

pow.one:
  op: torch.pow
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.pow(x, y)

pow_.one:
  op: torch.Tensor.pow_
  inputs:
    x: {shape: [n, 5], range: [0.5, 2]}
    y: {shape: [5]}
  run: x.pow_(y)

pow.scalar:
  op: torch.pow
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.pow(x, 3)

pow.scalar_base:
  op: torch.pow
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.pow(2, x)

remainder.first:
  op: torch.remainder
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.remainder(x, y)

remainder.first.bf16:
  op: torch.remainder
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.remainder(x, y)

remainder.first.int:
  op: torch.remainder
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.remainder(x, y)

remainder_.first:
  op: torch.Tensor.remainder_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.remainder_(y)

remainder.last:
  op: torch.remainder
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.remainder(x, y)

remainder_.last:
  op: torch.Tensor.remainder_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.remainder_(y)

remainder.one:
  op: torch.remainder
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.remainder(x, y)

remainder_.one:
  op: torch.Tensor.remainder_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.remainder_(y)

remainder.scalar:
  op: torch.remainder
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.remainder(x, 0.75)

rsub.first:
  op: torch.rsub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.rsub(x, y)

rsub.first.bf16:
  op: torch.rsub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.rsub(x, y)

rsub.first.int:
  op: torch.rsub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.rsub(x, y)

rsub.last:
  op: torch.rsub
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.rsub(x, y)

rsub.one:
  op: torch.rsub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.rsub(x, y)

rsub.scalar:
  op: torch.rsub
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.rsub(x, 1)

rsub.second:
  op: torch.rsub
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.rsub(x, y)

sub.first:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.sub(x, y)

sub.first.bf16:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.sub(x, y)

sub.first.int:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.sub(x, y)

sub_.first:
  op: torch.Tensor.sub_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher]
  run: x.sub_(y)

sub.last:
  op: torch.sub
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.sub(x, y)

sub_.last:
  op: torch.Tensor.sub_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  run: x.sub_(y)

sub.one:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.sub(x, y)

sub_.one:
  op: torch.Tensor.sub_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  run: x.sub_(y)

sub.scalar:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sub(x, 3)

sub.alpha:
  op: torch.sub
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sub(x, y, alpha=2)

sub.second:
  op: torch.sub
  inputs:
    x: {shape: [5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.sub(x, y)

sub.outer:
  op: torch.sub
  inputs:
    x: {shape: [n, 1]}
    y: {shape: [1, m]}
  modes: [forward, backward]
  run: torch.sub(x, y)

true_divide.first:
  op: torch.true_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.true_divide(x, y)

true_divide.first.bf16:
  op: torch.true_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.true_divide(x, y)

true_divide.first.int:
  op: torch.true_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.true_divide(x, y)

true_divide_.first:
  op: torch.Tensor.true_divide_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.true_divide_(y)

true_divide.last:
  op: torch.true_divide
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.true_divide(x, y)

true_divide_.last:
  op: torch.Tensor.true_divide_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.true_divide_(y)

true_divide.one:
  op: torch.true_divide
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.true_divide(x, y)

true_divide_.one:
  op: torch.Tensor.true_divide_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.true_divide_(y)

true_divide.scalar:
  op: torch.true_divide
  inputs:
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.true_divide(x, 0.75)

where.first:
  op: torch.where
  inputs:
    mask: {shape: [n, 5], dtype: bool}
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.where(mask, x, y)

where.first.bf16:
  op: torch.where
  inputs:
    mask: {shape: [n, 5], dtype: bool}
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.where(mask, x, y)

where.first.int:
  op: torch.where
  inputs:
    mask: {shape: [n, 5], dtype: bool}
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.where(mask, x, y)

where.last:
  op: torch.where
  inputs:
    mask: {shape: [3, n], dtype: bool}
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.where(mask, x, y)

where.one:
  op: torch.where
  inputs:
    mask: {shape: [n, 5], dtype: bool}
    x: {shape: [5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.where(mask, x, y)

where.scalar:
  op: torch.where
  inputs:
    mask: {shape: [n, 5], dtype: bool}
    x: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.where(mask, x, 0.5)

xlogy.first:
  op: torch.xlogy
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.xlogy(x, y)

xlogy.first.bf16:
  op: torch.xlogy
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  dtypes: [bfloat16]
  run: torch.xlogy(x, y)

xlogy.first.int:
  op: torch.xlogy
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [int64]
  run: torch.xlogy(x, y)

xlogy_.first:
  op: torch.Tensor.xlogy_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5], range: [0.5, 2]}
  modes: [forward, no_dispatcher]
  run: x.xlogy_(y)

xlogy.last:
  op: torch.xlogy
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.xlogy(x, y)

xlogy_.last:
  op: torch.Tensor.xlogy_
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n], range: [0.5, 2]}
  run: x.xlogy_(y)

xlogy.one:
  op: torch.xlogy
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  modes: [forward, backward]
  run: torch.xlogy(x, y)

xlogy_.one:
  op: torch.Tensor.xlogy_
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5], range: [0.5, 2]}
  run: x.xlogy_(y)
