# What `reach soak` and `reach report` count, in the order in which it should happen. Nothing here changes play.
milestones:
  - id: favour
    character: smuggler
    title: "{kael_davan.short} covered for her"
    routes:
      in front of her: line k_covers or line k_lesson
      by message: smuggler.cleared
  - id: introduction
    character: detective
    title: Was introduced to {kael_davan.short}
    routes:
      on the dock: line s_introduces
      by his picture: line s_picture
      some other way: recognises kael_davan
  - id: claim
    title: Heard the claim about the dock
    routes:
      to their face: line k_claim or line s_claim
      asked for it: line k_claim_asked or line s_claim_asked
      by message: line k_claim_sent or line s_claim_sent
  - id: errand
    character: smuggler
    title: Was sent to B-7
    routes:
      by {voss.short} in person: [location.knows_dead_drop, not line v_errand_sent]
      by message: line v_errand_sent
  - id: cart
    character: detective
    title: Traced the cart to B-7
    routes:
      by message: line y_cart_sent
      some other way: cargo.cart_in_b7
  - id: meeting
    title: Saw the B-7 meeting live
    routes:
      from inside:
        - in corridor_b7
        - not in service_passage
        - not in back_passage
        - sees kael_davan in corridor_b7
        - sees hael in corridor_b7
      from a doorway: [sees kael_davan in corridor_b7, sees hael in corridor_b7]
  - id: amber
    title: Caught {kael_davan.short} out
    reveal: true
    routes:
      saw him: [contradicted kael_davan, sees kael_davan in corridor_b7]
      door log: [contradicted kael_davan, line log_kael]
      the sweeper: [contradicted kael_davan, line nim_saw]
      some other way: contradicted kael_davan
  - id: eavesdrop
    title: Overheard the meeting
    routes:
      listening: line b7_code or line b7_jun or line b7_six or line b7_sera or line b7_crate
  - id: words_return
    character: smuggler
    title: Heard her own words from {voss.short}
    routes:
      the seal: line v_quotes
  - id: questions_return
    character: detective
    title: "{sera_venn.short} had heard what he was asking"
    routes:
      the signature: line s_heard_asking
  - id: confronted_kael
    character: smuggler
    title: Confronted {kael_davan.short}
    routes:
      in B-7: line k_not_here
      afterwards: line k_valve
  - id: confronted_sera
    character: detective
    title: Confronted {sera_venn.short}
    routes:
      where he found her: line s_not_here
      at the overlook: line s_confesses
  - id: leaving
    title: Learned that {kael_davan.short} is leaving
    routes:
      from {kael_davan.short}: kael_davan.exit_attempt from kael_davan
      from {sera_venn.short}: kael_davan.exit_attempt from sera_venn
      worked it out: kael_davan.exit_attempt
  - id: answered
    title: Answered the last question
    routes:
      with what they believed: line say_he_took_it or line say_no_idea or line ours_sera or line ours_unknown
      by giving him up: line say_leaving or line say_informer
      with a lie: line say_i_lost_it or line say_seized or line ours_denied or line v_knows_better
      with a blank: line ours_blank
  - id: gate
    title: Had a last word at the gate
    routes:
      with {kael_davan.short}: line k_gate_clear or line k_gate_fetched or line k_gate_half or line k_gate_neither
      with {hael.short}: line h_gate
      with {sera_venn.short}: line s_gate or line s_gate_hurt
