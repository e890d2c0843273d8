"""Why steps compile again. The counts are those of ports by hand."""

import pytest

from opcov.scan.runs import wording


def test_a_batch_of_changing_length_is_named_where_it_is_moved(ran):
    run = ran(
        """
        rows = [{"tokens": torch.ones(1, 3 + n % 40)} for n in range(90)]
        model = nn.Tanh()
        for batch in torch.utils.data.DataLoader(rows, batch_size=None):
            batch = {key: value.to(device=device) for key, value in batch.items()}
            out = model(batch["tokens"].view(-1, batch["tokens"].shape[1]) + 1)
        """,
        steps=4,
    ).run
    assert (run.verdict, run.compiles, run.ending) == ("recompiles", [1, 1, 1, 1], "stopped")
    assert [p.message for p in run.problems] == [
        "tokens, dimension 1: 3, 4, 5, 6; from the batch at train.py:5"
    ]
    assert run.causes[0].steps == [3, 4]
    assert run.causes[0].seconds > 0
    ahead = run.look_ahead
    assert (ahead.batches, ahead.exhausted, ahead.graphs, ahead.longest) == (90, True, 40, 42)
    assert [(each.multiple, each.graphs) for each in ahead.paddings][:2] == [(8, 6), (16, 3)]


def test_an_index_is_a_cause_and_a_factor_is_not(ran):
    run = ran("""
        table, model = torch.rand(9, 2).to(device), nn.Tanh()
        for position in range(2, 6):
            scaled = table * position + position / 7
            out = model(scaled[position + 1])
    """).run
    assert [(p.line, p.message) for p in run.problems] == [
        (5, "the index `position` at train.py:5: 3, 4, 5, 6")
    ]


def test_a_tensor_that_grows_is_named_at_its_cat(ran):
    run = ran("""
        class Cache(nn.Module):
            def forward(self, past):
                scores = past.sum(0, keepdim=True)[:, : past.shape[0]].sum().expand(1, 9)
                return torch.cat([past, scores]).tanh().contiguous()
        past, model = torch.ones(2, 9).to(device), Cache()
        for _ in range(4):
            past = model(past)
    """).run
    assert [(c.kind, c.line, c.changes[0].values) for c in run.causes] == [("growth", 5, [3, 4, 5])]


def test_batches_that_were_moved_before_the_loop_are_named_there(problems):
    assert problems("""
        batches = [torch.ones(n).to(device) for n in (2, 3, 4, 5)]
        for batch in batches:
            out = nn.Tanh()(batch)
    """) == [("recompiles", 2)]


def test_a_size_from_data_falls_back_and_recompiles_and_the_flags_mend_it(ran):
    code = """
        x, model = torch.arange(9.0).to(device), nn.Tanh()
        for limit in (2.5, 3.5, 4.5, 5.5):
            rows = torch.where(x > limit)[0]
            total = model(torch.zeros_like(x).index_add(0, rows, x[rows]))
            print(total.sum().item())
    """
    plain, flagged = ran(code).run, ran(code, "dynamic").run
    assert [(p.kind, p.line) for p in plain.problems] == [("fallback", 4), ("recompiles", 4)]
    assert [(c.op, c.counts) for c in plain.fallbacks] == [("aten::nonzero", [1, 1, 1, 1])]
    assert [(c.line, c.op, c.counts, c.after) for c in plain.reads] == [
        (6, "item", [0, 1, 1, 1], 1)
    ]
    assert (flagged.verdict, flagged.settles) == ("pass", True)


def test_a_python_loop_of_changing_length_is_a_cause(ran):
    run = ran("""
        x = torch.ones(2).to(device)
        for times in (1, 2, 3, 4):
            for _ in range(times):
                x = x.sin()
            x = nn.Tanh()(x)
    """).run
    assert [(c.kind, c.line, c.changes[0].values) for c in run.causes] == [
        ("path", 5, [1, 2, 3, 4])
    ]


def test_an_index_that_is_read_from_a_tensor_is_a_cause(problems):
    assert problems("""
        table, at = torch.rand(9, 2).to(device), torch.tensor(0).to(device)
        for _ in range(5):
            at = at + 1
            out = nn.Tanh()(table[at])
    """) == [("recompiles", 5)]


def test_accumulation_a_schedule_and_an_evaluation_raise_no_alarm(ran):
    run = ran(
        """
        model = nn.Linear(2, 1, bias=False).to(device)
        with torch.no_grad():
            for _ in range(10):
                model(torch.ones(2).to(device))
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: 0.9**n)
        for step in range(7):
            for _ in range(2):
                model(torch.randn(2).to(device)).sum().backward()
            optimizer.step(), schedule.step(), optimizer.zero_grad()
            if step == 2:
                print(model(torch.ones(5, 2).to(device)).mean().item())
        """,
        compare=True,
    ).run
    assert (run.verdict, run.step_rule, run.settles) == ("pass", "optimizer", True)
    assert run.compiles[2:] == [0, 1, 0, 0, 0]
    assert [(c.kind, c.line, c.harmless) for c in run.causes] == [("first", 13, True)]
    assert run.compared > 10


def test_two_optimizers_each_get_their_warm_up(ran):
    run = ran("""
        weights = [torch.ones(n, device=device, requires_grad=True) for n in (2, 3)]
        first, second = (torch.optim.SGD([w], lr=0.1, momentum=0.9) for w in weights)
        for _ in range(4):
            first.zero_grad(), weights[0].sin().sum().backward(), first.step()
            second.zero_grad(), weights[1].cos().sum().backward(), second.step()
    """).run
    assert (run.verdict, run.compiles, run.ending) == ("pass", [1] * 4 + [0] * 4, "finished")


@pytest.mark.parametrize(
    ("lengths", "expected"), [("3, 4, 5, 6", [("recompiles", 6, None)]), ("4, 4, 4, 4, 1", [])]
)
def test_a_loop_after_the_last_step_is_judged_too(ran, lengths, expected):
    run = ran(f"""
        weight = torch.ones(2, device=device, requires_grad=True)
        optimizer = torch.optim.SGD([weight], lr=0.1)
        weight.sum().backward(), optimizer.step()
        for length in ({lengths}):
            x = torch.ones(length, 2).to(device)
            print((x @ weight).sum().item())
    """).run
    assert [(p.kind, p.line, p.step) for p in run.problems] == expected
    assert ("4 graphs outside its steps" in wording.headline(run)) == bool(expected)


@pytest.mark.parametrize(
    ("lengths", "expected"), [("3, 4, 5, 6", [("recompiles", 7, 4)]), ("4, 4, 4, 4, 1", [])]
)
def test_a_loop_between_two_steps_is_judged_too(ran, lengths, expected):
    run = ran(f"""
        weight = torch.ones(2, device=device, requires_grad=True)
        optimizer = torch.optim.SGD([weight], lr=0.1)
        for step in range(7):
            weight.sum().backward(), optimizer.step(), optimizer.zero_grad()
            for length in ({lengths}) if step == 2 else ():
                x = torch.ones(length, 2).to(device)
                print((x @ weight).sum().item())
    """).run
    assert [(p.kind, p.line, p.step) for p in run.problems] == expected


def test_one_pass_through_many_layers_does_not_show_that_it_settles(ran):
    run = ran("""
        layers = [nn.Tanh() for _ in range(9)]
        for length in (2, 3, 4):
            x = torch.ones(length).to(device)
            for layer in layers:
                x = layer(x)
    """).run
    assert (run.compiles[2:], run.settles) == ([0] * 6, None)
