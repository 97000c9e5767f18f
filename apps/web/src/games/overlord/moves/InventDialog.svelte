<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    ARCHETYPES,
    ATTACK_STATS,
    BUILDS,
    describeMove,
    OVERLORD_LIMITS,
    plainAttacks,
    priceRange,
    REACH,
    REACHES,
    STAT_NAMES,
    type Creature,
    type CustomMove,
    type Effect,
    type Stat,
  } from '@roundkeeper/rules/games/overlord';
  import { untrack } from 'svelte';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { rulingLabel, useOverlord } from '../table.ts';
  import EffectFields from './EffectFields.svelte';

  const { by = '' } = dialogs.opened ?? {};

  type Strike = Pick<
    Extract<CustomMove, { kind: 'attack' }>,
    'stat' | 'reach' | 'avoid' | 'defence'
  >;

  interface Invention {
    name: string;
    kind: CustomMove['kind'];
    strike: Strike;
    effect: Effect;
    creature: Creature;
    cost?: number;
  }

  const USUAL_COST = 15;
  const KINDS = [
    { value: 'attack', label: 'Attack' },
    { value: 'action', label: 'Special action' },
    { value: 'summon', label: 'Summon' },
  ] as const;

  const table = useOverlord();
  const fighter = $derived(table.view.characters[by]);

  const blank: Invention = {
    name: '',
    kind: 'attack',
    strike: { stat: untrack(() => (fighter ? plainAttacks(fighter)[0] : 'magAtk')), reach: 'one' },
    effect: { name: '', rounds: 2 },
    creature: { name: '', level: 30, archetype: 'brute' },
  };
  const request = new RequestDraft(table, `invention.${by}`, blank);
  const { draft } = request;
  const { name, kind, strike, creature } = $derived(draft.value);

  const move = $derived.by((): CustomMove => {
    const effect = draft.value.effect.name.trim() ? { ...draft.value.effect } : undefined;
    if (kind === 'attack') return { kind, name, cost: 0, ...strike, effect };
    if (kind === 'action') return { kind, name, cost: 0, effect };
    const called = creature.name.trim() || BUILDS[creature.archetype].name;
    return { kind, name, cost: 0, creature: { ...creature, name: called } };
  });
  const range = $derived(fighter ? priceRange(fighter, move) : { min: 0, max: 0 });
  const cost = $derived(draft.value.cost ?? Math.max(range.min, USUAL_COST));
  // A price that suited one kind of move may not suit the kind that is picked after it.
  const misprice = $derived.by(() => {
    if (cost < range.min) return `It costs at least ${range.min} mana`;
    return cost > range.max ? `It costs at most ${range.max} mana` : undefined;
  });

  const stats = <Id extends Stat>(ids: readonly Id[]) =>
    ids.map((id) => ({ id, name: STAT_NAMES[id] }));
</script>

<CommandDialog
  title="Invent a move"
  rule="The GM names its cost, or the table votes on one. It is then kept on the sheet at that price."
  action={rulingLabel(table, 'Add to the sheet')}
  note={misprice ?? `${cost} mana`}
  send={(priced) => request.send(() => table.send(priced))}
  command={name.trim() && !misprice ? { type: 'move.price', character: by, move, cost } : undefined}
>
  <DraftNotice {draft} />
  <Field label="Name of the move">
    <input maxlength={LIMITS.name} bind:value={draft.value.name} />
  </Field>
  <Segmented label="Kind" options={KINDS} bind:value={draft.value.kind} />

  {#if kind === 'attack'}
    <div class="grid" style:--column="8.5rem">
      <Choose label="Attacks with" options={stats(ATTACK_STATS)} bind:value={strike.stat} />
      <Choose
        label="Reaches"
        options={REACHES.map((id) => ({ id, name: REACH[id].name }))}
        bind:value={strike.reach}
      />
      <Choose
        label="Avoided with"
        options={[{ id: undefined, name: 'Evasion' }, ...stats(['resistance'])]}
        bind:value={strike.avoid}
      />
      <Choose
        label="Soaked by"
        options={[{ id: undefined, name: 'The usual' }, ...stats(['physDef', 'magDef'])]}
        bind:value={strike.defence}
      />
    </div>
  {/if}
  {#if kind === 'summon'}
    <Field label="Name of the creature">
      <input maxlength={LIMITS.name} bind:value={creature.name} />
    </Field>
    <Choose
      label="Build"
      help={BUILDS[creature.archetype].help}
      options={ARCHETYPES.map((id) => ({ id, name: BUILDS[id].name }))}
      bind:value={creature.archetype}
    />
    <Stepper
      label="Level"
      min={1}
      max={OVERLORD_LIMITS.sheetNumber}
      step={5}
      bind:value={creature.level}
    />
  {:else}
    <EffectFields bind:effect={draft.value.effect} help="Leave it empty for none." />
  {/if}

  <p class="notice">{describeMove(move)}.</p>
  <Stepper
    label={table.viewer.gm ? 'Mana' : 'Mana that you suggest'}
    {...range}
    value={cost}
    onchange={(to) => (draft.value.cost = to)}
  />
</CommandDialog>
