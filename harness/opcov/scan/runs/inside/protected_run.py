"""The start of a run that writes none of the user's files."""

import faulthandler
import os
import resource
import signal
import traceback
from pathlib import Path
from typing import NoReturn

from opcov.core.messages import describe
from opcov.isolation import linux
from opcov.scan.runs import messages
from opcov.scan.runs.inside import as_main, hooks, protection
from opcov.scan.runs.inside.observer import EagerObserver
from opcov.scan.runs.inside.on_device import DeviceObserver
from opcov.scan.runs.messages import Ended, Order, Started, tell


def run(order: Order) -> NoReturn:
    folder = Path(order.folder)
    try:
        for descriptor, name in ((1, messages.OUTPUT), (2, messages.LOG)):
            os.dup2(os.open(folder / name, os.O_WRONLY | os.O_APPEND), descriptor)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        linux.be_killed_first()
        faulthandler.enable(2)
        faulthandler.register(signal.SIGUSR1, 2)
        hooks.forget_exit_hooks()
        os.environ.update(order.env)
        home = as_main.first_on_path(order.program)
        protected = protection.protect(folder, home, overlay=order.plan.overlay)
        tell(order.folder, Started(os.getpid(), protected))
        as_main.share_input(folder.parent / as_main.TYPED)
        try:
            observer = EagerObserver(order) if order.on == "eager" else DeviceObserver(order)
        except Exception as error:
            tell(order.folder, Ended("no device", order.plan, error=describe(error)))
        else:
            observer.run()
    except BaseException:
        traceback.print_exc()
    os._exit(1)
