# Face to face with Voss (cornered.yaml). The first time he has a question, and after that he only aims.
# The player can stand one rivet. Something stiff inside the coat stops another.
items:
  lid: {name: the iron pot lid, at: [50, 21]}

facts:
  rivet.stopped: {category: event, text: "a rivet has been stopped", unlisted: true}
  rivet.went_in: {category: event, text: "a rivet has gone in", unlisted: true}
  rivet.was_fatal: {category: event, text: "a second rivet has gone in", unlisted: true}

conditions:
  wears_armour: [carries lid or carries book, not rivet.stopped]
  shield_at_elbow: sees sera_venn within 2 lately or sees smuggler within 2 lately or sees detective within 2 lately or sees dunn within 2 lately or sees pell within 2 lately or
    sees dace within 2 lately or sees gault within 2 lately or sees faal within 2 lately or sees oba within 2 lately or
    sees ulla within 2 lately or sees yeva within 2 lately or sees fenn within 2 lately or sees ezra within 2 lately or sees nim within 2 lately
    or sees bram within 2 lately or sees cato within 2 lately or sees lera_sessik within 2 lately
  name_is_wanted: [line v_has_you within 100, not line v_fires, not line v_at_the_desk]
  is_after_gault: [line crate_was_gaults within 200, line v_believes_it_of_gault, not line v_shoots_gault]
  is_free_to_shoot: [voss.armed, not line v_holds_torek, not line crate_was_kaels within 150, not line crate_was_gaults within 60,
                     not line v_is_empty, not line ally_has_him, not line t_arrests, not line t_unsworn]

dialogue:
  - {id: v_has_you, speaker: voss, text: "Stand still. This is accurate to about the width of a person. I have one question left in the world. Who had my crate?"}
  - {id: crate_was_mine, speaker: voss, choice: the_name, when: name_is_wanted, bluff: true, effects: close,
     ask: "I did. Nobody else knew.", stakes: "He fires. He will leave {kael_davan.short} alone.", text: "Thank you. It is such a relief when a thing comes out."}
  - {id: crate_was_kaels, speaker: voss, choice: the_name, when: [name_is_wanted, not line v_prefers_you, not line v_shoots_kael, not voss.short_of_time, line v_stops_writing within 270], effects: close,
     prerequisite: [kael_davan.took_crate, not line h_aboard], ask: "{kael_davan.short}.", stakes: "He goes for him instead, and will not be drawn off.", text: "Yes. I wanted to hear you say it."}
  - {id: crate_was_gaults, speaker: voss, choice: the_name, when: name_is_wanted, bluff: true, prerequisite: line g_is_sacked or line t_holding_gault,
     ask: "{gault.short}. He has been laughing at you for years.", stakes: "If he believes it, that rivet is {gault.short}'s.", text: "{gault.short}."}
  - {id: v_believes_it_of_gault, speaker: voss, after: crate_was_gaults, when: gault.had_label or gault.caught_with_goods or gault_is_out, effects: close,
     text: "With my goods in his keeping. I had hoped to be contradicted. Excuse me."}
  - {id: v_knows_gault_better, speaker: voss, after: crate_was_gaults, effects: close, text: "He does not know how to laugh. I have seen him try."}
  - {id: papers_thrown, speaker: voss, choice: the_name, when: name_is_wanted, prerequisite: carries folder or carries dossier or carries notes, effects: close,
     ask: "(Throw his papers in his face, and run.)", stakes: "He will have them back.", text: "Not on the floor!"}
  - {id: guard_takes_it, speaker: voss, choice: the_name, when: name_is_wanted, prerequisite: shield_at_elbow, effects: close,
     ask: "(Step behind whoever is beside you, and run.)", stakes: "They take the rivet.", text: "How practical."}
  - {id: crate_was_nobodys, speaker: voss, choice: the_name, when: name_is_wanted, effects: close, ask: "(Say nothing, and run.)", stakes: "He fires.", text: "No. Well."}
  - {id: guard_is_shot, speaker: &guards [sera_venn, smuggler, detective, dunn, pell, dace, gault, faal, oba, ulla, yeva, fenn, ezra, nim, bram, cato, lera_sessik],
     text: "It's the shoulder. I'll live. I shan't be walking with you again."}
  - {id: v_clears_the_room, speaker: voss, volume: shout, knowledge_grant: voss.armed, text: "STAND CLEAR OF THAT PERSON, PLEASE."}
  - {id: v_clears_it_again, speaker: voss, volume: shout, knowledge_grant: voss.armed, text: "I SHALL NOT ASK AGAIN."}
  - {id: escort_gets_in_his_way, speaker: *guards, text: "I said I'd walk with you. Go! I've got him by the sleeve!"}
  - {id: v_is_held_up, speaker: voss, text: "(It will take {voss.short} four or five minutes to get his arm back. Use them.)"}
  - {id: escort_is_down, speaker: *guards, text: "He's clubbed me with it, and he's loose. I can't get up. Was it long enough?"}
  - {id: v_shoots_the_guard, speaker: voss, text: "(The riveter goes off like a dropped girder. It is not you who falls.)"}
  - {id: v_shoots_gault, speaker: voss, text: "Nineteen years. Take off the hat, please."}
  - {id: g_is_shot, speaker: gault, text: "Boss came. Thought he'd come to say sorry. Got a hole in me. Says I laughed. Never."}
  - {id: g_cannot_chat, speaker: gault, greeting: true, repeat: true, effects: close, when: line g_is_shot, text: "Lying down."}
  - {id: v_greet_armed, speaker: voss, greeting: true, repeat: true, when: is_free_to_shoot, text: "You are making this very easy."}
  - {id: v_takes_it_from_habit, speaker: voss, given: [label, page, spool, packet, folder, dossier, notes, book, lien], once: true,
     when: [voss.armed, not voss_is_stopped, not riveter_is_empty, not line v_fires_wild], effects: [message v_fires_wild to smuggler, message v_fires_wild to detective, close],
     text: "Is that mine? Give it here."}
  - {id: v_fires_wild, speaker: voss, text: "(He has never in his life refused a paper. He takes it with both hands, and the riveter goes off into the floor.)"}
  - {id: v_shoots_the_lock, speaker: voss, text: "(The lamp room handle goes down, and comes up again. Then a rivet goes into the lock. It is a very good lock, and the door stays shut.)"}
  - {id: v_aims, speaker: voss, repeat: true, text: "({voss.short} has stopped, and is bringing it up in both hands. Run, or get round a corner.)"}
  - {id: v_fires, speaker: voss, when: not line v_fires, text: "(The riveter goes off like a dropped girder.)"}
  - {id: v_fires_again, speaker: voss, when: [line v_fires, not line v_fires_again], text: "(It goes off again.)"}
  - {id: v_fires_a_third_time, speaker: voss, when: line v_fires_again, text: "(And again.)"}

leads:
  - {id: worry_shot, worry: true, when: rivet.went_in, until: not voss_is_loose, text: "Shot: the next kills"}
  - {id: worry_rivet, worry: true, when: [rivet.went_in, not voss_is_loose], text: "A rivet in my side"}
  - {id: worry_lid, worry: true, when: [voss_is_loose, wears_armour, carries lid], text: "The lid stops 1 rivet"}
  - {id: worry_book, worry: true, when: [voss_is_loose, wears_armour, not carries lid], text: "The book stops 1 rivet"}
  - {id: danger_the_muzzle, danger: true, when: [name_is_wanted, talking voss], text: "It is pointing at my stomach."}

monologue:
  - {id: the_lid_held, trigger: time, at: shift, priority: 9, prerequisite: [rivet.stopped, carries lid],
     text: "The lid. It has split, and so have two ribs, but nothing has gone in. That won't work twice."}
  - {id: the_book_held, trigger: time, at: shift, priority: 9, prerequisite: [rivet.stopped, not carries lid],
     text: "His own book. The rivet has got as far as W. That won't work twice."}
  - {id: the_floor, trigger: time, at: shift, priority: 10, prerequisite: rivet.was_fatal,
     text: "That one was higher. The floor has come up, and it is quite warm. I shall get up in a moment."}
  - {id: it_went_in, trigger: time, at: shift, priority: 9, prerequisite: rivet.went_in, unless: rivet.was_fatal or line v_fires_a_third_time,
     text: "It's in my side, and it's hot. I can still run. I could not stand another."}
  - {id: no_time_for_the_drawer, trigger: enter_zone, zone: brokerage, priority: 10, prerequisite: voss_is_loose, unless: used bottom_drawer,
     text: "The stiff drawer is four minutes with my back to the only door, and I can't let go of it half way. He covers forty paces in that."}
  - {id: what_would_stop_it, trigger: time, at: shift, priority: 8, prerequisite: [voss_is_loose, line v_fires ago 100 or line t_says_all_is_well ago 20],
     unless: wears_armour or rivet.stopped or talking voss or line v_at_the_desk, text: "A rivet is made for thin plate. It went through a coat. It might not go through cast iron, such as a cook has."}

beats:
  # An escort holds him up once in the day, and is no use afterwards.
  - {id: voss_clears_the_room, who: voss, when: [is_free_to_shoot, done voss_loads_it, sees player within 8, not line v_at_the_desk, not line escort_gets_in_his_way],
     priority: 23, do: [say v_clears_the_room]}
  - {id: voss_clears_it_again, who: voss, when: [is_free_to_shoot, line v_has_you ago 40, sees player within 8, not line v_at_the_desk, not line escort_gets_in_his_way],
     priority: 25, do: [say v_clears_it_again]}
  - {id: escort_gets_in_his_way, who: *guards, when: [line v_clears_the_room within 5 or line v_clears_it_again within 5, obliging player close or line g_walks_behind said,
            sees player within 4 lately, not in commission_post, not line escort_gets_in_his_way], priority: 9,
     do: [message escort_gets_in_his_way to voss, message escort_gets_in_his_way to player, follow voss for 48 close, message escort_is_down to player, wait 2400 doing "lying on the floor"]}
  - {id: voss_is_held_up, who: voss, when: line escort_gets_in_his_way, until: voss_is_stopped, priority: 25, do: [close, message v_is_held_up to player, wait 45 doing "struggling with somebody"]}
  - {id: voss_has_you, who: voss, when: [is_free_to_shoot, done voss_loads_it, sees player, not line v_has_you, not line v_at_the_desk], priority: 22, repeat: 1,
     until: not is_free_to_shoot or not sees player lately or line v_has_you, do: [converse player with v_has_you hurry]}
  - {id: voss_has_his_answer, who: voss, priority: 23,
     when: [line v_has_you, not talking player, not riveter_is_empty, not line v_fires_wild or line crate_was_mine within 5 or line crate_was_nobodys within 5 or line v_knows_gault_better within 5,
            {not: [line crate_was_kaels, line v_believes_it_of_gault, line papers_thrown, line guard_takes_it]}],
     do: [message v_fires_a_third_time to player, message v_fires_again to player, message v_fires to player]}
  - {id: voss_shoots_the_guard, who: voss, when: line guard_takes_it, priority: 23, do: [message v_shoots_the_guard to player]}
  - {id: voss_will_not_be_kept_talking, who: voss, when: [is_free_to_shoot, talking player, line v_has_you ago 40], priority: 23, repeat: 1, do: [close]}
  - {id: voss_gathers_his_papers, who: voss, when: line papers_thrown, priority: 25, do: [wait 40 doing "picking up papers"]}
  - {id: voss_reloads, who: voss, priority: 25, repeat: 3, do: [wait 35 doing "winding the riveter"],
     when: line v_fires within 2 or line v_fires_again within 2 or line v_shoots_the_guard within 2 or line v_fires_wild within 2}
  - {id: voss_runs_at_you, who: voss, when: [is_free_to_shoot, line v_has_you ago 10, sees player], until: not is_free_to_shoot or not sees player lately, priority: 22, repeat: 1,
     do: [seek player hurry, wait 1]}
  - {id: voss_aims, who: voss, priority: 24, repeat: 8, until: not sees player within 7 or riveter_is_empty or not is_free_to_shoot,
     when: [is_free_to_shoot, line v_has_you ago 45, sees player within 5, not line v_fires within 35, not line v_fires_again within 35, not line v_fires_wild within 35],
     do: [message v_aims to player, wait 5 doing "taking aim", message v_fires_a_third_time to player, message v_fires_again to player, message v_fires to player]}
  - {id: voss_shoots_the_lock, who: voss, priority: 23, do: [wait 15 doing "trying a handle", message v_shoots_the_lock to player],
     until: riveter_is_empty or not is_free_to_shoot or sees player or is_after_kael,
     when: [is_free_to_shoot, not riveter_is_empty, not location.lamp_room_code, places player in lamp_room, in back_passage, not sees player lately]}
  - {id: voss_calls_on_gault, who: voss, when: is_after_gault, until: not is_after_gault or voss_is_stopped, priority: 21, do: [say v_shoots_gault to gault hurry]}
  - {id: gault_is_shot, who: gault, when: line v_shoots_gault ago 4, priority: 30, do: [message g_is_shot to player, wait 2400 doing "lying on the floor"]}
  - {id: guard_is_shot, who: *guards, when: [line guard_takes_it within 3 or line oath_from_behind within 3, sees player within 2 lately], priority: 10,
     do: [wait 6, message guard_is_shot to player, wait 2400 doing "holding a shoulder"]}
  - {id: papers_are_thrown, who: player, when: line papers_thrown, do: [hand folder to voss, hand dossier to voss, hand notes to voss]}
  - {id: armour_holds, who: player, when: [wears_armour, line v_fires within 2 or line v_fires_again within 2], do: [learn rivet.stopped]}
  - {id: player_is_wounded, who: player, do: [learn rivet.went_in],
     when: [not wears_armour, {count: 2, of: &hits [line v_fires, line v_fires_again, line v_fires_a_third_time, not rivet.stopped]}]}
  - {id: player_is_riveted, who: player, when: [not wears_armour, {count: 3, of: *hits}], do: [learn rivet.was_fatal]}
  - {id: player_does_not_get_up, who: player, when: line the_floor, do: [end]}

epilogues:
  - {id: after_nobody_to_bring_tea_to, character: detective, endings: riveted, text: "{sera_venn.short} brings tea to your office on Monday, from habit, and stands there until it is cold."}
  - {id: after_the_rivet, prerequisite: [rivet.went_in, not rivet.was_fatal], text: "{faal.short} leaves the rivet in. You set off the gate's alarm for the rest of your life."}
  - {id: after_the_escort_held_him, prerequisite: line escort_is_down, text: "Your escort has nine stitches, and a piece of {voss.short}'s sleeve, which is shown to visitors."}
  - {id: after_the_guard_was_shot, prerequisite: line guard_is_shot, text: "The one whom you stepped behind never lifts that arm again, and is nice about it."}
  - {id: after_gault_was_shot, prerequisite: line g_is_shot, text: "{gault.short} lives, there being so much of him. He still does not know what he is supposed to have laughed at."}
