# One shift on Sova Transit. docs/opening.md explains how the pieces fit, and spoils all of them.
story:
  id: sova
  title: Sova Transit
  start: "14:00"
  end: "18:00"
  period: second shift

tuning:
  decay_step: 600

exclusive:
  - {facts: [kael_davan.alibi, kael_davan.seen_in_b7]}
  - {facts: [sera_venn.code_stolen, sera_venn.lent_code]}
  - {attribute: birthplace, values: [Sova, Tessaly]}

triangles:
  - id: the_ring
    members: [kael_davan, smuggler, voss]
    pressure: 30
    strains: {event.outbound_on_time: 10, cargo.ring_short: 10, kael_davan.seen_in_b7: 15, kael_davan.found_out: 45}
  - id: the_favour
    members: [kael_davan, hael, sera_venn]
    pressure: 45
    strains: {detective.eyes_intake: 25, detective.asking_about_kael: 25, kael_davan.found_out: 30}
  - id: the_lock_shop
    members: [sera_venn, dace, torek_lintar]
    pressure: 20
    strains: {dace.plans_audit: 15, sera_venn.lent_code: 15, dace.wants_her_job: 10}

notices:
  - id: notice_outbound
    time: "14:02"
    text: This is your insert, the chip behind your ear. It has no off switch. The Marigold leaves for the Verge at 18:00.
    knowledge_grant: event.outbound_on_time
  - id: notice_spill
    time: "14:18"
    text: Coolant spill in the alley beside the bar. Go round. It is not water.
    knowledge_grant: event.alley_spill
  - id: notice_ore
    time: "15:15"
    at: [21, 3]
    text: Clamps on, berth two. The ore barge is in, a day late.
    knowledge_grant: cargo.barge_in
  - id: notice_pumps
    time: "15:00"
    at: [24, 41]
    text: Pump two is venting. The noise is normal. The smell is being looked into.
  - id: notice_boarding
    time: "17:35"
    text: The Marigold is boarding at the outbound gate. Have your residency papers in your hand.
  - id: notice_last_call
    time: "17:50"
    text: Last call for the Marigold. The next outbound is in nineteen days.
