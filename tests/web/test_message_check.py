"""The check that CI runs on the catalogues finds each kind of fault."""

import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "web/scripts/check-messages.js"
CODE = "t('hello', { name }); t('coins', { count }); t('goes', { way }); t(`meal-${id}`);"
ENGLISH = """hello = Hello, { $name }
coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
goes = { $way ->
    [left] Goes left
   *[right] Goes right
}
meal-soup = Soup
"""


def check(folder, english=ENGLISH, german=ENGLISH, language="de", **saving):
    files = {
        "src/page.ts": CODE,
        "locales/en/shell/all.ftl": english,
        f"locales/{language}/shell/all.ftl": german,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, **{"encoding": "utf-8"} | saving)
    done = subprocess.run(["node", CHECK], cwd=folder, capture_output=True, encoding="utf-8")
    return done.returncode, done.stderr


def test_a_whole_translation_passes_as_windows_saves_it(tmp_path):
    german = "\ufeff" + ENGLISH.replace("Soup", "{ -soup }") + "-soup = Süppchen\n"
    assert check(tmp_path, german=german, newline="\r\n") == (0, "")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("meal-soup = Soup\n", "", "meal-soup is missing"),
        (
            "meal-soup",
            "meal-soup = Suppe\nmeal-rice",
            "all.ftl:11: meal-rice is not in the English",
        ),
        ("meal-soup", "meal-soup = Suppe\nmeal-soup", "meal-soup is given twice"),
        (", { $name }", "", "hello does not show $name"),
        ("Hello", "{ $title }", "hello is not given $title"),
        ("{ $name }", "{ $name", "all.ftl:1: Expected token"),
        ("[left]", "[links]", "goes has no [left] for $way"),
        ("Goes left", "{ $way }", "goes shows the code $way"),
        ("[one]", "[few]", "coins has [few], not a plural form in de"),
        ("Soup", "{ -soup }", "refers to -soup, which is missing"),
    ],
)
def test_a_fault_in_a_translation_is_named(tmp_path, old, new, fault):
    status, said = check(tmp_path, german=ENGLISH.replace(old, new))
    assert (status, fault in said) == (1, True), said


def test_a_file_in_another_encoding_is_named(tmp_path):
    said = check(tmp_path, german=ENGLISH.replace("Soup", "Süppchen"), encoding="cp1252")
    assert said == (1, "locales/de/shell/all.ftl is not UTF-8\n")


def test_a_message_that_no_code_uses_is_named(tmp_path):
    both = ENGLISH + "farewell = Goodbye\n"
    assert check(tmp_path, both, both) == (1, "locales/en/shell/all.ftl:11: farewell is not used\n")


def test_a_folder_must_be_named_by_a_language_tag(tmp_path):
    status, said = check(tmp_path, language="pt_BR")
    assert (status, "Name locales/pt_BR by a language tag" in said) == (1, True)
