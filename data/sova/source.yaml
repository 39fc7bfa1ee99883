# Voss has sacked Gault on the player's word, and comes without warning to ask where they had it from. He rings whomever they name,
# who backs them only if the story has really been that way, or they have been paid.
conditions:
  source_is_settled: line v_is_satisfied or line v_is_not_satisfied or line source_is_a_guess or line source_is_guarded

dialogue:
  - {id: v_asks_for_a_source, speaker: voss,
     text: "One small thing. In nineteen years I never thought of that locker, and you thought of it at once. Who told you? Give me your hand to hold, while I ring them."}
  - {id: source_is_lera, speaker: voss, choice: the_source, when: &asking [line v_asks_for_a_source, not line v_takes_it_for_a_guess], bluff: true,
     ask: "I had it from {lera_sessik.short}.", stakes: "He will ask whether she had heard it.", effects: message v_checks_a_source to lera_sessik, text: "The bar. I know the number. What cold fingers you have."}
  - {id: source_is_nim, speaker: voss, choice: the_source, when: *asking, bluff: true,
     ask: "{nim.short} sold it to me.", stakes: "He will ask whether she was paid.", effects: message v_checks_a_source to nim, text: "The sweeper. She is slow to answer. What cold fingers you have."}
  - {id: source_is_bram, speaker: voss, choice: the_source, when: *asking, bluff: true,
     ask: "It was all over the dock. Ask {bram.short}.", stakes: "He will ask whether he had heard it.", effects: message v_checks_a_source to bram, text: "The loader. What cold fingers you have."}
  - {id: source_is_a_guess, speaker: voss, choice: the_source, when: *asking, effects: close,
     ask: "(Keep your hand in your pocket.) It was a guess.", stakes: "It is an entry.", text: "Nobody guesses that well."}
  - {id: source_is_guarded, speaker: voss, choice: the_source, when: *asking, prerequisite: uniform_at_elbow, effects: close,
     ask: "Let go, or the uniform will write that down.", text: "So they would. How well attended you are. It was an idle question."}
  - {id: v_checks_a_source, speaker: voss, text: "Had you anything to say about {gault.short} today?"}
  - {id: source_confirms, speaker: [lera_sessik, nim, bram], text: "I might have mentioned it."}
  - {id: v_is_on_the_line, speaker: voss, after: [source_is_lera, source_is_nim, source_is_bram], text: "It is ringing. I shall just bend this one back a little, to save time. Hello? Yes. Yes. I see."}
  - {id: v_is_satisfied, speaker: voss, after: v_is_on_the_line, when: line source_confirms, effects: close, text: "It seems that it was so. Do have your hand back."}
  - {id: v_is_not_satisfied, speaker: voss, after: v_is_on_the_line, when: not line source_confirms, effects: close,
     text: "It is the first that they have heard of it. (There is a small, dry sound.) I used to have a man for that."}
  - {id: v_takes_it_for_a_guess, speaker: voss, text: "You have taken your hand away. I shall put that down as a guess."}

leads:
  - {id: danger_source, danger: true, when: [line v_asks_for_a_source, talking voss], until: source_is_settled or line v_takes_it_for_a_guess, text: "{voss.short} has hold of my hand. Who would bear me out?"}

beats:
  - {id: voss_wants_a_source, who: voss, priority: 4, until: line t_stay_put or after reprisal - 5,
     when: [line v_dismisses_gault ago 60, not line g_gives_notice, not hatch_is_open, not line v_will_hear_you or after hearing],
     do: [converse player with v_asks_for_a_source hurry]}
  - {id: source_bears_it_out, who: [lera_sessik, bram], when: [line v_checks_a_source, gault.took_crate or trusts player real], do: [message source_confirms to voss]}
  - {id: nim_bears_it_out, who: nim, when: [line v_checks_a_source, nim.paid, not line g_breaks_the_broom], do: [message source_confirms to voss]}
  - {id: voss_takes_it_for_a_guess, who: voss, when: [line v_asks_for_a_source, not talking player, not source_is_settled], do: [message v_takes_it_for_a_guess to player]}
