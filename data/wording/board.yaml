# The player's theories
theory.formed: Suppose that {fact}.
theory.took: "{subject} took {item}"
theory.hidden: "{item} was hidden in {thing}"
theory.where: "{subject} {was} {place} at {when}"
question.took: Who took {item}?
question.hidden: Where was {item} hidden?
question.where: Where was {subject} at {when}?
lead.theft: Who took {item}? Where was everyone at the time?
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
board.gave: gave {item}
board.had: had {item}
board.unlocked: opened {zone}
board.unlocked_with: opened with {item}
board.unlocked_by_code: opened by code
board.gone: gone from {zone}
board.empty: nobody
board.only: "{company} only"
board.noticed: "{company} at some point"
board.unnoticed: none noticed
board.left: "{subject} left"
board.features: "by sight: {company}"
board.they_said: What they said
board.said_of_them: What was said of them
board.you_saw: What you saw
board.rumour: Rumour
board.you_asked: What you asked
board.known: What you know
sure.admitted: taken back

# Theories in the debrief
debrief.put: "{fact} (put to {subject})"
debrief.put_and_dropped: "{fact} (put to {subject}, and then given up)"
debrief.took: "{subject} took {item} from {zone} at {when}."
debrief.untaken: Nobody stole {item}.
debrief.hid: "{subject} put {item} in {thing} at {when}."
debrief.unhidden: Nobody hid {item} in anything.
