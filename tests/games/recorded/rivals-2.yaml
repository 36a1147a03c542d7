seed: 2
players: 2
options:
  mission: last-truck
opening:
  - Gus joined Blue on a6.
  - Dov joined Blue on a6.
  - Hal joined Orange on l7.
  - Yuki joined Orange on l7.
  - 6 zombies climbed out of the pits [4 2].
  - Round 1 of 12 began.
  - You drew Surge, Lurch, Frenzy and Lurch.
  - "The spawn roll was [2 4] against 6 zombies: no more come."
orders:
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: play lurch e8":
      - "The zombies played Lurch on e8: 2 more steps for one zombie."
  - "zombies: play lurch h8":
      - "The zombies played Lurch on h8: 2 more steps for one zombie."
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      - By standing order, Blue had Dov take the odd zombie.
      - By standing order, Orange had Yuki take the odd zombie.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [3 3] was beaten by a zombie [3 2] on a6, on the tie.
      - "Dov was wounded: 1 of 3."
      - Yuki [5 1] was beaten by a zombie [5] on l7, on the tie.
      - "Yuki was wounded: 1 of 3."
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: move Gus a1":
      - Gus went from a6 to a1.
      - Gus picked up the fuel.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: move Dov b10":
      - Dov went from a6 to b10.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [2] for 2 steps.
  - "team-2: move Hal k9":
      - Hal went from l7 to k9.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [5] for 5 steps.
  - "team-2: move Yuki k11":
      - Yuki went from l7 to k11.
  - "team-2: move Yuki l12":
      - Yuki went from k11 to l12.
      - Yuki picked up the fuel.
  - "team-2: end":
      - Round 2 of 12 began.
      - You drew Drag, Seize, Lurch and Seize.
      - "The spawn roll was [4 1] against 6 zombies: no more come."
  - "zombies: move l7 k8":
      - 1 zombie shambled to k8.
  - "zombies: play seize Clinic":
      - "The zombies played Seize on Clinic: keep heroes out of a building for 2 rounds."
  - "zombies: play lurch k8":
      - "The zombies played Lurch on k8: 2 more steps for one zombie."
  - "zombies: play seize Market":
      - "The zombies played Seize on Market: keep heroes out of a building for 2 rounds."
  - "zombies: move a6 a7":
      - 1 zombie shambled to a7.
  - "zombies: horde Gus":
      - 5 zombies shambled on.
  - "zombies: end":
      - Hal [5 3] fended off a zombie [5] on k9, on the tie.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: search Gus":
      - Gus searched and found a crowbar.
  - "team-1: done Gus":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [5] for 5 steps.
  - "team-2: move Hal k12":
      - Hal went from k9 to k12.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a secret card.
      - You drew Bandage.
  - "team-2: play bandage Yuki":
      - "Orange played Bandage on Yuki: heal a wound."
      - Yuki was healed of a wound.
  - "team-2: end":
      - Round 3 of 12 began.
      - You drew Lurch, Stumble and Stumble.
      - "The spawn roll was [3 4] against 6 zombies: the pits will roll for more."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde Clinic":
      - 6 zombies shambled on.
  - "zombies: play lurch b8":
      - "The zombies played Lurch on b8: 2 more steps for one zombie."
  - "zombies: move b8 b10":
      - 1 zombie shambled to b10.
  - "zombies: end":
      - Dov [1 1] was beaten by a zombie [3] on b10.
      - "Dov was wounded: 2 of 3."
      - 4 zombies climbed out of the pits [4].
  - "team-1: activate Gus":
      - Gus rolled [4] for 4 steps.
  - "team-1: move Gus a5":
      - Gus went from a1 to a5.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [1] for 1 step.
  - "team-1: search Dov":
      - Dov searched and found the keys.
  - "team-1: end":
      - Dov [2 1] was beaten by a zombie [3] on b10.
      - Dov died on b10, and rose as a zombie.
      - Dov dropped the keys on b10.
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: search Yuki":
      - Yuki searched and found a spade.
  - "team-2: done Yuki":
      []
  - "team-2: activate Hal":
      - Hal rolled [2] for 2 steps.
  - "team-2: search Hal":
      - Hal searched and found the keys.
  - "team-2: done Hal":
      []
  - "team-2: end":
      - Round 4 of 12 began.
      - The Clinic is open again.
      - The Market is open again.
      - You drew Seize.
      - "The spawn roll was [2 4] against 11 zombies: no more come."
  - "zombies: play seize Diner":
      - "The zombies played Seize on Diner: keep heroes out of a building for 2 rounds."
  - "zombies: move j10 k11":
      - 1 zombie shambled to k11.
  - "zombies: move c6 b5":
      - 1 zombie shambled to b5.
  - "zombies: play drag Yuki":
      - "The zombies played Drag on Yuki: pull a hero down among zombies a step away."
      - Yuki was dragged among the zombies on k11.
  - "zombies: move h6 i7":
      - 1 zombie shambled to i7.
  - "zombies: move c6 b5":
      - 1 zombie shambled to b5.
  - "zombies: move h7 i8":
      - 1 zombie shambled to i8.
  - "zombies: move e8 d7":
      - 1 zombie shambled to d7.
  - "zombies: move h8 g7":
      - 1 zombie shambled to g7.
  - "zombies: move e4 d5":
      - 1 zombie shambled to d5.
  - "zombies: move h4 i3":
      - 1 zombie shambled to i3.
  - "zombies: move Dov a12":
      - 1 zombie shambled to a12.
  - "zombies: end":
      - Yuki rolled [3 3], and had a re-roll (Spade).
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Yuki rolled [5 1], and had a re-roll (Stumble).
      - Yuki [2 5] fended off a zombie [4] on k11.
      - Ines joined Blue on a6.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: move Gus f11":
      - Gus went from a5 to f11.
  - "team-1: done Gus":
      []
  - "team-1: activate Ines":
      - Ines rolled [4], plus 1, for 5 steps.
  - "team-1: move Ines f10":
      - Ines went from a6 to f10.
  - "team-1: done Ines":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: move Hal l8":
      - Hal went from k12 to l8.
  - "team-2: done Hal":
      []
  - "team-2: end":
      - Yuki rolled [5 4], and had a re-roll (Spade).
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Yuki rolled [1 6], and had a re-roll (Stumble).
      - Yuki [3 6] fended off a zombie [5] on k11.
      - Round 5 of 12 began.
      - You drew Stumble, Blackout, Seize and Drag.
      - "The spawn roll was [2 6] against 11 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play blackout Clinic":
      - "The zombies played Blackout on Clinic: darken a building for 2 rounds."
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: move b5 c6":
      - 1 zombie shambled to c6.
  - "zombies: arm stumble never":
      - You disarmed Stumble.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move i7 j8":
      - 1 zombie shambled to j8.
  - "zombies: move b5 c6":
      - 1 zombie shambled to c6.
  - "zombies: move i8 j8":
      - 1 zombie shambled to j8.
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: move d7 e8":
      - 1 zombie shambled to e8.
  - "zombies: move g7 f8":
      - 1 zombie shambled to f8.
  - "zombies: move d5 e6":
      - 1 zombie shambled to e6.
  - "zombies: move i3 j2":
      - 1 zombie shambled to j2.
  - "zombies: end":
      - Yuki [3 6] fended off a zombie [5] on k11.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: move Gus i12":
      - Gus went from f11 to i12.
  - "team-1: done Gus":
      []
  - "team-1: activate Ines":
      - Ines rolled [6], plus 1, for 7 steps.
  - "team-1: done Ines":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: move Hal h4":
      - Hal went from l8 to h4.
  - "team-2: done Hal":
      []
  - "team-2: end":
      - Yuki [6 6] killed a zombie [3] on k11.
      - Round 6 of 12 began.
      - The Diner is open again.
      - You drew Frenzy and Blackout.
      - "The spawn roll was [4 3] against 10 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: move c6 d7":
      - 1 zombie shambled to d7.
  - "zombies: move j8 k9":
      - 1 zombie shambled to k9.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: move c6 d7":
      - 1 zombie shambled to d7.
  - "zombies: move j8 k9":
      - 1 zombie shambled to k9.
  - "zombies: move e8 f9":
      - 1 zombie shambled to f9.
  - "zombies: move f8 f9":
      - 1 zombie shambled to f9.
  - "zombies: horde Yuki":
      - 4 zombies shambled on.
  - "zombies: play drag Ines":
      - "The zombies played Drag on Ines: pull a hero down among zombies a step away."
      - Ines was dragged down among the zombies on f9.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Ines [5], getting up, fended off a zombie [4 3] on f9.
      - Ines [1], getting up, was beaten by a zombie [2] on f9.
      - "Ines was wounded: 1 of 2."
  - "team-1: activate Gus":
      - Gus rolled [3] for 3 steps.
  - "team-1: move Gus h10":
      - Gus went from i12 to h10.
  - "team-1: done Gus":
      []
  - "team-1: activate Ines":
      - Ines rolled [4], plus 1, for 5 steps.
  - "team-1: move Ines a5":
      - Ines went from f9 to a5.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [3] for 3 steps.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [2] for 2 steps.
  - "team-2: end":
      - Round 7 of 12 began.
      - The Clinic is lit again.
      - The Chapel is open again.
      - You drew Lurch, Sinkhole and Surge.
      - "The spawn roll was [2 6] against 10 zombies: no more come."
  - "zombies: play lurch d7":
      - "The zombies played Lurch on d7: 2 more steps for one zombie."
  - "zombies: play sinkhole Clinic":
      - "The zombies played Sinkhole on Clinic: open a pit in a building."
      - A new pit opened on f11.
  - "zombies: horde Yuki":
      - 10 zombies shambled on.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: move d11 c10":
      - 1 zombie shambled to c10.
  - "zombies: move g10 h10":
      - 1 zombie shambled to h10.
  - "zombies: move k10 k11":
      - 1 zombie shambled to k11.
  - "zombies: horde Market":
      - 7 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Gus rolled [2 4 3], and had a re-roll (Stumble).
      - Gus [3 5 6] fended off a zombie [2] on h10.
      - Gus [3 6 3] killed a zombie [5] on h10.
      - Gus [5 4 2] fended off a zombie [4] on h10.
      - Gus’s crowbar broke [1].
      - Yuki [6 4] fended off a zombie [2] on k11.
      - Yuki rolled [1 6], and had a re-roll (Spade).
      - Yuki [5 3] was beaten by a zombie [6] on k11.
      - "Yuki was wounded: 1 of 3."
      - Yuki dropped the fuel on k11.
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus h12":
      - Gus went from h10 to h12.
  - "team-1: done Gus":
      []
  - "team-1: activate Ines":
      - Ines rolled [1], plus 1, for 2 steps.
  - "team-1: move Ines a7":
      - Ines went from a5 to a7.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: move Hal k1":
      - Hal went from h4 to k1.
  - "team-2: end":
      - Yuki [5 3] fended off a zombie [1] on k11.
      - Yuki [4 1] fended off a zombie [3] on k11.
      - Round 8 of 12 began.
      - The School is lit again.
      - You drew Stumble, Sinkhole, Frenzy and Blackout.
      - "The spawn roll was [5 2] against 9 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play sinkhole Chapel":
      - "The zombies played Sinkhole on Chapel: open a pit in a building."
      - A new pit opened on b10.
  - "zombies: play blackout Clinic":
      - "The zombies played Blackout on Clinic: darken a building for 2 rounds."
  - "zombies: horde Chapel":
      - 6 zombies shambled on.
  - "zombies: move c10 b10":
      - 1 zombie shambled to b10.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Yuki rolled [6 6], and had a re-roll (Stumble).
      - Yuki [1 6] fended off a zombie [3 2] on k11.
      - Yuki [6 5] fended off a zombie [4] on k11.
  - "team-1: activate Gus":
      - Gus rolled [3] for 3 steps.
  - "team-1: move Gus i12":
      - Gus went from h12 to i12.
  - "team-1: done Gus":
      []
  - "team-1: activate Ines":
      - Ines rolled [1], plus 1, for 2 steps.
  - "team-1: move Ines a5":
      - Ines went from a7 to a5.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: search Hal":
      - Hal searched and found trainers.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: move Yuki j11":
      - Yuki went from k11 to j11.
  - "team-2: end":
      - Round 9 of 12 began.
      - You drew Lurch, Blackout, Frenzy and Frenzy.
      - "The spawn roll was [5 4] against 9 zombies: no more come."
  - "zombies: end":
      - 2 zombies smelt the living, and stepped to j11.
      - Yuki [1 5] fended off a zombie [1] on j11.
      - Yuki [5 6] fended off a zombie [5] on j11.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: search Gus":
      - Gus searched and found a rifle.
  - "team-1: shoot Gus Yuki rifle":
      - "Gus fired the rifle at Yuki on j11, needing 5+: [1] missed."
      - Gus’s rifle ran out, and is gone [1].
  - "team-1: done Gus":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [6], plus 1, for 7 steps.
  - "team-2: move Hal l1":
      - Hal went from k1 to l1.
      - Hal picked up the fuel.
  - "team-2: move Hal g4":
      - Hal went from l1 to g4.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [3] for 3 steps.
  - "team-2: move Yuki i12":
      - Yuki went from j11 to i12.
      - Yuki attacked Gus on i12.
      - Yuki rolled [4 2], and had a re-roll (Spade).
      - Gus [6 6] beat Yuki [3 1], hard enough to wound.
      - "Yuki was wounded: 2 of 3."
      - By standing order, Blue pushed Yuki 1 southeast to j11.
  - "team-2: end":
      - Round 10 of 12 began.
      - The Clinic is lit again.
      - "The spawn roll was [1 3] against 9 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm frenzy never":
      - You disarmed Frenzy.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play lurch g10":
      - "The zombies played Lurch on g10: 2 more steps for one zombie."
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: move g10 i12":
      - 1 zombie shambled to i12.
  - "zombies: move b10 c11":
      - 1 zombie shambled to c11.
  - "zombies: move d8 c7":
      - 1 zombie shambled to c7.
  - "zombies: move g10 h11":
      - 1 zombie shambled to h11.
  - "zombies: move f8 g7":
      - 1 zombie shambled to g7.
  - "zombies: move i6 h5":
      - 1 zombie shambled to h5.
  - "zombies: move Dov d9":
      - 1 zombie shambled to d9.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Gus rolled [5 3], and had a re-roll (Farmer).
      - Gus [2 6] fended off a zombie [1 5] on i12.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Yuki rolled [2 1], and had a re-roll (Spade).
      - Yuki [4 6] fended off a zombie [5 3] on j11.
      - Yuki [1 5] fended off a zombie [1] on j11.
  - "team-1: activate Gus":
      - Gus rolled [3] for 3 steps.
  - "team-1: move Gus l11":
      - Gus went from i12 to l11.
  - "team-1: done Gus":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [1], plus 1, for 2 steps.
  - "team-2: move Hal f5":
      - Hal went from g4 to f5.
outcome:
  winners:
    - team-2
  ending: the truck left
  summary: Orange drove out of town.
position:
  options:
    mission: last-truck
    reactions: standing
    rounds: 12
    pool: 14
    grace: false
    relentless: false
    crates: 1
    ties: zombies
    keys: 6
    kills: 15
  mission: last-truck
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
    - f11
    - b10
  truck: f5
  teams:
    - { seat: team-1, home: a6, crates: 0, owed: 0 }
    - { seat: team-2, home: l7, crates: 0, owed: 0 }
  turn: team-2
  round: 10
  turnNumber: 30
  heroes:
    - { name: Gus, health: 2, ability: farmer, seat: team-1, at: l11, wounds: 0, fightDice: 2, winsTies: false, items: [ fuel ], downAmong: [] }
    - { name: Hal, health: 2, ability: boxer, seat: team-2, at: f5, wounds: 0, fightDice: 2, winsTies: false, items: [ keys, trainers, fuel ], downAmong: [] }
    - { name: Yuki, health: 3, ability: gymnast, seat: team-2, at: j11, wounds: 2, fightDice: 2, winsTies: false, items: [ spade ], downAmong: [] }
    - { name: Ines, health: 2, ability: courier, seat: team-1, at: a5, wounds: 1, fightDice: 2, winsTies: false, items: [], downAmong: [] }
  zombies:
    - { id: 1, at: c11, steps: 0, health: 1, wounds: 0 }
    - { id: 3, at: i12, steps: 0, health: 1, wounds: 0 }
    - { id: 4, at: j11, steps: 0, health: 1, wounds: 0 }
    - { id: 5, at: c7, steps: 0, health: 1, wounds: 0 }
    - { id: 6, at: j11, steps: 0, health: 1, wounds: 0 }
    - { id: 8, at: h11, steps: 0, health: 1, wounds: 0 }
    - { id: 9, at: g7, steps: 0, health: 1, wounds: 0 }
    - { id: 10, at: h5, steps: 0, health: 1, wounds: 0 }
    - { id: 11, at: d9, steps: 0, health: 3, wounds: 0, name: Dov }
  nextId: 12
  loot:
    - { at: a12, item: fuel }
    - { at: b10, item: keys }
    - { at: k11, item: fuel }
  curses:
    - { building: School, kind: dark, ends: 12 }
  decks:
    heroes: { pile: [ revolver, revolver, revolver, revolver, shotgun, shotgun, shotgun, rifle, crowbar, crowbar, axe, axe, spade, pitchfork, pitchfork, torch, ammo, ammo, coat, coat, trainers, bandage, bandage, bandage, bandage, sprint, sprint, sprint, firebomb, firebomb, grit, grit, grit, feint, feint, keys, keys, keys, keys ], discards: [ bandage, crowbar, rifle ] }
    zombies: { pile: [ lurch, lurch, drag, drag, blackout, frenzy, frenzy, frenzy, maul, maul, stumble ], discards: [ surge, lurch, lurch, frenzy, seize, lurch, seize, lurch, seize, drag, stumble, stumble, blackout, seize, blackout, drag, frenzy, lurch, sinkhole, surge, stumble, sinkhole, blackout, frenzy, stumble, lurch, blackout, frenzy, frenzy ] }
  hands:
    zombies: []
    team-1: []
    team-2: []
  spawnDue: false
  go: null
  gone:
    []
  fought:
    []
  clash: null
  picked: null
  kills: 2
  deaths: 1
  outcome:
    winners: [ team-2 ]
    ending: the truck left
    summary: Orange drove out of town.
