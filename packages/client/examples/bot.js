// Opens a demo and plays it to its end over the HTTP API, with no dependencies.
// Usage: node bot.js [server] [game]
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [server = 'http://localhost:4747', game = 'overlord'] = process.argv.slice(2);

async function call(path, { token, body }) {
  const response = await fetch(`${server}/api/sessions${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token ?? ''}` },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  if (response.status !== 429 && response.status !== 503) throw new Error(answer.message);

  // The body keeps its id, so a command that was stored after all is not applied twice.
  await sleep(1000);
  return call(path, { token, body });
}

const { id, token, invites } = await call('', { body: { game, demo: true } });
console.log(`Watch at ${server}/s/${id}#${invites.spectator}`);

let actions = await call(`/${id}/actions`, { token });
while (actions.length > 0) {
  const { command } = actions[randomInt(actions.length)];
  const { feed } = await call(`/${id}/commands`, { token, body: { id: randomUUID(), command } });
  for (const entry of feed) console.log(entry.text);

  actions = await call(`/${id}/actions`, { token });
}
