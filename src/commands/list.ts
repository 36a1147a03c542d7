import type { Command, Control } from './command.js';
import { endingCommands, endingControls } from './game/ending.js';
import { newCommand } from './game/new.js';
import { paceCommands } from './game/pace.js';
import { pausingCommands, pausingControls } from './game/pausing.js';
import { answerControl } from './game/proposals.js';
import { rewindCommand } from './game/rewind.js';
import { seatingCommands, seatingControls } from './game/seats.js';
import { substituteCommands } from './game/substitutes.js';
import { helpCommand, learnControl } from './help/help.js';
import { rulesCommand, rulesControl } from './help/rules.js';
import { boardCommand, boardControls } from './look/board.js';
import { oddsCommand, oddsControl } from './look/odds.js';
import { recapCommand, whyControl } from './look/recap.js';
import { replayCommand, replayControls } from './look/replay.js';
import { statsCommand } from './look/stats.js';
import { dataCommands, forgetControl } from './me/data.js';
import { gamesCommand } from './me/games.js';
import { hoursCommands } from './me/hours.js';
import { loadoutCommands, loadoutControl } from './me/loadouts.js';
import { standControl, standingCommand } from './me/standing.js';
import { timeZoneCommand, zoneControl } from './me/time-zone.js';
import { panelControls } from './panel/controls.js';
import { moreControls } from './panel/more.js';
import { doCommand } from './play/do.js';
import { planCommand } from './play/plan.js';
import { turnCommand, turnControl } from './play/turn.js';
import { undoCommand } from './play/undo.js';
import { verbCommands } from './verbs/commands.js';

export const commands: readonly Command[] = [
  helpCommand,
  ...[
    newCommand,
    ...seatingCommands,
    ...pausingCommands,
    ...paceCommands,
    rewindCommand,
    ...substituteCommands,
    ...endingCommands,
  ],
  ...[turnCommand, doCommand, undoCommand, boardCommand, recapCommand, planCommand, gamesCommand],
  ...[timeZoneCommand, ...hoursCommands, standingCommand, ...dataCommands],
  ...[rulesCommand, oddsCommand, statsCommand, replayCommand],
  ...loadoutCommands,
  ...verbCommands,
];

export const controls: readonly Control[] = [
  ...[turnControl, ...panelControls, ...moreControls, ...boardControls, whyControl, oddsControl],
  ...[...seatingControls, ...pausingControls, answerControl, ...endingControls, loadoutControl],
  ...[zoneControl, standControl, forgetControl, learnControl, rulesControl, ...replayControls],
];
