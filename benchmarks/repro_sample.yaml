# For repro_sample.py: the verdicts of which the bundled specs have few or none.
# Each spec's `expect` tells the sampler its verdict.

made_up_hang:
  inputs: {x: {shape: [n]}}
  dims: {n: {sizes: 4}}
  modes: [forward, backward]
  timeout: 10
  run: |
    import time
    while x.is_xla:
        time.sleep(1)
    x.sin()
  expect: timeout

made_up_exit:
  inputs: {x: {shape: [n]}}
  dims: {n: {sizes: 4}}
  params: {status: [0, 3]}
  run: |
    import os
    if x.is_xla:
        os._exit(status)
    x
  expect: crash

made_up_hunger:
  inputs: {x: {shape: [n]}}
  dims: {n: {sizes: 4}}
  run: |
    if x.is_xla:
        torch.empty(2**33, dtype=torch.uint8)
    x
  expect: crash

frozen_size:
  inputs: {x: {shape: [n, 3]}}
  modes: [forward, no_dispatcher]
  params: {width: [1, 2]}
  run: torch.ones(int(x.shape[0]), width, device=device) * 3
  expect: recompiles

imaginary_part_lost:
  inputs: {x: {shape: [n]}, y: {shape: [m, 2]}}
  dtypes: [complex128]
  modes: [forward, backward, synced]
  run: x.sum() + y.sum()
  expect: blocked

missing_package:
  inputs: {x: {shape: [n]}}
  modes: [forward, backward]
  run: |
    import not_a_package
    x
  expect: skip

no_such_method:
  inputs: {x: {shape: [n]}}
  run: x.not_a_method()
  expect: invalid

no_result:
  inputs: {x: {shape: [n]}}
  run: print()
  expect: invalid
