"""No word of the shell's pages bypasses the catalogue."""

from tests.browser.pseudo import NAMES, PseudoReader, pseudo
from tests.browser.shell_tour import Tour

PAIRING_CODE = r"^[0-9A-Z]{4}-[0-9A-Z]{4}$"
BROWSERS_AND_SYSTEMS = "Chrome|Linux|macOS|Windows"


def test_every_page_takes_its_words_from_the_catalogue(visit):
    reader = PseudoReader(visit)
    list(Tour(reader.visitor, NAMES, spell=pseudo).legs())
    assert reader.bypassed(PAIRING_CODE, BROWSERS_AND_SYSTEMS) == []
