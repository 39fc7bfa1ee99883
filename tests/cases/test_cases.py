"""Generated cases. `survey.py` measures far more of them than these do."""

import io
import json
import shutil
from itertools import count

import pytest
import yaml

from game.cases import make_case, open_casebook
from game.cli import main
from game.core.errors import ReachError
from game.core.paths import data_folder, shipped_story
from game.playthrough import Playthrough, commands
from game.playthrough.timeline import Timeline
from game.script.parser import parse_script
from game.script.runner import run_script
from game.story.loader import build_story
from game.testing import play
from game.tools.solving import play_case
from tests.cases.survey import accuse_with_nothing

NUMBER, SHORT_CASE = 5, 3


@pytest.fixture
def reach(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.mark.parametrize("kind", open_casebook().kinds)
def test_every_kind_is_fair_and_the_bot_solves_it(kind):
    case = make_case(1, kind=kind)
    assert 5 <= len(case.suspects) <= 8 and set(case.liars) < set(case.suspects)
    assert case.culprit in case.liars and len(case.liars) >= 3 and len(case.proof) >= 3
    game = play_case(case, "detective", "investigator")
    debrief = game.debrief()
    assert game.simulation.ending.id == "solved" and len(debrief.solution) >= 3
    assert sum("took" in story.truth for story in debrief.stories) == 1


def test_the_detective_arrives_facing_the_officer_and_knowing_the_loss_and_the_statements():
    case, game = make_case(NUMBER), Playthrough.of_case(NUMBER)
    snapshot, graph = game.snapshot(), game.simulation.player.graph
    assert snapshot.time == "15:00" and snapshot.conversation is None
    assert next(person for person in snapshot.people if person.handle == case.officer).can_talk
    assert [held.account.kind for held in graph.past.accounts] == ["loss"]
    claims = [held.claim for one in graph.subjects_of_claims() for held in graph.entities[one].claims]
    assert sorted(game.simulation.registry.alias_of(one.author) for one in claims) == sorted(case.suspects)
    people = [row.handle for row in game.board().rows if row.named]
    assert set(people[: len(case.suspects)]) == set(case.suspects)


def test_the_seed_does_not_change_the_hour_before():
    one, other = (Playthrough.of_case(NUMBER, seed=seed).simulation for seed in (0, 99))
    assert one.graphs() == other.graphs()


def test_each_way_of_losing():
    case = make_case(NUMBER)
    innocent = next(alias for alias in case.suspects if alias != case.culprit)
    assert accuse_with_nothing(case) == "unproved"
    play(f"case {NUMBER}\ntalk {case.officer}\naccuse {innocent} of {case.item}\nwait for ending wrong")
    play(f"case {NUMBER}\nwait for ending unsolved")
    play(f"case {NUMBER}\nas smuggler\nwait for ending empty_handed")


def test_a_case_that_the_investigator_loses_on_time_still_has_a_solution(reach):
    status, script = reach("case", 37, "--solution")
    assert status == 0 and script.strip().endswith("expect ending solved")


def test_a_careless_thief_is_caught():
    assert play_case(make_case(NUMBER), "smuggler", "careless-thief").simulation.ending.id == "caught"


@pytest.mark.parametrize(("delivered", "word"), [(True, "pays in used notes"), (False, "unpaid")])
def test_a_thief_is_paid_only_for_what_is_in_the_drop(delivered, word):
    game = Playthrough.of_case(NUMBER, "smuggler")
    story = game.simulation.story
    [drop] = (name for name, thing in story.objects.items() if thing.readings)
    run(
        game,
        "; ".join(f"stage remove {alias}" for alias in story.cast.keys() - {"smuggler", "wick", "detective"}),
    )
    run(
        game,
        "go prize; take prize"
        + f"; go {drop}; put prize in {drop}" * delivered
        + "; wait for ending got_away",
    )
    assert word in str(game.snapshot().ending)


def test_a_thief_with_no_alibi_is_sought():
    game = Playthrough.of_case(2, "smuggler")
    run(game, "wait until 14:19; go prize; take prize")
    cache = game.snapshot().lead.target
    run(game, f"go {cache}; put prize in {cache}; go gate; wait for line tail within 900")
    assert "looking for me" in game.snapshot().dangers[0].text


def test_the_written_story_is_clean_and_the_solution_plays_the_same_on_it(reach, tmp_path):
    story, script = tmp_path / "case.yaml", tmp_path / "solution.txt"
    assert reach("case", SHORT_CASE, "--write", story)[0] == 0
    assert reach("check", story) == (0, f"{story} is clean\n")
    script.write_text(reach("case", SHORT_CASE, "--solution")[1], encoding="utf-8")
    by_number, as_written = (
        json.loads(reach("run", script, "--json", *flags)[1]) for flags in ((), ("--story", story))
    )
    assert by_number["ending"] == "solved" and by_number["digest"] == as_written["digest"]
    assert "stage" not in script.read_text(encoding="utf-8")
    assert reach("case", SHORT_CASE + 1, "--write", script)[0] == 2


def test_a_save_holds_its_case_and_replays_from_the_arrival(reach, tmp_path):
    game, path = Playthrough.of_case(NUMBER), tmp_path / "case.reach"
    game.submit(commands.Wait(30))
    game.save(path)
    assert Playthrough.load(path).digest() == game.digest() and reach("replay", path, "--verify")[0] == 0
    timeline = Timeline(Playthrough.as_saved(path))
    timeline.seek(0)
    assert timeline.tick == 600
    assert "runs from 600" in reach("inspect", path, "--mind", "detective", "--at", "14:30")[1]


def test_the_truth_as_json(reach):
    truth = json.loads(reach("case", NUMBER, "--json")[1])
    assert truth.keys() >= {"kind", "item", "culprit", "officer", "zone", "time", "suspects", "liars"}
    play(f"case {NUMBER}\nexpect {truth['culprit']} believes {truth['culprit']} took {truth['item']}")


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("case", "seven"), "a case is a whole number"),
        (("case", "1", "--kind", "plantid"), "did you mean 'planted'"),
        (("case", "1", "--as", "voss"), "playable character"),
        (("run", "-", "--case", "1", "--story", "x"), "neither --story nor --load"),
    ],
)
def test_bad_input_is_explained(reach, arguments, why, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"wait")))
    status, printed = reach(*arguments)
    assert status == 2 and why in printed


def casebook_with(tmp_path, roles):
    folder = shutil.copytree(data_folder() / "cases", tmp_path / "cases")
    setting = folder / "setting.yaml"
    setting.write_text(
        setting.read_text(encoding="utf-8").replace("../sova", f"'{shipped_story()}'"), encoding="utf-8"
    )
    (folder / "kinds" / "mine.yaml").write_text(
        f"turns_on: culprit\nbriefing: Gone.\ntruth: So.\nroles:\n{roles}"
    )
    return folder


def test_a_kind_that_can_never_be_fair_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr("game.cases.making.MOST_HOURS_RUN", 2)
    book = open_casebook(casebook_with(tmp_path, "  culprit: {sits: watched}"))
    with pytest.raises(ReachError, match=r"mine.yaml.*no fair case of the kind 'mine' in .* draws: "):
        make_case(1, book, "mine")


def test_a_fault_in_a_kind_is_given_with_its_file_and_line(tmp_path):
    with pytest.raises(ReachError, match=r"mine.yaml:5: unknown place to go 'nok'"):
        open_casebook(casebook_with(tmp_path, "  culprit: {goes_to: nok}"))


@pytest.mark.parametrize(
    ("roles", "fault"),
    [
        ("  culprit: {sits: culprit}", "5: 'culprit' watches someone"),
        ("  culprit: {sits: alone}\n  a: {sits: culprit}\n  b: {sits: a}", "7: 'a' watches someone"),
        ("  culprit: {sits: alone}\n  a: {sits: culprit}\n  b: {sits: culprit}", "7: another role already"),
    ],
)
def test_roles_that_cannot_be_seated_are_refused(tmp_path, roles, fault):
    with pytest.raises(ReachError, match=f"mine.yaml:{fault}"):
        open_casebook(casebook_with(tmp_path, roles))


def test_a_setting_that_lacks_one_of_its_words_says_which(tmp_path):
    setting = casebook_with(tmp_path, "  culprit: {sits: alone}") / "setting.yaml"
    setting.write_text(setting.read_text(encoding="utf-8").replace("  shadow:", "  shade:"), encoding="utf-8")
    with pytest.raises(ReachError, match=r"setting.yaml.*`words` needs `shadow`"):
        open_casebook(setting.parent)


def test_a_frame_need_have_no_leads(tmp_path):
    frame = casebook_with(tmp_path, "  culprit: {sits: alone}") / "frame.yaml"
    sections = yaml.load(frame.read_text(encoding="utf-8"), yaml.BaseLoader)
    del sections["leads"]
    frame.write_text(yaml.dump(sections), encoding="utf-8")
    assert make_case(1, open_casebook(frame.parent), "empty_room").proof


def opened(number=NUMBER):
    case = make_case(number)
    return case, Playthrough.from_source(case.source)


def run(game, script):
    run_script(parse_script(script.replace("; ", "\n")), game)


def test_a_liar_who_is_confronted_with_their_motive_slips_off_and_an_honest_suspect_stays():
    case, game = opened()
    for alias in (case.liars[0], min(set(case.suspects) - set(case.liars))):
        run(game, f"go {alias}; talk {alias}")
        assert not any(
            isinstance(option.command, commands.Say) for option in game.snapshot().conversation.options
        )
        run(game, f"confront {alias}.motive; leave")
        seat = game.simulation.mind_of(alias).position
        game.submit(commands.Wait(40))
        assert (game.simulation.mind_of(alias).position != seat) is (alias in case.liars)


@pytest.mark.parametrize("caught_up", [True, False])
def test_someone_who_makes_for_the_ship_boards_it_unless_the_detective_gets_there(caught_up):
    _, game = opened(
        next(number for number in count(NUMBER) if "alarm_" in make_case(number).source.files[0].text)
    )
    [runner] = (
        line.id.removeprefix("alarm_") for line in game.simulation.story.dialogue if "alarm_" in line.id
    )
    run(game, f"go {runner}; talk {runner}; leave; go commission_post; wait for line alarm_{runner}")
    assert game.snapshot().dangers[0].target == runner
    run(game, f"go {runner}; talk {runner}; leave; wait until 16:05" if caught_up else "wait until 16:05")
    assert (game.simulation.registry.id_of(runner) in game.simulation.minds) is caught_up


def test_a_search_bears_out_an_innocents_excuse_and_not_the_culprits():
    case = make_case(1, kind="empty_room")
    story, shown = (
        build_story(case.source),
        {one.says: one.shows for life in open_casebook().lives.values() for one in life.excuses},
    )
    for alias in case.liars:
        person = story.cast[alias]
        [excuse], [haunt, *_] = person.voice["admit.trip"], person.hides
        assert (shown[excuse] in story.objects[f"store_{haunt}"].text) is (alias != case.culprit)


def test_someone_who_sees_the_thief_with_it_calls_the_officer_over():
    game = Playthrough.of_case(NUMBER, "smuggler")
    run(
        game,
        f"wait {game.snapshot().lead.due}; go prize; take prize; go wick; drop prize; take prize; wait 2",
    )
    assert "is going to tell" in game.snapshot().dangers[0].text
    run(game, "drop prize; go garden; wait for line named within 300")
