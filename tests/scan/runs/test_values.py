"""What counts as a wrong value, and what does not."""

TRAIN = """
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(2):
        loss = model({}).square().mean()
        optimizer.zero_grad(), loss.backward(), optimizer.step()
"""


def test_the_first_wrong_line_is_named_though_its_value_is_gone(ran):
    run = ran(
        """
        def forward(x, step):
            x = x.sin()
            x = x * (1.5 if step and not x.is_cpu else 1)
            return nn.Tanh()(x.cumsum(0))
        for step in range(2):
            print(forward(torch.rand(500).to(device) / 99, step).sum().item())
        """,
        compare=True,
    ).run
    assert [(p.kind, p.line, p.step) for p in run.problems] == [("wrong", 4, 2)]


def test_a_real_fault_of_xla_is_found(problems):
    code = "z = torch.tensor([1 + 2j], dtype=torch.complex128)\nprint(z.to(device).cpu())"
    assert problems(code, compare=True) == [("wrong", 3)]


def test_weights_that_the_move_unties_are_named_at_the_move(ran):
    code = """
    model = nn.Sequential(nn.Linear(2, 2, bias=False), nn.Linear(2, 2, bias=False))
    model[1].weight = model[0].weight
    model.to(device)"""
    (problem,) = ran(code + TRAIN.format("torch.ones(2).to(device)"), compare=True).run.problems
    assert (problem.kind, problem.line) == ("wrong", 4)
    assert "unties its shared parameter 1.weight" in problem.message


def test_random_numbers_on_the_device_and_no_seed_are_no_fault(ran):
    code = "\n    model = nn.Sequential(nn.Linear(9, 9, device=device), nn.Dropout(0.5))"
    run = ran(code + TRAIN.format("torch.randn(9, device=device)"), compare=True).run
    assert (run.verdict, run.compared > 5) == ("pass", True)
    assert [note[:15] for note in run.not_compared] == ["Dropout was off"]


def test_data_that_no_seed_holds_is_not_compared(ran):
    run = ran(
        "x = torch.tensor(list(os.urandom(40))).to(device)\nout = nn.Tanh()(x / 99)", compare=True
    ).run
    assert run.verdict == "pass"
    assert "the first at train.py:2: eager PyTorch's own values change" in run.not_compared[0]


def test_rounding_that_grows_is_no_fault(ran):
    run = ran(
        """
        x = torch.rand(50).to(device)
        for step in range(4):
            x = nn.Identity()(((x.exp().log() * 977).sin() * 977).sin().abs() + 0.1)
        print(x.argmax().item())
        """,
        compare=True,
    ).run
    assert run.verdict == "pass"
    assert "slightly different rounding" in run.not_compared[0]
