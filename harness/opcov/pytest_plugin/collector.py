"""Spec files as pytest collectors, and cases as pytest items."""

import gc
import itertools
from collections import Counter
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from opcov.core.errors import OpcovError
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.pytest_plugin import discovery, ordering
from opcov.pytest_plugin.payload import Payload
from opcov.report.terminal import describe_surprise, one_line
from opcov.results import reach
from opcov.results.expectations import check_baselines, check_updatable
from opcov.results.records import RunSelection
from opcov.spec import files
from opcov.spec.cases import Case, expand
from opcov.spec.loader import Loader
from opcov.spec.model import Spec
from opcov.spec.selection import Wanted, select, split

# `opcov run` has loaded the specs before it calls pytest, and leaves them here.
LOADER = pytest.StashKey[Loader]()


class Surprise(Exception):
    """A verdict other than the expected one."""


class SpecFile(pytest.File):
    """A YAML file, whose items are its cases on each device."""

    def __init__(self, *, owner: "Collector", wanted: Wanted, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.owner, self.wanted = owner, wanted
        owner.offered.setdefault(self.path, None)

    def collect(self) -> Iterator["CaseItem"]:
        loader = self.config.stash.setdefault(LOADER, Loader())
        specs = loader.load(self.path.resolve())
        per_device = self.owner.per_device
        modes = [mode for settings in per_device for mode in settings.backend.modes]
        self.owner.offered[self.path] = sum(s.spec.count_in(modes) for s in specs)
        for origin in specs if not loader.faults else ():
            marks = [self.owner.mark(tag) for tag in origin.spec.tags]
            for case, settings in itertools.product(expand(origin), per_device):
                if not self.wanted.includes(origin.name, case.id):
                    continue
                if case.mode not in settings.backend.modes:
                    continue
                name = f"{settings.device.name}:{case.id}" if len(per_device) > 1 else case.id
                item = CaseItem.from_parent(
                    self,
                    name=name,
                    # Spelt out, or pytest 9.2 finds it unequal to the same id in --lf's cache.
                    nodeid=f"{self.nodeid}::{name}",
                    case=case,
                    settings=settings,
                    owner=self.owner,
                )
                for mark in marks:
                    item.add_marker(mark)
                yield item


class CaseItem(pytest.Item):
    """One case on one device."""

    def __init__(
        self, *, case: Case, settings: Settings, owner: "Collector", **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.case, self.settings, self.owner = case, settings, owner
        self.payload: str | None = None

    def runtest(self) -> None:
        try:
            executor = self.owner.executor(self.settings)
            outcome = executor.run(self.case)
        except OpcovError as error:
            self.owner.give_up(self.session, error)
            pytest.skip("the run cannot go on")
        result = outcome.result
        executor.target.selection = self.owner.selection
        self.payload = Payload.of(
            outcome, executor, self.owner.notices, self.config.rootpath
        ).to_text()
        self.user_properties.append(("verdict", result.verdict))
        if not result.as_expected:
            options = self.settings.repeated_options()
            edit = outcome.expectation.source == "expect"
            raise Surprise(describe_surprise(result, self.case.origin.file, options, edit=edit))
        if result.verdict == "skip":
            pytest.skip(one_line(result.message))
        if result.verdict != "pass":
            pytest.xfail(one_line(f"{result.verdict}: {result.message}"))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Surprise | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.origin.line - 1, self.name


class Collector:
    """The hooks of each process that collects and runs cases."""

    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.settings = config, settings
        self.error: OpcovError | None = None
        self._executor: Executor | None = None
        self.per_device = settings.per_device()
        # The number of items that each spec file has; None until pytest has asked for them.
        self.offered: dict[Path, int | None] = {}
        self._left_out: set[Path] = set()
        self._of_other_shards: list[pytest.Item] = []
        self.selection: RunSelection | None = None
        self.notices: list[str] = []
        self._marks: dict[str, pytest.MarkDecorator] = {}

    def executor(self, settings: Settings) -> Executor:
        """Gives the executor for a device, and closes that of another, to free its chip."""
        if self._executor and self._executor.settings is not settings:
            self._close_executor()
        if not self._executor:
            self._executor = Executor(settings)
            if self.config.option.opcov_coverage and not self._executor.dispatches:
                name = self._executor.target.name
                self.notices.append(f"{name} has no coverage, which only XLA:CPU can measure")
        return self._executor

    def _close_executor(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            executor.close()

    def mark(self, tag: str) -> pytest.MarkDecorator:
        if tag not in self._marks:
            self.config.addinivalue_line("markers", f"{tag}: a tag in opcov's specs")
            self._marks[tag] = getattr(pytest.mark, tag)
        return self._marks[tag]

    def give_up(self, session: pytest.Session, error: OpcovError) -> None:
        self.error = error
        if session.items:
            session.shouldstop = "opcov cannot go on"
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["opcov_error"] = (int(error.exit_code), str(error))

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        """Collects the files of `opcov run` alone, not the folders around them."""
        if not (self.settings.from_cli and isinstance(collector, pytest.Session)):
            return None
        option = self.config.option
        full = bool(option.opcov_full or option.opcov_dispatches)
        found = select(option.opcov_spec or (), self.settings.known_devices, full=full)
        if not (option.opcov_spec or full):
            self._left_out.add(files.bundled() / files.CATALOG_FOLDER)
        nodes: list[pytest.Item | pytest.Collector] = [
            SpecFile.from_parent(
                collector, path=file, nodeid=files.display(file), owner=self, wanted=wanted
            )
            for file, wanted in found.items()
        ]
        return pytest.CollectReport(collector.nodeid, "passed", None, nodes)

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if not discovery.is_left_out(self.config, collection_path):
            return None
        self._left_out.add(collection_path)
        return True

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> SpecFile | None:
        if not discovery.is_spec(self.config, file_path):
            return None
        return SpecFile.from_parent(parent, path=file_path, owner=self, wanted=Wanted(whole=True))

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Generator[None]:
        try:
            self.config.stash.setdefault(LOADER, Loader()).raise_faults()
            paths = {item.path for item in items if isinstance(item, CaseItem)}
            for folder in sorted({files.home(path.resolve()) for path in paths}):
                check_baselines(folder, (each.device.name for each in self.per_device))
                if self.settings.update_expected:
                    check_updatable(folder)
            self._keep_those_that_dispatch(items)
        except OpcovError as error:
            items.clear()
            self.give_up(session, error)
        if hasattr(self.config, "workerinput"):
            # First, so that any other plugin's order wins.
            items[:] = ordering.by_input(items, _spec_of)
        yield  # -k and -m choose first, so that the shards of a selection are balanced
        if shard := self.settings.shard:
            ours = shard.select(map(_identity, items))
            self._of_other_shards = [item for item in items if _identity(item) not in ours]
            self.config.hook.pytest_deselected(items=self._of_other_shards)
            items[:] = [item for item in items if _identity(item) in ours]
        if len(self.per_device) > 1:
            items.sort(key=lambda i: i.settings.device.name if isinstance(i, CaseItem) else "")

    def _keep_those_that_dispatch(self, items: list[pytest.Item]) -> None:
        """Keeps the cases that may reach an op of --dispatches. Other tests go."""
        if not (asked := self.config.option.opcov_dispatches):
            return
        cases = {
            item: reach.reached_by(item.case, traced=item.settings.backend.traces)
            for item in items
            if isinstance(item, CaseItem)
        }
        wanted = reach.op_names(asked)
        if None not in cases.values():
            reach.refuse_unreached(
                asked, {name for names in cases.values() for name in names or ()}
            )
        kept = {item for item, names in cases.items() if reach.may_reach(names, wanted)}
        if unknown := sum(names is None for names in cases.values()):
            self.notices.append(
                f"{unknown:,} cases ran only because `opcov dispatches` has no record of them"
            )
        self.config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Notes which files run whole, whatever option or plugin left the other cases out."""
        config, option = self.config, self.config.option
        kept = Counter(item.path for item in (*session.items, *self._of_other_shards))
        whole = {file for file, count in self.offered.items() if count == kept[file]}
        named = (option.opcov_spec or [str(files.bundled())]) if option.opcov_run else config.args
        ignored = [Path(each).resolve() for each in option.ignore or ()]
        ignored = [path for path in ignored if files.is_yaml(path) or files.in_spec_folder(path)]
        left_out = {*self.offered.keys() - whole, *self._left_out, *ignored}
        self.selection = RunSelection(
            paths=sorted({split(argument)[0].resolve().name for argument in named}),
            keyword=option.keyword.strip(),
            tags=option.markexpr.strip(),
            dispatches=option.opcov_dispatches or [],
            whole=sorted({files.name_in_home(file.resolve()) for file in whole}),
            partial=sorted({files.name_in_home(path.resolve()) for path in left_out}),
        )

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """Puts the result in the report, so that it reaches the controller from any host."""
        report = yield
        if isinstance(item, CaseItem) and item.payload:
            report.opcov, item.payload = item.payload, None
        elif isinstance(item, CaseItem) and report.when == "call":
            report.opcov_lost = True
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        self._close_executor()
        if self.settings.from_cli:
            gc.freeze()  # or the exit of each process would walk every item


def _spec_of(item: pytest.Item) -> Spec | None:
    return item.case.spec if isinstance(item, CaseItem) else None


def _identity(item: pytest.Item) -> str:
    """Names an item for sharding, alike on every device and from every working folder."""
    return item.case.id if isinstance(item, CaseItem) else item.nodeid
