# What things are called
name.stranger: a stranger
name.someone: someone
name.voice: a voice
name.you: you
name.i: I
name.me: me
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
fact.behavior_change: something is off with {whom} today
fact.observed_nervous: "{subject} {has} been looking nervous"
fact.observed_lying: "{subject} may not be telling the truth"
fact.caught_with_goods: "a search has turned something up on {whom}"
fact.vouched_for: "somebody has given {whom} an alibi"
fact.leans_on_people: "there has been some bullying by {whom}"
fact.searched_in_vain: "a search has turned up nothing on {whom}"
fact.observed_out_of_place: "{subject} {has} been somewhere off the usual round"
fact.missing_from_post: "{subject} {has} been away from the usual post"
fact.observed_meeting: "{subject} {has} been talking with {other}"
fact.asked_about: "{subject} {has} been asking about {other}"
fact.observed_using: "{subject} {has} been looking at {thing}"
belief.claim: "{subject} {is} {place} until {until}"
belief.lapsed: "{subject} {was} to be {place} until {until}"
belief.sighting: "{subject} {was} {place} at {when}"
belief.attribute: "{subject}'s {key} is {value}"
