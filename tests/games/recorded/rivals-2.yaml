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
      - "The zombies had armed Frenzy: 1 more fight die."
      - Gus [3 3] rolled again (Farmer).
      - Gus [5 1] fended off a zombie [3 2] on a6.
      - Hal [5 6] fended off a zombie [4] on l7.
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus b4":
      - Gus went from a6 to b4.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov b10":
      - Dov went from a6 to b10.
  - "team-1: move Dov b11":
      - Dov went from b10 to b11.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [5] for 5 steps.
  - "team-2: end":
      - Hal [4 1] fended off a zombie [2] on l7.
      - Yuki [4 1] was beaten by a zombie [5] on l7.
      - "Yuki was wounded: 1 of 3."
      - Round 2 of 12 began.
      - You drew Blackout, Sinkhole, Frenzy and Blackout.
      - "The spawn roll was [5 6] against 6 zombies: more are coming."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: play sinkhole Diner":
      - "The zombies played Sinkhole on Diner: open a pit in a building."
      - A new pit opened on b2.
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: horde Diner":
      - 5 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Hal [1 1] was beaten by a zombie [1 3] on l7.
      - "Hal was wounded: 1 of 2."
      - 3 zombies climbed out of the pits [3].
  - "team-1: activate Gus":
      - Gus rolled [3] for 3 steps.
  - "team-1: move Gus a7":
      - Gus went from b4 to a7.
  - "team-1: done Gus":
      []
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: move Hal k11":
      - Hal went from l7 to k11.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [4] for 4 steps.
  - "team-2: move Yuki j3":
      - Yuki went from l7 to j3.
  - "team-2: end":
      - Round 3 of 12 began.
      - You drew Maul, Drag, Lurch and Frenzy.
      - "The spawn roll was [3 1] against 9 zombies: no more come."
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play lurch c5":
      - "The zombies played Lurch on c5: 2 more steps for one zombie."
  - "zombies: horde Clinic":
      - 9 zombies shambled on.
  - "zombies: play drag Gus":
      - "The zombies played Drag on Gus: pull a hero down among zombies a step away."
      - Gus was dragged down among the zombies on b6.
  - "zombies: end":
      - "The zombies had armed Maul: 2 more fight dice."
      - Gus [5] rolled again (Farmer).
      - Gus [1], getting up, was beaten by a zombie [2 4 5] on b6.
      - "Gus was wounded: 1 of 2."
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus a8":
      - Gus went from b6 to a8.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [4] for 4 steps.
  - "team-2: move Hal l12":
      - Hal went from k11 to l12.
      - Hal picked up the fuel.
  - "team-2: move Hal i11":
      - Hal went from l12 to i11.
  - "team-2: done Hal":
      []
  - "team-2: end":
      - Round 4 of 12 began.
      - The Diner is lit again.
      - The School is lit again.
      - You drew Maul, Drag and Frenzy.
      - "The spawn roll was [5 1] against 9 zombies: no more come."
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: play drag Gus":
      - "The zombies played Drag on Gus: pull a hero down among zombies a step away."
      - Gus was dragged down among the zombies on a7.
  - "zombies: arm frenzy dying":
      - You armed Frenzy, to be played when a wound would kill the hero.
  - "zombies: end":
      - "The zombies had armed Maul: 2 more fight dice."
      - Gus [2] rolled again (Farmer).
      - Gus [4], getting up, was beaten by a zombie [5 4 6] on a7.
      - Gus died on a7, and rose as a zombie.
      - Kurt joined Blue on a6.
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov a12":
      - Dov went from b11 to a12.
      - Dov picked up the fuel.
  - "team-1: done Dov":
      []
  - "team-1: activate Kurt":
      - Kurt rolled [4] for 4 steps.
  - "team-1: move Kurt b2":
      - Kurt went from a6 to b2.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [5] for 5 steps.
  - "team-2: search Hal":
      - Hal searched and found a spade.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a torch.
  - "team-2: end":
      - Round 5 of 12 began.
      - You drew Frenzy and Stumble.
      - "The spawn roll was [1 3] against 10 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: move d9 e10":
      - 1 zombie shambled to e10.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [2] for 2 steps.
  - "team-2: search Hal":
      - Hal searched and found a secret card.
      - You drew Sprint.
  - "team-2: done Hal":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [3] for 3 steps.
  - "team-2: move Yuki j5":
      - Yuki went from j3 to j5.
  - "team-2: end":
      - Round 6 of 12 began.
      - "The spawn roll was [5 6] against 10 zombies: more are coming."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [6 4] was beaten by zombie Gus [6 6] on a12.
      - "Dov was wounded: 1 of 3."
      - Dov dropped the fuel on a12.
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Hal [3 6] rolled again (Stumble).
      - Hal [4 3] rolled again (Spade).
      - Hal [5 4] fended off a zombie [1 5] on i11.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Yuki [3 1] was beaten by a zombie [2 3] on j5.
      - "Yuki was wounded: 2 of 3."
      - 4 zombies climbed out of the pits [4].
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: search Dov":
      - Dov searched and found a secret card.
      - You drew Firebomb.
  - "team-1: done Dov":
      - Dov [2 6] fended off zombie Gus [2] on a12.
  - "team-1: activate Kurt":
      - Kurt rolled [4] for 4 steps.
  - "team-1: move Kurt a1":
      - Kurt went from b2 to a1.
      - Kurt picked up the fuel.
  - "team-1: move Kurt d1":
      - Kurt went from a1 to d1.
  - "team-1: play firebomb b2":
      - "Blue played Firebomb on b2: hit each zombie in a space within 2 on 3+."
      - "Kurt threw a firebomb at a zombie on b2, needing 3+: [3] hit."
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [2] for 2 steps.
  - "team-2: search Hal":
      - Hal searched and found a secret card.
      - You drew Bandage.
  - "team-2: play bandage Hal":
      - "Orange played Bandage on Hal: heal a wound."
      - Hal was healed of a wound.
  - "team-2: done Hal":
      - Hal [5 6] fended off a zombie [6] on i11.
  - "team-2: activate Yuki":
      - Yuki rolled [3] for 3 steps.
  - "team-2: move Yuki l4":
      - Yuki went from j5 to l4.
  - "team-2: end":
      - Round 7 of 12 began.
      - You drew Lurch, Sinkhole, Lurch and Stumble.
      - "The spawn roll was [4 2] against 13 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move i10 i11":
      - 1 zombie shambled to i11.
  - "zombies: play lurch a9":
      - "The zombies played Lurch on a9: 2 more steps for one zombie."
  - "zombies: play sinkhole Clinic":
      - "The zombies played Sinkhole on Clinic: open a pit in a building."
      - A new pit opened on f11.
  - "zombies: play lurch f11":
      - "The zombies played Lurch on f11: 2 more steps for one zombie."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: end":
      - Dov [4 1] was beaten by a zombie [6] on a12.
      - "Dov was wounded: 2 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Dov [4 2] rolled again (Stumble).
      - Dov [6 6] killed a zombie [1] on a12.
      - Dov [5 3] fended off zombie Gus [2] on a12.
      - Hal [1 4] rolled again (Spade).
      - Hal [3 1] was beaten by a zombie [5] on i11.
      - "Hal was wounded: 1 of 2."
      - Hal dropped the fuel on i11.
      - Hal [4 1] fended off a zombie [3] on i11.
      - Hal [5 4] fended off a zombie [3] on i11.
  - "team-1: activate Dov":
      - Dov rolled [1] for 1 step.
  - "team-1: search Dov":
      - Dov searched and found trainers.
  - "team-1: done Dov":
      - Dov [5 2] was beaten by a zombie [6] on a12.
      - Dov died on a12, and rose as a zombie.
      - Dov dropped trainers on a12.
  - "team-1: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-1: search Kurt":
      - Kurt searched and found ammo.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [2] for 2 steps.
  - "team-2: search Hal":
      - Hal searched and found a secret card.
      - You drew Bandage.
  - "team-2: play bandage Yuki":
      - "Orange played Bandage on Yuki: heal a wound."
      - Yuki was healed of a wound.
  - "team-2: done Hal":
      - Hal [6 6] killed a zombie [5] on i11.
      - Hal [4 3] fended off a zombie [1] on i11.
      - Hal [4 2] fended off a zombie [1] on i11.
  - "team-2: activate Yuki":
      - Yuki rolled [5] for 5 steps.
  - "team-2: move Yuki l1":
      - Yuki went from l4 to l1.
      - Yuki picked up the fuel.
  - "team-2: end":
      - Round 8 of 12 began.
      - You drew Seize, Lurch, Seize and Blackout.
      - "The spawn roll was [1 5] against 12 zombies: no more come."
  - "zombies: horde Market":
      - 10 zombies shambled on.
  - "zombies: play seize Clinic":
      - "The zombies played Seize on Clinic: keep heroes out of a building for 2 rounds."
  - "zombies: play lurch j5":
      - "The zombies played Lurch on j5: 2 more steps for one zombie."
  - "zombies: play seize Bank":
      - "The zombies played Seize on Bank: keep heroes out of a building for 2 rounds."
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: horde Chapel":
      - 1 zombie shambled to h7.
  - "zombies: end":
      - Hal [1 5] rolled again (Spade).
      - Hal [5 6] fended off a zombie [6] on i11.
      - Hal [5 1] rolled again (Spade).
      - Hal [3 4] was beaten by a zombie [6] on i11.
      - Hal died on i11, and rose as a zombie.
      - Hal dropped a spade on i11.
      - Mara joined Blue on a6.
  - "team-1: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-1: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Bandage.
  - "team-1: done Kurt":
      []
  - "team-1: end":
      - Pia joined Orange on l7.
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: search Yuki":
      - Yuki searched and found a revolver.
  - "team-2: done Yuki":
      []
  - "team-2: activate Pia":
      - Pia rolled [1] for 1 step.
  - "team-2: move Pia k7":
      - Pia went from l7 to k7.
  - "team-2: end":
      - Round 9 of 12 began.
      - You drew Lurch, Seize, Surge and Seize.
      - "The spawn roll was [2 1] against 13 zombies: no more come."
  - "zombies: play lurch i11":
      - "The zombies played Lurch on i11: 2 more steps for one zombie."
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: horde Market":
      - 12 zombies shambled on.
  - "zombies: play seize School":
      - "The zombies played Seize on School: keep heroes out of a building for 2 rounds."
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-1: done Kurt":
      []
  - "team-1: activate Mara":
      - Mara rolled [3] for 3 steps.
  - "team-1: move Mara b3":
      - Mara went from a6 to b3.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [4] for 4 steps.
  - "team-2: done Yuki":
      []
  - "team-2: activate Pia":
      - Pia rolled [6] for 6 steps.
  - "team-2: move Pia k2":
      - Pia went from k7 to k2.
  - "team-2: end":
      - Round 10 of 12 began.
      - The Clinic is open again.
      - The Bank is open again.
      - The School is lit again.
      - You drew Stumble, Stumble, Frenzy and Drag.
      - "The spawn roll was [3 4] against 13 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move h6 g7":
      - 1 zombie shambled to g7.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 12 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-1: search Kurt":
      - Kurt searched and found a crowbar.
  - "team-1: done Kurt":
      []
  - "team-1: activate Mara":
      - Mara rolled [2] for 2 steps.
  - "team-1: search Mara":
      - Mara searched and found a secret card.
      - You drew Sprint.
  - "team-1: done Mara":
      []
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [6] for 6 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a secret card.
      - You drew Bandage.
  - "team-2: play bandage Yuki":
      - "Orange played Bandage on Yuki: heal a wound."
      - Yuki was healed of a wound.
  - "team-2: done Yuki":
      []
  - "team-2: activate Pia":
      - Pia rolled [1] for 1 step.
  - "team-2: search Pia":
      - Pia searched and found a secret card.
      - You drew Grit.
  - "team-2: arm grit":
      - You armed Grit, to be played in the next fight.
  - "team-2: end":
      - Round 11 of 12 began.
      - The Chapel is open again.
      - The School is open again.
      - "The spawn roll was [6 2] against 13 zombies: no more come."
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: horde":
      - 13 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Mara [4 5 6] was beaten by zombie Gus [5 6] on b3.
      - "Mara was wounded: 1 of 2."
      - Mara [6 3 1] was beaten by zombie Dov [6] on b3.
      - Mara died on b3, and rose as a zombie.
      - Wren joined Blue on a6.
  - "team-1: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-1: search Kurt":
      - Kurt searched and found a pitchfork.
  - "team-1: done Kurt":
      []
  - "team-1: activate Wren":
      - Wren rolled [1] for 1 step.
  - "team-1: move Wren a7":
      - Wren went from a6 to a7.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [5] for 5 steps.
  - "team-2: search Yuki":
      - Yuki searched and found the keys.
  - "team-2: done Yuki":
      []
  - "team-2: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-2: move Pia g3":
      - Pia went from k2 to g3.
  - "team-2: end":
      - The last round before dawn began.
      - You drew Blackout.
      - "The spawn roll was [4 5] against 14 zombies: no more come."
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: horde":
      - 14 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Kurt [4 2 2] rolled again (Stumble).
      - Kurt [2 5 2] struck zombie Gus [3] on d1.
      - "Zombie Gus was wounded: 1 of 2."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Kurt [5 4 3] rolled again (Stumble).
      - Kurt [6 5 1] struck zombie Dov [4] on d1.
      - "Zombie Dov was wounded: 1 of 3."
      - Kurt [2 2 5] struck zombie Mara [5] on d1.
      - "Zombie Mara was wounded: 1 of 2."
      - Wren [2 4] was beaten by a zombie [6] on a7.
      - "Wren was wounded: 1 of 2."
  - "team-1: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-1: end":
      - Kurt [5 3 6] struck zombie Gus [5] on d1.
      - Zombie Gus was laid to rest.
      - Kurt [6 3 2] struck zombie Dov [2] on d1.
      - "Zombie Dov was wounded: 2 of 3."
      - Kurt’s crowbar broke [1].
      - Kurt [1 2] fended off zombie Mara [1] on d1.
      - Wren [4 3] was beaten by a zombie [4] on a7.
      - Wren died on a7, and rose as a zombie.
  - "team-2: activate Yuki":
      - Yuki rolled [1] for 1 step.
  - "team-2: play sprint":
      - "Orange played Sprint: 3 more steps in this go."
  - "team-2: move Yuki i3":
      - Yuki went from l1 to i3.
  - "team-2: shoot Yuki g5 revolver":
      - "Yuki fired the revolver at a zombie on g5, needing 4+: [6] hit."
  - "team-2: arm grit carrier":
      - You armed Grit, to be played when the hero carries goods.
  - "team-2: done Yuki":
      []
  - "team-2: activate Pia":
      - Pia rolled [4] for 4 steps.
  - "team-2: move Pia e1":
      - Pia went from g3 to e1.
  - "team-2: end":
      - Dawn broke.
outcome:
  winners:
    - zombies
  ending: dawn
  summary: The truck never started.
position:
  options:
    mission: last-truck
    reactions: standing
    rounds: 12
    pool: 14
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
    - b2
    - f11
  truck: f5
  teams:
    - { seat: team-1, home: a6, crates: 0, owed: 1 }
    - { seat: team-2, home: l7, crates: 0, owed: 0 }
  turn: team-2
  round: 12
  turnNumber: 36
  heroes:
    - { name: Yuki, health: 3, ability: gymnast, seat: team-2, at: i3, wounds: 0, fightDice: 2, winsTies: false, items: [ torch, fuel, revolver, keys ], downAmong: [] }
    - { name: Kurt, health: 3, ability: butcher, seat: team-1, at: d1, wounds: 0, fightDice: 2, winsTies: false, items: [ fuel, ammo, pitchfork ], downAmong: [] }
    - { name: Pia, health: 3, ability: nurse, seat: team-2, at: e1, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
  zombies:
    - { id: 1, at: a7, steps: 0, health: 1, wounds: 0 }
    - { id: 3, at: g6, steps: 0, health: 1, wounds: 0 }
    - { id: 4, at: l4, steps: 0, health: 1, wounds: 0 }
    - { id: 5, at: a5, steps: 0, health: 1, wounds: 0 }
    - { id: 6, at: g6, steps: 0, health: 1, wounds: 0 }
    - { id: 8, at: d3, steps: 0, health: 1, wounds: 0 }
    - { id: 11, at: l4, steps: 0, health: 1, wounds: 0 }
    - { id: 13, at: d3, steps: 0, health: 1, wounds: 0 }
    - { id: 14, at: l4, steps: 0, health: 1, wounds: 0 }
    - { id: 15, at: d1, steps: 0, health: 3, wounds: 2, name: Dov }
    - { id: 16, at: l3, steps: 0, health: 2, wounds: 0, name: Hal }
    - { id: 17, at: d1, steps: 0, health: 2, wounds: 1, name: Mara }
    - { id: 18, at: a7, steps: 0, health: 2, wounds: 0, name: Wren }
  nextId: 19
  loot:
    - { at: a12, item: fuel }
    - { at: i11, item: fuel }
    - { at: a12, item: trainers }
    - { at: i11, item: spade }
  curses:
    - { building: Diner, kind: dark, ends: 14 }
  decks:
    heroes: { pile: [ revolver, revolver, revolver, shotgun, shotgun, shotgun, rifle, rifle, crowbar, crowbar, axe, axe, spade, pitchfork, ammo, coat, coat, trainers, bandage, sprint, firebomb, grit, grit, feint, feint, keys, keys, keys, keys, keys ], discards: [ firebomb, bandage, bandage, bandage, crowbar, sprint ] }
    zombies: { pile: [ lurch, drag, blackout, frenzy, frenzy, stumble ], discards: [ surge, lurch, lurch, frenzy, blackout, sinkhole, blackout, frenzy, lurch, drag, maul, drag, maul, frenzy, frenzy, stumble, frenzy, lurch, sinkhole, lurch, stumble, seize, lurch, seize, blackout, lurch, seize, surge, seize, frenzy, blackout, stumble, stumble ] }
  hands:
    zombies: [ { card: drag, armed: null } ]
    team-1: [ { card: bandage, armed: null }, { card: sprint, armed: null } ]
    team-2: [ { card: grit, armed: carrier } ]
  spawnDue: false
  go: null
  gone:
    - Yuki
    - Pia
  fought:
    []
  clash: null
  kills: 5
  deaths: 5
  outcome:
    winners: [ zombies ]
    ending: dawn
    summary: The truck never started.
