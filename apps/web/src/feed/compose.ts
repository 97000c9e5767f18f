import type { Id } from '@roundkeeper/protocol';
import type { TableCommand } from '@roundkeeper/rules/table';

/** How a plain message goes out. */
export type Voice = { type: 'chat.say'; as?: Id } | { type: 'chat.whisper'; to?: Id };

const KNOWN = 'Try /roll 2d6+3, /secret d20 or /w and a message.';

/**
 * The command for a line typed into the chat, or what is wrong with it. `players` are those whom
 * the writer may whisper to by name, which only a GM can.
 */
export function compose(
  line: string,
  voice: Voice,
  players?: { id: Id; name: string }[],
): TableCommand | string {
  const [, word, rest = ''] = /^\/([a-z]*)\s*(.*)$/is.exec(line.trim()) ?? [];

  switch (word?.toLowerCase()) {
    case undefined:
      return { ...voice, text: line.trim() };
    case 'r':
    case 'roll':
      return roll(rest, voice.type === 'chat.whisper');
    case 's':
    case 'secret':
      return roll(rest, true);
    case 'w':
    case 'whisper':
      return whisper(rest, players);
    default:
      // A mistyped whisper must not be said aloud.
      return `There is no /${word} command. ${KNOWN}`;
  }
}

function roll(notation: string, secret: boolean): TableCommand | string {
  return notation === '' ? `Say what to roll. ${KNOWN}` : { type: 'dice.roll', notation, secret };
}

function whisper(words: string, players?: { id: Id; name: string }[]): TableCommand | string {
  if (words === '') return 'Say what to whisper.';
  if (!players) return { type: 'chat.whisper', text: words };

  const [player, rival] = players
    .filter(({ name }) => words.toLowerCase().startsWith(`${name.toLowerCase()} `))
    .sort((a, b) => b.name.length - a.name.length);

  if (!player) return 'Start with a player’s name, and then the message.';
  if (rival?.name.length === player.name.length) {
    return `Two players are called ${player.name}. Choose one from the list over the chat box.`;
  }
  return { type: 'chat.whisper', to: player.id, text: words.slice(player.name.length).trim() };
}
