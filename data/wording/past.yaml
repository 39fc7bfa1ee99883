# Grammar. These lists are read by position, and not chosen from.
verbs.i: [am, was, have]
verbs.you: [are, were, have]
verbs.they: [is, was, has]
time.hours: [twelve, one, two, three, four, five, six, seven, eight, nine, ten, eleven]
time.minutes: [
  o'clock, oh one, oh two, oh three, oh four, oh five, oh six, oh seven, oh eight, oh nine, ten, eleven,
  twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one,
  twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight,
  twenty-nine, thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six,
  thirty-seven, thirty-eight, thirty-nine, forty, forty-one, forty-two, forty-three, forty-four,
  forty-five, forty-six, forty-seven, forty-eight, forty-nine, fifty, fifty-one, fifty-two, fifty-three,
  fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight, fifty-nine]
list.and: "{first} and {last}"

# Times as they are spoken
time.0: "{hour} o'clock"
time.5: five past {hour}
time.10: ten past {hour}
time.15: a quarter past {hour}
time.20: twenty past {hour}
time.25: twenty-five past {hour}
time.30: half past {hour}
time.35: twenty-five to {next}
time.40: twenty to {next}
time.45: a quarter to {next}
time.50: ten to {next}
time.55: five to {next}
time.exact: "{hour} {minutes}"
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
belief.glimpse: "{subject} was {place} {when}"
belief.left: "{subject} left {zone} {when}"
belief.empty: there was nobody {place} {when}
belief.only: there was nobody {place} but {company} {when}
belief.noticed: "{subject} noticed only {company} {place} {when}"
belief.unnoticed: "{subject} noticed nobody {place} {when}"
belief.loss: "{item} went from {zone} {when}"
belief.loss_in: "{item} went from {thing} {when}"
belief.spotted: "{item} was {place} {when}"
belief.spotted_in: "{item} was in {thing} {when}"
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
thought.past: "{source} has {subject} {claimed} {span}. {rival} has {subject} {place}. It can't be both."
thought.past_self: "{subject} claims to have been {claimed} {span}. Then how could {rival} put {subject} {place}?"
thought.past_own: "{source} has {subject} {claimed} {span}. But I saw {subject} {place}, at {when}."
thought.past_own_self: "{subject} claims to have been {claimed} {span}. But I saw {subject} {place}, at {when}."
thought.past_absent: "{source} has {subject} {claimed} {span}. Not going by {rival}."
thought.past_absent_self: "{subject} claims to have been {claimed} {span}. Not all that time, going by {rival}."
thought.past_own_absent: "{source} has {subject} {claimed} {span}. But I'd have seen."
thought.past_own_absent_self: "{subject} claims to have been {claimed} {span}. Not all that time. I'd have seen."
thought.account: Going by {source}, {claimed}. That can't be squared with {rival}.
thought.account_own: Going by {source}, {claimed}. I know better.
