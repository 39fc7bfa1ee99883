# Two stories about one crate. These come before the plain replies in told.yaml, which is read later.
dialogue:
  - {id: v_two_thieves, character: smuggler, speaker: voss, told: gault.took_crate, effects: learn smuggler.found_lying,
     when: kael_davan.took_crate from smuggler or cargo.crate_seized from smuggler or smuggler.lost_crate from smuggler,
     text: "{gault}, now. You have already told me who has my crate, Ms {smuggler.last}, and I wrote it in ink. One of those is a lie."}
  - {id: v_two_crates, character: smuggler, speaker: voss, told: cargo.crate_seized, effects: learn smuggler.found_lying,
     when: kael_davan.took_crate from smuggler or gault.took_crate from smuggler or smuggler.lost_crate from smuggler,
     text: "The Commission, now. That is two places that you have put one crate. I have caught you lying, Ms {smuggler.last}."}
  - {id: v_two_informers, character: smuggler, speaker: voss, told: lera_sessik.informer, when: nim.informer from smuggler,
     effects: learn smuggler.found_lying,
     text: "Another informer. I shall act on it, to be safe. But I notice who keeps finding them, and I no longer believe her."}
  - {id: v_two_informers_too, character: smuggler, speaker: voss, told: nim.informer, when: lera_sessik.informer from smuggler,
     effects: learn smuggler.found_lying,
     text: "A second informer. I shall act on it, to be safe. But I notice who keeps finding them, and I no longer believe her."}
  - {id: t_two_thieves, character: detective, speaker: torek_lintar, told: smuggler.lost_crate, effects: learn detective.found_lying,
     when: kael_davan.took_crate from detective or cargo.clerical_error from detective or gault.took_crate from detective,
     text: "One: that is not what you told me before. Two: both are minuted."}
  - {id: t_crate_and_no_crate, character: detective, speaker: torek_lintar, told: cargo.clerical_error,
     effects: learn detective.found_lying,
     when: kael_davan.took_crate from detective or smuggler.lost_crate from detective or gault.took_crate from detective,
     text: "You have named the thief of a crate that you now say never existed. I shall need a different form."}
