objects:
  crate:
    name: "{smuggler.last}'s crate"
    at: [15, 11]
    keeper: smuggler
    glyph: "&"
    doing: rummaging in a crate
    text: "BEARINGS, ASSORTED. Consignee: {smuggler.initial}. {smuggler.last}."
    readings:
      - id: crate_seal
        character: smuggler
        when: [not location.knows_dead_drop, not smuggler.cleared]
        text: You thumb a seal off the roll and press it over the hasp. It is clumsy work, in gloves.
      - id: crate_packet
        character: smuggler
        when: [location.knows_dead_drop, not smuggler.has_packet]
        takes: packet
        text: Under the top tray of bearings is a flat grey packet. It goes inside your jacket.
      - id: crate_looked_over
        character: detective
        text: It has two seals, one on top of the other. It rattles like bearings, but only near the top.
        knowledge_grant: smuggler.careless suspects
      - id: crate_label
        holding: label
        when: line t_open_her_crate
        text: On top of the bearings is the label of crate 31.
        knowledge_grant: smuggler.had_label knows_details
      - id: crate_clean
        lacking: label
        when: line t_open_her_crate
        text: There is nothing here to do with crate 31.
        knowledge_grant: smuggler.crate_clean knows_details

  intake_desk:
    name: the intake desk
    at: [21, 10]
    keeper: kael_davan
    glyph: "?"
    doing: going through the desk
    text: A stylus on a string, a mug, and every docket filed. Nobody files every docket.
    readings:
      - id: desk_notes
        character: smuggler
        text: >-
          In the drawer, six pages in {kael_davan.short}'s writing, headed HOW TO DO THIS JOB. Page four is about
          being patient with you.
        knowledge_grant: kael_davan.cleared_locker knows_of
      - {id: desk_page, when: done kael_returns, takes: page, text: Tuesday's page is on top.}
      - {id: desk_label, when: done kael_returns, takes: label, text: The label is on top.}
      - id: desk_notes_stranger
        character: detective
        text: In the drawer, six pages headed HOW TO DO THIS JOB. They are dated today.
        knowledge_grant: kael_davan.cleared_locker knows_of

  intake_bell:
    name: the intake bell
    at: [22, 10]
    glyph: "!"
    doing: ringing the bell
    text: RING ONCE FOR SERVICE. It sounds in the clerk's insert, wherever he is.
    readings:
      - id: bell_in_earnest
        when: kael_davan.seen_in_b7
        text: You keep your thumb on it.
        knowledge_grant: kael_davan.rung_for
      - {id: bell_lightly, when: [after slip, not kael_davan.seen_in_b7], text: You ring once.}

  manifest:
    name: the manifest terminal
    at: [39, 13]
    keeper: yeva
    glyph: "?"
    doing: reading the manifest
    text: "Tuesday, inbound: forty crates. Tuesday, bonded store: thirty-nine. Crate 31 is flagged COMMISSION QUERY."
    knowledge_grant: cargo.manifest_gap knows_details
    readings:
      - id: manifest_blank
        character: detective
        text: The column for signatures says SEE ATTACHED. Nothing is attached.

  daybook:
    name: the pencil daybook
    at: [34, 13]
    keeper: yeva
    glyph: "?"
    doing: reading the daybook
    text: Every crate for eleven years, in pencil, on loose leaves.
    readings:
      - id: daybook_tuesday
        holding: page
        text: >-
          Tuesday: "31. Forty kilos, says bolts, isn't. Signed {kael_davan.initial}. {kael_davan.last}, intake."
        knowledge_grant: kael_davan.signed_gap knows_details
      - id: daybook_no_tuesday
        lacking: page
        text: It goes straight from Monday to Wednesday.

  dead_drop:
    name: the loose panel
    at: [38, 43]
    glyph: "?"
    doing: feeling behind a panel
    text: Behind the panel is a dry space about the size of a loaf. A bell wire runs out of the back.
    readings:
      - id: drop_made
        character: smuggler
        puts: packet
        text: The packet fits. That is the errand done, for what it is worth.
      - {id: drop_collected, when: line v_collect, takes: packet, text: There is the packet.}
      - {id: drop_page, when: &emptying line v_collect or line g_has_post said, takes: page, text: There is a page of pencil.}
      - {id: drop_label, when: *emptying, takes: label, text: There is a label.}
      - {id: drop_spool, when: *emptying, takes: spool, text: There is a spool.}
      - {id: drop_book, when: *emptying, takes: book, text: There is a black book.}
      - {id: drop_notes, when: *emptying, takes: notes, text: There is a bundle.}
      - {id: drop_folder, when: *emptying, takes: folder, text: There is a folder.}
      - id: drop_found
        character: detective
        text: No dust, and the screws have been oiled. Somebody uses this, and somebody else collects.
        knowledge_grant: contraband.ring_exists knows_of

  door_log:
    name: the B-7 door log
    at: [36, 39]
    glyph: "?"
    doing: pulling the door log
    logs: corridor_b7
    text: "CORRIDOR B-7. CONDEMNED. A small screen lists badges."
    knowledge_grant: location.knows_restricted_area knows_details
    readings:
      - id: log_kael
        logged: kael_davan
        holding: spool
        text: "{time}, {kael_davan.LAST} {kael_davan.initial}., intake."
        knowledge_grant: kael_davan.seen_in_b7 knows_details
      - id: log_code
        when: [after slip, not playing smuggler]
        holding: spool
        text: >-
          Alarm silenced Tuesday, and again today, by code 4471. That is {sera_venn.LAST} {sera_venn.initial}.,
          Commission locks. Not reported lost. Also used at the lamp room.
        knowledge_grant: [sera_venn.lent_code knows_details, location.lamp_room_code knows_details]
      - id: log_code_unknown
        character: smuggler
        when: after slip
        holding: spool
        text: The alarm was silenced today with a Commission code, 4471. Also used at the lamp room.
        knowledge_grant: [kael_davan.commission_friend knows_of, location.lamp_room_code knows_details]
      - id: log_blank
        lacking: spool
        text: NO SPOOL. NO RECORD. CALL A TECHNICIAN.

  roster:
    name: the clinic roster
    at: [73, 28]
    keeper: faal
    glyph: "?"
    doing: reading the roster
    text: "Staff, with photographs. The one in blue is {hael.NAME}, orderly, born on Sova. Next week's column is blank."
    knowledge_grant:
      - introduces hael
      - {entity_ref: hael, attribute: role, value: clinic orderly}
      - {entity_ref: hael, attribute: birthplace, value: Sova}
      - hael.gave_notice suspects

  passenger_list:
    name: the passenger list
    at: [79, 4]
    glyph: "?"
    doing: reading the passenger list
    text: >-
      MARIGOLD, {sailing}. Eleven names. Berths 9 and 10, one way, booked by {kael_davan.initial}. {kael_davan.last}.
      Fare: "see Captain".
    knowledge_grant: kael_davan.two_berths knows_details

  registry:
    name: the residency registry
    at: [68, 12]
    keeper: dace
    glyph: "?"
    doing: searching the registry
    text: Four thousand residents, living and otherwise. It wants a name.
    readings:
      - id: registry_hael
        when: recognises hael
        text: "{hael.LAST}, {hael.first}. Born on Sova. Pays her air tax on time. Died nine years ago, aged eighty-one."
        knowledge_grant: hael.forged_papers knows_details

  notice_board:
    name: the notice board
    at: [29, 18]
    glyph: "?"
    doing: reading the notices
    text: "LOST, one sock. DARTS, Thursday: partner wanted, mine is unavailable from now on. CORRIDOR B-7 IS NOT A SHORT CUT."
    knowledge_grant: location.knows_restricted_area knows_of

noticing:
  - id: kael_in_b7
    when: [sees kael_davan in corridor_b7, recognises kael_davan]
    knowledge_grant: kael_davan.seen_in_b7 knows_details
  - id: kael_at_the_door
    who: [smuggler, detective]
    when: sees kael_davan doing "keying in a code"
    knowledge_grant: kael_davan.has_code knows_details
  - id: the_pair_in_b7
    when: [sees kael_davan in corridor_b7, sees hael in corridor_b7]
    knowledge_grant: kael_davan.observed_meeting_hael
  - id: pell_sees_the_packet
    who: pell
    when: [sees smuggler, believes smuggler took packet, playing smuggler, not pell.squared]
    knowledge_grant: smuggler.tampered knows_details

inference:
  - id: looks_like_informing
    who: smuggler
    when:
      - kael_davan.seen_in_b7
      - location.knows_dead_drop
      - kael_davan.commission_friend
      - not kael_davan.exit_attempt knows_details
    knowledge_grant: kael_davan.informer
  - id: voss_thinks_so_too
    who: smuggler
    when: [kael_davan.seen_in_b7, cargo.ring_short, voss.wants_answer, not kael_davan.exit_attempt]
    knowledge_grant: kael_davan.informer
  - id: looks_like_leaving
    who: [smuggler, detective]
    when: [kael_davan.two_berths, kael_davan.seen_in_b7]
    knowledge_grant: kael_davan.exit_attempt
  - id: signature_and_cart
    who: detective
    when: [kael_davan.signed_gap, cargo.cart_in_b7, kael_davan.seen_in_b7]
    knowledge_grant: kael_davan.took_crate
  - id: crate_for_berths
    who: [smuggler, detective]
    when: [cargo.fare_in_kind, kael_davan.two_berths]
    knowledge_grant: kael_davan.took_crate
  - id: she_knew
    who: detective
    when: [sera_venn.lent_code, kael_davan.seen_in_b7]
    knowledge_grant: sera_venn.covering
