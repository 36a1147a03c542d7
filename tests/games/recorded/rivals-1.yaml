seed: 1
players: 3
options:
  mission: supply-run
  reactions: ask
opening:
  - Ines joined Blue on h12.
  - Gus joined Blue on h12.
  - Hal joined Orange on a6.
  - Yuki joined Orange on a6.
  - Dov joined Purple on l7.
  - Noor joined Purple on l7.
  - 10 zombies climbed out of the pits [5 5].
  - Round 1 of 12 began.
  - You drew Frenzy, Frenzy, Maul and Lurch.
  - "The spawn roll was [2 3] against 10 zombies: no more come."
orders:
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: play lurch e8":
      - "The zombies played Lurch on e8: 2 more steps for one zombie."
  - "zombies: horde Garage":
      - 10 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Ines":
      - Ines rolled [6], plus 1, for 7 steps.
  - "team-1: move Ines e12":
      - Ines went from h12 to e12.
      - Ines picked up a crate.
  - "team-1: move Ines h12":
      - Ines went from e12 to h12.
      - "Ines brought 1 crate home: Blue has 1."
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [1] for 1 step.
  - "team-2: move Hal b6":
      - Hal went from a6 to b6.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: end":
      []
  - "team-3: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-3: move Dov k11":
      - Dov went from l7 to k11.
  - "team-3: done Dov":
      []
  - "team-3: activate Noor":
      - Noor rolled [4] for 4 steps.
  - "team-3: move Noor i5":
      - Noor went from l7 to i5.
  - "team-3: move Noor j6":
      - Noor went from i5 to j6.
  - "team-3: end":
      - Round 2 of 12 began.
      - You drew Maul.
      - "The spawn roll was [3 4] against 10 zombies: no more come."
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: move h5 h6":
      - 1 zombie shambled to h6.
  - "zombies: arm maul never":
      - You disarmed Maul.
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: move f4 g5":
      - 1 zombie shambled to g5.
  - "zombies: move i4 h5":
      - 1 zombie shambled to h5.
  - "zombies: move f7 g8":
      - 1 zombie shambled to g8.
  - "zombies: end":
      - 2 zombies smelt the living, and stepped to j6.
      - "The zombies had armed Maul: 2 more fight dice."
      - Noor [3 5] was beaten by a zombie [6 1 6] on j6.
      - "Noor was wounded: 1 of 3."
      - "The zombies had armed Maul: 2 more fight dice."
      - Noor [3 6] was beaten by a zombie [6 2 6] on j6, on the tie.
      - "Noor was wounded: 2 of 3."
  - "team-1: activate Ines":
      - Ines rolled [5], plus 1, for 6 steps.
  - "team-1: move Ines l12":
      - Ines went from h12 to l12.
      - Ines picked up a crate.
  - "team-1: move Ines k12":
      - Ines went from l12 to k12.
  - "team-1: done Ines":
      []
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: move Gus h11":
      - Gus went from h12 to h11.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [5] for 5 steps.
  - "team-2: move Hal e7":
      - Hal went from b6 to e7.
      - Hal picked up a crate.
  - "team-2: move Hal f7":
      - Hal went from e7 to f7.
  - "team-2: done Hal":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Hal [4 3] was beaten by a zombie [2 5] on f7.
      - "Hal was wounded: 1 of 2."
      - Hal dropped a crate on f7.
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: move Yuki a5":
      - Yuki went from a6 to a5.
  - "team-2: end":
      []
  - "team-3: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Noor [4 1] was beaten by a zombie [5 2] on j6.
      - Noor died on j6, and rose as a zombie.
      - Round 3 of 12 began.
      - You drew Frenzy, Blackout, Blackout and Drag.
      - "The spawn roll was [2 3] against 11 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: move h6 i7":
      - 1 zombie shambled to i7.
  - "zombies: end":
      - 1 zombie smelt the living, and stepped to f7.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Hal [4 5] fended off a zombie [2 5] on f7, on the tie.
      - Hal [5 1] was beaten by a zombie [6] on f7.
      - Hal died on f7, and rose as a zombie.
  - "team-1: activate Ines":
      - Ines rolled [4], plus 1, for 5 steps.
  - "team-1: move Ines h12":
      - Ines went from k12 to h12.
      - "Ines brought 1 crate home: Blue has 2."
  - "team-1: move Ines g12":
      - Ines went from h12 to g12.
  - "team-1: done Ines":
      []
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus h10":
      - Gus went from h11 to h10.
  - "team-1: end":
      - Wren joined Orange on a6.
  - "team-2: activate Yuki":
      - Yuki rolled [5] for 5 steps.
  - "team-2: move Yuki a1":
      - Yuki went from a5 to a1.
      - Yuki picked up a crate.
  - "team-2: done Yuki":
      []
  - "team-2: activate Wren":
      - Wren rolled [5] for 5 steps.
  - "team-2: move Wren b6":
      - Wren went from a6 to b6.
  - "team-2: end":
      - Kurt joined Purple on l7.
  - "team-3: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-3: end":
      - Round 4 of 12 began.
      - You drew Sinkhole, Seize and Seize.
      - "The spawn roll was [3 5] against 12 zombies: no more come."
  - "zombies: play sinkhole Market":
      - "The zombies played Sinkhole on Market: open a pit in a building."
      - A new pit opened on f6.
  - "zombies: play seize Market":
      - "The zombies played Seize on Market: keep heroes out of a building for 2 rounds."
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: move i7 h8":
      - 1 zombie shambled to h8.
  - "zombies: horde Yuki":
      - 11 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Ines":
      - Ines rolled [2], plus 1, for 3 steps.
  - "team-1: move Ines e9":
      - Ines went from g12 to e9.
  - "team-1: done Ines":
      []
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [2] for 2 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a revolver.
  - "team-2: done Yuki":
      []
  - "team-2: activate Wren":
      - Wren rolled [5] for 5 steps.
  - "team-2: move Wren b1":
      - Wren went from b6 to b1.
  - "team-2: end":
      []
  - "team-3: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-3: move Dov k7":
      - Dov went from k11 to k7.
  - "team-3: done Dov":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-3: move Kurt l1":
      - Kurt went from l7 to l1.
      - Kurt picked up a crate.
  - "team-3: end":
      - Round 5 of 12 began.
      - The School is lit again.
      - The Market is lit again.
      - You drew Frenzy, Drag and Surge.
      - "The spawn roll was [1 3] against 12 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: move h8 h7":
      - 1 zombie shambled to h7.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: move h7 h8":
      - 1 zombie shambled to h8.
  - "zombies: move i5 g7":
      - 1 zombie shambled to g7.
  - "zombies: move f4 e6":
      - 1 zombie shambled to e6.
  - "zombies: horde Yuki":
      - 9 zombies shambled on.
  - "zombies: play drag Yuki":
      - "The zombies played Drag on Yuki: pull a hero down among zombies a step away."
      - Yuki was dragged among the zombies on a2.
  - "zombies: play drag Wren":
      - "The zombies played Drag on Wren: pull a hero down among zombies a step away."
      - Wren was dragged down among the zombies on c1.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Yuki [1 2] was beaten by zombie Hal [2 3] on a2.
      - "Yuki was wounded: 1 of 3."
      - Yuki dropped a crate on a2.
      - Wren [3], getting up, was beaten by a zombie [3] on c1, on the tie.
      - "Wren was wounded: 1 of 2."
      - Wren [5], getting up, fended off a zombie [3] on c1.
      - Wren [2], getting up, fended off zombie Noor [1] on c1.
  - "team-1: activate Ines":
      - Ines rolled [4], plus 1, for 5 steps.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [2] for 2 steps.
  - "team-2: move Yuki a1":
      - Yuki went from a2 to a1.
  - "team-2: shoot Yuki a2 revolver":
      - "Yuki fired the revolver at zombie Hal on a2, needing 4+: [5] hit."
      - "Zombie Hal was wounded: 1 of 2."
  - "team-2: done Yuki":
      []
  - "team-2: end":
      - Wren [2 2] was beaten by a zombie [5] on c1.
      - Wren died on c1, and rose as a zombie.
  - "team-3: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-3: move Dov i3":
      - Dov went from k7 to i3.
  - "team-3: done Dov":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-3: done Kurt":
      []
  - "team-3: end":
      - Round 6 of 12 began.
      - The Market is open again.
      - The Chapel is open again.
      - You drew Frenzy, Stumble, Frenzy and Lurch.
      - "The spawn roll was [1 2] against 13 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde Ines":
      - 13 zombies shambled on.
  - "zombies: play lurch g9":
      - "The zombies played Lurch on g9: 2 more steps for one zombie."
  - "zombies: move g9 h10":
      - 1 zombie shambled to h10.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Gus rolled [6 4], and had a re-roll (Stumble).
      - Gus rolled [4 2], and had a re-roll (Farmer).
      - Gus [3 1] was beaten by a zombie [4 1] on h10.
      - "Gus was wounded: 1 of 2."
      - "The zombies had armed Frenzy: 1 more fight die."
      - Yuki [2 3] was beaten by zombie Hal [5 5] on a1.
      - "Yuki was wounded: 2 of 3."
  - "team-1: activate Ines":
      - Ines rolled [6], plus 1, for 7 steps.
  - "team-1: end":
      - Gus [4 3] fended off a zombie [3] on h10.
      - Otis joined Orange on a6.
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: move Yuki a2":
      - Yuki went from a1 to a2.
      - Yuki picked up a crate.
  - "team-2: move Yuki a7":
      - Yuki went from a2 to a7.
  - "team-2: shoot Yuki d5 revolver":
      - "Yuki fired the revolver at a zombie on d5, needing 4+: [2] missed."
  - "team-2: done Yuki":
      []
  - "team-2: activate Otis":
      - Otis rolled [5] for 5 steps.
  - "team-2: move Otis f6":
      - Otis went from a6 to f6.
      - Otis picked up a crate.
  - "team-2: end":
      []
  - "team-3: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-3: done Dov":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-3: move Kurt l3":
      - Kurt went from l1 to l3.
  - "team-3: end":
      - Round 7 of 12 began.
      - You drew Seize, Stumble, Lurch and Frenzy.
      - "The spawn roll was [6 6] against 13 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move Noor e4":
      - 1 zombie shambled to e4.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: play lurch d2":
      - "The zombies played Lurch on d2: 2 more steps for one zombie."
  - "zombies: move e7 f6":
      - 1 zombie shambled to f6.
  - "zombies: arm frenzy carrier":
      - You armed Frenzy, to be played when the hero carries goods.
  - "zombies: move e3 f4":
      - 1 zombie shambled to f4.
  - "zombies: move d5 e6":
      - 1 zombie shambled to e6.
  - "zombies: move f4 f5":
      - 1 zombie shambled to f5.
  - "zombies: move d2 e3":
      - 1 zombie shambled to e3.
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: move e2 f3":
      - 1 zombie shambled to f3.
  - "zombies: move d5 e6":
      - 1 zombie shambled to e6.
  - "zombies: move d2 e3":
      - 1 zombie shambled to e3.
  - "zombies: move Hal c3":
      - 1 zombie shambled to c3.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: move Wren f6":
      - 1 zombie shambled to f6.
  - "zombies: end":
      - 1 zombie smelt the living, and stepped to e9.
      - Ines [5 5] killed a zombie [1] on e9.
      - Gus [2 1] fended off a zombie [1] on h10.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Otis [1 4] was beaten by a zombie [1 6] on f6.
      - "Otis was wounded: 1 of 3."
      - Otis dropped a crate on f6.
      - Otis [2 4] was beaten by zombie Wren [4] on f6, on the tie.
      - "Otis was wounded: 2 of 3."
  - "team-1: activate Ines":
      - Ines rolled [5], plus 1, for 6 steps.
  - "team-1: move Ines d10":
      - Ines went from e9 to d10.
  - "team-1: move Ines f6":
      - Ines went from d10 to f6.
      - Ines attacked Otis on f6.
      - Ines [2 6] beat Otis [5 3].
  - "team-1: push west":
      - Blue pushed Otis 1 west to e6, down among zombies.
  - "team-1: done Ines":
      - Ines [5 4] fended off a zombie [1] on f6.
      - Ines [3 3] was beaten by zombie Wren [4] on f6.
      - "Ines was wounded: 1 of 2."
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: move Gus g10":
      - Gus went from h10 to g10.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: move Yuki a6":
      - Yuki went from a7 to a6.
      - "Yuki brought 1 crate home: Orange has 1."
  - "team-2: move Yuki d10":
      - Yuki went from a6 to d10.
  - "team-2: shoot Yuki Gus revolver":
      - "Yuki fired the revolver at Gus on g10, needing 5+: [4] missed."
  - "team-2: end":
      - Otis [5], getting up, was beaten by a zombie [6] on e6.
      - Otis died on e6, and rose as a zombie.
  - "team-3: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-3: move Dov j6":
      - Dov went from i3 to j6.
  - "team-3: done Dov":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-3: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Feint.
  - "team-3: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-3: end":
      - Round 8 of 12 began.
      - You drew Lurch, Blackout and Drag.
      - "The spawn roll was [3 2] against 13 zombies: no more come."
  - "zombies: play lurch e3":
      - "The zombies played Lurch on e3: 2 more steps for one zombie."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: move h10 g10":
      - 1 zombie shambled to g10.
  - "zombies: move f4 f5":
      - 1 zombie shambled to f5.
  - "zombies: move e6 f6":
      - 1 zombie shambled to f6.
  - "zombies: move f5 f6":
      - 1 zombie shambled to f6.
  - "zombies: end":
      - 2 zombies smelt the living, and stepped to f6.
      - Ines [4 4] was beaten by a zombie [6] on f6.
      - Ines died on f6, and rose as a zombie.
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Gus rolled [6 4], and had a re-roll (Stumble).
      - Gus [1 4] fended off a zombie [2] on g10.
      - Mara joined Blue on h12.
  - "team-1: activate Gus":
      - Gus rolled [5] for 5 steps.
  - "team-1: move Gus d10":
      - Gus went from g10 to d10.
      - Gus attacked Yuki on d10.
      - Gus [3 2] beat Yuki [2 2].
  - "team-1: push south":
      - Blue pushed Yuki 1 south to d9.
  - "team-1: move Gus d11":
      - Gus went from d10 to d11.
  - "team-1: end":
      - Lena joined Orange on a6.
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: move Yuki d10":
      - Yuki went from d9 to d10.
  - "team-2: shoot Yuki Gus revolver":
      - "Yuki fired the revolver at Gus on d11, needing 5+: [3] missed."
  - "team-2: done Yuki":
      []
  - "team-2: activate Lena":
      - Lena rolled [2] for 2 steps.
  - "team-2: move Lena b8":
      - Lena went from a6 to b8.
  - "team-2: end":
      []
  - "team-3: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-3: move Dov g7":
      - Dov went from j6 to g7.
      - Dov picked up a crate.
  - "team-3: done Dov":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-3: search Kurt":
      - Kurt searched and found a crowbar.
  - "team-3: end":
      - Round 9 of 12 began.
      - The Chapel is open again.
      - You drew Lurch, Stumble and Drag.
      - "The spawn roll was [6 4] against 14 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: play lurch g10":
      - "The zombies played Lurch on g10: 2 more steps for one zombie."
  - "zombies: move g10 g7":
      - 1 zombie shambled to g7.
  - "zombies: move f6 g7":
      - 1 zombie shambled to g7.
  - "zombies: move f5 g6":
      - 1 zombie shambled to g6.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move f6 g7":
      - 1 zombie shambled to g7.
  - "zombies: move f6 g7":
      - 1 zombie shambled to g7.
  - "zombies: move e3 f4":
      - 1 zombie shambled to f4.
  - "zombies: move f3 g4":
      - 1 zombie shambled to g4.
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: move f6 g7":
      - 1 zombie shambled to g7.
  - "zombies: move e3 f4":
      - 1 zombie shambled to f4.
  - "zombies: move Noor f5":
      - 1 zombie shambled to f5.
  - "zombies: move Hal e5":
      - 1 zombie shambled to e5.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move Wren g7":
      - 1 zombie shambled to g7.
  - "zombies: move Otis g7":
      - 1 zombie shambled to g7.
  - "zombies: move Ines g7":
      - 1 zombie shambled to g7.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Dov rolled [6 6], and had a re-roll (Stumble).
      - Dov [2 6] fended off a zombie [2] on g7.
      - Dov [5 5] killed a zombie [3] on g7.
      - Dov [5 6] fended off a zombie [2] on g7.
      - Dov [2 5] fended off a zombie [4] on g7.
      - Dov [5 2] fended off a zombie [2] on g7.
      - Dov [1 5] fended off zombie Wren [3] on g7.
      - "Purple had armed Feint, and Dov used it: a foe who wins rolls again."
      - Zombie Otis rolled [5], and had a re-roll (Feint).
      - Dov [2 2] struck zombie Otis [1] on g7.
      - "Zombie Otis was wounded: 1 of 3."
      - Dov [2 3] fended off zombie Ines [1] on g7.
  - "team-1: activate Gus":
      - Gus rolled [4] for 4 steps.
  - "team-1: move Gus a12":
      - Gus went from d11 to a12.
      - Gus picked up a crate.
  - "team-1: move Gus b12":
      - Gus went from a12 to b12.
  - "team-1: done Gus":
      []
  - "team-1: activate Mara":
      - Mara rolled [2] for 2 steps.
  - "team-1: move Mara h11":
      - Mara went from h12 to h11.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: move Yuki d11":
      - Yuki went from d10 to d11.
  - "team-2: shoot Yuki Gus revolver":
      - "Yuki fired the revolver at Gus on b12, needing 5+: [6] hit."
      - Gus died on b12, and rose as a zombie.
      - Gus dropped a crate on b12.
  - "team-2: done Yuki":
      []
  - "team-2: activate Lena":
      - Lena rolled [6] for 6 steps.
  - "team-2: move Lena b7":
      - Lena went from b8 to b7.
  - "team-2: end":
      []
  - "team-3: activate Dov":
      - Dov rolled [2] for 2 steps.
  - "team-3: end":
      - Dov [3 4] fended off a zombie [2] on g7.
      - Dov [6 3] was beaten by a zombie [6] on g7, on the tie.
      - "Dov was wounded: 1 of 3."
      - Dov dropped a crate on g7.
      - Dov [5 5] was beaten by a zombie [6] on g7.
      - "Dov was wounded: 2 of 3."
      - Dov [3 1] fended off a zombie [1] on g7.
      - Dov [1 6] fended off zombie Wren [5] on g7.
      - Dov [2 2] was beaten by zombie Otis [3] on g7.
      - Dov died on g7, and rose as a zombie.
      - Round 10 of 12 began.
      - The Market is lit again.
      - You drew Lurch and Sinkhole.
      - "The spawn roll was [1 1] against 15 zombies: no more come."
  - "zombies: play lurch g7":
      - "The zombies played Lurch on g7: 2 more steps for one zombie."
  - "zombies: play sinkhole Chapel":
      - "The zombies played Sinkhole on Chapel: open a pit in a building."
      - A new pit opened on b10.
  - "zombies: move g7 h8":
      - 1 zombie shambled to h8.
  - "zombies: move g6 h7":
      - 1 zombie shambled to h7.
  - "zombies: move Ines f6":
      - 1 zombie shambled to f6.
  - "zombies: move g7 h8":
      - 1 zombie shambled to h8.
  - "zombies: move g7 h8":
      - 1 zombie shambled to h8.
  - "zombies: move f4 g5":
      - 1 zombie shambled to g5.
  - "zombies: move g4 h5":
      - 1 zombie shambled to h5.
  - "zombies: move Dov i8":
      - 1 zombie shambled to i8.
  - "zombies: move g7 h8":
      - 1 zombie shambled to h8.
  - "zombies: move f4 g5":
      - 1 zombie shambled to g5.
  - "zombies: move Noor h8":
      - 1 zombie shambled to h8.
  - "zombies: move Hal f6":
      - 1 zombie shambled to f6.
  - "zombies: horde Diner":
      - 4 zombies shambled to f6, b10 and f5.
  - "zombies: end":
      - Pia joined Blue on h12.
  - "team-1: activate Mara":
      - Mara rolled [1] for 1 step.
  - "team-1: done Mara":
      []
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: move Pia j7":
      - Pia went from h12 to j7.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [3] for 3 steps.
  - "team-2: move Yuki b12":
      - Yuki went from d11 to b12.
      - Yuki picked up a crate.
  - "team-2: shoot Yuki b10 revolver":
      - "Yuki fired the revolver at zombie Gus on b10, needing 4+: [4] hit."
      - "Zombie Gus was wounded: 1 of 2."
  - "team-2: done Yuki":
      []
  - "team-2: activate Lena":
      - Lena rolled [2] for 2 steps.
  - "team-2: move Lena b5":
      - Lena went from b7 to b5.
  - "team-2: end":
      - Lena2 joined Purple on l7.
  - "team-3: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-3: search Kurt":
      - Kurt searched and found a spade.
  - "team-3: done Kurt":
      []
  - "team-3: activate Lena2":
      - Lena2 rolled [2] for 2 steps.
  - "team-3: end":
      - Round 11 of 12 began.
      - You drew Blackout and Stumble.
      - "The spawn roll was [4 6] against 15 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: move h8 g9":
      - 1 zombie shambled to g9.
  - "zombies: move h7 g8":
      - 1 zombie shambled to g8.
  - "zombies: move h8 g9":
      - 1 zombie shambled to g9.
  - "zombies: move h8 g9":
      - 1 zombie shambled to g9.
  - "zombies: horde Clinic":
      - 11 zombies shambled on.
  - "zombies: play drag Yuki":
      - "The zombies played Drag on Yuki: pull a hero down among zombies a step away."
      - Yuki was dragged among the zombies on c11.
  - "zombies: end":
      - Yuki [3 1] was beaten by zombie Gus [5] on c11.
      - Yuki died on c11, and rose as a zombie.
      - Yuki dropped a revolver and a crate on c11.
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Mara rolled [5 1 3], and had a re-roll (Stumble).
      - Mara [1 4 6] fended off zombie Noor [3] on h11.
  - "team-1: activate Mara":
      - Mara rolled [4] for 4 steps.
  - "team-1: move Mara j7":
      - Mara went from h11 to j7.
  - "team-1: end":
      - Yuki2 joined Orange on a6.
  - "team-2: activate Lena":
      - Lena rolled [2] for 2 steps.
  - "team-2: move Lena d4":
      - Lena went from b5 to d4.
  - "team-2: done Lena":
      []
  - "team-2: activate Yuki2":
      - Yuki2 rolled [5] for 5 steps.
  - "team-2: done Yuki2":
      []
  - "team-2: end":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-3: move Kurt l7":
      - Kurt went from l3 to l7.
      - "Kurt brought 1 crate home: Purple has 1."
  - "team-3: move Kurt l6":
      - Kurt went from l7 to l6.
  - "team-3: done Kurt":
      []
  - "team-3: activate Lena2":
      - Lena2 rolled [6] for 6 steps.
  - "team-3: move Lena2 k4":
      - Lena2 went from l7 to k4.
  - "team-3: end":
      - The last round before dawn began.
      - You drew Stumble, Frenzy and Lurch.
      - "The spawn roll was [4 1] against 16 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy dying":
      - You armed Frenzy, to be played when a wound would kill the hero.
  - "zombies: play lurch g9":
      - "The zombies played Lurch on g9: 2 more steps for one zombie."
  - "zombies: move g9 j7":
      - 1 zombie shambled to j7.
  - "zombies: move g8 h7":
      - 1 zombie shambled to h7.
  - "zombies: move g9 h8":
      - 1 zombie shambled to h8.
  - "zombies: arm stumble never":
      - You disarmed Stumble.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move g9 h8":
      - 1 zombie shambled to h8.
  - "zombies: move g6 h7":
      - 1 zombie shambled to h7.
  - "zombies: move g6 h7":
      - 1 zombie shambled to h7.
  - "zombies: move Yuki f8":
      - 1 zombie shambled to f8.
  - "zombies: move g9 h8":
      - 1 zombie shambled to h8.
  - "zombies: move g6 h7":
      - 1 zombie shambled to h7.
  - "zombies: move Noor i10":
      - 1 zombie shambled to i10.
  - "zombies: move Hal h7":
      - 1 zombie shambled to h7.
  - "zombies: horde Diner":
      - 5 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: defend Pia":
      - Blue had Pia take the odd zombie.
      - Pia [1 3] was beaten by a zombie [6] on j7.
      - "Pia was wounded: 1 of 3."
      - Lena [5 4] was beaten by zombie Dov [6] on d4.
      - "Lena was wounded: 1 of 3."
  - "team-1: activate Mara":
      - Mara rolled [1] for 1 step.
  - "team-1: move Mara k6":
      - Mara went from j7 to k6.
  - "team-1: end":
      - Pia [4 3] was beaten by a zombie [6] on j7.
      - "Pia was wounded: 2 of 3."
  - "team-2: activate Lena":
      - Lena rolled [3] for 3 steps.
  - "team-2: move Lena e2":
      - Lena went from d4 to e2.
  - "team-2: done Lena":
      []
  - "team-2: activate Yuki2":
      - Yuki2 rolled [2] for 2 steps.
  - "team-2: move Yuki2 c5":
      - Yuki2 went from a6 to c5.
  - "team-2: end":
      []
  - "team-3: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-3: move Kurt j7":
      - Kurt went from l6 to j7.
      - Kurt attacked Pia on j7.
      - Kurt [2 1 3] beat Pia [2 1].
  - "team-3: push northwest":
      - Purple pushed Pia 1 northwest to i8.
  - "team-3: end":
      - Kurt rolled [5 6 1], and had a re-roll (Spade).
      - Kurt [4 1 1] was beaten by a zombie [6] on j7.
      - "Kurt was wounded: 1 of 3."
      - Dawn broke.
outcome:
  winners:
    - team-1
  ending: most crates
  summary: Blue carried 2 crates home.
position:
  options:
    mission: supply-run
    reactions: ask
    rounds: 12
    pool: 14
    grace: false
    relentless: false
    crates: 1
    ties: zombies
    keys: 6
    kills: 15
  mission: supply-run
  map:
    columns: 12
    rows: 12
    walls: []
    doors: [ b9 south, c11 east, f11 south, g12 east, k10 south, i11 west, e6 west, h7 east, f7 north, g6 south, b3 north, d2 east, g2 north, f1 west, k4 north, j2 west ]
    buildings: [ { name: Chapel, from: a9, to: c12 }, { name: Clinic, from: e11, to: g12 }, { name: School, from: i10, to: l12 }, { name: Market, from: e6, to: h7 }, { name: Diner, from: a1, to: d3 }, { name: Bank, from: f1, to: h2 }, { name: Garage, from: j1, to: l4 } ]
  pits:
    - e8
    - h8
    - e4
    - h4
    - f6
    - b10
  truck: null
  teams:
    - { seat: team-1, home: h12, crates: 2, owed: 0 }
    - { seat: team-2, home: a6, crates: 1, owed: 0 }
    - { seat: team-3, home: l7, crates: 1, owed: 0 }
  turn: team-3
  round: 12
  turnNumber: 48
  heroes:
    - { name: Kurt, health: 3, ability: butcher, seat: team-3, at: j7, wounds: 1, fightDice: 2, winsTies: false, items: [ crowbar, spade ], downAmong: [] }
    - { name: Mara, health: 2, ability: smith, seat: team-1, at: k6, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Lena, health: 3, ability: ranger, seat: team-2, at: e2, wounds: 1, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Pia, health: 3, ability: nurse, seat: team-1, at: i8, wounds: 2, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Lena2, health: 3, ability: ranger, seat: team-3, at: k4, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Yuki2, health: 3, ability: gymnast, seat: team-2, at: c5, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
  zombies:
    - { id: 1, at: j7, steps: 0, health: 1, wounds: 0 }
    - { id: 4, at: h7, steps: 0, health: 1, wounds: 0 }
    - { id: 5, at: h8, steps: 0, health: 1, wounds: 0 }
    - { id: 6, at: h8, steps: 0, health: 1, wounds: 0 }
    - { id: 7, at: h7, steps: 0, health: 1, wounds: 0 }
    - { id: 8, at: h7, steps: 0, health: 1, wounds: 0 }
    - { id: 9, at: h8, steps: 0, health: 1, wounds: 0 }
    - { id: 10, at: h7, steps: 0, health: 1, wounds: 0 }
    - { id: 11, at: i10, steps: 0, health: 3, wounds: 0, name: Noor }
    - { id: 12, at: h7, steps: 0, health: 2, wounds: 1, name: Hal }
    - { id: 13, at: d6, steps: 0, health: 2, wounds: 0, name: Wren }
    - { id: 14, at: d7, steps: 0, health: 3, wounds: 1, name: Otis }
    - { id: 15, at: d5, steps: 0, health: 2, wounds: 0, name: Ines }
    - { id: 16, at: c10, steps: 0, health: 2, wounds: 1, name: Gus }
    - { id: 17, at: d4, steps: 0, health: 3, wounds: 0, name: Dov }
    - { id: 18, at: f8, steps: 0, health: 3, wounds: 0, name: Yuki }
  nextId: 19
  loot:
    - { at: h6, item: crate }
    - { at: h1, item: crate }
    - { at: f7, item: crate }
    - { at: f6, item: crate }
    - { at: g7, item: crate }
    - { at: c11, item: revolver }
    - { at: c11, item: crate }
  curses:
    - { building: School, kind: dark, ends: 13 }
  decks:
    heroes: { pile: [ revolver, revolver, revolver, shotgun, shotgun, shotgun, rifle, rifle, crowbar, crowbar, axe, axe, spade, pitchfork, pitchfork, torch, ammo, ammo, coat, coat, trainers, trainers, bandage, bandage, bandage, bandage, bandage, sprint, sprint, sprint, firebomb, firebomb, grit, grit, grit, feint ], discards: [ feint ] }
    zombies: { pile: [ lurch, surge, blackout, seize ], discards: [ lurch, maul, maul, frenzy, frenzy, blackout, blackout, frenzy, sinkhole, seize, seize, surge, drag, drag, frenzy, lurch, frenzy, stumble, frenzy, seize, lurch, frenzy, lurch, blackout, stumble, lurch, stumble, lurch, sinkhole, blackout, drag, stumble, lurch ] }
  hands:
    zombies: [ { card: drag, armed: null }, { card: stumble, armed: next }, { card: frenzy, armed: dying } ]
    team-1: []
    team-2: []
    team-3: []
  spawnDue: false
  go: null
  gone:
    - Kurt
    - Lena2
  fought:
    - { attacker: Kurt, defender: Pia }
  clash: null
  picked: null
  kills: 2
  deaths: 8
  outcome:
    winners: [ team-1 ]
    ending: most crates
    summary: Blue carried 2 crates home.
