# Where cases happen, and what they are dressed in. docs/cases.md explains each key.
station: ../sova
detective: detective
thief: smuggler
officer: torek_lintar
office: commission_post
exit: gate
lookout: wick
people: 17
minutes: 150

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
  - *chain
  - *chain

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
        admit.empty, admit.passed, confront.stand_by, accuse.denied]

# Every suspect has one. Putting it to them unnerves anyone with a secret.
motives:
  - text: $suspect owes $owner more than a month's pay
    ask: You owe $owner a month's pay, I hear.
    answer: Six weeks, if you're counting. Would I rob the one person who'll still lend to me?
    why: $suspect had meant to sell it and pay $owner back with the money, and still thinks that this would have been fair.
  - text: $suspect asked $owner twice this week what $thing was worth
    ask: Why did you want to know what $thing was worth?
    answer: It's called making conversation. With $owner you take what subjects you can get.
    why: $suspect had asked what it was worth, and $owner, to boast, had trebled the figure.
  - text: $suspect and $owner have not spoken since Founding Day
    ask: What happened between you and $owner on Founding Day?
    answer: A remark was made about my singing. I'm waiting for the apology, and I can wait.
    why: $suspect never wanted it. $suspect wanted $owner to come and ask for it back.
  - text: $suspect has been pricing berths on the Marigold
    ask: You've been pricing berths on the Marigold.
    answer: Everybody prices berths. It's free, and it's the nearest we get to travel.
    why: It would have paid for a berth, in steerage, one way. $suspect had already packed.
  - text: $suspect was passed over on $owner's word
    ask: I'm told $owner cost you a promotion.
    answer: '"Lacks initiative." I''ve seen the letter. I''ve thought of several answers since.'
    why: The report on $suspect, in $owner's hand, had said "lacks initiative".
  - text: $suspect once said that $thing was wasted on $owner
    ask: Did you say that $thing was wasted on $owner?
    answer: I did, and it is. If I stole everything that's wasted on somebody, I'd need a bigger bunk.
    why: $suspect had only wanted it to belong to somebody who would look at it now and then.
  - text: $suspect lost badly at cards on Tuesday
    ask: How much did you lose on Tuesday?
    answer: Nothing that I can't win back on Friday. Who's been talking?
    why: Tuesday's winner had given $suspect until tonight, and had mentioned fingers.
  - text: $suspect has a buyer's name written on one wrist
    ask: Whose name is that on your wrist?
    answer: A man who buys old boots. I have old boots. I'd pull my sleeve down if I'd anything to hide.
    why: The name on the wrist was a purser on the Marigold, who has never heard of $suspect and is very sorry.
  - text: $suspect was seen trying the door last week
    ask: You were seen trying $owner's door last week.
    answer: I took it for the washroom. All the doors here are the same door.
    why: Last week had been the rehearsal. $suspect had timed it with a borrowed watch.
  - text: $suspect sends money home, and it is never enough
    ask: They keep asking for more at home, don't they?
    answer: It's the roof this time. Leave my family out of it.
    why: There was a letter in $suspect's pocket, about a roof, worn soft with reading.
  - text: $suspect has a record, two stations back
    ask: Tell me about your record.
    answer: I was nineteen, and it was a goat. I wondered how long it'd take you to get to me.
    why: $suspect had been suspected of everything for years, and had got tired of having nothing to show for it.
  - text: $suspect has taken to paying in large notes
    ask: Where are the large notes coming from?
    answer: An aunt died. I'm told I could look sadder about it.
    why: The large notes were the first half of the fee. There was no aunt.

# How an admission begins, and what a search of the place turns up to bear it out.
excuses:
  - says: All right. There's a cat. Nobody's supposed to know about the cat.
    shows: Behind it is a saucer, still wet, and a good deal of ginger hair.
  - says: Fine. I go and have a cry, some days. It's not a thing you put on a form.
    shows: Somebody has left a handkerchief in it, wrung out like a dishcloth.
  - says: I was after a smoke. I've told everyone that I've stopped.
    shows: Eleven cigarette ends are lined up behind it. The last is today's.
  - says: I'm learning to dance. Laugh, and I'll deny it again.
    shows: Footprints have been chalked on the floor beside it, numbered one to eight.
  - says: I was leaving a note for somebody. No, you may not ask who.
    shows: A note is tucked under it. You read as far as "my own sweet rivet", and put it back.
  - says: There's a still. It's a very small still.
    shows: Behind it, a kettle and a yard of copper pipe are dripping into a jar.
  - says: I was asleep on my feet, and I wanted to do it somewhere quiet.
    shows: A folded jacket lies beside it, with the dent of a head in it.
  - says: I write poems. I go off to hear how they sound.
    shows: There is an exercise book inside. "Airlock" has been rhymed with "hemlock", twice.
  - says: I was meeting someone about another job. They never came.
    shows: A letter of reference has been screwed up and thrown behind it.
  - says: I'd lost a ring that I'm not meant to have been wearing.
    shows: Somebody has been sweeping under it with their fingers. They missed the ring.
  - says: I was praying, if you must know. It isn't done, here.
    shows: There is a candle stub behind it, and a small tin saint.
  - says: I wanted five minutes with nobody talking at me. I took twenty.
    shows: On top of it are two earplugs, made of bread.
  - says: I'm growing a tomato. One. It has to be turned.
    shows: Behind it, under a stolen lamp, is one tomato.
  - says: I had a letter from home, and I can't read with people watching my lips move.
    shows: An envelope has slipped down behind it, with six stamps on it from a long way off.
  - says: I've been practising what I'll say when I resign.
    shows: A speech is pencilled on the wall above it. It gets ruder as it goes down.
  - says: I owe somebody, and I thought I heard their boots.
    shows: Someone has crouched behind it, and passed the time adding up a debt in the dust.
  - says: My back goes. I lie on the floor until it comes back, and I'd rather not be stepped on.
    shows: The floor beside it has a clean patch the shape of a person, and smells of liniment.
  - says: I was dyeing my hair. A bit at a time, so that nobody notices.
    shows: Inside is a toothbrush, and a bottle labelled Midnight Chestnut.
  - says: There's a spot where the pipes pick up the racing.
    shows: A torn betting slip lies by it. The pipe overhead is faintly calling the three-thirty.
  - says: I had a real orange. I wasn't going to share it.
    shows: The whole corner smells of orange. The peel is inside, in one piece.
  - says: I've been sick twice today, and if that gets about I lose the shift.
    shows: Somebody has been ill beside it, and has done their best with a mop.
  - says: I'm sitting the pilot's exam again. I go and say the tables to the wall.
    shows: The docking tables are pinned up behind it. The same line is wrong in three inks.
  - says: I broke a gauge last week, and I've been losing it a piece at a time.
    shows: At the bottom is the needle of a pressure gauge, wrapped in a sock.
  - says: It's the day my brother died. I like to be where he used to work.
    shows: On top of it is a paper flower, and a photograph of a young man squinting.
  - says: I was trying on a coat that I can't afford and haven't paid for.
    shows: A very good coat is folded inside, with the ticket still on it.
  - says: I was putting back something that I'd borrowed. Not that. A spanner.
    shows: A spanner lies on top, wiped cleaner than a spanner has any need to be.

# What someone who has made for the ship says if you catch them up, and if you don't.
waylaid:
  - I only came to look at it. The bag? I like to carry a bag.
  - Oh. It's you. I suppose I'm not going anywhere, then.
  - I was seeing somebody off. They haven't turned up. I'll stay, since you ask so nicely.
  - Don't make a scene. I'm putting the bag down, look.
  - It was the questions. I can't bear questions. Go on, then, ask them.
farewells:
  - I've gone aboard. It's nothing that you said. Well, it is.
  - They've shut the hatch behind me. Whatever you wanted to ask, ask somebody else.
  - I'm on the Marigold, and I'm not coming off to chat.
  - I waited half an hour, in case you wanted me. Goodbye.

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
  alarm: "{$suspect} has turned up at the gate with a bag. They'll be letting people aboard in half an hour."
  runner: "{$suspect} is at the gate. Can I get a word in before the hatch shuts?"
  queueing: queueing with a bag
  leaned: That went in. Anyone with a secret would slip off now to see that it's safe. I could follow, not too close.
  confront: Somebody's story has broken. What will they say when I put it to them?
  excuses: Every liar has an excuse. Would a search of the place bear it out?
  turned_up: Who had reason to be in $room, and would it shake them to be accused to their face?
  grudge: "{$suspect} has not forgotten being called a thief, and crosses the concourse to avoid you."
  lead: "{$suspect} is on the list. Where was {$suspect} when it went?"
  enough: "That might stand up. Is it time to give {$officer} the name?"
  broken: "{$liar}'s story is that $story. But {$witness} can tell you that $evidence. Confront {$liar}."
  hole: "{$liar}'s story is that $story. But {$liar} never noticed that $evidence. Confront {$liar}."
  cornered: "{$culprit} has not told you everything. Accuse {$culprit} face to face, with the evidence that $evidence."
  proved: "That leaves {$culprit} with a false alibi, and in $scene_name at the time."
