"""What we ask about the space that made a user's labels, and what we say once our suggestion is taken."""

from dataclasses import dataclass

import pandas as pd

from clusterval.errors import Flag, at_most
from clusterval.indices.silhouette import Silhouette
from clusterval.origin.evidence import Evidence, SavedScores
from clusterval.origin.fits import Fit
from clusterval.wording.catalogue import Voice
from clusterval.wording.letters import one_line, shorten
from clusterval.wording.rounding import fixed, percent

MAX_SIDE_BY_SIDE = 4  # solutions
MAX_LISTED = 12


@dataclass(frozen=True)
class ScaleQuestion(Flag):
    """Its words hold a table, with a row for each scaling."""

    evidence: Evidence | None = None
    saved: SavedScores | None = None

    def words(self, say: Voice) -> str:
        assert self.evidence
        table = _side_by_side(self.evidence, say)
        lines = [say("origin.question"), "", *table, "", say("origin.legend"), *advice(self.evidence, self.saved, say)]
        if self.saved and not self.saved.are_shown:
            lines.append(say("origin.how_to_take_saved"))
        if self.options:  # else the refusal says how to answer
            lines.append(say("origin.how_to_answer"))
        return "\n".join(f"   {line}".rstrip() for line in lines).lstrip()


def suggestion_of(evidence: Evidence, saved: SavedScores | None) -> Flag | None:
    """With the options that take it. None if only the user can say."""
    if saved and saved.are_shown:
        quoted = ['"' + name.replace('"', '""') + '"' if "," in name else name for name in saved.names]
        return Flag("z_scores_taken", {"names": saved.names}, options={"columns": ",".join(quoted), "scale": "none"})
    if (saved and saved.exact) or not evidence.suggestion:
        return None
    return Flag("scale_taken", {"scale": evidence.suggestion}, options={"scale": evidence.suggestion})


def advice(evidence: Evidence, saved: SavedScores | None, say: Voice) -> list[str]:
    """What the fits show, and what they leave open."""
    if saved and saved.are_shown:
        return [say("origin.saved_exact", columns=_listed(saved.names), names=_listed(saved.exact))]
    scalings = {scale: say(f"scaling.{evidence.name_of(scale)}") for scale in evidence.fits}
    if suggestion := suggestion_of(evidence, saved):
        scale = suggestion.options["scale"]
        lines = [say("origin.exact", scaling=scalings[scale], names=_listed(evidence.exact_under(scale)))]
    elif evidence.exact_scales:
        rivals = [scalings[scale] for scale in evidence.exact_scales]
        if saved and saved.exact:
            rivals.append(say("scaling.saved"))
        lines = [say("origin.alike", scalings=rivals)]
    else:
        lines = [say("origin.apart" if evidence.exact_somewhere else "origin.unknown")]
    if evidence.poor:
        lines.append(say("origin.poor", names=_listed(evidence.poor)))
    if saved:
        lines.append(say("origin.saved", columns=_listed(saved.names)))
    return lines


def printed_fit(fit: Fit) -> str:
    return percent(fit.share) + ("†" if fit.is_exact else "")


def printed_score(silhouette: Silhouette) -> str:
    return ("≈" if silhouette.interval else "") + fixed(silhouette.score)


def _listed(names: list[str]) -> list[str]:
    return at_most(list(map(one_line, names)), MAX_LISTED)


def _side_by_side(evidence: Evidence, say: Voice) -> list[str]:
    solutions = evidence.solutions[:MAX_SIDE_BY_SIDE]
    rows = {}
    for scale, fits in evidence.fits.items():
        pairs = zip(fits[: len(solutions)], evidence.scores[scale], strict=False)
        cells = [f"{printed_fit(fit)} | {printed_score(score)}" for fit, score in pairs]
        rows[f"{scale} ({say(f'scaling.{evidence.name_of(scale)}')})"] = cells
    headings = [shorten(one_line(solution.name), 16) for solution in solutions]
    with pd.option_context("display.unicode.east_asian_width", True):
        return pd.DataFrame(list(rows.values()), list(rows), headings).to_string(col_space=15).splitlines()
