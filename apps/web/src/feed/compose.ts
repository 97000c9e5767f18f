import { deedIn, LIMITS } from '@roundkeeper/protocol';
import type { TableCommand } from '@roundkeeper/rules/table';
import { addressOf, type Listener } from './addressee.ts';
import { slashed, strayCommand } from './slash.ts';
import { whisperTo, type Voice } from './voices.ts';

export interface Writer {
  voice: Voice;
  gm: boolean;
  listeners: Listener[];
}

/** What Enter would do with a line. Either there is a command, or there is a problem. */
export interface Composed {
  command?: TableCommand;
  problem?: string;
  /** Where the line goes, if that is not where the chosen voice would send it. */
  route?: { label: string; secret: boolean };
  /** The line as it would be written for each of those whom it might be meant for. */
  choices?: { name: string; line: string }[];
}

const KNOWN = 'Try /roll 2d6+3, /secret d20, /me waves or /w and a message.';

export function compose(line: string, writer: Writer): Composed {
  const { word, rest = '' } = slashed(line) ?? {};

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
      // A mistyped whisper must not be said aloud.
      return { problem: word === '' ? KNOWN : `There is no /${word} command. ${KNOWN}` };
  }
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
    }));
    return { problem: 'Who is it for?', choices };
  }

  const { label, voice } = whisperTo(address.listener, gm);
  if (address.text === '') return { problem: `Say what to whisper to ${address.listener.name}.` };
  return { ...message(address.text, voice), route: { label, secret: true } };
}
