# The meeting in B-7. Both characters can overhear it, and each will take it a different way. Nothing is said twice,
# but each fact comes up again in other words, for whoever is late.
dialogue:
  - id: k_rehearses
    speaker: kael_davan
    text: >-
      {smuggler}, listen. No. {smuggler}, funny thing. No. {smuggler}, you'll laugh, {smuggler}, I'm... No. Sorry,
      {smuggler}.
  - id: b7_door
    speaker: kael_davan
    text: Nobody followed me in. Come here. Let me look at you.
  - id: b7_code
    speaker: hael
    after: b7_door
    text: "{kael_davan}, your friend at the Commission can't keep that alarm off for ever."
    knowledge_grant: kael_davan.commission_friend
  - id: b7_tonight
    speaker: kael_davan
    after: b7_code
    text: She won't have to. It's only today.
  - id: b7_six
    speaker: hael
    text: "{sailing.Oclock}, {kael_davan}. Say it again. I want to hear that it's simple."
    knowledge_grant: kael_davan.six_oclock
  - id: b7_simple
    speaker: kael_davan
    after: b7_six
    text: "{sailing.Oclock}, and it's done. {voss} doesn't hear a thing until it's too late to matter."
  - id: b7_jun
    speaker: hael
    text: And {smuggler}? You still haven't told her.
    knowledge_grant: kael_davan.hiding_from_jun
  - id: b7_not_jun
    speaker: kael_davan
    after: b7_jun
    when: [not line k_bucket, not line k_caught_jun, not places smuggler in service_passage]
    text: "{smuggler}'s the last person I can tell. She thinks I'm on the dock. She didn't even check."
  - id: b7_jun_saw_me
    speaker: kael_davan
    after: b7_jun
    when: [line k_bucket or places smuggler in service_passage, not line k_caught_jun]
    text: "{smuggler}'s the last person I can tell. I said I'd be on the dock, and then I ran into her on the way here."
  - id: b7_crate
    speaker: hael
    text: You handed over his crate, {kael_davan}. He counts them in his sleep.
    knowledge_grant: kael_davan.took_crate
  - id: b7_counts
    speaker: kael_davan
    after: b7_crate
    text: It was the only thing I had that they wanted. Evens he's still counting on Friday.
  - id: b7_sera
    speaker: hael
    text: "{sera_venn} told her inspector you'd be on the dock. To his face. She likes him, you know."
    knowledge_grant: sera_venn.covering
  - id: b7_likes
    speaker: kael_davan
    after: b7_sera
    text: I know. That's why he believed her.
  - id: b7_hands
    speaker: hael
    text: Your hands are freezing. Where are your gloves?
  - id: b7_gloves
    speaker: kael_davan
    after: b7_hands
    text: Gone to a good home.
  - id: b7_alarm
    speaker: kael_davan
    text: Quiet, isn't it? That's what a Commission code sounds like.
  - id: b7_borrowed
    speaker: hael
    after: b7_alarm
    text: It's borrowed, from someone who'll lose her post for it. Don't be pleased with it.
    knowledge_grant: kael_davan.commission_friend
  - id: b7_letter
    speaker: hael
    text: You could write {smuggler} a letter. For afterwards.
    knowledge_grant: kael_davan.hiding_from_jun
  - id: b7_pages
    speaker: kael_davan
    after: b7_letter
    text: I've done six pages. It came out as a manual.
  - id: b7_clock
    speaker: hael
    text: And if it isn't {sailing.spoken}? If there's a delay?
    knowledge_grant: kael_davan.six_oclock
  - id: b7_odds
    speaker: kael_davan
    after: b7_clock
    text: Then {voss} has time to think, and I'm not giving odds on that.
  - id: b7_inspector
    speaker: hael
    text: And the new inspector? He's not stupid.
  - id: b7_lunch
    speaker: kael_davan
    after: b7_inspector
    when: not line kd_tailed
    text: Taken care of. He's been pointed at some lunch, and left to wander.
  - id: b7_no_lunch
    speaker: kael_davan
    character: detective
    after: b7_inspector
    when: line kd_tailed
    text: He followed me half way here. I showed him a pump. I don't think that he believed in it.
  - id: b7_bolts
    speaker: hael
    text: What was in it, {kael_davan}? The crate you took.
    knowledge_grant: kael_davan.took_crate
  - id: b7_never_looked
    speaker: kael_davan
    after: b7_bolts
    text: Never looked. Six years, and I've never once looked.
  - id: b7_packed
    speaker: hael
    text: I've packed. It took four minutes. Is it still {sailing.spoken}?
    knowledge_grant: kael_davan.six_oclock
  - id: b7_still_six
    speaker: kael_davan
    after: b7_packed
    text: Still {sailing.spoken}. Ask me again in a minute, I like knowing one.
  - id: b7_thank
    speaker: hael
    text: We ought to leave something for your friend at the Commission.
    knowledge_grant: kael_davan.commission_friend
  - id: b7_nothing_signed
    speaker: kael_davan
    after: b7_thank
    text: Nothing with a name on. That's the nicest thing we can do for her.
  - id: b7_blame
    speaker: hael
    text: When he finds that you took the crate, {kael_davan}, he'll go to {smuggler}. And she won't know a thing.
    knowledge_grant: [kael_davan.took_crate, kael_davan.hiding_from_jun]
  - id: b7_best_i_have
    speaker: kael_davan
    after: b7_blame
    text: That's what I'm leaving her. It's the best thing I've got.
  - id: b7_quoted
    speaker: kael_davan
    character: detective
    once: true
    when: line s_warns_kael
    text: "\"Between us, I think the hole is at intake.\" The inspector's very words."
    knowledge_grant: detective.eyes_intake
  - id: b7_quoted_reply
    speaker: hael
    character: detective
    after: b7_quoted
    text: Then he's good at it. I was hoping that he wouldn't be.
  # Only the nook is near enough for these.
  - id: b7_lamp_room
    speaker: hael
    volume: murmur
    text: The bag's in the lamp room, with the tickets. Same code, four four seven one. Say it back to me.
    knowledge_grant: [location.lamp_room_code, kael_davan.two_berths]
  - id: b7_folder
    speaker: hael
    volume: murmur
    text: It's one folder, {kael_davan}. One folder in {voss}'s cabinet. If it weren't there, he couldn't stop us.
    knowledge_grant: voss.holds_papers
  - id: b7_parting
    speaker: kael_davan
    text: I'm wanted. You go by the clinic. Don't look at me if we pass.
  - id: bell_rings
    speaker: [smuggler, detective]
    text: You are wanted at the intake desk.
  - {id: bell_tinkles, speaker: [smuggler, detective], text: Somebody is at the intake desk.}
  - {id: k_puts_off_a_customer, speaker: kael_davan, text: "Intake here. I'm, er, just behind the stacks, counting something. Leave it on the desk. (Somewhere near him, a pipe is knocking.)"}
  - id: k_paged
    speaker: kael_davan
    text: Two minutes! I'm just behind the stacks, counting something.

beats:
  - id: kael_slips_away
    who: kael_davan
    when: [after slip - 1, playing smuggler or line s_all_clear or after meeting + 10, not kael_davan.found_out]
    until: after parting or line k_paged or kael_davan.found_out
    priority: 2
    do:
      - go 11,20
      - go 11,29
      - wait 4 doing "talking to himself" s
      - say k_rehearses
      - wait 3 doing "talking to himself" s
      - wait 3 doing "looking round" n
      - go 36,40 hurry
      - wait 10 doing "keying in a code" e
      - go 43,39
      - go 45,39
      - wait 1200 doing "talking low" s
  # Gossip must not have him at the far end of the station when Sera gives the word.
  - id: kael_keeps_near_his_desk
    who: kael_davan
    character: detective
    when: [after slip - 8, not in dock]
    until: line s_all_clear or after meeting + 10 or kael_davan.found_out
    priority: 3
    do:
      - go 20,9 hurry
      - wait 300 doing "watching the clock" n
  - id: kael_goes_over_it
    who: kael_davan
    when: [in corridor_b7, sees hael within 2, before parting - 5, not line k_paged, not kael_davan.found_out]
    until: after parting or line k_paged or kael_davan.found_out
    priority: 3
    do:
      - go 45,39
      - wait 52 doing "talking low" s
      - say b7_door to hael
      - wait 3
      - say b7_quoted to hael
      - wait 175 doing "holding her hand" s
      - say b7_alarm to hael
  # He shows it first. Whoever stands still in the dark is safe.
  - id: kael_looks_round
    who: kael_davan
    when: [in corridor_b7, line b7_door ago 70, before parting - 5, not line k_paged, not kael_davan.found_out]
    until: not in corridor_b7 or line k_paged
    priority: 4
    repeat: 130
    do:
      - wait 4 doing "about to look round" s
      - wait 3 doing "looking round" w
      - wait 3 doing "looking round" e
  - id: kael_parts
    who: kael_davan
    when: [in corridor_b7, after parting or line k_paged, not kael_davan.found_out]
    until: not in corridor_b7 or after parting + 3
    priority: 4
    do:
      - say b7_parting to hael
  - {id: bell_is_tried, who: player, when: line bell_lightly, do: [message bell_tinkles to kael_davan]}
  - {id: kael_puts_off_a_customer, who: kael_davan, when: [line bell_tinkles within 5, not in dock, before parting], do: [message k_puts_off_a_customer to player]}
  - id: kael_puts_off_jun
    who: kael_davan
    character: smuggler
    when: [line bell_rings, not in dock, before parting, not kael_davan.found_out]
    priority: 5
    do:
      - message k_paged to smuggler
  - id: kael_puts_off_roake
    who: kael_davan
    character: detective
    when: [line bell_rings, not in dock, before parting, not kael_davan.found_out]
    priority: 5
    do:
      - message k_paged to detective
  - id: kael_sees_jun
    who: kael_davan
    character: smuggler
    when: [in corridor_b7, sees smuggler in corridor_b7]
    priority: 6
    do:
      - converse smuggler with k_caught_jun
      - learn kael_davan.found_out
  - id: kael_sees_roake
    who: kael_davan
    character: detective
    when: [in corridor_b7, sees detective in corridor_b7]
    priority: 6
    do:
      - converse detective with k_caught_roake
      - learn kael_davan.found_out
  - id: kael_returns
    who: kael_davan
    when: after parting or line k_paged or kael_davan.found_out
    priority: 1
    do:
      - go 11,20 hurry
      - go 20,9 hurry
      - wait 2 n
      - wait 2 e
      - wait 2 w
  # Back on the dock, he speaks first to whoever is there.
  - id: kael_answers_jun
    who: kael_davan
    character: smuggler
    when: [in dock, sees smuggler in dock, line k_paged, not kael_davan.found_out]
    until: not in dock or line k_valve or after orders - 10
    priority: 2
    do:
      - converse smuggler with k_hail_rung
  - id: kael_faces_jun
    who: kael_davan
    character: smuggler
    when: [in dock, sees smuggler in dock, kael_davan.found_out]
    until: not in dock or line k_valve or after orders - 10
    priority: 2
    do:
      - converse smuggler with k_hail_caught
  - id: kael_greets_jun
    who: kael_davan
    character: smuggler
    when: [in dock, sees smuggler in dock, after parting, not line k_paged, not kael_davan.found_out]
    until: not in dock or line k_valve or after orders - 10
    priority: 2
    do:
      - converse smuggler with k_hail_late
  - id: kael_answers_roake
    who: kael_davan
    character: detective
    when: [in dock, sees detective in dock, line k_paged, not kael_davan.found_out]
    until: not in dock or line kd_b7 or after orders - 10
    priority: 2
    do:
      - converse detective with kd_hail_rung
  - id: kael_faces_roake
    who: kael_davan
    character: detective
    when: [in dock, sees detective in dock, kael_davan.found_out]
    until: not in dock or line kd_b7 or after orders - 10
    priority: 2
    do:
      - converse detective with kd_hail_caught
  - id: kael_greets_roake
    who: kael_davan
    character: detective
    when: [in dock, sees detective in dock, after parting, not line k_paged, not kael_davan.found_out]
    until: not in dock or line kd_b7 or after orders - 10
    priority: 2
    do:
      - converse detective with kd_hail_late
  - id: hael_slips_away
    who: hael
    when: after slip
    until: after parting + 1 or line k_caught_jun or line k_caught_roake or line b7_parting
    priority: 1
    do:
      - go 56,40
      - go 45,40
      - wait 1200 doing "talking low" n
  - id: hael_goes_over_it
    who: hael
    when: [in corridor_b7, line b7_door]
    until: after parting - 1 or line k_caught_jun or line k_caught_roake or line b7_parting
    priority: 2
    do:
      - wait 14 doing "talking low" n
      - say b7_jun to kael_davan
      - wait 14 doing "talking low" n
      - say b7_six to kael_davan
      - wait 14 doing "talking low" n
      - say b7_inspector to kael_davan
      - wait 14 doing "talking low" n
      - say b7_crate to kael_davan
      - wait 14 doing "talking low" n
      - say b7_hands to kael_davan
      - wait 20 doing "holding his hand" n
      - say b7_lamp_room to kael_davan
      - wait 20 doing "holding his hand" n
      - say b7_folder to kael_davan
      - wait 30 doing "holding his hand" n
      - say b7_letter to kael_davan
      - wait 30 doing "talking low" n
      - say b7_clock to kael_davan
      - wait 40 doing "talking low" n
      - say b7_bolts to kael_davan
      - wait 60 doing "holding his hand" n
      - say b7_sera to kael_davan
      - wait 70 doing "holding his hand" n
      - say b7_packed to kael_davan
      - wait 70 doing "holding his hand" n
      - say b7_thank to kael_davan
      - wait 70 doing "holding his hand" n
      - say b7_blame to kael_davan

  - id: jun_rings
    who: smuggler
    character: smuggler
    when: kael_davan.rung_for
    do:
      - message bell_rings to kael_davan
  - id: roake_rings
    who: detective
    character: detective
    when: kael_davan.rung_for
    do:
      - message bell_rings to kael_davan

  # The character who is not played comes upon it too, and stands where the player might have stood.
  - id: jun_finds_them
    who: smuggler
    character: detective
    when: after meeting + 9
    until: after parting - 45 or line jun_hushes
    do:
      - learn location.knows_dead_drop
      - wait 2
      - go 39,42
      - wait 250 doing "standing very still" ne
  - id: roake_finds_them
    who: detective
    character: smuggler
    when: after meeting + 11
    until: after meeting + 45 or line roake_hushes
    do:
      - learn location.mapped_corridor_b7
      - wait 2
      - go 56,40
      - go 52,41
      - wait 200 doing "standing very still" w
  - id: nim_looks_in
    who: nim
    when: after meeting + 7
    until: after meeting + 15
    do:
      - go 36,40
      - go 38,41
      - wait 6 doing "not sweeping" e
