import { expect, it } from 'vitest';
import { audit } from './audit.ts';

const hello = { id: 'a', text: 'hello' };
const goodbye = { id: 'b', text: 'goodbye' };
const said = (entry) => ({
  type: 'chat.say',
  marker: entry.text,
  answer: { ok: true, feed: [entry] },
});
const sight = (...feed) => ({ rev: 1 + feed.length, view: { round: 1 }, feed });

function findings({ stored = sight(hello, goodbye), patched = stored }) {
  const clients = [{ name: 'Ann', patched, fresh: stored }];
  return audit({
    openingRev: 1,
    sent: [said(hello), said(goodbye)],
    stored,
    exported: '',
    clients,
  });
}

it('finds nothing wrong with a table that kept its word', () => {
  expect(findings({})).toEqual([]);
});

it('finds a lost command', () => {
  expect(findings({ stored: sight(hello) })).toContain(
    '"goodbye" was acknowledged, and is not in the feed',
  );
});

it('finds a command applied twice', () => {
  const stored = sight(hello, goodbye, { ...goodbye, id: 'c' });

  expect(findings({ stored })).toEqual(['2 commands were acknowledged, and 3 stored']);
});

it('finds words that were taken out, and are still stored', () => {
  const sent = [{ ...said(hello), takenOut: true }];
  const evidence = { openingRev: 0, sent, stored: sight(), clients: [] };

  expect(audit({ ...evidence, exported: '' })).toEqual([]);
  expect(audit({ ...evidence, exported: 'hello' })).toEqual([
    'hello was taken out, and is still stored',
  ]);
});

it('finds a client that has drifted', () => {
  const patched = { rev: 3, view: { round: 2 }, feed: [hello] };

  expect(findings({ patched })).toEqual([
    "Ann's view differs from a fresh one",
    "Ann's feed differs from a fresh one",
  ]);
});
