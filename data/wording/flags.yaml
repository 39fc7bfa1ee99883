# The flags that a story grants without declaring them
fact.last_seen_location: someone knows where {subject} was last seen
fact.knows_relationship_to: there is something between {subject} and {other}
fact.knows_triangle: "{subject} is caught between two others"
fact.suspects_secret: "{subject} may be hiding something"
fact.knows_secret: "{subject} has a secret"
fact.knows_motivation: "{subject} has reasons that nobody is meant to know"
fact.knows_ring_exists: there is a ring at work somewhere near {subject}
fact.knows_ring_member: "{subject} is in the ring"
fact.knows_smuggling_operation: "{subject} has a hand in moving contraband"
