# A confined Voss with no lien to lay has only Gault's loyalty left. Gault means to stop the oath (oath.yaml), and nothing
# that is said to him will do. He goes by what he sees and is told: first he hunts, and then he waits at Torek's desk.
facts:
  event.arm_broken: {category: event, text: "an arm is broken", unlisted: true}

conditions:
  vendetta_is_on: [line g_has_thought, not line g_is_too_late, not line g_reads_his_note, not line g_knocks_you_out, not line g_takes_wages, not line g_takes_gloves, before orders]
  gault_is_slowed: line g_is_bolted_down or line g_is_down_a_barge
  friend_at_elbow: sees kael_davan within 2 lately or sees sera_venn within 2 lately

dialogue:
  - {id: v_will_miss_you, speaker: voss, text: "I am to be sworn against, and may ask nothing of you. It has been nineteen years. I shall miss the hat."}
  - {id: v_no_hurry, speaker: voss, text: "{gault.short} has taken an interest in the oath, so the knife may go on being shy. Keep to company, by all means. Company talks."}
  - {id: g_is_thinking, speaker: gault, text: "Boss said goodbye. Never said goodbye before. Having a think."}
  - {id: g_bears_no_grudge, speaker: gault, when: line g_is_sacked, text: "Sacked me. Still said goodbye. Nobody else ever has."}
  - {id: g_is_bolted_down, speaker: gault, text: "Chair's bolted down. Your doing. Five bolts. A minute each."}
  - {id: g_is_down_a_barge, speaker: gault, text: "Bottom of a barge. Your doing. Five ladders. A minute each."}
  - {id: g_has_thought, speaker: gault, knowledge_grant: introduces gault,
     text: "Thought. No oath, no case. No jaw, no oath. Don't care who's looking. Don't care what it costs. Where are you."}
  - {id: t_he_has_stood_up, speaker: torek_lintar,
     text: "{gault.short} has stood up, and the chair has come with him. Nobody here can hold him. Be somewhere else, and then be here at {oath}."}
  - {id: t_cannot_stop_him, speaker: torek_lintar, when: not line t_he_has_stood_up,
     text: "One: {gault.short} is coming to find you. Two: he is past answering forms, and nobody here can hold him. Three: be somewhere else, and then be here at {oath}."}
  - {id: g_goes_to_the_desk, speaker: gault, text: "Don't need to find you. You've got to come to the desk. I'll be in front of it. Unless I hear better."}
  - {id: t_has_him_in_front, speaker: torek_lintar, text: "{gault.short} is at my desk, flexing."}
  - {id: t_he_has_run_out, speaker: torek_lintar, text: "He has had a call, and gone out at a run. I should not expect him to be long."}
  - {id: g_greet_past_talking, speaker: gault, greeting: true, repeat: true, when: vendetta_is_on, text: "Hold still."}

  - {id: g_has_seen_you, speaker: gault, repeat: true, text: "See you. Coming."}
  - {id: g_swings, speaker: gault, text: "There you are. Chin up."}
  - {id: blow_parried, speaker: gault, choice: the_blow, when: &swinging [line g_swings, vendetta_is_on, not line g_broke_the_arm], effects: close,
     ask: "(Put your arm in the way, and run.)", stakes: "You have only one to spare.", text: "That wasn't the jaw. Dropped my hat."}
  - {id: blow_dodged, speaker: gault, choice: the_blow, when: *swinging, prerequisite: uniform_at_elbow or friend_at_elbow, effects: close,
     ask: "(Duck, and run.)", stakes: "Whoever is beside you takes it.", text: "Wrong jaw. Dropped my hat."}
  - {id: g_broke_the_arm, speaker: gault, when: not line blow_dodged, text: "Heard it go. Next one's the jaw."}
  - {id: g_hit_somebody, speaker: gault, when: line blow_dodged, text: "That one's counting teeth. Next one's yours."}
  - {id: g_knocks_you_out, speaker: gault, text: "(His fist comes round like a door.) Jaw."}
  - {id: g_reads_his_note, speaker: gault, given: [notes], when: line g_is_thinking, text: "That's mine. Nineteen years, and he kept it. Kept it on top. Huh. Go and swear."}
  - {id: g_asks_jun, character: detective, speaker: gault, text: "Inspector. Where."}
  - {id: jun_will_try, character: detective, speaker: smuggler,
     text: "I can shift him, but he won't bite till he's getting desperate. {oath + 3}. That leaves you three minutes for the lot. If you've a better idea, use it."}
  - {id: jun_calls_him_off, character: detective, speaker: smuggler, text: "Said I'd see to him. I've told him that you're in the bar with me. He'll be gone four minutes. Go."}
  - {id: g_is_too_late, speaker: gault, text: "Heard. Sworn. That's that, then. Going to sit down."}

leads:
  - {id: worry_arm, worry: true, when: event.arm_broken, text: "Broken arm"}
  - {id: danger_the_bolts, danger: true, when: gault_is_slowed, within: 50, until: line g_has_thought, text: "{gault.short} gets loose, and comes for me."}
  - {id: danger_vendetta, danger: true, pursuer: gault, when: [vendetta_is_on, not line g_swings], at: orders, opens: oath, stumped: 20,
     text: "{gault.short} breaks my jaw if he reaches me before I swear, from {oath}.",
     nudge: "He goes where people say I am, and anybody at all will pass on where I say I'll be. He can't see into the dark.",
     averted: &spared [{when: line g_is_too_late, text: "Sworn, with my own jaw."}, {when: gault_is_hired, text: "He only wanted somebody to work for."}, {when: line g_reads_his_note, text: "He is reading his own note. He has stopped."}]}
  - {id: danger_the_blow, danger: true, when: [line g_swings, vendetta_is_on, talking gault], until: line g_broke_the_arm or line g_hit_somebody, text: "His fist is on its way."}
  - {id: danger_second_blow, danger: true, pursuer: gault, when: [vendetta_is_on, line g_broke_the_arm or line g_hit_somebody], at: orders,
     text: "Run! If he reaches me again, there is no oath.", averted: *spared}

monologue:
  - {id: he_has_the_desk, trigger: time, at: shift, priority: 9, prerequisite: line g_goes_to_the_desk within 30, unless: line g_swings,
     text: "He won't leave that desk for nothing. He would leave it for me."}
  - {id: gault_is_thinking, trigger: time, at: shift, priority: 9, prerequisite: line g_is_thinking within 20,
     text: "{gault.short} has never had an idea of his own. I should not like to be standing near the first."}

beats:
  - {id: voss_says_goodbye, who: voss, do: [message v_will_miss_you to gault],
     when: [line t_stay_put, line y_lien_gone, after oath - 14, before oath, not voss.lien]}
  - {id: voss_lets_the_knife_wait, who: voss, when: [line g_is_thinking, line v_before_the_oath, not line q_is_done],
     do: [message v_no_hurry to quill, message v_no_hurry to player]}
  - {id: gault_has_a_think, who: gault, do: [message g_is_thinking to player, message g_bears_no_grudge to player, message g_is_thinking to voss],
     when: [line v_will_miss_you, before oath, not gault_is_hired, not line g_takes_her or line g_lets_her_go,
            not line g_corners_you within 30]}
  - {id: gault_works_at_the_bolts, who: gault, when: [line g_is_thinking ago 15, line t_holding_gault or gault_is_at_the_post], until: line g_has_thought,
     do: [message g_is_bolted_down to player, message g_is_bolted_down to torek_lintar]}
  - {id: gault_climbs_out, who: gault, when: [line g_is_thinking ago 15, line g_down_the_barge within 500, in dock, not line t_holding_gault], until: line g_has_thought,
     do: [message g_is_down_a_barge to player]}
  - {id: gault_has_thought, who: gault, when: [line g_is_thinking ago 25, not gault_is_slowed or line g_is_thinking ago 65, not talking player],
     do: [learn gault.knows_the_way, message g_has_thought to player,
          message g_has_thought to torek_lintar, message g_has_thought to dunn, message g_has_thought to pell]}
  - {id: torek_sees_him_rise, who: torek_lintar, when: [line g_has_thought, line g_is_bolted_down], do: [message t_he_has_stood_up to player]}
  - {id: torek_cannot_stop_him, who: torek_lintar, when: line g_has_thought ago 2, do: [message t_cannot_stop_him to player]}
  - {id: uniforms_tell_him_nothing, who: [torek_lintar, dunn, pell], when: line g_has_thought, do: [trust gault none]}
  - {id: gault_takes_off_his_coat, who: gault, when: line g_has_thought, priority: 15, do: [wait 12 doing "folding his coat"]}
  - {id: gault_tries_the_post, who: gault, when: vendetta_is_on, until: line g_swings or after oath - 4, priority: 13, do: ["go 66,14 hurry", wait 2 w, wait 2 e]}
  - {id: gault_hunts_the_witness, who: gault, when: vendetta_is_on, until: not vendetta_is_on or after oath - 4, priority: 12, repeat: 1, do: [seek player hurry, wait 1]}
  - {id: gault_will_wait, who: gault, when: [vendetta_is_on, after oath - 4], do: [message g_goes_to_the_desk to player]}
  - {id: gault_keeps_the_desk, who: gault, when: [vendetta_is_on, after oath - 4], until: not vendetta_is_on, priority: 12, repeat: 1,
     do: ["go 64,14 hurry", lurk player, wait 1]}
  - {id: torek_has_him_in_front, who: torek_lintar, when: [line g_has_thought, after oath - 4, sees gault in commission_post, not sees player lately], until: line t_sworn,
     do: [message t_has_him_in_front to player]}
  - {id: torek_sees_him_go, who: torek_lintar, when: [line t_has_him_in_front, not sees gault, not sees player lately], until: line t_sworn or after orders, do: [message t_he_has_run_out to player]}
  - {id: gault_asks_the_runner_again, character: detective, who: gault, when: [vendetta_is_on, after oath - 2], do: [message g_asks_jun to smuggler]}
  - {id: jun_names_her_minute, character: detective, who: smuggler, when: [line g_asks_jun, line jun_won_over, before oath + 2], do: [message jun_will_try to detective]}
  - {id: jun_keeps_her_word, character: detective, who: smuggler, when: [line g_asks_jun, line jun_won_over, not line t_arrests, after oath + 3, before oath + 4],
     do: [message jun_calls_him_off to gault, message jun_calls_him_off to detective]}
  - {id: gault_tries_the_bar, character: detective, who: gault, when: line jun_calls_him_off, until: line jun_calls_him_off ago 20, priority: 14, do: [go bar hurry]}
  - {id: gault_has_seen_you, who: gault, when: [vendetta_is_on, sees player, not sees player within 3], repeat: 30, do: [message g_has_seen_you to player]}
  - {id: gault_swings, who: gault, when: [vendetta_is_on, sees player, not line g_swings], until: not vendetta_is_on or not sees player, priority: 14, repeat: 1,
     do: [converse player with g_swings hurry]}
  - {id: gault_lands_it, who: gault, when: [line g_swings, not talking player, vendetta_is_on], priority: 15,
     do: [message g_broke_the_arm to player, message g_hit_somebody to player, wait 20 doing "looking for his hat"]}
  - {id: gault_will_not_be_kept_talking, who: gault, when: [vendetta_is_on, talking player, line g_swings ago 20], repeat: 1, do: [close]}
  - {id: gault_swings_again, who: gault, when: [vendetta_is_on, line g_broke_the_arm or line g_hit_somebody, sees player], until: not vendetta_is_on or not sees player, priority: 14, repeat: 1,
     do: [say g_knocks_you_out to player hurry]}
  - {id: arm_is_broken, who: player, when: line g_broke_the_arm, do: [learn event.arm_broken]}
  - {id: player_is_knocked_out, who: player, when: line g_knocks_you_out, do: [end]}
  - {id: gault_is_told_of_the_oath, who: torek_lintar, when: [line g_has_thought, line t_sworn], do: [message t_arrests to gault]}
  - {id: jun_is_told_of_the_oath, character: detective, who: torek_lintar, when: [line g_has_thought, line t_sworn], do: [message t_arrests to smuggler]}
  - {id: gault_is_too_late, who: gault, when: [line g_has_thought, line t_arrests, not gault_is_hired], priority: 16,
     do: [message g_is_too_late to player, wait 400 doing "sitting on the floor"]}

epilogues:
  - {id: after_the_arm, prerequisite: event.arm_broken, text: "The arm sets crooked. It tells you when the pumps are going to vent."}
  - {id: after_ducking, prerequisite: line g_hit_somebody, text: "You ducked. The one who was standing by you is four teeth short, and is nice about it."}
  - {id: after_he_kept_the_desk, endings: voss_walks, prerequisite: [line g_goes_to_the_desk, not line question_put or line g_swings, not line g_reads_his_note],
     text: "{gault.short} kept you from the oath, and is given a rise. He has never had another idea, and has not needed one."}
  - {id: after_the_only_idea, prerequisite: line g_is_too_late, text: "{gault.short} gets three years for the only idea that he ever had. He asks for the cell next door."}
