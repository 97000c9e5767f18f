<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { percent } from '@roundkeeper/rules';
  import {
    customMoves,
    describeMove,
    POTENT,
    chanceOn,
    type Command,
  } from '@roundkeeper/rules/games/overlord';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { everybodyUp, mineUp, useOverlord } from '../table.ts';

  const { by } = dialogs.opened ?? {};

  const table = useOverlord();
  let doerId = $state<Id>();
  let moveName = $state('');
  let targetId = $state<Id>();
  const request = new RequestDraft(table, `special-action.${by ?? 'anybody'}`, '');
  const what = request.draft;
  let isPotent = $state(false);
  let price = $state(POTENT.min);

  const doers = $derived(mineUp(table));
  const doer = $derived(table.view.characters[by ?? doerId ?? ''] ?? doers[0]);
  const saved = $derived(doer ? customMoves(doer).filter(({ kind }) => kind === 'action') : []);
  const move = $derived(saved.find(({ name }) => name === moveName));
  const mana = $derived(move?.cost ?? (isPotent ? price : 0));

  const command = $derived.by((): Command | undefined => {
    if (!doer) return;
    if (move)
      return {
        type: 'move.use',
        by: doer.id,
        move: move.name,
        targets: targetId ? [targetId] : [],
      };
    return { type: 'special.try', by: doer.id, what: what.value.trim() || undefined, mana };
  });

  /** A turn that drops to a later place rolls nothing yet. */
  function send(attempt: Command) {
    const before = table.view.last?.id;
    const isPutOff = () => [before, undefined].includes(table.view.last?.id);
    return request.send(() => table.send(attempt), isPutOff);
  }
</script>

<CommandDialog
  title="Special action"
  rule="Anything that is neither hitting nor being hit: roll under Special."
  action="Roll"
  note={doer &&
    `${percent(chanceOn(table.view, doer, 'special'))} to succeed${mana ? ` · ${mana} mana` : ''}`}
  {command}
  send={move ? undefined : send}
>
  {#if !by}
    <Choose label="Who" options={doers} bind:value={() => doer?.id, (id) => (doerId = id)} />
  {/if}
  <Choose
    label="Move"
    help={move && describeMove(move)}
    options={[{ id: '', name: 'Something new' }, ...saved.map(({ name }) => ({ id: name, name }))]}
    bind:value={moveName}
  />
  {#if move}
    <Choose
      label="On whom"
      options={everybodyUp(table)}
      bind:value={() => targetId ?? doer?.id, (id) => (targetId = id)}
    />
  {:else}
    <Field label="What do you try?">
      <input maxlength={LIMITS.line} placeholder="Fly up to the rafters" bind:value={what.value} />
    </Field>
    <Toggle
      label="It is potent"
      help="Something as strong as turning ethereal costs {POTENT.min} to {POTENT.max} mana."
      bind:checked={isPotent}
    />
    {#if isPotent}<Stepper label="Mana" {...POTENT} bind:value={price} />{/if}
  {/if}
</CommandDialog>
