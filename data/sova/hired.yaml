# Voss has closed the player's account (account.yaml), or has a witness to be rid of. He sends three envelopes, and one of them buys
# a knife. Whoever has it follows the player, and strikes when he can see nobody else. A uniform will hold one man on a guess, briefly.
# To be held for good, he must have drawn the blade (stalling.yaml), or still have it where the player says.
facts:
  voss.hired_a_knife:
    category: secret
    about: [voss]
    text: "{voss.short} has paid somebody to use a knife"
    second_person: you have paid somebody to use a knife
  quill.hired: {category: secret, about: [quill], text: "{quill.short} has been paid to use a knife", second_person: you have been paid to use a knife,
                marks: hostile}
  ezra.hired: {category: secret, about: [ezra], text: "{ezra.short} has been paid to use a knife", second_person: you have been paid to use a knife,
               truth: "He had been paid to deliver a bill. The knife was with the passenger, for a berth."}
  bram.hired: {category: secret, about: [bram], text: "{bram.short} has been paid to use a knife", second_person: you have been paid to use a knife,
               truth: "He had been paid to take a measurement. The knife was with the passenger, for a berth."}
  knife.the_chair: {category: event, text: "there is a chair waiting at the post", reveals: [commission_post], unlisted: true}
  quill.stopped: {category: event, text: "{quill.short} has put the knife away", unlisted: true}

conditions:
  hunt_is_over: quill.stopped or line q_finishes or after sailing - 5
  knife_is_sheathed: line q_is_found_out or line quill_is_charged or line uniform_keeps_quill
    or line uniform_finds_him_waiting or line knife_witnessed or line knife_unpaid or line knife_bought or line knife_ticketed or line knife_taken or line q_is_seized
    or line knife_blocked or line knife_faced or line knife_is_turned_up or line q_takes_off_the_sock or line q_is_cancelled
  knife_is_impounded: line come_and_stay or line q_is_seized or line knife_witnessed or line knife_unpaid or line knife_blocked or line knife_faced or line knife_taken
    or line knife_is_turned_up or line q_takes_off_the_sock
  no_time_left: after last_chance or line there_is_a_warrant or line come_and_sit ago 170
  chair_is_taken: line t_holds_quill or line t_holds_the_wrong_man or line t_holds_the_docker or line name_quill or line name_ezra or line name_bram
    or line chair_is_filled

questions:
  - {id: the_knife, text: "Whom has {voss.short} paid to use a knife?", when: voss.hired_a_knife, answers: [bram.hired, ezra.hired, quill.hired]}

dialogue:
  - {id: v_closes_the_account, speaker: voss, knowledge_grant: voss.hired_a_knife,
     text: "That is three, and I have ruled you off. I shall not be writing to you about it again."}
  - {id: v_has_a_witness, speaker: voss, knowledge_grant: voss.hired_a_knife,
     text: "The case against me needs your oath, and you are only a person. Do look after yourself."}
  - {id: v_envelope, speaker: voss, text: "The enclosed is for a small service."}
  - {id: f_three_envelopes, speaker: fenn,
     text: "Three envelopes have gone out from the brokerage, all with your picture in! To {bram.short} off the dock, old {ezra.short} the pilot, and that {quill.short} who keeps missing ships. One had a knife in, and said to wait till you're alone. I forget which!"}

  # What can be found out
  - {id: w_sold_a_berth, speaker: [wick, marsh], once: true, trust: none, prerequisite: &wondering [voss.hired_a_knife, not knife_is_sheathed],
     ask: "Has {voss.short} paid for anything today?", text: "One berth, one way, within the hour. The name is to follow, once some work has been done. We should add that the cheque has bounced."}
  - {id: l_knows_their_wants, speaker: [lera_sessik, oba, nim], choice: their_wants, prerequisite: *wondering,
     ask: "{bram.short}, {ezra.short}, {quill.short}: what would each of them kill for?",
     text: "{bram.short}, his slate cleared, and it's not been. {ezra.short}, his eyes back. The passenger, a way out."}
  - {id: debtor_knows_the_knife, speaker: [nim, pell, fenn, yeva, lera_sessik, ulla, oba, cato, faal, dunn], choice: who_has_it, when: owes_voss_nothing, prerequisite: *wondering,
     ask: "You owe me one. Who has the knife?", text: "I'd not say it to anybody else. The noodle stall is a boning knife short, and it was the passenger who complained about the fish."}
  - {id: bram_on_his_envelope, speaker: bram, once: true, trust: none, prerequisite: *wondering, ask: &envelope "What was in your envelope?",
     text: "Five, to find out how tall you are. Never said what for. Is it a coat?"}
  - {id: ezra_on_his_envelope, speaker: ezra, once: true, trust: none, prerequisite: *wondering, ask: *envelope,
     text: "A bill, to be put in your hand. I don't ask. I'll die on this station, and I'd like to do it in credit."}
  - {id: quill_on_his_envelope, speaker: quill, once: true, trust: none, prerequisite: *wondering, ask: *envelope,
     text: "A questionnaire. I am to ask whether you are satisfied. Not here, it is rather personal. One will be glad to see the back of this place."}
  - {id: sock_is_private, speaker: [bram, ezra], once: true, trust: none, prerequisite: *wondering, ask: &socks "Turn out your pockets, and then your socks.",
     text: "The pockets, yes. One sock. What's in the other is my own business, and you've no warrant."}
  - {id: socks_stay_on, speaker: quill, once: true, trust: none, prerequisite: *wondering, when: not line q_knife, ask: *socks,
     text: "The pockets, by all means. The right sock. The left is a private matter, and you have no warrant."}
  - {id: q_has_moved_it, speaker: quill, text: "I have had a moment to myself, and anybody may now see my socks."}
  - {id: q_will_enquire, speaker: quill, choice: the_cheque, prerequisite: [line w_sold_a_berth, not knife_is_sheathed], when: [not line q_knife, not line q_in_public, not line come_and_sit within 170],
     ask: "The cheque for your berth has bounced.", stakes: "He would have time to see about it.", effects: close,
     text: "What berth? I know of no berth. Excuse me, I must go and ring somebody up."}
  - {id: q_is_paid_in_cash, speaker: quill, text: "Thank you for mentioning that. It has been put right, in cash."}
  - {id: ezra_comes_close, speaker: ezra, text: "There you are. Stand still, I've something for you. It's in my coat. No, other side. There: a bill. One wreath."}
  - {id: bram_comes_close, speaker: bram, text: "Don't turn round. Arms by your sides. Nearly done. Five foot something, and the width. It's for some sort of long box. Ta!"}

  # Who will help
  - {id: t_told_knife, speaker: torek_lintar, told: voss.hired_a_knife,
     text: "One: on a guess I can hold one man, for a quarter of an hour. Two: to keep him, somebody must have seen the blade. Three: shout."}
  - {id: dunn_told_knife, speaker: [dunn, pell], told: voss.hired_a_knife, text: "A knife! Ask, and I'll walk with you for a bit. Or put me round a corner, and shout when he has it out."}
  - {id: friend_told_knife, speaker: [kael_davan, sera_venn, hael], told: voss.hired_a_knife, effects: mood anxious,
     text: "Because of us. Then you're not to be on your own. Ask, and I'll come with you, whatever it looks like."}
  - {id: t_holds_quill, speaker: torek_lintar, told: quill.hired, when: [not chair_is_taken, not quill.hired knows_of],
     text: "The passenger. He will be sat down here, and his pockets gone through.", effects: message come_and_sit to quill}
  - {id: uniform_keeps_quill, speaker: &uniforms [torek_lintar, dunn, pell, dace], told: quill.hired, when: quill.hired knows_of,
     text: &kept "You saw the blade? Then he is going to the post, and staying there.", effects: message come_and_stay to quill}
  - {id: quill_is_charged, speaker: *uniforms, choice: the_charge_sheet, prerequisite: [line q_knife or line q_in_public, not knife_is_sheathed, not line uniform_keeps_quill],
     ask: "{quill.short} drew a knife on me.", text: *kept, effects: message come_and_stay to quill}
  - {id: name_the_sock, speaker: *uniforms, choice: the_warrant, prerequisite: [line socks_stay_on, not line q_has_moved_it, not line q_knife, not knife_is_sheathed],
     ask: "{quill.short} has the knife in his sock.", stakes: &one_warrant "There is one warrant, and he is told of it.", effects: [message there_is_a_warrant to quill, close],
     text: "That is particular enough for a warrant. It has to be read to him first, so he knows. Stay close to me."}
  - {id: there_is_a_warrant, speaker: *uniforms, text: "There is a warrant for your left sock. Stay where you are."}
  - {id: q_has_nothing_to_lose, speaker: quill, text: "A warrant. Then it is now, in front of everybody, or fifty-eight days. I am on my way."}
  - {id: name_brams_sock, speaker: *uniforms, choice: the_warrant, prerequisite: &a_sock [line sock_is_private, not line q_knife, not knife_is_sheathed],
     ask: "{bram.short} has the knife in his sock.", stakes: *one_warrant, text: "The docker's? That is our warrant, then. Word has come back: betting slips."}
  - {id: name_ezras_sock, speaker: *uniforms, choice: the_warrant, prerequisite: *a_sock,
     ask: "{ezra.short} has the knife in his sock.", stakes: *one_warrant, text: "The pilot's? That is our warrant, then. Word has come back: his burial money."}
  - {id: t_holds_the_wrong_man, speaker: torek_lintar, told: ezra.hired, when: not chair_is_taken, text: "The old pilot. He will be sat down at the post, on your word.",
     effects: message come_and_sit to ezra}
  - {id: t_holds_the_docker, speaker: torek_lintar, told: bram.hired, when: not chair_is_taken, text: "The docker. He will be sat down at the post, on your word.",
     effects: message come_and_sit to bram}
  - {id: name_quill, speaker: *uniforms, choice: the_chair, prerequisite: &named [line f_three_envelopes, not chair_is_taken, not line name_the_sock, not line q_knife, not knife_is_sheathed],
     ask: "{quill.short} has the knife. Hold him.", stakes: "There is one guess. Right or wrong, he is held for 15 minutes.", text: "The passenger. He will be sat down at the post, and his pockets gone through.",
     effects: message come_and_sit to quill}
  - {id: name_ezra, speaker: *uniforms, choice: the_chair, prerequisite: *named,
     ask: "{ezra.short} has the knife. Hold him.", stakes: "There is one guess. Right or wrong, he is held for 15 minutes.", text: "The old pilot. That is our one chair, on your word.", effects: message come_and_sit to ezra}
  - {id: name_bram, speaker: *uniforms, choice: the_chair, prerequisite: *named,
     ask: "{bram.short} has the knife. Hold him.", stakes: "There is one guess. Right or wrong, he is held for 15 minutes.", text: "The docker. That is our one chair, on your word.", effects: message come_and_sit to bram}
  - {id: come_and_sit, speaker: *uniforms, text: "You are wanted at the Commission post, for a quarter of an hour."}
  - {id: come_and_stay, speaker: *uniforms, text: "You are wanted at the Commission post, and you will stay there."}
  - {id: q_is_put_out, speaker: quill,
     text: "They have been through my pockets, on your word, and had no warrant for my socks. I am to sit for a quarter of an hour. Then I shall come and find you, and I no longer mind who is looking."}
  - {id: q_takes_off_the_sock, speaker: quill, text: "A warrant, when I am already sitting down. Very well: the left sock. Mind the edge."}
  - {id: chair_is_filled, speaker: *uniforms, text: "Somebody is coming in about a knife, sir. That is the chair."}
  - {id: q_is_found_out, speaker: quill, text: "I am at the post, in a chair, with a label on me. It was only a boning knife. He had promised me a berth."}
  - {id: q_greet_held, speaker: quill, greeting: true, repeat: true, when: line q_is_found_out, text: "Have you come to gloat? I was the instrument, you know. Nobody asks who was the hand."}
  - {id: q_names_his_employer, speaker: quill, once: true, trust: none, prerequisite: [line q_is_found_out, not line t_sworn, line t_has_a_case or before orders - 6], when: before orders - 1,
     effects: message q_makes_a_statement to torek_lintar,
     ask: "Tell {torek_lintar.short} who paid you, and I shall drop the charge.", stakes: "He walks free tonight.",
     text: "Drop it? I have eleven pages ready, with an index. There: he has them."}
  - {id: q_makes_a_statement, speaker: quill, text: "I was engaged by the broker to commit a murder, on the following unsatisfactory terms."}
  - {id: t_has_the_statement, speaker: torek_lintar, text: "The passenger has named the broker, in eleven pages. He has also described the business."}
  - {id: wrong_man_sits, speaker: [ezra, bram], text: "They've been through my pockets. No knife. Whoever it is, he's still out there, and I hope he's good."}
  - {id: q_denies_it, speaker: [quill, ezra, bram], told: quill.hired, when: not line q_knife, text: "What a thing to say of anybody."}

  # Alone
  - {id: q_knife, speaker: quill, knowledge_grant: introduces quill,
     text: "Nobody about. I do apologise. It is fifty-seven days, you see, and he has offered me a berth. Please keep still."}
  - {id: q_again, speaker: quill, text: "I made a poor job of that. I have been thinking about where I went wrong."}
  - {id: knife_bought, speaker: quill, choice: his_price, when: &at_bay [line q_knife or line q_in_public, not quill.stopped], unless: event.savings_spent,
     ask: "Buy your own berth.", stakes: "It takes all your savings.", text: "Oh. Oh, thank you. I should have been sick.", effects: [learn quill.stopped, close]}
  - {id: knife_ticketed, speaker: quill, choice: his_price, when: *at_bay, prerequisite: carries tickets,
     ask: "(Give him their two tickets.)", text: "Both? I shall put my feet up. Whose were they? No, don't.", effects: [learn quill.stopped, close]}
  - {id: knife_witnessed, speaker: quill, text: "Oh, how mortifying. We have company, and it has been seen. I had better go and hand myself in."}
  - {id: knife_dodged, speaker: quill, choice: first_blood, when: [line q_knife or line q_in_public, not line q_cuts, not quill.stopped],
     ask: "(Twist away, and take it in the side.)", text: "Oh, do not make a scene!", effects: close}
  - {id: knife_taken, speaker: quill, choice: the_blade, when: [line q_again or line q_in_public, not quill.stopped], prerequisite: not event.hand_broken or line faal_splints,
     ask: "(Catch the blade in your hand, and keep hold.)", text: "Let go. Let go! Oh, keep it. I suppose that I had better go and hand myself in.", effects: [learn quill.stopped, close]}
  - {id: knife_fled, speaker: quill, choice: second_blood, when: [line q_again, not line q_in_public, not quill.stopped],
     ask: "(Throw something, and be ready to run.)", text: "My eye! Next time I shall not stop to chat.", effects: close}
  - {id: q_cuts, speaker: quill, text: "That went in rather further than you think. I should see the doctor."}
  - {id: q_will_try_again, speaker: quill, when: not line q_in_public, text: "I shall try again presently."}
  - {id: q_finishes, speaker: quill, text: "There. That is how it ought to have gone."}
  - {id: faal_stitches, speaker: [faal, hael], choice: the_wound, prerequisite: line q_cuts, ask: "(Show the wound.)",
     text: "Sit. Bite this. Eleven stitches. An inch to the left and I'd have had nothing to do. You won't stand another."}
  - {id: insert_alarm, speaker: [smuggler, detective], text: "(Your insert reports that you are lying down.)"}

leads:
  - {id: worry_knife, worry: true, when: voss.hired_a_knife, until: knife_is_sheathed or after sailing - 5, text: "Hunted: don't be alone"}
  - {id: worry_stitches, worry: true, when: line faal_stitches, text: "Eleven stitches"}
  - {id: danger_knife, danger: true, when: [line q_knife, talking quill, not line q_cuts, not line q_in_public, not knife_is_sheathed],
     text: "He has a knife, and he will not talk for ever."}
  - {id: danger_run, pursuer: quill, danger: true, when: [line q_again within 100, not line knife_taken, not line knife_bought, not line knife_ticketed, not line knife_witnessed],
     go: commission_post, text: "Run! If he catches me alone once more, it is over."}
  - {id: danger_bleeding, danger: true, when: [line q_cuts, not knife.cut_late], within: 140, go: faal, text: "I pass out, unless the clinic stitches this.",
     averted: [{when: [line faal_stitches, knife_is_sheathed], text: "Stitched. It pulls when I breathe."},
               {when: line faal_stitches, text: "Stitched. He's still out there, but I've seen the blade, and any uniform will keep him for that."}]}
  - {id: danger_other_sock, danger: true, when: line sock_is_private, within: 40, until: line name_brams_sock or line name_ezras_sock or line socks_stay_on or knife_is_sheathed,
     text: &sock "Whatever is in that sock, he moves it, now that I have asked."}
  - {id: danger_sock, danger: true, when: line socks_stay_on, within: 40, until: line q_has_moved_it or line q_knife or line name_the_sock or knife_is_sheathed,
     text: *sock}
  - {id: danger_let_out, danger: true, when: line q_is_put_out, within: 150, until: line q_in_public or knife_is_sheathed or after last_chance - 15,
     text: "{quill.short} is let out, and does it in front of anybody."}
  - {id: danger_warrant, danger: true, pursuer: quill, when: line q_has_nothing_to_lose, until: line q_in_public or knife_is_sheathed,
     text: "He has nothing to lose, and will do it in front of anybody."}
  - {id: lead_the_knife, when: line f_three_envelopes within 150,
     until: chair_is_taken or line q_knife or line q_in_public or knife_is_sheathed,
     text: "Which of the three has the knife, and what was he promised?",
     nudge: "{voss.short} will have paid in whatever the man wants most. The bar would know what that is, and the gate what has been bought."}

  - {id: lead_the_hand, when: [line q_is_found_out, not line t_has_a_case], until: line q_names_his_employer or after orders - 6, go: quill,
     text: "{quill.short} knows who paid him. What would he take to say so?"}
  - {id: lead_be_the_bait, when: [line f_three_envelopes ago 150 or chair_is_taken, before oath - 25], until: line q_knife or knife_is_sheathed or line v_wants_her within 250,
     text: "Could I let him find me alone, with help just out of sight?",
     nudge: "A shout carries twenty paces, and people will wait where I ask. Then I need only keep him talking."}

beats:
  - {id: voss_needs_another_man, who: voss, until: voss.hired_a_knife,
     when: [line t_stay_put ago 120, after hearing - 30, before hearing - 10],
     do: [learn voss.hired_a_knife knows_details, message v_has_a_witness to player]}
  - {id: voss_hires_a_knife, who: voss, when: [voss.closed_account, before reprisal - 60, not voss.hired_a_knife],
     do: [learn voss.hired_a_knife knows_details, message v_closes_the_account to player]}
  - {id: voss_sends_the_envelopes, who: voss, when: voss.hired_a_knife,
     do: [message v_envelope to quill, message v_envelope to ezra, message v_envelope to bram, message v_envelope to fenn]}
  - {id: fenn_ran_the_envelopes, who: fenn, when: line v_envelope ago 15,
     do: [message f_three_envelopes to player, message f_three_envelopes to kael_davan, message f_three_envelopes to sera_venn,
          message f_three_envelopes to dunn]}
  - {id: three_are_known, who: player, when: line f_three_envelopes, do: [{learn: [introduces quill, introduces ezra, introduces bram, introduces faal,
       introduces torek_lintar, faal.knows_routine_location, torek_lintar.knows_routine_location]}]}
  - {id: ezra_brings_a_bill, who: ezra, when: line v_envelope ago 30, until: &paid_off line come_and_sit or line q_is_done or owes_voss_nothing or line v_envelope ago 300, priority: 3,
     do: [{learn: [introduces player]}, wait 1, follow player for 70, say ezra_comes_close to player hurry]}
  - {id: bram_takes_a_measurement, who: bram, when: line v_envelope ago 130, until: *paid_off, priority: 3,
     do: [{learn: [introduces player]}, wait 1, follow player for 70, say bram_comes_close to player hurry]}
  - {id: quill_keeps_up, who: quill, when: line v_envelope ago 70, until: hunt_is_over or note_is_out, priority: 2, repeat: 1,
     do: [{learn: [introduces player, introduces oba, introduces bram, introduces marsh, introduces ulla, introduces yeva, introduces nim, introduces faal,
                   introduces dunn, introduces pell, introduces dace, introduces torek_lintar, introduces kael_davan, introduces sera_venn]},
          wait 1, follow player for 600]}
  - {id: quill_moves_it, who: quill, when: line socks_stay_on ago 40, until: quill.stopped or line q_knife or line there_is_a_warrant, do: [message q_has_moved_it to player]}
  - {id: quill_has_nothing_to_lose, who: quill, when: [line there_is_a_warrant ago 3, not quill.stopped, not line come_and_sit within 170],
     do: [message q_has_nothing_to_lose to player]}
  - {id: quill_is_served_sitting, who: quill, when: [line there_is_a_warrant within 3, line come_and_sit within 170], do: [message q_takes_off_the_sock to player]}
  - {id: uniform_awaits_him, who: *uniforms, when: line name_the_sock said, until: line name_the_sock ago 100 or line knife_blocked or line knife_faced or line q_is_seized or line knife_taken, priority: 7, do: [follow player for 100 close]}
  - {id: quill_enquires, who: quill, when: line q_will_enquire, priority: 7,
     do: ["go 79,6 hurry", wait 120 doing "querying a cheque" n, message q_is_paid_in_cash to player]}
  - {id: quill_sees_his_chance, who: quill, when: [line v_envelope ago 70, sees player alone within 6, not line q_knife], priority: 4, repeat: 3,
     until: quill.stopped or not sees player alone or no_time_left, do: [converse player with q_knife hurry]}
  - {id: quill_is_walked_in_on, who: quill, when: [line q_knife, not line q_cuts, not line knife_dodged, sees player, not sees player alone, not sees ezra, not sees bram],
     until: hunt_is_over,
     do: [learn quill.stopped, message knife_witnessed to player, close]}
  - {id: quill_cuts, who: quill, when: [line q_knife or line q_in_public, not talking player], until: hunt_is_over, priority: 5,
     do: [message q_cuts to player, message q_will_try_again to player, message q_is_seized to player, message q_has_done_it to hael,
          "go 21,28 hurry", wait 40 doing "washing his cuff"]}
  - {id: quill_tries_again, who: quill, when: [line q_cuts ago 140, sees player alone within 6, not line q_again], priority: 4, repeat: 3,
     until: quill.stopped or not sees player alone or no_time_left, do: [converse player with q_again hurry]}
  - {id: quill_changes_his_grip, who: quill, when: [line q_again, not talking smuggler, not talking detective], until: hunt_is_over, priority: 5,
     do: [wait 6 doing "changing his grip"]}
  - {id: quill_gives_chase, who: quill, when: [done quill_changes_his_grip, sees player alone], priority: 4, repeat: 3,
     until: quill.stopped or not sees player alone or no_time_left, do: [follow player close]}
  - {id: quill_does_not_chat, who: quill, when: [done quill_changes_his_grip, sees player alone within 1], until: hunt_is_over, do: [message q_finishes to player]}
  - {id: uniform_fills_the_chair, who: [dunn, pell, dace], when: line name_quill or line name_ezra or line name_bram, do: [message chair_is_filled to torek_lintar]}
  - {id: quill_gives_up, who: quill, when: knife_is_impounded, do: [learn quill.stopped]}
  - {id: suspect_sits, who: [quill, ezra, bram], when: line come_and_sit, until: after last_chance, priority: 8,
     do: [learn knife.the_chair, wait 1, "go 69,15 hurry", wait 150 doing "helping with inquiries" w]}
  - {id: quill_stays, who: quill, when: knife_is_impounded, priority: 9, do: [learn knife.the_chair, wait 1, "go 69,15 hurry", wait 2400 doing "helping with inquiries" w]}
  - {id: quill_is_patted_down, who: quill, when: [line come_and_sit, in commission_post, not quill.stopped], do: [message q_is_put_out to player]}
  - {id: quill_is_searched, who: quill, when: [knife_is_impounded, in commission_post], do: [message q_is_found_out to player]}
  - {id: torek_has_the_statement, who: torek_lintar, when: line q_makes_a_statement, do: [message t_has_the_statement to player, message second_word to voss]}
  - {id: torek_has_a_case_from_it, who: torek_lintar, when: [line t_has_the_statement, not voss.exposed, before orders - 5], do: [learn voss.exposed, message t_has_a_case to player]}
  - {id: wrong_man_is_searched, who: [ezra, bram], when: [line come_and_sit, in commission_post], do: [message wrong_man_sits to player]}
  - {id: knife_is_seen, who: player, when: line q_knife or line q_in_public, do: [learn quill.hired knows_details]}
  - {id: quill_has_his_berth, who: quill, when: carries tickets, do: [mood cheerful]}
  - {id: tickets_buy_him, who: player, when: line knife_ticketed, do: [hand tickets to quill]}
  - {id: player_goes_down, who: player, when: [line q_finishes or line q_cuts ago 140 or after sailing - 1, line q_cuts, line q_finishes or not line faal_stitches],
     do: [message insert_alarm to faal]}
  - {id: player_stays_down, who: player, when: line insert_alarm ago 3, do: [end]}

epilogues:
  - {id: after_his_statement, prerequisite: line q_names_his_employer, text: "You drop the charge against {quill.short}. He is back in the gate lounge by morning, and nods to you."}
