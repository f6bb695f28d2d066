"""The slides that a lesson's source marks: what is shown under one headline, with the prose as notes."""

from dataclasses import dataclass, field

from clusterval.lessons.blocks import PageBlock


@dataclass
class Slide:
    name: str
    headline: str  # Markdown
    shown: list[PageBlock] = field(default_factory=list)
    notes: list[PageBlock] = field(default_factory=list)
    timing: str = ""  # in a class


def slides_of(blocks: list[PageBlock]) -> dict[str, Slide]:
    """A slide runs from its mark to the next mark or heading. The title and each exercise have theirs unmarked."""
    slides: dict[str, Slide] = {}
    slide = Slide("", "")  # one without a name gathers what belongs to none
    for block in blocks:
        match block.kind:
            case "slide":
                opening = slide.notes if slide.name == "title" else []  # a class leaves the title out
                slide = _add(slides, Slide(block.name, block.text, notes=[*opening]))
            case "heading" if block.level == 1:
                slide = _add(slides, Slide("title", block.text))
            case "heading" | "end":
                slide = Slide("", block.text)
            case "again":
                slide.shown.extend(each for each in slides[block.name].shown if each.kind == "exhibit")
            case "exercise" if block.on_slide:
                _add(slides, Slide(block.name, slide.headline, [*slide.notes, *slide.shown, block]))
            case _ if block.on_slide and slide.name != "title":
                slide.shown.append(block)
            case _ if block.kind == "prose" or slide.name != "title":
                slide.notes.append(block)
    return slides


def _add(slides: dict[str, Slide], slide: Slide) -> Slide:
    if slide.name in slides:
        raise ValueError(f"Two slides are called {slide.name}.")
    slides[slide.name] = slide
    return slide
