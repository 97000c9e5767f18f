import { boardgame } from './boardgame.ts';
import { colyseusDefault, colyseusDurable, colyseusEach } from './colyseus.ts';
import { floor } from './floor.ts';
import { roundkeeper, roundkeeperOnPostgres } from './roundkeeper.ts';

export const OURS = [roundkeeper, roundkeeperOnPostgres];
export const EVERYBODY = [
  ...OURS,
  colyseusDurable,
  boardgame,
  colyseusDefault,
  colyseusEach,
  floor,
];

export { boardgame, colyseusDefault, colyseusDurable, colyseusEach, floor, roundkeeper };
