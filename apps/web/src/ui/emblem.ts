/** Heraldic divisions of a field 100 wide and 100 high. */
const DIVISIONS = [
  'M50 0h50v100H50z',
  'M0 0l100 100H0z',
  'M0 100l50-62 50 62z',
  'M0 0h50v100h50V50H0z',
  'M0 0l100 100V0L0 100z',
  'M0 0h100L50 88z',
  'M0 72L72 0h28v28L28 100H0z',
  'M36 0h28v36h36v28H64v36H36V64H0V36h36z',
];

const FRAMES = [
  'M50 9l41 41-41 41L9 50z',
  'M50 12l33 19v38L50 88 17 69V31z',
  'M20 18h60v36c0 18-16 29-30 35-14-6-30-17-30-35z',
  'M50 14a36 36 0 100 72 36 36 0 000-72z',
];

export interface Emblem {
  hue: number;
  division: string | undefined;
  frame: string | undefined;
  initials: string;
}

/** A Latin letter that nothing joins on to, and so a whole one. */
const PLAIN_START = /^[!-~\u00c0-\u024f](?:[ -~\u00c0-\u024f]|$)/;

/** Made only for the names that need it, since loading its tables holds up a page. */
let letters: Intl.Segmenter | undefined;

function initial(word = ''): string {
  if (PLAIN_START.test(word)) return word.charAt(0).toLocaleUpperCase();
  letters ??= new Intl.Segmenter();
  return letters.segment(word).containing(0)?.segment.toLocaleUpperCase() ?? '';
}

/** A coat of arms drawn from a name. "Skeleton 2" bears the arms of "Skeleton", and its number. */
export function emblem(name: string): Emblem {
  const bare = name.replace(/(?<=\S)\s+\(.*\)\s*$/, '');
  const words = bare.trim().split(/\s+/);
  const number = words.length > 1 && /^\d{1,3}$/.test(words.at(-1) ?? '') ? words.pop() : undefined;

  let hash = 2166136261;
  for (const letter of words.join(' ')) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619) >>> 0;
  }

  return {
    hue: hash % 360,
    division: DIVISIONS[(hash >>> 9) % DIVISIONS.length],
    frame: FRAMES[(hash >>> 15) % FRAMES.length],
    initials: initial(words[0]) + (number ?? initial(words.slice(1).at(-1))),
  };
}
