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
     text: "My book has left my desk. I never act on an account that I cannot produce, so for now I shall not close yours. Any other quarrel between us stands. I am asking who was near my office, and then I shall try some pockets."}
  - {id: v_needs_no_book, speaker: voss, text: "It was you who took my book. I can remember that without writing it down, and it counts as three."}
  - {id: v_asks_for_pockets, speaker: voss, text: "You called on me today, and my book has not been seen since. I am going through all my callers. Your pockets, please."}
  - {id: v_will_look_again, speaker: voss, text: "No book, that I have seen. So you are innocent, or tidy. I always look twice, and the second time I do not make an appointment."}
  - {id: v_looks_again, speaker: voss, text: "This is the second time. Pockets."}
  - {id: v_has_looked_twice, speaker: voss, text: "Twice, and no book. I must begin to suspect people whom I like."}
  - {id: v_accepts_the_alibi, speaker: voss, text: "I had you down for my papers, and now somebody has you elsewhere at the time. So I shall leave your pockets alone, until I hear otherwise."}
  - {id: v_has_his_book, speaker: voss, text: "I have my book again, and your account is open where it was."}
  - {id: v_allows_a_discount, speaker: voss, text: "I have my book back, so {gault} need not fetch it. The account stays closed, but I have asked my other man to give you a quarter of an hour."}
  - {id: v_wait_a_little, speaker: voss, text: "Not for a quarter of an hour, please."}
  - {id: t_has_the_other_half, speaker: torek_lintar, given: [book, lien], when: &other_half [two_of_his_papers, before orders - 5, not line w_has_a_lien],
     text: "And this is his too. I shall want a second tray."}
  - {id: t_has_the_debts_too, speaker: torek_lintar, given: [notes], when: *other_half, text: "And his debts. I see that {dunn.short} owes forty. I shall want a second tray."}
  - {id: t_has_the_book, speaker: torek_lintar, given: [book], when: before orders - 5 or voss.exposed,
     text: "Grudges, in columns. It is half a case, and his debts or his lien would be the other half, if I have it by {orders - 5}. Beside a whole one, it is as good as a second witness."}
  - {id: t_adds_it_up, speaker: torek_lintar, text: "I have laid his papers side by side. Neither is a crime, and together they are a business."}
  - {id: friend_has_the_book, speaker: [kael_davan, sera_venn, hael], given: [book],
     text: "I'm in here. Everybody's in here. Well, he'll not find it on you now, and he'll not find it on me."}

leads:
  - {id: worry_no_book, worry: true, when: book_is_missed, until: line v_needs_no_book or voss.hired_a_knife or voss.armed or line t_has_a_case, text: "{voss.short} has no book"}

monologue:
  - {id: has_the_book, trigger: time, at: shift, priority: 9, prerequisite: carries book, unless: voss.hired_a_knife,
     text: "This is where he counts what I've done to him. He can't close an account that he hasn't got, so long as he never learns who had it."}

beats:
  - {id: voss_misses_his_book, who: voss, when: misses book, until: book_is_traced or voss.hired_a_knife, do: [message v_misses_his_book to player]}
  - {id: voss_searches_his_caller, who: voss, when: [line v_misses_his_book ago 50, places player in brokerage, not line v_finds_you_there, not obliging player, not hatch_is_open], priority: 4,
     until: &called_off not misses book or book_is_traced or line v_takes_it_as_read or voss.wants_hael or line v_accepts_the_alibi or after reckoning,
     do: [converse player with v_asks_for_pockets hurry]}
  - {id: voss_will_look_again, who: voss, when: [line v_is_diverted ago 100 or line search_opened ago 15 or line search_guarded ago 15, line v_misses_his_book ago 15], until: *called_off,
     do: [message v_will_look_again to player]}
  - {id: voss_looks_again, who: voss, when: [line v_will_look_again ago 350, not hatch_is_open], until: *called_off, priority: 4, do: [converse player with v_looks_again hurry]}
  - {id: voss_has_looked_twice, who: voss, when: line search_opened_again ago 15, until: *called_off, do: [message v_has_looked_twice to player]}
  - {id: voss_accepts_the_alibi, who: voss, when: [player.vouched_for, lacks_a_paper], do: [message v_accepts_the_alibi to player],
     until: book_is_traced or line v_finds_you_there or line thief_is_sold or line v_takes_it_as_read or player.observed_lying}
  - {id: voss_has_his_book, who: voss, when: [line v_misses_his_book, not misses book], until: book_is_traced, do: [message v_has_his_book to player]}
  - {id: voss_allows_a_discount, who: voss, when: [line v_needs_no_book, believes player gave book, carries book, not line q_is_done, not line t_stay_put],
     do: [message v_allows_a_discount to player, message v_wait_a_little to quill, message v_wait_a_little to gault]}
  - {id: quill_waits_a_little, who: quill, when: line v_wait_a_little, priority: 7, do: ["go 79,6 hurry", wait 150 doing "watching the clock" n]}
  - {id: voss_needs_no_book, who: voss, when: [book_is_traced, before forfeit - 1], until: voss.hired_a_knife,
     do: [learn voss.closed_account, message v_needs_no_book to player]}

epilogues:
  - {id: after_the_book, prerequisite: book_is_missed, judge: voss, when: [not book_is_traced, not line t_stay_put],
     text: "{voss.short} never learns who had his book. He has to ask people what he was holding against them."}
  - {id: after_too_little_too_late, judge: torek_lintar, when: [carries book or carries notes, not voss.exposed],
     text: "What you gave {torek_lintar.short} was not a case in time for tonight's magistrate. He keeps it under his pillow, and {voss.short} has begun to sleep badly."}
