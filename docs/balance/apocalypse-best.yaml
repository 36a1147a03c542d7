# The strongest list that we have found within the limits of `balanced`: three gun teams behind 48 rifles.
name: Rifles and gun teams
codex: militia
warlord: captain
trait: inspiring-presence
units:
  - { name: captain, models: [{ model: captain, sell: [sidearm], upgrades: [wound, feel-no-pain] }] }
  - { name: guns-1, models: [{ model: gun-crew, count: 2, upgrades: [silencer, bs, wound, armour] }] }
  - { name: guns-2, models: [{ model: gun-crew, upgrades: [silencer, bs, wound, armour] }] }
  - { name: guns-3, models: [{ model: gun-crew, upgrades: [silencer, bs, wound, armour] }] }
  - { name: rifles-1, models: [{ model: volunteer, count: 24, upgrades: [silencer] }] }
  - { name: rifles-2, models: [{ model: volunteer, count: 24, upgrades: [silencer] }] }
