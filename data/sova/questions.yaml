# What the player may make theories about. Each question opens before the character can know the answer.
# The wrong answers are as particular as the right one, so that the wording gives nothing away.
questions:
  - id: affairs
    text: Why is {kael_davan} settling his affairs?
    when: kael_davan.settling_up or kael_davan.cleared_locker or kael_davan.two_berths
    answers: [kael_davan.exit_attempt, kael_davan.ill, kael_davan.expects_arrest, kael_davan.bought]
  - id: crate
    text: What became of crate 31?
    when: cargo.manifest_gap or cargo.ring_short
    answers: [kael_davan.took_crate, pell.took_crate, gault.took_crate, yeva.took_crate, cargo.crate_seized, cargo.clerical_error]
  - id: b7
    text: What was {kael_davan} doing in B-7?
    when: kael_davan.seen_in_b7
    answers: [kael_davan.six_oclock, kael_davan.informer, kael_davan.only_courting, kael_davan.selling]
  - id: the_dock
    character: detective
    text: Why did {sera_venn} say that he would be on the dock?
    when: [line s_claim, kael_davan.seen_in_b7]
    answers: [sera_venn.covering, sera_venn.misled, sera_venn.on_the_take]

facts:
  kael_davan.ill:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has had bad news from the clinic, and has told nobody"
    first_person: I have had bad news from the clinic
    second_person: you have had bad news from the clinic, and have told nobody
    truth: He was in perfect health. He was leaving, for someone else's sake.
  kael_davan.expects_arrest:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} means to give himself up tonight, for someone else's sake"
    first_person: I mean to give myself up tonight
    second_person: you mean to give yourself up tonight, for someone else's sake
    truth: He meant to be on the Marigold when it sailed.
  kael_davan.bought:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} has come into money, and is ashamed of how"
    first_person: I have come into money
    second_person: you have come into money, and are ashamed of how
    truth: He was spending the last that he had. He was leaving.
  kael_davan.selling:
    category: secret
    about: [kael_davan]
    text: "{kael_davan.short} is selling freight to the clinic on the side"
    first_person: I am selling freight to the clinic on the side
    second_person: you are selling freight to the clinic on the side
    truth: He was selling nothing. He and {hael.short} were planning how to board the Marigold.
  pell.took_crate:
    category: secret
    about: [pell]
    text: "{pell.short} took crate 31"
    first_person: I took crate 31
    second_person: you took crate 31
    truth: "{kael_davan.short} traded it for two berths."
  yeva.took_crate:
    category: secret
    about: [yeva]
    text: "{yeva.short} took crate 31"
    first_person: I took crate 31
    second_person: you took crate 31
    truth: "{kael_davan.short} traded it for two berths."
  sera_venn.misled:
    category: secret
    about: [sera_venn]
    text: "{sera_venn.short} was told the dock herself, and believed it"
    first_person: I was told the dock myself, and believed it
    second_person: you were told the dock yourself, and believed it
    truth: She knew where he would be. She had lent the code.
  sera_venn.on_the_take:
    category: secret
    about: [sera_venn]
    text: "{sera_venn.short} is paid to point inspectors the wrong way"
    first_person: I am paid to point inspectors the wrong way
    second_person: you are paid to point inspectors the wrong way
    truth: Nobody paid her. She did it for an old friend.
