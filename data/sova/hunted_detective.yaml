# What closes in on the detective: Dace from one side, and Voss from the other. See also letter.yaml.
facts:
  sera_venn.threatened:
    category: secret
    about: [sera_venn, voss]
    text: "{voss.short} is sending his man after {sera_venn.short} at {ultimatum.spoken}"
    second_person: "{voss.short} is sending his man after you at {ultimatum.spoken}"
  dace.lent_code:
    category: secret
    about: [dace]
    text: it was {dace.short} who gave out the code for B-7
    first_person: it was I who gave out the code for B-7
    second_person: it was you who gave out the code for B-7
    invented_by: [detective]
    invent_when: sera_venn.lent_code
    truth: He would not have lent a pencil.

exclusive:
  - {facts: [dace.lent_code, sera_venn.lent_code]}

dialogue:
  # The sweeper has seen him
  - {id: nim_touts_roake, character: detective, speaker: nim,
     text: "Sweeper here. Seen you at B-7, Inspector. The broker pays for that. He has it at {nim_touts.spoken}, unless I hear better."}
  - {id: nim_bribed, character: detective, speaker: nim, choice: her_price, when: [line nim_touts_roake, not line nim_sells_roake],
     ask: "Thirty. You have not seen me.", text: "Bribed by the Commission. I'll have that framed. Seen nobody.",
     effects: learn nim.paid}
  - {id: nim_cautioned, character: detective, speaker: nim, choice: her_price, when: [line nim_touts_roake, not line nim_sells_roake],
     ask: "I could arrest you for that.", text: "You could. It's warm in the cells. I'll just pop up and see him first.",
     effects: close}
  - {id: nim_sells_roake, character: detective, speaker: nim, text: "New inspector's been down B-7, with his ears out. Ten."}
  - {id: v_my_corridor_roake, character: detective, speaker: voss, knowledge_grant: gault.breaks_fingers knows_details,
     text: "You have been in my corridor, Inspector. {gault} is on his way, to see whether you have picked anything up."}
  - {id: v_search_him, character: detective, speaker: voss, text: "The inspector. Pockets only, for now."}
  - {id: g_pockets, character: detective, speaker: gault, knowledge_grant: introduces gault, text: "You. Coat. Arms out."}
  - {id: coat_opened, character: detective, speaker: gault, choice: the_coat, when: [line g_pockets, not line g_pockets ago 150],
     ask: "(Let him search you.)", text: "Sensible.", effects: close}
  - {id: coat_kept, character: detective, speaker: gault, choice: the_coat, when: [line g_pockets, not line g_pockets ago 150],
     prerequisite: sees torek_lintar or sees dunn or sees pell or sees dace,
     ask: "In front of a Commission witness? Try it.", text: "Huh. Not here, then.", effects: close}
  - {id: coat_refused, character: detective, speaker: gault, choice: the_coat, when: [line g_pockets, not line g_pockets ago 150],
     ask: "No.", text: "Nobody's looking. Wasn't asking.", effects: close}
  - {id: g_having_that, character: detective, speaker: gault, text: "Having that. Boss likes reading."}
  - {id: g_clean_coat, character: detective, speaker: gault, text: "Nothing. This time. Stay out of the corridor."}
  - {id: g_lost_the_coat, character: detective, speaker: gault, text: "Couldn't find you. Will."}

  - {id: v_gap_roake, character: detective, speaker: voss, text: "There is a gap in my cabinet, Inspector. I am coming to look in your coat."}
  - {id: v_takes_it_back, character: detective, speaker: voss, text: "Taken without a warrant. I shall have that back, and the letter goes after all."}

  # Dace
  - {id: d_gives_notice, character: detective, speaker: dace, knowledge_grant: dace.plans_audit,
     text: "For the record, Inspector, I audit the B-7 door log at {audit.spoken}. Any name on it goes straight to {torek_lintar}."}
  - {id: t_told_dace, character: detective, speaker: torek_lintar, told: dace.lent_code, when: dace.lent_code active,
     text: "{dace}. Then he is the last person who should touch that log. I shall take away his keys."}
  - {id: t_hand_in_keys, character: detective, speaker: torek_lintar, text: "You have been named over B-7. Touch nothing. Sit."}
  - {id: d_wronged, character: detective, speaker: dace,
     text: "I have been relieved of my keys, on your word. I have never lent anything. I shall not forget this, I have written it down."}

  # Voss wants a name
  - id: v_ultimatum
    character: detective
    speaker: voss
    text: >-
      You know who has my crate, Inspector, or you soon will. I should like the name by {ultimatum.spoken}. After that
      {gault} will ask your locksmith, who needs her fingers.
    knowledge_grant: gault.breaks_fingers knows_details
  - {id: v_see_the_locksmith, character: detective, speaker: voss, text: "The locksmith, please. One finger should do."}
  - {id: v_time_is_up, character: detective, speaker: voss, text: "That is {ultimatum.spoken}, Inspector. He has just left."}
  - {id: v_calls_him_off, character: detective, speaker: voss, text: "That will do for an answer. Ms {sera_venn.last} may keep her hands."}
  - {id: v_never_mind_her, character: detective, speaker: voss, text: "Never mind the locksmith."}
  - {id: v_told_runner, character: detective, speaker: voss, told: smuggler.lost_crate,
     text: "Ms {smuggler.last}. My own runner. It is a name, and she has ten fingers too."}
  - {id: g_hurts_sera, character: detective, speaker: gault, text: "Who's got the crate. No? Left hand, then."}
  - {id: s_hurt, character: detective, speaker: sera_venn,
     text: "A man's been. It's only the one finger, and I didn't tell him anything. He said that you'd had warning. Had you?"}
  - {id: s_told_threat, character: detective, speaker: sera_venn, told: sera_venn.threatened,
     text: "My fingers? I use those. Right. I know a door he can't open. But he'll want somebody, {detective.first}. He'll want you."}
  - {id: s_locked_in, character: detective, speaker: sera_venn, text: "I'm in the lamp room, with the door locked. It's a good lock. I did it."}
  - {id: dunn_told_threat, character: detective, speaker: dunn, told: sera_venn.threatened,
     text: "Not {sera_venn.short}. She did my locker. I'll go and stand by her, sir. Standing! But I'll have to say why."}
  - {id: t_told_threat, character: detective, speaker: torek_lintar, told: sera_venn.threatened,
     text: "One: {dunn} will stay with her. Two: why does the broker think that a locksmith knows? I shall look into two."}
  - {id: k_told_threat, character: detective, speaker: kael_davan, told: sera_venn.threatened,
     text: "Not {sera_venn}. Not for me. He wants a name, and I've got one. I'll take it round myself. Don't tell {hael}."}
  - {id: k_gives_himself_up, character: detective, speaker: kael_davan, text: "It was me, Mr {voss.last}. Leave the locksmith alone."}
  - {id: t_guard_her, character: detective, speaker: torek_lintar, text: "Stay with {sera_venn.last} until {orders.spoken}."}
  - {id: g_your_hand, character: detective, speaker: gault, knowledge_grant: introduces gault,
     text: "Boss wants a name. Her hand or yours. Or the name."}
  - {id: his_own_hand, character: detective, speaker: gault, choice: whose_hand, when: [line g_your_hand, not line g_takes_his],
     ask: "Mine. I write with the other.", text: "Huh. Nobody says that. Breathe out. There. She's left alone.", effects: close}
  - {id: names_kael, character: detective, speaker: gault, choice: whose_hand, when: [line g_your_hand, not line g_takes_his],
     prerequisite: kael_davan.took_crate, ask: "{kael_davan.last}. It was {kael_davan.last}.", text: "See. Didn't hurt.",
     effects: [message g_he_named_kael to voss, close]}
  - {id: names_jun, character: detective, speaker: gault, choice: whose_hand, when: [line g_your_hand, not line g_takes_his],
     prerequisite: recognises smuggler, bluff: true, ask: "The runner. {smuggler.last}.", text: "Her. Pity. Right.",
     effects: [message g_he_named_jun to voss, close]}
  - {id: g_takes_his, character: detective, speaker: gault, text: "Shouldn't have pulled. That's the little one."}
  - {id: g_he_named_kael, character: detective, speaker: gault, text: "Boss. He says {kael_davan.last}."}
  - {id: g_he_named_jun, character: detective, speaker: gault, text: "Boss. He says {smuggler.last}."}
  - {id: g_no_time_left, character: detective, speaker: gault, text: "Couldn't get at her. Couldn't find you. Boss says leave it."}

leads:
  - {id: danger_sold, character: detective, danger: true, when: line nim_touts_roake, until: line nim_bribed or line v_my_corridor_roake, at: nim_touts, go: nim,
     text: "The sweeper tells the broker that I was at B-7.",
     nudge: "And then I suppose that I meet the man in the hat. She is just outside the west door."}
  - {id: danger_searched, character: detective, danger: true, when: [line v_my_corridor_roake, not line v_my_corridor_roake ago 260],
     until: line g_pockets or line g_lost_the_coat, go: commission_post,
     text: "The broker's man is coming to search me.",
     nudge: "Whatever he finds goes to the broker. I could put it somewhere (P), or keep a colleague in sight."}
  - {id: danger_audit, character: detective, danger: true, when: [dace.plans_audit, sera_venn.lent_code], at: audit, go: dace,
     until: line d_put_off or line d_go_ahead or believes detective took spool or line ours_sera or line d_wronged,
     text: "{dace} reads the B-7 log, and {sera_venn} is finished.",
     nudge: "I could put him off with a lie. I could take the spool. I could let him, and have it not be my doing."}
  - {id: danger_ditto, character: detective, danger: true, when: [line t_checking_ditto, not line t_checking_ditto ago 150],
     until: believes detective took page or line pell_will_not_look, go: daybook,
     text: "{pell} is going to read the daybook, and disprove me."}
  - {id: danger_log, character: detective, danger: true, when: [line t_checking_log, not line t_checking_log ago 100],
     until: believes detective took spool, go: door_log, text: "{dace} is running to the B-7 log, and will disprove me."}
  - {id: danger_her_crate, character: detective, danger: true, when: [line t_checking_runner, not line t_checking_runner ago 120],
     until: line t_label_found or believes detective put label, go: crate,
     text: "{pell} is opening the runner's crate, and will find nothing."}
  - {id: danger_spool, character: detective, danger: true, when: [line t_spool_gone, carries spool, not line t_spool_gone ago 350],
     text: "{torek_lintar} is hunting the spool, and it is in my coat.", nudge: "Any box would do (P), so long as nobody sees."}
  - {id: danger_his_folder, character: detective, danger: true, when: carries folder, at: filing, go: torek_lintar,
     text: "The broker opens his cabinet, and I still have the folder."}
  - {id: danger_his_folder_now, character: detective, danger: true, when: [carries folder, line v_gap_roake], go: torek_lintar,
     text: "The broker is coming for his folder, and it is in my coat."}
  - {id: danger_unreported, character: detective, danger: true, when: after orders - 70, at: orders - 40, go: torek_lintar,
     until: event.last_answer or line t_asks or line t_has_a_case or line t_told_took or line t_told_runner or line t_told_ditto,
     text: "{torek_lintar} stops waiting, and brings me the form."}
  - {id: danger_card, character: detective, danger: true, when: line t_comes_back or line t_knows_better, at: orders, go: torek_lintar,
     until: line amend_sera or line amend_myself or line amend_kael or line amend_theft or line t_has_a_case,
     nudge: "He will take an amendment until then, at a price. Or I could bring him a better case than me.",
     text: "{torek_lintar} takes my card for a false report."}
  - {id: danger_her_hands, character: detective, danger: true, when: line v_ultimatum, at: ultimatum, go: overlook,
     until: line v_calls_him_off or line t_has_a_case or line t_holding_gault or line s_told_threat or line dunn_told_threat or line t_told_threat,
     text: "The broker's man goes for {sera_venn}'s fingers.",
     nudge: "I can give him a name, true or not. I can warn her, or get her a guard. Or I can finish the broker first."}
  - {id: danger_her_hands_now, character: detective, danger: true, when: [line v_time_is_up, before ultimatum + 15], go: overlook,
     until: line v_calls_him_off or line s_told_threat or line dunn_told_threat or line t_told_threat or line s_hurt or line g_your_hand,
     text: "He is on his way to {sera_venn}. I could still get there first."}
  - {id: danger_his_hand, character: detective, danger: true, go: commission_post,
     when: [line v_time_is_up, after ultimatum + 15 or line s_told_threat or line dunn_told_threat or line t_told_threat, before orders - 2],
     until: line v_calls_him_off or line t_has_a_case or line s_hurt or line g_your_hand or line g_to_the_barge,
     text: "He cannot get at {sera_venn}, so he is hunting me until {orders - 2}."}

beats:
  - {id: nim_has_seen_the_coat, character: detective, who: nim,
     when: [places detective in service_passage or places detective in corridor_b7, after meeting + 14, before nim_touts - 6],
     do: [message nim_touts_roake to detective]}
  - {id: roake_can_find_the_sweeper, character: detective, who: detective, when: line nim_touts_roake,
     do: [{learn: [introduces nim, nim.knows_routine_location]}]}
  - {id: nim_sells_the_inspector, character: detective, who: nim,
     when: [line nim_touts_roake, after nim_touts - 3 or line nim_cautioned], until: nim.paid,
     do: [say nim_sells_roake to voss hurry]}
  - {id: voss_has_him_searched, character: detective, who: voss, when: line nim_sells_roake ago 6,
     do: [learn gault.breaks_fingers knows_details, message v_search_him to gault, message v_my_corridor_roake to detective]}
  - {id: roake_knows_whose_corridor, character: detective, who: detective, when: line v_my_corridor_roake or line v_ultimatum,
     do: [{learn: [contraband.ring_member.voss, introduces voss, voss.knows_routine_location]}]}
  - {id: gault_searches_him, character: detective, who: gault, when: line v_search_him, priority: 1,
     until: line v_search_him ago 260,
     do: [learn gault.hunting, wait 25 doing "finishing his milk", seek detective for 240 hurry,
          converse detective with g_pockets]}
  - {id: gault_goes_through_the_coat, character: detective, who: gault, priority: 2,
     when: [line g_pockets, line coat_opened or line coat_refused or not talking detective, not line coat_kept],
     until: line g_pockets ago 150, do: [search detective]}
  - {id: gault_finds_something, character: detective, who: gault,
     when: [line g_pockets, believes detective had packet or believes detective had page or believes detective had spool],
     do: [message g_having_that to detective]}
  - {id: gault_finds_nothing, character: detective, who: gault, when: [done gault_goes_through_the_coat, not line g_having_that],
     do: [message g_clean_coat to detective]}
  - {id: gault_loses_him, character: detective, who: gault, when: [line v_search_him ago 260, not line g_pockets],
     do: [message g_lost_the_coat to detective]}
  - {id: roake_is_robbed, character: detective, who: detective, when: line g_having_that,
     do: [hand packet to gault, hand page to gault, hand spool to gault]}
  - {id: voss_tries_his_coat, character: detective, who: voss, when: [misses folder, not line t_stay_put],
     until: after orders or carries folder, priority: 2, do: [message v_gap_roake to detective, seek detective for 300 hurry, search detective]}
  - {id: voss_finds_it_on_him, character: detective, who: voss, when: [believes detective had folder, misses folder],
     do: [message v_takes_it_back to detective]}
  - {id: roake_gives_it_up, character: detective, who: detective, when: line v_takes_it_back, do: [hand folder to voss]}
  - {id: voss_reads_the_spool, who: voss, when: carries spool,
     do: [learn sera_venn.lent_code knows_details, learn kael_davan.seen_in_b7 knows_details]}

  - {id: dace_gives_notice, character: detective, who: dace,
     when: [after audit - 45, before audit - 10, not event.log_pulled, not line d_audit, not sees detective],
     do: [message d_gives_notice to detective]}
  - {id: torek_grounds_dace, character: detective, who: torek_lintar, when: dace.lent_code active,
     do: [message t_hand_in_keys to dace]}
  - {id: dace_is_wronged, character: detective, who: dace, when: line t_hand_in_keys ago 30,
     do: [message d_wronged to detective, trust detective none]}

  - id: voss_wants_a_name
    character: detective
    who: voss
    when: [after ultimatum - 45, before ultimatum - 15, not judges told_voss, not smuggler.lost_crate,
           not cargo.crate_seized, not line t_stay_put, not line t_holding_gault]
    do: [learn gault.breaks_fingers knows_details, message v_ultimatum to detective]
  - {id: roake_fears_for_her, character: detective, who: detective, when: line v_ultimatum,
     do: [learn sera_venn.threatened knows_details]}
  - {id: voss_has_a_name, character: detective, who: voss,
     when: [line v_ultimatum, judges told_voss or smuggler.lost_crate active or cargo.crate_seized active or gault.had_label,
            not line g_he_named_kael, not line g_he_named_jun],
     do: [message v_never_mind_her to gault, message v_calls_him_off to detective]}
  - {id: voss_loses_patience, character: detective, who: voss,
     when: [line v_ultimatum, after ultimatum, not line v_calls_him_off, not line t_stay_put, not line t_holding_gault],
     do: [message v_see_the_locksmith to gault, message v_time_is_up to detective]}
  - id: gault_goes_for_sera
    character: detective
    who: gault
    when: line v_see_the_locksmith
    until:
      any:
        - line v_never_mind_her
        - line g_your_hand
        - after ultimatum + 15
        - not: [not sees sera_venn, not sees dunn]
    priority: 2
    do: [wait 30 doing "cracking his knuckles", say g_hurts_sera to sera_venn]
  - id: gault_turns_on_roake
    character: detective
    who: gault
    when: [line v_see_the_locksmith, after ultimatum + 15 or sees detective within 4, not line g_hurts_sera]
    until: after orders - 2 or line v_never_mind_her
    priority: 3
    do: [seek detective for 200 hurry, converse detective with g_your_hand]
  - {id: gault_is_not_given_one, character: detective, who: gault,
     when: [line g_your_hand, not talking detective, not line his_own_hand, not line names_kael, not line names_jun,
            not event.barge_wants_searching],
     do: [message g_takes_his to detective]}
  - {id: gault_leaves_it, character: detective, who: gault,
     when: [line v_see_the_locksmith, after orders - 2, not line g_hurts_sera, not line g_your_hand, not line v_never_mind_her],
     do: [message g_no_time_left to detective]}
  - {id: voss_is_given_kael, character: detective, who: voss, when: line g_he_named_kael or line k_gives_himself_up,
     do: [learn kael_davan.took_crate knows_details]}
  - {id: voss_is_given_jun, character: detective, who: voss, when: line g_he_named_jun, do: [learn smuggler.lost_crate knows_details]}
  - {id: kael_gives_himself_up, character: detective, who: kael_davan, when: [line k_told_threat, not talking detective],
     until: after orders - 10, priority: 3, do: [say k_gives_himself_up to voss hurry]}
  - {id: sera_is_hurt, character: detective, who: sera_venn, when: line g_hurts_sera ago 20,
     do: [message s_hurt to detective, mood anxious, contentment -60]}
  - id: sera_locks_herself_in
    character: detective
    who: sera_venn
    when: [sera_venn.threatened, after ultimatum - 15, not talking detective]
    until: after orders + 2
    priority: 4
    do:
      - learn location.lamp_room_code knows_details
      - wait 2
      - go 71,38 hurry
      - message s_locked_in to detective
      - wait 600 doing "keeping very quiet" n
  - {id: torek_posts_a_guard, character: detective, who: torek_lintar, when: sera_venn.threatened,
     do: [message t_guard_her to dunn, learn kael_davan.commission_friend suspects]}
  - {id: dunn_guards_sera, character: detective, who: dunn, when: [sera_venn.threatened or line t_guard_her, after ultimatum - 20],
     until: after orders - 5, priority: 1, do: [follow sera_venn for 500]}
