# The words that `reach bench` builds its crowded station from.
given_names: [Abe, Bela, Cato, Dina, Edda, Faro, Gita, Hale, Ilse, Joss, Kira, Lio, Mave, Nuno, Orla, Pia, Quin, Rafe,
  Suki, Teo, Una, Vik, Wren, Xan, Yara, Zev, Anka, Bram, Cleo, Dov, Esme, Finn, Gus, Hana, Ivo, Juno, Kit, Lena, Milo,
  Nell, Oren, Pax, Rhea, Sol, Tova, Ugo, Vera, Wim, Yuri, Zora]
family_names: [Adler, Baptiste, Cho, Dray, Eze, Falk, Garza, Holt, Imai, Jansen, Kovac, Lund, Mbeki, Novak, Okoro, Patel,
  Quill, Rossi, Sato, Tamm, Ueda, Varga, Weiss, Xiong, Yilmaz, Zane, Amari, Birk, Costa, Dahl, Engel, Frey, Gill, Haas,
  Ibarra, Joshi, Kerr, Lowe, Moss, Nair, Ortiz, Pike, Rao, Stroud, Thorn, Usman, Vance]
roles: [rigger, welder, cook, clerk, medic, loader, fitter, pilot, grower, courier, sweeper]
clothes: [a red cap, a patched jacket, heavy boots, a long scarf, a yellow vest, clean overalls, a borrowed coat]
rooms: [market, canteen, workshop, garden, concourse, laundry, depot, clinic, gallery]
quarters: dormitory
activities: [sorting parts, eating, reading a slate, mending a strap, resting, checking a list]
things: [the water still, the cargo lift, the night ferry, the air plant, the pay office, the mail drone, the ore crusher,
  the fish tank, the main antenna, the spare reactor, the bread oven, the tram]
news: [is closing down, has been sold, failed its inspection, is running again, has a new foreman, caught fire,
  is short of hands, is being moved, was broken into, costs double now]
title: A Crowded Station
intro: The whole station is out today. The dormitories lie to the south.
