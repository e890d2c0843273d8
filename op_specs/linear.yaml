linear_on_nonzero:
  op: torch.nn.functional.linear
  inputs:
    x: {shape: [n, 2], from: nonzero}
    w: {shape: [3, 2]}
    b: {shape: [3]}
  modes: [forward, backward, synced, profiled, no_dispatcher]
  run: F.linear(x, w, b)

linear_module_on_nonzero:
  op: torch.nn.Linear
  inputs: {x: {shape: [n, 2], from: nonzero}}
  modes: [forward, backward, synced, profiled, no_dispatcher]
  run: nn.Linear(2, 3, device=device)(x)
