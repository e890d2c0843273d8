"""Plays a workflow file on this machine: its conditions, matrices, commands and artifacts.

It knows only what nightly.yml and publish.yml use, and raises on any other action.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from configparser import ConfigParser
from fnmatch import fnmatch
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
_TOKEN = re.compile(r"'[^']*'|[A-Za-z_][\w.-]*\(?|&&|\|\||!=|!")
_PYTHON = {"&&": " and ", "||": " or ", "!": " not ", "true": "True", "false": "False"}


def workflow(name):
    return yaml.load((ROOT / ".github/workflows" / name).read_text(), yaml.BaseLoader)


def evaluate(expression, context, folder=None):
    def translate(found):
        token = found[0]
        if token[0] == "'" or token[-1] in "(=":
            return token
        return _PYTHON.get(token, repr(context.get(token, "")))

    functions = {
        "always": lambda: True,
        "format": str.format,
        "hashFiles": lambda name: "hash" if (folder / name).exists() else "",
    }
    return eval(f"({_TOKEN.sub(translate, expression)})", functions)


def expand(text, context):
    def value(found):
        result = evaluate(found[1], context)
        return str(result).lower() if isinstance(result, bool) else str(result)

    return re.sub(r"\$\{\{(.*?)\}\}", value, text)


def _runs(node, context, sound, folder=None):
    condition = node.get("if", "true")
    return (sound or "always()" in condition) and evaluate(condition, context, folder)


def _do(specs):
    """Stands in for ./do: tox.ini's command in this environment, on a few specs."""
    tox = ConfigParser(interpolation=None)
    tox.read(ROOT / "tox.ini")
    python = shlex.quote(sys.executable)
    lines = [f'opcov() {{ {python} -m opcov "$@"; }}', f'python() {{ {python} "$@"; }}']
    lines += ["name=$1; shift 2"]
    file = shlex.quote(str(specs))
    for name, more in [("matrix", file), ("compile", file), ("nightly", "")]:
        command = tox[f"testenv:{name}"]["commands"].replace("{posargs}", f'"$@" {more}')
        lines.append(f'if [ "$name" = {name} ]; then {command}; exit; fi')
    return "\n".join(["#!/bin/sh", *lines, "exit 127\n"])


class WorkflowRun:
    """Each job gets a folder of its own. Jobs in `lost` never get a runner."""

    def __init__(self, flow, folder, *, specs, pages, url, context=None):
        self.flow, self.folder, self.specs, self.pages, self.url = flow, folder, specs, pages, url
        self.context = {"github.run_id": folder.name, "github.event_name": "schedule"}
        self.context |= context or {}
        self.artifacts, self.results, self.log = {}, {}, ""
        self.attempt = 0
        self.runs = {}  # others, whose artifacts this one may download
        self.pages_ignores = {"schedule"}  # events whose repeat of a commit is never served

    def play(self, *, lost=(), keep=()):
        """Playing again is "Re-run jobs", of all but those in `keep`."""
        self.attempt += 1
        self.context["github.run_attempt"] = self.attempt
        self.summary = self.folder / f"summary-{self.attempt}.md"
        for name, job in self.flow["jobs"].items():
            self.context |= {f"needs.{key}.result": value for key, value in self.results.items()}
            needs = job.get("needs", [])
            needs = [needs] if isinstance(needs, str) else needs
            sound = all(self.results[need] == "success" for need in needs)
            if not _runs(job, self.context, sound):
                self.results[name] = "skipped"
                continue
            shards = job.get("strategy", {}).get("matrix", {}).get("shard", [""])
            outcomes = []
            for shard in shards:
                context = self.context | {"matrix.shard": shard, "strategy.job-total": len(shards)}
                label = f"{name}{shard}"
                outcomes.append(
                    label in keep or (label not in lost and self._job(name, label, job, context))
                )
            self.results[name] = "success" if all(outcomes) else "failure"
        return self

    def _job(self, name, label, job, context):
        folder = self.folder / f"{label}-{self.attempt}"
        folder.mkdir(parents=True)
        sound = True
        for step in job["steps"]:
            outcome = "skipped"
            if _runs(step, context, sound, folder):
                env = self.flow.get("env", {}) | job.get("env", {}) | step.get("env", {})
                done = self._step(step, folder, context, env)
                outcome = "success" if done else "failure"
                sound = sound and done
            context[f"steps.{step.get('id')}.outcome"] = outcome
        for key, value in job.get("outputs", {}).items():
            self.context[f"needs.{name}.outputs.{key}"] = expand(value, context)
        return sound

    def _step(self, step, folder, context, env):
        if "run" in step:
            env = {key: expand(value, context) for key, value in env.items()}
            env |= {"GITHUB_STEP_SUMMARY": str(self.summary), "no_proxy": "127.0.0.1"}
            env |= {"OPCOV_SERVED_SECONDS": "0"}
            if step["run"].startswith("gh "):
                return self._dispatch(step["run"], env)
            done = subprocess.run(
                ["bash", "-ec", expand(step["run"], context)],
                cwd=folder,
                env=os.environ | env,
                capture_output=True,
                text=True,
                timeout=600,
            )
            self.log += done.stdout + done.stderr
            return done.returncode == 0
        given = {key: expand(value, context) for key, value in step.get("with", {}).items()}
        match step["uses"].removeprefix("actions/").partition("@")[0]:
            case "checkout":
                (folder / "do").write_text(_do(self.specs))
                (folder / "do").chmod(0o755)
                shutil.copytree(ROOT / ".ci", folder / ".ci")
            case "setup-python":
                pass
            case "configure-pages":
                context[f"steps.{step['id']}.outputs.base_url"] = self.url
                return bool(self.url)
            case "upload-artifact" | "upload-pages-artifact":
                return self._upload(folder, given)
            case "download-artifact" if "name" in given:
                run = self.runs[given["run-id"]] if "run-id" in given else self
                shutil.copytree(run.artifacts[given["name"]], folder / given["path"])
            case "download-artifact":
                names = [name for name in self.artifacts if fnmatch(name, given["pattern"])]
                for name in names:
                    # A single match gets no folder of its own.
                    into = folder / given["path"] / (name if len(names) > 1 else "")
                    into.mkdir(parents=True)
                    shutil.copy(self.artifacts[name], into)
            case "deploy-pages":
                repeat = any(self.pages.iterdir())
                if not (repeat and context["github.event_name"] in self.pages_ignores):
                    shutil.rmtree(self.pages)
                    shutil.copytree(self.artifacts[given["artifact_name"]], self.pages)
            case unknown:
                raise NotImplementedError(unknown)
        return True

    def _dispatch(self, command, env):
        name, key, variable = re.search(r'run (\S+) .* -f (\w+)="\$(\w+)"', command).groups()
        assert key in workflow(name)["on"]["workflow_dispatch"]["inputs"]
        context = {"github.event_name": "workflow_dispatch", f"inputs.{key}": env[variable]}
        folder = self.folder / f"dispatched-{self.attempt}"
        run = WorkflowRun(
            workflow(name), folder, specs=None, pages=self.pages, url=self.url, context=context
        )
        run.runs, run.pages_ignores = {self.context["github.run_id"]: self}, self.pages_ignores
        run.play()
        return True

    def _upload(self, folder, given):
        if not (folder / given["path"]).exists():
            return given.get("if-no-files-found") != "error"
        if given["name"] in self.artifacts and given.get("overwrite") != "true":
            return False
        self.artifacts[given["name"]] = folder / given["path"]
        return True
