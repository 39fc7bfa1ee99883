# The character who is not played has the same afternoon. These are the parts of it that can be overheard.
dialogue:
  # The smuggler passes the overlook
  - id: x_roake_asks
    character: smuggler
    speaker: detective
    text: I would rather have been told to go away, {sera_venn}. I'd have gone.
  - id: x_sera_answers
    character: smuggler
    speaker: sera_venn
    after: x_roake_asks
    text: I know you would. That's what made it so horrible. Drink your tea.
  - id: x_roake_drinks
    character: smuggler
    speaker: detective
    after: x_sera_answers
    text: It's cold.
  - id: x_sera_knows
    character: smuggler
    speaker: sera_venn
    after: x_roake_drinks
    text: I've been up here a while.

  # The detective passes the intake desk
  - id: x_jun_asks
    character: detective
    speaker: smuggler
    once: true
    text: These gloves never pinched, did they?
  - id: x_kael_answers
    character: detective
    speaker: kael_davan
    after: x_jun_asks
    text: Not once. Best I ever had.
  - id: x_jun_swears
    character: detective
    speaker: smuggler
    after: x_kael_answers
    text: You absolute docket.

  # Either may be at the gate
  - id: x_sera_parts
    speaker: sera_venn
    when: [not line t_circular_witness, not line t_circular_davan]
    text: I've put sandwiches in. And a screwdriver. You never know, with goats.
  - id: x_hael_parts
    speaker: hael
    after: x_sera_parts
    text: Don't wave. If you wave, I'll cry, and they'll look at my papers.
  - id: x_sera_wont
    speaker: sera_venn
    after: x_hael_parts
    text: I'm not waving. I've got something wrong with my arm.
  - id: x_kael_queues
    speaker: kael_davan
    when: [not line v_order_crane, not line t_circular_witness]
    text: Nearly there. Name a bet, any bet. I can't think of one.
  - id: x_hael_queues
    speaker: hael
    after: x_kael_queues
    text: Then hold the bag, and stand up straight.
  - id: x_kael_stays
    character: detective
    speaker: kael_davan
    when: line t_circular_witness
    text: No refunds, it says. Still. You'll have your own name on something.

beats:
  - id: roake_goes_up
    character: smuggler
    who: detective
    when: [after parting - 15, in overlook]
    until: after orders - 20
    do:
      - go 47,3
      - wait 700 doing "not saying anything" n
  - id: roake_speaks
    character: smuggler
    who: detective
    when: [after parting - 10, in overlook, sees smuggler in overlook or after parting]
    until: after orders - 20
    priority: 1
    do:
      - wait 10
      - say x_roake_asks to sera_venn
  - id: jun_has_it_out
    character: detective
    who: smuggler
    when: [after parting + 12, in dock, sees detective in dock or after orders - 30, kael_davan.seen_in_b7]
    until: after orders - 25
    do:
      - say x_jun_asks to kael_davan
  - id: sera_sees_her_off
    who: sera_venn
    when: [after orders + 2, in gate]
    do:
      - go 77,5
      - {wait: 150, doing: not waving, facing: e, until: [after last_word - 5, sees hael in gate]}
      - say x_sera_parts to hael
      - wait 200 doing "not waving" e
  - id: kael_queues
    who: kael_davan
    when: [in gate, sees hael within 2]
    do:
      - say x_kael_queues to hael
      - say x_kael_stays to hael
      - wait 200 doing "holding the bag" e
