# Gault hurts nobody while he has a uniform in mind. That shelters the player once: after that Voss pays the fine in advance,
# and Gault goes ahead, and is arrested for it. One complaint a day will take him out of the way.
conditions:
  uniform_near: sees torek_lintar within 7 lately or sees dunn within 7 lately or sees pell within 7 lately or sees dace within 7 lately
  gault_is_at_the_post: line come_and_explain within 150 or line answer_a_bystander within 150
  gault_is_hired: line g_takes_wages or line g_takes_gloves or line g_takes_the_truth or line g_has_the_debts
  gault_has_done_harm: event.hand_broken or line faal_has_paid or line s_hurt or line s_paid_for_him or line k_paid_for_her or line nim_ruined
  gault_has_his_due: line hand_held_out or line hand_witnessed or line hand_bought or line hand_gloved or line hand_for_his_note or line g_has_the_debts
  finger_has_just_gone: line coat_refused within 10 or line folder_kept within 10 or line g_takes_the_folder within 10 or line hand_held_out within 10
    or line g_takes_two within 10 or line paper_kept within 10 or line g_takes_both within 10 or line mine_instead within 10 or line g_has_been_paid_for within 10
  finger_is_lost: line g_has_been_paid_for or line g_takes_the_folder or line folder_kept or line g_takes_two or line hand_held_out or line coat_refused
  gault_was_defied: line folder_witnessed or line g_folder_keeps or line coat_kept
  fine_is_paid: [line v_has_paid_the_fine, not line g_gives_up_on_it]
  may_complain: [not line complaint_of_harm, not line complaint_of_threat, not line t_holding_gault, not line g_is_sacked, not voss.armed, before forfeit]

dialogue:
  - {id: g_folder_keeps, speaker: gault, text: "Got yourself a uniform. Huh. Keep them. Boss'll think of something."}
  - {id: g_paper_keeps, speaker: gault, text: "Got yourself a uniform. Huh. I'll be at the desk. No law against standing."}
  - {id: g_coat_keeps, speaker: gault, text: "Not with that watching. Keep your coat."}
  - {id: g_sheet_keeps, character: detective, speaker: gault, text: "Came for a bit of paper. Uniform. Never mind."}
  - {id: g_orderly_keeps, speaker: gault, text: "Found where she is. Found a uniform on it. Huh."}
  - {id: g_never_tied_her, speaker: gault, text: "Uniform. Never tied her. She was like that."}
  - {id: g_doctor_keeps, speaker: gault, text: "Came to ask the doctor. Got a uniform with him. Your doing. Asking who saw her pass, then."}

  - {id: g_was_balked, speaker: gault, text: "Couldn't. Uniform."}
  - {id: v_has_paid_the_fine, speaker: voss,
     text: "You have been sheltering behind a uniform. So I have paid {gault}'s fine for one finger of yours, in advance. He will take it in front of them, and be arrested afterwards."}
  - {id: v_wants_his_moneys_worth, speaker: voss, text: "I have paid for a finger, and I have not had it."}
  - {id: g_comes_for_it, speaker: gault, knowledge_grant: sighting gault, text: "Still owe a finger. Boss wants what he paid for. Got twelve minutes spare. Coming now."}
  - {id: g_gives_up_on_it, speaker: gault, text: "Twelve minutes. No finger. Boss can have his money back."}
  - {id: g_has_been_paid_for, speaker: gault, text: "Paid for. Shame to waste it. (He takes your little finger, and breaks it.)"}
  - {id: g_was_seen_at_it, speaker: gault, text: "Did a finger. Uniform saw. Coming quietly."}
  - {id: t_has_him_for_assault, speaker: torek_lintar, text: "One: that was an assault, before a witness in uniform. Two: I am sorry about the hand. Three: it has been very useful."}

  - {id: complaint_of_harm, speaker: &uniforms [torek_lintar, dunn, pell, dace], choice: the_complaint, effects: &complains [message complaint_lodged to torek_lintar],
     prerequisite: [may_complain, gault_has_done_harm],
     ask: "{gault.short} does harm for a living, and I can show it. Have him in, now.", stakes: &once "Once a day, for 15 minutes.",
     text: &form "Form nine. That gets him a quarter of an hour at the post, starting now. It can be done once in a day, and he is told who complained."}
  - {id: complaint_of_threat, speaker: *uniforms, choice: the_complaint, effects: *complains,
     prerequisite: [may_complain, line g_gives_her_up or line g_wants_the_folder or line g_has_you, not gault_has_done_harm],
     ask: "{gault.short} has threatened somebody's fingers. Have him in, now.", stakes: *once, text: *form}
  - {id: companion_complains, speaker: &companions [sera_venn, kael_davan, hael, smuggler, oba, faal, lera_sessik, ulla, bram, fenn, yeva, nim, ezra, cato],
     text: "I saw that, {gault.short}! I couldn't stop him, but I can make a complaint, in my own name, and I'm making it now."}
  - {id: companion_lodges_it, speaker: *companions, text: "The broker's man has just broken a finger, in front of me."}
  - {id: complaint_lodged, speaker: *uniforms, text: "Form nine, against the broker's man."}
  - {id: come_and_explain, speaker: torek_lintar, text: "{gault.short} is to drop what he is doing, and explain himself at the post for a quarter of an hour."}
  - {id: answer_a_bystander, speaker: torek_lintar, text: "A member of the public has complained of {gault.short}. He is to come to the post, now, for a quarter of an hour."}
  - {id: g_was_complained_of, speaker: gault, text: "Been complained of. Know who."}
  - {id: g_has_explained, speaker: gault, text: "Explained. Out now."}

leads:
  - {id: danger_paid_for, danger: true, pursuer: gault, when: [fine_is_paid, gault_was_defied], within: 120, text: "{gault.short} is coming for that finger, until he gets bored.",
     until: finger_is_lost or gault_is_out or gault_is_at_the_post or voss.armed or voss.wants_hael}
  - {id: danger_still_owed, danger: true, pursuer: gault, when: line g_comes_for_it, within: 120, text: "{gault.short} is coming for that finger, uniforms or no.",
     until: finger_is_lost or gault_is_out or gault_is_at_the_post or voss.armed or voss.wants_hael}
  - {id: worry_statement, worry: true, when: gault_is_at_the_post, until: line t_holding_gault, text: "{gault.short}: held, briefly"}
  - {id: worry_fine, worry: true, when: fine_is_paid, until: gault_is_out or line w_lifted or voss.armed or finger_is_lost or after forfeit, text: "Uniforms won't save me"}

beats:
  - {id: gault_lets_the_folder_go, who: gault, do: [message g_folder_keeps to player],
     when: [line g_wants_the_folder within 150, not talking player, sees player within 5, uniform_near, not fine_is_paid,
            {not: [line folder_given, line folder_kept, line folder_gone, line folder_witnessed, line g_takes_the_folder]}]}
  - {id: gault_lets_the_paper_go, who: gault, do: [message g_paper_keeps to player, learn gault.posted],
     when: [line g_has_you, not talking player, sees player within 5, uniform_near, not gault.posted, not gault.stood_down, not line w_has_lifted_it, before forfeit,
            not fine_is_paid, not line g_to_the_barge, not line paper_denied or line g_not_in_the_desk]}
  - {id: gault_lets_the_coat_go, character: detective, who: gault, do: [message g_coat_keeps to detective],
     when: [line g_pockets ago 5, not line g_pockets ago 150, not talking detective, uniform_near, not done gault_goes_through_the_coat,
            {not: [line coat_opened, line coat_kept, line coat_refused]}]}
  - {id: gault_lets_the_sheet_go, character: detective, who: gault, do: [message g_sheet_keeps to detective],
     when: [line v_fetch_the_sheet within 200, sees detective within 5, uniform_near, not line g_takes_the_sheet]}
  - {id: gault_lets_the_doctor_be, who: gault, do: [message g_doctor_keeps to player],
     when: [line g_noodles_first, after snatch - 2, sees faal within 5, uniform_near, not sees hael, not gault.lost_her, not line g_takes_her, not line g_asks_the_doctor]}

  - {id: gault_was_balked, who: gault, do: [message g_was_balked to voss],
     when: line coat_kept or line g_coat_keeps or line folder_witnessed or line g_folder_keeps or line g_sheet_keeps or line hand_witnessed or line g_not_here}
  - {id: voss_pays_the_fine, who: voss, when: [line g_was_balked ago 30, not gault_is_out, before orders],
     do: [message v_has_paid_the_fine to gault, message v_has_paid_the_fine to player]}
  - {id: gault_spends_the_fine, who: gault, when: [line v_has_paid_the_fine ago 15, gault_was_defied], priority: 5, do: [say g_has_been_paid_for to player hurry],
     until: line v_has_paid_the_fine ago 120 or finger_is_lost or gault_is_out or gault.stood_down or line g_has_the_debts or line v_fetch_her or line v_stand_by}
  # If he has not had the chance, he comes for it later, once no knife is out.
  - {id: voss_wants_his_moneys_worth, who: voss, do: [message v_wants_his_moneys_worth to gault],
     when: [line v_has_paid_the_fine ago 250, not voss.hired_a_knife or line q_is_done ago 200, not gault_is_out, not hatch_is_open, before parting - 8]}
  - {id: gault_comes_for_it, who: gault, when: [line v_wants_his_moneys_worth within 100, not gault_is_at_the_post], priority: 5,
     until: finger_is_lost or gault_is_out or gault.stood_down or line v_fetch_her or line v_stand_by or line v_sends_gault_home or line g_comes_for_it ago 120,
     do: [message g_comes_for_it to player, say g_has_been_paid_for to player hurry]}
  - {id: gault_gives_up_on_it, who: gault, when: [line g_comes_for_it ago 120, not finger_is_lost, not gault_is_out], do: [message g_gives_up_on_it to player]}
  - id: gault_is_seen_at_it
    who: gault
    when:
      - uniform_near
      - not line t_holding_gault
      - finger_has_just_gone
      - not gault_is_at_the_post
    do: [message g_was_seen_at_it to torek_lintar]
  - {id: torek_has_him_for_assault, who: torek_lintar, when: line g_was_seen_at_it,
     do: [message t_has_him_for_assault to player, message t_holding_gault to gault, message t_holding_gault to voss, message t_holding_gault to player]}

  - {id: companion_complains, who: *companions, when: [obliging player close, finger_has_just_gone, not uniform_near],
     do: [message companion_complains to player, message companion_lodges_it to torek_lintar]}
  - {id: torek_has_him_in, who: torek_lintar, when: line complaint_lodged or line complaint_of_harm or line complaint_of_threat,
     do: [message come_and_explain to gault, message come_and_explain to player]}
  - {id: torek_has_him_in_for_that, who: torek_lintar, when: line companion_lodges_it, do: [message answer_a_bystander to gault, message answer_a_bystander to player]}
  - {id: gault_answers_a_bystander, who: gault, when: line answer_a_bystander, until: not gault_is_at_the_post, priority: 11,
     do: [learn gault.knows_the_way, wait 1, "go 68,14 hurry", wait 150 doing "spelling his name" w]}
  - {id: gault_explains_himself, who: gault, when: line come_and_explain, until: not gault_is_at_the_post, priority: 11,
     do: [learn gault.knows_the_way, message g_was_complained_of to voss, wait 1, "go 68,14 hurry", wait 150 doing "spelling his name" w]}
  - {id: gault_has_explained, who: gault, when: [line come_and_explain ago 150, not line t_holding_gault], do: [message g_has_explained to player]}
