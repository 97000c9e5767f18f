import type { Store } from '../../store/index.ts';
import { randomToken } from './keys.ts';

const NAME = 'host key';

/** Opens the host's page. It is read at each use, so a new one holds on every process at once. */
export function hostKeyOf(store: Store): Promise<string> {
  return store.secret(NAME, randomToken);
}

export async function renewHostKey(store: Store): Promise<string> {
  await store.forgetSecret(NAME);
  return hostKeyOf(store);
}
