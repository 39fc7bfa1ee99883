# How near someone who is after the player seems to be
pursuit.no_sign: No sign of {subject}.
pursuit.traced: "{subject}'s trace: {count} paces {way}."
pursuit.last_seen: "{subject} was {place} just now."
pursuit.steps: Footsteps, {way}. Is it {subject}?
pursuit.steps_close: Footsteps, {way}, very close.
pursuit.unaware: "{subject} is {count} paces {way}, and can't see you."
pursuit.aware: "{subject} can see you, from {count} paces {way}."
pursuit.upon_me: "{subject} is almost on you!"
pursuit.waiting: "{subject} is right behind me, and only waiting for me to finish. Whatever I have to say here, I must say now."
homing.far: "Your insert ticks. {subject}'s trace is coming from {count} paces {way}."
homing.near: "Your insert is ticking faster: {count} paces, {way}."
homing.close: "Your insert is buzzing like a wasp. {count} paces, {way}."
homing.stopped: "(Your insert has stopped ticking. {subject} must be expecting you {place}.)"
