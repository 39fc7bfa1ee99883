# A confined Voss who has lost his lien has one move left, if he has heard about the freight door (threads.yaml): he has it minded.
# Somebody must sign for Kael and Hael at the gate, in the very minutes in which the oath (oath.yaml) is taken at the post.
facts:
  event.door_is_minded: {category: event, text: "somebody must sign for live freight", unlisted: true, reveals: [gate]}

conditions:
  docket_is_wanted: [line h_needs_a_signature, not line h_aboard, not line w_signed_for, not line h_is_signed_for, before last_pallet]
  # If she comes too late to send for anybody, the agent is busy with the pallet.
  door_is_clear:
    any: [not line w_door_is_minded, line w_passes_them, not sees wick lately, {count: 2, of: [after last_pallet - 5, not line h_needs_a_signature]}]
  signer_is_sent:
    any: [line signer_is_paid, line signer_will_forge, {count: 2, of: [line friend_will_sign, not line signer_has_lost_heart]}]
  owes_the_player:
    any:
      - {count: 2, of: [playing smuggler, trusts smuggler real]}
      - {count: 2, of: [playing detective, trusts detective real or line jun_won_over said]}

dialogue:
  - {id: v_mind_the_door, speaker: voss, text: "Nothing that breathes is to go in with the freight unsigned for. And have another look at the orderly's date of birth."}
  - {id: w_door_is_minded, speaker: wick, text: "Live freight must be signed for, and passengers at the gate must now be younger than their papers say."}
  - {id: h_needs_a_signature, speaker: hael,
     text: "{voss.short} has got at the gate agent. My papers won't pass the gate now, and we can't go as freight unless a resident signs for us."}
  - {id: h_names_the_pallet, speaker: hael,
     text: "At his desk, while the last pallet loads: {oath} to {last_pallet}. I know where you have to be. I'm only telling you."}

  - {id: w_not_loading, speaker: wick, trust: none, when: before oath, prerequisite: docket_is_wanted, ask: "I'll sign for them now.",
     text: "We cannot accept a signature for a pallet that is not being loaded. Do call again at {oath}."}
  - {id: w_signed_for, speaker: wick, choice: the_docket, when: [after oath, before last_pallet], prerequisite: docket_is_wanted, ask: "(Sign for two pieces of live freight.)",
     effects: close, text: "Two, assorted, this way up. We have not looked at them."}
  - {id: friend_will_sign, speaker: &residents [sera_venn, smuggler, nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn, dace, gault], choice: the_signer,
     when: owes_the_player, prerequisite: [docket_is_wanted, not signer_is_sent], ask: &sign "Go to the gate desk, and sign for {kael_davan.short} and {hael.short} as freight.",
     stakes: "It will cost them a year's pay. The longer they wait at that desk, the likelier {voss.short} is to hear.", effects: close, text: "In my own name. You know what they'll do about that. Yes, you do. All right."}
  - {id: has_a_pen, speaker: *residents, text: "I am only waiting for the last pallet."}
  - {id: w_has_a_loiterer, speaker: wick, text: "We have somebody standing at our desk with a pen. You asked to be told."}
  - {id: v_has_a_long_memory, speaker: voss, text: "I have no papers now, so I must go by memory. I remember where your family sleeps. Put the pen down."}
  - {id: signer_has_lost_heart, speaker: &timid [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn],
     text: "The gate agent saw me waiting, and rang the broker, and the broker's rung me. He named my family. I can't sign, not in my own name. I'm so sorry."}
  - {id: g_will_not_sign, speaker: gault, once: true, trust: none, when: not owes_the_player, prerequisite: [docket_is_wanted, not signer_is_sent, not vendetta_is_on], ask: *sign,
     text: "Sign. For you. No."}
  - {id: stranger_will_not_sign, speaker: *residents, once: true, trust: none, when: not owes_the_player, prerequisite: [docket_is_wanted, not signer_is_sent, not talking gault], ask: *sign,
     text: "And be fined a year's pay? Not unless somebody else is paying."}
  - {id: signer_is_paid, speaker: *residents, choice: the_other_signer, when: line stranger_will_not_sign said, prerequisite: &unsent [docket_is_wanted, not signer_is_sent], unless: event.savings_spent,
     ask: "I shall pay the fine.", stakes: "It takes all your savings.", effects: close, text: "In advance. Thank you. Then it's only ink."}
  - {id: signer_will_forge, speaker: *residents, choice: the_other_signer, when: line stranger_will_not_sign said or line signer_has_lost_heart said, prerequisite: *unsent,
     ask: "Then sign my name.", stakes: "You will be in two places at once, on paper, on the day of your oath.", effects: close, text: "That's forgery, and it's you who'll do the time. How do you spell it?"}
  - {id: friend_signs, speaker: *residents, text: "Two pieces, live. Where do I put my name?"}
  - {id: w_passes_them, speaker: wick, text: "You have been signed for. Please proceed as freight."}
  - {id: h_is_signed_for, speaker: hael, when: line friend_signs, text: "Your friend has signed. I watched the hand shake. Tell them that I saw."}
  - {id: h_signed_in_person, speaker: hael, when: not line friend_signs, text: "You came. You're meant to be swearing. Oh, run, you fool. Thank you."}
  - {id: k_signed_by_jun, character: smuggler, speaker: kael_davan, when: not line friend_signs,
     text: "Six years I've signed for your freight, and you've got the seal wrong again. Keep the gloves. Go and hang him."}
  - {id: k_signed_by_roake, character: detective, speaker: kael_davan, when: not line friend_signs,
     text: "An inspector's signature, on me. I'd have given a hundred to one. Be good to {sera_venn.short}."}
  - {id: w_shuts_the_door, speaker: wick, text: "The last pallet has gone without them. We are sorry for any lifelong inconvenience."}

leads:
  - {id: worry_signer, worry: true, when: [signer_is_sent, docket_is_wanted], text: "Gate: will they sign?"}
  - {id: danger_docket, danger: true, when: line h_names_the_pallet, at: last_pallet, opens: oath - 3, go: wick, stumped: 60, until: line w_shuts_the_door or signer_is_sent,
     text: "They miss the ship, unless somebody signs at the gate from {oath}.",
     nudge: "I can't be in both places at {oath}. My own legs I can trust. Anybody else's, only until {voss.short} hears.",
     averted: [{when: line w_signed_for, text: "Signed. Now the post, by {orders}, and it is four minutes if nobody speaks to me."},
               {when: line h_aboard, text: "That is the door seen to."}]}

beats:
  - {id: voss_has_the_door_minded, who: voss, when: [line t_stay_put, line y_lien_gone, line thread_freight, after reckoning - 5, before reckoning, not voss.lien],
     do: [message v_mind_the_door to wick]}
  - {id: wick_minds_the_door, who: wick, when: line v_mind_the_door, do: [learn event.door_is_minded, message w_door_is_minded to hael]}
  - {id: hael_needs_a_signature, who: hael, when: [line w_door_is_minded, sees kael_davan doing "standing with the freight", not line h_this_way, before last_pallet - 5],
     do: [message h_needs_a_signature to player, message h_names_the_pallet to player, message h_needs_a_signature to wick]}
  - {id: gate_agent_is_known, who: player, when: line h_names_the_pallet, do: [{learn: [introduces wick, wick.knows_routine_location]}]}
  - {id: friend_goes_to_sign, who: *residents, when: line friend_will_sign said, until: after last_pallet or line signer_has_lost_heart, priority: 9,
     do: &go_and_sign [learn event.door_is_minded, wait 1, "go 81,5 hurry", {wait: 200, doing: holding a pen, facing: n, until: after oath},
          message friend_signs to hael, message friend_signs to kael_davan, message friend_signs to wick]}
  - {id: stranger_goes_to_sign, who: *residents, when: line signer_is_paid said or line signer_will_forge said, until: after last_pallet, priority: 9, do: *go_and_sign}
  # Whoever stands at the desk before the pallet is loading is reported. Only Sera, Jun, Dace and Gault have nobody for Voss to name.
  - {id: signer_is_in_the_way, who: *timid, when: [line friend_will_sign said, in gate], do: [message has_a_pen to wick]}
  - {id: wick_reports_a_loiterer, who: wick, when: [line has_a_pen ago 12, in gate, before oath - 1], do: [message w_has_a_loiterer to voss]}
  - {id: voss_has_a_long_memory, who: voss, when: line w_has_a_loiterer,
     do: [message v_has_a_long_memory to nim, message v_has_a_long_memory to pell, message v_has_a_long_memory to fenn, message v_has_a_long_memory to yeva,
          message v_has_a_long_memory to lera_sessik, message v_has_a_long_memory to bram, message v_has_a_long_memory to ulla, message v_has_a_long_memory to oba,
          message v_has_a_long_memory to ezra, message v_has_a_long_memory to cato, message v_has_a_long_memory to faal, message v_has_a_long_memory to dunn]}
  - {id: signer_loses_heart, who: *timid, when: [line v_has_a_long_memory, line friend_will_sign said], until: line signer_will_forge said, priority: 10,
     do: [message signer_has_lost_heart to player, wait 100 doing "not holding a pen"]}
  - {id: wick_passes_them, who: wick, when: line w_signed_for or line friend_signs, do: [message w_passes_them to hael, message w_passes_them to kael_davan]}
  - {id: hael_is_signed_for, who: hael, when: line w_passes_them, do: [message h_is_signed_for to player, message h_signed_in_person to player]}
  - {id: kael_is_signed_for, who: kael_davan, when: line w_passes_them, do: [message k_signed_by_jun to player, message k_signed_by_roake to player]}
  - {id: wick_shuts_the_door, who: wick, when: [line h_needs_a_signature, after last_pallet, not line w_passes_them, not line h_hands_in_tickets],
     do: [message w_shuts_the_door to player, message w_shuts_the_door to hael]}
  - {id: they_are_left_on_the_dock, who: player, when: [line w_shuts_the_door ago 5, line t_sworn ago 10 or after orders, not talking torek_lintar], do: [end]}

epilogues:
  - {id: after_signing, prerequisite: line w_signed_for, text: "There is a docket at the gate for two pieces of live freight, in your hand. It will keep you from promotion, or from a licence, for life."}
  - {id: after_a_friend_signed, prerequisite: [line h_is_signed_for, line friend_will_sign, not line signer_has_lost_heart], text: "That signature at the gate desk costs a year's pay, and it is not yours. You are never sent the bill."}
  - {id: after_the_oath_instead, endings: [last_pallet], prerequisite: line t_sworn, text: "You did get {voss.short}. {kael_davan.short} congratulates you, and means it, and it is the last thing that he says to you."}
  - {id: after_the_forgery, prerequisite: [line h_is_signed_for, line signer_will_forge, line t_sworn],
     text: "Your name is on a docket at the gate for the very minute of your oath. The defence makes a week of it, and you get a year."}
  - {id: after_the_idle_forgery, prerequisite: [line h_is_signed_for, line signer_will_forge, not line t_sworn],
     text: "Your name is on a docket at the gate, in somebody else's writing. {voss.short} has a copy, and you get a year."}
