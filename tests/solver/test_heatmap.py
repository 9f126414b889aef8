from xml.etree import ElementTree

import pytest

from app.solver import analyze, heat_colour, heatmap_svg, percent_label

SVG = "{http://www.w3.org/2000/svg}"


def drawing(board, mines):
    return ElementTree.fromstring(heatmap_svg(analyze(board, mines)))


def cells(board, mines):
    return list(drawing(board, mines).find(f"{SVG}g"))


def test_each_cell_reads_its_number_or_its_chance():
    labels = [cell.findtext(f"{SVG}text") for cell in cells(["1######2", "1#######"], 5)]
    assert labels[:8] == ["1", "50%", "25%", "25%", "25%", "25%", "67%", "2"]
    assert len(labels) == 16


def test_shapes_tell_cells_apart_without_colour():
    _, mine, risky, _, flagged, safest, *_ = cells(["1##1F###"], 3)
    safe = cells(["0#"], 0)[1]
    looks = [
        [(part.tag, part.get("d")) for part in cell]
        for cell in (mine, risky, flagged, safest, safe)
    ]
    assert len(set(map(tuple, looks))) == 5


def test_an_unproven_cell_never_looks_proven():
    chances = [0, 1e-300, 0.005, 0.01, 0.99, 0.995, 1 - 2**-53, 1]
    labels = ["0%", "<1%", "<1%", "1%", "99%", ">99%", ">99%", "100%"]
    assert [percent_label(chance) for chance in chances] == labels
    assert {heat_colour(0), heat_colour(1)}.isdisjoint(map(heat_colour, chances[1:-1]))


@pytest.mark.parametrize(("mines", "label"), [(1, "<1%"), (39_999, ">99%")])
def test_the_largest_board_is_drawn_whole_at_a_size_that_renderers_accept(mines, label):
    svg = drawing(["#" * 200] * 200, mines)
    assert [cell.findtext(f"{SVG}text") for cell in svg.find(f"{SVG}g")] == [label] * 40_000
    assert max(int(svg.get("width")), int(svg.get("height"))) <= 4096


def test_a_board_with_nothing_left_to_dig():
    assert "Lowest" not in drawing(["1#"], 1).findtext(f"{SVG}title")


def test_a_partial_position_shows_its_density_and_where_it_goes_on():
    analysis = analyze(["1#"], density=0.25, cropped=["left", "top"])
    svg = ElementTree.fromstring(heatmap_svg(analysis))
    assert "density: 0.25" in svg.findtext(f"{SVG}title")
    assert [cell.findtext(f"{SVG}text") for cell in svg.find(f"{SVG}g")] == ["1", "20%"]
    assert [line.findtext(f"{SVG}title") for line in svg.findall(f"{SVG}path")] == [
        "The board goes on past its top side.",
        "The board goes on past its left side.",
    ]
