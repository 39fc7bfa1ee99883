# Thoughts on a contradiction, when the story has none of its own
thought.claim: "{source} said {subject} would be {claimed}. So what is {subject} doing {place}?"
thought.claim_late: "{source} puts {subject} {claimed}. But I saw {subject} {place}, at {when}."
thought.claim_self: "{subject} was going to be {claimed}. Said so to my face. And then turns up {place}."
thought.claim_relayed: "{source} had it from {author} that {subject} would be {claimed}. Not {place}."
thought.claim_rival: "Going by {source}, {subject} is {claimed}. Going by {rival}, {place}. It can't be both."
thought.belief: Going by {source}, {fact}. Going by {rival}, {instead}. It can't be both.
thought.belief_own: Going by {source}, {fact}. But I know for myself that {instead}.
lead.empty_post: Why isn't {subject} at the usual post?
read.nothing: You look over {thing}, and find nothing of interest.
ending.title: The end
ending.text: It is {time}, and the day is over.

# The notebook and the debrief
sure.suspects: a suspicion
sure.knows_of: fairly sure
sure.knows_details: certain
sure.stale: old news
sure.contradicted: in doubt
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
conflict.otherwise: it was not so
page.in_sight: in sight, {place}
page.last_seen: last seen {place}, {when}
page.not_found: not found {place}, {when}
page.no_face: a name only; you don't know the face
page.no_name: a face only; you don't know the name
page.routine: usually {place} at this hour
page.said_to_be: said to be {place}
page.no_story: no story yet; {fact}
page.read: read
page.inside: in {thing}
debrief.true: "Known also to: {subject}."
debrief.true_alone: Nobody else ever knew.
debrief.many: "{subject} and {others} more"
debrief.hop: "{when}  {source} told {subject}"
debrief.overheard: "{when}  {subject} overheard {source}"
debrief.lie: "{fact} (a lie)"
debrief.doubted: You doubted that {fact}
debrief.suspected: You half believed that {fact}
debrief.really: "{subject} was {place} {when}."
