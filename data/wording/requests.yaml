# Asking someone to do something. The menu, the player's words, the answers, and the messages that follow.
menu.request: Do something for you
menu.request_follow: Stay at your side
menu.request_go: Go and wait...
menu.request_carry: Take {item} to...
menu.request_for: Hand over {item}
player.ask_for: I'll have {item}, please.
player.ask_follow: Stay with me for a while.
player.ask_go: Go and wait {place}, and tell me who is there.
player.ask_carry: Take {item} to {other} for me.

request.will_follow: ["Twenty minutes, then. Lead on.", "I can give you twenty minutes. Lead on.", "Lead on. I'm due back in twenty minutes."]
request.grudging_follow: Only because I want to see where you go. Seven minutes.
request.grudging_go: I don't run your errands. But now I want to know what's {place}. Seven minutes.
request.will_go: "{place}. All right, for a quarter of an hour."
request.will_carry: To {other}. Give it here.
request.busy: I can't leave what I'm doing.
request.answers_to: I answer to {other}, and I carry nothing of yours.
request.will_not: I don't know you well enough for that.
request.suspicious: That's twice you've wanted me somewhere else. So for seven minutes, I go where you go.
request.suspects_a_liar: You tell lies, and you want me somewhere else. So for seven minutes, I go where you go.
request.suspects_a_ruse: After what you have done today, you want me somewhere else. So for seven minutes, I go where you go.
request.at_a_price: I've done you one favour today. Ask me again and I'll do it, but I shall complain of you afterwards.
request.not_again: I've done enough for you today. Ask somebody who owes you.
request.no_way: I've no way of getting in there.
request.handed: Take it. I never wanted {item} on me.
request.have_not: I haven't got {item}.
request.mine: That's mine, and it stays mine.
request.keeping: No. I'm holding on to {item}.
request.waiting: waiting, as asked

request.arrived: I'm {place}, and I can see {company}.
request.arrived_alone: I'm {place}. There's nobody here.
request.arrived_together: Here we are, then. You can see for yourself.
request.left_behind: I've lost you. I'll catch you up {place}.
request.followed: That's all the time I have. You're on your own now.
request.carried: I've left {item} with {other}, and your name didn't come into it.
request.put: I've left {item} in {other}.
request.not_carried: I couldn't get {item} to {other}. I'm bringing it back.
request.someone_came: Still {place}. {company} just turned up.
request.someone_left: Still {place}. {company} just left.
request.off_to_see: That's long enough. I'm off to see {other} now.

danger.put_off: That keeps {subject} busy until about {when}. It buys time, and nothing else.
danger.not_put_off: "{subject} will be done with that by {when}, so it buys no time. It only gets them out of the way."
