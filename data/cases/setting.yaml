# Where cases happen, and what they are dressed in. docs/cases.md explains each key.
station: ../sova
detective: detective
thief: smuggler
officer: torek_lintar
office: commission_post
exit: gate
lookout: wick
people: 17
minutes: 120

scenes:
  - zone: manifest_office
    owners: [yeva, pell]
    things: [the bonded-stores stamp, the pencil daybook, the wages tin]
  - zone: brokerage
    owners: [voss]
    things: [the book of debts, the bearer bond, the silver abacus]
  - zone: lock_shop
    owners: [sera_venn, dace]
    things: [the master key blank, the cipher wheel, the roll of picks]
  - zone: garden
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
  - *chain
  - *chain

containers: [a tool chest, a laundry bin, a first-aid box, a loose vent cover, an empty urn, a kitbag, a fire bucket,
             a lost-property crate, a biscuit barrel, a spare filter housing, a hamper, a rolled mat, a tea caddy]
activities: [playing cards, darning a sock, eating noodles, doing a crossword, counting change, mending a strap,
             reading a letter, dozing upright, sorting washers, nursing a tea, filling in a form, whittling]

motives:
  - $suspect owes $owner more than a month's pay
  - $suspect asked $owner twice this week what $thing was worth
  - $suspect and $owner have not spoken since Founding Day
  - $suspect has been pricing berths on the Marigold
  - $suspect was passed over on $owner's word
  - $suspect once said that $thing was wasted on $owner
  - $suspect lost badly at cards on Tuesday
  - $suspect has a buyer's name written on one wrist
  - $suspect was seen trying the door last week
  - $suspect sends money home, and it is never enough
  - $suspect has a record, two stations back
  - $suspect has taken to paying in large notes

# How an admission begins. The culprit has one too, and it is no truer than their first story.
excuses:
  - All right. There's a cat. Nobody's supposed to know about the cat.
  - Fine. I go and have a cry, some days. It's not a thing you put on a form.
  - I was after a smoke. I've told everyone that I've stopped.
  - I'm learning to dance. Laugh, and I'll deny it again.
  - I was leaving a note for somebody. No, you may not ask who.
  - There's a still. It's a very small still.
  - I was asleep on my feet, and I wanted to do it somewhere quiet.
  - I write poems. I go off to hear how they sound.
  - I was meeting someone about another job. They never came.
  - I'd lost a ring that I'm not meant to have been wearing.
  - I was praying, if you must know. It isn't done, here.
  - I wanted five minutes with nobody talking at me. I took twenty.
  - I'm growing a tomato. One. It has to be turned.
  - I had a letter from home, and I can't read with people watching my lips move.
  - I've been practising what I'll say when I resign.
  - I owe somebody, and I thought I heard their boots.
  - My back goes. I lie on the floor until it comes back, and I'd rather not be stepped on.
  - I was dyeing my hair. A bit at a time, so that nobody notices.
  - There's a spot where the pipes pick up the racing.
  - I had a real orange. I wasn't going to share it.
  - I've been sick twice today, and if that gets about I lose the shift.
  - I'm sitting the pilot's exam again. I go and say the tables to the wall.
  - I was following someone. It turned out to be someone else.
  - It's the day my brother died. I like to walk where he walked.
  - I broke a gauge last week, and I've been losing it a piece at a time.
  - I was trying on a coat that I can't afford and haven't paid for.
  - I get the horrors, indoors. It's all indoors. I have to keep moving.
  - I was putting back something that I'd borrowed. Not that. A spanner.
  - I've been teaching myself to whistle. At my age.
  - I had a bet that I could get there and back without being missed. I've lost it now.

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
  alarm: "{$suspect} has just turned up at the gate, with a bag and no ticket. Thought you'd want to know."
  lead: "{$suspect} is on the list. Where was {$suspect} when it went?"
  enough: "That might stand up. Is it time to give {$officer} the name?"
  broken: "{$liar}'s story is that $story. But {$witness} can tell you that $evidence. Confront {$liar}."
  hole: "{$liar}'s story is that $story. But {$liar} never noticed that $evidence. Confront {$liar}."
  proved: "That leaves {$culprit} with a false alibi, and in $scene_name at the time."
