import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from './scratch.ts';

const SOURCES = ['packages/protocol', 'packages/rules', 'packages/client', 'apps/server'];
const FOR_TESTS = /\.test\.ts$|\/testing(\/|\.ts$)/;
/** What takes `(reason, message, code)`, with the code that it gives by default. */
const MAKERS = { refuse: 'illegal', BadExport: 'invalid', 'Refused.as': undefined };

const literal = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

/** The reason, message and code that this node gives a refusal, if it makes one. */
function partsOf(node) {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const maker = node.expression.getText();
    if (!Object.hasOwn(MAKERS, maker)) return undefined;

    const [reason, message, code] = node.arguments;
    return { reason, message, code: code ? literal(code) : MAKERS[maker] };
  }
  if (!ts.isObjectLiteralExpression(node)) return undefined;

  const field = (key) => node.properties.find(({ name }) => name?.getText() === key)?.initializer;
  const code = literal(field('code'));
  return code && field('reason') && { reason: field('reason'), message: field('message'), code };
}

function refusalsIn(file) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const found = [];

  function visit(node) {
    const parts = partsOf(node);
    // A parameter named `reason` passes on one that is written out elsewhere.
    if (parts?.reason && parts.reason.getText() !== 'reason') {
      const { reason, message, code } = parts;
      found.push({ file, reason: literal(reason), message: literal(message), code });
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return found;
}

const refusals = SOURCES.flatMap((folder) =>
  readdirSync(join(ROOT, folder, 'src'), { recursive: true })
    .map((file) => `${folder}/src/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts') && !FOR_TESTS.test(file))
    .flatMap(refusalsIn),
);

/** The different values of one field that go with each value of another, all in order. */
function grouped(some, by, field) {
  const distinct = (values) => [...new Set(values)].filter(Boolean).sort();
  return distinct(some.map((refusal) => refusal[by])).map((key) => [
    key,
    distinct(some.filter((refusal) => refusal[by] === key).map((refusal) => refusal[field])),
  ]);
}

const ambiguous = (by, field) => grouped(refusals, by, field).filter(([, all]) => all.length > 1);

it('writes out every reason, in lower_snake_case', () => {
  expect(refusals.filter(({ reason = '' }) => !/^[a-z]+(_[a-z]+)*$/.test(reason))).toEqual([]);
});

it('gives a reason the same code everywhere', () => {
  expect(ambiguous('reason', 'code')).toEqual([]);
});

it('gives a message the same reason everywhere', () => {
  expect(ambiguous('message', 'reason')).toEqual([]);
});

const pageOf = ({ file }) => /\/games\/([^/]+)\//.exec(file)?.[1] ?? 'common';

// Programs depend on these. A new reason is listed by `npx vitest run checks/reasons -u`.
it.each([...new Set(refusals.map(pageOf))])(
  'lists the reasons in docs/reference/reasons/%s.md',
  (page) => {
    const own = refusals.filter((refusal) => pageOf(refusal) === page);
    const lists = grouped(own, 'code', 'reason').map(
      ([code, reasons]) => `## \`${code}\`\n\n${reasons.map((one) => `\`${one}\``).join(', ')}\n`,
    );
    const intro =
      page === 'common'
        ? '# Reasons at any table\n\nThe reasons of [errors](../api.md#errors), by code. Each game’s page adds to them.\n'
        : `# Reasons in \`${page}\`\n\nWhat this game’s rules give, by code. The [common reasons](common.md) apply too.\n`;

    return expect([intro, ...lists].join('\n')).toMatchFileSnapshot(
      `../docs/reference/reasons/${page}.md`,
    );
  },
);
