# Both characters have the last act to stop Voss's letter about Hael, and can turn the Commission on Voss.
facts:
  voss.posting_letter:
    category: secret
    about: [voss, hael]
    text: "{voss.short} is sending the Commission a letter about {hael.short} at {post.spoken}"
    second_person: you are sending the Commission a letter about {hael.short} at {post.spoken}
  fenn.squared: {category: event, text: "{fenn.short} will be losing a letter", unlisted: true}

dialogue:
  - {id: v_books_fenn, speaker: voss, text: "One letter for the Commission, at {post.spoken}. Do not read it."}
  - id: f_tips_off
    speaker: fenn
    text: >-
      {fenn.short} here, the courier. At {post.spoken} {voss.short} posts {hael.short}'s papers to the Commission. Worth a tip?
    knowledge_grant: [voss.posting_letter, voss.goes_out, {entity_ref: fenn, attribute: name}]
  - {id: v_come_for_it, speaker: voss, text: "The letter is ready."}
  - {id: v_no_letter, speaker: voss, text: "There will be no letter."}
  - {id: f_delivers, speaker: fenn, text: "Letter for you. It says the orderly's a dead woman. I never read it."}
  - {id: f_delivered, speaker: fenn, text: "That's the letter gone in. {torek_lintar.short} read it twice and put his head in his hands."}
  - {id: f_lost_it, speaker: fenn, text: "Oops. Letter's gone down the pump room drain. Butterfingers, me."}
  - {id: f_stood_down, speaker: fenn, text: "{voss.short}'s cancelled the letter! Sounded like he'd swallowed his pen. Was that you?"}
  - id: f_price
    speaker: fenn
    once: true
    when: [line f_tips_off, not line f_delivers, not fenn.squared]
    ask: What would it take for you to lose that letter?
    text: Something nice, like gloves, or a week's pay. Or something on me. Which you haven't got, because I'm never where I shouldn't be.
  - id: f_leaned_on
    speaker: fenn
    once: true
    trust: none
    when: [line f_tips_off, not line f_delivers, not fenn.squared]
    prerequisite: [line f_price or line fenn_owns_up, places fenn in overlook]
    ask: You've been skiving at the overlook. Lose the letter, or I say so.
    text: That's blackmail! That's brilliant. All right. But if he asks who, I'm telling.
    effects: learn fenn.squared
  - {id: f_takes_it, speaker: fenn, text: "For me? What letter? Never seen a letter."}
  - {id: k_told_letter, speaker: kael_davan, told: voss.posting_letter, when: before barge + 12,
     text: "He's what? Right. I've stood outside that door twice. Third time pays. I'll go while he's counting ore."}
  - {id: k_told_letter_late, speaker: kael_davan, told: voss.posting_letter, when: after barge + 12,
     text: "And he's back at his desk by now. Try the boy. Please. I've nothing left to bet with.", effects: mood anxious}
  - {id: k_has_the_folder, speaker: kael_davan, when: not line k_given_folder, text: "Got it. I've been sick in a planter, but I've got it. Taking it to her now."}
  - {id: h_told_letter, speaker: hael, told: voss.posting_letter,
     text: "Then it will follow us wherever we go. It's in the cabinet. I can't. He'd hear my knees.", effects: mood anxious}

  # The packet, in the Commission's hands
  - {id: jun_names_voss, character: smuggler, speaker: torek_lintar, once: true, trust: none, when: [carries packet, not voss.exposed],
     tells: contraband.ring_member.voss, ask: "That packet is {voss}'s. He runs the ring.", stakes: "They will read his file on you, if it is in his drawer.",
     text: "Nine years I have waited to have both halves of that sentence."}
  - {id: jun_accuses_voss, character: smuggler, speaker: torek_lintar, once: true, trust: none, when: [not carries packet, before orders - 5, not voss.exposed, not two_of_his_papers],
     prerequisite: cargo.ring_short, tells: contraband.ring_member.voss, ask: "I can give you the ring. It's {voss}.",
     text: "I have thought so for nine years. Put his goods or his accounts in my hand, and he will send nobody after anybody."}
  - {id: jun_tips_roake, character: smuggler, speaker: detective, once: true, trust: none, when: not in corridor_b7,
     prerequisite: [cargo.ring_short, not line t_has_a_case], tells: contraband.ring_member.voss, ask: "You want the ring, Inspector? It's {voss}.",
     text: "Is it? I shall tell my superior. He will want something that he can hold."}
  - {id: roake_passes_it_up, character: smuggler, speaker: detective, knowledge_grant: contraband.ring_member.voss knows_of,
     text: "The runner says that it is the broker, sir."}
  - {id: t_has_her_word, character: smuggler, speaker: torek_lintar,
     text: "{detective} tells me that you have named the broker. Bring me his goods or his papers, and I can act."}
  - {id: jun_told_letter, character: detective, speaker: smuggler, told: voss.posting_letter, when: before barge + 12,
     text: "His girl? Out of that cabinet? Right. You never told me, and I'm not going in there when he's out."}
  - {id: jun_told_on_kael, character: detective, speaker: smuggler, told: kael_davan.took_crate,
     text: "He never. He'd have said. I'm going to go and make him say."}
  - {id: jun_told_leaving, character: detective, speaker: smuggler, told: kael_davan.exit_attempt,
     text: "Leaving. So that's the gloves. I'm going to go and make him say it."}
  - {id: jun_told_locker, character: detective, speaker: smuggler, told: kael_davan.cleared_locker,
     text: "His locker? He's had a sandwich in there for two years. I'm going to go and make him say why."}
  - {id: jun_told_six, character: detective, speaker: smuggler, told: kael_davan.six_oclock,
     text: "Only one thing happens then, and it's a ship. I'm going to go and make him say it."}
  - {id: jun_has_asked, character: detective, speaker: smuggler,
     text: "I've had it out with him. It's true. Whatever you're going to do, Inspector, don't."}
  - {id: jun_has_the_folder, character: detective, speaker: smuggler, text: "Got it. Taking it to her. You owe me one, Inspector."}
  - {id: t_watch_the_panel, speaker: torek_lintar, knowledge_grant: location.mapped_corridor_b7,
     text: "Stand in B-7, and tell me who comes to the panel."}
  - {id: t_sets_a_trap, speaker: torek_lintar,
     text: "Whoever owns this will send for it. {dunn} will be standing in B-7 when he does."}
  - {id: dunn_saw_the_hat, speaker: dunn, text: "Sir, it's the broker's man. Straight to the panel. Can I come back now?"}
  - {id: t_stay_put, speaker: torek_lintar, text: "Mr {voss.last}, you are under inquiry. Send nothing, and nobody."}


leads:
  - {id: danger_letter_soon, stumped: 180, danger: true, when: [line f_tips_off, before barge + 18], at: post, go: cabinet,
     text: "{voss.short} posts {hael.short}'s papers to the Commission.",
     nudge: "That would follow her anywhere. It will be in his cabinet, and he counts ore from {barge} till {barge + 20}. Or there is the courier.",
     averted: &stopped [{when: believes smuggler took folder or believes detective took folder or line k_has_the_folder or line jun_has_the_folder, text: "No folder, no letter."},
               {when: line f_leaned_on or line f_takes_it or line s_told_letter, text: "The courier will be losing that letter."},
               {when: line fenn_cast_off, text: "No courier, no letter."},
               {when: line t_has_a_case or line f_stood_down, text: "{voss.short} will be posting nothing today."}]}
  - {id: danger_letter, doer: fenn, danger: true, when: [line f_tips_off, after barge + 18], averted: *stopped, at: post, go: overlook,
     text: "{voss.short} posts {hael.short}'s papers. The courier is at the overlook."}

beats:
  - {id: voss_books_the_courier, who: voss, when: [after barge - 20, before barge, not misses folder, not line t_stay_put, not fenn.informer],
     do: [message v_books_fenn to fenn]}
  - {id: fenn_cannot_keep_it_in, who: fenn, when: line v_books_fenn,
     do: [learn voss.posting_letter, message f_tips_off to smuggler, message f_tips_off to detective]}
  - {id: voss_fetches_the_letter, who: voss, when: [line v_books_fenn, after filing], until: misses folder or after orders, priority: 3,
     do: [use cabinet]}
  - {id: voss_posts_it, who: voss, when: [done voss_fetches_the_letter or carries folder, after post, not misses folder, not line t_stay_put, not fenn.informer],
     do: [message v_come_for_it to fenn]}
  - {id: voss_cannot_post_it, who: voss, when: [line v_books_fenn, misses folder or line t_stay_put, not line v_come_for_it],
     do: [message v_no_letter to fenn]}
  - {id: fenn_is_stood_down, who: fenn, when: line v_no_letter,
     do: [message f_stood_down to smuggler, message f_stood_down to detective]}
  - {id: fenn_runs_it_round, who: fenn, when: line v_come_for_it, until: fenn.squared, priority: 1,
     do: ["go 52,13 hurry", wait 10 doing "signing for a letter" n, say f_delivers to torek_lintar]}
  - {id: fenn_has_delivered, who: fenn, when: line f_delivers ago 10,
     do: [message f_delivered to smuggler, message f_delivered to detective]}
  - {id: fenn_loses_it, who: fenn, when: [line v_come_for_it ago 40, fenn.squared, not line f_delivers],
     do: [message f_lost_it to smuggler, message f_lost_it to detective]}
  - {id: fenn_is_tipped, who: fenn, when: [carries gloves or is_bought, line f_tips_off], do: [learn fenn.squared, say f_takes_it]}
  - {id: torek_reads_the_letter, who: torek_lintar, when: line f_delivers, do: [learn hael.forged_papers knows_details]}
  - id: kael_goes_for_the_folder
    who: kael_davan
    when: [line k_told_letter, after barge + 3, not talking smuggler, not talking detective]
    until: sees voss in brokerage
    priority: 3
    do: [go cabinet hurry, use cabinet, take folder]
  - {id: kael_takes_it_to_her, who: kael_davan, when: carries folder, until: after orders - 6, priority: 3,
     do: [message k_has_the_folder to smuggler, message k_has_the_folder to detective, give folder to hael]}

  - {id: jun_goes_for_the_folder, character: detective, who: smuggler, when: [line jun_told_letter, after barge + 3, not talking detective],
     until: sees voss in brokerage, priority: 3, do: [go cabinet hurry, use cabinet, take folder]}
  - {id: jun_takes_it_to_her, character: detective, who: smuggler, when: carries folder, until: after orders, priority: 3,
     do: [message jun_has_the_folder to detective, {learn: [introduces hael]}, "go 75,29", give folder to hael]}
  - {id: jun_makes_him_say_it, character: detective, who: smuggler, when: [line jun_told_on_kael or line jun_told_leaving or line jun_told_locker or line jun_told_six,
       after parting],
     until: after orders - 10, priority: 2, do: [say x_jun_asks to kael_davan, message jun_has_asked to detective]}

  - {id: roake_takes_it_up, character: smuggler, who: detective, when: [line jun_tips_roake, not talking smuggler], priority: 2,
     do: [say roake_passes_it_up to torek_lintar hurry]}
  - {id: torek_has_her_word, character: smuggler, who: torek_lintar, when: line roake_passes_it_up,
     do: [learn contraband.ring_member.voss knows_details, message t_has_her_word to smuggler]}
  - id: torek_sets_a_trap
    who: torek_lintar
    when: [carries packet, playing detective or location.knows_dead_drop, not contraband.ring_member.voss, not voss.exposed,
           before collection - 5]
    do:
      - learn location.mapped_corridor_b7
      - message t_watch_the_panel to dunn
      - message t_sets_a_trap to smuggler
      - message t_sets_a_trap to detective
  - {id: dunn_lies_in_wait, who: dunn, when: [line t_watch_the_panel, after collection - 15],
     until: line dunn_saw_the_hat or after collection + 15, priority: 2,
     do: ["go 40,41 hurry", wait 300 doing "lying in wait" w]}
  - {id: dunn_sees_who_comes, who: dunn, when: [line t_watch_the_panel, sees gault in corridor_b7],
     do: [message dunn_saw_the_hat to torek_lintar]}
  - {id: torek_has_the_owner, who: torek_lintar, when: line dunn_saw_the_hat, do: [learn contraband.ring_member.voss knows_details]}
  - {id: torek_ties_his_hands, who: torek_lintar, when: voss.exposed, do: [message t_stay_put to voss]}

epilogues:
  - {id: after_keeping_her_folder, prerequisite: carries folder, endings: [took_voss, voss_walks, warned, discharged],
     text: "{hael.short}'s folder is in your coat and not in that cabinet, so nobody ever reads it out. You post it after her, with no note."}
