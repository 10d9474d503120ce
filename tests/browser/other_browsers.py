"""Firefox and WebKit as Debian builds them. Playwright drives only its own patched builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver

GECKODRIVER = Path(__file__).parents[2] / "build/geckodriver/bin"


def program(*names):
    path = os.pathsep.join([str(GECKODRIVER), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if found is None:
        missing = pytest.fail if os.environ.get("WAYFARE_NEED_PROGRAMS") else pytest.skip
        missing(f"{names[0]} is not installed.")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    executable = program("WebKitWebDriver")
    with screen() as display, TemporaryDirectory() as config:
        # It asks for reduced motion if GTK does. With no graphics card, each frame is slow.
        settings = Path(config, "gtk-3.0/settings.ini")
        settings.parent.mkdir()
        settings.write_text("[Settings]\ngtk-enable-animations=0\n", encoding="utf-8")
        env = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": config}
        service = webdriver.WebKitGTKService(executable, env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@contextmanager
def screen():
    """WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1500x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
