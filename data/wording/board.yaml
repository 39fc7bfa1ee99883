# The player's theories
theory.formed: Suppose that {fact}.
theory.took: "{subject} took {item}"
theory.hidden: "{item} was hidden in {thing}"
theory.where: "{subject} {was} {place} at {when}"
question.took: Who took {item}?
question.hidden: Where was {item} hidden?
question.where: Where was {subject} at {when}?
lead.theft: Who took {item}? Where was everyone at the time?
lead.seen_taken: I saw {subject} take {item}. What will come of that?
lead.door: When was {zone} opened? Would {thing} say?
lead.stories: They all have a story. Who could see whether each is true?
lead.proof: Can I show that {fact}?
no.theory: You have no theory on that question.
no.name: You know nobody by that name.
no.question: That question has not come up.
no.future_theory: That time is still to come.
menu.theory: Theory
player.theory: I can't prove it, but I think {fact}.
theory.heard:
  - That's a lot to hang on a guess.
  - You think so? I'll remember that you said it.
  - I'd be careful whom you say that to.
theory.heard_of_me:
  - Is that what you think of me?
  - You've been giving me a good deal of thought.

# The board
board.you: You
board.your_theory: your own theory
board.seen: "{subject} was {place} {when}"
board.seen_passing: "{subject} went through {zone} {when}"
board.stay: you were {place} {when}
board.took: took {item}
board.put: put {item} in {thing}
board.dropped: left {item}
board.gave: gave {item} to {other}
board.it: it
board.had: had {item}
board.unlocked: opened {zone}
board.opened: unlocked
board.gone: gone from {zone}
board.empty: nobody seen
board.only: only {company}
board.absent: not in {zone}
board.left: left {zone}
board.at_door: at {zone} door
board.passing: crossing {zone}
board.features: "looks: {company}"
board.fits: Of the people whom you have seen, that fits {company}.
board.fits_nobody: That fits nobody whom you have seen yet.
board.they_said: What they said
board.said_of_them: What was said of them
board.you_saw: What you saw
board.rumour: Rumour
board.you_asked: What you asked
board.known: What you know
sure.admitted: taken back

# Challenging a story, and answering a question
menu.challenge_own: Challenge their story of having been {place}
menu.challenge: Challenge their word that {fact}
menu.alibi: Where were you at {when}?
menu.who_else: Who else was {place} then?
ask.accuse_lie: "{subject} claimed to have been {place}, and that was a lie."
menu.who_here: Who was {place} at {when}?
menu.truth: 'The truth: "{words}"'
no.backwards: That would end before it began.

# A mark on the board, as a sentence
reading.saw: "{source} saw {subject} {place} {when}."
reading.saw_passing: "{source} saw {subject} walk through {zone} {when}."
reading.saw_at_door: "{source} saw {subject} at the door of {zone} {when}."
reading.left: "{source} saw {subject} leave {zone} {when}."
reading.absent: "{source} had all of {zone} in sight {when}, and did not see {subject}."
reading.whole_only: "{source} had all of {zone} in sight {when}, and saw only {company}."
reading.whole_empty: "{source} had all of {zone} in sight {when}, and saw nobody."
reading.part_only: "{source} had part of {zone} in sight {when}, and noticed {company} at some point."
reading.part_empty: "{source} had part of {zone} in sight {when}, and noticed nobody."
reading.alibi: "{source} claims to have been {place} {when}."
reading.alibi_passing: "{source} claims to have walked through {zone} {when}."
reading.alibi_at_door: "{source} claims to have been at the door of {zone} {when}."
reading.alibi_taken_back: "{source} first claimed to have been {place} {when}, and has taken it back."
reading.own_word: By {source}'s own account, {fact}.
reading.taken_back: "{source} has taken it back that {fact}."
reading.witnessed: "{source} says that {fact}."
reading.recorded: "{source}: {fact}."
reading.seen: "Seen at first hand: {fact}."
reading.rumour: Rumour, from {source}, has it that {fact}.
reading.theory: Your theory is that {fact}.
reading.stay: You were {place} {when}.

# Theories in the debrief
debrief.put: "{fact} (put to {subject})"
debrief.put_and_dropped: "{fact} (put to {subject}, and then given up)"
debrief.took: "{subject} took {item} from {zone} at {when}."
debrief.route: How {subject} took {item}
debrief.step: "{when}  {fact}"
debrief.step_seen: "{when}  {fact}, seen by {company}"
debrief.passing: through {zone}
debrief.set_off: left {zone}
debrief.untaken: Nobody stole {item}.
debrief.hid: "{subject} put {item} in {thing} at {when}."
debrief.unhidden: Nobody hid {item} in anything.
