import hashlib
import io
import zipfile

import pytest

from tools.words import packages
from tools.words.packages import BuildError, Package


@pytest.fixture
def checksum(tmp_path, monkeypatch):
    """That of a small wheel, which stands in for whatever pip would download."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as wheel:
        wheel.writestr("words.txt", "crane\n")
    monkeypatch.setattr(packages, "CACHE", tmp_path)
    monkeypatch.setattr(
        packages, "_run", lambda _, folder: (folder / "list.whl").write_bytes(content.getvalue())
    )
    return hashlib.sha256(content.getvalue()).hexdigest()


def test_a_package_is_fetched_once(checksum, monkeypatch):
    package = Package("pypi", "list", "1", checksum)
    assert package.text("words.txt") == "crane\n"
    monkeypatch.delattr(packages, "_run")
    assert package.text("words.txt") == "crane\n"


def test_a_package_that_is_not_the_pinned_one_is_refused_and_not_kept(checksum, tmp_path):
    with pytest.raises(BuildError, match=f"has SHA-256 {checksum}, not the pinned 000"):
        Package("pypi", "list", "1", "0" * 64).text("words.txt")
    assert list(tmp_path.iterdir()) == []


def test_a_missing_package_manager_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "CACHE", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="npm is not installed"):
        Package("npm", "list", "1", "0" * 64).text("words.txt")
