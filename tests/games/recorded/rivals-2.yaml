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
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      - Hal [5 3] fended off a zombie [5] on k9, on the tie.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: search Gus":
      - Gus searched and found a crowbar.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: search Dov":
      - Dov searched and found a rifle.
  - "team-1: shoot Dov b7 rifle":
      - "Dov fired the rifle at a zombie on b7, needing 4+: [1] missed."
      - Dov’s rifle ran out, and is gone [1].
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [1] for 1 step.
  - "team-2: move Hal k10":
      - Hal went from k9 to k10.
  - "team-2: end":
      - Round 3 of 12 began.
      - You drew Frenzy, Stumble and Frenzy.
      - "The spawn roll was [4 1] against 6 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Hal [1 3] was beaten by a zombie [4 4] on k10.
      - "Hal was wounded: 1 of 2."
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: search Gus":
      - Gus searched and found the keys.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [2] for 2 steps.
  - "team-1: end":
      []
  - "team-2: activate Hal":
      - Hal rolled [1] for 1 step.
  - "team-2: search Hal":
      - Hal searched and found a pitchfork.
  - "team-2: done Hal":
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Hal rolled [1 5], and had a re-roll (Stumble).
      - Hal [5 1] fended off a zombie [2 4] on k10.
  - "team-2: activate Yuki":
      - Yuki rolled [2] for 2 steps.
  - "team-2: move Yuki k12":
      - Yuki went from l12 to k12.
  - "team-2: end":
      - Round 4 of 12 began.
      - The Clinic is open again.
      - The Market is open again.
      - You drew Maul, Frenzy and Drag.
      - "The spawn roll was [4 5] against 6 zombies: the pits will roll for more."
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 5 zombies shambled to b9, k9 and k10.
  - "zombies: end":
      - "The zombies had armed Maul: 2 more fight dice."
      - Hal [1 2] was beaten by a zombie [5 4 6] on k10.
      - Hal died on k10, and rose as a zombie.
      - Hal dropped a pitchfork on k10.
      - 4 zombies climbed out of the pits [4].
  - "team-1: activate Gus":
      - Gus rolled [4] for 4 steps.
  - "team-1: move Gus c4":
      - Gus went from a1 to c4.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: end":
      - Kurt joined Orange on l7.
  - "team-2: activate Yuki":
      - Yuki rolled [5] for 5 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a shotgun.
  - "team-2: shoot Yuki k10 shotgun":
      - "Yuki fired the shotgun at 3 zombies on k10, needing 3+: [6 3 6] 3 hits."
      - "Zombie Hal was wounded: 1 of 2."
      - Yuki’s shotgun ran out, and is gone [2].
  - "team-2: done Yuki":
      []
  - "team-2: end":
      - Round 5 of 12 began.
      - You drew Stumble.
      - "The spawn roll was [3 3] against 9 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: play drag Gus":
      - "The zombies played Drag on Gus: pull a hero down among zombies a step away."
      - Gus was dragged down among the zombies on d4.
  - "zombies: play drag Kurt":
      - "The zombies played Drag on Kurt: pull a hero down among zombies a step away."
      - Kurt was dragged down among the zombies on l8.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Gus rolled [2 6], and had a re-roll (Farmer).
      - Gus [5 6], getting up, was beaten by a zombie [3 6] on d4, on the tie.
      - "Gus was wounded: 1 of 2."
      - Gus dropped the keys on d4.
      - Dov [6 4] was beaten by a zombie [6] on b10, on the tie.
      - "Dov was wounded: 2 of 3."
      - Dov [6 3] was beaten by a zombie [6] on b10, on the tie.
      - Dov died on b10, and rose as a zombie.
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Yuki rolled [1 5], and had a re-roll (Stumble).
      - Yuki [3 5] fended off zombie Hal [4] on k12.
      - Kurt [4], getting up, fended off a zombie [3] on l8.
      - Pia joined Blue on a6.
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus b4":
      - Gus went from d4 to b4.
  - "team-1: done Gus":
      []
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: move Pia b3":
      - Pia went from a6 to b3.
  - "team-1: end":
      []
  - "team-2: activate Yuki":
      - Yuki rolled [4] for 4 steps.
  - "team-2: search Yuki":
      - Yuki searched and found a revolver.
  - "team-2: done Yuki":
      - Yuki [2 2] was beaten by zombie Hal [2] on k12, on the tie.
      - "Yuki was wounded: 2 of 3."
      - Yuki dropped the fuel on k12.
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: move Kurt l3":
      - Kurt went from l8 to l3.
  - "team-2: end":
      - Round 6 of 12 began.
      - You drew Blackout, Lurch, Frenzy and Seize.
      - "The spawn roll was [2 3] against 10 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Yuki [5 6] was beaten by zombie Hal [6 3] on k12, on the tie.
      - Yuki died on k12, and rose as a zombie.
      - Yuki dropped a revolver on k12.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: move Gus a3":
      - Gus went from b4 to a3.
  - "team-1: done Gus":
      []
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: move Pia c5":
      - Pia went from b3 to c5.
  - "team-1: move Pia b4":
      - Pia went from c5 to b4.
  - "team-1: end":
      - Noor joined Orange on l7.
  - "team-2: activate Kurt":
      - Kurt rolled [4] for 4 steps.
  - "team-2: move Kurt l1":
      - Kurt went from l3 to l1.
      - Kurt picked up the fuel.
  - "team-2: end":
      - Round 7 of 12 began.
      - You drew Sinkhole.
      - "The spawn roll was [1 6] against 11 zombies: no more come."
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: play lurch i7":
      - "The zombies played Lurch on i7: 2 more steps for one zombie."
  - "zombies: play seize School":
      - "The zombies played Seize on School: keep heroes out of a building for 2 rounds."
  - "zombies: play sinkhole School":
      - "The zombies played Sinkhole on School: open a pit in a building."
      - A new pit opened on j11.
  - "zombies: end":
      - 1 zombie smelt the living, and stepped to l7.
      - Noor [4 2] fended off a zombie [1] on l7.
  - "team-1: activate Gus":
      - Gus rolled [6] for 6 steps.
  - "team-1: move Gus f1":
      - Gus went from a3 to f1.
  - "team-1: done Gus":
      []
  - "team-1: activate Pia":
      - Pia rolled [6] for 6 steps.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Bandage.
  - "team-2: done Kurt":
      []
  - "team-2: activate Noor":
      - Noor rolled [2] for 2 steps.
  - "team-2: end":
      - Noor [1 4] was beaten by a zombie [5] on l7.
      - "Noor was wounded: 1 of 3."
      - Round 8 of 12 began.
      - You drew Drag, Blackout, Stumble and Blackout.
      - "The spawn roll was [3 1] against 11 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play blackout Bank":
      - "The zombies played Blackout on Bank: darken a building for 2 rounds."
  - "zombies: play blackout Garage":
      - "The zombies played Blackout on Garage: darken a building for 2 rounds."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Noor rolled [5 5], and had a re-roll (Stumble).
      - Noor [6 6] killed a zombie [2] on l7.
  - "team-1: activate Gus":
      - Gus rolled [3] for 3 steps.
  - "team-1: move Gus f4":
      - Gus went from f1 to f4.
  - "team-1: done Gus":
      []
  - "team-1: activate Pia":
      - Pia rolled [2] for 2 steps.
  - "team-1: move Pia d6":
      - Pia went from b4 to d6.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: play bandage Noor":
      - "Orange played Bandage on Noor: heal a wound."
      - Noor was healed of a wound.
  - "team-2: move Kurt l2":
      - Kurt went from l1 to l2.
  - "team-2: end":
      - Round 9 of 12 began.
      - The Diner is lit again.
      - The School is open again.
      - You drew Frenzy, Frenzy and Surge.
      - "The spawn roll was [4 2] against 10 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: arm frenzy never":
      - You disarmed Frenzy.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Pia [1 5] was beaten by a zombie [6 5] on d6.
      - "Pia was wounded: 1 of 3."
      - "The zombies had armed Frenzy: 1 more fight die."
      - Pia [2 1] was beaten by a zombie [5 4] on d6.
      - "Pia was wounded: 2 of 3."
      - Pia [1 5] fended off zombie Dov [1] on d6.
      - Noor [5 6] fended off zombie Hal [5] on l7.
      - Noor [6 5] fended off a zombie [1] on l7.
      - Noor [6 3] fended off a zombie [4] on l7.
  - "team-1: activate Gus":
      - Gus rolled [2] for 2 steps.
  - "team-1: move Gus d4":
      - Gus went from f4 to d4.
      - Gus picked up the keys.
  - "team-1: done Gus":
      []
  - "team-1: activate Pia":
      - Pia rolled [6] for 6 steps.
  - "team-1: move Pia i3":
      - Pia went from d6 to i3.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: done Kurt":
      []
  - "team-2: activate Noor":
      - Noor rolled [3] for 3 steps.
  - "team-2: move Noor k10":
      - Noor went from l7 to k10.
  - "team-2: take Noor pitchfork":
      - Noor picked up a pitchfork.
  - "team-2: end":
      - Round 10 of 12 began.
      - The Bank is lit again.
      - The Garage is lit again.
      - You drew Lurch, Blackout and Stumble.
      - "The spawn roll was [1 5] against 10 zombies: no more come."
  - "zombies: play blackout School":
      - "The zombies played Blackout on School: darken a building for 2 rounds."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play lurch d7":
      - "The zombies played Lurch on d7: 2 more steps for one zombie."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: play drag Noor":
      - "The zombies played Drag on Noor: pull a hero down among zombies a step away."
      - Noor was dragged down among the zombies on k9.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Gus rolled [2 6 2], and had a re-roll (Stumble).
      - Gus [5 3 4] fended off a zombie [1] on d4.
      - Noor [1], getting up, was beaten by zombie Yuki [5] on k9.
      - "Noor was wounded: 1 of 3."
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: move Gus e4":
      - Gus went from d4 to e4.
  - "team-1: done Gus":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Feint.
  - "team-2: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-2: done Kurt":
      []
  - "team-2: arm feint rival":
      - You armed Feint, to be played against a rival.
  - "team-2: activate Noor":
      - Noor rolled [3] for 3 steps.
  - "team-2: move Noor h7":
      - Noor went from k9 to h7.
  - "team-2: end":
      - Round 11 of 12 began.
      - You drew Stumble, Maul, Drag and Lurch.
      - "The spawn roll was [6 2] against 10 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: move d5 e4":
      - 1 zombie shambled to e4.
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: play lurch k8":
      - "The zombies played Lurch on k8: 2 more steps for one zombie."
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Maul: 2 more fight dice."
      - Gus rolled [1 1 3], and had a re-roll (Farmer).
      - Gus [2 4 5] was beaten by a zombie [3 4 6] on e4.
      - Gus died on e4, and rose as a zombie.
      - Gus dropped the fuel, a crowbar and the keys on e4.
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Noor rolled [6 5], and had a re-roll (Stumble).
      - Noor [6 3] fended off zombie Hal [6] on h7, on the tie.
      - Ines joined Blue on a6.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Firebomb.
  - "team-2: done Kurt":
      []
  - "team-2: activate Noor":
      - Noor rolled [5] for 5 steps.
  - "team-2: search Noor":
      - Noor searched and found a coat.
  - "team-2: play firebomb j7":
      - "Orange played Firebomb on j7: hit each zombie or rival in a space within 2 on 3+."
      - "Noor threw a firebomb at 2 zombies on j7, needing 3+: [1 5] 1 hit."
  - "team-2: end":
      - Noor [4 5] fended off zombie Hal [2] on h7.
      - The last round before dawn began.
      - The School is lit again.
      - You drew Seize, Sinkhole and Frenzy.
      - "The spawn roll was [2 2] against 10 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: play sinkhole Chapel":
      - "The zombies played Sinkhole on Chapel: open a pit in a building."
      - A new pit opened on b10.
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Noor [3 2] was beaten by zombie Hal [5 2] on h7.
      - Noor’s coat took the wound, and is gone.
      - Noor [2 5] fended off zombie Yuki [4] on h7.
      - Noor [3 4] was beaten by zombie Gus [6] on h7.
      - "Noor was wounded: 2 of 3."
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: move Pia e1":
      - Pia went from i3 to e1.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: search Kurt":
      - Kurt searched and found a revolver.
  - "team-2: done Kurt":
      []
  - "team-2: activate Noor":
      - Noor rolled [2] for 2 steps.
  - "team-2: move Noor f7":
      - Noor went from h7 to f7.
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
    - j11
    - b10
  truck: f5
  teams:
    - { seat: team-1, home: a6, crates: 0, owed: 0 }
    - { seat: team-2, home: l7, crates: 0, owed: 0 }
  turn: team-2
  round: 12
  turnNumber: 36
  heroes:
    - { name: Kurt, health: 3, ability: butcher, seat: team-2, at: l2, wounds: 0, fightDice: 2, winsTies: false, items: [ fuel, revolver ], downAmong: [] }
    - { name: Pia, health: 3, ability: nurse, seat: team-1, at: e1, wounds: 2, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Noor, health: 3, ability: porter, seat: team-2, at: f7, wounds: 2, fightDice: 2, winsTies: false, items: [ pitchfork ], downAmong: [] }
    - { name: Ines, health: 2, ability: courier, seat: team-1, at: a6, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
  zombies:
    - { id: 1, at: f5, steps: 0, health: 1, wounds: 0 }
    - { id: 3, at: f6, steps: 0, health: 1, wounds: 0 }
    - { id: 5, at: f6, steps: 0, health: 1, wounds: 0 }
    - { id: 7, at: h7, steps: 0, health: 2, wounds: 1, name: Hal }
    - { id: 8, at: f5, steps: 0, health: 1, wounds: 0 }
    - { id: 9, at: i7, steps: 0, health: 1, wounds: 0 }
    - { id: 10, at: f5, steps: 0, health: 1, wounds: 0 }
    - { id: 12, at: g6, steps: 0, health: 3, wounds: 0, name: Dov }
    - { id: 13, at: h7, steps: 0, health: 3, wounds: 0, name: Yuki }
    - { id: 14, at: h7, steps: 0, health: 2, wounds: 0, name: Gus }
  nextId: 15
  loot:
    - { at: a12, item: fuel }
    - { at: k12, item: fuel }
    - { at: k12, item: revolver }
    - { at: e4, item: fuel }
    - { at: e4, item: crowbar }
    - { at: e4, item: keys }
  curses:
    - { building: Chapel, kind: seized, ends: 14 }
  decks:
    heroes: { pile: [ revolver, revolver, shotgun, shotgun, rifle, crowbar, crowbar, axe, axe, spade, spade, pitchfork, torch, ammo, ammo, coat, trainers, trainers, bandage, bandage, bandage, bandage, sprint, sprint, sprint, firebomb, grit, grit, grit, feint, keys, keys, keys, keys, keys ], discards: [ rifle, shotgun, bandage, firebomb, coat ] }
    zombies: { pile: [ lurch, lurch, blackout ], discards: [ surge, lurch, lurch, frenzy, seize, lurch, seize, frenzy, frenzy, stumble, maul, drag, drag, frenzy, stumble, frenzy, blackout, lurch, seize, sinkhole, blackout, blackout, stumble, surge, frenzy, frenzy, blackout, lurch, drag, stumble, lurch, maul, stumble, seize, sinkhole, frenzy ] }
  hands:
    zombies: [ { card: drag, armed: null } ]
    team-1: []
    team-2: [ { card: feint, armed: rival } ]
  spawnDue: false
  go: null
  gone:
    - Kurt
    - Noor
  fought:
    []
  clash: null
  picked: null
  kills: 4
  deaths: 4
  outcome:
    winners: [ zombies ]
    ending: dawn
    summary: The truck never started.
