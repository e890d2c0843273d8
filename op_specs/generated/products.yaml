# Written by `opcov generate`, which replaces this file unless it was edited. Checksum: fed76d66f25e

__rmatmul__.first:
  op: torch.Tensor.__rmatmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, n]}
  modes: [forward, no_dispatcher, backward]
  run: x.__rmatmul__(y)

__rmatmul__.first.bf16:
  op: torch.Tensor.__rmatmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, n]}
  dtypes: [bfloat16]
  run: x.__rmatmul__(y)

__rmatmul__.first.int:
  op: torch.Tensor.__rmatmul__
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [2, n]}
  dtypes: [int64]
  run: x.__rmatmul__(y)

__rmatmul__.last:
  op: torch.Tensor.__rmatmul__
  inputs:
    x: {shape: [3, n]}
    y: {shape: [2, 3]}
  modes: [forward, backward]
  run: x.__rmatmul__(y)

__rmatmul__.other:
  op: torch.Tensor.__rmatmul__
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [n, 3]}
  modes: [forward, backward]
  run: x.__rmatmul__(y)

addbmm.first:
  op: torch.addbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [2, 2]}
    y: {shape: [n, 5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addbmm(z, x, y)

addbmm.first.bf16:
  op: torch.addbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [2, 2]}
    y: {shape: [n, 5, 2]}
  dtypes: [bfloat16]
  run: torch.addbmm(z, x, y)

addbmm.first.int:
  op: torch.addbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [2, 2]}
    y: {shape: [n, 5, 2]}
  dtypes: [int64]
  run: torch.addbmm(z, x, y)

addbmm.last:
  op: torch.addbmm
  inputs:
    x: {shape: [3, 2, n]}
    z: {shape: [2, 2]}
    y: {shape: [3, n, 2]}
  modes: [forward, backward]
  run: torch.addbmm(z, x, y)

addbmm.other:
  op: torch.addbmm
  inputs:
    x: {shape: [3, 2, 5]}
    z: {shape: [2, n]}
    y: {shape: [3, 5, n]}
  modes: [forward, backward]
  run: torch.addbmm(z, x, y)

addmm.first:
  op: torch.addmm
  inputs:
    x: {shape: [n, 5]}
    bias: {shape: [2]}
    y: {shape: [5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addmm(bias, x, y)

addmm.first.bf16:
  op: torch.addmm
  inputs:
    x: {shape: [n, 5]}
    bias: {shape: [2]}
    y: {shape: [5, 2]}
  dtypes: [bfloat16]
  run: torch.addmm(bias, x, y)

addmm.first.int:
  op: torch.addmm
  inputs:
    x: {shape: [n, 5]}
    bias: {shape: [2]}
    y: {shape: [5, 2]}
  dtypes: [int64]
  run: torch.addmm(bias, x, y)

addmm.last:
  op: torch.addmm
  inputs:
    x: {shape: [3, n]}
    bias: {shape: [2]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.addmm(bias, x, y)

addmm.other:
  op: torch.addmm
  inputs:
    x: {shape: [3, 5]}
    bias: {shape: [n]}
    y: {shape: [5, n]}
  modes: [forward, backward]
  run: torch.addmm(bias, x, y)

addmm.scaled:
  op: torch.addmm
  inputs:
    z: {shape: [n, 2]}
    x: {shape: [n, 3]}
    y: {shape: [3, 2]}
  modes: [forward, backward]
  run: torch.addmm(z, x, y, beta=0.5, alpha=2)

addmv.first:
  op: torch.addmv
  inputs:
    x: {shape: [n, 5]}
    z: {shape: [n]}
    y: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addmv(z, x, y)

addmv.first.bf16:
  op: torch.addmv
  inputs:
    x: {shape: [n, 5]}
    z: {shape: [n]}
    y: {shape: [5]}
  dtypes: [bfloat16]
  run: torch.addmv(z, x, y)

addmv.first.int:
  op: torch.addmv
  inputs:
    x: {shape: [n, 5]}
    z: {shape: [n]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.addmv(z, x, y)

addmv.last:
  op: torch.addmv
  inputs:
    x: {shape: [3, n]}
    z: {shape: [3]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.addmv(z, x, y)

addr.first:
  op: torch.addr
  inputs:
    z: {shape: [n, 5]}
    x: {shape: [n]}
    y: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.addr(z, x, y)

addr.first.bf16:
  op: torch.addr
  inputs:
    z: {shape: [n, 5]}
    x: {shape: [n]}
    y: {shape: [5]}
  dtypes: [bfloat16]
  run: torch.addr(z, x, y)

addr.first.int:
  op: torch.addr
  inputs:
    z: {shape: [n, 5]}
    x: {shape: [n]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.addr(z, x, y)

addr_.first:
  op: torch.Tensor.addr_
  inputs:
    z: {shape: [n, 5]}
    x: {shape: [n]}
    y: {shape: [5]}
  modes: [forward, no_dispatcher]
  run: z.addr_(x, y)

addr.last:
  op: torch.addr
  inputs:
    z: {shape: [3, n]}
    x: {shape: [3]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.addr(z, x, y)

addr_.last:
  op: torch.Tensor.addr_
  inputs:
    z: {shape: [3, n]}
    x: {shape: [3]}
    y: {shape: [n]}
  run: z.addr_(x, y)

baddbmm.first:
  op: torch.baddbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [n, 2, 2]}
    y: {shape: [n, 5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.baddbmm(z, x, y)

baddbmm.first.bf16:
  op: torch.baddbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [n, 2, 2]}
    y: {shape: [n, 5, 2]}
  dtypes: [bfloat16]
  run: torch.baddbmm(z, x, y)

baddbmm.first.int:
  op: torch.baddbmm
  inputs:
    x: {shape: [n, 2, 5]}
    z: {shape: [n, 2, 2]}
    y: {shape: [n, 5, 2]}
  dtypes: [int64]
  run: torch.baddbmm(z, x, y)

baddbmm.last:
  op: torch.baddbmm
  inputs:
    x: {shape: [3, 2, n]}
    z: {shape: [3, 2, 2]}
    y: {shape: [3, n, 2]}
  modes: [forward, backward]
  run: torch.baddbmm(z, x, y)

baddbmm.other:
  op: torch.baddbmm
  inputs:
    x: {shape: [3, 2, 5]}
    z: {shape: [3, 2, n]}
    y: {shape: [3, 5, n]}
  modes: [forward, backward]
  run: torch.baddbmm(z, x, y)

bmm.first:
  op: torch.bmm
  inputs:
    x: {shape: [n, 2, 5]}
    y: {shape: [n, 5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.bmm(x, y)

bmm.first.bf16:
  op: torch.bmm
  inputs:
    x: {shape: [n, 2, 5]}
    y: {shape: [n, 5, 2]}
  dtypes: [bfloat16]
  run: torch.bmm(x, y)

bmm.first.int:
  op: torch.bmm
  inputs:
    x: {shape: [n, 2, 5]}
    y: {shape: [n, 5, 2]}
  dtypes: [int64]
  run: torch.bmm(x, y)

bmm.last:
  op: torch.bmm
  inputs:
    x: {shape: [3, 2, n]}
    y: {shape: [3, n, 2]}
  modes: [forward, backward]
  run: torch.bmm(x, y)

bmm.other:
  op: torch.bmm
  inputs:
    x: {shape: [3, 2, 5]}
    y: {shape: [3, 5, n]}
  modes: [forward, backward]
  run: torch.bmm(x, y)

cross.first:
  op: torch.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.cross(x, y, dim=1)

cross.first.bf16:
  op: torch.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  dtypes: [bfloat16]
  run: torch.cross(x, y, dim=1)

cross.first.int:
  op: torch.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  dtypes: [int64]
  run: torch.cross(x, y, dim=1)

dot.first:
  op: torch.dot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  modes: [forward, no_dispatcher, backward]
  run: torch.dot(x, y)

dot.first.bf16:
  op: torch.dot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.dot(x, y)

dot.first.int:
  op: torch.dot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [int64]
  run: torch.dot(x, y)

einsum.first:
  op: torch.einsum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.einsum('ij,jk->ik', x, y)

einsum.first.bf16:
  op: torch.einsum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [bfloat16]
  run: torch.einsum('ij,jk->ik', x, y)

einsum.first.int:
  op: torch.einsum
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [int64]
  run: torch.einsum('ij,jk->ik', x, y)

einsum.last:
  op: torch.einsum
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.einsum('ij,jk->ik', x, y)

einsum.other:
  op: torch.einsum
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [5, n]}
  modes: [forward, backward]
  run: torch.einsum('ij,jk->ik', x, y)

einsum.batch:
  op: torch.einsum
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  modes: [forward, backward]
  run: torch.einsum('bi,bi->b', x, y)

inner.first:
  op: torch.inner
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  modes: [forward, no_dispatcher, backward]
  run: torch.inner(x, y)

inner.first.bf16:
  op: torch.inner
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.inner(x, y)

inner.first.int:
  op: torch.inner
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [int64]
  run: torch.inner(x, y)

linalg.cross.first:
  op: torch.linalg.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.cross(x, y, dim=1)

linalg.cross.first.bf16:
  op: torch.linalg.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  dtypes: [bfloat16]
  run: torch.linalg.cross(x, y, dim=1)

linalg.cross.first.int:
  op: torch.linalg.cross
  inputs:
    x: {shape: [n, 3]}
    y: {shape: [n, 3]}
  dtypes: [int64]
  run: torch.linalg.cross(x, y, dim=1)

linalg.multi_dot.first:
  op: torch.linalg.multi_dot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
    z: {shape: [2, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.multi_dot([x, y, z])

linalg.multi_dot.first.bf16:
  op: torch.linalg.multi_dot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
    z: {shape: [2, 2]}
  dtypes: [bfloat16]
  run: torch.linalg.multi_dot([x, y, z])

linalg.multi_dot.first.int:
  op: torch.linalg.multi_dot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
    z: {shape: [2, 2]}
  dtypes: [int64]
  run: torch.linalg.multi_dot([x, y, z])

linalg.multi_dot.last:
  op: torch.linalg.multi_dot
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 2]}
    z: {shape: [2, 2]}
  modes: [forward, backward]
  run: torch.linalg.multi_dot([x, y, z])

linalg.multi_dot.other:
  op: torch.linalg.multi_dot
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [5, 2]}
    z: {shape: [2, n]}
  modes: [forward, backward]
  run: torch.linalg.multi_dot([x, y, z])

linalg.vecdot.along:
  op: torch.linalg.vecdot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.linalg.vecdot(x, y, dim=0)

linalg.vecdot.along.bf16:
  op: torch.linalg.vecdot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  dtypes: [bfloat16]
  run: torch.linalg.vecdot(x, y, dim=0)

linalg.vecdot.across:
  op: torch.linalg.vecdot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 5]}
  modes: [forward, backward]
  run: torch.linalg.vecdot(x, y, dim=1)

linalg.vecdot.last_along:
  op: torch.linalg.vecdot
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.vecdot(x, y, dim=1)

linalg.vecdot.last_across:
  op: torch.linalg.vecdot
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, n]}
  modes: [forward, backward]
  run: torch.linalg.vecdot(x, y, dim=0)

matmul.first:
  op: torch.matmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.matmul(x, y)

matmul.first.bf16:
  op: torch.matmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [bfloat16]
  run: torch.matmul(x, y)

matmul.first.int:
  op: torch.matmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [int64]
  run: torch.matmul(x, y)

matmul.last:
  op: torch.matmul
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.matmul(x, y)

matmul.other:
  op: torch.matmul
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [5, n]}
  modes: [forward, backward]
  run: torch.matmul(x, y)

matmul.batch:
  op: torch.matmul
  inputs:
    x: {shape: [n, 2, 3]}
    y: {shape: [n, 3, 2]}
  modes: [forward, backward]
  run: torch.matmul(x, y)

matmul.broadcast:
  op: torch.matmul
  inputs:
    x: {shape: [n, 2, 3]}
    y: {shape: [3, 2]}
  modes: [forward, backward]
  run: torch.matmul(x, y)

matmul.vector.first:
  op: torch.matmul
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, backward]
  run: torch.matmul(x, y)

matmul.vector.last:
  op: torch.matmul
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n]}
  run: torch.matmul(x, y)

mm.first:
  op: torch.mm
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mm(x, y)

mm.first.bf16:
  op: torch.mm
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [bfloat16]
  run: torch.mm(x, y)

mm.first.int:
  op: torch.mm
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [int64]
  run: torch.mm(x, y)

mm.last:
  op: torch.mm
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.mm(x, y)

mm.other:
  op: torch.mm
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [5, n]}
  modes: [forward, backward]
  run: torch.mm(x, y)

mv.first:
  op: torch.mv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  modes: [forward, no_dispatcher, backward]
  run: torch.mv(x, y)

mv.first.bf16:
  op: torch.mv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [bfloat16]
  run: torch.mv(x, y)

mv.first.int:
  op: torch.mv
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5]}
  dtypes: [int64]
  run: torch.mv(x, y)

mv.last:
  op: torch.mv
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n]}
  modes: [forward, backward]
  run: torch.mv(x, y)

F.bilinear.first:
  op: torch.nn.functional.bilinear
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 3]}
    weight: {shape: [2, 5, 3]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.bilinear(x, y, weight, bias)

F.bilinear.first.bf16:
  op: torch.nn.functional.bilinear
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 3]}
    weight: {shape: [2, 5, 3]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.bilinear(x, y, weight, bias)

F.bilinear.first.int:
  op: torch.nn.functional.bilinear
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [n, 3]}
    weight: {shape: [2, 5, 3]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.bilinear(x, y, weight, bias)

F.bilinear.last:
  op: torch.nn.functional.bilinear
  inputs:
    x: {shape: [3, n]}
    y: {shape: [3, 3]}
    weight: {shape: [2, n, 3]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.bilinear(x, y, weight, bias)

F.linear.first:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [2, 5]}
    bias: {shape: [2]}
  modes: [forward, no_dispatcher, backward]
  run: F.linear(x, weight, bias)

F.linear.first.bf16:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [2, 5]}
    bias: {shape: [2]}
  dtypes: [bfloat16]
  run: F.linear(x, weight, bias)

F.linear.first.int:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [n, 5]}
    weight: {shape: [2, 5]}
    bias: {shape: [2]}
  dtypes: [int64]
  run: F.linear(x, weight, bias)

F.linear.last:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [3, n]}
    weight: {shape: [2, n]}
    bias: {shape: [2]}
  modes: [forward, backward]
  run: F.linear(x, weight, bias)

F.linear.other:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [3, 5]}
    weight: {shape: [n, 5]}
    bias: {shape: [n]}
  modes: [forward, backward]
  run: F.linear(x, weight, bias)

F.multi_head_attention_forward.first:
  op: torch.nn.functional.multi_head_attention_forward
  inputs:
    x: {shape: [n, 2, 4], range: [-1, 1]}
    w_in: {shape: [12, 4], range: [-1, 1]}
    b_in: {shape: [12]}
    w_out: {shape: [4, 4], range: [-1, 1]}
    b_out: {shape: [4]}
  modes: [forward, no_dispatcher, backward]
  run: F.multi_head_attention_forward(x, x, x, 4, 2, w_in, b_in, None, None, False, 0.0, w_out, b_out)

F.multi_head_attention_forward.first.bf16:
  op: torch.nn.functional.multi_head_attention_forward
  inputs:
    x: {shape: [n, 2, 4], range: [-1, 1]}
    w_in: {shape: [12, 4], range: [-1, 1]}
    b_in: {shape: [12]}
    w_out: {shape: [4, 4], range: [-1, 1]}
    b_out: {shape: [4]}
  dtypes: [bfloat16]
  run: F.multi_head_attention_forward(x, x, x, 4, 2, w_in, b_in, None, None, False, 0.0, w_out, b_out)

F.scaled_dot_product_attention.first:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [n, 2, 3, 4]}
    key: {shape: [n, 2, 3, 4]}
    value: {shape: [n, 2, 3, 4]}
  modes: [forward, no_dispatcher, backward]
  run: F.scaled_dot_product_attention(query, key, value)

F.scaled_dot_product_attention.first.bf16:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [n, 2, 3, 4]}
    key: {shape: [n, 2, 3, 4]}
    value: {shape: [n, 2, 3, 4]}
  dtypes: [bfloat16]
  run: F.scaled_dot_product_attention(query, key, value)

F.scaled_dot_product_attention.last:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [3, 2, 3, n]}
    key: {shape: [3, 2, 3, n]}
    value: {shape: [3, 2, 3, n]}
  modes: [forward, backward]
  run: F.scaled_dot_product_attention(query, key, value)

F.scaled_dot_product_attention.one:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [n, 2, 3, 4]}
    key: {shape: [2, 3, 4]}
    value: {shape: [2, 3, 4]}
  modes: [forward, backward]
  run: F.scaled_dot_product_attention(query, key, value)

F.scaled_dot_product_attention.tokens:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [1, 2, n, 4]}
    key: {shape: [1, 2, n, 4]}
    value: {shape: [1, 2, n, 4]}
  modes: [forward, backward]
  run: F.scaled_dot_product_attention(query, key, value)

F.scaled_dot_product_attention.keys:
  op: torch.nn.functional.scaled_dot_product_attention
  inputs:
    query: {shape: [1, 2, 3, 4]}
    key: {shape: [1, 2, n, 4]}
    value: {shape: [1, 2, n, 4]}
  modes: [forward, backward]
  run: F.scaled_dot_product_attention(query, key, value)

outer.first:
  op: torch.outer
  inputs:
    x: {shape: [n]}
    y: {shape: [10]}
  modes: [forward, no_dispatcher, backward]
  run: torch.outer(x, y)

outer.first.bf16:
  op: torch.outer
  inputs:
    x: {shape: [n]}
    y: {shape: [10]}
  dtypes: [bfloat16]
  run: torch.outer(x, y)

outer.first.int:
  op: torch.outer
  inputs:
    x: {shape: [n]}
    y: {shape: [10]}
  dtypes: [int64]
  run: torch.outer(x, y)

tensordot.first:
  op: torch.tensordot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  modes: [forward, no_dispatcher, backward]
  run: torch.tensordot(x, y, dims=1)

tensordot.first.bf16:
  op: torch.tensordot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [bfloat16]
  run: torch.tensordot(x, y, dims=1)

tensordot.first.int:
  op: torch.tensordot
  inputs:
    x: {shape: [n, 5]}
    y: {shape: [5, 2]}
  dtypes: [int64]
  run: torch.tensordot(x, y, dims=1)

tensordot.last:
  op: torch.tensordot
  inputs:
    x: {shape: [3, n]}
    y: {shape: [n, 2]}
  modes: [forward, backward]
  run: torch.tensordot(x, y, dims=1)

tensordot.other:
  op: torch.tensordot
  inputs:
    x: {shape: [3, 5]}
    y: {shape: [5, n]}
  modes: [forward, backward]
  run: torch.tensordot(x, y, dims=1)

vdot.first:
  op: torch.vdot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  modes: [forward, no_dispatcher, backward]
  run: torch.vdot(x, y)

vdot.first.bf16:
  op: torch.vdot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [bfloat16]
  run: torch.vdot(x, y)

vdot.first.int:
  op: torch.vdot
  inputs:
    x: {shape: [n]}
    y: {shape: [n]}
  dtypes: [int64]
  run: torch.vdot(x, y)
