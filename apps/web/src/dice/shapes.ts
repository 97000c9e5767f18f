/** A die seen from the front, on a grid of 40 by 40. */
interface Shape {
  outline: string;
  /** The edges between its faces. */
  edges: string;
}

const D4 = { outline: 'M20 1 39 34H1Z', edges: '' };
const D6 = { outline: 'M9 3H31Q37 3 37 9V31Q37 37 31 37H9Q3 37 3 31V9Q3 3 9 3Z', edges: '' };
const D8 = { outline: 'M20 1 39 20 20 39 1 20Z', edges: 'M20 1 6 29H34Z' };
const D10 = {
  outline: 'M20 1 38 15V25L20 39 2 25V15Z',
  edges: 'M2 25 7 26 20 1 33 26 38 25M7 26 20 33 33 26M20 33V39',
};
const D12 = {
  outline: 'M20 1 31 5 38 14V26L31 35 20 39 9 35 2 26V14L9 5Z',
  edges: 'M20 6 33 16 28 31H12L7 16ZM20 1V6M38 14 33 16M31 35 28 31M9 35 12 31M2 14 7 16',
};
const D20 = {
  outline: 'M20 1 37 10V30L20 39 3 30V10Z',
  edges: 'M20 5 34 30H6ZM3 10 20 5 37 10 34 30 20 39 6 30Z',
};
const BALL = {
  outline: 'M20 1A19 19 0 1 0 20 39A19 19 0 1 0 20 1Z',
  edges: 'M20 4A16 16 0 1 0 20 36A16 16 0 1 0 20 4Z',
};

export function shapeOf(sides: number): Shape {
  if (sides === 4) return D4;
  if (sides <= 6) return D6;
  if (sides <= 8) return D8;
  if (sides <= 10) return D10;
  if (sides <= 12) return D12;
  return sides <= 20 ? D20 : BALL;
}
