import type { TunnelProgram, TunnelStatus } from '@roundkeeper/protocol';
import { stripVTControlCharacters } from 'node:util';
import { runChild } from './child.ts';
import { PROGRAMS, type Report } from './programs.ts';

const ERROR_LINES = 3;
const ERROR_LINE_LENGTH = 300;

export type Details = Omit<TunnelStatus, 'program' | 'state'>;

export interface RunOptions {
  program: TunnelProgram;
  target: string;
  patienceMs: number;
  onChange(state: TunnelStatus['state'], details: Details): void;
}

export interface Run {
  /** Resolves with why it ended. */
  ended: Promise<Details>;
  kill(): void;
}

/** Runs a tunnel's program once, and follows what it prints. Rejects if it cannot be started. */
export async function startRun({
  program,
  target,
  patienceMs,
  onChange,
}: RunOptions): Promise<Run> {
  let url: string | undefined;
  let errors: string[] = [];
  /** Set where we know better than the program's last words. */
  let ending: Details | undefined;

  function giveUp(problem: string): void {
    ending = { problem };
    child.kill();
  }

  function connected(): void {
    clearTimeout(patience);
    errors = [];
    ending = undefined;
    onChange('online', { url });
  }

  function follow(report: Report): void {
    if (report.type === 'address' && !url) {
      url = report.url;
      connected();
    } else if (report.type === 'connected' && url) {
      connected();
    } else if (report.type === 'interrupted') {
      onChange('retrying', { url, problem: `${program} cannot reach its service.` });
    } else if (report.type === 'expired') {
      giveUp('The tunnel’s address has expired.');
    } else if (report.type === 'approval') {
      clearTimeout(patience);
      ending = { problem: 'Tailscale needs you to allow Funnel.', approval: report.url };
      onChange('starting', ending);
    } else if (report.type === 'error') {
      errors = [...errors, report.text.slice(0, ERROR_LINE_LENGTH)].slice(-ERROR_LINES);
    }
  }

  const child = await runChild(program, PROGRAMS[program].arguments(target), (printed) => {
    const line = stripVTControlCharacters(printed).trim();
    const report = line === '' ? undefined : PROGRAMS[program].read(line);
    if (report) follow(report);
  });
  const patience = setTimeout(giveUp, patienceMs, `${program} gave no address.`);

  const ended = child.ended.then(() => {
    clearTimeout(patience);
    const said = errors.length > 0 ? `: ${errors.join(' ')}` : '.';
    return ending ?? { problem: `${program} stopped${said}` };
  });
  return { ended, kill: child.kill };
}
