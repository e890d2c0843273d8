"""A pytest plugin that runs the items in the order given by the seed in $SHUFFLE."""

import os
import random


def pytest_collection_modifyitems(items):
    random.Random(os.environ["SHUFFLE"]).shuffle(items)
