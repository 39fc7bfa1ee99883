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
      $briefing The names on {$officer}'s list are $suspects.
      More than one will lie about where they were, and even a liar who owns up may leave something out.
      Ask who could see them. Search where they went. Confront one with their motive, and see where they go.
      Accuse anyone to their face, but {$officer} will hear only one name, with proof that they were in $scene_name.
      The ship leaves at $end.
  $thief:
    playable: true
    pitch: Take it yourself, and then be somebody who didn't.
    intro: >-
      A buyer on the Marigold wants $thing. It is in $scene_name, under the eye of {$owner}, who steps out at about
      $owner_leaves and is never gone long. Take it unseen, and put it somewhere that isn't your pocket.
      {$officer} will come asking, will search anyone who was near it, and will try each hiding place once.
      If he finds it, there is no fee. You are not the only one with something to hide today.
  $owner:
    reports_to: $officer
  $officer:
    cares: [$item]

beats:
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
  - {id: inquiry, who: $officer, character: $thief, when: after $arrival, do: [investigate $item, end]}

leads:
  - id: who_took_it
    character: $detective
    text: Who sat where they could see a suspect go? A lie is not enough. Someone must be put in $scene_name.
  - id: the_moment
    character: $thief
    until: believes $thief took $item
    text: When will $thing be left alone?
    go: $scene
    at: $owner_gone
  - id: the_pocket
    character: $thief
    when: carries $item
    text: Where could $thing wait, with nobody watching?
  - id: the_story
    character: $thief
    when: believes $thief took $item
    text: Who saw me, and what will I say that I was doing?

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
    text: The Marigold leaves on time. {$officer} closes the file without looking at you.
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
    text: "{$officer} has a page of people who lied to him, and no case against any of them."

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
    judge: $officer
    endings: [got_away, framed]
    when: not believes $officer took $item
    text: The buyer is delighted, and pays in used notes.
  - id: unpaid
    character: $thief
    judge: $officer
    endings: [got_away, framed]
    when: believes $officer took $item
    text: "{$officer} did find where you had put $thing. The buyer would like the advance back."
  - id: known_liar
    character: $thief
    judge: $officer
    endings: [got_away]
    when: $thief.observed_lying
    text: >-
      {$officer} knows that you lied to him. One witness to put you in $scene_name, and it would have been enough.
