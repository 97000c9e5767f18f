import { emblem } from '../../ui/emblem.ts';

/** The hues of an evening sky, from teal to rose. */
const DUSK = { from: 180, span: 160 };

const RIDGES = [
  { top: 14, height: 16, peaks: 13 },
  { top: 24, height: 11, peaks: 9 },
  { top: 32, height: 6, peaks: 6 },
];

export interface Horizon {
  hue: number;
  /** How far across the sky the moon stands, in percent. */
  moon: number;
  /** SVG paths in a box of 100 by 40, the farthest first. */
  ridges: string[];
}

/** A landscape drawn from a title, so that a scene without a picture looks the same to everybody. */
export function horizon(title: string): Horizon {
  const { hue } = emblem(title);
  const share = (step: number) => Math.abs(Math.sin((hue + 1) * step * 12.9) * 437.5) % 1;

  const ridges = RIDGES.map(({ top, height, peaks }, layer) => {
    const points = Array.from({ length: peaks + 1 }, (_, peak) => {
      const y = top + height * share(1 + peak + 20 * layer);
      return `${((100 * peak) / peaks).toFixed(1)} ${y.toFixed(1)}`;
    });
    return `M0 40L${points.join('L')}L100 40Z`;
  });
  return { hue: DUSK.from + (hue % DUSK.span), moon: 55 + 35 * share(99), ridges };
}
