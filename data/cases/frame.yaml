# The part of the story that every case shares. A $name is filled in when the case is made.
story:
  id: case_$number
  title: Case $number
  start: $start
  end: $end
  period: second shift
prologue: {until: $arrival, character: $detective, briefing: $owner}

wording:
  greet: ["Yes?", "Need something?", "Go on.", "What is it?", "I'm listening.", "Me?", "Make it short.", "Well?",
          "Something the matter?", "If it won't take long.", "Afternoon."]

cast:
  $detective:
    playable: true
    pitch: Find who took it, and prove it to the officer.
    intro: >-
      $briefing {$officer} has statements from $suspects: they are on your board (w).
      Several are lies, and only one liar is a thief. Ask whoever could see them, and confront those who were seen to go.
      Some will still hold a few minutes back, and nobody will confess. Search where they went, and notice what they wear.
      {$officer} will hear one name, by $end, with something that points at it.
  $thief:
    playable: true
    pitch: Take it yourself, and then be somebody who didn't.
    intro: >-
      A buyer wants $thing, left in $drop_name by $shuttle. It is in $scene_name, under the eye of {$owner},
      who steps out at about $owner_leaves. {$officer} will want an alibi from you, and will check it. He will search
      the hiding places one by one, the drop too, and from $arrival your pockets, wherever he meets you.
      Give one person the buyer's advance, and they will say what you ask.
  $owner:
    reports_to: $officer
  $officer:
    cares: [$item]

beats:
  - {id: not_aboard, who: $thief, character: $detective, do: [depart]}
  - {id: on_duty, who: $officer, character: $detective, do: [wait 9999 doing "waiting for a name"]}
  - id: complains
    who: $owner
    character: $detective
    when: misses $item
    do: ["go $refuge hurry", wait 9999 doing "wringing both hands"]
  - id: verdict
    who: $officer
    character: $detective
    when: accused $culprit or $accused_an_innocent
    do: [end]
  - id: cries_out
    who: $owner
    character: $thief
    when: misses $item
    do: [message gone to $officer, message gone to $thief]
  - {id: starts_with_her, who: $officer, character: $thief, when: line gone ago 130, priority: 3, do: [ask $thief about $thief at $moment]}
  - id: sets_a_tail
    who: $officer
    character: $thief
    when: [done starts_with_her ago 100, after $arrival]
    until: $has_an_alibi
    do: [message tail to $owner, message tail to $thief]
  - id: tails_her
    who: $owner
    character: $thief
    when: line tail
    until: believes $thief gave $bribe or $blames_another
    do: [follow $thief for 350]
  - {id: finds_her, who: $owner, character: $thief, when: [line tail, sees $thief], until: line untailed, do: [message there to $thief]}
  - {id: gives_up, who: $owner, character: $thief, when: [line tail, done tails_her or believes $thief gave $bribe or $blames_another], do: [message untailed to $thief]}
  - {id: finds_it_on_her, who: $officer, character: $thief, when: [believes $thief had $item, blames $thief for $item, sees $thief], priority: 9, do: [wait 3, end]}
  - {id: names_her, who: $officer, character: $thief, when: [blames $thief for $item, not believes $thief had $item], do: [message named to $thief]}
  - id: arrests_her
    who: $officer
    character: $thief
    when: [blames $thief for $item, line named ago 200]
    do: [end]
  - {id: frisks, who: $officer, character: $thief, when: [after $arrival, line gone, sees $thief within 7], priority: 5, repeat: 200, do: [search $thief]}
  - {id: tips_off, who: $lookout, character: $thief, when: after $tip_off, do: [message tip_off to $thief]}
  - {id: tries_the_drop, who: $officer, character: $thief, when: [after $raid, line gone, not believes $officer took $item], priority: 3, do: [use $drop]}
  - {id: collects, who: $lookout, character: $thief, when: after $shuttle, do: [message collecting to $thief, go $drop hurry, use $drop, end]}

dialogue:
  - {id: gone, speaker: $owner, text: "To all crew: $thing is gone from $scene_name, and somebody is going to be sorry."}
  - id: tail
    speaker: $officer
    text: "{$thief.short} has no alibi that stands. {$owner.short} has kindly offered to keep an eye on her."
  - {id: thanks, speaker: any, character: $thief, given: [$bribe], repeat: true, text: "That's generous. What would you like me to have seen, or not?"}
  - id: tip_off
    speaker: $lookout
    text: "Word is that {$officer} has heard of the drop, and will be there soon after $raid. See that it's empty until he's been."
  - {id: there, speaker: $owner, text: There you are. Don't mind me. I am going wherever you are.}
  - {id: collecting, speaker: $lookout, text: Time. I'm on my way to empty it. Keep out of trouble until I have.}
  - {id: untailed, speaker: $owner, text: I have better things to do than trail round after you.}
  - id: named
    speaker: $officer
    text: I have your name in box one. You have twenty minutes to bring me an alibi, or a better name.

items:
  $bribe: {name: the buyer's advance, held_by: $thief}

facts:
  delivered: {category: event, text: $thing was in the drop, unlisted: true}

objects:
  $drop:
    readings:
      - {id: delivered, character: $thief, holding: $item, text: It is ready for the buyer., knowledge_grant: delivered}

leads:
  - id: named
    character: $thief
    danger: true
    when: line named
    until: line named ago 200
    go: $officer
    text: "{$officer} is about to charge me"
    nudge: He needs a better thief. If someone whose story has broken was seen in $scene_name... I could say that I saw them.
  - {id: sought, character: $thief, danger: true, when: line tail, until: line there or line untailed, text: "{$owner} is out looking for me"}
  - id: tailed
    character: $thief
    danger: true
    when: line there
    until: line untailed
    text: "{$owner} is following me"
    nudge: I can't touch it with {$owner} watching. I could lose them, or outwait them, or pay them, or give them another thief.
  - id: pockets
    character: $thief
    danger: true
    when: [carries $item, line gone]
    until: after $arrival
    at: $arrival
    text: "{$officer} starts turning out pockets"
  - id: raid
    character: $thief
    danger: true
    when: [line tip_off, believes $thief took $item]
    until: after $raid
    at: $raid
    text: "{$officer} sets out to search the drop"
  - id: collection
    character: $thief
    danger: true
    when: [believes $thief took $item, after $raid]
    until: after $shuttle
    at: $shuttle
    go: $drop
    text: "{$lookout} empties $drop_name"
  - id: who_took_it
    character: $detective
    text: Whose story is untested, and who could see them? Who has a hole in theirs, and what else points at them?
  - id: the_moment
    character: $thief
    until: believes $thief took $item or after $owner_gone
    text: When will $thing be left alone?
    at: $owner_gone
  - id: the_deed
    character: $thief
    until: believes $thief took $item
    text: Has {$owner} gone, and is anybody else looking?
    go: $item
  - id: the_pocket
    character: $thief
    when: [carries $item, before $arrival]
    text: Where could $thing wait? Not where I'll say that I was, and not with anybody looking.
    go: $cache
  - id: the_story
    character: $thief
    when: believes $thief took $item
    until: line gone ago 170
    text: Which room stood empty while it went? That is where I was, unless somebody looked in.
  - id: the_drop
    character: $thief
    when: [carries $item, after $raid, before $shuttle]
    text: Has {$officer} been to the drop, and can I get there without meeting him?
    go: $drop
  - id: the_wait
    character: $thief
    when: [believes $thief took $item, before $shuttle]
    text: Where is {$officer} now, and where will he look next?
  - {id: the_end, character: $thief, when: line collecting, text: "What will {$lookout} find? There is nothing to do now but wait."}

endings:
  - id: solved
    title: Solved
    character: $detective
    judge: $officer
    when: [accused $culprit, blames $culprit for $item]
    text: $arrest
  - id: unproved
    title: Not proved
    character: $detective
    judge: $officer
    when: accused $culprit
    text: >-
      "I dare say," says {$officer}. "I can't lock anyone up on a dare-say." You had the right name, and
      {$culprit} will be polite to you for years.
  - id: wrong
    title: The wrong name
    character: $detective
    judge: $officer
    when: $accused_an_innocent
    text: "{$officer} writes the name down. It takes a week to come out, and the apology is yours to make."
  - id: unsolved
    title: Unsolved
    character: $detective
    text: "{$officer} closes the file without looking at you. The Marigold leaves on time, with everyone who booked."
  - id: empty_handed
    title: Empty-handed
    character: $thief
    prerequisite: not believes $thief took $item
    text: "{$owner} locks $thing away for the night. The buyer finds somebody else."
  - id: caught
    title: Caught
    character: $thief
    judge: $officer
    when: blames $thief for $item
    text: "{$officer} does not raise his voice. He has it all written down, in order, with the times."
  - id: framed
    title: Framed
    character: $thief
    judge: $officer
    when: $blames_another
    text: "{$officer} has his thief, and it isn't you. You make a point of not watching them being walked past."
  - id: got_away
    title: Clean away
    character: $thief
    text: "{$officer} closes his notebook. Whatever he may think of you, he has no case."

epilogues:
  - id: what_happened
    character: $detective
    text: $truth
  - id: recovered
    character: $detective
    prerequisite: carries $item
    text: You put $thing on the desk last of all. {$owner} checks it over for your fingerprints.
  - id: paid
    character: $thief
    judge: $lookout
    endings: [got_away, framed]
    when: delivered
    text: "{$lookout} strolls off with something under one arm. The buyer is delighted, and pays in used notes."
  - id: unpaid
    character: $thief
    judge: $lookout
    endings: [got_away, framed]
    when: not delivered
    text: "{$lookout} finds nothing in $drop_name. You are free, and unpaid, and the buyer would like the advance back."
  - id: found
    character: $thief
    judge: $officer
    when: believes $officer took $item
    text: "{$officer} found where you had put $thing, and {$owner} has it back."
  - id: bribed
    character: $thief
    prerequisite: believes $thief gave $bribe
    text: The advance went on keeping somebody sweet. They will expect it to become a habit.
  - id: never_doubted
    character: $thief
    judge: $officer
    endings: [got_away, framed]
    when: [$has_an_alibi, not $thief.observed_lying]
    text: Your alibi is still on file, with a tick against it. He never found anybody who could say otherwise.
  - id: broken
    character: $thief
    judge: $officer
    when: contradicted $thief
    text: Your alibi did not survive. Somebody had seen you elsewhere, or had looked in where you claimed to be.
  - id: placed
    character: $thief
    judge: $officer
    endings: [got_away]
    when: places $thief in $scene
    text: "{$officer} knows that you were in $scene_name. One lie from you, or the thing in a room where you had been, would have done it."
  - id: known_liar
    character: $thief
    judge: $officer
    endings: [got_away]
    when: $thief.observed_lying
    text: >-
      {$officer} knows that you lied to him. One witness to put you in $scene_name, and it would have been enough.
