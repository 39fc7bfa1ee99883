"""The scales that a belief is graded on."""

from enum import IntEnum, StrEnum


class KnowledgeConfidence(IntEnum):
    """How sure someone is. Not knowing is the absence of an entry, and no level is falsy."""

    SUSPECTS = 1
    KNOWS_OF = 2
    KNOWS_DETAILS = 3
    DIRECT = 4
    """In sight this tick. A fact never has it."""

    def decayed(self, levels: int = 1) -> "KnowledgeConfidence":
        return KnowledgeConfidence(max(self - levels, SUSPECTS))


class KnowledgeState(StrEnum):
    ACTIVE = "active"
    CONTRADICTED = "contradicted"
    STALE = "stale"


class RelationshipState(StrEnum):
    UNKNOWN = "unknown"
    KNOWN = "known"
    FRIENDLY = "friendly"
    PERSON_OF_INTEREST = "person_of_interest"
    HOSTILE = "hostile"


class SoundRange(StrEnum):
    CLOSE = "close"
    MEDIUM = "medium"
    LONG = "long"


# Reading a member off an enum class is slow before Python 3.12, and these are read for every sighting.
SUSPECTS, KNOWS_OF, KNOWS_DETAILS, DIRECT = KnowledgeConfidence
ACTIVE, CONTRADICTED, STALE = KnowledgeState


def not_direct(confidence: KnowledgeConfidence) -> KnowledgeConfidence:
    """Raises ValueError, since Direct cannot be handed over."""
    if confidence is DIRECT:
        raise ValueError("only someone in sight is known directly")
    return confidence
