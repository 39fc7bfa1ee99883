# Gault is owed a finger for Hael (reprisal.yaml). If the player keeps out of his reach, he goes for their friend's.
dialogue:
  - {id: g_tries_kael, character: smuggler, speaker: gault, text: "Can't get at you. So it's the tall one. Walking there now. Not running."}
  - {id: g_tries_sera, character: detective, speaker: gault, text: "Can't get at you. So it's the locksmith. Walking there now. Not running."}
  - {id: mine_instead, speaker: gault, choice: whose_finger, when: [&going line g_tries_kael or line g_tries_sera, not line g_takes_theirs, not line g_goes_without],
     ask: "Take mine, and leave them alone.", text: "Could've said. Breathe out. There.", effects: close}
  - {id: g_takes_theirs, speaker: gault, when: [not line g_goes_without, not uniform_near], text: "Your friend hid. Left hand."}
  - {id: guard_for_kael, character: smuggler, speaker: &uniforms [torek_lintar, dunn, pell, dace], choice: their_guard, prerequisite: line g_tries_kael within 110,
     ask: "{gault.short} is on his way to break {kael_davan.short}'s finger. Get there first.", text: &running "Is he. Then I shall run, for once.", effects: close,
     when: &free not line t_needs_an_oath or before oath - 13 or line t_weighs_it}
  - {id: guard_for_sera, character: detective, speaker: *uniforms, choice: their_guard, prerequisite: line g_tries_sera within 110,
     ask: "{gault.short} is on his way to break {sera_venn.short}'s finger. Get there first.", text: *running, effects: close, when: *free}
  - {id: t_weighs_it, speaker: torek_lintar, once: true, trust: none, when: [line t_needs_an_oath, after oath - 13], prerequisite: line g_tries_kael within 110 or line g_tries_sera within 110,
     ask: "{gault.short} is on his way to break somebody's finger.",
     text: "If I go, I may not be back for the magistrate, and then {voss.short} walks. Any other uniform would do. Tell me to, and I shall go."}
  - {id: g_goes_without, speaker: gault, text: "Didn't get your friend's neither. Your doing. Going back with nothing. First time."}
  - {id: k_sees_him_coming, character: smuggler, speaker: kael_davan, text: "{gault.short}'s at my elbow, doing his knuckles one by one. He's on the seventh. Should I know why?"}
  - {id: s_sees_him_coming, character: detective, speaker: sera_venn, text: "There's a man in a hat here, looking at my hands. I've offered him a biscuit. {detective.first}?"}
  - {id: k_paid_for_her, character: smuggler, speaker: kael_davan, text: "{gault.short}'s been. He says it was yours by rights. Don't come, I'm making a noise."}
  - {id: s_paid_for_him, character: detective, speaker: sera_venn, text: "The hat's been. He said it was meant for you, and you were busy. Were you busy?"}
  - {id: s_on_her_hand, character: detective, speaker: sera_venn, choice: her_hand, prerequisite: line s_paid_for_him or line s_hurt,
     ask: "That should have been my finger.", text: "It should, yes. There, that's said. You can carry the tea from now on."}
  - {id: k_on_his_hand, character: smuggler, speaker: kael_davan, choice: his_hand, prerequisite: line k_paid_for_her,
     ask: "That should have been my finger.", text: "It was only my darts hand. {bram.short} will finally get his five back."}

leads:
  - {id: danger_his_finger, character: smuggler, pursuer: gault, danger: true, when: line g_tries_kael, within: 130, go: kael_davan, stumped: 50,
     text: "{gault.short} is going for {kael_davan.short}'s finger, since he can't have mine.", until: &paid line k_paid_for_her or line s_paid_for_him or line mine_instead or line g_sets_out,
     nudge: &ways "He is walking, and I could run. He won't do it in front of a uniform.",
     averted: [&spared {when: line g_goes_without, text: "Twenty fingers between us, still. Or as many as there were."},
               {when: line h_aboard, text: "He's aboard, fingers and all. {gault.short} can walk where he likes."}]}
  - {id: danger_her_finger, character: detective, pursuer: gault, danger: true, when: line g_tries_sera, within: 130, go: sera_venn, stumped: 50,
     text: "{gault.short} is going for {sera_venn.short}'s finger, since he can't have mine.", until: *paid, nudge: *ways, averted: [*spared]}

beats:
  - {id: gault_tries_a_friend, who: gault, until: line v_fetch_it or line g_has_the_debts or gault.stood_down or event.barge_wants_searching or gault_is_at_the_post or after snatch + 22,
     when: [line g_gives_her_up, line g_not_here or line hand_witnessed or after snatch + 18, not line g_corners_you or line g_not_here or line hand_witnessed],
     do: [message g_tries_kael to player, message g_tries_sera to player]}
  - {id: gault_goes_for_kael, character: smuggler, who: gault, when: line g_tries_kael, priority: 2,
     until: &off line mine_instead or line g_goes_without or line v_fetch_it, do: [seek kael_davan, &wait {wait: 120, doing: cracking his knuckles, until: line g_tries_kael ago 116 or line g_tries_sera ago 116},
       say g_takes_theirs to kael_davan]}
  - {id: gault_goes_for_her_instead, character: detective, who: gault, when: line g_tries_sera, priority: 2,
     until: *off, do: [seek sera_venn, *wait, say g_takes_theirs to sera_venn]}
  - {id: uniform_guards_kael, character: smuggler, who: *uniforms, when: line guard_for_kael said, until: line guard_for_kael ago 130 or line g_goes_without, priority: 9,
     do: [{learn: [introduces kael_davan, kael_davan.knows_routine_location]}, wait 1, follow kael_davan for 130 close]}
  - {id: uniform_guards_sera, character: detective, who: *uniforms, when: line guard_for_sera said, until: line guard_for_sera ago 130 or line g_goes_without, priority: 9,
     do: [{learn: [introduces sera_venn, sera_venn.knows_routine_location]}, wait 1, follow sera_venn for 130 close]}
  - {id: gault_goes_without, who: gault, until: line mine_instead or line g_takes_theirs or line v_fetch_it,
     do: [message g_goes_without to player, message g_goes_without to torek_lintar],
     when: {any: [line g_tries_kael ago 126, line g_tries_sera ago 126, {count: 2, of: [*going, gault_is_at_the_post]},
                  {count: 3, of: [*going, sees kael_davan within 4 or sees sera_venn within 4, uniform_near]}]}}
  - {id: kael_sees_him_coming, character: smuggler, who: kael_davan, do: [message k_sees_him_coming to smuggler],
     when: &loomed_over [after snatch + 10, sees gault within 4 doing "cracking his knuckles"]}
  - {id: sera_sees_him_coming, character: detective, who: sera_venn, when: *loomed_over, do: [message s_sees_him_coming to detective]}
  - {id: kael_has_paid, character: smuggler, who: kael_davan, when: line g_takes_theirs ago 5, do: [message k_paid_for_her to smuggler, mood anxious, contentment -40]}
  - {id: sera_has_paid, character: detective, who: sera_venn, when: line g_takes_theirs ago 5, do: [message s_paid_for_him to detective, mood anxious, contentment -40]}

epilogues:
  - {id: after_kael_paid, prerequisite: line k_paid_for_her, text: "{gault.short} could not have your finger, so he had one off {kael_davan.short}, who has never mentioned it."}
  - {id: after_sera_paid, prerequisite: line s_paid_for_him, text: "{gault.short} could not have your finger, so he had one off {sera_venn.short}. She holds the file differently now."}
