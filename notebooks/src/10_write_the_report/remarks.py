"""The report's own paragraphs, which may hold any name from the reader's file. Stored notebooks call this."""

from clusterval.lessons.own_data import as_text


def quoted(paragraphs: str) -> str:
    """A quotation for `lesson.say`, in which no character is taken for Markdown, a formula or a field.

    >>> print(quoted("a_b {c}\\n\\nd"))
    > a&#95;b &#123;c&#125;
    >
    > d
    """
    return "\n".join(f"> {line}".rstrip() for line in as_text(paragraphs).split("\n"))
