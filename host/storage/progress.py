"""One progress bar for any number of models. It watches their folders, so it counts what arrived earlier."""

from collections.abc import Callable, Iterable

from rich.console import Console, RenderableType
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn


class DownloadBar(Progress):
    def __init__(self, total_bytes: int, bytes_so_far: Callable[[], int]) -> None:
        self._bytes_so_far = bytes_so_far
        columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
        super().__init__(*columns, console=Console(stderr=True), redirect_stdout=False, refresh_per_second=4)
        self.add_task("", total=total_bytes)

    def get_renderables(self) -> Iterable[RenderableType]:
        for task in self.task_ids:
            self.update(task, completed=self._bytes_so_far())
        return super().get_renderables()
