"""The opening's dangers can be headed off, and cost something if they are not."""

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, ending, opening


def test_a_false_sighting_told_to_lera_keeps_gault_out_of_b7_and_the_ending_tells_of_it():
    game = opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go bar; wait until 15:02; go lera_sessik; talk lera_sessik",
        "lie where kael_davan garden; wait for line g_gives_up within 300; wait until 15:50",
        "expect not voss knows kael_davan.seen_in_b7; go gate; go passenger_list; use passenger_list",
        "wait for line v_names_his_price; linger 2; expect line v_thread_errand; say thread_sold",
        "wait for ending given_up",
    )
    assert 'You told Lera: "Kael was to be in the garden' in ending(game)


def test_kael_warned_buys_the_sweeper_and_steals_the_folder():
    opening(
        SMUGGLER_TO_B7,
        "go brokerage; wait 20; go intake_bell; use intake_bell; wait for line k_hail_rung",
        "say k_warned_of_voss; wait for line k_bought_her within 300",
        "wait for line f_tips_off; face w; go kael_davan; talk kael_davan",
        "tell voss.posting_letter; wait for line f_stood_down; expect hael carries folder",
    )


def test_what_voss_is_told_after_his_orders_changes_neither_the_gate_nor_the_ending():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go brokerage; wait 20; go voss; talk voss",
        "say v_asks; say say_dont_know; say say_i_lost_it; wait until 17:33",
        "go voss; talk voss; tell kael_davan.took_crate; go gate; wait for line k_gate_clear",
        "wait for ending paid_his_fare",
    )


def test_torek_given_only_the_packet_sets_a_trap_that_takes_voss():
    opening(
        DETECTIVE_TO_B7,
        "go dead_drop; use dead_drop; take packet; go nim; talk nim; say nim_bribed",
        "go commission_post; wait until 15:40; go torek_lintar; talk torek_lintar; give packet",
        "wait for line t_sets_a_trap within 50; wait for line t_has_a_case; wait for line v_stops_writing",
        "expect not line s_hurt; expect not line f_delivered",
    )


def test_a_guard_saves_sera_and_dace_can_be_blamed_for_her_code():
    game = opening(
        DETECTIVE_TO_B7,
        "go door_log; use door_log; go commission_post; wait until 15:40; go torek_lintar; talk torek_lintar",
        "lie dace.lent_code; wait for line d_wronged; wait for line v_ultimatum",
        "go torek_lintar; talk torek_lintar; tell sera_venn.threatened; wait for ending",
        "expect not line s_hurt; expect not torek_lintar knows sera_venn.lent_code",
    )
    assert "Dace is dismissed" in ending(game)


def test_the_packet_planted_on_gault_has_him_held_and_voss_catches_two_stories():
    opening(
        SMUGGLER_TO_B7,
        "go gault_locker; put packet in gault_locker; go garden; wait for line pell_has_nothing",
        "go 62,13; wait until 15:45; face n; talk torek_lintar; tell about packet",
        "wait for line t_holding_gault within 200; go voss; talk voss; lie gault.took_crate",
        "lie cargo.crate_seized; expect line v_two_crates",
    )


def test_a_thief_whom_voss_has_seen_is_run_down_by_gault():
    opening(
        DETECTIVE_TO_B7,
        "go 52,13; go cabinet; use cabinet; take folder",
        "wait for line g_wants_the_folder within 300; say folder_given",
        "wait for voss carries folder within 300",
    )


def test_naming_lera_keeps_gault_busy_but_the_discharge_is_not_stamped_while_voss_watches():
    game = opening(
        DETECTIVE_TO_B7,
        "go nim; talk nim; say nim_bribed; go bar; face s; talk lera_sessik; go lock_shop",
        "wait for line v_names_his_price; linger 2; say thread_blamed; go dock",
        "wait for carries discharge within 100; expect line l_is_ruined; go gate; face n; go wick; talk wick",
        "say w_takes_it_in; linger 3; leave; wait for ending distrained",
    )
    assert "only for the brokerage to look the other way" in ending(game) and "mugs" in ending(game)


def test_a_countdown_that_is_stopped_says_why():
    game = opening(SMUGGLER_TO_B7, "wait for line v_packet_due; go dead_drop; use dead_drop; wait 2")
    game.play("expect text \"The panel's full, so he'll have no call to read the log.\"")


def test_an_escort_who_sees_a_finger_broken_has_gault_called_to_the_post():
    opening(
        DETECTIVE_TO_B7,
        "go noodle_stall; go oba; talk oba; ask follow; leave; go dock",
        "stage remove pell; wait for line g_pockets within 200; say coat_refused",
        "wait for line answer_a_bystander within 20",
    )
