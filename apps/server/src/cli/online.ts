import type { TunnelStatus } from '@roundkeeper/protocol';
import { renderUnicodeCompact } from 'uqr';
import type { Tunnel } from '../tunnel/index.ts';
import { Fault } from './fault.ts';
import { printable } from './output.ts';

const WHITE_ON_BLACK = '\x1b[97;40m';
const RESET = '\x1b[0m';

/** The light squares are the ones drawn, so a light theme would turn the code inside out. */
function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, `${WHITE_ON_BLACK}$&${RESET}`) : code;
}

function problemIn({ problem = '', install, approval }: TunnelStatus): string {
  if (install) return `${problem} Install it, then try again in a new terminal: ${install}`;
  return printable(approval ? `${problem} Open ${approval}` : problem);
}

/** Tells the terminal of each change, whoever made it. */
export function reportTunnel(tunnel: Tunnel): void {
  let shownUrl: string | undefined;

  tunnel.on('change', (status) => {
    const { program, state, url } = status;

    if (state === 'off') {
      shownUrl = undefined;
      console.log('Roundkeeper is not online.');
    } else if (state === 'starting') {
      console.log(status.problem ? problemIn(status) : `\nGoing online with ${program}…`);
    } else if (state === 'retrying') {
      console.log(`${problemIn(status)}\nTrying again…`);
    } else if (url === shownUrl) {
      console.log('Back online, at the same address.');
    } else if (url) {
      console.log(`\nRoundkeeper is online at ${url}\n${qrCode(url)}`);
      console.log(
        shownUrl
          ? 'The address has changed. Send your players the new link, from Invite.'
          : 'Friends join by a table’s Invite. Only you can open new tables.',
      );
      shownUrl = url;
    }
  });
}

/** Rejects if the program cannot be started, which no retry would mend. */
export async function goOnline(tunnel: Tunnel): Promise<void> {
  await tunnel.start();
  if (!tunnel.isOn) throw new Fault(problemIn(tunnel.status));
}
