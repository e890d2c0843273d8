"""Lets tox environments share a folder.

tox rebuilds a folder that was last used under another name, which would install torch again at
each switch between lint, test and slow. With this runner it rebuilds only when Python, the
installer, a dependency or constraints.txt changes. `_setup_env` is private to tox (4.71); should it
go, tox is back to rebuilding.
"""

from tox.plugin import impl
from tox.tox_env.errors import Recreate
from tox.tox_env.register import ToxEnvRegister


@impl(trylast=True)  # after tox-uv has made its runner the default
def tox_register_tox_env(register: ToxEnvRegister) -> None:
    default = register.runner(register.default_env_runner)

    class Sharing(default):
        @staticmethod
        def id() -> str:
            return "sharing"

        def _setup_env(self) -> None:
            ours = {"name": self.conf.name, "type": default.__name__}
            with self.cache.compare(ours, "ToxEnv") as (_, last):
                if last and last["type"] != ours["type"]:
                    raise Recreate(f"it was built by {last['type']}")
            locked = (self.core["tox_root"] / "constraints.txt").read_text()
            with self.cache.compare(locked, "constraints.txt") as (same, last):
                if last and not same:  # tox itself notices only a change of the file's name
                    raise Recreate("constraints.txt has changed")
            super()._setup_env()

    Sharing.__name__ = default.__name__  # tox records this as the type
    register.add_run_env(Sharing)
