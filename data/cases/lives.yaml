# Each person's motives and secrets, in their own voice. docs/cases.md explains the keys.
# `anyone` stands in for whoever has no entry.

kael_davan:
  motives:
    - text: $suspect lost badly at cards on Tuesday
      ask: I hear you lost badly on Tuesday.
      answer: Nothing I can't win back on Friday. I'll give you three to one on it.
      why: Tuesday's winner had given $suspect until tonight, and had mentioned fingers.
    - text: $suspect has been pricing two berths on the Marigold
      ask: You've been pricing berths on the Marigold. Two of them.
      answer: Everybody prices berths. It's free, and it's the nearest we get to travel.
      why: It would have paid for two berths, in steerage, one way. $suspect had not yet asked the other passenger.
  excuses:
    - says: All right, you win that one. There's a spot where the pipes pick up the racing.
      shows: A torn betting slip lies by it. The pipe overhead is faintly calling the odds.
    - says: I was leaving a note for somebody. No, you may not ask who. Fiver says you can't guess.
      shows: A note is tucked under it. You read as far as "my own sweet rivet", and put it back.
  waylaid: I was only checking the odds on a berth. I'll sit this one out.
  voice:
    admit.rest: I'd have given you tens against finding that. There's a stop I left off the docket.
    admit.only_looked: I only looked at it. You can't be done for looking.
    admit.deed: Well, I had a run for my money. Pay the man.

sera_venn:
  motives:
    - text: $suspect once said that $thing was wasted on $owner
      ask: You once said that $thing was wasted on $owner.
      answer: Did I? I say such a lot. It is, though, it's never been so much as dusted. Anyway.
      why: $suspect had only wanted it to belong to somebody who would look after it.
    - text: $suspect can open any door on the station
      ask: There isn't a door here that you can't open, is there?
      answer: There's one, actually, and I lie awake about it. But I don't go through them, I just like to know.
      why: $suspect had wanted to know whether it could be done, and had then not known how to put it back.
  excuses:
    - says: Oh, all right, there's a cat. Nobody's supposed to know about the cat. Anyway.
      shows: Behind it is a saucer, still wet, and a good deal of ginger hair.
    - says: I go and have a cry, some days, it's nothing, it's like bleeding a radiator.
      shows: Somebody has left an oily handkerchief in it, wrung out like a dishcloth.
  waylaid: I wasn't going, I was only standing near the going. I'll go back.
  voice:
    admit.rest: Oh. Oh, I knew I'd left something out, I always do when it matters.
    admit.only_looked: The door was open, practically. It's hard to walk past a door.
    admit.deed: Yes. Yes, it was, and I've felt sick all afternoon.

hael:
  motives:
    - text: $suspect sends money home, and it is never enough
      ask: I'm told that you send money home, and they keep asking for more.
      answer: It is the roof, this time. Please leave them out of it.
      why: There was a letter in $suspect's pocket, about a roof, worn soft with reading.
    - text: $suspect's papers run out at the end of the month
      ask: Your papers run out this month. Renewals are dear.
      answer: I know what they cost.
      why: New papers cost exactly what it would have fetched. $suspect had checked, twice.
  excuses:
    - says: I was praying. It is not done, here.
      shows: There is a candle stub behind it, and a small tin saint.
    - says: It is the day that my brother died. I go where he used to work.
      shows: On top of it is a paper flower, and a photograph of a young man squinting.
  waylaid: I had not decided. It seems that you have.
  voice:
    admit.rest: I see. Then there is something else.
    admit.only_looked: I have nothing to add.
    admit.deed: Yes. I am sorry for the trouble.

voss:
  motives:
    - text: $suspect has twice made $owner an offer for $thing
      ask: You have made two offers for $thing, and $owner turned down both.
      answer: Three. I do not steal what I can wait for.
      why: $suspect had been told that it was not for sale, and had taken that as a technical problem.
    - text: $suspect has a client who collects such things
      ask: I hear that you have a client who'd like $thing.
      answer: I have clients who would like the moon. I quote them for carriage.
      why: The client had paid in advance, and $suspect has never in his life given a refund.
  excuses:
    - says: Very well. I write verse. I go away to hear how it sounds.
      shows: There is a ledger inside, of sonnets. "Freight" has been rhymed with "too late" eleven times.
    - says: I colour my hair, Inspector. A little at a time, so that it is not remarked.
      shows: Inside is a toothbrush, and a bottle labelled Midnight Chestnut.
  waylaid: I was inspecting a consignment. It can wait, since you evidently cannot.
  voice:
    admit.rest: You are more thorough than your coat suggests. I shall amend the entry.
    admit.only_looked: I was valuing it. It is a reflex.
    admit.deed: I see that the account is to be closed. Yes.

lera_sessik:
  motives:
    - text: $owner has owed $suspect for drinks since Founding Day
      ask: $owner has been on your slate since Founding Day.
      answer: So has half the station, love. If I took goods I'd need a warehouse.
      why: $suspect had totted up what $owner owed, and helped herself to the nearest thing of that size.
    - text: $suspect's licence is up, and the fee has doubled
      ask: Your licence fee has doubled, I hear.
      answer: It has, love, and so has the water in the gin. I manage.
      why: The licence fell due on Friday, and there is only so much water that gin will take.
  excuses:
    - says: There's a still, love. It's a very small still.
      shows: Behind it, a kettle and a yard of copper pipe are dripping into a jar.
    - says: I wanted five minutes with nobody telling me their troubles, love.
      shows: On top of it are two earplugs, made of bread.
  waylaid: Can't a woman look at a ship? Go on, I'll open up again.
  voice:
    admit.rest: Oh, you are sharp, love. All right, I went the long way.
    admit.only_looked: I only put my head in. It's a habit, looking for glasses.
    admit.deed: Time, then, is it? Yes, love. It was me.

gault:
  motives:
    - text: $owner is three payments behind with $suspect
      ask: $owner is three payments behind with you.
      answer: Four.
      why: $suspect regarded it as a payment, and had written out a receipt.
    - text: $suspect has a record, two stations back
      ask: You have a record, two stations back.
      answer: Was nineteen. Was a goat.
      why: $suspect had been suspected of everything for years, and had got tired of having nothing to show for it.
  excuses:
    - says: Knitting. Tell nobody.
      shows: Inside are two needles, and most of a very small hat.
    - says: Mouse. Hurt its foot. Been feeding it.
      shows: Behind it is a matchbox with a mouse in it. The mouse has a splint.
  waylaid: Wasn't running. Don't run.
  voice:
    admit.rest: Huh. One more place.
    admit.only_looked: Looked. Is all.
    admit.deed: Yes. Me.

nim:
  motives:
    - text: $suspect is to be pensioned off, with no pension
      ask: They're retiring you next month, with nothing.
      answer: With the broom. I get to keep the broom.
      why: $suspect had swept round it for thirty years, and considered it back pay.
    - text: $suspect asked $owner twice this week what $thing was worth
      ask: You asked $owner what $thing was worth. Twice.
      answer: I ask what everything's worth. That'll be a penny, by the way.
      why: $suspect had asked what it was worth, and $owner, to boast, had trebled the figure.
  excuses:
    - says: My back goes. I lie on the floor until it comes back. That one's free.
      shows: The floor beside it has a clean patch the shape of a small person, and smells of liniment.
    - says: I keep what people drop. I go and count it.
      shows: Behind it is a jar of buttons, coins and one glass eye, each with a date on.
  waylaid: Somebody has to sweep the gangway. With luggage, yes.
  voice:
    admit.rest: That'll cost me, won't it. I missed a bit.
    admit.only_looked: Floor needed doing. I never looked up.
    admit.deed: Finders keepers. I found it before it was lost, that's all.

dace:
  motives:
    - text: $suspect was passed over on $owner's word
      ask: I'm told that $owner cost you a promotion.
      answer: '"Lacks initiative", sir. I have a copy. I have several.'
      why: The report on $suspect, in $owner's hand, had said "lacks initiative".
    - text: $suspect has written three memos saying that $thing could be stolen
      ask: You wrote three memos on how $thing could be stolen.
      answer: Four, sir, and none was acknowledged. May I say that I take no pleasure in this?
      why: $suspect had meant to find it himself, tomorrow, in front of witnesses.
  excuses:
    - says: I wish to correct the record. I have been practising what I shall say when I resign.
      shows: A speech is pencilled on the wall above it. It gets ruder as it goes down.
    - says: I broke a gauge last week, sir, and I have been losing it a piece at a time.
      shows: At the bottom is the needle of a pressure gauge, wrapped in a clean collar.
  waylaid: I was timing the route, sir. For a memo.
  voice:
    admit.rest: It appears that my statement has an omission, sir. A clerical one.
    admit.only_looked: I was checking the fittings. In my own time.
    admit.deed: I should like it noted that I am cooperating.

pell:
  motives:
    - text: $suspect's last audit came out short
      ask: Your own books came out short this quarter.
      answer: A discrepancy is not a shortage until it has been countersigned.
      why: The shortage was one item, of about that size. $suspect had meant to enter it as found.
    - text: $suspect has ruled that $thing should be surrendered, and been ignored
      ask: You ordered $owner to surrender $thing, and were ignored.
      answer: The order stands. That it has been carried out by persons unknown is irregular.
      why: $suspect maintains that it was not a theft but a seizure, and that the form was in the post.
  excuses:
    - says: I wish to withdraw my previous statement. I keep an unlicensed kettle.
      shows: Behind it is a second kettle, still warm, with its inspection sticker forged.
    - says: I amend my statement. I read romances. They are confiscated, and somebody must.
      shows: Inside is The Purser's Passion, with corrections in red.
  waylaid: I was inspecting the queue from within. It is satisfactory.
  voice:
    admit.rest: There is an addendum.
    admit.only_looked: It was an inspection. It was unannounced, even to me.
    admit.deed: I find against myself. A receipt will follow.

yeva:
  motives:
    - text: $suspect needs a new knee, and cannot pay for it
      ask: A new knee costs a year of your pay.
      answer: Fourteen months, dear. I've done the sum in pencil, in case it comes down.
      why: It would have bought most of a knee. $suspect had been going to do without the rest.
    - text: $suspect says that $thing was her mother's
      ask: You've been telling people that $thing was your mother's.
      answer: So it was, dear, until the sale. I don't dwell on it. Eleven years in March.
      why: $suspect had only wanted it on the shelf again, for an evening, where it used to go.
  excuses:
    - says: Oh, I knew I'd be no good at it. I'm learning to dance, dear. The knee's not as bad as I let on.
      shows: Footprints have been chalked on the floor beside it, numbered one to eight.
    - says: I had a real orange, dear, and I wasn't going to share it.
      shows: The whole corner smells of orange. The peel is inside, in one piece.
  waylaid: I've never seen one close to, that's all. Give me your arm.
  voice:
    admit.rest: Oh dear. I'd rubbed that part out.
    admit.only_looked: I only went in to rest the knee.
    admit.deed: Yes, dear. Will I need a cardigan, where I'm going?

bram:
  motives:
    - text: $suspect has taken to paying in large notes
      ask: You've been paying in large notes.
      answer: An aunt died! It's brilliant! No, it's sad. It's mainly sad.
      why: The large notes were the first half of the fee. There was no aunt.
    - text: $suspect bet the whole bar that he could lift $thing
      ask: You bet the whole bar that you could walk off with $thing.
      answer: That was talk! I bet I could eat a glove, as well, and did I? Half.
      why: $suspect had won the bet, and had only then seen the difficulty about collecting.
  excuses:
    - says: All right, all right, I'm no good at this! I was after a smoke. I told my mum I'd stopped!
      shows: Eleven cigarette ends are lined up behind it. The last is today's.
    - says: Don't laugh! I'm making sleeves. I get cold!
      shows: Inside are two sleeves, of different lengths, and a bloodied needle.
  waylaid: I panicked! Is it obvious? I've only packed a sandwich!
  voice:
    admit.rest: Oh, that's clever! That's really clever! Oh no.
    admit.only_looked: I was only having a look, everybody has a look!
    admit.deed: It was me! Does everyone know? Can I tell them?

ulla:
  motives:
    - text: $suspect and $owner have not spoken since Founding Day
      ask: You and $owner haven't spoken since Founding Day.
      answer: A REMARK WAS MADE ABOUT MY SINGING. I CAN WAIT.
      why: $suspect never wanted it. $suspect wanted $owner to come and ask for it back.
    - text: $suspect is being docked for a dropped crate
      ask: They're docking your pay for that crate.
      answer: IT WAS NOT DROPPED. IT WAS LOWERED SUDDENLY.
      why: At the rate that she was being docked, $suspect would have been clear in nineteen years.
  excuses:
    - says: ALL RIGHT. I GO SOMEWHERE QUIET AND PRACTISE WHISPERING.
      shows: 'A card is propped behind it: "Lesson 1. Breathe out less."'
    - says: I HAD A LETTER FROM HOME. IF I READ IT NEAR PEOPLE, THEY HEAR.
      shows: An envelope has slipped down behind it, with six stamps on it from a long way off.
  waylaid: I WAS SLIPPING AWAY QUIETLY. WHO TOLD YOU?
  voice:
    admit.rest: KEEP YOUR VOICE DOWN. THERE IS A BIT MORE.
    admit.only_looked: I WAS IN AND OUT. NOBODY HEARD ME.
    admit.deed: IT WAS ME. DON'T SPREAD IT ABOUT.

oba:
  motives:
    - text: $suspect feeds half the station on credit
      ask: Half the station eats on your credit. You can't afford it.
      answer: And so? They should be thin, for my bookkeeping?
      why: It would have bought noodles until spring. $suspect asks who is going to feed them now.
    - text: $owner has said in public that $suspect's broth is from a packet
      ask: $owner says that your broth comes out of a packet.
      answer: Nineteen years that pot has been on! I forgive. I only give less egg.
      why: '"A packet," says $suspect, and will say nothing else.'
  excuses:
    - says: So, I confess. I am growing a tomato. One. It has to be turned.
      shows: Behind it, under a borrowed lamp, is one tomato.
    - says: Ai. I go where nobody sees, and I eat a sandwich. From the machine. I like them.
      shows: At the bottom are forty sandwich wrappers, folded very small.
  waylaid: They have no cook on that ship, I worried. Enough, I stay.
  voice:
    admit.rest: Ai, you have a nose. There was one more course.
    admit.only_looked: I went to collect a bowl. There is always a bowl.
    admit.deed: Yes, it was Oba. Now sit, you look terrible.

faal:
  motives:
    - text: $suspect has been buying the clinic's stock out of his own pay
      ask: You've been stocking the clinic out of your own pay.
      answer: It was that or prescribe encouragement. Next.
      why: It would have come to three months of dressings. $suspect had already sent the order.
    - text: $suspect is being sued from two systems away
      ask: There's a lawsuit following you about, Doctor.
      answer: It was the correct leg. It was the wrong patient. Next.
      why: The lawyers had offered to settle, and $suspect had not slept enough to think of anything better.
  excuses:
    - says: I was asleep. Not for long. I recommend it.
      shows: A folded white coat lies beside it, with the dent of a head in it.
    - says: I have been sick twice today. If that gets about, there is no doctor.
      shows: Somebody has been ill beside it, and has cleaned up to a surgical standard.
  waylaid: A moment's delirium. It has passed. Next.
  voice:
    admit.rest: Correct diagnosis. The history was incomplete.
    admit.only_looked: A house call. Nobody was in.
    admit.deed: Confirmed. No second opinion needed.

marsh:
  motives:
    - text: $suspect cannot pay the Marigold's berthing fees
      ask: You can't pay your berthing fees, Captain.
      answer: I never can. That's why I'm so punctual about leaving.
      why: The harbour would have had the Marigold by Monday. $suspect would have taken the station itself, if it had fitted.
    - text: $suspect has a buyer's name written on one wrist
      ask: There's a buyer's name written on your wrist.
      answer: A man who takes old rope. I have old rope. It's holding the ship together.
      why: The name on the wrist was a dealer at the next port, who has never heard of $suspect and is very sorry.
  excuses:
    - says: Struck my colours, then. I get sick when the deck keeps still. I go and rock.
      shows: The floor beside it is worn in two patches, the size of slippers.
    - says: I'm sitting my master's ticket again. It lapsed. I go and say the tables to the wall.
      shows: The docking tables are pinned up behind it. The same line is wrong in three inks.
  waylaid: It's my ship, you know. But I suppose she can wait for me.
  voice:
    admit.rest: You've read my wake. I made one more port.
    admit.only_looked: Put in, took on nothing, put out again.
    admit.deed: Call it salvage. Yes.

ezra:
  motives:
    - text: $suspect says that he won $thing at dice, and was never paid
      ask: I hear that you claim to have won $thing at dice.
      answer: Forty years ago, from $owner's uncle, who was then eaten. It's a long story. Sit down.
      why: It turns out that $suspect really had won it. It is the only one of his stories that anyone has been able to check.
    - text: $suspect's flask has been empty for a week
      ask: That flask has been empty for a week.
      answer: I've been drier. Nine days on the Tessaly run, with a cargo of salt.
      why: $suspect had worked it out at four hundred refills, and thought that this would see him out.
  excuses:
    - says: No, I tell a lie. I go and fly her, in my head. The old approach. You need room for the arms.
      shows: Dials have been chalked on the wall above it, worn where a thumb would go.
    - says: I'll come clean, as the man said at Tessaly. I'd lost a ring that I'm not meant to have kept.
      shows: Somebody has been sweeping under it with their fingers. They missed the ring.
  waylaid: I only wanted to hear the engines start. Another time.
  voice:
    admit.rest: Now that puts me in mind of something. It puts me in mind of where I was.
    admit.only_looked: Only a fly-past, you understand.
    admit.deed: It's a fair cop. I was once fairly copped off Tessaly, as it happens.

dunn:
  motives:
    - text: $suspect is saving to buy herself out of the patrol
      ask: You're saving to buy yourself out of the patrol.
      answer: Six more years. It's eleven miles a shift. I've done that sum as well.
      why: It would have bought $suspect a job with a chair.
    - text: $suspect was seen trying $owner's door last week
      ask: You were seen trying $owner's door last week.
      answer: I try all the doors. It's the job. I lean on some longer than others.
      why: Last week had been the rehearsal. $suspect had chosen it because it was the nearest.
  excuses:
    - says: Oh, all right. I take my boots off. It's a sacking matter, on shift.
      shows: Behind it is a basin of mustard and water, still faintly warm.
    - says: I heard a disturbance, so I went the other way. I've a place that I go.
      shows: Behind it are a cushion, a puzzle book and a whistle with the pea taken out.
  waylaid: I came all this way, as well. Now I've to walk back.
  voice:
    admit.rest: Oh, don't make me go through it all again. There was another stop.
    admit.only_looked: I was proceeding. I proceeded in, and I proceeded out.
    admit.deed: Yes. Is it far, the cell?

fenn:
  motives:
    - text: $suspect owes an older boy more than a month's pay
      ask: You owe somebody a month's pay.
      answer: Six weeks. He's fine about it. He only took the one shoe.
      why: The older boy had said that it would be the other shoe next, with the foot in.
    - text: $suspect has been asking what the flight school costs
      ask: You've been asking what flight school costs.
      answer: So? Asking's free. It's like the only bit that is.
      why: $suspect had filled in the form for flight school, all but the box for the fee.
  excuses:
    - says: Ugh. Fine. I read the post. Only the good ones.
      shows: Inside are a kettle lid, a glue pot and three envelopes, drying flat.
    - says: Ugh. I was trying on a coat. It's not mine till Thursday, when I deliver it.
      shows: A very good coat is folded inside, with somebody else's address on it.
  waylaid: I was delivering a bag. To me. Later. Fine.
  voice:
    admit.rest: Ugh, okay, there was like one more drop.
    admit.only_looked: I was in there like a second. Less.
    admit.deed: Yeah, whatever. Is there a reward, if I say where it is?

quill:
  motives:
    - text: $suspect says that the station owes him compensation
      ask: I hear that you think the station owes you compensation.
      answer: For two hundred and six days, and a trunk. I have been entirely reasonable throughout.
      why: $suspect had deducted it from his claim, and had written to say so.
    - text: $suspect has lost his ticket, and cannot buy another
      ask: You can't afford another ticket, can you?
      answer: I do not require another. I require the first one to be honoured.
      why: $suspect had merely wished to leave. He feels that this has been lost sight of.
  excuses:
    - says: If you must know, I have been washing my only shirt.
      shows: A shirt front is hanging behind it, dripping, with no shirt attached.
    - says: I go and shout into a bag. I was advised to by a purser.
      shows: Inside is a stout paper bag, a little damp, labelled COMPLAINTS.
  waylaid: I was within yards of leaving. Yards! This will go in my letter.
  voice:
    admit.rest: This is persecution, and it will go in my letter. So will the following.
    admit.only_looked: I was looking for someone in authority.
    admit.deed: I did, and I should like to complain about how easy it was.

cato:
  motives:
    - text: $owner's noise has kept $suspect awake for a year
      ask: $owner has kept you awake for a year, they say.
      answer: Mm. Hums. Through the wall. Same four notes.
      why: $suspect had thought that $owner might be too upset to hum.
    - text: $suspect has applied nine times for a cabin with a door
      ask: You've applied nine times for a cabin, and can't raise the deposit.
      answer: Mm. It's got a door. I go and look at it.
      why: It would have covered the deposit. $suspect hears that the cells have doors, and is bearing up.
  excuses:
    - says: Mm. Sleepwalk. Woke up there. Embarrassing.
      shows: Behind it is one sock.
    - says: Mm. Went to look for the other sock. Had a tip-off.
      shows: Everything in it has been turned out and put back. There is a list of places, all crossed off.
  waylaid: Mm. Heard it had bunks.
  voice:
    admit.rest: Mm. Thought I'd dreamt that bit.
    admit.only_looked: Might've been in there. Wasn't awake for it.
    admit.deed: Mm. Yes. Can I lie down now?

mirren:
  motives:
    - text: $suspect believes that $owner has been at the beans
      ask: You've accused $owner of stealing beans.
      answer: Eleven pods. I count them. I'm not saying I'd retaliate, I'm saying I count.
      why: $suspect had valued the beans, with interest, and it had come out to exactly that.
    - text: $suspect's grow lamps are to be cut off
      ask: They're cutting off your lamps next week.
      answer: Let them try. Who told you? Where were you when you heard?
      why: It would have kept the lamps on until the beans were in.
  excuses:
    - says: I've a second crop. Secret. Mushrooms. They don't know about each other.
      shows: Behind it is a tray of mushrooms, each one numbered.
    - says: I was lying in wait. For the bean thief. I've a place that I watch from.
      shows: Behind it are a stool, a periscope and a single bean on a thread.
  waylaid: I was checking their luggage for beans. With my own luggage, yes.
  voice:
    admit.rest: You've been watching me. I respect that. There was somewhere else.
    admit.only_looked: I was looking for pods. You'd be surprised where they turn up.
    admit.deed: I took it. Now you know how it feels, all of you.

anyone:
  motives:
    - text: $suspect owes $owner money
      ask: I hear that you owe $owner money.
      answer: Would I rob the one person who'll still lend to me?
      why: $suspect had meant to sell it and pay $owner back, and still thinks that this would have been fair.
  excuses:
    - says: All right. I was meeting someone about another job. They never came.
      shows: A letter of reference has been screwed up and thrown behind it.
  waylaid: I only came to look at it. The bag? I like to carry a bag.
  voice:
    admit.rest: Put like that... There's one stop that I left out.
    admit.only_looked: I only looked at it.
    admit.deed: There's no use denying it.
