# What anyone can hear, in either game.
facts:
  voss.robbed: {category: event, text: "{voss.short} knows who has been at his cabinet", unlisted: true}
  voss.crossed: {category: event, text: "{voss.short} is past pleasantries", unlisted: true}

dialogue:
  # The witness, and other ways to the truth
  - id: nim_greet_cross
    speaker: nim
    character: smuggler
    greeting: true
    repeat: true
    when: mood angry
    text: Twelve. Keep on, and it'll be fifteen.
  - id: nim_greet
    speaker: nim
    greeting: true
    repeat: true
    when: not mood angry
    text: Feet.
  - id: nim_saw
    speaker: nim
    when: kael_davan.seen_in_b7
    trust: none
    prerequisite: recognises kael_davan
    ask: Has anyone been through that door?
    text: The tall one off intake. Into B-7, on his toes, like that helps. You can have that one for nothing.
    knowledge_grant: [kael_davan.seen_in_b7, sighting kael_davan in corridor_b7]
  - id: nim_floor
    speaker: nim
    once: true
    ask: Does this floor ever get clean?
    text: Not if I'm careful. Twenty years I've made it last.
  - id: wick_greet
    speaker: wick
    greeting: true
    repeat: true
    text: Good afternoon, and thank you for choosing the only ship.
  - id: wick_berths
    speaker: wick
    tier: real
    trust: surface
    requires: kael_davan.seen_in_b7
    ask: Has {kael_davan.name} booked a passage?
    text: Two berths, one way. He asked whether the window opens. I think that it was a joke.
    knowledge_grant: kael_davan.two_berths
  - id: wick_checks
    speaker: wick
    once: true
    ask: How closely do you check papers?
    text: Coming in, with a lens. Going out, we feel that you're somebody else's problem.
    knowledge_grant: system.gate_checks
  - id: marsh_greet
    speaker: marsh
    greeting: true
    repeat: true
    text: If it's about a berth, I'm full. If it's about the slippers, I'm the captain.
  - id: marsh_fare
    speaker: marsh
    tier: real
    trust: surface
    requires: kael_davan.two_berths
    ask: How did {kael_davan.last} pay for his berths?
    text: In kind. Forty kilos, marked bolts. I didn't ask, and it didn't rattle.
    knowledge_grant: cargo.fare_in_kind
  - id: marsh_verge
    speaker: marsh
    once: true
    ask: What's it like on the Verge?
    text: Wind, goats, nobody asks your name. I give most people a year. The ones in love, two.
  - id: faal_greet
    speaker: faal
    greeting: true
    repeat: true
    text: Is it urgent, or has it been like that for years?
  - id: faal_notice
    speaker: faal
    tier: real
    trust: surface
    requires: hael.gave_notice
    ask: Why is {hael.short} not on next week's roster?
    text: She gave notice. Best orderly I've had. Never once let me take her blood, and I never once wondered aloud.
    probe:
      ask: Is one of your staff leaving?
      text: Everybody is leaving, if you take the long view. Next.
    knowledge_grant: hael.gave_notice knows_details
  - id: faal_notice_sure
    speaker: faal
    tier: secret
    trust: surface
    requires: hael.forged_papers
    once: true
    ask: You knew that her papers were false.
    text: I know that she is remarkably well for ninety. I put it down to the broth.
    probe:
      ask: Is there something odd about {hael.short}'s papers?
      text: I read charts. Papers are for people with time.
  - id: oba_greet
    speaker: oba
    greeting: true
    repeat: true
    text: Sit, sit. You're thin. It's a bad advertisement.
  - id: oba_leaving
    speaker: oba
    once: true
    prerequisite: hael.gave_notice
    ask: Is somebody leaving the clinic?
    text: The one in blue brought back all my bowls this morning. All of them. You don't do that for a holiday.
    knowledge_grant: hael.gave_notice
  - id: oba_lunch
    speaker: oba
    once: true
    character: detective
    ask: A bowl of whatever that is, please.
    text: There. No, with the sticks. No. Look, just drink it, I'll turn my back.
  - id: oba_second_bowl
    speaker: oba
    once: true
    prerequisite: kael_davan.two_bowls
    unless: kael_davan.knows_relationship_to_hael
    ask: Who gets {kael_davan.short}'s second bowl?
    text: Somebody who works late and likes vinegar. He carries it off towards the clinic like a lit candle.
  - id: oba_broth
    speaker: oba
    once: true
    ask: What's in the broth?
    text: Yesterday's broth. It goes back to my grandmother. There's a bit of her ladle in every bowl.
  - id: oba_hael
    speaker: oba
    once: true
    prerequisite: recognises hael
    ask: Do you know {hael.short}, from the clinic?
    text: >-
      {sera_venn}'s friend! Vinegar first, then salt. Nobody does that but Tessaly people. She's Tessaly, or I'm a
      fork.
    knowledge_grant:
      - {entity_ref: hael, attribute: birthplace, value: Tessaly, confidence: suspects}
      - sera_venn.knows_relationship_to_hael
  - id: ulla_greet
    speaker: ulla
    greeting: true
    repeat: true
    text: WHAT?
  - id: ulla_desk
    speaker: ulla
    once: true
    prerequisite: kael_davan.missing_from_post
    ask: Who's minding intake?
    text: NOBODY. HE'S EMPTIED HIS LOCKER, TOO. GAVE ME HIS SPARE MUG. I DON'T LIKE IT.
    knowledge_grant: kael_davan.cleared_locker
  - id: ezra_greet
    speaker: ezra
    greeting: true
    repeat: true
    text: Forty years I flew them. Now I watch other people do it wrong.
  - id: ezra_view
    speaker: ezra
    once: true
    when: in overlook
    ask: See much from up here?
    text: Everything, and can't hear a word. It's how I'd have liked my marriage.
  - id: ezra_ship
    speaker: ezra
    once: true
    prerequisite: event.outbound_on_time
    ask: Is the Marigold sound?
    text: >-
      Pulls to the left. But she leaves when she says, and she doesn't turn round for anyone. Not even the
      Commission.
  - id: dunn_greet
    speaker: dunn
    greeting: true
    repeat: true
    text: If it's a crime, could it be near a chair?
  - id: dunn_b7
    speaker: dunn
    once: true
    ask: Is there anywhere you don't patrol?
    text: B-7. Condemned. One door behind the bar, one behind the clinic, both alarmed, so I needn't be.
    knowledge_grant: [location.knows_restricted_area, location.mapped_corridor_b7]
  - id: bram_greet
    speaker: bram
    greeting: true
    repeat: true
    text: Have you heard? No, go on, have you? Only I haven't, and I'm getting desperate.
  - id: bram_work
    speaker: bram
    once: true
    ask: Shouldn't you be lifting something?
    text: I'm between crates. It's a skilled part of the job.
  - id: quill_greet
    speaker: quill
    greeting: true
    repeat: true
    text: I am not a resident. I should like that understood.
  - id: quill_why
    speaker: quill
    once: true
    when: not line q_knife
    ask: How long have you been waiting?
    text: Fifty-seven days. Three ships. Each time I had only stepped out for a moment.
    knowledge_grant: event.quill_stranded
  - id: fenn_greet
    speaker: fenn
    greeting: true
    repeat: true
    text: Can't stop. Well, I can. It's only marked urgent.
  - id: fenn_reads
    speaker: fenn
    once: true
    ask: Do you read what you carry?
    text: Only if it's sealed. The rest's never any good.
  - id: pell_greet
    speaker: pell
    greeting: true
    repeat: true
    text: Behind the line, please. There is a line. It has worn off.
  - id: pell_kettle
    speaker: pell
    once: true
    ask: Is that kettle regulation?
    text: It is test equipment. I am testing it.
  - id: pell_proves_it
    speaker: pell
    text: And since it has been called in question, I shall now test it, at length, facing the wall. Touch nothing.
  - id: gault_greet
    speaker: gault
    greeting: true
    repeat: true
    when:
      not: [line t_holding_gault, line v_dismisses_gault, line v_fetch_her, line v_get_it_back, line v_fetch_it, smuggler.observed_lying,
            detective.observed_lying]
    text: What.
  - id: gault_hat
    speaker: gault
    once: true
    unless: line g_pockets or line g_wants_the_folder or line g_has_you
    ask: Nice hat.
    text: Was a man's.
  - id: dace_greet
    speaker: dace
    greeting: true
    repeat: true
    when: not line t_hand_in_keys
    text: I shall just note the time. There. Yes?
  - id: lera_greet
    speaker: lera_sessik
    greeting: true
    repeat: true
    when: [not line g_breaks_the_bar, not line g_ends_it, not smuggler.observed_lying, not detective.observed_lying]
    text: What'll it be, love? I've brown or clear.
  - id: yeva_greet
    speaker: yeva
    character: smuggler
    greeting: true
    repeat: true
    text: "{smuggler.name}. Your sevens look like ones, and I think you know it."
  - id: hael_greet_b7
    speaker: hael
    greeting: true
    repeat: true
    when: [in corridor_b7 or in back_passage, not trusts smuggler real, not trusts detective real,
           not line g_takes_her or hael.freed, not line g_asks_her_hours or after snatch + 11]
    text: Please. You haven't seen me. I'm nobody, I make beds.
  - id: hael_greet
    speaker: hael
    greeting: true
    repeat: true
    when: [in clinic, line h_knows_jun or line h_greets_roake or trusts smuggler real or trusts detective real,
           not line g_asks_her_hours, not hael.warned]
    text: Mind the floor. It's just been done.
  - {id: g_asks_her_hours, speaker: gault, text: "Orderly. You on the ward at {snatch.spoken}? Stay on it."}
  - {id: hael_greet_uneasy, speaker: hael, greeting: true, repeat: true,
     when: [line g_asks_her_hours, before snatch + 11, not line g_takes_her, not line h_is_in_the_lamp_room, not line h_is_in_the_garden],
     text: "The man in the hat has been asking my hours. He isn't ill. What's happened?"}
  - {id: hael_greet_missed, speaker: hael, greeting: true, repeat: true, when: [line g_asks_her_hours, after snatch + 11, not line g_takes_her],
     text: "I keep looking round for that hat. Is it over?"}
  - {id: hael_greet_freed, speaker: hael, greeting: true, repeat: true, when: hael.freed,
     text: "I can nearly feel my hands. Don't be kind, I haven't time to cry."}
  - {id: hael_greet_warned, speaker: hael, greeting: true, repeat: true, when: [hael.warned, before sailing - 55, not line g_asks_her_hours],
     text: "Not till {sailing - 55}. Until then I make beds, and you don't know me."}
  - id: k_greet_b7
    speaker: kael_davan
    greeting: true
    repeat: true
    when: in corridor_b7
    text: I know. I know how it looks.
  - id: cato_greet
    speaker: cato
    greeting: true
    repeat: true
    text: It's the middle of the night, for me. Have you seen a sock?
  - id: mirren_greet
    speaker: mirren
    greeting: true
    repeat: true
    text: I've counted those beans. Just so you know.

  # Greetings that follow from what they believe of the player. One is drawn from all that fit, so each rules out the rest.
  - {id: v_greet_arrested, speaker: voss, greeting: true, repeat: true, when: [line t_arrests, not voss.lien or line w_has_lifted_it],
     text: "You swore very clearly, I am told. I shall have leisure to think about you."}
  - {id: v_greet_let_off, speaker: voss, greeting: true, repeat: true, when: [line t_unsworn, not voss.lien or line w_has_lifted_it],
     text: "I have been apologised to. I am not expecting it from you."}
  - {id: v_greet_accused, speaker: voss, greeting: true, repeat: true,
     when: [line t_stay_put, not voss.armed, not line t_arrests, not line t_unsworn, not voss.lien or line w_has_lifted_it],
     text: "I am under inquiry, and I know whom to thank. Have you come to look?"}
  - {id: v_greet_beaten, speaker: voss, greeting: true, repeat: true, when: [line w_has_lifted_it, not line t_stay_put],
     text: "It is stamped. We have no further business today. There will be other days."}
  - {id: v_greet_robbed, speaker: voss, greeting: true, repeat: true,
     when: [voss.robbed, not line t_stay_put, not voss.lien, not line v_off_to_burn or done voss_burns_things or after orders - 5],
     text: "You have been in my cabinet. Do keep your hands where I can count them."}
  - {id: v_greet_crossed, speaker: voss, greeting: true, repeat: true,
     when: [voss.crossed, not voss.robbed, not line t_stay_put, not voss.lien, not line v_off_to_burn or done voss_burns_things or after orders - 5],
     text: "You again. I had your page open already."}
  - {id: t_greet_witness, speaker: torek_lintar, greeting: true, repeat: true,
     when: [voss.exposed, not voss.armed, after oath, before orders, not line t_sworn],
     text: "My witness. One: the magistrate is on the wire. Two: he rings off at {orders}. Three: do not sit down."}
  - {id: t_greet_case, speaker: torek_lintar, greeting: true, repeat: true,
     when: [voss.exposed, not voss.armed, before oath, playing smuggler or event.last_answer],
     text: "My witness. You are wanted at my desk from {oath}. Kindly remain alive."}
  - {id: t_greet_sworn, speaker: torek_lintar, greeting: true, repeat: true, when: [line t_sworn, playing smuggler or event.last_answer],
     text: "It is sworn, and he is mine. I have been humming. Had you not somewhere to run to?"}
  - {id: t_greet_unsworn, speaker: torek_lintar, greeting: true, repeat: true, when: [line t_unsworn, playing smuggler or event.last_answer],
     text: "I held that line for as long as he would let me. I have no points to make."}
  - {id: t_greet_runner_doubted, character: smuggler, speaker: torek_lintar, greeting: true, repeat: true,
     when: [not voss.exposed, smuggler.observed_lying or smuggler.caught_with_goods or blames smuggler for spool or blames smuggler for page],
     text: "{smuggler.last}. You have a file now. Whatever you are about to say, I shall have it checked."}
  - {id: t_greet_roake_doubted, character: detective, speaker: torek_lintar, greeting: true, repeat: true,
     when: [not voss.exposed, event.last_answer, detective.found_lying or line t_comes_back],
     text: "{detective}. I used to take your word. It saved so much time."}
  - {id: g_greet_held, speaker: gault, greeting: true, repeat: true, when: line t_holding_gault,
     text: "Arrested. Never put it there. Somebody did."}
  - {id: g_greet_hired, speaker: gault, greeting: true, repeat: true, when: gault_is_hired, text: "Boss."}
  - {id: g_greet_sacked, speaker: gault, greeting: true, repeat: true,
     when: [line v_dismisses_gault, not line t_holding_gault, not gault_is_hired], text: "Don't work for him now. Don't work. Go away."}
  - {id: g_greet_hunting, speaker: gault, greeting: true, repeat: true, when: [line v_fetch_her, not line g_takes_her, not gault.lost_her],
     text: "Busy. Got an orderly to fetch. Your doing, boss says."}
  - {id: g_greet_sore, speaker: gault, greeting: true, repeat: true, text: "You. Been trouble all day. Keep your hands out where I can pick one.",
     when: [gault.lost_her or line g_takes_her or line v_get_it_back or line v_fetch_it or smuggler.observed_lying or detective.observed_lying,
            not line v_fetch_her or gault.lost_her or line g_takes_her,
            not line g_takes_her or line g_lets_her_go or line v_fetch_it or after orders,
            not gault_is_out]}
  - {id: l_greet_ruined, speaker: lera_sessik, greeting: true, repeat: true, when: line g_breaks_the_bar,
     text: "I'd offer you a drink, only I've nothing to put it in. You saw to that."}
  - {id: l_greet_left, character: smuggler, speaker: lera_sessik, greeting: true, repeat: true, when: [line g_ends_it, not line g_breaks_the_bar],
     text: "I've poured his milk, love, out of habit. Who'd say such a thing about me?"}
  - {id: l_greet_lied_to, speaker: lera_sessik, greeting: true, repeat: true,
     when: [smuggler.observed_lying or detective.observed_lying, not line g_ends_it, not line g_breaks_the_bar],
     text: "You told me a story, and it wasn't so. I don't mind a secret, love, but I do like it to be true."}
  - {id: d_greet_wronged, character: detective, speaker: dace, greeting: true, repeat: true, when: line t_hand_in_keys,
     text: "I have been told to touch nothing, Inspector. I am still allowed to note the time."}

  # What they think of each other
  - id: k_on_voss
    speaker: kael_davan
    about: voss
    text: Lovely manners. So has a trapdoor.
  - id: s_on_voss
    speaker: sera_venn
    about: voss
    text: I do his locks. I do them very quickly, and then I wash.
  - id: k_on_lera
    speaker: kael_davan
    about: lera_sessik
    text: Heart of gold, mouth like a cargo door. Tell her nothing you'd mind hearing again.
  - id: s_on_kael
    speaker: sera_venn
    about: kael_davan
    when: not line s_confesses
    text: Oh, he's a lamb. He carried my bench up four decks and then apologised to it.
  - id: s_on_dace
    speaker: sera_venn
    about: dace
    text: He's very keen. He'll have my job one day, and he's measured it.
  - id: l_on_kael
    speaker: lera_sessik
    about: kael_davan
    text: One drink, makes it last, home by nine. Three years he's had somewhere better to be, and never said where.
  - id: l_on_voss
    speaker: lera_sessik
    about: voss
    text: Mr {voss.last} is a valued customer who has never come in.
  - id: l_on_sera
    speaker: lera_sessik
    about: sera_venn
    text: She'd give you the coat off her back, love. Then she'd give someone else yours.
  - id: v_on_kael
    speaker: voss
    about: kael_davan
    text: A reliable man. I have gone to some trouble to make him so.
  - id: t_on_sera
    speaker: torek_lintar
    about: sera_venn
    text: "One: competent. Two: talks. I have never found a way to have the first without the second."
  - id: d_on_sera
    speaker: dace
    about: sera_venn
    text: A gifted colleague. She has been late eleven times, which I mention only in admiration.
  - id: pell_on_kael
    speaker: pell
    about: kael_davan
    text: The only man on this dock who can rule a straight line.
  - id: g_on_voss
    speaker: gault
    about: voss
    text: Pays Fridays.
  - id: hael_on_kael
    speaker: hael
    about: kael_davan
    text: If you have a question about him, ask him. Gently, if you can.
  - id: oba_on_kael
    speaker: oba
    about: kael_davan
    text: A good eater, until this month. Now he stirs it and looks at the clock.
  - id: bram_on_kael
    speaker: bram
    about: kael_davan
    text: Secretly rich, I reckon. Or secretly ill. He's secretly something.
  - id: k_on_gault
    speaker: kael_davan
    about: gault
    text: He's been very good about the hat. The man it came off wasn't.
  - id: s_on_torek
    speaker: sera_venn
    about: torek_lintar
    text: He's not unkind. He just likes it to have been applied for.
  - id: l_on_torek
    speaker: lera_sessik
    about: torek_lintar
    text: One half of mild, every New Year. Asks for a receipt.
  - id: t_on_dace
    speaker: torek_lintar
    about: dace
    text: He brings me things. So did my cat.
  - id: t_on_voss
    speaker: torek_lintar
    about: voss
    text: His returns are perfect. I have always found that very suspicious, and have been unable to say why.
  - id: nim_on_voss
    speaker: nim
    about: voss
    text: Ten a time, and he counts it out like teeth.
  - id: y_on_sera
    speaker: yeva
    about: sera_venn
    text: She oiled my stick. I'd not known that it squeaked. I thought it was me.
  - id: oba_on_sera
    speaker: oba
    about: sera_venn
    text: Three weeks she's been buying for two. Says that the new one forgets to eat.
  - id: faal_on_hael
    speaker: faal
    about: hael
    text: Warm hands, no small talk. I would trade two surgeons for her.

  # Volunteered
  - id: s_praises_kael
    speaker: sera_venn
    character: detective
    discloses: kael_davan.good_record
    when: [line s_introduces or line s_picture, not line s_not_here, not line s_confesses]
    text: Six years {kael_davan}'s been on intake, and never one bad tally. I can't go six minutes.
  - id: s_worries
    speaker: sera_venn
    once: true
    character: detective
    discloses: kael_davan.not_sleeping
    location_privacy: private
    when: [line s_claim, not line s_not_here, not line s_confesses]
    text: I do worry about {kael_davan}. He's not sleeping. You won't go at him, will you? He goes all jokey.
  - id: s_shop_talk
    speaker: sera_venn
    once: true
    character: detective
    discloses: system.knows_security_gaps
    when: [line s_claim, not line s_not_here, not line s_confesses, not in overlook]
    text: People think a code makes a door forget you. It only stops it shouting. The log's still there. Anyway.
  - id: s_on_the_list
    speaker: sera_venn
    character: detective
    discloses: dace.wants_her_job
    location_privacy: private
    when: [after slip, not line s_not_here or line s_the_tea]
    text: "{dace} keeps a list of my mistakes. I found it. I corrected the spelling, so that's on it now."
  - id: d_announces
    speaker: dace
    character: detective
    discloses: dace.plans_audit
    when: [before audit, not event.log_pulled, not line d_audit, not line d_go_ahead, not line t_hand_in_keys]
    text: For the record, I am auditing the B-7 door log at {audit.spoken}. Somebody should.
  - id: l_nim
    speaker: lera_sessik
    discloses: nim.sells_news
    when: after shift + 14
    text: >-
      Mind what you do in front of {nim.short}, love, the old girl with the broom. Whatever she sees, she sells to Mr
      {voss.last}.
  - id: l_temper
    speaker: lera_sessik
    character: smuggler
    discloses: voss.in_a_temper
    when: after slip + 5
    text: Mr {voss.last} said please to {gault} this morning. Twice. I'd walk softly.
  - id: bram_sale
    speaker: bram
    discloses: event.station_for_sale
    mistaken: true
    when: after shift + 14
    text: They're selling the station, you know. Mining company. I had it from a man who was measuring something.
  - id: bram_lera
    speaker: bram
    discloses: lera_sessik.and_gault
    when: after shift + 14
    text: "{lera_sessik} and {gault}, eh? Nine years. She talks, he doesn't. Anything you tell her, he's had by teatime."
  - id: oba_bowls
    speaker: oba
    discloses: kael_davan.two_bowls
    when: not line oba_second_bowl
    text: "{kael_davan} from intake, every night, two bowls. Eats one. Where does the other go? It comes back washed."
  - id: ezra_quiet
    speaker: ezra
    discloses: poi.overlook_quiet
    location_privacy: private
    text: They all come up here to say it, whatever it is. It's easier with something to look at.
  - id: faal_filters
    speaker: faal
    discloses: event.clinic_short
    text: No lung filters since spring. Officially. Some turn up in crates of bearings, and I don't ask.
  - id: dunn_review
    speaker: dunn
    discloses: torek_lintar.under_review
    text: They'll shut our post if {torek_lintar} doesn't close something. He's started on the windows.
  - id: fenn_inspector
    speaker: fenn
    character: smuggler
    discloses: faction.knows_commission_presence
    text: There's a new Commission man. Long coat. He said thank you to a door.
  - id: mirren_beans
    speaker: mirren
    discloses: event.beans_stolen
    text: Somebody's had nine of my beans. Somebody with sore feet, from the prints.
  - id: bram_barge
    speaker: bram
    discloses: cargo.barge_in
    text: Barge is in. I'm giving it time to settle.
  - id: wick_on_time
    speaker: wick
    discloses: event.outbound_on_time
    text: The Marigold is on time. We apologise for any confusion this may cause.

  # Passed on
  - id: bram_passes_barge
    once: true
    speaker: bram
    gossips: cargo.barge_late
    text: Barge is late. Pirates, I heard. Well, I said it, and then I heard it.
  - id: dunn_passes_review
    once: true
    speaker: dunn
    gossips: torek_lintar.under_review
    text: They're sending a man to count us, {torek_lintar} says. If he counts feet, I'm for it.
  - id: quill_passes_his_woes
    speaker: quill
    gossips: event.quill_stranded
    text: Three ships I have missed. Three. I have written to the company.
  - id: dace_passes_audit
    speaker: dace
    gossips: dace.plans_audit
    when: [before audit, not event.log_pulled, not line t_hand_in_keys]
    text: I am auditing the B-7 door log at {audit.spoken}. I thought that you would want to know.
  - id: torek_passes_review
    speaker: torek_lintar
    gossips: torek_lintar.under_review
    text: "One: we are to be reviewed. Two: I am perfectly calm."
  - id: s_passes_record
    speaker: sera_venn
    gossips: kael_davan.good_record
    text: Six years on intake and never a bad tally. That's {kael_davan.name}. I tell everyone, I even tell him.
  - id: s_passes_knee
    speaker: sera_venn
    gossips: yeva.bad_knee
    text: Ask after the knee, I tell everyone. It's the only key to that office.
  - id: bram_passes_sale
    once: true
    speaker: bram
    gossips: event.station_for_sale
    text: Sold. The whole station. We're to be a mine, or else a hotel.
  - id: oba_passes_bowls
    once: true
    speaker: oba
    gossips: kael_davan.two_bowls
    text: Two bowls, that {kael_davan}, and a figure like a ladder. Somebody's eating well.
  - id: l_passes_slates
    once: true
    speaker: lera_sessik
    gossips: kael_davan.settling_up
    text: "{kael_davan}'s paid up, love. In full. I had to ask how the till did it."
  - id: ulla_passes_locker
    once: true
    speaker: ulla
    gossips: kael_davan.cleared_locker
    text: "{kael_davan.SHORT}'S EMPTIED HIS LOCKER. KEEP IT QUIET."
  - id: fenn_passes_news
    once: true
    gossips: faction.knows_commission_presence
    speaker: fenn
    text: There's a new inspector. I took him a letter, and he thanked me in writing.
  - id: quill_passes_news
    once: true
    gossips: event.outbound_on_time
    speaker: quill
    text: "{sailing.Oclock}, they say. On a proper station there would be a bell."
  - id: yeva_passes_news
    once: true
    gossips: cargo.barge_late
    speaker: yeva
    text: The barge is late, so it stays in pencil. Ink is for people who think they're right.
  - id: marsh_passes_news
    once: true
    gossips: event.outbound_on_time
    speaker: marsh
    text: We leave at {sailing.spoken}, and {sailing.spoken} means {sailing.spoken}. I once left a bishop.
  - id: ezra_passes_news
    once: true
    gossips: cargo.barge_late
    speaker: ezra
    text: Barge is late. In my day you docked by eye, and wrote to the widow yourself.
  - id: ulla_passes_news
    once: true
    gossips: event.outbound_on_time
    speaker: ulla
    text: MARIGOLD GOES AT {sailing.SPOKEN}. I SAID, AT {sailing.SPOKEN}.
  - id: s_passes_list
    speaker: sera_venn
    gossips: dace.wants_her_job
    text: "{dace} has a list of my mistakes, you know. It's in two volumes."
  - id: v_passes_short
    speaker: voss
    gossips: cargo.ring_short
    text: One crate, {gault}. I have been through it three times, and it is still one crate.
  - id: v_passes_drop
    speaker: voss
    gossips: location.knows_dead_drop
    text: The drop is now B-7. You need not remember that. You need only stand near it.
  - id: v_passes_question
    speaker: voss
    gossips: voss.wants_answer
    text: I have asked Ms {smuggler.last} where her friend was. I am curious to see what it costs her.
  - id: g_passes_temper
    speaker: gault
    once: true
    gossips: voss.in_a_temper
    text: He said please. Twice.
  - id: l_passes_inspector
    speaker: lera_sessik
    once: true
    gossips: faction.knows_commission_presence
    text: They've a new inspector, love. Lovely coat. It won't last.
  - id: k_passes_kettle
    speaker: kael_davan
    once: true
    gossips: pell.watches_clock
    text: Watch {pell}. Three, two, one, kettle. I could set the cranes by her.
  - id: oba_passes_nim
    speaker: oba
    once: true
    gossips: nim.sells_news
    text: Don't talk with {nim} behind you. She sweeps it up and sells it to {voss.short}.
  - id: dunn_passes_b7
    speaker: dunn
    once: true
    gossips: location.knows_restricted_area
    text: B-7's condemned, alarms and all. I wish they'd condemn the rest of my beat.
  - id: t_passes_gap
    speaker: torek_lintar
    once: true
    gossips: cargo.manifest_gap
    text: I am looking for crate 31. It is not in the soup. I merely mention it.
  - id: bram_passes_barge_in
    speaker: bram
    once: true
    gossips: cargo.barge_in
    text: That's the barge in. I'd got used to it as a rumour.
  - id: s_passes_sleep
    speaker: sera_venn
    once: true
    gossips: kael_davan.not_sleeping
    text: Bags under those eyes you could ship freight in. He's not sleeping, our {kael_davan}.

  # Small talk
  - id: chat_bram
    chatter: true
    speaker: bram
    text: I had a dream about this shift. Nothing happened in that, either.
  - id: chat_oba
    chatter: true
    speaker: oba
    text: Eat it while it's hot. Cold, it sets.
  - id: chat_lera
    chatter: true
    speaker: lera_sessik
    text: I'm not one to repeat things, so listen carefully.
  - id: chat_dunn
    chatter: true
    speaker: dunn
    text: It's the left one today. Yesterday it was both.
  - id: chat_wick
    chatter: true
    speaker: wick
    text: Your patience is important to us. We get through a great deal of it.
  - id: chat_dace
    chatter: true
    speaker: dace
    text: That's eleven minutes you were gone. I only noticed.
  - id: chat_pell
    chatter: true
    speaker: pell
    text: That is not where that goes.
  - id: chat_faal
    chatter: true
    speaker: faal
    text: Does it hurt when I do this? Then we have both learned something.

  # Told to their faces
  - id: l_told_b7
    speaker: lera_sessik
    told: kael_davan.seen_in_b7
    text: B-7? {kael_davan}? Oh, love, I wish you hadn't. You know what I'm like.
  - id: k_told_short
    speaker: kael_davan
    character: smuggler
    told: cargo.ring_short
    text: Is he? A whole crate. Well, they do wander. I think I might go and be nice to the sweeper.
  - id: t_told_signed
    speaker: torek_lintar
    character: detective
    told: kael_davan.signed_gap
    text: A signature is not a name, {detective}. Well, it is. Bring me more.

beats:
  - id: bram_has_news
    who: bram
    when: after meeting + 15
    until: after meeting + 35
    do:
      - chat ulla
  - id: marsh_goes_aboard
    who: marsh
    when: after last_word + 5
    do:
      - go 76,2
      - depart
  - {id: gault_asks_her_hours, who: gault, when: [line v_fetch_her, not event.barge_wants_searching or done gault_searches_the_barge],
     do: [message g_asks_her_hours to hael]}
  - {id: voss_knows_his_thief, who: voss, do: [learn voss.robbed],
     when: believes player took folder or believes player took dossier or blames player for folder or blames player for dossier
       or line v_saw_that or line v_finds_you_there or line v_at_my_cabinet or line v_why_folder}
  - {id: voss_is_past_pleasantries, who: voss, do: [learn voss.crossed],
     when: voss.robbed or line t_stay_put or voss.wants_hael or voss.has_a_thread or voss.lien or smuggler.found_lying
       or smuggler.observed_lying or detective.observed_lying}
