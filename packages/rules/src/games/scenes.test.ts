import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { checkEvent } from '../record/index.ts';
import { TestTable } from '../testing/index.ts';
import { READY_MADE } from './aym/cast/ready-made.ts';
import { aym } from './aym/game.ts';
import { ld50 } from './ld50/game.ts';
import { overlord } from './overlord/game.ts';
import { morrowmoth } from './overlord/roster/ready-made.ts';

const GAMES = [
  { game: overlord, sheet: morrowmoth, check: { difficulty: 0 } },
  { game: aym, sheet: READY_MADE[0].sheet, houseRules: { mode: 'campaign' }, check: { target: 3 } },
];

const texts = (entries) => entries.map(({ text }) => text);

describe.each(GAMES)('in $game.name', ({ game, sheet, houseRules, check }) => {
  function party({ gm = true } = {}) {
    const table = new TestTable(game, { gm, houseRules });
    const mara = table.join('Mara');
    table.send(mara, { type: 'combatant.join', sheet });
    const rule = (command, id) => table.send(table.host, command, { id });
    const prepared = () => table.view(table.host).table;
    return { table, mara, rule, prepared };
  }

  function atTheFord({ secret = 'He lies', ...setup } = {}) {
    const { table, mara, rule, prepared } = party(setup);
    rule({ type: 'person.put', person: { name: 'Ferryman', portrait: 'face', notes: secret } });
    const foes = [{ sheet: { ...sheet, name: 'Ferryman' } }];
    rule({ type: 'shelf.put', items: [{ item: { kind: 'encounter', name: secret, foes } }] });

    const [ferryman] = Object.keys(prepared().people);
    const [encounter] = Object.keys(prepared().shelf);
    const plan = {
      title: 'The ford',
      text: 'Mist.',
      picture: 'river',
      people: [ferryman],
      notes: secret,
      encounter,
    };
    rule({ type: 'scene.put', scene: plan });
    const [{ id: scene }] = prepared().scenes;
    return { table, mara, rule, prepared, ferryman, encounter, plan, scene };
  }

  it('a scene that is made up is shown to everybody, and told as a milestone', () => {
    const { table, rule } = party();
    const entries = rule({ type: 'stage.show', title: 'The inn', text: '*Rain.*', picture: 'inn' });

    expect(entries).toMatchObject([
      { text: 'The inn', body: '*Rain.*', picture: 'inn', milestone: 'scene' },
    ]);
    expect(table.view().game.scene).toMatchObject({
      title: 'The inn',
      text: '*Rain.*',
      picture: 'inn',
    });
  });

  it('a scene that is made up can be corrected while it is on the stage, and stays the same scene', () => {
    const { table, rule } = party();
    rule({ type: 'stage.show', title: 'The imn' });
    const { id } = table.state.scene;
    rule({ type: 'check.set', challenge: check });
    const correction = { type: 'stage.show', title: 'The inn', corrects: id };
    rule(correction);

    expect(table.state).toMatchObject({ scene: { id, title: 'The inn' }, challenge: check });
    rule({ type: 'stage.show', title: 'The road' });
    expect(table.refusal(table.host, correction).reason).toBe('no_scene');
  });

  it('preparing changes no byte that a player or a spectator gets', () => {
    const [bare, ford] = [party(), atTheFord()];
    ford.rule({ type: 'scene.move', scene: ford.scene, to: 3 });
    ford.rule({ type: 'person.remove', person: ford.ferryman });

    expect(ford.table.bytes(ford.mara)).toBe(bare.table.bytes(bare.mara));
    expect(ford.table.bytes()).toBe(bare.table.bytes());
  });

  it('nor do the notes of what is shown, spoken as and fought', () => {
    const [one, other] = ['He lies', 'He is honest'].map((secret) => {
      const { table, mara, rule, scene, ferryman } = atTheFord({ secret });
      rule({ type: 'scene.show', scene });
      rule({ type: 'chat.say', as: ferryman, text: 'Two coins.' });
      rule({ type: 'stage.fight' });
      return table.bytes(mara);
    });
    expect(one).toContain('Two coins.');
    expect(one).toBe(other);
  });

  it('a person speaks with their face, has no place in the party, and is unknown to players', () => {
    const { table, mara, rule, ferryman } = atTheFord();
    const say = (as) => ({ type: 'chat.say', as, text: 'Two coins.' });

    expect(rule(say(ferryman))).toMatchObject([{ speaker: 'Ferryman', picture: 'face' }]);
    expect(Object.keys(table.state.characters)).toHaveLength(1);
    expect(table.refusal(mara, say(ferryman))).toEqual(table.refusal(mara, say('nobody')));
  });

  it('people come and go', () => {
    const { table, rule, ferryman } = atTheFord();
    const enter = { type: 'stage.enter', person: ferryman };
    expect(table.refusal(table.host, enter).reason).toBe('no_scene');

    rule({ type: 'stage.show', title: 'The road' });
    rule(enter);
    expect(table.view().game.scene.people).toEqual([
      { id: ferryman, name: 'Ferryman', portrait: 'face' },
    ]);
    expect(table.refusal(table.host, enter).reason).toBe('already_on_stage');

    rule({ type: 'stage.leave', person: ferryman });
    expect(table.view().game.scene.people).toEqual([]);
  });

  it('an undo takes back what was shown, and nothing that was prepared', () => {
    const { table, rule, prepared, scene } = atTheFord();
    rule({ type: 'stage.show', title: 'The road' });
    rule({ type: 'scene.show', scene });
    rule({ type: 'scene.put', scene: { title: 'The tower' } });
    rule({ type: 'rewind.undo' });

    expect(table.view().game.scene.title).toBe('The road');
    expect(table.feed().find(({ text }) => text === 'The ford').voided).toBe(true);
    expect(prepared().scenes.map(({ title }) => title)).toEqual(['The ford', 'The tower']);
  });

  it('its fight starts in one move, takes its name and picture, and returns to it', () => {
    const { table, rule, scene } = atTheFord();
    rule({ type: 'scene.show', scene });
    expect(texts(rule({ type: 'stage.fight' }))).toContain('The fight begins: The ford');
    expect(table.view().game.fight).toMatchObject({ title: 'The ford', picture: 'river' });
    expect(table.state.characters.c2).toMatchObject({ name: 'Ferryman', portrait: 'face' });
    expect(table.refusal(table.host, { type: 'stage.fight' }).reason).toBe('fight_already_started');

    rule({ type: 'fight.end' });
    expect(table.view().game).toMatchObject({ fight: null, scene: { title: 'The ford' } });
    rule({ type: 'stage.fight' });
    expect(Object.keys(table.state.characters)).toHaveLength(2);

    const events = JSON.parse(JSON.stringify(table.rows.flatMap((row) => row.events)));
    expect(events.flatMap((event) => checkEvent(game, event) ?? [])).toEqual([]);
  });

  it('another fight in it leaves its own foes for later', () => {
    const { table, rule, scene } = atTheFord();
    rule({ type: 'scene.show', scene });
    rule({ type: 'fight.start', foes: [{ sheet: { ...sheet, name: 'Eel' } }] });
    rule({ type: 'health.damage', characters: ['c2'], amount: 100_000 });

    rule({ type: 'stage.fight' });
    expect(table.state.characters.c3.name).toBe('Ferryman');
  });

  it('the next scene clears away a fight that is won, and leaves one that is not', () => {
    const { table, rule, scene } = atTheFord();
    rule({ type: 'scene.show', scene });
    rule({ type: 'stage.fight' });
    rule({ type: 'stage.show', title: 'The boat sinks' });
    expect(table.state.fight.title).toBe('The ford');

    rule({ type: 'health.damage', characters: ['c2'], amount: 100_000 });
    rule({ type: 'stage.show', title: 'The far bank' });
    expect([table.state.fight, Object.keys(table.state.characters)]).toEqual([null, ['c1']]);
  });

  it('a check that was called for outlasts a correction of its scene, and not the next one', () => {
    const { table, rule, scene, plan } = atTheFord();
    rule({ type: 'scene.show', scene });
    rule({ type: 'check.set', challenge: { task: 'Swim', ...check } });
    rule({ type: 'scene.put', id: scene, scene: { ...plan, text: 'Fog.' } });
    rule({ type: 'scene.show', scene });
    expect(table.state).toMatchObject({ scene: { text: 'Fog.' }, challenge: { task: 'Swim' } });

    rule({ type: 'stage.show', title: 'The far bank' });
    expect(table.state.challenge).toBeFalsy();
  });

  it('without a GM anybody shows a scene, and the table votes on its foes', () => {
    const { table, mara, rule, scene } = atTheFord({ gm: false });
    table.send(mara, { type: 'scene.show', scene });
    table.send(mara, { type: 'stage.fight' });

    const [vote] = Object.values(table.view().table.votes);
    expect(vote.question).toBe('Start the fight against 1 × Ferryman?');
    rule({ type: 'vote.cast', vote: vote.id, ballot: true });
    expect(table.state.fight.title).toBe('The ford');
  });

  it('a vote to take a scene back names it', () => {
    const { table, mara, scene } = atTheFord({ gm: false });
    table.send(mara, { type: 'scene.show', scene });
    table.send(mara, { type: 'rewind.undo' });

    const [vote] = Object.values(table.view().table.votes);
    expect(vote.question).toBe('Take back the scene “The ford” and every move after it?');
  });

  it('a muted seat shows and prepares nothing', () => {
    const { table, mara, rule, scene, plan } = atTheFord({ gm: false });
    rule({ type: 'seat.mute', seat: mara, muted: true });
    const reasons = [
      { type: 'stage.show', title: 'Vile' },
      { type: 'scene.show', scene },
      { type: 'scene.put', scene: plan },
      { type: 'person.put', person: { name: 'Vile' } },
    ].map((command) => table.refusal(mara, command).reason);
    expect(new Set(reasons)).toEqual(new Set(['muted']));
  });

  it('taking a scene out erases its words from the stage, the fight and the log', () => {
    const { table, rule, scene } = atTheFord();
    const [entry] = rule({ type: 'scene.show', scene });
    rule({ type: 'stage.fight' });
    rule({ type: 'entry.remove', entry: entry.id });
    expect(JSON.stringify([table.rows, table.view(table.host), table.feed()])).not.toMatch(
      /The ford|Mist/,
    );
  });

  it('a pin goes with the last of its scene’s words', () => {
    const { table, rule } = party();
    const [{ id: entry }] = rule({ type: 'stage.show', title: 'The inn', text: 'Rain.' });
    rule({ type: 'entry.pin', entry });

    const pinsAfter = (words) => {
      rule({ type: 'entry.remove', entry, words });
      return table.view().table.pins;
    };
    expect([pinsAfter([0]), pinsAfter([1])]).toEqual([1, 0]);
  });

  it('the picture of a past scene is taken off the feed of everybody', () => {
    const { table, rule, scene } = atTheFord();
    const [entry] = rule({ type: 'scene.show', scene });
    rule({ type: 'stage.clear' });
    rule({ type: 'entry.removePicture', picture: 'river', entry: entry.id });
    expect(table.view().table.removedPictures).toEqual(['river']);
  });

  it('two edits of one scene both stand, unless they clash', () => {
    const { table, rule, prepared, scene: id, plan: base } = atTheFord();
    const edit = (change) => ({ type: 'scene.put', id, base, scene: { ...base, ...change } });
    rule(edit({ text: 'Fog.' }));
    rule(edit({ notes: 'He drowned' }));

    expect(prepared().scenes).toMatchObject([{ text: 'Fog.', notes: 'He drowned' }]);
    expect(table.refusal(table.host, edit({ text: 'Sun.' })).reason).toBe('edit_conflict');
  });

  it('a scene outlives the person and the encounter that it named', () => {
    const { table, rule, scene, ferryman, encounter } = atTheFord();
    rule({ type: 'person.remove', person: ferryman });
    rule({ type: 'shelf.remove', ids: [encounter] });
    rule({ type: 'scene.show', scene });

    expect(table.state.scene.people).toEqual([]);
    expect(table.refusal(table.host, { type: 'stage.fight' }).reason).toBe('no_such_item');
  });

  it('scenes are kept in order, up to the limit', () => {
    const { table, rule, prepared } = party();
    const put = (title) => ({ type: 'scene.put', scene: { title } });
    for (let number = 0; number < LIMITS.scenes; number++) rule(put(`${number}`));
    expect(table.refusal(table.host, put('One more')).reason).toBe('too_many_scenes');

    const [first, , third] = prepared().scenes;
    rule({ type: 'scene.move', scene: third.id, to: 0 });
    rule({ type: 'scene.remove', scene: first.id });
    expect(
      prepared()
        .scenes.slice(0, 3)
        .map(({ title }) => title),
    ).toEqual(['2', '1', '3']);
  });
});

it('LD50 has people to speak as, and keeps to scenes of its own', () => {
  const table = new TestTable(ld50, { gm: false });
  table.send(table.host, { type: 'person.put', person: { name: 'Crone' } });
  const [as] = Object.keys(table.view(table.host).table.people);

  expect(table.send(table.host, { type: 'chat.say', as, text: 'Go.' })).toMatchObject([
    { speaker: 'Crone' },
  ]);
  expect(table.refusal(table.host, { type: 'stage.show', title: 'A' }).reason).toBe(
    'game_has_no_stage',
  );
});
