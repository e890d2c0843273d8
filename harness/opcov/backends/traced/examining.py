"""The runs behind `opcov explain`. Each wants a process of its own, and sets no verdict.

The calls are the nodes of the traced graph. One is tried by cutting the graph off behind it, and
running what is left both as it is and through the compiler.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any
from unittest import mock

import torch
from torch import fx
from torch.utils._pytree import tree_map

from opcov.backends.runtime import OpTrial
from opcov.backends.shown import shown, shown_arguments
from opcov.backends.traced import failures
from opcov.backends.traced.runtime import TracedRuntime
from opcov.core import places
from opcov.core.facts import Stage
from opcov.core.jobs import BACKWARD_SEEDS, HIGH, Job
from opcov.core.places import Place
from opcov.isolation.channel import Channel
from opcov.oracle import one_call
from opcov.oracle.answers import Oracle
from opcov.oracle.nests import Parts, is_inexact, plain_leaf

_FRAME = re.compile(r'File "(.*)", line (\d+), in (.*)\n(?: {4}(.*))?')
_NO_OPS = ("sym_size", "sym_numel", "_assert", "sym_constrain", "_check", "_enter_", "_exit_")


def trace(
    request: tuple[Job, Any, Any], runtime: TracedRuntime, channel: Channel
) -> dict[str, Any]:
    """Reports the calls of one run, before they are compiled, and the code that they become."""
    job = request[0]
    told: list[fx.Node] = []

    def emit(event: dict[str, Any]) -> None:
        channel.emit(event | {"time": time.monotonic_ns()})

    def tell_calls(raised: str = "") -> None:
        if runtime.graph and not told:
            told.extend(_calls(runtime.graph, job))
            for event in _events(told, raised):
                emit(event)
            emit({"file": "graph.txt", "text": _readable(runtime.graph)})

    try:
        with (
            mock.patch.object(runtime, "graph_is_whole", tell_calls),
            runtime.telling_code(lambda name, text: emit({"file": name, "text": text})),
        ):
            runtime.run(_trial(job, runtime, lambda stage: emit({"stage": stage})))
    except Exception as error:
        message = runtime.message_of(error)
        tell_calls(message)
        frames = failures.frames_of(error)
        own, below = places.users_innermost(frames), places.in_libraries(frames)
        emit({"raised": message, "place": own, "frames": below})
    return {}


def _trial(job: Job, runtime: TracedRuntime, enter: Callable[[Stage], None]) -> OpTrial:
    (point,), oracle = job.points, Oracle(job)
    reference = oracle.reference(point.sizes, point.pads[0])
    runtime.start_job(job)
    return OpTrial(oracle.program, point, point.pads[0], reference, oracle.written, enter)


def _calls(graph: fx.Graph, job: Job) -> list[fx.Node]:
    """The op's own nodes, or the producers' where those are under test."""
    caller = "self.producers(" if job.control == "producer" else "self.op("
    nodes = (node for node in graph.nodes if node.op.startswith("call_"))
    own = (node for node in nodes if caller in (node.meta.get("stack_trace") or ""))
    return [node for node in own if not any(word in _name(node) for word in _NO_OPS)]


def _name(node: fx.Node) -> str:
    if isinstance(node.target, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        return "::".join(str(node.target).split(".")[:2])
    name = node.target if isinstance(node.target, str) else node.target.__name__
    return f"Tensor.{name}" if node.op == "call_method" else str(name)


def _value(node: fx.Node) -> Any:
    return node.meta.get("example_value", node.meta.get("val", node.name))


def _events(calls: list[fx.Node], raised: str) -> Iterator[dict[str, Any]]:
    for number, node in enumerate(calls):
        args, kwargs = fx.map_arg((node.args, node.kwargs), _value)
        frames = _FRAME.findall(node.meta["stack_trace"])
        yield {
            "enter": number,
            "parent": None,
            "op": _name(node),
            "arguments": shown_arguments(tuple(args), dict(kwargs), "cpu"),
            "place": places.users_innermost(Place(f, int(n), *rest) for f, n, *rest in frames),
            "backward_of": "",
            "last": False,
        }
        # The node of a call is made before its result is worked out.
        failed = raised and node is calls[-1] and not {"example_value", "val"} & node.meta.keys()
        outcome = {"error": raised} if failed else {"result": shown(_value(node), "cpu")}
        yield {"leave": number} | outcome


def _readable(graph: fx.Graph) -> str:
    return graph.python_code("self", verbose=True).src.strip() + "\n"


class _Captured(BaseException):
    """Not an Exception, which the runtime would take for a failure."""


def inspect(
    request: tuple[Job, list[int]], runtime: TracedRuntime, channel: Channel
) -> dict[str, Any]:
    """Finds the first of the wanted calls that is at fault. `request` has the job and the calls."""
    job, wanted = request
    module, data, calls = _capture(job, runtime)
    for number in wanted:
        channel.position.start_run(0, HIGH, "graph")
        if not (cut := _cut(module, calls[number])):
            continue
        outcome = partial(_outcome, job, [t.requires_grad for t in data])
        try:
            torch.manual_seed(0)
            state, want = torch.get_rng_state(), outcome(cut, data)
            drew = not torch.equal(state, torch.get_rng_state())
        except Exception:  # such as a context that the cut has left open
            continue
        channel.emit({"reading": number})
        try:
            torch._dynamo.reset()
            got = outcome(runtime.compiled(cut), data)
        except Exception as error:
            return {"call": number, "how": "raises", "message": runtime.message_of(error)}
        channel.emit({"reading": None})
        compared = one_call.comparing(job, calls[number], random=drew)
        if found := one_call.difference(compared, partial(outcome, cut), data, got, want):
            event = {"call": number, "how": "differs", "message": found.message}
            return event | {"got": found.got, "want": found.want}
    return {}


def _capture(job: Job, runtime: TracedRuntime) -> tuple[fx.GraphModule, list[Any], list[str]]:
    """The traced graph, its arguments, and the names of its calls."""
    names: list[str] = []

    def note() -> None:
        assert runtime.graph
        names[:] = (node.name for node in _calls(runtime.graph, job))

    def stop(module: fx.GraphModule, data: Sequence[Any]) -> Callable[..., Any]:
        def captured(*_: Any) -> None:
            raise _Captured(module, list(data))

        return captured

    try:
        with mock.patch.object(runtime, "graph_is_whole", note), runtime.in_place_of_compiler(stop):
            runtime.run(_trial(job, runtime, lambda stage: None))
    except _Captured as captured:
        return *captured.args, names  # type: ignore[return-value]
    raise RuntimeError("the program has no graph")


def _cut(module: fx.GraphModule, name: str) -> fx.GraphModule | None:
    """The graph up to a node, which it returns."""
    graph, copies = fx.Graph(), dict[fx.Node, fx.Node]()
    for node in module.graph.nodes:
        copies[node] = graph.node_copy(node, copies.__getitem__)
        copies[node].meta, copies[node].type = {}, None
        if node.name == name:
            graph.output(copies[node])
            return fx.GraphModule(module, graph)
    return None


def _outcome(job: Job, tracked: list[bool], function: Any, data: Sequence[Any]) -> Parts:
    """A run's result, what it leaves in its arguments and, in the backward mode, gradients."""
    given = [t.detach().clone().requires_grad_(each) for t, each in zip(data, tracked, strict=True)]
    result = function(*given)
    parts: Parts = {"result": result, "inputs": {str(i): t for i, t in enumerate(given)}}
    outputs = [t for t in one_call.tensors_in(result) if t.requires_grad and is_inexact(t)]
    if outputs and job.program.mode == "backward":
        seeds = eval(BACKWARD_SEEDS, {"outputs": outputs})
        leaves = [t for t in given if t.requires_grad]
        parts["gradients"] = torch.autograd.grad(outputs, leaves, seeds, allow_unused=True)
    return {part: tree_map(plain_leaf, nest) for part, nest in parts.items()}
