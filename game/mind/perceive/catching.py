"""Catching someone at something, and being caught."""

from collections.abc import Iterable

from game.core.figure import Figure
from game.core.geometry import tiles_apart
from game.core.ids import StableId
from game.knowledge import AccountGrant, Deed, DirectObservation, Glimpse, Granted, Verb
from game.knowledge.levels import KNOWS_DETAILS
from game.mind.intents import Utterance
from game.mind.mind import Mind
from game.mind.past.witness import description_of
from game.mind.plans.secrets import is_hiding, is_misdeed, own_misdeeds
from game.mind.recall import Catch
from game.mind.state import Remark
from game.mind.talk.remarks import mean_to_say
from game.mind.temper import feel_watched
from game.story.fields import Offence, Trust


def catch(mind: Mind, culprit: StableId, offence: Offence) -> None:
    mind.recall.note_catch(Catch(mind.tick, mind.id, culprit, offence))
    mind.stir()


def challenge(
    mind: Mind, culprit: StableId, offence: Offence, key: str, item: str = "", zone: str = ""
) -> None:
    """Tell the culprit that they have been caught, if they are in sight and within earshot."""
    figure = mind.view.get(culprit)
    if figure and tiles_apart(figure.position, mind.position) <= mind.lore.tuning.medium_range:
        mean_to_say(mind, Remark(mind.tick, culprit, key, item, zone, offence))


def be_challenged(mind: Mind, utterance: Utterance) -> None:
    mind.recall.note_catch(Catch(mind.tick, utterance.speaker, mind.id, Offence(utterance.topic or "")))
    feel_watched(mind)
    mind.stir()


def notice_theft(mind: Mind, deed: Deed) -> None:
    """Catch whoever took another's thing, and say so unless it is a friend or they have a secret too."""
    if deed.verb is not Verb.TOOK or deed.doer is None or deed.doer == mind.id or not is_misdeed(mind, deed):
        return
    catch(mind, deed.doer, Offence.STEALING)
    owner = mind.lore.items[deed.item].owner
    is_forgiven = owner != mind.id and mind.trust_in(deed.doer) >= Trust.REAL
    if not (is_forgiven or is_hiding(mind) or any(own.item == deed.item for own in own_misdeeds(mind))):
        named = owner is not None and mind.knows_name(owner)
        key = "caught.mine" if owner == mind.id else "caught.stealing" if named else "caught.not_yours"
        challenge(mind, deed.doer, Offence.STEALING, key, item=deed.item)


def notice_trespass(mind: Mind, figures: Iterable[Figure]) -> None:
    """Catch any stranger who is in a zone that they know to be locked."""
    lately = mind.tick - mind.lore.tuning.unease_ticks
    for figure in figures:
        zones = [zone for zone in figure.manner.zones if zone in mind.recall.locks_known]
        if not zones or mind.recognises(figure.id) or mind.chart.is_door(figure.position):
            continue
        if mind.recall.last_catch(mind.id, figure.id, Offence.TRESPASSING) <= lately:
            catch(mind, figure.id, Offence.TRESPASSING)
            _keep_description(mind, figure)
            if not is_hiding(mind):
                challenge(mind, figure.id, Offence.TRESPASSING, "caught.trespassing", zone=zones[0])


def _keep_description(mind: Mind, figure: Figure) -> None:
    """Remember what the trespasser looked like, so that there is something to report."""
    tick, seen_as = mind.tick, description_of(mind, figure.id)
    grant = AccountGrant(Glimpse(seen_as, figure.manner.zones, tick, tick, mind.id), KNOWS_DETAILS)
    mind.emit(Granted(mind.id, tick, DirectObservation(tick), (grant,)))
