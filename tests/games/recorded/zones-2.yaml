seed: 2
players: 1
options:
  mission: supplies
  fog: true
opening:
  - Round 1 of 20 began.
orders:
  - "player-1: move Mara b3":
      - Mara went a3 → b3 for 1 action.
  - "player-1: move Otis b3":
      - Otis went a3 → b3 for 1 action.
  - "player-1: move Nell b3":
      - Nell went a3 → b3 for 1 action.
  - "player-1: move Raj b3":
      - Raj went a3 → b3 for 1 action.
  - "player-1: noise Raj":
      - Raj made noise on b3.
  - "player-1: open Otis b4":
      - Otis quietly opened the door from b3 to b4.
      - 1 walker appeared on b4.
      - 2 walkers appeared on c4.
      - 1 runner appeared on c5.
  - "player-1: shoot Nell pistol b4":
      - Nell fired the pistol at b4, rolled 1 4 and killed 1 walker.
  - "player-1: move Mara b4":
      - Mara went b3 → b4 for 1 action.
  - "player-1: search Mara":
      - Mara searched b4 and found the pistol.
  - "player-1: move Otis b4":
      - Otis went b3 → b4 for 1 action.
  - "player-1: move Nell b4":
      - Nell went b3 → b4 for 1 action.
  - "player-1: move Raj b4":
      - Raj went b3 → b4 for 1 action.
  - "player-1: search Raj":
      - Raj searched b4 and found the water.
  - "player-1: end":
      - 2 walkers on c4 saw 4 survivors on b4, and moved to b4.
      - 1 runner on c5 heard 4 survivors on b4, and moved to c4 (by standing order).
      - 1 runner came into sight on c4.
      - 1 runner on c4 saw 4 survivors on b4, and moved to b4.
      - 3 walkers appeared on d1.
      - Round 2 of 20 began.
  - "player-1: shoot Mara pistol b4":
      - Mara fired the pistol at b4, rolled 6 2 and hit a friend.
      - Otis shrugged off a wound (by standing order).
  - "player-1: melee Otis crowbar":
      - Otis swung the crowbar on b4, rolled 5 and killed 1 runner.
  - "player-1: shoot Nell pistol b4":
      - Nell fired the pistol at b4, rolled 3 2 and missed.
  - "player-1: melee Raj pan":
      - Raj swung the pan on b4, rolled 4 and missed.
  - "player-1: melee Mara axe":
      - Mara swung the axe on b4, rolled 3 and missed.
  - "player-1: shoot Mara pistol b4":
      - Mara fired the pistol at b4, rolled 3 3 and missed.
  - "player-1: melee Otis crowbar":
      - Otis swung the crowbar on b4, rolled 2 and missed.
  - "player-1: shoot Nell pistol b4":
      - Nell fired the pistol at b4, rolled 5 1 and killed 1 walker.
  - "player-1: melee Raj pan":
      - Raj swung the pan on b4, rolled 5 and missed.
  - "player-1: melee Mara axe":
      - Mara swung the axe on b4, rolled 6 and killed 1 walker.
  - "player-1: noise Raj":
      - Raj made noise on b4.
  - "player-1: search Otis":
      - Otis searched b4 and found the water.
  - "player-1: search Nell":
      - Nell searched b4 and found the fuel.
  - "player-1: search Raj":
      - Raj searched b4 and found the pan.
  - "player-1: equip Raj pan pan water":
      - Raj now holds the pan and the pan.
  - "player-1: equip Raj pan water":
      - Raj now holds the pan and the water.
  - "player-1: equip Raj pan pan water":
      - Raj now holds the pan and the pan.
  - "player-1: end":
      - 3 walkers on d1 heard Raj's shout on b4, and moved to d2.
      - 3 walkers came into sight on d2.
      - 2 walkers appeared on d1.
      - Round 3 of 20 began.
  - "player-1: search Mara":
      - Mara searched b4 and found the bottle.
  - "player-1: search Otis":
      - Otis searched b4 and found the food.
  - "player-1: trade Otis Raj give-food take-water give-water take-pan":
      - Otis gave Raj the food and the water for the water and the pan.
  - "player-1: search Nell":
      - Nell searched b4 and found the rifle.
  - "player-1: search Raj":
      - Raj searched b4 and found the crowbar.
  - "player-1: equip Raj crowbar pan food water":
      - Raj now holds the crowbar and the pan.
  - "player-1: move Raj c4":
      - Raj went b4 → c4 for 1 action.
  - "player-1: take Raj":
      - "Raj took the objective on c4: 5 experience and the food."
  - "player-1: move Mara c3":
      - Mara went b4 → b3 → c3 for 2 actions.
  - "player-1: equip Nell pistol rifle fuel":
      - Nell now holds the pistol and the rifle.
  - "player-1: move Nell c3":
      - Nell went b4 → b3 → c3 for 2 actions.
  - "player-1: equip Otis crowbar pan water":
      - Otis now holds the crowbar and the pan.
  - "player-1: equip Otis pan water crowbar":
      - Otis now holds the pan and the water.
  - "player-1: equip Otis crowbar pan water":
      - Otis now holds the crowbar and the pan.
  - "player-1: move Otis b3":
      - Otis went b4 → b3 for 1 action.
  - "player-1: move Raj b4":
      - Raj went c4 → b4 for 1 action.
  - "player-1: end":
      - 2 walkers on d1 heard Mara and Nell on c3, and moved to d2.
      - 2 walkers came into sight on d2.
      - 3 walkers on d2 heard Mara and Nell on c3, and moved to d3.
      - 3 walkers came into sight on d3.
      - 2 walkers appeared on d1.
      - Round 4 of 20 began.
  - "player-1: move Otis b5":
      - Otis went b3 → b4 → b5 for 2 actions.
  - "player-1: open Mara c2":
      - Mara loudly broke open the door from c3 to c2.
      - 1 walker appeared on b2.
      - 1 runner appeared on c2.
  - "player-1: shoot Nell pistol c2":
      - Nell fired the pistol at c2, rolled 6 5 and killed 1 runner.
  - "player-1: search Raj":
      - Raj searched b4 and found the vest.
  - "player-1: discard Raj pan":
      - Raj dropped the pan.
  - "player-1: equip Mara bottle pistol axe":
      - Mara now holds the bottle and the pistol.
  - "player-1: move Raj c2":
      - Raj went b4 → b3 → c3 → c2 for 3 actions.
  - "player-1: move Nell c2":
      - Nell went c3 → c2 for 1 action.
  - "player-1: equip Mara axe pistol bottle":
      - Mara now holds the axe and the pistol.
  - "player-1: move Mara c2":
      - Mara went c3 → c2 for 1 action.
  - "player-1: search Nell":
      - Nell searched c2 and found the pistol.
  - "player-1: search Otis":
      - Otis searched b5 and found the water.
  - "player-1: equip Nell pistol pistol rifle fuel":
      - Nell now holds the pistol and the pistol.
  - "player-1: end":
      - 2 walkers on d1 heard 3 survivors on c2, and moved to d2.
      - 2 walkers came into sight on d2.
      - 1 walker on b2 saw 3 survivors on c2, and moved to c2.
      - 2 walkers on d2 heard 3 survivors on c2, and moved to d3.
      - 2 walkers came into sight on d3.
      - 3 walkers on d3 heard 3 survivors on c2, and moved to c3.
      - 3 walkers came into sight on c3.
      - 1 walker appeared on d5.
      - Round 5 of 20 began.
  - "player-1: melee Mara axe":
      - Mara swung the axe on c2, rolled 3 and missed.
  - "player-1: melee Raj crowbar":
      - Raj swung the crowbar on c2, rolled 4 and killed 1 walker.
  - "player-1: search Mara":
      - Mara searched c2 and found the rifle.
  - "player-1: search Otis":
      - Otis searched b5 and found the bottle.
  - "player-1: search Nell":
      - Nell searched c2 and found the vest.
  - "player-1: move Mara b2":
      - Mara went c2 → b2 for 1 action.
  - "player-1: noise Raj":
      - Raj made noise on c2.
  - "player-1: move Otis b3":
      - Otis went b5 → b4 → b3 for 2 actions.
  - "player-1: move Nell b2":
      - Nell went c2 → b2 for 1 action.
  - "player-1: take Mara":
      - "Mara took the objective on b2: 5 experience and the water."
  - "player-1: move Nell c2":
      - Nell went b2 → c2 for 1 action.
  - "player-1: trade Raj Nell give-crowbar give-vest take-vest take-pistol take-pistol give-food take-fuel take-rifle give-food give-water":
      - Raj gave Nell the crowbar, the vest, the food, the food and the water for the vest, the pistol, the pistol, the fuel and the rifle.
  - "player-1: equip Raj pistol pistol vest rifle fuel":
      - Raj now holds the pistol and the pistol.
  - "player-1: search Raj":
      - Raj searched c2 and found the ammo.
  - "player-1: discard Raj fuel":
      - Raj dropped the fuel.
  - "player-1: end":
      - 2 walkers on d2 heard Raj's shout on c2, and moved to d3.
      - 2 walkers came into sight on d3.
      - 3 walkers on c3 saw Nell and Raj on c2, and moved to c2.
      - 2 walkers on d3 saw Otis on b3, and moved to c3.
      - 1 walker on d5 heard Raj's shout on c2, and moved to d4.
      - 1 walker came into sight on d4.
      - 3 walkers appeared on d1.
      - Round 6 of 20 began.
  - "player-1: noise Mara":
      - Mara made noise on b2.
  - "player-1: melee Nell crowbar":
      - Nell swung the crowbar on c2, rolled 2 and missed.
  - "player-1: shoot Raj pistol c3":
      - Raj fired the pistol at c3, rolled 2 1 3 and missed.
  - "player-1: search Mara":
      - Mara searched b2 and found the food.
  - "player-1: melee Nell crowbar":
      - Nell swung the crowbar on c2, rolled 5 and killed 1 walker.
  - "player-1: end":
      - Mara dropped the food.
      - 2 walkers attacked on c2.
      - Nell lost the vest in place of a wound (by standing order).
      - Nell was wounded and lost the water (by standing order).
      - 3 walkers on d1 heard the pistol on c2, and moved to d2.
      - 3 walkers came into sight on d2.
      - 2 walkers on c3 saw Nell and Raj on c2, and moved to c2.
      - 2 walkers on d3 saw Otis on b3, and moved to c3.
      - 1 walker on d4 heard the pistol on c2, and moved to d3.
      - 1 walker came into sight on d3.
      - 1 walker appeared on d1.
      - Round 7 of 20 began.
  - "player-1: search Mara":
      - Mara searched b2 and found the bottle.
  - "player-1: melee Nell crowbar":
      - Nell swung the crowbar on c2, rolled 1 and missed.
  - "player-1: shoot Raj pistol c3":
      - Raj fired the pistol at c3, rolled 2 4 3 and killed 1 walker.
      - "Raj reached yellow: one more action."
  - "player-1: shoot Raj pistol c3":
      - Raj fired the pistol at c3, rolled 3 4 5 and killed 1 walker.
  - "player-1: end":
      - Mara dropped the bottle.
      - 4 walkers attacked on c2.
      - Raj lost the vest in place of a wound (by standing order).
      - Raj was wounded and lost the ammo (by standing order).
      - Nell died on c2 (by standing order).
      - Raj died on c2.
      - 1 walker on d1 heard the pistol on c2, and moved to d2.
      - 1 walker came into sight on d2.
      - 3 walkers on d2 heard the pistol on c2, and moved to d3.
      - 3 walkers came into sight on d3.
      - 1 walker on d3 saw Otis on b3, and moved to c3.
      - 1 walker appeared on d1.
      - Round 8 of 20 began.
  - "player-1: shoot Mara pistol c2":
      - Mara fired the pistol at c2, rolled 5 4 and killed 2 walkers.
      - "Mara reached yellow: one more action."
  - "player-1: shoot Mara pistol c2":
      - Mara fired the pistol at c2, rolled 6 4 and killed 2 walkers.
  - "player-1: search Mara":
      - Mara searched b2 and found the sledge.
  - "player-1: discard Mara bottle":
      - Mara dropped the bottle.
  - "player-1: discard Mara axe":
      - Mara dropped the axe.
  - "player-1: equip Mara sledge pistol water rifle":
      - Mara now holds the sledge and the pistol.
  - "player-1: move Mara c2":
      - Mara went b2 → c2 for 1 action.
  - "player-1: end":
      - 1 walker on d1 heard the pistol on b2, and moved to d2.
      - 1 walker came into sight on d2.
      - 1 walker on d2 heard the pistol on b2, and moved to d3.
      - 1 walker came into sight on d3.
      - 1 walker on c3 saw Mara on c2 and Otis on b3, and moved to c2 (by standing order).
      - 3 walkers on d3 saw Otis on b3, and moved to c3.
      - 3 walkers appeared on d5.
      - 2 walkers appeared on d1.
      - Round 9 of 20 began.
  - "player-1: shoot Mara pistol c2":
      - Mara fired the pistol at c2, rolled 5 1 and killed 1 walker.
  - "player-1: shoot Mara pistol c3":
      - Mara fired the pistol at c3, rolled 6 3 and killed 1 walker.
  - "player-1: shoot Mara pistol c3":
      - Mara fired the pistol at c3, rolled 6 2 and killed 1 walker.
  - "player-1: shoot Mara pistol c3":
      - Mara fired the pistol at c3, rolled 2 1 and missed.
  - "player-1: end":
      - 2 walkers on d1 heard the pistol on c2, and moved to d2.
      - 2 walkers came into sight on d2.
      - 1 walker on d2 heard the pistol on c2, and moved to d3.
      - 1 walker came into sight on d3.
      - 1 walker on c3 saw Mara on c2, and moved to c2.
      - 1 walker on d3 saw Otis on b3, and moved to c3.
      - 3 walkers on d5 heard the pistol on c2, and moved to d4.
      - 3 walkers came into sight on d4.
      - 1 runner appeared on d5.
      - 2 walkers appeared on d1.
      - Round 10 of 20 began.
  - "player-1: shoot Mara pistol c2":
      - Mara fired the pistol at c2, rolled 2 6 and killed 1 walker.
  - "player-1: shoot Mara pistol c3":
      - Mara fired the pistol at c3, rolled 3 6 and killed 1 walker.
  - "player-1: move Otis c3":
      - Otis went b3 → c3 for 1 action.
  - "player-1: search Mara":
      - Mara searched c2 and found the sledge.
  - "player-1: equip Mara sledge sledge water pistol rifle":
      - Mara now holds the sledge and the sledge.
  - "player-1: move Mara c3":
      - Mara went c2 → c3 for 1 action.
  - "player-1: equip Otis bottle water":
      - Otis now holds the bottle and the water.
  - "player-1: equip Otis crowbar pan water water bottle":
      - Otis now holds the crowbar and the pan.
  - "player-1: end":
      - 2 walkers on d1 heard Mara and Otis on c3 and the pistol on c2, and moved to d2.
      - 2 walkers came into sight on d2.
      - 2 walkers on d2 heard Mara and Otis on c3 and the pistol on c2, and moved to d3.
      - 2 walkers came into sight on d3.
      - 1 walker on d3 saw Mara and Otis on c3, and moved to c3.
      - 3 walkers on d4 heard Mara and Otis on c3 and the pistol on c2, and moved to d3.
      - 3 walkers came into sight on d3.
      - 1 runner on d5 heard Mara and Otis on c3 and the pistol on c2, and moved to d4.
      - 1 runner came into sight on d4.
      - 1 runner on d4 heard Mara and Otis on c3 and the pistol on c2, and moved to d3.
      - 1 runner came into sight on d3.
      - A spawn card made every fat zombie act again.
      - 4 walkers appeared on d1.
      - Round 11 of 20 began.
  - "player-1: melee Mara sledge":
      - Mara swung the sledge on c3, rolled 4 and missed.
  - "player-1: melee Mara sledge":
      - Mara swung the sledge on c3, rolled 6 and killed 1 walker.
  - "player-1: discard Mara water":
      - Mara dropped the water.
  - "player-1: move Mara c2":
      - Mara went c3 → c2 for 1 action.
  - "player-1: move Otis c2":
      - Otis went c3 → c2 for 1 action.
  - "player-1: search Mara":
      - Mara searched c2 and found the axe.
  - "player-1: search Otis":
      - Otis searched c2 and found the shotgun.
  - "player-1: move Mara c3":
      - Mara went c2 → c3 for 1 action.
  - "player-1: discard Otis pan":
      - Otis dropped the pan.
  - "player-1: end":
      - 4 walkers on d1 heard Mara on c3 and Otis on c2, and moved to d2.
      - 4 walkers came into sight on d2.
      - 2 walkers on d2 heard Mara on c3 and Otis on c2, and moved to d3.
      - 2 walkers came into sight on d3.
      - 5 walkers and 1 runner on d3 saw Mara on c3, and moved to c3.
      - 1 runner attacked on c3.
      - Mara was wounded and lost the axe (by standing order).
      - A spawn card made every runner act again.
      - 1 runner attacked on c3.
      - Mara died on c3.
      - 1 runner on c3 saw Otis on c2, and moved to c2.
      - 2 walkers appeared on d1.
      - Round 12 of 20 began.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 5 4 and killed 1 runner.
  - "player-1: shoot Otis shotgun c3":
      - Otis fired the shotgun at c3, rolled 3 5 and killed 1 walker.
  - "player-1: shoot Otis shotgun c3":
      - Otis fired the shotgun at c3, rolled 4 3 and killed 1 walker.
  - "player-1: end":
      - 2 walkers on d1 heard the shotgun on c2, and moved to d2.
      - 2 walkers came into sight on d2.
      - 4 walkers on d2 heard the shotgun on c2, and moved to d3.
      - 4 walkers came into sight on d3.
      - 3 walkers on c3 saw Otis on c2, and moved to c2.
      - 2 walkers on d3 heard the shotgun on c2, and moved to c3.
      - 2 walkers came into sight on c3.
      - 2 walkers and 1 fat zombie appeared on d5.
      - 1 walker appeared on d1.
      - Round 13 of 20 began.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 4 and killed 1 walker.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 2 and missed.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 2 2 and missed.
  - "player-1: end":
      - 2 walkers attacked on c2.
      - Otis shrugged off a wound.
      - Otis was wounded and lost the bottle (by standing order).
      - 1 walker on d1 heard the shotgun on c2, and moved to d2.
      - 1 walker came into sight on d2.
      - 2 walkers on d2 heard the shotgun on c2, and moved to d3.
      - 2 walkers came into sight on d3.
      - 2 walkers on c3 saw Otis on c2, and moved to c2.
      - 4 walkers on d3 heard the shotgun on c2, and moved to c3.
      - 4 walkers came into sight on c3.
      - 2 walkers and 1 fat zombie on d5 heard the shotgun on c2, and moved to d4.
      - 2 walkers and 1 fat zombie came into sight on d4.
      - 1 runner appeared on d5.
      - 1 runner appeared on d1.
      - Round 14 of 20 began.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 2 6 and killed 1 walker.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 2 4 and killed 1 walker.
      - "Otis reached yellow: one more action."
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 2 and missed.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 5 and killed 1 walker.
  - "player-1: discard Otis water":
      - Otis dropped the water.
  - "player-1: end":
      - 1 walker attacked on c2.
      - Otis shrugged off a wound.
      - 1 runner on d1 heard the shotgun on c2, and moved to d2.
      - 1 runner came into sight on d2.
      - 1 walker on d2 heard the shotgun on c2, and moved to d3.
      - 1 walker came into sight on d3.
      - 4 walkers on c3 saw Otis on c2, and moved to c2.
      - 2 walkers on d3 heard the shotgun on c2, and moved to c3.
      - 2 walkers came into sight on c3.
      - 2 walkers and 1 fat zombie on d4 heard the shotgun on c2, and moved to d3.
      - 2 walkers and 1 fat zombie came into sight on d3.
      - 1 runner on d5 heard the shotgun on c2, and moved to d4.
      - 1 runner came into sight on d4.
      - 1 runner on d2 heard the shotgun on c2, and moved to d3.
      - 1 runner came into sight on d3.
      - 1 runner on d4 heard the shotgun on c2, and moved to d3.
      - 1 runner came into sight on d3.
      - 3 walkers appeared on d5.
      - 4 walkers appeared on d1.
      - Round 15 of 20 began.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 6 and killed 1 walker.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 3 5 and killed 1 walker.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 4 5 and killed 2 walkers.
  - "player-1: end":
      - 1 walker attacked on c2.
      - Otis shrugged off a wound.
      - 4 walkers on d1 heard the shotgun on c2, and moved to d2.
      - 4 walkers came into sight on d2.
      - 2 walkers on c3 saw Otis on c2, and moved to c2.
      - 3 walkers, 2 runners and 1 fat zombie on d3 heard the shotgun on c2, and moved to c3.
      - 3 walkers, 2 runners and 1 fat zombie came into sight on c3.
      - 3 walkers on d5 heard the shotgun on c2, and moved to d4.
      - 3 walkers came into sight on d4.
      - 2 runners on c3 saw Otis on c2, and moved to c2.
      - 4 walkers appeared on d5.
      - 2 walkers and 1 fat zombie appeared on d1.
      - Round 16 of 20 began.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 4 1 and killed 1 walker.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 6 4 and killed 2 walkers.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 2 1 and missed.
  - "player-1: shoot Otis shotgun c2":
      - Otis fired the shotgun at c2, rolled 6 6 and killed 2 runners.
  - "player-1: discard Otis shotgun":
      - Otis dropped the shotgun.
  - "player-1: end":
      - 2 walkers and 1 fat zombie on d1 heard the shotgun on c2, and moved to d2.
      - 2 walkers and 1 fat zombie came into sight on d2.
      - 4 walkers on d2 heard the shotgun on c2, and moved to d3.
      - 4 walkers came into sight on d3.
      - 3 walkers and 1 fat zombie on c3 saw Otis on c2, and moved to c2.
      - 3 walkers on d4 heard the shotgun on c2, and moved to d3.
      - 3 walkers came into sight on d3.
      - 4 walkers on d5 heard the shotgun on c2, and moved to d4.
      - 4 walkers came into sight on d4.
      - 2 walkers climbed out of the manhole on f3.
      - 2 runners appeared on d1.
      - Round 17 of 20 began.
  - "player-1: melee Otis crowbar":
      - Otis swung the crowbar on c2, rolled 2 and missed.
  - "player-1: melee Otis crowbar":
      - Otis swung the crowbar on c2, rolled 1 and missed.
  - "player-1: melee Otis crowbar":
      - Otis swung the crowbar on c2, rolled 4 and killed 1 walker.
  - "player-1: melee Otis crowbar fat walker":
      - Otis swung the crowbar on c2, rolled 5 and hit nothing that it could kill.
  - "player-1: end":
      - 2 walkers and 1 fat zombie attacked on c2.
      - Otis shrugged off a wound.
      - Otis died on c2.
outcome:
  winners:
    []
  ending: everyone died
  summary: The last survivor has fallen.
position:
  map:
    rows: [ "#AA.BB#", "#AA.BB#", ......., "#CC.DD#", "###.###" ]
    walls: []
    doors: [ { between: [ b3, b4 ], state: open }, { between: [ c5, d5 ], state: closed }, { between: [ d4, e4 ], state: closed }, { between: [ f3, f4 ], state: closed }, { between: [ c2, c3 ], state: open }, { between: [ e2, e3 ], state: closed } ]
  options:
    mission: supplies
    survivors: 4
    order: free
    fog: true
    doubles: single
    cars: damage
    split: even
    reactions: standing
    newcomers: false
    pressure: false
  mission:
    title: The Big Shop
    goal: { objectives: false, supplies: 6, spawns: false, exit: g3, byCar: false }
    driving: false
    rounds: 20
    weapons: []
    zombies: []
    events: []
    story: The shelter's cupboards are bare. Three crates were left on Market Row, and the rest you must search for.
  spawns:
    - d5
    - d1
  manholes:
    - f3
  opened:
    - A
    - C
  round: 17
  seats:
    - player-1
  survivors:
    []
  dead:
    - { name: Nell, seat: player-1, at: c2 }
    - { name: Raj, seat: player-1, at: c2 }
    - { name: Mara, seat: player-1, at: c3 }
    - { name: Otis, seat: player-1, at: c2 }
  fallenBefore:
    []
  kills: 36
  zombies:
    d2: { walker: 2, fat: 1 }
    d3: { walker: 7 }
    c2: { walker: 2, fat: 1 }
    d4: { walker: 4 }
    f3: { walker: 2 }
    d1: { runner: 2 }
  noise:
    []
  cars:
    []
  objectives:
    - { at: f5, xp: 5, gives: medicine }
  searchDeck:
    stacked: []
    finite: false
    pile: [ crowbar, axe, machete, machete, machete, bat, bat, chainsaw, chainsaw, pistol, smg, smg, shotgun, shotgun, crossbow, fuel, fuel, scope, scope, torch, torch, ammo, food, medicine, medicine, medicine ]
    discards: [ pan, fuel, food, vest, water, bottle, vest, ammo, crowbar, food, food, pistol, pistol, rifle, bottle, axe, water, pan, axe, sledge, sledge, pistol, rifle, bottle, water, shotgun, crowbar, water ]
  spawnDeck:
    stacked: []
    finite: false
    pile: [ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 27, 28, 29, 30, 31, 32, 33, 35 ]
  agenda:
    []
  question: null
  requests:
    []
  ending: all-dead
