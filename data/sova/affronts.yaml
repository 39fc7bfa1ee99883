# A false charge costs the player an entry, but it is not wasted: whoever has been wrongly searched or pressed takes it badly.
conditions:
  gault_is_sulking: line g_takes_it_to_heart within 200

dialogue:
  - {id: v_had_to_wonder, speaker: voss, text: "I have had to wonder about you. Do not take it to heart."}
  - {id: g_takes_it_to_heart, speaker: gault, text: "Boss thought it might be me. Nineteen years. Going for a milk. Twenty minutes. Not fetching. Not looking. Not minding his office."}
  - {id: v_owns_to_a_search, speaker: voss, text: "I have had occasion to go through one of your staff. I mention it before they do."}
  - {id: t_has_the_broker_in, speaker: torek_lintar,
     text: "The broker has searched an officer of the Commission, on somebody's tip. He will explain himself at the post for a quarter of an hour. His office can wait."}
  - {id: t_and_the_socks, speaker: torek_lintar, text: "Form six covers socks, sir."}
  - {id: knife_is_turned_up, speaker: quill, text: "They were looking for something else, on your word, and have found my knife. I call that sharp practice. I am to go to the post."}
  - {id: v_begs_his_pardon, speaker: voss, text: "I was misinformed, Mr {quill.last}. You may put your shoes on."}
  - {id: q_downs_tools, speaker: quill, text: "I have been searched by my own employer, on your word. I am going to write to him. It will take a quarter of an hour, and then I shall be with you."}

  - {id: kd_leaned_on, character: detective, speaker: kael_davan, once: true, confront: [kael_davan.signed_gap], prerequisite: line k_ask_31 or carries page,
     when: before meeting, unless: kael_davan.seen_in_b7, lie: true, knowledge_grant: kael_davan.six_oclock suspects, effects: [learn kael_davan.pressed, mood anxious],
     ask: "You were the last to sign for it, and I can prove that.",
     text: "So you can. Give me till {sailing.spoken}, and I'll sign whatever you like. Why {sailing.spoken}? No reason. Excuse me, I've a call to make."}
  - {id: k_rings_sera, character: detective, speaker: kael_davan, text: "Your inspector's been at me. Do something."}
  - {id: s_has_been_rung, character: detective, speaker: sera_venn,
     text: "What have you been saying to {kael_davan.short}? He's been on at me, in a state. Not that he'd come to me. Why would he come to me?"}
  - {id: k_leaned_on, character: smuggler, speaker: kael_davan, once: true, confront: [kael_davan.behavior_change], prerequisite: kael_davan.behavior_change,
     when: before meeting, unless: kael_davan.seen_in_b7, lie: true, knowledge_grant: kael_davan.six_oclock suspects, effects: mood anxious,
     ask: "Something's wrong with you, and it isn't broth.",
     text: "Is it that plain? Ask me after {sailing.spoken}. No, you can't. Forget I said {sailing.spoken}. And if you should see me off the dock, you didn't."}

leads:
  - {id: worry_sulk, worry: true, when: gault_is_sulking, until: after reprisal, text: "{gault.short}: sulking"}

monologue:
  - {id: r_somebody_creaked, character: detective, trigger: time, at: shift, priority: 8, prerequisite: line s_has_been_rung within 30, unless: sera_venn.lent_code,
     text: "I leaned on a dock clerk, and a Commission locksmith creaked. I should like to see what joins them."}

beats:
  - {id: voss_had_to_wonder, who: voss, do: [message v_had_to_wonder to gault],
     when: [gault.searched_in_vain or gault.locker_clean or line v_hears_of_a_visit, not gault_is_out, before reprisal - 15]}
  - {id: gault_sulks, who: gault, when: [line v_had_to_wonder ago 10, not gault_is_out], until: line g_takes_it_to_heart ago 200 or after reprisal, priority: 7,
     do: [message g_takes_it_to_heart to player, "go 49,31 hurry", wait 200 doing "looking at his milk" w]}
  - {id: voss_owns_to_a_search, who: voss, when: [dace.searched_in_vain or pell.searched_in_vain or dunn.searched_in_vain, before reprisal - 15],
     do: [message v_owns_to_a_search to torek_lintar]}
  - {id: torek_has_the_broker_in, who: torek_lintar, when: line v_owns_to_a_search ago 10, do: [message t_has_the_broker_in to voss, message t_has_the_broker_in to player]}
  - {id: voss_explains_himself, who: voss, when: line t_has_the_broker_in, until: after reprisal, priority: 8,
     do: ["go 68,14 hurry", wait 150 doing "explaining himself" w]}
  - {id: torek_tries_the_socks, who: torek_lintar, when: quill.searched_in_vain, do: [message t_and_the_socks to quill]}
  - {id: quill_is_undone_by_a_tip, who: quill, when: [line t_and_the_socks within 5, line v_envelope, not quill.stopped], do: [message knife_is_turned_up to player]}
  - {id: voss_begs_his_pardon, who: voss, when: quill.searched_in_vain, do: [message v_begs_his_pardon to quill]}
  - {id: quill_downs_tools, who: quill, when: [line v_begs_his_pardon within 5, line v_envelope, not quill.stopped], priority: 7,
     do: [message q_downs_tools to player, "go 79,6 hurry", wait 150 doing "writing a letter" n]}

  - {id: kael_rings_sera, character: detective, who: kael_davan, when: [kael_davan.pressed, before meeting + 5, not talking detective], do: [message k_rings_sera to sera_venn]}
  - {id: sera_has_been_rung, character: detective, who: sera_venn, when: line k_rings_sera ago 15, do: [mood anxious for 200, message s_has_been_rung to detective]}
  - {id: gault_is_given_directions, who: gault, when: talking player, do: [learn gault.knows_the_way]}
  - {id: gault_gets_everybodys_number, who: gault, when: line g_gives_her_up or line g_has_you,
     do: [{learn: [introduces dace, introduces dunn, introduces torek_lintar, introduces marsh, introduces quill, introduces hael]}]}
