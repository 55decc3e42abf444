"""The bar that shows a long catch-up, in a terminal only."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, NoReturn

from ledger.node.follower import Progress

if TYPE_CHECKING:
    from tqdm import tqdm

FEWEST_BLOCKS = 10
FORMAT = "Catching up {percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt} blocks, {remaining} left"


@contextmanager
def catch_up_bar() -> Iterator[Progress]:
    with ExitStack() as shown:
        yield _Bar(shown).show if sys.stderr.isatty() else lambda height, target: None


class _Bar:
    def __init__(self, shown: ExitStack) -> None:
        self._shown = shown
        self._bar: tqdm[NoReturn] | None = None
        self._start = 0

    def show(self, height: int, target: int) -> None:
        if self._bar is None and target - height >= FEWEST_BLOCKS:
            self._open(height - 1, target)
        if self._bar is not None:
            self._bar.total = target - self._start
            self._bar.update(height - self._start - self._bar.n)
            if height == target:
                self._shown.close()
                self._bar = None

    def _open(self, start: int, target: int) -> None:
        # Imported here, because it takes as long as reading five blocks.
        from tqdm.contrib.logging import tqdm_logging_redirect

        self._start = start
        # Left to measure a terminal that reports no size, tqdm would show nothing.
        columns, lines = shutil.get_terminal_size()
        bar = tqdm_logging_redirect(
            total=target - start, bar_format=FORMAT, ncols=columns - 1, nrows=lines
        )
        self._bar = self._shown.enter_context(bar)
