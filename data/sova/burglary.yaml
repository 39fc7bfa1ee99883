# The cabinet has a bell. Whoever opens it has a few minutes before Voss is back, and a slow drawer to tempt them.
items:
  dossier: {name: the folder on you, in: bottom_drawer, owner: voss}

objects:
  bottom_drawer:
    name: the stiff drawer
    at: [55, 10]
    keeper: voss
    glyph: "?"
    ticks: 35
    doing: working at a drawer
    text: It gives, at last. R to Z.
    readings:
      - {id: drawer_jun, character: smuggler, holding: dossier,
         text: "Under {smuggler.last}: six years of crates, with dates. Whoever has this can have me for eighteen months."}
      - {id: drawer_roake, character: detective, holding: dossier,
         text: "Under {detective.last}: every cup of tea, and what {sera_venn.short} let slip over each. It would finish her at the Commission."}

dialogue:
  - {id: cabinet_bell, speaker: [smuggler, detective], text: "(A small bell rings, somewhere inside the cabinet.)"}
  - {id: v_hears_the_bell, speaker: voss,
     text: "To whoever is in my cabinet: it has a bell. I am five minutes away. Do stay."}
  - {id: v_finds_you_there, speaker: voss, text: "You stayed. How kind. I shall have to ask for your pockets."}
  - {id: v_finds_nobody, speaker: voss, text: "You did not stay. I am now going to count what did."}
  - {id: v_has_you_too, speaker: voss, knowledge_grant: voss.goes_out,
     text: "If they carry off my cabinet, they will read all of it. You are in the stiff drawer, with everybody you are fond of."}

leads:
  - {id: danger_dossier, danger: true, when: [line v_has_you_too, after barge - 15], at: barge + 20, go: bottom_drawer,
     text: "My folder is read with {voss.short}'s. He is out {barge} to {barge + 20}.", until: line v_hears_the_bell,
     averted: [{when: carries dossier, text: "Let them read the rest."}]}
  - {id: danger_bell, danger: true, when: line v_hears_the_bell, until: line v_finds_you_there or line v_hears_the_bell ago 150,
     text: "{voss.short} is coming back. He must not find me in his office.",
     nudge: "R to Z is in the stiff drawer, and so am I. That's four minutes' work, and he said five.",
     averted: [{when: line v_finds_nobody, text: "Out in time. He has only guesses."}]}

beats:
  - {id: voss_has_you_too, who: voss, when: [line t_stay_put, before barge + 8, not line cabinet_bell],
     do: [learn voss.goes_out, message v_has_you_too to player]}
  - {id: cabinet_rings, who: player, when: [used cabinet or used bottom_drawer, in brokerage, not sees voss, before reckoning],
     do: [message cabinet_bell to voss]}
  - {id: voss_answers_the_bell, who: voss, when: [line cabinet_bell, not in brokerage], priority: 3,
     do: [message v_hears_the_bell to player, "go 26,15 hurry",
          {wait: 40, doing: listening to his ear, facing: n, until: line v_hears_the_bell ago 40}, go cabinet hurry, use cabinet]}
  - {id: voss_finds_the_burglar, who: voss, when: [line v_hears_the_bell, sees player in brokerage, not line v_finds_nobody],
     until: line v_hears_the_bell ago 200, priority: 4, do: [say v_finds_you_there to player hurry, search player]}
  - {id: voss_finds_nobody, who: voss, when: [line v_hears_the_bell, in brokerage, not sees player, not line v_finds_you_there],
     do: [message v_finds_nobody to player]}
