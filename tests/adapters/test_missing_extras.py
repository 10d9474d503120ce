import importlib
import sys

import pytest

import wayfare


@pytest.mark.parametrize(
    ("module", "absent", "extra"),
    [
        ("wayfare.adapters.pettingzoo", "pettingzoo", "rl"),
        ("wayfare.adapters.gymnasium", "gymnasium", "rl"),
        ("wayfare.adapters.openspiel", "pyspiel", "openspiel"),
        ("wayfare.workers.cluster", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_says_what_to_install(monkeypatch, module, absent, extra):
    monkeypatch.delitem(sys.modules, module, raising=False)
    monkeypatch.setitem(sys.modules, absent, None)
    with pytest.raises(wayfare.MissingExtra, match=rf"pip install .*\[{extra}\]"):
        importlib.import_module(module)
