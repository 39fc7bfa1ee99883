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
stop.nobody: "{subject} isn't here. Somebody may know where to look."
stop.try_next: "{subject} isn't here, but may be {place}."
stop.lost: You have lost sight of {subject}.
stop.blocked: You can find no way through.
stop.contradiction: A thought stops you.
stop.addressed: "{subject} is speaking to you."
stop.insert: Your insert buzzes.
stop.overheard: You catch something being said.
stop.thought: Something occurs to you.
stop.sighted: You see {subject}.
stop.at_door: "{subject} is at the door of {zone}."
stop.due: It is {time}.
stop.lead: You have a new lead.
