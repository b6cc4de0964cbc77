"""CSV files as people save them read like clean ones, or get a message with the line."""

from random import Random

import pytest

from minitree import read_csv

CLEAN = "kg,colour,Ripe\n1.5,red,yes\n,None,no\n20,NA,yes\n-3e2,,no\n"
TABLE = (
    [
        {"kg": 1.5, "colour": "red"},
        {"kg": None, "colour": "None"},
        {"kg": 20, "colour": "NA"},
        {"kg": -300, "colour": None},
    ],
    ["yes", "no", "yes", "no"],
)
SAME = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "spaces": CLEAN.replace(",", " , "),
    "quotes": CLEAN.replace("red", ' "red" ').replace("1.5", '"1.5"'),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "a title": "Fruit\n" + CLEAN,
    "a padded title": "Fruit survey,,\n,,\n" + CLEAN,
    "a title with a comma": "Fruit, 2020\n\n" + CLEAN,
    "row numbers": "".join(f"{i or ''},{line}\n" for i, line in enumerate(CLEAN.splitlines())),
    **{gap: CLEAN.replace("\n,", f"\n{gap},") for gap in ("?", "NA", "N/A", "NaN")},
    "? in text": CLEAN.replace(",,", ",?,"),
}


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_csv(path, **options)

    return read


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_the_same_table(read, text):
    assert read(text) == read(text, target="ripe") == TABLE


@pytest.mark.parametrize(
    "text, message",
    [
        ("a,y\n1,p\n2,q\nthree,p\n4,q", "Line 4: 'three' in column 'a' is a word among numbers"),
        ("a,y\n1,p\ninf,q\n3,p", "Line 3: 'inf'"),
        ("a,y\n1,Yes\n2,yes\n3,Yes", "Line 3: 'yes' in column 'y' is also spelt 'Yes'"),
        ("a,y\n1,yes\n2,yes.\n3,yes", "Line 3: 'yes.'"),
        ("a,b,y\n1,2,p\n3,q\n5,6,p", "Line 3 has 2 cells"),
        ("a,y\n1,p\n2,q,r\n3,p", "Line 3 has 3 cells"),
        ("a,a,y\n1,2,p", "line 1 has 'a' twice"),
        ("a,y\n1,p\na,y\n2,q", "Line 3 repeats the header"),
        ('a,y\n1,p\n2,"q\n3,p\n', "Line 3 has an unclosed quote"),
        ('a,y\n1,p\n2,"q', "Line 3 has an unclosed quote"),
        ('a,y\n1,"p\n2,"q"\n3,p', "Line 2 has an unclosed quote"),
        ("1.5,p\n2,q\n3,p", "Line 1 looks like data"),
        ("sun,hot,no\nsun,cool,no\nrain,hot,yes", "Line 1 looks like data"),
        ("a,y\n1,p\n2,gr\xf6\xdf".encode("cp1252"), "Line 3 is not UTF-8.*encoding="),
        ("a,y\n1,p".encode("utf-16-le"), "encoding="),
        ('a,y\n"1,234",p\n5,q', "Line 2: '1,234'.*thousands"),
        ("a;y\n1.234;p\n5;q", "Line 2: '1.234'.*thousands"),
        ("a;y\n1.5;p\n2,5;q\n3,5;p", "Line 2: '1.5'.*both"),
        ("a,y\n$5,p\n$7,q", r"Line 2: '\$5'.*not a plain number"),
        ("a,y\n1,p\n2,", "Line 3 has no value for the target"),
        ("a\n1\n2", "one column"),
        ("a,y\n", "at least one row"),
        ("", "at least one row"),
    ],
)
def test_ambiguous_files(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_both_ways_to_store_an_accent_are_one_value(read):
    assert read("a,y\n1,caf\xe9\n2,cafe\u0301")[1] == ["café", "café"]


def test_options(read):
    text = 'id,Zip,note,y\nx,007,"two\nlines, one cell",gr\xf6\xdf\n1,7,b,Gr\xf6\xdf'.encode(
        "cp1252"
    )
    X, y = read(text, target="NOTE", drop="id", categorical=["zip", "y"], encoding="cp1252")
    assert X == [{"Zip": "007", "y": "größ"}, {"Zip": "7", "y": "Größ"}]
    assert y == ["two\nlines, one cell", "b"]
    with pytest.raises(ValueError, match="target names 'z', but the columns are"):
        read(CLEAN, target="z")


def test_mangled_text_gives_a_table_or_a_clear_error(read):
    random, outcomes = Random(0), set()
    for _ in range(1500):
        text = list(random.choice(list(SAME.values())))
        for _ in range(random.randint(1, 5)):
            at = random.randrange(len(text) + 1)
            text[at : at + random.randint(0, 4)] = random.choice(',;\t"\n\r .-e0x?\0\u00b2\u0663')
        try:
            X, y = read("".join(text))
            assert len(X) == len(y) and all(row.keys() == X[0].keys() for row in X)
            outcomes.add("table")
        except ValueError as error:
            assert str(error).startswith(("Line ", "The file", "The header", "A target")), text
            outcomes.add("error")
    assert outcomes == {"table", "error"}
