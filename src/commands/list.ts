import { boardCommand, boardControls } from './board.js';
import type { Command, Control } from './command.js';
import { doCommand } from './do.js';
import { answerControl } from './game/answers.js';
import { endingCommands, endingControls } from './game/ending.js';
import { newCommand } from './game/new.js';
import { paceCommands } from './game/pace.js';
import { pausingCommands, pausingControls } from './game/pausing.js';
import { rewindCommand } from './game/rewind.js';
import { seatingCommands, seatingControls } from './game/seating.js';
import { substituteCommands } from './game/substitutes.js';
import { gamesCommand } from './games.js';
import { helpCommand, learnControl } from './help.js';
import { loadoutCommands, loadoutControl } from './loadouts.js';
import { dataCommands, forgetControl } from './me/data.js';
import { hoursCommands } from './me/hours.js';
import { standControl, standingCommand } from './me/standing.js';
import { timeZoneCommand, zoneControl } from './me/time-zone.js';
import { oddsCommand, oddsControl } from './odds.js';
import { panelControls } from './panel/controls.js';
import { moreControls } from './panel/more.js';
import { planCommand } from './plan.js';
import { recapCommand, whyControl } from './recap.js';
import { replayCommand, replayControls } from './replay.js';
import { rulesCommand, rulesControl } from './rules.js';
import { statsCommand } from './stats.js';
import { turnCommand, turnControl } from './turn.js';
import { undoCommand } from './undo.js';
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
