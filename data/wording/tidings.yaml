# Acting on the player's word. First what is said at the time, and then the messages that follow.
tidings.will_look: ["{place}? I'll go and see for myself.", "I'll go and look {place}. You had better be right."]
tidings.will_look_later: I'll look {place} when I've done here.
tidings.will_tell: ["{other} ought to hear that. I'll go now.", "I'm taking that straight to {other}."]
tidings.will_ask: ["I'll see what {other} has to say to that.", "I'm going to put that to {other}."]
tidings.will_warn: "And {other} is going to hear what you're putting about."
tidings.will_consult: ["I don't like that. I'm going to ask {other} about it.", "I'll see whether {other} has heard the same."]
tidings.will_call: I'll look in on you {place}, then, in a few minutes. And if anybody's hunting for you, that's what I'll tell them.
tidings.will_say: I shan't come looking, on your word. But if anybody's hunting for you, that's what I'll tell them.
tidings.liar: I've had one lie of yours today. I'm not stirring on your word.
tidings.liar_will_warn: "I've had one lie of yours today. {other} is going to hear about this one."
tidings.crossed_off: "{place}, says a liar. So that's the one place where I needn't look for {subject}."
tidings.will_bear_in_mind: "{place}? By yourself? I only ask."
tidings.brought: I have it from {source} that {fact}.
tidings.denied: That's a lie.
tidings.stung: Who else has heard that?
tidings.will_give: I don't want to be found with {item}. I'm taking it to {other}.
tidings.will_hand_in: "Somebody has left {item} lying {place}. That is going to {other}."
tidings.will_keep: "Somebody has left {item} lying {place}. I can use that."
tidings.handed_in: "{other} has it now, and knows that it came from you."
tidings.wanted: I keep thinking about {item}. Put it in my hand, and I could do something with it.
tidings.delivered: I've told {other} that {fact}. I said that it came from you.
tidings.reported: I've told {other} that {fact}.
tidings.passed_up: Word reached me that {fact}, and now {other} has it too, with your name on it.
tidings.no_way: I meant to look {place}, and couldn't get there.
tidings.there: I've found {subject} {place}, as you said.
tidings.not_there: I've looked {place}, on your word. No sign of {subject}. I won't forget that.
tidings.met: There you are, {place}, as you said.
tidings.stood_up: I came to find you {place}, and you weren't there. What did you want me out of the way for?
tidings.reached: "{other} tells me that {fact}, and that it comes from you. I'll bear both in mind."
tidings.heard: "{other} has it from you that {fact}."
tidings.hearsay: "{other} has it from you that {fact}. Say it to my face, and I shall act on it."
tidings.disbelieved: "{other} has it from you that {fact}. I know better, so it stops with me."
tidings.slandered: "{other} has been to see me. You've been saying that {fact}. It's a lie, and I know whose."
tidings.talked_of: "{other} has been to see me. You've been saying that {fact}. I wish you hadn't."
tidings.covered: "{other} has just been asking who was where. I said what you asked me to."
tidings.vouched: "{other} is ringing round about something that has gone missing. I said that I saw you {place}, as you asked. I hope that nobody saw different."
tidings.forgot: "{other} is ringing round about something that has gone missing, and who was about at the time. I left you out, as you asked."
tidings.told_of_deed: "{other} has just been asking questions, and I said what I know about {item}. Your name came into it."
tidings.told_of_sighting: "{other} has just been asking who was where, and I said that I saw you {place}."
tidings.asked_for: "{other} is {place}, asking where you are."
calling.answered: "{source} tells me that you are {place}. Stay there."
calling.relayed: "{source} says that you were going to be {place}. I shall see."
calling.not_fooled: "{source} says that you were going to be {place}. I'll try where you said it, first: {seen}."
calling.sounded_out: "{other} has been ringing round, very casually, to ask where you would be. I said {place}."
calling.not_twice: "I hear that you will be {place}. Not twice."
calling.lying_in_wait: lying in wait
calling.traced: Your insert says that you are {place}. Stay there.
tidings.will_tell_here: "{other} is just here, and ought to hear that."

# After the ending
wake.told: 'You told {other}: "{fact}."'
wake.reached: It reached {company}.
wake.failed: "{company} saw through it in the end."
wake.other: a stranger
wake.others: others
wake.doubted: "{company} came to doubt it."
wake.took: You took {item}.
wake.left: Anybody who is still looking should try {thing}.
wake.still: Your pocket is the heavier for it.
wake.missed: "{company} noticed the loss."
wake.passed: Anybody who is still looking should ask {other}.

stop.danger: Something is closing in.
stop.danger_over: That countdown is over.
stop.almost_too_late: Time is running out.
