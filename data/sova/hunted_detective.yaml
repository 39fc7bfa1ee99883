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
     ask: "That is extortion. Go and sit at the post.", text: "Lovely. It's warm there. He'll hear nothing about B-7, then. Only where his sweeper's got to.",
     effects: close}
  - {id: nim_is_inside, character: detective, speaker: nim, text: "No news today. The new inspector's had me in."}
  - {id: nim_sells_roake, character: detective, speaker: nim, text: "New inspector's been down B-7, with his ears out. Ten."}
  - {id: v_my_corridor_roake, character: detective, speaker: voss, knowledge_grant: gault.breaks_fingers knows_details,
     text: "You have been in my corridor, Inspector. {gault} is on his way, to see whether you have picked anything up."}
  - {id: v_search_him, character: detective, speaker: voss, text: "The inspector. Pockets only, for now."}
  - {id: g_pockets, character: detective, speaker: gault, knowledge_grant: introduces gault, text: "You. Coat. Arms out. Walk off, I search you anyway."}
  - {id: coat_opened, character: detective, speaker: gault, choice: the_coat, when: line g_pockets within 150,
     ask: "(Let him search you, and keep what he finds.)", text: "Sensible.", effects: close}
  - {id: coat_kept, character: detective, speaker: gault, choice: the_coat, when: line g_pockets within 150,
     prerequisite: uniform_near,
     ask: "In front of a Commission witness? Try it.", text: "Huh. Not here, then.", effects: close}
  - {id: coat_refused, character: detective, speaker: gault, choice: the_coat, when: line g_pockets within 150,
     ask: "(Hold it shut, and lose a finger.)", text: "Breathe out. There. Still shut. Huh. Keep it, then.", effects: close}
  - {id: g_having_that, character: detective, speaker: gault, text: "Having that. Boss likes reading."}
  - {id: g_clean_coat, character: detective, speaker: gault, text: "Nothing. This time. Stay out of the corridor."}
  - {id: g_lost_the_coat, character: detective, speaker: gault, text: "Couldn't find you. Will."}


  # Dace
  - {id: d_gives_notice, character: detective, speaker: dace, knowledge_grant: dace.plans_audit,
     text: "For the record, Inspector, I audit the B-7 door log at {audit.spoken}. Any name on it goes straight to {torek_lintar}."}
  - {id: s_told_audit, character: detective, speaker: sera_venn, told: dace.plans_audit, when: before audit - 12, effects: mood anxious,
     text: "Is it? The B-7 one? How dull for him. Do you know, I've just remembered a hinge. It's quite a long way off."}
  - {id: s_has_done_the_hinge, character: detective, speaker: sera_venn, text: "Hinge is done. If anybody's missing a spool, I expect it rolled under something. S."}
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
     text: "My fingers? I use those. Right. I know a door he can't open. But he'll know who warned me, {detective.first}."}
  - {id: s_locked_in, character: detective, speaker: sera_venn, text: "I'm in the lamp room, with the door locked. It's a good lock. I did it."}
  - {id: dunn_told_threat, character: detective, speaker: dunn, told: sera_venn.threatened,
     text: "Not {sera_venn.short}. She did my locker. I'll go and stand by her, sir. Standing! But I'll have to say why."}
  - {id: t_told_threat, character: detective, speaker: torek_lintar, told: sera_venn.threatened,
     text: "One: {dunn} will stay with her. Two: why does the broker think that a locksmith knows? I shall look into two."}
  - {id: k_told_threat, character: detective, speaker: kael_davan, told: sera_venn.threatened,
     text: "Not {sera_venn}. Not for me. He wants a name, and I've got one. I'll take it round myself. Don't tell {hael}."}
  - {id: k_gives_himself_up, character: detective, speaker: kael_davan, text: "It was me, Mr {voss.last}. Leave the locksmith alone."}
  - {id: g_cannot_get_at_her, character: detective, speaker: gault, text: "Can't get at the locksmith. That's your doing. Telling the boss."}
  - {id: t_guard_her, character: detective, speaker: torek_lintar, text: "Stay with {sera_venn.last} until {orders.spoken}."}

leads:
  - {id: danger_sold, doer: nim, stumped: 50, character: detective, danger: true, when: line nim_touts_roake, at: nim_touts, go: nim,
     text: "{nim.short}, the sweeper, tells {voss.short} that I was at B-7.",
     nudge: "And then I suppose that I meet the man in the hat. She did say that she was open to offers.",
     until: line v_my_corridor_roake or line nim_owes_nothing,
     averted: [{when: line nim_bribed, text: "Bought. The broker will not hear of B-7 from her."},
               {when: line nim_cautioned, text: "That clears the back passages of eyes until {parting}. The broker will notice the quiet."}]}
  - {id: danger_searched, stumped: 30, pursuer: gault, character: detective, danger: true, when: line v_my_corridor_roake within 260, go: commission_post,
     text: "The broker's man is coming to search me.",
     nudge: "He can find only what is in the coat, and he is shy of company.",
     until: line g_pockets or gault_is_at_the_post or gault_is_out,
     averted: [{when: line g_lost_the_coat or line v_my_corridor_roake ago 260, text: "He has given up on my coat, for now."}]}
  - {id: danger_audit, doer: dace, stumped: 200, character: detective, danger: true, when: [dace.plans_audit, sera_venn.lent_code], at: audit, go: dace,
     text: "{dace} reads the B-7 log, and {sera_venn} is finished.",
     nudge: "It takes three things: a spool, a reader, and his believing that it is worth the walk.",
     until: line d_go_ahead or line ours_sera or line t_has_read_the_spool,
     averted: [{when: line d_put_off, text: "{dace} has my word, and will not read the log."},
               {when: believes detective took spool, text: "{dace} may read the log. There is nothing in it."},
               {when: line s_has_done_the_hinge, text: "She has taken it herself. I hope that nobody was sweeping nearby."},
               {when: line t_told_dace or line d_wronged, text: "{dace} has no keys, and will audit nothing."}]}
  - {id: danger_ditto, character: detective, danger: true, when: line t_checking_ditto within 150, go: daybook,
     text: "{pell} is going to read the daybook, and disprove me.",
     until: line t_comes_back,
     averted: [{when: believes detective took page or line pell_will_not_look, text: "{pell} will find nothing against me in the daybook."},
               {when: line t_checking_ditto ago 150, text: "She will have read it by now."}]}
  - {id: danger_log, character: detective, danger: true, when: line t_checking_log within 100, go: door_log, text: "{dace} is running to the B-7 log, and will disprove me.",
     until: line t_comes_back,
     averted: [{when: believes detective took spool, text: "{dace} may run. There is no spool."},
               {when: line t_checking_log ago 100, text: "He will have read it by now."}]}
  - {id: danger_her_crate, character: detective, danger: true, when: line t_checking_runner within 120, go: crate,
     text: "{pell} is opening the runner's crate, and will find nothing.",
     until: line t_label_found,
     averted: [{when: believes detective put label, text: "Now there is something for her to find."},
               {when: line t_checking_runner ago 120, text: "She will have had the lid off by now."}]}
  - {id: danger_spool, character: detective, danger: true, when: [line t_spool_gone, carries spool, not line t_spool_gone ago 350],
     text: "{torek_lintar} is hunting the spool, and it is in my coat.", nudge: "Any box would do (P), so long as nobody sees.",
     averted: [{when: not carries spool, text: "It is not in my coat now. Let him hunt."},
               {when: line t_spool_gone ago 350, text: "{torek_lintar} has run out of people to ask about the spool."}]}
  - {id: danger_card, character: detective, danger: true, when: [line t_comes_back or line t_knows_better, after orders - 45], at: orders, go: torek_lintar,
     nudge: "He will take an amendment until then, at a price. Or I could bring him a better case than me.",
     text: "{torek_lintar} takes my card, unless I go and amend my record.",
     averted: [{when: line amend_sera or line amend_myself or line amend_kael or line amend_theft, text: "Amended. I keep my card, if little else."},
               {when: line t_has_a_case, text: "He has a better case than me now. My card is safe."}]}
  - {id: danger_her_hands, stumped: 200, character: detective, danger: true, when: line v_ultimatum, at: ultimatum, go: overlook,
     text: "The broker's man goes for {sera_venn}'s fingers.",
     nudge: "He wants a name. He did not say that it must be the right one, or that she must be there.",
     averted: [{when: line v_calls_him_off, text: "He has a name, and {sera_venn} keeps her hands."},
               {when: line s_told_threat or line dunn_told_threat or line t_told_threat, text: "{sera_venn} will be out of his reach. The broker will know whom to thank."},
               {when: line t_has_a_case or line t_holding_gault, text: "The broker can send nobody to {sera_venn} now."}]}
  - {id: danger_her_hands_now, character: detective, danger: true, when: [line v_time_is_up, before ultimatum + 15, not line s_told_threat, not line dunn_told_threat,
            not line t_told_threat], go: overlook,
     text: "He is on his way to {sera_venn}. I could still get there first.",
     until: line s_hurt or line g_cannot_get_at_her,
     averted: [{when: line v_calls_him_off, text: "He has a name, and {sera_venn} keeps her hands."},
               {when: line s_told_threat or line dunn_told_threat or line t_told_threat, text: "{sera_venn} will be out of his reach. The broker will know whom to thank."}]}

beats:
  - {id: nim_has_seen_the_coat, character: detective, who: nim,
     when: [places detective in service_passage or places detective in corridor_b7, after meeting + 14, before nim_touts - 6],
     do: [message nim_touts_roake to detective]}
  - {id: roake_can_find_the_sweeper, character: detective, who: detective, when: line nim_touts_roake,
     do: [{learn: [introduces nim, nim.knows_routine_location]}]}
  - {id: nim_sells_the_inspector, character: detective, who: nim,
     when: [line nim_touts_roake, after nim_touts - 3], until: nim.paid or line nim_cautioned,
     do: [say nim_sells_roake to voss hurry]}
  - {id: nim_sits_in_the_warm, character: detective, who: nim, when: line nim_cautioned, until: after parting, priority: 2,
     do: [learn knife.the_chair, wait 2, "go 60,16", message nim_is_inside to voss, wait 700 doing "helping with inquiries" e]}
  - {id: voss_has_him_searched, character: detective, who: voss, when: line nim_sells_roake ago 6,
     do: [learn gault.breaks_fingers knows_details, message v_search_him to gault, message v_my_corridor_roake to detective]}
  - {id: roake_knows_whose_corridor, character: detective, who: detective, when: line v_my_corridor_roake or line v_ultimatum,
     do: [{learn: [contraband.ring_member.voss, introduces voss, introduces gault, voss.knows_routine_location]}]}
  - {id: gault_searches_him, character: detective, who: gault, when: line v_search_him, priority: 1,
     until: line v_search_him ago 260,
     do: [learn gault.knows_the_way, wait 25 doing "finishing his milk", seek detective for 240 hurry,
          converse detective with g_pockets]}
  - {id: gault_goes_through_the_coat, character: detective, who: gault, priority: 2,
     when: [line g_pockets, line coat_opened or not talking detective, line coat_opened or not uniform_near, not line coat_kept, not line coat_refused],
     until: line g_pockets ago 150 or line g_coat_keeps, do: [search detective]}
  - {id: gault_finds_something, character: detective, who: gault,
     when: [line g_pockets, believes detective had packet or believes detective had page or believes detective had spool],
     do: [message g_having_that to detective]}
  - {id: gault_finds_nothing, character: detective, who: gault, when: [done gault_goes_through_the_coat, not line g_having_that],
     do: [message g_clean_coat to detective]}
  - {id: gault_loses_him, character: detective, who: gault, when: [line v_search_him ago 260, not line g_pockets],
     do: [message g_lost_the_coat to detective]}
  - {id: roake_is_robbed, character: detective, who: detective, when: line g_having_that,
     do: [hand packet to gault, hand page to gault, hand spool to gault]}
  - {id: voss_reads_the_spool, who: voss, when: carries spool,
     do: [learn sera_venn.lent_code knows_details, learn kael_davan.seen_in_b7 knows_details]}

  - {id: dace_gives_notice, character: detective, who: dace,
     when: [after audit - 45, before audit - 10, not event.log_pulled, not line d_audit, not line t_hand_in_keys, not sees detective],
     do: [message d_gives_notice to detective]}
  - {id: sera_sees_to_the_log, character: detective, who: sera_venn, when: [line s_told_audit, not talking detective], until: after audit, priority: 2,
     do: [go door_log hurry, use door_log, take spool, message s_has_done_the_hinge to detective]}
  - {id: torek_grounds_dace, character: detective, who: torek_lintar, when: dace.lent_code active,
     do: [message t_hand_in_keys to dace]}
  - {id: dace_is_wronged, character: detective, who: dace, when: line t_hand_in_keys ago 30,
     do: [message d_wronged to detective, trust detective none]}

  - id: voss_wants_a_name
    character: detective
    who: voss
    when: [after ultimatum - 45, before ultimatum - 15, not judges told_voss, not smuggler.lost_crate,
           not cargo.crate_seized, not voss.alone]
    do: [learn gault.breaks_fingers knows_details, message v_ultimatum to detective]
  - {id: roake_fears_for_her, character: detective, who: detective, when: line v_ultimatum,
     do: [learn sera_venn.threatened knows_details]}
  - {id: voss_has_a_name, character: detective, who: voss,
     when: [line v_ultimatum, judges told_voss or smuggler.lost_crate active or cargo.crate_seized active or gault.had_label],
     do: [message v_never_mind_her to gault, message v_calls_him_off to detective]}
  - {id: voss_loses_patience, character: detective, who: voss,
     when: [line v_ultimatum, after ultimatum, not line v_calls_him_off, not voss.alone],
     do: [message v_see_the_locksmith to gault, message v_time_is_up to detective]}
  - id: gault_goes_for_sera
    character: detective
    who: gault
    when: line v_see_the_locksmith
    until:
      any:
        - line v_never_mind_her
        - after ultimatum + 12
        - not: [not sees sera_venn within 5, not uniform_near]
    priority: 2
    do: [learn gault.knows_the_way, wait 30 doing "cracking his knuckles", say g_hurts_sera to sera_venn]
  - {id: gault_cannot_get_at_her, character: detective, who: gault,
     when: [line v_see_the_locksmith, after ultimatum + 12, not line g_hurts_sera, not line v_never_mind_her],
     do: [message g_cannot_get_at_her to detective]}
  - {id: voss_is_given_kael, character: detective, who: voss, when: line k_gives_himself_up,
     do: [learn kael_davan.took_crate knows_details]}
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
