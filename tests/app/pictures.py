"""The guides' pictures of the one call, and of the form, taken by following each guide. `make pictures` writes them."""

import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from sklearn.cluster import KMeans
from sklearn.datasets import load_wine
from sklearn.preprocessing import scale

import clusterval as cv
from clusterval.examples import example_frame
from tests.app.driving import User, serving

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
NAMES = {
    "en": {"survey": ["Thriving", "Exhausted", "Striving"], "inquiries": ["Delivery", "Accounts", "Payments"]},
    "ko": {"survey": ["활력형", "소진형", "분투형"], "inquiries": ["배송", "결제", "계정"]},
}


def survey(user):
    user.press("to_variables")
    user.click(user.button("make_scales", n=3))
    user.press("reverse_these")
    user.click(user.page.locator(".scale-line").first)
    yield "variables"
    user.press("cases")
    user.page.locator(".traced").first.click()
    user.page.locator(".origin").wait_for()
    yield "cases"
    user.press("back")
    user.press("to_clusters")
    user.pick("option_algorithm", "ward-kmeans")
    user.choose(3)
    user.name(*NAMES[user.lang]["survey"])
    user.verdict()
    yield "clusters"
    user.press("to_report")
    user.page.frame_locator("iframe").locator("h1").wait_for()
    yield "report"


def purchases(user):
    user.click(user.page.locator(".log .notice button").first)
    yield "log"
    user.press("to_variables", "to_clusters")
    user.choose(3)
    user.verdict()
    yield "segments"


def inquiries(user):
    user.press("to_variables", "to_clusters")
    user.name(*NAMES[user.lang]["inquiries"])
    user.verdict()
    yield "topics"


def one_call(page, lang):
    """The output of the README's three lines, on the wine data."""
    X = scale(load_wine().data)
    judged = cv.judge(X, KMeans(3, n_init=10, random_state=0).fit(X), lang=lang)
    page.set_content(f'<main style="font: 14px/1.5 sans-serif; width: 800px; padding: 0 8px">{judged._repr_html_()}')
    page.locator("main").screenshot(path=FOLDER / f"judge.{lang}.png")


def take(page, path):
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    page.wait_for_timeout(1_000)  # for fonts and fading
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(path, optimize=True)


def main():
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, TemporaryDirectory() as folder, serving(Path(folder), "form") as address:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 700})
        page.set_default_timeout(120_000)
        for lang in NAMES:
            one_call(page, lang)
            for guide in (survey, purchases, inquiries):
                file, user = Path(folder, f"{guide.__name__}.csv"), User(page, lang)
                example_frame(guide.__name__, lang).to_csv(file, index=False)
                user.begin(address, file)
                for name in guide(user):
                    take(page, FOLDER / f"{name}.{lang}.png")


if __name__ == "__main__":
    main()
