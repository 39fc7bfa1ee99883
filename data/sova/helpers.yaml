# Whoever has been bought, squared or asked does something for the player, most of them in the last act.
dialogue:
  # Sera can be asked, or simply told
  - {id: s_asked_about_the_letter, character: detective, speaker: sera_venn, once: true, trust: none, when: [before post, not line s_told_letter],
     prerequisite: voss.posting_letter, unless: line f_stood_down or line f_leaned_on, tells: voss.posting_letter,
     ask: "I need your help. {voss.short} is posting {hael.short}'s papers to the Commission.", text: "Oh, no. No. Let me think."}
  - {id: s_told_letter, speaker: sera_venn, told: voss.posting_letter, after: s_asked_about_the_letter, when: before post,
     effects: [mood anxious, message s_leans_on_fenn to fenn],
     text: "That would follow her all her life. It isn't going to arrive. I know whose doors that boy has been trying, and he knows I know."}
  - {id: s_told_letter_late, speaker: sera_venn, told: voss.posting_letter, when: [after post, not line s_told_letter], effects: mood anxious,
     text: "And it's gone? Then she'll need another name. She'd only just got used to this one."}
  - {id: s_leans_on_fenn, speaker: sera_venn, text: "Lose the broker's letter, or I tell them about the lamp room door."}
  - {id: s_asked_about_the_form, character: detective, speaker: sera_venn, once: true, trust: none, when: [before certified, not line s_told_of_the_form],
     prerequisite: voss.lien_ready, unless: believes detective took lien or line y_has_lost_it, tells: voss.lien_ready,
     ask: "I need your help. There is a lien on {kael_davan.short}, in the manifest office.", text: "On him? Can you do that to a person?"}
  - {id: s_told_of_the_form, speaker: sera_venn, told: voss.lien_ready, after: s_asked_about_the_form, when: before certified,
     effects: message friend_asks_yeva to yeva, text: "Well, he's not having it. {yeva.short} owes me for a drawer. I'm asking her now."}
  - {id: s_asked_about_the_lien, character: detective, speaker: sera_venn, once: true, trust: none, when: [before forfeit, not line s_told_lien],
     prerequisite: voss.lien, unless: line w_lifted or line t_bars_the_broker, tells: voss.lien,
     ask: "I need your help. I must get {voss.short} away from the gate desk.", text: "Tell me when, and don't tell me why."}
  - {id: s_told_lien, speaker: sera_venn, told: voss.lien, after: s_asked_about_the_lien, when: before forfeit,
     text: "I fitted the alarm on his cabinet. Get the paper to the desk, and if he's there, it'll go off. They do, you know."}

  # Jun, who has had the same afternoon
  - {id: jun_asks_him_over, character: detective, speaker: smuggler,
     text: "You've been asking about {kael_davan.short}. So have I. I'm in the bar till {parting.spoken}, at the quiet end. I'm not saying why.",
     knowledge_grant: {entity_ref: smuggler, position_claim: bar, until: parting}}
  - {id: jun_won_over, character: detective, speaker: smuggler, choice: her_side, when: &waiting [line jun_asks_him_over, before reckoning],
     prerequisite: kael_davan.exit_attempt or kael_davan.six_oclock or voss.lien_ready, effects: trust detective real,
     ask: "{voss.short} means to own your friend. I would rather he did not.",
     text: "Would you. All right. If it comes to running, I'll see to {gault.short}. He follows anything that moves."}
  - {id: jun_keeps_watch, character: detective, speaker: smuggler, text: "Something on account. I'm outside the brokerage, doing up a boot. I'll tell you the minute that he's out."}
  - {id: jun_sees_him_go, character: detective, speaker: smuggler, knowledge_grant: sighting voss, text: "That's him out of the door. If you want anything from that office, now."}
  - {id: jun_keeps_him_talking, character: detective, speaker: smuggler,
     text: "That'll be you in his cabinet. I've rung him about a wrong seal, and I can be stupid for four minutes. Don't waste them."}
  - {id: g_asks_for_the_inspector, character: detective, speaker: gault, text: "Inspector. Where."}
  - {id: jun_points_wrong, character: detective, speaker: smuggler, text: "Bunkhouse. Under something."}
  - {id: jun_has_lied_for_him, character: detective, speaker: smuggler, text: "The hat asked where you are. I said the bunkhouse. Told you I'd see to him. Don't go to the bunkhouse."}
  - {id: jun_has_a_query, character: detective, speaker: smuggler, text: "Mr {voss.last}, before you go, it's about a seal. No, the other one."}
  - {id: v_tells_his_runner, character: detective, speaker: voss, text: "Mind the ore. My cabinet is ringing."}
  - {id: jun_leaned_on, character: detective, speaker: smuggler, choice: her_side, when: *waiting,
     ask: "Give me something on {voss.short}, or I open your crate.",
     text: "Loose panel in B-7, west end. What's in it is his, till {collection.spoken}. And that's the last you get from me."}
  - {id: jun_sent_off, character: detective, speaker: smuggler, choice: her_side, when: *waiting,
     ask: "I have nothing to say about him.", text: "No. Nor's he. It's going round.", effects: close}

  # Gault asks round for the discharge
  - {id: g_asks_round, speaker: gault, text: "Paper off the dock. Who's got it. Where."}
  - {id: nim_points_wrong, speaker: nim, text: "Garden. Behind the beans."}
  - {id: nim_stays_bought, speaker: nim, text: "Bought's bought. The hat asked, and I said the garden. That's six minutes with the concourse clear. Run."}
  - {id: come_and_get_it, speaker: [smuggler, dunn], text: "I've got it. I'm in the pump room."}
  - {id: jun_has_him, character: detective, speaker: smuggler, text: "Told {gault.short} that I've got it, in the pump room. Said I would. Don't waste it."}
  - {id: dunn_has_him, speaker: dunn, text: "I've told the hat it's been handed in at the pump room. That's us square, about the beans."}

  - {id: g_smells_a_rat, speaker: gault, text: "Pump room. Too easy. Paper's got to end up at the desk, so that's where I'll be."}

  # Voss is at the desk
  - {id: w_is_waiting, speaker: wick, text: "We are holding a discharge, and being watched."}
  - {id: s_rings_it, speaker: sera_venn, text: "There goes his cabinet alarm. Isn't it loud? I did that."}
  - {id: f_cries_raid, speaker: fenn, text: "Seeing as we're partners, I've told {voss.short} he's being raided. Watch him go!"}
  - {id: pell_cries_raid, speaker: pell, text: "I have notified the broker of a raid. There is none. That discharges the matter of the kettle."}

monologue:
  - {id: j_favours, character: smuggler, trigger: time, at: meeting + 22, unless: in corridor_b7 or after parting,
     text: "Most people here are good for one favour, if I ask. Carry a thing, wait somewhere, walk with me. Friends, for more."}
  - {id: r_favours, character: detective, trigger: time, at: meeting + 22, unless: in corridor_b7 or after parting,
     text: "I have a rank, and might use it. People can be asked to carry a thing, to wait somewhere, or to walk with me."}

beats:
  - {id: fenn_heeds_sera, who: fenn, when: line s_leans_on_fenn, do: [learn fenn.squared]}
  - {id: jun_asks_him_over, character: detective, who: smuggler, when: [after audit - 5, before parting - 15, not sees detective],
     do: [message jun_asks_him_over to detective]}
  # Her usual seat cannot be seen from the counter, where he will come to look. She leads him back to it.
  - {id: jun_sits_in_view, character: detective, who: smuggler, when: [line jun_asks_him_over, in bar], until: after parting or sees detective within 4,
     do: ["go 39,29", wait 400 doing "watching the door" e]}
  - {id: jun_keeps_watch, character: detective, who: smuggler, when: [line jun_won_over, not talking detective, before barge], until: obliging detective or line jun_sees_him_go or after barge + 10, priority: 2,
     do: ["go 56,20 hurry", message jun_keeps_watch to detective, wait 400 doing "doing up a boot" nw]}
  - {id: jun_sees_him_go, character: detective, who: smuggler, when: [line jun_keeps_watch, sees voss in concourse, before barge + 10], do: [message jun_sees_him_go to detective]}
  - {id: voss_leaves_the_ore_to_jun, character: detective, who: voss, when: line v_hears_the_bell, do: [message v_tells_his_runner to smuggler]}
  - {id: jun_keeps_him_talking, character: detective, who: smuggler, when: [line v_tells_his_runner within 40, line jun_won_over or line jun_has_hers_back],
     do: [message jun_has_a_query to voss, message jun_keeps_him_talking to detective]}
  - {id: gault_asks_for_the_inspector, character: detective, who: gault, when: [line g_gives_her_up, not sees detective], do: [message g_asks_for_the_inspector to smuggler]}
  - {id: jun_points_wrong, character: detective, who: smuggler, when: [line g_asks_for_the_inspector, line jun_won_over or line jun_has_hers_back],
     do: [message jun_points_wrong to gault, message jun_has_lied_for_him to detective]}
  - {id: gault_tries_the_bunkhouse, character: detective, who: gault, when: line jun_points_wrong, until: sees detective or after snatch + 18, priority: 3,
     do: [go bunkhouse hurry, wait 20 doing "looking under bunks"]}
  - {id: voss_is_kept_talking, character: detective, who: voss, when: line jun_has_a_query, priority: 4, do: [wait 80 doing "explaining about seals"]}
  - {id: roake_is_told_of_the_drop, character: detective, who: detective, when: line jun_leaned_on,
     do: [{learn: [location.knows_dead_drop, contraband.ring_member.voss]}]}

  - {id: gault_asks_for_the_paper, who: gault, when: line g_sets_out, do: [message g_asks_round to nim, message g_asks_round to dunn]}
  - {id: gault_asks_the_runner, character: detective, who: gault, when: line g_sets_out, do: [message g_asks_round to smuggler]}
  - {id: nim_stays_bought, who: nim, when: [line g_asks_round, nim.paid, not line g_breaks_the_broom],
     do: [message nim_points_wrong to gault, message nim_stays_bought to player]}
  - {id: jun_draws_him_off, character: detective, who: smuggler, when: [line g_asks_round, line jun_won_over],
     do: [message come_and_get_it to gault, message jun_has_him to detective]}
  - {id: dunn_draws_him_off, who: dunn, when: [line g_asks_round, dunn.squared], do: [message come_and_get_it to gault, message dunn_has_him to player]}
  - {id: gault_tries_the_garden, who: gault, when: line nim_points_wrong, until: line come_and_get_it, priority: 4,
     do: [go garden hurry, wait 55 doing "looking behind beans" s]}
  - {id: gault_tries_the_pumps, who: gault, when: line come_and_get_it, until: after forfeit, priority: 4,
     do: ["go 47,27 hurry", wait 15 doing "thinking" s, learn gault.posted, message g_smells_a_rat to player]}

  - {id: wick_asks_for_help, who: wick, when: [carries discharge, sees voss within 6, before forfeit - 1],
     do: [message w_is_waiting to sera_venn, message w_is_waiting to fenn, message w_is_waiting to pell]}
  - {id: sera_rings_the_alarm, who: sera_venn, when: [line w_is_waiting, line s_told_lien], do: [message s_rings_it to player, message raid_reported to voss]}
  - {id: fenn_cries_raid, who: fenn, when: [line w_is_waiting, line f_leaned_on or line f_takes_it],
     do: [message f_cries_raid to player, message raid_reported to voss]}
  - {id: pell_cries_raid, who: pell, when: [line w_is_waiting, pell.squared], do: [message pell_cries_raid to player, message raid_reported to voss]}
