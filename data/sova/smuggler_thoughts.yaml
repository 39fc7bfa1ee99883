# Jun Tarrow thinks in short words and changes the subject when it hurts.
monologue:
  - id: j_start
    character: smuggler
    trigger: start
    text: One crate, one drink, home. There's {kael_davan}, holding up the desk.

  # The three steps about Kael
  - id: j_unease
    character: smuggler
    trigger: observe_npc
    subject: kael_davan
    prerequisite: kael_davan.behavior_change suspects
    text: Something's off with {kael_davan}. The jokes are all there, but he keeps looking at the clock.
  - id: j_no_business
    character: smuggler
    trigger: observe_npc
    subject: kael_davan
    zone: corridor_b7
    prerequisite: kael_davan.observed_out_of_place knows_of
    text: "{kael_davan} has no business in this corridor. It's condemned. There's nothing down here to sign for."
  - id: j_leaving
    character: smuggler
    trigger: post_conversation
    subject: kael_davan
    prerequisite: kael_davan.exit_attempt knows_details
    priority: 5
    text: He's leaving, for {hael.short}'s sake. I'd have carried her bag. Six years, and he never said.

  # The moment
  - id: j_not_the_dock
    character: smuggler
    trigger: contradiction
    subject: kael_davan
    source: kael_davan
    prerequisite: sees kael_davan in corridor_b7
    priority: 5
    text: >-
      On the dock until {sailing.spoken}. {kael_davan} told me so himself. So that can't be {kael_davan}. It's
      {kael_davan}.
  - id: j_followed_him
    character: smuggler
    trigger: contradiction
    subject: kael_davan
    source: kael_davan
    prerequisite: [sees kael_davan in corridor_b7, line j_tailing or kael_davan.has_code, not location.knows_dead_drop]
    priority: 6
    text: The dock until {sailing.spoken}, {kael_davan} said. I've followed him all the way to B-7, hoping to feel stupid.
  - id: j_not_the_dock_later
    character: smuggler
    trigger: contradiction
    subject: kael_davan
    source: kael_davan
    prerequisite: kael_davan.seen_in_b7 or places kael_davan in corridor_b7
    unless: sees kael_davan
    priority: 4
    text: B-7. And {kael_davan} told me the dock, until {sailing.spoken}. He didn't even have to say it.
  - id: j_not_the_dock_either
    character: smuggler
    trigger: contradiction
    subject: kael_davan
    source: kael_davan
    unless: kael_davan.seen_in_b7
    priority: 3
    text: On the dock until {sailing.spoken}, {kael_davan} said. Chained to it. It's a long chain.
  - id: j_two_births
    character: smuggler
    trigger: contradiction
    subject: hael
    text: The roster says {hael.short} was born on Sova. {oba} says Tessaly. I'd back the noodles.
  - id: j_empty_desk
    character: smuggler
    trigger: empty_post
    subject: kael_davan
    prerequisite: kael_davan.on_intake
    unless: kael_davan.seen_in_b7
    text: Nobody at intake. Until {sailing.spoken}, he said. He'll be in the toilet.
  - id: j_tailing
    character: smuggler
    trigger: time
    at: shift
    prerequisite: [sees kael_davan in service_passage, kael_davan.on_intake, before meeting + 10]
    unless: kael_davan.seen_in_b7
    text: This isn't the dock. It's on the way to the toilet, though. It's on the way to a toilet.
  - id: j_rehearsal
    character: smuggler
    trigger: overhear
    subject: kael_davan
    zone: service_passage
    prerequisite: sees kael_davan doing "talking to himself"
    text: He's practising something on the pipes. It has my name in it.
  - id: j_bucket
    character: smuggler
    trigger: time
    at: shift
    prerequisite: line k_bucket
    text: There are nine buckets on the dock. He has named them.
  - id: j_has_code
    character: smuggler
    trigger: learn
    fact: kael_davan.has_code
    text: That door is condemned, and he has the code for it. He didn't even have to look it up.
  - id: j_stranger
    character: smuggler
    trigger: watch
    subject: kael_davan
    zone: corridor_b7
    prerequisite: [kael_davan.observed_meeting_hael, contradicted kael_davan]
    unless: line k_caught_jun
    matter: the_voice
    text: He isn't doing the voice. I've never seen him talk to anyone without doing the voice.
  - id: j_hand
    character: smuggler
    trigger: watch
    subject: hael
    zone: corridor_b7
    stranger: true
    prerequisite: kael_davan.observed_meeting_hael
    text: Clinic blues. Six years I've known everyone he knows, and I don't know her.
  - id: j_ghost_b7
    character: smuggler
    trigger: ghost
    subject: kael_davan
    prerequisite: kael_davan.seen_in_b7
    unless: kael_davan.exit_attempt or line k_caught_jun or line k_paged or after parting
    matter: walking_away
    text: I could walk up and say hello. That's what I'd have done this morning.
  - id: j_ghost_after
    character: smuggler
    trigger: ghost
    subject: kael_davan
    prerequisite: [line k_goodbye, kael_davan.exit_attempt knows_details]
    text: Don't look back at the desk. He'll be doing something funny, in case I do.

  # Learning. A fragment of talk gives the fact too, so a thought on the very words asks for the line.
  - id: j_kettle
    character: smuggler
    trigger: learn
    fact: pell.watches_clock
    prerequisite: line k_lesson
    text: What she isn't facing, she can't see. That goes for everyone. It goes for me.
  - id: j_covered
    character: smuggler
    trigger: learn
    fact: smuggler.wrong_seal
    text: First mark on his record in six years, and he spent it on me.
  - id: j_slate
    character: smuggler
    trigger: learn
    fact: kael_davan.settling_up
    prerequisite: [line l_slate, smuggler.cleared]
    text: Eleven months. The gloves, the seal and now this. Is it my birthday?
  - id: j_drop_blown
    character: smuggler
    trigger: learn
    fact: location.knows_dead_drop
    prerequisite: kael_davan.seen_in_b7
    text: B-7. Nobody else knows, he says. Keep your face still, {smuggler}.
  - id: j_short
    character: smuggler
    trigger: learn
    fact: cargo.ring_short
    prerequisite: line v_errand or line v_errand_sent
    text: An informer. There's only five of us, and I'd swear to two.
  - id: j_packet
    character: smuggler
    trigger: learn
    fact: smuggler.has_packet
    prerequisite: location.knows_dead_drop
    text: "Got it. Now B-7: through the bar and out the back."
  - id: j_commission
    character: smuggler
    trigger: time
    at: slip
    prerequisite: line b7_code or line b7_alarm or line b7_thank or line log_code_unknown
    priority: 3
    unless: line k_valve
    text: The Commission. Since when does {kael_davan} have anyone in the Commission?
  - id: j_informer
    character: smuggler
    trigger: time
    at: slip
    priority: 2
    prerequisite: kael_davan.informer
    text: A crate gone, somebody talking, and {kael_davan} at the new drop. I can add up too. I wish I couldn't.
  - id: j_hiding
    character: smuggler
    trigger: time
    at: slip
    unless: recognises hael
    prerequisite: [kael_davan.hiding_from_jun, line b7_jun or line b7_letter or line b7_blame]
    text: She knows my name. I don't know hers, and she knows mine.
  - id: j_six
    character: smuggler
    trigger: time
    at: slip
    prerequisite: line b7_simple or line b7_odds or line b7_still_six
    unless: kael_davan.exit_attempt
    text: "{sailing.Oclock}. What happens at {sailing.spoken}? A raid would happen at {sailing.spoken}."
  - id: j_took
    character: smuggler
    trigger: time
    at: slip
    unless: line k_march
    prerequisite: [kael_davan.took_crate, line b7_crate or line b7_bolts or line b7_blame or line marsh_fare]
    text: "{kael_davan} took it. {kael_davan}, who gives back pens."
  - id: j_berths
    character: smuggler
    trigger: learn
    fact: kael_davan.two_berths
    text: Two berths, one way. He gets sick in the goods lift.
  - id: j_guess_leaving
    character: smuggler
    trigger: learn
    fact: kael_davan.exit_attempt
    unless: line k_march
    text: He's going. That's what all this is. He's going, and he isn't telling me.
  - id: j_locker
    character: smuggler
    trigger: learn
    fact: kael_davan.cleared_locker
    text: "{kael_davan}, clearing things out. {kael_davan} doesn't tidy. {kael_davan} has strata."
  - id: j_bowls
    character: smuggler
    trigger: learn
    fact: kael_davan.two_bowls
    unless: kael_davan.knows_relationship_to_hael or kael_davan.observed_meeting_hael
    text: "{kael_davan} and his two bowls. I always thought that he was just hungry."
  - id: j_bowls_known
    character: smuggler
    trigger: learn
    fact: kael_davan.two_bowls
    prerequisite: kael_davan.knows_relationship_to_hael or kael_davan.observed_meeting_hael
    text: Two bowls. I know who gets the other one.
  - id: j_nim
    character: smuggler
    trigger: learn
    fact: nim.sells_news
    unless: line nim_price or line nim_touts_jun or line nim_told_took or line nim_told_seized or line nim_told_raid
    text: Whatever goes in {nim}'s ear comes out on {voss}'s desk. That cuts both ways.
  - id: j_gault_lera
    character: smuggler
    trigger: learn
    fact: lera_sessik.and_gault
    text: "{lera_sessik} and {gault}. So the bar has a pipe in it, and it comes out at {voss}."
  - id: j_question
    character: smuggler
    trigger: time
    at: errand
    prerequisite: line v_deadline
    text: "\"You are his friend.\" He said it like a job title."
  - id: j_query
    character: smuggler
    trigger: learn
    fact: cargo.manifest_gap
    prerequisite: cargo.ring_short
    text: The Commission wants that crate too. {voss} would believe anything of the Commission.
  - id: j_notice
    character: smuggler
    trigger: learn
    fact: hael.gave_notice
    prerequisite: [kael_davan.observed_meeting_hael, used roster]
    unless: line k_valve
    text: So the one in blue is {hael.short}. And she's not working next week.

  # Overheard
  - id: j_hears_lera
    character: smuggler
    trigger: overhear
    subject: lera_sessik
    fact: smuggler.wrong_seal
    text: No further than this bar. Well, he is in the bar.
  - id: j_hears_kael
    character: smuggler
    trigger: overhear
    subject: kael_davan
    zone: corridor_b7
    text: That's {kael_davan}'s voice with nothing funny in it. I didn't know he had one.
  - id: j_half_heard
    character: smuggler
    trigger: overhear
    fact: kael_davan.took_crate
    unless: line b7_crate or line b7_bolts or line b7_blame
    text: Half a sentence, and I don't like the half. Keep still, {smuggler}, and listen.

  # After talking
  - id: j_told_lera
    character: smuggler
    trigger: post_conversation
    subject: lera_sessik
    prerequisite: line l_tell_seal
    text: It felt good, telling her about the seal. It always does, with {lera_sessik}, for about a minute.
  - id: j_kept_it
    character: smuggler
    trigger: post_conversation
    subject: lera_sessik
    prerequisite: line l_keep_seal
    unless: line l_keep_seal ago 20
    text: She'd have loved the one about the seal. It can stay between me and {kael_davan}.
  - id: j_sent_gault
    character: smuggler
    trigger: post_conversation
    subject: gault
    prerequisite: line g_sent_away
    text: No milk, no {lera_sessik}, no story. I'll pay for that some day, but not today.
  - id: j_paid_nim
    character: smuggler
    trigger: post_conversation
    subject: nim
    prerequisite: line nim_pay
    text: Thirty, to keep one corridor quiet. He'd better be worth it. He always has been.
  - id: j_crossed_nim
    character: smuggler
    trigger: post_conversation
    subject: nim
    prerequisite: line nim_threaten
    text: I've threatened a pensioner and lost. She'll go straight to {voss} at {nim_reports.spoken}.
  - id: j_met_hael
    character: smuggler
    trigger: post_conversation
    subject: hael
    prerequisite: line h_ask_me
    text: I wanted not to like her. It would have been something to do.
  - id: j_met_roake
    character: smuggler
    trigger: post_conversation
    subject: detective
    text: Polite, tired and paying attention. The worst kind.
  - id: j_seen
    character: smuggler
    trigger: post_conversation
    subject: kael_davan
    prerequisite: line k_caught_jun
    unless: line k_valve
    matter: being_seen
    text: He stepped in front of her. When he saw it was me, he stayed there.
  - id: j_haven_t_stirred
    character: smuggler
    trigger: post_conversation
    subject: kael_davan
    prerequisite: [line k_been_here, kael_davan.seen_in_b7]
    unless: line k_valve
    matter: lied_again
    text: Haven't stirred. He's good at it. I wonder how long he's been good at it.

  # As things sink in
  - id: j_gloves
    character: smuggler
    trigger: time
    at: shift + 1
    unless: after shift + 10
    prerequisite: line k_crate
    text: Still warm. His hands are bigger than mine. How can they pinch?
  - id: j_lid
    character: smuggler
    trigger: time
    at: shift + 1
    prerequisite: line pell_opens
    unless: line k_covers
    text: If that lid comes off, it's five years.
  - id: j_stacks
    character: smuggler
    trigger: time
    at: errand
    prerequisite: [line k_paged, in dock, not line k_paged ago 30]
    text: Behind the stacks. I can see behind the stacks from here.
  - id: j_out_of_breath
    character: smuggler
    trigger: time
    at: errand
    prerequisite: [line k_hail_rung, not line k_paged ago 120]
    text: Out of breath, from counting.
  - id: j_still_has_it
    character: smuggler
    trigger: time
    at: errand
    prerequisite: [carries packet, line j_not_the_dock or line j_followed_him, in dock or in concourse]
    unless: used dead_drop or voss.wants_answer
    text: The packet's still in my jacket. Six years, and it's the first I haven't delivered.
  - id: j_own_words
    character: smuggler
    trigger: time
    at: errand
    prerequisite: line v_quotes
    text: My own words, in his mouth. I told one person. One.
  - id: j_gloves_again
    character: smuggler
    trigger: time
    at: meeting + 25
    prerequisite: line k_why_not ago 60
    unless: talking voss or in brokerage or line k_why_not ago 400
    text: The gloves. Taking the blame. He's been saying goodbye all day, and I said thanks.
  - id: j_four
    character: smuggler
    trigger: time
    at: nim_reports
    prerequisite: [kael_davan.seen_in_b7, nim.sells_news or line nim_price]
    unless: line nim_pay or line nim_takes_it or line k_bought_her or line nim_ruined or after nim_reports + 5
    text: "{nim_reports.Oclock}. {nim} will be putting her broom away and going to see {voss}."
  - id: j_half_five
    character: smuggler
    trigger: time
    at: orders + 6
    prerequisite: kael_davan.exit_attempt
    unless: line h_aboard or after last_word
    text: Boarding. One bag. He'll have packed the darts and forgotten socks.
  - id: j_nearly_six
    character: smuggler
    trigger: time
    at: last_word + 7
    unless: line k_looks_back or line t_has_a_case
    text: Nearly {sailing.spoken}. Whatever {voss} thinks now is what's true.

  - id: j_she_goes
    character: smuggler
    trigger: time
    at: sailing - 1
    prerequisite: in gate or in overlook
    text: There she goes, past the window, one light at a time. She does pull to the left.

  # People
  - id: j_sees_voss
    character: smuggler
    trigger: observe_npc
    subject: voss
    text: "{voss}. He has never raised his voice. He has {gault} for that, and {gault} doesn't either."
  - id: j_sees_gault_hunting
    character: smuggler
    trigger: watch
    subject: gault
    zone: dock
    prerequisite: cargo.ring_short
    unless: talking kael_davan
    text: "{gault}, on the dock. He doesn't come here for the air."
  - id: j_nim_looks
    character: smuggler
    trigger: observe_npc
    subject: nim
    zone: corridor_b7
    prerequisite: kael_davan.seen_in_b7
    text: "{nim}, with her head round the door. She's seen what I've seen."
  - id: j_sees_nim
    character: smuggler
    trigger: observe_npc
    subject: nim
    zone: service_passage
    prerequisite: [kael_davan.seen_in_b7, contradicted kael_davan]
    unless: line j_nim_looks or in corridor_b7 or sees kael_davan
    text: "{nim}, sweeping the cleanest square yard on Sova. Good view of the door from there."
  - id: j_sees_coat
    character: smuggler
    trigger: observe_npc
    subject: detective
    stranger: true
    prerequisite: cargo.ring_short
    text: That's a Commission coat. Nobody else would pay for so much cloth.
  - id: j_sees_hael_known
    character: smuggler
    trigger: observe_npc
    subject: hael
    stranger: false
    prerequisite: kael_davan.knows_relationship_to_hael
    unless: kael_davan.observed_meeting_hael or line v_wants_her
    text: So that's who he goes home to. She looks tired. She looks nice.
  - id: j_sees_hael_again
    character: smuggler
    trigger: observe_npc
    subject: hael
    stranger: false
    prerequisite: [kael_davan.knows_relationship_to_hael, kael_davan.observed_meeting_hael]
    unless: line v_wants_her
    text: "{hael.short} again. In B-7 I took her for trouble. She looks tired. She looks nice."
  - id: j_watch_kettle
    character: smuggler
    trigger: observe_npc
    subject: pell
    doing: seeing to her kettle
    prerequisite: location.knows_dead_drop
    unless: smuggler.has_packet
    text: Her back's turned. Now, if ever.
  - id: j_watch_lera
    character: smuggler
    trigger: watch
    subject: lera_sessik
    text: Same glass. I don't think it has ever been wet.
  - id: j_watch_kael
    character: smuggler
    trigger: watch
    subject: kael_davan
    doing: logging freight
    unless: kael_davan.seen_in_b7
    prerequisite: smuggler.cleared
    text: He's squaring the dockets. He's even dusted the stamp.
  - id: j_watch_voss
    character: smuggler
    trigger: watch
    subject: voss
    prerequisite: sees voss doing "doing sums"
    unless: voss.wants_answer
    text: He rules a line under a sum the way other people shut a lid.

  # Places
  - id: j_bar
    character: smuggler
    trigger: enter_zone
    zone: bar
    unless: location.knows_dead_drop
    text: Our table at {lera_sessik}'s has a short leg. {kael_davan} folds a docket under it.
  - id: j_service
    character: smuggler
    trigger: enter_zone
    zone: service_passage
    prerequisite: kael_davan.seen_in_b7
    unless: not carries gloves
    text: No cameras in the back passages, and no heating. Good gloves, these.
  - id: j_clinic
    character: smuggler
    trigger: enter_zone
    zone: clinic
    text: Half the clinic's stock came through me, marked bearings. Nobody's put up a plaque.
  - id: j_gate
    character: smuggler
    trigger: enter_zone
    zone: gate
    text: Nine hundred crates I've moved through Sova, and I've never once queued at the gate.
  - id: j_overlook
    character: smuggler
    trigger: enter_zone
    zone: overlook
    text: "{kael_davan} takes his lunch to the overlook. For the view of the dock, he says. Most of it faces out."
  - id: j_bunkhouse
    character: smuggler
    trigger: enter_zone
    zone: bunkhouse
    text: My first year I slept in the bunkhouse. {kael_davan} had the bunk above, and talked.
  - id: j_post
    character: smuggler
    trigger: enter_zone
    zone: commission_post
    text: Me, calling on the Commission. Mother would be so confused.
  - id: j_manifest
    character: smuggler
    trigger: enter_zone
    zone: manifest_office
    text: Everything I've ever done is written down in the manifest office, as something else.

  # Nothing doing
  - id: j_idle_early
    character: smuggler
    trigger: idle
    unless: kael_davan.seen_in_b7 or line j_tailing
    text: Quiet shift. I like a quiet shift. I've had about four.
  - id: j_idle_first_day
    character: smuggler
    trigger: idle
    unless: kael_davan.seen_in_b7 or line j_tailing
    prerequisite: smuggler.cleared
    text: My first day, I dropped a crate on {kael_davan}'s foot. He signed for it.
  - id: j_idle_reason
    character: smuggler
    trigger: idle
    prerequisite: kael_davan.seen_in_b7
    unless: kael_davan.exit_attempt
    text: There'll be a reason. He'll tell it, and I'll laugh. There'll be a reason.
  - id: j_idle_voss
    character: smuggler
    trigger: idle
    prerequisite: [voss.wants_answer, line v_question ago 30 or line v_question_sent]
    unless: event.last_answer or talking voss or line t_has_a_case
    text: Whatever I tell {voss} has to fit with whatever he's heard already.
  - id: j_idle_thursday
    character: smuggler
    trigger: idle
    prerequisite: kael_davan.exit_attempt knows_details
    text: Who am I going to play darts with? That's what I keep thinking. Darts.
