# Torek finds things out. He sends Pell or Dace when he has a lead, and comes back when a report fails.
facts:
  smuggler.had_label: {category: secret, about: [smuggler], text: "crate 31's label was in {smuggler.name}'s crate"}
  smuggler.crate_clean: {category: secret, about: [smuggler], text: "there is nothing of crate 31 in {smuggler.name}'s crate"}
  event.kettle_inspection:
    category: event
    text: a man from upstairs is going round looking for unlicensed kettles
    invented_by: [smuggler, detective]
    invent_when: after errand
    truth: Nobody upstairs had ever thought about kettles.
  voss.exposed: {category: event, text: "there is a case against the broker", unlisted: true}
  detective.found_lying: {category: event, text: "{detective.short}'s report has failed", unlisted: true}
  detective.amended: {category: event, text: "{detective.short} has amended his report", unlisted: true}
  detective.took_blame: {category: event, text: "{detective.short} has said that the code was his doing", unlisted: true}

dialogue:
  - id: t_read_the_daybook
    speaker: torek_lintar
    text: "One: go to the manifest office. Two: read Tuesday. Three: come and tell me whether crate 31 is in it."
  - id: t_checking_ditto
    character: detective
    speaker: torek_lintar
    text: You say that it is a ditto, and yet you go about asking after the intake clerk. {pell} will read the daybook.
  - id: t_open_her_crate
    speaker: torek_lintar
    text: The runner {smuggler.last} has been named. Have the lid off her crate. You may enjoy it.
  - id: t_checking_runner
    character: detective
    speaker: torek_lintar
    text: A name should have something under it. {pell} is going to open the runner's crate.
  - id: t_label_found
    character: detective
    speaker: torek_lintar
    text: "So there it was, in the runner's own crate. I had not expected you to be right so neatly."
  - id: t_read_the_log
    speaker: torek_lintar
    text: I have two accounts of B-7. Read the log after all. Do not run.
  - id: t_checking_log
    character: detective
    speaker: torek_lintar
    text: You tell me that B-7 is nothing, and I keep hearing otherwise. I have sent {dace} to the log. He ran.
  - id: d_spool_gone
    speaker: dace
    text: Sir. Sir. The spool is gone. I am coming to say so in person.
  - id: t_spool_gone
    character: detective
    speaker: torek_lintar
    text: The spool has gone from the B-7 log. I shall be questioning everyone. It is years since I did, and I have a cold.
  - id: t_has_read_the_spool
    character: detective
    speaker: torek_lintar
    when: not sera_venn.lent_code
    text: >-
      One: I have the spool, so I have read it. Two: the code on it is 4471, which is {sera_venn.last}'s. Three: I wish
      that it had stayed lost. I shall have to act on it.
  - id: t_spool_clears_dace
    character: detective
    speaker: torek_lintar
    when: [dace.lent_code, not sera_venn.lent_code]
    text: You told me that it was {dace}. I took a man's keys on that.
  - id: pell_hides_it
    speaker: pell
    told: event.kettle_inspection
    text: Under what regulation? No. Do not tell me. I am required in the pump room.

  - id: t_comes_back
    character: detective
    speaker: torek_lintar
    text: >-
      One: there is a mark against you. Two: there is a form for amending it, which stays on your record. Three: I have
      brought one.
  - {id: t_fault_theft, character: detective, speaker: torek_lintar, after: t_comes_back,
     when: blames detective for spool or blames detective for page, text: "To be precise: a record left its place, and you were seen to take it."}
  - {id: t_fault_log, character: detective, speaker: torek_lintar, after: t_comes_back,
     when: [sera_venn.lent_code, sera_venn.code_stolen or dace.lent_code], text: "To be precise: the code was {sera_venn.last}'s, and you told me otherwise."}
  - {id: t_fault_name, character: detective, speaker: torek_lintar, after: t_comes_back,
     text: "To be precise: what you said of crate 31 has been checked, and is not so."}
  - id: amend_theft
    character: detective
    speaker: torek_lintar
    choice: the_amendment
    when: [line t_fault_theft, before orders]
    ask: I took it. Put that on my record.
    text: It will be the first thing on it. You may keep your card.
    effects: [learn detective.amended, close]
  - id: amend_sera
    character: detective
    speaker: torek_lintar
    choice: the_amendment
    when: [line t_comes_back, sera_venn.lent_code, before orders]
    ask: It was {sera_venn}'s code. I knew when I signed.
    text: Thank you. You will drop two grades, and she will drop all of them.
    effects: [learn detective.amended, close]
  - id: amend_myself
    character: detective
    speaker: torek_lintar
    choice: the_amendment
    when: [line t_comes_back, sera_venn.lent_code, before orders]
    ask: I took her code and lent it out myself. She knew nothing.
    text: That is not true either. But it cannot be checked, and it fits the box. Your card, please.
    effects: [learn detective.amended, learn detective.took_blame, close]
  - id: amend_kael
    character: detective
    speaker: torek_lintar
    choice: the_amendment
    when: [line t_comes_back, not kael_davan.took_crate, before orders]
    prerequisite: kael_davan.took_crate
    tells: kael_davan.took_crate
    ask: There was a crate. {kael_davan.name} took it.
    text: "{kael_davan.last}. I would have taken it more kindly the first time. Two grades."
    effects: [learn detective.amended, close]
  - id: amend_nothing
    character: detective
    speaker: torek_lintar
    choice: the_amendment
    when: [line t_comes_back, before orders]
    ask: I stand by it.
    text: You do. That is what is the matter with you.
    effects: close

  # Going after Voss
  - id: t_only_a_label
    speaker: torek_lintar
    text: This is the label of crate 31. It proves that there was one. Put it with a signature, and it will prove more.
  - id: t_whose_packet
    speaker: torek_lintar
    text: This is contraband. It is not yet a case. Tell me who runs it, and it will be.
  - id: t_has_a_case
    speaker: torek_lintar
    text: "One: this is a smuggling ring. Two: it is {voss.short}'s. Three: I shall need to sit down."
  - id: t_fetch_voss
    speaker: torek_lintar
    text: Leave the gate. Fetch the broker. There is a chair in his office.
  - id: t_arrests
    speaker: torek_lintar
    text: Mr {voss.last}, you are under arrest. Send no messages. A corporal is on her way, at her own pace.
  - id: dunn_fetches_voss
    speaker: dunn
    text: Mr {voss.last}? I've come about the cabinet. Is anyone using that chair?
  - id: v_goes_quietly
    speaker: voss
    after: dunn_fetches_voss
    text: I have a folder on you, Corporal. It is mostly beans.

beats:
  - id: roake_puts_him_in_b7
    character: detective
    who: detective
    when: [places kael_davan in corridor_b7, not kael_davan.seen_in_b7]
    do:
      - learn kael_davan.seen_in_b7
  - id: torek_reads_the_page
    who: torek_lintar
    when: carries page
    do:
      - learn kael_davan.signed_gap knows_details
  - id: torek_reads_the_spool
    who: torek_lintar
    when: carries spool
    do:
      - message t_has_read_the_spool to detective
      - message t_spool_clears_dace to detective
      - learn: [sera_venn.lent_code knows_details, kael_davan.seen_in_b7 knows_details]
  - id: torek_reads_the_folder
    who: torek_lintar
    when: [carries folder or carries papers, not line v_objects]
    do:
      - learn hael.forged_papers knows_details
  - id: torek_adds_it_up
    who: torek_lintar
    when: [kael_davan.signed_gap active, kael_davan.exit_attempt or cargo.fare_in_kind or carries label or carries tickets]
    do:
      - learn kael_davan.took_crate
  - id: torek_has_box_one
    character: detective
    who: torek_lintar
    when:
      - kael_davan.took_crate or smuggler.lost_crate or cargo.clerical_error or kael_davan.will_testify or voss.exposed
    do:
      - learn event.first_answer

  - id: torek_has_the_ditto_checked
    character: detective
    who: torek_lintar
    when:
      - cargo.clerical_error active
      - detective.asked_about_kael_davan or kael_davan.seen_in_b7 or kael_davan.two_berths or cargo.cart_in_b7 from detective
      - not talking detective
      - before orders - 15
    do:
      - message t_read_the_daybook to pell
      - message t_checking_ditto to detective
  - id: pell_reads_the_daybook
    who: pell
    when: [line t_read_the_daybook, not pell.squared]
    until: pell.squared
    priority: 2
    do:
      - use daybook
      - report torek_lintar
  - id: torek_has_the_runner_checked
    who: torek_lintar
    when: [smuggler.lost_crate active, not smuggler.had_label, not talking detective, before orders - 15]
    do:
      - message t_open_her_crate to pell
      - message t_checking_runner to detective
  - id: pell_opens_the_crate
    who: pell
    when: [line t_open_her_crate, not pell.squared]
    until: pell.squared
    priority: 2
    do:
      - use crate
      - report torek_lintar
  - id: torek_hears_of_the_label
    character: detective
    who: torek_lintar
    when: smuggler.had_label
    do:
      - message t_label_found to detective
  - id: pell_hides_her_kettle
    who: pell
    when: event.kettle_inspection
    priority: 4
    do:
      - go 19,41 hurry
      - wait 600 doing "hiding a kettle" w
  - id: torek_has_the_log_checked
    character: detective
    who: torek_lintar
    when:
      - event.log_pulled or sera_venn.code_stolen active
      - detective.asked_about_sera_venn or kael_davan.seen_in_b7 or kael_davan.commission_friend or kael_davan.has_code
      - not sera_venn.lent_code
      - not line t_hand_in_keys
      - not talking detective
      - before orders - 15
    do:
      - message t_read_the_log to dace
      - message t_checking_log to detective
  - id: dace_is_let_loose
    character: detective
    who: dace
    when: [line t_read_the_log, not line t_hand_in_keys]
    priority: 1
    do:
      - go door_log hurry
      - use door_log
  - id: torek_hears_of_the_spool
    character: detective
    who: torek_lintar
    when: [line d_spool_gone, not carries spool]
    do:
      - message t_spool_gone to detective
  - id: torek_tries_the_sweeper
    character: detective
    who: torek_lintar
    when: [line d_spool_gone ago 80, not carries spool]
    priority: 3
    do:
      - ask nim about spool
  - id: dace_misses_the_spool
    who: dace
    when: misses spool
    do:
      - message d_spool_gone to torek_lintar

  - id: torek_sees_through_it
    character: detective
    who: torek_lintar
    when:
      any:
        - not: [not cargo.clerical_error, cargo.clerical_error active]
        - not: [not smuggler.lost_crate, smuggler.lost_crate active]
        - not: [not dace.lent_code, dace.lent_code active]
        - blames detective for spool
        - blames detective for page
    do:
      - learn detective.found_lying
  - id: torek_comes_back
    character: detective
    who: torek_lintar
    when: [judges caught_covering or judges false_report, not talking detective, before orders - 5]
    until: after orders
    priority: 2
    do:
      - wait 30 doing "looking for a form"
      - seek detective for 450 hurry
      - converse detective with t_comes_back

  - id: torek_is_given_the_label
    who: torek_lintar
    when: [carries label, not kael_davan.signed_gap]
    do:
      - message t_only_a_label to smuggler
      - message t_only_a_label to detective
  - id: torek_wants_the_owner
    who: torek_lintar
    when: [carries packet, not contraband.ring_member.voss, not voss.holds_papers, not carries folder, not voss.exposed,
           not playing detective or after collection - 5]
    do:
      - message t_whose_packet to smuggler
      - message t_whose_packet to detective
  - id: torek_makes_his_case
    who: torek_lintar
    when:
      - carries folder or carries packet
      - carries packet or not line v_objects
      - carries folder or contraband.ring_member.voss active or voss.holds_papers active
      - before orders - 5
      - not voss.exposed
    priority: 1
    do:
      - learn voss.exposed
      - message t_has_a_case to smuggler
      - message t_has_a_case to detective
  - id: torek_adds_it_up
    who: torek_lintar
    when: [two_of_his_papers, before orders - 5, not voss.exposed]
    do:
      - learn voss.exposed
      - message t_adds_it_up to player
      - message t_has_a_case to player
  - id: torek_sends_for_voss
    who: torek_lintar
    when: line t_sworn
    do:
      - message t_arrests to voss
      - message t_fetch_voss to dunn
  - id: torek_announces_it
    character: detective
    who: torek_lintar
    when: [line t_arrests, after orders]
    do:
      - message t_circular_broker to detective
      - message t_circular_broker to sera_venn
  - id: dunn_goes_for_voss
    who: dunn
    when: line t_fetch_voss
    priority: 2
    do:
      - say dunn_fetches_voss to voss
      - wait 300 doing "sitting on the evidence"
  - id: voss_waits_to_be_fetched
    who: voss
    when: line t_arrests
    priority: 9
    do:
      - go 51,11
      - wait 400 doing "capping his pen" s
