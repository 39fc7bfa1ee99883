# Things, locks and the dark
name.code: the code
name.shape: "{subject} in the shadows"
doing.handling: busy with something
doing.wary: looking round

did.took: You take {item}.
did.took_from: You take {item} from {thing}.
did.put: You put {item} in {thing}.
did.dropped: You put down {item}.
did.gave: You give {item} to {other}.
did.unlocked: You unlock {place} with {item}.
saw.took: "{subject} takes {item}."
saw.took_from: "{subject} takes {item} from {thing}."
saw.put: "{subject} puts {item} in {thing}."
saw.dropped: "{subject} puts down {item}."
saw.gave: "{subject} hands {other} {item}."
saw.unlocked: "{subject} unlocks {place} with {item}."
saw.had: "{subject} shows you {item}."
saw.gone: "{item} is gone."
saw.pocket_picked: Your pocket is flat. Somebody has had {item} out of it.
saw.locked: The door to {place} is locked.

read.contents: In {thing} you find {items}.
read.trace: In {thing} there is {fact}. So {item} has been here, and has been moved.
read.unlocked: At {when}, {place} was unlocked with {item}.
read.never_unlocked: Nobody has unlocked {place}.

menu.give: Give them something
menu.show: Show them something
player.give: [Here. Take this., This is for you.]
player.show: [Have a look at this., Take a look at this.]
handed.own: [That's mine! Thank you., I'm glad to have that back. Thank you.]
handed.other: [Thank you., "All right. I'll hold on to {item}."]
shown.own: ["{item}. That's mine.", "{item}. That belongs to me."]
shown.other: ["{item}. I see.", "So you have {item}."]

caught.mine: [Hey! That's mine!, Put that back. It's mine.]
caught.stealing: ["Hey! That belongs to {owner}!", "That's {owner}'s. What are you doing with it?"]
caught.not_yours: [Hey! That isn't yours!, What are you doing with that?]
caught.trespassing: ["Who are you? You shouldn't be {place}.", "You can't be {place}. How did you get in?"]
caught.following: ["Are you following me?", "You again. Why are you following me?"]

no.item: You know of no such thing.
no.have_it: You already have {item}.
no.held: Somebody has {subject}.
no.carrying: You aren't carrying {item}.
no.locked: The door to {place} is locked, and you have no way to open it.
stop.deed: Somebody is handling {item}.
