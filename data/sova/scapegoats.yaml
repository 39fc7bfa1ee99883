# Taking the heat off Kael: somebody else can be the informer, and he can be warned to buy the witness.
facts:
  nim.informer: &informer
    category: secret
    about: [nim]
    text: "{nim.short} is informing for the Commission"
    first_person: I am informing for the Commission
    second_person: you are informing for the Commission
    invented_by: [smuggler, detective]
    invent_when: cargo.ring_short or gault.breaks_fingers or line v_will_hear_you
    truth: The Commission could not have afforded her.
  lera_sessik.informer: {<<: *informer, about: [lera_sessik], text: "{lera_sessik.short} is informing for the Commission",
    truth: "She told everybody everything, and the Commission never came in."}
  wick.informer: {<<: *informer, about: [wick], text: "{wick.short} is informing for the Commission",
    truth: "The gate informed nobody of anything, as policy."}
  fenn.informer: {<<: *informer, about: [fenn], text: "{fenn.short} is informing for the Commission",
    truth: "He would have, if it had occurred to anybody to tip him."}
  cato.informer: {<<: *informer, about: [cato], text: "{cato.short} is informing for the Commission",
    truth: "He was asleep for most of the hours that the Commission keeps."}
  bram.informer: {<<: *informer, about: [bram], text: "{bram.short} is informing for the Commission",
    truth: "He told them to their faces, for nothing, like everybody else."}
  quill.informer: {<<: *informer, about: [quill], text: "{quill.short} is informing for the Commission",
    truth: "He had only ever written to them to complain."}

conditions:
  is_in_doubt: [line v_has_doubts within 250, not line v_casts_off]

dialogue:
  # Somebody else can be the informer
  - {id: v_told_nim, speaker: voss, told: nim.informer,
     text: "Selling the same goods twice. I shall buy nothing more from her, and {gault} will explain why."}
  - {id: v_see_to_nim, speaker: voss, knowledge_grant: location.mapped_corridor_b7,
     text: "The sweeper has another customer. Break the broom."}
  - {id: g_breaks_the_broom, speaker: gault, text: "Boss says you talk. That was your broom. Next time, not the broom."}
  - {id: nim_ruined, speaker: nim,
     text: "He's broke my broom. Somebody's said I talk to the Commission. I'll sell nothing to nobody now, and I hope you're pleased."}
  - {id: v_told_lera, speaker: voss, told: lera_sessik.informer,
     text: "It would explain the milk. {gault} will not be drinking there again."}
  - {id: v_no_more_milk, speaker: voss, text: "You are not to go into the bar again."}
  - {id: g_ends_it, speaker: gault, text: "Can't come in no more. Boss says you talk."}
  - {id: l_heartbroken, speaker: lera_sessik,
     text: "{gault}'s been stopped coming, love. Somebody's said that I inform. Me! Who am I to tell things to now?"}
  - {id: v_told_wick, speaker: voss, told: wick.informer, text: "The gate. Then I shall hear nothing more from it, and the mortgage goes up."}
  - {id: v_told_fenn, speaker: voss, told: fenn.informer, text: "The boy. Then he carries nothing more of mine, and I shall have the shoes back."}
  - {id: v_told_cato, speaker: voss, told: cato.informer, text: "The night loader. Then I do not care what he sees, and he may see it from somebody else's bunk."}
  - {id: v_told_bram, speaker: voss, told: bram.informer, text: "The loader. Then his word is worth nothing, and his slate is due tonight."}
  - {id: v_told_quill, speaker: voss, told: quill.informer, text: "The passenger. Then I shall believe nothing that he says, and cancel anything that I have ordered from him."}
  - {id: v_has_doubts, speaker: voss, text: "There is a story about you. Until I have got to the bottom of it, I shall buy nothing from you. Wait outside my door."}
  - {id: informer_is_in_doubt, speaker: &doubted [nim, lera_sessik, wick, fenn, cato, bram, quill],
     text: "Somebody has put it about that I inform. The broker won't take my word for anything, and I'm to wait outside his door for twenty-five minutes."}
  - {id: v_not_everybody, speaker: voss, text: "That is three informers in one afternoon. The Commission has not the budget. I have been lied to."}
  - {id: v_casts_off, speaker: voss, text: "I am told that you talk to the Commission. I shall not be needing you again."}
  - {id: wick_cast_off, speaker: wick, text: "We have been called an informer, and the brokerage is no longer taking our calls. We know by whom. Have a pleasant day."}
  - {id: fenn_cast_off, speaker: fenn, text: "{voss.short}'s sacked me! For informing! And he's had my shoes! I'm not carrying any letters in socks."}
  - {id: cato_cast_off, speaker: cato, text: "Been put out of my bunk, for informing. He's not buying off me now. Hope you sleep well. Somebody ought to."}
  - {id: bram_cast_off, speaker: bram, text: "Me, an informer! He won't hear a word from me, and he wants the whole slate tonight. I've not got it. I've got a hat."}
  - {id: quill_cast_off, speaker: quill, text: "I am informed that I inform. The broker will not take my word, nor the bar my signature. I have noted your face."}

  # Kael, warned
  - {id: k_told_sweeper, speaker: kael_davan, told: nim.sells_news, when: before nim_reports,
     text: "Does she? And I said good afternoon to her. I'd better go and outbid him."}
  - {id: k_told_polite, speaker: kael_davan, told: voss.in_a_temper, when: before nim_reports,
     text: "Polite. Oh, that's bad. I'd better make sure that the sweeper hasn't seen me."}
  - {id: k_told_drop, speaker: kael_davan, told: location.knows_dead_drop,
     text: "In B-7? Of all the corridors. Then he'll be down there, and I've left things lying about.", effects: learn kael_davan.pressed}
  - {id: k_has_tidied, speaker: kael_davan, text: "I've had the evidence moved, thanks to you. Don't ask what evidence."}
  - id: k_warned_of_voss
    character: smuggler
    speaker: kael_davan
    once: true
    prerequisite: voss.wants_answer
    unless: event.last_answer or line k_told_short
    when: [not in gate, not in corridor_b7]
    ask: "{voss} is asking where you've been."
    text: Is he. Then there's one witness, and she's for sale. Leave her to me, I've the darts money.
  - {id: k_buys_nim, speaker: kael_davan, text: "Forty, {nim}, and you've never seen me anywhere."}
  - {id: k_bought_her, speaker: kael_davan, text: "Sweeper's had my money, whoever else's she's had. That was our breakfast money, so enjoy it."}

leads:
  - {id: lead_who_really, character: smuggler, when: [line v_found_label or line v_has_his_answers, before parting], until: kael_davan.seen_in_b7, go: door_log,
     text: "That buys an hour or two. Who really has the crate? B-7 keeps a log."}

beats:
  - {id: voss_drops_the_sweeper, who: voss, when: nim.informer, do: [message v_see_to_nim to gault]}
  - {id: gault_sees_to_nim, who: gault, when: line v_see_to_nim, until: after orders, priority: 3,
     do: [say g_breaks_the_broom to nim hurry]}
  - {id: nim_is_silenced, who: nim, when: line g_breaks_the_broom,
     do: [learn nim.paid, contentment -60, message nim_ruined to player, trust player none]}
  - {id: voss_stops_the_milk, who: voss, when: lera_sessik.informer, do: [message v_no_more_milk to gault]}
  - {id: gault_gives_up_milk, who: gault, when: line v_no_more_milk, until: after orders, priority: 2,
     do: [say g_ends_it to lera_sessik hurry]}
  - {id: gault_keeps_away, who: gault, when: [done gault_gives_up_milk, in bar], repeat: 10,
     do: ["go 54,12", wait 200 doing "not drinking milk" w]}
  - {id: lera_is_left, who: lera_sessik, when: line g_ends_it,
     do: [message l_heartbroken to player, contentment -60]}
  - {id: voss_casts_off_wick, who: voss, when: wick.informer, do: [message v_casts_off to wick]}
  - {id: voss_casts_off_fenn, who: voss, when: fenn.informer, do: [message v_casts_off to fenn]}
  - {id: voss_casts_off_cato, who: voss, when: cato.informer, do: [message v_casts_off to cato]}
  - {id: voss_casts_off_bram, who: voss, when: bram.informer, do: [message v_casts_off to bram]}
  - {id: voss_casts_off_quill, who: voss, when: quill.informer, do: [message v_casts_off to quill]}
  - {id: voss_cancels_an_informer, who: voss, when: [quill.informer, line v_envelope ago 40], do: [message v_cancels_the_knife to quill]}
  - {id: scapegoat_is_wronged, who: [wick, fenn, cato, bram, quill], when: &cast_off line v_casts_off ago 15, do: [trust player none, contentment -40]}
  - {id: wick_complains, who: wick, when: *cast_off, do: [message wick_cast_off to player]}
  - {id: fenn_complains, who: fenn, when: *cast_off, do: [message fenn_cast_off to player]}
  - {id: cato_complains, who: cato, when: *cast_off, do: [message cato_cast_off to player]}
  - {id: bram_complains, who: bram, when: *cast_off, do: [message bram_cast_off to player]}
  - {id: quill_complains, who: quill, when: *cast_off, do: [message quill_cast_off to player]}
  - {id: voss_doubts_nim, who: voss, when: [nim.informer hearsay or places nim in commission_post from player, before reprisal], do: [message v_has_doubts to nim]}
  - {id: voss_doubts_lera_sessik, who: voss, when: [lera_sessik.informer hearsay or places lera_sessik in commission_post from player, before reprisal], do: [message v_has_doubts to lera_sessik]}
  - {id: voss_doubts_wick, who: voss, when: [wick.informer hearsay or places wick in commission_post from player, before reprisal], do: [message v_has_doubts to wick]}
  - {id: voss_doubts_fenn, who: voss, when: [fenn.informer hearsay or places fenn in commission_post from player, before reprisal], do: [message v_has_doubts to fenn]}
  - {id: voss_doubts_cato, who: voss, when: [cato.informer hearsay or places cato in commission_post from player, before reprisal], do: [message v_has_doubts to cato]}
  - {id: voss_doubts_bram, who: voss, when: [bram.informer hearsay or places bram in commission_post from player, before reprisal], do: [message v_has_doubts to bram]}
  - {id: voss_doubts_quill, who: voss, when: [quill.informer hearsay or places quill in commission_post from player, before reprisal], do: [message v_has_doubts to quill]}
  - {id: informer_waits_outside, who: *doubted, when: line v_has_doubts ago 10, until: not is_in_doubt, priority: 5,
     do: [message informer_is_in_doubt to player, "go 54,19 hurry", wait 250 doing "waiting to be believed" n]}
  - {id: voss_counts_his_informers, who: voss, do: [message v_not_everybody to player],
     when: {count: 3, of: [nim.informer, lera_sessik.informer, wick.informer, fenn.informer, cato.informer, bram.informer, quill.informer]}}

  - {id: kael_buys_the_sweeper, who: kael_davan,
     when: [line k_told_short or line k_warned_of_voss or line k_told_sweeper or line k_told_polite or line k_told_informer,
            after meeting + 10, not in corridor_b7, not talking smuggler],
     until: after orders - 25, priority: 1, do: [learn location.mapped_corridor_b7, "go 33,40 hurry", say k_buys_nim to nim hurry]}
  - {id: nim_is_bought_by_kael, who: nim, when: line k_buys_nim, do: [learn nim.paid]}
  - {id: kael_has_bought_her, who: kael_davan, when: line k_buys_nim ago 10,
     do: [message k_bought_her to smuggler, message k_bought_her to detective]}
  - {id: kael_has_tidied, who: kael_davan, when: [line k_told_drop, line k_moves_the_label ago 120],
     do: [message k_has_tidied to smuggler, message k_has_tidied to detective]}
