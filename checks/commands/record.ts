/* Runs before each unit test file, and notes which commands have not yet succeeded in its worker. */

import { afterEach } from 'vitest';
import { GAMES } from '../../packages/rules/src/games/index.ts';
import { Decision } from '../../packages/rules/src/session/decision.ts';
import { TABLE_COMMANDS } from '../../packages/rules/src/table/registry.ts';

/** It comes with the encounter's commands, but in Overlord no sheet waits for an opponent. */
const ALWAYS_REFUSED = 'sheet.accept in overlord';
const UNREACHED = Symbol.for('commands that have not succeeded');

// Files share their modules, so only a worker's first sets this up.
const unreached = (Decision[UNREACHED] ??= watchDecisions());

afterEach(({ task }) => {
  task.file.meta.unreached = [...unreached];
});

function watchDecisions() {
  const ofGames = [...GAMES.values()].flatMap(({ id, schemas }) =>
    schemas.command.options.map(({ shape }) => `${shape.type.value} in ${id}`),
  );
  const left = new Set([...TABLE_COMMANDS.keys(), ...ofGames]);
  left.delete(ALWAYS_REFUSED);

  const { carryOut } = Decision.prototype;

  Decision.prototype.carryOut = function (command) {
    const refusal = carryOut.call(this, command);
    const { type } = command;
    if (!refusal) left.delete(TABLE_COMMANDS.has(type) ? type : `${type} in ${this.game.id}`);
    return refusal;
  };
  return left;
}
