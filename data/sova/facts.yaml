# A `secret` passes only between people who really trust each other, which is what keeps the plot from
# being all over the concourse by three.
facts:
  # The ring
  contraband.ring_exists: {category: contraband, text: a smuggling ring works through the dock}
  contraband.ring_member.kael:
    category: contraband
    about: [kael_davan]
    text: "{kael_davan.short} is in the ring"
    first_person: I am in the ring
    second_person: you are in the ring
  contraband.ring_member.voss:
    category: contraband
    about: [voss]
    text: "{voss.short} runs the ring"
    first_person: I run the ring
    second_person: you run the ring
  secret.voss_blackmail:
    category: secret
    about: [voss]
    text: "{voss.short} keeps a file on everyone who works for him"
    second_person: you keep a file on everyone who works for you
  cargo.ring_short:
    category: secret
    about: [voss]
    text: "{voss.short} is a crate short and thinks someone is informing"
    first_person: I am a crate short and somebody is informing
    second_person: you are a crate short and think someone is informing
  location.knows_dead_drop:
    category: secret
    text: the new drop is a loose panel just inside corridor B-7
    reveals: [corridor_b7]
  voss.wants_answer:
    category: secret
    about: [voss]
    text: "{voss.short} wants to know where {kael_davan.short} was and where his crate is"
    unlisted: true
  voss.in_a_temper:
    category: behavior
    about: [voss]
    text: "{voss.short} has been very polite all day"
    second_person: you have been very polite all day
    flavour: true
  voss.holds_papers:
    category: secret
    about: [voss, hael, kael_davan]
    text: "{voss.short} sold {hael.short} her papers and would hand her in to keep {kael_davan.short}"
    first_person: I sold {hael.short} her papers and would hand her in to keep Mr {kael_davan.last}
    second_person: you sold {hael.short} her papers and would hand her in to keep {kael_davan.short}
    marks: hostile
    marks_for: [smuggler, detective]
  smuggler.wrong_seal:
    category: secret
    about: [smuggler]
    text: "{smuggler.short} botched a seal like a first-week hand, and {kael_davan} lied for her"
    first_person: I botched a seal like a first-week hand, and {kael_davan.short} lied for me
    second_person: you botched a seal like a first-week hand, and {kael_davan.short} lied for you
    key: true
  smuggler.careless:
    category: behavior
    about: [smuggler]
    text: "{smuggler.name}'s crates often have the wrong paperwork"
    first_person: my crates often have the wrong paperwork
    second_person: your crates often have the wrong paperwork
  smuggler.tampered:
    category: secret
    about: [smuggler]
    text: "{smuggler.name} took something out of a cleared crate"
    first_person: I took something out of a cleared crate
    second_person: you took something out of a cleared crate
  nim.sells_news:
    category: behavior
    about: [nim, voss]
    text: "{nim.short} the sweeper sells what she sees to {voss}"
    first_person: I sell what I see to Mr {voss.last}
    second_person: you sell what you see to {voss.short}
  lera_sessik.and_gault:
    category: relationship
    about: [lera_sessik, gault]
    text: "{lera_sessik.short} tells {gault.short} everything"
    first_person: I tell {gault.short} everything
    second_person: you tell {gault.short} everything

  # Kael, from the outside
  kael_davan.on_intake:
    category: location
    about: [kael_davan]
    text: "{kael_davan.short} is on the dock until {sailing.spoken}"
    second_person: you are on the dock until {sailing.spoken}
    truth: He had arranged to spend the afternoon in corridor B-7.
    key: true
  kael_davan.behavior_change:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} is not himself"
    second_person: you are not yourself
  kael_davan.observed_out_of_place:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} was somewhere he had no business to be"
    second_person: you were somewhere you had no business to be
  kael_davan.good_record:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} has not had a bad tally in six years"
    second_person: you have not had a bad tally in six years
    flavour: true
  kael_davan.not_sleeping:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has not been sleeping"
    first_person: I have not been sleeping
    second_person: you have not been sleeping
  kael_davan.settling_up:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} has been paying off bar slates"
    second_person: you have been paying off bar slates
  kael_davan.cleared_locker:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} has emptied his locker"
    second_person: you have emptied your locker
  kael_davan.two_bowls:
    category: behavior
    about: [kael_davan]
    text: "{kael_davan.short} buys two bowls of noodles and eats one"
    second_person: you buy two bowls of noodles and eat one
  kael_davan.signed_gap:
    category: cargo
    about: [kael_davan]
    text: "{kael_davan.short} was the last to sign for crate 31"
    first_person: I was the last to sign for crate 31
    second_person: you were the last to sign for crate 31
  kael_davan.has_code:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has a code for the B-7 door"
    first_person: I have a code for the B-7 door
    second_person: you have a code for the B-7 door
    reveals: [corridor_b7]
  kael_davan.seen_in_b7:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} was in corridor B-7 this afternoon"
    first_person: I was in corridor B-7 this afternoon
    second_person: you were in corridor B-7 this afternoon
    key: true

  # What can be overheard in B-7
  kael_davan.commission_friend:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has a friend inside the Commission"
    second_person: you have a friend inside the Commission
  kael_davan.hiding_from_jun:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} is keeping something from his best friend"
    second_person: you are keeping something from your best friend
  kael_davan.six_oclock:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} is planning something for {sailing.oclock}"
    second_person: you are planning something for {sailing.oclock}
  sera_venn.covering:
    category: secret
    about: [sera_venn]
    text: "{sera_venn.short} lied about the dock on purpose"
    second_person: you lied about the dock on purpose
    first_person: I lied about the dock on purpose
    key: true

  # What is really going on
  kael_davan.took_crate:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} took crate 31"
    second_person: you took crate 31
    key: true
  kael_davan.two_berths:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has booked two berths on the Marigold"
    second_person: you have booked two berths on the Marigold
  kael_davan.exit_attempt:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} is leaving tonight for good, for someone else's sake"
    second_person: you are leaving tonight for good, for someone else's sake
    key: true
  kael_davan.knows_relationship_to_hael:
    category: secret
    about: [kael_davan, hael]
    text: "{kael_davan.short} and {hael.short} have been together three years"
    second_person: you and {hael.short} have been together three years
  kael_davan.will_testify:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} will give evidence if {hael} is made safe"
    first_person: I will give evidence if {hael.short} is made safe
    second_person: you will give evidence if {hael.short} is made safe
  hael.forged_papers:
    category: secret
    about: [hael]
    text: "{hael.short} lives on a dead woman's residency papers"
    second_person: you live on a dead woman's residency papers
    key: true
  hael.gave_notice:
    category: secret
    about: [hael]
    text: "{hael.short} is working her last shift at the clinic"
    first_person: I am working my last shift at the clinic
    second_person: you are working your last shift at the clinic
  sera_venn.knows_relationship_to_hael:
    category: secret
    about: [sera_venn, hael]
    text: "{sera_venn.short} and {hael.short} are old friends"
    first_person: "{hael.short} and I are old friends"
    second_person: you and {hael.short} are old friends
  sera_venn.lent_code:
    category: secret
    about: [sera_venn]
    text: "{sera_venn.short} lent out her code for the B-7 alarm"
    first_person: I lent out my code for the B-7 alarm
    second_person: you lent out your code for the B-7 alarm
    marks: person_of_interest
    marks_for: [detective, torek_lintar]
    key: true
  cargo.fare_in_kind: {category: secret, text: someone paid for two berths on the Marigold with a crate}

  # Lies and wrong guesses
  kael_davan.alibi:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} never left the dock all afternoon"
    first_person: I never left the dock all afternoon
    second_person: you never left the dock all afternoon
    invented_by: [smuggler]
    invent_when: kael_davan.seen_in_b7
    truth: He left before {meeting.spoken - 5}, for corridor B-7.
  kael_davan.informer:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} is informing for the Commission"
    second_person: you are informing for the Commission
    first_person: I am informing for the Commission
    truth: He had never told the Commission anything. He was trying to leave.
    key: true
  kael_davan.only_courting:
    category: secret
    about: [kael_davan]
    text: there is nothing more to {kael_davan.short}'s afternoon than a woman
    second_person: there is nothing more to your afternoon than a woman
    first_person: there is nothing more to my afternoon than a woman
    invented_by: [smuggler]
    invent_when: kael_davan.seen_in_b7
    truth: There was a woman. There were also two tickets.
  smuggler.lost_crate:
    category: secret
    about: [smuggler]
    text: crate 31 went astray in {smuggler.name}'s hands
    first_person: crate 31 went astray in my hands
    second_person: crate 31 went astray in your hands
    truth: She never touched it. {kael_davan.short} traded it for two berths.
  cargo.crate_seized:
    category: secret
    text: the Commission has crate 31 in its lock-up
    invented_by: [smuggler]
    invent_when: [voss.wants_answer, cargo.manifest_gap]
    truth: It was in the hold of the Marigold.
  cargo.clerical_error:
    category: secret
    text: crate 31 never existed and was only a line entered twice
    invented_by: [detective]
    invent_when: kael_davan.took_crate
    truth: It weighed forty kilos and was in the hold of the Marigold.
  sera_venn.code_stolen:
    category: secret
    about: [sera_venn]
    text: nobody in the Commission had any part in B-7
    invented_by: [detective]
    invent_when: sera_venn.lent_code
    truth: "{sera_venn.short} wrote her code on the back of {hael.short}'s hand."
  event.log_pulled:
    category: secret
    text: the B-7 door log has been checked and shows nothing
    truth: It showed {sera_venn.short}'s code.
  event.gate_wants_watching:
    category: secret
    about: [voss]
    text: "{voss.short} wants the outbound gate watched at once"
    truth: "{voss.short} had said nothing of the kind."
  event.station_for_sale:
    category: event
    text: the station is being sold to a mining company
    truth: Nobody would buy it.

  # The Commission's case
  system.commission_mandate: {category: system, text: the Commission may open any door and any crate on Sova}
  cargo.manifest_gap: {category: cargo, text: the Commission wants to know what became of crate 31}
  cargo.cart_in_b7:
    category: cargo
    text: the cart that moved crate 31 stopped in corridor B-7
    reveals: [service_passage, corridor_b7]
  system.knows_manifest_process: {category: system, text: the true freight record is a pencil daybook in the manifest office}
  system.knows_security_gaps: {category: system, text: a technician's code turns off a door alarm but not its log}
  system.gate_checks: {category: system, text: papers are only glanced at on the way out, flavour: true}
  faction.knows_commission_presence: {category: faction, text: the Commission has sent a new inspector, flavour: true}
  torek_lintar.under_review:
    category: behavior
    about: [torek_lintar]
    text: "{torek_lintar.short}'s post will be shut unless it closes a case"
    first_person: my post will be shut unless it closes a case
    second_person: your post will be shut unless it closes a case
  dace.plans_audit:
    category: event
    about: [dace]
    text: the B-7 door log is down for an audit by {dace.short} at {audit.spoken}
    first_person: I audit the B-7 door log at {audit.spoken}
    second_person: you audit the B-7 door log at {audit.spoken}
  dace.wants_her_job:
    category: secret
    about: [dace]
    text: "{dace.short} keeps a list of {sera_venn}'s mistakes"
    first_person: I keep a list of Ms {sera_venn.last}'s mistakes
    second_person: you keep a list of {sera_venn.short}'s mistakes
  detective.eyes_intake: {category: secret, text: the hole in the manifest is at intake, key: true}
  detective.asking_about_kael:
    category: secret
    about: [detective]
    text: "{detective.short} has been going over {kael_davan}'s signature"
    first_person: I have been going over {kael_davan.short}'s signature
    second_person: you have been going over {kael_davan.short}'s signature

  # The station
  location.sova_transit_layout: {category: location, text: everything public on Sova opens off the concourse}
  location.knows_restricted_area: {category: location, text: corridor B-7 is condemned and alarmed, flavour: true}
  location.mapped_corridor_b7:
    category: location
    text: B-7 has a door at each end, one behind the bar and one behind the clinic
    reveals: [service_passage, back_passage, corridor_b7]
  event.outbound_on_time: {category: event, text: "the Marigold leaves at {sailing.spoken}"}
  event.alley_spill: {category: event, text: the alley is ankle-deep in coolant, avoids: [alley], unlisted: true}
  event.clinic_short: {category: event, text: the clinic has been out of lung filters since spring, flavour: true}
  event.quill_stranded:
    category: event
    about: [quill]
    text: "{quill.short} has missed three ships in a row"
    first_person: I have missed three ships in a row
    second_person: you have missed three ships in a row
    flavour: true
  event.beans_stolen: {category: event, text: someone is stealing beans from the garden, flavour: true}
  cargo.barge_late: {category: cargo, text: the ore barge is a day late, flavour: true}
  cargo.barge_in: {category: cargo, text: the ore barge has docked at last, flavour: true}
  pell.watches_clock:
    category: behavior
    about: [pell]
    text: "{pell.short} turns her back every few minutes to see to her kettle"
    first_person: I turn my back every few minutes to see to my kettle
    second_person: you turn your back every few minutes to see to your kettle
  yeva.bad_knee:
    category: behavior
    about: [yeva]
    text: "{yeva.short} will help anyone who asks after her knee"
    first_person: I will help anyone who asks after my knee
    second_person: you will help anyone who asks after your knee
  poi.overlook_quiet: {category: poi, text: people say things at the overlook that they will not say elsewhere, flavour: true}

  # Bookkeeping
  smuggler.cleared: {category: event, text: "{smuggler.short}'s crate has cleared", unlisted: true}
  smuggler.has_packet: {category: event, text: "{smuggler.short} has the packet", unlisted: true}
  smuggler.vouched: {category: event, text: "{smuggler.short} has staked her name on {kael_davan.short}", unlisted: true}
  kael_davan.found_out: {category: event, text: "{kael_davan.short} knows that he was seen", unlisted: true}
  kael_davan.rung_for: {category: event, text: the intake bell has been rung, unlisted: true}
  nim.paid: {category: event, about: [kael_davan], text: "{nim} has been paid to forget {kael_davan}", unlisted: true}
  event.first_answer: {category: event, text: the first question has been answered, unlisted: true}
  event.last_answer: {category: event, text: both questions have been answered, unlisted: true}
  event.overdue: {category: event, text: the orders went out before the answers came in, unlisted: true}
