import pytest

from tests.writing.desk import Desk


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REACH_SAVES", str(tmp_path / "saves"))
    return Desk(tmp_path, capsys)
