import { isRefusal } from '@roundkeeper/protocol';
import { checkDice } from '@roundkeeper/rules/record';
import { createReadStream } from 'node:fs';
import { hmac } from '../sessions/access/keys.ts';
import { causeOf, Fault } from './fault.ts';
import { counted, printable } from './output.ts';

export async function verify(file: string): Promise<void> {
  const report = await checkDice(createReadStream(file), { hmac }).catch((error) => {
    throw new Fault(`Cannot read ${file}: ${causeOf(error)}.`);
  });
  if (isRefusal(report)) throw new Fault(`Cannot check ${file}: ${report.message}`);

  const { checked, unchecked, typed, restores, failures } = report;
  console.log(`Checked ${counted(checked, 'roll')} against the revealed seeds.`);
  console.log(`Could not check ${counted(unchecked, 'roll')} with no revealed seed.`);
  if (typed > 0) console.log(`Could not check ${counted(typed, 'result')} of typed-in dice.`);
  if (restores > 0) console.log('Could not check any roll that a restore from a backup took away.');

  for (const failure of failures) console.error(printable(failure));
  if (failures.length > 0) throw new Fault('The dice do NOT hold.');
  if (checked > 0) console.log('Every revealed roll holds.');
}
