import pytest

from host.packs import open_pack
from host.packs.options import ReadOptions


@pytest.fixture
def read(tmp_path):
    """Opens text or bytes as a pack's file of the given kind."""

    def read(content, suffix="txt", **options):
        path = tmp_path / f"mine.{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_pack(str(path), "wheel", ReadOptions(**options))

    return read
