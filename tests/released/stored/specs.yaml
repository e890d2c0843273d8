.rows: &rows
  inputs: {x: {shape: [n, 3]}}
  dims: {n: {sizes: [4]}}

summed:
  <<: *rows
  op: torch.sum
  tags: [reduction]
  modes: [forward, backward]
  run: x.sum(0)

scaled:
  <<: *rows
  params: {k: [2, 0.5]}
  run: x * k

viewed:
  <<: *rows
  op: torch.reshape
  run: x.reshape(x.shape[0], 3, 1).cumsum(0)

refused:
  <<: *rows
  expect: error
  run: |
    if x.device.type == "xla":
        raise ValueError("no lowering")
    x
