# Dense layers on a batch whose size depends on data.

.rows: &rows
  inputs:
    x: {shape: [n, 2], from: nonzero}
    w: {shape: [2, 3]}
    b: {shape: [3]}
  tags: [linear]

linear_module:
  op: torch.nn.Linear
  inputs: {x: {shape: [n, 2], from: nonzero}}
  modes: &every_mode [forward, backward, synced, profiled, no_dispatcher]
  tags: [linear, module]
  link: &mlp https://github.com/pytorch/xla/issues/4624
  run: nn.Linear(2, 3).to(device)(x)

linear_function:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [n, 2], from: nonzero}
    w: {shape: [3, 2]}
    b: {shape: [3]}
  dtypes: [float32, bfloat16]
  modes: *every_mode
  tags: [linear]
  link: *mlp
  run: F.linear(x, w, b)

linear_without_bias:
  op: torch.nn.functional.linear
  inputs: {x: {shape: [n, 4]}, w: {shape: [3, 4]}}
  modes: [forward, backward]
  tags: [linear]
  run: F.linear(x, w)

linear_over_tokens:
  op: torch.nn.functional.linear
  inputs: {x: {shape: [2, n, 4]}, w: {shape: [3, 4]}, b: {shape: [3]}}
  tags: [linear]
  run: F.linear(x, w, b)

addmm_plain:
  <<: *rows
  op: torch.addmm
  modes: *every_mode
  link: *mlp
  run: torch.addmm(b, x, w)

addmm_beta:
  <<: *rows
  op: torch.addmm
  params: {beta: [2]}
  modes: *every_mode
  run: torch.addmm(b, x, w, beta=beta)

addmm_alpha:
  <<: *rows
  op: torch.addmm
  params: {alpha: [0.5]}
  modes: *every_mode
  run: torch.addmm(b, x, w, alpha=alpha)

addmm_alpha_and_beta:
  <<: *rows
  op: torch.addmm
  params: {alpha: [1, 3], beta: [0, 1]}
  run: torch.addmm(b, x, w, alpha=alpha, beta=beta)

mm_dynamic_rows:
  op: torch.mm
  inputs: {x: {shape: [n, 4]}, w: {shape: [4, 3]}}
  modes: [forward, backward]
  tags: [linear]
  run: torch.mm(x, w)

mm_over_the_dynamic_dim:  # a weight gradient has this form
  op: torch.mm
  inputs: {x: {shape: [4, n]}, y: {shape: [n, 3]}}
  tags: [linear, two_dynamic]
  link: *mlp
  run: torch.mm(x, y)

mm_pairwise_scores:
  op: torch.mm
  inputs: {x: {shape: [n, 4]}, y: {shape: [4, m]}}
  tags: [linear, two_dynamic]
  run: torch.mm(x, y)

matmul_with_a_vector:
  op: torch.matmul
  inputs: {x: {shape: [n, 4]}, v: {shape: [4]}}
  tags: [linear]
  run: x @ v

bmm_dynamic_rows:
  op: torch.bmm
  inputs: {x: {shape: [2, n, 4]}, y: {shape: [2, 4, 3]}}
  tags: [linear]
  run: torch.bmm(x, y)

einsum_projection:
  op: torch.einsum
  inputs: {x: {shape: [n, 4]}, w: {shape: [4, 3]}}
  tags: [linear]
  run: torch.einsum("nd,dk->nk", x, w)
