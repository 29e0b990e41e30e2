"""Notice when a function that was to be written by hand calls one that is ready-made."""

import sys
from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from types import FrameType
from typing import Any

# What a task may forbid, and the full names of the functions that it stands for.
SHORTCUTS = {
    "the package": ["pcalearn.stages.*", "pcalearn.model.*"],
    "double_center": ["*.double_center"],
    "np.cov": ["numpy.*.cov"],
    "np.linalg": ["numpy.linalg.*"],
    "a ready-made eigenvalue routine": ["numpy.linalg.*.eig*", "numpy.linalg.*.svd*"],
    "a covariance matrix": ["numpy.*.cov", "numpy.linalg.*.eig*"],
}


def shortcut_taken(call: Callable[[], Any], forbidden: Sequence[str]) -> str | None:
    """Return the first of the forbidden things that a call uses, under whatever name, or None."""
    called = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            called.add(f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}")

    profiler = sys.getprofile()
    sys.setprofile(note)
    try:
        call()
    finally:
        sys.setprofile(profiler)
    used = (x for x in forbidden for pattern in SHORTCUTS[x] for y in called if fnmatch(y, pattern))
    return next(used, None)
