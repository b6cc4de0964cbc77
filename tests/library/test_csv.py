"""CSV files as people save them read like clean ones, or get a message with the line."""

from random import Random

import pytest

from minitree import DecisionTreeClassifier, read_csv, read_rows

CLEAN = "kg,colour,Ripe\n1.5,red,yes\n,None,no\n20,nil,yes\n-3e2,,no\n"
TABLE = (
    [
        {"kg": 1.5, "colour": "red"},
        {"kg": None, "colour": "None"},
        {"kg": 20, "colour": "nil"},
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
        ("a;y\n1.5;p\n2,5;q\n3,5;p", "Line 2: '1.5'.*decimal mark"),
        ("a\ty\n800\tp\n950\tq\n1.200\tp\n2.500\tq", "Line 4: '1.200'.*decimal=','"),
        ("a;y\n800;p\n950;q\n1,200;p", r"Line 4: '1,200'.*decimal='\.'"),
        ("a,y\n$5,p\n$7,q\n-,p\n$5,q\n$7,p\n$5,p", r"Line 4: '-'.*missing=\['-'\]"),
        ("a,y\n900K,p\n1.2M,q\n900K,p\n1.2M,q", "Line 3: '1.2M'.*unit 'K'"),
        ("a,y\n5 kg,p\n7,q\n9 kg,p", "Line 3: '7'.*unit 'kg'"),
        ("a,y\n01,p\n2,q\n1,p", "Line 4: '1'.*also spelt '01'"),
        ("a,y\n01,p\n2,q\n001,p", "Line 4: '001'.*also spelt '01'"),
        ("a,y\nA,3\nB,4\nA,5\nSumme,12", "Line 5 looks like a total"),
        ("a,y\n1,3\n5,4\n2,5\n,12", "Line 5 looks like a total"),
        ("a,y\nA,3\nB,4\nA,5\nTotal,12\nMean,4", "Line 5 looks like a total"),
        ("a;y\n1,200;p\n45,000;q", "Line 2: '1,200'.*thousands"),
        ("a,y\n$5,p\n$(7),q\n$9,p", "Line 3: .* is not a number like the others"),
        ("a,y\n" + "".join(f"{i % 9},p\n" for i in range(18)) + "NULL,q\n" * 6, "missing="),
        ("land,2019,2020\nA,1,2\nB,3,4", "--no-header.*header=False.*--header"),
        ("unknown,5.1,3.2,a\n1,2,3,a\n4,5,6,b", "looks like data"),
        ("a,b,y\n1,2,p\nx,3,q\n4,z,p\n5,6,q", "column 'a'.*\n.*column 'b'"),
        ("a,y\np,1\nq,x\np,3", "The target is 'y' .the last column"),
        ("a,y\n1,p\n2,\n3,?", "2 of 3.*skip_unlabelled=True"),
        (b"PK\x03\x04\x14\x00\xff", "Excel workbook"),
        pytest.param("a,y\n1," + "p" * 140_000, "Line 2 has a cell of over", id="a huge cell"),
        ("@relation r\n@attribute a real\n@attribute y {p}\n@data\n{0 1, 1 p}", "sparse ARFF"),
        ("@relation r\n@attribute a real\n@attribute y {p}\n@data\n1,q", "Line 5: 'q'"),
        ("@relation r\n@attribute a real\n@attribute y {p}\n@data\nx,p", "Line 5: 'x'"),
        ("@attribute a real\n@attribute y {x}\n@data\n1,x,{5}", "Weights are not taken"),
        ("sunny,hot,no\nrainy,mild,yes\novercast,cool,yes\nrainy,cool,no", "--no-header"),
        ("a,y\n1,p\n2,NA\n3,q", r"Line 3: 'NA'.*missing=\['NA'\].*categorical=\['y'\]"),
        ('a,land,y\nNA,"NA",p\n2,"FR",q', "'NA' in column 'land' may mark a missing value"),
        ("a b\n1.5 2 p\n2.5 5 q", "Line 2 has 3 cells"),
        ("a,y\n1,5,p\n2,5,q", "Line 2 has 3 cells"),
        ("a,y\nA,3\nB,4\nA,5\nTotal,12.01", "looks like a total"),
        ("a,y\n1,p\n2,", "Line 3 has no value for the target"),
        ("a\n1\n2", "one column"),
        ("a,y\n", "at least one row"),
        ("", "at least one row"),
    ],
)
def test_ambiguous_files(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def column(read, cells, separator=";", **options):
    text = f"a{separator}y\n" + "".join(f"{cell}{separator}p\n" for cell in cells)
    return [row["a"] for row in read(text, **options)[0]]


@pytest.mark.parametrize(
    "cells, numbers",
    [
        ("125k|70k|?", [125, 70, None]),
        ("$5|-$7.50|$1,200.25", [5, -7.5, 1200.25]),
        ("₹5|₹7", [5, 7]),
        ("R$ 5|R$ 7,5", [5, 7.5]),
        ("5 kg|7kg", [5, 7]),
        ("12%|3,5 %|\u22124%", [12, 3.5, -4]),
        ("1 200|35", [1200, 35]),
        ("1.200.000|1.200", [1_200_000, 1200]),
        ("007|010|12", [7, 10, 12]),
        ("1,234|2,500", [1.234, 2.5]),
    ],
)
def test_numbers_as_people_type_them(read, cells, numbers):
    assert column(read, cells.split("|")) == numbers


@pytest.mark.parametrize(
    "cells",
    [
        "2|3|4|5more",
        "2|4|more",
        "0|1|2|3+",
        "1|2|3|4|5|6|7|8|9|10+",
        "<=30|31...35|>40",
        "1st|2nd|3rd",
        "$|$$|$$$",
        "D1|D2|D3",
    ],
)
def test_a_few_values_that_repeat_are_categories(read, cells):
    typed = cells.split("|") * 3
    assert column(read, typed) == typed
    X, y = [[value] for value in column(read, typed)], [cell == typed[1] for cell in typed]
    assert DecisionTreeClassifier().fit(X, y).get_n_leaves() == 2


@pytest.mark.parametrize("n_values", [4, 60])
def test_marks_for_missing_values_never_make_categories(read, n_values):
    marks = ["NULL", "-", "unknown"]
    cells = [marks[i % 3] if i % 7 == 6 else i % n_values for i in range(70)]
    with pytest.raises(ValueError, match=r"missing=\['NULL', '-', 'unknown'\]"):
        column(read, cells)
    assert column(read, cells, missing=marks) == [None if c in marks else c for c in cells]


def test_the_advice_settles_what_was_ambiguous(read):
    assert column(read, ["800", "1.200"], "\t", decimal=",") == [800, 1200]
    assert column(read, ["800", "1.200"], "\t", decimal=".") == [800, 1.2]
    assert read("land,2019\nA,1\nB,3", header=True) == ([{"land": "A"}, {"land": "B"}], [1, 3])
    assert read("a,y\n1,p\n2,\n3,q", skip_unlabelled=True) == ([{"a": 1}, {"a": 3}], ["p", "q"])
    assert read("a,y\n5,1\n9,2\n7,3\n2,6")[1] == [1, 2, 3, 6]  # It adds up, but only by chance.
    with pytest.raises(ValueError, match="Line 5 looks like a total"):
        read("a,y\nA,3\nB,4\nA,5\nTotal,12\nSource: us,", skip_unlabelled=True)
    assert read("\ufeff" + CLEAN, encoding="utf-8") == TABLE


@pytest.mark.parametrize(
    "text",
    [
        '0.5,"big cat",1\n-2,dog,0\n',
        '0.5   "big cat" 1\n  -2 dog     0  \n',
        '0.5\t\t"big cat"\t1\n-2\tdog\t0\n',
        '0.5   "big cat"\t1\n-2    dog\t0\n',
    ],
)
def test_files_with_no_header(read, tmp_path, text):
    rows = [{"x0": 0.5, "x1": "big cat"}, {"x0": -2, "x1": "dog"}]
    assert read(text, header=False) == (rows, [1, 0])
    assert read_rows(tmp_path / "table.csv", drop="x2", header=False) == rows


def test_arff(read):
    X, y = read(
        "% A comment\n@RELATION pets\n\n@attribute 'body kg' REAL % another\n"
        "@attribute legs {2, 4}\n@attribute name string\n@attribute class{'cat, 100%',hen}\n"
        "@DATA\n4.5,4,'Tom\\'s', 'cat, 100%'\n% and another\n?, 2, ?, hen\n"
    )
    assert X == [
        {"body kg": 4.5, "legs": "4", "name": "Tom's"},
        {"body kg": None, "legs": "2", "name": None},
    ]
    assert y == ["cat, 100%", "hen"]
    assert "legs = 2" in str(DecisionTreeClassifier().fit(X, y, ["legs"]).tree_)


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
            assert str(error).startswith(
                ("Line ", "The file", "The header", "A target", "The target")
            ), text
            outcomes.add("error")
    assert outcomes == {"table", "error"}


def test_a_row_that_is_only_near_the_total_is_a_row(read):
    assert read("a,y\nA,30\nB,40\nA,50\nC,121")[1] == [30, 40, 50, 121]


def test_na_in_text_is_missing_if_the_file_shows_it_or_the_user_says_so(read):
    from_r = '"","kg","sky","y"\n"1",NA,"sun","p"\n"2",3,NA,"q"\n'
    assert read(from_r) == ([{"kg": None, "sky": "sun"}, {"kg": 3, "sky": None}], ["p", "q"])
    assert column(read, ["FR", "NA"], missing=["NA"]) == ["FR", None]
    assert column(read, ["FR", "NA"], categorical=["a"]) == ["FR", "NA"]


@pytest.mark.parametrize(
    "text",
    [
        '"kg" "sky" "y"\n"1" 2.5 "sun" "p"\n"2" 3 "fog" "q"\n',
        "kg\tsky\ty\nMazda RX4\t2.5\tsun\tp\nFiat\t3\tfog\tq\n",
        ",kg,sky,y\n7,2.5,sun,p\n7,3,fog,q\n",
        "Unnamed: 0.1,Unnamed: 0,kg,sky,y\n0,9,2.5,sun,p\n1,4,3,fog,q\n",
        "Unnamed: 0,kg,sky,y\n9,2.5,sun,p\n4,3,fog,q\n",
    ],
)
def test_row_names_from_r_and_pandas_are_no_features(read, text):
    assert read(text) == ([{"kg": 2.5, "sky": "sun"}, {"kg": 3, "sky": "fog"}], ["p", "q"])


def test_quoted_arff_values_are_text(read):
    X, _ = read("@attribute a string\n@attribute y {p}\n@data\n'?',p\n'',p\n?,p\n'a\\nb\\t',p")
    assert [row["a"] for row in X] == ["?", "", None, "a\nb\t"]
