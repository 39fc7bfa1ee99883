# Stock phrases: what any story falls back on. A story replaces one under `wording`, and one person's
# version under their `voice`. A replacement may use the placeholders of the phrase that it replaces,
# and {listener}, {time} and {ALIAS}. Where there is a list, one is drawn by seed.

# What things are called
name.stranger: a stranger
name.someone: someone
name.voice: a voice
name.you: you
name.heard: a voice
name.direct_observation: what I saw
name.background: what I always knew
name.inferred: my own guess
name.insert: your insert
name.nowhere: somewhere else
doing.using: at {thing}
doing.walking: walking
doing.talking: talking
doing.talking_to_you: talking to you

# The flags that everyone has, as clauses
fact.knows_name: the name {subject} is worth remembering
fact.knows_role: "{subject} has a job here"
fact.knows_faction: "{subject} answers to somebody"
fact.knows_routine_location: "{subject} keeps regular hours"
fact.behavior_change: something is off with {subject} today
fact.observed_nervous: "{subject} has been looking nervous"
fact.observed_lying: "{subject} may not be telling the truth"
fact.observed_out_of_place: "{subject} has been somewhere off the usual round"
fact.missing_from_post: "{subject} has been away from the usual post"
fact.observed_meeting: "{subject} has been talking with {other}"
fact.asked_about: "{subject} has been asking about {other}"
fact.observed_using: "{subject} has been looking at {thing}"
belief.claim: "{subject} is {place} until {until}"
belief.sighting: "{subject} was {place} at {when}"
belief.attribute: "{subject}'s {key} is {value}"

# The player's side of a conversation
player.ask_about: What can you tell me about {subject}?
player.ask_where: Have you seen {subject}?
player.ask_who: Who is that? {subject}, I mean.
player.ask_name: I didn't catch your name.
player.ask_yourself: Tell me about yourself.
player.ask_source: Who told you {fact}?
player.ask_source_where: Who told you where {subject} is?
player.probe: I keep hearing {fact}. Anything in it?
player.tell: "You should know: {fact}."
player.tell_self: You'll find me {place} for the next hour.
player.confront: I know {fact}. Explain that.
player.confront_place: "{subject} was supposed to be {claimed}, and was {place}. Explain that."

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
told.known: ["So I gather.", "I'd heard."]
told.doubted: ["That's not how I have it.", "That doesn't fit what I know."]
probe.deflect: ["People say all sorts. Come back when you know something.", "Could be. What have you actually got?"]
confront.deflect: ["I don't see what that has to do with me.", "You're showing that to the wrong person."]
refuse: ["I've nothing to say to you.", "Ask somebody else."]
pestered: That's enough questions.

# Gossip, reports and confidences
gossip.fact: ["Word is, {fact}.", "You'll have heard {fact}.", "Between us, {fact}.", "It seems {fact}."]
gossip.about_you: Thought you should know that {subject} has been asking about you.
gossip.claim: "{author} says {fact}."
gossip.report: You'll want to know that {fact}.
gossip.small_talk: ["Long shift.", "Same as ever.", "Keeping busy?", "Can't complain.", "Air's dry today."]
disclose.news: You were asking after {subject}. I saw them {place} at {when}.
disclose.caught: You told me {fact}. That isn't what I've found.
disclose.confusion: Odd. {source} told me {fact}, and it isn't so.

# Thoughts on a contradiction, when the story has none of its own
thought.claim: "{source} said {subject} would be {claimed}. So what is {subject} doing {place}?"
thought.claim_late: "{source} puts {subject} {claimed}. But I saw {subject} {place}, at {when}."
thought.claim_self: "{subject} was going to be {claimed}. Said so to my face. And then turns up {place}."
thought.claim_relayed: "{source} had it from {author} that {subject} would be {claimed}. Not {place}."
thought.claim_rival: "Going by {source}, {subject} is {claimed}. Going by {rival}, {place}. It can't be both."
thought.belief: Going by {source}, {fact}. Going by {rival}, {instead}. It can't be both.
thought.belief_own: Going by {source}, {fact}. But I know for myself that {instead}.
lead.empty_post: Find out why {subject} isn't at the usual post
read.nothing: Nothing of interest on {thing}.
ending.title: The end
ending.text: It is {time}, and the day is over.

# Menus and the notebook
menu.about: Ask about someone
menu.where: Ask where someone is
menu.who: Ask who someone is
menu.source: Ask who told them
menu.ask: Ask
menu.tell: Tell them something
menu.tell_where: Where someone is
menu.tell_noticed: Something you have noticed
menu.lie: Lie
menu.lie_where: Say that {subject} is...
menu.lie_where_self: Say that you'll be...
menu.bluff: "{words} (a lie)"
menu.confront: Confront them
menu.whereabouts: Where {subject} is
sure.suspects: a suspicion
sure.knows_of: fairly sure
sure.knows_details: certain
sure.stale: old news
sure.contradicted: doesn't add up
from.direct_observation: saw it yourself, {when}
from.evidence: read on {source}, {when}
from.background: known all along
from.told_by: "{source} told you, {when}"
from.heard: overheard {source}, {when}
from.inferred: worked it out, {when}
from.relayed: "{how} (it started with {author})"
from.basis: "{how}, because {basis}"
from.own_words: "{how} (your own words, come back)"
conflict.belief: "{instead} ({how})"
conflict.place: "{subject} was {place}"
page.in_sight: in sight, {place}
page.last_seen: last seen {place}, {when}
page.no_face: a name only; you don't know the face
page.no_name: a face only; you don't know the name
page.routine: usually {place} at this hour
page.said_to_be: said to be {place}
page.read: read
debrief.true: "Known also to: {subject}."
debrief.true_alone: Nobody else ever knew.
debrief.many: "{subject} and {others} more"
debrief.hop: "{when}  {source} told {subject}"
debrief.overheard: "{when}  {subject} overheard {source}"
debrief.lie: "{fact} (a lie)"
debrief.doubted: You doubted that {fact}
debrief.suspected: You half believed that {fact}
debrief.really: "{subject} was {place} at {when}."

# Why something cannot be done, and why the player has stopped
no.over: It is over.
no.wall: The {thing} is in the way.
no.person: "{subject} is in the way."
no.route: You know of no way there.
no.place: You don't know where that is.
no.whereabouts: You have no idea where {subject} is.
no.acquaintance: You know of no such person.
no.sight: You can't see {subject} from here.
no.reach: "{subject} is too far away to talk to."
no.thing: You need to be next to {thing}.
no.conversation: You aren't talking to anyone.
no.option: That isn't something you can say just now.
no.limit: The limit of 1,000,000 ticks has been reached.
stop.arrived: You reach {place}.
stop.found: You catch up with {subject}.
stop.nobody: "{subject} isn't here."
stop.lost: You have lost sight of {subject}.
stop.blocked: You can find no way through.
stop.contradiction: Something doesn't add up.
stop.addressed: "{subject} is speaking to you."
stop.insert: Your insert buzzes.
stop.overheard: You catch something being said.
stop.thought: Something occurs to you.
stop.sighted: You see {subject}.
stop.due: It is {time}.
stop.lead: You have a new lead.
