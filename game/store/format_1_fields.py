"""The fields of each record in format 1, in the order in which they were packed. Never edit this table.

After a colon comes what the field holds, if that is not plain data: a record or a union, `[a list]` of them,
`{a map}` with them as its values, or `<one>` packed as bytes. A member of a union begins with its kind.
"""

RECORDS = {
    "Summary": "story home character start_minute tick ended began_ms name automatic",
    "Stories": "files:[SourceFile] revisions:[Version]",
    "Version": "first_entry files",
    "SourceFile": "name text",
    "Recording": (
        "character seed home revisions:[Revision] entries:[Entry] unknown_keys:[UnknownKey] began_ms"
    ),
    "Revision": "first_entry source:StorySource",
    "StorySource": "files:[SourceFile]",
    "Entry": "command:Command tick digest wall_ms",
    "UnknownKey": "key tick wall_ms",
    "Jotting": "entry:Entry unknown_key:UnknownKey",
    "SimState": (
        "character seed registry:EntityRegistry tick figures:{Figure} minds:{MindState} dormant:{Dormant} "
        "listeners door_logs:DoorLogs log:[LogEntry] ending:EndingView staged unperceived"
    ),
    "EntityRegistry": "ids",
    "Figure": "id position facing manner:Manner",
    "Manner": "looks zones walking passing activity tell partner using",
    "MindState": "graph:KnowledgeGraph agenda:Agenda temper:Temper recall:Recall musing:Musing view:{Figure}",
    "KnowledgeGraph": "entities:{EntityKnowledge} facts:{FactKnowledge} owner",
    "EntityKnowledge": (
        "last_known_position last_observed_tick last_updated_tick confidence source:Source state "
        "relationship known_attributes contradicted_claim:ContradictionClaim recognised "
        "relationship_source:Source claims:[HeldClaim] attribute_history:[HeldAttribute] floor "
        "levels_lost confidence_out_of_sight in_sight_since seen_zones seen_passing seen_since "
        "earlier_visits:[Visit]"
    ),
    "ContradictionClaim": "source:Source position tick",
    "HeldClaim": "claim:Claim source:Source confidence tick state excuse:Excuse conflict:Conflict",
    "Claim": "subject zone start end author broken_in facts witnessed also passing",
    "Excuse": "start end zones",
    "Conflict": "tick source:Source instead",
    "HeldAttribute": "key value source:Source confidence tick state conflict:Conflict",
    "Visit": "zones passing start end",
    "FactKnowledge": (
        "confidence source:Source state acquired_tick last_updated_tick disclosure_blocked causes:[Cause] "
        "conflict:Conflict permanent"
    ),
    "Cause": "tick source:Source confidence origin",
    "Agenda": (
        "post post_facing stop_began wake_at stirred journey:Journey talk:Talk errands:[Errand] "
        "beats_begun beats_done walking listening activity using next_report afterthoughts:[Errand]"
    ),
    "Journey": "goal route next_step shortest held_up",
    "Talk": (
        "partner style began last_word next_turn question:Utterance last_line to_pass reporting offers "
        "news voice_at opening"
    ),
    "Utterance": "speaker to act text grants:[Grant] line topic by_looks offers volume",
    "Errand": "beat steps:[Step] priority step_began search:Search",
    "Search": "checked asked turns_left may_ask found_at",
    "Temper": (
        "trust mood passing_mood passing_mood_until contentment tell stared_at_since watched_at "
        "asked_after_at pestering pestered_at lies_caught"
    ),
    "Recall": (
        "lines_met lines_said exchanged last_chat last_disclosure to_disclose rules_applied things_known "
        "things_used empty_posts passed_on:[Passing] terrain"
    ),
    "Passing": "tick listener grant:Grant lie",
    "Musing": "cues:[Cue] last_shown sharpest last_ambient last_news last_overheard zones leads_seen nudged",
    "Cue": "trigger subject zones facts sources words stock_thought discovery",
    "Dormant": "mind:<MindState> position aboard for_good repertoire:Repertoire unread",
    "Repertoire": "acquaintances holds tells",
    "DoorLogs": "zones:{[Presence]}",
    "Presence": "person start end",
    "LogEntry": "tick kind text id speaker label",
    "EndingView": "id title paragraphs",
}

UNSAID: dict[str, dict[str, object]] = {
    "Summary": {"rules": 1, "story_format": 1},
    "Version": {"story_format": 1},
    "Entry": {"rules": 1, "old_digest": True},
}
"""What format 1 did not say, because it was always the same."""

UNIONS = {
    "Command": {
        "move": "direction",
        "face": "direction",
        "use": "thing",
        "talk": "person",
        "leave": "",
        "note": "text",
        "wait": "ticks",
        "listen": "ticks",
        "go": "target ticks",
        "follow": "person ticks",
        "say": "line",
        "probe": "line",
        "ask_about": "person",
        "ask_where": "person",
        "ask_who": "person",
        "ask_source": "topic",
        "tell": "fact",
        "tell_where": "person",
        "lie": "fact",
        "lie_where": "person zone",
        "confront": "evidence",
        "stage_place": "person position facing",
        "stage_teach": "person fact level",
        "stage_remove": "person",
    },
    "Source": {
        "direct_observation": "tick",
        "evidence": "object_id tick",
        "background": "",
        "told_by": "source_id tick",
        "heard": "tick range speaker",
        "inferred": "basis",
    },
    "Grant": {
        "fact": "fact confidence origin",
        "claim": "claim:Claim confidence",
        "attribute": "subject key value confidence",
        "introduction": "subject name",
        "resolution": "key",
        "reappraisal": "subject relationship",
    },
    "Step": {
        "go": "go hurry",
        "seek": "seek for_ hurry",
        "say": "say to hurry",
        "converse": "converse with_ hurry",
        "chat": "chat hurry",
        "report": "report hurry",
        "follow": "follow for_",
        "use": "use",
        "wait": "wait doing facing until:[Clause]",
        "stay": "stay",
        "depart": "depart",
        "message": "message to",
        "trust": "trust level",
        "mood": "mood for_",
        "contentment": "contentment",
        "learn": "learn:[Gift]",
        "close": "close",
        "end": "end",
    },
    "Clause": {
        "knows": "knows level from_ active",
        "sees": "sees in_ with_ doing within tell",
        "in": "in_",
        "after": "after",
        "before": "before",
        "line": "line ago",
        "done": "done ago",
        "used": "used",
        "recognises": "recognises",
        "regards": "regards relationship",
        "contradicted": "contradicted",
        "places": "places in_ from_",
        "trusts": "trusts level",
        "mood": "mood",
        "pressure": "pressure",
        "talking": "talking",
        "playing": "playing",
        "any": "any_:[Clause]",
        "not": "not_:[Clause]",
    },
    "Gift": {
        "fact": "fact confidence",
        "position_claim": "position_claim entity_ref from_ until broken_in confidence",
        "attribute": "attribute entity_ref value confidence",
        "sighting": "sighting in_",
        "introduces": "introduces",
        "resolves": "resolves",
        "regard": "regard relationship",
    },
}
