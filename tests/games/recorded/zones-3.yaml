seed: 3
players: 6
options:
  mission: nests
opening:
  - Round 1 of 25 began.
orders:
  - "player-1: move Mara d4":
      - Mara went d3 → d4 for 1 action.
  - "player-4: move Raj d4":
      - Raj went d3 → d4 for 1 action.
  - "player-4: end":
      []
  - "player-1: open Mara c4":
      - Mara loudly broke open the door from d4 to c4.
      - 1 runner appeared on b4.
      - 1 walker appeared on c4.
      - 2 walkers appeared on c5.
  - "player-2: move Otis c4":
      - Otis went d3 → d4 → c4 for 2 actions.
  - "player-5: move Ivy d4":
      - Ivy went d3 → d4 for 1 action.
  - "player-2: melee Otis crowbar":
      - Otis swung the crowbar on c4, rolled 2 and missed.
  - "player-2: end":
      []
  - "player-6: move Cole d4":
      - Cole went d3 → d4 for 1 action.
  - "player-1: discard Mara axe":
      - Mara dropped the axe.
  - "player-1: end":
      []
  - "player-5: end":
      []
  - "player-3: move Nell d4":
      - Nell went d3 → d4 for 1 action.
  - "player-3: shoot Nell pistol c4":
      - Nell fired the pistol at c4, rolled 4 5 and killed 1 walker.
  - "player-3: end":
      []
  - "player-6: move Cole c4":
      - Cole went d4 → c4 for 1 action.
  - "player-6: move Cole d4":
      - Cole went c4 → d4 for 1 action.
  - "player-6: end":
      - 1 runner on b4 saw Otis on c4, and moved to c4.
      - 2 walkers on c5 saw Otis on c4, and moved to c4.
      - 1 runner attacked on c4.
      - Otis shrugged off a wound.
      - 1 walker appeared on d5.
      - Round 2 of 25 began.
  - "player-3: shoot Nell pistol c4":
      - Nell fired the pistol at c4, rolled 2 1 and missed.
  - "player-4: discard Raj pan":
      - Raj dropped the pan.
  - "player-3: shoot Nell pistol c4":
      - Nell fired the pistol at c4, rolled 6 5 and killed 1 walker and 1 runner.
  - "player-2: melee Otis crowbar":
      - Otis swung the crowbar on c4, rolled 1 and missed.
  - "player-6: move Cole c4":
      - Cole went d4 → c4 for 1 action.
  - "player-6: melee Cole bat":
      - Cole swung the bat on c4, rolled 2 and missed.
  - "player-2: end":
      []
  - "player-5: end":
      []
  - "player-6: melee Cole bat":
      - Cole swung the bat on c4, rolled 5 and killed 1 walker.
  - "player-3: move Nell c4":
      - Nell went d4 → c4 for 1 action.
  - "player-4: move Raj c4":
      - Raj went d4 → c4 for 1 action.
  - "player-1: end":
      []
  - "player-4: search Raj":
      - Raj searched c4 and found the bat.
  - "player-3: end":
      []
  - "player-4: move Raj c5":
      - Raj went c4 → c5 for 1 action.
  - "player-4: end":
      []
  - "player-6: end":
      - 1 walker on d5 saw Ivy and Mara on d4, and moved to d4.
      - 1 walker appeared on a3.
      - 1 walker appeared on d5.
      - Round 3 of 25 began.
  - "player-4: search Raj":
      - Raj searched c5 and found the shotgun.
  - "player-4: move Raj b5":
      - Raj went c5 → b5 for 1 action.
  - "player-4: take Raj":
      - "Raj took the objective on b5: 5 experience and the molotov."
  - "player-2: search Otis":
      - Otis searched c4 and found the fuel.
  - "player-3: shoot Nell pistol d4":
      - Nell fired the pistol at d4, rolled 3 5 and killed 1 walker.
  - "player-3: search Nell":
      - Nell searched c4 and found the fuel.
  - "player-1: end":
      []
  - "player-2: move Otis d4":
      - Otis went c4 → d4 for 1 action.
  - "player-4: move Raj c5":
      - Raj went b5 → c5 for 1 action.
  - "player-4: end":
      []
  - "player-3: move Nell d4":
      - Nell went c4 → d4 for 1 action.
  - "player-2: end":
      []
  - "player-3: end":
      []
  - "player-5: end":
      []
  - "player-6: search Cole":
      - Cole searched c4 and found the smg.
  - "player-6: move Cole d4":
      - Cole went c4 → d4 for 1 action.
  - "player-6: shoot Cole smg d5":
      - Cole fired the smg at d5, rolled 2 2 5 6 2 3 and killed 1 walker.
  - "player-6: end":
      - 1 walker on a3 heard the smg on d4, and moved to b3.
      - 1 walker appeared on a3.
      - Round 4 of 25 began.
  - "player-6: end":
      []
  - "player-3: end":
      []
  - "player-4: search Raj":
      - Raj searched c5 and found the machete.
  - "player-2: end":
      []
  - "player-1: end":
      []
  - "player-5: end":
      []
  - "player-4: move Raj d4":
      - Raj went c5 → c4 → d4 for 2 actions.
  - "player-4: equip Raj molotov":
      - Raj now holds the molotov and the bat.
  - "player-4: equip Raj shotgun machete molotov bat":
      - Raj now holds the shotgun and the machete.
  - "player-4: end":
      - 1 walker on a3 heard 6 survivors on d4, and moved to b3.
      - 1 walker on b3 heard 6 survivors on d4, and moved to c3.
      - 1 runner appeared on a3.
      - 1 walker appeared on d5.
      - 1 runner appeared on g3.
      - Round 5 of 25 began.
  - "player-6: shoot Cole smg d5":
      - Cole fired the smg at d5, rolled 3 6 4 4 1 2 and killed 1 walker.
  - "player-4: noise Raj":
      - Raj made noise on d4.
  - "player-6: end":
      []
  - "player-2: end":
      []
  - "player-1: end":
      []
  - "player-3: end":
      []
  - "player-5: close Ivy c4":
      - Ivy closed the door from d4 to c4.
  - "player-4: equip Raj molotov":
      - Raj now holds the molotov and the shotgun.
  - "player-4: shoot Raj molotov d5":
      - Raj threw a molotov at d5 and killed no zombie.
      - The spawn zone on d5 burnt out.
  - "player-4: end":
      []
  - "player-5: move Ivy d3":
      - Ivy went d4 → d3 for 1 action.
  - "player-5: discard Ivy pan":
      - Ivy dropped the pan.
  - "player-5: end":
      - 1 runner on a3 saw Ivy on d3, and moved to b3.
      - 1 walker on b3 saw Ivy on d3, and moved to c3.
      - 1 walker on c3 saw Ivy on d3, and moved to d3.
      - 1 runner on g3 saw Ivy on d3, and moved to f3.
      - 1 runner on b3 saw Ivy on d3, and moved to c3.
      - 1 runner on f3 saw Ivy on d3, and moved to e3.
      - 2 walkers appeared on a3.
      - 3 walkers appeared on g3.
      - Round 6 of 25 began.
  - "player-2: end":
      []
  - "player-1: end":
      []
  - "player-6: end":
      []
  - "player-5: end":
      []
  - "player-3: shoot Nell pistol d3":
      - Nell fired the pistol at d3, rolled 3 6 and killed 1 walker.
  - "player-4: move Raj d3":
      - Raj went d4 → d3 for 1 action.
  - "player-3: move Nell d2":
      - Nell went d4 → d3 → d2 for 2 actions.
  - "player-3: end":
      []
  - "player-4: discard Raj bat":
      - Raj dropped the bat.
  - "player-4: shoot Raj shotgun c3":
      - Raj fired the shotgun at c3, rolled 6 6 and killed 1 walker and 1 runner.
      - "Raj reached yellow: one more action."
  - "player-4: shoot Raj shotgun e3":
      - Raj fired the shotgun at e3, rolled 5 2 and killed 1 runner.
  - "player-4: equip Raj shotgun machete":
      - Raj now holds the shotgun and the machete.
  - "player-4: end":
      - 2 walkers on a3 saw Raj and Ivy on d3, and moved to b3.
      - 3 walkers on g3 saw Raj and Ivy on d3, and moved to f3.
      - 3 walkers appeared on a3.
      - A spawn card made every walker act again.
      - 3 walkers on a3 saw Raj and Ivy on d3, and moved to b3.
      - 2 walkers on b3 saw Raj and Ivy on d3, and moved to c3.
      - 3 walkers on f3 saw Raj and Ivy on d3, and moved to e3.
      - Round 7 of 25 began.
  - "player-6: end":
      []
  - "player-5: move Ivy d2":
      - Ivy went d3 → d2 for 1 action.
  - "player-2: move Otis d2":
      - Otis went d4 → d3 → d2 for 2 actions.
  - "player-5: open Ivy e2":
      - Ivy quietly opened the door from d2 to e2.
      - 2 walkers and 1 fat zombie appeared on e1.
      - 2 walkers appeared on f1.
      - 3 walkers appeared on e2.
      - 2 walkers appeared on f2.
  - "player-5: end":
      []
  - "player-2: move Otis d1":
      - Otis went d2 → d1 for 1 action.
  - "player-4: move Raj d2":
      - Raj went d3 → d2 for 1 action.
  - "player-1: move Mara d2":
      - Mara went d4 → d3 → d2 for 2 actions.
  - "player-1: end":
      []
  - "player-4: shoot Raj shotgun e2":
      - Raj fired the shotgun at e2, rolled 6 2 and killed 1 walker.
  - "player-4: trade Raj Mara give-shotgun give-machete":
      - Raj gave Mara the shotgun and the machete.
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 1 4 and killed 1 walker.
  - "player-2: end":
      []
  - "player-4: end":
      []
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 6 4 and killed 1 walker.
      - "Nell reached yellow: one more action."
  - "player-3: noise Nell":
      - Nell made noise on d2.
  - "player-3: move Nell e2":
      - Nell went d2 → e2 for 1 action.
  - "player-3: end":
      - 2 walkers and 1 fat zombie on e1 saw Nell on e2, and moved to e2.
      - "2 walkers on f1 heard Nell's shout on d2, and split: 1 walker to f2; 1 walker to e1."
      - 2 walkers on f2 saw Nell on e2, and moved to e2.
      - 3 walkers on b3 heard Nell's shout on d2, and moved to c3.
      - 2 walkers on c3 heard Nell's shout on d2, and moved to d3.
      - 3 walkers on e3 heard Nell's shout on d2, and moved to d3.
      - 1 runner appeared on a3.
      - 2 runners appeared on g3.
      - Round 8 of 25 began.
  - "player-2: move Otis d2":
      - Otis went d1 → d2 for 1 action.
  - "player-5: end":
      []
  - "player-4: trade Raj Mara take-shotgun":
      - Raj took the shotgun from Mara.
  - "player-1: end":
      []
  - "player-2: end":
      []
  - "player-6: shoot Cole smg d3":
      - Cole fired the smg at d3, rolled 5 5 5 4 4 4 and killed 3 walkers.
  - "player-6: shoot Cole smg d3":
      - Cole fired the smg at d3, rolled 2 5 6 3 5 4 and killed 2 walkers.
      - "Cole reached yellow: one more action."
  - "player-4: noise Raj":
      - Raj made noise on d2.
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 6 4 and killed 2 walkers.
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 2 4 and killed 1 walker.
  - "player-6: move Cole d2":
      - Cole went d4 → d3 → d2 for 1 action.
  - "player-6: end":
      []
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 3 3 and missed.
  - "player-3: shoot Nell pistol e2":
      - Nell fired the pistol at e2, rolled 3 6 and killed 1 walker.
  - "player-3: end":
      []
  - "player-4: end":
      - 1 fat zombie attacked on e2.
      - Nell was wounded and lost the fuel (by standing order).
      - 1 walker on e1 saw Nell on e2, and moved to e2.
      - 1 walker on f2 saw Nell on e2, and moved to e2.
      - 1 runner on a3 heard Raj's shout on d2, and moved to b3.
      - 3 walkers on c3 heard Raj's shout on d2, and moved to d3.
      - 2 runners on g3 heard Raj's shout on d2, and moved to f3.
      - 1 runner on b3 heard Raj's shout on d2, and moved to c3.
      - 2 runners on f3 heard Raj's shout on d2, and moved to e3.
      - 4 walkers appeared on a3.
      - 4 walkers appeared on g3.
      - Round 9 of 25 began.
  - "player-6: move Cole e2":
      - Cole went d2 → e2 for 1 action.
  - "player-6: shoot Cole smg e2":
      - Cole fired the smg at e2, rolled 5 6 6 2 1 3, hit a friend and killed 2 walkers.
      - Nell died on e2.
outcome:
  winners:
    []
  ending: a friend was killed
  summary: The survivors killed Nell, and the mission is lost.
position:
  map:
    rows: [ "#AA.BB#", "#AA.BB#", ......., "#CC.DD#", "#CC.DD#" ]
    walls: []
    doors: [ { between: [ c4, d4 ], state: closed }, { between: [ f3, f4 ], state: closed }, { between: [ b2, b3 ], state: closed }, { between: [ d2, e2 ], state: open } ]
  options:
    mission: nests
    survivors: 4
    order: free
    fog: false
    doubles: single
    cars: damage
    split: even
    reactions: standing
    newcomers: false
    pressure: false
  mission:
    title: Burn Them Out
    goal: { objectives: false, supplies: 0, spawns: true, byCar: false }
    driving: false
    rounds: 25
    weapons: []
    zombies: []
    events: []
    story: They pour out of three subways. Somebody left two fire bombs and a can of fuel about the square. Find a bottle, and waste nothing.
  spawns:
    - a3
    - g3
  manholes:
    - d1
  opened:
    - A
    - D
  round: 9
  seats:
    - player-3
    - player-4
    - player-5
    - player-6
    - player-1
    - player-2
  survivors:
    - { at: d2, wounds: 0, name: Mara, xp: 0, hands: [ machete ], reserve: [], skills: [ brawler ], seat: player-1, loose: [], spent: 0, used: [], mayRearrange: false, done: false }
    - { at: d2, wounds: 0, name: Otis, xp: 0, hands: [ crowbar, fuel ], reserve: [], skills: [ tough ], seat: player-2, loose: [], spent: 0, used: [], mayRearrange: false, done: false }
    - { at: d2, wounds: 0, name: Raj, xp: 9, hands: [ shotgun ], reserve: [], skills: [ scavenger ], seat: player-4, loose: [], spent: 0, used: [], mayRearrange: false, done: false }
    - { at: d2, wounds: 0, name: Ivy, xp: 0, hands: [], reserve: [], skills: [ locksmith ], seat: player-5, loose: [], spent: 0, used: [], mayRearrange: false, done: false }
    - { at: e2, wounds: 0, name: Cole, xp: 10, hands: [ bat, smg ], reserve: [], skills: [ sprinter ], seat: player-6, loose: [], spent: 2, used: [], mayRearrange: false, done: false }
  dead:
    - { name: Nell, seat: player-3, at: e2, friendly: true }
  fallenBefore:
    []
  kills: 25
  zombies:
    e2: { fat: 1 }
    d3: { walker: 3 }
    c3: { runner: 1 }
    e3: { runner: 2 }
    a3: { walker: 4 }
    g3: { walker: 4 }
  noise:
    - { at: e2, count: 1, cause: the smg }
  cars:
    []
  objectives:
    - { at: c1, xp: 5, gives: molotov }
    - { at: f1, xp: 5, gives: fuel }
  searchDeck:
    stacked: []
    finite: false
    pile: [ pan, crowbar, crowbar, axe, axe, machete, machete, bat, sledge, sledge, chainsaw, chainsaw, pistol, pistol, pistol, smg, shotgun, shotgun, rifle, rifle, crossbow, bottle, bottle, bottle, fuel, scope, scope, torch, torch, ammo, ammo, vest, vest, food, food, food, water, water, water, medicine, medicine, medicine ]
    discards: [ axe, pan, bottle, fuel, pan, bat, fuel, pistol ]
  spawnDeck:
    stacked: []
    finite: false
    pile: [ 0, 2, 9, 14, 16, 21, 26, 35 ]
  agenda:
    []
  question: null
  requests:
    []
  ending: friendly-fire
