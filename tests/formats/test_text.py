import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import InvalidBoard, UnsupportedFormat
from app.formats import parse_symbols, read, read_position

BOARD = ["01##", "02F#", "01##"]
ROWS = "01##\n02F#\n01##\n"
CSV = "0,1,#,#\n0,2,F,#\n0,1,#,#\n"
TSV = CSV.replace(",", "\t")
MINE = "4x3x2\n01HH\n02FH\n01HH\n"


def position_in(data, *, symbols=None, **known):
    return read(data, symbols=symbols).amended(**known).position()


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        ROWS.strip(),
        ROWS.replace("\n", "\r\n"),
        ROWS.replace("\n", "\r"),
        ROWS + "\x1a",
        "\n\n01##\n \n02F#\n01##\n\t\n",
        "  01##\n\t02F#  \n01##\xa0\n",
        '"01##",\n"02F#",\n"01##",\n',
        "01hu\n02fH\n01Uh",
        CSV,
        TSV,
        CSV.replace(",", ";"),
        CSV.replace(",", "|"),
        CSV.replace(",", ", "),
        CSV.replace(",", ",\t"),
        CSV.replace(",", "   "),
        CSV.replace("\n", ",,\n"),
        TSV.replace("\n", "\t\n\t"),
        ",,,\n" + CSV + ',,,\n"","","",""\n',
        CSV.replace("#", '"#"').replace("F", "“F”").replace("1", "'1'"),
        '"0,1,#,#"\n"0,2,F,#"\n"0,1,#,#"',
        CSV.replace("0", "0.0").replace("2", "2.000000000000000000e+00"),
        CSV.replace(",", ";").replace("1", "1,0"),
        CSV.replace("1", "1E+00").replace("2", "\uff12"),
        "```text\n" + ROWS + "```",
        "Game\n" + ROWS,
        "My game, 25 Dec 2026\n\n" + ROWS,
        "# saved by my bot\n" + ROWS,
        "棋盘\n" + ROWS,
        "Position 12,,,\nexported today,,,\n" + CSV,
        "sep=;\n" + CSV.replace(",", ";"),
        "col1,col2,col3,col4\n" + CSV,
        "Stuck on this one\n" + CSV.replace(",", " "),
        "0,1,2,3\n" + CSV,
        "A;B;C;D\n" + CSV.replace(",", ";"),
        ",0,1,2,3\n0,0,1,#,#\n1,0,2,F,#\n2,0,1,#,#\n",
        "\ta\tb\tc\td\n1\t0\t1\t#\t#\n2\t0\t2\tF\t#\n3\t0\t1\t#\t#\n",
        "Move 3\n   1 2 3 4\nA  0 1 # #\nB  0 2 F #\nC  0 1 # #\n",
        MINE,
        MINE.upper(),
        MINE.lower(),
        MINE.replace("x", " × "),
        "Expert\n" + MINE,
        "4x3x2,,,\n" + CSV,
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert position_in(text.encode(), mines=2) == read_position(BOARD, 2)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert position_in(("Démineur\r\n" + TSV).encode(encoding), mines=2).board == BOARD


@pytest.mark.parametrize(
    ("text", "symbols", "board"),
    [
        (".1xX\n.2*x", "x:H,.:0,*:F", ["01##", "02F#"]),
        ("0 1 10\n0 2 11", "10:H,11:F", ["01#", "02F"]),
        ("1,−1\n1,-1.0", "-1:H", ["1#", "1#"]),
        ("1.0e+00 1.0e+01\n1.0e+00 1.1e+01", "10:H,11:F", ["1#", "1F"]),
        ("1\n10\n11", "10:H,11:F", ["1", "#", "F"]),
        ("   \n 11\n 1#", " :0", ["000", "011", "01#"]),
        ("1x2x1\nxxxxx", "x:H", ["1#2#1", "#####"]),
        ("2x1x1\n1x", "x:H", ["1#"]),
        ("0,1,-1\n1,1,-1\n2,-1,-1\n3,-1,-1", "-1:H", ["1#", "1#", "##", "##"]),
        # Where digits mean something else, a row that counts up can be a real one.
        ("0,1,2,3\n0,0,0,0", "0:H,1:F,2:1,3:1", ["#F11", "####"]),
        ("covered,flag\n1,1", "covered:H,flag:F", ["#F", "11"]),
    ],
)
def test_symbols(text, symbols, board):
    assert position_in(text.encode(), mines=1, symbols=parse_symbols(symbols)).board == board


def test_a_header_gives_the_total():
    assert position_in(MINE.encode(), trust_flags=True) == read_position(BOARD, 2, trust_flags=True)
    with pytest.raises(InvalidBoard, match="total of mines is missing"):
        position_in(ROWS.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Title\n\n1#\n1?", r"'\?' at row 1 \(line 4 of the file\), column 1"),
        ("1#,#\n1###\n1###", "',' at row 0 .*, column 2"),
        ("1##\n1#\n1##", "Too few cells at row 1 .*, column 2"),
        ("  1#\n111#", "Too many cells at row 1"),
        ("1,#,#\n1,,#", "Empty cell at row 1 .*, column 1"),
        ("1,#,\n1,#,#", "Empty cell at row 0 .*, column 2"),
        (",1,#\n,1,#", "Empty cell at row 0 .*, column 0"),
        ("1\t1\t#\n\t1\t#", "Empty cell at row 1 .*, column 0"),
        ('1,"",#\n1,1,#', "Empty cell at row 0 .*, column 1"),
        ("1,1\n,\n1,1", r"Empty cell at row 1 \(line 2"),
        (",0,1,2,3\n0,1,#,#,#\n1,1,?,#,#", r"'\?' at row 1 \(line 3 of the file\), column 1"),
        (",0,1,2,3\n0,1,#,#,#\n2,1,#,#,#", "Empty cell at row 0 .*, column 0"),
        (",0,1,2,3\n0,1,#,#,\n1,1,#,#,", "Empty cell at row 0"),
        (",1,2\n1,#,#\n2,#,#", "Empty cell at row 0 .*, column 0"),
        ("1,2\n1,#,#\n2,#,#", "Too many cells at row 1"),
        ("0,1,2,3\n1,#,#\n1,#,#", "Too few cells at row 1"),
        ("1,10\n1,10", "'10' at row 0 .*, column 1"),
        ("1,1.5\n1,#", "'1.5' at row 0"),
        # A first row that cannot be read is never dropped as a title.
        ("xxxx\n1111", "'x' at row 0"),
        ("xx\n1111", "'x' at row 0"),
        ("1#abc#\n1#####", "'a' at row 0"),
        ("covered,covered,covered\n1,1,1", "'covered' at row 0"),
        ("1#\n1#\nThe end", "'T' at row 2"),
        (MINE.replace("x2", "x3"), "`mines` is 2, but the file's header says 3"),
        (MINE.replace("4x3", "3x4"), "header says 3 columns and 4 rows, but .* 4 and 3"),
        ("#" * 201, "201 cells wide"),
        pytest.param("#\n" * 1000, "too large", id="tall"),
        pytest.param("#," * 100_000, "too large", id="wide"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_place_and_cause(text, cause):
    with pytest.raises(InvalidBoard, match=cause):
        position_in(text.encode(), mines=2)


def test_a_line_that_can_be_a_header_or_a_row_is_refused():
    with pytest.raises(InvalidBoard, match="header or row 0"):
        position_in(b"5x1x2\nxxxxx", mines=2, symbols={"x": "#"})


boards = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.text("#F012345678", min_size=width, max_size=width), min_size=1, max_size=5
    )
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    board=boards,
    separator=st.sampled_from(["", " ", "\t", ",", ";", ", "]),
    quote=st.sampled_from(["", '"']),
    indent=st.sampled_from(["", "  ", "\t"]),
    trailing=st.booleans(),
    title=st.sampled_from(["", "Saved position", "Tuesday's board; expert"]),
    header=st.booleans(),
    newline=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
    case=st.sampled_from([str.lower, str.upper]),
)
def test_variations_combine(
    board, separator, quote, indent, trailing, title, header, newline, encoding, case
):
    lines = [title] + [f"{len(board[0])}x{len(board)}x3"] * header
    for row in board:
        cells = [quote + cell + quote for cell in row] if separator else [quote + row + quote]
        lines.append(indent + separator.join(cells) + separator * trailing)
    data = case(newline.join(lines)).encode(encoding)
    assert position_in(data, mines=3) == read_position(board, 3)


fragments = st.sampled_from(
    [*"018#Fhx.,;|\t \"'\r\n\n\0\ufeffé", "2x2x1\n", "Title\n", "10", "1.0", '""', "1#\n", "1,#\n"]
)


@settings(max_examples=1000, derandomize=True, deadline=None)
@given(
    data=st.binary(max_size=40) | st.lists(fragments, max_size=20).map("".join).map(str.encode),
    mines=st.none() | st.integers(-1, 3),
    symbols=st.dictionaries(fragments, st.sampled_from("#F0"), max_size=3),
)
def test_any_bytes_give_a_position_or_invalid_board(data, mines, symbols):
    try:
        position = position_in(data, mines=mines, symbols=symbols)
    except (InvalidBoard, UnsupportedFormat) as error:
        detail = error.detail
    else:
        assert read_position(position.board, position.mines) == position
        return
    assert detail.isprintable()
