# What closes in on the smuggler. Each danger is something that she has been told or has seen, with a deadline, more
# than one way out, and a cost. The ones that both characters face are in letter.yaml.
facts:
  gault.misled: {category: event, text: "{gault.short} has been sent the wrong way", unlisted: true}

dialogue:
  # Pell saw the packet
  - {id: pell_gives_notice, character: smuggler, speaker: pell,
     text: "Notice of search, {smuggler.last}. You removed an article from a crate. From {frisk.spoken} I shall be looking for you, to see your pockets."}
  - {id: pell_pockets, character: smuggler, speaker: pell, text: "Stand still, {smuggler.last}. Regulation nine. If you walk off, I search you walking."}
  - {id: pockets_opened, character: smuggler, speaker: pell, choice: her_pockets, when: &stopped [line pell_pockets within 40, not pell.squared, not event.kettle_inspection],
     ask: "(Turn out your pockets.)", text: "Slowly, please. I am writing.", effects: close}
  - {id: pockets_refused, character: smuggler, speaker: pell, choice: her_pockets, when: *stopped, ask: "Not without a warrant.",
     text: "That is your right. Mine is to walk behind you, and see where you put things.", effects: close}
  - {id: pockets_blamed, character: smuggler, speaker: pell, choice: her_pockets, when: *stopped, bluff: true,
     ask: "I only fetched it for {kael_davan}. He has it.",
     text: "The intake clerk. Then it is he whom I shall report to {torek_lintar}.", effects: [message pell_names_the_clerk to torek_lintar, close]}
  - {id: pell_names_the_clerk, character: smuggler, speaker: pell, text: "Sir, the intake clerk is having things fetched out of crates."}
  - {id: t_has_his_signature, character: smuggler, speaker: torek_lintar, when: kael_davan.signed_gap,
     text: "On your word I have looked up the clerk, and he signed for crate 31. One thing more, and I shall arrest him."}
  - {id: pell_has_it, character: smuggler, speaker: pell,
     text: "That is not a bearing. It is going to {torek_lintar}, with your name on it."}
  - {id: pell_is_detained, character: smuggler, speaker: pell, text: "Your search is cancelled, {smuggler.last}. I am detained, by a matter that has nothing to do with any kettle."}
  - {id: pell_has_nothing, character: smuggler, speaker: pell,
     text: "No packet. I know what I saw, {smuggler.last}. You have been lucky, and I have written that down."}

  # Gault hunts Kael
  - {id: v_gault_is_out, character: smuggler, speaker: voss,
     text: "{gault} is looking for Mr {kael_davan.last}. He starts upstairs. By {sweep.spoken} he will have got to the corridors."}
  - {id: g_found_him, character: smuggler, speaker: gault, text: "Your friend. B-7. With a woman. Telling the boss."}
  - {id: g_missed_him, character: smuggler, speaker: gault, text: "Looked in B-7. Nobody. Pipe's still warm where he leaned."}
  - {id: g_gives_up, character: smuggler, speaker: gault, text: "Lost your friend. Went where people said. No time for the corridors now."}
  - {id: g_has_seen_him, character: smuggler, speaker: gault, text: "Found your friend. At his desk. Out of breath."}
  - {id: nim_touts_jun, character: smuggler, speaker: nim,
     text: "Seen your tall one in B-7. Mr {voss.last} has it at {nim_reports.spoken}, unless I hear a better offer. I'm by the west door."}

  # What Voss means to do, as soon as he means it
  - {id: v_means_watch, character: smuggler, speaker: voss, once: true, when: judges covered or judges said_nothing,
     text: "I am still a crate short. So from {orders.spoken} {gault} will stand at the gate, and nobody of mine will sail."}
  - {id: v_means_fetch, character: smuggler, speaker: voss, once: true, when: judges given_up,
     text: "I know where Mr {kael_davan.last} means to be tonight. {gault} will be sent for him at {orders.spoken}."}
  - {id: v_means_crane, character: smuggler, speaker: voss, once: true, when: judges named_informer,
     text: "The crane is booked for {orders.spoken}. If you have been mistaken, Ms {smuggler.last}, be mistaken before then."}



leads:
  - {id: danger_frisk, stumped: 100, character: smuggler, danger: true, when: [line pell_gives_notice, carries packet], at: frisk, go: dead_drop,
     text: "{pell} searches me, and I have the packet on me.",
     nudge: "Five years, in my jacket. It goes behind that panel, or in any box but mine, before she comes.",
     averted: [{when: not carries packet, text: "Let her search. There's nothing on me now."},
               &cowed {when: line pell_is_leaned_on or line pell_is_called_away, text: "{pell} has other worries now. She'll search nobody."}]}
  - {id: danger_frisk_now, pursuer: pell, character: smuggler, danger: true, when: [line pell_gives_notice, carries packet, after frisk],
     text: "{pell} is looking for me. Hide the packet (P), or keep moving.",
     until: line pell_pockets,
     averted: [{when: line pell_hides_it, text: "She has a kettle to hide. She'll search nobody."}, *cowed,
               {when: not carries packet, text: "Let her search. There's nothing on me now."},
               {when: after frisk + 27, text: "{pell} has gone back to her floor. I've outwalked her."}]}
  - {id: danger_sweep, doer: gault, stumped: 150, character: smuggler, danger: true, when: [line v_gault_is_out, kael_davan.seen_in_b7], at: sweep, go: intake_bell,
     text: "{gault} reaches B-7, and finds {kael_davan} there.",
     nudge: "{gault} goes where he is told that people are. And {kael_davan} comes when he is rung for.",
     until: line g_found_him,
     averted: [{when: line t_holding_gault or line g_is_sacked, text: "{gault} won't be searching any corridors for {voss} now."},
               {when: line k_paged or line k_caught_jun or line k_valve or line g_has_seen_him, text: "He's out of B-7, or on his way. {gault} can look all he likes."},
               {when: line v_has_heard_the_alibi, text: "A stranger's word did what mine couldn't. {gault} is called off."},
               {when: line v_has_been_shown_him, text: "{voss} has seen him for himself. {gault} is called off."},
               {when: line g_takes_it_to_heart, text: "{gault} won't be looking in any corridors from that stool."},
               {when: line g_gives_up, text: "{gault} went where he was sent. B-7 is safe."}]}
  - {id: danger_sweeper, doer: nim, stumped: 200, character: smuggler, danger: true, when: line nim_touts_jun or line nim_price, at: nim_reports, go: nim,
     text: "{nim} tells {voss} that she saw {kael_davan} in B-7.",
     nudge: "It's only worth something while she wants to sell it, and he believes her.",
     until: line say_leaving or line say_woman or line say_informer or line say_he_took_it,
     averted: [{when: line nim_pay or line nim_takes_it or line k_bought_her or line nim_owes_nothing, text: "{nim}'s bought. {voss} gets nothing from her."},
               {when: line nim_ruined or line v_told_nim, text: "{voss} won't buy from {nim} now."},
               {when: line g_found_him, text: "{gault} saw for himself, so {nim} has nothing left to sell."}]}
  - {id: danger_checked, character: smuggler, danger: true, when: line v_checking within 200, go: nim,
     text: "{gault} is checking my story, and {nim} can break it.",
     until: line v_heard_since or line v_comes_back,
     averted: [{when: line nim_pay or line nim_takes_it or line k_bought_her or line nim_ruined, text: "Let him ask {nim}. She won't be saying anything."},
               {when: line v_checking ago 200, text: "He'll have asked by now. If she's broken it, I'll hear."}]}
  - {id: danger_list, character: smuggler, danger: true, when: line v_list_notice within 150, go: gate,
     text: "{gault} is on his way to read the passenger list.",
     nudge: "Berths nine and ten. Unless somebody sends him down that barge first.",
     until: line v_means_fetch,
     averted: [{when: line g_to_the_barge or line g_down_the_barge, text: "He can't read a list from the bottom of a barge."},
               {when: line v_list_notice ago 150, text: "He'll have read it by now, long words and all."}]}
  - {id: danger_bare_panel, doer: gault, stumped: 100, character: smuggler, danger: true, when: line v_packet_due, at: collection, go: dead_drop,
     text: "{gault} finds the panel bare, and reads the door log.",
     nudge: "The packet in the panel, or the spool out of the log. One or the other.",
     averted: [{when: line drop_made, text: "The panel's full, so he'll have no call to read the log."},
               {when: believes smuggler took spool, text: "Let him read the log. I've had the spool out."},
               {when: line t_has_a_case or line t_holding_gault or line g_is_sacked, text: "Nobody's emptying any panels now."}]}
  - {id: danger_locker, character: smuggler, danger: true, when: [line v_will_look within 100, line v_will_look ago 3, not line v_must_find_the_key,
            not sees voss in brokerage or not line v_will_look ago 20], go: gault_locker,
     until: line v_found_something or line v_found_nothing or line v_found_label or line g_is_sacked or line t_holding_gault
       or line t_has_a_case or line v_is_coming or line v_hears_the_bell or talking voss,
     text: "{voss} means to look in {gault}'s locker. Is anything in it?"}
  - {id: danger_locker_later, danger: true, when: line v_must_find_the_key, within: 190, go: gault_locker,
     until: line v_found_something or line v_found_nothing or line t_holding_gault or line t_has_a_case,
     text: "{voss} looks in {gault}'s locker. Will anything be in it?"}
  - {id: danger_found_out, character: smuggler, danger: true, when: line v_comes_back or line v_heard_since or line v_knows_better,
     at: orders, go: voss, text: "{voss} knows that I lied, and sends {gault} to the gate.",
     averted: [{when: line mend_with_debt or line mend_with_her or line v_told_lost_late, text: "I've paid for that lie. He won't send {gault} over it."},
               {when: line h_aboard, text: "They're aboard. {gault} can watch the gate all night."},
               {when: line t_has_a_case or line t_holding_gault or line g_is_sacked, text: "{voss} has more to think about than my lie. Nobody will be sent to the gate over it."},
               {when: voss.lien, text: "He's past caring about the lie. It's all on the lien now."}]}
  - {id: danger_gate, stumped: 200, character: smuggler, danger: true, when: line v_means_watch or line v_means_fetch, at: orders,
     text: "{gault} goes to the gate, and {kael_davan} doesn't sail.",
     nudge: "He can only stop them if he's there, and they're there, and he still has a reason.",
     until: line v_comes_back or line v_heard_since or line v_knows_better,
     averted: [{when: line h_will_go_early, text: "They'll be aboard before {gault} gets to the gate."},
               {when: line t_has_a_case or line t_holding_gault or line g_is_sacked, text: "{voss} can't send {gault} to the gate now."},
               {when: line v_found_label or line v_told_lost or line v_note_burn, text: "{voss} has his crate accounted for. No call to watch the gate."},
               {when: voss.lien, text: "He's done with watching the gate. It's all on the lien now."}]}
  - {id: danger_crane, character: smuggler, danger: true, when: line v_means_crane, at: orders, go: voss,
     text: "{kael_davan} is called under the crane.",
     until: line v_means_fetch,
     averted: [{when: line say_retract or line h_aboard or line t_has_a_case, text: "Nobody's calling {kael_davan} under any crane now."}]}

beats:
  - {id: pell_gives_notice, character: smuggler, who: pell,
     when: [smuggler.tampered, line pell_notes_it ago 20 or after meeting + 15, after errand, before frisk - 10, not line pell_is_leaned_on],
     do: [message pell_gives_notice to smuggler]}
  - {id: pell_stops_her, character: smuggler, who: pell, when: [line pell_gives_notice, after frisk],
     until: pell.squared or line pell_is_leaned_on or event.kettle_inspection or after frisk + 27, priority: 3,
     do: [seek smuggler for 250 hurry, converse smuggler with pell_pockets]}
  - {id: pell_is_detained, character: smuggler, who: pell, when: [line pell_gives_notice, event.kettle_inspection, after frisk - 5], until: line pell_pockets,
     do: [message pell_is_detained to smuggler]}
  - {id: pell_searches_her, character: smuggler, who: pell, priority: 3,
     when: [line pell_pockets, not talking smuggler, not line pockets_refused, not line pockets_blamed],
     until: pell.squared or line pell_is_leaned_on or event.kettle_inspection or after frisk + 27, do: [search smuggler]}
  - {id: pell_dogs_her, character: smuggler, who: pell, when: line pockets_refused, until: event.kettle_inspection, priority: 1,
     do: [follow smuggler for 250]}
  - {id: torek_looks_into_the_clerk, character: smuggler, who: torek_lintar, when: line pell_names_the_clerk,
     do: [go daybook, use daybook, message t_has_his_signature to smuggler]}
  - {id: pell_finds_the_packet, character: smuggler, who: pell, when: [line pell_pockets, believes smuggler had packet],
     do: [message pell_has_it to smuggler]}
  - {id: pell_finds_nothing, character: smuggler, who: pell, when: [done pell_searches_her, not believes smuggler had packet],
     do: [message pell_has_nothing to smuggler]}
  - {id: pell_hands_it_in, character: smuggler, who: pell, when: [line pell_has_it, carries packet], priority: 2,
     do: [give packet to torek_lintar]}
  - {id: jun_gives_it_up, character: smuggler, who: smuggler, when: [line pell_has_it, carries packet],
     do: [hand packet to pell]}

  - {id: voss_mentions_the_hunt, character: smuggler, who: voss,
     when: [line v_sends_gault ago 30, line v_question ago 30 or after meeting + 32, before sweep - 10, not talking smuggler,
            not voss.alone, not line g_has_seen_him, not line v_never_mind, not line v_had_to_wonder],
     do: [message v_gault_is_out to smuggler]}
  - id: gault_is_misled
    character: smuggler
    who: gault
    when:
      - line v_sends_gault
      - before sweep
      - places kael_davan in garden or places kael_davan in bunkhouse or places kael_davan in overlook
        or places kael_davan in gate or places kael_davan in clinic or places kael_davan in bar
        or places kael_davan in manifest_office or places kael_davan in commission_post or places kael_davan in lock_shop
        or places kael_davan in noodle_stall or places kael_davan in pump_room or event.barge_wants_searching
    do: [learn gault.misled, learn gault.knows_the_way]
  - {id: gault_gives_up, character: smuggler, who: gault, when: [gault.misled, smuggler.observed_lying or after sweep - 8, not gault_is_out],
     do: [message g_gives_up to smuggler]}
  - {id: gault_has_seen_him, character: smuggler, who: gault,
     when: [line v_sends_gault, sees kael_davan in dock, before sweep, not sees smuggler within 4],
     do: [message g_has_seen_him to smuggler, message g_has_seen_him to voss]}
  - id: gault_tries_the_corridors
    character: smuggler
    who: gault
    when: [line v_sends_gault, after sweep - 7, not done gault_looks_for_kael, not line g_has_seen_him, not gault.misled]
    until: after parting - 10 or line v_never_mind or line g_takes_it_to_heart
    priority: 1
    do:
      - learn location.mapped_corridor_b7
      - wait 2
      - go 11,20 hurry
      - go 11,35 hurry
      - go 36,40 hurry
      - go 39,40
      - wait 8 doing "looking down a corridor" e
  - {id: gault_comes_back_up, character: smuggler, who: gault, when: done gault_tries_the_corridors, priority: 1,
     do: ["go 11,35 hurry", "go 11,20 hurry"]}
  - {id: gault_finds_them, character: smuggler, who: gault, when: [done gault_tries_the_corridors, kael_davan.seen_in_b7],
     do: [message g_found_him to smuggler]}
  - {id: gault_just_misses_them, character: smuggler, who: gault, when: [done gault_tries_the_corridors, not kael_davan.seen_in_b7],
     do: [message g_missed_him to smuggler]}
  - {id: nim_invites_offers, character: smuggler, who: nim,
     when: [kael_davan.seen_in_b7, after nim_reports - 35, before nim_reports - 10, not nim.paid, not line nim_price],
     do: [message nim_touts_jun to smuggler]}

  - id: voss_says_what_he_means
    character: smuggler
    who: voss
    when: [event.last_answer, after meeting + 45, before orders - 8, not sees smuggler, not voss.alone,
           not voss.has_a_thread]
    repeat: 60
    do:
      - message v_means_watch to smuggler
      - message v_means_fetch to smuggler
      - message v_means_crane to smuggler
  - {id: jun_knows_of_the_watch, character: smuggler, who: smuggler, when: line v_means_watch or line v_means_fetch,
     do: [learn event.gate_watched]}


