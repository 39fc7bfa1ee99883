# Voss (cornered.yaml) knows where the player must be at the oath, and gets there first. Torek, made to send for
# the player, does not number his points. The post has a second door, from the lock shop.
facts:
  riveter.at_the_post: {category: event, text: "the post is no short cut", unlisted: true, avoids: [commission_post]}
  riveter.cry: {category: event, text: "somebody has shouted a signal", unlisted: true}

conditions:
  is_bound_for_the_post: [line v_stops_writing ago 305 or voss.short_of_time, line v_stops_writing ago 120,
                          not line v_holds_kael within 80 or line v_prefers_you or line v_shoots_kael]
  is_at_gunpoint: [voss.armed, line v_holds_torek or sees voss in commission_post lately, in commission_post, sees voss lately or line v_holds_torek said,
                   not line v_is_empty, not line ally_has_him, not line t_sworn, not line t_arrests, not line oath_is_begun, not line t_unsworn]

dialogue:
  - {id: v_holds_torek, speaker: voss, text: "Hands on the blotter, please. Now send for your witness, and sound like yourself."}
  - {id: t_says_all_is_well, speaker: torek_lintar, knowledge_grant: riveter.at_the_post,
     text: "Good news! He has been seen going down to the pump room, and the magistrate is on the wire. All is well here. Do come straight in."}
  - {id: v_at_the_desk, speaker: voss, repeat: true,
     text: "There you are. That wire is open, and the oath is eleven words. I can fire a good deal in eleven words. Or we can all listen to the clock until he rings off."}
  - {id: v_greet_at_the_post, speaker: voss, greeting: true, repeat: true, when: is_at_gunpoint, text: "Back again? I have not moved. Nor has this."}
  - {id: t_greet_at_gunpoint, speaker: torek_lintar, greeting: true, repeat: true, when: is_at_gunpoint, text: "It is not me that you must get past. I am so sorry."}
  - {id: oath_at_gunpoint, speaker: voss, choice: the_oath, when: is_at_gunpoint, effects: close,
     ask: "(Turn to the wire, and swear.)", stakes: "He fires all that he has left.", text: "Oh, you silly person."}
  - {id: oath_from_behind, speaker: voss, choice: the_oath, when: is_at_gunpoint, prerequisite: shield_at_elbow, unless: line guard_takes_it, effects: close,
     ask: "(Swear from behind whoever is beside you.)", stakes: "They take the first rivet, and you the rest.", text: "I do not mind what order you come in."}
  - {id: oath_forgone, speaker: voss, choice: the_oath, when: is_at_gunpoint, effects: [message v_has_won to torek_lintar, close],
     ask: "(Sit down, and let the magistrate ring off.)", stakes: "Nobody else is hurt, and he walks free.", text: "Thank you. I always thought that you could add."}
  - {id: jun_calls_now, character: smuggler, speaker: voss, choice: the_signal, trust: none, when: is_at_gunpoint, volume: shout, knowledge_grant: riveter.cry, effects: close,
     ask: &now "(Shout.) NOW!", stakes: &signal "He will fire before anybody can reach him.", text: &who "WHO? WHAT?"}
  - {id: roake_calls_now, character: detective, speaker: voss, choice: the_signal, trust: none, when: is_at_gunpoint, volume: shout, knowledge_grant: riveter.cry, effects: close,
     ask: *now, stakes: *signal, text: *who}
  - {id: oath_put_off, speaker: voss, trust: none, when: is_at_gunpoint, effects: close,
     ask: "(Back out of the door.)", stakes: "He will let you. The clock is on his side.", text: "Do. Take your time."}
  - {id: ally_has_him, speaker: &guards [sera_venn, smuggler, detective, dunn, pell, dace, gault, faal, oba, ulla, yeva, fenn, ezra, nim, bram, cato, lera_sessik],
     text: "(The lock shop door bangs open. Somebody has his arm, and a rivet goes into the ceiling. You turn to the wire.)"}
  - {id: ally_is_briefed, speaker: *guards, choice: the_other_door, trust: none, prerequisite: [voss_is_loose, line he_knows_where], effects: close,
     when: not line v_will_bring_it_round, ask: "He will be at the post. Wait in the lock shop, and take him when I shout.",
     text: "From behind. While he is looking at you. You know that he'll get one off first?"}
  - {id: ally_is_in_place, speaker: *guards, text: "I'm behind the lock shop door, and I'll stay until you shout."}
  - {id: v_is_still_waiting, speaker: voss, text: "Nobody? How embarrassing for you. The wire is still open."}
  - {id: jun_has_a_wrench, character: detective, speaker: smuggler,
     text: "I promised you {gault.short}, but I'll take his master. I'm at the noodle stall, with a wrench. Come and tell me where to stand."}
  - {id: post_door_opens, speaker: [smuggler, detective], text: "(The door of the post opens.)"}
  - {id: oath_is_begun, speaker: [smuggler, detective], text: "I swear that what I have told this Commission is true."}
  - {id: oath_is_finished, speaker: [smuggler, detective], text: "So help me."}
  - {id: v_has_won, speaker: voss, text: "Your witness has nothing to say."}

leads:
  - {id: danger_he_rings_off, danger: true, when: wire_is_open, within: 130, go: commission_post, until: line t_sworn or line t_unsworn or line oath_is_begun or line ally_has_him,
     text: "{voss.short} walks, unless I swear at the post."}
  - {id: danger_at_the_desk, danger: true, when: [line v_at_the_desk, talking voss, voss_is_loose], text: "He will fire if I swear. What have I brought with me?"}

monologue:
  - {id: he_knows_where, trigger: time, at: shift, priority: 9, prerequisite: [line t_has_seen_the_case ago 130 or line t_has_him_nearly ago 30, voss_is_loose], unless: talking voss,
     text: "He need not catch me. He knows where I have to swear, and he will be there first. I must not walk in with only a coat, and nobody."}
  - {id: he_faces_one_door, trigger: time, at: shift, priority: 9, prerequisite: [line oath_put_off or line he_knows_where ago 150 or line t_says_all_is_well ago 30, voss_is_loose], unless: talking voss or line oath_at_gunpoint or line oath_from_behind or line oath_forgone
       or line jun_calls_now or line roake_calls_now,
     text: "The post has another door, from the lock shop, and he can face only one. I should need somebody waiting there."}

beats:
  - {id: voss_goes_to_the_post, who: voss, when: [voss_is_loose, is_bound_for_the_post, not is_after_kael], until: voss_is_stopped, priority: 21,
     do: ["go 66,13 hurry", message v_holds_torek to torek_lintar, wait 400 doing "holding a riveter" s]}
  - {id: voss_finds_you_both, who: voss, when: [voss_is_loose, is_bound_for_the_post, in commission_post, sees player in commission_post or line t_greet_at_gunpoint, not line v_holds_torek], priority: 26,
     do: [message v_holds_torek to torek_lintar]}
  - {id: voss_receives_you, who: voss, when: [line v_holds_torek, in commission_post, sees player in commission_post, not line v_at_the_desk], until: voss_is_stopped or not sees player in commission_post,
     priority: 26, repeat: 1, do: [converse player with v_at_the_desk hurry]}
  - {id: post_door_opens, who: player, when: [voss_is_loose, wire_is_open, in commission_post], do: [message post_door_opens to torek_lintar, message post_door_opens to voss]}
  - {id: voss_turns_to_the_door, who: voss, when: [line post_door_opens within 30, line v_holds_torek, in commission_post], until: sees player or voss_is_stopped, priority: 25,
     do: [wait 2 doing "holding a riveter" e, wait 2 doing "holding a riveter" w, wait 2 doing "holding a riveter" n]}
  - {id: voss_shoots_the_shield, who: voss, when: line oath_from_behind, priority: 26, do: [message v_shoots_the_guard to player]}
  - {id: voss_empties_it, who: voss, when: line oath_is_begun, until: riveter_is_empty or line ally_has_him, priority: 26, repeat: 1,
     do: [wait 3 doing "taking aim", message v_fires_a_third_time to player, message v_fires_again to player, message v_fires to player]}
  - {id: voss_calls_the_shout, who: voss, when: [line jun_calls_now or line roake_calls_now, not is_down_to_one or line jun_calls_now ago 14 or line roake_calls_now ago 14], until: line ally_has_him or riveter_is_empty, priority: 26,
     do: [message v_fires_a_third_time to player, message v_fires_again to player, message v_fires to player]}
  - {id: torek_says_all_is_well, who: torek_lintar, when: [line v_holds_torek ago 10, not sees player lately], until: line t_sworn or line v_at_the_desk,
     do: [learn riveter.at_the_post, message t_says_all_is_well to player]}
  - {id: jun_fetches_a_wrench, character: detective, who: smuggler, when: [line v_has_gone_out ago 140, line jun_won_over or line jun_has_hers_back], until: obliging detective, priority: 6,
     do: [learn voss.knows_every_door, message jun_has_a_wrench to detective, "go 52,20 hurry", wait 300 doing "holding a wrench" w]}
  - {id: ally_takes_the_other_door, who: *guards, when: [line ally_is_briefed said, sees player lately], priority: 8,
     do: [learn voss.knows_every_door, wait 1, "go 76,16 hurry", "go 74,13 hurry", message ally_is_in_place to player, wait 400 doing "listening at a door" w]}
  - {id: voss_is_still_waiting, who: voss, when: [line jun_calls_now ago 16 or line roake_calls_now ago 16, sees player in commission_post],
     until: voss_is_stopped or riveter_is_empty or line oath_is_begun, priority: 26, do: [converse player with v_is_still_waiting hurry]}
  - {id: ally_steps_in, who: *guards, when: [riveter.cry, in lock_shop, obliging player or line ally_is_briefed said], priority: 9,
     do: [wait 8, message ally_has_him to voss, message ally_has_him to torek_lintar, message ally_has_him to player, "go 67,13 hurry", wait 300 doing "sitting on the broker"]}
  - {id: oath_is_begun, who: player, when: [line oath_at_gunpoint or line oath_from_behind, not talking voss], do: [message oath_is_begun to voss, message oath_is_begun to torek_lintar]}
  - {id: oath_is_finished, who: player, when: [line oath_is_begun or line ally_has_him, line v_is_empty or line ally_has_him ago 2, not rivet.was_fatal], do: [message oath_is_finished to torek_lintar]}
  - {id: torek_takes_it_down, who: torek_lintar, when: line oath_is_finished, do: [message t_sworn to player]}
  - {id: torek_lets_him_ring_off, who: torek_lintar, until: line t_unsworn or line t_sworn or line oath_is_begun or line ally_has_him,
     when: {any: [line v_has_won ago 10, {count: 3, of: [line t_has_seen_the_case ago 565 or line v_holds_torek ago 145 or line t_all_clear ago 135,
                                                           not sees player in commission_post lately, not line post_door_opens within 60]},
                  line t_has_seen_the_case ago 630, line v_holds_torek ago 210]},
     do: [message t_unsworn to sera_venn, message t_unsworn to player, message t_unsworn to voss]}

  - {id: there_is_no_more_to_do, who: player, when: [voss.armed, {any: [line t_unsworn ago 10, {count: 2, of: [line k_is_shot, line t_sworn ago 20]}]}], do: [end]}

epilogues:
  - {id: after_nobody_swore_to_it, endings: voss_walks, prerequisite: voss.armed,
     text: "{torek_lintar.short} reports the riveter. Upstairs replies that a post which cannot close a case will say anything, and shuts it."}
  - {id: after_the_undated_lien, judge: voss, when: [voss.armed, line y_lien_gone, not voss.lien],
     text: "The lien on {kael_davan.short} is never dated. You had seen to the form, which is partly why {voss.short} had only the riveter left."}
  - {id: after_swearing_alone, endings: took_voss, judge: torek_lintar, when: [voss.armed, event.second_witness, not has_a_second_word], prerequisite: {not: [line t_makes_it_six, line t_makes_it_ten, line t_makes_it_fifteen, line t_makes_it_life]},
     text: "With one doubtful witness, the ring is not proved. {voss.short} gets eighteen months, for the riveter, and has already asked where you live."}
  - {id: after_eleven_words, prerequisite: [line oath_is_finished, not line ally_has_him], text: "The magistrate's clerk has your oath down verbatim, with the bangs."}
  - {id: after_the_other_door, prerequisite: line ally_has_him, text: "There is a rivet in the ceiling of the post. {torek_lintar.short} has given it a number."}
