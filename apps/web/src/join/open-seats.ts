import { ApiError } from '@roundkeeper/client';
import { knownSeats } from '../app/known-seats.ts';
import { recoverSeats, signOut } from '../app/recovery.ts';
import { server } from '../app/server.ts';
import { forgetRequest, lastRequest } from './requests.ts';

async function hasEnded(session: string, token: string): Promise<boolean> {
  try {
    await server.session(session, token).info();
    return false;
  } catch (error) {
    return error instanceof ApiError && error.code === 'unauthorized';
  }
}

/** By seat, the tokens of this browser that still open one at this table, or wait to. */
export async function openSeats(session: string): Promise<Map<string, string>> {
  // Without them, the seat can still be asked for.
  await recoverSeats().catch(() => {});

  const request = lastRequest(session);
  const tokens = new Map<string, string>();
  for (const { seat, token } of [...(request ? [request] : []), ...knownSeats(session)]) {
    if (!(await hasEnded(session, token))) tokens.set(seat, token);
    else signOut({ session, token });
  }
  if (request && tokens.get(request.seat) !== request.token) forgetRequest(session);
  return tokens;
}
