# The book in which Voss keeps the player's account (account.yaml) lies on his desk, under his eye. Without it he enters
# nothing and closes no account, unless he comes to believe that it was the player who took it.
items:
  book: {name: the black book, at: [52, 12], owner: voss, suspects: [gault]}

conditions:
  book_is_traced:
    any:
      - {count: 2, of: [playing smuggler, believes smuggler took book or believes smuggler had book or blames smuggler for book]}
      - {count: 2, of: [playing detective, believes detective took book or believes detective had book or blames detective for book]}
  two_of_his_papers: {count: 2, of: [carries book, carries notes, carries lien]}
  book_is_missed: [line v_misses_his_book, not line v_has_his_book]

dialogue:
  - {id: v_misses_his_book, speaker: voss,
     text: "My book has left my desk. I never act on an account that I cannot produce, so yours is suspended. I am asking who was seen near my office."}
  - {id: v_needs_no_book, speaker: voss, text: "It was you who took my book. I can remember that without writing it down, and it counts as three."}
  - {id: v_has_his_book, speaker: voss, text: "I have my book again, and your account is open where it was."}
  - {id: t_has_the_book, speaker: torek_lintar, given: [book], when: before orders - 5 or voss.exposed,
     text: "Grudges, in columns. It is half a case, and his debts or his lien would be the other half. Beside a whole one, it is as good as a second witness."}
  - {id: t_adds_it_up, speaker: torek_lintar, text: "I have laid his papers side by side. Neither is a crime, and together they are a business."}
  - {id: friend_has_the_book, speaker: [kael_davan, sera_venn, hael], given: [book],
     text: "I'm in here. Everybody's in here. Well, he'll not find it on you now, and he'll not find it on me."}

leads:
  - {id: worry_no_book, worry: true, when: book_is_missed, until: line v_needs_no_book or voss.hired_a_knife, text: "{voss.short}'s book: missing"}

monologue:
  - {id: has_the_book, trigger: time, at: shift, priority: 9, prerequisite: carries book, unless: voss.hired_a_knife,
     text: "Once he misses it, there's no account. So long as he never learns who had it."}

beats:
  - {id: voss_misses_his_book, who: voss, when: misses book, until: book_is_traced or voss.hired_a_knife, do: [message v_misses_his_book to player]}
  - {id: voss_has_his_book, who: voss, when: [line v_misses_his_book, not misses book], until: book_is_traced, do: [message v_has_his_book to player]}
  - {id: voss_needs_no_book, who: voss, when: [book_is_traced, before forfeit - 1], until: voss.hired_a_knife,
     do: [learn voss.closed_account, message v_needs_no_book to player]}

epilogues:
  - {id: after_the_book, prerequisite: book_is_missed, judge: voss, when: not book_is_traced,
     text: "{voss.short} never learns who had his book. He has to ask people what he was holding against them."}
