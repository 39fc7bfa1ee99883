# An account that is closed late in the shift is settled last, so that the knife (hired.yaml) does not crowd the reprisal.
# Its price is a berth on tonight's ship, so a knife that is still loose near sailing time stops caring who sees.
facts:
  knife.cut_late: {category: event, text: "the ship will go before the wound is mortal", unlisted: true}

conditions:
  knife_is_loose: [line f_three_envelopes, not line q_is_done, before last_chance + 2]
  uniforms_are_warned: line t_told_knife or line dunn_told_knife or line name_quill or line t_holds_quill
  uniform_at_elbow: sees torek_lintar within 2 lately or sees dunn within 2 lately or sees pell within 2 lately or sees dace within 2 lately

dialogue:
  - {id: v_will_settle_later, speaker: voss,
     text: "That is three, and I have ruled you off. There is no hurry: I have other business first. It will be before the ship sails."}
  - {id: v_has_one_account_left, speaker: voss, knowledge_grant: voss.hired_a_knife,
     text: "That leaves your own account, which stands at three. I keep a man paid for such days, whatever becomes of me. He is shy, and has a knife. I should avoid being alone."}
  - {id: q_in_public, speaker: quill, knowledge_grant: introduces quill,
     text: "I had hoped to do this privately, but I have run out of time. Fifty-seven days, you see. Would everybody stand back, please?"}
  - {id: knife_faced, speaker: quill, choice: first_blood, when: [line q_in_public, not quill.stopped, uniform_near], prerequisite: line name_the_sock, effects: close,
     ask: &still "(Stand quite still, and let the warrant be served.)", stakes: &near "If the uniform is near, he is taken. It may not be in time.",
     text: "How sporting. Under the ribs, then. There! Oh. Somebody has my arm. That is the warrant, is it?"}
  - {id: knife_faced_alone, speaker: quill, choice: first_blood, when: [line q_in_public, not quill.stopped, not uniform_near], prerequisite: line name_the_sock, effects: close,
     ask: *still, stakes: *near, text: "How sporting. Were you expecting somebody?"}
  - {id: knife_blocked, speaker: quill, choice: first_blood, when: [line q_in_public, not quill.stopped],
     prerequisite: {any: [{count: 3, of: [uniforms_are_warned, uniform_at_elbow, not line name_the_sock]}, {count: 2, of: [gault_is_hired, sees gault within 2 lately]}]},
     ask: "(Step behind your guard.)", stakes: "The guard takes the blade.", effects: close,
     text: "Oh! That was not meant for you. I am so sorry. Yes, I see that you have my wrist, and that I am going to the post."}
  - {id: q_has_done_it, speaker: quill, when: line q_in_public, text: "I believe that you are wanted, nurse."}
  - {id: h_has_a_needle, speaker: hael, when: [in gate, sees smuggler lately or sees detective lately], text: "Come here. Here, to me. I've a needle in this bag, and four minutes."}
  - {id: q_is_seized, speaker: quill, when: [line q_in_public, uniform_near], text: "Yes, officer. No, I quite see that. It is the waiting, you know."}
  - {id: k_in_case, character: smuggler, speaker: kael_davan, once: true, trust: none, when: [in gate, knife_is_loose],
     ask: "If I'm not here when they call you, go.", text: "If you're not here I'll know why, and I'll go, and I'll hate it. Go and find him. I've five on you."}
  - {id: q_is_done, speaker: quill, text: "Kindly tell everybody that there is no more knife."}

leads:
  - {id: worry_ruled_off, worry: true, when: line v_will_settle_later, until: voss.hired_a_knife or book_is_missed or voss.armed, text: "Ruled off: by {sailing}"}
  - {id: danger_last_chance, danger: true, when: [line f_three_envelopes, after orders - 10], at: last_chance, until: knife_is_sheathed,
     text: "The knife stops caring who sees, unless he is under lock and key."}
  - {id: danger_out_of_time, danger: true, when: [line f_three_envelopes, after last_chance], at: sailing - 5,
     until: knife_is_sheathed or line q_in_public,
     text: "Until the doors close, he will do it anywhere."}
  - {id: danger_in_public, danger: true, when: [line q_in_public, talking quill, not line q_cuts], text: "He has a knife, and he no longer cares who sees."}
  - {id: danger_second_wound, danger: true, when: [line q_in_public, talking quill, line q_cuts], text: "If I turn my back, the second one kills me."}
  - {id: danger_bleeding_late, danger: true, when: knife.cut_late, at: sailing - 1, go: faal,
     text: "I pass out, unless somebody from the clinic stitches this.",
     averted: [{when: line faal_stitches, text: "Stitched, and still here."}]}

beats:
  - {id: voss_puts_it_off, who: voss, when: [voss.closed_account, after reprisal - 60, before orders, not voss.hired_a_knife], do: [message v_will_settle_later to player]}
  - {id: voss_settles_last, who: voss,
     when: [voss.closed_account, not misses book or book_is_traced, not voss.hired_a_knife, not line v_will_settle_later within 40,
            line w_has_lifted_it ago 15 or after orders + 1],
     do: [learn voss.hired_a_knife knows_details, message v_has_one_account_left to player]}
  - {id: quill_is_out_of_time, who: quill, when: [line v_envelope, no_time_left], until: hunt_is_over or line q_in_public, priority: 6, repeat: 1,
     do: [{learn: [introduces player]}, wait 1, converse player with q_in_public hurry]}
  - {id: quill_is_quicker_than_the_warrant, who: quill, when: line knife_faced, do: [message q_cuts to player]}
  - {id: quill_will_not_be_kept_talking, who: quill, when: [line q_in_public ago 25, talking player, not quill.stopped], do: [close]}
  - {id: cut_is_late, who: player, when: [line q_cuts within 5, after sailing - 15], do: [learn knife.cut_late]}
  - {id: hael_has_a_needle, who: hael, when: line q_has_done_it, do: [message h_has_a_needle to player]}
  - {id: quill_strikes_twice, who: quill, when: [line q_in_public within 30, line q_will_try_again, not talking player, sees player within 2], until: hunt_is_over,
     do: [message q_finishes to player]}
  - {id: quill_is_done, who: quill, when: quill.stopped, do: [message q_is_done to kael_davan, message q_is_done to sera_venn, message q_is_done to voss,
       message q_is_done to bram, message q_is_done to ezra]}

epilogues:
  - {id: after_the_public_knife, prerequisite: [line q_in_public, line q_cuts, not line q_finishes, line faal_stitches],
     text: "{quill.short} is not given his berth, the work being unfinished."}
  - {id: after_the_guard, prerequisite: line knife_blocked,
     text: "Your guard has nine stitches that were meant for you, and does not walk so close any more."}
  - {id: after_the_caught_blade, prerequisite: line knife_taken, text: "You keep {quill.short}'s knife. It is no good for bread, and the hand is not much better."}
