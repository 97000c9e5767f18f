/** How people write words, numbers and yes or no, in a cell or in JSON alike. */

const YES = /^(yes|y|true|t|1|x|on|[✓✔✅☑]\uFE0F?)\.?$/i;
const NO = /^(no|n|false|f|0|off|[-–—☐])\.?$/i;
const WHOLE_NUMBER = /^([+-]?\d+)(?:[.,](?!000$)0+)?$/;
const SCIENTIFIC = /^[+-]?\d(\.\d+)?e\+?\d+$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?\d{1,3}[.,]\d{3}$/;

/** "Phys. Atk", "phys_atk" and "PHYSATK" are all one word. */
export function spelling(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Text without the spacing, and the spelling of line ends, that nobody can see. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/\u00A0/g, ' ')
    .trim();
}

export function readFlag(text: string): boolean | undefined {
  const word = tidy(text).normalize('NFKC');
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

export function readInteger(text: string): number | undefined {
  const digits = digitsIn(text);
  const whole = WHOLE_NUMBER.exec(digits)?.[1];
  if (whole !== undefined) return Number(whole);
  return SCIENTIFIC.test(digits) ? Number(digits) : undefined;
}

/** "1.000" is one in some countries, and a thousand in others. */
export function isAmbiguous(text: string): boolean {
  return THOUSANDS_OR_DECIMALS.test(digitsIn(text));
}

function digitsIn(text: string): string {
  return tidy(text)
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^'|[ '’](?=\d{3}\b)/g, '');
}
