// Numbers as papers print them. What cannot be read is NaN.

const withoutLeadIn = (typed) => typed.normalize("NFKC").replace(/^.*=/, "").trim();

// Such as "0.41", ".41", "−0.35", "0·41", "1,2" or ".41** (0.38, 0.44)". A score is never in the thousands, so a comma is its point.
export function readScore(typed) {
  const plain = withoutLeadIn(typed)
    .replace(/\s*[*†±([].*$/, "")
    .replace(/^[-−–—‐]\s*/, "-")
    .replace(/[,·]/, ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

// Such as "1200", "1,200", "1 200", "N = 1.200" or "312명".
export function readCount(typed) {
  const plain = withoutLeadIn(typed).replace(/\s*(개|명|건|cases?|rows?|clusters?|variables?)$/, "");
  return /^(\d+|\d{1,3}([,. ']\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : Number.NaN;
}
