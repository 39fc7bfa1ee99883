# Taking the heat off Kael: somebody else can be the informer, and he can be warned to buy the witness.
facts:
  nim.informer:
    category: secret
    about: [nim]
    text: "{nim.short} is informing for the Commission"
    first_person: I am informing for the Commission
    second_person: you are informing for the Commission
    invented_by: [smuggler]
    invent_when: cargo.ring_short
    truth: The Commission could not have afforded her.
  lera_sessik.informer:
    category: secret
    about: [lera_sessik]
    text: "{lera_sessik.short} is informing for the Commission"
    first_person: I am informing for the Commission
    second_person: you are informing for the Commission
    invented_by: [smuggler]
    invent_when: cargo.ring_short
    truth: She told everybody everything, and the Commission never came in.

dialogue:
  # Somebody else can be the informer
  - {id: v_told_nim, character: smuggler, speaker: voss, told: nim.informer,
     text: "Selling the same goods twice. I shall buy nothing more from her, and {gault} will explain why."}
  - {id: v_see_to_nim, character: smuggler, speaker: voss, knowledge_grant: location.mapped_corridor_b7,
     text: "The sweeper has another customer. Break the broom."}
  - {id: g_breaks_the_broom, character: smuggler, speaker: gault, text: "Boss says you talk. That was your broom. Next time, not the broom."}
  - {id: nim_ruined, character: smuggler, speaker: nim,
     text: "He's broke my broom. Somebody's said I talk to the Commission. I'll sell nothing to nobody now, and I hope you're pleased."}
  - {id: v_told_lera, character: smuggler, speaker: voss, told: lera_sessik.informer,
     text: "It would explain the milk. {gault} will not be drinking there again."}
  - {id: v_no_more_milk, character: smuggler, speaker: voss, text: "You are not to go into the bar again."}
  - {id: g_ends_it, character: smuggler, speaker: gault, text: "Can't come in no more. Boss says you talk."}
  - {id: l_heartbroken, character: smuggler, speaker: lera_sessik,
     text: "{gault}'s been stopped coming, love. Somebody's said that I inform. Me! Who am I to tell things to now?"}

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
  - {id: k_bought_her, speaker: kael_davan, text: "Sweeper's had my money, whoever else's she's had. That was our breakfast money for the Verge, so enjoy it."}

beats:
  - {id: voss_drops_the_sweeper, character: smuggler, who: voss, when: nim.informer, do: [message v_see_to_nim to gault]}
  - {id: gault_sees_to_nim, character: smuggler, who: gault, when: line v_see_to_nim, until: after orders, priority: 3,
     do: [say g_breaks_the_broom to nim hurry]}
  - {id: nim_is_silenced, character: smuggler, who: nim, when: line g_breaks_the_broom,
     do: [learn nim.paid, contentment -60, message nim_ruined to smuggler, trust smuggler none]}
  - {id: voss_stops_the_milk, character: smuggler, who: voss, when: lera_sessik.informer, do: [message v_no_more_milk to gault]}
  - {id: gault_gives_up_milk, character: smuggler, who: gault, when: line v_no_more_milk, until: after orders, priority: 2,
     do: [say g_ends_it to lera_sessik hurry]}
  - {id: gault_keeps_away, character: smuggler, who: gault, when: [done gault_gives_up_milk, in bar], repeat: 10,
     do: ["go 54,12", wait 200 doing "not drinking milk" w]}
  - {id: lera_is_left, character: smuggler, who: lera_sessik, when: line g_ends_it,
     do: [message l_heartbroken to smuggler, contentment -60]}

  - {id: kael_buys_the_sweeper, who: kael_davan,
     when: [line k_told_short or line k_warned_of_voss or line k_told_sweeper or line k_told_polite or line k_told_informer,
            after meeting + 10, not in corridor_b7, not talking smuggler],
     until: after orders - 25, priority: 1, do: [learn location.mapped_corridor_b7, "go 33,40 hurry", say k_buys_nim to nim hurry]}
  - {id: nim_is_bought_by_kael, who: nim, when: line k_buys_nim, do: [learn nim.paid]}
  - {id: kael_has_bought_her, who: kael_davan, when: line k_buys_nim ago 10,
     do: [message k_bought_her to smuggler, message k_bought_her to detective]}
  - {id: kael_has_tidied, who: kael_davan, when: [line k_told_drop, line k_moves_the_label ago 120],
     do: [message k_has_tidied to smuggler, message k_has_tidied to detective]}
