"""Each way of naming a device, or of naming none, puts the program on XLA."""

import pytest

LOOP = """
    for n in (2, 3, 4):
        kept = torch.ones(n).cumsum(0)
        out = model({})
        print(out.device.type, kept.device.type)
"""


@pytest.mark.parametrize(
    ("start", "move"),
    [
        ("model = nn.PReLU().cuda()", "torch.ones(n).cuda(non_blocking=True)"),
        ('model = nn.PReLU().to("cuda:0")', "torch.ones(n, device=0)"),
        ('device = "cpu"; model = nn.PReLU().to(device)', "torch.ones(n).to(device)"),
        (
            'device = torch.device("cpu"); model = nn.PReLU(device=device)',
            "torch.ones(n).pin_memory().to(dtype=torch.float32, device=device)",
        ),
        (
            "model = nn.PReLU(); torch.cuda.is_available() and model.cuda()",
            "torch.ones(n).to(next(model.parameters()).device); torch.cuda.synchronize(",
        ),
    ],
)
def test_a_script_with_a_device_keeps_the_rest_on_the_host(ran, start, move):
    done = ran(f"\n    {start}" + LOOP.format(move.replace("; ", "); ")), pick=False)
    assert done.output.splitlines() == ["xla cpu"] * 3
    assert [(p.kind, p.line) for p in done.run.problems] == [("recompiles", 5)]


@pytest.mark.parametrize("workers", [0, 1])
def test_a_script_with_no_device_is_moved_but_for_its_loader(ran, workers):
    done = ran(
        f"""
        data = torch.utils.data.TensorDataset(torch.rand(8, 2), torch.rand(8, 1))
        model = nn.Sequential(nn.Linear(2, 1, bias=False), nn.BatchNorm1d(1, affine=False))
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for x, y in torch.utils.data.DataLoader(data, 2, shuffle=True, num_workers={workers}):
            loss = (model(x) - y + torch.randn(2, 1)).square().sum()
            optimizer.zero_grad(), loss.backward(), optimizer.step()
        print(x.device.type, loss.cpu().device.type, y.numpy().shape)
        """,
        pick=False,
        compare=not workers,
    )
    assert done.output == "xla cpu (2, 1)\n"
    assert (done.run.verdict, done.run.compiles[2:]) == ("pass", [0, 0])


def test_a_script_with_no_device_and_no_module_is_moved_too(ran):
    run = ran("x = torch.arange(5.0)\nprint(x[x > 2].sum())", pick=False).run
    assert [(p.kind, p.line) for p in run.problems] == [("fallback", 3)]
    assert run.settles is None


def test_a_script_that_uses_torch_xla_ends_its_own_steps(ran):
    done = ran(
        """
        import torch_xla, torch_xla.core.xla_model as xm
        from torch_xla.distributed.parallel_loader import MpDeviceLoader
        def main(index):
            weight = torch.ones(1, device=torch_xla.device(), requires_grad=True)
            optimizer = torch.optim.SGD([weight], lr=0.1)
            loader = torch.utils.data.DataLoader([torch.ones(n) for n in (2, 3, 4, 5)])
            for x in MpDeviceLoader(loader, xm.xla_device()):
                for _ in range(2):
                    (x * weight).sum().backward()
                    xm.optimizer_step(optimizer)
            xm.master_print(round(weight.item(), 2))
        torch_xla.launch(main)
        """,
        pick=False,
        compare=True,
    )
    assert (done.run.step_rule, done.run.compiles, done.output) == ("sync", [2, 1, 1, 1], "-9.6\n")
    assert [(p.kind, p.line) for p in done.run.problems] == [("recompiles", 8)]
    assert (done.run.compared > 8, done.run.not_compared) == (True, [])


def test_a_script_that_needs_a_real_gpu_once_told_of_one_is_not_told(ran):
    done = ran("""
        if torch.cuda.is_available():
            torch.cuda.Stream()
        print(nn.Tanh()(torch.ones(1).to(device)).device.type)
    """)
    assert (done.output, done.run.verdict) == ("xla\n", "pass")


def test_a_program_that_calls_no_torch_has_not_passed(ran):
    assert ran("print('usage')", pick=False).run.verdict == "blocked"


def test_a_module_can_be_replaced_for_one_run(ran, home):
    (home / "helper.py").write_text("NAME = 'stored'\n")
    patched = {home / "helper.py": "NAME = 'patched'\n"}
    assert ran("import helper; print(helper.NAME)", "eager", modules=patched).output == "patched\n"
    assert ran("import helper; print(helper.NAME)", "eager").output == "stored\n"
