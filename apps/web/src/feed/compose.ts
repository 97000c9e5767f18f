import { deedIn, LIMITS } from '@roundkeeper/protocol';
import type { Action } from '@roundkeeper/rules';
import type { Sent, TableCommand } from '@roundkeeper/rules/table';
import { addressOf, type Listener } from './addressee.ts';
import { slashed, strayCommand } from './slash.ts';
import { spellsOut, typedMove } from './typed-move.ts';
import { whisperTo, type Voice } from './voices.ts';

export interface Writer {
  voice: Voice;
  gm: boolean;
  listeners: Listener[];
  /** The moves that are open to them. */
  actions?: Action<Sent>[];
}

/** What Enter would do with a line. Either there is a command, or there is a problem. */
export interface Composed {
  command?: TableCommand | Sent;
  problem?: string;
  /** Where the line goes, if that is not where the chosen voice would send it. */
  route?: { label: string; secret: boolean };
  /** The line as it would be written for each listener or move that might be meant. */
  choices?: { name: string; line: string; secret?: true }[];
}

const KNOWN = 'Try /roll 2d6+3, /secret d20, /me waves or /w and a message.';

const MOST_CHOICES = 12;

export function compose(line: string, writer: Writer): Composed {
  const { word, rest = '' } = slashed(line) ?? {};
  const { actions = [] } = writer;
  // "Roll the prompts" is a move, though it starts as a command does.
  if (word && actions.some((action) => spellsOut(line, action))) return move(line, word, actions);

  switch (word) {
    case undefined:
      return message(line.trim(), writer.voice);
    case 'me':
      return deed(rest, writer.voice);
    case 'r':
    case 'roll':
      return roll(rest, writer.voice.type === 'chat.whisper');
    case 's':
    case 'secret':
      return roll(rest, true);
    case 'w':
    case 'whisper':
      return whisper(rest, writer);
    default:
      // Never a message: a mistyped whisper must not be said aloud.
      return move(line, word, actions);
  }
}

function move(line: string, word: string, actions: Action<Sent>[]): Composed {
  const { meant, fitting } = typedMove(line, actions);
  const choices = fitting
    .filter((action) => action !== meant)
    .slice(0, MOST_CHOICES)
    .map(({ label }) => ({ name: label, line: `/${label}` }));

  if (meant)
    return { command: meant.command, route: { label: meant.label, secret: false }, choices };
  if (word === '') return { problem: KNOWN, choices };
  if (choices.length > 0) return { problem: 'Which move?', choices };
  return { problem: `There is no /${word} command, and no such move is open to you. ${KNOWN}` };
}

function message(text: string, voice: Voice): Composed {
  const over = text.length - LIMITS.message;
  if (over > 0) {
    const [most, extra] = [LIMITS.message, over].map((count) => count.toLocaleString('en'));
    return { problem: `A message holds ${most} characters. Cut ${extra}, or send it in parts.` };
  }
  return strayIn(text) ?? { command: { ...voice, text } };
}

function deed(words: string, voice: Voice): Composed {
  if (words === '') return { problem: 'Say what you do, as in /me draws a sword.' };
  return message(`/me ${words}`, voice);
}

function strayIn(text: string): Composed | undefined {
  const stray = strayCommand(deedIn(text) ?? text);
  return stray ? { problem: `Send the ${stray} line by itself, or put it in quotes.` } : undefined;
}

function roll(notation: string, secret: boolean): Composed {
  if (notation === '') return { problem: `Say what to roll. ${KNOWN}` };

  const label = secret ? 'Roll in secret, for you and the GM' : 'Roll for everybody';
  const command = { type: 'dice.roll', notation, secret } as const;
  return strayIn(notation) ?? { command, route: { label, secret } };
}

function whisper(words: string, { gm, listeners }: Writer): Composed {
  if (listeners.length === 0) {
    return { problem: gm ? 'No player has a seat yet.' : 'A table without a GM has no whispers.' };
  }

  const address = words === '' ? [] : addressOf(words, listeners);
  if (Array.isArray(address)) {
    const readings =
      address.length > 0 ? address : listeners.map((listener) => ({ listener, text: words }));
    const choices = readings.map(({ listener: { name }, text }) => ({
      name,
      line: `/w ${name}: ${text}`,
      secret: true as const,
    }));
    return { problem: 'Who is it for?', choices };
  }

  const { label, voice } = whisperTo(address.listener, gm);
  if (address.text === '') return { problem: `Say what to whisper to ${address.listener.name}.` };
  return { ...message(address.text, voice), route: { label, secret: true } };
}
