import ast

import pytest
from markdown_it import MarkdownIt

from opcov.explain.standalone import run_forked, showing
from opcov.repro import edits
from opcov.repro.issue import fenced
from opcov.repro.minimize import Minimizer, cause

CHAIN = """
    chain:
      inputs: {x: {shape: [n, 6]}, w: {shape: [6, 4]}, unused: {shape: [m]}}
      dims: {n: {sizes: 7}}
      params: {k: [2]}
      tolerance: 0.01
      run: |
        y = (x @ w).tanh()
        for _ in range(2):
            y = y * 2
        y.sum(), x
"""


def test_code_edits_are_smaller_and_leave_no_name_unbound(cases_of):
    (case,) = cases_of(CHAIN)
    smaller = [each.spec.run for each in edits.less_code(case)]
    assert {"(x @ w).tanh()", "y = (x @ w).tanh()\n(y.sum(), x)"} <= set(smaller)
    assert "(y.sum(), x)" not in smaller
    assert not any(code.startswith("y = ") and code.count("y") == 1 for code in smaller)
    size = len(list(ast.walk(ast.parse(case.spec.run))))
    assert all(len(list(ast.walk(ast.parse(code)))) < size for code in smaller)


def test_what_the_code_does_not_use_goes(cases_of):
    no_params, no_input = edits.fewer_inputs(*cases_of(CHAIN))
    assert no_params.params == {}
    assert list(no_input.spec.inputs) == ["x", "w"]
    assert no_input.spec.tolerance.rtol == 0.01


def test_equal_extents_shrink_together_first(cases_of):
    first = next(edits.smaller_shapes(*cases_of(CHAIN))).spec.inputs
    assert (first["x"].shape, first["w"].shape) == (["n", 1], [1, 4])


def test_a_size_keeps_its_data_and_its_padding(cases_of):
    dims = [each.spec.dynamic_dims["n"] for each in edits.smaller_dims(*cases_of(CHAIN))]
    assert (dims[0].bound, dims[0].sweep) == (2, [1])
    assert all(0 < dim.sweep[0] < dim.bound for dim in dims)


@pytest.mark.slow
def test_shrinking_does_not_slip_to_another_op_that_is_wrong_in_the_same_way(executor, outcome_of):
    small = {"inputs": {"x": {"shape": ["n"]}}, "dims": {"n": {"bound": 2, "sizes": 1}}}
    decoy = "isinstance(x.shape[0], torch.SymInt)"
    judged = outcome_of(f"odd = {decoy}\nF.mse_loss(x, x * 2) + odd", **small)
    assert cause(outcome_of(decoy, **small).result) == cause(judged.result)
    shrunk = Minimizer(executor, judged, seconds=600).run().judged
    assert "mse_loss" in shrunk.case.spec.run
    assert "odd" not in shrunk.case.spec.run
    assert showing(shrunk, run_forked(executor, executor.repro(shrunk), 60)) == "shown"


def test_a_minimized_bug_report(xla, opcov, spec_file):
    specs = spec_file("""
        sum_of_two:
          op: "<b>add</b> @someone"
          inputs: {x: {shape: [n, 4]}, w: {shape: [3]}}
          dims: {n: {sizes: 4}}
          run: |
            spare = w.sum()
            x + x, spare
          expect: error
    """)
    done = opcov("repro", "sum_of_two", specs, "--minimize", "--issue", "--runs=0")
    assert done.returncode == 0, done.stderr
    (program,) = [t.content for t in MarkdownIt().parse(done.stdout) if t.info == "python"]
    assert "def op(device, x):\n    return x + x\n" in program
    assert "torch.empty([2, 1]" in program
    assert "Both operands" in program.partition("\n")[0]
    assert "- torch_xla version: 2." in done.stdout
    assert "<b>" not in MarkdownIt().render(done.stdout)


def test_nothing_closes_a_fence_early():
    content = "a\n```\n# heading\n`````\n"
    assert [token.content for token in MarkdownIt().parse(fenced(content))] == [content]
