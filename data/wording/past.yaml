# Grammar. These lists are read by position, and not chosen from.
verbs.i: [am, was, have]
verbs.you: [are, were, have]
verbs.they: [is, was, has]
list.again: "{first}, and again {last}"
list.and: "{first} and {last}"

# Stretches of time
time.at: at {when}
time.span: from {start} until {end}
time.since: from {start} on
time.between: between {start} and {end}

# Someone who was not recognised
looks.built: someone {built}
looks.worn: someone with {worn}
looks.both: someone {built} with {worn}

# The past, as clauses
belief.stay: "{subject} {was} {place} {when}"
belief.passing: "{subject} went through {zone} {when}"
belief.doorway: "{subject} {was} at the door of {zone} {when}"
belief.glimpse: "{subject} was {place} {when}"
belief.glimpse_at_door: "{subject} was at the door of {zone} {when}"
belief.left: "{subject} left {zone} {when}"
belief.empty: there was nobody {place} {when}
belief.only: there was nobody {place} but {company} {when}
belief.noticed: "{subject} noticed only {company} {place} {when}"
belief.unnoticed: "{subject} noticed nobody {place} {when}"
belief.loss: "{item} went from {zone} {when}"
belief.loss_in: "{item} went from {thing} {when}"
belief.spotted: "{item} was {place} {when}"
belief.spotted_in: "{item} was in {thing} {when}"
belief.traced: "{item} had been in {thing}"
deed.took: "{subject} took {item} from {zone} {when}"
deed.took_from: "{subject} took {item} out of {thing} {when}"
deed.took_somewhere: "{subject} took {item}"
deed.put: "{subject} put {item} in {thing} {when}"
deed.dropped: "{subject} left {item} {place} {when}"
deed.gave: "{subject} gave {item} to {other} {when}"
deed.had: "{subject} had {item} {when}"
deed.unlocked: "{subject} opened {zone} with {item} {when}"
deed.unlocked_by_code: "{subject} opened {zone} with its code {when}"

# Thoughts on finding that something said of the past cannot be so
thought.past: &word_in_doubt
  - Wait. I have two accounts of {subject}, and something between them doesn't fit.
thought.past_self: &story_in_doubt
  - Wait. Something in {subject}'s story doesn't fit. But what?
  - I should like to see {subject}'s story laid beside the rest.
  - Now why has {subject}'s story begun to bother me?
thought.past_own: "{source} has {subject} {claimed} {span}. But I saw {subject} {place}, at {when}."
thought.past_own_self: "{subject} claims to have been {claimed} {span}. But I saw {subject} {place}, at {when}."
thought.past_absent: *word_in_doubt
thought.past_absent_self: *story_in_doubt
thought.past_own_absent: "{source} has {subject} {claimed} {span}. But I'd have seen."
thought.past_own_absent_self: "{subject} claims to have been {claimed} {span}. Not all that time. I'd have seen."
thought.account: Going by {source}, {claimed}. That can't be squared with {rival}.
thought.account_own: Going by {source}, {claimed}. I know better.

# Questions about the past
ask.where: ["Did you see {subject} around {when}?", "Around {when}, did you see {subject} anywhere?"]
ask.where_you:
  - Where were you at {when}?
  - Tell me where you were at {when}.
  - And you? Where were you, around {when}?
  - Where would I have found you at {when}?
  - Think back to {when}. Where were you?
  - I have to ask. Where were you at {when}?
  - Account for yourself at {when}, would you?
  - At {when}, you were where?
ask.seen:
  - Who did you see {place} around {when}?
  - Was anyone {place} around {when}?
  - Around {when}, who was {place}?
  - Did you notice anybody {place} at about {when}?
  - Think about {when}. Anyone {place}?
  - Tell me who was {place} at {when}, or near it.
  - Who was about {place}, say {when}?
  - Any comings and goings {place} around {when}?
ask.about:
  - What do you know about {thing}?
  - Anything you can tell me about {thing}?
  - I'm asking about {thing}.
  - Have you seen or heard anything of {thing}?
  - Tell me about {thing}.
  - Does {thing} mean anything to you?
  - What have you heard about {thing}?
ask.about_loss: ["{fact}. What do you know about it?", "You may have heard that {fact}. Did you see anything?"]
ask.whether: I'm told {fact}. Is it true?
ask.pockets: ["Show me what you're carrying.", "Would you turn out your pockets?"]
ask.back: If anyone asks, I was {place} around {when}. You saw me there.
ask.forget: If anyone asks, you didn't see me around {when}.
ask.complain: "{fact}. I want it found."
ask.story: "{subject} {was} {place}"
ask.broken:
  - You told me {claim}. {fact}
  - You said {claim}. {fact} How is that?
  - Your story is that {claim}. {fact} Try again.
  - I have it from you that {claim}. {fact} Which is it?
  - '{fact} And yet you say {claim}.'
ask.hole: You say you were {place}, and you never mentioned that {fact}. Were you really there?
ask.lead: You told me {claim}. But you were seen. {fact}
ask.broken_hearsay: I hear you've been saying {claim}. {fact}
ask.lead_hearsay: I hear you've been saying {claim}. But you were seen. {fact}
ask.again: Is there anything in your story you want to change?
ask.accuse_gap: "{subject} will not account for the time {when}."
ask.accuse: ["{subject} took {item}.", "It was {subject} who took {item}."]

# Answers
past.own_unknown: ["At {when}? I couldn't tell you.", "At {when}? Nowhere in particular."]
past.still:
  - I've been {place} since {start}.
  - '{place}, where you find me. Since {start}.'
  - Right here. I haven't stirred since {start}.
  - Here, {place}, from {start} until this minute.
  - I've not left since {start}. {place}, the whole time.
  - 'Same as now: {place}, ever since {start}.'
past.still_doing:
  - I've been {place} since {start}, {doing}.
  - '{place}, {doing}. Since {start}.'
  - Right here, {doing}. I haven't stirred since {start}.
  - Where I am now, doing what I'm doing now. {place}, since {start}.
  - I've been {doing} since {start}. Here, {place}.
  - '{place}. I sat down at {start}, and I''ve been {doing} ever since.'
  - Nowhere but here. {doing}, from {start} on.
  - You're looking at it. I've been {place} since {start}.
  - '{doing}, {place}. That''s been my whole life since {start}.'
  - Since {start}? {place}, {doing}, and not a step further.
  - I came in at {start}, and I've been {doing} {place} like a good citizen.
past.was:
  - I was {place} {when}.
  - '{place}. I was there {when}.'
  - That would be {place}. I was there {when}.
  - Let me think. {place}, {when}.
past.private: Where I was is my own business.
past.unseen: ["I didn't see {subject} around then.", "Not around {when}, no."]
past.saw:
  - '{zone}? I saw {subject} {when}.'
  - I saw {subject} there {when}.
  - Well, there was {subject}, {when}.
  - I can give you {subject}, {when}.
  - I had {subject} in sight {when}.
  - There was {subject}. That's {when}.
  - I remember {subject}, {when}.
  - You'll want {subject}, {when}.
  - I'd swear to {subject}, {when}.
  - Put down {subject}, {when}.
past.saw_too: ["I saw {subject} too, {when}.", "And {subject}, {when}."]
past.when: "{when}"
past.when_passing: going through {when}
past.when_at_door: at the door {when}
past.left:
  - '{subject} went out at {when}.'
  - At {when}, {subject} got up and left.
  - '{subject} made for the door at {when}.'
  - Then {subject} slipped off, at {when}.
  - I looked up at {when}, and saw {subject} halfway out of the door.
  - At {when}, off went {subject}, without a word.
  - '{subject} remembered something at {when}, and left in a hurry.'
past.nobody: ["I had all of {zone} in sight, and it was empty.", "Nobody was {place}. I could see every corner."]
past.nobody_else: ["Nobody else, and I could see all of it.", "Nobody else was there. I had the whole place in sight."]
past.nobody_then: I had all of {zone} in sight {when}, and it was empty. For the rest I couldn't say.
past.nobody_else_then: I had all of it in sight {when}, and there was nobody else. For the rest I couldn't say.
past.partly:
  - I didn't notice anyone, but I didn't have all of {zone} in sight.
  - Nobody that I saw. I couldn't see the whole of {zone}.
  - Not that I noticed, but I wasn't watching all of {zone}.
  - I saw nobody. I can't answer for the whole of {zone}, though.
  - Nobody came in front of me, but I can't watch all of {zone}.
  - If anyone was there, they kept out of my way. I couldn't see all of {zone}.
  - Not on my side. I can't speak for the whole of {zone}.
  - I had my head down, and not all of {zone} in view. Nobody that I know of.
past.partly_else:
  - I couldn't see all of it, mind.
  - There may have been others. I didn't have all of it in sight.
  - I can't speak for what was behind me.
  - That's only the part that I could see.
  - I wasn't counting heads, and I couldn't see the whole of it.
  - I didn't have every corner in view.
  - Anyone else, I could have missed.
past.no_view:
  - I couldn't see {zone} from where I was.
  - I had no view of {zone} then.
  - How would I know? I couldn't see {zone}.
  - I can't see through walls. I had no view of {zone}.
  - You'd want someone with a view of {zone}.
  - I was nowhere that I could see {zone}.
  - '{zone}? Out of my sight.'
  - No idea. I never had {zone} in sight.
  - I was a long way from {zone}.
  - There's a wall or two between me and {zone}.
  - I wasn't placed to see {zone}.
past.nothing:
  - Nothing that would help you.
  - I can't tell you anything about that.
  - Nothing, I'm afraid.
  - You know more than I do.
  - Not a thing.
  - I'd help if I could.
  - It's news to me.
  - You're asking the wrong person.
past.shrug: ["I can't help you there.", "I couldn't say.", "I've nothing to tell you.", "Ask somebody else."]
past.own_thing: It's mine, and I have it here.
retell.plain: "{fact}."
retell.witnessed: ["{fact}. I saw it.", "I saw it happen. {fact}."]
retell.saw: I saw {subject} {place} {when}.
retell.saw_passing: I saw {subject} go through {zone} {when}.
retell.saw_at_door: I saw {subject} at the door of {zone} {when}.
retell.alibi: "{author} claims to have been {place} {when}."
retell.admitted: "{author} admits to having been {place} {when}."
retell.confessed: "{fact}, and has owned up to it."
retell.record: It's on record that {fact}.
retell.yours: You said yourself that {fact}.
retell.guess: ["If you ask me, {fact}. Who else looks like that?", "From the description, {fact}. That's my guess."]
retell.others_guess: "{author} reckons {fact}."
whether.yes: ["It's true. You have my word.", "Yes. That I know for myself."]
whether.heard: I only had it from {source}.
whether.no: ["I couldn't say.", "You didn't get that from me."]
pockets.empty: ["There. Nothing. Satisfied?", "Look, then. Empty."]
pockets.turned_out: You turn out your pockets.
pockets.some: "There: {items}. That's all."
favour.backed: ["If that's what you need. I saw you there.", "All right. That's where you were."]
favour.forgotten: ["See who?", "I was looking the other way."]
favour.refused: ["I'm not lying for you. Not for nothing.", "Why would I say that? You've never given me anything."]
complaint.taken: ["Leave it with me.", "I'll look into it."]
confront.stand_by:
  - I've told you how it was, and I stand by it.
  - I can't help that. It was as I said.
  - I haven't eyes in the back of my head. It was as I told you.
  - Make of it what you like. I've told you the truth.
  - I don't see everything. I was where I said.
  - Then I wasn't looking. It's not a crime.
admit.trip:
  - All right. I didn't like to say, with people asking questions.
  - I'd hoped nobody saw. It was a private matter, and I was ashamed of it.
  - Fine. I lied. I knew how it would look.
admit.another: And I went out again.
admit.holding_back:
  - Where I was {when} is my own business.
  - Don't ask me about the time {when}. I shan't say.
  - That's all you get. {when}, I was nowhere.
  - As for the stretch {when}, you can whistle for it.
  - I'd rather not go into where I was {when}.
  - There's a bit, {when}, that I'm keeping to myself.
  - And {when}? No. Not if you asked all night.
  - Leave the page blank {when}.
admit.company:
  - I wasn't alone. I saw {company} there.
  - I saw {company} there. Ask, if you like.
  - It wasn't empty, worse luck. I saw {company} there.
  - I hadn't bargained on finding {company} there.
  - I had to share the place with {company}.
admit.at_door:
  - From there I saw {company} at the door of {zone}, at {when}.
  - And at the door of {zone}, at {when}, I saw {company}.
admit.noticed:
  - Coming and going, I saw {company}.
  - I saw {company}, while I was about.
  - I noticed {company}.
admit.only_looked: ["I only looked in.", "That doesn't mean that I touched anything."]
admit.empty:
  - There was nobody else {place} {when}. I looked.
  - I had a good look round {when}, and there wasn't another soul there.
  - 'And I''ll tell you this: {when}, there was nobody {place} but me.'
  - I had it to myself. I made sure of that, {when}.
  - Not a living thing in there {when}. I checked every corner.
  - It was deserted {when}, or I'd never have stayed.
admit.passed:
  - I passed {company} on the way.
  - On the way I went by {company}.
  - I ran into {company}, coming or going.
  - I had to get past {company}.
  - I kept my head down going by {company}.
admit.patch:
  - Oh, that. I stepped out and went straight back. Nobody saw me stop anywhere, did they?
  - Only to stretch my legs. Find someone who saw me get up and go, and then we'll talk.
  - So I was seen walking. People walk. Did anyone see me stop?
  - A minute, for some air. You'd need more than a glimpse in a corridor.
  - I thought I heard my name, and went to look. Show that my seat stayed empty, if you can.
admit.favour: All right. {subject} asked me to say that.
admit.favour_too: "And I can't vouch for {subject} either, though I promised to."
admit.deed: ["There's no use denying it.", "Yes. It was me."]
accuse.denied:
  - That proves nothing, and you know it.
  - Say that again when you can show it.
  - And what has any of that to do with me?
  - You're guessing. I can hear you guessing.
  - No. Is that all you have?
  - I'll remember that you said so.
  - Try it on somebody else.
accuse.convinced: ["That's good enough for me. It was {subject}.", "I can't read that any other way. {subject}, then."]
accuse.unconvinced: ["That isn't enough to accuse anyone.", "It may be so. You haven't shown it."]
accuse.story_stands: That isn't enough. You've shown me no lie from {subject}, and nobody who saw {subject} with it.
accuse.not_placed: That isn't enough. So {subject} lied. So did half the station. Nothing here puts {subject} in the room, or points that way.
accuse.otherwise: No. Going by all that I know, it was {other}.
greet.why: I hear you've been asking about me. Why?
disclose.confidence: ["You won't pass this on? I hear {fact}.", "I shouldn't say, but {fact}."]
disclose.confusion_self: Odd. {source} has a story about being {fact}, and it doesn't hold up.

# Menus and refusals
menu.where_you: Ask where they were at...
menu.seen: Ask whom they saw in a place
menu.where_then: Ask where they saw someone at...
menu.about_thing: Ask about a thing or a place
menu.pockets: Ask them to turn out their pockets
menu.favour: Ask them to cover for you
menu.forget: To forget having seen you at...
menu.back: To say that you were...
menu.tell_where_self: Where you were at...
menu.tell_where_then: Where someone was at...
menu.tell_seen: Whom you saw in a place
menu.lie_was_self: Say that you were...
menu.lie_was: Say that you saw someone...
menu.lie_took: Say that you saw who took {item}
menu.accuse_any: Accuse someone of a theft
menu.accuse: Accuse someone of taking {item}
menu.answer_lie: Answer with a lie
menu.shrug: Say that you can't help
menu.show_pockets: Show what is in your own pockets
menu.confirm: Say that it is true
no.future: It isn't past {when} yet.
no.telling: You know nothing of the kind.
no.more_evidence: Three pieces of evidence at most.
no.evidence: You hold no evidence of that under '{name}'.

# Each suspect's story, in the debrief
debrief.said: "{subject} claimed to have been {place}."
debrief.unasked: "You never heard where {subject} claimed to be when {item} went."
debrief.was: Really {place}.
board.suspect: a suspect
debrief.backed: "{other} was lying to back {subject} up, as a favour."
