# What people do in the detective's game, and what he is trying to do.
beats:
  - id: sera_greets
    character: detective
    who: sera_venn
    when: before shift + 5
    until: after shift + 6
    do:
      - say s_hello to detective
      - wait 16 doing "pouring tea" w
  - id: torek_briefs
    character: detective
    who: torek_lintar
    when: after shift + 1
    until: after slip
    do:
      - say t_brief to detective
  - id: sera_goes_ahead
    character: detective
    who: sera_venn
    when: line s_tip_daybook or after shift + 5
    until: after shift + 18
    do:
      - go 22,9 hurry
  - id: sera_introduces_kael
    character: detective
    who: sera_venn
    when: [in dock, sees detective within 4, before shift + 19]
    until: after slip - 2
    priority: 1
    do:
      - say s_introduces to detective
      - message s_calls_kael to kael_davan
      - wait 14
  - id: kael_knows_the_coat
    character: detective
    who: kael_davan
    when: sees detective
    do:
      - learn: [introduces detective]
  - id: kael_is_charming
    character: detective
    who: kael_davan
    when: [line s_calls_kael, before slip - 3]
    until: after slip - 1
    do:
      - wait 1 e
      - say k_meets_roake to detective
  - id: sera_shows_a_picture
    character: detective
    who: sera_venn
    when: [after shift + 19, not line s_introduces]
    until: after slip + 2
    priority: 1
    do:
      - seek detective for 90 hurry
      - say s_picture to detective
  - id: sera_gives_her_word
    character: detective
    who: sera_venn
    when: done sera_introduces_kael or line s_picture
    until: after meeting - 3
    do:
      - say s_claim to detective
      - converse detective with s_asks_lead
  - id: sera_says_it_again
    character: detective
    who: sera_venn
    when: [after slip + 2, not sees detective, before meeting + 3 or not line s_claim, before parting]
    priority: 5
    do:
      - message s_claim_sent to detective
      - message s_claim_again to detective
  - id: sera_gives_the_all_clear
    character: detective
    who: sera_venn
    when: [line s_claim or line s_claim_sent, after slip - 1]
    priority: 4
    do:
      - message s_all_clear to kael_davan
  - id: sera_has_lunch
    character: detective
    who: sera_venn
    when: line s_invites
    until: after meeting - 1
    do:
      - go 62,29 hurry
      - wait 250 doing "eating a sandwich" n
  - id: sera_shares_it
    character: detective
    who: sera_venn
    when: [line s_invites, in garden, sees detective in garden, before meeting - 1]
    until: after meeting + 3
    priority: 1
    do:
      - say s_sandwich to detective
      - wait 8
      - say s_shop_talk to detective
      - wait 8
      - say s_worries to detective
  - id: sera_warns_kael
    character: detective
    who: sera_venn
    when: detective.eyes_intake
    priority: 4
    do:
      - message s_warns_kael to kael_davan
  - {id: sera_is_told_nothing, character: detective, who: sera_venn, when: [line s_keep_lead ago 30, not detective.eyes_intake], do: [message s_is_told_nothing to torek_lintar]}
  - {id: torek_rewards_discretion, character: detective, who: torek_lintar, when: line s_is_told_nothing ago 10,
     do: [learn voss.goes_out knows_details, message t_rewards_discretion to detective]}
  - {id: yeva_complains, character: detective, who: yeva, when: [line y_badge, not talking detective],
     do: [message y_complains to torek_lintar, message y_complains to sera_venn]}
  - {id: torek_has_a_complaint, character: detective, who: torek_lintar, when: line y_complains ago 15,
     do: [message t_has_a_complaint to detective]}
  - {id: sera_has_a_complaint, character: detective, who: sera_venn, when: [line y_complains ago 30, not sees detective, not line s_not_here],
     do: [message s_has_a_complaint to detective]}
  - id: yeva_traces_the_cart
    character: detective
    who: yeva
    when: after meeting
    priority: 2
    do:
      - learn cargo.cart_in_b7 knows_details
  - id: yeva_sends_word
    character: detective
    who: yeva
    when: [cargo.cart_in_b7, after meeting]
    priority: 2
    do:
      - message y_cart_sent to detective
  - id: yeva_draws_conclusions
    character: detective
    who: yeva
    when: [detective.observed_using_daybook, after slip + 5]
    do:
      - learn detective.asking_about_kael
  - id: yeva_tells_sera
    character: detective
    who: yeva
    when: [after slip + 5, detective.asking_about_kael, sees sera_venn within 3]
    until: after parting - 45
    do:
      - say y_tells_sera to sera_venn
  - id: sera_has_heard
    character: detective
    who: sera_venn
    when:
      - detective.asking_about_kael
      - after meeting + 10
      - sees detective within 4
      - before orders - 10
      - not in overlook
    until: line s_not_here or line s_confesses
    do:
      - say s_heard_asking to detective
  - id: sera_goes_up
    character: detective
    who: sera_venn
    when: line s_not_here
    until: after parting + 15
    priority: 2
    do:
      - go 46,2 hurry
      - wait 1200 doing "letting tea go cold" n
  - id: sera_has_no_small_talk
    character: detective
    who: sera_venn
    when: line s_not_here or in overlook or line t_circular_venn or line t_circular_davan
    do:
      - contentment -60
  - id: sera_vouches
    character: detective
    who: sera_venn
    when: line s_promise
    priority: 4
    do:
      - message s_vouches to kael_davan
  - id: sera_vouches_anyway
    character: detective
    who: sera_venn
    when: line s_square_it_late
    priority: 4
    do:
      - message s_vouches_anyway to kael_davan
  - id: kael_takes_her_word
    character: detective
    who: kael_davan
    when: line s_vouches or line s_vouches_anyway
    priority: 7
    do:
      - trust detective real
  - id: roake_has_a_hunch
    character: detective
    who: detective
    when: [cargo.manifest_gap, line s_claim]
    do:
      - learn detective.eyes_intake
  - id: roake_has_a_witness
    character: detective
    who: detective
    when: line kd_deal
    do:
      - learn kael_davan.will_testify knows_details
  - id: kael_teases_jun
    character: detective
    who: kael_davan
    when: [done kael_is_charming, sees smuggler in dock]
    until: after slip - 1
    do:
      - wait 25 doing "logging freight"
      - say k_to_jun to smuggler
  - {id: yeva_sees_it_back, character: detective, who: yeva, when: [in manifest_office, believes detective took page, believes detective put page in daybook],
     do: [message y_sees_it_back to detective]}
  - id: dace_audits
    character: detective
    who: dace
    when: [after audit, not event.log_pulled]
    until: event.log_pulled or line t_hand_in_keys
    do:
      - go door_log hurry
      - use door_log
  - id: dace_covers_himself
    character: detective
    who: dace
    when: [event.log_pulled, after audit - 10]
    do:
      - say d_passes_it_up to torek_lintar
  - id: torek_reminds
    character: detective
    who: torek_lintar
    when: [after meeting + 45, before audit + 10, not event.first_answer, not sees detective,
           not line t_hand_in_keys, not event.log_pulled]
    priority: 2
    do:
      - message t_reminder to detective
  - id: torek_has_heard
    character: detective
    who: torek_lintar
    when: [sera_venn.lent_code from dace, not sera_venn.lent_code from detective]
    priority: 2
    do:
      - message t_dace_came to detective
  - id: torek_files_the_lie
    character: detective
    who: torek_lintar
    when: event.log_pulled
    do:
      - message t_certified to detective
  - id: torek_comes_looking
    character: detective
    who: torek_lintar
    when: [after orders - 40, not event.first_answer]
    until: event.first_answer or line t_comes
    priority: 4
    repeat: 10
    do:
      - seek detective for 450 hurry
      - converse detective with t_comes
  - id: torek_passes_to_box_two
    character: detective
    who: torek_lintar
    when: [line t_has_a_case, talking detective, not event.last_answer]
    do:
      - message t_case_fills_box_one to detective
  - id: torek_closes_the_file
    character: detective
    who: torek_lintar
    when: [after last_word - 3, not event.last_answer]
    priority: 2
    do:
      - message t_last_call to detective

# A lead with a deadline has its `at` early, so that a wait stops while there is still time to walk there.
leads:
  - id: lead_amend_it
    character: detective
    when: [line t_comes_back, before orders]
    until: line amend_sera or line amend_myself or line amend_kael or line amend_theft or line amend_nothing
      or line t_comes_back ago 100
    go: torek_lintar
    text: What am I prepared to amend? {torek_lintar} will hear it until {orders}.
  - id: lead_report_now
    character: detective
    when: [after orders - 45, before orders]
    go: torek_lintar
    until: event.last_answer
    at: orders - 10
    text: What do I tell {torek_lintar}? He gives his orders at {orders}.
    nudge: "{torek_lintar} closes the file at {sailing.spoken}. It will say something, whether or not I do."
  - id: lead_briefing
    character: detective
    when: before shift + 8
    until: line s_tip_daybook
    text: What does {torek_lintar} want, so early in the tea?
  - id: lead_clerk
    character: detective
    when: [line t_brief or after shift + 4, before shift + 18]
    until: line y_knee or kael_davan.signed_gap
    go: manifest_office
    text: What does the manifest office know about crate 31?
    nudge: The manifest office is west along the concourse. Ask after the knee.
  - id: lead_daybook
    character: detective
    when: [system.knows_manifest_process or line y_knee, in manifest_office or line y_knee, before shift + 20]
    until: kael_davan.signed_gap
    go: daybook
    text: What does the pencil daybook say?
    nudge: The real record is in pencil, she said. On the counter.
  - id: lead_meet_sera
    character: detective
    when: [line s_tip_knee or after shift + 4, before slip + 2]
    until: line s_claim
    go: dock
    text: What has {sera_venn} to show me on the dock?
    nudge: "{sera_venn} said to find her on the dock."
  - id: lead_eavesdrop
    character: detective
    when: [kael_davan.seen_in_b7, in corridor_b7, before parting]
    until: line b7_counts or line r_not_the_dock ago 180 or sera_venn.covering or line k_caught_roake
    text: What are they saying? Listen (s) from nearer, challenge him, or go.
    nudge: Voices carry in here. I need only stand still and listen.
  - id: lead_still_inside
    character: detective
    when: [line log_kael or line nim_saw, in service_passage or in corridor_b7, before meeting + 30]
    until: kael_davan.observed_meeting_hael or line k_caught_roake
    go: corridor_b7
    text: "{kael_davan.last} went into B-7. Is he still there?"
  - id: lead_follow_in
    character: detective
    when: [kael_davan.has_code, before meeting + 35]
    until: kael_davan.seen_in_b7
    go: corridor_b7
    text: What is behind the door of B-7?
  - id: lead_shadow
    character: detective
    when: line r_tailing within 110
    until: kael_davan.seen_in_b7
    text: Where is {kael_davan.last} off to? I could follow (f), or let him go.
  - id: lead_sandwich
    character: detective
    when: [line s_invites, before meeting - 3]
    until: line s_worries
    go: garden
    text: Is there time for half a sandwich with {sera_venn}, in the garden?
    nudge: Half a sandwich, in the garden. It is the best offer I have had here.
  - id: lead_tally
    character: detective
    when: [line s_claim, before meeting]
    until: line pell_on_runners
    go: pell
    text: Who gets things wrong on this dock? {pell} keeps the tally.
    nudge: "{pell} looks like someone who keeps her grudges in order."
  - id: lead_bar
    character: detective
    when: [line s_claim, before meeting]
    until: line lera_on_crate
    go: bar
    text: Has anyone come into money? The bar would know.
    nudge: "{lera_sessik.name} keeps the bar. I'm told that she hears everything."
  - id: lead_lunch
    character: detective
    when: line s_claim or after slip + 2
    until: cargo.cart_in_b7
    go: noodle_stall
    at: meeting
    text: Where did the cart go? The records are due at {meeting}; noodles until then.
    nudge: Nothing to do but eat noodles until the records come.
  - id: lead_she_is_waiting
    character: detective
    when: [in corridor_b7, sees hael in corridor_b7 lately, before meeting + 22]
    until: kael_davan.seen_in_b7
    text: Whom is she waiting for? I could keep to the dark, and see who comes.
  - id: lead_b7
    character: detective
    when: [cargo.cart_in_b7, before parting]
    until: kael_davan.seen_in_b7
    go: corridor_b7
    text: Why would a cart stop in corridor B-7, behind the bar?
    nudge: B-7, the clerk said. Through the bar and out at the back.
  - id: lead_log_first
    character: detective
    when: [line k_caught_roake, before orders - 40]
    until: event.last_answer or used door_log or line s_door or line kd_b7
    go: door_log
    text: Who let {kael_davan.last} into B-7? There is a log at the west door.
  - id: lead_door_log
    character: detective
    when: [kael_davan.seen_in_b7 or after parting, not line k_caught_roake or line kd_b7, before orders - 40]
    until: event.last_answer or used door_log or line s_door
    go: door_log
    text: Why has the alarm on B-7 not rung? There is a log at the west door.
    nudge: B-7 is alarmed, and nothing has rung. Its door log will say why.
  - id: lead_hear_sera
    character: detective
    when: [kael_davan.seen_in_b7, sees sera_venn in overlook]
    until: line s_promise or line s_no_promise or line s_silence or line s_already or line s_confesses ago 60
    go: sera_venn
    text: What is {sera_venn} working up to saying?
  - id: lead_put_it_to_sera
    character: detective
    when: [kael_davan.seen_in_b7, sees sera_venn]
    until: line s_not_here or line s_confesses
    go: sera_venn
    text: Why did {sera_venn} tell me the dock?
  - id: lead_ask_sera
    character: detective
    when: [kael_davan.seen_in_b7, before parting - 20]
    until: line s_not_here or line s_confesses or sees sera_venn
    go: lock_shop
    text: Why did {sera_venn} tell me the dock? She may be at the lock shop.
    nudge: I am putting off talking to {sera_venn}. I know the signs.
  - id: lead_overlook
    character: detective
    when: [kael_davan.seen_in_b7, line s_not_here or after parting - 20, before orders]
    until: line s_confesses or sees sera_venn in overlook
    go: overlook
    text: Will {sera_venn} say more at the overlook?
    nudge: She'll be at the overlook, with her back to the stairs.
  - id: lead_dace
    character: detective
    when: [line s_promise, before audit]
    until: line d_put_off or line d_go_ahead or line t_told_dace or line d_wronged or believes detective took spool or line ours_sera
    go: dace
    at: audit - 10
    text: Can I stop {dace} auditing the door log? I have until about {audit - 10}.
    nudge: If {dace} reads that log, my promise is worth nothing.
  - id: lead_question_kael
    character: detective
    when: [kael_davan.seen_in_b7, sees kael_davan in dock, before orders - 6]
    until: line kd_deal or line kd_let_go or line kd_arrest
    go: kael_davan
    text: What has {kael_davan.name} to say for himself?
  - id: lead_davan_coming
    character: detective
    when: [kael_davan.seen_in_b7, after parting or line k_paged or line k_caught_roake, before orders - 6]
    until: line t_has_a_case or line kd_voss or line kd_b7 or sees kael_davan or event.last_answer
    go: dock
    text: When will {kael_davan.last} be back on the dock?
    nudge: "{kael_davan.last} will come back to the dock, to make it true."
  - id: lead_orderly
    character: detective
    when: [kael_davan.observed_meeting_hael, before parting]
    until: event.last_answer or used roster or line kd_voss or line s_door
    go: roster
    text: Who is the orderly? The clinic keeps a roster.
    nudge: The clinic keeps a roster. People are always on a list somewhere.
  - id: lead_registry
    character: detective
    when: [recognises hael, before parting]
    until: event.last_answer or hael.forged_papers
    go: registry
    text: What does the registry have on {hael.name}?
    nudge: The registry is at the post, behind {torek_lintar}.
  - id: lead_wait_for_davan
    character: detective
    when: [kael_davan.seen_in_b7, before parting]
    until: line k_paged or line k_caught_roake or line kd_b7 or line s_confesses or used cabinet or voss.hired_a_knife
    go: intake_bell
    text: Would the bell on the intake desk fetch {kael_davan.last} back?
    nudge: There is a bell on his desk. I might simply ring it.
  - id: lead_the_runner
    character: detective
    when: [line jun_asks_him_over, before parting]
    until: line jun_won_over or line jun_leaned_on or line jun_sent_off
    go: bar
    text: What does the runner want with me, by the west wall of the bar?
  - id: lead_report
    character: detective
    when: kael_davan.seen_in_b7 or after meeting + 45
    until: event.last_answer
    go: torek_lintar
    text: Who took the crate, and did anyone of ours help? {torek_lintar} is waiting.
    nudge: Two boxes on a form. I've never known them so small.
  - id: lead_the_lamp_room
    character: detective
    when: [event.last_answer, location.lamp_room_code, before orders - 40]
    until: used bag
    go: bag
    text: What else was {sera_venn}'s code borrowed for? It opens the lamp room.
  - id: lead_the_drop
    character: detective
    when: [event.last_answer, contraband.ring_exists or contraband.ring_member.voss, before collection]
    until: carries packet or carries folder or line t_has_a_case or used dead_drop
    go: dead_drop
    text: Is there anything of the broker's in B-7 that I could put in {torek_lintar}'s hand?
  - id: lead_the_cabinet
    character: detective
    when: [event.last_answer, voss.goes_out, after barge + 4, before barge + 15]
    until: used cabinet or line t_has_a_case
    go: cabinet
    text: What does the broker keep in that cabinet? Now, if he has gone.
  - id: lead_the_cabinet_soon
    character: detective
    when: [event.last_answer, voss.goes_out, before barge + 4]
    until: used cabinet or line t_has_a_case
    go: noodle_stall
    at: barge + 4
    text: What does the broker keep in that cabinet? He should be out of his office by {barge + 4}.
  - id: lead_hand_it_in
    character: detective
    when: [carries packet or carries folder, before orders - 8]
    until: line t_has_a_case or line t_inadmissible
    go: torek_lintar
    text: Shall I give {torek_lintar} what I have of the broker's?
  - id: lead_warn_her
    character: detective
    when: [event.last_answer, event.gate_watched, recognises hael, before orders - 38]
    until: line h_will_go_early or line h_doubts_roake or line s_told_gate
    go: clinic
    at: orders - 38
    text: Do I tell {hael.short} that the gate will be watched? She is at the clinic until {orders - 38}.
  - id: lead_stand_with_sera
    character: detective
    when: [event.last_answer, after last_word, sees sera_venn in gate, not line gate_saw_it_out]
    go: sera_venn
    text: What is there left to say to {sera_venn}?
  - id: lead_see_it_out
    character: detective
    when: [event.last_answer, kael_davan.exit_attempt or kael_davan.six_oclock, before last_word + 1]
    go: gate
    at: last_word
    text: What will my report do? I shall know at the gate, from {last_word}.
  - id: lead_last_call
    character: detective
    when: [event.last_answer, kael_davan.exit_attempt or kael_davan.six_oclock]
    go: gate
    at: sailing
    text: Who will be aboard the Marigold at {sailing}?
  - id: lead_day_end
    character: detective
    when: event.last_answer
    at: sailing
    text: What will {torek_lintar} make of it, by {sailing}?
