# What people say to a thing that is given or shown, and what comes of one that is planted.
facts:
  gault.held: {category: event, text: "{gault.short} is in custody", unlisted: true, reveals: [commission_post]}

dialogue:
  - {id: k_sees_tickets, speaker: kael_davan, shown: [tickets, papers], effects: mood anxious,
     text: "Those were behind a locked door. Give them to her, or put them back. I'll beg, if it's any use. I'm told I'm tall for it."}
  - {id: k_has_tickets, speaker: kael_davan, given: [tickets, papers],
     text: "I won't ask. I'm being very careful not to ask. I'll run them round to her."}
  - {id: k_sees_label, speaker: kael_davan, shown: [label, page], effects: [mood anxious, learn kael_davan.pressed],
     text: "Ah. That's me, isn't it, in one piece of paper. Who else are you going to show?"}
  - {id: k_has_evidence, speaker: kael_davan, given: [label, page, spool], effects: [trust smuggler secret, trust detective real],
     text: "You could have hanged me with this. It's going in the ore crusher. Whatever you tell me now, I'll believe."}
  - {id: k_sees_folder, speaker: kael_davan, shown: [folder], text: "That's it. That's three years. Give it here, or give it to her."}
  - {id: k_given_folder, speaker: kael_davan, given: [folder], text: "It's so thin. I thought that it would be heavier."}
  - {id: k_sees_packet, speaker: kael_davan, shown: [packet],
     text: "Put it away. That's five years for whoever it's found on, and {torek_lintar.short}'s life's work if he's told whose it is."}
  - {id: jun_sees_packet, character: detective, speaker: smuggler, shown: [packet],
     text: "Never seen it. If I had, I'd say it was {voss.short}'s, and that your boss would like it, with the name."}
  - {id: k_no_packet, speaker: kael_davan, given: [packet], text: "His packet. Just what I needed, another thing of his. It goes in the drawer."}
  - {id: h_sees_hers, speaker: hael, shown: [tickets, papers], effects: mood angry for 100,
     text: "So it was you. What do you want for them? I've got socks."}
  - {id: h_has_hers_lied, speaker: hael, given: [tickets, papers], when: believes gault took tickets or believes gault took papers,
     text: "You said that {gault} had these. I'll take them, and I'll not be believing you again.",
     effects: [trust smuggler none, trust detective none]}
  - {id: h_has_hers, speaker: hael, given: [tickets, papers], text: "You had them, and you brought them back. I'll try to think about the second part."}
  - {id: h_has_gloves, speaker: hael, given: [gloves], effects: trust smuggler real,
     text: "These are his. I darned that thumb. You'd not part with them for a trick. All right, I believe you."}
  - {id: h_has_record, speaker: hael, given: [page, spool], effects: trust detective real,
     text: "This would hang us, and you for taking it. All right. I'll believe what you tell me."}
  - {id: d_sees_spool, speaker: dace, shown: [spool], text: "That is my spool. You have my spool. I am going to note the time, and then I am going to {torek_lintar}."}
  - {id: h_sees_folder, speaker: hael, shown: [folder], text: "That's me. That's all he's got of me. Please."}
  - {id: h_has_folder, speaker: hael, given: [folder], effects: [trust smuggler real, trust detective real],
     text: "His only copy. Then he can't send it. I'll believe whatever you tell me, after this."}
  - {id: s_sees_spool, speaker: sera_venn, shown: [spool],
     text: "That's the B-7 spool. That's got me on it. You've taken it out? Oh, you shouldn't have. Don't put it back."}
  - {id: s_has_spool, speaker: sera_venn, given: [spool],
     text: "My whole career, on a bobbin. It's going in the tool roll, under the awkward screwdriver. {dace} will never look."}
  - {id: s_sees_page, speaker: sera_venn, shown: [page, label], effects: mood anxious,
     text: "That's his writing. He does do a lovely seven. What are you going to do with it?"}
  - {id: s_hides_it, speaker: sera_venn, given: [packet, page, label],
     text: "Is this evidence? It's evidence, isn't it. Right. Nobody searches a locksmith, it takes all day. I'll keep it."}
  - {id: s_has_her_folder, speaker: sera_venn, given: [folder], text: "That's her. That's all he's got of her. She's having this the minute she's back on the ward."}
  - {id: t_takes_it_in, speaker: torek_lintar, shown: [packet, folder, page, spool, label, book, notes],
     text: "That is evidence. Shown, it is only a thing that you have. Given, it is an exhibit, and I can act on it."}
  - {id: v_sees_it, speaker: voss, shown: [page, label], effects: learn kael_davan.took_crate,
     text: "Hold it still. Yes. That is Mr {kael_davan.last}'s seven. Thank you, I need not keep it."}
  - {id: v_sees_packet, character: detective, speaker: voss, shown: [packet],
     text: "I have never seen it before. I shall remember that you have."}
  - {id: d_has_spool, speaker: dace, given: [spool], effects: learn sera_venn.lent_code knows_details,
     text: "The spool! I shall read it at once. Four, four, seven, one. Oh, I must go and see {torek_lintar}."}

  # The rules do the searching, on any tip. Written here is what Voss and Torek make of what they find.
  - {id: t_told_gault, speaker: torek_lintar, told: gault.took_crate,
     text: "The man in the hat. I should like it to be him. I shall go through his locker. You may attend."}
  - {id: t_locker_clean, speaker: torek_lintar, when: not gault.had_label, text: "A tin of milk and a hat brush. That clears him. It does not clear you."}
  - {id: t_has_the_clerk, speaker: torek_lintar, text: "That makes {kael_davan.last} my thief. He will be stopped at the gate."}
  - {id: t_has_the_runner, speaker: torek_lintar, text: "That makes the runner {smuggler.last} my thief."}
  - {id: t_has_the_broker, speaker: torek_lintar, text: "That was found among your things, Mr {voss.last}."}
  - {id: v_says_it_was_handed_to_him, speaker: voss, text: "What you found on me was put into my hand a moment earlier, by your own witness."}
  - {id: t_notes_a_frame, speaker: torek_lintar, text: "The broker says that what I found on him was put into his hand by you. I do not ask. But it is in my notes."}
  - {id: t_holding_gault, speaker: torek_lintar, text: "{gault.short} is under arrest, and will be held at the post overnight."}
  - {id: v_finds_a_present, speaker: voss, text: "Somebody has been leaving things in my cabinet. I am touched. I shall find out whom to thank."}
  - {id: v_reads_the_page, speaker: voss, text: "{gault} has brought me Tuesday's page. Crate 31, signed {kael_davan.last}. How thoughtful of somebody."}
  - {id: v_objects, speaker: voss, text: "My folder has been stolen before my eyes. If it is brought to you, it is not evidence."}
  - {id: v_saw_that, speaker: voss, text: "I know that you have been at my papers. I have mentioned it to {gault}, who is on his way."}
  - {id: t_inadmissible, speaker: torek_lintar, text: "One: the broker saw this taken. Two: that makes it not evidence, but theft. I must give it back."}
  - {id: v_off_to_burn, character: detective, speaker: voss,
     text: "If you have my crate, Inspector, then I have an errand in the pump room. It will take a quarter of an hour, and a match."}
  - {id: v_off_to_tidy, character: smuggler, speaker: voss,
     text: "If the Commission has the crate, I have an errand in the pump room. It will take a quarter of an hour, and a match."}
  - {id: k_finds_it_planted, character: detective, speaker: kael_davan,
     text: "Somebody's left evidence in my desk, Inspector. I've eaten it. If you want me, you'll have to do it honestly."}
  - {id: h_will_take_it_along, speaker: hael,
     text: "Somebody's put evidence in with our socks. I'm not going to read it. It's coming with us, and nobody will ever find it here."}
  - {id: g_bare_panel, character: smuggler, speaker: gault, text: "Panel's bare. That's yours to answer for. Reading the door now."}

monologue:
  - {id: j_half_a_frame, character: smuggler, trigger: time, at: shift, priority: 7, unless: line drop_made or in corridor_b7 or after orders,
     prerequisite: believes smuggler put packet or believes smuggler put label or believes smuggler put book, text: &half "Hidden, that's safe. If I want it found, {torek_lintar.short} or {voss.short} has to be told where it is. I can tell anybody where a thing is."}
  - {id: r_half_a_frame, character: detective, trigger: time, at: shift, priority: 7, unless: in corridor_b7 or after orders,
     prerequisite: believes detective put packet or believes detective put label or believes detective put book, text: *half}

beats:
  - {id: she_must_be_told, who: player, when: [line h_has_folder or line h_has_dossier or line h_has_lien, kael_davan.six_oclock or kael_davan.exit_attempt],
     do: [learn event.gate_watched]}
  - {id: kael_returns_her_tickets, who: kael_davan, when: carries tickets, until: after orders, priority: 1, do: [give tickets to hael]}
  - {id: sera_takes_it_to_her, who: sera_venn, when: [line s_has_her_folder, after parting + 3], until: after orders, priority: 3, do: [go clinic hurry, give folder to hael]}
  - {id: kael_returns_her_papers, who: kael_davan, when: carries papers, until: after orders, priority: 1, do: [give papers to hael]}

  - {id: torek_tries_the_locker, who: torek_lintar, when: [gault.took_crate, not talking player], until: gault.had_label, priority: 1,
     do: [go gault_locker hurry, use gault_locker, wait 2, message t_locker_clean to player]}
  - {id: gault_is_found_out, who: [voss, torek_lintar], when: gault.caught_with_goods,
     do: [learn gault.had_label knows_details, learn gault.took_crate knows_details]}
  - {id: kael_is_found_out, who: [voss, torek_lintar], when: kael_davan.caught_with_goods, do: [learn kael_davan.took_crate knows_details]}
  - {id: jun_is_found_out, who: [voss, torek_lintar], when: smuggler.caught_with_goods,
     do: [learn smuggler.lost_crate knows_details, learn smuggler.had_label knows_details]}
  - {id: torek_names_the_clerk, who: torek_lintar, when: kael_davan.caught_with_goods, do: [message t_has_the_clerk to player]}
  - {id: torek_names_the_runner, who: torek_lintar, when: smuggler.caught_with_goods, do: [message t_has_the_runner to player]}
  - {id: torek_has_the_broker, who: torek_lintar, when: [voss.caught_with_goods, not voss.exposed, before orders - 5],
     do: [learn voss.exposed, message t_has_the_broker to voss, message t_has_a_case to player]}
  - {id: voss_says_it_was_handed_to_him, who: voss, do: [message v_says_it_was_handed_to_him to torek_lintar],
     when: [line t_has_the_broker ago 100, believes player gave page or believes player gave label or believes player gave spool or believes player gave packet]}
  - {id: torek_notes_a_frame, who: torek_lintar, when: [line v_says_it_was_handed_to_him, not has_a_second_word, before oath - 10],
     do: [message t_notes_a_frame to player, learn event.second_witness knows_details]}
  - id: torek_holds_gault
    who: torek_lintar
    when: [gault.had_label, before orders]
    do:
      - message t_holding_gault to gault
      - message t_holding_gault to voss
      - message t_holding_gault to smuggler
      - message t_holding_gault to detective
  - {id: gault_sits_in_the_post, who: gault, when: line t_holding_gault, priority: 9,
     do: [learn gault.held, wait 2, "go 60,15", wait 2400 doing "helping with inquiries" e]}
  - {id: voss_takes_back_the_packet, who: voss, when: line locker_packet, priority: 4, do: [take packet]}
  - {id: voss_takes_back_the_folder, who: voss, when: line locker_folder, priority: 4, do: [take folder]}
  - {id: voss_takes_back_the_book, who: voss, when: line locker_book, priority: 4, do: [take book]}
  - {id: voss_takes_back_the_debts, who: voss, when: line locker_notes, priority: 4, do: [take notes]}
  - {id: voss_finds_a_present, who: voss, when: [line cabinet_packet, not line t_stay_put],
     do: [message v_finds_a_present to smuggler, message v_finds_a_present to detective]}

  - {id: voss_saw_it_go, who: voss, when: [believes player took folder, caught player stealing], do: [message v_objects to torek_lintar]}
  - {id: torek_gives_it_back, who: torek_lintar, when: [carries folder, line v_objects, not voss.exposed], priority: 1,
     do: [message t_inadmissible to smuggler, message t_inadmissible to detective, give folder to voss]}
  - {id: voss_burns_things, character: detective, who: voss, when: [cargo.crate_seized active, not talking detective], priority: 4,
     until: after orders - 5 or line t_stay_put, do: [message v_off_to_burn to detective, "go 27,40 hurry", wait 120 doing "burning things" w]}
  - {id: voss_burns_his_own, character: smuggler, who: voss, when: [cargo.crate_seized active, not talking smuggler, not line say_seized or line v_has_it_twice, before reprisal - 15], priority: 4,
     until: after reprisal or line t_stay_put, do: [message v_off_to_tidy to smuggler, "go 27,40 hurry", wait 120 doing "burning things" w]}
  - {id: kael_tidies_his_desk, character: detective, who: kael_davan, when: [after parting + 20, in dock], until: after orders - 15,
     do: [use intake_desk]}
  - {id: kael_finds_it_planted, character: detective, who: kael_davan, when: line desk_page or line desk_label,
     do: [message k_finds_it_planted to detective, trust detective none]}

  - {id: hael_finds_it_packed, who: hael, do: [message h_will_take_it_along to player],
     when: line bag_page or line bag_spool or line bag_packet or line bag_folder or line bag_dossier or line bag_lien}
  - {id: voss_is_grateful, who: voss, when: believes gault gave page,
     do: [message v_reads_the_page to smuggler, message v_reads_the_page to detective]}
  - {id: gault_says_it_is_bare, character: smuggler, who: gault, when: line g_panel_bare, do: [message g_bare_panel to smuggler]}
