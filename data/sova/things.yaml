# What can change hands, where it is kept, and what people make of finding it.
items:
  gloves:
    name: the good gloves
    held_by: kael_davan
    owner: smuggler
    moved:
      - {who: smuggler, when: line k_gloves or playing detective}
      - {who: smuggler, when: line k_gloves_back, held_by: kael_davan}
  packet:
    name: the grey packet
    in: crate
    moved:
      - {who: smuggler, when: smuggler.has_packet}
      - {who: smuggler, when: line drop_made or done jun_finds_them, in: dead_drop}
  page: {name: Tuesday's page, in: daybook, owner: yeva, suspects: [sera_venn]}
  spool: {name: the log's spool, in: door_log, owner: dace, suspects: [sera_venn]}
  folder: {name: the orderly's folder, in: cabinet, owner: voss, suspects: [kael_davan, gault]}
  label: {name: crate 31's label, in: bag}
  tickets:
    name: two tickets
    in: bag
    owner: hael
    suspects: [faal]
    moved: &fetched [{who: hael, when: after orders - 20}]
  papers: {name: a set of residency papers, in: bag, owner: hael, suspects: [faal], moved: *fetched}

objects:
  bag:
    name: a packed bag
    at: [75, 40]
    keeper: hael
    glyph: "&"
    doing: going through a bag
    text: Two people's socks, rolled together. Three darts. It is not very full.
    readings:
      - id: bag_tickets
        holding: tickets
        text: Berths 9 and 10 on the Marigold, one way, booked by {kael_davan.name}.
        knowledge_grant: kael_davan.two_berths knows_details
      - id: bag_papers
        holding: papers
        text: The papers are {hael.name}'s. By the date of birth she is ninety, and the photograph is held on with gum.
        knowledge_grant: [introduces hael, hael.forged_papers knows_details]
      - {id: bag_page, holding: page, text: Tuesday's page is in with the socks.}
      - {id: bag_spool, holding: spool, text: The spool is in with the socks.}
      - {id: bag_packet, holding: packet, text: The grey packet is in with the socks.}
      - {id: bag_folder, holding: folder, text: The orderly's folder is in with the socks.}
      - {id: bag_dossier, holding: dossier, text: The buff folder is in with the socks.}
      - {id: bag_lien, holding: lien, text: The lien is in with the socks.}
      - id: bag_label
        holding: label
        when: not line h_fetching
        text: The label has been steamed off a crate, and kept, by a man who cannot throw away a docket.
        knowledge_grant: kael_davan.took_crate knows_of

  cabinet:
    name: the filing cabinet
    at: [52, 10]
    keeper: voss
    glyph: "?"
    doing: going through the cabinet
    text: Everybody, in alphabetical order, as far as Q. The rest are in the stiff drawer.
    readings:
      - id: cabinet_folder
        holding: folder
        text: >-
          Under {hael.last}: a bill of sale for one dead woman's name, and a letter to the Commission, stamped and not
          yet sent. It is his only copy. On the back he has worked out the ring's accounts.
        knowledge_grant: [voss.holds_papers knows_details, contraband.ring_member.voss knows_details]
      - id: cabinet_notes
        holding: notes
        text: At the back, in a rubber band, is everybody's note of hand. Half the station would do a lot to see theirs torn up.
      - {id: cabinet_page, holding: page, when: &turning_out line t_has_seen_the_case said, text: Tuesday's page is under P.}
      - {id: cabinet_label, holding: label, when: *turning_out, text: The label is under L.}
      - {id: cabinet_spool, holding: spool, when: *turning_out, text: The spool is at the back.}
      - id: cabinet_packet
        holding: packet
        text: The grey packet is under P.

  gault_locker:
    name: "{gault.short}'s locker"
    at: [28, 27]
    keeper: gault
    glyph: "?"
    doing: going through a locker
    text: "{gault.NAME}. A tin of milk, a hat brush, and a list of fingers."
    knowledge_grant: gault.breaks_fingers knows_details
    readings:
      - id: locker_label
        holding: label
        when: gault.took_crate
        text: Under the brush is the label of crate 31.
        knowledge_grant: gault.had_label knows_details
      - id: locker_packet
        holding: packet
        when: gault.took_crate
        text: Under the brush is the grey packet.
        knowledge_grant: gault.had_label knows_details
      - id: locker_folder
        holding: folder
        when: gault.took_crate
        text: Under the brush is the orderly's folder.
        knowledge_grant: gault.had_label knows_details
      - id: locker_lien
        holding: lien
        when: gault.took_crate
        text: Under the brush is the lien.
        knowledge_grant: gault.had_label knows_details
      - id: locker_dossier
        holding: dossier
        when: gault.took_crate
        text: Under the brush is the buff folder.
        knowledge_grant: gault.had_label knows_details
      - id: locker_page
        holding: page
        when: gault.took_crate
        text: Under the brush is Tuesday's page.
        knowledge_grant: gault.had_label knows_details
      - id: locker_book
        holding: book
        when: gault.took_crate
        text: Under the brush is the black book.
        knowledge_grant: gault.had_label knows_details
      - id: locker_notes
        holding: notes
        when: gault.took_crate
        text: Under the brush is the bundle of debts.
        knowledge_grant: gault.had_label knows_details
      - id: locker_spool
        holding: spool
        when: gault.took_crate
        text: Under the brush is the spool.
        knowledge_grant: gault.had_label knows_details

facts:
  location.lamp_room_code:
    category: secret
    text: code 4471 also opens the lamp room, behind the clinic
    reveals: [service_passage, back_passage, lamp_room]
  gault.breaks_fingers:
    category: behavior
    about: [gault]
    text: "{gault.short} collects debts a finger at a time"
    first_person: I collect debts a finger at a time
    marks: hostile
    marks_for: [smuggler, detective]
  voss.goes_out:
    category: behavior
    about: [voss]
    text: "{voss.short} leaves his office at {barge.spoken}, to count the ore"
    first_person: I count the ore at {barge.spoken}

dialogue:
  - id: v_after_you
    speaker: voss
    text: I generally count the ore about now. But I never leave anybody alone with the furniture.
  - id: h_fetching
    speaker: hael
    text: Tickets. Papers. Socks. Don't cry on the papers.
  - id: h_in_the_lamp_room
    speaker: hael
    text: That's my bag, there. It's all there is of me. If you've had anything out of it, I'd like it back.
  - id: h_no_tickets
    speaker: hael
    text: Somebody's been in the bag. We can't board. I'm going to ask everyone, I don't care who looks at me.
  - id: h_found_them
    speaker: hael
    text: I have them back. Don't ask. Be at the gate.

monologue:
  - id: j_lamp_code
    character: smuggler
    trigger: learn
    fact: location.lamp_room_code
    text: A locked room that nobody uses, and he's got the code. I know what I'd use it for.
  - id: r_lamp_code
    character: detective
    trigger: learn
    fact: location.lamp_room_code
    text: The same code, and another door. People who borrow one thing generally borrow two.
  - id: j_label
    character: smuggler
    trigger: time
    at: shift
    prerequisite: carries label
    text: Whoever's found with this took the crate. And everybody on Sova keeps a box of some kind, even {gault}.
  - id: r_label
    character: detective
    trigger: time
    at: shift
    prerequisite: carries label
    text: Evidence against whoever owns the box that it is found in. I wish that I had not put it like that.
  - id: j_folder
    character: smuggler
    trigger: time
    at: shift
    prerequisite: carries folder
    text: His only copy. He'll miss it, and he'll know who. It had better not be in my jacket when he comes.
  - id: r_folder
    character: detective
    trigger: time
    at: shift
    prerequisite: carries folder
    text: One side of this would finish the broker, and the other the orderly. {torek_lintar} reads both sides.
  - id: r_packet
    character: detective
    trigger: time
    at: shift
    prerequisite: carries packet
    text: Contraband, in my own hand. With this and the name of its owner, {torek_lintar} would not need a clerk.
  - id: r_spool
    character: detective
    trigger: time
    at: shift
    prerequisite: carries spool
    text: Now the door remembers nothing. {dace} will miss this, and there will be an inquiry. I hope it isn't mine.
  - id: j_spool
    character: smuggler
    trigger: time
    at: shift
    prerequisite: carries spool
    text: Now the door's got nothing to say to anybody. I wish people came with a spool.
  - id: j_tickets
    character: smuggler
    trigger: time
    at: shift
    prerequisite: carries tickets or carries papers
    text: He can't go without these. That's all. I'm only noticing.
  - id: r_tickets
    character: detective
    trigger: time
    at: shift
    prerequisite: carries tickets or carries papers
    text: Nobody boards without these. I have detained two people, and not filled in a form.

beats:
  # They are hers from the first tick of the other game, and follow her if she walks off in this one.
  - id: kael_parts_with_the_gloves
    who: kael_davan
    when: [carries gloves, playing detective or line k_gloves ago 10, before shift + 15]
    until: after shift + 18 or not carries gloves
    do:
      - give gloves to smuggler
  - id: jun_hands_them_back
    character: smuggler
    who: smuggler
    when: line k_gloves_back
    do:
      - hand gloves to kael_davan
  - id: jun_has_the_packet
    character: smuggler
    who: smuggler
    when: carries packet
    do:
      - learn smuggler.has_packet
  - id: jun_runs_her_errand
    character: detective
    who: smuggler
    when: [after meeting + 4, in dock]
    until: after meeting + 9
    do:
      - use crate
      - take packet
  - id: jun_makes_the_drop
    character: detective
    who: smuggler
    when: [carries packet, in corridor_b7]
    priority: 1
    do:
      - put packet in dead_drop
  - id: hael_has_the_code
    who: hael
    do:
      - learn location.lamp_room_code knows_details
  - id: hael_fetches_the_bag
    who: hael
    when: [after orders - 35, not carries tickets or not carries papers]
    do:
      - go bag hurry
      - say h_fetching
      - use bag
  - id: hael_takes_the_tickets
    who: hael
    when: used bag
    priority: 2
    do:
      - take tickets
  - id: hael_takes_her_papers
    who: hael
    when: used bag
    priority: 2
    do:
      - take papers
  - id: hael_finds_jun_there
    character: smuggler
    who: hael
    when: [sees smuggler in lamp_room, not line h_is_in_the_lamp_room, not line h_is_in_the_garden, not carries folder]
    priority: 3
    do:
      - converse smuggler with h_in_the_lamp_room
  - id: hael_finds_roake_there
    character: detective
    who: hael
    when: [sees detective in lamp_room, not line h_is_in_the_lamp_room, not line h_is_in_the_garden, not carries folder]
    priority: 3
    do:
      - converse detective with h_in_the_lamp_room
  - id: hael_cannot_board
    who: hael
    when: misses tickets or misses papers
    do:
      - message h_no_tickets to kael_davan
      - message h_no_tickets to sera_venn
  - id: hael_can_board_again
    who: hael
    when: [line h_no_tickets, carries tickets, carries papers]
    do:
      - message h_found_them to kael_davan
      - message h_found_them to sera_venn
  - id: yeva_rules_off
    who: yeva
    when: after sailing - 70
    do:
      - use daybook
  - id: voss_finds_the_locker_clean
    who: voss
    when: [gault.took_crate, used gault_locker, not gault.had_label]
    do:
      - wait 2
      - learn gault.locker_clean knows_details
    until: gault.had_label
    priority: 3
  - id: voss_tidies_up
    who: voss
    when: [after barge - 6, before barge - 2, in brokerage]
    until: after barge
    do:
      - use cabinet
  - id: voss_counts_the_ore
    who: voss
    when: [after barge, not sees smuggler in brokerage, not sees detective in brokerage]
    until: after barge + 22
    do:
      - go 25,4
      - wait 200 doing "counting ore" n
  - id: voss_will_not_leave_them_there
    who: voss
    when: [after barge, before barge + 15, in brokerage, sees smuggler in brokerage or sees detective in brokerage,
           not talking smuggler]
    do:
      - say v_after_you
  - id: voss_goes_through_his_files
    who: voss
    when: [after orders - 20, in brokerage, playing detective or event.first_answer or event.last_answer or line v_comes]
    do:
      - use cabinet
