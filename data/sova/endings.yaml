# The first ending that fits is chosen. Each turns on what somebody believes, and not on what is so. `active` asks
# that the belief still stands. The orders and messages go by these through `judges`, so they need no changing.
endings:
  - id: ruled_off
    judge: faal
    title: Ruled Off
    when: line insert_alarm
    text: >-
      You wake on Thursday, with a tube in your side. {faal.short} tells you the rest in order of seriousness. The Marigold
      sailed with one new passenger, who complained about the cabin.
      {voss.short} has sent grapes, and a bill for them.
  - id: riveted
    judge: faal
    title: Paid in Full
    final: true
    prerequisite: rivet.was_fatal
    text: >-
      You do not get up. The oath is never finished, and those who saw what happened all owe money. The inquest finds that it
      was an accident with a tool. {voss.short} pays for the flowers, and rules a line under you.
  - id: berth_nine
    judge: kael_davan
    title: Berth Nine
    when: line k_is_shot
    text: >-
      {hael.short} keeps her hands on {kael_davan.short}'s chest until long after the ship has gone, and he lives. It is
      spring before he can climb a stair. The tickets were for one day only. He never asks where you were for those seven minutes.
  - id: left_behind
    judge: hael
    title: Somewhere Loud
    when: [line g_takes_her, not hael.freed]
    text: >-
      A fitter finds {hael.short} on the night round, and is very good with the knots. {kael_davan.short} had stood at the
      gate until they put the lights out. The next ship is in nineteen days, and the tickets were for this one. Neither of
      them asks what you were doing instead.
  - id: distrained
    judge: wick
    title: Goods Not Released
    when: [line v_lodges_it, not line w_lifted, not line h_hands_in_tickets]
    text: >-
      The Marigold may not sail with a debt aboard, so she waits while {kael_davan.short} is found and signed for. No
      other claim on him is allowed. {hael.short} will not go without him. {voss.short} had needed no proof in the end,
      only to see whom you were taking such trouble over.
  - id: took_voss
    judge: torek_lintar
    title: The Cabinet
    when: line t_sworn
    text: >-
      It takes four men to carry the cabinet to the Commission post, and one corporal to bring {voss.short}. He asks for
      a receipt. Nobody is watching the gate.
  - id: stranded
    judge: hael
    title: Ticket and Papers
    when: misses tickets or misses papers
    text: >-
      The gate agent is very sorry. {hael.short} turns the bag out on the floor, twice, and the Marigold leaves while she
      is putting the socks back. On Monday {kael_davan.short} is at intake. He never finds out who it was, and he never
      stops being nice to you.
  - id: voss_walks
    judge: torek_lintar
    title: With Apologies
    when: voss.exposed
    text: >-
      Nobody has sworn, so there is no case. {voss.short} has lost one afternoon, and the Marigold leaves in the course of
      it. On Monday he is at his desk, with an apology from the Commission, which he files. By the spring he has found
      another orderly.
  - id: warned
    judge: hael
    title: With the Freight
    when: hael.aboard
    text: >-
      At {sailing.spoken} the gate is the safest place on Sova to stand and watch, since nobody of yours has to pass it. Berths nine and
      ten have been behind the ore for most of an hour, holding hands and their breath. The Marigold pulls a little to
      the left.
  - id: sat_it_out
    judge: dunn
    title: Boots Off
    when: [line t_circular_davan, dunn.squared]
    text: >-
      {torek_lintar.short} has his name, and a warrant, and a corporal at the gate. She has her boots off. By the time
      that she has found the second one, the Marigold has gone. The case is closed in the thief's absence, which
      upstairs counts as half.
  - id: handed_over
    character: smuggler
    judge: torek_lintar
    title: Form Two
    when: kael_davan.took_crate active
    text: >-
      The Commission takes {kael_davan} out of the queue before {voss} can. He gets three years, in a place with no
      cranes, and names nobody. {hael.short} sails alone because he makes her. You are thanked, in writing, and keep the
      letter where {voss} will never look. He has a copy.
  - id: gault_held
    character: smuggler
    judge: torek_lintar
    title: Helping with Inquiries
    when: line t_holding_gault
    text: >-
      {voss} has a great many orders to give, and nobody to give them to. {gault} spends the night at the Commission
      post, on a chair that is too small, and the Marigold leaves with berths nine and ten filled. He is out on Monday.
      He has been thinking about whose idea it was.
  - id: gate_unwatched
    character: smuggler
    judge: gault
    title: Fifty Minutes of Ore
    when:
      - line v_order_fetch or line v_order_liar or line v_order_him or line v_order_both
      - event.barge_wants_searching
      - not event.gate_wants_watching
      - not done gault_searches_the_barge ago 150
      - not: [line g_fetch, line g_only_her, line g_neither]
    text: >-
      {voss} gives his orders, and they reach {gault} at the bottom of an ore barge. He does one thing at a time. When
      he comes up, red to the hat, the Marigold is a small light pulling to the left.
  - id: given_up
    character: smuggler
    judge: voss
    title: A Reliable Man
    when: [kael_davan.exit_attempt active or kael_davan.took_crate active, not line v_dismisses_gault]
    text: >-
      {gault} walks them back from the gate. Nobody is hurt. {voss} adds the crate to what {kael_davan} owes, which
      now comes to the rest of his life. On Monday {kael_davan} is at intake, and signs for your freight.
  - id: named_informer
    character: smuggler
    judge: voss
    title: Somebody Is Talking
    when: kael_davan.informer active
    text: >-
      {voss} believes that he has found his informer. At {sailing.spoken - 10} there is an accident with a crane. An
      orderly in blue stands at the gate with two tickets until they put the lights out. The Commission, it turns out,
      had never heard a word from {kael_davan.name}.
  - id: caught_thieving
    character: smuggler
    judge: voss
    title: Under T
    when: [blames smuggler for folder, not believes smuggler gave folder, not voss.lien, not line v_dismisses_gault]
    text: >-
      {voss} knows who has been in his cabinet, and so he knows whom it was for. {gault} stops them ten feet from the
      airlock, and then comes to see you about your left hand. The gloves go on over the splint.
  - id: caught_lying
    character: smuggler
    judge: voss
    title: Both My Answers
    when: [smuggler.found_lying, not smuggler.made_good, not voss.lien, not line v_dismisses_gault]
    text: >-
      {voss} has your word, and he has something better. A man worth lying for is a man worth stopping, and {gault} stops
      him, ten feet from the airlock. {voss} opens a new folder and asks how you spell {smuggler.last}. You and
      {kael_davan} will be working together for a long time.
  - id: framed_gault
    character: smuggler
    judge: voss
    title: A Small Hat
    when: [gault.took_crate, gault.had_label, line v_dismisses_gault or not believes smuggler put label]
    text: >-
      {voss} has found his thief, and nobody is sent to the gate. The Marigold leaves with berths nine and ten filled.
      At {sailing.spoken - 10} there was an accident with a crane. {lera_sessik} keeps the hat behind the bar, and asks
      you, most nights, who could have started such a story.
  - id: paid_his_fare
    character: smuggler
    judge: voss
    title: Four Years of Your Share
    when: smuggler.lost_crate active
    text: >-
      The book balances, so nobody is watching the gate. The Marigold leaves at {sailing.spoken} with berths nine and
      ten filled. It pulls a little to the left. You owe more than you have ever had, and on Monday you start paying.
  - id: got_him_out
    character: smuggler
    judge: voss
    title: Nobody's Fault
    when:
      - cargo.crate_seized active
      - not smuggler.wrong_seal or line v_has_it_twice
      - not smuggler.found_lying or smuggler.made_good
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
  - id: no_hold
    character: smuggler
    judge: voss
    title: His Only Copy
    when: misses folder
    text: >-
      {voss} is a crate short, and for once has nothing in writing. He cannot hand in a woman whose name he is unable
      to prove that he sold. He spends {sailing.oclock} on his knees behind the cabinet, and two people walk through
      the gate. He has started keeping copies.
  - id: discharged
    character: smuggler
    judge: voss
    title: Hit It on the Left
    when: voss.lien
    text: >-
      {voss} put everything on one piece of paper, and you got the other one there first. He believes in paper, and he
      stands aside. The Marigold leaves with berths nine and ten filled. On Monday there is nobody at intake, so you do
      it. The stamp sticks.
  - id: covered
    character: smuggler
    judge: voss
    title: Still a Crate Short
    when: kael_davan.alibi active or kael_davan.only_courting active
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
  - id: told_voss
    character: detective
    judge: voss
    title: A Word with the Broker
    when:
      - kael_davan.exit_attempt active or kael_davan.took_crate active or kael_davan.informer active
      - not line t_holding_gault
      - not line v_dismisses_gault
    text: >-
      A huge man in a small hat gets to {kael_davan.short} first, and walks him back from the gate. Whatever your report
      says, nobody can be found to answer it. On Monday a new heater is left on your bunk, with the compliments of
      the brokerage. It works beautifully. You are in the cabinet now.
  - id: caught_covering
    character: detective
    judge: torek_lintar
    title: Box Two
    when: [sera_venn.code_stolen, not sera_venn.code_stolen active, not detective.amended]
    text: >-
      {torek_lintar} has your word and the B-7 log, and he closes a case after all: two Commission staff, one
      lent code, one false report. Nobody looks at the gate, and the Marigold leaves on time. You and {sera_venn} are
      suspended on the same form.
  - id: turned_kael
    character: detective
    judge: torek_lintar
    title: The Long Form
    when: kael_davan.will_testify active
    text: >-
      {torek_lintar} has a witness, and by midnight he has {voss.short}. He keeps half of your promise: {hael.short}'s
      papers are good until the trial, and then will be reviewed. {kael_davan.short}'s evidence gives five years to
      {smuggler.name}, his best friend. Two berths go to the Verge empty.
  - id: reported_both
    character: detective
    judge: torek_lintar
    title: Two Ns in {sera_venn.last}
    when: [kael_davan.took_crate active, sera_must_go]
    text: >-
      {kael_davan.short} is taken out of the queue. {sera_venn} hands in her tool roll, with a note on which ones
      stick. {hael.short} is deported on the next ship, the wrong way. It is a complete and accurate report, and the
      post is saved. Your heater breaks on Sunday.
  - id: shielded_sera
    character: detective
    judge: torek_lintar
    title: One Name
    when: kael_davan.took_crate active
    text: >-
      {torek_lintar} has his name, and only the one. {kael_davan.short} is taken out of the queue, and {hael.short}
      sails alone because he makes her. {sera_venn} keeps her job. There is tea for you next morning, as ever,
      but she has left it outside your door, and gone.
  - id: false_report
    character: detective
    judge: torek_lintar
    title: Form Six
    when: [detective.found_lying, not detective.amended]
    text: >-
      {torek_lintar} has no thief, but he has caught an inspector making things up, and that is a case. The post is
      saved. The Marigold leaves while you are handing in your card. {sera_venn} carries your box to the bunkhouse,
      and mends the light there without being asked.
  - id: gault_charged
    character: detective
    judge: torek_lintar
    title: Exhibit One, a Hat
    when: [line t_holding_gault, gault.had_label]
    text: >-
      {gault.short} is charged with crate 31, and with whatever else is lying about. He has done so much that he cannot
      be sure. The post is saved, and the Marigold leaves with nobody watching. It is the only innocent thing that he
      was ever convicted of.
  - id: wrong_name
    character: detective
    judge: torek_lintar
    title: It Will Do
    when: smuggler.lost_crate active
    text: >-
      {smuggler.name} is arrested at the overlook, watching the Marigold go. She is guilty of a great deal, though not
      of this. Shown the charge, she reads the crate number twice, looks at her gloves, and signs. The case is closed.
      It keeps you awake.
  - id: sera_alone
    character: detective
    judge: torek_lintar
    title: A Folder
    when: sera_must_go
    text: >-
      {torek_lintar} has no thief, but he has {sera_venn}'s code on a door log, and he must close something. She is
      dismissed at {sailing.spoken}, as the Marigold leaves, and does not say whom it was for. {dace} has the whole
      bench now.
  - id: clerical_error
    character: detective
    judge: torek_lintar
    title: A Ditto
    when: cargo.clerical_error active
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
  - id: after_never_fetched
    endings: distrained
    prerequisite: not line u_hands_it_over
    text: The discharge that would have lifted it stayed on the dock. {ulla.short} held it up for as long as she could.
  - id: after_never_arrived
    judge: wick
    when: not carries discharge
    endings: distrained
    prerequisite: line u_hands_it_over
    text: You had the discharge in your hand. It never reached the gate desk.
  - id: after_never_stamped
    judge: wick
    when: carries discharge
    endings: distrained
    text: The discharge lay under the stamp to the last minute. It wanted only for the brokerage to look the other way.
  - id: after_paper_outlived_him
    judge: torek_lintar
    when: line t_sworn
    endings: [distrained, left_behind, berth_nine]
    text: "{voss.short} goes to prison all the same, on your oath. You have been told that it was worth it."
  - id: after_lien_passed
    judge: wick
    when: [line v_lodges_it, not line w_lifted, line h_hands_in_tickets]
    text: The lien missed {kael_davan.short}, because you had got him aboard. It did not miss you. You belong to the brokerage now, whoever runs it.
  - id: after_lifted
    judge: wick
    when: [line w_lifted, not line v_looks_away]
    text: "{voss.short} had a lien on {kael_davan.short}, and you got it lifted. The gate agent has had the stamp framed."
  - id: after_surety
    prerequisite: line v_takes_surety
    text: The lien was not so much lifted as moved. You belong to the brokerage now, whoever runs it, and may never board a ship.
  - id: after_glasses
    judge: lera_sessik
    when: line g_breaks_the_bar
    text: The bar serves everything in mugs now. {lera_sessik.short} does not serve you at all.
  - id: after_ring_broken
    character: smuggler
    endings: took_voss
    prerequisite: not believes smuggler took dossier or line t_has_juns_dossier or line hand_bought or event.file_given_up
    text: You are in the cabinet too, in the stiff drawer. It comes to eighteen months, less six for helping.
  - id: after_sera_in_the_drawer
    character: detective
    judge: torek_lintar
    when: not sera_venn.lent_code
    endings: took_voss
    prerequisite: not believes detective took dossier or line t_has_dossier or line hand_bought or event.file_given_up
    text: The stiff drawer is read out in court, with all that {sera_venn} ever told you over tea. She is put down two grades.
  - id: after_dossier
    prerequisite: [believes smuggler took dossier or believes detective took dossier, not line hand_bought, not event.file_given_up,
                   not line t_has_juns_dossier, not line t_has_dossier]
    text: Whoever goes through the stiff drawer finds a gap where you were. It was worth the four minutes.
  - id: after_she_was_hidden
    prerequisite: [line g_gives_her_up, not line h_is_taken]
    text: "{gault.short} was sent for {hael.short}, and never laid a hand on her. She still cannot sit with her back to a door."
  - id: after_ransom
    prerequisite: line her_for_a_finger
    text: You bought {hael.short} back with two fingers. She set them herself, running, and they are very nearly straight.
  - id: after_his_hand
    prerequisite: line k_has_paid_for_her
    text: "{kael_davan.short} bought {hael.short} back with his throwing hand. He keeps the darts."
  - id: after_the_doctor
    prerequisite: line faal_has_paid
    text: "{faal.short} lied for you, and does not operate any more. The nearest surgeon is nineteen days away."
  - id: after_she_spoke
    prerequisite: line h_will_speak
    text: "{hael.short} told the magistrate whose name she had bought. She has to find another."
  - id: after_he_spoke
    prerequisite: line k_will_speak
    text: "{kael_davan.short}'s statement convicts him too, in his absence. He can never come back."
  - id: after_jun_spoke
    character: detective
    prerequisite: line jun_will_speak
    text: "{smuggler.name} gets a year, on her own statement. You visit. She asks whether there has been a letter."
  - id: after_sera_spoke
    prerequisite: line s_will_speak or line s_changes_the_code
    text: "{sera_venn.short} owned up to the code, because you asked her to. She mends bicycles now."
  - id: after_post_saved
    character: detective
    endings: took_voss
    text: The post is saved. {torek_lintar} says "Well done", and then, after some thought, "One."
  - id: after_ship_anyway
    judge: hael
    when: [not misses tickets, not misses papers, not line k_is_shot]
    endings: [took_voss, voss_walks, riveted]
    text: "{kael_davan.short} and {hael.short} sail at {sailing.spoken}. Crate 31 is never mentioned again."
  - id: after_left_holding
    character: smuggler
    judge: voss
    when: [not judges paid_his_fare, not judges got_him_out, not judges framed_gault, not voss.lien]
    endings: warned
    text: "{voss} is short of a crate and a clerk, and you are what he has left. You do both jobs now, for neither wage."
  - id: after_tipped_off
    character: detective
    endings: warned
    text: Somebody warned them. {torek_lintar} does not ask who, and does not recommend you for anything, ever.
  - id: after_barge_traced
    character: smuggler
    judge: gault
    when: event.barge_wants_searching from smuggler
    endings: gate_unwatched
    text: "{gault} remembers who told him about the barge. He lets you choose the finger."
  - id: after_barge_untraced
    character: smuggler
    judge: gault
    when: not event.barge_wants_searching from smuggler
    endings: gate_unwatched
    text: "{gault} had it from {lera_sessik}, and will not have her asked where she had it. It goes no further, for once."
  - id: after_corrected
    character: smuggler
    judge: voss
    when: smuggler.made_good
    text: "{voss} allowed you one correction. He keeps the page, and sometimes lets you see him not looking at it."
  - id: after_amended
    character: detective
    judge: torek_lintar
    when: [detective.amended, not detective.took_blame]
    text: The amendment is stapled to the front of your file, where it is the first thing that anyone reads.
  - id: after_took_blame
    character: detective
    judge: torek_lintar
    when: detective.took_blame
    text: You are dismissed for lending a code that you never had. {sera_venn} is furious, and brings tea to the bunkhouse.
  - id: after_bargain_lapsed
    character: detective
    endings: [distrained, left_behind, ruled_off, stranded, told_voss]
    prerequisite: [line kd_deal, not line k_keeps_the_bargain, not line k_puts_it_in_writing]
    text: "You had promised {kael_davan.short} real papers for her, in return for his evidence. He never got as far as giving it."
  - id: after_papers_known
    judge: torek_lintar
    when: [hael.forged_papers, not line f_delivers, not judges turned_kael]
    text: "{torek_lintar.short} knows whose name {hael.short} is using. He files it as slowly as he can, but wherever she is, it gets there."
  - id: after_letter
    judge: torek_lintar
    when: [line f_delivers, not judges turned_kael, not judges reported_both]
    text: >-
      Nobody stopped the letter. {torek_lintar.short} files it as slowly as he can, but wherever {hael.short} is, it gets
      there, and she has to find another name.
  - id: after_letter_lost
    judge: fenn
    when: line f_lost_it
    text: The letter about {hael.short} is in a drain. {voss.short} has a receipt for it, and goes on expecting a reply.
  - id: after_letter_stopped
    judge: voss
    when: [line v_no_letter, misses folder]
    text: The letter about {hael.short} is never sent. {voss.short} has nothing left to put in it.
  - id: after_gault_spared
    judge: voss
    when: [gault.took_crate, gault.had_label]
    prerequisite: [not line g_is_shot, not gault_is_hired]
    endings: [left_behind, distrained, took_voss, voss_walks, stranded, warned, handed_over, given_up, named_informer, caught_thieving, caught_lying, sat_it_out]
    text: "{voss.short} had booked the crane for {gault.short}, on your evidence. The evening went otherwise, and {gault.short} loses only his job."
  - id: after_gault_hired
    prerequisite: gault_is_hired
    text: "{gault.short} goes on working for you. You have nothing for him to do, and he does it every day, just behind you."
  - id: after_gault_paid
    character: detective
    judge: voss
    when: [gault.took_crate, gault.had_label, not line t_arrests, not line t_holding_gault]
    prerequisite: not line g_is_shot
    text: Some days later {gault.short} has an accident with a crane. The broker sends a wreath.
  - id: after_bonfire
    character: detective
    judge: voss
    when: [cargo.crate_seized active, done voss_burns_things, not line t_arrests]
    text: Believing that you have his crate, the broker has burned nine years of accounts. There will not be a second chance at him.
  - id: after_packet_owed
    character: smuggler
    judge: voss
    when: [line v_collect, not carries packet, not line t_arrests]
    text: "{voss} never gets his packet. He stops it out of your share, at the retail price."
  - id: after_they_stayed
    judge: hael
    when: not hael.aboard
    endings: ruled_off
    text: "{kael_davan.short} and {hael.short} were not on it. They had heard, and would not leave you on a table."
  - id: after_the_knife
    prerequisite: [line faal_stitches, not line insert_alarm]
    text: You have eleven stitches, and you never again stand in a corridor with your back to it.
  - id: after_the_passenger
    prerequisite: [line q_is_found_out, not line q_names_his_employer]
    text: "{quill.short} gets four years, to be served on Sova. He has written to the company."
  - id: after_never_alone
    prerequisite: [voss.hired_a_knife, not line q_knife, not line q_in_public, not line q_is_found_out, not line uniform_finds_him_waiting]
    text: The knife never found you alone. In the spring {quill.short} pawns it, towards a berth, and nods to you on the way out of the shop.
  - id: after_his_berth
    prerequisite: line knife_bought
    text: Your savings buy {quill.short} a berth. He steps out for a moment at {sailing.spoken - 6}, and misses it.
  - id: after_the_wrong_man
    prerequisite: line wrong_man_sits
    text: An innocent man spent the evening at the post, on your theory. He tells it in the bar, with your name.
  - id: after_finger
    prerequisite: line paper_kept or line folder_kept or line g_takes_both or line g_takes_the_folder or line coat_refused
      or line hand_held_out or line g_takes_two or line struck_for_a_finger
    text: Your little finger sets crooked. It aches whenever a ship leaves.
  - id: after_gloves_paid
    character: smuggler
    prerequisite: line hand_pays or line her_for_the_gloves or line hand_gloved
    text: "{gault} wears the gloves for years. You see them about."
  - id: after_lera_paid
    prerequisite: line l_keeps_him
    text: "{lera_sessik.short} called {gault.short} off. By supper the whole station knew what {kael_davan.short} had hidden for three years."
  - id: after_nim_blackened
    character: smuggler
    judge: nim
    when: [line g_breaks_the_broom, not line nim_is_shot]
    text: "{nim} sweeps with half a broom now, and {voss} will not buy from her. It was most of what she had to live on."
  - id: after_lera_blackened
    character: smuggler
    judge: lera_sessik
    when: [line g_ends_it, not line lera_is_shot]
    text: "{gault} is never a regular again. {lera_sessik} still orders the milk."
  - id: after_packet_seized
    character: smuggler
    judge: torek_lintar
    when: [carries packet, not voss.exposed]
    text: "{torek_lintar.short} has the packet, and nobody's name for it but yours. It comes to two years."
  - id: after_packet_unclaimed
    character: detective
    judge: torek_lintar
    when: [carries packet, not voss.exposed]
    text: The packet is exhibit one in a case against nobody. The broker moves his drop, and sends you a bill for it.
  - id: after_her_hand
    character: detective
    judge: sera_venn
    when: line g_hurts_sera
    text: "{sera_venn}'s finger sets crooked, and she cannot do the fine locks any more. You had been given the time."
  - id: after_her_hand_saved
    character: detective
    judge: sera_venn
    when: [not line g_hurts_sera]
    prerequisite: line v_time_is_up
    text: "{sera_venn} has all her fingers. She waggles them at you sometimes, across the concourse."
  - id: after_jun_sold
    character: detective
    judge: voss
    when: [smuggler.lost_crate, not line t_arrests]
    text: "{voss.short} had {smuggler.name}'s name from you. She pays for the crate, starting with her left hand."
  - id: after_jun_named
    character: detective
    judge: torek_lintar
    when: [smuggler.lost_crate or smuggler.had_label]
    endings: [riveted, left_behind, distrained, took_voss, voss_walks, stranded, warned, sat_it_out, told_voss, caught_covering, turned_kael, reported_both, shielded_sera,
              false_report]
    text: "You had pointed at {smuggler.name}. She spends three nights in the cells over it, and knows whom to thank."
  - id: after_label_lies_there
    character: detective
    judge: torek_lintar
    when: [not smuggler.had_label, not carries label, not believes voss had label, not believes gault had label]
    prerequisite: believes detective put label
    text: Nobody was sent to look where you had put the label. It is found in the spring, and somebody has a very bad week.
  - id: after_dace_framed
    character: detective
    judge: torek_lintar
    when: dace.lent_code active
    text: "{dace} is dismissed for lending a code. It is the only thing that he was ever accused of, and he did not do it."
  - id: after_bribe
    character: detective
    prerequisite: [line nim_bribed, not line nim_is_shot]
    text: The sweeper keeps B-7 to herself, as paid. She tells everyone that she has an inspector on her books. It reaches upstairs in the spring.
  - id: after_leaving_known
    judge: torek_lintar
    when: [kael_davan.exit_attempt, not kael_davan.took_crate]
    text: "{torek_lintar.short} had been told that {kael_davan.short} was leaving. He works out why on Thursday, in the bath."
  - id: after_voss_named
    judge: torek_lintar
    when: [contraband.ring_member.voss or voss.holds_papers or location.knows_dead_drop, not voss.exposed, not kael_davan.will_testify,
           not carries book, not carries notes]
    text: "{torek_lintar.short} has your word about the broker, and nothing to pin it to. He has begun walking home by B-7."
  - id: after_sera_reported
    character: smuggler
    judge: torek_lintar
    when: sera_must_go
    text: A locksmith called {sera_venn.last} loses her place over something that you said. You had hardly met.
  - id: after_sera_filed
    judge: voss
    when: [sera_venn.lent_code, not line t_arrests]
    text: "{voss.short} has heard who lent the code, and opens a fresh folder on {sera_venn.short}. By the spring she is doing him small favours, with doors."
  - id: after_you_knew
    judge: voss
    when: [line v_told_papers or line v_at_my_cabinet, not line t_arrests]
    text: "{voss.short} has not forgotten your interest in his private papers. Your own folder has had to be given a second clip."
  - id: after_planted
    character: detective
    judge: torek_lintar
    when: smuggler.had_label
    endings: wrong_name
    text: The label is exhibit one. You are asked to identify it, and find that you know it very well.
  - id: after_spool_blamed
    judge: torek_lintar
    when: blames smuggler for spool or blames smuggler for page
    text: "{smuggler.name} is down for tampering with a record as well. {torek_lintar.short} has it from a witness."
  - id: after_folder_blamed
    judge: voss
    when: [blames kael_davan for folder or blames gault for folder, not line t_arrests]
    text: "{voss.short} has been told who was in his cabinet, and it was not you. Somebody else is paying for that, by the week."
  - id: after_spool_lost
    character: detective
    judge: dace
    when: misses spool
    prerequisite: not line t_has_read_the_spool
    text: The spool never goes back in its log. {dace} is made to sign for the loss, and has had to put himself on a list.
  - id: after_page_lost
    judge: yeva
    when: misses page
    text: "{yeva.short} never gets Tuesday back. She leaves a gap for it, and is short with everyone on that day of the week."
  - id: after_folder_hers
    judge: hael
    when: carries folder
    text: "{hael.short} reads her folder once, and then lines a drawer with it."
  - id: after_gloves_given
    character: smuggler
    judge: hael
    when: carries gloves
    text: Your hands are cold. The gloves, at least, are with somebody who knows what they were.
  - id: after_pell_squared
    judge: pell
    when: pell.squared
    text: "{pell.short} has given up the kettle. She drinks it cold, and looks at you while she does."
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
    judge: voss
    when: kael_davan.only_courting
    endings: [paid_his_fare, got_him_out]
    text: "{voss} has {hael.short}'s folder out, thanks to you. He was going to look into it on Monday."
  - id: after_woman_kept
    character: smuggler
    judge: voss
    when: kael_davan.only_courting
    endings: [given_up, caught_lying, covered]
    text: "{voss} asks after {hael.short}'s health every week now. It was you who reminded him."
  - id: after_nim_paid
    character: smuggler
    judge: nim
    when: [nim.paid, not line g_breaks_the_broom, not line nim_tells_voss, not line nim_is_shot]
    text: "{nim} stays bought: {voss} never has B-7 from her. She is proud of that, and tells everyone."
  - id: after_packet
    character: smuggler
    judge: torek_lintar
    when: [smuggler.tampered, not carries packet]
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
    prerequisite: [carries gloves, line k_goodbye, not line paper_kept, not line g_takes_both]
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
    when: [event.log_pulled, not line t_read_the_log, not used door_log]
    text: "{dace} never reads the log. But he has your word on it, dated, and he has started a second list."
  - id: after_sera_kept
    character: detective
    judge: torek_lintar
    when: not sera_venn.lent_code
    endings: [turned_kael, took_voss]
    text: "{sera_venn}'s name appears nowhere in four hundred pages. She has checked."
  - id: after_sera_too
    character: detective
    judge: torek_lintar
    when: sera_must_go
    endings: [turned_kael, wrong_name, took_voss, warned, stranded, sat_it_out, told_voss, false_report]
    text: "{torek_lintar} knows who lent the code, and {sera_venn} is dismissed for it. She leaves every lock in the shop oiled, and the biscuits in your drawer."
  - id: after_promise_empty
    character: detective
    judge: torek_lintar
    when: [sera_venn.lent_code from dace, sera_must_go]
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
