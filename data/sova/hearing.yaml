# Voss has been offered an account of the player, and says of what, but not by whom. The sellers are whoever really saw it.
# The player may find and silence them all, and then deny it with one hand in his drawer.
conditions:
  heard_it_from_another: [line name_was_used, not line name_was_used said]
  will_not_sell: nim.paid or fenn.squared or line gloves_win_a_friend said or line pay_wins_a_friend said or line v_has_doubts within 250

dialogue:
  - {id: offers_orderly, speaker: &sellers [bram, ulla, oba, ezra, faal, marsh, wick, quill, fenn, nim, cato, lera_sessik], text: "Seen with the orderly. Interested?"}
  - {id: offers_torek, speaker: *sellers, text: "Seen with the Commission. Interested?"}
  - {id: offers_list, speaker: *sellers, text: "Seen at the passenger list. Interested?"}
  - {id: offers_kael, speaker: *sellers, text: "Seen with the clerk. Interested?"}
  - {id: charge_orderly, speaker: voss, when: line offers_orderly, text: "Somebody saw you talking to the orderly, and wishes to sell me what was said."}
  - {id: charge_torek, speaker: voss, when: line offers_torek,
     text: "Somebody saw you talking to {torek_lintar.short}, and wishes to sell me how long for."}
  - {id: charge_list, speaker: voss, when: line offers_list,
     text: "Somebody saw you reading the passenger list, and wishes to sell me where your finger stopped."}
  - {id: charge_kael, speaker: voss, when: line offers_kael,
     text: "Somebody saw you with Mr {kael_davan.last} today, very thick, and wishes to sell me what passed."}
  - {id: v_will_hear_you, speaker: voss,
     text: "There may be several. Come to my office and deny it by {hearing}, and I shall ring round. If nobody speaks, I strike out an entry. Stay away, and I make one."}

  # Finding them, and shutting them up
  - {id: saw_nothing, speaker: *sellers, once: true, trust: none, prerequisite: &summoned [line v_will_hear_you, not line drawer_denied, not line drawer_admitted, not line t_has_a_case, before hearing],
     when: {not: [&offered line offers_orderly or line offers_torek or line offers_list or line offers_kael]}, ask: &hush "When {voss.short} rings round, you have not seen me.", text: "Seen you do what? It's not me you want."}
  - {id: ulla_hushed, speaker: ulla, once: true, trust: none, prerequisite: *summoned, when: *offered, ask: *hush,
     text: "I OWE HIM FOR THE CABLE. ALL RIGHT. I WAS LOOKING UP. CAN'T SPEAK FOR ANYBODY ELSE."}
  - {id: seller_hushed, speaker: [oba, ezra, faal, marsh], once: true, trust: none, prerequisite: *summoned, when: *offered, ask: *hush,
     text: "I did see. I owe him money, like everybody. It's harder, with you standing there. Not a word, then."}
  - {id: seller_is_yours, speaker: &hard [bram, wick, quill, fenn, nim, cato, lera_sessik], once: true, trust: none, prerequisite: *summoned, when: [*offered, will_not_sell], ask: *hush,
     text: "Seen you? He'll have nothing from me today."}
  - {id: seller_holds_out, speaker: *hard, once: true, trust: none, prerequisite: *summoned, ask: *hush,
     when: [*offered, not will_not_sell], text: "But I have seen you. And he pays."}
  - {id: seller_bought, speaker: *hard, once: true, trust: none, prerequisite: *summoned, when: &holding [line seller_holds_out said, not line seller_bought said],
     unless: event.savings_spent, ask: "So do I.", stakes: "It takes all your savings.", text: "Then I was looking the other way."}
  - {id: seller_scared, speaker: [bram, quill, fenn, cato], once: true, trust: none, prerequisite: *summoned, when: *holding, bluff: true,
     ask: &test "It's a test. He wants to know who talks.", stakes: &once "His name will bear using once today.", text: "Is it? That'd be like him. Oh, I don't like that."}
  - {id: name_was_used, speaker: [bram, quill, fenn, cato], text: "Have you had this one about working for the broker, too?"}
  - {id: seller_knows_better, speaker: [wick, nim, lera_sessik], once: true, trust: none, prerequisite: *summoned, when: *holding, bluff: true,
     ask: *test, stakes: *once, text: "A test? He has always known that I talk. It's what I'm for."}

  # The drawer
  - {id: drawer_opened, speaker: voss, choice: the_hearing, when: [line v_will_hear_you, in brokerage, before hearing + 1, not line t_stay_put],
     ask: "I have come about what you were offered.",
     text: "Good. Put your hand in the drawer, please, as far as the knuckle. It is a formality, unless you are lying. Is it true?"}
  - {id: drawer_denied, speaker: voss, choice: the_charge, when: &in_it line drawer_opened within 100, bluff: true,
     ask: "It never happened. Ring whom you like.", text: "I shall. Ten, to anybody who saw it. Leave the hand where it is."}
  - {id: drawer_admitted, speaker: voss, choice: the_charge, when: *in_it, ask: "It's true.", stakes: "He takes it out of {kael_davan.short} instead.",
     text: "Thank you. It all comes back to Mr {kael_davan.last}, so he shall pay. I shall be on the dock at {barge}, and his desk has a lid.", effects: close}
  - {id: drawer_rings, speaker: voss, after: drawer_denied, text: "No. No. Not at home. No. Ah, now somebody has picked up, and is breathing. Shall I ask?"}
  - {id: drawer_kept, speaker: voss, choice: the_nerve, when: &ringing line drawer_rings within 100,
     ask: "(Keep your hand where it is.) Ask.", text: "Yes? Yes. You are quite sure? Thank you."}
  - {id: drawer_flinched, speaker: voss, choice: the_nerve, when: *ringing, ask: "(Snatch it out, and take the entry.)", text: "So nearly. Now you will never know.", effects: close}
  - {id: drawer_shut, speaker: voss, after: drawer_kept, effects: close, text: "That was a witness. (He shuts the drawer, with his knee.) Do not drip on the carpet.", when: line seller_swears}
  - {id: drawer_spared, speaker: voss, after: drawer_kept, when: not line drawer_shut, effects: close,
     text: "That was somebody who saw nothing. How blind everybody has become. You may have your hand back, and I shall strike out an entry."}
  - {id: v_has_enough, speaker: voss, text: "I have been offered enough for today."}
  - {id: seller_swears, speaker: *sellers, text: "I saw it."}
  - {id: seller_is_sorry, speaker: *sellers, text: "He rang me, and I said what I saw. Nothing personal. Ten is ten."}
  - {id: missed_the_call, speaker: *sellers,
     text: "Somebody has been ringing where I ought to be, and I'm off on your errand. I hope that it was nothing."}
  - {id: seller_passed, speaker: *sellers, text: "He rang, and I said that I never saw a thing."}
  - {id: seller_hopes_to_pass, speaker: *hard, when: line seller_scared said, text: "So did I pass?"}
  - {id: v_rings_round, speaker: voss, text: "Ten, for what you saw."}

  # An admission is paid for by Kael
  - {id: v_shuts_the_desk, speaker: voss, text: "Hold the desk open for me, Mr {kael_davan.last}. No, from underneath. Thank you."}
  - {id: k_has_lost_a_finger, speaker: kael_davan, text: "He's shut my desk on my hand. He says you were very frank with him. It's only the darts one."}

leads:
  - {id: danger_hearing, stumped: 100, danger: true, when: line v_will_hear_you, at: hearing, go: voss,
     until: line drawer_opened or line v_closes_the_account or line v_will_settle_later,
     averted: [{when: line t_has_a_case, text: "A man under inquiry holds no hearings. There is nothing to deny now."}],
     text: "Deny it to {voss.short}'s face, or he enters it. Who saw me?",
     nudge: "Whoever saw me, {voss.short} has to ring. I could find them first, and hush them, or send them where he can't ring."}
  - {id: danger_drawer, danger: true, when: [line drawer_opened, talking voss], until: line drawer_shut or line drawer_spared or line drawer_opened ago 100,
     text: "My hand is in his drawer. Did I miss anybody?"}
  - {id: danger_his_desk, danger: true, when: line drawer_admitted, at: barge + 20, until: line k_has_lost_a_finger, go: kael_davan,
     text: "{voss.short} breaks {kael_davan.short}'s hand, if he finds him on the dock.",
     averted: [{when: after barge + 20, text: "He has finished with the dock, and {kael_davan.short} has all his fingers."}]}

monologue:
  - {id: who_saw_the_orderly, trigger: time, at: shift, priority: 9, prerequisite: [line charge_orderly ago 20, before hearing], unless: line drawer_opened or line t_has_a_case,
     text: "Wherever I spoke to her, somebody was looking. In the clinic, that would be the doctor."}
  - {id: who_saw_torek, trigger: time, at: shift, priority: 9, prerequisite: [line charge_torek ago 20, before hearing], unless: line drawer_opened or line t_has_a_case,
     text: "The post has windows on the concourse. The noodle stall is opposite, and so is whoever was eating there."}
  - {id: who_saw_the_list, trigger: time, at: shift, priority: 9, prerequisite: [line charge_list ago 20, before hearing], unless: line drawer_opened or line t_has_a_case,
     text: "The gate agent, certainly. And was somebody hanging about, complaining?"}
  - {id: who_saw_kael, trigger: time, at: shift, priority: 9, prerequisite: [line charge_kael ago 20, before hearing], unless: line drawer_opened or line t_has_a_case,
     text: "The crane driver sees the whole dock. And was there a loader leaning on something? They drink at this hour. And whoever serves wherever else I've been with him."}

beats:
  # The worst is offered first, and the first offer closes the market, so that all the sellers have the same thing.
  - {id: seller_saw_the_orderly, who: *sellers, when: [player.observed_meeting_hael, after hearing - 34], until: after hearing - 33, do: [message offers_orderly to voss]}
  - {id: seller_saw_torek, character: smuggler, who: *sellers, when: [smuggler.observed_meeting_torek_lintar, after hearing - 33],
     until: line v_has_enough or after hearing - 32, do: [message offers_torek to voss]}
  - {id: seller_saw_the_list, who: *sellers, when: [player.observed_using_passenger_list, after hearing - 32],
     until: line v_has_enough or after hearing - 31, do: [message offers_list to voss]}
  - {id: seller_saw_kael, who: [bram, ulla, oba, nim, lera_sessik], when: [player.observed_meeting_kael_davan, after hearing - 31],
     until: line v_has_enough or after hearing - 30, do: [message offers_kael to voss]}
  - {id: voss_closes_the_market, who: voss, when: *offered,
     do: [message v_has_enough to bram, message v_has_enough to ulla, message v_has_enough to oba, message v_has_enough to ezra,
          message v_has_enough to faal, message v_has_enough to marsh, message v_has_enough to wick, message v_has_enough to quill,
          message v_has_enough to fenn, message v_has_enough to nim, message v_has_enough to cato, message v_has_enough to lera_sessik]}
  - {id: ulla_stays_by_the_crane, who: ulla, when: *offered, until: after hearing or line ulla_hushed, priority: 1, do: ["go 23,5 hurry", wait 300 doing "waiting for a call" s]}
  - {id: bram_stays_in_the_bar, who: bram, when: *offered, until: after hearing - 5, priority: 1, do: ["go 48,32 hurry", wait 300 doing "waiting for a call" w]}
  - {id: voss_lays_a_charge, who: voss, when: [*offered, after hearing - 25, not line t_stay_put, not voss.closed_account, not misses book,
       {not: [judges given_up, judges named_informer, judges told_voss]}], until: after hearing - 20,
     do: [message charge_orderly to player, message charge_torek to player, message charge_list to player, message charge_kael to player,
          message v_will_hear_you to player]}
  - {id: hearing_is_understood, who: player, when: line v_will_hear_you, do: [{learn: [introduces voss, voss.knows_routine_location]}]}
  - {id: voss_keeps_the_appointment, who: voss, when: [line v_will_hear_you, after hearing - 12], priority: 5,
     until: after hearing or line drawer_opened or line t_stay_put or line v_hears_the_bell within 100 or obliging player,
     do: ["go 51,11 hurry", wait 120 doing "oiling a drawer" s]}
  - {id: voss_rings_round, who: voss, when: line drawer_denied,
     do: [message v_rings_round to bram, message v_rings_round to ulla, message v_rings_round to oba, message v_rings_round to ezra,
          message v_rings_round to faal, message v_rings_round to marsh, message v_rings_round to wick, message v_rings_round to quill,
          message v_rings_round to fenn, message v_rings_round to nim, message v_rings_round to cato, message v_rings_round to lera_sessik]}
  - {id: cato_spreads_it, who: cato, when: line cato_bluffed, do: [message name_was_used to bram, message name_was_used to quill, message name_was_used to fenn]}
  - {id: seller_spreads_it, who: [bram, quill, fenn, cato], when: line seller_scared said, until: line name_was_used,
     do: [message name_was_used to bram, message name_was_used to quill, message name_was_used to fenn, message name_was_used to cato]}
  - {id: seller_speaks_up, who: *sellers,
     when: [line v_rings_round within 3, not obliging player, not will_not_sell, *offered, {not: [line ulla_hushed said, line seller_hushed said, line seller_is_yours said, line seller_bought said, owes_voss_nothing, line v_casts_off, line g_breaks_the_broom, line g_ends_it]},
            not line seller_scared said or player.observed_lying or heard_it_from_another],
     do: [message seller_swears to voss]}
  - {id: seller_passed, who: *sellers, do: [message seller_passed to player],
     when: [line v_rings_round ago 40, line seller_scared said or line ulla_hushed said or line seller_hushed said or line seller_bought said, not line seller_swears, not line missed_the_call]}
  - {id: seller_hopes_to_pass, who: *hard, when: line seller_passed said, do: [message seller_hopes_to_pass to player]}
  - {id: seller_misses_the_call, who: *sellers, when: [line v_rings_round within 3, *offered, obliging player], do: [message missed_the_call to player]}
  - {id: seller_owns_up, who: *sellers, when: line seller_swears ago 40, do: [message seller_is_sorry to player]}
  - {id: voss_wants_his_hand, who: voss, when: [line drawer_admitted, sees kael_davan in dock], until: after barge + 20, priority: 2,
     do: [say v_shuts_the_desk to kael_davan]}
  - {id: kael_pays_for_it, who: kael_davan, when: line v_shuts_the_desk ago 10, do: [message k_has_lost_a_finger to player, contentment -20]}

epilogues:
  - {id: after_his_desk, prerequisite: line k_has_lost_a_finger, text: "You told {voss.short} the truth once that day, and it was {kael_davan.short}'s hand that paid for it."}
  - {id: after_the_drawer, prerequisite: line drawer_spared, text: "You kept your hand in {voss.short}'s drawer while he rang round, and nobody had seen a thing."}
