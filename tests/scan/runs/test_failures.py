"""Each way in which a run can end before its time."""

import pytest

ON_XLA = """
    x = torch.ones(2).to(device)
    for step in range(3):
        x = nn.Tanh()(x)
        if step == 1 and not x.is_cpu:
            {}
"""


@pytest.mark.parametrize(
    ("statement", "settings", "kind", "words"),
    [
        ("torch.histc(x.int())", {}, "error", "not implemented for 'Int'"),
        ("sys.exit(4)", {}, "error", "exited: with status 4"),
        ("os.abort()", {}, "crash", "died of SIGABRT"),
        ("__import__('time').sleep(600)", {"timeout": 8}, "timeout", "no step ended in 8 s"),
    ],
)
def test_a_failure_has_its_line_and_the_steps_before_it(ran, statement, settings, kind, words):
    run = ran(ON_XLA.format(statement), **settings).run
    (problem,) = run.problems
    assert (run.verdict, problem.line, problem.step, len(run.compiles)) == (kind, 6, 3, 2)
    assert words in problem.message
    assert (problem.code, run.ending) == (statement, "failed")


def test_the_memory_cap(ran):
    grow = "kept = [(b'x' * 2**26, __import__('time').sleep(0.02)) for _ in range(40)]"
    (problem,) = ran(ON_XLA.format(grow), memory=2**30).run.problems
    assert (problem.kind, problem.line) == ("crash", 6)
    assert "memory cap of 1 GiB" in problem.message


def test_a_failure_in_a_library_names_both_lines(ran):
    code = "from torchvision.ops import box_area\nbox_area(torch.ones(2, 1).to(device))"
    (problem,) = ran(code).run.problems
    assert (problem.kind, problem.file, problem.line) == ("invalid", "train.py", 3)
    assert problem.via.startswith("torchvision/ops/boxes.py:")


def test_an_error_that_the_program_swallows_is_no_pass(problems):
    assert problems("""
        x = torch.ones(2).to(device)
        for dtype in (torch.float32 if x.is_cpu else torch.int32,) * 2:
            try:
                torch.histc(x.to(dtype))
            except RuntimeError:
                pass
            try:
                x.view(3)
            except RuntimeError:
                pass
    """) == [("error", 5)]


def test_an_error_in_a_thread_is_no_pass(problems):
    assert problems("""
        x = torch.ones(2).to(device)
        def work():
            torch.histc(x if x.is_cpu else x.int())
        __import__("threading").Thread(target=work).start()
    """) == [("error", 4)]


def test_a_failure_of_a_whole_graph_is_traced_to_its_line(ran):
    code = """
        x = torch.arange(5.0).to(device)
        rows = x.nonzero()
        nn.Identity()(x)
        waves = rows.float().sin()
        nn.Identity()(x)
    """
    (problem,) = ran(code, "dynamic").run.problems
    assert (problem.kind, problem.line, problem.step) == ("error", 5, 2)
    assert "PadToStatic" in problem.message


def test_an_exit_with_status_0_is_a_normal_end(ran):
    run = ran("nn.Tanh()(torch.ones(1).to(device))\nsys.exit(0)").run
    assert (run.verdict, run.ending, run.settles) == ("pass", "finished", None)


def test_an_error_that_leaves_a_with_block_is_told_once(problems):
    assert problems("""
        with torch.no_grad():
            torch.histc(torch.arange(3).to(device).int() if device.type == "xla" else torch.ones(3))
    """) == [("error", 3)]


def test_a_signal_that_has_no_name_is_a_crash_too(ran):
    (problem,) = ran(ON_XLA.format("os.kill(os.getpid(), 40)")).run.problems
    assert (problem.kind, problem.message) == ("crash", "the process died of signal 40")
