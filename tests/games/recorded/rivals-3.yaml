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
  - "team-2: end":
      - Round 3 of 12 began.
      - The Market is lit again.
      - The Diner is open again.
      - "The spawn roll was [5 2] against 7 zombies: no more come."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: play drag Pia":
      - "The zombies played Drag on Pia: pull a hero down among zombies a step away."
      - Pia was dragged down among the zombies on f10.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Pia rolled [6], and had a re-roll (Stumble).
      - Pia [3], getting up, was beaten by a zombie [5 4] on f10.
      - "Pia was wounded: 1 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Pia rolled [6], and had a re-roll (Stumble).
      - Pia [4], getting up, was beaten by a zombie [4] on f10, on the tie.
      - "Pia was wounded: 2 of 3."
  - "team-1: end":
      - Pia [1 2] fended off a zombie [1] on f10.
      - Pia [4 3] was beaten by a zombie [6] on f10.
      - Pia died on f10, and rose as a zombie.
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a coat.
  - "team-2: shoot Kurt h6 rifle":
      - "Kurt fired the rifle at a zombie on h6, needing 4+: [5] hit."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2] for 2 steps.
  - "team-2: search Mara":
      - Mara searched and found a crowbar.
  - "team-2: end":
      - Round 4 of 12 began.
      - You drew Stumble, Sinkhole, Frenzy and Stumble.
      - "The spawn roll was [6 2] against 7 zombies: the pits will roll for more."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm stumble carrier":
      - You armed Stumble, to be played when the hero carries goods.
  - "zombies: play sinkhole Diner":
      - "The zombies played Sinkhole on Diner: open a pit in a building."
      - A new pit opened on b2.
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: end":
      - 1 zombie climbed out of the pits [1].
      - Gus joined Blue on f6.
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Firebomb.
  - "team-2: shoot Kurt d6 rifle":
      - "Kurt fired the rifle at a zombie on d6, needing 4+: [5] hit."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [5] for 5 steps.
  - "team-2: search Mara":
      - Mara searched and found a secret card.
      - You drew Feint.
  - "team-2: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-2: end":
      - Round 5 of 12 began.
      - You drew Frenzy.
      - "The spawn roll was [4 2] against 7 zombies: no more come."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: horde":
      - 7 zombies shambled on.
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov b4":
      - Dov went from e6 to b4.
  - "team-1: shoot Dov b6 revolver":
      - "Dov fired the revolver at a zombie on b6, needing 4+: [6] hit."
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: play firebomb f8":
      - "Orange played Firebomb on f8: hit each zombie or rival in a space within 2 on 3+."
      - "Kurt threw a firebomb at 2 zombies on f8, needing 3+: [5 4] 2 hits."
  - "team-2: search Kurt":
      - Kurt searched and found a pitchfork, with no room to carry it.
  - "team-2: shoot Kurt f5 rifle":
      - "Kurt fired the rifle at a zombie on f5, needing 4+: [4] hit."
  - "team-2: arm feint never":
      - You disarmed Feint.
  - "team-2: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2] for 2 steps.
  - "team-2: take Mara pitchfork":
      - Mara picked up a pitchfork.
  - "team-2: give Mara Gus crowbar":
      - Mara gave Gus a crowbar.
  - "team-2: end":
      - Round 6 of 12 began.
      - "The spawn roll was [3 3] against 3 zombies: the pits will roll for more."
  - "zombies: horde":
      - 3 zombies shambled to f6 and g6.
  - "zombies: end":
      - By standing order, Orange had Kurt and Mara take the odd zombies.
      - "The zombies had armed Frenzy: 1 more fight die."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Kurt rolled [3 6], and had a re-roll (Stumble).
      - Kurt [5 6] killed a zombie [3 3] on f6.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Mara [6 2 1] fended off zombie Pia [3 3] on f6.
      - 6 zombies climbed out of the pits [6].
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: done Dov":
      []
  - "team-1: activate Gus":
      - Gus rolled [5] for 5 steps.
  - "team-1: search Gus":
      - Gus searched and found a secret card.
      - You drew Grit.
  - "team-1: arm grit":
      - You armed Grit, to be played in the next fight.
  - "team-1: end":
      - "Blue had armed Grit, and Gus used it: 2 more fight dice."
      - Gus [5 1 4 5 1] struck zombie Pia [1] on f6.
      - "Zombie Pia was wounded: 1 of 3."
  - "team-2: activate Kurt":
      - Kurt rolled [3] for 3 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Firebomb.
  - "team-2: shoot Kurt f6 rifle":
      - "Kurt fired the rifle at zombie Pia on f6, needing 4+: [1] missed."
      - Kurt’s rifle ran out, and is gone [1].
  - "team-2: done Kurt":
      - Kurt [3 4] fended off zombie Pia [3] on f6.
  - "team-2: activate Mara":
      - Mara rolled [1] for 1 step.
  - "team-2: play firebomb g6":
      - "Orange played Firebomb on g6: hit each zombie or rival in a space within 2 on 3+."
      - "Mara threw a firebomb at a zombie on g6, needing 3+: [6] hit."
  - "team-2: search Mara":
      - Mara searched and found a revolver.
  - "team-2: shoot Mara f6 revolver":
      - "Mara fired the revolver at zombie Pia on f6, needing 4+: [4] hit."
      - "Zombie Pia was wounded: 2 of 3."
  - "team-2: end":
      - "Orange had armed Feint, and Mara used it: a foe who wins rolls again."
      - Zombie Pia rolled [6], and had a re-roll (Feint).
      - Mara [4 5 4] struck zombie Pia [1] on f6.
      - Zombie Pia was laid to rest.
      - Round 7 of 12 began.
      - You drew Stumble, Maul and Lurch.
      - "The spawn roll was [6 3] against 6 zombies: the pits will roll for more."
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: horde Diner":
      - 5 zombies shambled on.
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: play lurch a6":
      - "The zombies played Lurch on a6: 2 more steps for one zombie."
  - "zombies: horde":
      - 2 zombies shambled to b4 and b3.
  - "zombies: end":
      - "The zombies had armed Maul: 2 more fight dice."
      - Dov [1 3] was beaten by a zombie [5 2 6] on b4.
      - "Dov was wounded: 1 of 3."
      - 2 zombies climbed out of the pits [2].
  - "team-1: activate Gus":
      - Gus rolled [1] for 1 step.
  - "team-1: search Gus":
      - Gus searched and found a spade.
  - "team-1: done Gus":
      []
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: move Dov e7":
      - Dov went from b4 to e7.
  - "team-1: done Dov":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Grit.
  - "team-2: arm grit":
      - You armed Grit, to be played in the next fight.
  - "team-2: give Kurt Mara coat":
      - Kurt gave Mara a coat.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2] for 2 steps.
  - "team-2: search Mara":
      - Mara searched and found a secret card.
      - You drew Sprint.
  - "team-2: end":
      - Round 8 of 12 began.
      - You drew Frenzy and Maul.
      - "The spawn roll was [2 5] against 8 zombies: no more come."
  - "zombies: end":
      []
  - "team-1: activate Dov":
      - Dov rolled [1] for 1 step.
  - "team-1: search Dov":
      - Dov searched and found a crowbar.
  - "team-1: shoot Dov b4 revolver":
      - "Dov fired the revolver at a zombie on b4, needing 4+: [1] missed."
      - Dov’s revolver ran out, and is gone [1].
  - "team-1: done Dov":
      []
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: search Kurt":
      - Kurt searched and found a secret card.
      - You drew Sprint.
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [4] for 4 steps.
  - "team-2: search Mara":
      - Mara searched and found trainers.
  - "team-2: end":
      - Round 9 of 12 began.
      - "The spawn roll was [5 6] against 8 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: arm maul":
      - You armed Maul, to be played in the next fight.
  - "zombies: horde":
      - 8 zombies shambled on.
  - "zombies: end":
      - 3 zombies climbed out of the pits [3].
  - "team-1: activate Dov":
      - Dov rolled [6] for 6 steps.
  - "team-1: search Dov":
      - Dov searched and found a secret card.
      - You drew Feint.
  - "team-1: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-1: done Dov":
      []
  - "team-1: arm feint carrier":
      - You armed Feint, to be played when the hero carries goods.
  - "team-1: activate Gus":
      - Gus rolled [4] for 4 steps.
  - "team-1: search Gus":
      - Gus searched and found a pitchfork, with no room to carry it.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: play sprint":
      - "Orange played Sprint: 3 more steps in this go."
  - "team-2: take Kurt pitchfork":
      - Kurt picked up a pitchfork.
  - "team-2: move Kurt c4":
      - Kurt went from f6 to c4.
  - "team-2: shoot Kurt c4 revolver":
      - "Kurt fired the revolver at a zombie on c4, needing 4+: [5] hit."
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2], plus 1, for 3 steps.
  - "team-2: move Mara c5":
      - Mara went from f6 to c5.
  - "team-2: shoot Mara c5 revolver":
      - "Mara fired the revolver at a zombie on c5, needing 4+: [3] missed."
  - "team-2: end":
      - "Orange had armed Grit, and Mara used it: 2 more fight dice."
      - "The zombies had armed Maul: 2 more fight dice."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Mara rolled [3 3 6 2 4], and had a re-roll (Stumble).
      - Mara [5 2 2 6 5] killed a zombie [3 4 4] on c5.
      - Round 10 of 12 began.
      - You drew Blackout and Lurch.
      - "The spawn roll was [1 4] against 9 zombies: no more come."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: arm stumble never":
      - You disarmed Stumble.
  - "zombies: arm stumble":
      - You armed Stumble, to be played in the next fight.
  - "zombies: play lurch e10":
      - "The zombies played Lurch on e10: 2 more steps for one zombie."
  - "zombies: horde":
      - 9 zombies shambled on.
  - "zombies: end":
      - "The zombies had armed Frenzy: 1 more fight die."
      - Dov [2 5 2] was beaten by a zombie [4 6] on e7.
      - "Dov was wounded: 2 of 3."
      - "The zombies had armed Stumble: a hero who wins rolls again."
      - Kurt rolled [2 2], and had a re-roll (Stumble).
      - Kurt [6 3] killed a zombie [1] on c4.
  - "team-1: arm feint never":
      - You disarmed Feint.
  - "team-1: arm feint":
      - You armed Feint, to be played in the next fight.
  - "team-1: activate Dov":
      - Dov rolled [2] for 2 steps.
  - "team-1: move Dov f6":
      - Dov went from e7 to f6.
  - "team-1: done Dov":
      []
  - "team-1: arm feint carrier":
      - You armed Feint, to be played when the hero carries goods.
  - "team-1: activate Gus":
      - Gus rolled [4] for 4 steps.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [1] for 1 step.
  - "team-2: play sprint":
      - "Orange played Sprint: 3 more steps in this go."
  - "team-2: end":
      - Round 11 of 12 began.
      - You drew Blackout, Blackout, Seize and Frenzy.
      - "The spawn roll was [4 6] against 8 zombies: the pits will roll for more."
  - "zombies: arm frenzy":
      - You armed Frenzy, to be played in the next fight.
  - "zombies: play blackout Diner":
      - "The zombies played Blackout on Diner: darken a building for 2 rounds."
  - "zombies: play blackout Bank":
      - "The zombies played Blackout on Bank: darken a building for 2 rounds."
  - "zombies: play seize Diner":
      - "The zombies played Seize on Diner: keep heroes out of a building for 2 rounds."
  - "zombies: horde Chapel":
      - 8 zombies shambled on.
  - "zombies: end":
      - By standing order, Blue had Gus take the odd zombie.
      - "The zombies had armed Frenzy: 1 more fight die."
      - Gus rolled [4 1 4], and had a re-roll (Farmer).
      - Gus [6 3 2] fended off a zombie [5 2] on f6.
      - Kurt [2 4] fended off a zombie [3] on c4.
      - Mara [3 4 5] was beaten by a zombie [6] on c5.
      - Mara’s coat took the wound, and is gone.
      - 5 zombies climbed out of the pits [5].
  - "team-1: activate Dov":
      - Dov rolled [4] for 4 steps.
  - "team-1: move Dov e9":
      - Dov went from f6 to e9.
  - "team-1: done Dov":
      []
  - "team-1: end":
      - Gus rolled [2 3 2], and had a re-roll (Farmer).
      - Gus [4 5 3] fended off a zombie [4] on f6.
      - Gus’s crowbar broke [1].
  - "team-2: activate Kurt":
      - Kurt rolled [2] for 2 steps.
  - "team-2: move Kurt c5":
      - Kurt went from c4 to c5.
  - "team-2: shoot Kurt c5 revolver":
      - "Kurt fired the revolver at a zombie on c5, needing 4+: [2] missed."
  - "team-2: done Kurt":
      - Kurt [2 6] killed a zombie [5] on c5.
  - "team-2: activate Mara":
      - Mara rolled [6], plus 1, for 7 steps.
  - "team-2: move Mara f6":
      - Mara went from c5 to f6.
  - "team-2: shoot Mara f6 revolver":
      - "Mara fired the revolver at a zombie on f6, needing 4+: [6] hit."
  - "team-2: end":
      - The last round before dawn began.
      - The Market is lit again.
      - You drew Blackout, Lurch, Seize and Seize.
      - "The spawn roll was [6 1] against 11 zombies: no more come."
  - "zombies: play blackout Market":
      - "The zombies played Blackout on Market: darken a building for 2 rounds."
  - "zombies: end":
      - 1 zombie smelt the living, and stepped to c5.
      - Kurt [1 2] fended off a zombie [1] on c5.
  - "team-1: activate Dov":
      - Dov rolled [5] for 5 steps.
  - "team-1: move Dov h11":
      - Dov went from e9 to h11.
  - "team-1: done Dov":
      []
  - "team-1: activate Gus":
      - Gus rolled [5] for 5 steps.
  - "team-1: end":
      []
  - "team-2: activate Kurt":
      - Kurt rolled [6] for 6 steps.
  - "team-2: move Kurt f6":
      - Kurt went from c5 to f6.
  - "team-2: shoot Kurt e4 revolver":
      - "Kurt fired the revolver at a zombie on e4, needing 4+: [1] missed."
      - Kurt’s revolver ran out, and is gone [1].
  - "team-2: done Kurt":
      []
  - "team-2: activate Mara":
      - Mara rolled [2], plus 1, for 3 steps.
  - "team-2: shoot Mara e4 revolver":
      - "Mara fired the revolver at a zombie on e4, needing 4+: [3] missed."
  - "team-2: end":
      - Dawn broke.
outcome:
  winners:
    - zombies
  ending: dawn
  summary: The heroes made 14 of their 15 kills.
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
    - b2
  truck: null
  teams:
    - { seat: team-1, home: f6, crates: 0, owed: 0 }
    - { seat: team-2, home: f6, crates: 0, owed: 0 }
  turn: team-2
  round: 12
  turnNumber: 36
  heroes:
    - { name: Dov, health: 3, ability: bouncer, seat: team-1, at: h11, wounds: 2, fightDice: 2, winsTies: false, items: [ crowbar ], downAmong: [] }
    - { name: Kurt, health: 3, ability: butcher, seat: team-2, at: f6, wounds: 0, fightDice: 2, winsTies: false, items: [ pitchfork ], downAmong: [] }
    - { name: Mara, health: 2, ability: smith, seat: team-2, at: f6, wounds: 0, fightDice: 2, winsTies: false, items: [ pitchfork, revolver, trainers ], downAmong: [] }
    - { name: Gus, health: 2, ability: farmer, seat: team-1, at: f6, wounds: 0, fightDice: 2, winsTies: false, items: [ spade ], downAmong: [] }
  zombies:
    - { id: 11, at: h7, steps: 0, health: 1, wounds: 0 }
    - { id: 13, at: e4, steps: 0, health: 1, wounds: 0 }
    - { id: 16, at: i7, steps: 0, health: 1, wounds: 0 }
    - { id: 18, at: j7, steps: 0, health: 1, wounds: 0 }
    - { id: 19, at: c5, steps: 0, health: 1, wounds: 0 }
    - { id: 20, at: g3, steps: 0, health: 1, wounds: 0 }
    - { id: 21, at: a7, steps: 0, health: 1, wounds: 0 }
    - { id: 22, at: l6, steps: 0, health: 1, wounds: 0 }
    - { id: 23, at: d12, steps: 0, health: 1, wounds: 0 }
    - { id: 24, at: i1, steps: 0, health: 1, wounds: 0 }
    - { id: 25, at: b2, steps: 0, health: 1, wounds: 0 }
  nextId: 26
  loot:
    []
  curses:
    - { building: Diner, kind: dark, ends: 13 }
    - { building: Bank, kind: dark, ends: 13 }
    - { building: Diner, kind: seized, ends: 13 }
    - { building: Market, kind: dark, ends: 14 }
  decks:
    heroes: { pile: [ revolver, shotgun, shotgun, rifle, crowbar, axe, axe, spade, torch, ammo, ammo, coat, trainers, bandage, bandage, bandage, bandage, bandage, sprint, grit ], discards: [ shotgun, firebomb, grit, rifle, firebomb, feint, revolver, sprint, grit, sprint, coat, crowbar, revolver ] }
    zombies: { pile: [ lurch, lurch, lurch, lurch, surge, surge, drag, drag, drag, sinkhole, frenzy, frenzy, frenzy ], discards: [ blackout, seize, lurch, drag, frenzy, stumble, stumble, sinkhole, frenzy, stumble, frenzy, lurch, maul, maul, stumble, blackout, lurch, frenzy, stumble, blackout, blackout, seize, frenzy, blackout ] }
  hands:
    zombies: [ { card: lurch, armed: null }, { card: seize, armed: null }, { card: seize, armed: null } ]
    team-1: [ { card: feint, armed: carrier } ]
    team-2: []
  spawnDue: false
  go: null
  gone:
    - Kurt
    - Mara
  fought:
    []
  clash: null
  picked: null
  kills: 14
  deaths: 1
  outcome:
    winners: [ zombies ]
    ending: dawn
    summary: The heroes made 14 of their 15 kills.
