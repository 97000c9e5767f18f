/** Remembers what `build` made of each immutable object, for as long as that object lives. */
export function memoize<Source extends object, Built extends object>(
  build: (source: Source) => Built,
): (source: Source) => Built {
  const built = new WeakMap<Source, Built>();

  return (source) => {
    let result = built.get(source);
    if (result === undefined) {
      result = build(source);
      built.set(source, result);
    }
    return result;
  };
}
