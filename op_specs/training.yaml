# A model, its loss, its backward pass and its optimizer, on a batch of dynamic size.

mlp_alone:
  op: Linear-ReLU-Linear-Sigmoid
  inputs: {x: {shape: [n, 2], from: nonzero}}
  modes: [forward, backward]
  tags: [training, module]
  link: https://github.com/pytorch/xla/issues/4624
  run: |
    model = nn.Sequential(nn.Linear(2, 4), nn.ReLU(), nn.Linear(4, 1), nn.Sigmoid()).to(device)
    model(x)

mlp_step_with_bce_loss:
  op: Linear-ReLU-Linear-Sigmoid
  inputs: {x: {shape: [n, 2], from: nonzero}, target: {shape: [n, 1], range: [0, 1]}}
  dims: {n: {sizes: [1, 4, 7, 10]}}
  tags: [training, module]
  link: https://github.com/pytorch/xla/issues/4624
  run: |
    model = nn.Sequential(nn.Linear(2, 4), nn.ReLU(), nn.Linear(4, 1), nn.Sigmoid()).to(device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    loss = nn.BCELoss()(model(x), target)
    loss.backward()
    optimizer.step()
    loss, list(model.parameters())

mlp_step_with_summed_loss:
  op: Linear-ReLU-Linear-Sigmoid
  inputs: {x: {shape: [n, 2], from: nonzero}}
  tags: [training, module]
  link: https://github.com/pytorch/xla/issues/4624
  run: |
    model = nn.Sequential(nn.Linear(2, 4), nn.ReLU(), nn.Linear(4, 1), nn.Sigmoid()).to(device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    loss = model(x).sum()
    loss.backward()
    optimizer.step()
    loss, list(model.parameters())

adam_step_with_clipping:
  op: optimizer step
  inputs: {x: {shape: [n, 3]}}
  tags: [training, module]
  run: |
    model = nn.Linear(3, 2).to(device)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
    model(x).tanh().sum().backward()
    norm = nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    norm, list(model.parameters())

three_steps_on_one_selection:  # the dynamic batch lives across each sync
  op: training loop
  inputs: {x: {shape: [n, 3]}}
  tags: [training, module, model]
  run: |
    model = nn.Linear(3, 1).to(device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        model(x).tanh().sum().backward()
        optimizer.step()
        if device.type == "xla":
            torch_xla.sync()
    list(model.parameters())

three_steps_selecting_anew:  # no dynamic tensor is alive at a sync
  op: training loop
  inputs: {x: {shape: [8, 3]}, rank: {values: [3, 0, 5, 7, 1, 4, 6, 2], dtype: int32}}
  tags: [training, module, model]
  run: |
    model = nn.Linear(3, 1).to(device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        model(x[rank < 2 * step + 3]).tanh().sum().backward()
        optimizer.step()
        if device.type == "xla":
            torch_xla.sync()
    list(model.parameters())
