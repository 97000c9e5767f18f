import { isFields, markOf, type Mark } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Game } from './game.ts';
import { memoize } from './memoize.ts';

type Schema = z.core.$ZodType;
type Visit = (value: unknown, mark: Mark) => unknown;
type Walk = (value: unknown, job: Job, earlier?: Mapped) => unknown;

/** An earlier version of a value, and what the same visit made of it. */
export interface Mapped {
  value: unknown;
  result: unknown;
}

interface Job {
  visit: Visit;
  /** What became of each document, so that one which is shared stays so. */
  documents?: Map<unknown, unknown>;
}

type GamePart = 'state' | 'command' | 'prepared' | 'check' | 'loot';

const gameParts = z.registry<{ part: GamePart }>();

/** Marks a field of the table's own whose shape is the game's to say. */
export function ofGame<Field extends z.ZodType>(part: GamePart, schema: Field): Field {
  const copy = schema.clone();
  gameParts.add(copy, { part });
  return copy;
}

/** Each kind of marked field, in a game's schemas and in the table's. */
export const fieldsOf = memoize((game: Game) => {
  const marked = (...marks: Mark[]) => new MarkedFields(game, marks);
  return {
    passages: marked('passage'),
    words: marked('passage', 'name', 'note', 'wording'),
    prose: marked('passage', 'wording'),
    pictures: marked('picture'),
    documents: marked('document'),
  };
});

/** Every string in a JSON value, whatever it means. */
export function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(value);
  else if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) stringsIn(part, found);
  }
  return found;
}

/**
 * Reaches the fields that carry some marks, in any value that a schema describes. It skips the
 * parts of a schema that have none, and the parts of a value that are missing or of another shape,
 * so it also reads a view through the schema of its state.
 */
class MarkedFields {
  readonly #walks = new WeakMap<Schema, Walk | undefined>();

  constructor(
    private readonly game: Game,
    private readonly marks: readonly Mark[],
  ) {}

  /**
   * `visit` may put anything in a field's place. Whatever it leaves alone stays the same object,
   * and whatever is as it was `earlier` is not visited again.
   */
  map<Value>(schema: Schema, value: Value, visit: Visit, earlier?: Mapped): Value {
    const walk = this.#walkOf(schema);
    const result = walk ? walkAgain(walk, value, { visit }, earlier) : value;
    return result as Value;
  }

  mapTexts<Value>(
    schema: Schema,
    value: Value,
    change: (text: string, mark: Mark) => string,
  ): Value {
    return this.map(schema, value, (field, mark) =>
      typeof field === 'string' ? change(field, mark) : field,
    );
  }

  texts(schema: Schema, value: unknown): { text: string; mark: Mark }[] {
    const found: { text: string; mark: Mark }[] = [];
    this.mapTexts(schema, value, (text, mark) => {
      found.push({ text, mark });
      return text;
    });
    return found;
  }

  #walkOf(schema: Schema): Walk | undefined {
    if (!this.#walks.has(schema)) this.#walks.set(schema, this.#compile(schema));
    return this.#walks.get(schema);
  }

  #compile(schema: Schema): Walk | undefined {
    const mark = markOf(schema);
    if (mark && this.marks.includes(mark)) {
      return (value, { visit }) => (value === undefined ? value : visit(value, mark));
    }

    const walk = this.#compileParts(schema);
    return walk && mark === 'document' ? once(walk) : walk;
  }

  #compileParts(schema: Schema): Walk | undefined {
    const part = gameParts.get(schema)?.part;
    const inner = part ? this.game.schemas[part] : innerOf(schema);
    if (inner) return this.#walkOf(inner);

    if (schema instanceof z.ZodObject) return this.#compileFields(schema.shape);
    if (schema instanceof z.ZodTuple) {
      return this.#compileFields(Object.fromEntries(schema.def.items.entries()));
    }
    if (schema instanceof z.ZodArray) return each(this.#walkOf(schema.element));
    if (schema instanceof z.ZodUnion) return this.#compileUnion(schema);
    if (schema instanceof z.ZodRecord) {
      return inTurn([each(this.#walkOf(schema.valueType)), keys(this.#walkOf(schema.keyType))]);
    }
  }

  #compileFields(shape: Record<string, Schema>): Walk | undefined {
    const fields = Object.entries(shape).flatMap(([key, schema]) => {
      const walk = this.#walkOf(schema);
      return walk ? [{ key, walk }] : [];
    });
    return fields.length > 0 ? inParts(() => fields) : undefined;
  }

  #compileUnion(union: z.ZodUnion): Walk | undefined {
    const walks = union.options.map((option) => this.#walkOf(option));
    if (!(union instanceof z.ZodDiscriminatedUnion) || !walks.some(Boolean)) return inTurn(walks);

    const { discriminator } = union.def;
    const byKind = new Map<unknown, Walk | undefined>();
    for (const [index, option] of union.options.entries()) {
      for (const kind of option._zod.propValues?.[discriminator] ?? []) {
        byKind.set(kind, walks[index]);
      }
    }
    return (value, job) =>
      (isFields(value) ? byKind.get(value[discriminator])?.(value, job) : undefined) ?? value;
  }
}

/** What an optional, a default, a pipe or the like wraps. */
function innerOf(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodPipe) return schema.in;

  const { def } = schema._zod;
  return 'innerType' in def && def.innerType instanceof z.ZodType ? def.innerType : undefined;
}

function walkAgain(walk: Walk, value: unknown, job: Job, earlier: Mapped | undefined): unknown {
  return earlier && earlier.value === value ? earlier.result : walk(value, job, earlier);
}

/** Walks some parts of an object or a list, and copies it only if one of them comes out changed. */
function inParts(partsOf: (whole: object) => { key: string; walk: Walk }[]): Walk {
  return (whole, job, earlier) => {
    if (!isObject(whole)) return whole;

    let copy: object | undefined;
    for (const { key, walk } of partsOf(whole)) {
      const part = whole[key];
      if (part === undefined) continue;
      const changed = walkAgain(walk, part, job, earlier && partOf(earlier, key));
      if (changed === part) continue;

      copy ??= Array.isArray(whole) ? [...whole] : { ...whole };
      Reflect.set(copy, key, changed);
    }
    return copy ?? whole;
  };
}

function partOf({ value, result }: Mapped, key: string): Mapped | undefined {
  return isObject(value) && isObject(result)
    ? { value: value[key], result: result[key] }
    : undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function each(walk: Walk | undefined): Walk | undefined {
  return walk && inParts((whole) => Object.keys(whole).map((key) => ({ key, walk })));
}

function keys(walk: Walk | undefined): Walk | undefined {
  if (!walk) return undefined;
  return (value, job) => {
    if (!isFields(value)) return value;
    const entries = Object.entries(value).map(
      ([key, part]) => [String(walk(key, job)), part] as const,
    );
    const before = Object.keys(value);
    return entries.every(([key], at) => key === before[at]) ? value : Object.fromEntries(entries);
  };
}

function inTurn(some: (Walk | undefined)[]): Walk | undefined {
  const walks = some.filter((walk) => walk !== undefined);
  if (walks.length <= 1) return walks[0];
  return (value, job) => walks.reduce((walked, walk) => walk(walked, job), value);
}

function once(walk: Walk): Walk {
  return (value, job) => {
    const documents = (job.documents ??= new Map());
    if (!documents.has(value)) documents.set(value, walk(value, job));
    return documents.get(value);
  };
}
