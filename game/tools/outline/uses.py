"""Where each id is used. It comes from what the loader noted, so a new story key needs no code here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from game.core.errors import NOWHERE
from game.core.text import counted
from game.story.fields import Ref
from game.story.loader import Examination
from game.story.nodes import Node
from game.story.references import declarations
from game.story.schema import Mention
from game.story.story import Story
from game.story.wording import with_real_names
from game.tools.report.layout import card, grid
from game.tools.report.markup import Content, Markup, tag
from game.tools.report.tables import Row, Table

Uses = Mapping[str, list[Mention]]

_NOT_THE_STORYS_OWN = ("anyone", "category", "dialogue line")
_GIVING_KEYS = (
    ("knowledge_grant", "fact"),
    ("tells", "fact"),
    ("learn", "fact"),
    ("discloses",),
    ("gossips",),
    ("knows", "facts"),
)


def uses_in(found: Examination) -> dict[str, Uses]:
    """By kind and id. A flag counts among the facts once it is used."""
    declared = declarations(Node(found.sections, NOWHERE), [])
    uses: dict[str, dict[str, list[Mention]]] = {
        kind: {name: [] for name in names}
        for kind, names in declared.items()
        if kind not in _NOT_THE_STORYS_OWN
    }
    for mention in found.mentions:
        if isinstance(mention.wanted, Ref):
            kinds = mention.wanted.kinds
            kind = next((kind for kind in kinds if mention.value in declared[kind]), "fact")
            if (kind := kind.removeprefix("dialogue ")) in uses:
                uses[kind].setdefault(mention.value, []).append(mention)
    return dict(uses)


def facts_part(story: Story, uses: Uses) -> Markup:
    rows: list[Row] = []
    for name in sorted(uses, key=lambda name: not story.catalogue[name].key):
        fact = story.catalogue[name]
        words = with_real_names(fact.text, story.cast, "…") or "Anyone can come by this flag in play."
        heading = tag("div", "", tag("code", "differs" if fact.key else "", name), tag("div", "quiet", words))
        sources = [_owners(use for use in uses[name] if _gives(use))]
        sources += [tag("div", "", tag("span", "quiet", "a lie of "), alias) for alias in fact.invented_by]
        rows.append((heading, tag("div", "", sources), _owners(use for use in uses[name] if not _gives(use))))
    note = tag(
        "p",
        "quiet",
        "Key facts come first. Gossip may pass any of them on. Hover over an id for its file and line.",
    )
    return card(
        "Where each fact comes from, and what needs it",
        note,
        tag("div", "facts", grid(Table("", ("Fact", "Comes from", "Needed by"), rows, (0, 1, 2)))),
    )


def ids_part(uses: Mapping[str, Uses]) -> Iterator[Content]:
    for kind, named in uses.items():
        if named:
            unused = " ".join(name for name, mentions in named.items() if not mentions)
            yield card(
                f"Where each {kind} is used",
                tag(
                    "div",
                    "ids",
                    (_id(name, mentions) for name, mentions in sorted(named.items()) if mentions),
                ),
                tag("details", "quiet", tag("summary", "", "Named nowhere else"), tag("code", "", unused))
                if unused
                else None,
            )


def _gives(use: Mention) -> bool:
    return any(use.path[-len(keys) :] == keys for keys in _GIVING_KEYS)


def _owners(uses: Iterable[Mention]) -> Markup:
    sections: dict[str, dict[str, Mention]] = defaultdict(dict)
    for use in uses:
        section, owner = (*use.path[use.path[0] == "map" :], "")[:2]
        sections[section].setdefault(owner, use)
    return tag(
        "div",
        "",
        (
            tag(
                "div",
                "",
                tag("span", "quiet", section),
                [(" ", tag("code", "", owner, title=_site(use))) for owner, use in owners.items()],
            )
            for section, owners in sections.items()
        ),
    )


def _id(name: str, uses: list[Mention]) -> Markup:
    sites = dict.fromkeys(map(_site, uses))
    summary = tag(
        "summary", "", tag("code", "", name), tag("span", "quiet", f" {counted(len(sites), 'use')}")
    )
    return tag("details", "", summary, (tag("div", "site", site) for site in sites))


def _site(use: Mention) -> str:
    return f"{use.where}  {' › '.join(use.path)}"
