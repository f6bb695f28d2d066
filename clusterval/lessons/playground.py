"""What a playground is given to run on. Its markup, style and scripts are in pages/playground/."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from clusterval.lessons.handout import render
from clusterval.lessons.layouts import Layout, starts
from clusterval.plot.style import color
from clusterval.scripts import joined
from clusterval.wording.catalogue import Voice, templates

OPTIONS = "application/vnd.clusterval.playground+json"  # a cell's output keeps them, for its page
VIEWS = ("silhouette", "davies_bouldin", "kmeans", "units")
MOST_CLUSTERS = 19
_FOLDER = Path(__file__).parent / "pages" / "playground"


class Challenge(NamedTuple):
    """Its rule is in challenges.js, and its words in playground.toml."""

    start: str
    tool: str | int = "move"  # or the cluster to paint with


CHALLENGES = {
    "negative": Challenge("six"),
    "recolour": Challenge("mixed", tool=0),
    "noise": Challenge("noise", tool=0),
    "below_one": Challenge("inquiries"),
    "far_neighbour": Challenge("inquiries"),
    "disagree": Challenge("six"),
    "moons": Challenge("moons", tool=0),
    "units": Challenge("units"),
}


def options_for(
    layout: Layout,
    views: Sequence[str] = VIEWS,
    starts: Sequence[str] = (),
    challenges: Sequence[str] = (),
    own_page: bool = False,
) -> dict[str, Any]:
    """What one playground opens with, and which of the buttons it has."""
    buttons = {"views": list(views), "starts": list(starts), "challenges": list(challenges)}
    return {"layout": layout, **buttons, "own_page": own_page}


@cache
def shared_kit(lang: str) -> dict[str, Any]:
    """What all the playgrounds of one language share."""
    say = Voice(lang)
    kit: dict[str, Any] = {
        "colours": [color(cluster) for cluster in range(MOST_CLUSTERS)],
        "starts": starts(say),
        "challenges": {name: challenge._asdict() for name, challenge in CHALLENGES.items()},
        "words": templates(lang)["playground"],
    }
    return kit | {"markup": render("playground/markup.html", say=say, views=VIEWS, **kit)}


@cache
def bundle(entry: str) -> str:
    """A script of pages/playground/ and all that it imports, as one script."""
    return joined(f"playground/{entry}", playground=_FOLDER)


def playground_html(options: dict[str, Any]) -> Markup:
    """Its place on a page, which must end with `playground_scripts`."""
    return Markup('<div class="playground" data-options="{}"></div>').format(json.dumps(options, ensure_ascii=False))


def playground_scripts(lang: str) -> Markup:
    # Hangul stays unescaped, so that the page's font gets its glyphs.
    kit = json.dumps(shared_kit(lang), ensure_ascii=False).replace("<", "\\u003c")
    script = bundle("on_page.js")
    return Markup(
        f'<script type="application/json" id="playground-kit">{kit}</script>\n<script type="module">{script}</script>'
    )
