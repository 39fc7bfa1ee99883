# Where cases happen, and what they are dressed in. docs/cases.md explains each key.
station: ../sova
detective: detective
thief: smuggler
officer: torek_lintar
office: commission_post
exit: gate
lookout: wick
people: 17
minutes: 80
shuttle: 60

# A scene needs a spot that cannot be seen from another zone.
scenes:
  - zone: lamp_room
    owners: [yeva, pell, nim]
    things: [the bonded-stores stamp, the sweepers' tea money, the wages tin]
  - zone: brokerage
    owners: [voss]
    things: [the book of debts, the bearer bond, the silver abacus]
  - zone: lock_shop
    owners: [sera_venn, dace]
    things: [the master key blank, the cipher wheel, the roll of picks]
  - zone: pump_room
    owners: [mirren]
    things: [the last lemon seedling, the seed vault tin]
  - zone: clinic
    owners: [faal, hael]
    things: [the morphine case, the good microscope lens, the pad of blank exit medicals]
  - zone: bar
    owners: [lera_sessik]
    things: [the slate of who owes what, the darts trophy, the Founding Day whisky]
  - zone: bunkhouse
    owners: [cato, ezra, bram]
    things: [the funeral fund, the tontine box, the old pilot's gold chronometer]

# People with secrets that have nothing to do with it. One of these is added to every case.
red_herrings:
  - &pair
    caller: {sits: watched, goes_to: truant}
    truant: {sits: alone, goes_to: nook}
  - &chain
    caller: {sits: watched, goes_to: truant}
    truant: {sits: alone, goes_to: hermit}
    hermit: {sits: alone, goes_to: nook}
  - *pair

containers: [a tool chest, a laundry bin, a first-aid box, a loose vent cover, an empty urn, a kitbag, a fire bucket,
             a lost-property crate, a biscuit barrel, a spare filter housing, a hamper, a rolled mat, a tea caddy]
activities: [playing cards, darning a sock, eating noodles, doing a crossword, counting change, mending a strap,
             reading a letter, dozing upright, sorting washers, nursing a tea, filling in a form, whittling]

clothes: [a yellow scarf, a red cap, a patched sleeve, green boots, a sheepskin collar, a striped jersey, a brass earring,
          a leather apron, fingerless gloves, a white armband, a braided belt, a quilted waistcoat]
# What the thing leaves behind in a hiding place.
traces: [a torn-off owner's label, a scrap of its wrapping, its outline in the dust, the cloth that it was kept in]

# Dealt out, so that suspects do not all answer in the same words.
dealt: [greet, past.still_doing, past.no_view, past.nothing, past.partly, past.partly_else, past.saw, past.left,
        admit.empty, admit.company, admit.passed, admit.patch, admit.holding_back, confront.stand_by, accuse.denied]

# What someone says on boarding the shuttle.
farewells:
  - I've gone aboard. It's nothing that you said. Well, it is.
  - They've shut the hatch behind me. Whatever you wanted to ask, ask somebody else.
  - I'm on the Marigold, and I'm not coming off to chat.
  - I waited until the last moment, in case you wanted me. Goodbye.

# How a solved case ends.
arrests:
  - "{$officer} goes through it twice, looking for the loose thread. Then he sends two people to fetch {$culprit}."
  - "{$culprit} is already holding out both wrists when {$officer} gets there. {$owner} has come along to watch."
  - "It takes {$officer} four lines to write down. {$culprit} reads them, corrects the spelling of a name, and signs."
  - "{$culprit} tries the first story once more, on {$officer}. It has not improved."
  - "The Marigold leaves one passenger short. {$owner} sends you a cake, and later the bill for it."
  - "{$officer} says that he had thought as much. He had not. {$culprit} asks who talked, and you say: everybody."
  - "All that {$culprit} wants to know is whether it would have worked on another day. {$officer} thinks that it would."

words:
  shadow: a patch of dark
  door_log: the door log
  code: the code to $scene_name is 2-7-1-8
  alarm: "{$suspect} has turned up at the gate with a bag. The shuttle goes at $shuttle. One word from you would stop that."
  runner: "{$suspect} means to be on the shuttle, out of my reach"
  queueing: queueing with a bag
  leaned: That went in. Anyone with a secret would slip off now to see that it's safe. I could follow, not too close.
  confront: "{$suspect}'s story is in doubt. What will {$suspect} say to that?"
  excuse: "{$suspect} has been $room. Would a search there say why?"
  search_here: Is there anything in $store?
  likeness: Who dresses like that, and which of them has a hole in their story?
  searched: "Notice to all crew: $store has been searched."
  hunted: So that's where he is. He won't look in the same place twice, but he'll know a place where it has been.
  seen: I know what you've got there, and whose it is. {$officer} is going to hear of it.
  witness: "{$suspect} is going to tell {$officer}"
  call: Come and see me. I know who has it.
  witness_nudge: I still have the advance. I could hand it over, and then ask them to forget that they saw me.
  last_call: The Marigold sails, and the thief with her
  turned_up: Who has been $room, and which of them has a hole in their story?
  motive: It was common talk that $motive. $why
  grudge: "{$suspect} has not forgotten being called a thief, and crosses the concourse to avoid you."
  lead: "{$suspect} claims to have been $room. Who else was there, and what did they see?"
  broken: "{$liar}'s story is that $story. But {$witness} can tell you that $evidence. Confront {$liar}."
  hole: "{$liar}'s story is that $story. But {$liar} never noticed that $evidence. Confront {$liar}."
  pointed_at: "{$culprit} will not account for all of the time, and is the only such person at whom something points: $evidence."
  had_it: "That puts it in {$culprit}'s hands before anyone else's."
  proved: "That leaves {$culprit} with a false alibi, and in $scene_name at the time."
