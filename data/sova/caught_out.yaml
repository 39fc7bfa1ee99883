# Being caught in a lie. The replies to two stories about one crate come before the plain replies in told.yaml, which is read later.
dialogue:
  - {id: v_two_thieves, character: smuggler, speaker: voss, told: gault.took_crate, effects: learn smuggler.found_lying,
     when: kael_davan.took_crate from smuggler or cargo.crate_seized from smuggler or smuggler.lost_crate from smuggler,
     text: "{gault}, now. You have already told me who has my crate, Ms {smuggler.last}, and I wrote it in ink. One of those is a lie."}
  - {id: v_two_crates, character: smuggler, speaker: voss, told: cargo.crate_seized, effects: learn smuggler.found_lying,
     when: kael_davan.took_crate from smuggler or gault.took_crate from smuggler or smuggler.lost_crate from smuggler,
     text: "The Commission, now. That is two places that you have put one crate. I have caught you lying, Ms {smuggler.last}."}
  - {id: v_two_informers, character: smuggler, speaker: voss, told: lera_sessik.informer, when: nim.informer from smuggler,
     effects: learn smuggler.found_lying,
     text: "Another informer. I shall act on it, to be safe. But you find too many, Ms {smuggler.last}, and I am counting one of them as a lie."}
  - {id: v_two_informers_too, character: smuggler, speaker: voss, told: nim.informer, when: lera_sessik.informer from smuggler,
     effects: learn smuggler.found_lying,
     text: "A second informer. I shall act on it, to be safe. But you find too many, Ms {smuggler.last}, and I am counting one of them as a lie."}
  - {id: t_two_thieves, character: detective, speaker: torek_lintar, told: smuggler.lost_crate, effects: learn detective.found_lying,
     when: kael_davan.took_crate from detective or cargo.clerical_error from detective or gault.took_crate from detective,
     text: "One: that is not what you told me before. Two: both are minuted."}
  - {id: t_crate_and_no_crate, character: detective, speaker: torek_lintar, told: cargo.clerical_error,
     effects: learn detective.found_lying,
     when: kael_davan.took_crate from detective or smuggler.lost_crate from detective or gault.took_crate from detective,
     text: "You have named the thief of a crate that you now say never existed. I shall need a different form."}

  # Being found out costs something there and then: a pair of eyes.
  - {id: v_sets_a_watch, character: smuggler, speaker: voss,
     text: "A lie is forty, Ms {smuggler.last}, and I have stopped it from your share. {gault} will walk behind you for a while, in case of others."}
  - {id: v_walk_behind_her, character: smuggler, speaker: voss, text: "Walk behind Ms {smuggler.last}."}
  - {id: t_caught_two_stories, character: detective, speaker: torek_lintar, when: line t_two_thieves or line t_crate_and_no_crate,
     text: "You have given me two accounts of crate 31, and they cannot both be so."}
  - {id: t_caught_ditto, character: detective, speaker: torek_lintar,
     when: [cargo.clerical_error, not cargo.clerical_error active, not line t_caught_two_stories],
     text: "You told me that crate 31 was a line entered twice. It was signed for."}
  - {id: t_caught_runner, character: detective, speaker: torek_lintar,
     when: [smuggler.lost_crate, not smuggler.lost_crate active, not line t_caught_two_stories],
     text: "You named the runner for crate 31. I have looked into it, and it was not she."}
  - {id: t_caught_dace, character: detective, speaker: torek_lintar, when: [dace.lent_code, not dace.lent_code active],
     text: "You told me that the code was {dace}'s. It is {sera_venn.last}'s."}
  - {id: t_caught_spool, character: detective, speaker: torek_lintar, when: blames detective for spool,
     text: "I am satisfied that it was you who took the spool from the B-7 log."}
  - {id: t_caught_page, character: detective, speaker: torek_lintar, when: blames detective for page,
     text: "I am satisfied that it was you who took Tuesday's page from the daybook."}
  - {id: t_sets_a_watch, character: detective, speaker: torek_lintar,
     text: "One: for that, you are docked a week. Two: {dace} will be walking behind you for a while, taking notes. He is delighted."}
  - {id: t_walk_behind_him, character: detective, speaker: torek_lintar, text: "Accompany the inspector. Take notes."}
  - {id: d_is_in_two_places, character: detective, speaker: dace, text: "I am meant to be following you, but yours is the later order. I shall put that I lost you."}
  - {id: v_is_standing_here, speaker: voss, text: "I heard that. I was standing quite close. I shall remember how clearly you said it."}
  - {id: nim_has_sold_it, speaker: nim, text: "Sold it. He asked who from, so that was another five."}

leads:
  - {id: worry_dace_behind, character: detective, worry: true, when: line t_sets_a_watch within 250, until: line d_is_in_two_places, text: "{dace.short} is tailing me"}
  - {id: worry_dogged, character: smuggler, worry: true, when: line v_sets_a_watch within 200, until: voss.lien or line g_to_the_barge or gault_is_out,
     text: "{gault.short} is to tail me"}

beats:
  - {id: voss_sets_a_watch, character: smuggler, who: voss, when: [smuggler.found_lying, not voss.alone, before reckoning - 10],
     do: [message v_walk_behind_her to gault, message v_sets_a_watch to smuggler]}
  - {id: gault_walks_behind_her, character: smuggler, who: gault, when: line v_walk_behind_her, priority: 1,
     until: line v_walk_behind_her ago 200 or after reckoning, do: [follow smuggler for 200]}
  - {id: torek_sets_a_watch, character: detective, who: torek_lintar, when: [detective.found_lying, not line t_hand_in_keys, before reckoning - 10],
     do: [message t_walk_behind_him to dace, message t_caught_two_stories to detective, message t_caught_ditto to detective,
          message t_caught_runner to detective, message t_caught_dace to detective, message t_caught_spool to detective,
          message t_caught_page to detective, message t_sets_a_watch to detective]}
  - {id: dace_walks_behind_him, character: detective, who: dace, when: line t_walk_behind_him, until: after reckoning or line d_is_in_two_places,
     do: [seek detective hurry, follow detective for 200]}
  - {id: dace_is_in_two_places, character: detective, who: dace, when: [line t_walk_behind_him within 250, obliging detective, not obliging detective close],
     do: [message d_is_in_two_places to detective]}
  - {id: voss_hears_himself_named, who: voss, when: [contraband.ring_member.voss from player, sees torek_lintar within 7, sees player],
     do: [message v_is_standing_here to player]}
  - {id: nim_sells_it_on, character: detective, who: nim, when: [line nim_told_took or line nim_told_seized, not talking detective],
     do: [report voss hurry, message nim_has_sold_it to detective]}
