seed: 3
players: 2
options:
  mission: hold-out
opening:
  - Dov joined Blue on f6.
  - Pia joined Blue on f6.
  - Kurt joined Orange on f6.
  - Mara joined Orange on f6.
  - 7 zombies climbed out of the pits [5 2].
  - Round 1 of 12 began.
  - You drew Blackout, Stumble, Seize and Lurch.
  - "The spawn roll was [2 5] against 7 zombies: no more come."
orders:
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: play seize Diner":
      - "The zombies played Seize on Diner: keep heroes out of a building for 2 rounds."
  - "zombies: play lurch l6":
      - "The zombies played Lurch on l6: 2 more steps for one zombie."
  - "zombies: move i1 i2":
      - 1 zombie shambled to i2.
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: take Dov revolver":
      - Dov picked up a revolver.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: take Pia shotgun":
      - Pia picked up a shotgun.
  - "team-1: move Pia g9":
      - Pia went from f6 to g9.
  - "team-1: shoot Pia e11 shotgun":
      - "Pia fired the shotgun at 2 zombies on e11, needing 3+: [1 2] missed."
      - Pia’s shotgun ran out, and is gone [2].
  - "team-1: done Pia":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: take Kurt rifle":
      - Kurt picked up a rifle.
  - "team-2: shoot Kurt b6 rifle":
      - "Kurt fired the rifle at a zombie on b6, needing 4+: [3] missed."
  - "team-2: take Kurt revolver":
      - Kurt picked up a revolver.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [5] for 5 steps.
  - "team-2: move Mara b9":
      - Mara went from f6 to b9.
  - "team-2: end":
      - Round 2 of 12 began.
      - You drew Frenzy, Drag and Stumble.
      - "The spawn roll was [2 5] against 7 zombies: no more come."
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: move Dov e6":
      - Dov went from f6 to e6.
  - "team-1: shoot Dov b6 revolver":
      - "Dov fired the revolver at a zombie on b6, needing 4+: [2] missed."
  - "team-1: done Dov":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: shoot Kurt b6 rifle":
      - "Kurt fired the rifle at a zombie on b6, needing 4+: [2] missed."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [6] for 6 steps.
  - "team-2: search Mara":
      - Mara searched and found a secret card.
      - You drew Feint.
  - "team-2: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-2: end":
      - Round 3 of 12 began.
      - The Market is lit again.
      - The Diner is open again.
      - "The spawn roll was [2 6] against 7 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: end":
      - 5 zombies climbed out of the pits [5].
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: search Dov":
      - Dov searched and found a coat.
  - "team-1: shoot Dov b6 revolver":
      - "Dov fired the revolver at a zombie on b6, needing 4+: [4] hit."
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [4] for 4 steps.
  - "team-1: move Pia i11":
      - Pia went from g9 to i11.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Sprint.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [1] for 1 step.
  - "team-2: search Mara":
      - Mara searched and found trainers.
  - "team-2: end":
      - Round 4 of 12 began.
      - "The spawn roll was [3 6] against 11 zombies: no more come."
  - "zombies: horde":
      - 11 zombies shambled on.
  - "zombies: play drag Mara":
      - "The zombies played Drag on Mara: pull a hero down among zombies a step away."
      - Mara was dragged down among the zombies on b8.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Mara rolled [6 6], and had a re-roll (Stumble).
      - "Orange had armed Feint, and Mara used it: a foe who wins rolls again."
      - A zombie rolled [5 2], and had a re-roll (Feint).
      - Mara [4 2], getting up, was beaten by a zombie [6 6] on b8.
      - "Mara was wounded: 1 of 2."
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: search Dov":
      - Dov searched and found a secret card.
      - You drew Firebomb.
  - "team-1: shoot Dov h6 revolver":
      - "Dov fired the revolver at a zombie on h6, needing 4+: [6] hit."
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Bandage.
  - "team-2: play bandage Mara":
      - "Orange played Bandage on Mara: heal a wound."
      - Mara was healed of a wound.
  - "team-2: shoot Kurt h3 rifle":
      - "Kurt fired the rifle at a zombie on h3, needing 4+: [4] hit."
  - "team-2: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Mara rolled [6 4 6], and had a re-roll (Stumble).
      - Mara [5 5 5] killed a zombie [1] on b8.
      - Round 5 of 12 began.
      - You drew Stumble, Surge, Stumble and Frenzy.
      - "The spawn roll was [5 6] against 8 zombies: the pits will roll for more."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: horde Garage":
      - 8 zombies shambled on.
  - "zombies: end":
      - 3 zombies climbed out of the pits [3].
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: play firebomb f8":
      - "Blue played Firebomb on f8: hit each zombie or rival in a space within 2 on 3+."
      - "Dov threw a firebomb at 2 zombies on f8, needing 3+: [2 4] 1 hit."
  - "team-1: search Dov":
      - Dov searched and found a shotgun.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: search Pia":
      - Pia searched and found a secret card.
      - You drew Grit.
  - "team-1: arm grit":
      - You armed Grit, to be played in the next fight.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Bandage.
  - "team-2: shoot Kurt f8 rifle":
      - "Kurt fired the rifle at a zombie on f8, needing 4+: [3] missed."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [5], plus 1, for 6 steps.
  - "team-2: done Mara":
      []
  - "team-2: end":
      - Round 6 of 12 began.
      - You drew Seize.
      - "The spawn roll was [6 2] against 10 zombies: no more come."
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: horde":
      - 10 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Mara [1 3 3] was beaten by a zombie [6 5] on b8.
      - "Mara was wounded: 1 of 2."
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: move Pia f7":
      - Pia went from i11 to f7.
  - "team-1: done Pia":
      - "Blue had armed Grit, and Pia used it: 2 more fight dice."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Pia rolled [5 3 5 1], and had a re-roll (Stumble).
      - Pia [5 1 1 5] killed a zombie [4] on f7.
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: move Dov g5":
      - Dov went from e6 to g5.
  - "team-1: shoot Dov h4 revolver":
      - "Dov fired the revolver at a zombie on h4, needing 4+: [3] missed."
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: play bandage Mara":
      - "Orange played Bandage on Mara: heal a wound."
      - Mara was healed of a wound.
  - "team-2: search Kurt":
      - Kurt searched and found an axe, with no room to carry it.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [4], plus 1, for 5 steps.
  - "team-2: move Mara b3":
      - Mara went from b8 to b3.
  - "team-2: end":
      - Round 7 of 12 began.
      - You drew Lurch, Surge and Sinkhole.
      - "The spawn roll was [3 4] against 9 zombies: no more come."
  - "zombies: play lurch i3":
      - "The zombies played Lurch on i3: 2 more steps for one zombie."
  - "zombies: horde Mara":
      - 9 zombies shambled on.
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: play sinkhole Bank":
      - "The zombies played Sinkhole on Bank: open a pit in a building."
      - A new pit opened on g1.
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Dov rolled [4 5], and had a re-roll (Stumble).
      - Dov [6 1] fended off a zombie [4] on g5.
      - Dov [2 2] was beaten by a zombie [5] on g5.
      - Dov’s coat took the wound, and is gone.
      - Pia [6 3] fended off a zombie [1] on f7.
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: move Pia f10":
      - Pia went from f7 to f10.
  - "team-1: done Pia":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov i2":
      - Dov went from g5 to i2.
  - "team-1: move Dov h3":
      - Dov went from i2 to h3.
  - "team-1: shoot Dov g4 shotgun":
      - "Dov fired the shotgun at 3 zombies on g4, needing 3+: [2 6 2] 1 hit."
      - Dov’s shotgun ran out, and is gone [2].
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: move Kurt h7":
      - Kurt went from f6 to h7.
  - "team-2: end":
      - Round 8 of 12 began.
      - The Chapel is open again.
      - You drew Drag, Blackout, Blackout and Lurch.
      - "The spawn roll was [1 2] against 8 zombies: no more come."
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: play lurch g5":
      - "The zombies played Lurch on g5: 2 more steps for one zombie."
  - "zombies: horde":
      - 8 zombies shambled on.
  - "zombies: end":
      - Dov [2 2] was beaten by a zombie [6] on h3.
      - "Dov was wounded: 1 of 3."
      - Dov [2 5] fended off a zombie [1] on h3.
      - Kurt [5 1] fended off a zombie [2] on h7.
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: move Dov k2":
      - Dov went from h3 to k2.
  - "team-1: shoot Dov h3 revolver":
      - "Dov fired the revolver at a zombie on h3, needing 4+: [4] hit."
  - "team-1: done Dov":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: move Kurt l7":
      - Kurt went from h7 to l7.
  - "team-2: shoot Kurt h3 rifle":
      - "Kurt fired the rifle at a zombie on h3, needing 4+: [5] hit."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [6], plus 1, for 7 steps.
  - "team-2: move Mara f1":
      - Mara went from b3 to f1.
  - "team-2: end":
      - Round 9 of 12 began.
      - You drew Stumble, Lurch and Sinkhole.
      - "The spawn roll was [6 6] against 6 zombies: the pits will roll for more."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play lurch h7":
      - "The zombies played Lurch on h7: 2 more steps for one zombie."
  - "zombies: arm stumble dying":
      - You armed Stumble, to be played when a wound would kill the hero.
  - "zombies: play sinkhole Clinic":
      - "The zombies played Sinkhole on Clinic: open a pit in a building."
      - A new pit opened on f11.
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: end":
      - Pia [4 4] was beaten by a zombie [6] on f10.
      - "Pia was wounded: 1 of 3."
      - 2 zombies climbed out of the pits [2].
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: move Dov l3":
      - Dov went from k2 to l3.
  - "team-1: move Dov k3":
      - Dov went from l3 to k3.
  - "team-1: shoot Dov l6 revolver":
      - "Dov fired the revolver at a zombie on l6, needing 4+: [3] missed."
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [3] for 3 steps.
  - "team-1: move Pia d9":
      - Pia went from f10 to d9.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: move Kurt k11":
      - Kurt went from l7 to k11.
  - "team-2: shoot Kurt f10 rifle":
      - "Kurt fired the rifle at a zombie on f10, needing 4+: [2] missed."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [4], plus 1, for 5 steps.
  - "team-2: search Mara":
      - Mara searched and found a crowbar.
  - "team-2: end":
      - Round 10 of 12 began.
      - The Diner is lit again.
      - The Market is lit again.
      - You drew Lurch and Seize.
      - "The spawn roll was [5 2] against 8 zombies: no more come."
  - "zombies: play lurch f10":
      - "The zombies played Lurch on f10: 2 more steps for one zombie."
  - "zombies: horde Market":
      - 8 zombies shambled on.
  - "zombies: play seize Chapel":
      - "The zombies played Seize on Chapel: keep heroes out of a building for 2 rounds."
  - "zombies: end":
      - Pia [2 6] fended off a zombie [5] on d9.
      - Pia [2 5] fended off a zombie [1] on d9.
      - Mara [4 2 5 2] killed a zombie [4] on f1.
  - "team-1: activate Dov":
      - Dov rolled [2] for 2 steps.
  - "team-1: search Dov":
      - Dov searched and found a pitchfork.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [1] for 1 step.
  - "team-1: move Pia d10":
      - Pia went from d9 to d10.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: shoot Kurt k6":
      - "Kurt fired the rifle at a zombie on k6, needing 4+: [3] missed."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2], plus 1, for 3 steps.
  - "team-2: search Mara":
      - Mara searched and found a rifle.
  - "team-2: shoot Mara k6 rifle":
      - "Mara fired the rifle at a zombie on k6, needing 4+: [1] missed."
      - Mara’s rifle ran out, and is gone [1].
  - "team-2: end":
      - Round 11 of 12 began.
      - You drew Lurch and Frenzy.
      - "The spawn roll was [2 5] against 7 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play lurch f7":
      - "The zombies played Lurch on f7: 2 more steps for one zombie."
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Pia [4 6] fended off a zombie [4 1] on d10.
      - Pia [4 5] fended off a zombie [2] on d10.
      - Pia [6 3] fended off a zombie [2] on d10.
  - "team-1: end":
      - Pia [5 2] fended off a zombie [4] on d10.
      - Pia [3 3] was beaten by a zombie [4] on d10.
      - "Pia was wounded: 2 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Pia rolled [5 6], and had a re-roll (Stumble).
      - Pia [4 2] was beaten by a zombie [5] on d10.
      - Pia died on d10, and rose as a zombie.
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: move Kurt j12":
      - Kurt went from k11 to j12.
  - "team-2: shoot Kurt e8 rifle":
      - "Kurt fired the rifle at a zombie on e8, needing 4+: [2] missed."
  - "team-2: done Kurt":
      []
  - "team-2: end":
      - The last round before dawn began.
      - The Chapel is open again.
      - You drew Lurch, Frenzy and Frenzy.
      - "The spawn roll was [1 2] against 8 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play lurch k5":
      - "The zombies played Lurch on k5: 2 more steps for one zombie."
  - "zombies: horde":
      - 8 zombies shambled on.
  - "zombies: arm frenzy dying":
      - You armed Frenzy, to be played when a wound would kill the hero.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [2 2] was beaten by a zombie [6 5] on k3.
      - "Dov was wounded: 2 of 3."
      - Gus joined Blue on f6.
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: move Dov k5":
      - Dov went from k3 to k5.
  - "team-1: shoot Dov k3 revolver":
      - "Dov fired the revolver at a zombie on k3, needing 4+: [4] hit."
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Grit.
  - "team-2: arm grit":
      - You armed Grit, to be played in the next fight.
  - "team-2: shoot Kurt f9 rifle":
      - "Kurt fired the rifle at a zombie on f9, needing 4+: [2] missed."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [6], plus 1, for 7 steps.
  - "team-2: move Mara i8":
      - Mara went from f1 to i8.
  - "team-2: end":
      - Dawn broke.
outcome:
  winners:
    - zombies
  ending: dawn
  summary: The heroes made 11 of their 15 kills.
position:
  options:
    mission: hold-out
    reactions: standing
    rounds: 12
    pool: 14
    grace: false
    snatch: false
    crates: 1
    ties: zombies
    keys: 6
    kills: 15
  mission: hold-out
  map:
    columns: 12
    rows: 12
    walls: []
    doors: [ b9 south, c11 east, f11 south, g12 east, k10 south, i11 west, e6 west, h7 east, f7 north, g6 south, b3 north, d2 east, g2 north, f1 west, k4 north, j2 west ]
    buildings: [ { name: Chapel, from: a9, to: c12 }, { name: Clinic, from: e11, to: g12 }, { name: School, from: i10, to: l12 }, { name: Market, from: e6, to: h7 }, { name: Diner, from: a1, to: d3 }, { name: Bank, from: f1, to: h2 }, { name: Garage, from: j1, to: l4 } ]
  pits:
    - a7
    - l6
    - d12
    - i1
    - g1
    - f11
  truck: null
  teams:
    - { seat: team-1, home: f6, crates: 0, owed: 0 }
    - { seat: team-2, home: f6, crates: 0, owed: 0 }
  turn: team-2
  round: 12
  turnNumber: 36
  heroes:
    - { name: Dov, health: 3, ability: bouncer, seat: team-1, at: k5, wounds: 2, fightDice: 2, winsTies: false, items: [ revolver, pitchfork ], downAmong: [] }
    - { name: Kurt, health: 3, ability: butcher, seat: team-2, at: j12, wounds: 0, fightDice: 2, winsTies: false, items: [ rifle, revolver ], downAmong: [] }
    - { name: Mara, health: 2, ability: smith, seat: team-2, at: i8, wounds: 0, fightDice: 2, winsTies: false, items: [ trainers, crowbar ], downAmong: [] }
    - { name: Gus, health: 2, ability: farmer, seat: team-1, at: f6, wounds: 0, fightDice: 2, winsTies: false, items: [], downAmong: [] }
  zombies:
    - { id: 5, at: e11, steps: 0, health: 1, wounds: 0 }
    - { id: 6, at: j9, steps: 0, health: 1, wounds: 0 }
    - { id: 9, at: j9, steps: 0, health: 1, wounds: 0 }
    - { id: 10, at: f9, steps: 0, health: 1, wounds: 0 }
    - { id: 13, at: e11, steps: 0, health: 1, wounds: 0 }
    - { id: 14, at: e11, steps: 0, health: 1, wounds: 0 }
    - { id: 18, at: e11, steps: 0, health: 3, wounds: 0, name: Pia }
  nextId: 19
  loot:
    - { at: f6, item: axe }
  curses:
    []
  decks:
    heroes: { pile: [ revolver, revolver, shotgun, crowbar, crowbar, axe, spade, spade, pitchfork, torch, ammo, ammo, coat, trainers, bandage, bandage, bandage, sprint, sprint, firebomb, grit, feint ], discards: [ shotgun, feint, bandage, firebomb, grit, bandage, coat, shotgun, rifle ] }
    zombies: { pile: [ lurch, drag, drag, blackout, blackout, seize, frenzy, frenzy, frenzy, maul, maul ], discards: [ blackout, seize, lurch, drag, frenzy, stumble, stumble, surge, seize, frenzy, stumble, lurch, surge, sinkhole, stumble, blackout, blackout, lurch, lurch, sinkhole, lurch, seize, lurch, frenzy, stumble, lurch, frenzy ] }
  hands:
    zombies: [ { card: drag, armed: null }, { card: frenzy, armed: dying } ]
    team-1: []
    team-2: [ { card: sprint, armed: null }, { card: grit, armed: next } ]
  spawnDue: false
  go: null
  gone:
    - Kurt
    - Mara
  fought:
    []
  clash: null
  picked: null
  kills: 11
  deaths: 1
  outcome:
    winners: [ zombies ]
    ending: dawn
    summary: The heroes made 11 of their 15 kills.
