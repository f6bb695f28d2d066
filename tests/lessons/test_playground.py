"""The playground's own page, from a folder with no network, by mouse, finger and keyboard."""

import numpy as np
import pytest

import clusterval as cv
from clusterval.lessons.extras import playground
from clusterval.lessons.playground import CHALLENGES, shared_kit
from clusterval.wording.rounding import fixed

HALVES = [0, 0, 0, 1, 1, 1]
PIXEL = """(host, place) => {
    const { stage } = host.playground;
    const box = stage.canvas.getBoundingClientRect();
    const { x, y } = host.playground.frame().toPixel(place);
    return [box.left + (x * box.width) / stage.width, box.top + (y * box.height) / stage.height];
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    file = tmp_path_factory.mktemp("site") / "playground.html"
    file.write_text(playground.page("en"), encoding="utf-8")
    return file.as_uri()


class Player:
    def __init__(self, page, address, link=""):
        self.page = page
        page.context.set_offline(True)
        page.goto(f"{address}#{link}")
        page.wait_for_function("() => document.querySelector('.playground').playground.stage.width > 0")

    def pixel(self, x, y=0):
        return self.page.locator(".playground").evaluate(PIXEL, {"x": x, "y": y})

    def column(self, key):
        return self.page.locator(".playground").evaluate(f"host => host.playground.scene.points.map(p => p.{key})")

    def drag(self, *places):
        first, *rest = (self.pixel(*place) for place in places)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for pixel in rest:
            self.page.mouse.move(*pixel, steps=2)
        self.page.mouse.up()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def scores(self):
        return self.page.locator("#scores b").all_inner_texts()

    def standing(self):
        return self.page.locator("#task").get_attribute("class")


def printed(points, labels):
    return [fixed(index(points, labels).score).replace("-", "−") for index in (cv.silhouette, cv.davies_bouldin)]


def test_the_mouse_moves_recolours_adds_erases_and_undoes(page, address):
    player = Player(page, address)
    assert page.locator(".sum").all_inner_texts() == [
        "a = (1 + 4) / 2 = 2.5",
        "b = (7 + 6 + 5) / 3 = 6",
        "s = (6 − 2.5) / 6 = 0.58",
    ]
    player.drag([8], [5.5])
    assert player.scores() == printed([1, 2, 3, 5.5, 9, 12], HALVES)
    player.press("Recolour: Cluster 3")
    player.drag([12])
    player.press("Add")
    player.drag([4])
    player.press("Erase")
    player.drag([1])
    assert player.scores() == printed([2, 3, 5.5, 9, 12, 4], [0, 0, 1, 1, 2, 0])
    for _ in range(4):
        player.press("Undo")
    assert player.scores() == ["0.74", "0.29"] and page.locator("#undo").is_disabled()


def test_the_keyboard_does_all_that_too(page, address):
    player = Player(page, address)
    page.locator("#stage").focus()
    for key in ["ArrowLeft", "n", "1", "n", "a", "p", "p", "Delete", "z", "Delete"]:
        page.keyboard.press(key)
    assert player.column("x") == [1, 2, 3, 7.5, 12, 12.5] and player.column("cluster") == HALVES
    assert player.scores()[0] in page.locator("#status").text_content()


def test_a_finger_drags_a_point_and_elsewhere_scrolls(browser, address):
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        player = Player(page, address, "start=inquiries&view=silhouette")
        session = context.new_cdp_session(page)

        def swipe(start, end):
            for place, (x, y) in enumerate(np.linspace(start, end, 6)):
                kind = "touchMove" if place else "touchStart"
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        swipe(player.pixel(5.5, 0), player.pixel(5.5, 3))
        page.wait_for_function("() => location.hash.includes('y=0,0,-0.5,0.5,0,3,')")
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
        swipe(player.pixel(5.5, 1.5), player.pixel(5.5, 4))
        page.wait_for_function("() => scrollY > 0")


def test_a_link_brings_back_pasted_numbers_and_names_stay_text(page, address):
    player = Player(page, address)
    page.get_by_text("Use your own numbers").click()
    page.locator("#pasted").fill("0\t1\t<b>a,b</b>\n1\t1\t<b>a,b</b>\n5\t2.5\t가&나\n7\t3\t가&나")
    player.press("Show them")
    player.press("Davies-Bouldin")
    link = page.locator("#address").input_value()
    page.goto("about:blank")
    player = Player(page, *link.split("#"))
    assert player.scores() == printed([(0, 1), (1, 1), (5, 2.5), (7, 3)], [0, 0, 1, 1])
    assert "<b>a,b</b> → worst neighbour 가&나" in page.locator("#working").inner_text()
    assert page.get_by_role("link", name="한국어").get_attribute("href").endswith(link.split("#")[1])
    page.goto(link.partition("&c=")[0])
    page.get_by_text("cut short or damaged").wait_for()


def test_a_centroid_takes_its_cluster_along_and_a_rim_sets_its_spread(page, address):
    player = Player(page, address, "start=inquiries")
    player.drag([4, 0], [6, 0])
    player.drag([0, -1], [0, -0.5])
    expected = cv.davies_bouldin_from_summary([0.5, 1, 2], [[0, 6, 2], [6, 0, 34**0.5], [2, 34**0.5, 0]])
    assert player.scores()[1] == fixed(expected.score)


def test_k_means_goes_a_step_at_a_time(page, address):
    player = Player(page, address, "x=1,2,6,11,13,18&c=1,1,1,1,1,1&view=kmeans&centres=1,0,6,0")
    assert player.scores() == ["–", "–"]
    player.press("Assign")
    assert player.column("cluster") == [0, 0, 1, 1, 1, 1]
    player.press("Move centres")
    assert "Centres: 1.5, 12" in page.locator("#working").inner_text()
    player.press("To the end")
    assert player.column("cluster") == HALVES and "squares: 40" in page.locator("#working").inner_text()
    paint(player, 3, [18])  # a cluster without a centre
    player.press("Reset")
    assert "Centres: 1, 6" in page.locator("#working").inner_text()


def paint(player, cluster, *places):
    player.press(f"Recolour: Cluster {cluster}")
    for place in places:
        player.drag(place)


def tidy_up(player):
    places = list(zip(player.column("x"), player.column("y"), strict=True))
    paint(player, 1, places[2])
    paint(player, 2, places[8])
    paint(player, 3, *places[10:])


def by_k_means(player, more=0):
    player.press("k-means")
    for _ in range(more):
        player.press("One centre more")
    for _ in range(12):
        player.press("To the end")
        if player.standing() == "met":
            return
        player.press("New start")


SOLUTIONS = {
    "negative": lambda player: player.drag([8], [4]),
    "recolour": tidy_up,
    "noise": by_k_means,
    "below_one": lambda player: player.drag([0.5, 1.94], [0.5, 4]),
    "far_neighbour": lambda player: player.drag([4, 0], [4, -0.7]),
    "disagree": lambda player: paint(player, 3, [12]),
    "moons": by_k_means,
    "units": lambda player: player.press("Standardise"),
}


@pytest.mark.parametrize("challenge", CHALLENGES)
def test_each_challenge_starts_open_can_be_met_and_is_remembered(page, address, challenge):
    page.set_viewport_size({"width": 1280, "height": 900})
    player = Player(page, address, f"challenge={challenge}")
    assert player.standing() == "open"
    SOLUTIONS[challenge](player)
    assert player.standing() == "met"
    assert shared_kit("en")["words"][f"{challenge}_met"].split("{")[0] in page.locator("#verdict").inner_text()
    player.press("Reset")
    page.wait_for_url(page.locator("#address").input_value())
    page.reload()
    assert player.standing() == "open" and page.locator(".solved").get_attribute("value") == challenge


def test_a_second_move_breaks_the_rule_of_one(page, address):
    player = Player(page, address, "challenge=negative")
    player.drag([3], [4])
    player.drag([8], [2.5])
    assert player.standing() == "broken" and page.locator(".solved").count() == 0


def test_the_verdict_names_the_point_that_turned_negative(page, address):
    player = Player(page, address, "challenge=negative")
    player.drag([3], [10])
    assert " 10 " in page.locator("#verdict").inner_text()


def test_reset_after_a_reload_returns_to_the_start(page, address):
    player = Player(page, address)
    player.drag([8], [5.5])
    page.wait_for_url(page.locator("#address").input_value())
    page.reload()
    assert player.column("x") == [1, 2, 3, 5.5, 9, 12]
    player.press("Reset")
    assert player.column("x") == [1, 2, 3, 8, 9, 12]


def test_choosing_a_start_can_be_undone(page, address):
    player = Player(page, address)
    player.drag([8], [5.5])
    page.locator("[name=start][value=moons]").click()
    player.press("Undo")
    assert player.column("x") == [1, 2, 3, 5.5, 9, 12]
    player.press("Reset")
    assert player.column("x") == [1, 2, 3, 8, 9, 12]


@pytest.mark.parametrize(("clipboard", "said"), [("{ writeText: async () => {} }", "copied"), ("null", "not_copied")])
def test_copying_a_link_says_whether_it_worked(page, address, clipboard, said):
    page.add_init_script(f"Object.defineProperty(navigator, 'clipboard', {{ value: {clipboard} }})")
    Player(page, address)
    page.locator("details:has(#address) summary").click()
    page.locator("[name=copy]").click()
    page.get_by_text(shared_kit("en")["words"][said], exact=True).wait_for()
    assert page.locator("#address").is_visible()
