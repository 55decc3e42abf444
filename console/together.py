"""Lets concurrent requests share one transaction.

Those that arrive while one batch is being written form the next, and share its locks, its queries
and its commit. One alone does not wait.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Condition
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Together(Generic[Item, Result]):
    def __init__(self, work: Callable[[Sequence[Item]], Sequence[Result]]) -> None:
        self._work = work
        self._waiting: list[tuple[Item, Future[Result]]] = []
        self._is_busy = False
        self._changed = Condition()

    def __call__(self, item: Item) -> Result:
        result: Future[Result] = Future()
        with self._changed:
            self._waiting.append((item, result))
            self._changed.wait_for(lambda: result.done() or not self._is_busy)
            if result.done():
                return result.result()
            batch, self._waiting, self._is_busy = self._waiting, [], True
        self._run(batch)
        return result.result()

    def _run(self, batch: Sequence[tuple[Item, Future[Result]]]) -> None:
        try:
            results = self._work([item for item, _ in batch])
        except BaseException as error:  # Each waiting thread raises it.
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
        finally:
            with self._changed:
                self._is_busy = False
                self._changed.notify_all()
