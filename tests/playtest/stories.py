"""Small stories for the playtest tools."""

from game.core.paths import data_folder

STARTER = data_folder() / "starter" / "two_rooms.yaml"

FERRY = """
story: {id: ferry, title: The Ferry, start: "09:00", end: "09:30"}
map:
  rows: |
    #################
    #.......#.......#
    #.......+.......#
    #.......#.......#
    #################
  zones:
    quay: {name: the quay, rect: [1, 1, 7, 3]}
    shed: {name: the shed, rect: [9, 1, 15, 3], spot: [11, 2]}
cast:
  clerk:
    name: Ada Pike
    playable: true
    at: [2, 1]
    facing: s
    knows:
      objects: ledger
      people: {bo: {level: knows_details, relationship: friendly, attributes: [name]}}
  bo:
    name: Bo Tern
    at: [2, 2]
    facing: n
    trust: {clerk: real}
    knows:
      people: {clerk: {level: knows_details, attributes: [name]}}
      facts: {ferry.late: knows_details}
facts:
  ferry.late: {category: event, text: the ferry is late, key: true}
  ferry.sold: {category: event, text: the ferry has been sold, key: true}
objects:
  ledger: {name: the ledger, at: [14, 1], text: Sold., knowledge_grant: ferry.sold}
dialogue:
  - {id: ask_ferry, speaker: bo, ask: "Any sign?", text: Late again., knowledge_grant: ferry.late}
  - {id: unsayable, speaker: bo, when: ferry.sold knows_details, ask: "Sold?", text: So I hear.}
leads:
  - {id: ask_bo, text: Ask Bo, go: bo, when: before 09:05, until: ferry.late}
  - {id: read_it, text: Read the ledger, go: ledger, until: used ledger}
endings:
  - {id: knew, text: She knew., prerequisite: ferry.sold}
  - {id: waited, text: She waited.}
"""

MILESTONES = """
milestones:
  - id: news
    title: Got the news
    reveal: true
    routes:
      from Bo: ferry.late from bo
      from the ledger: used ledger
"""


def write_story(folder, *parts):
    path = folder / "story.yaml"
    path.write_text("\n".join(parts), encoding="utf-8")
    return path
