# Each person's motives and secrets, in their own voice. docs/cases.md explains the keys.
# `anyone` stands in for whoever has no entry.
#
# A motive must suit any $thing and any $owner. An excuse names no room, time or duration, since those vary.
# In `shows`, "it" is whatever was searched, which may be a hamper or a tea caddy.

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
    - text: $suspect took bets on whether $thing would last the week
      ask: You ran a book on whether $thing would go missing.
      answer: I run a book on everything. You're at eight to one, since you ask.
      why: Everyone had bet that it was safe. For once in his life, $suspect was on to a certainty.
    - text: $suspect has gambled away his father's watch
      ask: What happened to your father's watch?
      answer: Pair of eights. Ask me something else, would you? I haven't a funny one for that.
      why: The man who won the watch was leaving on the Marigold, and would sell it back for cash.
  excuses:
    - says: All right, you win that one. There's a spot where the pipes pick up the racing.
      shows: A torn betting slip lies by it. The pipe overhead is faintly calling the odds.
    - says: I was leaving a note for somebody. Fiver says you can't guess who.
      shows: A note is tucked under it. You read as far as "my own sweet rivet", and put it back.
    - says: Keep this from the bookies, but I've a beetle in training.
      shows: Six lanes have been scratched in the paint beside it, with sugar at the far end.
    - says: Every payday I hide half my wages from myself. Trouble is, I'm on to me.
      shows: Taped underneath is an empty pay packet, marked NO, KAEL.
    - says: Heads I propose, tails I don't. It went to best of three, and got out of hand.
      shows: A score is pencilled on the side. Tails won every round, and has been disqualified.
  waylaid: I was only checking the odds on a berth. I'll sit this one out.
  voice:
    admit.only_looked:
      - I only looked at it. You can't be done for looking.
      - I was studying form. Never placed a bet.
    admit.deed: ["Well, I had a run for my money. Pay the man.", "It was me. I'd make a joke, but I seem to be out."]
    past.unseen: ["Not around {when}. I'd put money on it.", "Didn't see {subject}. Try another window."]

sera_venn:
  motives:
    - text: $suspect once said that $thing was wasted on $owner
      ask: You once said that $thing was wasted on $owner.
      answer: Did I? I say such a lot. It is, though, it's just left lying about. Anyway.
      why: $suspect had only wanted it to be with somebody who would look after it.
    - text: $suspect can open any door on the station
      ask: There isn't a door here that you can't open, is there?
      answer: There's one, actually, and I lie awake about it. But I don't go through them, I just like to know.
      why: $suspect had wanted to know whether it could be done, and had then not known how to put it back.
    - text: $suspect has promised to pay for her sister's wedding
      ask: You've promised your sister a wedding that you can't pay for.
      answer: It just came out! She looked so happy, and then I heard myself say doves.
      why: Faced with robbing $owner or disappointing her sister, $suspect had not found it close.
    - text: $suspect lent her savings to somebody with a sad story
      ask: You lent all your savings to a stranger.
      answer: He wasn't a stranger, we'd been talking for ages. And his poor wife! Both his poor wives.
      why: The man with the sad story had come back with a sadder one.
  excuses:
    - says: Oh, all right, there's a cat. Nobody's supposed to know about the cat. Anyway.
      shows: Behind it is a saucer, still wet, and a good deal of ginger hair.
    - says: I go and have a cry, some days, it's nothing, it's like bleeding a radiator.
      shows: Somebody has left an oily handkerchief in it, wrung nearly in two.
    - says: I'd padlocked my sleeve to my belt, and I couldn't pick it. Me! Imagine if that got round!
      shows: A little padlock has been pushed to the bottom. It was sawn through, in a temper.
    - says: It's a surprise, it's a music box, it's for a baby who isn't even born yet, oh, I've spoilt it.
      shows: A contraption of old keys is hidden there. Jogged, it plays half a lullaby.
    - says: Well, a hinge was squeaking, and I've been told no more free hinges, but it sounded so unhappy.
      shows: An oil can stands behind it. Nothing within reach makes the slightest sound.
  waylaid: I wasn't going, I was only standing near the going. I'll go back.
  voice:
    admit.only_looked:
      - The door was open, practically. It's hard to walk past a door.
      - I had my hands in my pockets the whole time, I remember thinking how odd it felt.
    admit.deed:
      - Yes. Yes, it was me, and I've felt sick ever since.
      - I did, I did, and you've been so nice. Oh, don't be nice.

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
    - text: $owner has been asking where $suspect was born
      ask: Why does $owner want to know where you were born?
      answer: Who else has been asking? Have you written it down? Please do not write it down.
      why: $suspect meant to give it back in return for silence. $owner had only been making conversation.
    - text: $suspect has a daughter on another station, and no fare
      ask: You have a daughter, and no way to send for her.
      answer: She is six. She is with good people. That is all.
      why: Children travel at half fare until they are seven. The birthday is next month.
  excuses:
    - says: I was praying. It is not done, here.
      shows: There is a candle stub behind it, and a small tin saint.
    - says: My brother is dead. Sometimes I go and tell him the news.
      shows: Propped against it is a photograph of a young man, squinting.
    - says: Nobody here speaks my language. I say the words over, or I lose them.
      shows: A list is folded under it, in a script that you cannot read. The last line is a drawing of a spoon.
    - says: I heard boots, and I hid. I am sorry. Where I come from, one does.
      shows: It has been dragged out from the wall, just far enough for someone slight to crouch.
    - says: A woman buys my hair. I cut from underneath, where it will not show.
      shows: Scissors lie inside, on a thin dark plait tied with bandage.
  waylaid: I had not decided. It seems that you have.
  voice:
    admit.only_looked: ["I have nothing to add.", "I touched nothing. Please believe that."]
    admit.deed: ["Yes. I am sorry for the trouble.", "It was me. Will they send me back?"]

voss:
  motives:
    - text: $suspect has twice made $owner an offer for $thing
      ask: You have made two offers for $thing, and $owner turned down both.
      answer: Three. I do not steal what I can wait for.
      why: $suspect had been told that it was not for sale, and had taken that as a technical problem.
    - text: $suspect has a client who has asked after $thing
      ask: I hear that you have a client who'd like $thing.
      answer: I have clients who would like the moon. I quote them for carriage.
      why: The client had paid in advance, and $suspect has never in his life given a refund.
    - text: $owner has refused to pay $suspect for protection
      ask: You offered $owner protection, and were shown the door.
      answer: Insurance. And now this has happened. One hates to be proved right.
      why: $suspect thought of it as advertising.
    - text: $suspect has creditors of his own, and they are on their way
      ask: It seems that even you owe somebody.
      answer: Lower your voice. You do not know these people, and you should pray that it stays so.
      why: Nobody had ever seen $suspect run an errand for himself. That is how frightened he was.
  excuses:
    - says: Very well. I write verse. I go away to hear how it sounds.
      shows: There is a notebook inside, of sonnets. In every one, "freight" is rhymed with "too late".
    - says: Nature has not kept my hair this colour unassisted.
      shows: You find a stained toothbrush, and a bottle of Midnight Chestnut.
    - says: I was forgiving a debt. A widow's. Repeat that, and I shall be ruined.
      shows: A promissory note has been burnt behind it. Somebody has kept the stamp.
    - says: My mother believes that I am a schoolmaster. She expects news of the boys.
      shows: An unfinished letter is under it. Little Perrin is coming on well in long division.
    - says: One of my heels came adrift. They are somewhat more heel than is generally supposed.
      shows: Beside it lie a tube of glue and a wedge of cork three fingers thick.
  waylaid: I was inspecting a consignment. It can wait, since you evidently cannot.
  voice:
    admit.only_looked: ["I was valuing it. It is a reflex.", "Had I wanted anything there, I should have sent for it."]
    admit.deed: ["I see that the account is to be closed. Yes.", "I took it. I shall remember who made me say so."]

lera_sessik:
  motives:
    - text: $owner has owed $suspect for drinks since Founding Day
      ask: $owner hasn't paid you for a drink since Founding Day.
      answer: Nor has half the station, love. If I took goods I'd need a warehouse.
      why: $suspect had totted up what $owner owed, and helped herself to the nearest thing of that size.
    - text: $suspect's licence is up, and the fee has doubled
      ask: Your licence fee has doubled, I hear.
      answer: It has, love, and so has the water in the gin. I manage.
      why: The licence fell due on Friday, and there is only so much water that gin will take.
    - text: $suspect's husband has turned up, and wants paying to go away
      ask: I didn't know that you had a husband.
      answer: I'd nearly managed not to, love. Who's been talking? It wasn't me, for once.
      why: The husband had named his price. $suspect says that it's the first time he was ever worth anything.
    - text: $suspect's takings are down, with nothing to gossip about
      ask: Trade has been slow. A scandal would fill your stools.
      answer: What a wicked thing to say! Is it a scandal, though? Would you call it one? Who've you got so far?
      why: It was the best night that the bar ever had, and $suspect could not tell a soul the best part.
  excuses:
    - says: There's a still, love. It's a very small still.
      shows: Behind it, a yard of copper pipe is dripping into a jar.
    - says: I wanted a sit-down with nobody telling me their troubles. Is that so dreadful?
      shows: On top of it are two earplugs, made of bread.
    - says: They will buy me drinks, bless them, and I can't abide the stuff. It has to go somewhere.
      shows: A hot-water bottle has been left to drain behind it. The whole corner reeks of port.
    - says: A gentleman leaves me little somethings, and I go and fetch them. At my age!
      shows: You turn up a peppermint, on a card that says only "Yours." It is in very large writing.
    - says: Stays, love. You let them out now and then, or you die.
      shows: A snapped lace hangs over it. One steel hook is embedded in the wall.
  waylaid: Can't a woman look at a ship? Go on, I'll open up again.
  voice:
    admit.only_looked:
      - I only put my head in. It's a habit, looking for glasses.
      - I was being nosy, love, and that's all I was being.
    admit.deed: ["Time, then, is it? Yes, love. It was me.", "I took it. There, and you had it before anybody."]
    past.unseen:
      - Not around {when}, love, and I don't miss much.
      - I never saw {subject}, love. Why, what have you heard?

gault:
  motives:
    - text: $owner is three payments behind with $suspect
      ask: $owner is three payments behind with you.
      answer: Four.
      why: $suspect regarded it as a payment, and had written out a receipt.
    - text: $suspect has a record, two stations back
      ask: You have a record, two stations back.
      answer: Was young. Was a goat.
      why: $suspect had been suspected of everything for years, and had got tired of having nothing to show for it.
    - text: $owner laughed at $suspect's hat
      ask: I hear that $owner laughed at your hat.
      answer: You laughing?
      why: $suspect had promised somebody that he would stop hitting people. This was him trying.
    - text: $suspect has been looking at rings
      ask: You've been looking at rings. Expensive ones.
      answer: Not your business. Not hers yet, either.
      why: The ring had a red stone. $suspect had been to see it every day since spring.
  excuses:
    - says: Knitting. Tell nobody.
      shows: Inside are two needles, and most of a very small hat.
    - says: Mouse. Hurt its foot. Been feeding it.
      shows: A matchbox behind it has a mouse in it. The mouse has a splint.
    - says: Learning my letters. Up to G. Like G.
      shows: A child's copybook is under it. The pencil has gone through every page.
    - says: Cut my thumb. Saw the blood. Fell over.
      shows: There is one spot of blood on it, and a large new dent in the floor.
    - says: Old dog died. Kept the collar. Go and hold it.
      shows: A small collar is coiled inside, worn shiny. The tag says PRINCESS.
  waylaid: Wasn't running. Don't run.
  voice:
    admit.only_looked: ["Looked. Is all.", "Stood there. Good at that."]
    admit.deed: ["Yes. Me.", "Took it. Mind the hat."]
    past.unseen: ["No.", "Didn't see."]

nim:
  motives:
    - text: $suspect is to be pensioned off, with no pension
      ask: They're retiring you next month, with nothing.
      answer: With the broom. I get to keep the broom.
      why: $suspect had swept up after these people for twenty years, and considered it back pay.
    - text: $suspect asked $owner twice this week what $thing was worth
      ask: You asked $owner what $thing was worth. Twice.
      answer: I ask what everything's worth. That'll be a penny, by the way.
      why: $owner, to boast, had trebled the figure. $suspect feels that she is the one who was robbed.
    - text: $owner has never once said good morning to $suspect
      ask: They say that $owner looks straight through you.
      answer: So did you, till you wanted something. You're standing in my pile.
      why: $owner has now said $suspect's name several times, quite loudly. She is counting it as a start.
    - text: $suspect is paying off a plot in real ground
      ask: You're behind with the payments on a grave.
      answer: Real soil, with a worm. I'm not going out of a chute like you lot. Now shift.
      why: One more missed payment, and they would have let $suspect's plot to somebody else.
  excuses:
    - says: My back goes. I lie on the floor until it comes back. That one's free.
      shows: The floor beside it has a clean patch the shape of a small person, and smells of liniment.
    - says: What people drop is mine, and I'll count it when I like.
      shows: Behind it is a jar of buttons, coins and one glass eye, each with a date on.
    - says: Putting dirt down, if you must have it. No dirt, no sweeper. Use your head.
      shows: A flour sifter is stowed there, half full of best grey fluff.
    - says: Had my ear to the wall. Two people splitting up, and not a thing I could sell.
      shows: A tumbler stands on it, upside down, with the print of an ear on the base.
    - says: Moving my husband. He's in a cocoa tin. He did like a change of scene.
      shows: Tucked in next to it is a cocoa tin marked ALBERT, turned to face the room.
  waylaid: Somebody has to sweep the gangway. With luggage, yes.
  voice:
    admit.only_looked: ["Floor needed doing. I never looked up.", "Nothing in there worth bending for."]
    admit.deed:
      - Finders keepers. I found it before it was lost, that's all.
      - Me. And to think I'm telling you for nothing.
    past.unseen: ["Not those feet. Not around {when}.", "Never saw {subject}, or you'd have had a bill."]

dace:
  motives:
    - text: $suspect was passed over after a remark of $owner's
      ask: I'm told that $owner cost you a promotion.
      answer: '"Lacks initiative", sir. It was said in front of the panel. I have it written down.'
      why: Nobody, $suspect points out, can now say that he lacks initiative.
    - text: $suspect has written three memos saying that $thing could be stolen
      ask: You wrote three memos on how $thing could be stolen.
      answer: And none was acknowledged, sir. May I say that I take no pleasure in this?
      why: $suspect had meant to find it himself, tomorrow, in front of witnesses.
    - text: $suspect's certificate was bought, and the seller wants more
      ask: Where did you get your certificate?
      answer: Oh, no. Oh, please. I'd have passed, sir, I only went blank. Does my father have to know?
      why: The man who sold the certificate had $suspect's father's address, and a stamp.
    - text: $suspect dresses far above his pay
      ask: That's a new collar every day, on a junior's pay.
      answer: One is advised to dress for the grade above, sir. I may have gone up several.
      why: The tailor was threatening to come and take it all back, during working hours.
  excuses:
    - says: I wish to correct the record. I have been practising what I shall say when I resign.
      shows: A speech is pencilled on the wall above it. It gets ruder as it goes down.
    - says: I broke a gauge, sir, and I have been losing it a piece at a time.
      shows: At the bottom is the needle of a pressure gauge, folded in a clean collar.
    - says: Please don't put this down. When I'm spoken to sharply my nose bleeds, and somebody had.
      shows: Twists of red blotting paper have been laid in it, in order of size.
    - says: It concerns my moustache, sir. You will not have noticed it. There is an ointment.
      shows: A pot of Dr Vigo's Manly Growth is hidden there, with a mirror and a ruler.
    - says: Mother sends cake, sir, and it makes me homesick, and I can't be homesick in uniform.
      shows: You find seed-cake crumbs, and a slip that reads "For my big important boy".
  waylaid: I was timing the route, sir. For a memo.
  voice:
    admit.only_looked:
      - I was checking the fittings. In my own time.
      - I hardly went past the mat, sir. I hardly breathed.
    admit.deed:
      - I did it. I should like it noted that I am cooperating.
      - It was me, sir. Please may I tell Mother myself?
    past.unseen: ["My notes for {when} do not show {subject}.", "I didn't see {subject}, sir. Ought I to have?"]

pell:
  motives:
    - text: $suspect's last audit came out short
      ask: Your own books came out short this quarter.
      answer: A discrepancy is not a shortage until it has been countersigned.
      why: The shortage was one item, of about that value. $suspect had meant to enter it as found.
    - text: $suspect has ruled that $thing should be surrendered, and been ignored
      ask: You ordered $owner to surrender $thing, and were ignored.
      answer: The order stands. That it has been carried out by persons unknown is irregular.
      why: $suspect maintains that it was not a theft but a seizure, and that the form was in the post.
    - text: $suspect once passed a bad crate, and somebody has the docket
      ask: Somebody is holding a docket with your initials on it.
      answer: That is not... It was a single... I decline to answer. Who has seen it?
      why: $suspect has made one mistake in thirty years, and has been paying for it monthly.
    - text: $owner does an imitation of $suspect at parties
      ask: Have you seen $owner's imitation of you?
      answer: I am not invited to the parties. I understand that it is very like.
      why: $suspect had heard it through a door, and had stood there until the laughing stopped.
  excuses:
    - says: I wish to withdraw my previous statement. I keep an unlicensed kettle.
      shows: Behind it is a second kettle, still warm, with its inspection sticker forged.
    - says: Certain romances have been confiscated. Somebody has to establish how they end.
      shows: Inside is The Purser's Passion, with corrections in red.
    - says: I lost count. It has never happened before. I went away to be sure that I still could.
      shows: Every rivet near it has been ticked in chalk, twice. The totals agree, and are underlined.
    - says: I have defaced Commission property. I wished to know what people see in it.
      shows: Low on the wall, very small and level, is written "O. Pell was present."
    - says: Leak-testing fluid was drawn from stores. It was not used to test for leaks.
      shows: A loop of wire lies in a soapy dish. One bubble is still sitting on the floor.
  waylaid: I was inspecting the queue from within. It is satisfactory.
  voice:
    admit.only_looked: ["It was an inspection. It was unannounced, even to me.", "No article was handled."]
    admit.deed:
      - I find against myself. A receipt will follow.
      - The charge is correct. You have omitted two lesser ones.
    past.unseen: ["I did not observe {subject} at {when}.", "For {when}, the return on {subject} is nil."]

yeva:
  motives:
    - text: $suspect needs a new knee, and cannot pay for it
      ask: A new knee costs a year of your pay.
      answer: Fourteen months, dear. I've done the sum in pencil, in case it comes down.
      why: It would have bought most of a knee. $suspect had been going to do without the rest.
    - text: $suspect had charge of $thing before $owner did
      ask: You used to look after $thing, until it was given to $owner.
      answer: They thought that it was getting too much for me. I don't dwell on it. Three years in March.
      why: $suspect had only wanted it on the shelf again, for an evening, where it used to go.
    - text: $suspect's grandson is in trouble again
      ask: Your grandson has written for money again.
      answer: He's a good boy. He's such a good boy. It's only that people keep leaving things in his locker.
      why: It was for the grandson's bail. He has not written to ask how she is.
    - text: $suspect has told her sister that she is rich, and the sister is coming
      ask: Your sister is coming to stay. She thinks that you run the station.
      answer: I never said run, dear. I may have said that I had staff. She married a dentist, you don't know what it's like.
      why: $suspect needed to be rich for one weekend, and had already hired the butler.
  excuses:
    - says: I'm learning to dance, dear. The knee's not as bad as I let on.
      shows: Footprints have been chalked on the floor beside it, numbered one to eight.
    - says: I had a real orange, and I wasn't going to share it.
      shows: You smell it before you find it. The peel has come off in one piece.
    - says: Oh, he's such a lovely man, he keeps bees, and he writes every ship! He thinks I'm forty.
      shows: A reply has been started on lilac paper. The age has been rubbed out until there is a hole.
    - says: It was my teeth, dear. I sneezed, and they got such a long way.
      shows: Something has been fished from under it with a cane. There is a bite out of the fluff.
    - says: Don't be cross. I'd got a sum wrong, in ink, and I was so frightened that I ate the page.
      shows: One corner of a ledger sheet is left, nibbled, next to a mug of water.
  waylaid: I've never seen one close to, that's all. Give me your arm.
  voice:
    admit.only_looked: ["I only went in to rest the knee.", "I forgot what I'd gone in for, dear, so I came out."]
    admit.deed:
      - Yes, dear. Will I need a cardigan, where I'm going?
      - It was me. Aren't you clever? Your mother must be proud.
    past.unseen: ["I didn't see {subject}, dear, and I do look up.", "Around {when}? No, dear, not a glimpse."]

bram:
  motives:
    - text: $suspect has taken to paying in large notes
      ask: You've been paying in large notes.
      answer: An aunt died! It's brilliant! No, it's sad. It's mainly sad.
      why: The large notes were the first half of the fee. There was no aunt.
    - text: $suspect bet the whole bar that he could walk off with $thing
      ask: You bet the whole bar that you could walk off with $thing.
      answer: That was talk! I bet I could eat a glove, as well, and did I? Half.
      why: $suspect had won the bet, and had only then seen the difficulty about collecting.
    - text: $suspect has put his wages into a moon, and is being asked for more
      ask: I hear that you've bought shares in a moon.
      answer: Ground floor, mate! One more payment and they tell me which moon! Do you want in?
      why: $suspect was going to pay $owner back double, as soon as the moon came good.
    - text: $suspect was telling people about the theft before it happened
      ask: You were spreading word of this theft yesterday.
      answer: Was I? And it's come true? That's never happened! Mate, have I got a gift?
      why: $suspect had told so many people that it had been stolen that there seemed only one way out.
  excuses:
    - says: All right, all right, I'm no good at this! I was after a smoke. I told my mum I'd stopped!
      shows: A row of cigarette ends stands behind it. On each is written LAST.
    - says: Don't laugh! I'm making sleeves. I get cold!
      shows: Inside are two sleeves, of different lengths, and a bloodied needle.
    - says: You know the ghost? That everyone's on about? Mate. Mate. It's me!
      shows: Out come a length of chain and a pillowcase, with three goes at the eyeholes.
    - says: Somebody told me a secret, a proper one, and I could feel it coming up! I had to go and tell a mop!
      shows: A mop leans against it. Somebody has drawn it a face, and the face is amazed.
    - says: I saw the barge crew coming, and they call me Gob. I just didn't fancy it, that's all.
      shows: A docket has been dropped behind it, headed "Things to say back". The rest is blank.
  waylaid: I panicked! Is it obvious? I've only packed a sandwich!
  voice:
    admit.only_looked:
      - I was only having a look, everybody has a look!
      - In, out, touched nothing! You know me, I never lift anything!
    admit.deed: ["It was me! Does everyone know? Can I tell them?", "I did it! Oh, that's better. That was killing me!"]
    past.unseen: ["Around {when}? No! What did I miss?", "Never saw {subject}! Is that a clue? Am I a clue?"]

ulla:
  motives:
    - text: $suspect and $owner have not spoken since the concert
      ask: You and $owner haven't spoken since the concert.
      answer: A REMARK WAS MADE ABOUT MY SINGING. I CAN WAIT.
      why: $suspect never wanted it. $suspect wanted $owner to come and ask for it back.
    - text: $suspect is being docked for a dropped crate
      ask: They're docking your pay for that crate.
      answer: IT WAS NOT DROPPED. IT WAS LOWERED SUDDENLY.
      why: At the rate that she was being docked, $suspect would have been clear at ninety.
    - text: $suspect is going deaf, and the operation is dear
      ask: There's an operation for your ears, if you could pay.
      answer: SAY IT AGAIN FACING ME. OH. YES. THERE IS.
      why: Last month $suspect noticed that she could no longer hear the crane.
    - text: $suspect's strike fund is empty
      ask: You've called a strike, and there's nothing in the fund.
      answer: THAT IS A SECRET BALLOT. HOW DOES EVERYBODY KNOW?
      why: There were twelve families to see through the strike. $suspect would do it again, and says so, audibly.
  excuses:
    - says: ALL RIGHT. I GO SOMEWHERE QUIET AND PRACTISE WHISPERING.
      shows: 'A card is propped behind it: "Lesson 1. Breathe out less."'
    - says: I HAD A LETTER FROM HOME. IF I READ IT NEAR PEOPLE, THEY HEAR.
      shows: An envelope has slipped down behind it, with six stamps on it from a long way off.
    - says: I AM AFRAID OF HEIGHTS. SOMETIMES I HAVE TO GO AND HOLD THE FLOOR.
      shows: Two handprints in cable grease are on the deck beside it, with the fingers spread.
    - says: MY NIECE WON'T SLEEP UNLESS I SING. I SEND IT ON TAPE.
      shows: A pocket recorder has been left there. Its needle is bent against the stop.
    - says: SOMEBODY GAVE ME A SHELL. THEY SAY THERE'S A SEA IN IT. I KEEP TRYING.
      shows: A pink seashell is inside, bedded in an old glove. You can hear it perfectly.
  waylaid: I WAS SLIPPING AWAY QUIETLY. WHO TOLD YOU?
  voice:
    admit.only_looked: ["I WAS IN AND OUT. NOBODY HEARD ME.", "I LOOKED. I LEFT."]
    admit.deed: ["IT WAS ME. DON'T SPREAD IT ABOUT.", "I TOOK IT. WHY HAS EVERYONE TURNED ROUND?"]
    past.unseen: ["NO SIGN OF THEM.", "NOT AT {when}. MY EYES ARE FINE."]

oba:
  motives:
    - text: $suspect feeds half the station on credit
      ask: Half the station eats on your credit. You can't afford it.
      answer: And so? They should be thin, for my bookkeeping?
      why: It would have bought noodles until spring. $suspect asks who is going to feed them now.
    - text: $owner has said in public that $suspect's broth is from a packet
      ask: $owner says that your broth comes out of a packet.
      answer: Since my grandmother, that pot has been on! I forgive. I only give less egg.
      why: '"A packet," says $suspect, and will say nothing else.'
    - text: $suspect's stove has been condemned
      ask: Your stove has been condemned, and a new one costs.
      answer: One small explosion! She is old, she has feelings. You never had a bad day?
      why: If the stove went out, so did the pot, and $suspect had promised a dying woman that it never would.
    - text: $suspect's son wants a restaurant of his own
      ask: Your son needs money to open a restaurant.
      answer: With chairs! With a cloth on the table! Ai, you should see him slice, it is like rain, I could weep.
      why: The son knew nothing about it. He had been going to put $suspect's name over the door.
  excuses:
    - says: So, I confess. I am growing a tomato. One. It has to be turned.
      shows: Behind it, under a borrowed lamp, is one tomato.
    - says: Ai. I sneak off and I eat a sandwich. From the machine. I like them.
      shows: At the bottom are some grey crusts, cut very exactly into triangles.
    - says: There is one who is hungry, and too proud. So I lose a dinner, where he will find it.
      shows: A covered bowl is waiting there, with an extra egg.
    - says: Since my cold, I taste nothing. Nothing! I go and test, and I hope.
      shows: Someone has left a lemon, a chilli and a piece of soap, each with one bite gone.
    - says: A grandchild! So fat, such cheeks! It is not announced, so I must go off to kiss the picture.
      shows: A snapshot of a furious baby is lying there, limp with kissing.
  waylaid: They have no cook on that ship, I worried. Enough, I stay.
  voice:
    admit.only_looked:
      - I went to collect a bowl. There is always a bowl.
      - With these hands I took nothing. Smell! Only onion.
    admit.deed:
      - Yes, it was Oba. Now sit, you look terrible.
      - I took it, shame on me. Somebody must stir, while I am gone.
    past.unseen: ["No, no. Around {when}, I did not see.", "This one I did not see. I would have fed them."]

faal:
  motives:
    - text: $suspect has been buying the clinic's stock out of his own pay
      ask: You've been stocking the clinic out of your own pay.
      answer: It was that or prescribe encouragement. Next.
      why: It would have come to three months of dressings. $suspect had already sent the order.
    - text: $suspect is being sued from two systems away
      ask: There's a lawsuit following you about, Doctor.
      answer: It was the correct leg. It was the wrong patient.
      why: The lawyers had offered to settle, and $suspect had not slept enough to think of anything better.
    - text: $suspect cannot leave until he pays for a replacement
      ask: Your contract says that you must pay for your own relief.
      answer: No day off in four years. Is there a question, or are you just pressing where it hurts?
      why: $suspect had reasoned that, whether it worked or not, somebody would have to send another doctor.
    - text: $suspect has a patient who will die without a passage out
      ask: You have a patient who needs a real hospital.
      answer: Five applications. Five refusals. Get out of my light.
      why: $suspect offers no defence. He has left the patient's notes on top, where they will be seen.
  excuses:
    - says: I was asleep. I recommend it.
      shows: A folded white coat lies beside it, with the dent of a head in it.
    - says: Nausea, fever. Mine. If that gets about, there is no doctor.
      shows: Somebody has been ill beside it, and has cleaned up to a surgical standard.
    - says: Patient asked me something. I said "Hm", and went to look it up.
      shows: The Family Doctor, with pictures, is wedged behind it. It falls open at Rashes.
    - says: Due for an injection. Dislike needles. Had to creep up on myself.
      shows: You find an empty ampoule, four unused swabs, and the stick of a lollipop.
    - says: I lost one. There is a letter to write, and I can't do it with people coughing at me.
      shows: Several sheets are crumpled in it. None gets further than "Dear Mrs Anand, He was".
  waylaid: A moment's delirium. It has passed. Next.
  voice:
    admit.only_looked: ["I looked in. It is most of what I do.", "Visual examination only."]
    admit.deed: ["Confirmed. No second opinion needed.", "Yes. Self-inflicted."]
    past.unseen: ["Did not present.", "{when}? Didn't see {subject}. Next."]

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
    - text: $suspect's crew have not been paid for three trips
      ask: Your crew haven't been paid, and they're muttering.
      answer: My crew are my affair. Mind your own deck, you jumped-up ticket clipper.
      why: The mate had begun sitting in $suspect's chair, to get the feel of it.
    - text: $owner once called the Marigold a dustbin
      ask: I'm told that $owner called your ship a dustbin.
      answer: In her hearing. She wouldn't start for two days.
      why: $suspect was going to put it out of the airlock, a long way from anywhere, and sound the horn.
  excuses:
    - says: Struck my colours, then. I get sick when the deck keeps still. I go and rock.
      shows: The floor beside it is worn in two patches, the size of slippers.
    - says: My master's ticket has lapsed. I'm cramming, like a blasted cadet.
      shows: The docking tables are pinned up behind it. The same line is wrong in three inks.
    - says: Sighted the chandler, with his bill. Ran for cover and lay doggo.
      shows: A final demand has been folded into a very seaworthy boat, and left on top.
    - says: Ever tried to get a name off your arm? He's married now, the swab.
      shows: A pumice stone and a pen lie there, with trial sketches for turning OSCAR into a whale.
    - says: Got lost. I can find a rock in the dark across half a system, and your damned corridors all look alike.
      shows: A chart of the station has been drawn on it in grease pencil, upside down.
  waylaid: It's my ship, you know. But I suppose she can wait for me.
  voice:
    admit.only_looked: ["Put in, took on nothing, put out again.", "I left at the same weight I came."]
    admit.deed: ["Call it salvage. Yes.", "I took it, and the crew knew nothing. Log that."]
    past.unseen: ["Nothing in sight at {when}.", "Never sighted {subject}. Not on my watch."]

ezra:
  motives:
    - text: $suspect says that he won $thing at dice, and was never paid
      ask: I hear that you claim to have won $thing at dice.
      answer: Fair and square, from a man who didn't own it and was later eaten. It's a long story. Sit down.
      why: There really was a dice game. It is the only one of $suspect's stories that has ever checked out.
    - text: $suspect's flask has been empty for a week
      ask: That flask has been empty for a week.
      answer: I've been drier. A month on the Tessaly run, with a cargo of salt.
      why: $suspect had worked it out at four hundred refills, and thought that this would see him out.
    - text: $suspect's old ship is to be sold for scrap
      ask: They're breaking up your old ship, unless somebody bids.
      answer: So they tell me. I've no story about that.
      why: $suspect did not expect to fly her. He had thought that he might sit in her.
    - text: $owner has called $suspect a liar, in company
      ask: $owner says that you never ran a blockade in your life.
      answer: Two blockades! I once had the spoons off an admiral's table, and him eating soup at the time!
      why: $suspect had wanted one story with a living witness.
  excuses:
    - says: No, I tell a lie. I go and fly her, in my head. The old approach. You need room for the arms.
      shows: Dials have been chalked on the wall above it, worn where a thumb would go.
    - says: I'll come clean, as the man said at Tessaly. I'd lost a ring that I'm not meant to have kept.
      shows: Somebody has been sweeping under it with their fingers. They missed the ring.
    - says: Truth is, I didn't know where I was, or what year. It came back. Don't tell the doctor.
      shows: 'A worn card has fallen behind it: "You are Ezra Mott. This is Sova. You have landed."'
    - says: Now, a man who can read the eye chart gets his licence back. And a man who has a copy needn't read it.
      shows: An eye chart is rolled up there. The bottom line has been set to music.
    - says: We swore that the last one left would drink to the squadron. Well, I've had a letter, and it's me.
      shows: Seven bottle caps stand in a row on top. Six are still full.
  waylaid: I only wanted to hear the engines start. Another time.
  voice:
    admit.only_looked: ["Only a fly-past, you understand.", "I circled once, and never put the wheels down."]
    admit.deed:
      - It's a fair cop. I was once fairly copped off Tessaly, as it happens.
      - I took it. You'll tell it properly, won't you?
    past.unseen:
      - Not around {when}, no. And I once spotted a glove from orbit.
      - I didn't see {subject}. I saw a man very like, but that was in the war.

dunn:
  motives:
    - text: $suspect is saving to buy herself out of the patrol
      ask: You're saving to buy yourself out of the patrol.
      answer: Six more years. It's eleven miles a shift. I've done that sum as well.
      why: It would have bought $suspect a job with a chair.
    - text: $suspect was seen trying $owner's door last week
      ask: You were seen trying $owner's door last week.
      answer: I try all the doors. It's the job. I lean on some longer than others.
      why: Last week had been the rehearsal. $suspect had chosen that door because it was the nearest.
    - text: $suspect has to check on $thing every night, at $owner's request
      ask: $owner has you walk over and check on $thing every night.
      answer: Right at the end of my beat, too. It's always there. Well, it was. I suppose I needn't go, now.
      why: $suspect had worked out that, if it were gone, nobody could ask her to go and look at it.
    - text: $suspect has lost her sidearm, and must pay for it
      ask: Where is your sidearm, Corporal?
      answer: I put it down somewhere. It's heavy. Oh, they'll have my stripes, won't they? What'll I do?
      why: Kit inspection was on Monday. The sidearm has since turned up, under $suspect's cushion.
  excuses:
    - says: Oh, all right. I take my boots off. It's a sacking matter, on shift.
      shows: Behind it is a basin of mustard and water, still faintly warm.
    - says: I heard a disturbance, so I went the other way. I always do. I'm not brave.
      shows: A patrol whistle has been dropped in it, with the pea taken out.
    - says: They've issued us with step counters. Mine goes round without me.
      shows: A step counter is tied to a clockwork duck, which has fallen over behind it.
    - says: There's a little lad I'm meant to arrest. I go ahead and leave word when I'm coming.
      shows: 'Chalked on the side is: "Hop it, Mickey. And wear a vest. A Friend."'
    - says: I bought some shoes. Red ones, with a strap. I can't get them on, I just visit.
      shows: Deep in tissue paper is a pair of red shoes. The soles have never touched a floor.
  waylaid: I came all this way, as well. Now I've to walk back.
  voice:
    admit.only_looked:
      - I was proceeding. I proceeded in, and I proceeded out.
      - I was hoping that there'd be a seat.
    admit.deed: ["Yes. Is it far, the cell?", "It was me. Do I have to caution myself, or will you?"]
    past.unseen: ["Didn't see {subject}. I'd have had to turn round.", "Not around {when}. Sorry."]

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
    - text: $suspect wants to join a gang that sets a test
      ask: What do the Duct Rats make you do, to get in?
      answer: Dunno. Never heard of them. And it's Vent Rats, Duct Rats are babies.
      why: The gang had only asked for a teaspoon. $suspect had wanted to make an impression.
    - text: $owner has never once tipped $suspect
      ask: Two years of errands for $owner, and never a tip.
      answer: I got a "mind how you go" once. Can't eat that, can I? You're no better, long coat.
      why: $suspect had kept a tally on the satchel strap, and had run out of strap.
  excuses:
    - says: Ugh. Fine. I read the post. Only the good ones.
      shows: A glue pot is stashed there, with three envelopes drying flat.
    - says: Trying on a coat, wasn't I. It's not theirs till I deliver it.
      shows: A very good coat is folded beside it, with somebody else's address on it.
    - says: It said FRAGILE and I did a trick with it. Don't tell. Please don't, I've got nowhere else to go.
      shows: A china shepherdess lies inside, stuck together with gum. Her head is on backwards.
    - says: It's not even my rabbit. I'm minding him. I just go and check he's not scared.
      shows: A bald toy rabbit has been put to bed in it. FENN is stitched on one foot.
    - says: You have to be five foot for a pilot. Hanging off stuff stretches you. It's science, shut up.
      shows: A pipe above it has been rubbed bright. The dated marks on the wall are all the same height.
  waylaid: I was delivering a bag. To me. Later. Fine.
  voice:
    admit.only_looked: ["I was in there like a second. Less.", "Didn't touch anything. It's all old people's stuff."]
    admit.deed:
      - Yeah, whatever. Is there a reward, if I say where it is?
      - It was me. They don't put kids in prison, do they? Do they?
    past.unseen: ["Nah. Not then.", "Didn't see {subject}. Wasn't looking, was I."]

quill:
  motives:
    - text: $suspect says that the station owes him compensation
      ask: I hear that you think the station owes you compensation.
      answer: For three ships and a trunk. I have been entirely reasonable throughout.
      why: $suspect had deducted it from his claim, and had written to say so.
    - text: $suspect has lost his ticket, and cannot buy another
      ask: You can't afford another ticket, can you?
      answer: I do not require another. I require the first one to be honoured.
      why: $suspect had merely wished to leave. He feels that this has been lost sight of.
    - text: $suspect has been asking which crimes get a person deported
      ask: Why did you want to know what gets a person deported?
      answer: Idle curiosity. Is it by the next ship, as a rule? And is one escorted right to the seat?
      why: $suspect had hoped to be deported. The penalty, it turns out, is two years' residence.
    - text: $suspect blames $owner for his missing the last ship
      ask: You say that $owner made you miss your ship.
      answer: I was told "You've plenty of time." By a yokel. On a station of yokels, of whom you seem to be the latest.
      why: $suspect wanted $owner to learn what it is to look round and find that something has gone.
  excuses:
    - says: If you must know, I have been washing my only shirt.
      shows: A shirt front is hanging behind it, dripping, with no shirt attached.
    - says: I go and shout into a bag. I was advised to by a purser.
      shows: Inside is a stout paper bag, a little damp, marked COMPLAINTS.
    - says: Since the company does not answer my letters, you impertinent man, somebody has to.
      shows: You find a grovelling apology to Mr Quill, in Mr Quill's handwriting.
    - says: I have put up a shelf. It does not mean that I am staying.
      shows: Above it is a very small shelf, with a doily. It has been varnished twice.
    - says: People leave perfectly good food on their plates. I was disposing of it. Kindly stop looking at me.
      shows: A place has been laid on top, with a napkin, for half a cold dumpling.
  waylaid: I was within yards of leaving. Yards! This will go in my letter.
  voice:
    admit.only_looked:
      - I was looking for someone in authority.
      - I took it for a waiting room. Everything else here is.
    admit.deed:
      - I did, and I should like to complain about how easy it was.
      - Yes, you odious man. And you kept me waiting for that, too.
    past.unseen: ["I saw nothing of {subject}. I am not a porter.", "At {when}? Certainly not."]

cato:
  motives:
    - text: $owner's noise has kept $suspect awake for a year
      ask: $owner has kept you awake for a year, they say.
      answer: Mm. Hums. Comes down the vent. Same four notes.
      why: $suspect had thought that $owner might be too upset to hum.
    - text: $suspect keeps applying for a cabin with a door
      ask: You keep applying for a cabin, and can't raise the deposit.
      answer: Mm. It's got a door. I go and look at it.
      why: It would have covered the deposit. $suspect hears that the cells have doors, and is bearing up.
    - text: $suspect needs a bribe to get off the night shift
      ask: The foreman wants paying to put you on days.
      answer: Wife's on days. We leave notes. She sounds nice.
      why: $suspect has been married for five years, and had hoped to be there for some of it.
    - text: $suspect slept through a shift, and is being charged for the cargo
      ask: A load of fish thawed while you slept. They want the price.
      answer: Mm. Best sleep I ever had. Nearly worth it.
      why: The bill for the fish was under $suspect's pillow, and it crackled.
  excuses:
    - says: Mm. Sleepwalk. Woke up there. Embarrassing.
      shows: It has been tucked in, with a blanket. Next to it is one sock.
    - says: Mm. Went to look for the other sock. Had a tip-off.
      shows: Everything near it has been turned over and put back. There is a list of places, all crossed off.
    - says: Miss the sun. Got a postcard of it. Hold a torch behind.
      shows: A postcard of a beach leans there, scorched in one corner, by a smear of sun cream.
    - says: Killed an alarm clock. Not mine. Had to get rid of the body.
      shows: Under it are some springs and a flattened bell. As you look, it gives one last ting.
    - says: Had the dream again. Where the hatch won't shut. Don't like people seeing me, after.
      shows: A mug of cocoa has been left beside it. Most of it was shaken out on the floor.
  waylaid: Mm. Heard it had bunks.
  voice:
    admit.only_looked: ["Might've been in there. Wasn't awake for it.", "Wrong door. Thought it was bed."]
    admit.deed: ["Mm. Yes. Can I lie down now?", "Was me. Been keeping me up."]
    past.unseen: ["Mm. Didn't see.", "Not at {when}. Eyes were open, too."]

mirren:
  motives:
    - text: $suspect believes that $owner has been at the beans
      ask: You've accused $owner of stealing beans.
      answer: Nine pods. I count them. I'm not saying I'd retaliate, I'm saying I count.
      why: $suspect had valued the beans, with interest, and it had come out to exactly that.
    - text: $suspect's grow lamps are to be cut off
      ask: They're cutting off your lamps next week.
      answer: Let them try. Who told you? Where were you when you heard?
      why: It would have kept the lamps on until the beans were in.
    - text: $owner gave $suspect second prize at the produce show
      ask: $owner judged the produce show, and you came second.
      answer: I was the only entry! Go on, smirk. I know where you get your salad.
      why: $suspect had meant to leave the blue rosette in its place, but could not bear to part with it.
    - text: $suspect is angry that nobody investigated the beans
      ask: You said that it would take a real theft to get an inspector here.
      answer: And here you are, aren't you? Six reports I put in. Never a knock.
      why: $suspect has prepared a full statement. The first thirty pages are about beans.
  excuses:
    - says: I've a second crop. Secret. Mushrooms. They don't know about each other.
      shows: Behind it is a tray of mushrooms, each one numbered.
    - says: Lying in wait for the bean thief, that's what. And now you know my methods.
      shows: A single bean lies temptingly beside it, on the end of a thread.
    - says: One of the seedlings didn't make it. I wasn't having the others watch the burial.
      shows: An egg cup of earth stands in its shadow, with a cross made of two matches.
    - says: Who sent you? All right. I ate one. My own bean. I'd already reported it stolen.
      shows: An empty pod has been stuffed right to the back, and wiped for fingerprints.
    - says: Hay fever. A gardener! They'd love that, wouldn't they? So I sneeze in private.
      shows: The side of it is freckled yellow with pollen. A clothes peg lies near, bent to fit a nose.
  waylaid: I was checking their luggage for beans. With my own luggage, yes.
  voice:
    admit.only_looked:
      - I was looking for pods. You'd be surprised where they turn up.
      - I was following a footprint. It turned out to be mine.
    admit.deed:
      - I took it. Now you know how it feels, all of you.
      - Yes, me. Who's going to do the watering? Not you.
    past.unseen:
      - Never saw {subject}. Why? What's been said about me?
      - Not around {when}. Keeping out of my sight, more like.

anyone:
  motives:
    - text: $suspect owes $owner money
      ask: I hear that you owe $owner money.
      answer: Would I rob the one person who'll still lend to me?
      why: $suspect had meant to sell it and pay $owner back, and still thinks that this would have been fair.
    - text: $suspect was heard shouting at $owner yesterday
      ask: What were you and $owner shouting about?
      answer: It was stupid. I said things that I didn't mean, and I was going to say sorry.
      why: $suspect was angry for about as long as it took, and has been wretched ever since.
    - text: $suspect is about to be turned out for rent
      ask: You're three months behind with the rent.
      answer: I've got until the end of the week. Something will come up. It has to.
      why: Nothing else had come up.
    - text: $suspect has been asking when $owner goes out
      ask: Why have you been asking when $owner goes out?
      answer: So as to know when not to call. Is that a crime now?
      why: A stranger had offered $suspect a month's pay, and had made it sound like a small favour.
  excuses:
    - says: All right. I was meeting someone about another job. They never came.
      shows: A letter of reference has been screwed up and thrown behind it.
    - says: I had a bad tooth, and no money for the doctor. I saw to it myself.
      shows: A length of string is tied to it. On the other end is a tooth.
    - says: My trousers had split. I wasn't going to announce it.
      shows: A card of safety pins has been dropped there, with all but one gone.
    - says: It's my birthday, and nobody's remembered. I didn't want to make a thing of it.
      shows: On top is half a bun, with a burnt match standing in it.
    - says: I lost my temper, so I went and kicked something that wouldn't mind.
      shows: There is a fresh boot mark on the wall beside it, and a scuff where somebody hopped.
  waylaid: I only came to look at it. The bag? I like to carry a bag.
  voice:
    admit.only_looked: ["I only looked at it.", "Everything was in its place when I left."]
    admit.deed: ["There's no use denying it.", "I took it. I wish I hadn't."]
