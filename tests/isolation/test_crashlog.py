"""Logs in the forms that libtpu, torch_xla, gdb and faulthandler write. All are made up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opcov.isolation.crashlog import announced_signal, fatal_message, native_frames, python_frames

TSL_STACK = """\
*** Begin stack trace ***
\ttsl::CurrentStackTrace[abi:cxx11]()
\txla::Shape ConsumeValue<xla::Shape>(absl::lts_20240116::StatusOr<xla::Shape>&&)
\ttorch_xla::InferOutputShape(absl::lts_20240116::Span<xla::Shape const>, int) const
\t_PyEval_EvalFrameDefault
\t__libc_start_main
*** End stack trace ***
"""
FAILED_CHECK = f"""\
F0203 09:15:40.101010 4242 debug_macros.h:21] Non-OK-status: status.status()
Status: INVALID_ARGUMENT: Cannot reshape f32[<=10,2] to f32[7]
{TSL_STACK}*** Check failure stack trace: ***
    @     0x7f0000001000  absl::lts_20240116::log_internal::LogMessageFatal::~LogMessageFatal()
    @     0x7f0000002000  ConsumeValue<>()
    @     0x7f0000003000  torch_xla::(anonymous namespace)::BuildView()
*** SIGABRT received by PID 4242 (TID 4242) on cpu 3 from PID 4242; stack trace: ***
PC: @     0x7f0000004000  (unknown)  raise
    @     0x7f0000005000        800  (unknown)
    @     0x7f0000003000        640  torch_xla::(anonymous namespace)::BuildView()
    @     0x7f0000006000        128  pybind11::cpp_function::dispatcher()
    @           0x500000  (unknown)  cfunction_call
    @ ... and at least 4 more frames
E0203 09:16:20.000000 4242 process_state.cc:800] RAW: Raising signal 6 with default behavior
"""
BARE_ABORT = """\
*** SIGABRT received by PID 77 (TID 77) on cpu 1 from PID 77; stack trace: ***
PC: @ 0x7f0000004000 (unknown) raise
@ 0x7f0000005000 900 (unknown)
@ 0x7f0000007000 (unknown) (unknown)
E0203 09:15:41.000000 77 process_state.cc:800] RAW: Raising signal 6 with default behavior
"""
GDB = """\
#0  0x00007f0000000010 in ?? ()
#1  __pthread_kill_implementation (threadid=..., signo=...) at ./nptl/pthread_kill.c:44
#2  0x00007f0000000020 in __GI_abort () at ./stdlib/abort.c:79
#3  0x00007f0000000030 in xla::cpu::KernelThunk<3l, 1l>::Execute(xla::Params const&) () from /x.so
#4  0x00007f0000000040 in void std::vector<int>::emplace_back<int>(int&&) () from /x.so
#5  0x00007f0000000050 in torch_xla::Run(int)::{lambda()#1}::operator()() const () from /x.so
#6  0x00007f0000000060 in start_thread (arg=...) at ./nptl/pthread_create.c:442
"""


def test_a_failed_check_gives_its_status_and_the_frame_that_made_it():
    assert announced_signal(FAILED_CHECK) == "SIGABRT"
    assert "INVALID_ARGUMENT: Cannot reshape" in fatal_message(FAILED_CHECK)
    assert native_frames(FAILED_CHECK) == ["torch_xla::(anonymous namespace)::BuildView"]


def test_a_bare_abort_gives_its_signal_and_nothing_invented():
    assert announced_signal(BARE_ABORT) == "SIGABRT"
    assert (fatal_message(BARE_ABORT), native_frames(BARE_ABORT)) == ("", [])


@pytest.mark.parametrize("fault", ["(@0x18), see go/stacktraces#s15", "(@(nil)), see gl__50#s15"])
def test_a_segfault_is_announced_with_its_address(fault):
    line = f"*** SIGSEGV {fault} received by PID 9 (TID 12) on cpu 6; stack trace: ***"
    assert announced_signal(line) == announced_signal(f"unfinished line{line}") == "SIGSEGV"


def test_frames_without_addresses():
    assert native_frames(TSL_STACK) == ["torch_xla::InferOutputShape"]


def test_frames_from_gdb():
    assert native_frames(GDB) == [
        "xla::cpu::KernelThunk::Execute",
        "torch_xla::Run",
    ]


def test_the_dying_threads_python_frames_come_first():
    log = """\
  File "caught.py", line 1, in <module>
Fatal Python error: Aborted

Thread 0x01 (most recent call first):
  File "idle.py", line 5 in wait

Current thread 0x02 (most recent call first):
  File "<case>", line 12 in op
"""
    assert python_frames(log) == [("<case>", 12), ("idle.py", 5)]


@given(st.integers(0, len(FAILED_CHECK)), st.text())
def test_a_log_may_be_cut_anywhere(length, noise):
    frames = native_frames(FAILED_CHECK[:length] + "\n" + noise.replace("#", ""))
    assert all(frame and "\n" not in frame for frame in frames)
