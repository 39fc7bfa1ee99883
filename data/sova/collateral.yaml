# The last act, for a player who has meddled (threads.yaml). Voss lays a lien on Kael. It is lifted only if a discharge
# gets from the dock to the gate past Gault, and the gate agent is left alone for long enough to stamp it.
# wins.yaml and helpers.yaml take these obstacles away, one for each earlier win.
items:
  discharge: {name: the discharge, held_by: ulla}

facts:
  voss.lien:
    category: secret
    about: [voss, kael_davan]
    text: "{voss.short} has a lien on {kael_davan.short}, and collects at {forfeit}"
    second_person: you have a lien on {kael_davan.short}, and collect at {forfeit}
  event.brokerage_raided:
    category: secret
    about: [voss]
    text: the Commission is in the brokerage, carrying out {voss.short}'s cabinet
    second_person: the Commission is in the brokerage, carrying out your cabinet
    invented_by: [smuggler, detective]
    invent_when: voss.lien
    truth: The cabinet had not been touched. It would have taken four men.
  gault.posted: {category: event, text: "{gault.short} is to stand by the gate desk", unlisted: true}
  gault.stood_down: {category: event, text: "{gault.short} is done with the discharge", unlisted: true}
  gault.knows_the_way: {category: event, text: "{gault.short} will look anywhere", unlisted: true,
                        reveals: [clinic, lock_shop, commission_post, service_passage, back_passage, pump_room]}

dialogue:
  - {id: v_lodges_it, speaker: voss, text: "A lien on {kael_davan.name}, falling due at {forfeit}. You will oblige me by not lifting it."}
  - {id: w_copies_the_dock, speaker: wick, text: "We are obliged to inform the dock of a lien on one of its staff."}
  - {id: w_has_a_lien, speaker: wick, text: "We are obliged to inform the Commission of a lien on {kael_davan.name}."}
  - {id: u_has_a_discharge, speaker: ulla,
     knowledge_grant: [{entity_ref: ulla, attribute: name}, {entity_ref: ulla, position_claim: dock, until: forfeit, broken_in: [pump_room]}],
     text: "HOIST HERE. A DISCHARGE LIFTS A LIEN. I'VE MADE ONE OUT. COME TO THE DOCK, THEN RUN IT TO {wick.FIRST} AT THE GATE DESK."}
  - {id: u_warns_of_the_desk, speaker: ulla, text: "AND THEY WON'T STAMP IT WITH {voss.LAST} OR THE HAT WATCHING. THINK HOW YOU'LL SHIFT THEM."}
  - {id: u_hands_it_over, speaker: ulla, knowledge_grant: [introduces ulla, location.mapped_corridor_b7],
     text: "SEVEN MINUTES TO THE GATE, RUNNING."}
  - {id: u_copies_voss, speaker: ulla, text: "CREDITOR'S COPY. I HAVE TO. A DISCHARGE HAS LEFT THE DOCK."}
  - {id: k_told_lien, speaker: kael_davan, told: voss.lien, effects: mood anxious,
     text: "I'm freight. Six years, and I'm freight. A man can't carry his own discharge, it's in the book. It has to be you."}
  - {id: k_cannot_carry, speaker: kael_davan, given: [discharge], text: "It's void if I hand it in. I've stamped enough of them. Go on, run."}
  - {id: will_carry_it, speaker: [sera_venn, hael, oba, bram, faal, dunn, fenn, smuggler, detective], given: [discharge],
     text: "To the gate desk? He isn't looking for me. All right. The rest is up to you."}
  - {id: will_not_carry_it, speaker: [torek_lintar, pell, dace, yeva, nim, lera_sessik, ulla, marsh, ezra, quill, cato, mirren], given: [discharge], repeat: true,
     text: "Not me. I can't be seen with that. Have it back."}

  # Gault
  - {id: v_fetch_it, speaker: voss, when: [not voss.alone or line v_fetch_her, not gault_is_out], text: "There is a paper on its way from the dock. See that it does not arrive."}
  - {id: g_sets_out, speaker: gault, text: "Hear you've got a paper. Nobody needs to send me. Coming to meet you."}
  - {id: g_doubles_back, speaker: gault, text: "Not on the dock. Gone round, have you. Only one way into that gate. Race you."}
  - {id: g_has_you, speaker: gault, knowledge_grant: introduces gault, text: "Paper off the dock. Give it. Run, I catch you, I take it and a finger."}
  - {id: paper_given, speaker: gault, choice: the_paper, when: &held_up [line g_has_you, not line g_takes_both],
     prerequisite: carries discharge, ask: "(Hand it over.)", text: "Sensible. Going in my locker. Nobody goes in my locker.",
     effects: [learn gault.stood_down, close]}
  - {id: paper_kept, speaker: gault, choice: the_paper, when: *held_up, prerequisite: [carries discharge, not event.hand_broken or line faal_splints],
     ask: "(Close your fist on it, and lose the finger.)",
     text: "Breathe out. There. Still shut. Huh. Keep it, then. I'll be at the desk.", effects: [learn gault.posted, close]}
  - {id: paper_denied, speaker: gault, choice: the_paper, when: *held_up, prerequisite: carries discharge, bluff: true,
     ask: "It's still on the dock, in the intake desk.", text: "I'll look. If it's not, I don't ask again.", effects: close}
  - {id: paper_elsewhere, speaker: gault, choice: the_paper, when: *held_up, prerequisite: not carries discharge,
     ask: "Search me.", text: "Nothing. Got somebody carrying. Fine. I'll be at the desk.", effects: [learn gault.posted, close]}
  - {id: paper_witnessed, speaker: gault, choice: the_paper, when: *held_up,
     prerequisite: [uniform_near or line dunn_told_lien, not fine_is_paid],
     ask: "In front of a uniform? Try it.", text: "Huh. Not here. I'll be at the desk. No law against standing.",
     effects: [learn gault.posted, close]}
  - {id: hand_pays, character: smuggler, speaker: gault, choice: the_paper, when: *held_up, prerequisite: carries gloves,
     ask: "They'd fit you, these gloves. You never found me.", text: "Warm. Huh. Never found you.", effects: [learn gault.stood_down, close]}
  - {id: g_takes_both, speaker: gault, once: true, when: not uniform_near or fine_is_paid, effects: learn gault.posted,
     text: "Told you. That's the little one. Any paper goes in my locker."}
  - {id: g_pockets_it, speaker: gault, given: [discharge, folder], text: "Mine now."}
  - {id: g_not_in_the_desk, speaker: gault, text: "Not in the desk. Coming back."}
  - {id: dunn_told_lien, speaker: dunn, told: voss.lien,
     text: "On a person? That's not nice. I'll walk behind you. If he touches you with me looking, I'll have him. Only don't go fast."}
  - {id: l_keeps_him, speaker: lera_sessik, once: true, when: [not line g_breaks_the_bar, not line g_ends_it, before forfeit],
     prerequisite: [voss.lien, not line w_lifted, kael_davan.observed_meeting_hael or kael_davan.knows_relationship_to_hael],
     ask: "Call {gault} off, and I'll tell you who {kael_davan} is sweet on.",
     text: "The orderly! Oh, it'll be all round by supper. Don't you fret, love. He does as he's told, does {gault}.",
     effects: message l_stay_put to gault}
  - {id: l_stay_put, speaker: lera_sessik, text: "Whatever you're doing, put it down and come here, or there's no more milk."}

  # Voss, at the desk
  - {id: v_greet_at_the_desk, speaker: voss, greeting: true, repeat: true, when: [voss.lien, not line w_has_lifted_it, in gate],
     text: "I can talk and watch a desk at the same time."}
  - {id: v_greet_with_a_lien, speaker: voss, greeting: true, repeat: true, when: [voss.lien, not line w_has_lifted_it],
     text: "Should you not be running somewhere?"}
  - {id: v_in_the_way, speaker: voss, text: "Do go ahead. I am only standing here. I hold the mortgage on that sash."}
  - {id: w_takes_it_in, speaker: wick, choice: the_desk, when: [not line w_stands, not line w_falls_on_you, not line w_lifted], prerequisite: carries discharge, ask: "(Hand in the discharge.)",
     text: "Your discharge is important to us."}
  - {id: w_too_late, speaker: wick, given: [discharge], when: line w_stands or line w_falls_on_you, text: "We regret that this is now a souvenir."}
  - {id: w_at_once, speaker: wick, given: [discharge], when: [not sees voss within 6, not sees gault within 6], effects: close,
     text: "Nobody from the brokerage is watching us. How refreshing. One moment."}
  - {id: w_not_with_them, speaker: wick, given: [discharge], knowledge_grant: introduces wick,
     text: "We can stamp this as soon as nobody from the brokerage is watching us. We have a mortgage."}
  - {id: w_hints_late, speaker: wick, when: [after forfeit - 5, before forfeit],
     text: "Unofficially, there is no time left to be clever. Mr {voss.last} has been known to accept one person for another, if asked."}
  - {id: w_hints, speaker: wick, when: before forfeit - 5,
     text: "Unofficially, Mr {voss.last} would run to his cabinet, if the barkeeper said it was being raided. Or {torek_lintar.short} could take him aside."}
  - {id: w_hints_at_the_hat, speaker: wick, when: before forfeit - 1, text: "The gentleman in the hat counts too. We understand that he heeds the barkeeper, and any order about a barge."}
  - {id: v_doubts_the_raid, speaker: voss, told: event.brokerage_raided,
     text: "From you, no. If Ms {lera_sessik.last} said so, or my sweeper, I should run."}
  - {id: l_will_not, speaker: lera_sessik, told: event.brokerage_raided, when: line g_breaks_the_bar,
     text: "I'm stood in my own glasses because of you. Tell him yourself."}
  - {id: l_told_raid, speaker: lera_sessik, told: event.brokerage_raided, when: not line g_breaks_the_bar,
     text: "Never! His cabinet! I'm telling him this minute, love. He'll be there and back in a quarter of an hour, the state he'll be in."}
  - {id: nim_told_raid, speaker: nim, told: event.brokerage_raided, text: "That's a fifty. He's having it now. He'll be there and back in a quarter of an hour."}
  - {id: f_told_raid, speaker: fenn, told: event.brokerage_raided, when: fenn.squared, text: "Is it? No. Brilliant. I'll tell him it's urgent."}
  - {id: f_wants_a_tip, speaker: fenn, told: event.brokerage_raided, when: not fenn.squared, text: "No it's not. I don't lie for free. Try the bar, she'll tell anybody anything."}
  - {id: raid_reported, speaker: [lera_sessik, nim, fenn, pell, sera_venn], text: "They're carrying out your cabinet! Go and see!"}
  - {id: v_runs, speaker: voss, text: "Nobody is to stamp anything. I shall be ten minutes."}
  - {id: w_he_has_gone, speaker: wick, text: "We regret that Mr {voss.last} has been called away from the desk. He was running."}
  - {id: v_was_fooled, speaker: voss, text: "My cabinet is where I left it. That was very good, and will not work twice. I am walking back."}
  - {id: t_told_lien, speaker: torek_lintar, told: voss.lien, when: [before forfeit - 5, not voss.exposed],
     text: "One: I may take a creditor aside, and query him. I shall, after {orders}. Two: I must then read the whole booking, hers too."}
  - {id: t_queries_it, speaker: torek_lintar, text: "A query, Mr {voss.last}. Over there, please. It has eleven parts."}
  - {id: v_takes_surety, speaker: voss, once: true, trust: none, when: [voss.lien, in gate, not line w_lifted],
     prerequisite: [line w_not_with_them or line w_hints or line w_hints_late, not line w_stands, not line w_falls_on_you], ask: "Let {kael_davan} go, and take me as security. For life.",
     text: "For life. Initial it. Yes, you are worth slightly more.", effects: [message v_looks_away to wick, close]}
  - {id: v_looks_away, speaker: voss, text: "You may stamp it. I have been offered something better."}
  - {id: w_lifted, speaker: wick, once: true,
     when: {any: [line v_looks_away or line t_bars_the_broker, {not: [sees voss within 6, sees gault within 6]}]},
     text: "Stamped. The lien on {kael_davan.name} is lifted. We hope that you have enjoyed lifting it."}
  - {id: w_has_lifted_it, speaker: wick, text: "The lien is lifted, and the brokerage has no further claim at this gate."}
  - {id: v_is_beaten, speaker: voss, text: "I am told that it is stamped. I have looked at it from both sides, and it is in order. Good evening."}
  - {id: v_has_it, speaker: voss, given: [discharge], text: "How thoughtful. I shall keep it with the things that nearly happened."}
  - {id: w_stands, speaker: wick, when: not line h_hands_in_tickets, text: "Time is up, and the lien has not been lifted. {kael_davan.name} is now the property of the brokerage."}
  - {id: k_is_collected, speaker: kael_davan, text: "They've put a label on me. Don't blame yourself. I'd have had you at evens."}

# Files are read in order of name, so these leads come ahead of each character's own.
leads:
  - {id: lead_deliver_it, when: carries discharge, until: &over line w_lifted or line w_stands or line w_falls_on_you or after forfeit + 3, go: wick,
     text: "Can I get the discharge to {wick.short}, at the gate desk?"}
  - {id: lead_offer_myself, when: [line w_hints_late, not line w_stands, not line w_falls_on_you], until: *over, go: voss, text: "Would {voss.short} take me instead?"}
  - {id: lead_draw_them_off, when: line w_not_with_them or line w_hints or line w_hints_at_the_hat, until: *over,
     text: "What would get the brokerage away from that desk? A lie, from the right mouth?",
     nudge: "He goes to look, if he is told that somebody is somewhere odd. Or I could offer him something better than {kael_davan.short}."}
  - {id: lead_get_it_back, when: [line g_has_it, not line w_at_once], go: gault_locker,
     until: carries discharge or line w_not_with_them or line w_hints or line w_lifted or after forfeit,
     text: "Can I get the discharge back out of {gault.short}'s locker, once he has gone?"}
  - {id: lead_follow_it, when: [line u_hands_it_over, not line g_has_it, not carries discharge], until: *over, go: wick,
     text: "Will the discharge be stamped in time?"}
  - {id: lead_fetch_it, when: [voss.lien, not line u_hands_it_over, not carries discharge], until: *over, go: dock,
     text: "Can I fetch the discharge from the crane driver, on the dock?"}
  - {id: danger_held_up, danger: true, when: line g_has_you,
     until: not talking gault, text: "If I run and he catches me, {gault.short} takes a finger and the discharge."}
  - {id: danger_hunted, stumped: 20, pursuer: gault, danger: true, when: line g_sets_out,
     until: line g_takes_both or line g_paper_keeps or line paper_given or line paper_kept or line paper_elsewhere or line paper_witnessed or talking gault
       or line hand_pays or line w_lifted or after forfeit,
     text: "{gault.short} is hunting me. Whoever sees me will tell him where.",
     nudge: "He expects me, and he expects the concourse.",
     averted: [{when: line l_keeps_him, text: "{gault.short} has been called to the bar. One down."},
               {when: line jun_has_him or line dunn_has_him, text: "That keeps him off the concourse. Not for long."},
               {when: gault_is_out, text: "{gault.short} takes no more orders. One down."},
               {when: line g_down_the_barge or line g_to_the_barge, text: "{gault.short} does one thing at a time, and now it is a barge. One down."}]}
  - {id: danger_lien, danger: true, when: voss.lien, until: line h_aboard, at: forfeit,
     text: "{voss.short} gets {kael_davan.short}, unless a discharge is stamped at the gate.",
     averted: [{when: [line w_lifted, not line h_aboard], text: "Stamped. He can't touch {kael_davan.short} for that, not today and not ever."}]}
  - {id: danger_lien_on_me, danger: true, when: [voss.lien, line h_aboard], at: forfeit,
     text: "{voss.short} gets me instead, unless a discharge is stamped at the gate.",
     nudge: "They're aboard, and no paper can undo that. It's only my own neck now.",
     averted: [{when: line v_takes_surety, text: "Signed for, then. At least it was my own idea."},
               {when: line w_lifted, text: "Stamped. They're away, and I belong to nobody."}]}

beats:
  - {id: voss_lodges_the_lien, who: voss, when: voss.lien, do: [message v_lodges_it to wick]}
  - {id: jun_owes_no_answers, character: smuggler, who: smuggler, when: line v_names_his_price or line v_by_message or line t_sworn or line t_unsworn,
     do: [learn event.last_answer]}
  - {id: wick_copies_the_dock, who: wick, when: line v_lodges_it, do: [message w_copies_the_dock to ulla, message w_has_a_lien to torek_lintar]}
  - {id: ulla_makes_one_out, who: ulla, when: line w_copies_the_dock, until: not carries discharge or line w_has_lifted_it, priority: 2,
     do: [learn location.mapped_corridor_b7, message u_has_a_discharge to player, message u_warns_of_the_desk to player,
          "go 23,6 hurry", wait 500 doing "holding up a form" s]}
  - {id: ulla_hands_it_over, who: ulla, when: [line u_has_a_discharge, carries discharge, in dock, sees player in dock, not line u_hands_it_over, not line w_has_lifted_it],
     priority: 3, repeat: 5, do: [seek player for 40 hurry, give discharge to player, say u_hands_it_over to player]}
  - {id: ulla_copies_the_creditor, who: ulla, when: line u_hands_it_over, do: [message u_copies_voss to voss]}
  - {id: kael_hands_it_back, who: kael_davan, when: carries discharge, priority: 9, repeat: 10, do: [hand discharge to player]}
  - {id: it_is_handed_back, who: [torek_lintar, pell, dace, yeva, nim, lera_sessik, ulla, marsh, ezra, quill, cato, mirren],
     when: [line will_not_carry_it said, carries discharge], priority: 9, repeat: 10, do: [hand discharge to player]}
  - {id: friend_carries_it, who: [sera_venn, hael, oba, bram, faal, dunn, fenn, smuggler, detective], when: [line will_carry_it said, carries discharge], priority: 8,
     do: ["go 79,5 hurry", wait 2 n, give discharge to wick]}

  - {id: voss_sends_gault_for_it, who: voss, when: line u_copies_voss, do: [message v_fetch_it to gault]}
  - {id: gault_waits_at_the_gate, who: gault, when: line v_stand_by, until: line v_fetch_it or gault.stood_down or after forfeit, priority: 1,
     do: [learn gault.knows_the_way, "go 60,20 hurry", wait 400 doing "watching the concourse" w]}
  - {id: gault_hunts_the_paper, who: gault, priority: 2,
     when: [line v_fetch_it, not event.barge_wants_searching or done gault_searches_the_barge, not line v_see_to_lera or done gault_breaks_the_bar],
     until: &off gault.stood_down or gault.posted or line g_has_you or line w_has_lifted_it or after forfeit,
     do: [message g_sets_out to player, "go 24,12 hurry", wait 8 doing "looking behind crates" w, wait 8 doing "looking behind crates" n,
          message g_doubles_back to player, "go 84,19 hurry", wait 60 doing "blocking the way" w, seek player for 200 hurry]}
  - {id: gault_has_the_runner, who: gault, when: [line g_sets_out, sees player], until: *off, priority: 3, repeat: 5,
     do: [converse player with g_has_you hurry]}
  - {id: gault_is_walked_out_on, who: gault, until: line w_has_lifted_it or after forfeit or line g_paper_keeps, priority: 3,
     when: [line g_has_you, not talking player, not gault.posted, not gault.stood_down, not line paper_denied, not line paper_given,
            not event.barge_wants_searching or done gault_searches_the_barge],
     do: [seek player hurry, say g_takes_both to player hurry, wait 12 doing "going through pockets"]}
  - {id: gault_tries_the_desk, who: gault, when: line paper_denied, until: gault.stood_down or line w_has_lifted_it or after forfeit or line g_paper_keeps, priority: 3,
     do: [go intake_desk hurry, use intake_desk, message g_not_in_the_desk to player, go gate hurry, seek player hurry, say g_takes_both to player hurry, wait 12 doing "going through pockets"]}
  - {id: paper_is_lost, who: player, when: line paper_given or line g_takes_both, do: [hand discharge to gault]}
  - {id: jun_buys_her_hand, character: smuggler, who: smuggler, when: line hand_pays, do: [hand gloves to gault]}
  - {id: gault_locks_it_up, who: gault, when: carries discharge, priority: 10,
     do: [learn gault.stood_down, message g_has_it to player, go gault_locker hurry, put discharge in gault_locker]}
  - {id: gault_stands_at_the_desk, who: gault, when: gault.posted, until: gault.stood_down or line w_has_lifted_it or after forfeit + 3, priority: 2,
     do: ["go 79,6 hurry", wait 500 doing "watching the desk" n]}
  - {id: gault_heeds_lera, who: gault, when: line l_stay_put, until: after forfeit, priority: 3,
     do: [learn gault.stood_down, "go 49,31", wait 400 doing "drinking milk" w]}
  - {id: dunn_escorts, who: dunn, when: line dunn_told_lien, until: after forfeit, priority: 1, do: [follow player for 300]}

  - {id: voss_watches_the_desk, who: voss, when: line v_names_his_price or line v_by_message, priority: 2,
     until: line w_has_lifted_it or line thread_sold or line thread_folder_back or line t_stay_put,
     do: ["go 82,5 hurry", wait 600 doing "watching the desk" nw]}
  - {id: voss_greets_the_runner, who: voss, when: [voss.lien, line u_copies_voss, in gate, sees player within 2], until: not sees player,
     priority: 3, do: [say v_in_the_way]}
  - {id: rumour_of_a_raid, who: [lera_sessik, nim, fenn], when: line l_told_raid or line nim_told_raid or line f_told_raid,
     do: [message raid_reported to voss]}
  - {id: voss_runs_to_his_cabinet, who: voss, when: [line raid_reported, voss.lien, in gate], until: line w_has_lifted_it, priority: 4,
     do: [message v_runs to wick, go cabinet hurry, use cabinet, wait 25 doing "counting folders" n, message v_was_fooled to player]}
  - {id: wick_sees_him_go, who: wick, when: [line v_runs, not carries discharge], do: [message w_he_has_gone to player]}
  - {id: torek_queries_the_lien, who: torek_lintar, when: [line t_told_lien, after orders], until: line w_has_lifted_it, priority: 5,
     do: [go gate hurry, say t_queries_it to voss hurry, learn hael.forged_papers knows_details, "go 66,5", wait 100 doing "querying" w]}
  - {id: torek_queries_the_form, who: torek_lintar, when: [line t_has_lien, line w_has_a_lien, not voss.exposed, after orders - 2], until: line w_has_lifted_it, priority: 6,
     do: [go gate hurry, say t_queries_it to voss hurry, "go 66,5", wait 100 doing "querying" w]}
  - {id: voss_is_queried, who: voss, when: line t_queries_it, until: line w_has_lifted_it, priority: 4,
     do: ["go 65,5 hurry", wait 100 doing "answering a query" e]}

  - {id: paper_is_handed_in, who: player, when: line w_takes_it_in, do: [hand discharge to wick]}
  - {id: wick_tries_the_stamp, who: wick, when: carries discharge, until: line w_lifted or line w_stands or line w_falls_on_you, repeat: 1,
     do: [wait 3 doing "holding a stamp" s, message w_lifted to player]}
  - {id: wick_drops_a_hint, who: wick, when: [carries discharge, sees voss within 6], do: [message w_hints to player, message w_hints_late to player]}
  - {id: wick_drops_another, who: wick, when: [carries discharge, sees gault within 6], do: [message w_hints_at_the_hat to player]}
  - {id: wick_tells_all_parties, who: wick, when: line w_lifted,
     do: [message w_has_lifted_it to voss, message w_has_lifted_it to gault, message w_has_lifted_it to ulla, message w_has_lifted_it to torek_lintar]}
  - {id: voss_is_beaten, who: voss, when: [line w_has_lifted_it, not line v_takes_surety, not line t_stay_put], do: [message v_is_beaten to player]}
  # Whoever has reached the desk in time is served.
  - {id: wick_lets_it_stand, who: wick,
     when: [line v_lodges_it, after forfeit, not line w_lifted,
            {any: [after forfeit + 2, {not: [talking player, line w_at_once, line v_looks_away]}]}],
     do: [message w_stands to player, message w_stands to kael_davan, message w_falls_on_you to player]}
  - {id: kael_is_collected, who: kael_davan, when: line w_stands, do: [message k_is_collected to player]}
  - {id: it_is_over, who: player, when: line w_stands ago 10, do: [end]}
