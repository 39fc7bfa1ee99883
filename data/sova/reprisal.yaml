# Hurt Voss, and he sends Gault for Hael. She can be hidden, but Gault goes by what he is told, and the doctor knows.
# If he finds her, she is held in the pump room (hostage.yaml).
conditions:
  voss_is_hurt:
    - after reprisal
    - before snatch - 5
    - any:
        - misses folder or line y_lien_gone
        - not: [{not: [smuggler.observed_lying, detective.observed_lying]}, kael_davan.alibi, cargo.crate_seized, smuggler.lost_crate]
    - not: [line t_stay_put, judges given_up, judges named_informer, judges told_voss]

facts:
  voss.wants_hael:
    category: secret
    about: [voss, gault, hael]
    text: "{voss.short} is sending {gault.short} for {hael.short} at {snatch.spoken}"
    second_person: you are sending {gault.short} for {hael.short} at {snatch.spoken}
  gault.lost_her: {category: event, text: "{gault.short} has given up looking for {hael.short}", unlisted: true}

dialogue:
  - {id: v_fetch_her, speaker: voss, text: "The orderly, at {snatch.spoken}. Put her somewhere loud, until the ship has gone."}
  - {id: v_why_folder, speaker: voss, when: misses folder,
     text: "You have had a paper of mine. Very well. I can manage without paper."}
  - {id: v_why_nuisance, speaker: voss, when: not misses folder,
     text: "You have cost me a good deal of walking today. I have been asking myself whom it was for."}
  - {id: v_has_no_gault, speaker: voss,
     text: "I had meant to have the orderly fetched, and kept until her ship had gone. I reached for {gault}, and you have had him. She will never know what she owes you."}
  - {id: v_wants_her, speaker: fenn, knowledge_grant: voss.wants_hael,
     text: "{gault.short} has had a note from {voss.short}, and got me to do the long words! The orderly, from the clinic, at {snatch.spoken}. Keep her till the ship's gone. You never had it from me."}

  # Where to put her
  - {id: h_to_the_lamp_room, speaker: hael, choice: her_hiding, when: &unhidden [not line hide_in_the_lamp_room, not line g_takes_her, before snatch + 2],
     prerequisite: &threatened [voss.wants_hael, not gault_is_out, not line g_cannot_fetch],
     ask: "{gault.short} is coming for you. Lock yourself in the lamp room.",
     text: "It's a good lock, if nobody's sold the code. I'll have to tell the doctor where I am. Somebody might bleed.",
     knowledge_grant: location.lamp_room_code knows_details, effects: close}
  - {id: h_to_the_garden, speaker: hael, choice: her_hiding, when: *unhidden, prerequisite: *threatened,
     ask: "{gault.short} is coming for you. Get behind the beans, in the garden.",
     text: "Across the concourse. All right. I'll have to tell the doctor where I am. Somebody might bleed.", effects: close}
  - {id: h_to_the_post, speaker: hael, once: true, trust: none, when: [not line g_takes_her, before snatch + 9], prerequisite: *threatened,
     ask: "Go to the Commission post. You'll be safe, but they will read your papers.",
     text: "Then that's this name finished. I'd got to like it.", effects: close}
  - {id: h_on_to_the_garden, speaker: hael, once: true, trust: none, when: [in lamp_room, not line g_takes_her, not line h_to_the_garden, before snatch + 9],
     prerequisite: line faal_gave_the_lamp_room, ask: "He knows where you are. The garden, by the alley. Now.",
     text: "If he comes out of that door while I'm passing it, I shall scream.", effects: close}
  - {id: h_on_to_the_lamp_room, speaker: hael, once: true, trust: none, when: [in garden, not line g_takes_her, before snatch + 9],
     prerequisite: line faal_gave_the_garden, ask: "He knows where you are. The lamp room, by the alley. Now.",
     text: "If he's on the concourse when I come out, I shall scream.", effects: close}
  - {id: h_is_in_the_lamp_room, speaker: hael, text: "If anybody's bleeding, I'm in the lamp room."}
  - {id: h_is_in_the_garden, speaker: hael, text: "If anybody's bleeding, I'm in the garden."}
  - {id: h_asks_for_shelter, speaker: hael, text: "I'd like to stand here, please. Those are my papers. Yes, I know that I'm ninety."}
  - {id: h_has_hidden, speaker: hael, knowledge_grant: location.lamp_room_code knows_details,
     text: "I've been told. I'm going to the lamp room. Only the doctor knows."}
  - {id: h_told_she_is_wanted, speaker: hael, told: voss.wants_hael, text: "Me. Where do I go? Quickly."}
  - {id: h_greet_in_hiding, speaker: hael, greeting: true, repeat: true, when: [line h_is_in_the_lamp_room or line h_is_in_the_garden, not line g_takes_her, before snatch + 10],
     text: "Is he coming? Don't say it kindly, just say."}

  # Who else might help
  - {id: k_told_she_is_wanted, speaker: kael_davan, told: voss.wants_hael, when: before snatch, effects: [mood anxious, message hide_in_the_lamp_room to hael],
     text: "I've told her the lamp room. It won't hold him, the code's all over the station. Think of something. You're the one who thinks."}
  - {id: s_told_she_is_wanted, speaker: sera_venn, told: voss.wants_hael, when: before snatch, effects: [mood anxious, message hide_in_the_lamp_room to hael],
     text: "The lamp room. I've told her. But {fenn.short} has that code, and he'd sell his own feet."}
  - {id: s_changes_the_code, speaker: sera_venn, once: true, trust: none, when: before snatch + 7,
     prerequisite: line s_told_she_is_wanted or line faal_gave_the_lamp_room, unless: line g_gives_her_up or line h_is_taken,
     ask: "Change the lamp room's code, even if it's logged in your name.",
     text: "Then {torek_lintar.short} will know who lent the old one. Well. There, it's done.",
     effects: [message s_code_is_changed to fenn, message s_code_is_changed to torek_lintar]}
  - {id: hide_in_the_lamp_room, speaker: [kael_davan, sera_venn], text: "The hat's coming for you. Lamp room. Now."}
  - {id: s_code_is_changed, speaker: sera_venn, text: "Notice: code 4471, lent out by me, no longer opens the lamp room."}
  - {id: dunn_will_guard_her_quietly, speaker: dunn, told: voss.wants_hael, when: dunn.squared,
     text: "She did my bunions. I'll stand by her, and not write it down. We're neither of us writing things down."}
  - {id: dunn_will_guard_her, speaker: dunn, told: voss.wants_hael, effects: message dunn_reports_her to torek_lintar,
     text: "She did my bunions. I'll stand by her. Only I've to send in her papers, for the form."}
  - {id: dunn_follows_her, speaker: dunn, text: "She's moved, so I'm moving. That leaves the doctor on his own. I've only the two feet."}
  - {id: dunn_reports_her, speaker: dunn, text: "Guarding the orderly, sir. Papers attached. She looks well on ninety."}
  - {id: t_will_guard_her, speaker: torek_lintar, told: voss.wants_hael, effects: message t_guard_the_orderly to dunn,
     text: "One: she shall have a corporal. Two: I must look up whom I am guarding. Oh dear."}
  - {id: t_guard_the_orderly, speaker: torek_lintar, text: "Stay with the orderly."}
  - {id: faal_will_lie, speaker: faal, once: true, trust: none, when: [line h_is_in_the_lamp_room or line h_is_in_the_garden, not line g_asks_the_doctor, before snatch + 10],
     prerequisite: voss.wants_hael, ask: "Tell {gault.short} that she is on the dock, whatever he does to you.",
     text: "He'll come back when she isn't, and I operate with these. Yes. All right. Yes."}

  # The hunt
  - {id: g_cannot_fetch, speaker: gault, text: "Boss wants an orderly fetched. Can't. Down a barge, looking for what you said. She'll have to keep."}
  - {id: g_finds_it_empty, speaker: gault, text: "Clinic. No orderly. No doctor to ask, neither. Your doing. Got to go and find him now."}
  - {id: g_noodles_first, speaker: gault, knowledge_grant: sighting gault, text: "Noodles first. Then the orderly."}
  - {id: g_tries_there_first, speaker: gault, text: "Told she's not at the clinic. Trying where you said, first. Then the clinic."}
  - {id: g_tries_there_next, speaker: gault, text: "Not at the clinic. Going where you said, then. Better be there."}
  - {id: g_asks_the_doctor, speaker: gault, when: not line g_doctor_keeps, text: "Orderly. Where. Put your hand in the drawer while you think."}
  - {id: faal_says_the_dock, speaker: faal, when: line faal_will_lie, text: "The dock. A crushed foot."}
  - {id: faal_is_mistaken, speaker: faal, text: "She's gone across the station. I was told so. Please.",
     when: [not line faal_will_lie, not sees hael, &elsewhere places hael in dock or places hael in overlook or places hael in bunkhouse or places hael in bar
       or places hael in lock_shop or places hael in manifest_office or places hael in gate or places hael in pump_room or places hael in commission_post
       or places hael in noodle_stall or places hael in brokerage]}
  - {id: faal_takes_it_in, speaker: faal, text: "So she has moved. If he asks, that is what he'll get out of me. I have no gift for keeping things back."}
  - {id: faal_passed_it_on, speaker: faal, when: line faal_is_mistaken,
     text: "He had my hand in a drawer, and I told him where you said she was. He believed me, because I did. I hope that it wasn't true."}
  - {id: faal_has_no_idea, speaker: faal, when: [not line faal_will_lie, not line faal_is_mistaken, not line h_is_in_the_lamp_room, not line h_is_in_the_garden],
     text: "She didn't say. She always says. Please."}
  - {id: faal_could_not_say, speaker: faal, when: line faal_has_no_idea,
     text: "He's been for her, and I couldn't tell him. He's gone out to ask who saw her pass."}
  - {id: faal_says_the_lamp_room, speaker: faal, when: [not line faal_will_lie, not line faal_is_mistaken, line h_is_in_the_lamp_room], text: "The lamp room. Please."}
  - {id: faal_says_the_garden, speaker: faal, when: [not line faal_will_lie, not line faal_is_mistaken, line h_is_in_the_garden], text: "The garden. Please."}
  - {id: faal_gave_the_lamp_room, speaker: faal, when: line faal_says_the_lamp_room,
     text: "He had my hand in a drawer. I said the lamp room. I'm sorry. He means to try under the beds first."}
  - {id: faal_gave_the_garden, speaker: faal, when: line faal_says_the_garden,
     text: "He had my hand in a drawer. I said the garden. I'm sorry. He means to try under the beds first."}
  - {id: faal_has_paid, speaker: faal, text: "He didn't wait to find out. He did the thumb on account. But he's gone to the dock."}
  - {id: g_wants_the_code, speaker: gault, text: "Lamp room. Number."}
  - {id: f_sells_the_code, speaker: fenn, text: "Four four seven one."}
  - {id: f_has_sold_the_code, speaker: fenn, text: "Just sold the hat the lamp room code! Was that bad?"}
  - {id: f_keeps_the_code, speaker: fenn, text: "The hat wanted the lamp room code. What he's got won't open it. Watch him kick!"}
  - {id: g_sent_wrong, speaker: gault, choice: her_whereabouts, bluff: true, prerequisite: voss.wants_hael,
     tells: [{entity_ref: hael, position_claim: dock, until: snatch + 10}],
     when: [line v_fetch_her, not gault.lost_her, not line g_takes_her, before snatch + 10], ask: "You're too late. She has gone to the dock.", text: "Dock. Says you."}
  - {id: g_knows_better, speaker: gault, after: g_sent_wrong,
     when: smuggler.observed_lying or detective.observed_lying or gault.misled or done gault_searches_the_barge,
     text: "Heard you tell lies. So it's not the dock. Ta.", effects: close}
  - {id: g_looks_first, speaker: gault, after: g_sent_wrong, when: {not: [line g_asks_the_doctor, line g_finds_it_empty, line g_doctor_keeps]}, text: "Dock first, then, when I'm ready. Clinic after.", effects: close}
  - {id: g_swallows_it, speaker: gault, after: g_sent_wrong, text: "Dock, then. If it's you that lied, I'll be asking for a finger.",
     effects: [learn gault.lost_her, close]}
  - {id: g_is_told_the_clinic, speaker: gault, once: true, trust: none, prerequisite: line g_knows_better, effects: close,
     when: [not gault.lost_her, not line g_takes_her, not line g_asks_the_doctor, not line g_finds_it_empty, before snatch],
     ask: "All right. She is at the clinic. Go straight there.", text: "Clinic. You say. Huh."}
  - {id: g_outthinks_himself, speaker: gault, text: "Told me where she is. You tell lies. So that's where she isn't. Not going there. Ha."}
  - {id: g_gives_her_up, speaker: gault, text: "Lost the orderly. Got to bring him something. One finger, by {snatch + 18}. Yours. Or if you hide, somebody you like."}
  - {id: g_corners_you, speaker: gault, text: "There you are. Left hand. Run, I catch you, it's two."}
  - {id: hand_held_out, speaker: gault, choice: his_due, when: &cornered [line g_corners_you, not line g_takes_two, not line g_has_the_debts], ask: "(Hold out your hand.)",
     text: "Breathe out. There. That'll do him.", effects: close}
  - {id: hand_witnessed, speaker: gault, choice: his_due, when: *cornered, ask: "In front of a uniform? Try it.", text: "Huh. Keeps.", effects: close,
     prerequisite: [uniform_near, not fine_is_paid]}
  - {id: hand_bought, speaker: gault, choice: his_due, when: *cornered, prerequisite: carries dossier, ask: "Take him this instead. It's his folder on me.",
     text: "He'll like that better.", effects: close}
  - {id: hand_gloved, character: smuggler, speaker: gault, choice: his_due, when: *cornered, prerequisite: carries gloves, ask: "These gloves. You never found me.",
     text: "Warm. Huh. Never found you.", effects: close}
  - {id: hand_for_his_note, speaker: gault, choice: his_due, when: *cornered, prerequisite: carries notes, ask: "Your note of hand is in this bundle. Have it.",
     text: "On top. Nineteen years, and he kept mine on top. Huh. Never found you.", effects: close}
  - {id: g_takes_two, speaker: gault, when: not uniform_near or fine_is_paid, text: "Told you. (He takes your left hand, and folds it the wrong way.) Two."}
  - {id: g_not_here, speaker: gault, text: "Uniform. Huh. Keeps."}

leads:
  - {id: danger_his_due, pursuer: gault, danger: true, when: [line g_gives_her_up, before snatch + 18], until: line g_corners_you or line g_has_the_debts,
     text: "{gault.short} is hunting me until {snatch + 18}. Whoever sees me will tell him where.",
     averted: [{when: gault_is_at_the_post, text: "By the time that he has explained himself, it will be too late for fingers."}]}
  - {id: danger_snatch, stumped: 100, danger: true, when: line v_wants_her, at: snatch, go: clinic,
     text: "{gault.short} takes {hael.short} from the clinic.",
     nudge: "She doesn't know. She'll go wherever I ask, but not past him. And he goes by what people tell him.",
     until: line h_is_taken or line h_to_the_lamp_room or line h_to_the_garden or line h_has_hidden or line g_tries_there_first,
     averted: &safe [{when: line h_to_the_post, text: "He won't touch her at the post. It has only cost her name."},
               {when: line dunn_will_guard_her or line dunn_will_guard_her_quietly or line t_will_guard_her, text: "He does nothing in front of a uniform. If she gets there first."},
               {when: line g_cannot_fetch, text: "{gault.short} is calling at no clinics now. That barge has paid for itself."},
               {when: line g_swallows_it or line faal_has_paid, text: "Off to the dock. That saves her. He'll be back for whoever sent him."},
               {when: line g_outthinks_himself, text: "He is too clever to go where I told him. He'll be back for whoever told him."},
               {when: line faal_passed_it_on, text: "An honest man makes the best liar. {gault.short} is off the wrong way."},
               {when: gault_is_out, text: "{voss.short} had only the one man. Nobody is calling at the clinic."},
               {when: [gault_is_at_the_post, after snatch + 10], text: "He has spent her whole quarter of an hour spelling his name."},
               {when: line g_has_the_debts, text: "{gault.short} is reading about himself, and fetching nobody."},
               {when: line g_gives_her_up, text: "He has lost her. That was close enough."}]}
  - {id: danger_the_doctor, danger: true, when: line h_to_the_lamp_room or line h_to_the_garden or line h_has_hidden, at: snatch + 1,
     text: "{gault.short} asks the doctor where she is, if he finds him.", until: line h_is_taken or line faal_will_lie or line faal_takes_it_in or line g_doctor_keeps or line g_finds_it_empty, averted: *safe}
  - {id: danger_the_long_way, danger: true, when: line g_tries_there_first, within: 90, go: clinic,
     text: "{gault.short} finds that I lied, and goes on to the clinic.", until: line h_is_taken or line faal_could_not_say or line faal_gave_the_garden
       or line faal_gave_the_lamp_room or sees gault in clinic, averted: *safe}
  - {id: danger_asking_round, danger: true, when: line faal_could_not_say or line g_doctor_keeps, at: snatch + 10,
     text: "{gault.short} is asking who saw {hael.short} pass. Then he gives up.", until: line h_is_taken, averted: *safe}
  - {id: danger_no_doctor, danger: true, when: line g_finds_it_empty, at: snatch + 10,
     text: "{gault.short} is looking for the doctor, or for her. Then he gives up.",
     until: line h_is_taken or line faal_could_not_say or line faal_gave_the_garden or line faal_gave_the_lamp_room or line g_doctor_keeps, averted: *safe}
  - {id: danger_lamp_room, danger: true, when: line faal_gave_the_lamp_room, at: snatch + 8, go: lamp_room,
     text: "{gault.short} reaches the lamp room, and {hael.short} is in it.",
     until: line h_is_taken or line h_on_to_the_garden or line f_keeps_the_code, averted: *safe}
  - {id: danger_garden, danger: true, when: line faal_gave_the_garden, at: snatch + 8, go: garden,
     text: "{gault.short} reaches the garden, and {hael.short} is in it.",
     until: line h_is_taken or line h_on_to_the_lamp_room, averted: *safe}
  - {id: danger_in_the_open, pursuer: gault, danger: true, when: [line h_on_to_the_garden or line h_on_to_the_lamp_room, before snatch + 11],
     text: "{hael.short} is in the open, and {gault.short} is looking.", until: line h_is_taken, averted: *safe}

monologue:
  - {id: he_believes_the_opposite, trigger: time, at: shift, priority: 9, prerequisite: line g_knows_better within 30, unless: talking gault,
     text: "So whatever I tell him, he crosses off. That is as good as being believed, if I can think what to say."}

beats:
  - id: voss_strikes_back
    who: voss
    when: [voss_is_hurt, not gault_is_out]
    do: [learn voss.wants_hael knows_details, message v_fetch_her to gault, message v_fetch_her to fenn, message v_why_folder to player, message v_why_nuisance to player]
  - {id: fenn_has_read_it, who: fenn, when: line v_fetch_her ago 3, do: [learn voss.wants_hael knows_details, message v_wants_her to player]}
  - {id: voss_has_no_gault, who: voss, do: [message v_has_no_gault to player],
     when: [gault_is_out, not voss.wants_hael, {any: [voss_is_hurt, {count: 4, of: [misses folder, after reprisal - 15, before reprisal, not hatch_is_open]}]}]}
  - {id: voss_awaits_results, who: voss, when: voss.wants_hael, until: after reckoning, priority: 2,
     do: ["go 51,11", wait 300 doing "waiting for news" s]}
  - {id: she_is_understood, who: player, when: line v_wants_her, do: [{learn: [introduces hael, hael.knows_routine_location, introduces gault, gault.breaks_fingers knows_details]}]}

  - {id: hael_is_grateful, who: hael, when: line h_to_the_lamp_room or line h_to_the_garden or line h_to_the_post or hael.freed,
     do: [{learn: [introduces player]}, trust player real]}
  - {id: hael_is_sent_word, who: hael, when: [line hide_in_the_lamp_room, not line h_to_the_lamp_room, not line h_to_the_garden], do: [message h_has_hidden to player]}
  - {id: hael_hides_with_the_lamps, who: hael, when: line h_to_the_lamp_room or line h_has_hidden, priority: 3,
     until: after snatch + 11 or line h_on_to_the_garden or line h_to_the_post or line g_takes_her,
     do: [message h_is_in_the_lamp_room to faal, message h_is_in_the_lamp_room to dunn, "go 72,39 hurry", wait 300 doing "not breathing" n]}
  - {id: hael_hides_in_the_beans, who: hael, when: line h_to_the_garden, priority: 3,
     until: after snatch + 11 or line h_on_to_the_lamp_room or line h_to_the_post or line g_takes_her,
     do: [message h_is_in_the_garden to faal, message h_is_in_the_garden to dunn, "go 65,32 hurry", wait 300 doing "not breathing" n]}
  - {id: hael_runs_for_the_beans, who: hael, when: line h_on_to_the_garden, until: &out after snatch + 11 or line h_to_the_post or line g_takes_her,
     priority: 3, do: ["go 55,30 hurry", "go 65,32 hurry", wait 300 doing "not breathing" n]}
  - {id: hael_runs_for_the_lamps, who: hael, when: line h_on_to_the_lamp_room, until: *out,
     priority: 3, do: ["go 55,34 hurry", "go 72,39 hurry", wait 300 doing "not breathing" n]}
  - {id: hael_shelters_at_the_post, who: hael, when: line h_to_the_post, until: after snatch + 11 or line g_takes_her, priority: 3,
     do: ["go 68,15 hurry", message h_asks_for_shelter to torek_lintar, wait 300 doing "being looked up" s]}
  - {id: torek_looks_her_up, who: torek_lintar, when: line h_asks_for_shelter or line dunn_reports_her or line t_will_guard_her,
     do: [learn hael.forged_papers knows_details]}
  - {id: torek_reads_the_notice, who: torek_lintar, when: line s_code_is_changed, do: [learn sera_venn.lent_code knows_details]}
  - {id: dunn_guards_the_orderly, who: dunn, when: &guarding line dunn_will_guard_her or line dunn_will_guard_her_quietly or line t_guard_the_orderly,
     until: &relieved [after snatch + 11], priority: 3, do: ["go 76,28 hurry", wait 300 doing "standing guard" n]}
  - {id: dunn_guards_the_lamps, who: dunn, when: [*guarding, line h_is_in_the_lamp_room],
     until: *relieved, priority: 4, do: [message dunn_follows_her to player, "go 73,36 hurry", wait 300 doing "standing guard" w]}
  - {id: dunn_guards_the_beans, who: dunn, when: [*guarding, line h_is_in_the_garden],
     until: *relieved, priority: 4, do: [message dunn_follows_her to player, "go 63,30 hurry", wait 300 doing "standing guard" n]}

  - {id: gault_cannot_fetch, who: gault, do: [message g_cannot_fetch to player],
     when: [line v_fetch_her ago 20, line g_down_the_barge within 300, not line g_takes_her, not gault.lost_her]}
  - {id: gault_finds_it_empty, who: gault, do: [message g_finds_it_empty to player],
     when: [line g_noodles_first, after snatch, in clinic, not sees faal lately, not sees hael, not line g_asks_the_doctor, not gault.lost_her,
            done gault_is_in_the_clinic ago 8]}
  - {id: gault_is_in_the_clinic, who: gault, when: [line g_noodles_first, in clinic], do: [mood angry for 30]}
  - {id: gault_calls_at_the_clinic, who: gault, when: line v_fetch_her, until: &done gault.lost_her or line g_takes_her or gault_is_out, priority: 3,
     do: [{learn: [gault.knows_the_way, introduces hael, introduces faal]}, "go 47,20 hurry", message g_noodles_first to player,
          {wait: 150, doing: eating noodles, facing: w, until: after snatch - 2}, "go 76,27 hurry", wait 3 doing "looking round" s,
          "go 74,29", say g_asks_the_doctor to faal]}
  - {id: gault_tries_where_he_was_told, who: gault, until: *done, priority: 4,
     when: [line g_noodles_first, after snatch - 3, not line g_asks_the_doctor, not player.observed_lying, not gault.misled, *elsewhere],
     do: [message g_tries_there_first to player, {seek: hael, for: 50, hurry: true}]}
  - {id: gault_tries_there_next, who: gault, until: *done, priority: 4,
     when: [line g_asks_the_doctor ago 10 or line g_finds_it_empty or line g_doctor_keeps, not line g_tries_there_first, not line faal_is_mistaken,
            not line faal_says_the_dock, not player.observed_lying, not gault.misled, *elsewhere],
     do: [message g_tries_there_next to player, {seek: hael, for: 70, hurry: true}]}
  - {id: gault_outthinks_himself, who: gault, until: *done, priority: 4,
     when: [line v_fetch_her, player.observed_lying or line g_knows_better, not talking player,
            {any: [line g_is_told_the_clinic, {count: 2, of: [places hael in clinic from player, not line g_asks_the_doctor]},
                   {count: 2, of: [places hael in lamp_room from player, line faal_says_the_lamp_room]}, {count: 2, of: [places hael in garden from player, line faal_says_the_garden]}]}],
     do: [message g_outthinks_himself to player, "go 20,28 hurry", wait 60 doing "looking where she wasn't said to be", learn gault.lost_her]}
  - {id: gault_asks_who_saw_her, who: gault, when: line faal_has_no_idea or line g_doctor_keeps, until: *done, priority: 3, do: [seek hael for 200 hurry]}
  - {id: faal_takes_it_in, who: faal, when: [*elsewhere, line h_is_in_the_lamp_room or line h_is_in_the_garden, not line g_asks_the_doctor, not line faal_will_lie, before snatch + 10],
     do: [message faal_takes_it_in to player]}
  - {id: faal_is_asked, who: faal, when: line g_asks_the_doctor,
     do: [message faal_says_the_dock to gault, message faal_is_mistaken to gault, message faal_has_no_idea to gault,
          message faal_passed_it_on to player, message faal_could_not_say to player, message faal_says_the_lamp_room to gault, message faal_says_the_garden to gault,
          message faal_gave_the_lamp_room to player, message faal_gave_the_garden to player]}
  - {id: faal_pays_for_it, who: faal, when: line faal_says_the_dock ago 15, do: [message faal_has_paid to player]}
  - {id: gault_tries_the_lamp_room, who: gault, when: line faal_says_the_lamp_room, until: *done, priority: 3,
     do: [message g_wants_the_code to fenn, {wait: 90, doing: looking under beds, facing: e, until: after snatch + 7}, "go 74,36 hurry",
          wait 4 doing "trying a door" s]}
  - {id: fenn_sells_the_code, who: fenn, when: [line g_wants_the_code ago 10, not fenn.squared, not line s_code_is_changed],
     do: [message f_sells_the_code to gault, message f_has_sold_the_code to player]}
  - {id: fenn_keeps_the_code, who: fenn, when: [line g_wants_the_code, fenn.squared or line s_code_is_changed], do: [message f_keeps_the_code to player, message f_keeps_the_code to gault]}
  - {id: gault_goes_in, who: gault, when: [done gault_tries_the_lamp_room, line f_sells_the_code, not line f_keeps_the_code], until: *done, priority: 3,
     do: [learn location.lamp_room_code knows_details, wait 1, "go 74,39", wait 6 doing "looking among lamps" w, learn gault.lost_her]}
  - {id: gault_tries_the_beans, who: gault, when: line faal_says_the_garden, until: *done, priority: 3,
     do: [{wait: 90, doing: looking under beds, facing: e, until: after snatch + 6}, "go 62,29 hurry", wait 6 doing "looking among beans" se, learn gault.lost_her]}
  - id: gault_is_put_off
    who: gault
    when:
      - line v_fetch_her
      - not line g_takes_her
      - any:
          - line faal_says_the_dock or line faal_is_mistaken ago 40 or after snatch + 10
          - not: [not done gault_tries_the_lamp_room, not line f_keeps_the_code]
          - not: [not line g_asks_the_doctor, smuggler.observed_lying, detective.observed_lying, gault.misled,
                  line g_tries_there_first, {not: *elsewhere}]
    do: [learn gault.lost_her]
  - {id: gault_says_he_has_lost_her, who: gault, when: [gault.lost_her, not line g_takes_her, not line g_cannot_fetch, not gault_is_at_the_post, before snatch + 17,
            not gault_is_out, not line g_has_the_debts,
            {any: [done gault_tries_the_dock, {not: [line faal_says_the_dock, line g_swallows_it]}]}], priority: 1,
     do: [message g_gives_her_up to player]}
  - {id: gault_tries_the_dock, who: gault, when: line faal_says_the_dock or line g_swallows_it, until: after reckoning + 5, priority: 3,
     do: [go dock hurry, wait 20 doing "looking for an orderly"]}
  - {id: gault_wants_his_due, who: gault, when: line g_gives_her_up, until: after snatch + 18 or line g_corners_you or line v_fetch_it or line g_has_the_debts, priority: 2, repeat: 5,
     do: [converse player with g_corners_you hurry]}
  - {id: gault_minds_the_uniform, who: gault, do: [message g_not_here to player],
     when: [line g_corners_you within 80, not talking player, sees player within 5, not gault_has_his_due, not line g_takes_two,
            uniform_near, not fine_is_paid]}
  - {id: gault_collects_double, who: gault, priority: 3, until: line g_corners_you ago 80 or line g_not_here,
     when: [line g_corners_you, not talking player, not gault_has_his_due],
     do: [seek player hurry, say g_takes_two to player hurry]}
  - {id: dossier_goes_back, who: player, when: line hand_bought, do: [hand dossier to gault]}
  - {id: debts_go_to_gault, who: player, when: line hand_for_his_note, do: [hand notes to gault]}
