export { colyseusDurable, colyseusInMemory } from './colyseus.ts';
export { floor } from './floor.ts';
export { roundkeeper, roundkeeperOnPostgres, sameGame, sameGameOnPostgres } from './roundkeeper.ts';
