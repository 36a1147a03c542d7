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
  - "team-2: end":
      - Round 2 of 12 began.
      - You drew Frenzy, Drag and Stumble.
      - "The spawn roll was [2 5] against 7 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [2] for 2 steps.
  - "team-1: move Pia f7":
      - Pia went from g9 to f7.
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
  - "team-2: end":
      - Round 3 of 12 began.
      - The Market is lit again.
      - The Diner is open again.
      - "The spawn roll was [5 2] against 7 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: shoot Dov h3":
      - "Dov fired the revolver at a zombie on h3, needing 4+: [5] hit."
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [4] for 4 steps.
  - "team-1: search Pia":
      - Pia searched and found a secret card.
      - You drew Sprint.
  - "team-1: end":
      []
  - "team-2: activate Mara":
      - Mara rolled [6] for 6 steps.
  - "team-2: search Mara":
      - Mara searched and found a pitchfork.
  - "team-2: done Mara":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [4] for 4 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a rifle, with no room to carry it.
  - "team-2: take Kurt rifle revolver":
      - Kurt dropped a revolver on f6.
      - Kurt picked up a rifle.
  - "team-2: shoot Kurt h6 rifle":
      - "Kurt fired the rifle at a zombie on h6, needing 4+: [2] missed."
  - "team-2: end":
      - Round 4 of 12 began.
      - "The spawn roll was [1 4] against 6 zombies: no more come."
  - "zombies: horde":
      - 6 zombies shambled on.
  - "zombies: play drag Dov":
      - "The zombies played Drag on Dov: pull a hero down among zombies a step away."
      - Dov was dragged down among the zombies on g6.
  - "zombies: arm frenzy never":
      - You disarmed Frenzy.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [3], getting up, was beaten by a zombie [6 6] on g6.
      - "Dov was wounded: 1 of 3."
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: move Dov b5":
      - Dov went from g6 to b5.
  - "team-1: shoot Dov d6":
      - "Dov fired the revolver at a zombie on d6, needing 4+: [5] hit."
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [2] for 2 steps.
  - "team-1: search Pia":
      - Pia searched and found a crowbar.
  - "team-1: end":
      []
  - "team-2: end":
      - Round 5 of 12 began.
      - You drew Frenzy and Drag.
      - "The spawn roll was [6 4] against 5 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 5 zombies shambled on.
  - "zombies: play drag Kurt":
      - "The zombies played Drag on Kurt: pull a hero down among zombies a step away."
      - Kurt was dragged down among the zombies on f7.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Kurt [6], getting up, was beaten by a zombie [6 2] on f7, on the tie.
      - "Kurt was wounded: 1 of 3."
      - 1 zombie climbed out of the pits [1].
  - "team-1: activate Pia":
      - Pia rolled [6] for 6 steps.
      - Kurt was healed of a wound.
  - "team-1: move Pia f6":
      - Pia went from f7 to f6.
  - "team-1: take Pia revolver":
      - Pia picked up a revolver.
  - "team-1: shoot Pia f7 revolver":
      - "Pia fired the revolver at a zombie on f7, needing 4+: [4] hit."
  - "team-1: done Pia":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: move Kurt f6":
      - Kurt went from f7 to f6.
  - "team-2: shoot Kurt f5 rifle":
      - "Kurt fired the rifle at a zombie on f5, needing 4+: [1] missed."
      - Kurt’s rifle ran out, and is gone [1].
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [5] for 5 steps.
  - "team-2: search Mara":
      - Mara searched and found a crowbar.
  - "team-2: end":
      - Round 6 of 12 began.
      - You drew Frenzy and Stumble.
      - "The spawn roll was [4 4] against 5 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: end":
      - 1 zombie smelt the living, and stepped to f6.
      - By standing order, Blue had Pia take the odd zombie.
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Pia rolled [2 5 6], and had a re-roll (Stumble).
      - Pia [4 6 4] killed a zombie [3 5] on f6.
      - 4 zombies climbed out of the pits [4].
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: play sprint":
      - "Blue played Sprint: 3 more steps in this go."
  - "team-1: move Dov f6":
      - Dov went from b5 to f6.
  - "team-1: shoot Dov f8 revolver":
      - "Dov fired the revolver at a zombie on f8, needing 4+: [3] missed."
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: search Kurt":
      - Kurt searched and found ammo.
  - "team-2: shoot Kurt f8 rifle":
      - "Kurt fired the rifle at a zombie on f8, needing 4+: [3] missed."
  - "team-2: done Kurt":
      []
  - "team-2: end":
      - Round 7 of 12 began.
      - You drew Blackout and Frenzy.
      - "The spawn roll was [6 6] against 8 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: horde":
      - 8 zombies shambled on.
  - "zombies: end":
      - 2 zombies climbed out of the pits [2].
  - "team-1: activate Dov":
      - Dov rolled [3] for 3 steps.
  - "team-1: move Dov d6":
      - Dov went from f6 to d6.
  - "team-1: shoot Dov b6 revolver":
      - "Dov fired the revolver at a zombie on b6, needing 4+: [6] hit."
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: done Pia":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [5] for 5 steps.
  - "team-2: move Kurt d6":
      - Kurt went from f6 to d6.
  - "team-2: shoot Kurt h2 rifle":
      - "Kurt fired the rifle at a zombie on h2, needing 4+: [5] hit."
  - "team-2: end":
      - Round 8 of 12 began.
      - You drew Maul.
      - "The spawn roll was [5 1] against 8 zombies: no more come."
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: horde":
      - 8 zombies shambled on.
  - "zombies: end":
      - By standing order, Blue had Pia take the odd zombie.
      - "The zombies had armed Maul: 2 more fight dice."
      - Pia [4 5 1] was beaten by a zombie [1 5 3] on f6, on the tie.
      - "Pia was wounded: 1 of 3."
      - "The zombies had armed Frenzy: 1 more fight die."
      - Pia [3 1 3] was beaten by a zombie [4 3] on f6.
      - "Pia was wounded: 2 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Mara rolled [1 6 3 4], and had a re-roll (Stumble).
      - Mara [5 4 6 1] fended off a zombie [4] on f6.
  - "team-1: activate Dov":
      - Dov rolled [2] for 2 steps.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: move Pia e2":
      - Pia went from f6 to e2.
  - "team-1: shoot Pia h2 revolver":
      - "Pia fired the revolver at a zombie on h2, needing 4+: [6] hit."
  - "team-1: end":
      []
  - "team-2: activate Mara":
      - Mara rolled [3] for 3 steps.
  - "team-2: done Mara":
      - Mara [1 3 5 2] was beaten by a zombie [6] on f6.
      - "Mara was wounded: 1 of 2."
      - Mara [2 2 2 1] was beaten by a zombie [4] on f6.
      - Mara died on f6, and rose as a zombie.
      - Mara dropped a pitchfork and a crowbar on f6.
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: shoot Kurt d11 rifle":
      - "Kurt fired the rifle at a zombie on d11, needing 4+: [1] missed."
      - Kurt’s ammo was used up to save the gun [1].
  - "team-2: end":
      - Round 9 of 12 began.
      - The Market is lit again.
      - You drew Lurch, Stumble and Lurch.
      - "The spawn roll was [6 2] against 8 zombies: no more come."
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov a8":
      - Dov went from d6 to a8.
  - "team-1: shoot Dov d11 revolver":
      - "Dov fired the revolver at a zombie on d11, needing 4+: [1] missed."
      - Dov’s revolver ran out, and is gone [1].
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [5] for 5 steps.
  - "team-1: move Pia a4":
      - Pia went from e2 to a4.
  - "team-1: end":
      - Noor joined Orange on f6.
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: shoot Kurt f6 rifle":
      - "Kurt fired the rifle at a zombie on f6, needing 4+: [4] hit."
  - "team-2: end":
      - Noor [4 5] was beaten by a zombie [5] on f6, on the tie.
      - "Noor was wounded: 1 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Noor rolled [6 3], and had a re-roll (Stumble).
      - Noor [4 6] fended off a zombie [2] on f6.
      - Noor [6 4] fended off zombie Mara [4] on f6.
      - Round 10 of 12 began.
      - You drew Frenzy.
      - "The spawn roll was [5 2] against 7 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play lurch d11":
      - "The zombies played Lurch on d11: 2 more steps for one zombie."
  - "zombies: play lurch j6":
      - "The zombies played Lurch on j6: 2 more steps for one zombie."
  - "zombies: move f10 g9":
      - 1 zombie shambled to g9.
  - "zombies: horde":
      - 3 zombies shambled to g6, i6 and a8.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [3 3] was beaten by a zombie [3 6] on a8.
      - "Dov was wounded: 2 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Noor rolled [2 4], and had a re-roll (Stumble).
      - Noor [4 4] killed a zombie [3] on f6.
      - Noor [5 2] fended off a zombie [2] on f6.
      - Noor [6 5] fended off zombie Mara [2] on f6.
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov a4":
      - Dov went from a8 to a4.
  - "team-1: move Dov a5":
      - Dov went from a4 to a5.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [1] for 1 step.
  - "team-1: move Pia a5":
      - Pia went from a4 to a5.
  - "team-1: shoot Pia a8 revolver":
      - "Pia fired the revolver at a zombie on a8, needing 4+: [4] hit."
  - "team-1: done Pia":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: shoot Kurt f6 rifle":
      - "Kurt fired the rifle at a zombie on f6, needing 4+: [5] hit."
  - "team-2: done Kurt":
      []
  - "team-2: activate Noor":
      - Noor rolled [2] for 2 steps.
  - "team-2: move Noor d6":
      - Noor went from f6 to d6.
  - "team-2: end":
      - Round 11 of 12 began.
      - You drew Lurch, Surge, Blackout and Lurch.
      - "The spawn roll was [6 3] against 4 zombies: the pits will roll for more."
  - "zombies: play lurch g6":
      - "The zombies played Lurch on g6: 2 more steps for one zombie."
  - "zombies: play surge":
      - "The zombies played Surge: 1 more step for every zombie."
  - "zombies: play lurch i6":
      - "The zombies played Lurch on i6: 2 more steps for one zombie."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: horde":
      - 4 zombies shambled to d6, e6 and e7.
  - "zombies: end":
      - Kurt [2 4] fended off a zombie [1] on d6.
      - Noor [5 5] struck zombie Mara [2] on d6.
      - "Zombie Mara was wounded: 1 of 2."
      - 5 zombies climbed out of the pits [5].
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: move Dov b2":
      - Dov went from a5 to b2.
  - "team-1: move Dov b1":
      - Dov went from b2 to b1.
  - "team-1: done Dov":
      []
  - "team-1: activate Pia":
      - Pia rolled [4] for 4 steps.
  - "team-1: move Pia a3":
      - Pia went from a5 to a3.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: move Kurt c6":
      - Kurt went from d6 to c6.
  - "team-2: shoot Kurt d6 rifle":
      - "Kurt fired the rifle at a zombie on d6, needing 4+: [4] hit."
  - "team-2: done Kurt":
      []
  - "team-2: end":
      - Noor [5 2] was beaten by zombie Mara [6] on d6.
      - "Noor was wounded: 2 of 3."
      - The last round before dawn began.
      - You drew Lurch, Blackout, Seize and Lurch.
      - "The spawn roll was [3 3] against 8 zombies: no more come."
  - "zombies: play lurch a7":
      - "The zombies played Lurch on a7: 2 more steps for one zombie."
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: play seize Market":
      - "The zombies played Seize on Market: keep heroes out of a building for 2 rounds."
  - "zombies: play lurch l6":
      - "The zombies played Lurch on l6: 2 more steps for one zombie."
  - "zombies: end":
      - 2 zombies smelt the living, and stepped to d6.
      - Noor [4 5] was beaten by a zombie [6] on d6.
      - Noor died on d6, and rose as a zombie.
outcome:
  winners:
    - zombies
  ending: two heroes died
  summary: A second hero fell, and the town with them.
position:
  options:
    mission: hold-out
    reactions: standing
    rounds: 12
    pool: 14
    grace: false
    relentless: false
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
  truck: null
  teams:
    - { seat: team-1, home: f6, crates: 0, owed: 0 }
    - { seat: team-2, home: f6, crates: 0, owed: 1 }
  turn: zombies
  round: 12
  turnNumber: 34
  heroes:
    - { name: Dov, health: 3, ability: bouncer, seat: team-1, at: b1, wounds: 2, fightDice: 2, winsTies: false, items: [], downAmong: [] }
    - { name: Pia, health: 3, ability: nurse, seat: team-1, at: a3, wounds: 2, fightDice: 2, winsTies: false, items: [ crowbar, revolver ], downAmong: [] }
    - { name: Kurt, health: 3, ability: butcher, seat: team-2, at: c6, wounds: 0, fightDice: 2, winsTies: false, items: [ rifle ], downAmong: [] }
  zombies:
    - { id: 10, at: d6, steps: 0, health: 1, wounds: 0 }
    - { id: 11, at: d6, steps: 0, health: 1, wounds: 0 }
    - { id: 15, at: d6, steps: 0, health: 2, wounds: 1, name: Mara }
    - { id: 16, at: a7, steps: 0, health: 1, wounds: 0 }
    - { id: 17, at: l6, steps: 0, health: 1, wounds: 0 }
    - { id: 18, at: d12, steps: 0, health: 1, wounds: 0 }
    - { id: 19, at: i1, steps: 0, health: 1, wounds: 0 }
    - { id: 20, at: l6, steps: 0, health: 1, wounds: 0 }
    - { id: 21, at: d6, steps: 0, health: 3, wounds: 0, name: Noor }
  nextId: 22
  loot:
    - { at: f6, item: pitchfork }
    - { at: f6, item: crowbar }
  curses:
    - { building: Market, kind: dark, ends: 13 }
    - { building: Diner, kind: dark, ends: 14 }
    - { building: Market, kind: seized, ends: 14 }
  decks:
    heroes: { pile: [ revolver, revolver, shotgun, shotgun, crowbar, axe, axe, spade, spade, pitchfork, torch, ammo, coat, coat, trainers, trainers, bandage, bandage, bandage, bandage, bandage, sprint, sprint, firebomb, firebomb, grit, grit, grit, feint, feint ], discards: [ shotgun, rifle, sprint, ammo, revolver ] }
    zombies: { pile: [ lurch, surge, drag, drag, blackout, seize, seize, sinkhole, sinkhole, frenzy, frenzy, frenzy, maul, stumble ], discards: [ blackout, seize, lurch, drag, frenzy, drag, frenzy, frenzy, stumble, blackout, maul, frenzy, stumble, stumble, lurch, lurch, frenzy, stumble, lurch, surge, lurch, blackout, lurch, blackout, seize, lurch ] }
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
  kills: 12
  deaths: 2
  outcome:
    winners: [ zombies ]
    ending: two heroes died
    summary: A second hero fell, and the town with them.
