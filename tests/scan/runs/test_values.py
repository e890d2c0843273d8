"""What counts as a wrong value, and what does not."""

import pytest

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


def test_a_wrong_gradient_is_named_at_the_backward_pass(problems):
    assert problems(
        """
        weight = torch.ones(3, device=device, requires_grad=True)
        weight.register_hook(lambda gradient: gradient * (1 if gradient.is_cpu else 1.1))
        loss = weight.sin().sum()
        loss.backward()
        """,
        compare=True,
    ) == [("wrong", 5)]


@pytest.mark.parametrize(("seed", "optimizer"), [(4, "SGD"), (13, "Adam")])
def test_a_gradient_whose_terms_cancel_is_no_fault(problems, seed, optimizer):
    code = f"""
        torch.manual_seed({seed})
        data = torch.utils.data.TensorDataset(torch.rand(8, 2), torch.rand(8, 1))
        model = nn.Sequential(nn.Linear(2, 1, bias=False), nn.BatchNorm1d(1, affine=False))
        optimizer = torch.optim.{optimizer}(model.parameters(), lr=0.1)
        for x, y in torch.utils.data.DataLoader(data, 2, shuffle=True):
            loss = (model(x) - y + torch.randn(2, 1)).square().sum()
            optimizer.zero_grad(), loss.backward(), optimizer.step()
    """
    assert problems(code, pick=False, compare=True) == []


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


def test_generators_with_no_seed_draw_the_same_in_each_run(ran):
    code = """
        import random, numpy as np
        print(np.random.default_rng().random(), np.random.default_rng().random())
        print(random.Random().random(), random.Random(1).random())
    """
    drawn = ran(code, "eager").output.split()
    assert drawn == ran(code, "eager").output.split()
    assert len(set(drawn)) == 4
    assert drawn[-1] == "0.13436424411240122"


def test_a_write_through_numpy_reaches_the_device(ran):
    run = ran(
        """
        array = torch.zeros(3).numpy()
        shared = torch.from_numpy(array)
        for _ in range(3):
            array += 0.25
            print(nn.Tanh()(shared).sum().item())
        """,
        pick=False,
        compare=True,
    ).run
    assert (run.verdict, run.not_compared) == ("pass", [])
