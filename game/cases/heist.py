"""The parts of a case that are for the thief: the search that closes in, and witnesses."""

from collections.abc import Iterator

from game.cases.draft import ITEM, Draft, Plain

_TICKS_TO_STOP_A_WITNESS, _TICKS_OF_ALARM = 40, 150
_OVER_AN_INQUIRY = 4
BRIBE = "advance"


def heist_parts(draft: Draft) -> Iterator[Plain]:
    """Pieces of the story, each for the thief's game alone."""
    witnesses = [alias for alias in draft.aliases if alias not in draft.setting.regulars]
    parts = (_searches(draft), *(_witness(draft, alias) for alias in witnesses))
    for part in parts:
        mine = {"character": draft.setting.thief}
        yield {section: [entry | mine for entry in entries] for section, entries in part.items()}


def _searches(draft: Draft) -> dict[str, list[Plain]]:
    """The officer announces each search, so that the thief knows where he is and what is safe."""
    officer, thief = draft.setting.officer, draft.setting.thief
    beats, lines = [], []
    for zone in draft.plan.containers:
        name, text = f"searched_{zone}", draft.say("searched", store=draft.store_name(zone))
        lines.append({"id": name, "speaker": officer, "text": text})
        beats.append(
            {"id": name, "who": officer, "when": f"used store_{zone}", "do": [f"message {name} to {thief}"]}
        )
    thought = {
        "id": "hunted",
        "trigger": "time",
        "at": draft.time(0),
        "prerequisite": [f"believes {thief} took {ITEM}", " or ".join(f"line {one['id']}" for one in lines)],
        "text": draft.say("hunted"),
    }
    return {"beats": beats, "dialogue": lines, "monologue": [thought]}


def _witness(draft: Draft, alias: str) -> dict[str, list[Plain]]:
    """Someone who sees the thief with it says so, and calls the officer over unless they are paid."""
    thief, officer = draft.setting.thief, draft.setting.officer
    name, call, paid = f"witness_{alias}", f"calls_{alias}", f"believes {thief} gave {BRIBE}"
    deeds = " or ".join(f"believes {thief} {verb} {ITEM}" for verb in ("took", "put"))
    beats: list[Plain] = [
        {"id": name, "who": alias, "when": [deeds, f"sees {thief}"], "do": [f"message {name} to {thief}"]},
        {
            "id": call,
            "who": alias,
            "when": f"line {name} ago {_TICKS_TO_STOP_A_WITNESS}",
            "until": paid,
            "do": [f"message {call} to {officer}"],
        },
        {
            "id": f"hears_{alias}",
            "who": officer,
            "when": f"line {call}",
            "priority": _OVER_AN_INQUIRY,
            "do": [f"ask {alias} about {ITEM}"],
        },
    ]
    lines = [
        {"id": line, "speaker": alias, "text": draft.say(key, officer=officer)}
        for line, key in ((name, "seen"), (call, "call"))
    ]
    danger = {
        "id": name,
        "danger": True,
        "when": f"line {name}",
        "until": f"line {name} ago {_TICKS_OF_ALARM} or {paid}",
        "go": alias,
        "text": draft.say("witness", suspect=alias, officer=officer),
        "nudge": draft.say("witness_nudge"),
    }
    return {"beats": beats, "dialogue": lines, "leads": [danger]}
