export { colyseusDurable, colyseusInMemory } from './colyseus.ts';
export { floor } from './floor.ts';
export {
  firstRelease,
  thisRelease,
  roundkeeper,
  roundkeeperOnPostgres,
  sameGame,
  sameGameOnPostgres,
} from './roundkeeper.ts';
