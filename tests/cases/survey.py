"""The figures in docs/cases.md: `python -m tests.cases.survey FIRST COUNT`."""

import sys
import time
from collections import Counter
from statistics import median

from game.cases import make_case, open_casebook
from game.playthrough import Playthrough
from game.script.parser import parse_script
from game.script.runner import run_script
from game.tools.pool import share_out
from game.tools.solving import attempts, is_won, play_case


def cheap_guesses(case):
    """For each strategy, the suspects among whom it picks at random."""
    named = dict(zip(case.suspects, case.named, strict=True))
    return {
        "the first liar found": case.broken[:1],
        "the last liar found": case.broken[-1:],
        "anyone with a tell": case.tells,
        "named most": [one for one in named if named[one] == max(case.named)],
        "named least": [one for one in named if named[one] == min(case.named)],
    }


def accuse_with_nothing(case):
    """The right name, at once."""
    game = Playthrough.from_source(case.source)
    script = f"talk {case.officer}\naccuse {case.culprit} of {case.item} with nothing\nwait for ending"
    run_script(parse_script(script), game)
    return game.simulation.ending.id


def study(number):
    began = time.process_time()
    case = make_case(number)
    seconds, setting = time.process_time() - began, open_casebook().setting
    heists = []
    for attempt in attempts(case, setting.thief, as_thief=True):
        heists.append(attempt)
        if is_won(attempt):
            break
    games = {
        "investigator": play_case(case, setting.detective, "investigator"),
        "thief": heists[0],
        "thief, trying each plan": heists[-1],
        "bold-thief": play_case(case, setting.thief, "bold-thief"),
        "careless-thief": play_case(case, setting.thief, "careless-thief"),
    }
    solving = games["investigator"].simulation
    return {
        "number": number,
        "case": case,
        "seconds": seconds,
        "minutes": (solving.tick - solving.story.arrival_of(setting.detective)) // 10,
        "paid": is_won(bold := games["bold-thief"])
        and "delivered" in bold.simulation.mind_of(setting.lookout).graph.facts,
        "questions": len(solving.player.recall.questions),
        "endings": {bot: game.simulation.ending.id for bot, game in games.items()}
        | {"no evidence": accuse_with_nothing(case)},
    }


def report(rows):
    cases = [row["case"] for row in rows]
    for key in ("seconds", "minutes", "questions"):
        print(
            f"{key}: median {median(row[key] for row in rows):.1f}, most {max(row[key] for row in rows):.1f}"
        )
    for bot in rows[0]["endings"]:
        print(f"{bot}: {dict(Counter(row['endings'][bot] for row in rows))}")
    print("bold, free and paid:", sum(row["paid"] for row in rows))
    for name in cheap_guesses(cases[0]):
        chances = [
            (case.culprit in picks) / len(picks) for case in cases if (picks := cheap_guesses(case)[name])
        ]
        print(f"{name}: {sum(chances) / len(cases):.0%}")
    print("kinds:", dict(Counter(case.kind for case in cases)))
    print("commonest culprits:", Counter(case.culprit for case in cases).most_common(3))
    print("suspects:", sorted(Counter(len(case.suspects) for case in cases).items()))
    print("people in the shortest proof:", sorted(Counter(len(case.proof) for case in cases).items()))
    for bot, wins in (("investigator", ("solved",)), ("thief, trying each plan", ("got_away", "framed"))):
        print(f"lost by {bot}:", [row["number"] for row in rows if row["endings"][bot] not in wins])


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    report(
        list(
            share_out(
                study, range(first, first + count), "Surveying", int(sys.argv[3]) if sys.argv[3:] else None
            )
        )
    )
