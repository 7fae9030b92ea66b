"""What searches share: tables, threads and memory, within a process and across a fork."""

from __future__ import annotations

import functools
import os
import secrets
import threading
import weakref
from collections.abc import Callable

from . import _engine, _values
from ._board import BoardLike, solved_puzzle
from ._values import Device, Metric, Size

_Settings = tuple[int, int, bytes | None, bytes]

# By a name that means the same solver in every process.
_solvers: weakref.WeakValueDictionary[str, Solver] = weakref.WeakValueDictionary()


class Solver:
    """Holds tables and the paths of recent hints, for the calls that are given it. Threads may share one.

    By default it uses all cores, a quarter of the memory up to 4 GiB, and the command's cache folder. `memory` is in
    bytes. With `cache=""` its tables stay in memory. `device` is where proofs run.
    If that fails, the processor carries on after a RuntimeWarning.

    A pickle holds its settings. A process that has this solver already, by a fork or an earlier pickle, uses that one.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory: int | None = None,
        cache: str | os.PathLike[str] | None = None,
        device: Device = "auto",
    ) -> None:
        settings = (
            0 if threads is None else _values.whole("threads", threads, 1),
            0 if memory is None else _values.whole("memory", memory, 1, 2**62),
            None if cache is None else os.fsencode(cache),
            _values.text("device", device),
        )
        self._start(secrets.token_hex(16), settings)

    def load_tables(
        self, size: Size | None = None, goal: BoardLike | None = None, *, metric: Metric = "single"
    ) -> None:
        """Holds the best tables that fit `memory`, and builds them if it must. Processes forked later share them."""
        self._engine.load_tables(solved_puzzle(size, goal, None), _values.move_options(metric))

    def cancel(self) -> None:
        """Ends the calls that other threads have under way on it. Later calls run as usual."""
        self._engine.cancel()

    def __reduce__(self) -> tuple[Callable[[str, _Settings], Solver], tuple[str, _Settings]]:
        return _unpickled, (self._name, self._settings)

    def _start(self, name: str, settings: _Settings) -> Solver:
        self._name, self._settings = name, settings
        self._engine = _engine.Solver(*settings)
        _solvers[name] = self
        return self


# A pool unpickles the solver for each task, and its tables must outlast the task.
@functools.lru_cache(maxsize=2)
def _newcomer(name: str, settings: _Settings) -> Solver:
    return Solver.__new__(Solver)._start(name, settings)


def _unpickled(name: str, settings: _Settings) -> Solver:
    return _solvers.get(name) or _newcomer(name, settings)


_shared: dict[None, Solver] = {}


def engine_of(solver: Solver | None) -> _engine.Solver:
    # Two threads may each make one, but only one is kept and used.
    return (solver or _shared.get(None) or _shared.setdefault(None, Solver()))._engine


def cancel() -> None:
    """Ends the calls that other threads have under way without a `solver` of their own."""
    engine_of(None).cancel()


def _after_fork() -> None:
    _engine.set_main_thread(threading.get_ident())
    for solver in list(_solvers.values()):
        solver._engine.after_fork()


_engine.set_main_thread(threading.main_thread().ident or 0)
os.register_at_fork(after_in_child=_after_fork)
