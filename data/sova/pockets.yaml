# Voss asks before he searches: for a burglar (burglary.yaml), and twice for his book (book.yaml). To refuse, or walk off, is to confess.
conditions:
  first_asking: line v_finds_you_there or line v_asks_for_pockets
  first_answer: line v_is_diverted or line search_opened or line search_refused or line search_guarded
  second_answer: line search_opened_again or line search_refused_again or line search_guarded_again

dialogue:
  - {id: search_opened, speaker: voss, choice: the_pockets, when: &first [first_asking, not line v_takes_it_as_read, not line v_is_diverted], effects: close,
     ask: &open "(Turn them out.)", stakes: &seen "He will know whatever is in them.", text: "Thank you."}
  - {id: search_refused, speaker: voss, choice: the_pockets, when: *first, effects: close,
     ask: &refuse "No.", stakes: &sent "He will take it as a confession, and send for them.", text: "That is as good as an inventory."}
  - {id: search_guarded, speaker: voss, choice: the_pockets, when: *first, prerequisite: uniform_at_elbow, effects: close,
     ask: &guarded "Ask the uniform whether you may.", text: "Ah. You have brought a chaperone. Another time."}
  - {id: search_opened_again, speaker: voss, choice: the_pockets_again, when: &second [line v_looks_again, not line v_takes_it_as_read], effects: close,
     ask: *open, stakes: *seen, text: "And the lining, this time."}
  - {id: search_refused_again, speaker: voss, choice: the_pockets_again, when: *second, effects: close, ask: *refuse, stakes: *sent, text: "No. I thought that it might be."}
  - {id: search_guarded_again, speaker: voss, choice: the_pockets_again, when: *second, prerequisite: uniform_at_elbow, effects: close,
     ask: *guarded, text: "You are never without one, are you?"}
  - {id: v_is_diverted, speaker: voss, text: "Your pockets can wait, since you have been so helpful.", effects: close}
  - {id: v_takes_it_as_read, speaker: voss, text: "Nobody is shy of an empty pocket."}
  - {id: v_helps_himself, speaker: voss, text: "And that is my lien. (He takes it, and your little finger with it, as far as it will go.)"}

leads:
  - {id: danger_pockets, danger: true, when: [first_asking, talking voss], until: first_answer or line v_takes_it_as_read, text: "{voss.short} wants to see my pockets."}
  - {id: danger_pockets_again, danger: true, when: [line v_looks_again, talking voss], until: second_answer or line v_takes_it_as_read,
     text: "{voss.short} wants to see my pockets again."}

beats:
  - {id: voss_goes_through_them, who: voss, when: line search_opened, priority: 6, do: [search player]}
  - {id: voss_goes_through_them_again, who: voss, when: line search_opened_again, priority: 5, do: [search player]}
  - {id: voss_is_diverted, who: voss, when: [first_asking, not first_answer, not line v_takes_it_as_read, talking player, obliging player], do: [message v_is_diverted to player]}
  - {id: voss_takes_it_as_read, who: voss, do: [message v_takes_it_as_read to player],
     when: [not talking player, {any: [line search_refused, line search_refused_again, {count: 2, of: [first_asking, not first_answer]},
                                       {count: 2, of: [line v_looks_again, not second_answer]}]}]}
  - {id: voss_helps_himself, who: voss, when: [believes player had lien, sees player within 2, not uniform_near], do: [message v_helps_himself to player]}
  - {id: lien_is_taken_back, who: player, when: line v_helps_himself, do: [hand lien to voss]}
