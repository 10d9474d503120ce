import pytest

from wayfare import catalog


@pytest.fixture(autouse=True)
def own_catalog(monkeypatch):
    """Naming a game's file registers it, which must not reach the next test."""
    monkeypatch.setattr(catalog, "_registered", dict(catalog._registered))
