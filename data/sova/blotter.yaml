# Torek cannot bear a blotter that is not level, so whatever is left under it reaches him, with no name on it.
objects:
  blotter:
    name: "{torek_lintar.short}'s blotter"
    at: [62, 12]
    keeper: torek_lintar
    glyph: "?"
    ticks: 5
    doing: lifting a blotter
    text: Three pencils, in order of length.
    readings:
      - {id: blotter_folder, when: &levelling line t_levels_it said, takes: folder, text: There is a folder.}
      - {id: blotter_packet, when: *levelling, takes: packet, text: There is a packet.}
      - {id: blotter_book, when: *levelling, takes: book, text: There is a book.}
      - {id: blotter_notes, when: *levelling, takes: notes, text: There is a bundle.}
      - {id: blotter_lien, when: *levelling, takes: lien, text: There is a lien.}
      - {id: blotter_page, when: *levelling, takes: page, text: There is a page.}
      - {id: blotter_spool, when: *levelling, takes: spool, text: There is a spool.}
      - {id: blotter_label, when: *levelling, takes: label, text: There is a label.}

dialogue:
  - {id: blotter_tilts, speaker: [smuggler, detective], text: "(The blotter no longer lies flat.)"}
  - {id: t_levels_it, speaker: torek_lintar, text: "To all callers. My blotter is not level. I am about to find out why, and shall be checking it from now on."}
  - {id: t_has_levelled_it, speaker: torek_lintar, text: "There was an exhibit under it. I have it now, and I have entered the donor as \"a person\"."}

beats:
  - id: blotter_tilts
    who: player
    when: believes player put folder in blotter or believes player put packet in blotter or believes player put book in blotter or believes player put notes in blotter
      or believes player put lien in blotter or believes player put page in blotter or believes player put spool in blotter or believes player put label in blotter
    do: [message blotter_tilts to torek_lintar]
  - {id: torek_levels_it, who: torek_lintar, when: [line blotter_tilts ago 15, in commission_post], priority: 3, do: [message t_levels_it to player, "go 62,11", use blotter]}
  - {id: torek_looks_again, who: torek_lintar, when: [line t_levels_it ago 60, in commission_post], until: talking player or line t_has_seen_the_case, repeat: 60, do: ["go 62,11", use blotter]}
  - {id: torek_has_levelled_it, who: torek_lintar, do: [message t_has_levelled_it to player],
     when: line blotter_folder or line blotter_packet or line blotter_book or line blotter_notes or line blotter_lien or line blotter_page or line blotter_spool or line blotter_label}
