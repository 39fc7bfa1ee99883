# The first ending that fits is chosen. Each turns on what Voss or Torek believes, and not on what is so.
endings:
  - id: given_up
    character: smuggler
    judge: voss
    title: A Reliable Man
    when: kael_davan.exit_attempt or kael_davan.took_crate
    text: >-
      {gault} walks them back from the gate. Nobody is hurt. {voss} adds the crate to what {kael_davan} owes, which
      now comes to the rest of his life. On Monday {kael_davan} is at intake, and signs for your freight.
  - id: named_informer
    character: smuggler
    judge: voss
    title: Somebody Is Talking
    when: kael_davan.informer
    text: >-
      {voss} believes that he has found his informer. At {sailing.spoken - 10} there is an accident with a crane. An
      orderly in blue stands at the gate with two tickets until they put the lights out. The Commission, it turns out,
      had never heard a word from {kael_davan.name}.
  - id: caught_lying
    character: smuggler
    judge: voss
    title: Both My Answers
    when: [kael_davan.alibi, kael_davan.seen_in_b7]
    text: >-
      {voss} has your word, and he has a witness. A man worth lying for is a man worth stopping, and {gault} stops
      him, ten feet from the airlock. {voss} opens a new folder and asks how you spell {smuggler.last}. You and
      {kael_davan} will be working together for a long time.
  - id: paid_his_fare
    character: smuggler
    judge: voss
    title: Four Years of Your Share
    when: smuggler.lost_crate
    text: >-
      The book balances, so nobody is watching the gate. The Marigold leaves at {sailing.spoken} with berths nine and
      ten filled. It pulls a little to the left. You owe more than you have ever had, and on Monday you start paying.
  - id: got_him_out
    character: smuggler
    judge: voss
    title: Nobody's Fault
    when:
      - cargo.crate_seized
      - not smuggler.wrong_seal
      - not kael_davan.seen_in_b7 or kael_davan.only_courting
    text: >-
      {voss} believes that the Commission has his crate, and keeps {gault} in to help burn things. Two people walk
      through the gate unwatched. Frightened, he runs nothing all winter: you earn nothing, and the clinic goes
      without. In the spring a card comes from the Verge, with a goat on it. It says, "Had ten on you. K."
  - id: vouched
    character: smuggler
    judge: voss
    title: Your Whole Share
    when: smuggler.vouched
    text: >-
      You have never bet your share on anything, and {voss} is so struck that he gives {gault} the evening off. At
      {sailing.spoken} the Marigold leaves. At {sailing.spoken + 60} you go to fetch {kael_davan} for a drink, and
      find a clean desk and six pages on how to do his job. {voss} keeps your share. You keep rereading page four.
  - id: covered
    character: smuggler
    judge: voss
    title: Still a Crate Short
    when: kael_davan.alibi or kael_davan.only_courting
    text: >-
      {voss} accepts your account of the afternoon, but he is still a crate short, and {gault} watches the gate.
      {kael_davan} sees the hat. He puts one passenger aboard, and walks back to the dock like a man who came to wave.
      You saved his neck. He is very nice about it.
  - id: said_nothing
    character: smuggler
    judge: voss
    title: Not His Keeper
    text: >-
      {voss} uses what he has. At {sailing.spoken} {gault} is at the gate, and two people who had been queueing think
      better of it. The next ship is in nineteen days, and by then there is no money. {kael_davan} still makes jokes.
      You did nothing to him at all.
  - id: caught_covering
    character: detective
    judge: torek_lintar
    title: Box Two
    when: [sera_venn.code_stolen, sera_venn.lent_code]
    text: >-
      {torek_lintar} has your word and {dace}'s printout, and he closes a case after all: two Commission staff, one
      lent code, one false report. Nobody looks at the gate, and the Marigold leaves on time. You and {sera_venn} are
      suspended on the same form.
  - id: turned_kael
    character: detective
    judge: torek_lintar
    title: The Long Form
    when: kael_davan.will_testify
    text: >-
      {torek_lintar} has a witness, and by midnight he has {voss.short}. He keeps half of your promise: {hael.short}'s
      papers are good until the trial, and then will be reviewed. {kael_davan.short}'s evidence gives five years to
      {smuggler.name}, his best friend. Two berths go to the Verge empty.
  - id: reported_both
    character: detective
    judge: torek_lintar
    title: Two Ns in {sera_venn.last}
    when: [kael_davan.took_crate, sera_venn.lent_code]
    text: >-
      {kael_davan.short} is taken out of the queue. {sera_venn} hands in her tool roll, with a note on which ones
      stick. {hael.short} is deported on the next ship, the wrong way. It is a complete and accurate report, and the
      post is saved. Your heater breaks on Sunday.
  - id: shielded_sera
    character: detective
    judge: torek_lintar
    title: One Name
    when: kael_davan.took_crate
    text: >-
      {torek_lintar} has his name, and only the one. {kael_davan.short} is taken out of the queue, and {hael.short}
      sails alone because he makes her. {sera_venn} keeps her job. There is tea on your desk next morning, as ever,
      but she has left it there before you came in.
  - id: wrong_name
    character: detective
    judge: torek_lintar
    title: It Will Do
    when: smuggler.lost_crate
    text: >-
      {smuggler.name} is arrested at the overlook, watching the Marigold go. She is guilty of a great deal, though not
      of this. Shown the charge, she reads the crate number twice, looks at her gloves, and signs. The case is closed.
      It keeps you awake.
  - id: sera_alone
    character: detective
    judge: torek_lintar
    title: A Folder
    when: sera_venn.lent_code
    text: >-
      {torek_lintar} has no thief, but he has {sera_venn}'s code on a door log, and he must close something. She is
      dismissed at {sailing.spoken}, as the Marigold leaves, and does not say whom it was for. {dace} has the whole
      bench now.
  - id: clerical_error
    character: detective
    judge: torek_lintar
    title: A Ditto
    when: cargo.clerical_error
    text: >-
      {torek_lintar} believes in clerical error as other men believe in fate. The file is closed, and the Marigold
      leaves with two berths filled and forty kilos that never existed. With no case to show, the post is shut by
      spring. Six people lose their places, and one of them is you.
  - id: empty_report
    character: detective
    judge: torek_lintar
    title: A Ruled Line
    text: >-
      {torek_lintar} rules a line through the form, using a ruler. The Marigold leaves at {sailing.spoken}. Next
      morning there is a new man at intake, and {sera_venn} is very bright and has been crying. She asks whether you
      take sugar. She knows that you don't.

epilogues:
  - id: after_own_words
    character: smuggler
    judge: voss
    when: [smuggler.wrong_seal, cargo.crate_seized]
    endings: [covered, said_nothing]
    text: >-
      {voss} might have believed you about the Commission. But you had told {lera_sessik} what you owed {kael_davan},
      and {lera_sessik} had told {gault}.
  - id: after_sweeper
    character: smuggler
    judge: voss
    when: kael_davan.seen_in_b7 from nim
    endings: [said_nothing, vouched, covered, paid_his_fare, got_him_out]
    text: The sweeper sold {voss} the news about B-7. He haggled.
  - id: after_woman
    character: smuggler
    prerequisite: line say_woman
    endings: [paid_his_fare, got_him_out]
    text: "{voss} has {hael.short}'s folder out, thanks to you. He was going to look into it on Monday."
  - id: after_woman_kept
    character: smuggler
    prerequisite: line say_woman
    endings: [given_up, caught_lying]
    text: "{voss} asks after {hael.short}'s health every week now. It was you who reminded him."
  - id: after_nim_paid
    character: smuggler
    judge: nim
    when: nim.paid
    text: "{nim} stays bought. She is proud of that, and tells everyone."
  - id: after_packet
    character: smuggler
    judge: torek_lintar
    when: smuggler.tampered
    text: >-
      The tally inspector saw you take the packet. There is a folder on you at the Commission now, and it is very
      square.
  - id: after_forgiven
    character: smuggler
    prerequisite: line k_forgiven
    endings: given_up
    text: You had told {kael_davan} to get on the ship, and he believed you. That is the part he cannot make a joke of.
  - id: after_unforgiven
    character: smuggler
    prerequisite: [line k_unforgiven, not line k_gate_clear]
    endings: [paid_his_fare, got_him_out]
    text: The last thing you said to {kael_davan} was that you promised nothing. You would like that one back.
  - id: after_never_asked
    character: smuggler
    prerequisite: not kael_davan.exit_attempt knows_details
    endings: [said_nothing, covered, named_informer, caught_lying]
    text: You never did hear it from {kael_davan}. The gloves fit better than you would think.
  - id: after_retracted
    character: smuggler
    prerequisite: line say_retract
    text: "{kael_davan} never learns about the crane. You walk under it every day."
  - id: after_accused
    character: smuggler
    endings: [given_up, caught_lying, covered, said_nothing]
    prerequisite: line k_accused
    text: You asked {kael_davan} what the Commission paid him. He never brings it up, and he brings up everything.
  - id: after_accused_gone
    character: smuggler
    endings: [paid_his_fare, got_him_out]
    prerequisite: line k_accused
    text: >-
      You asked {kael_davan} what the Commission paid him. You think of it oftener than of anything kind that you
      said.
  - id: after_waited
    character: smuggler
    prerequisite: line k_waited
    text: You said nothing, and {kael_davan} told you everything. You wonder which other day that would have worked.
  - id: after_knew
    character: smuggler
    endings: [given_up, caught_lying, covered, said_nothing, paid_his_fare, got_him_out]
    prerequisite: [line k_knew or line k_named_her, not line k_accused]
    text: You had worked it out before {kael_davan} could say it. He would have liked to be the one to tell you.
  - id: after_shouted
    character: smuggler
    prerequisite: line k_shouted or line k_pitied
    text: You were angry with {kael_davan}, and you had the right. It turns out not to be good for anything.
  - id: after_glad
    character: smuggler
    endings: [caught_lying, covered, paid_his_fare, got_him_out]
    prerequisite: line k_glad or line k_fix_it
    text: Whatever else, you were on {kael_davan}'s side before you knew what it would cost. He noticed.
  - id: after_gloves_back
    character: smuggler
    prerequisite: line k_gloves_back
    text: The gloves are still in the intake drawer. Some cold mornings you get as far as the handle.
  - id: after_gloves_kept
    character: smuggler
    endings: [paid_his_fare, got_him_out]
    prerequisite: [not line k_gloves_back, line k_goodbye]
    text: Your hands are warm.
  - id: after_owned
    character: smuggler
    prerequisite: line gate_owned
    text: "{kael_davan} calls you Ms {smuggler.last} now. At least you both know why."
  - id: after_denied
    character: smuggler
    prerequisite: line gate_denied
    text: "{kael_davan} is kinder to you than ever, and will not speak to the sweeper. You could stand anything but that."
  - id: after_write
    character: smuggler
    prerequisite: line gate_write
    text: "{kael_davan} does write. It is mostly lunches. You keep them in order."
  - id: after_promise_broken
    character: detective
    judge: torek_lintar
    when: sera_venn.lent_code from detective
    prerequisite: [line s_promise, not line s_gate_hurt]
    text: You had told {sera_venn} that her name would stay out of it. She never mentions this.
  - id: after_promise_faced
    character: detective
    prerequisite: [line s_gate_hurt, line ours_sera]
    text: "{sera_venn} mentioned your promise once, at the gate. She never does again, and you wish that she would."
  - id: after_dace_first
    character: detective
    judge: torek_lintar
    when: sera_venn.lent_code from dace
    endings: [reported_both, sera_alone, turned_kael, wrong_name]
    prerequisite: not line ours_sera or line t_dace_came
    text: It was {dace} who gave {torek_lintar} {sera_venn}'s name. One sentence from you might have stopped him.
  - id: after_dace_put_off
    character: detective
    judge: dace
    when: event.log_pulled
    text: "{dace} never reads the log. But he has your word on it, dated, and he has started a second list."
  - id: after_sera_kept
    character: detective
    judge: torek_lintar
    when: not sera_venn.lent_code
    endings: turned_kael
    text: "{sera_venn}'s name appears nowhere in four hundred pages. She has checked."
  - id: after_sera_too
    character: detective
    judge: torek_lintar
    when: sera_venn.lent_code
    endings: [turned_kael, wrong_name]
    text: "{sera_venn} is dismissed as well, in a footnote."
  - id: after_promise_empty
    character: detective
    judge: torek_lintar
    when: sera_venn.lent_code from dace
    prerequisite: [line s_promise, not line ours_sera]
    text: You promised to keep {sera_venn}'s name out of it. It had not been yours to promise.
  - id: after_blank
    character: detective
    endings: [turned_kael, shielded_sera, wrong_name, empty_report, sera_alone, reported_both]
    prerequisite: line ours_blank
    text: The empty box is noticed upstairs. You were to have had Sova for one year. It is now five.
  - id: after_let_go
    character: detective
    endings: [reported_both, shielded_sera]
    prerequisite: line kd_let_go
    text: You told {kael_davan.last} that you might be slow. He had put money on it.
  - id: after_offered_out
    character: detective
    prerequisite: line s_offered_out
    text: You offered to believe {sera_venn}, and she would not let you. You have had worse from honest people.
  - id: after_shown_code
    character: detective
    prerequisite: [line s_shown_code, not line s_angry]
    text: You came to {sera_venn} with evidence, as you would to anyone. That is what she minded.
  - id: after_stood_by
    character: detective
    prerequisite: line s_waited
    text: You only stood there, and {sera_venn} told you. It is the best interview that you ever conducted.
  - id: after_angry
    character: detective
    prerequisite: line s_angry
    text: "\"One friend,\" you said. {sera_venn} had not known that she was the only one. It makes it worse for her."
  - id: after_cautioned
    character: detective
    prerequisite: line s_cautioned
    text: You warned {sera_venn}, and she told you anyway. Nobody has trusted you so far before, or with less reason.
  - id: after_silence
    character: detective
    prerequisite: line s_silence
    text: You never told {sera_venn} what you would do. She washes the second cup, and keeps it.
  - id: after_tea
    character: detective
    prerequisite: line gate_tea
    text: It is nine days before you and {sera_venn} drink tea together. It is not the real stuff. Neither of you says so.
  - id: after_transfer
    character: detective
    prerequisite: line gate_transfer
    text: The transfer is refused. You find that you had been counting on that.
  - id: after_never_asked_her
    character: detective
    prerequisite: [kael_davan.seen_in_b7, not line s_confesses]
    text: You never had it out with {sera_venn}. You are both very pleasant, and will be from now on.
  - id: after_never_knew
    character: detective
    prerequisite: not kael_davan.seen_in_b7
    text: As far as you know, {kael_davan.name} was on the dock until {sailing.spoken}. {sera_venn} said so.
