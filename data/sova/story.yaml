# One shift on Sova Transit. docs/opening.md explains how the pieces fit, and spoils all of them.
story:
  id: sova
  title: Sova Transit
  start: shift
  end: sailing
  period: second shift

# Every other time in the story is counted from one of these, in minutes.
times:
  shift: "14:00"
  meeting: "14:35"            # Kael and Hael are together in B-7
  slip: meeting - 10          # Kael leaves the dock for it
  errand: meeting - 5         # Voss sends the smuggler there
  audit: meeting + 70         # Dace pulls the door log
  nim_reports: meeting + 85   # Nim takes what she saw to Voss
  parting: meeting + 95
  nim_touts: meeting + 30     # Nim tells Voss that she has seen the detective
  frisk: meeting + 35         # Pell comes to search the smuggler
  sweep: meeting + 60         # Gault's hunt for Kael reaches B-7
  pell_slips_off: meeting + 70
  certified: parting - 5      # the lien leaves the clerk's tray
  milk: parting - 5           # Gault is back at Lera's elbow
  hearing: parting + 5        # the last minute for denying what Voss has been offered
  barge: parting + 10         # Voss leaves his cabinet
  collection: parting + 25    # Gault empties the drop
  sailing: "18:00"
  orders: sailing - 30        # Voss or Torek acts on what he believes
  reprisal: orders - 48       # Voss, if he has been hurt, turns on Hael
  snatch: orders - 36         # Gault comes to the clinic for her
  oath: orders - 6            # a case against Voss can be sworn to
  last_pallet: orders - 3     # the freight door closes
  filing: orders - 44         # Voss goes through his cabinet
  ultimatum: orders - 35      # Gault is sent to Sera
  post: orders - 30           # Voss sends his letter about Hael
  reckoning: orders - 25      # Voss follows a thread back to the player
  forfeit: orders + 12        # his lien on Kael falls due
  last_word: sailing - 15     # at the gate
  last_chance: sailing - 12   # the hired knife stops waiting for privacy

tuning:
  decay_step: 600
  stale_after: 1500
  tail_range: 3
  inquiry_ticks: 250
  follow_up_until: forfeit

exclusive:
  - {facts: [kael_davan.alibi, kael_davan.seen_in_b7]}
  - {facts: [sera_venn.code_stolen, sera_venn.lent_code]}
  - {facts: [kael_davan.took_crate, cargo.crate_seized]}
  - {facts: [kael_davan.took_crate, smuggler.lost_crate]}
  - {facts: [kael_davan.signed_gap, cargo.clerical_error]}
  - {facts: [smuggler.lost_crate, smuggler.crate_clean]}
  - {facts: [gault.took_crate, gault.locker_clean]}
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
    time: shift + 2
    text: >-
      This is your insert, the chip behind your ear. It has no off switch. The Marigold leaves for the Verge at
      {sailing}.
    knowledge_grant: event.outbound_on_time
  - id: notice_spill
    time: shift + 18
    text: Coolant spill in the alley beside the bar. Go round. It is not water.
    knowledge_grant: event.alley_spill
  - id: notice_ore
    time: shift + 75
    at: [21, 3]
    text: Clamps on, berth two. The ore barge is in, a day late.
    knowledge_grant: cargo.barge_in
  - id: notice_pumps
    time: shift + 60
    at: [24, 41]
    text: Pump two is venting. The noise is normal. The smell is being looked into.
  - id: notice_boarding
    time: sailing - 25
    text: The Marigold is boarding at the outbound gate. Have your residency papers in your hand.
  - id: notice_last_call
    time: sailing - 10
    text: Last call for the Marigold.
  - id: notice_doors
    time: sailing - 5
    text: The Marigold has closed her doors. Stand clear of the airlock, and of anyone who is running.
  - id: notice_clamps
    time: sailing - 4
    text: Clamps off, berth one. The deck may shake. It is meant to.
  - id: notice_drift
    time: sailing - 3
    text: The Marigold is under way. She is not supposed to pull to the left like that.
  - id: notice_windows
    time: sailing - 2
    text: Please do not lean on the windows. Waving is permitted.
  - id: notice_away
    time: sailing - 1
    text: The Marigold is away.
