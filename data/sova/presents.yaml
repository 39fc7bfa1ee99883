# The gloves, the bundle of debts and a week's pay are worth something to almost anybody, and each makes a friend.
conditions:
  is_bought: line gloves_win_a_friend said or line pay_wins_a_friend said

dialogue:
  - {id: gloves_win_a_friend, speaker: &takers [bram, ulla, oba, ezra, faal, fenn, yeva, cato, wick, marsh, lera_sessik, dunn], given: [gloves],
     effects: &grateful [trust smuggler real, trust detective real, contentment 40], text: "These are lined. Nobody gives these away. All right: I've seen nothing today, and I'll go where I'm asked."}
  - {id: could_use_money, speaker: &needy [bram, ulla, oba, ezra, fenn, yeva, cato, wick, marsh, lera_sessik], trust: none, unless: line pay_wins_a_friend,
     when: [after meeting + 25, before orders, not trusts smuggler real, not trusts detective real, not line v_casts_off, not line could_use_money said],
     ask: "Could you use some money?", text: "Who couldn't, with the broker's rates?"}
  - {id: pay_wins_a_friend, speaker: *needy, choice: the_weeks_pay, trust: none, when: [line could_use_money said, not trusts smuggler real, not trusts detective real, not line v_casts_off], effects: *grateful,
     ask: "(Slip them this week's pay.)", stakes: "It buys one friend, and you have only the one week.",
     text: "That's a whole week's. All right: I've seen nothing today, and I'll go where I'm asked."}
  - {id: friend_puts_in_a_word, speaker: *takers, text: "If it's about who's been where, the one you're asking after has been with me, good as gold."}
  - {id: v_has_a_good_word, speaker: voss, text: "Somebody has rung me, unasked, to speak well of you. It has never happened before. That is worth an entry, in your favour."}
  - {id: jun_has_the_debts, character: detective, speaker: smuggler, given: [notes], effects: *grateful,
     text: "Everybody's. You could have owned this station, and you've handed it to a smuggler. I'll start with the cook and the doctor. Whatever you want, ask."}
  - {id: friend_has_the_debts, speaker: [kael_davan, sera_venn, hael, dace, wick], given: [notes], effects: *grateful,
     text: "Half the station's in this rubber band. I'll start with the cook and the doctor, and I'll say who got it out."}
  - {id: debts_are_lost, speaker: [kael_davan, sera_venn, hael, dace, wick, smuggler], text: "The broker hasn't got your note any more. You know whom to thank."}
  - {id: debtor_has_heard, speaker: [oba, faal], text: "I've just been told who has my note now, and who got it out. I'm in your debt instead, and I like it better. Ask me for anything."}

beats:
  - {id: friend_puts_in_a_word, who: *takers, when: line gloves_win_a_friend ago 60 said or line pay_wins_a_friend ago 60 said, do: [message friend_puts_in_a_word to voss]}
  - {id: voss_has_a_good_word, who: voss, when: line friend_puts_in_a_word ago 10, until: voss.closed_account or voss.armed or misses book or line v_gives_credit or after orders - 10,
     do: [message v_has_a_good_word to player]}
  - {id: fenn_is_bought, who: fenn, when: is_bought, do: [learn fenn.squared]}
  - {id: word_of_the_debts_goes_round, who: [kael_davan, sera_venn, hael, dace, wick, smuggler], when: line friend_has_the_debts said or line jun_has_the_debts said,
     do: [message debts_are_lost to oba, message debts_are_lost to faal]}
  - {id: debtor_has_heard, who: [oba, faal], when: [line debts_are_lost ago 20, not owes_voss_nothing], do: [trust player real, message debtor_has_heard to player]}
  # Whoever has a use for a thing will not hand it back.
  - {id: gloves_are_kept, who: *takers, when: [line gloves_win_a_friend said, carries gloves], do: [mood cheerful for 300]}
