import { isRefusal } from '@roundkeeper/protocol';
import { portableHmac } from '@roundkeeper/rules/dice';
import { checkDice, type DiceReport } from '@roundkeeper/rules/record';
import type { Table } from '../table/table.svelte.ts';
import { downloadExport, revealSeeds } from './download.ts';
import type { JobControl } from './job.svelte.ts';
import { Witness } from './witness.ts';

const BUSY_MS = 12;

/** Draws every revealed roll again in this browser, from this audience's own export. */
export async function checkTable(table: Table, control: JobControl): Promise<DiceReport> {
  // Taken first, because a salt that is sent from now on may be too late for the export.
  const witnessed = Witness.of(table.api.id).notes;
  await revealSeeds(table);

  async function* file() {
    yield* downloadExport(table.api, control, { pictures: false });
    control.report({ text: 'Rolling everything again…' });
  }
  const pause = pauseEachFrame(control.signal);
  const report = await checkDice(file(), { hmac: portableHmac, pause, witnessed });
  if (isRefusal(report)) throw new Error(report.message);
  return report;
}

/** Lets the page paint, and Cancel take effect, whenever the check has run for about a frame. */
function pauseEachFrame(signal: AbortSignal): () => Promise<void> {
  let since = performance.now();

  return async () => {
    if (performance.now() - since < BUSY_MS) return;
    await nextTask();
    signal.throwIfAborted();
    since = performance.now();
  };
}

/** A timer would idle for 4 ms each time, and for a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
