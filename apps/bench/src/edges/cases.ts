import type { Reason } from '@roundkeeper/protocol';
import { equal } from 'node:assert/strict';
import { times } from '../load/times.ts';
import {
  adding,
  beside,
  fillJournal,
  fillShelf,
  first,
  importWith,
  onFirst,
  page,
  post,
  sending,
  stockShelf,
  undo,
} from './filling.ts';
import { megabytes, MOST, reasonOf, type Case, type Limit } from './run.ts';
import {
  ability,
  addFoe,
  addLargeFoes,
  aspects,
  hero,
  hurt,
  join,
  largeSheet,
  LARGEST_ROLL,
  list,
  overlordSheet,
  picture,
  roll,
  say,
  SHEETS_TO_A_COMMAND,
  smallSheet,
  text,
  training,
} from './samples.ts';
import type { Command } from './table.ts';

const AYM = { game: 'aym' };

const reward = (items: object[]) => ({ type: 'reward.give', items });
const firstLoot = () => ({ name: text(MOST.name, 0), note: text(MOST.line, 0) });

export const CASES = Object.freeze<Record<string, Case>>({
  requests: {
    session: AYM,
    edges: {
      name: sending((size) => join(smallSheet(text(size)))),
      line: sending((size) => ({ type: 'check.set', challenge: { task: text(size), target: 1 } })),
      message: sending((size) => say(text(size))),
      document: sending((size) => ({ type: 'notes.write', text: text(size) })),
      commandId: [
        'bad_input',
        (table, size) => table.send(say('Hi'), table.host, 'i'.repeat(size)),
      ],
      notation: sending((size) => roll(text(size, 'd6'))),
      dice: sending((size) => roll(`${size}d6`), 'roll_too_large'),
      dieSides: sending((size) => roll(`d${size}`), 'roll_too_large'),
      diceBrackets: sending(
        (size) => roll(`${'('.repeat(size)}d6${')'.repeat(size)}`),
        'roll_too_large',
      ),
      typedDice: [
        'bad_input',
        async (table, size) => {
          await table.send({ type: 'table.agree', physicalDice: true });
          return table.send({ ...roll(`${size}d6`), faces: list(size, () => 6) });
        },
      ],
      commandBytes: [
        'body_too_large',
        (table, size) =>
          post(table, '/commands', JSON.stringify({ id: 'long', command: say('Hi') }).padEnd(size)),
      ],
      // No command is that deep, so at the limit it gets as far as its schema.
      nesting: [
        'nested_too_deep',
        async (table, size) => {
          const deep: unknown = JSON.parse('['.repeat(size - 1) + ']'.repeat(size - 1));
          const sent = table.send({ ...say('Hi'), deep });
          if ((await reasonOf(sent)) !== 'bad_input') await sent;
        },
      ],
      feedPage: ['bad_input', (table, limit) => table.host.feed({ limit })],
      waitingReturns: adding('too_many_returns', ({ api, created: { id, invites, seat } }) =>
        api.askToReturn(id, { invite: invites.player, seat }),
      ),
      pictureSide: ['picture_too_large', (table, width) => table.host.upload(picture({ width }))],
      uploadsPerMinute: adding('too_many_requests', (table) => table.host.upload(picture({})), 2),
    },
    move: hurt,
  },

  files: {
    session: AYM,
    edges: {
      importHeaderBytes: [
        'export_too_large',
        async (table, size) => {
          const file = await (await table.host.export()).text();
          // In two parts, each well within the limit on one.
          const half = `"${'x'.repeat(beside(size, MOST.importHeaderBytes) / 2)}"`;
          return table.api.import(new Blob([`{"feed":[${half},${half}],`, file.slice(1)]));
        },
      ],
      importNesting: [
        'not_an_export',
        (table, size) => importWith(table, '['.repeat(size - 3) + ']'.repeat(size - 3)),
      ],
      importPartValues: [
        'export_too_large',
        (table, size) =>
          importWith(table, `[${'{},'.repeat(beside(size, MOST.importPartValues) / 2)}0]`),
      ],
      importPartBytes: [
        'export_too_large',
        (table, size) => importWith(table, `"${'x'.repeat(beside(size, MOST.importPartBytes))}"`),
      ],
    },
  },

  aym: {
    session: { ...AYM, houseRules: { budget: MOST.pointsInStat } },
    prepare: (table) => table.send(addFoe(smallSheet('Rat'), MOST.targets + 1)),
    edges: {
      conditionRounds: onFirst((rounds, one) => ({
        type: 'condition.add',
        characters: [one],
        name: 'Slow',
        rounds,
      })),
      conditions: adding(
        'too_many_conditions',
        async (table, index) =>
          table.send({
            type: 'condition.add',
            characters: await table.characters(),
            name: text(MOST.name, index),
          }),
        1,
      ),
      health: onFirst((amount, one) => ({ type: 'health.heal', characters: [one], amount })),
      turnSeconds: sending((seconds) => ({ type: 'turn.limit', seconds })),
      targets: sending((targets) => join(smallSheet('Sweeper', ability({ targets })))),
      phases: sending((size) =>
        addFoe(smallSheet('Boss', { phases: list(size, (at) => ({ at: at + 1 })) })),
      ),
      phaseText: sending((size) => {
        // With its defaults filled in, each of these groups takes about 1,000 characters.
        const groups = Math.round((size / 1_000) * (size > MOST.phaseText ? 1.2 : 0.8));
        const inventory = list(3, (at) => ({ name: `Item ${at}`, note: text(130) }));
        const reinforcements = list(groups, () => ({ sheet: smallSheet('Rat', { inventory }) }));
        return addFoe(smallSheet('Boss', { phases: [{ at: 50, reinforcements }] }));
      }, 'phases_too_large'),
      addedDice: sending((bonusDice) => join(smallSheet('Striker', ability({ bonusDice })))),
      pointsInStat: sending((physAtk) => join(smallSheet('Titan', { bought: { physAtk } }))),
      sheetEntries: sending((size) =>
        join(smallSheet('Pedlar', { inventory: list(size, (at) => ({ name: `Item ${at}` })) })),
      ),
    },
    move: hurt,
  },

  loot: {
    session: AYM,
    edges: {
      stacks: adding('too_many_stacks', (table, index) =>
        table.send(reward([{ name: text(MOST.name, index), note: text(MOST.line, index) }])),
      ),
      // These add to the first stack, since there is room for no other.
      rewardItems: sending((size) => reward(list(size, firstLoot))),
      itemCount: sending((count) => reward([{ ...firstLoot(), count }])),
    },
    move: () => reward([firstLoot()]),
  },

  coins: {
    session: AYM,
    edges: { coins: sending((coins) => ({ type: 'reward.give', coins })) },
    move: () => reward([firstLoot()]),
  },

  tournament: {
    session: { ...AYM, houseRules: { mode: 'chat' } },
    edges: {
      entrants: [
        'too_many_entrants',
        async (table, size) => {
          const present = (await table.characters()).length;
          if (present > 0) await table.send({ type: 'tournament.close' });
          await table.send(addFoe(smallSheet('Contender'), size - present));
          await table.send({ type: 'tournament.open', format: 'round-robin' });
        },
      ],
    },
    move: hurt,
  },

  initiative: {
    session: AYM,
    edges: {
      initiativeDice: sending((dice) => {
        const runner = (speedDice: number, at: number) => ({
          side: `Side ${at % 2}`,
          sheet: smallSheet('Runner', { bought: { speed: (speedDice - 1) * 10 } }),
        });
        const foes = list(Math.ceil(dice / 50_000), (at) =>
          runner(Math.min(50_000, dice - at * 50_000), at),
        );
        return { type: 'foes.add', foes };
      }, 'roll_too_large'),
    },
    play: (table, run) => run.step('initiative', () => table.send({ type: 'fight.start' })),
    move: hurt,
  },

  overlord: {
    session: { game: 'overlord' },
    edges: {
      sheetNumber: sending((racialOthers) => join(overlordSheet({ racialOthers }))),
      sheetRows: sending((size) => {
        const classes = list(size, (at) => ({ name: text(MOST.name, at), level: 1 }));
        const gear = classes.map(({ name }) => ({ name, stat: 'physAtk' }));
        const moves = classes.map(({ name }) => ({ name, kind: 'action', cost: 1 }));
        const sheet = overlordSheet({ racialClasses: classes, jobClasses: classes, gear, moves });
        return addFoe(sheet, MOST.characters - 1);
      }),
    },
    play: (table, run) => run.step('initiative', () => table.send({ type: 'fight.start' })),
    move: hurt,
  },

  ld50: {
    session: { game: 'ld50' },
    edges: {
      aspects: sending((size) => hero({ aspects: aspects(size) })),
      trainedPairs: sending((size) => hero({ training: training(size) })),
      partyHeroes: adding(
        'too_many_heroes',
        (table) =>
          table.send(
            hero({ aspects: aspects(MOST.aspects), training: training(MOST.trainedPairs) }),
          ),
        2,
      ),
      tableEntries: sending((size) => {
        const names = list(size, (at) => text(MOST.name, at));
        const resistances = names.map((name) => ({ name, dc: 10 }));
        const likelihoods = names.map((name) => ({ name, yesFrom: 10 }));
        const tables = { actions: names, approaches: names, prompts: names };
        return { type: 'tables.edit', tables: { ...tables, resistances, likelihoods } };
      }),
      prompts: sending((size) => {
        const prompts = list(size, (at) => text(MOST.name, at));
        const resistances = [{ name: 'Weak', dc: 5 }];
        const likelihoods = [{ name: 'Even', yesFrom: 11 }];
        const names = [text(MOST.name, 0)];
        const tables = { actions: names, approaches: names, resistances, likelihoods };
        return { type: 'tables.edit', tables: { ...tables, prompts } };
      }),
      circumstances: [
        'bad_input',
        async (table, size) => {
          const by = await first(table);
          const act = async (command: Command) =>
            table.send({ ...command, by, step: (await table.view()).step });
          if (size === MOST.circumstances) {
            const prose = { setting: 'A marsh', opening: 'Fog', goal: 'Get home' };
            await table.send({ type: 'story.begin', title: 'The marsh', ...prose });
            await act({ type: 'scene.open' });
            await act({ type: 'obstacle.face' });
          }
          const circumstances = list(size, (at) => ({ name: text(MOST.name, at), value: 1 }));
          const [action, approach] = [text(MOST.name, 0), text(MOST.name, 0)];
          return act({ type: 'attempt.roll', action, approach, dc: 1, circumstances });
        },
      ],
    },
    move: (character) => ({ type: 'hero.edit', character, name: 'Robin', description: '' }),
  },

  /** Moves that change everybody, so that no state shares a character with the one before. */
  wide: {
    session: { game: 'overlord' },
    async play(table, run) {
      await table.send(addFoe(overlordSheet({}), MOST.characters));
      const characters = await table.characters();
      let from = '';
      await run.withoutRates('500 moves on everybody', async () => {
        for (let sent = 0; sent < 500; sent++) {
          const type = sent % 2 === 0 ? 'health.damage' : 'health.heal';
          const { feed } = await table.send({ type, characters, amount: 1 });
          from ||= feed[0]?.id ?? '';
        }
      });
      await run.step('32 replays at once', () =>
        Promise.all(list(MOST.seats, () => table.host.json('/replay', { query: { from } }))),
      );
    },
    move: hurt,
  },

  /** 250 copies of a large sheet. */
  copies: {
    session: AYM,
    edges: {
      seats: ['table_full', (table, size) => table.seat(size)],
      characters: [
        'too_many_characters',
        async (table, size) =>
          table.send(addFoe(largeSheet('Foe'), size - (await table.characters()).length)),
      ],
    },
    async play(table, run) {
      await run.withoutRates('20 times out and in', async () => {
        for (let round = 0; round < 20; round++) {
          await table.send({ type: 'combatants.remove', characters: await table.characters() });
          await table.send(addFoe(largeSheet('Foe'), MOST.characters));
        }
      });
      await table.connect();
      await run.step('ten undos', () => undo(table, 10));
    },
    move: hurt,
  },

  /** No two sheets alike: the GM hides 250, and the players bring as many again. */
  sheets: {
    session: AYM,
    prepare: (table, run) =>
      run.step('250 hidden sheets', async () => {
        await table.seat(MOST.seats);
        for (let at = 0; at < MOST.characters; at += SHEETS_TO_A_COMMAND) {
          const count = Math.min(SHEETS_TO_A_COMMAND, MOST.characters - at);
          await table.send(addLargeFoes(at, count, { hidden: true }));
        }
      }),
    edges: {
      charactersPerSeat: adding('too_many_own_characters', (table, index) =>
        table.send(join(largeSheet(`Hero ${index}`)), table.seats[1]),
      ),
      characters: adding(
        'too_many_characters',
        (table, index) =>
          table.send(join(largeSheet(`Hero ${index}`)), table.seats[2 + (index % 30)]),
        MOST.charactersPerSeat,
      ),
    },
    move: hurt,
  },

  seats: {
    session: { game: 'overlord' },
    prepare: (table) => table.send(addFoe(overlordSheet({}), 8)),
    async play(table, run) {
      await table.seat(MOST.seats);
      await table.connect();
      await run.step('19 undos', () => undo(table, 19));
      await run.step('the 20th undo', () => undo(table, 1));
    },
    move: hurt,
  },

  undos: {
    session: { game: 'overlord' },
    prepare: (table) => table.send(addFoe(overlordSheet({}), 8)),
    async play(table, run) {
      const before = await run.storedBytes();
      for (const [more, total] of [[500, 500] as const, [1_500, 2_000] as const]) {
        await run.withoutRates(`${total} undos`, () => undo(table, more));
        await run.step('their size', async () => {
          const exported = megabytes((await table.host.export()).size);
          return `export ${exported}, database +${megabytes((await run.storedBytes()) - before)}`;
        });
      }
    },
    move: hurt,
  },

  flood: {
    session: AYM,
    capMb: 10,
    async play(table, run) {
      await run.step('a burst of the largest roll', async () => {
        const reasons = await times(MOST.commandBurst, () =>
          reasonOf(table.host.send(LARGEST_ROLL)),
        );
        return `${reasons.filter((reason) => !reason).length} of ${reasons.length} taken`;
      });
      await run.step('more, as fast as allowed', async () => {
        let reason: Reason | undefined;
        for (let sent = 0; sent < 100 && !reason; sent++)
          reason = await reasonOf(table.send(LARGEST_ROLL));
        equal(reason, 'too_large_for_storage');
        await table.send(roll('d20'));
        return `database ${megabytes(await run.storedBytes())}`;
      });
    },
  },

  rolls: {
    session: AYM,
    async play(table, run) {
      await table.send(join(smallSheet('Wren')));
      await run.withoutRates('300 of the largest rolls', async () => {
        for (let sent = 0; sent < 300; sent++) await table.send(LARGEST_ROLL);
      });
    },
    move: hurt,
  },

  /** A full bestiary, every handout, and years of talk. */
  campaign: {
    session: AYM,
    async prepare(table, run) {
      await table.send(join(smallSheet('Wren')));
      await run.withoutRates('35,000 chat lines', () =>
        times(35_000, (index) => table.send(say(text(100, index)))),
      );
    },
    edges: {
      handouts: adding('too_many_handouts', (table, index) =>
        table.send({
          type: 'handout.give',
          title: `Map ${index}`,
          text: text(MOST.document, index),
        }),
      ),
      shelfItems: ['shelf_full', stockShelf],
      shelfBytes: ['shelf_full', fillShelf],
    },
    move: hurt,
  },

  journal: {
    session: AYM,
    prepare: (table) => table.seat(2),
    edges: {
      pagesOfGm: adding('too_many_pages', (table, index) => table.send(page(index))),
      pagesPerSeat: adding('too_many_pages', (table, index) =>
        table.send(page(index), table.seats[1]),
      ),
      pages: ['too_many_pages', fillJournal],
      pins: adding('too_many_pins', async (table, index) => {
        const { feed } = await table.send(say(text(MOST.message, index)));
        return table.send({ type: 'entry.pin', entry: feed[0]?.id });
      }),
    },
  },

  scenes: {
    session: AYM,
    edges: {
      people: adding('too_many_people', (table, index) =>
        table.send({
          type: 'person.put',
          person: { name: `Guest ${index}`, notes: text(MOST.document, index) },
        }),
      ),
      scenePeople: [
        'bad_input',
        async (table, size) => {
          const view = await table.view();
          const people = Object.keys(view.table.people ?? {}).slice(0, size);
          return table.send({ type: 'stage.show', title: 'The ball', people });
        },
      ],
      scenes: adding('too_many_scenes', (table, index) => {
        const prose = text(MOST.document, index);
        return table.send({
          type: 'scene.put',
          scene: { title: `Room ${index}`, text: prose, notes: prose },
        });
      }),
      sceneHandouts: [
        'bad_input',
        async (table, size) => {
          const view = await table.view();
          const scene = { title: 'The library', handouts: list(size, (index) => `page-${index}`) };
          return table.send({ type: 'scene.put', id: view.table.scenes?.[0]?.id, scene });
        },
      ],
    },
  },

  votes: {
    session: { ...AYM, gm: false },
    async prepare(table) {
      await table.seat(8);
      await table.send(join(smallSheet('Wren')));
    },
    edges: {
      openVotes: adding('too_many_votes', (table, index) =>
        table.send(
          addLargeFoes(index * SHEETS_TO_A_COMMAND, SHEETS_TO_A_COMMAND),
          table.seats[index % 8],
        ),
      ),
    },
    play: (table, run) =>
      run.step('one vote carries', async () => {
        const [vote] = Object.keys((await table.view()).table.votes);
        await table.carry(vote);
      }),
    move: hurt,
  },

  pictures: {
    session: AYM,
    prepare: (table) => table.send(join(smallSheet('Wren'))),
    edges: {
      pictureBytes: ['body_too_large', (table, bytes) => table.host.upload(picture({ bytes }))],
      allPictureBytes: [
        'too_many_pictures',
        async (table, size) => {
          if (size > MOST.allPictureBytes) return table.host.upload(picture({}));
          for (let held = MOST.pictureBytes; held < size; held += MOST.pictureBytes) {
            await table.host.upload(picture({ bytes: MOST.pictureBytes }));
          }
        },
      ],
    },
    move: hurt,
  },

  gallery: {
    session: AYM,
    prepare: (table, run) =>
      run.withoutRates('all but one', () =>
        times(MOST.pictures - 1, () => table.host.upload(picture({}))),
      ),
    edges: { pictures: ['too_many_pictures', (table) => table.host.upload(picture({}))] },
  },
});

/** Rates, sockets, and limits that shorten an answer or that only the browser applies. */
export const TESTED: Record<string, Limit[]> = {
  'apps/server/src/http/guards.test.ts': [
    'commandsPerSecond',
    'commandBurst',
    'newSessionsPerHour',
    'socketsPerAddress',
    'socketsPerSeat',
    'requestsPerMinute',
    'spectators',
  ],
  'apps/server/src/sessions/writing/costs.test.ts': [
    'workPerSecond',
    'workBurst',
    'fullCommandBytes',
    'fullDice',
    'fullTableBytesPerSecond',
    'fullTableBytes',
    'fullSeatBytesPerSecond',
    'fullSeatBytes',
  ],
  'apps/server/src/sessions/live/sessions.test.ts': ['trialHours'],
  'apps/server/src/notices/push/push.test.ts': ['devicesPerSeat', 'noticeAddress'],
  'apps/server/src/sockets/transports.test.ts': ['unreadBytes'],
  'apps/server/src/sockets/connections.test.ts': ['feedPageBytes'],
  'apps/server/src/http/adventure-routes.test.ts': ['adventureBytes'],
  'apps/server/src/record/replay.test.ts': ['replayPage', 'replayPageBytes'],
  'packages/rules/src/dice/notation/roll-notation.test.ts': ['diceRepeats'],
  'packages/rules/src/games/words.test.ts': ['entryWords'],
  'packages/rules/src/prep/files/files.test.ts': ['bestiaryBytes'],
};
