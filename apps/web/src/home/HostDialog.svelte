<!-- @component Sets up a new session. With a `start`, it asks only for what that leaves open. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { HouseRules } from '@roundkeeper/rules';
  import { lastName } from '../app/known-seats.ts';
  import { server } from '../app/server.ts';
  import { applyGameTheme } from '../app/theme.ts';
  import type { GameCard, Start } from '../games/contract.ts';
  import { creationKey } from '../host/host-key.ts';
  import HouseRulesForm from '../house-rules/HouseRulesForm.svelte';
  import { loadRules } from '../house-rules/load-rules.ts';
  import PaceChoice from '../house-rules/PaceChoice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Draft } from '../ui/draft.svelte.ts';
  import DraftNotice from '../ui/DraftNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import GameChoice from './GameChoice.svelte';
  import KeyField from './KeyField.svelte';
  import { openTable } from './open-table.ts';

  interface Props {
    card: GameCard;
    start?: Start;
    needsKey: boolean;
    onclose: () => void;
  }

  interface Setup {
    name: string;
    gm: boolean;
    timed: boolean;
    adventure?: boolean;
    rulesByGame: Record<string, HouseRules>;
  }

  let { card: offered, start, needsKey, onclose }: Props = $props();

  const form = $props.id();
  const task = new Task();
  // The server's key stays out of the draft, and so does a start, which asks only for a name.
  const draft = new Draft<Setup>('host', { name: '', gm: true, timed: true, rulesByGame: {} });
  const { name, gm, timed, rulesByGame } = $derived(draft.value);
  let picked = $state.raw<GameCard>();
  const card = $derived(picked ?? offered);
  const offersAdventure = $derived(gm && card.adventure !== undefined);
  const adventure = $derived(offersAdventure && draft.value.adventure === true);
  let seatName = $state(lastName.value);
  let key = $state('');

  async function create() {
    const chosen = {
      name: name.trim() || undefined,
      gm,
      timed,
      adventure,
      houseRules: rulesByGame[card.id],
    };
    const session = {
      game: card.id,
      seatName: seatName.trim() || undefined,
      ...(start?.session ?? chosen),
    };
    const created = await server.create(session, creationKey(key));

    if (!start) draft.clear();
    lastName.value = seatName.trim();
    openTable(created, start ? start.invite : true);
  }
</script>

<div {@attach applyGameTheme(card)}>
  <Dialog title={start ? `${card.name}: ${start.label}` : 'Host a game'} {onclose}>
    <form id={form} class="stack" style:--gap="var(--space-4)" onsubmit={task.submit(create)}>
      {#if !start}<DraftNotice {draft} /><GameChoice
          chosen={card}
          onchange={(choice) => (picked = choice)}
        />{/if}
      <div class="grid" style:--column={start ? '100%' : '11rem'}>
        <Field label="Your name">
          <input
            bind:value={seatName}
            maxlength={LIMITS.name}
            autocomplete="nickname"
            required={start?.invite}
            placeholder={start ? '' : 'Optional'}
          />
        </Field>
        {#if !start}
          <Field label="Name of the table">
            <input bind:value={draft.value.name} maxlength={LIMITS.name} placeholder="Optional" />
          </Field>
        {/if}
      </div>

      {#if !start}
        <div class="stack" style:--gap="var(--space-1)">
          <Segmented
            label="Who runs it"
            options={[
              { value: true, label: 'I am the GM' },
              { value: false, label: 'No GM' },
            ]}
            bind:value={draft.value.gm}
          />
          <small class="muted">
            {gm
              ? 'As game master you run the foes, keep the secrets and have the last word.'
              : 'Everybody plays. Foes play themselves, and rulings go to a vote.'}
          </small>
        </div>
        {#if offersAdventure}
          <div class="stack" style:--gap="var(--space-1)">
            <Segmented
              label="Start with"
              options={[
                { value: false, label: 'An empty table' },
                { value: true, label: 'A sample adventure' },
              ]}
              bind:value={() => adventure, (wanted) => (draft.value.adventure = wanted)}
            />
            <small class="muted">
              {adventure
                ? `${card.adventure} Five scenes for three or four characters.`
                : 'New to this? The sample is an evening that you can run unprepared.'}
            </small>
          </div>
        {/if}
        <PaceChoice {timed} onchange={(choice) => (draft.value.timed = choice)} />
        <details>
          <summary class="label">House rules</summary>
          {#await loadRules(card.id)}
            <Loading />
          {:then game}
            {const rules = $derived(game.schemas.rules.parse(rulesByGame[game.id] ?? {}))}
            <HouseRulesForm
              {game}
              {rules}
              onchange={(changed) => (draft.value.rulesByGame[game.id] = changed)}
            />
          {:catch}
            <Problem text="The rules did not load. You can set them at the table." />
          {/await}
        </details>
      {/if}
      {#if needsKey}<KeyField bind:value={key} />{/if}
      <Problem text={task.problem} />
    </form>
    {#snippet footer()}
      <button {form} class="btn primary large block" disabled={task.busy}>Open the table</button>
    {/snippet}
  </Dialog>
</div>

<style>
  summary {
    padding-block: var(--space-2);
  }
</style>
