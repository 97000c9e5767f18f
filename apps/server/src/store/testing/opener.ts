// A process that opens a store when told to, and is killed if it comes to the statement named.
import { DefaultQueryCompiler } from 'kysely';
import { once } from 'node:events';
import { openStore } from '../open.ts';

const [storage = '', fatal] = process.argv.slice(2);

const { compileQuery } = DefaultQueryCompiler.prototype;
DefaultQueryCompiler.prototype.compileQuery = function (...query) {
  const compiled = compileQuery.apply(this, query);
  if (fatal && compiled.sql.includes(fatal)) process.kill(process.pid, 'SIGKILL');
  return compiled;
};

process.send?.('ready');
await once(process, 'message');
const store = await openStore(JSON.parse(storage));
await store.close();
process.disconnect();
