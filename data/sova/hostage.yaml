# Gault has found Hael (reprisal.yaml). He ties her up in the pump room, and stands over her until something calls him away.
facts:
  hael.taken:
    category: secret
    about: [gault, hael]
    text: "{gault.short} has taken {hael.short} away, to make her miss the ship"
    reveals: [service_passage, back_passage, pump_room]
  hael.freed: {category: event, text: "{hael.short} is free", unlisted: true}

dialogue:
  - {id: g_takes_her, speaker: gault, text: "There you are. Walk. Apron over your head."}
  - {id: g_had_luck, speaker: gault, when: not in clinic, text: "Wasn't even at the clinic. Saw her. Got her."}
  - {id: h_is_taken, speaker: hael, knowledge_grant: hael.taken, text: "He's got me. He's put my apron over my head. We're walking. I don't know where."}
  - {id: h_is_tied, speaker: hael, text: "I'm tied to something warm. It's loud, and it smells, and my feet are wet. Don't tell {kael_davan.short}, he'll come."}
  - {id: h_greet_tied, speaker: hael, greeting: true, repeat: true, when: &held [line g_takes_her, not hael.freed], text: "Who's that? I can't see."}
  - {id: h_is_untied, speaker: hael, choice: the_knots, when: [line h_is_tied, not hael.freed, line g_leaves_her], ask: "(Untie her.)",
     text: "It's you. My hands have gone. No, I can run. Whatever else you have to do, go and do it.", effects: [learn hael.freed, close]}
  - {id: h_not_with_him_there, speaker: hael, trust: none, when: [line h_is_tied, not hael.freed, not line g_leaves_her], ask: "(Try the knots.)",
     text: "Don't. I can hear him breathing. Get him out of here first."}
  - {id: g_greet_on_guard, speaker: gault, greeting: true, repeat: true, when: &has_her [line g_takes_her, not line g_lets_her_go, not line v_fetch_it, before orders],
     text: "She stays till the ship's gone. Or till something needs me more."}
  - {id: her_for_a_finger, speaker: gault, choice: her_ransom, when: *has_her, unless: line h_is_untied, ask: "Let her go, and take it out of my hand.",
     text: "Got to bring him something. Two, for a whole orderly. Breathe out. Again.", effects: [message g_lets_her_go to hael, close]}
  - {id: her_for_the_gloves, character: smuggler, speaker: gault, choice: her_ransom, when: *has_her, prerequisite: carries gloves, unless: line h_is_untied,
     ask: "These gloves, for her. She slipped her knots.", text: "Warm. Huh. Slippery, orderlies.", effects: [message g_lets_her_go to hael, close]}
  - {id: g_leaves_her, speaker: gault, text: "Stay."}
  - {id: h_he_has_gone, speaker: hael, text: "I think he's gone out. I can't hear him breathing."}
  - {id: g_lets_her_go, speaker: gault, text: "Hop it."}
  - {id: v_let_her_go, speaker: voss, text: "I have what I wanted. Untie the orderly."}
  - {id: k_told_she_is_taken, speaker: kael_davan, told: hael.taken, when: before orders - 8, effects: [mood anxious, close],
     text: "Then it's the pumps, it's always the pumps. He can have my throwing hand. Don't argue."}
  - {id: k_offers_his_hand, speaker: kael_davan, text: "It's me he wants to keep. Here. Take that back to him, and let her go."}
  - {id: k_has_paid_for_her, speaker: kael_davan, text: "She's out. It's only three fingers. I was never much good at darts."}
  - {id: uniform_will_fetch_her, speaker: [dunn, torek_lintar, pell, dace, detective], told: hael.taken, when: before orders - 8,
     text: "That's kidnapping. The corporal will have her out. Her papers will have to go on the form."}
  - {id: kidnap_reported, speaker: [pell, dace, detective, dunn, torek_lintar], text: "The orderly is being held against her will."}
  - {id: kidnap_heeded, speaker: [pell, dace, detective, dunn, torek_lintar], when: not line uniform_will_fetch_her,
     text: "The orderly has no business in the pump room. The corporal is being sent, and will need her papers for the form."}
  - {id: t_fetch_the_orderly, speaker: torek_lintar, text: "Try the pump room. It is generally the pump room."}
  - {id: dunn_unties_her, speaker: [dunn, pell, dace, torek_lintar], text: "Up you come. I shall want your papers, for the form."}
  - {id: papers_are_read, speaker: [dunn, pell, dace, torek_lintar], text: "The orderly's papers, for the form. They say that she is ninety."}
  - {id: dunn_finds_nobody, speaker: dunn, when: not sees hael lately, text: "I've walked all the way to the pump room, and there's no orderly in it."}
  - {id: nim_saw_where, speaker: [nim, lera_sessik, faal], told: hael.taken, text: "He takes people to the pump room. Nobody can hear, for the pumps."}
  - {id: h_is_out, speaker: hael, text: "I'm out. I'm running. I didn't know that I could."}
  - {id: h_has_missed_it, speaker: hael, text: "That was the half hour. I couldn't get the bag and get there now. You can stop running."}

leads:
  - {id: danger_hostage, danger: true, when: line h_is_taken, at: orders,
     text: "{hael.short} misses the ship, unless she is found and freed.", stumped: 100,
     nudge: "Somewhere loud and wet. And he does only one thing at a time.",
     averted: [{when: line h_is_out or line h_is_untied, text: "She's loose, and there's still time for her. Just."}]}

beats:
  - {id: gault_takes_her, who: gault, priority: 4, repeat: 5, until: gault.lost_her or line g_takes_her ago 1 or uniform_near or sees hael in commission_post,
     when: [line v_fetch_her, sees hael, after snatch or not sees hael in clinic, not gault.lost_her, not event.barge_wants_searching or done gault_searches_the_barge],
     do: [say g_takes_her to hael hurry]}
  - {id: gault_will_not_before_a_uniform, who: gault, do: [message g_orderly_keeps to player, learn gault.lost_her],
     when: [line v_fetch_her, after snatch - 2, not line g_takes_her, not gault.lost_her, uniform_near,
            {any: [sees hael within 5, {count: 2, of: [not in clinic, sees dunn within 5 doing "standing guard"]}]}]}
  - {id: gault_is_walked_in_on, who: gault, when: [done gault_marches_her_off, in pump_room, uniform_near, not line g_lets_her_go],
     do: [message g_never_tied_her to player, message g_lets_her_go to hael]}
  - {id: hael_is_marched_off, who: hael, when: line g_takes_her, until: hael.freed, priority: 9,
     do: [learn hael.taken knows_details, message h_is_taken to player, "go 56,36 hurry", "go 23,42 hurry", message h_is_tied to player, wait 600 doing "tied to a pump" n]}
  - {id: gault_marches_her_off, who: gault, when: line g_takes_her, until: &called_away line g_lets_her_go or line v_fetch_it or gault.stood_down or gault.posted, priority: 3,
     do: [learn hael.taken, wait 2, "go 56,36 hurry", "go 23,39 hurry"]}
  - {id: gault_had_luck, who: gault, when: line g_takes_her, do: [message g_had_luck to player]}
  - {id: gault_stands_over_her, who: gault, when: done gault_marches_her_off, until: *called_away, priority: 2, do: [wait 600 doing "standing over her" s]}
  - {id: gault_leaves_his_post, who: gault, when: [done gault_marches_her_off, not in pump_room], do: &leaves [message g_leaves_her to hael]}
  - {id: gault_never_gets_there, who: gault, do: *leaves,
     when: [line g_takes_her, not done gault_marches_her_off, line v_fetch_it or gault.stood_down or gault.posted or event.barge_wants_searching]}
  - {id: hael_hears_him_go, who: hael, when: [line h_is_tied, line g_leaves_her, not hael.freed], do: [message h_he_has_gone to player]}
  - {id: hael_is_let_go, who: hael, when: [line g_takes_her, line g_lets_her_go or line dunn_unties_her], do: [learn hael.freed, message h_is_out to player]}
  - {id: jun_pays_in_gloves, character: smuggler, who: smuggler, when: line her_for_the_gloves or line hand_gloved, do: [hand gloves to gault]}
  - {id: voss_is_satisfied, who: voss, when: [line v_fetch_her, line thread_sold or line thread_folder_back], do: [message v_let_her_go to gault]}
  - {id: gault_is_paid, who: gault, when: [line g_takes_her, line v_let_her_go or line k_offers_his_hand or line g_has_the_debts], do: [message g_lets_her_go to hael]}
  - {id: kael_goes_to_pay, who: kael_davan, when: line k_told_she_is_taken, until: after orders, priority: 9,
     do: [learn hael.taken, wait 2, "go 26,40 hurry", message k_offers_his_hand to gault, wait 10 doing "holding his hand", message k_has_paid_for_her to player]}
  - {id: uniform_passes_it_up, who: [pell, dace, detective, dunn, torek_lintar], do: [message kidnap_reported to torek_lintar, message kidnap_heeded to player],
     when: [after snatch, before orders - 8, line uniform_will_fetch_her or places hael in pump_room from player]}
  - {id: uniform_finds_her_tied, who: [dunn, pell, dace, torek_lintar], when: sees hael doing "tied to a pump",
     do: [message kidnap_reported to torek_lintar, message dunn_unties_her to hael]}
  - {id: torek_sends_for_her, who: torek_lintar, when: line uniform_will_fetch_her or line kidnap_reported,
     do: [message t_fetch_the_orderly to dunn]}
  - {id: uniform_reads_her_papers, who: [dunn, pell, dace, torek_lintar], when: [sees hael in pump_room, after snatch], do: [message papers_are_read to torek_lintar]}
  - {id: torek_has_her_papers, who: torek_lintar, when: line papers_are_read, do: [learn hael.forged_papers knows_details]}
  - {id: dunn_fetches_her, who: dunn, when: line uniform_will_fetch_her or line t_fetch_the_orderly, until: after orders or line dunn_unties_her, priority: 4,
     do: [learn hael.taken, wait 2, "go 25,41 hurry", {wait: 60, doing: looking behind pumps, facing: w, until: sees hael}, message dunn_finds_nobody to player]}
  - {id: hael_gives_up, who: hael, when: [line g_takes_her, not hael.freed, after orders], do: [message h_has_missed_it to player]}
  - {id: she_has_missed_it, who: player, when: [line h_has_missed_it ago 10, not voss_is_loose], do: [end]}
