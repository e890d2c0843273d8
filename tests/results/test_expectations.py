import json

import pytest

from opcov.core.errors import BadInput
from opcov.results.expectations import Expectations, check_updatable, read_baseline, update_baseline
from opcov.results.records import CaseResult, Target

ID = "it[float32]"


@pytest.fixture
def expected(cases_of, tmp_path):
    def look_up(version="2.9.0", device="cpu", expect="", **baselines):
        (tmp_path / "expected").mkdir(exist_ok=True)
        for name, verdict in baselines.items():
            file = tmp_path / "expected" / f"{name[:3]}-2.{name[3:]}.json"
            file.write_text(json.dumps({ID: verdict} if verdict else {}))
        (case,) = cases_of(f"it: {{inputs: {{}}, run: '1', expect: {expect}}}")
        expectations = Expectations(Target(device=device, torch_xla=version))
        expectations.of(case)
        found = expectations.of(case)
        return found.allowed, found.source, expectations.notices

    return look_up


def result(case_id, *seen):
    common = dict.fromkeys(["spec", "op", "target", "dtype", "mode", "message"], "")
    return CaseResult(
        **common, id=case_id, params={}, static_verdict=None, fallback_ops=[], signal=None,
        verdict=seen[0], flaky=seen if len(seen) > 1 else [],
    )  # fmt: skip


def test_expect_beats_the_baseline_which_beats_pass(expected):
    assert expected() == (["pass"], "default", [])
    assert expected(cpu9="error") == (["error"], "baseline", [])
    assert expected(expect="wrong") == (["wrong"], "expect", [])


@pytest.mark.parametrize(
    ("version", "device", "verdict"),
    [("2.9.0", "cpu", "pass"), ("2.10.0+gitab", "cpu", "wrong"), ("2.1.0", "cpu", "timeout"),
     ("2.9.0", "tpu", "crash"), ("2.10.0", "tpu", "error")],
)  # fmt: skip
def test_narrowest_scope_wins(expected, version, device, verdict):
    scopes = "{default: pass, 2.10: wrong, 2.1: timeout, tpu: {default: crash, 2.10: error}}"
    assert expected(version, device, scopes)[0] == [verdict]


def test_unknown_version_is_held_to_the_nearest_and_told_once(expected):
    allowed, _, notices = expected("2.10.0", cpu6="crash", cpu9="error", tpu10="wrong")
    assert allowed == ["error"]
    assert notices == ["no cpu baseline for torch_xla 2.10: the run is held to cpu-2.9.json"]


def test_partly_recorded_version_borrows_the_other_lines(expected):
    assert expected("2.8.1", cpu8=None, cpu9="error")[0] == ["error"]


def test_new_device_has_only_the_cpu_to_go_by(expected):
    assert expected(device="tpu", cpu9="error")[:2] == (["error"], "cpu")


def test_update_touches_only_cases_that_ran_and_were_judged(tmp_path):
    file = tmp_path / "cpu-2.9.json"
    update_baseline(file, [result(name, "error") for name in "abcd"])
    ran = [result("b", "pass"), result("c", "skip"), result("d", "invalid"), result("e", "pass")]
    assert update_baseline(file, ran) == 2
    assert file.read_text().splitlines()[1:-1] == [
        '"a": "error",', '"b": "pass",', '"c": "error",', '"d": "error",', '"e": "pass"',
    ]  # fmt: skip
    assert [path.name for path in tmp_path.iterdir()] == [file.name]


def test_swing_between_crash_and_wrong_accumulates_until_it_is_fixed(tmp_path):
    file = tmp_path / "cpu-2.9.json"
    for verdict, line in [("wrong", ["wrong"]), ("crash", ["crash", "wrong"]), ("pass", ["pass"])]:
        update_baseline(file, [result("a", verdict)])
        assert read_baseline(file) == {"a": line}


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", '{"a": "pas"}', "[]", ""])
def test_damaged_baseline_is_refused_by_name(tmp_path, text):
    (tmp_path / "cpu-2.9.json").write_text(text)
    with pytest.raises(BadInput, match=r"cpu-2\.9\.json"):
        read_baseline(tmp_path / "cpu-2.9.json")


def test_baselines_are_never_written_into_site_packages(tmp_path):
    with pytest.raises(BadInput, match="installed package"):
        check_updatable(tmp_path / "site-packages" / "opcov" / "op_specs")


def test_flaky_is_green_only_when_all_of_it_is_allowed():
    flaky = result("a", "crash", "wrong")
    assert flaky.model_copy(update={"expected": ["crash", "wrong"]}).as_expected
    assert not flaky.model_copy(update={"expected": ["crash"]}).as_expected


@pytest.mark.parametrize(
    ("expect", "on_inductor", "on_xla"),
    [
        ("wrong", "pass", "wrong"),
        ("{'compile:cpu': error}", "pass", "pass"),
        ("{default: error, 2.9: wrong}", "pass", "wrong"),
        ("{inductor: error, inductor-2.9: wrong}", "wrong", "pass"),
        ("{inductor: {2.16: wrong, default: error}}", "error", "pass"),
        ("{'compile:inductor': crash, aot_eager: wrong}", "crash", "pass"),
    ],
)
def test_other_backends_are_scoped_by_name(cases_of, expect, on_inductor, on_xla):
    (case,) = cases_of(f"a: {{inputs: {{}}, run: '1', expect: {expect}}}")
    inductor = Target(backend="inductor", device="inductor", torch="2.9.0+cpu")
    targets = inductor, Target(device="cpu", torch_xla="2.9.0")
    assert [Expectations(t).of(case).allowed for t in targets] == [[on_inductor], [on_xla]]
