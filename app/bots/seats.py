"""Asking a player for its move, so that whatever it does costs it only that game."""

import multiprocessing
import os
import random
import signal
import threading
import time
import traceback
import weakref
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple, NoReturn

import cloudpickle
import numpy as np
from joblib.externals.loky.backend import get_context

from app import solver
from app.bots.games import Forfeit, Player, read_answer
from app.bots.players import NamedPlayer, ready
from app.engine import Cell, FirstDig
from app.errors import InvalidRequest


class Reply(NamedTuple):
    cells: list[Cell]
    fault: str | None
    seconds: float
    cpu_seconds: float


class _TimeIsUp(BaseException):
    """Not an Exception, which a player's own `except` clause would be likely to catch."""


class LocalSeat:
    """A player in this process. A timer's signal interrupts it, unless it is in compiled code."""

    def __init__(self, player: Player | NamedPlayer, rule: FirstDig, timeout: float) -> None:
        self._player, self._timeout = ready(player, rule), timeout
        solver.warm_up()  # Compiling must not count against the time limit.

    @staticmethod
    def is_possible() -> bool:
        """Only the main thread gets signals, and Windows has no such timer."""
        return (
            hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
        )

    def ask(self, board: list[str], mines: int, seed: str | None) -> Reply:
        def interrupt(*_: object) -> NoReturn:
            raise _TimeIsUp

        handler = signal.signal(signal.SIGALRM, interrupt)
        timer = signal.setitimer(signal.ITIMER_REAL, self._timeout, self._timeout)
        try:
            try:
                reply = _reply(self._player, board, mines, seed)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
        except _TimeIsUp:
            return _too_slow(self._timeout)
        finally:
            signal.signal(signal.SIGALRM, handler)
            signal.setitimer(signal.ITIMER_REAL, *timer)
        return reply if reply.seconds < self._timeout else _too_slow(self._timeout)


class ProcessSeat:
    """A player in a process of its own, which is replaced if it hangs or crashes."""

    def __init__(self, pickled_player: bytes, rule: FirstDig, timeout: float) -> None:
        self._pickled_player, self._rule, self._timeout = pickled_player, rule, timeout
        self._start()

    def ask(self, board: list[str], mines: int, seed: str | None) -> Reply:
        if not self._stop.alive:
            self._start()
        try:
            self._pipe.send((board, mines, seed))
            if self._pipe.poll(self._timeout):
                reply: Reply = self._pipe.recv()
                return reply
        except (EOFError, OSError):
            return Reply([], f"crashed with exit status {self._stop()}", 0, 0)
        self._stop()
        return _too_slow(self._timeout)

    def _start(self) -> None:
        # Unlike multiprocessing's own contexts, loky's neither forks nor runs `__main__` again.
        context = get_context("loky")
        self._pipe, other_end = multiprocessing.Pipe()
        process = context.Process(target=_serve, args=(other_end, self._rule), daemon=True)
        _allow_children()
        process.start()
        other_end.close()
        self._stop = weakref.finalize(self, _kill, process)
        try:
            self._pipe.send_bytes(self._pickled_player)
            failure = self._pipe.recv()
        except (EOFError, OSError):
            failure = f"crashed with exit status {self._stop()}"
        if failure:
            raise InvalidRequest(
                f"A player could not be loaded in its own process: it {failure}. If it is in the "
                "script that you run, move it to a file and name it as file.py:function."
            )


def _allow_children() -> None:
    """Python lets no daemon process, such as a Dask worker, start another."""
    multiprocessing.current_process().daemon = False


def _kill(process: multiprocessing.Process) -> int | None:
    if process.pid and process.is_alive():
        os.kill(process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    process.join()
    return process.exitcode


def _serve(pipe: Connection, rule: FirstDig) -> None:
    os.dup2(2, 1)  # What a player prints must not mix with the results.
    _allow_children()
    with suppress(EOFError, OSError, KeyboardInterrupt):
        pickled_player = pipe.recv_bytes()
        try:
            player = ready(cloudpickle.loads(pickled_player), rule)
        except Exception as error:
            return pipe.send(_raised(error))
        solver.warm_up()
        pipe.send(None)
        while True:
            pipe.send(_reply(player, *pipe.recv()))


def _reply(player: Player, board: list[str], mines: int, seed: str | None) -> Reply:
    """A game's first question has a `seed`, so that a player's random choices repeat."""
    if seed is not None:
        random.seed(seed)
        np.random.seed(random.getrandbits(32))
    cells, fault = [], None
    started, cpu_started = time.perf_counter(), time.process_time()
    try:
        cells = read_answer(player(list(board), mines), board)
    except Forfeit as forfeit:
        fault = str(forfeit)
    except (KeyboardInterrupt, _TimeIsUp):
        raise
    except BaseException as error:
        fault = _raised(error)
    return Reply(cells, fault, time.perf_counter() - started, time.process_time() - cpu_started)


def _raised(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    what = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    return f"raised {what} (in {frame.name}, line {frame.lineno})"


def _too_slow(timeout: float) -> Reply:
    return Reply([], f"gave no answer in {timeout:g} s", timeout, 0)
