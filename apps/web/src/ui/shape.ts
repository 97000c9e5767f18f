import { isFields } from '@roundkeeper/protocol';

/**
 * Tells whether something that the browser kept is still what the page expects. Zod would do, but
 * it weighs a fifth of all that a player loads, and these values are read as the page starts.
 */
export type Shape<Value> = (value: unknown) => value is Value;

export const isString: Shape<string> = (value) => typeof value === 'string';
export const isNumber: Shape<number> = (value) => typeof value === 'number';
export const isBoolean: Shape<boolean> = (value) => typeof value === 'boolean';

export function oneOf<const Value>(...options: Value[]): Shape<Value> {
  return (value): value is Value => options.some((option) => option === value);
}

export function optional<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return (value) => value === undefined || shape(value);
}

export function listOf<Item>(shape: Shape<Item>): Shape<Item[]> {
  return (value) => Array.isArray(value) && value.every(shape);
}

/** Name the type, as in `objectOf<Seat>({ … })`, and every one of its fields has to be checked. */
export function objectOf<Value>(fields: {
  [Key in keyof Required<Value>]: Shape<Value[Key]>;
}): Shape<Value> {
  const shapes = Object.entries<Shape<unknown>>(fields);
  return (value): value is Value =>
    isFields(value) && shapes.every(([key, shape]) => shape(value[key]));
}
