# What people do in the smuggler's game, and what she is trying to do.
beats:
  - id: kael_greets
    character: smuggler
    who: kael_davan
    when: before shift + 5
    until: after shift + 5
    do:
      - say k_hello to smuggler
  - id: pell_spots_the_seal
    character: smuggler
    who: pell
    when: [smuggler.observed_using_crate or after shift + 9, sees smuggler in dock, before shift + 14]
    until: after shift + 17
    do:
      - wait 8
      - say pell_seal to smuggler
      - wait 40 doing "standing over a crate"
  - id: kael_covers
    character: smuggler
    who: kael_davan
    when: [line pell_seal or smuggler.careless, before shift + 17]
    until: after shift + 20
    priority: 8
    do:
      - wait 8
      - say k_covers to pell
      - say k_lesson to smuggler
      - wait 12
  - id: kael_gives_his_word
    character: smuggler
    who: kael_davan
    when: [done kael_covers or after shift + 15, before shift + 21]
    until: after slip - 2
    priority: 3
    do:
      - seek smuggler for 70 hurry
      - say k_claim to smuggler
  - id: kael_covers_anyway
    character: smuggler
    who: kael_davan
    when: [after shift + 20, not line k_covers]
    priority: 5
    do:
      - message k_cleared_sent to smuggler
  - id: kael_says_it_again
    character: smuggler
    who: kael_davan
    when: [after slip - 2, in dock, not sees smuggler, before slip or not line k_claim, before meeting]
    priority: 5
    do:
      - message k_claim_sent to smuggler
  - id: kael_cannot_shake_her
    character: smuggler
    who: kael_davan
    when: [line k_claim or line k_claim_sent, after slip - 10, before meeting, not in dock, not in service_passage, sees smuggler within 2 lately]
    do:
      - message k_drops_a_slip to smuggler
  - id: jun_picks_up_the_slip
    character: smuggler
    who: smuggler
    when: line k_drops_a_slip
    do:
      - learn location.mapped_corridor_b7
      - learn kael_davan.has_code
  - id: kael_is_tailed
    character: smuggler
    who: kael_davan
    when: [in service_passage, sees smuggler, before meeting + 15, not kael_davan.found_out]
    until: in corridor_b7 or after meeting + 17
    priority: 4
    do:
      - say k_bucket to smuggler
  - id: pell_saw_that
    character: smuggler
    who: pell
    when: [smuggler.tampered, sees smuggler]
    until: not sees smuggler
    priority: 1
    do:
      - say pell_notes_it
      - say pell_notes_it_early
  - id: jun_is_cleared
    character: smuggler
    who: smuggler
    when: line k_covers or line k_lesson or line k_cleared_sent
    do:
      - learn smuggler.cleared
      - learn smuggler.wrong_seal knows_details
  - id: lera_has_a_message
    character: smuggler
    who: lera_sessik
    when: [sees smuggler within 3, before errand]
    until: after meeting
    do:
      - say l_slate to smuggler
      - converse smuggler with l_message
  - id: lera_cannot_help_it
    character: smuggler
    who: lera_sessik
    when: [smuggler.wrong_seal, sees gault within 3, before meeting + 15]
    until: after meeting + 17
    do:
      - say l_passes_seal to gault
  - id: gault_is_sent_away
    character: smuggler
    who: gault
    when: event.gate_wants_watching
    until: after meeting + 20
    priority: 1
    do:
      - go 82,6
      - wait 400 doing "watching nobody leave" w
  - id: gault_tags_along
    character: smuggler
    who: gault
    when: [smuggler.wrong_seal, done gault_looks_for_kael or after parting - 35, sees smuggler, before parting - 20]
    until: after parting - 12
    do:
      - follow smuggler for 120
  - id: pell_and_her_kettle
    character: smuggler
    who: pell
    when: [after errand - 2, before parting - 30]
    repeat: 1
    do:
      - go 15,15
      - wait 25 doing "seeing to her kettle" s
      - wait 20 doing "watching the floor" n
  - id: pell_has_an_early_cup
    character: smuggler
    who: pell
    when: [after shift + 12, before slip - 5]
    repeat: 1
    do:
      - go 15,15
      - wait 25 doing "seeing to her kettle" s
      - wait 20 doing "watching the floor" n
  - id: pell_proves_it
    who: pell
    when: [line pell_kettle within 10, in dock]
    priority: 2
    do:
      - message pell_proves_it to player
      - go 15,15
      - wait 50 doing "seeing to her kettle" s
  # Someone who came early and is still talking has the errand on the minute, without having to greet him again.
  - id: voss_looks_at_the_clock
    character: smuggler
    who: voss
    when: [after errand, before errand + 1, line v_early, talking smuggler, not line v_errand]
    do:
      - close
  - id: voss_gives_the_errand
    character: smuggler
    who: voss
    when: [after errand, sees smuggler in brokerage, not line v_errand_sent]
    until: line v_errand_sent
    do:
      - say v_late to smuggler
      - say v_errand to smuggler
  - id: voss_minds_the_clerk
    character: smuggler
    who: voss
    when: [line v_new_drop within 30, sees kael_davan in brokerage lately]
    do:
      - message v_before_the_clerk to smuggler
  - id: kael_hears_of_the_drop
    character: smuggler
    who: kael_davan
    when: [line v_new_drop ago 15, in brokerage or not line v_new_drop ago 30]
    do:
      - learn kael_davan.pressed
      - message k_heard_the_drop to smuggler
  - id: voss_sends_the_errand
    character: smuggler
    who: voss
    when: [after meeting + 10, not line v_new_drop]
    priority: 2
    do:
      - message v_errand_sent to smuggler
  - id: voss_sends_gault
    character: smuggler
    who: voss
    when: after meeting + 25
    priority: 2
    do:
      - message v_sends_gault to gault
  - id: gault_looks_for_kael
    character: smuggler
    who: gault
    when: line v_sends_gault
    until: line g_gives_up or line v_never_mind or line g_takes_it_to_heart
    do:
      - seek kael_davan for 330
  - id: voss_summons
    character: smuggler
    who: voss
    when: [after parting - 45, before parting - 25, not line v_question, not sees smuggler, not event.last_answer, not voss.hired_a_knife, not line t_stay_put]
    priority: 2
    do:
      - message v_summons to smuggler
  - id: voss_puts_the_question
    character: smuggler
    who: voss
    when:
      - after meeting + 10
      - before parting - 25
      - line v_errand ago 100 or line v_errand_sent ago 60
      - sees smuggler in brokerage or talking smuggler
    until: line v_question_sent or event.last_answer or voss.hired_a_knife or line t_stay_put
    priority: 1
    do:
      - say v_question to smuggler
  - id: voss_sends_the_question
    character: smuggler
    who: voss
    when: [after parting - 25, not line v_question, not event.last_answer]
    priority: 2
    do:
      - message v_question_sent to smuggler
  - id: voss_quotes_her
    character: smuggler
    who: voss
    when: [smuggler.wrong_seal, line v_question or line v_question_sent, sees smuggler within 4, not event.first_answer]
    until: event.first_answer or event.last_answer
    do:
      - say v_quotes to smuggler
  - id: voss_comes_looking
    character: smuggler
    who: voss
    when: [after orders - 40, not event.first_answer, not event.last_answer]
    until: event.first_answer or event.last_answer or line v_comes or voss.has_a_thread or voss.wants_hael or line t_stay_put
    priority: 2
    repeat: 10
    do:
      - seek smuggler for 450 hurry
      - converse smuggler with v_comes
  - id: voss_closes_his_books
    character: smuggler
    who: voss
    when: [after last_word - 3, not event.last_answer]
    priority: 2
    do:
      - message v_last_call to smuggler
  - id: voss_hears_otherwise
    character: smuggler
    who: voss
    when: [line v_takes_alibi or line v_told_alibi, not kael_davan.alibi active, kael_davan.seen_in_b7 from nim]
    do:
      - message v_heard_since to smuggler
  - id: nim_sells
    character: smuggler
    who: nim
    when: [after nim_reports, kael_davan.seen_in_b7, not nim.paid]
    until: nim.paid
    do:
      - say nim_tells_voss to voss
  - id: nim_sells_the_rest
    character: smuggler
    who: nim
    when: [after nim_reports + 50, not nim.paid]
    until: nim.paid
    do:
      - report voss
  - id: nim_is_paid_in_kind
    character: smuggler
    who: nim
    when: carries gloves or carries packet
    do:
      - learn nim.paid
      - say nim_takes_it
  # The savings buy all that she has seen. It is her trust that shows that they went to her, and not to another witness.
  - id: nim_is_paid_in_full
    character: smuggler
    who: nim
    when: [line witness_bought, trusts smuggler real, not nim.paid]
    do:
      - learn nim.paid
      - message nim_takes_it to smuggler
  - id: lera_tells_gault_everything
    character: smuggler
    who: lera_sessik
    when: [sees gault within 3, after shift + 30]
    until: not sees gault within 3
    repeat: 70
    do:
      - report gault
  - id: lera_goes_over_his_head
    character: smuggler
    who: lera_sessik
    when: [gault.took_crate, not talking smuggler, before barge - 10 or after barge + 25]
    do:
      - report voss hurry

# A lead with a deadline has its `at` early, so that a wait stops while there is still time to walk there.
leads:
  - id: lead_watch_them_go
    character: smuggler
    when: [line gate_owed or line gate_boast or line gate_light or line gate_write or line gate_held or line gate_watched_it_go]
    at: sailing
    text: Will he look back? And will she really go?
  - id: lead_amend
    character: smuggler
    when: [line v_comes_back, before orders]
    until: line mend_with_debt or line mend_with_her or line mend_nothing or line v_told_lost_late or voss.lien
      or line t_has_a_case or line v_comes_back ago 150
    go: voss
    text: My story has failed. What will I pay {voss} to correct it?
  - id: lead_answer_now
    character: smuggler
    when: [voss.wants_answer, after orders - 45, before orders]
    go: voss
    until: event.last_answer or line v_is_coming or line t_has_a_case
    text: What do I tell {voss}? He is tired of waiting.
    nudge: "{voss} closes his books at {sailing.spoken}. Better he hears it from me."
  - id: lead_seal
    character: smuggler
    when: before shift + 21
    until: used crate or line pell_seal or smuggler.cleared
    go: crate
    text: Will my crate get through? Not without a seal on it.
    nudge: The crate won't seal itself. It's just there, on the dock floor.
  - id: lead_inspection
    character: smuggler
    when: [used crate or line pell_seal or after shift + 9, before shift + 21]
    until: smuggler.cleared or line k_claim or line k_claim_sent
    text: Will the inspector pass it? Stand here and see.
    nudge: Stand still and look bored. {kael_davan}'s good at this part.
  - id: lead_cleared
    character: smuggler
    when: [smuggler.cleared, before shift + 21]
    until: line k_claim or line k_claim_sent
    text: What else has {kael_davan} got to say? There's always something.
  - id: lead_listen
    character: smuggler
    when: [kael_davan.seen_in_b7, in corridor_b7, before parting]
    until: line b7_gloves or line j_not_the_dock ago 180 or line j_followed_him ago 220 or line k_caught_jun
    text: What are they saying? Listen (s) from nearer, step out, or slip away.
    nudge: I could hear them from here, if I kept still and listened.
  - id: lead_still_in_there
    character: smuggler
    when: [line log_kael or line nim_saw, in service_passage or in corridor_b7, before meeting + 30]
    until: kael_davan.observed_meeting_hael or line k_caught_jun
    go: corridor_b7
    text: "{kael_davan} went into B-7. Is he still in there?"
  - id: lead_went_in
    character: smuggler
    when: [kael_davan.has_code, before meeting + 25]
    until: kael_davan.seen_in_b7
    go: corridor_b7
    text: What does {kael_davan} want behind the door of B-7?
  - id: lead_tail
    character: smuggler
    when: line j_tailing within 110
    until: kael_davan.seen_in_b7
    text: Where's {kael_davan} off to? I could follow (f), or let him go.
  - id: lead_lera
    character: smuggler
    when: [line k_sends_to_bar or line k_claim, before errand - 1]
    until: line l_message
    go: lera_sessik
    text: What's this message that {lera_sessik} has for me, in the bar?
    nudge: "{lera_sessik} has a message for me. The bar's across the concourse."
  - id: lead_noodles
    character: smuggler
    when: [line l_slate, before slip]
    until: line oba_greet
    go: noodle_stall
    at: errand - 5
    text: Time for noodles? I needn't start for {voss} until {errand - 5}.
    nudge: "{oba}'s stall is on the way to {voss}. Everything is on the way to {voss}."
  - id: lead_voss
    character: smuggler
    when: line l_slate or after shift + 20
    until: location.knows_dead_drop
    go: voss
    at: errand
    text: What does {voss} want with me at {errand}?
    nudge: "{errand.Spoken}, at the brokerage. He'll be looking at the clock."
  - id: lead_packet
    character: smuggler
    when: [location.knows_dead_drop, before parting - 25, not talking voss]
    until: smuggler.has_packet or kael_davan.seen_in_b7
    go: crate
    text: Can I get the packet out of my crate while the inspector's back is turned?
    nudge: The packet's still in my crate. Wait for the kettle, like he said.
  - id: lead_have_it_out
    character: smuggler
    when: [kael_davan.seen_in_b7, sees kael_davan in dock or line k_valve or after parting + 25, before orders - 6]
    until: line k_forgiven or line k_unforgiven or line k_gloves_back or line k_too_late
    go: kael_davan
    text: Why did {kael_davan} tell me the dock?
  - id: lead_kael_asked
    character: smuggler
    when: [line k_caught_jun, before orders - 6]
    until: sees kael_davan in dock or line k_valve
    go: dock
    text: What will {kael_davan} say for himself? On the dock, he said.
    nudge: The dock, he said. He'll be on it, this time.
  - id: lead_kael_coming
    character: smuggler
    when: [kael_davan.seen_in_b7, after parting or line k_paged, not line k_caught_jun, before parting + 25]
    until: sees kael_davan in dock or line k_valve
    go: dock
    text: When will {kael_davan} be back on the dock?
    nudge: He'll come back to that desk, being funny. I can wait.
  - id: lead_not_empty
    character: smuggler
    when: [in corridor_b7, sees hael in corridor_b7 lately or line j_hears_kael, before parting]
    until: kael_davan.seen_in_b7 or line j_hears_kael ago 60
    go: corridor_b7
    text: B-7 isn't empty. Can I get a look at who, and keep to the dark?
  - id: lead_panel
    character: smuggler
    when:
      - smuggler.has_packet
      - in corridor_b7
      - kael_davan.seen_in_b7 or before parting
      - not kael_davan.seen_in_b7 or not voss.wants_answer
    until: used dead_drop or not carries packet
    go: dead_drop
    text: Can I get the packet behind the loose panel without being seen?
  - id: lead_nim
    character: smuggler
    when: [line j_nim_looks or line j_sees_nim, in service_passage or in corridor_b7, before nim_reports]
    until: line nim_price or line nim_ruined
    go: nim
    text: What did {nim} see, and who will she tell? She knocks off at {nim_reports.spoken}.
    nudge: "{nim} has eyes, and no pension."
  - id: lead_report_back
    character: smuggler
    when: [kael_davan.seen_in_b7 or used dead_drop, line v_errand ago 100 or line v_errand_sent ago 60]
    until: voss.wants_answer or event.last_answer or line t_has_a_case or line v_needs_no_answers
    go: voss
    text: How much does {voss} know already? He said to come back.
    nudge: "{voss} said to come back. It'll look worse if I don't."
  # Once she has seen Kael this stays in the notebook, behind the leads above, until Voss says to never mind it.
  - id: lead_drop
    character: smuggler
    when:
      - location.knows_dead_drop
      - not talking voss
      - before parting
      - not kael_davan.seen_in_b7 or smuggler.has_packet
      - not kael_davan.seen_in_b7 or not voss.wants_answer
    until: used dead_drop or believes smuggler put packet or believes smuggler gave packet or line pell_has_it
    go: corridor_b7
    text: Where's this loose panel in corridor B-7? The packet goes behind it.
    nudge: B-7. Through the bar, out the back, down the steps.
  - id: lead_missed_it
    character: smuggler
    when: [voss.wants_answer, before orders - 40]
    until: kael_davan.seen_in_b7 or event.last_answer
    go: door_log
    text: Where has {kael_davan} been? There's a log on the B-7 door.
    nudge: There's a log on the B-7 door. And {nim} sees everything down there.
  - id: lead_stranger
    character: smuggler
    when: [kael_davan.observed_meeting_hael, before parting]
    until: recognises hael or line k_goodbye
    go: roster
    text: Who's the orderly in blue? The clinic would know.
    nudge: Blue is the clinic. They keep a roster, with pictures.
  - id: lead_ask_around
    character: smuggler
    when:
      - kael_davan.six_oclock or kael_davan.cleared_locker or hael.gave_notice
      - kael_davan.seen_in_b7
      - before parting
    until: kael_davan.two_berths or kael_davan.exit_attempt
    go: passenger_list
    text: What happens at {sailing.spoken}? They post the sailings at the gate.
    nudge: What happens at {sailing.spoken}? Shift change. And the Marigold.
  - id: lead_wait_for_kael
    character: smuggler
    when: [kael_davan.seen_in_b7, before parting]
    until: line k_paged or line k_caught_jun or line k_valve
    go: intake_bell
    text: What would {kael_davan} say, if I rang the bell on his desk?
    nudge: The bell on his desk rings in his ear. It would fetch him.
  - id: lead_retract
    character: smuggler
    when: [line say_informer, kael_davan.exit_attempt, before orders]
    until: line say_retract
    go: voss
    at: orders - 10
    text: Can I take back what I told {voss} about {kael_davan}? I have until about {orders - 10}.
    nudge: The crane. He said to keep away from the crane.
  - id: lead_answer
    character: smuggler
    when: voss.wants_answer
    until: event.last_answer or line t_has_a_case
    go: voss
    text: Where was {kael_davan}, and where's the crate? {voss} is waiting to hear.
    nudge: Two questions, and I don't like any of my answers.
  - id: lead_meet_hael
    character: smuggler
    when: [event.last_answer, line k_not_back, after parting + 5, before orders - 30]
    until: line h_knows_jun or sees hael or line v_wants_her or line h_will_go_early or voss.armed
    go: clinic
    text: What's she like, this {hael.short}? She's at the clinic.
  - id: lead_talk_to_hael
    character: smuggler
    when: [event.last_answer, line k_not_back, sees hael, before orders - 10]
    until: line h_ask_worth or line h_blamed or line h_real_name or line v_wants_her
    go: hael
    text: What do I say to {hael.short}?
  - id: lead_lamp_room
    character: smuggler
    when: [event.last_answer, location.lamp_room_code, before orders - 40]
    until: used bag
    go: bag
    text: What's {kael_davan} keeping in the lamp room?
  - id: lead_cabinet
    character: smuggler
    when: [event.last_answer, voss.goes_out, voss.holds_papers, after barge + 4, before barge + 15]
    until: used cabinet
    go: cabinet
    text: What would {voss} have on them, without that folder? Now, if he has gone.
  - id: lead_cabinet_soon
    character: smuggler
    when: [event.last_answer, voss.goes_out, voss.holds_papers, before barge + 4]
    until: used cabinet
    go: noodle_stall
    at: barge + 4
    text: What would {voss} have on them, without that folder? He should be out of his office by {barge + 4}.
  - id: lead_warn_hael
    character: smuggler
    when: [event.last_answer, event.gate_watched, recognises hael, before orders - 38]
    until: line h_will_go_early or line h_doubts_jun
    go: clinic
    at: orders - 38
    text: Do I tell {hael.short} that the gate will be watched? She's at the clinic until {orders - 38}.
  - id: lead_last_word
    character: smuggler
    when: [event.last_answer, after last_word, sees kael_davan in gate, not line gate_saw_it_go]
    go: kael_davan
    text: How do I say goodbye to {kael_davan}?
  - id: lead_hael_alone
    character: smuggler
    when: [line h_gate, sees hael in gate]
    go: hael
    text: What do I tell {hael.short}?
  - id: lead_watch_her_go
    character: smuggler
    when: [event.last_answer, line h_aboard, not line t_needs_an_oath or line t_sworn or after orders]
    go: gate
    at: sailing
    text: They're aboard. Shall I go and watch the Marigold leave, at {sailing}?
  - id: lead_gate
    character: smuggler
    when: [event.last_answer, kael_davan.exit_attempt or kael_davan.six_oclock, before last_word + 1]
    go: gate
    at: last_word
    text: Will they make it? I'll know at the gate, from {last_word}.
  - id: lead_boarding
    character: smuggler
    when: [event.last_answer, kael_davan.exit_attempt or kael_davan.six_oclock]
    go: gate
    at: sailing
    text: Who'll be aboard the Marigold at {sailing}?
  - id: lead_shift_end
    character: smuggler
    when: event.last_answer
    at: sailing
    text: What will {voss} do about it, by {sailing}?
