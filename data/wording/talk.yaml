# The player's side of a conversation
player.ask_about: What can you tell me about {subject}?
player.ask_where: Have you seen {subject}?
player.ask_who: Who is that? {subject}, I mean.
player.ask_name: I didn't catch your name.
player.ask_yourself: Tell me about yourself.
player.ask_source: Who told you {fact}?
player.ask_source_where: Who told you where {subject} is?
player.probe: I keep hearing {fact}. Anything in it?
player.tell: ["Did you know {fact}?", "Listen. {fact}.", "I've found out that {fact}."]
player.tell_self: You'll find me {place} for the next hour.
player.confront: I know {fact}. Explain that.
player.confront_place: "{subject} {was} supposed to be {claimed}, and {was} {place}. Explain that."

# Anyone's side
greet: ["Yes?", "Need something?", "Go on."]
greet.cold: ["What.", "Make it quick."]
greet.opening: A word, {listener}.
greet.introduce: ["{name}. What do you need?", "I don't think we've met. {name}."]
name.mine: "{name}."
name.withheld: I didn't give it.
who.known: That's {name}.
who.role: That's {name}, {role}.
who.unknown: ["No idea.", "Couldn't tell you."]
about.unknown: ["Don't know them.", "That means nothing to me."]
about.nothing: ["I've nothing on {subject} worth your time.", "{subject}? Nothing new."]
about.role: "{subject}? {role}. Beyond that I couldn't say."
about.fact: ["{subject}? Only that {fact}.", "What I know is, {fact}."]
about.self: Not much to tell.
where.me: You're looking at me.
where.here: "{subject}? Over there, {place}."
where.seen: I saw {subject} {place} at {when}.
where.routine: Haven't seen {subject}. Usually {place} about now.
where.unknown: ["Haven't seen {subject}.", "Not lately."]
where.withheld: I don't keep track of {subject}.
where.asking: Seen {subject} anywhere?
source.told_by: I had it from {source}, around {when}.
source.heard: I overheard {source}, around {when}.
source.direct_observation: Nobody. I saw it myself.
source.evidence: Nobody. I read it on {source}.
source.inferred: Nobody. I put it together.
source.background: Nobody. That's old news to me.
source.you: You did.
source.unknown: I couldn't tell you.
told.new: ["Is that so.", "First I've heard of it.", "Huh. All right."]
told.grave: ["That's serious. Who else knows?", "Keep your voice down. Are you sure?"]
told.known: ["So I gather.", "I'd heard."]
told.exposed: ["Who has been saying that? Who else has heard it?", "I don't know what you mean. Who told you?"]
told.doubted: ["That's not how I have it.", "That doesn't fit what I know."]
probe.deflect: ["People say all sorts. Come back when you know something.", "Could be. What have you actually got?"]
confront.deflect: ["I don't see what that has to do with me.", "You're showing that to the wrong person."]
refuse: ["After the way you've treated me? I've nothing to say to you.", "I'm in no mood to help you, after that. Ask somebody else."]
pestered: That's enough questions.

# Gossip, reports and confidences
gossip.fact: ["Word is, {fact}.", "You'll have heard {fact}.", "Between us, {fact}.", "It seems {fact}."]
gossip.about_you: Thought you should know that {subject} has been asking about you.
gossip.claim: "{author} says {fact}."
gossip.own_account: By their own account, {fact}.
gossip.report: You'll want to know that {fact}.
gossip.small_talk: ["Long shift.", "Same as ever.", "Keeping busy?", "Can't complain.", "Air's dry today."]
disclose.news: You were asking after {subject}, who was {place} at {when}. I saw that myself.
disclose.caught: You told me {fact}. That isn't what I've found.
disclose.caught_hearsay: I hear you've been saying {fact}. That isn't what I've found.
disclose.confusion: Odd. {source} told me {fact}, and it isn't so.

# Menus
menu.about: Ask about someone
menu.where: Ask where someone is
menu.who: Ask who someone is
menu.source: Ask who told them
menu.ask: Ask
menu.tell: Tell them something
menu.tell_where: Where someone is
menu.tell_noticed: Something you have noticed
menu.lie: Lie
menu.lie_fact: Spread a story...
menu.lie_is: Say that someone is...
menu.lie_where_self: Say that you'll be...
menu.bluff: "{words} (a lie)"
menu.confront: Confront them
menu.whereabouts: Where {subject} is
