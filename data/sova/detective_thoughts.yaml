# Ansel Roake thinks in whole sentences, as if someone might ask to see them.
monologue:
  - id: r_start
    character: detective
    trigger: start
    text: Day twenty-two. The air tastes of coins, the office is oddly warm, and {sera_venn} has made tea.

  # The moment
  - id: r_not_the_dock
    character: detective
    trigger: contradiction
    subject: kael_davan
    source: sera_venn
    prerequisite: sees kael_davan in corridor_b7
    priority: 5
    text: >-
      {sera_venn} told me {kael_davan.short} was on the dock until {sailing.spoken}. This is B-7, and that is
      {kael_davan.short}.
  - id: r_not_the_dock_later
    character: detective
    trigger: contradiction
    subject: kael_davan
    source: sera_venn
    prerequisite: kael_davan.seen_in_b7 or places kael_davan in corridor_b7
    unless: sees kael_davan
    priority: 4
    text: "{kael_davan.short} was in B-7. {sera_venn} told me the dock, until {sailing.spoken}."
  - id: r_not_the_dock_either
    character: detective
    trigger: contradiction
    subject: kael_davan
    source: sera_venn
    unless: kael_davan.seen_in_b7
    priority: 3
    text: "{sera_venn} told me that {kael_davan.short} would be on the dock until {sailing.spoken}. He has not stayed on it."
  - id: r_two_births
    character: detective
    trigger: contradiction
    subject: hael
    text: The roster has {hael.short} born on Sova. The cook says Tessaly. I have known paper to lie; seldom vinegar.
  - id: r_wrong_or_lying
    character: detective
    trigger: time
    at: slip
    prerequisite: line r_not_the_dock ago 6 or line r_not_the_dock_later ago 6
    unless: sera_venn.covering or talking kael_davan or line r_not_the_dock ago 100 or line r_not_the_dock_later ago 100
    text: She can't watch him all day. He told her the dock, and she believed him. That will be it.
  - id: r_watch_pair
    character: detective
    trigger: watch
    subject: kael_davan
    zone: corridor_b7
    unless: line k_caught_roake
    prerequisite: contradicted kael_davan
    text: I have watched a great many handovers. They don't usually stand so close.
  - id: r_watch_orderly
    character: detective
    trigger: watch
    subject: hael
    zone: corridor_b7
    stranger: true
    unless: line k_caught_roake
    text: An orderly. She has put herself where she can see one door, and he the other. They've practised.
  - id: r_watch_jun
    character: detective
    trigger: observe_npc
    subject: smuggler
    zone: corridor_b7
    text: Somebody else is in the shadows, not moving. She looks the way I feel.
  - id: r_empty_desk
    character: detective
    trigger: empty_post
    subject: kael_davan
    prerequisite: kael_davan.on_intake
    unless: kael_davan.seen_in_b7
    text: The intake desk is empty. A short break, presumably. I had no biscuits in any case.
  - id: r_tailing
    character: detective
    trigger: time
    at: shift
    prerequisite: [sees kael_davan in service_passage, recognises kael_davan, kael_davan.on_intake, before meeting + 20]
    unless: kael_davan.seen_in_b7
    text: "{kael_davan.last}, off the dock. A short errand, no doubt. I seem to be following him."
  - id: r_has_code
    character: detective
    trigger: learn
    fact: kael_davan.has_code
    text: An intake clerk with a door code. Somebody has been careless, or kind.
  - id: r_ghost_sera
    character: detective
    trigger: ghost
    subject: sera_venn
    unless: kael_davan.seen_in_b7
    prerequisite: line s_claim
    text: Three weeks ago I knew nobody here. Now I know {sera_venn}, which seems to be everybody.
  - id: r_ghost_sera_after
    character: detective
    trigger: ghost
    subject: sera_venn
    prerequisite: line s_confesses
    text: I have never known {sera_venn} to run out of things to say. I wish that I hadn't now.

  # Learning. A fragment of talk gives the fact too, so a thought on the very words asks for the line.
  - id: r_gap
    character: detective
    trigger: learn
    fact: cargo.manifest_gap
    text: One crate. I used to do murders.
  - id: r_signed
    character: detective
    trigger: learn
    fact: kael_davan.signed_gap
    prerequisite: line y_knee
    text: In pencil, on the counter, just as she said. That is two I owe {sera_venn}.
  - id: r_careless
    character: detective
    trigger: learn
    fact: smuggler.careless
    prerequisite: line pell_on_runners
    text: A runner with bad paperwork. It would fit on the form. That isn't the same as true.
  - id: r_cart
    character: detective
    trigger: learn
    fact: cargo.cart_in_b7
    unless: kael_davan.seen_in_b7
    text: A crate stops for a rest in a condemned corridor. I should like to see the view.
  - id: r_slates
    character: detective
    trigger: learn
    fact: kael_davan.settling_up
    text: So {kael_davan.short} is paying his bills. All of them, at once. In my experience thieves spend.
  - id: r_code
    character: detective
    trigger: learn
    fact: sera_venn.lent_code
    prerequisite: line log_code or line d_found
    unless: line s_confesses
    priority: 3
    text: Four four seven one. I've watched her type it. She does a little flourish on the one.
  - id: r_covering
    character: detective
    trigger: time
    at: slip
    unless: line s_not_here or line s_confesses
    priority: 2
    prerequisite: [sera_venn.covering, line b7_sera or sera_venn.lent_code]
    text: Not wrong, then. {sera_venn} looked at me, and she knew.
  - id: r_friend_inside
    character: detective
    trigger: time
    at: slip
    unless: sera_venn.covering
    prerequisite: line b7_code or line b7_alarm or line b7_thank
    text: A friend at the Commission. There are six of us. I find that I hope it's {dace}.
  - id: r_six
    character: detective
    trigger: time
    at: slip
    prerequisite: line b7_simple or line b7_odds or line b7_still_six
    unless: kael_davan.exit_attempt
    text: "{sailing.Oclock}. {torek_lintar}'s deadline, the end of the shift, and one other thing."
  - id: r_jun
    character: detective
    trigger: time
    at: slip
    prerequisite: [kael_davan.hiding_from_jun, line b7_jun or line b7_letter or line b7_blame]
    text: So there is somebody else who hasn't been told. We might form a club.
  - id: r_berths
    character: detective
    trigger: learn
    fact: kael_davan.two_berths
    text: Two berths. One crate. I begin to see the rate of exchange.
  - id: r_fare
    character: detective
    trigger: learn
    fact: cargo.fare_in_kind
    text: Forty kilos, marked bolts. Found it. I had expected to feel better.
  - id: r_papers
    character: detective
    trigger: learn
    fact: hael.forged_papers
    unless: line s_confesses or line kd_crate
    text: Ninety years old, and on her feet all day. That is deportation, if I write it down.
  - id: r_notice
    character: detective
    trigger: learn
    fact: hael.gave_notice
    prerequisite: used roster
    text: "{hael.name}, and nothing against her name next week. Not leave. Nothing."
  - id: r_audit
    character: detective
    trigger: learn
    fact: dace.plans_audit
    unless: line s_dace_warning or line d_put_off or line t_told_dace or believes detective took spool
    text: Whatever is on the B-7 log, {torek_lintar} will have it ten minutes after {dace} does.
  - id: r_review
    character: detective
    trigger: learn
    fact: torek_lintar.under_review
    text: With his post to save, {torek_lintar} needs a name more than he needs the right one. That is worth knowing.
  - id: r_logs
    character: detective
    trigger: learn
    fact: system.knows_security_gaps
    prerequisite: line s_shop_talk
    unless: used door_log
    text: The log is still there. She does tell me useful things.
  - id: r_locker
    character: detective
    trigger: learn
    fact: kael_davan.cleared_locker
    text: "{kael_davan.name} is putting his affairs in order, at thirty-five, in good health."
  - id: r_bowls
    character: detective
    trigger: learn
    fact: kael_davan.two_bowls
    prerequisite: line oba_bowls
    text: It comes back washed. That is the first real evidence I've had today, and not of theft.
  - id: r_ring
    character: detective
    trigger: learn
    fact: contraband.ring_exists
    text: A drop, and well kept. I came for one crate and have trodden on a business.
  - id: r_testify
    character: detective
    trigger: learn
    fact: kael_davan.will_testify
    text: A witness. All I have to do now is keep a promise on the Commission's behalf.
  - id: r_old_friends
    character: detective
    trigger: learn
    fact: sera_venn.knows_relationship_to_hael
    prerequisite: [recognises hael, kael_davan.seen_in_b7]
    unless: line s_confesses
    text: "{sera_venn}'s friend. In three weeks she has told me about her dentist, and never mentioned {hael.short}."
  - id: r_sleep
    character: detective
    trigger: learn
    fact: kael_davan.not_sleeping
    prerequisite: line s_worries
    text: She worries about everybody. I had thought that I was a special case.

  # Overheard
  - id: r_hears_kael
    character: detective
    trigger: overhear
    subject: kael_davan
    zone: corridor_b7
    text: The pipes carry it nicely, so long as I keep still and listen.
  - id: r_half_heard
    character: detective
    trigger: overhear
    fact: sera_venn.covering
    unless: line b7_sera or sera_venn.lent_code
    text: That was {sera_venn}'s name. I should like to have heard the rest of the sentence. I think.

  # After talking
  - id: r_knee
    character: detective
    trigger: post_conversation
    subject: yeva
    prerequisite: line y_knee
    text: The knee worked. I must find out what {sera_venn} tells people to ask me.
  - id: r_shared
    character: detective
    trigger: post_conversation
    subject: sera_venn
    prerequisite: line s_share_lead
    unless: kael_davan.seen_in_b7
    text: Against regulations. But it's pleasant to have someone to say "between us" to.
  - id: r_kept
    character: detective
    trigger: post_conversation
    subject: sera_venn
    prerequisite: line s_keep_lead
    unless: kael_davan.seen_in_b7
    text: That was stiff of me. She brought tea, and I gave her procedure.
  - id: r_glad_he_kept_it
    character: detective
    trigger: time
    at: meeting
    priority: 8
    prerequisite: [line s_keep_lead, sera_venn.lent_code knows_details]
    unless: line s_not_here
    text: I nearly told her where I was looking. If I had, he would have had it within the minute, in my own words. Being stiff has its uses.
  - id: r_not_here
    character: detective
    trigger: post_conversation
    subject: sera_venn
    prerequisite: line s_not_here
    unless: line s_confesses
    text: An innocent person says "what?" She said "not here".
  - id: r_promised
    character: detective
    trigger: post_conversation
    subject: sera_venn
    prerequisite: line s_promise
    priority: 3
    text: I have promised to leave something out of a report. It was surprisingly like being happy.
  - id: r_unpromised
    character: detective
    trigger: post_conversation
    subject: sera_venn
    prerequisite: line s_no_promise
    priority: 3
    text: Two Ns. I knew that. I had been going to send her a card at New Year.
  - id: r_kael_told
    character: detective
    trigger: post_conversation
    subject: kael_davan
    prerequisite: line kd_voss
    priority: 2
    text: He robbed a blackmailer to get an orderly off a rock. I must try to disapprove.
  - id: r_kael_caught
    character: detective
    trigger: post_conversation
    subject: kael_davan
    prerequisite: line k_caught_roake
    unless: line kd_b7
    text: His first thought was to keep her out of it. Mine was for who told me the dock.
  - id: r_dace_lied
    character: detective
    trigger: post_conversation
    subject: dace
    prerequisite: line d_put_off
    text: My first lie to a colleague, and he has written it down.
  - id: r_dace_sent
    character: detective
    trigger: post_conversation
    subject: dace
    prerequisite: line d_go_ahead
    text: There. Now it needn't be me who says it. How brave.
  - id: r_voss
    character: detective
    trigger: post_conversation
    subject: voss
    prerequisite: line voss_greets_roake
    unless: line voss_greets_roake ago 100
    text: He knew about my heater. I was meant to notice that.
  - id: r_hael
    character: detective
    trigger: post_conversation
    subject: hael
    prerequisite: line h_ask_name
    text: She didn't run, or plead. She has been expecting me for years.
  - id: r_lera
    character: detective
    trigger: post_conversation
    subject: lera_sessik
    prerequisite: line lera_on_crate
    unless: line lera_on_crate ago 100
    text: I asked one question, and I feel that she came out ahead.

  # As things sink in
  - id: r_my_inspector
    character: detective
    trigger: time
    at: shift + 5
    prerequisite: line k_meets_roake
    text: "\"My inspector.\" I find that I don't mind it. I like him, too, which is inconvenient."
  - id: r_long_lunch
    character: detective
    trigger: time
    at: slip + 5
    prerequisite: line b7_lunch
    unless: sera_venn.covering
    text: He has been managing me. I expect that he has been managing her, too.
  - id: r_stacks
    character: detective
    trigger: time
    at: slip + 5
    prerequisite: line k_paged
    text: It will be instructive to time those two minutes.
  - id: r_timed_it
    character: detective
    trigger: time
    at: slip + 5
    prerequisite: [line kd_hail_rung, not line k_paged ago 120]
    text: Two minutes, he said. I make it the exact distance from B-7, at a run.
  - id: r_own_words
    character: detective
    trigger: time
    at: slip + 5
    prerequisite: line b7_quoted
    text: I said that to one person. But it is an open dock, and I have a carrying voice.
  - id: r_came_back
    character: detective
    trigger: time
    at: slip + 5
    prerequisite: line s_heard_asking
    text: I read one line in a book, and it has gone round the station and come back hurt.
  - id: r_quarter_to
    character: detective
    trigger: time
    at: audit
    prerequisite: dace.plans_audit
    unless: line d_put_off or line t_told_dace or line d_wronged or line ours_sera or after audit + 5
    text: "{audit.Spoken}. {dace} will be setting out, with his folder."
  - id: r_box_two_ends_it
    character: detective
    trigger: time
    at: shift
    priority: 9
    prerequisite: line t_and_box_two or line t_box_two or line t_told_ditto or line name_jun or line name_nobody or line name_kael
      or line name_error or line t_case_fills_box_one
    unless: kael_davan.seen_in_b7 or kael_davan.exit_attempt or line v_is_coming or event.last_answer
    text: If I answer box two, that is the end of my day, here and now. And I have not yet found out what happened.
  - id: r_boarding
    character: detective
    trigger: time
    at: orders + 6
    prerequisite: [kael_davan.exit_attempt, event.last_answer]
    unless: line h_aboard or after last_word
    text: They're boarding. It is out of my hands, where I had thought that I wanted it.
  - id: r_nearly_six
    character: detective
    trigger: time
    at: last_word + 7
    text: Nearly {sailing.spoken}. The file will say whatever {torek_lintar} has heard.

  - id: r_she_goes
    character: detective
    trigger: time
    at: sailing - 1
    prerequisite: in gate or in overlook
    text: The deck shakes, the window fills with rivets, and then with stars. It takes less time than a signature.

  # People
  - id: r_sees_sera_after
    character: detective
    trigger: observe_npc
    subject: sera_venn
    prerequisite: kael_davan.seen_in_b7
    unless: line s_not_here or line s_confesses or line s_hurt or line s_locked_in
    text: There she is, just the same. I had expected her to look different.
  - id: r_sees_nim
    character: detective
    trigger: observe_npc
    subject: nim
    zone: service_passage
    prerequisite: [kael_davan.seen_in_b7, contradicted kael_davan]
    stranger: true
    unless: in corridor_b7 or sees kael_davan or line r_covering
    text: A sweeper, facing the one door that nobody uses. Witnesses are seldom so well placed by accident.
  - id: r_sees_dace
    character: detective
    trigger: observe_npc
    subject: dace
    zone: lock_shop
    unless: sees sera_venn or dace.plans_audit or line dace_greet or line t_told_dace or after audit
    text: >-
      {dace}, the other locksmith. {sera_venn} goes quiet when he's near, and I had not thought that it could be done.
  - id: r_sees_gault
    character: detective
    trigger: observe_npc
    subject: gault
    stranger: true
    unless: gault.breaks_fingers
    text: The huge man in the small hat is somebody's last resort.
  - id: r_watch_torek
    character: detective
    trigger: watch
    subject: torek_lintar
    doing: squaring papers
    prerequisite: cargo.cart_in_b7
    unless: event.last_answer
    text: He has squared that pile four times. It was square to begin with.
  - id: r_watch_oba
    character: detective
    trigger: watch
    subject: oba
    text: The pot has never been emptied. In law, it may be the oldest resident.

  # Places
  - id: r_concourse
    character: detective
    trigger: enter_zone
    zone: concourse
    text: Four thousand people, and they all stop talking in the same order as I pass.
  - id: r_dock
    character: detective
    trigger: enter_zone
    zone: dock
    text: Six hundred crates, and I'm to find the one that isn't here.
  - id: r_bar
    character: detective
    trigger: enter_zone
    zone: bar
    unless: cargo.cart_in_b7
    text: "The bar: a room full of people who have just remembered an appointment."
  - id: r_service
    character: detective
    trigger: enter_zone
    zone: service_passage
    prerequisite: kael_davan.seen_in_b7
    unless: used door_log
    text: The back passages aren't on the plan they gave me. They are the only part of Sova that looks used.
  - id: r_clinic
    character: detective
    trigger: enter_zone
    zone: clinic
    text: Well stocked, for a clinic that has had no deliveries. I decide not to have noticed.
  - id: r_gate
    character: detective
    trigger: enter_zone
    zone: gate
    text: "{sera_venn} was mending the gate on the day I arrived. She said, \"Oh dear, are you ours?\""
  - id: r_overlook
    character: detective
    trigger: enter_zone
    zone: overlook
    text: Until the overlook, one forgets that Sova has an outside.
  - id: r_lock_shop
    character: detective
    trigger: enter_zone
    zone: lock_shop
    unless: kael_davan.seen_in_b7
    text: "{sera_venn}'s half of the lock shop is chaos, and works. The other half is labelled."
  - id: r_brokerage
    character: detective
    trigger: enter_zone
    zone: brokerage
    text: That broker has a very large filing cabinet, for a man who deals in bolts.

  # Nothing doing
  - id: r_idle_early
    character: detective
    trigger: idle
    unless: kael_davan.seen_in_b7
    text: Most of detection is standing about. I was top of my year.
  - id: r_idle_cupboard
    character: detective
    trigger: idle
    unless: kael_davan.seen_in_b7
    prerequisite: line s_claim
    text: My first week, I ate lunch in a cupboard. {sera_venn} knocked, and said that she'd come about the lock.
  - id: r_idle_sandwich
    character: detective
    trigger: idle
    prerequisite: [kael_davan.seen_in_b7, line s_sandwich]
    text: She gave me the half with the corners. I keep coming back to that.
  - id: r_idle_tips
    character: detective
    trigger: idle
    prerequisite: [sera_venn.covering, line r_covering]
    unless: line s_confesses
    text: Two true things, and then the false one. It's how I would have done it.
  - id: r_idle_form
    character: detective
    trigger: idle
    prerequisite: line s_confesses
    unless: event.last_answer
    text: Who, what, and on whose word. The form has no box for why.
